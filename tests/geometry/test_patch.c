#include "built.h"

#include "geometry/patch.h"

static hz_transform relative(hz_shape a, hz_shape b) {
    return hz_relative(hz_transform_of(a.pose), hz_transform_of(b.pose));
}

static hz_patch between(hz_shape a, hz_shape b, float bias) {
    built first, second;
    return hz_patch_between(build_local(&first, a), build_local(&second, b), relative(a, b), bias);
}

static hz_patch inside(hz_shape hollow, int index, hz_shape b) {
    built first, second;
    return hz_patch_inside(build_local(&first, hollow), index, build_local(&second, b),
                           relative(hollow, b));
}

static double least_separation(hz_patch patch) {
    return patch.count == 1 ? patch.separations[0]
                            : hz_min(patch.separations[0], patch.separations[1]);
}

// The plane rests on the reference, and the points are on the incident's core, in order, at the
// separations that are stated.
static void check_patch(hz_patch patch, hz_shape reference, hz_shape incident) {
    assert_in_range(patch.count, 1, 2);
    assert_near(hz_vec2_length(patch.normal), 1, 1e-6);
    hz_transform transform = relative(reference, incident);
    reference.pose = incident.pose = (hz_pose){0};
    twin plane = twin_of(reference), points = twin_of(incident);
    double sign = reference.hollow ? -1 : 1;
    assert_near(reach_along(&plane, moved((spot){0, 0}, spot_of(patch.normal), sign)) +
                    plane.radius,
                sign * patch.offset, 1e-5);
    double along = -INFINITY;
    for (int i = 0; i < patch.count; i++) {
        hz_vec2 place = hz_to_world(transform, patch.points[i]);
        assert_near(distance_to_edges(&points, spot_of(patch.points[i])), 0, 1e-5);
        assert_near(patch.separations[i],
                    hz_dot(patch.normal, place) - patch.offset - points.radius, 1e-5);
        assert_true(hz_cross(patch.normal, place) >= along - 1e-5);
        along = hz_cross(patch.normal, place);
    }
}

TEST(a_tilted_capsule_on_a_face_has_both_ends) {
    hz_patch patch =
        between(hz_box(10, 2), hz_shape_at(capsule(2, 0.25f), (hz_vec2){0, 2}, 0.5f), 0.001f);
    assert_int_equal(patch.count, 2);
    assert_false(patch.flipped);
    assert_vec2_near(patch.normal, 0, 1, 0);
    assert_near(patch.offset, 1, 0);
    assert_near(patch.separations[0], 0.75 + sin(0.5), 1e-6);
    assert_near(patch.separations[1], 0.75 - sin(0.5), 1e-6);
}

TEST(equal_capsules_side_by_side_keep_two_points_as_they_shift) {
    hz_random random = {1};
    for (int round = 0; round < 2000; round++) {
        hz_vec2 shift = random_vec2(&random, round ? 0.002f : 0);
        hz_shape upper = hz_shape_at(capsule(2, 0.5f), (hz_vec2){shift.x, 1}, shift.y / 10);
        hz_patch patch = between(capsule(2, 0.5f), upper, 0.001f);
        assert_int_equal(patch.count, 2);
        assert_false(patch.flipped);
    }
}

TEST(capsules_end_to_end_meet_along_their_axis) {
    for (int i = 0; i < 100; i++) {
        hz_shape a = hz_shape_at(capsule(2, 0.5f), (hz_vec2){0, 0}, (float)i);
        hz_patch patch = between(
            a, hz_shape_at(at(capsule(2, 0.5f), 2.75f, 0), (hz_vec2){0, 0}, (float)i), 0.001f);
        assert_int_equal(patch.count, 1);
        assert_vec2_near(patch.normal, 1, 0, 1e-6);
        assert_near(patch.offset, 1.5, 1e-6);
        assert_near(patch.gap, -0.25, 1e-6);
    }
}

TEST(boxes_corner_to_corner_get_the_diagonal) {
    hz_patch patch = between(hz_box(2, 2), at(hz_box(2, 2), 5, 6), 0.001f);
    assert_vec2_near(patch.normal, 0.6, 0.8, 1e-7);
    assert_near(patch.gap, 5, 0);
}

TEST(the_bias_keeps_the_first_hull_as_the_reference) {
    hz_shape tilted = hz_shape_at(hz_box(1, 1), (hz_vec2){0, 1}, 0.001f);
    assert_true(between(tilted, hz_box(4, 1), 0).flipped);
    assert_false(between(tilted, hz_box(4, 1), 0.01f).flipped);
}

TEST(patches_agree_with_the_twin) {
    hz_random random = {2};
    for (int round = 1; round < 30000; round += 2) {
        random_pair pair;
        make_pair(&pair, &random, round, 1);
        float bias = round % 3 ? 0.02f : 0;
        hz_patch patch = between(pair.a, pair.b, bias);
        twin a = twin_of(pair.a), b = twin_of(pair.b);
        double distance = twin_distance(&a, &b);
        assert_near(patch.gap, distance, 1e-5);
        assert_near(least_separation(patch), distance, bias + 1e-5);
        check_patch(patch, patch.flipped ? pair.b : pair.a, patch.flipped ? pair.a : pair.b);
    }
}

TEST(a_box_in_a_corner_rests_on_two_walls) {
    hz_shape room = hz_hollow(hz_box(10, 10)), box = at(hz_box(2, 2), 4, -4);
    const double gaps[] = {0, 0, 8, 8};
    for (int wall = 0; wall < 4; wall++) {
        hz_patch patch = inside(room, wall, box);
        assert_int_equal(patch.count, 2);
        assert_near(patch.separations[0], gaps[wall], 0);
        assert_near(patch.separations[1], gaps[wall], 0);
    }
    assert_vec2_near(inside(room, 1, box).normal, -1, 0, 0);
}

// The least separation among the places that are dealt to one patch.
static double dealt_gap(const twin *hollow, const twin *b, int index, int patches) {
    double least = HZ_FAR;
    for (int i = index; hollow->radius > 0 && i < b->count; i += patches) {
        least = fmin(least, twin_point_distance(hollow, b->points[i]) - b->radius);
    }
    for (int i = index; hollow->radius == 0 && i < hollow->count; i += patches) {
        spot start = hollow->points[i], end = next_point(hollow, i);
        for (int j = 0; j < b->count; j++) {
            least = fmin(least, side_of(start, end, b->points[j]) / apart(start, end) - b->radius);
        }
    }
    return least;
}

// Numbers the twin's points as the hull numbers its corners.
static twin twin_of_hull(hz_shape shape) {
    built storage;
    const hz_hull *hull = build_local(&storage, shape);
    twin made = twin_of(shape);
    for (int i = 0; i < hull->count; i++) {
        made.points[i] =
            posed(spot_of(hull->corners[i].point), spot_of(shape.pose.position), shape.pose.angle);
    }
    return made;
}

TEST(patches_of_a_hollow_agree_with_the_twin) {
    hz_random random = {3};
    for (int round = 4; round < 20000; round += 8) {
        random_pair pair;
        make_pair(&pair, &random, round, 1);
        built storage;
        int patches = hz_hollow_patch_count(build(&storage, pair.a));
        twin hollow = twin_of_hull(pair.a), b = twin_of_hull(pair.b);
        assert_int_equal(patches, hollow.radius > 0 ? 4 : hz_min_int(hollow.count, 8));
        for (int index = 0; index < patches; index++) {
            hz_patch patch = inside(pair.a, index, pair.b);
            assert_near(patch.gap, dealt_gap(&hollow, &b, index, patches), 1e-5);
            assert_int_equal(patch.count == 0, patch.gap == HZ_FAR);
            if (patch.count > 0) {
                assert_near(least_separation(patch), patch.gap, 0);
                check_patch(patch, pair.a, pair.b);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tilted_capsule_on_a_face_has_both_ends),
        cmocka_unit_test(equal_capsules_side_by_side_keep_two_points_as_they_shift),
        cmocka_unit_test(capsules_end_to_end_meet_along_their_axis),
        cmocka_unit_test(boxes_corner_to_corner_get_the_diagonal),
        cmocka_unit_test(the_bias_keeps_the_first_hull_as_the_reference),
        cmocka_unit_test(patches_agree_with_the_twin),
        cmocka_unit_test(a_box_in_a_corner_rests_on_two_walls),
        cmocka_unit_test(patches_of_a_hollow_agree_with_the_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
