// Views, and points converted through them.
#include "testing.h"

TEST(a_view_scales_and_then_shifts) {
    hz_view view = {.zoom = {20, -10}, .offset = {300, 400}};
    assert_vec2_near(hz_view_to_screen(view, (hz_vec2){1, 2}), 320, 380, 0);
    assert_vec2_near(hz_view_to_world(view, (hz_vec2){320, 380}), 1, 2, 0);
    assert_vec2_near(hz_view_to_screen((hz_view){0}, (hz_vec2){1, 2}), 1, 2, 0);
    assert_vec2_near(hz_view_to_world((hz_view){0}, (hz_vec2){1, 2}), 1, 2, 0);
}

TEST(points_come_back_and_zooming_keeps_the_one_under_the_cursor) {
    hz_random random = {1};
    for (int i = 0; i < 1000; i++) {
        float draws[7];
        for (int k = 0; k < 7; k++) {
            draws[k] = hz_random_float(&random, 0.1f, 10);
        }
        hz_view view = {{draws[0], i % 2 ? draws[1] : -draws[1]}, {50 * draws[2], -50 * draws[3]}};
        hz_vec2 cursor = {60 * draws[4], 40 * draws[5]};
        hz_vec2 under = hz_view_to_world(view, cursor);
        assert_vec2_near(hz_view_to_screen(view, under), cursor.x, cursor.y, 1e-3);

        hz_view zoomed = hz_view_zoom_about(view, cursor, draws[6]);
        assert_vec2_near(zoomed.zoom, view.zoom.x * draws[6], view.zoom.y * draws[6], 0);
        assert_vec2_near(hz_view_to_screen(zoomed, under), cursor.x, cursor.y, 1e-2);
    }
}

TEST(zooming_fills_in_the_default_and_ignores_a_senseless_factor) {
    hz_vec2 cursor = {10, 20};
    assert_vec2_near(hz_view_zoom_about((hz_view){0}, cursor, 2).zoom, 2, 2, 0);
    const float factors[] = {0, -1, NAN, INFINITY};
    for (int i = 0; i < 4; i++) {
        hz_view view = hz_view_zoom_about((hz_view){{3, 4}, {5, 6}}, cursor, factors[i]);
        assert_vec2_near(view.zoom, 3, 4, 0);
        assert_vec2_near(view.offset, 5, 6, 0);
    }
}

TEST(a_world_keeps_a_good_view_outside_its_hash) {
    hz_world *world = hz_world_create(NULL);
    uint64_t hash = hz_world_hash(world);
    assert_vec2_near(hz_world_view(world).zoom, 1, 1, 0);
    assert_int_equal(hz_world_set_view(world, (hz_view){{0, -2}, {3, 4}}), HZ_OK);

    assert_int_equal(hz_world_set_view(world, (hz_view){.zoom = {NAN, 1}}), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "zoom.x is NaN");
    assert_int_equal(hz_world_set_view(world, (hz_view){.zoom = {1, 1e-30f}}), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_world_set_view(world, (hz_view){.offset = {0, INFINITY}}), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_world_set_view(NULL, (hz_view){0}), HZ_BAD_ARGUMENT);
    assert_vec2_near(hz_world_view(NULL).zoom, 0, 0, 0);

    assert_vec2_near(hz_world_view(world).zoom, 1, -2, 0);
    assert_vec2_near(hz_world_view(world).offset, 3, 4, 0);
    assert_int_equal(hz_world_hash(world), hash);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_scales_and_then_shifts),
        cmocka_unit_test(points_come_back_and_zooming_keeps_the_one_under_the_cursor),
        cmocka_unit_test(zooming_fills_in_the_default_and_ignores_a_senseless_factor),
        cmocka_unit_test(a_world_keeps_a_good_view_outside_its_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
