// What games build of joints. Each is played in metres and seconds with y up, and in pixels and
// frames with y down; the tests speak in the first.
#include "joint_testing.h"

typedef struct game {
    hz_world *world;
    float meter, second, up;
} game;

static void in_both_units(void (*check)(game g)) {
    game games[] = {{NULL, 1, 1, 1}, {NULL, 50, 60, -1}};
    for (game *g = games; g < games + COUNT_OF(games); g++) {
        g->world = make_world((hz_world_def){
            .gravity = {0, -GRAVITY * g->up * g->meter / (g->second * g->second)},
            .frame_time = g->second / 60,
            .units_per_meter = g->meter,
        });
        check(*g);
        hz_world_destroy(g->world);
    }
}

static hz_vec2 at(game g, float x, float y) {
    return (hz_vec2){x * g.meter, y * g.meter * g.up};
}

static hz_vec2 in_meters(game g, hz_vec2 point) {
    return (hz_vec2){point.x / g.meter, point.y / g.meter * g.up};
}

static hz_vec2 place_of(game g, hz_body body) {
    return in_meters(g, hz_body_position(g.world, body));
}

static float newton(game g) {
    return g.meter / (g.second * g.second);
}

static hz_body box(game g, float width, float height, float x, float y, float mass) {
    return add_box(g.world, width * g.meter, height * g.meter, at(g, x, y), mass);
}

static void wall(game g, float width, float height, float x, float y) {
    assert_ok(hz_body_set_type(g.world, box(g, width, height, x, y, 1), HZ_STATIC));
}

// Twenty planks of mass 1 from (0, 0) to (20, 0), and a crate above the middle.
static hz_body add_bridge(game g, hz_joint ends[2], float break_force, float crate_mass) {
    hz_body last = {0};
    for (int i = 0; i < 20; i++) {
        hz_body plank = box(g, 1, 0.25f, i + 0.5f, 0, 1);
        hz_joint hinge = add_joint(
            g.world, (hz_joint_def){HZ_JOINT_HINGE, plank, last, at(g, i, 0),
                                    .break_force = i == 10 ? break_force * newton(g) : 0});
        ends[0] = i ? ends[0] : hinge;
        last = plank;
    }
    ends[1] = add_joint(g.world, (hz_joint_def){HZ_JOINT_HINGE, last, .anchor = at(g, 20, 0)});
    return box(g, 1.5f, 1.5f, 10, 1, crate_mass);
}

static void check_bridge(game g) {
    hz_joint ends[2];
    hz_body crate = add_bridge(g, ends, 0, 30);
    play(g.world, 900);
    hz_vec2 left = hz_joint_state_of(g.world, ends[0]).force,
            right = hz_joint_state_of(g.world, ends[1]).force;
    assert_near(g.up * (left.y + right.y) / newton(g), 50 * GRAVITY, 25);
    assert_vec2_near(place_of(g, crate), 10, 0.7, 0.2);
    assert_near(sum_of_gaps(g.world) / g.meter, 0, 0.02);
}

TEST(a_bridge_bears_a_crate) {
    in_both_units(check_bridge);
}

static void check_collapse(game g) {
    hz_joint ends[2];
    hz_body crate = add_bridge(g, ends, 30000, 300);
    int breaks = 0;
    for (int frame = 0; frame < 180; frame++) {
        play(g.world, 1);
        breaks += hz_world_events(g.world).count;
    }
    assert_int_equal(breaks, 1);
    assert_true(place_of(g, crate).y < -15);
}

TEST(a_weak_bridge_drops_a_heavy_one) {
    in_both_units(check_collapse);
}

static hz_body add_limb(game g, hz_body holder, float x, float top, float length, float reach) {
    hz_body limb = box(g, 0.12f, length, x, top - length / 2, 3);
    add_joint(g.world,
              (hz_joint_def){HZ_JOINT_HINGE, limb, holder, at(g, x, top), .limit = {-reach, reach},
                             .motor.max_force = 0.5f * newton(g) * g.meter});
    return limb;
}

static void check_ragdoll(game g) {
    wall(g, 100, 2, 0, -1);
    hz_body torso = box(g, 0.4f, 0.7f, 0, 3.35f, 30), head = box(g, 0.25f, 0.25f, 0, 3.85f, 5);
    add_joint(g.world,
              (hz_joint_def){HZ_JOINT_HINGE, head, torso, at(g, 0, 3.7f), .limit = {-0.4f, 0.4f}});
    for (int side = -1; side <= 1; side += 2) {
        add_limb(g, add_limb(g, torso, side * 0.28f, 3.65f, 0.35f, 2), side * 0.28f, 3.3f, 0.3f, 1);
        add_limb(g, add_limb(g, torso, side * 0.1f, 3, 0.45f, 1), side * 0.1f, 2.55f, 0.45f, 1);
    }
    assert_ok(hz_body_set_velocity(g.world, torso, hz_vec2_scale(at(g, 5, 0), 1 / g.second)));
    for (int frame = 0; frame < 600; frame++) {
        play(g.world, 1);
        for (hz_joint joint = {0}; (joint = hz_world_next_joint(g.world, joint)).id;) {
            assert_near(gap_of(g.world, joint) / g.meter, 0, 0.03);
            assert_near(hz_joint_state_of(g.world, joint).angle, 0,
                        hz_joint_settings(g.world, joint).limit.upper + 0.15);
        }
    }
    assert_near(place_of(g, torso).y, 0.35, 0.2);
    assert_true(hz_body_asleep(g.world, head));
}

TEST(a_thrown_ragdoll_keeps_together_and_falls_asleep) {
    in_both_units(check_ragdoll);
}

// Each spring is as stiff as its wheel's and the chassis's reduced mass makes it.
static void check_car(game g) {
    wall(g, 400, 2, 0, -1);
    hz_body chassis = box(g, 3, 0.5f, 0, 1, 200);
    hz_joint axles[2];
    for (int i = 0; i < 2; i++) {
        hz_body wheel = add_ball(g.world, 0.4f * g.meter, at(g, 2 * i - 1, 0.4f), 20);
        axles[i] = add_joint(g.world, (hz_joint_def){HZ_JOINT_WHEEL, wheel, chassis,
                                                     .spring = {4 / g.second, 0.7f}});
    }
    play(g.world, 240);
    double stiffness = 200.0 * 20 / 220 * pow(2 * PI * 4, 2);
    assert_vec2_near(place_of(g, chassis), 0, 1 - 100 * GRAVITY / stiffness, 0.005);
    assert_true(hz_body_asleep(g.world, chassis));

    hz_motor engine = {-g.up * 20 / g.second, 100 * newton(g) * g.meter};
    assert_ok(hz_joint_set_motor(g.world, axles[0], engine));
    play(g.world, 120);
    assert_near(speed_of(g.world, chassis) * g.second / g.meter, 2 * (100 / 0.4) / (200 + 1.5 * 40),
                0.05);
    play(g.world, 600);
    assert_near(hz_body_velocity(g.world, chassis).x * g.second / g.meter, 20 * 0.4, 0.02);

    engine.speed = 0;
    assert_ok(hz_joint_set_motor(g.world, axles[0], engine));
    assert_ok(hz_joint_set_motor(g.world, axles[1], engine));
    play(g.world, 600);
    assert_true(hz_body_asleep(g.world, chassis));
}

TEST(a_car_sags_drives_and_brakes) {
    in_both_units(check_car);
}

static void check_dragging(game g) {
    wall(g, 100, 2, 0, -1);
    wall(g, 0.2f, 20, 6, 10);
    hz_body crate = box(g, 1, 1, 0, 0.5f, 8);
    play(g.world, 120);
    hz_joint drag =
        add_joint(g.world, (hz_joint_def){HZ_JOINT_DRAG, crate, .anchor = at(g, 0, 0.9f)});
    for (int frame = 1; frame <= 120; frame++) {
        assert_ok(hz_joint_set_target(g.world, drag, at(g, 0, 0.9f + fminf(frame, 60) / 15)));
        play(g.world, 1);
        assert_near(gap_of(g.world, drag) / g.meter, 0, 0.25);
    }
    assert_vec2_near(place_of(g, crate), 0, 4.5, 0.02);

    assert_ok(hz_joint_set_target(g.world, drag, at(g, 30, 5)));
    for (int frame = 0; frame < 120; frame++) {
        play(g.world, 1);
        assert_true(place_of(g, crate).x < 5.6f);
    }
    assert_ok(hz_joint_destroy(g.world, drag));
    play(g.world, 180);
    assert_near(place_of(g, crate).y, 0.5, 0.01);
}

TEST(the_mouse_lifts_a_crate_but_cannot_pull_it_through_a_wall) {
    in_both_units(check_dragging);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bridge_bears_a_crate),
        cmocka_unit_test(a_weak_bridge_drops_a_heavy_one),
        cmocka_unit_test(a_thrown_ragdoll_keeps_together_and_falls_asleep),
        cmocka_unit_test(a_car_sags_drives_and_brakes),
        cmocka_unit_test(the_mouse_lifts_a_crate_but_cannot_pull_it_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
