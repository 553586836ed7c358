// One body that touches nothing, against closed forms.
#include "physics_testing.h"

static hz_body add_ball(hz_world *world, hz_body_def def) {
    def.shape = hz_circle(0.5f);
    return add_body(world, def);
}

// Mass 2 and moment 4.
static hz_body add_weight(hz_world *world, hz_body_def def) {
    def.mass = &(hz_mass){.mass = 2, .moment = 4};
    return add_body(world, def);
}

// The velocity changes first and then moves the body, so after n substeps of length h a steady
// acceleration of 1 has gone h^2 (1 + 2 + ... + n).
static double travel(double time, double substep) {
    return time * (time + substep) / 2;
}

TEST(free_fall_follows_the_closed_form_at_any_substep) {
    const int substeps[] = {1, 2, 4, 7, 64};
    for (int i = 0; i < COUNT_OF(substeps); i++) {
        hz_world *world = make_world((hz_world_def){{0, -GRAVITY}, .substeps = substeps[i]});
        hz_body ball = add_ball(world, (hz_body_def){0});
        play(world, 120);
        assert_vec2_near(hz_body_velocity(world, ball), 0, -2 * GRAVITY, 2e-3);
        assert_vec2_near(hz_body_position(world, ball), 0,
                         -GRAVITY * travel(2, 1.0 / 60 / substeps[i]), 2e-3);
        hz_world_destroy(world);
    }
}

TEST(a_zeroed_world_has_no_gravity_and_the_stated_defaults) {
    hz_world *world = hz_world_create(NULL);
    hz_body ball = add_ball(world, (hz_body_def){.position = {1, 2}});
    play(world, 10);
    assert_vec2_near(hz_body_position(world, ball), 1, 2, 0);
    assert_near(hz_world_frame_time(world), 1.0f / 60, 0);
    assert_int_equal(hz_world_substeps(world), 4);
    assert_near(hz_world_units_per_meter(world), 1, 0);
    assert_near(hz_world_bounce_threshold(world), 1, 1e-6);
    assert_int_equal(hz_world_counts_of(world).frames, 10);
    assert_int_equal(hz_body_type_of(world, ball), HZ_DYNAMIC);
    assert_near(hz_body_gravity_factor(world, ball), 1, 0);
    hz_world_destroy(world);
}

TEST(a_projectile_has_its_height_and_range) {
    for (int degrees = 15; degrees <= 75; degrees += 15) {
        double angle = degrees * PI / 180, speed = 20, top = 0;
        hz_world *world = make_earth();
        hz_body ball =
            add_ball(world, (hz_body_def){.velocity = {speed * cos(angle), speed * sin(angle)}});
        hz_vec2 before, now = {0, 0};
        do {
            before = now;
            play(world, 1);
            now = hz_body_position(world, ball);
            top = fmax(top, now.y);
        } while (now.y > 0);
        double range = before.x + (now.x - before.x) * before.y / (before.y - now.y);
        assert_near(top, pow(speed * sin(angle), 2) / (2 * GRAVITY), speed / 240 / 2);
        assert_near(range, speed * speed * sin(2 * angle) / GRAVITY, speed / 240);
        hz_world_destroy(world);
    }
}

TEST(gravity_can_change_between_frames) {
    hz_world *world = make_earth();
    hz_body ball = add_ball(world, (hz_body_def){0});
    play(world, 30);
    assert_ok(hz_world_set_gravity(world, (hz_vec2){4, 2}));
    play(world, 30);
    assert_vec2_near(hz_world_gravity(world), 4, 2, 0);
    assert_vec2_near(hz_body_velocity(world, ball), 2, -4, 1e-4);
    hz_world_destroy(world);
}

TEST(the_gravity_factor_scales_the_fall) {
    const float given[] = {0, HZ_ZERO, 0.25f, -2}, meant[] = {1, 0, 0.25f, -2};
    for (int i = 0; i < COUNT_OF(given); i++) {
        hz_world *world = make_earth();
        hz_body ball = add_ball(world, (hz_body_def){.gravity_factor = given[i]});
        assert_near(hz_body_gravity_factor(world, ball), meant[i], 0);
        play(world, 60);
        assert_ok(hz_body_set_gravity_factor(world, ball, 0));
        play(world, 60);
        assert_vec2_near(hz_body_velocity(world, ball), 0, -GRAVITY * meant[i], 1e-3);
        hz_world_destroy(world);
    }
}

TEST(damping_is_the_fraction_lost_in_a_unit_of_time) {
    const hz_world_def timings[] = {{0}, {.substeps = 1}, {.frame_time = 0.25f, .substeps = 9}};
    for (int i = 0; i < COUNT_OF(timings); i++) {
        hz_world *world = make_world(timings[i]);
        hz_body ball = add_ball(
            world,
            (hz_body_def){.velocity = {30, -40}, .angular_velocity = 8, .damping = {0.2f, 0.5f}});
        play(world, (int)lroundf(2 / hz_world_frame_time(world)));
        assert_vec2_near(hz_body_velocity(world, ball), 30 * 0.64, -40 * 0.64, 1e-3);
        assert_near(hz_body_angular_velocity(world, ball), 8 * 0.25, 1e-3);
        hz_world_destroy(world);
    }
}

TEST(damping_keeps_its_meaning_when_the_timing_changes) {
    hz_world *world = make_space();
    hz_body ball = add_ball(world, (hz_body_def){.velocity = {80, 0}});
    assert_ok(hz_body_set_damping(world, ball, (hz_damping){.linear = 0.5f}));
    play(world, 60);
    assert_ok(hz_world_set_substeps(world, 13));
    play(world, 60);
    assert_ok(hz_world_set_frame_time(world, 0.1f));
    play(world, 10);
    assert_near(speed_of(world, ball), 10, 1e-3);
    hz_world_destroy(world);
}

TEST(full_damping_comes_after_gravity_and_before_the_move) {
    hz_world *world = make_earth();
    hz_body ball = add_ball(
        world, (hz_body_def){.velocity = {5, 5}, .angular_velocity = 3, .damping = {1, 1}});
    play(world, 5);
    assert_vec2_near(hz_body_position(world, ball), 0, 0, 0);
    assert_near(hz_body_angle(world, ball), 0, 0);
    hz_world_destroy(world);
}

// v = (v + g h) k, where k is what a substep keeps.
TEST(a_damped_fall_reaches_its_terminal_speed) {
    hz_world *world = make_earth();
    hz_body ball = add_ball(world, (hz_body_def){.damping = {.linear = 0.9f}});
    double kept = pow(0.1, 1.0 / 240);
    play(world, 400);
    assert_near(speed_of(world, ball), GRAVITY / 240 * kept / (1 - kept), 1e-3);
    hz_world_destroy(world);
}

TEST(the_speed_limit_keeps_the_direction_and_comes_before_the_move) {
    hz_world *world = make_space();
    hz_body ball = add_ball(
        world, (hz_body_def){.velocity = {30, 40}, .angular_velocity = 50, .speed_limit = 5});
    play(world, 60);
    assert_vec2_near(hz_body_velocity(world, ball), 3, 4, 1e-5);
    assert_vec2_near(hz_body_position(world, ball), 3, 4, 1e-4);
    assert_near(hz_body_angular_velocity(world, ball), 50, 0);
    hz_world_destroy(world);
}

TEST(a_fall_stops_gaining_at_the_limit_until_it_is_lifted) {
    hz_world *world = make_earth();
    hz_body limited = add_ball(world, (hz_body_def){0});
    hz_body other = add_ball(world, (hz_body_def){.position = {5, 0}});
    assert_ok(hz_body_set_speed_limit(world, limited, 3));
    play(world, 60);
    assert_near(speed_of(world, limited), 3, 1e-5);
    assert_near(speed_of(world, other), GRAVITY, 1e-3);
    assert_ok(hz_body_set_speed_limit(world, limited, 0));
    play(world, 60);
    assert_near(speed_of(world, limited), 3 + GRAVITY, 1e-3);
    hz_world_destroy(world);
}

TEST(each_lock_holds_its_own_axis_against_everything) {
    for (unsigned locks = 0; locks < 8; locks++) {
        hz_world *world = make_world((hz_world_def){.gravity = {1, -2}});
        hz_body body = add_weight(
            world, (hz_body_def){.velocity = {1, 1}, .angular_velocity = 1, .locks = locks});
        assert_ok(hz_body_apply_impulse_at(world, body, (hz_vec2){4, 8}, (hz_vec2){1, 0}));
        assert_ok(hz_body_apply_force(world, body, (hz_vec2){120, 120}));
        assert_ok(hz_body_apply_torque(world, body, 240));
        play(world, 60);
        hz_pose pose = hz_body_pose(world, body);
        assert_int_equal(hz_body_locks(world, body), locks);
        assert_vec2_near(hz_body_velocity(world, body), locks & HZ_LOCK_X ? 0 : 5,
                         locks & HZ_LOCK_Y ? 0 : 4, 1e-3);
        assert_near(hz_body_angular_velocity(world, body), locks & HZ_LOCK_ROTATION ? 0 : 4, 1e-3);
        assert_int_equal((pose.position.x == 0) * HZ_LOCK_X + (pose.position.y == 0) * HZ_LOCK_Y +
                             (pose.angle == 0) * HZ_LOCK_ROTATION,
                         locks);
        hz_world_destroy(world);
    }
}

TEST(a_lock_stops_a_moving_body_and_unlocking_frees_it) {
    hz_world *world = make_earth();
    hz_body ball = add_ball(world, (hz_body_def){.velocity = {3, 0}});
    play(world, 30);
    assert_ok(hz_body_set_locks(world, ball, HZ_LOCK_X | HZ_LOCK_Y));
    hz_vec2 held = hz_body_position(world, ball);
    play(world, 120);
    assert_vec2_near(hz_body_position(world, ball), held.x, held.y, 0);
    assert_ok(hz_body_set_locks(world, ball, 0));
    play(world, 60);
    assert_vec2_near(hz_body_velocity(world, ball), 0, -GRAVITY, 1e-3);
    hz_world_destroy(world);
}

TEST(forces_add_up_and_act_through_one_step) {
    hz_world *world = make_space();
    hz_body body = add_weight(world, (hz_body_def){.position = {10, 0}});
    assert_ok(hz_body_apply_force(world, body, (hz_vec2){120, 0}));
    assert_ok(hz_body_apply_force_at(world, body, (hz_vec2){0, 240}, (hz_vec2){12, 0}));
    assert_ok(hz_body_apply_torque(world, body, 240));
    assert_vec2_near(hz_body_force(world, body), 120, 240, 0);
    assert_near(hz_body_torque(world, body), 720, 0);
    assert_vec2_near(hz_body_velocity(world, body), 0, 0, 0);
    play(world, 3);
    assert_vec2_near(hz_body_force(world, body), 0, 0, 0);
    assert_near(hz_body_torque(world, body), 0, 0);
    assert_vec2_near(hz_body_velocity(world, body), 1, 2, 1e-5);
    assert_near(hz_body_angular_velocity(world, body), 3, 1e-5);
    hz_world_destroy(world);
}

TEST(a_force_that_matches_its_weight_holds_a_body_up) {
    hz_world *world = make_earth();
    hz_body body = add_weight(world, (hz_body_def){0});
    for (int frame = 0; frame < 120; frame++) {
        assert_ok(hz_body_apply_force(world, body, (hz_vec2){0, 2 * GRAVITY}));
        play(world, 1);
    }
    assert_vec2_near(hz_body_position(world, body), 0, 0, 1e-5);
    play(world, 60);
    assert_near(speed_of(world, body), GRAVITY, 1e-3);
    hz_world_destroy(world);
}

TEST(an_impulse_off_centre_moves_and_spins) {
    hz_world *world = make_space();
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(4, 2), .position = {3, 5}});
    double mass = 8, moment = mass * (16 + 4) / 12;
    assert_ok(hz_body_apply_impulse_at(world, box, (hz_vec2){-4, 16}, (hz_vec2){5, 6}));
    double spin = (2 * 16 - 1 * -4) / moment;
    assert_vec2_near(hz_body_velocity(world, box), -0.5, 2, 1e-6);
    assert_near(hz_body_angular_velocity(world, box), spin, 1e-6);
    play(world, 60);
    assert_vec2_near(hz_body_position(world, box), 2.5, 7, 1e-4);
    assert_near(hz_body_angle(world, box), spin, 1e-4);
    hz_world_destroy(world);
}

TEST(a_body_turns_about_its_centre_of_mass) {
    hz_world *world = make_space();
    hz_body ball =
        add_body(world, (hz_body_def){.shape = hz_shape_at(hz_circle(1), (hz_vec2){2, 0}, 0),
                                      .angular_velocity = HZ_PI / 2});
    assert_ok(hz_body_apply_impulse(world, ball, (hz_vec2){0, HZ_PI}));
    play(world, 60);
    assert_near(hz_body_angle(world, ball), PI / 2, 1e-5);
    assert_vec2_near(hz_body_position(world, ball), 2, 1 - 2, 1e-4);
    hz_world_destroy(world);
}

TEST(angles_accumulate_and_stay_precise) {
    hz_world *world = make_space();
    hz_body wheel = add_ball(world, (hz_body_def){.angle = 100, .angular_velocity = -150});
    assert_near(hz_body_angle(world, wheel), 100, 0);
    play(world, 1200);
    assert_near(hz_body_angle(world, wheel), 100 - 150 * 20, 1e-3);
    assert_ok(hz_body_set_angular_velocity(world, wheel, 0.2f));
    play(world, 600);
    assert_near(hz_body_angle(world, wheel), 102 - 150 * 20, 1e-3);
    hz_world_destroy(world);
}

TEST(a_kinematic_body_keeps_its_velocity_and_a_static_one_its_place) {
    hz_world *world = make_earth();
    hz_body bodies[] = {
        add_ball(world, (hz_body_def){HZ_KINEMATIC, .velocity = {2, 1}, .angular_velocity = 3,
                                      .damping = {0.5f, 0.5f}}),
        add_ball(world, (hz_body_def){HZ_STATIC, .position = {1, 0.5f}}),
    };
    for (int i = 0; i < 2; i++) {
        assert_ok(hz_body_apply_impulse_at(world, bodies[i], (hz_vec2){9, 9}, (hz_vec2){5, 0}));
        assert_ok(hz_body_apply_force(world, bodies[i], (hz_vec2){900, 0}));
    }
    play(world, 60);
    assert_vec2_near(hz_body_position(world, bodies[0]), 2, 1, 1e-4);
    assert_near(hz_body_angle(world, bodies[0]), 3, 1e-4);
    assert_vec2_near(hz_body_position(world, bodies[1]), 1, 0.5, 0);
    hz_world_destroy(world);
}

TEST(a_body_can_change_its_type_in_flight) {
    hz_world *world = make_earth();
    hz_body ball = add_ball(world, (hz_body_def){0});
    play(world, 30);
    assert_ok(hz_body_set_type(world, ball, HZ_KINEMATIC));
    play(world, 30);
    assert_near(speed_of(world, ball), 5, 1e-4);
    assert_ok(hz_body_set_type(world, ball, HZ_STATIC));
    float height = hz_body_position(world, ball).y;
    play(world, 30);
    assert_near(hz_body_position(world, ball).y, height, 0);
    assert_ok(hz_body_set_type(world, ball, HZ_DYNAMIC));
    play(world, 30);
    assert_near(speed_of(world, ball), 5, 1e-4);
    hz_world_destroy(world);
}

// Bodies are stepped in blocks of eight, and none may feel the others of its block.
TEST(each_of_many_bodies_follows_the_stated_order) {
    enum { COUNT = 61, FRAMES = 40 };
    hz_random random = {1};
    hz_world *world = make_world((hz_world_def){.gravity = {3, -GRAVITY}, .substeps = 3});
    hz_body_def defs[COUNT];
    hz_body bodies[COUNT];
    for (int i = 0; i < COUNT; i++) {
        defs[i] = (hz_body_def){.velocity = random_vec2(&random, 9), .locks = i % 7 % 4};
        defs[i].gravity_factor = hz_random_float(&random, -2, 2);
        defs[i].damping.linear = i % 2 ? 0 : hz_random_float(&random, 0, 0.9f);
        defs[i].speed_limit = i % 3 ? 0 : hz_random_float(&random, 1, 9);
        bodies[i] = add_weight(world, defs[i]);
        add_body(world, (hz_body_def){.type = i % 2 ? HZ_STATIC : HZ_KINEMATIC});
    }
    play(world, FRAMES);
    for (int i = 0; i < COUNT; i++) {
        const hz_body_def *def = &defs[i];
        double h = 1.0 / 180, kept = pow(1 - def->damping.linear, h);
        double x = 0, y = 0, vx = def->velocity.x, vy = def->velocity.y;
        for (int substep = 0; substep < 3 * FRAMES; substep++) {
            vx = def->locks & HZ_LOCK_X ? 0 : (vx + 3 * def->gravity_factor * h) * kept;
            vy = def->locks & HZ_LOCK_Y ? 0 : (vy - GRAVITY * def->gravity_factor * h) * kept;
            double over = def->speed_limit > 0 ? fmax(1, hypot(vx, vy) / def->speed_limit) : 1;
            vx /= over;
            vy /= over;
            x += vx * h;
            y += vy * h;
        }
        assert_vec2_near(hz_body_velocity(world, bodies[i]), vx, vy, 1e-3);
        assert_vec2_near(hz_body_position(world, bodies[i]), x, y, 1e-3);
    }
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_fall_follows_the_closed_form_at_any_substep),
        cmocka_unit_test(a_zeroed_world_has_no_gravity_and_the_stated_defaults),
        cmocka_unit_test(a_projectile_has_its_height_and_range),
        cmocka_unit_test(gravity_can_change_between_frames),
        cmocka_unit_test(the_gravity_factor_scales_the_fall),
        cmocka_unit_test(damping_is_the_fraction_lost_in_a_unit_of_time),
        cmocka_unit_test(damping_keeps_its_meaning_when_the_timing_changes),
        cmocka_unit_test(full_damping_comes_after_gravity_and_before_the_move),
        cmocka_unit_test(a_damped_fall_reaches_its_terminal_speed),
        cmocka_unit_test(the_speed_limit_keeps_the_direction_and_comes_before_the_move),
        cmocka_unit_test(a_fall_stops_gaining_at_the_limit_until_it_is_lifted),
        cmocka_unit_test(each_lock_holds_its_own_axis_against_everything),
        cmocka_unit_test(a_lock_stops_a_moving_body_and_unlocking_frees_it),
        cmocka_unit_test(forces_add_up_and_act_through_one_step),
        cmocka_unit_test(a_force_that_matches_its_weight_holds_a_body_up),
        cmocka_unit_test(an_impulse_off_centre_moves_and_spins),
        cmocka_unit_test(a_body_turns_about_its_centre_of_mass),
        cmocka_unit_test(angles_accumulate_and_stay_precise),
        cmocka_unit_test(a_kinematic_body_keeps_its_velocity_and_a_static_one_its_place),
        cmocka_unit_test(a_body_can_change_its_type_in_flight),
        cmocka_unit_test(each_of_many_bodies_follows_the_stated_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
