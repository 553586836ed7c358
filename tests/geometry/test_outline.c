#include "testing.h"

#include "geometry/hull.h"
#include "geometry/outline.h"
#include "geometry/ring.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static const hz_allocator heap = {0};
static hz_vec2 outline[HZ_MAX_OUTLINE_POINTS];

static double area_of(const hz_vec2 *points, int count) {
    double twice = 0;
    for (int i = 2; i < count; i++) {
        twice += hz_turn(hz_widen(points[0]), hz_widen(points[i - 1]), hz_widen(points[i]));
    }
    return twice / 2;
}

// By the parity of the edges that a ray along +x crosses.
static bool holds(const hz_vec2 *points, int count, hz_dvec2 point) {
    bool inside = false;
    for (int i = 0; i < count; i++) {
        hz_dvec2 a = hz_widen(points[i]), b = hz_widen(points[(i + 1) % count]);
        inside ^= (a.y > point.y) != (b.y > point.y) && (hz_turn(a, b, point) > 0) == (b.y > a.y);
    }
    return inside;
}

static const hz_vec2 *piece_of(const hz_pieces *pieces, int index, int *count) {
    int first = index == 0 ? 0 : pieces->ends.items[index - 1];
    *count = pieces->ends.items[index] - first;
    return pieces->points.items + first;
}

static void assert_sound_piece(const hz_vec2 *corners, int count) {
    assert_in_range(count, 3, HZ_MAX_PIECE_CORNERS);
    assert_true(area_of(corners, count) > 0);
    hz_shape polygon = hz_polygon(corners, count);
    hz_corner storage[HZ_MAX_CORNERS];
    hz_hull hull;
    assert_true(hz_hull_build(&polygon, "piece", storage, &hull, NULL));
    assert_int_equal(hull.count, count);
}

// A point inside the outline is in one piece, and a point outside it in none.
static void assert_covered_once(const hz_vec2 *points, int count, const hz_pieces *pieces) {
    hz_random random = {7};
    for (int sample = 0; sample < 60; sample++) {
        hz_dvec2 point = {0, 0};
        double total = 0;
        for (int i = 0; i < 3; i++) {
            double weight = hz_random_float(&random, 0.2f, 1);
            point =
                hz_dadvance(point, hz_widen(points[hz_random_int(&random, 0, count - 1)]), weight);
            total += weight;
        }
        point = hz_dadd(hz_dscale(point, 1 / total), (hz_dvec2){0.00311, 0.00173});
        int holders = 0;
        for (int i = 0, corners; i < pieces->ends.count; i++) {
            const hz_vec2 *piece = piece_of(pieces, i, &corners);
            holders += holds(piece, corners, point);
        }
        assert_int_equal(holders, holds(points, count, point));
    }
}

// Returns the number of pieces.
static int split_soundly(const hz_vec2 *points, int count) {
    hz_pieces pieces = {0};
    hz_error error;
    if (!hz_outline_split(points, count, &heap, &pieces, &error)) {
        fail_msg("%s", error.message);
    }
    double area = 0;
    for (int i = 0, corners; i < pieces.ends.count; i++) {
        const hz_vec2 *piece = piece_of(&pieces, i, &corners);
        assert_sound_piece(piece, corners);
        area += area_of(piece, corners);
    }
    assert_near(area / fabs(area_of(points, count)), 1, 1e-3);
    assert_covered_once(points, count, &pieces);
    int piece_count = pieces.ends.count;
    hz_pieces_release(&pieces, &heap);
    return piece_count;
}

static void assert_refused(const hz_vec2 *points, int count, const char *message) {
    hz_pieces pieces = {0};
    hz_error error;
    assert_false(hz_outline_split(points, count, &heap, &pieces, &error));
    assert_contains(error.message, message);
    assert_null(pieces.points.items);
}

static hz_vec2 polar(double radius, double angle) {
    return (hz_vec2){(float)(radius * cos(angle)), (float)(radius * sin(angle))};
}

static int star(int tips) {
    for (int i = 0; i < 2 * tips; i++) {
        outline[i] = polar(i % 2 ? 0.8 : 2, HZ_TURN / 2 * i / tips);
    }
    return 2 * tips;
}

static int spiral(int count, double turns) {
    for (int i = 0; i < count / 2; i++) {
        double turn = turns * 2 * i / count;
        outline[i] = polar(1.5 + turn, HZ_TURN * turn);
        outline[count - 1 - i] = polar(1 + turn, HZ_TURN * turn);
    }
    return count;
}

static int comb(int teeth) {
    for (int i = 0; i < 4 * teeth; i++) {
        int x = i / 2;
        outline[i] = (hz_vec2){(float)x, i % 4 == 1 || i % 4 == 2 ? 5 : 1};
    }
    outline[0].y = outline[4 * teeth - 1].y = 0;
    return 4 * teeth;
}

static int moved(int count, float mirror, float angle, hz_vec2 offset) {
    for (int i = 0; i < count; i++) {
        hz_vec2 mirrored = {outline[i].x * mirror, outline[i].y};
        outline[i] = hz_vec2_add(hz_vec2_rotate(mirrored, angle), offset);
    }
    return count;
}

TEST(plain_shapes_get_few_pieces) {
    const hz_vec2 ell[] = {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};
    assert_int_equal(split_soundly(ell, 3), 1);
    assert_int_equal(split_soundly(ell, COUNT(ell)), 2);
    assert_in_range(split_soundly(outline, star(5)), 3, 6);
    for (int sides = 3; sides <= 250; sides++) {
        for (int i = 0; i < sides; i++) {
            outline[i] = polar(1, HZ_TURN * i / sides);
        }
        assert_true(hz_outline_is_convex(outline, sides));
        assert_in_range(split_soundly(outline, sides), 1, sides <= 8 ? 1 : 2 + sides / 3);
    }
}

TEST(stars_spirals_and_combs_split_in_either_winding_and_far_from_the_origin) {
    hz_random random = {1};
    for (int round = 0; round < 40; round++) {
        float mirror = round % 2 ? -1 : 1, angle = round < 4 ? 0 : hz_random_float(&random, 0, 7);
        hz_vec2 offset = round % 4 < 2 ? (hz_vec2){0, 0} : (hz_vec2){1000, -700};
        split_soundly(outline, moved(star(3 + round), mirror, angle, offset));
        split_soundly(outline, moved(spiral(80 + 6 * round, 3), mirror, angle, offset));
        split_soundly(outline, moved(comb(2 + round), mirror, angle, offset));
        assert_false(hz_outline_is_convex(outline, comb(2 + round)));
    }
}

TEST(the_longest_outlines_split) {
    split_soundly(outline, star(HZ_MAX_OUTLINE_POINTS / 2));
    split_soundly(outline, spiral(HZ_MAX_OUTLINE_POINTS, 20));
    split_soundly(outline, comb(HZ_MAX_OUTLINE_POINTS / 4));
}

TEST(a_winding_band_is_cut_across_and_not_along) {
    hz_pieces pieces = {0};
    assert_true(hz_outline_split(outline, spiral(400, 3), &heap, &pieces, NULL));
    for (int i = 0, corners; i < pieces.ends.count; i++) {
        const hz_vec2 *piece = piece_of(&pieces, i, &corners);
        assert_true(area_of(piece, corners) > 0.02); // a triangle on the shortest edge has 0.024
    }
    hz_pieces_release(&pieces, &heap);
}

TEST(repeated_and_collinear_points_change_nothing) {
    const hz_vec2 ell[] = {{1, 0}, {2, 0}, {2, 0}, {2, 1}, {1.5f, 1}, {1, 1},
                           {1, 2}, {0, 2}, {0, 1}, {0, 0}, {0.5f, 0}, {1, 0}};
    for (int turn = 0; turn < 50; turn++) {
        memcpy(outline, ell, sizeof ell);
        assert_int_equal(split_soundly(outline, moved(COUNT(ell), 1, (float)turn, ell[turn % 5])),
                         2);
    }
}

static bool on_edge(hz_dvec2 a, hz_dvec2 b, hz_dvec2 point) {
    return hz_turn(a, b, point) == 0 && hz_ddot(hz_dsub(a, point), hz_dsub(b, point)) <= 0;
}

// For points of which no two in a row are the same.
static bool is_simple(const hz_vec2 *points, int count) {
    for (int i = 0; i < count; i++) {
        hz_dvec2 a = hz_widen(points[i]), b = hz_widen(points[(i + 1) % count]);
        for (int j = i + 2; j < i + count; j++) {
            hz_dvec2 c = hz_widen(points[j % count]), d = hz_widen(points[(j + 1) % count]);
            if (on_edge(a, b, c) || (hz_turn(a, b, c) * hz_turn(a, b, d) < 0 &&
                                     hz_turn(c, d, a) * hz_turn(c, d, b) < 0)) {
                return false;
            }
        }
    }
    return true;
}

// A small grid makes many points collinear, and puts many on one circle.
TEST(random_outlines_on_a_grid_split_just_when_they_are_simple) {
    hz_random random = {2};
    for (int round = 0; round < 100; round++) {
        hz_vec2 points[64] = {{0, 0}, {8, 0}, {4, 8}};
        for (int attempt = 0, count = 3; attempt < 150 && count < COUNT(points); attempt++) {
            int at = hz_random_int(&random, 1, count);
            memcpy(outline, points, sizeof points);
            memcpy(outline + at + 1, points + at, (size_t)(count - at) * sizeof *points);
            outline[at] = (hz_vec2){hz_random_int(&random, 0, 8), hz_random_int(&random, 0, 8)};
            if (hz_length(hz_vec2_sub(outline[at], points[at - 1])) == 0 ||
                hz_length(hz_vec2_sub(outline[at], points[at % count])) == 0) {
                continue;
            }
            if (is_simple(outline, count + 1)) {
                split_soundly(outline, ++count);
                memcpy(points, outline, sizeof points);
            } else {
                assert_refused(outline, count + 1, ".points");
            }
        }
    }
}

TEST(errors_say_which_points_are_wrong) {
    const hz_vec2 bow[] = {{0, 0}, {2, 2}, {2, 0}, {0, 2}};
    const hz_vec2 pinched[] = {{0, 0}, {4, 0}, {4, 2}, {2, 0}, {0, 2}};
    const hz_vec2 spike[] = {{0, 0}, {2, 0}, {2, 2}, {2, 5}, {2, 2}, {0, 2}};
    const hz_vec2 line[] = {{0, 0}, {1, 1}, {3, 3}, {2, 2}}, spot[3] = {{0, 0}};
    const hz_vec2 broken[] = {{0, 0}, {1, NAN}, {0, 1}};
    assert_refused(bow, 4, ".points[0] to [1] crosses the edge from points[2] to [3]");
    assert_refused(pinched, 5, ".points[0] to [1] touches the edge from points[");
    assert_refused(spike, 6, ".points[3], at (2, 5), doubles back");
    assert_refused(line, 4, "all lie on one line");
    assert_refused(spot, 3, "all lie on one line");
    assert_refused(broken, 3, ".points[1].y is NaN");
    assert_refused(NULL, 3, ".points is NULL");
    assert_refused(bow, 2, ".count is 2");
    assert_refused(outline, HZ_MAX_OUTLINE_POINTS + 1, "from 3 to 4096");
    assert_false(hz_outline_is_convex(bow, 4) || hz_outline_is_convex(NULL, 3));
}

static void *allocate_while_allowed(size_t size, void *allowed) {
    return (*(int *)allowed)-- > 0 ? test_malloc(size) : NULL;
}

static void release_counted(void *memory, size_t size, void *allowed) {
    test_free(memory);
}

TEST(running_out_of_memory_keeps_the_earlier_pieces) {
    int allowed = 100;
    hz_allocator allocator = {allocate_while_allowed, release_counted, &allowed};
    hz_pieces pieces = {0};
    assert_true(hz_outline_split(outline, comb(1), &allocator, &pieces, NULL));
    hz_error error;
    for (int limit = allowed = 0; !hz_outline_split(outline, star(9), &allocator, &pieces, &error);
         allowed = ++limit) {
        assert_int_equal(error.status, HZ_OUT_OF_MEMORY);
        assert_int_equal(pieces.points.count, 4);
    }
    assert_true(pieces.ends.count > 1);
    hz_pieces_release(&pieces, &allocator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_shapes_get_few_pieces),
        cmocka_unit_test(stars_spirals_and_combs_split_in_either_winding_and_far_from_the_origin),
        cmocka_unit_test(the_longest_outlines_split),
        cmocka_unit_test(a_winding_band_is_cut_across_and_not_along),
        cmocka_unit_test(repeated_and_collinear_points_change_nothing),
        cmocka_unit_test(random_outlines_on_a_grid_split_just_when_they_are_simple),
        cmocka_unit_test(errors_say_which_points_are_wrong),
        cmocka_unit_test(running_out_of_memory_keeps_the_earlier_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
