// The scenes, against figures worked out in doubles from their definitions in docs/benchmark.md.
// A scene's last body depends on every draw before it.
#include "testing.h"

#include "measures/quality.h"
#include "puppet.h"
#include "scenes/scene.h"

static const body_spec *last_body(const bench_stage *stage) {
    return &stage->bodies[stage->body_count - 1].spec;
}

static void assert_box(const shape_spec *box, float left, float bottom, float right, float top) {
    assert_int_equal(box->kind, SHAPE_BOX);
    assert_vec2_near(box->size, right - left, top - bottom, 0);
    assert_vec2_near(box->center, (left + right) / 2, (bottom + top) / 2, 0);
}

TEST(the_first_draw_follows_from_the_seed) {
    bench_stage stage = stage_open(&puppet_engine, &(world_spec){0});
    uint64_t next = (UINT64_C(12345) * 1664525 + 1013904223) % (UINT64_C(1) << 32);
    assert_near(stage_draw(&stage), ldexp((double)(next >> 8), -24), 0);
    stage_close(&stage);
}

TEST(a_room_is_closed_at_its_corners) {
    bench_stage stage = scene_open(&small_scene, &puppet_engine);
    const puppet_world *world = stage.world;
    assert_int_equal(stage.bodies[0].spec.kind, BODY_STATIC);
    assert_int_equal(world->extra_shape_count, 3);
    assert_box(&stage.bodies[0].spec.shape, -2, -2, 34, 0);
    assert_box(&world->extra_shapes[0], -2, 0, 0, 24);
    assert_box(&world->extra_shapes[1], 32, 0, 34, 24);
    assert_box(&world->extra_shapes[2], -2, 24, 34, 26);
    stage_close(&stage);
}

TEST(every_scene_starts_inside_its_room_with_nothing_overlapping) {
    for (const bench_scene *const *scene = scenes; *scene; scene++) {
        if ((*scene)->needs & (FEATURE_BULLETML | FEATURE_GAME | FEATURE_CROWDS)) {
            continue; // it gives the engine no bodies, or overlaps them on purpose
        }
        bench_stage stage = scene_open(*scene, &puppet_engine);
        quality found = measure_quality(&stage);
        assert_int_equal(found.penetration.pairs, 0);
        assert_int_equal(found.escaped, 0);
        stage_close(&stage);
    }
}

TEST(a_crowd_plays_on_past_its_budget_of_pairs) {
    bench_scene scene = crowd_scene;
    scene.size = 200;
    bench_stage stage = scene_open(&scene, &hazumi_engine);
    for (int step = 0; step < 5; step++) {
        scene_step(&scene, &stage, step);
    }
    assert_true(stage_state(&stage, scene.size).position.y != 0.5f);
    stage_close(&stage);
}

TEST(the_pyramid_rises_to_one_box) {
    bench_stage stage = scene_open(&pyramid_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 1 + 5050);
    assert_vec2_near(stage.bodies[1].spec.start.position, -49.5, 0.5, 0);
    assert_vec2_near(last_body(&stage)->start.position, 0, 99.5, 0);
    stage_close(&stage);
}

TEST(the_pile_has_its_mix_and_no_lid) {
    bench_stage stage = scene_open(&pile_scene, &puppet_engine);
    int circles = 0;
    for (int body = 0; body < stage.body_count; body++) {
        circles += stage.bodies[body].spec.shape.kind == SHAPE_CIRCLE;
    }
    assert_int_equal(stage.body_count, 1 + 10000);
    assert_int_equal(circles, 2560);
    assert_int_equal(((const puppet_world *)stage.world)->extra_shape_count, 2);
    const body_spec *last = last_body(&stage);
    assert_int_equal(last->shape.sides, 7);
    assert_near(last->shape.radius, 0.3443375, 1e-6);
    assert_vec2_near(last->start.position, 49.618808, 63.7, 2e-5);
    assert_near(last->start.angle, 5.640315, 1e-5);
    stage_close(&stage);
}

TEST(the_tumbler_is_a_turning_room) {
    bench_stage stage = scene_open(&tumbler_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 1 + 2000);
    assert_int_equal(stage.bodies[0].spec.kind, BODY_KINEMATIC);
    assert_near(stage.bodies[0].spec.start.angular_velocity, 0.5, 0);
    assert_vec2_near(last_body(&stage)->start.position, 7.35, 4.35, 1e-5);
    stage_close(&stage);
}

TEST(the_gas_flies_at_five) {
    bench_stage stage = scene_open(&gas_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 1 + 10000);
    assert_near(measure_quality(&stage).speed_mean, 5, 1e-6);
    assert_vec2_near(last_body(&stage)->start.position, 99, 99, 0);
    assert_vec2_near(last_body(&stage)->start.velocity, -2.927549, -4.053327, 1e-5);
    stage_close(&stage);
}

TEST(small_kicks_every_seventh_body) {
    bench_stage stage = scene_open(&small_scene, &puppet_engine);
    const body_spec *last = last_body(&stage);
    assert_int_equal(stage.body_count, 1 + 500);
    assert_int_equal(last->shape.sides, 3);
    assert_near(last->shape.radius, 0.4708515, 1e-6);
    assert_near(last->start.angle, 2.772164, 1e-5);
    assert_vec2_near(last->start.position, 30.4, 21.9, 1e-5);
    assert_vec2_near(last->start.velocity, 2.056868, 1.524786, 1e-5);

    scene_step(&small_scene, &stage, 72); // 7 * 72 = 504
    assert_vec2_near(stage_state(&stage, 1 + 4).velocity, 0, 15, 0);
    stage_close(&stage);
}

TEST(the_swarm_draws_its_targets_and_then_its_bullets) {
    bench_stage stage = scene_open(&swarm_scene, &puppet_engine);
    const puppet_world *world = stage.world;
    const body_spec *target = last_body(&stage);
    assert_int_equal(stage.body_count, 64);
    assert_box(&target->shape, -1, -0.5f, 1, 0.5f);
    assert_vec2_near(target->start.position, 98.669403, 25.671049, 1e-5);
    assert_vec2_near(target->start.velocity, -2.958888, -0.494959, 1e-5);
    assert_int_equal(world->bullet_count, 100000);
    assert_vec2_near(world->bullets[99999].position, 21.662720, 45.553568, 1e-5);
    assert_vec2_near(world->bullets[99999].velocity, -16.116790, -8.450269, 2e-5);
    stage_close(&stage);
}

TEST(the_chains_lie_twelve_to_a_row) {
    bench_stage stage = scene_open(&chains_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 1 + 500 * 11);
    assert_vec2_near(last_body(&stage)->start.position, 14, 42, 1e-5);
    assert_vec2_near(stage.bodies[5500].hinge.anchor, 13.7, 42, 1e-5);
    assert_false(stage.bodies[5490].is_hinged);
    stage_close(&stage);
}

TEST(hail_is_the_swarm_with_5000_targets_a_fifth_the_size) {
    bench_stage stage = scene_open(&hail_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 5000);
    assert_near(stage.bodies[0].spec.shape.radius, 0.2, 1e-7);
    assert_box(&last_body(&stage)->shape, -0.2f, -0.1f, 0.2f, 0.1f);
    assert_vec2_near(stage.bodies[63].spec.start.position, 98.669403, 25.671049, 1e-5);
    assert_int_equal(((const puppet_world *)stage.world)->bullet_count, 100000);
    stage_close(&stage);
}

TEST(mixed_has_three_light_slabs_over_bodies_of_all_sizes) {
    bench_stage stage = scene_open(&mixed_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 1 + 5000 + 3);
    const body_spec *circle = &stage.bodies[4999].spec, *hexagon = &stage.bodies[5000].spec;
    assert_int_equal(circle->shape.kind, SHAPE_CIRCLE);
    assert_near(circle->shape.radius, 0.4457153, 1e-6);
    assert_int_equal(hexagon->shape.sides, 6);
    assert_vec2_near(hexagon->start.position, 99, 99, 0);
    assert_vec2_near(last_body(&stage)->start.position, 60, 110, 0);
    assert_near(density_of(&last_body(&stage)->shape), 0.1, 1e-7);
    stage_close(&stage);
}

TEST(apart_is_twenty_copies_of_small_each_with_its_kicks) {
    bench_stage stage = scene_open(&apart_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 20 * 501);
    assert_near(last_body(&stage)->shape.radius, 0.4708515, 1e-6);
    assert_vec2_near(last_body(&stage)->start.position, 2250 + 30.4, 2250 + 21.9, 1e-3);
    scene_step(&apart_scene, &stage, 72);
    for (int copy = 0; copy < 20; copy++) {
        assert_vec2_near(stage_state(&stage, copy * 501 + 1 + 4).velocity, 0, 15, 0);
    }
    stage_close(&stage);
}

TEST(the_tiles_fill_their_room_up_to_zero) {
    bench_stage stage = scene_open(&tiles_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 1 + 100000 + 1000);
    assert_int_equal(stage.bodies[100000].spec.kind, BODY_STATIC);
    assert_vec2_near(stage.bodies[100000].spec.start.position, 499.5, -0.5, 0);
    assert_vec2_near(last_body(&stage)->start.position, 499.5, 4.316598, 1e-5);
    assert_vec2_near(last_body(&stage)->start.velocity, 0.6056, 0, 1e-5);
    stage_close(&stage);
}

TEST(churn_replaces_the_row_of_25_steps_ago) {
    bench_stage stage = scene_open(&churn_scene, &puppet_engine);
    for (int step = 0; step < 27; step++) {
        scene_step(&churn_scene, &stage, step);
    }
    assert_int_equal(stage.body_count, 1 + 25 * 200);
    assert_int_equal(((const puppet_world *)stage.world)->removals, 2 * 200);
    assert_vec2_near(stage_state(&stage, 2 * 200).position, 49.75, 8, 0);
    assert_vec2_near(stage_state(&stage, 2 * 200).velocity, -0.2025616, -30, 1e-6);
    stage_close(&stage);
}

TEST(wide_is_the_pile_ten_times_over) {
    bench_stage stage = scene_open(&wide_scene, &puppet_engine);
    assert_int_equal(stage.body_count, 1 + 100000);
    assert_box(&stage.bodies[0].spec.shape, -502, -2, 502, 0);
    assert_int_equal(last_body(&stage)->shape.sides, 5);
    assert_vec2_near(last_body(&stage)->start.position, 499.63657, 63.7, 2e-4);
    stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_draw_follows_from_the_seed),
        cmocka_unit_test(a_room_is_closed_at_its_corners),
        cmocka_unit_test(every_scene_starts_inside_its_room_with_nothing_overlapping),
        cmocka_unit_test(the_pyramid_rises_to_one_box),
        cmocka_unit_test(the_pile_has_its_mix_and_no_lid),
        cmocka_unit_test(the_tumbler_is_a_turning_room),
        cmocka_unit_test(the_gas_flies_at_five),
        cmocka_unit_test(small_kicks_every_seventh_body),
        cmocka_unit_test(the_swarm_draws_its_targets_and_then_its_bullets),
        cmocka_unit_test(the_chains_lie_twelve_to_a_row),
        cmocka_unit_test(hail_is_the_swarm_with_5000_targets_a_fifth_the_size),
        cmocka_unit_test(mixed_has_three_light_slabs_over_bodies_of_all_sizes),
        cmocka_unit_test(apart_is_twenty_copies_of_small_each_with_its_kicks),
        cmocka_unit_test(the_tiles_fill_their_room_up_to_zero),
        cmocka_unit_test(churn_replaces_the_row_of_25_steps_ago),
        cmocka_unit_test(wide_is_the_pile_ten_times_over),
        cmocka_unit_test(a_crowd_plays_on_past_its_budget_of_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
