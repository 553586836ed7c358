// A joint's life: making, listing, changing, breaking and destroying it, and what is refused.
#include "joint_testing.h"

#include "physics/ledger.h"

// A box of mass 2 that hangs from the origin.
static hz_joint hang(hz_world *world, hz_joint_def def) {
    def.type = HZ_JOINT_HINGE;
    def.body = add_box(world, 1, 1, (hz_vec2){0, -1}, 2);
    return add_joint(world, def);
}

static hz_body body_of(hz_world *world, hz_joint joint) {
    return hz_joint_settings(world, joint).body;
}

TEST(joined_bodies_collide_only_if_asked_or_once_parted) {
    for (int way = 0; way < 3; way++) {
        hz_world *world = make_earth();
        hz_body ground = add_ground(world, NULL), box = add_box(world, 1, 1, (hz_vec2){0, 0.5f}, 1);
        play(world, 60);
        hz_joint_def def = {HZ_JOINT_SLIDER,    box, ground, .axis = {0, 1}, .limit = {-0.3f, 1},
                            .collide = way == 0};
        hz_joint slider = add_joint(world, def);
        play(world, 60);
        assert_near(hz_body_position(world, box).y, way == 0 ? 0.5 : 0.2, 0.005);
        def = hz_joint_settings(world, slider);
        def.collide = true;
        assert_ok(way == 1 ? hz_joint_set_settings(world, slider, &def)
                           : hz_joint_destroy(world, slider));
        play(world, 120);
        assert_near(hz_body_position(world, box).y, 0.5, 0.005);
        hz_world_destroy(world);
    }
}

TEST(a_body_lists_its_joints_and_takes_them_with_it) {
    hz_world *world = make_space();
    hz_body hub = add_ball(world, 1, (hz_vec2){0, 0}, 1), spokes[5];
    hz_joint joints[5];
    for (int i = 0; i < 5; i++) {
        spokes[i] = add_ball(world, 1, (hz_vec2){3 * i + 3, 0}, 1);
        joints[i] = add_joint(
            world, (hz_joint_def){HZ_JOINT_WELD, i % 2 ? hub : spokes[i], i % 2 ? spokes[i] : hub});
    }
    assert_ok(hz_body_destroy(world, spokes[0]));
    assert_ok(hz_joint_destroy(world, joints[2]));
    assert_int_equal(hz_world_counts_of(world).joints, 3);
    const hz_joint left[] = {joints[1], joints[3], joints[4], {0}};
    for (int i = 0; i < COUNT_OF(left); i++) {
        assert_int_equal(hz_body_joint(world, hub, i).id, left[i].id);
    }
    assert_ok(hz_body_destroy(world, hub));
    play(world, 1);
    assert_int_equal(hz_world_next_joint(world, (hz_joint){0}).id, 0);
    assert_int_equal(hz_body_joint(world, spokes[1], 0).id, 0);
    assert_false(hz_joint_exists(world, joints[1]));
    assert_int_equal(hz_joint_set_target(world, joints[1], (hz_vec2){0, 0}), HZ_STALE_HANDLE);
    assert_int_equal(hz_joint_settings(world, joints[1]).type, 0);
    hz_world_destroy(world);
}

TEST(a_joint_breaks_just_above_its_force_with_one_event) {
    hz_world *world = make_earth();
    hz_joint joint = hang(world, (hz_joint_def){.break_force = 20.5f, .user_data = {7, 0.5}});
    hz_body box = body_of(world, joint);
    play(world, 100);
    assert_true(hz_joint_exists(world, joint));
    assert_ok(hz_body_apply_force(world, box, (hz_vec2){0, -1}));
    play(world, 1);
    hz_events events = hz_world_events(world);
    assert_int_equal(events.count, 1);
    assert_int_equal(events.items[0].type, HZ_EVENT_BREAK);
    assert_int_equal(events.items[0].joint.id, joint.id);
    assert_int_equal(events.items[0].body.id, box.id);
    assert_int_equal(events.items[0].other_body.id, 0);
    assert_int_equal(events.items[0].user_data.integer, 7);
    assert_vec2_near(events.items[0].position, 0, 0, 1e-3);
    assert_false(hz_joint_exists(world, joint));
    play(world, 60);
    assert_int_equal(hz_world_events(world).count, 0);
    assert_vec2_near(hz_body_velocity(world, box), 0, -GRAVITY, 1e-3);
    hz_world_destroy(world);
}

TEST(a_weld_breaks_by_torque_and_a_blow_counts_over_the_frame) {
    for (int substeps = 1; substeps <= 16; substeps *= 4) {
        hz_world *world = make_world((hz_world_def){.substeps = substeps});
        hz_body arm = add_box(world, 2, 0.2f, (hz_vec2){2, 0}, 1);
        hz_joint weld = add_joint(
            world, (hz_joint_def){HZ_JOINT_WELD, arm, .anchor = {1, 0}, .break_torque = 60});
        assert_ok(hz_body_apply_impulse(world, arm, (hz_vec2){0, 0.95f}));
        play(world, 5);
        assert_true(hz_joint_exists(world, weld));
        assert_ok(hz_body_apply_impulse(world, arm, (hz_vec2){0, -1.05f}));
        play(world, 1);
        assert_false(hz_joint_exists(world, weld));
        hz_world_destroy(world);
    }
}

TEST(a_def_that_is_read_back_makes_the_same_joint) {
    uint64_t hashes[2];
    for (int is_remade = 0; is_remade < 2; is_remade++) {
        hz_world *world = make_earth();
        hz_body a = add_body(world, (hz_body_def){.shape = hz_box(1, 2), .angle = 9});
        hz_body b = add_body(
            world, (hz_body_def){
                       .shape = hz_box(2, 1), .position = {4, 1}, .angle = -2, .velocity = {1, 2}});
        hz_joint_def def = {HZ_JOINT_SLIDER, b, a, {3, 1}, .axis = {1, 1}, .limit = {-1, HZ_ZERO},
                            .motor = {1, 2}};
        hz_joint first = add_joint(world, def);
        def = is_remade ? hz_joint_settings(world, first) : def;
        assert_ok(hz_joint_destroy(world, first));
        hz_joint_state now = hz_joint_state_of(world, add_joint(world, def));
        assert_vec2_near(now.other_anchor, 3, 1, 1e-5);
        assert_near(now.angle, 0, 1e-6);
        play(world, 30);
        hashes[is_remade] = hz_world_hash(world);
        hz_world_destroy(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(local_anchors_draw_bodies_together) {
    hz_world *world = make_space();
    hz_body box = add_box(world, 1, 1, (hz_vec2){5, 5}, 1);
    add_joint(world, (hz_joint_def){HZ_JOINT_WELD, box, .anchor = {1, 0}, .other_anchor = {2, 2},
                                    .local = true, .reference_angle = HZ_PI / 2});
    play(world, 30);
    assert_vec2_near(hz_body_position(world, box), 2, 1, 1e-3);
    hz_world_destroy(world);
}

TEST(a_rod_becomes_a_longer_rod_and_then_a_rope) {
    hz_world *world = make_earth();
    hz_body box = add_box(world, 1, 1, (hz_vec2){0, -1}, 1);
    hz_joint joint = add_joint(world, (hz_joint_def){HZ_JOINT_DISTANCE, box, .anchor = {0, -1}});
    play(world, 100);
    hz_joint_def def = hz_joint_settings(world, joint);
    assert_near(def.rest, 1, 0);
    def.rest = 2;
    assert_ok(hz_joint_set_settings(world, joint, &def));
    play(world, 30);
    assert_vec2_near(hz_body_position(world, box), 0, -2, 1e-3);
    def.limit.upper = 4;
    assert_ok(hz_joint_set_settings(world, joint, &def));
    play(world, 90);
    assert_vec2_near(hz_body_position(world, box), 0, -4, 1e-3);
    hz_world_destroy(world);
}

TEST(a_joint_sleeps_with_its_force_until_something_changes) {
    hz_world *world = make_earth();
    hz_joint joint = hang(world, (hz_joint_def){0});
    hz_body box = body_of(world, joint);
    for (int frame = 0; frame < 100; frame++) {
        assert_ok(hz_joint_set_motor(world, joint, (hz_motor){0, 100}));
        play(world, 1);
    }
    assert_true(hz_body_asleep(world, box));
    assert_vec2_near(hz_joint_state_of(world, joint).force, 0, 2 * GRAVITY, 1e-3);
    assert_ok(hz_joint_set_motor(world, joint, (hz_motor){0.001f, 100}));
    play(world, 600);
    assert_near(hz_body_angle(world, box), 0.01, 2e-4);
    hz_world_destroy(world);
}

TEST(a_sleeper_follows_whatever_happens_to_its_holder) {
    for (int way = 0; way < 5; way++) {
        hz_world *world = make_earth();
        hz_body holder = add_body(world, (hz_body_def){HZ_KINEMATIC, hz_circle(0.1f)});
        hz_body box = body_of(world, hang(world, (hz_joint_def){.other_body = holder}));
        play(world, 100);
        assert_true(hz_body_asleep(world, box));
        assert_ok(way == 0   ? hz_body_destroy(world, holder)
                  : way == 1 ? hz_body_disable(world, holder, HZ_FOREVER)
                  : way == 2 ? hz_body_set_type(world, holder, HZ_DYNAMIC)
                  : way == 3 ? hz_body_set_position(world, holder, (hz_vec2){0, -5})
                             : hz_body_set_velocity(world, holder, (hz_vec2){0, -5}));
        play(world, 60);
        assert_vec2_near(hz_body_position(world, box), 0, -6, 0.03);
        hz_world_destroy(world);
    }
}

TEST(a_joint_does_nothing_while_a_body_is_disabled) {
    hz_world *world = make_earth();
    hz_body holder = add_body(world, (hz_body_def){HZ_STATIC});
    hz_joint joint = hang(world, (hz_joint_def){.other_body = holder});
    play(world, 5);
    assert_ok(hz_body_disable(world, holder, 4 * 30));
    play(world, 29);
    assert_vec2_near(hz_joint_state_of(world, joint).force, 0, 0, 0);
    assert_true(gap_of(world, joint) > 1);
    play(world, 30);
    assert_near(gap_of(world, joint), 0, 1e-3);
    hz_world_destroy(world);
}

TEST(a_change_of_timing_does_not_jolt_a_rope) {
    hz_world *world = make_earth();
    hz_body box = add_box(world, 1, 1, (hz_vec2){0, -1}, 2);
    hz_joint rope = add_joint(
        world, (hz_joint_def){HZ_JOINT_DISTANCE, box, .anchor = {0, -1}, .limit.upper = 1});
    play(world, 10);
    assert_ok(hz_world_set_substeps(world, 16));
    play(world, 1);
    assert_vec2_near(hz_joint_state_of(world, rope).force, 0, 2 * GRAVITY, 0.1);
    hz_world_destroy(world);
}

TEST(the_draw_list_has_joints_if_asked) {
    hz_world *world = make_space();
    hz_body box = add_box(world, 1, 1, (hz_vec2){3, 4}, 1);
    hz_joint rod = add_joint(
        world, (hz_joint_def){HZ_JOINT_DISTANCE, box, .anchor = {3, 3.5f}, .other_anchor = {1, 1}});
    assert_int_equal(hz_world_draw(world, NULL).count, 1);
    hz_figures figures = hz_world_draw(world, &(hz_draw_def){.joints = true});
    assert_int_equal(figures.count, 2);
    assert_int_equal(figures.items[1].type, HZ_FIGURE_LINES);
    assert_int_equal(figures.items[1].joint.id, rod.id);
    assert_vec2_near(figures.items[1].points[0], 3, 3.5, 1e-6);
    assert_vec2_near(figures.items[1].points[1], 1, 1, 1e-6);
    hz_world_destroy(world);
}

TEST(a_bad_def_is_named_and_changes_nothing) {
    hz_world *world = make_earth();
    hz_joint joint = hang(world, (hz_joint_def){0});
    hz_body body = body_of(world, joint), gone = add_ball(world, 1, (hz_vec2){9, 9}, 1);
    assert_ok(hz_body_destroy(world, gone));
    const struct {
        hz_joint_def def;
        const char *message;
    } cases[] = {
        {{0, body}, "type is 0"},
        {{HZ_JOINT_HINGE, .other_body = body}, "body is none"},
        {{HZ_JOINT_HINGE, body, body}, "are the same"},
        {{HZ_JOINT_HINGE, body, .anchor = {NAN, 0}}, "anchor"},
        {{HZ_JOINT_HINGE, body, .limit = {1, -1}}, "limit.lower (1) is above"},
        {{HZ_JOINT_HINGE, body, .spring.frequency = -1}, "spring.frequency"},
        {{HZ_JOINT_HINGE, body, .motor.max_force = INFINITY}, "motor.max_force"},
        {{HZ_JOINT_HINGE, body, .break_force = -1}, "break_force"},
        {{HZ_JOINT_HINGE, body, .axis = {1, 0}}, "a hinge joint has no axis"},
        {{HZ_JOINT_HINGE, body, .max_force = 1}, "a hinge joint has no max_force"},
        {{HZ_JOINT_HINGE, body, .other_anchor = {1, 0}}, "no other_anchor unless"},
        {{HZ_JOINT_WELD, body, .motor = {1, 1}}, "a weld joint has no motor"},
        {{HZ_JOINT_DISTANCE, body}, "too short"},
        {{HZ_JOINT_DISTANCE, body, .anchor = {1, 0}, .rest = -1}, "rest"},
        {{HZ_JOINT_HINGE, body, gone}, "other_body"},
    };
    uint64_t hash = hz_world_hash(world);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(hz_joint_create(world, &cases[i].def).id, 0);
        assert_contains(hz_world_error(world)->message, cases[i].message);
        assert_int_equal(hz_joint_set_settings(world, joint, &cases[i].def), HZ_BAD_ARGUMENT);
    }
    assert_int_equal(hz_joint_create(world, NULL).id, 0);
    assert_int_equal(hz_joint_create(NULL, &cases[0].def).id, 0);
    assert_int_equal(hz_joint_set_target(world, joint, (hz_vec2){0, NAN}), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_world_hash(world), hash);
    hz_world_destroy(world);
}

TEST(absurd_joints_leave_every_number_finite) {
    const float sizes[] = {1e-6f, 1, 1e9f}, masses[] = {1e-17f, 1, 1e23f};
    for (int seed = 0; seed < (IS_SANITIZED ? 40 : 400); seed++) {
        hz_random random = {seed};
        hz_world *world = make_earth();
        hz_body bodies[4] = {0};
        for (int i = 1; i < 4; i++) {
            hz_mass mass = {masses[hz_random_int(&random, 0, 2)]};
            bodies[i] =
                add_body(world, (hz_body_def){.shape = hz_circle(1),
                                              .mass = &mass,
                                              .position = {3 * i, 0},
                                              .locks = hz_random_int(&random, 0, 7) * (seed % 2)});
        }
        for (int i = 0; i < 5; i++) {
            hz_joint_def def = {hz_random_int(&random, HZ_JOINT_DISTANCE, HZ_JOINT_DRAG),
                                bodies[1 + i % 3], bodies[i % 3 * (i < 4)], .local = true};
            float size = sizes[hz_random_int(&random, 0, 2)];
            def.anchor = random_vec2(&random, size);
            def.other_anchor = (hz_vec2){1, 2};
            def.spring.frequency = hz_random_int(&random, 0, 1) * size;
            def.motor = def.type == HZ_JOINT_WELD ? def.motor : (hz_motor){size, 1e30f};
            def.rest = def.type == HZ_JOINT_DRAG ? 0 : 1;
            add_joint(world, def);
        }
        play(world, 10);
        assert_true(isfinite(energy_of(world)));
        for (hz_joint joint = {0}; (joint = hz_world_next_joint(world, joint)).id;) {
            hz_joint_state now = hz_joint_state_of(world, joint);
            assert_true(isfinite(now.force.x) && isfinite(now.torque) && isfinite(now.speed));
        }
        hz_world_destroy(world);
    }
}

// Returns how many requests it made. A call that is refused is made again.
static int build_refusing(int request) {
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){{0, -GRAVITY}, .allocator = allocator_of(&book)});
    hz_body bodies[21] = {0};
    for (int i = 1; i < COUNT_OF(bodies); i++) {
        bodies[i] = add_ball(world, 0.2f, (hz_vec2){0, -i}, 1);
    }
    int before = book.requests;
    book.first_refused = book.last_refused = request ? before + request : 0;
    for (int i = 1; i < COUNT_OF(bodies); i++) {
        hz_joint_def def = {HZ_JOINT_HINGE, bodies[i], bodies[i - 1], {0, 0.5f - i}};
        if (!hz_joint_create(world, &def).id) {
            assert_int_equal(hz_world_error(world)->status, HZ_OUT_OF_MEMORY);
            assert_int_equal(hz_world_counts_of(world).joints, i - 1);
            add_joint(world, def);
        }
    }
    int refusals = book.refusals;
    hz_status status = hz_world_step(world);
    assert_int_equal(status, book.refusals > refusals ? HZ_OUT_OF_MEMORY : HZ_OK);
    int made = book.requests - before;
    book.last_refused = 0;
    play(world, 5);
    assert_near(sum_of_gaps(world), 0, 1e-3);
    int settled = book.requests;
    hz_joint_def def = hz_joint_settings(world, hz_body_joint(world, bodies[9], 0));
    assert_ok(hz_joint_destroy(world, hz_body_joint(world, bodies[9], 0)));
    add_joint(world, def);
    play(world, 5);
    assert_int_equal(book.requests, settled);
    hz_world_destroy(world);
    assert_int_equal(book.bytes, 0);
    return made;
}

TEST(any_allocation_may_fail_and_a_steady_state_needs_none) {
    for (int request = build_refusing(0); request > 0; request--) {
        build_refusing(request);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(joined_bodies_collide_only_if_asked_or_once_parted),
        cmocka_unit_test(a_body_lists_its_joints_and_takes_them_with_it),
        cmocka_unit_test(a_joint_breaks_just_above_its_force_with_one_event),
        cmocka_unit_test(a_weld_breaks_by_torque_and_a_blow_counts_over_the_frame),
        cmocka_unit_test(a_def_that_is_read_back_makes_the_same_joint),
        cmocka_unit_test(local_anchors_draw_bodies_together),
        cmocka_unit_test(a_rod_becomes_a_longer_rod_and_then_a_rope),
        cmocka_unit_test(a_joint_sleeps_with_its_force_until_something_changes),
        cmocka_unit_test(a_sleeper_follows_whatever_happens_to_its_holder),
        cmocka_unit_test(a_joint_does_nothing_while_a_body_is_disabled),
        cmocka_unit_test(a_change_of_timing_does_not_jolt_a_rope),
        cmocka_unit_test(the_draw_list_has_joints_if_asked),
        cmocka_unit_test(a_bad_def_is_named_and_changes_nothing),
        cmocka_unit_test(absurd_joints_leave_every_number_finite),
        cmocka_unit_test(any_allocation_may_fail_and_a_steady_state_needs_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
