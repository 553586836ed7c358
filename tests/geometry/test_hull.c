#include "built.h"

static int corners_of(hz_shape shape) {
    built storage;
    const hz_hull *hull = build(&storage, shape);
    assert_memory_equal(&hull->corners[0], &hull->corners[hull->count], sizeof(hz_corner));
    for (int i = 0; hull->count > 2 && i < hull->count; i++) {
        hz_corner corner = hull->corners[i], next = hull->corners[i + 1];
        hz_vec2 along = hz_vec2_normalize(hz_vec2_sub(next.point, corner.point));
        assert_vec2_near(corner.normal, along.y, -along.x, 1e-6);
        assert_true(hz_cross(corner.normal, next.normal) > 0);
    }
    return hull->count;
}

static hz_area area_of(hz_shape shape) {
    built storage;
    return hz_hull_area(build(&storage, shape));
}

TEST(poses_compose_from_the_inside_out) {
    hz_shape shape =
        hz_shape_at(hz_shape_at(hz_box(1, 1), (hz_vec2){2, 0}, 0.5f), (hz_vec2){0, 1}, HZ_PI / 2);
    assert_vec2_near(shape.pose.position, 0, 3, 1e-6);
    assert_near(shape.pose.angle, 0.5 + TWIN_PI / 2, 1e-6);
}

TEST(shapes_with_no_extent_have_one_corner) {
    assert_int_equal(corners_of(hz_circle(0)), 1);
    assert_int_equal(corners_of(segment(1, 2, 1, 2)), 1);
    assert_int_equal(corners_of(capsule(1, 0)), 2);
}

TEST(repeated_and_collinear_points_are_dropped_at_any_scale) {
    const hz_vec2 outline[] = {{1, 0}, {2, 0}, {2, 0}, {2, 1}, {2, 2}, {0, 2}, {0, 0}, {1, 0}};
    for (int power = -20; power <= 8; power++) {
        for (int flip = -1; flip <= 1; flip += 2) {
            hz_vec2 points[8];
            for (int i = 0; i < 8; i++) {
                hz_vec2 scaled = hz_vec2_scale(outline[i], powf(10, (float)power));
                points[i] =
                    hz_vec2_rotate((hz_vec2){scaled.x * (float)flip, scaled.y}, (float)power);
            }
            assert_int_equal(corners_of(hz_polygon(points, 8)), 4);
        }
    }
}

TEST(regular_polygons_keep_every_corner) {
    for (int sides = 3; sides <= HZ_MAX_VERTICES; sides++) {
        hz_vec2 points[HZ_MAX_VERTICES];
        for (int i = 0; i < sides; i++) {
            points[i] = hz_vec2_from_angle(-2 * HZ_PI * (float)i / (float)sides);
        }
        assert_int_equal(corners_of(hz_polygon(points, sides)), sides);
        assert_int_equal(corners_of(hz_ngon(sides, 1e-3f, 1e-6f)), sides);
        assert_int_equal(corners_of(hz_shape_at(hz_ngon(sides, 1, 2), (hz_vec2){30, -70}, 1)),
                         sides);
        assert_near(area_of(hz_ngon(sides, 2, 3)).area, 3 * sides * sin(2 * TWIN_PI / sides), 1e-5);
    }
}

TEST(a_long_thin_outline_keeps_its_area) {
    const hz_vec2 plank[] = {{0, 0}, {1e5f, 0}, {1e5f, 1e-3f}, {0, 1e-3f}};
    assert_near(area_of(hz_polygon(plank, 4)).area, 100, 1e-4);
}

TEST(areas_and_moments_match_the_tables) {
    hz_area disc = area_of(at(hz_circle(2), 3, 4));
    assert_near(disc.area, 4 * TWIN_PI, 1e-5);
    assert_near(disc.moment, 8 * TWIN_PI, 1e-5);
    assert_vec2_near(disc.center, 3, 4, 0);

    hz_area pill = area_of(capsule(4, 1)); // a box, and two half discs moved out by 2
    assert_near(pill.area, 8 + TWIN_PI, 1e-5);
    assert_near(pill.moment, 8 * 20 / 12.0 + TWIN_PI * (0.5 + 4 + 4 * 4 / (3 * TWIN_PI)), 1e-4);

    hz_area rod = area_of(segment(1, 1, 3, 5));
    assert_near(rod.area, 0, 0);
    assert_vec2_near(rod.center, 2, 3, 0);
}

TEST(a_small_polygon_far_from_its_origin_has_the_right_moment) {
    const hz_vec2 square[] = {{1000, 1000}, {1000.5f, 1000}, {1000.5f, 1000.5f}, {1000, 1000.5f}};
    hz_area area = area_of(hz_polygon(square, 4));
    assert_near(area.moment, 0.0625 / 6, 1e-9);
    assert_vec2_near(area.center, 1000.25, 1000.25, 0);
}

// Green's theorem, round a fine outline of the shape.
static hz_area traced_area(const twin *shape) {
    enum { STEPS = 4000 };
    double area = 0, moment = 0;
    spot first = {0, 0}, last = {0, 0};
    for (int step = 0; step <= STEPS; step++) {
        spot out = posed((spot){1, 0}, (spot){0, 0}, 2 * TWIN_PI * (step % STEPS) / STEPS);
        double reach = reach_along(shape, out);
        int corner = 0;
        while (shape->points[corner].x * out.x + shape->points[corner].y * out.y < reach) {
            corner++;
        }
        spot p = moved(shape->points[corner], out, shape->radius);
        double slice = side_of((spot){0, 0}, last, p) / 2;
        area += slice;
        first = moved(first, moved(p, last, 1), slice / 3);
        moment += slice *
                  (p.x * p.x + p.x * last.x + last.x * last.x + p.y * p.y + p.y * last.y +
                   last.y * last.y) /
                  6;
        last = p;
    }
    return (hz_area){(float)area,
                     {(float)(first.x / area), (float)(first.y / area)},
                     (float)(moment - (first.x * first.x + first.y * first.y) / area)};
}

TEST(areas_and_bounds_agree_with_the_twin) {
    hz_random random = {1};
    for (int round = 0; round < 280; round++) {
        hz_vec2 points[MOST_POINTS];
        hz_shape shape = scattered(&random, random_shape(&random, round, 1, points), 2);
        twin other = twin_of(shape);
        built storage;
        hz_rect bounds = hz_hull_bounds(build_local(&storage, shape), hz_transform_of(shape.pose));
        assert_vec2_near(bounds.max, reach_along(&other, (spot){1, 0}) + other.radius,
                         reach_along(&other, (spot){0, 1}) + other.radius, 1e-5);
        assert_vec2_near(hz_negate(bounds.min), reach_along(&other, (spot){-1, 0}) + other.radius,
                         reach_along(&other, (spot){0, -1}) + other.radius, 1e-5);
        if (other.count > 2 || other.radius > 0) {
            hz_area area = area_of(shape), expected = traced_area(&other);
            assert_near(area.area / expected.area, 1, 1e-3);
            assert_near(area.moment / expected.moment, 1, 1e-3);
            assert_vec2_near(area.center, expected.center.x, expected.center.y, 1e-3);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poses_compose_from_the_inside_out),
        cmocka_unit_test(shapes_with_no_extent_have_one_corner),
        cmocka_unit_test(repeated_and_collinear_points_are_dropped_at_any_scale),
        cmocka_unit_test(regular_polygons_keep_every_corner),
        cmocka_unit_test(a_long_thin_outline_keeps_its_area),
        cmocka_unit_test(areas_and_moments_match_the_tables),
        cmocka_unit_test(a_small_polygon_far_from_its_origin_has_the_right_moment),
        cmocka_unit_test(areas_and_bounds_agree_with_the_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
