// The cases that random worlds never make: exact touches, seams, and bad input.
#include "physics/physics_testing.h"

static hz_body add_static(hz_world *world, hz_shape shape, float x, float y) {
    return add_body(world, (hz_body_def){.type = HZ_STATIC, .shape = shape, .position = {x, y}});
}

static hz_shape at(hz_shape shape, float x, float y) {
    return hz_shape_at(shape, (hz_vec2){x, y}, 0);
}

enum { GRID, BOXES, OUTLINE, FLOOR_KINDS };

// Solid from x = 0 to 40 and from y = -3 to 0, with seams in it.
static hz_world *make_floor(int kind) {
    hz_world *world = make_earth();
    if (kind == GRID) {
        uint8_t tiles[3 * 40];
        memset(tiles, 1, sizeof tiles);
        add_static(world, hz_tiles(tiles, 40, 3, (hz_vec2){1, -1}), 0, 0);
    } else if (kind == BOXES) {
        for (int i = 0; i < 3 * 40; i++) {
            int column = i * 7 % 40, row = i / 40;
            add_static(world, hz_box(1, 1), column + 0.5f, -row - 0.5f);
        }
    } else {
        const hz_vec2 points[] = {{0, 0},   {0, -4},  {8, -3},  {16, -5},
                                  {24, -3}, {32, -5}, {40, -3}, {40, 0}};
        add_static(world, hz_polygon(points, COUNT_OF(points)), 0, 0);
    }
    return world;
}

TEST(casts_that_land_on_a_seam_meet_the_surface) {
    for (int kind = 0; kind < FLOOR_KINDS; kind++) {
        hz_world *world = make_floor(kind);
        for (int x = 4; x < 36; x++) {
            for (int slant = -3; slant <= 3; slant++) {
                hz_vec2 way = {2.0f * slant, -4};
                hz_query_hit ray, box, ball;
                assert_true(hz_world_ray_cast(world, (hz_vec2){x - slant, 2}, way, NULL, &ray));
                assert_true(hz_world_shape_cast(world, at(hz_box(1, 1), x - slant + 0.5f, 2.5f),
                                                way, NULL, &box));
                assert_true(
                    hz_world_shape_cast(world, at(hz_circle(1), x - slant, 3), way, NULL, &ball));
                const hz_query_hit *each[] = {&ray, &box, &ball};
                for (int i = 0; i < 3; i++) {
                    assert_near(each[i]->fraction, 0.5, 1e-6);
                    assert_vec2_near(each[i]->normal, 0, 1, 1e-4);
                    assert_near(each[i]->point.y, 0, 1e-5);
                }
            }
        }
        hz_world_destroy(world);
    }
}

TEST(a_resting_shape_slides_along_its_floor_and_has_room_there) {
    for (int kind = 0; kind < FLOOR_KINDS; kind++) {
        hz_world *world = make_floor(kind);
        hz_body wall = add_static(world, hz_box(1, 4), 38.5f, 2);
        for (int millimeters = 0; millimeters < 5; millimeters++) {
            hz_shape shape = at(millimeters % 2 ? hz_circle(0.5f) : hz_box(1, 1), 1.5f,
                                0.5f - millimeters / 1000.0f);
            hz_query_hit seen;
            assert_true(hz_world_is_free(world, shape, NULL));
            assert_false(hz_world_is_free(world, at(shape, 0, -0.01f), NULL));
            assert_false(hz_world_shape_cast(world, shape, (hz_vec2){1, 1}, NULL, &seen));
            assert_vec2_near(seen.point, 2.5, shape.pose.position.y + 1, 1e-6);
            assert_true(hz_world_shape_cast(world, shape, (hz_vec2){72, 0}, NULL, &seen));
            assert_int_equal(seen.body.id, wall.id);
            assert_near(seen.fraction, 0.5, 1e-6);
            assert_vec2_near(seen.point, 38, 0.5, 0.005);
            assert_true(hz_world_shape_cast(world, shape, (hz_vec2){0.001f, -0.001f}, NULL, &seen));
            assert_true(seen.fraction == 0 && !seen.inside);
            assert_vec2_near(seen.normal, 0, 1, 1e-6);
        }
        hz_world_destroy(world);
    }
}

TEST(a_shape_slides_along_the_floor_of_a_hollow_to_its_wall) {
    hz_world *world = make_space();
    add_static(world, hz_hollow(hz_box(10, 10)), 0, 5);
    hz_query_hit seen[2];
    hz_shape resting = at(hz_box(1, 1), 0, 0.499f);
    assert_int_equal(hz_world_shape_cast_all(world, resting, (hz_vec2){9, 0}, NULL, seen, 2), 1);
    assert_near(seen->fraction, 0.5, 1e-5);
    assert_vec2_near(seen->normal, -1, 0, 1e-6);
    assert_near(seen->point.x, 5, 1e-4);
    hz_world_destroy(world);
}

TEST(a_seam_is_inside_its_collider) {
    hz_world *world = make_floor(GRID);
    const hz_vec2 seams[] = {{16, -0.5f}, {3.5f, -1}, {16, -2}};
    for (int i = 0; i < COUNT_OF(seams); i++) {
        assert_int_equal(hz_world_overlap_point(world, seams[i], NULL, NULL, 0), 1);
        assert_false(hz_world_is_free(world, hz_point(seams[i]), NULL));
        for (int turn = 0; turn < 8; turn++) {
            hz_vec2 way = hz_vec2_from_angle(turn * HZ_PI / 4);
            hz_query_hit seen;
            assert_true(hz_world_ray_cast(world, seams[i], way, NULL, &seen));
            assert_true(seen.inside);
            assert_false(hz_world_ray_cast(world, seams[i], hz_vec2_scale(way, 5),
                                           &(hz_filter){.from_outside = true}, NULL));
        }
    }
    assert_true(hz_world_shape_cast(world, hz_segment((hz_vec2){16, 1}, (hz_vec2){16, 2}),
                                    (hz_vec2){0, -2}, NULL, NULL));
    hz_world_destroy(world);
}

TEST(a_ray_from_the_surface_meets_it_only_when_it_heads_in) {
    hz_world *world = make_floor(GRID);
    const hz_filter outside = {.from_outside = true};
    for (int slant = -2; slant <= 2; slant++) {
        hz_query_hit seen;
        assert_false(hz_world_ray_cast(world, (hz_vec2){16, 0}, (hz_vec2){slant, 1}, NULL, NULL));
        assert_true(
            hz_world_ray_cast(world, (hz_vec2){16, 0}, (hz_vec2){slant, -1}, &outside, &seen));
        assert_true(seen.fraction == 0 && !seen.inside);
        assert_vec2_near(seen.normal, 0, 1, 0);
    }
    hz_world_destroy(world);
}

TEST(the_longest_casts_still_find_the_very_point) {
    hz_world *world = make_floor(GRID);
    const hz_vec2 way = {HZ_MAX_MAGNITUDE, -HZ_MAX_MAGNITUDE};
    hz_query_hit ray, ball;
    assert_true(hz_world_ray_cast(world, (hz_vec2){1, 2}, way, NULL, &ray));
    assert_true(hz_world_shape_cast(world, at(hz_circle(1), 1, 3), way, NULL, &ball));
    assert_vec2_near(ray.point, 3, 0, 1e-5);
    assert_vec2_near(ball.point, 3, 0, 1e-5);
    hz_world_destroy(world);
}

TEST(a_one_way_collider_stops_casts_from_its_solid_side_only) {
    hz_world *world = make_space();
    add_body(world,
             (hz_body_def){
                 .type = HZ_STATIC, .shape = hz_box(1, 4), .angle = HZ_PI / 2, .one_way = {1, 0}});
    const hz_vec2 starts[] = {{0, 3}, {0, -3}, {5, 0}, {0, 0.1f}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        hz_vec2 way = hz_vec2_scale(starts[i], -2);
        assert_int_equal(hz_world_ray_cast(world, starts[i], way, NULL, NULL), i == 0);
        assert_int_equal(
            hz_world_shape_cast(world, hz_shape_at(hz_circle(0.2f), starts[i], 0), way, NULL, NULL),
            i == 0);
    }
    hz_world_destroy(world);
}

TEST(a_concave_shape_has_room_around_a_post) {
    const hz_vec2 cup[] = {{-2, 0}, {2, 0}, {2, 3}, {1, 3}, {1, 1}, {-1, 1}, {-1, 3}, {-2, 3}};
    hz_shape shape = hz_polygon(cup, COUNT_OF(cup));
    hz_world *world = make_space();
    add_static(world, hz_circle(0.5f), 0, 2.5f);
    assert_true(hz_world_is_free(world, shape, NULL));
    assert_int_equal(hz_world_overlap(world, at(shape, 1, 1.5f), NULL, NULL, 0), 1);
    hz_query_hit seen;
    assert_true(hz_world_shape_cast(world, shape, (hz_vec2){0, 4}, NULL, &seen));
    assert_near(seen.fraction, 0.25, 1e-6);
    assert_vec2_near(seen.point, 0, 2, 1e-5);
    hz_world_destroy(world);
}

TEST(a_short_list_gets_the_start_of_the_whole_one_and_asking_changes_nothing) {
    hz_world *world = make_floor(BOXES);
    uint64_t hash = hz_world_hash(world);
    hz_found found[121] = {0};
    assert_int_equal(hz_world_overlap(world, hz_circle(99), NULL, found, 120), 120);
    hz_body body = {0};
    for (int i = 0; i < 120; i++) {
        body = hz_world_next_body(world, body);
        assert_int_equal(found[i].body.id, body.id);
    }
    hz_query_hit seen[4] = {0};
    assert_int_equal(
        hz_world_ray_cast_all(world, (hz_vec2){-1, -0.5f}, (hz_vec2){100, 0}, NULL, seen, 3), 40);
    assert_near(seen[2].point.x, 2, 1e-5);
    assert_int_equal(seen[3].body.id, 0);
    assert_int_equal(hz_world_hash(world), hash);
    hz_world_destroy(world);
}

TEST(sleeping_bodies_are_found_and_disabled_ones_are_not) {
    hz_world *world = make_floor(GRID);
    hz_body crate = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {5, 0.5f}});
    play(world, 120);
    const hz_vec2 start = {0, 0.5f}, way = {9, 0};
    assert_true(
        hz_world_ray_cast(world, start, way, &(hz_filter){.types = HZ_DYNAMIC_BODIES}, NULL));
    assert_false(
        hz_world_ray_cast(world, start, way, &(hz_filter){.types = HZ_STATIC_BODIES}, NULL));
    assert_true(hz_body_asleep(world, crate));
    assert_ok(hz_body_disable(world, crate, HZ_FOREVER));
    assert_false(hz_world_ray_cast(world, start, way, NULL, NULL));
    assert_ok(hz_body_enable(world, crate));
    assert_true(hz_world_ray_cast(world, start, way, NULL, NULL));
    hz_world_destroy(world);
}

TEST(a_loop_over_a_group_can_destroy_as_it_goes) {
    hz_world *world = make_space();
    for (uint64_t i = 0; i < 12; i++) {
        hz_body body =
            add_body(world, (hz_body_def){.type = HZ_STATIC, .groups = &(hz_groups){1 << i % 3}});
        if (i == 0) {
            add_collider(world, body, (hz_collider_def){hz_circle(1), .groups = &(hz_groups){2}});
        }
    }
    for (hz_body body = {0}; (body = hz_world_next_body_in(world, body, 2)).id;) {
        assert_ok(hz_body_destroy(world, body));
    }
    assert_int_equal(hz_world_counts_of(world).bodies, 12 - 4 - 1);
    assert_int_equal(hz_world_next_body_in(world, (hz_body){0}, 2).id, 0);
    hz_world_destroy(world);
}

#define assert_refused(world, call, part)                                                          \
    do {                                                                                           \
        assert_false(call);                                                                        \
        assert_contains(hz_world_error(world)->message, part);                                     \
        assert_contains(#call, hz_world_error(world)->function);                                   \
    } while (0)

TEST(bad_input_is_named_and_finds_nothing) {
    hz_world *world = make_floor(GRID);
    const hz_vec2 in = {1, -1}, nan = {NAN, 0}, bow[] = {{0, 0}, {2, 2}, {2, 0}, {0, 2}};
    hz_query_hit seen = {.fraction = 5};
    assert_refused(world, hz_world_ray_cast(world, nan, in, NULL, &seen), "origin.x is NaN");
    assert_near(seen.fraction, 0, 0);
    assert_refused(world, hz_world_ray_cast_all(world, in, nan, NULL, NULL, 0), "translation.x");
    assert_refused(world, hz_world_ray_cast_all(world, in, in, NULL, NULL, 1), "hits is NULL");
    assert_refused(world, hz_world_overlap_point(world, nan, NULL, NULL, 0), "point.x is NaN");
    assert_refused(world, hz_world_overlap(world, hz_circle(1), NULL, NULL, -1), "capacity is -1");
    assert_refused(world, hz_world_is_free(world, hz_circle(-1), NULL), "shape.radius is -1");
    assert_refused(world, hz_world_is_free(world, hz_polygon(bow, 4), NULL), "shape.points[0]");
    assert_refused(world, hz_world_is_free(world, at(hz_circle(1), NAN, 0), NULL), "shape.pose");
    assert_refused(world, hz_world_shape_cast(world, hz_hollow(hz_circle(1)), in, NULL, NULL),
                   "hollow");
    assert_refused(world, hz_world_nearest(world, in, 0, NULL, NULL), "range is 0");
    assert_refused(world, hz_world_nearest(world, in, 1, &(hz_filter){.types = 8}, NULL),
                   "filter.types is 8");
    assert_refused(world, hz_world_blast(world, NULL, NULL, 0), "def is NULL");
    assert_refused(world, hz_world_blast(world, &(hz_blast_def){in}, NULL, 0), "def.radius is 0");
    assert_refused(world, hz_world_blast(world, &(hz_blast_def){in, 1, 2}, NULL, 0),
                   "def.inner_radius is 2");
    assert_false(hz_world_ray_cast(NULL, in, in, NULL, &seen) ||
                 hz_world_is_free(NULL, hz_circle(1), NULL));
    assert_int_equal(hz_world_next_body_in(NULL, (hz_body){0}, 1).id, 0);
    hz_world_destroy(world);
}

static void *allocate_if_allowed(size_t size, void *allowed) {
    return *(bool *)allowed ? test_malloc(size) : NULL;
}

static void release(void *memory, size_t size, void *allowed) {
    test_free(memory);
}

TEST(only_the_first_long_list_needs_memory) {
    bool allowed = true;
    hz_world *world =
        make_world((hz_world_def){.allocator = {allocate_if_allowed, release, &allowed}});
    hz_body ball = add_body(world, (hz_body_def){.shape = hz_circle(1)});
    const hz_vec2 start = {-5, 0}, way = {9, 0};
    const hz_blast_def blast = {start, 10, .speed = 1};
    allowed = false;
    assert_true(hz_world_ray_cast(world, start, way, NULL, NULL));
    assert_refused(world, hz_world_ray_cast_all(world, start, way, NULL, NULL, 0), "out of memory");
    assert_refused(world, hz_world_overlap(world, hz_circle(1), NULL, NULL, 0), "out of memory");
    assert_refused(world, hz_world_blast(world, &blast, NULL, 0), "out of memory");
    assert_near(speed_of(world, ball), 0, 0);
    for (int round = 0; round < 2; round++) {
        allowed = round == 0;
        assert_int_equal(hz_world_ray_cast_all(world, start, way, NULL, NULL, 0), 1);
    }
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(casts_that_land_on_a_seam_meet_the_surface),
        cmocka_unit_test(a_resting_shape_slides_along_its_floor_and_has_room_there),
        cmocka_unit_test(a_shape_slides_along_the_floor_of_a_hollow_to_its_wall),
        cmocka_unit_test(a_seam_is_inside_its_collider),
        cmocka_unit_test(a_ray_from_the_surface_meets_it_only_when_it_heads_in),
        cmocka_unit_test(the_longest_casts_still_find_the_very_point),
        cmocka_unit_test(a_one_way_collider_stops_casts_from_its_solid_side_only),
        cmocka_unit_test(a_concave_shape_has_room_around_a_post),
        cmocka_unit_test(a_short_list_gets_the_start_of_the_whole_one_and_asking_changes_nothing),
        cmocka_unit_test(sleeping_bodies_are_found_and_disabled_ones_are_not),
        cmocka_unit_test(a_loop_over_a_group_can_destroy_as_it_goes),
        cmocka_unit_test(bad_input_is_named_and_finds_nothing),
        cmocka_unit_test(only_the_first_long_list_needs_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
