// The benchmark's geometry, against closed forms and brute force.
#include "testing.h"

#include "measures/penetration.h"
#include "puppet.h"
#include "scenes/stage.h"
#include "support.h"

static outline place(shape_spec shape, float x, float y, double angle) {
    return outline_of(&shape, &(body_state){.position = {x, y}, .angle = (float)angle});
}

static void assert_depth(outline a, outline b, double expected) {
    assert_near(outline_depth(&a, &b), expected, 1e-6);
    assert_near(outline_depth(&b, &a), expected, 1e-6);
}

TEST(circles_overlap_by_their_radii_less_their_distance) {
    assert_depth(place(circle_shape(2), 0, 0, 0), place(circle_shape(4), 3, 4, 1), 1);
    assert_depth(place(circle_shape(2), 0, 0, 0), place(circle_shape(3), 3, 4, 0), 0);
    assert_depth(place(circle_shape(2), 1, 1, 0), place(circle_shape(3), 1, 1, 0), 5);
}

TEST(a_circle_leaves_a_box_by_the_nearest_side_or_corner) {
    outline box = place(box_shape(4, 2), 0, 0, 0);
    assert_depth(box, place(circle_shape(0.5f), 1, 1.25f, 0), 0.25);
    assert_depth(box, place(circle_shape(0.75f), 2.3f, 1.4f, 0), 0.25);
    assert_depth(box, place(circle_shape(0.45f), 2.3f, 1.4f, 0), 0);
    assert_depth(box, place(circle_shape(0.1f), 1.7f, 0, 0), 0.4);
}

TEST(polygons_part_along_their_shallowest_edge) {
    outline box = place(box_shape(2, 2), 0, 0, 0);
    assert_depth(box, place(box_shape(2, 2), 1.5f, 1.75f, 0), 0.25);
    assert_depth(box, place(box_shape(2, 2), 2, 0, 0), 0);
    assert_depth(box, place(box_shape(2, 2), 0, 2.25f, PI / 4), sqrt(2) - 1.25);
    assert_depth(box, place(ngon_shape(3, 1), -1.9f, 0, 0), 0.1); // a corner first
    assert_depth(box, place(ngon_shape(3, 1), 1.4f, 0, 0), 0.1);  // an edge first
}

TEST(areas_are_those_of_geometry) {
    shape_spec shapes[] = {circle_shape(2), box_shape(3, 5), ngon_shape(4, 1), ngon_shape(6, 2)};
    double areas[] = {4 * PI, 15, 2, 6 * sqrt(3)};
    for (int i = 0; i < 4; i++) {
        assert_near(shape_area(&shapes[i]), areas[i], 1e-9);
    }
}

static void draw_outlines(outline *outlines, int count, float spread) {
    bench_stage dice = stage_open(&puppet_engine, &(world_spec){0});
    for (int i = 0; i < count; i++) {
        int sides = 2 + (int)(7 * stage_draw(&dice));
        float radius = 0.2f + stage_draw(&dice);
        float x = spread * stage_draw(&dice);
        float y = spread * stage_draw(&dice);
        shape_spec shape = sides < 3 ? circle_shape(radius) : ngon_shape(sides, radius);
        outlines[i] = place(shape, x, y, stage_draw_angle(&dice));
    }
    stage_close(&dice);
}

static double reach(const outline *shape, double x, double y) {
    double farthest = -INFINITY;
    for (int i = 0; i < shape->count; i++) {
        farthest = fmax(farthest, x * shape->corners[i].x + y * shape->corners[i].y);
    }
    return farthest + shape->radius;
}

TEST(depth_is_the_least_push_of_any_direction) {
    enum { COUNT = 200, DIRECTIONS = 10000 };
    outline outlines[COUNT];
    draw_outlines(outlines, COUNT, 2);
    int overlapping = 0;
    for (int i = 0; i + 1 < COUNT; i++) {
        double least = INFINITY;
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            double x = cos(2 * PI * turn / DIRECTIONS), y = sin(2 * PI * turn / DIRECTIONS);
            least = fmin(least, reach(&outlines[i], x, y) + reach(&outlines[i + 1], -x, -y));
        }
        assert_near(outline_depth(&outlines[i], &outlines[i + 1]), fmax(least, 0), 1e-3);
        overlapping += least > 0;
    }
    assert_in_range(overlapping, COUNT / 4, COUNT - 10);
}

TEST(the_sweep_finds_what_all_pairs_do) {
    enum { COUNT = 300 };
    outline outlines[COUNT];
    draw_outlines(outlines, COUNT, 20);
    int pairs = 0;
    double sum = 0, deepest = 0;
    for (int i = 0; i < COUNT; i++) {
        for (int j = 0; j < i; j++) {
            double depth = outline_depth(&outlines[i], &outlines[j]);
            pairs += depth > 0;
            sum += depth;
            deepest = fmax(deepest, depth);
        }
    }
    penetration found = measure_penetration(outlines, COUNT);
    assert_true(pairs > 100);
    assert_int_equal(found.pairs, pairs);
    assert_near(found.mean, sum / pairs, 1e-12);
    assert_near(found.max, deepest, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_overlap_by_their_radii_less_their_distance),
        cmocka_unit_test(a_circle_leaves_a_box_by_the_nearest_side_or_corner),
        cmocka_unit_test(polygons_part_along_their_shallowest_edge),
        cmocka_unit_test(areas_are_those_of_geometry),
        cmocka_unit_test(depth_is_the_least_push_of_any_direction),
        cmocka_unit_test(the_sweep_finds_what_all_pairs_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
