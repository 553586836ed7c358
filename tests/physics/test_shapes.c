// Shapes of several parts: concave outlines, chains, tiles, and several colliders on one body.
#include "physics_testing.h"

// The area, centre and moment of an outline by Green's theorem, in doubles.
static hz_mass measure_outline(const hz_vec2 *points, int count) {
    double area = 0, x = 0, y = 0, second = 0;
    for (int i = 0; i < count; i++) {
        double ax = points[i].x, ay = points[i].y;
        double bx = points[(i + 1) % count].x, by = points[(i + 1) % count].y;
        double cross = ax * by - ay * bx;
        area += cross / 2;
        x += (ax + bx) * cross / 6;
        y += (ay + by) * cross / 6;
        second += (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by) * cross / 12;
    }
    return (hz_mass){fabs(area), {x / area, y / area}, fabs(second - (x * x + y * y) / area)};
}

static void assert_mass(hz_world *world, hz_body body, hz_mass expected) {
    hz_mass mass = hz_body_mass(world, body);
    assert_near(mass.mass, expected.mass, 1e-4 * expected.mass);
    assert_vec2_near(mass.center, expected.center.x, expected.center.y, 1e-4);
    assert_near(mass.moment, expected.moment, 1e-4 * expected.moment);
}

static int trace_star(hz_vec2 *points) {
    for (int i = 0; i < 10; i++) {
        points[i] = hz_vec2_scale(hz_vec2_from_angle(i * PI / 5), i % 2 ? 0.4f : 1);
    }
    return 10;
}

static int trace_spiral(hz_vec2 *points) {
    for (int i = 0; i < 150; i++) {
        hz_vec2 heading = hz_vec2_from_angle(i * 0.125f);
        points[i] = hz_vec2_scale(heading, 1 + i * 0.02f);
        points[299 - i] = hz_vec2_scale(heading, 0.6f + i * 0.02f);
    }
    return 300;
}

TEST(a_star_and_a_spiral_have_their_own_mass_in_either_winding) {
    for (int i = 0; i < 4; i++) {
        hz_vec2 points[300], vertices[300];
        int count = i % 2 ? trace_spiral(points) : trace_star(points);
        for (int j = 0; j < count && i >= 2; j++) {
            points[j].y = -points[j].y;
        }
        hz_world *world = make_space();
        hz_body body = add_body(world, (hz_body_def){.shape = hz_polygon(points, count)});
        assert_mass(world, body, measure_outline(points, count));
        assert_int_equal(hz_body_vertices(world, body, HZ_LOCAL_SPACE, vertices, 300), count);
        double turning = 0;
        for (int j = 0; j < count; j++) {
            turning += hz_vec2_cross(vertices[j], vertices[(j + 1) % count]) / 2;
        }
        assert_near(turning, hz_body_mass(world, body).mass, 1e-3);

        // The world's copy of the shape makes a twin, although adding it moves that copy.
        for (int copy = 0; copy < 8; copy++) {
            hz_shape shape = hz_collider_shape(world, hz_body_collider(world, body, 0));
            assert_memory_equal(shape.points, points, count * sizeof *points);
            body = add_body(world, (hz_body_def){.shape = shape});
        }
        assert_mass(world, body, measure_outline(points, count));
        hz_world_destroy(world);
    }
}

TEST(a_rounded_outline_or_chain_gains_the_area_of_its_skin) {
    const hz_vec2 corner[] = {{0, 0}, {4, 0}, {4, 2}, {2, 2}, {2, 4}, {0, 4}};
    double r = 0.1, bend = PI / 4 - 1; // what a right angle adds to a strip of width 2r, over r^2
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_rounded(hz_polygon(corner, 6), r)});
    assert_near(hz_body_mass(world, body).mass, 12 + 16 * r + (PI + bend) * r * r, 0.005);
    body = add_body(world, (hz_body_def){.shape = hz_rounded(hz_chain(corner, 3), r)});
    assert_near(hz_body_mass(world, body).mass, 12 * r + (PI + bend) * r * r, 0.005);
    hz_world_destroy(world);
}

TEST(a_cup_holds_a_ball_in_its_hollow) {
    const hz_vec2 cup[] = {{-1, 0},      {1, 0},        {1, 2},     {0.7f, 2},
                           {0.7f, 0.3f}, {-0.7f, 0.3f}, {-0.7f, 2}, {-1, 2}};
    hz_world *world = make_earth();
    add_ground(world, NULL);
    hz_body holder =
        add_body(world, (hz_body_def){.shape = hz_polygon(cup, 8), .position = {0, 0.5f}});
    hz_body ball = add_body(world, (hz_body_def){.shape = hz_circle(0.4f), .position = {0, 5}});
    play(world, 240);
    assert_vec2_near(hz_body_position(world, holder), 0, 0, 0.005);
    assert_near(hz_body_position(world, ball).y, 0.7, 0.005);
    assert_true(hz_body_asleep(world, holder));
    hz_world_destroy(world);
}

TEST(bad_shapes_are_refused_by_name_and_leave_no_trace) {
    const hz_vec2 bow[] = {{0, 0}, {2, 0}, {0, 2}, {2, 2}},
                  dart[] = {{0, 0}, {3, 0}, {1, 1}, {0, 3}};
    const hz_vec2 line[] = {{0, 0}, {1, 1}, {2, 2}}, dot[] = {{1, 1}, {1, 1}},
                  torn[] = {{0, 0}, {NAN, 0}};
    const hz_vec2 unit = {1, 1};
    const struct {
        hz_shape shape;
        const char *message;
    } cases[] = {
        {hz_polygon(bow, 4), "points[1]"},
        {hz_polygon(line, 3), "one line"},
        {hz_hollow(hz_polygon(dart, 4)), "points[2]"},
        {hz_rounded(hz_polygon(dart, 4), -1), "radius"},
        {hz_shape_at(hz_polygon(dart, 4), unit, NAN), "angle"},
        {hz_chain(line, 1), "count"},
        {hz_loop(line, 2), "count"},
        {hz_chain(NULL, 2), "points"},
        {hz_chain(dot, 2), "too close"},
        {hz_chain(torn, 2), "points[1]"},
        {hz_hollow(hz_loop(dart, 4)), "convex"},
        {hz_tiles(NULL, 0, 1, unit), "columns"},
        {hz_tiles(NULL, 1, 1, (hz_vec2){1, 0}), "size.y"},
        {hz_tiles(NULL, 100000, 100000, unit), "4194304"},
    };
    hz_world *world = make_space();
    uint64_t hash = hz_world_hash(world);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(hz_body_create(world, &(hz_body_def){HZ_STATIC, cases[i].shape}).id, 0);
        assert_contains(hz_world_error(world)->message, cases[i].message);
        assert_true(hz_world_hash(world) == hash);
    }
    hz_world_destroy(world);
}

TEST(repeated_and_collinear_points_do_no_harm) {
    const hz_vec2 messy[] = {{0, 0}, {1, 0},    {1, 0}, {2, 0}, {2, 1},
                             {1, 1}, {1, 1.5f}, {1, 2}, {0, 2}, {0, 0}};
    hz_world *world = make_space();
    assert_mass(world, add_body(world, (hz_body_def){.shape = hz_polygon(messy, 10)}),
                measure_outline(messy, 10));
    add_body(world, (hz_body_def){HZ_STATIC, hz_loop(messy, 10), .position = {5, 0}});
    play(world, 2);
    hz_world_destroy(world);
}

enum { COLUMNS = 37, ROWS = 5 };

static hz_mass measure_tiles(const uint8_t *tiles, hz_vec2 size) {
    double area = fabsf(size.x * size.y), mass = 0, x = 0, y = 0, second = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int row = i / COLUMNS;
        double cx = (i % COLUMNS + 0.5) * size.x, cy = (row + 0.5) * size.y,
               m = tiles[i] ? area : 0;
        mass += m;
        x += m * cx;
        y += m * cy;
        second += m * (cx * cx + cy * cy + (size.x * size.x + size.y * size.y) / 12);
    }
    return (hz_mass){mass, {x / mass, y / mass}, second - (x * x + y * y) / mass};
}

TEST(a_grid_follows_every_change_of_a_tile) {
    hz_random random = {37};
    uint8_t tiles[COLUMNS * ROWS] = {1};
    hz_vec2 size = {0.5f, -0.25f};
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_tiles(tiles, COLUMNS, ROWS, size)});
    hz_collider grid = hz_body_collider(world, body, 0);
    assert_int_equal(hz_collider_set_tile(world, grid, 0, 0, 0), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "no mass");
    for (int round = 0; round < 1500; round++) {
        int index = hz_random_int(&random, 1, COLUMNS * ROWS - 1);
        tiles[index] = hz_random_int(&random, 0, 3) ? hz_random_int(&random, 1, 255) : 0;
        assert_ok(
            hz_collider_set_tile(world, grid, index % COLUMNS, index / COLUMNS, tiles[index]));
        assert_int_equal(hz_collider_tile(world, grid, index % COLUMNS, index / COLUMNS),
                         tiles[index]);
        assert_mass(world, body, measure_tiles(tiles, size));
        play(world, round % 7 == 0);
    }
    assert_memory_equal(hz_collider_shape(world, grid).tiles, tiles, sizeof tiles);
    assert_int_equal(hz_collider_tile(world, grid, -1, 0), 0);
    assert_int_equal(hz_collider_set_tile(world, grid, COLUMNS, 0, 1), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "column");
    hz_collider other = add_collider(world, body, (hz_collider_def){hz_circle(1)});
    assert_int_equal(hz_collider_set_tile(world, other, 0, 0, 1), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "hz_tiles");
    hz_world_destroy(world);
}

TEST(a_tile_put_into_an_empty_grid_bears_a_box) {
    hz_world *world = make_earth();
    hz_body ground =
        add_body(world, (hz_body_def){HZ_STATIC, hz_tiles(NULL, 40, 3, (hz_vec2){1, 1})});
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {20.5f, 5}});
    assert_int_equal(hz_world_draw(world, NULL).count, 1);
    assert_ok(hz_collider_set_tile(world, hz_body_collider(world, ground, 0), 20, 1, 7));
    play(world, 90);
    assert_vec2_near(hz_body_position(world, box), 20.5, 2.5, 0.005);
    hz_world_destroy(world);
}

// The pieces cover the area, and the lines go once round it.
TEST(pieces_and_their_rim_are_drawn) {
    const uint8_t tiles[] = {1, 1, 1, 1, 0, 1, 1, 1, 1};
    const hz_vec2 corner[] = {{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4}};
    const hz_shape shapes[] = {hz_tiles(tiles, 3, 3, (hz_vec2){1, -1}), hz_polygon(corner, 6),
                               hz_loop(corner, 6)};
    const double areas[] = {8, 7, 0};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        hz_world *world = make_space();
        add_body(world, (hz_body_def){HZ_STATIC, hz_shape_at(shapes[i], (hz_vec2){1, 2}, 0.5f),
                                      .angle = 1});
        hz_figures figures = hz_world_draw(world, NULL);
        double area = 0, length = 0;
        for (const hz_figure *figure = figures.items; figure < figures.items + figures.count;
             figure++) {
            assert_int_equal(figure->piece, figure->type == HZ_FIGURE_POLYGONS);
            area += figure->piece ? measure_outline(figure->points, figure->sides).mass : 0;
            for (int j = 0; j < figure->point_count && !figure->piece; j += 2) {
                length += hz_vec2_length(hz_vec2_sub(figure->points[j], figure->points[j + 1]));
            }
        }
        assert_near(area, areas[i], 1e-4);
        assert_near(length, 16, 1e-4);
        hz_world_destroy(world);
    }
}

TEST(colliders_come_and_go_while_their_body_lives) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    hz_body body = add_body(world, (hz_body_def){.shape = hz_box(2, 1), .position = {0, 1.5f}});
    hz_shape below = hz_shape_at(hz_box(2, 1), (hz_vec2){0, -1}, 0);
    hz_collider stand =
        add_collider(world, body, (hz_collider_def){below, &(hz_material){3, 0.6f}});
    assert_near(hz_body_mass(world, body).center.y, -0.75, 1e-6);
    play(world, 90);
    assert_near(hz_body_position(world, body).y, 1.5, 0.002);
    assert_ok(hz_collider_destroy(world, stand));
    add_collider(world, body, (hz_collider_def){below, NULL, &(hz_groups){1, HZ_ALL_GROUPS}});
    play(world, 90);
    assert_near(hz_body_position(world, body).y, 0.5, 0.002);
    hz_world_destroy(world);
}

TEST(each_collider_keeps_numbers_of_its_own) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_circle(1), .user_data = {1, 1.5}});
    hz_collider foot =
        add_collider(world, body, (hz_collider_def){hz_box(1, 1), .user_data = {2, 2.5}});
    assert_int_equal(hz_collider_user_data(world, hz_body_collider(world, body, 0)).integer, 0);
    assert_near(hz_collider_user_data(world, foot).real, 2.5, 0);
    uint64_t hash = hz_world_hash(world);
    assert_ok(hz_collider_set_user_data(world, foot, (hz_user_data){INT64_MIN}));
    assert_true(hz_collider_user_data(world, foot).integer == INT64_MIN);
    assert_int_equal(hz_body_user_data(world, body).integer, 1);
    assert_true(hz_world_hash(world) != hash);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_star_and_a_spiral_have_their_own_mass_in_either_winding),
        cmocka_unit_test(a_rounded_outline_or_chain_gains_the_area_of_its_skin),
        cmocka_unit_test(a_cup_holds_a_ball_in_its_hollow),
        cmocka_unit_test(bad_shapes_are_refused_by_name_and_leave_no_trace),
        cmocka_unit_test(repeated_and_collinear_points_do_no_harm),
        cmocka_unit_test(a_grid_follows_every_change_of_a_tile),
        cmocka_unit_test(a_tile_put_into_an_empty_grid_bears_a_box),
        cmocka_unit_test(pieces_and_their_rim_are_drawn),
        cmocka_unit_test(colliders_come_and_go_while_their_body_lives),
        cmocka_unit_test(each_collider_keeps_numbers_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
