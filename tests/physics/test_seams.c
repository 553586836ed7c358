// Edges that are hidden inside a solid catch nothing; those that show still do.
#include "physics_testing.h"

static const hz_material ICE = {.density = 1};

enum { LENGTH = 200 };

typedef enum floor_kind {
    BOXES,
    COLLIDERS,
    TILES,
    CHAIN,
    OUTLINE,
    PATCHWORK,
    FLOOR_KINDS
} floor_kind;

// Unit boxes, thin slabs, segments and triangles in turn, which have only their tops in common.
static hz_shape patch_of_floor(int i, hz_vec2 triangle[3]) {
    float left = i, right = i + 1;
    triangle[0] = (hz_vec2){left, 0};
    triangle[1] = (hz_vec2){right, 0};
    triangle[2] = (hz_vec2){left + 0.5f, -0.3f};
    switch (i * 7 / 3 % 4) {
    case 0:
        return hz_box_from_rect((hz_rect){{left, -1}, {right, 0}});
    case 1:
        return hz_box_from_rect((hz_rect){{left, -0.02f}, {right, 0}});
    case 2:
        return hz_segment(triangle[0], triangle[1]);
    default:
        return hz_polygon(triangle, 3);
    }
}

// Its top is y = 0 from x = 0 to LENGTH, in the frame given by `angle`.
static void add_floor(hz_world *world, floor_kind kind, float angle) {
    static hz_vec2 points[3 * LENGTH + 2];
    static uint8_t tiles[2 * LENGTH];
    hz_body_def def = {HZ_STATIC, .material = &ICE, .angle = angle};
    hz_body body = add_body(world, def);
    for (int i = 0; i < LENGTH && (kind == BOXES || kind == COLLIDERS || kind == PATCHWORK); i++) {
        hz_vec2 center = {i + 0.5f, -0.5f};
        if (kind == COLLIDERS) {
            add_collider(world, body,
                         (hz_collider_def){hz_shape_at(hz_box(1, 1), center, 0), &ICE});
        } else {
            def.shape = kind == BOXES ? hz_box(1, 1) : patch_of_floor(i, points);
            def.position = kind == BOXES ? hz_vec2_rotate(center, angle) : (hz_vec2){0, 0};
            add_body(world, def);
        }
    }
    for (int i = 0; i <= LENGTH; i++) {
        points[i] = (hz_vec2){i, i % 2 && kind == OUTLINE ? 1e-4f : 0};
        points[2 * LENGTH + 1 - i] = (hz_vec2){i, i % 2 ? -0.2f : -1};
    }
    memset(tiles, 1, sizeof tiles);
    hz_shape shapes[FLOOR_KINDS] = {[TILES] = hz_tiles(tiles, LENGTH, 2, (hz_vec2){1, -1}),
                                    [CHAIN] = hz_chain(points, LENGTH + 1),
                                    [OUTLINE] = hz_polygon(points, 2 * LENGTH + 2)};
    if (shapes[kind].type != HZ_SHAPE_NONE) {
        add_collider(world, body, (hz_collider_def){shapes[kind], &ICE});
    }
}

typedef struct slide {
    floor_kind floor;
    hz_shape shape; // 1 high
    float speed;    // from the far end if negative
    float distance;
    float angle, gravity;
    unsigned locks;
} slide;

// Returns the least share of its speed that the shape had on the way.
static double run_slide(slide run) {
    hz_vec2 along = hz_vec2_from_angle(run.angle), up = {-along.y, along.x};
    hz_world *world = make_world((hz_world_def){.gravity = hz_vec2_scale(up, -run.gravity)});
    add_floor(world, run.floor, run.angle);
    hz_vec2 start = {run.speed > 0 ? 1.3f : LENGTH - 1.3f, 0.5f};
    hz_body body = add_body(world, (hz_body_def){.shape = run.shape,
                                                 .material = &ICE,
                                                 .position = hz_vec2_rotate(start, run.angle),
                                                 .angle = run.angle,
                                                 .velocity = hz_vec2_scale(along, run.speed),
                                                 .locks = run.locks});
    double least = 1;
    int frames = (int)(run.distance / fabsf(run.speed) * 60);
    for (int frame = 0; frame < frames; frame++) {
        play(world, 1);
        least = fmin(least, hz_vec2_dot(hz_body_velocity(world, body), along) / run.speed);
        assert_near(hz_vec2_dot(hz_body_position(world, body), up), 0.5, 0.0015 * run.gravity);
    }
    assert_near(hz_vec2_dot(hz_body_position(world, body), along),
                start.x + run.speed * frames / 60, 0.01 * run.distance);
    hz_world_destroy(world);
    return least;
}

TEST(a_box_and_a_circle_keep_their_speed_over_every_kind_of_floor) {
    const float speeds[] = {1, 3, 9};
    double least = 1;
    for (int i = 0; i < FLOOR_KINDS * 6; i++) {
        hz_shape shape = i % 2 ? hz_circle(0.5f) : hz_box(1, 1);
        double kept = run_slide(
            (slide){i / 6, shape, speeds[i / 2 % 3], LENGTH - 3, 0, GRAVITY, HZ_LOCK_ROTATION});
        assert_near(kept, 1, 0.01);
        least = fmin(least, kept);
    }
    print_message("the least speed kept is %.4f%%\n", 100 * least);
}

TEST(so_does_any_shape_either_way_at_any_angle_and_under_a_heavy_load) {
    const hz_vec2 sled[] = {{-1, -0.5f}, {1, -0.5f}, {1, 0.5f}, {0, -0.2f}, {-1, 0.5f}};
    const hz_shape shapes[] = {
        hz_box(1, 1),
        hz_circle(0.5f),
        hz_capsule((hz_vec2){-0.5f, 0}, (hz_vec2){0.5f, 0}, 0.5f),
        hz_rounded(hz_box(1.5f, 0.8f), 0.1f),
        hz_ngon(6, 1, 0.57735f),
        hz_polygon(sled, 5),
    };
    hz_random random = {3};
    for (int i = 0; i < FLOOR_KINDS * COUNT_OF(shapes) * 2; i++) {
        slide run = {i % FLOOR_KINDS, shapes[i / FLOOR_KINDS / 2], .distance = 25};
        run.speed = hz_random_float(&random, 4, 40) * (hz_random_int(&random, 0, 1) ? 1 : -1);
        run.angle = hz_random_float(&random, -3, 3);
        run.gravity = hz_random_float(&random, 10, 100);
        run.locks = i / FLOOR_KINDS % 2 ? HZ_LOCK_ROTATION : 0;
        double kept = run_slide(run);
        if (kept < 0.99) {
            fail_msg("slide %d at %g kept %g of its speed", i, run.speed, kept);
        }
    }
}

TEST(a_box_pressed_to_a_wall_of_tiles_falls_freely) {
    uint8_t tiles[40];
    memset(tiles, 1, sizeof tiles);
    hz_world *world = make_world((hz_world_def){.gravity = {-30, -GRAVITY}});
    add_body(world, (hz_body_def){HZ_STATIC, hz_tiles(tiles, 1, 40, (hz_vec2){-1, -1}), &ICE});
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                                .material = &ICE,
                                                .position = {0.5f, -1},
                                                .locks = HZ_LOCK_ROTATION});
    play(world, 150);
    assert_vec2_near(hz_body_velocity(world, box), 0, -25, 0.05);
    hz_world_destroy(world);
}

TEST(a_real_step_stops_a_box_and_the_floor_still_bears_it) {
    const float heights[] = {0.05f, 0.5f, 3};
    for (int i = 0; i < FLOOR_KINDS * COUNT_OF(heights); i++) {
        hz_world *world = make_world((hz_world_def){.gravity = {20, -GRAVITY}});
        add_floor(world, i % FLOOR_KINDS, 0);
        add_body(world,
                 (hz_body_def){HZ_STATIC,
                               hz_box_from_rect((hz_rect){{5, 0}, {6, heights[i / FLOOR_KINDS]}}),
                               &ICE});
        hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                                    .material = &ICE,
                                                    .position = {2, 0.5f},
                                                    .locks = HZ_LOCK_ROTATION});
        play(world, 120);
        assert_vec2_near(hz_body_position(world, box), 4.5, 0.5, 0.005);
        hz_world_destroy(world);
    }
}

TEST(a_neighbour_that_the_body_passes_through_hides_nothing) {
    hz_world *world = make_space();
    hz_groups curtain = {.member_of = 2, .passes_through = HZ_DEFAULT_GROUP};
    add_body(world,
             (hz_body_def){HZ_STATIC, hz_box(2, 4), .groups = &curtain, .position = {-1, 0}});
    add_body(world, (hz_body_def){HZ_STATIC, hz_box(2, 4), .sensor = true, .position = {-1, 0}});
    add_body(world, (hz_body_def){HZ_STATIC, hz_box(2, 4), .position = {1, 0}});
    hz_body ball = add_body(
        world, (hz_body_def){.shape = hz_circle(0.5f), .position = {-4, 0}, .velocity = {5, 0}});
    play(world, 90);
    assert_near(hz_body_position(world, ball).x, -0.5, 0.005);
    hz_world_destroy(world);
}

TEST(a_spike_that_lands_on_a_seam_stands_on_it) {
    const hz_vec2 spike[] = {{0, 0}, {0.1f, 1}, {-0.1f, 1}};
    for (floor_kind kind = 0; kind < FLOOR_KINDS; kind++) {
        hz_world *world = make_earth();
        add_floor(world, kind, 0);
        hz_body body = add_body(world, (hz_body_def){.shape = hz_polygon(spike, 3),
                                                     .position = {16, 4},
                                                     .locks = HZ_LOCK_ROTATION});
        play(world, 120);
        assert_vec2_near(hz_body_position(world, body), 16, 0, 0.005);
        hz_world_destroy(world);
    }
}

TEST(a_body_made_half_buried_comes_up) {
    for (int i = 0; i < 4; i++) {
        hz_world *world = make_earth();
        add_floor(world, i / 2 ? TILES : BOXES, 0);
        hz_body body =
            add_body(world, (hz_body_def){.shape = i % 2 ? hz_circle(0.5f) : hz_box(1, 1),
                                          .position = {16.1f, -0.1f}});
        play(world, 120);
        assert_near(hz_body_position(world, body).y, 0.5, 0.005);
        hz_world_destroy(world);
    }
}

// Rough ground of every kind holds a shower of shapes, and none is pulled through at a seam.
TEST(nothing_falls_through_rough_ground) {
    enum { WIDTH = 24 };
    hz_random random = {5};
    for (int round = 0; round < 6; round++) {
        hz_vec2 points[WIDTH + 3] = {[WIDTH + 1] = {WIDTH, -2}, [WIDTH + 2] = {0, -2}};
        uint8_t tiles[WIDTH * 30] = {0};
        for (int i = 0; i <= WIDTH; i++) {
            int height = i == 0 || i >= WIDTH - 1 ? 30 : hz_random_int(&random, 1, 3);
            points[i] = (hz_vec2){i, height + hz_random_float(&random, -0.5f, 0.5f)};
            for (int row = 0; row < height && i < WIDTH; row++) {
                tiles[row * WIDTH + i] = 1;
            }
        }
        hz_shape grounds[] = {hz_chain(points, WIDTH + 1), hz_polygon(points, WIDTH + 3),
                              hz_tiles(tiles, WIDTH, 30, (hz_vec2){1, 1})};
        hz_world *world = make_earth();
        add_body(world, (hz_body_def){HZ_STATIC, grounds[round % 3]});
        hz_body bodies[60];
        for (int i = 0; i < COUNT_OF(bodies); i++) {
            hz_shape shape = i % 10 ? random_shape(&random, 0.8f) : hz_box(1.8f, 0.1f);
            bodies[i] =
                add_body(world, (hz_body_def){.shape = shape,
                                              .position = {2.5f + 2 * (i % 10), 6 + i / 5.0f},
                                              .angle = i});
        }
        play(world, 300);
        for (int i = 0; i < COUNT_OF(bodies); i++) {
            hz_vec2 at = hz_body_position(world, bodies[i]);
            assert_in_range((int)at.x, 0, WIDTH - 1);
            hz_vec2 left = points[(int)at.x], right = points[(int)at.x + 1];
            float ground =
                round % 3 == 2 ? roundf(left.y) : left.y + (right.y - left.y) * (at.x - left.x);
            assert_true(at.y > ground);
        }
        hz_world_destroy(world);
    }
}

TEST(a_body_buried_deep_in_tiles_rises_out_of_them) {
    uint8_t tiles[40 * 10];
    memset(tiles, 1, sizeof tiles);
    hz_random random = {43};
    for (int round = 0; round < 20; round++) {
        hz_world *world = make_earth();
        add_body(world, (hz_body_def){HZ_STATIC, hz_tiles(tiles, 40, 10, (hz_vec2){1, -1})});
        hz_vec2 grave = {hz_random_float(&random, 10, 30), hz_random_float(&random, -8.5f, -1)};
        hz_body body =
            add_body(world, (hz_body_def){.shape = random_shape(&random, 0.6f), .position = grave});
        play(world, 360);
        assert_near(hz_body_position(world, body).y, 0.35, 0.25);
        hz_world_destroy(world);
    }
}

TEST(a_docked_lift_is_flush_with_the_floor) {
    hz_world *world = make_earth();
    for (int i = 0; i < 10; i++) {
        add_body(world, (hz_body_def){i % 2 ? HZ_KINEMATIC : HZ_STATIC, hz_box(1, 1), &ICE,
                                      .position = {i, -0.5f}});
    }
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                                &ICE,
                                                .position = {0, 0.5f},
                                                .velocity = {4, 0},
                                                .locks = HZ_LOCK_ROTATION});
    play(world, 120);
    assert_vec2_near(hz_body_position(world, box), 8, 0.5, 0.01);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_and_a_circle_keep_their_speed_over_every_kind_of_floor),
        cmocka_unit_test(so_does_any_shape_either_way_at_any_angle_and_under_a_heavy_load),
        cmocka_unit_test(a_box_pressed_to_a_wall_of_tiles_falls_freely),
        cmocka_unit_test(a_real_step_stops_a_box_and_the_floor_still_bears_it),
        cmocka_unit_test(a_neighbour_that_the_body_passes_through_hides_nothing),
        cmocka_unit_test(a_spike_that_lands_on_a_seam_stands_on_it),
        cmocka_unit_test(a_body_made_half_buried_comes_up),
        cmocka_unit_test(nothing_falls_through_rough_ground),
        cmocka_unit_test(a_body_buried_deep_in_tiles_rises_out_of_them),
        cmocka_unit_test(a_docked_lift_is_flush_with_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
