#include "testing.h"

#include "paint/convex.h"
#include "paint/figure.h"
#include "paint/path.h"
#include "paint/pellets.h"

enum { SIDE = 61, AREA = SIDE * SIDE };

static const color BLACK = {0, 0, 0, 255};
static const look WHITE = {.fill = {255, 255, 255, 255}};

static canvas blank(void) {
    canvas picture;
    assert_true(canvas_create(&picture, SIDE, SIDE));
    canvas_clear(&picture, BLACK);
    return picture;
}

// Destroys the picture.
static double painted_area(canvas *picture) {
    double area = 0;
    for (int i = 0; i < AREA; i++) {
        area += (picture->pixels[i] & 255) / 255.0;
    }
    canvas_destroy(picture);
    return area;
}

static hz_vec2 random_point(hz_random *random, float low, float high) {
    float x = hz_random_float(random, low, high);
    return (hz_vec2){x, hz_random_float(random, low, high)};
}

static void place_box(hz_vec2 corners[4], hz_pose pose, hz_vec2 half) {
    const hz_vec2 local[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    for (int i = 0; i < 4; i++) {
        corners[i] = hz_pose_to_world(pose, local[i]);
    }
}

TEST(a_shape_covers_its_area) {
    hz_random random = {1};
    for (int trial = 0; trial < 100; trial++) {
        hz_pose pose = {random_point(&random, 28, 32), hz_random_float(&random, 0, 7)};
        hz_vec2 half = random_point(&random, 2, 18), corners[4];
        canvas picture = blank();
        paint_circle(&picture, pose.position, half.x, &WHITE);
        assert_near(painted_area(&picture), HZ_PI * half.x * half.x, 1.5);

        place_box(corners, pose, (hz_vec2){trial % 2 ? half.x : -half.x, half.y});
        picture = blank();
        paint_polygon(&picture, corners, 4, &WHITE);
        assert_near(painted_area(&picture), 4 * half.x * half.y, 3);
    }
}

TEST(a_path_covers_its_area_once_however_it_doubles_back) {
    hz_random random = {2};
    const look half = {.fill = {255, 255, 255, 51}};
    for (int trial = 0; trial < 50; trial++) {
        hz_vec2 a = random_point(&random, 10, 50), b = random_point(&random, 10, 50);
        const hz_vec2 points[] = {a, a, hz_vec2_scale(hz_vec2_add(a, b), 0.5f), b, a};
        float radius = hz_random_float(&random, 1, 8);
        canvas picture = blank();
        paint_path(&picture, points, 5, radius, &half);
        assert_near(5 * painted_area(&picture),
                    radius * (HZ_PI * radius + 2 * hz_vec2_length(hz_vec2_sub(a, b))), 3);
    }
    canvas picture = blank();
    paint_path(&picture, (const hz_vec2[]){{-1e9f, 30}, {1e9f, 30}}, 2, 5, &WHITE);
    assert_near(painted_area(&picture), 10 * SIDE, 0.1);
}

TEST(shapes_far_larger_than_the_canvas_are_clipped) {
    canvas picture = blank();
    const hz_vec2 half_plane[] = {{20, -1e12f}, {20, 1e12f}, {-1e12f, 0}};
    paint_polygon(&picture, half_plane, 3, &WHITE);
    paint_circle(&picture, (hz_vec2){1e15f, -1e15f}, 5, &WHITE);
    assert_near(painted_area(&picture), 20 * SIDE, 0.01);
}

// A stamp may be a quarter of a pixel and a degree or so off, which is worth half a pixel's cover.
TEST(stamps_look_like_shapes_painted_one_by_one_also_at_the_edges) {
    hz_random random = {2};
    for (int trial = 0; trial < 400; trial++) {
        hz_pose pose = {random_point(&random, -8, SIDE + 8), hz_random_float(&random, 0, 7)};
        hz_vec2 half = random_point(&random, 1, 7), corners[4];
        place_box(corners, pose, half);
        hz_figure circle = {HZ_FIGURE_CIRCLES, &pose.position, 1, .radius = half.x};
        hz_figure box = {HZ_FIGURE_POLYGONS, corners, 4, .sides = 4};
        const hz_figure *figure = trial % 2 ? &circle : &box;
        look style = {.fill = WHITE.fill, .glow = trial % 4 == 1 ? 3 : 0};

        canvas stamped = blank(), painted = blank();
        assert_true(paint_pellets(&stamped, figure, &style));
        paint_figure(&painted, figure, &style);
        for (int i = 0; i < AREA; i++) {
            assert_near(stamped.pixels[i] & 255, painted.pixels[i] & 255, trial % 2 ? 48 : 128);
        }
        assert_near(painted_area(&stamped), painted_area(&painted), 4);
    }
}

TEST(paint_covers_and_light_adds_up) {
    const hz_vec2 twice[] = {{30, 30}, {30, 30}};
    const hz_figure figure = {HZ_FIGURE_CIRCLES, twice, 2, .radius = 5};
    look style = {.fill = {128, 0, 255, 255}};
    canvas picture = blank();
    assert_true(paint_pellets(&picture, &figure, &style));
    assert_int_equal(canvas_row(&picture, 30)[30], 0x8000FF);

    style.glow = 1;
    assert_true(paint_pellets(&picture, &figure, &style));
    assert_near(canvas_row(&picture, 30)[30] >> 16, 255 * (1 - 0.5 * 0.5 * 0.5), 1.5);
    canvas_destroy(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_covers_its_area),
        cmocka_unit_test(a_path_covers_its_area_once_however_it_doubles_back),
        cmocka_unit_test(shapes_far_larger_than_the_canvas_are_clipped),
        cmocka_unit_test(stamps_look_like_shapes_painted_one_by_one_also_at_the_edges),
        cmocka_unit_test(paint_covers_and_light_adds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
