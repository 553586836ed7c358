// The measures, on bodies posed by hand.
#include "testing.h"

#include "measures/quality.h"
#include "puppet.h"
#include "support.h"

static bench_stage empty_stage(void) {
    return stage_open(&puppet_engine, &(world_spec){0});
}

static int add(bench_stage *stage, shape_spec shape, float x, float y) {
    return stage_add_body(stage, &(body_spec){.shape = shape, .start.position = {x, y}});
}

static body_state *posed(bench_stage *stage, int body) {
    puppet_world *world = stage->world;
    return &world->bodies[body];
}

static quality measure_and_close(bench_stage *stage) {
    quality found = measure_quality(stage);
    stage_close(stage);
    return found;
}

TEST(penetration_is_over_dynamic_pairs_that_overlap) {
    bench_stage stage = empty_stage();
    stage_add_body(&stage, &(body_spec){.kind = BODY_STATIC, .shape = box_shape(100, 1)});
    add(&stage, box_shape(1, 1), 0, 0);
    add(&stage, box_shape(1, 1), 0.75f, 0);
    add(&stage, box_shape(1, 1), 1.75f, 0);
    posed(&stage, add(&stage, circle_shape(0.5f), 50, 50))->position = (hz_vec2){-0.875f, 0};
    penetration found = measure_and_close(&stage).penetration;
    assert_int_equal(found.pairs, 2);
    assert_near(found.mean, (0.25 + 0.125) / 2, 1e-9);
    assert_near(found.max, 0.25, 1e-9);
}

TEST(a_centre_past_any_side_has_escaped) {
    bench_stage stage = empty_stage();
    stage_add_room(&stage, &(room_spec){.inside = {{0, 0}, {4, 2}}});
    hz_vec2 places[] = {{0.1f, 0.1f}, {3.9f, 1.9f}, {-0.1f, 1}, {4.1f, 1}, {2, -0.1f}, {2, 2.1f}};
    for (int i = 0; i < 6; i++) {
        add(&stage, circle_shape(1), places[i].x, places[i].y);
    }
    assert_int_equal(measure_and_close(&stage).escaped, 4);
}

TEST(escape_is_judged_in_the_rooms_own_frame) {
    bench_stage stage = empty_stage();
    stage_add_room(&stage, &(room_spec){.inside = {{-8, -1}, {8, 1}}, .angular_velocity = 1});
    posed(&stage, 0)->angle = (float)(PI / 4);
    add(&stage, circle_shape(0.1f), 5, 5);
    add(&stage, circle_shape(0.1f), -4, -4);
    add(&stage, circle_shape(0.1f), 5, 0);
    assert_int_equal(measure_and_close(&stage).escaped, 1);
}

TEST(drift_is_that_of_the_last_body) {
    bench_stage stage = empty_stage();
    add(&stage, box_shape(1, 1), 0, 0);
    posed(&stage, add(&stage, box_shape(1, 1), 2, 9))->position = (hz_vec2){2.25f, 8.5f};
    quality found = measure_and_close(&stage);
    assert_near(found.drift.x, 0.25, 0);
    assert_near(found.drift.y, -0.5, 0);
}

TEST(speeds_are_plain_and_energy_is_weighted_by_mass) {
    bench_stage stage = empty_stage();
    stage_add_body(&stage, &(body_spec){.shape = box_shape(1, 1), .start.velocity = {10, 0}});
    posed(&stage, 0)->velocity = (hz_vec2){3, -4};
    posed(&stage, add(&stage, box_shape(2, 2), 9, 0))->velocity = (hz_vec2){0, 2};
    quality found = measure_and_close(&stage);
    assert_near(found.speed_mean, 3.5, 1e-9);
    assert_near(found.speed_max, 5, 1e-9);
    assert_near(found.energy, (1 * 25 + 4 * 4) / 100.0, 1e-9);
}

TEST(a_hinged_pair_has_a_gap_and_no_penetration) {
    bench_stage stage = empty_stage();
    for (int i = 0; i < 3; i++) {
        add(&stage, box_shape(2, 1), 2 * (float)i, 0);
    }
    stage_add_hinge(&stage, &(hinge_spec){1, 0, {1, 0}});
    stage_add_hinge(&stage, &(hinge_spec){2, 1, {3, 0}});
    *posed(&stage, 2) = (body_state){.position = {3, 0.75f}, .angle = (float)(PI / 2)};
    quality found = measure_and_close(&stage);
    assert_int_equal(found.penetration.pairs, 0);
    assert_near(found.gap_max, 0.25, 1e-6);
    assert_near(found.gap_mean, 0.125, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(penetration_is_over_dynamic_pairs_that_overlap),
        cmocka_unit_test(a_centre_past_any_side_has_escaped),
        cmocka_unit_test(escape_is_judged_in_the_rooms_own_frame),
        cmocka_unit_test(drift_is_that_of_the_last_body),
        cmocka_unit_test(speeds_are_plain_and_energy_is_weighted_by_mass),
        cmocka_unit_test(a_hinged_pair_has_a_gap_and_no_penetration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
