#include "built.h"

#include "geometry/overlap.h"

// Asks in every way there is, and checks that the answers agree.
static bool hits(hz_shape a, hz_shape b) {
    hz_error error = {0};
    hz_manifold manifold;
    bool hit = hz_overlap(a, b, NULL, &error);
    assert_int_equal(error.status, HZ_OK);
    assert_int_equal(hz_overlap(b, a, NULL, NULL), hit);
    assert_int_equal(hz_overlap(b, a, &manifold, NULL), hit);
    assert_int_equal(hz_overlap(a, b, &manifold, NULL), hit);
    assert_int_equal(manifold.point_count > 0, hit);

    built first, second;
    hz_transform b_in_a = hz_relative(hz_transform_of(a.pose), hz_transform_of(b.pose));
    if (a.pose.angle == 0 && b.pose.angle == 0) {
        assert_int_equal(hz_hulls_overlap(build_local(&first, a), build_local(&second, b), b_in_a),
                         hit);
    }
    return hit;
}

TEST(shapes_that_only_touch_miss_at_any_position) {
    const hz_vec2 outline[] = {{-25, -25}, {25, -25}, {25, 25}, {-25, 25}};
    const hz_shape wide_50[] = {hz_box(50, 50), hz_circle(25), hz_polygon(outline, 4),
                                hz_ngon(4, 25, 25), capsule(20, 15)};
    hz_random random = {1};
    for (int round = 0; round < 2500; round++) {
        hz_shape a = wide_50[round % 5], b = wide_50[round / 5 % 5];
        float x = (float)hz_random_int(&random, -16000000, 16000000);
        float y = (float)hz_random_int(&random, -16000000, 16000000);
        assert_false(hits(at(a, x, y), at(b, x + 50, y)));
        assert_true(hits(at(a, x, y), at(b, x + 49, y)));
    }
}

TEST(slanted_touches_are_exact) {
    assert_false(hits(at(hz_circle(20), 7, 9), at(hz_circle(30), 37, 49)));
    assert_true(hits(at(hz_circle(20), 7, 9), at(hz_circle(30), 37, 48)));
    assert_false(hits(hz_box(2, 2), at(hz_circle(5), 4, 5)));
    assert_true(hits(hz_box(2, 2), at(hz_circle(nextafterf(5, 6)), 4, 5)));
    assert_false(hits(segment(0, 0, 30, 40), at(hz_circle(5), 19, 17)));
    assert_true(hits(segment(0, 0, 30, 40), at(hz_circle(nextafterf(5, 6)), 19, 17)));
    assert_false(hits(hz_ngon(4, 7, 3), at(hz_ngon(4, 7, 3), 7, 3)));
}

TEST(boxes_turned_alike_can_share_an_edge) {
    hz_shape left = hz_box_from_rect((hz_rect){{-3, 0}, {1, 2}}),
             right = hz_box_from_rect((hz_rect){{1, 1}, {4, 5}});
    for (int i = 0; i < 100; i++) {
        hz_vec2 position = {12.3f, -0.7f};
        assert_false(
            hits(hz_shape_at(left, position, (float)i), hz_shape_at(right, position, (float)i)));
    }
}

TEST(points_and_segments_hit_only_what_they_enter) {
    assert_false(hits(point(1, 0.5f), hz_box(2, 2)));
    assert_true(hits(point(nextafterf(1, 0), 0.5f), hz_box(2, 2)));
    assert_false(hits(point(3, 4), hz_circle(5)));
    assert_false(hits(point(1, 1), point(1, 1)));
    assert_false(hits(point(1, 1), segment(0, 0, 3, 3)));
    assert_true(hits(segment(-1, -1, 1, 1), segment(-1, 1, 1, -1)));
    assert_false(hits(segment(-1, 0, 1, 0), segment(0, 0, 0, 1)));
    assert_false(hits(segment(0, 0, 2, 2), segment(1, 1, 3, 3)));
    assert_true(hits(segment(-5, 0.5f, 5, 0), hz_box(2, 2)));
    assert_false(hits(segment(-5, 1, 5, 1), hz_box(2, 2)));
}

TEST(a_shape_overlaps_a_hollow_one_when_it_pokes_out) {
    hz_shape room = hz_hollow(hz_box(10, 10)), ring = hz_hollow(hz_circle(5));
    assert_false(hits(room, at(hz_box(2, 2), 4, 4)));
    assert_true(hits(room, at(hz_box(2, 2), 4.25f, 0)));
    assert_true(hits(room, at(hz_circle(1), 100, 0)));
    assert_false(hits(ring, hz_box(6, 8)));
    assert_true(hits(ring, hz_box(6, 8.01f)));

    hz_manifold manifold;
    assert_true(hz_overlap(at(hz_box(2, 2), 4.25f, 0), room, &manifold, NULL));
    assert_vec2_near(manifold.normal, 1, 0, 0);
    assert_near(manifold.depth, 0.25, 0);
    assert_int_equal(manifold.point_count, 2);
}

TEST(stacked_boxes_meet_at_the_ends_of_their_shared_span) {
    hz_manifold manifold;
    assert_true(hz_overlap(hz_box(50, 50), at(hz_box(50, 50), 49, 10), &manifold, NULL));
    assert_vec2_near(manifold.normal, 1, 0, 0);
    assert_near(manifold.depth, 1, 0);
    assert_int_equal(manifold.point_count, 2);
    assert_vec2_near(manifold.points[0], 24.5, -15, 1e-5);
    assert_vec2_near(manifold.points[1], 24.5, 25, 1e-5);
}

TEST(concentric_circles_still_get_a_normal) {
    hz_manifold manifold;
    assert_true(hz_overlap(hz_circle(1), hz_circle(2), &manifold, NULL));
    assert_near(hz_vec2_length(manifold.normal), 1, 0);
    assert_near(manifold.depth, 3, 0);
}

static void check_manifold(hz_shape a, hz_shape b, double depth, double tolerance) {
    hz_manifold manifold;
    assert_true(hz_overlap(a, b, &manifold, NULL));
    assert_near(hz_vec2_length(manifold.normal), 1, 1e-6);
    twin first = twin_of(a), second = twin_of(b);
    if (a.hollow || b.hollow) {
        // Past a sharp corner, a wall is nearer than the corner.
        const twin *hollow = a.hollow ? &first : &second;
        assert_true(manifold.depth > 0 && manifold.depth <= depth + tolerance);
        assert_true(hollow->radius == 0 || manifold.depth >= depth - tolerance);
        return;
    }
    assert_near(manifold.depth, depth, tolerance);
    for (int i = 0; i < manifold.point_count; i++) {
        assert_true(twin_point_distance(&first, spot_of(manifold.points[i])) <=
                    depth / 2 + tolerance);
        assert_true(twin_point_distance(&second, spot_of(manifold.points[i])) <=
                    depth / 2 + tolerance);
    }
    twin pushed = twin_swept(b, (hz_sweep){.translation = manifold.normal}, manifold.depth);
    assert_near(twin_distance(&first, &pushed), 0, tolerance);
}

TEST(overlaps_agree_with_the_twin_at_any_scale) {
    const float sizes[] = {1, 1e-6f, 1e6f};
    hz_random random = {2};
    int overlaps = 0;
    for (int round = 0; round < 20000; round++) {
        random_pair pair;
        float size = sizes[round % 3];
        make_pair(&pair, &random, round, size);
        twin a = twin_of(pair.a), b = twin_of(pair.b);
        double distance = twin_distance(&a, &b);
        if (fabs(distance) > 1e-6 * size) {
            assert_int_equal(hits(pair.a, pair.b), distance < 0);
        }
        if (distance < -1e-6 * size) {
            check_manifold(pair.a, pair.b, -distance, 1e-5 * size);
            overlaps++;
        }
    }
    assert_in_range(overlaps, 5000, 15000);
}

// On a small grid, touching, collinear and parallel cases come up all the time.
static hz_shape grid_shape(hz_random *random) {
    float n[7];
    for (int i = 0; i < 7; i++) {
        n[i] = (float)hz_random_int(random, 1, 4);
    }
    hz_shape shapes[] = {hz_circle(0), segment(0, 0, n[0] - 2, n[1] > 2 ? n[1] : -n[1]),
                         hz_box(2 * n[0], n[1]), hz_ngon(4, n[0], n[1])};
    hz_shape shape = shapes[(int)n[2] - 1];
    shape.radius = n[3] > 2 ? n[4] / 2 : 0;
    return at(shape, 2 * n[5], n[6]);
}

TEST(shapes_on_a_grid_agree_with_the_twin) {
    hz_random random = {3};
    int touches = 0;
    for (int round = 0; round < 30000; round++) {
        hz_shape a = grid_shape(&random), b = grid_shape(&random);
        // The twin needs a nudge to see an overlap whose edges all meet at corners.
        twin first = twin_of(a), second = twin_swept(b, (hz_sweep){{1, 0.31f}, 0}, 1e-11);
        double distance = twin_distance(&first, &second);
        touches += fabs(distance) < 1e-9;
        assert_int_equal(hits(a, b), distance < -1e-9);
        assert_near(hz_distance(a, b, NULL).distance, fmax(distance, 0), 1e-6);
        if (distance < -1e-9) {
            hz_manifold manifold;
            assert_true(hz_overlap(a, b, &manifold, NULL));
            assert_near(manifold.depth, -distance, 1e-6);
        }
    }
    assert_true(touches > 1000);
}

TEST(a_line_is_hit_by_a_circle_that_only_touches_it) {
    hz_line line = {3, 4, -25};
    hz_manifold manifold;
    assert_true(hz_overlap_line(line, hz_circle(5), &manifold, NULL));
    assert_vec2_near(manifold.normal, -0.6, -0.8, 1e-7);
    assert_vec2_near(manifold.points[0], 3, 4, 1e-6);
    assert_near(manifold.depth, 0, 0);
    assert_false(hz_overlap_line(line, hz_circle(nextafterf(5, 0)), NULL, NULL));

    assert_true(hz_overlap_line(line, at(hz_circle(7), 6, 8), &manifold, NULL));
    assert_vec2_near(manifold.normal, 0.6, 0.8, 1e-7);
    assert_near(manifold.depth, 2, 0);
    assert_false(hz_overlap_line((hz_line){1e-30f, 0, 1e30f}, hz_circle(1), NULL, NULL));
}

TEST(lines_agree_with_a_long_segment) {
    hz_random random = {4};
    for (int round = 0; round < 3000; round++) {
        hz_vec2 points[MOST_POINTS], across = random_vec2(&random, 5);
        hz_shape shape = scattered(&random, random_shape(&random, round, 1, points), 1);
        hz_line line = {across.x, across.y, hz_random_float(&random, -2, 2)};
        double length = apart(spot_of(across), (spot){0, 0});
        spot foot = moved((spot){0, 0}, spot_of(across), -line.c / (length * length));
        spot along = {-across.y / length, across.x / length};
        twin stretch = {.points = {moved(foot, along, -100), moved(foot, along, 100)}, .count = 2};
        twin other = twin_of(shape);
        double distance = twin_distance(&stretch, &other);
        hz_manifold manifold;
        assert_int_equal(hz_overlap_line(line, shape, &manifold, NULL), distance <= 0);
        assert_near(manifold.depth, fmax(-distance, 0), 1e-5);
    }
}

TEST(closest_points_lie_on_the_surfaces_at_the_twins_distance) {
    hz_random random = {5};
    for (int round = 0; round < 15000; round++) {
        random_pair pair;
        make_pair(&pair, &random, round, 1);
        pair.b = at(pair.b, round % 3 == 0 ? 20 : 1, 0);
        twin a = twin_of(pair.a), b = twin_of(pair.b);
        double distance = fmax(twin_distance(&a, &b), 0);
        hz_closest closest = hz_distance(pair.a, pair.b, NULL);
        assert_near(closest.distance, distance, 1e-5);
        assert_near(apart(spot_of(closest.point_a), spot_of(closest.point_b)), distance, 1e-5);
        if (distance > 0) {
            assert_near(twin_point_distance(&a, spot_of(closest.point_a)), 0, 1e-5);
            assert_near(twin_point_distance(&b, spot_of(closest.point_b)), 0, 1e-5);
        }
    }
}

TEST(the_largest_polygons_agree_with_the_twin) {
    hz_random random = {6};
    for (int round = 0; round < 40; round++) {
        hz_shape a = scattered(&random, hz_ngon(HZ_MAX_VERTICES, 2, 0.5f), 2);
        hz_shape b = scattered(&random, hz_ngon(HZ_MAX_VERTICES - round, 1, 1.5f), 2);
        twin first = twin_of(a), second = twin_of(b);
        hz_manifold manifold;
        hz_overlap(a, b, &manifold, NULL);
        assert_near(hz_distance(a, b, NULL).distance - manifold.depth,
                    twin_distance(&first, &second), 1e-5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_that_only_touch_miss_at_any_position),
        cmocka_unit_test(slanted_touches_are_exact),
        cmocka_unit_test(boxes_turned_alike_can_share_an_edge),
        cmocka_unit_test(points_and_segments_hit_only_what_they_enter),
        cmocka_unit_test(a_shape_overlaps_a_hollow_one_when_it_pokes_out),
        cmocka_unit_test(stacked_boxes_meet_at_the_ends_of_their_shared_span),
        cmocka_unit_test(concentric_circles_still_get_a_normal),
        cmocka_unit_test(overlaps_agree_with_the_twin_at_any_scale),
        cmocka_unit_test(shapes_on_a_grid_agree_with_the_twin),
        cmocka_unit_test(a_line_is_hit_by_a_circle_that_only_touches_it),
        cmocka_unit_test(lines_agree_with_a_long_segment),
        cmocka_unit_test(closest_points_lie_on_the_surfaces_at_the_twins_distance),
        cmocka_unit_test(the_largest_polygons_agree_with_the_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
