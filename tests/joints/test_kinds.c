// Each kind of joint against closed forms, in metres and seconds.
#include "joint_testing.h"

typedef float reading(hz_joint_state now);

static float angle_of(hz_joint_state now) {
    return now.angle;
}

static float translation_of(hz_joint_state now) {
    return now.translation;
}

static float offset_x(hz_joint_state now) {
    return now.anchor.x - now.other_anchor.x;
}

// The mean time between rises through `middle`, over ten seconds.
static double period_of(hz_world *world, hz_joint joint, reading *read, float middle) {
    double first = 0, last = 0, before = read(hz_joint_state_of(world, joint)) - middle;
    int rises = 0;
    for (int frame = 1; frame <= 600; frame++) {
        play(world, 1);
        double now = read(hz_joint_state_of(world, joint)) - middle;
        if (before < 0 && now >= 0) {
            last = (frame - now / (now - before)) / 60;
            first = rises++ ? first : last;
        }
        before = now;
    }
    assert_true(rises > 2);
    return (last - first) / (rises - 1);
}

TEST(a_hinged_rod_swings_as_a_compound_pendulum) {
    hz_world *world = make_earth();
    hz_body rod = add_box(world, 0.1f, 2, (hz_vec2){0, -1}, 3);
    hz_joint hinge = add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, rod});
    assert_ok(hz_body_apply_impulse(world, rod, (hz_vec2){0.6f, 0}));
    double moment = (2 * 2 + 0.1 * 0.1) / 12 + 1;
    assert_near(period_of(world, hinge, angle_of, 0), 2 * PI * sqrt(moment / GRAVITY), 0.002);
    hz_world_destroy(world);
}

// Released level, the period is 4 K(1/2) sqrt(length / g).
TEST(a_bob_on_a_rod_or_a_rope_keeps_its_period_and_its_energy) {
    for (int is_rope = 0; is_rope < 2; is_rope++) {
        hz_world *world = make_earth();
        hz_body bob = add_ball(world, 0.1f, (hz_vec2){2, 0}, 1);
        hz_joint joint = add_joint(world, (hz_joint_def){HZ_JOINT_DISTANCE, bob, .anchor = {2, 0},
                                                         .limit.upper = is_rope ? 2 : 0});
        assert_near(period_of(world, joint, offset_x, 0), 4 * 1.854075 * sqrt(0.2), 0.01);
        assert_near(energy_of(world), 0, 0.02 * 2 * GRAVITY);
        assert_near(hz_joint_state_of(world, joint).translation, 2, 0.005);
        hz_world_destroy(world);
    }
}

TEST(a_slack_rope_lets_a_body_fall_freely_and_then_stops_it) {
    hz_world *world = make_earth();
    hz_body bob = add_ball(world, 0.1f, (hz_vec2){0, 1}, 2);
    hz_joint rope = add_joint(
        world, (hz_joint_def){HZ_JOINT_DISTANCE, bob, .anchor = {0, 1}, .limit.upper = 5});
    play(world, 60);
    assert_vec2_near(hz_body_velocity(world, bob), 0, -GRAVITY, 1e-3);
    play(world, 60);
    assert_vec2_near(hz_body_position(world, bob), 0, -5, 1e-3);
    assert_vec2_near(hz_joint_state_of(world, rope).force, 0, 2 * GRAVITY, 0.01);
    hz_world_destroy(world);
}

TEST(newtons_cradle_passes_the_swing_on) {
    hz_world *world = make_earth();
    hz_body balls[5];
    for (int i = 0; i < 5; i++) {
        hz_vec2 at = i ? (hz_vec2){0.501f * i, -2} : (hz_vec2){-2, 0};
        balls[i] = add_body(world, (hz_body_def){.shape = hz_circle(0.25f),
                                                 .material = &(hz_material){1, 0, 1},
                                                 .position = at});
        add_joint(world, (hz_joint_def){HZ_JOINT_DISTANCE, balls[i], .anchor = at,
                                        .other_anchor = {0.501f * i, 0}});
    }
    play(world, 99);
    for (int i = 0; i < 5; i++) {
        assert_near(hz_body_position(world, balls[i]).y, i == 4 ? 0 : -2, 0.03);
    }
    hz_world_destroy(world);
}

// The hinge answers the blow, which must not be taken for a faster approach.
TEST(a_hinged_rod_gains_no_energy_by_bouncing) {
    for (int i = 1; i < 10; i++) {
        hz_world *world = make_earth();
        hz_material rubber = {1, 0, 1};
        add_body(world,
                 (hz_body_def){HZ_STATIC, hz_circle(0.2f), &rubber, .position = {0.3f, -0.2f * i}});
        hz_body rod = add_body(
            world,
            (hz_body_def){.shape = hz_box(2, 0.2f), .material = &rubber, .position = {-1, 0}});
        add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, rod});
        for (int frame = 0; frame < 300; frame++) {
            play(world, 1);
            assert_true(energy_of(world) < 0.1);
        }
        hz_world_destroy(world);
    }
}

TEST(every_spring_swings_at_its_frequency_and_keeps_swinging) {
    const struct {
        hz_joint_def def;
        reading *read;
        float middle;
    } cases[] = {
        {{HZ_JOINT_DISTANCE, .anchor = {3, 0}, .spring.frequency = 1.5f}, translation_of, 3},
        {{HZ_JOINT_SLIDER, .spring.frequency = 1.5f}, translation_of},
        {{HZ_JOINT_WHEEL, .axis = {1, 0}, .spring.frequency = 1.5f}, translation_of},
        {{HZ_JOINT_WELD, .spring.frequency = 1.5f}, offset_x},
        {{HZ_JOINT_MOTOR, .spring.frequency = 1.5f}, offset_x},
        {{HZ_JOINT_DRAG, .anchor = {3, 0}, .spring.frequency = 1.5f}, offset_x},
        {{HZ_JOINT_HINGE, .anchor = {3, 2}, .spring.frequency = 1.5f}, angle_of},
        {{HZ_JOINT_WELD, .anchor = {3, 2}, .angular_spring.frequency = 1.5f}, angle_of},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        hz_world *world = make_space();
        hz_joint_def def = cases[i / 2].def;
        def.body = add_box(world, 1, 0.5f, (hz_vec2){3, 0}, 7);
        if (i % 2) {
            def.other_body = add_ball(world, 1, (hz_vec2){0, 0}, 20);
        }
        hz_joint joint = add_joint(world, def);
        assert_ok(hz_body_set_velocity(world, def.body, (hz_vec2){0.3f, 0}));
        play(world, 40);
        double energy = energy_of(world);
        assert_near(period_of(world, joint, cases[i / 2].read, cases[i / 2].middle), 1 / 1.5,
                    0.003);
        assert_near(energy_of(world) / energy, 0.9, 0.1);
        hz_world_destroy(world);
    }
}

TEST(a_damped_spring_decays_by_its_ratio_and_sags_by_its_frequency) {
    hz_world *world = make_world((hz_world_def){{0, -GRAVITY}, .no_sleep = true});
    hz_body box = add_box(world, 1, 1, (hz_vec2){0, 0}, 5);
    hz_joint slider = add_joint(
        world, (hz_joint_def){HZ_JOINT_SLIDER, box, .axis = {0, -1}, .spring = {1, 0.2f}});
    double sag = GRAVITY / (4 * PI * PI), farthest = 0;
    for (int frame = 0; frame < 600; frame++) {
        play(world, 1);
        farthest = fmax(farthest, hz_joint_state_of(world, slider).translation);
    }
    assert_near(farthest, sag * (1 + exp(-PI * 0.2 / sqrt(1 - 0.2 * 0.2))), 0.003);
    assert_near(hz_joint_state_of(world, slider).translation, sag, 0.002);
    hz_world_destroy(world);
}

TEST(a_spring_too_fast_for_the_substep_is_merely_stiff) {
    for (int power = 1; power <= 9; power++) {
        hz_world *world = make_earth();
        hz_body body = {0};
        for (int i = 0; i < 6; i++) {
            hz_body next = add_box(world, 0.5f, 0.5f, (hz_vec2){0, -1 - i}, 1);
            add_joint(world, (hz_joint_def){HZ_JOINT_DISTANCE,
                                            next,
                                            body,
                                            {0, -1 - i},
                                            {0, -i},
                                            .spring.frequency = 3 * powf(8, power)});
            body = next;
        }
        play(world, 180);
        assert_vec2_near(hz_body_position(world, body), 0, -6, 0.03);
        assert_near(fastest_speed(world), 0, 0.01);
        hz_world_destroy(world);
    }
}

// The bob's own moment is an 800th of that about the hinge.
TEST(a_motor_accelerates_by_its_torque_and_then_keeps_its_speed) {
    hz_world *world = make_space();
    hz_body bob = add_ball(world, 0.1f, (hz_vec2){2, 0}, 1);
    hz_joint hinge = add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, bob, .motor = {3, 8}});
    play(world, 60);
    hz_joint_state now = hz_joint_state_of(world, hinge);
    assert_near(now.angular_velocity, 8 / 4.005, 0.005);
    assert_near(now.motor_force, 8, 1e-3);
    assert_near(now.torque, 8, 1e-3);
    play(world, 60);
    float angle = hz_joint_state_of(world, hinge).angle;
    play(world, 600);
    now = hz_joint_state_of(world, hinge);
    assert_near(now.angle - angle, 30, 0.01);
    assert_near(hz_vec2_length(now.force), 3 * 3 * 2, 0.05);
    hz_world_destroy(world);
}

TEST(a_motor_at_rest_holds_what_its_torque_can_and_no_more) {
    for (int is_strong = 0; is_strong < 2; is_strong++) {
        hz_world *world = make_earth();
        hz_body arm = add_box(world, 2, 0.2f, (hz_vec2){1, 0}, 3);
        hz_joint hinge = add_joint(
            world, (hz_joint_def){HZ_JOINT_HINGE, arm, .motor.max_force = is_strong ? 31 : 27});
        play(world, 12);
        hz_joint_state now = hz_joint_state_of(world, hinge);
        assert_near(now.angular_velocity, is_strong ? 0 : -3 / 4.01 * 0.2, 0.002);
        assert_near(now.motor_force, is_strong ? 30 : 27, 0.01);
        hz_world_destroy(world);
    }
}

TEST(a_limit_bears_the_weight_at_either_end) {
    for (int side = -1; side <= 1; side += 2) {
        hz_world *world = make_earth();
        hz_body bob = add_ball(world, 0.1f, (hz_vec2){2 * side, 0}, 3);
        hz_joint hinge =
            add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, bob, .limit = {-0.5f, 0.5f}});
        for (int frame = 0; frame < 90; frame++) {
            play(world, 1);
            assert_near(hz_joint_state_of(world, hinge).angle, 0, 0.502);
        }
        hz_joint_state now = hz_joint_state_of(world, hinge);
        assert_near(now.angle, -0.5 * side, 0.001);
        assert_vec2_near(now.force, 0, 3 * GRAVITY, 0.01);
        assert_near(now.torque, side * 3 * GRAVITY * 2 * cos(0.5), 0.05);
        hz_world_destroy(world);
    }
}

TEST(limits_count_whole_turns_and_stop_the_strongest_motor) {
    hz_world *world = make_space();
    hz_body drum = add_body(world, (hz_body_def){.shape = hz_circle(1), .angle = 100});
    hz_joint hinge = add_joint(
        world, (hz_joint_def){HZ_JOINT_HINGE, drum, .limit = {-9, 20}, .motor = {15, 1e20f}});
    play(world, 120);
    assert_near(hz_body_angle(world, drum), 120, 1e-3);
    assert_ok(hz_joint_set_motor(world, hinge, (hz_motor){-40, 1e20f}));
    play(world, 120);
    assert_near(hz_joint_state_of(world, hinge).angle, -9, 1e-3);
    hz_world_destroy(world);
}

TEST(a_limit_of_zero_locks_the_joint) {
    hz_world *world = make_earth();
    hz_body arm = add_box(world, 2, 0.2f, (hz_vec2){1, 0}, 3);
    add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, arm, .limit.upper = HZ_ZERO});
    play(world, 60);
    assert_near(hz_body_angle(world, arm), 0, 1e-3);
    hz_world_destroy(world);
}

TEST(a_slider_is_a_frictionless_slope) {
    hz_world *world = make_earth();
    hz_body box = add_box(world, 1, 1, (hz_vec2){5, 5}, 2);
    hz_joint slider = add_joint(world, (hz_joint_def){HZ_JOINT_SLIDER, box, .anchor = {4, 5},
                                                      .axis = {4, -3}, .limit = {-1, 6}});
    play(world, 60);
    hz_joint_state now = hz_joint_state_of(world, slider);
    assert_near(now.speed, 6, 1e-3);
    assert_near(now.translation, 3 * (1 + 1.0 / 240), 1e-3);
    assert_vec2_near(now.force, 16 * 0.6, 16 * 0.8, 0.01);
    assert_near(now.torque, 16 * 0.8, 0.02);
    play(world, 60);
    assert_vec2_near(hz_body_position(world, box), 5 + 6 * 0.8, 5 - 6 * 0.6, 2e-3);
    assert_near(hz_body_angle(world, box), 0, 1e-4);
    hz_world_destroy(world);
}

TEST(a_bead_on_a_turning_wire_flies_out_by_the_hyperbolic_cosine) {
    hz_world *world = make_space();
    hz_body wire = add_body(world, (hz_body_def){HZ_KINEMATIC, .angular_velocity = 2});
    hz_body bead = add_ball(world, 0.1f, (hz_vec2){1, 0}, 1);
    hz_joint slider = add_joint(world, (hz_joint_def){HZ_JOINT_SLIDER, bead, wire});
    play(world, 60);
    assert_near(1 + hz_joint_state_of(world, slider).translation, cosh(2), 0.02);
    assert_near(hz_joint_state_of(world, slider).speed, 2 * sinh(2), 0.05);
    assert_near(hz_body_angle(world, bead), 2, 1e-3);
    hz_world_destroy(world);
}

TEST(a_winch_and_a_lift_raise_their_load_by_the_force_to_spare) {
    const hz_joint_def defs[] = {
        {HZ_JOINT_SLIDER, .axis = {0, 1}, .motor = {2, 45}},
        {HZ_JOINT_DISTANCE, .other_anchor = {0, 20}, .motor = {-2, 45}},
        {HZ_JOINT_MOTOR, .velocity = {0, 2}, .max_force = 45},
    };
    for (int i = 0; i < COUNT_OF(defs); i++) {
        hz_world *world = make_earth();
        hz_joint_def def = defs[i];
        def.body = add_box(world, 1, 1, (hz_vec2){0, 0}, 4);
        hz_joint joint = add_joint(world, def);
        play(world, 60);
        assert_vec2_near(hz_body_velocity(world, def.body), 0, 45.0 / 4 - GRAVITY, 1e-3);
        play(world, 60);
        assert_vec2_near(hz_body_velocity(world, def.body), 0, 2, 1e-3);
        assert_vec2_near(hz_joint_state_of(world, joint).force, 0, 4 * GRAVITY, 0.01);
        hz_world_destroy(world);
    }
}

TEST(a_motor_joint_is_the_friction_of_a_floor_seen_from_above) {
    hz_world *world = make_space();
    hz_body puck = add_body(world, (hz_body_def){.shape = hz_circle(1),
                                                 .mass = &(hz_mass){2},
                                                 .velocity = {3, 4},
                                                 .angular_velocity = 6});
    add_joint(world, (hz_joint_def){HZ_JOINT_MOTOR, puck, .max_force = 5, .motor.max_force = 4});
    play(world, 150);
    assert_vec2_near(hz_body_position(world, puck), 3, 4, 0.02);
    assert_near(hz_body_angle(world, puck), 6 * 6 / (2.0 * 4), 0.02);
    assert_near(speed_of(world, puck), 0, 1e-5);
    hz_world_destroy(world);
}

TEST(a_motor_joint_springs_a_body_to_a_pose) {
    hz_world *world = make_space();
    hz_body box = add_box(world, 1, 1, (hz_vec2){1, 1}, 2);
    hz_joint joint = add_joint(world, (hz_joint_def){HZ_JOINT_MOTOR, box, .spring = {2, 1},
                                                     .angular_spring = {2, 1}, .rest = 8});
    assert_ok(hz_joint_set_target(world, joint, (hz_vec2){-4, 3}));
    play(world, 120);
    assert_vec2_near(hz_body_position(world, box), -4, 3, 2e-3);
    assert_near(hz_body_angle(world, box), 8, 2e-3);
    hz_world_destroy(world);
}

TEST(each_weld_of_a_beam_bears_what_lies_beyond_it) {
    enum { COUNT = 10 };
    hz_world *world = make_earth();
    hz_body body = {0};
    hz_joint welds[COUNT];
    for (int i = 0; i < COUNT; i++) {
        hz_body next = add_box(world, 1, 0.2f, (hz_vec2){i + 1.5f, 0}, 2);
        welds[i] = add_joint(world, (hz_joint_def){HZ_JOINT_WELD, next, body, {i + 1, 0}});
        body = next;
    }
    play(world, 120);
    assert_vec2_near(hz_body_position(world, body), COUNT + 0.5, 0, 0.005);
    for (int i = 0; i < COUNT; i++) {
        double weight = (COUNT - i) * 2 * GRAVITY;
        assert_vec2_near(hz_joint_state_of(world, welds[i]).force, 0, weight, weight / 200);
        assert_near(hz_joint_state_of(world, welds[i]).torque, weight * (COUNT - i) / 2,
                    weight / 20);
    }
    hz_world_destroy(world);
}

TEST(a_weld_does_not_unwind_whole_turns) {
    hz_world *world = make_space();
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .angle = 6 * HZ_PI});
    add_joint(world, (hz_joint_def){HZ_JOINT_WELD, box});
    assert_ok(hz_body_set_angle(world, box, 0.1f));
    play(world, 10);
    assert_near(hz_body_angle(world, box), 0, 1e-3);
    hz_world_destroy(world);
}

TEST(a_wheel_turns_by_its_motor_while_its_limit_bears_it) {
    hz_world *world = make_earth();
    hz_body wheel = add_ball(world, 1, (hz_vec2){3, 3}, 4);
    hz_joint axle = add_joint(
        world, (hz_joint_def){HZ_JOINT_WHEEL, wheel, .limit = {-0.5f, 0.5f}, .motor = {-100, 6}});
    play(world, 60);
    hz_joint_state now = hz_joint_state_of(world, axle);
    assert_near(now.angular_velocity, -6 / 2.0, 1e-3);
    assert_near(now.motor_force, -6, 1e-3);
    assert_near(now.translation, -0.5, 1e-3);
    assert_vec2_near(now.force, 0, 4 * GRAVITY, 0.01);
    hz_world_destroy(world);
}

TEST(a_drag_pulls_with_no_more_than_its_force) {
    hz_world *world = make_space();
    hz_body box = add_box(world, 1, 1, (hz_vec2){0, 0}, 2);
    hz_joint drag = add_joint(world, (hz_joint_def){HZ_JOINT_DRAG, box, .max_force = 10});
    assert_ok(hz_joint_set_target(world, drag, (hz_vec2){60, -80}));
    play(world, 60);
    assert_vec2_near(hz_body_velocity(world, box), 3, -4, 1e-3);
    hz_world_destroy(world);
}

TEST(a_body_that_is_dragged_by_a_corner_settles_below_it) {
    hz_world *world = make_earth();
    hz_body box = add_box(world, 1, 1, (hz_vec2){0, 0}, 2);
    hz_joint drag = add_joint(world, (hz_joint_def){HZ_JOINT_DRAG, box, .anchor = {0.5f, 0.5f}});
    assert_ok(hz_joint_set_target(world, drag, (hz_vec2){-3, 4}));
    play(world, 600);
    assert_vec2_near(hz_body_position(world, box), -3, 4 - sqrt(0.5) - GRAVITY / pow(10 * PI, 2),
                     0.01);
    assert_true(hz_body_asleep(world, box));
    hz_world_destroy(world);
}

// A pendulum on a trolley: with no force along x, their common centre stays put.
TEST(locks_count_as_endless_mass_along_their_axes) {
    hz_world *world = make_earth();
    hz_body trolley = add_box(world, 1, 1, (hz_vec2){0, 0}, 3);
    hz_body bob = add_ball(world, 0.2f, (hz_vec2){2, 0}, 1);
    assert_ok(hz_body_set_locks(world, trolley, HZ_LOCK_Y | HZ_LOCK_ROTATION));
    hz_joint hinge = add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, bob, trolley});
    for (int frame = 0; frame < 200; frame++) {
        play(world, 1);
        assert_near(3 * hz_body_position(world, trolley).x + hz_body_position(world, bob).x, 2,
                    1e-3);
        assert_near(hz_body_position(world, trolley).y, 0, 0);
        assert_near(gap_of(world, hinge), 0, 2e-3);
    }
    assert_near(energy_of(world), 0, 0.3);
    hz_world_destroy(world);
}

TEST(an_anchor_stays_put_when_the_centre_of_mass_moves) {
    hz_world *world = make_world((hz_world_def){{0, -GRAVITY}, .no_sleep = true});
    hz_body box = add_box(world, 1, 1, (hz_vec2){0, -1}, 1);
    hz_joint hinge = add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, box, .spring = {0.01f, 100}});
    play(world, 60);
    add_collider(world, box, (hz_collider_def){hz_shape_at(hz_box(1, 1), (hz_vec2){2, 0}, 0)});
    play(world, 900);
    assert_near(gap_of(world, hinge), 0, 1e-4);
    assert_near(hz_body_angle(world, box), -PI / 4, 0.01);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hinged_rod_swings_as_a_compound_pendulum),
        cmocka_unit_test(a_bob_on_a_rod_or_a_rope_keeps_its_period_and_its_energy),
        cmocka_unit_test(a_slack_rope_lets_a_body_fall_freely_and_then_stops_it),
        cmocka_unit_test(newtons_cradle_passes_the_swing_on),
        cmocka_unit_test(a_hinged_rod_gains_no_energy_by_bouncing),
        cmocka_unit_test(every_spring_swings_at_its_frequency_and_keeps_swinging),
        cmocka_unit_test(a_damped_spring_decays_by_its_ratio_and_sags_by_its_frequency),
        cmocka_unit_test(a_spring_too_fast_for_the_substep_is_merely_stiff),
        cmocka_unit_test(a_motor_accelerates_by_its_torque_and_then_keeps_its_speed),
        cmocka_unit_test(a_motor_at_rest_holds_what_its_torque_can_and_no_more),
        cmocka_unit_test(a_limit_bears_the_weight_at_either_end),
        cmocka_unit_test(limits_count_whole_turns_and_stop_the_strongest_motor),
        cmocka_unit_test(a_limit_of_zero_locks_the_joint),
        cmocka_unit_test(a_slider_is_a_frictionless_slope),
        cmocka_unit_test(a_bead_on_a_turning_wire_flies_out_by_the_hyperbolic_cosine),
        cmocka_unit_test(a_winch_and_a_lift_raise_their_load_by_the_force_to_spare),
        cmocka_unit_test(a_motor_joint_is_the_friction_of_a_floor_seen_from_above),
        cmocka_unit_test(a_motor_joint_springs_a_body_to_a_pose),
        cmocka_unit_test(each_weld_of_a_beam_bears_what_lies_beyond_it),
        cmocka_unit_test(a_weld_does_not_unwind_whole_turns),
        cmocka_unit_test(a_wheel_turns_by_its_motor_while_its_limit_bears_it),
        cmocka_unit_test(a_drag_pulls_with_no_more_than_its_force),
        cmocka_unit_test(a_body_that_is_dragged_by_a_corner_settles_below_it),
        cmocka_unit_test(locks_count_as_endless_mass_along_their_axes),
        cmocka_unit_test(an_anchor_stays_put_when_the_centre_of_mass_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
