// Mass, centre of mass and moment, against the textbook's formulas.
#include "physics_testing.h"

#define DENSE(value) (&(hz_material){.density = (value)})

static hz_mass mass_of(hz_body_def def) {
    hz_world *world = make_space();
    hz_mass mass = hz_body_mass(world, add_body(world, def));
    hz_world_destroy(world);
    return mass;
}

#define assert_mass(actual, expected_mass, x, y, expected_moment)                                  \
    do {                                                                                           \
        hz_mass found = (actual);                                                                  \
        assert_near(found.mass, expected_mass, 1e-5 * (expected_mass));                            \
        assert_vec2_near(found.center, x, y, 1e-5);                                                \
        assert_near(found.moment, expected_moment, 1e-5 * (expected_moment));                      \
    } while (0)

static hz_shape placed(hz_shape shape, float x, float y) {
    return hz_shape_at(shape, (hz_vec2){x, y}, 0);
}

TEST(a_disc) {
    double mass = 3 * PI * 4;
    assert_mass(mass_of((hz_body_def){.shape = placed(hz_circle(2), 1, -5), .material = DENSE(3)}),
                mass, 1, -5, mass * 4 / 2);
}

TEST(a_box_however_it_is_turned) {
    hz_shape box = hz_shape_at(hz_box(3, 4), (hz_vec2){2, 1}, 0.7f);
    assert_mass(mass_of((hz_body_def){.shape = box, .position = {50, 60}, .angle = 2}), 12, 2, 1,
                12 * 25.0 / 12);
}

TEST(a_right_triangle_in_either_winding) {
    const hz_vec2 windings[2][3] = {{{0, 0}, {6, 0}, {0, 3}}, {{0, 0}, {0, 3}, {6, 0}}};
    for (int i = 0; i < 2; i++) {
        assert_mass(mass_of((hz_body_def){.shape = hz_polygon(windings[i], 3)}), 9, 2, 1,
                    9 * (36 + 9) / 18.0);
    }
}

// A box, and two half discs whose centroids lie 4 r / (3 pi) beyond its ends.
TEST(a_capsule) {
    double r = 0.5, length = 3, box = 2 * r * length, disc = PI * r * r, lever = 4 * r / (3 * PI);
    double moment = box * (length * length + 4 * r * r) / 12 +
                    disc * (r * r / 2 - lever * lever + pow(length / 2 + lever, 2));
    hz_shape capsule = hz_capsule((hz_vec2){1, 1}, (hz_vec2){1, 4}, r);
    assert_mass(mass_of((hz_body_def){.shape = capsule}), box + disc, 1, 2.5, moment);
}

TEST(a_rounded_box_against_a_sum_over_a_grid) {
    enum { CELLS = 1000 };
    hz_shape shape = hz_box(2, 1);
    shape.radius = 0.5f;
    double cell = 3.0 / CELLS * 2.0 / CELLS, moment = 0;
    for (int i = 0; i < CELLS; i++) {
        for (int j = 0; j < CELLS; j++) {
            double x = 3 * (i + 0.5) / CELLS - 1.5, y = 2 * (j + 0.5) / CELLS - 1;
            double out_x = fmax(fabs(x) - 1, 0), out_y = fmax(fabs(y) - 0.5, 0);
            moment += out_x * out_x + out_y * out_y < 0.25 ? (x * x + y * y) * cell : 0;
        }
    }
    hz_mass mass = mass_of((hz_body_def){.shape = shape});
    assert_near(mass.mass, 2 + 6 * 0.5 + PI / 4, 1e-5);
    assert_near(mass.moment, moment, 1e-3);
}

// Stretching a regular polygon of radius 1 by a and b stretches each axis' share of its moment.
TEST(regular_polygons_of_3_to_250_sides) {
    const hz_vec2 radii[] = {{0.5f, 0.5f}, {0.01f, 0.01f}, {3, 0.7f}, {400, 900}};
    for (int sides = 3; sides <= 250; sides++) {
        for (int i = 0; i < COUNT_OF(radii); i++) {
            double a = radii[i].x, b = radii[i].y, turn = 2 * PI / sides;
            double area = a * b * sides * sin(turn) / 2;
            double moment = area * (2 + cos(turn)) / 6 * (a * a + b * b) / 2;
            hz_mass mass = mass_of((hz_body_def){.shape = hz_ngon(sides, a, b)});
            assert_near(mass.mass, area, 1e-5 * area);
            assert_vec2_near(mass.center, 0, 0, 1e-5 * b);
            assert_near(mass.moment, moment, 1e-5 * moment);
        }
    }
}

TEST(a_polygon_of_256_points) {
    hz_vec2 points[HZ_MAX_VERTICES];
    for (int i = 0; i < HZ_MAX_VERTICES; i++) {
        points[i] = hz_vec2_from_angle(-2 * HZ_PI * i / HZ_MAX_VERTICES);
    }
    hz_mass mass = mass_of((hz_body_def){.shape = hz_polygon(points, HZ_MAX_VERTICES)});
    assert_near(mass.mass, 128 * sin(PI / 128), 1e-5);
}

TEST(a_small_polygon_1000_m_from_its_origin_has_the_right_moment) {
    for (int direction = 0; direction < 16; direction++) {
        float x = roundf(1000 * cosf(direction * 0.4f)), y = roundf(1000 * sinf(direction * 0.4f));
        hz_vec2 square[] = {{x, y}, {x + 0.5f, y}, {x + 0.5f, y + 0.5f}, {x, y + 0.5f}};
        assert_mass(mass_of((hz_body_def){.shape = hz_polygon(square, 4)}), 0.25, x + 0.25,
                    y + 0.25, 0.25 * 0.5 / 12);

        // Floats place these corners to within 0.03 mm.
        hz_mass near = mass_of((hz_body_def){.shape = hz_ngon(7, 0.25f, 0.25f)});
        hz_mass far = mass_of((hz_body_def){.shape = placed(hz_ngon(7, 0.25f, 0.25f), x, y)});
        assert_near(far.moment, near.moment, 1e-3 * near.moment);
    }
}

TEST(a_hollow_shape_weighs_as_if_it_were_solid) {
    assert_mass(mass_of((hz_body_def){.shape = hz_hollow(hz_box(3, 4))}), 12, 0, 0, 25);
}

TEST(the_mass_follows_the_colliders) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {7, 8}});
    hz_collider heavy =
        add_collider(world, body, (hz_collider_def){placed(hz_box(1, 1), 4, 0), DENSE(3)});
    assert_mass(hz_body_mass(world, body), 4, 3, 0, 4.0 / 6 + 1 * 9 + 3 * 1);
    assert_ok(hz_collider_set_material(world, heavy, *DENSE(1)));
    assert_mass(hz_body_mass(world, body), 2, 2, 0, 2.0 / 6 + 2 * 4);
    add_collider(world, body, (hz_collider_def){placed(hz_circle(5), 0, 9), DENSE(0)});
    assert_ok(hz_collider_destroy(world, hz_body_collider(world, body, 0)));
    assert_mass(hz_body_mass(world, body), 1, 4, 0, 1.0 / 6);
    play(world, 1);
    assert_vec2_near(hz_body_position(world, body), 7, 8, 0);
    hz_world_destroy(world);
}

TEST(a_given_mass_stays_until_it_is_taken_back) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_box(1, 1)});
    assert_ok(hz_body_set_mass(world, body, &(hz_mass){10, {1, 2}, 30}));
    add_collider(world, body, (hz_collider_def){hz_box(1, 1)});
    assert_mass(hz_body_mass(world, body), 10, 1, 2, 30);
    assert_ok(hz_body_apply_impulse_at(world, body, (hz_vec2){20, 0}, (hz_vec2){0, -1}));
    assert_vec2_near(hz_body_velocity(world, body), 2, 0, 1e-6);
    assert_near(hz_body_angular_velocity(world, body), 3 * 20 / 30.0, 1e-6);
    assert_ok(hz_body_set_mass(world, body, NULL));
    assert_mass(hz_body_mass(world, body), 2, 0, 0, 2.0 / 6);
    hz_world_destroy(world);
}

TEST(a_moment_given_as_zero_is_that_of_the_shapes_at_that_mass) {
    assert_mass(mass_of((hz_body_def){.shape = hz_circle(2), .mass = &(hz_mass){5}}), 5, 0, 0, 10);
    assert_mass(mass_of((hz_body_def){.shape = hz_circle(2), .mass = &(hz_mass){5, {3, 0}}}), 5, 3,
                0, 10 + 5 * 9);
    hz_shape rod = hz_segment((hz_vec2){-3, 0}, (hz_vec2){3, 0});
    assert_mass(mass_of((hz_body_def){.shape = rod, .mass = &(hz_mass){2}}), 2, 0, 0,
                2 * 36 / 12.0);
}

TEST(a_body_weighs_nothing_until_it_is_dynamic) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){HZ_STATIC, placed(hz_box(3, 4), 1, 1)});
    assert_near(hz_body_mass(world, body).mass, 0, 0);
    assert_ok(hz_body_set_type(world, body, HZ_DYNAMIC));
    assert_mass(hz_body_mass(world, body), 12, 1, 1, 25);
    hz_world_destroy(world);
}

// Setting the mass to NULL sums and measures the whole body afresh.
TEST(a_body_that_is_built_collider_by_collider_plays_as_one_that_is_weighed_whole) {
    hz_world *worlds[2];
    for (int is_weighed = 0; is_weighed < 2; is_weighed++) {
        hz_world *world = worlds[is_weighed] = make_earth();
        hz_random random = {3};
        add_ground(world, NULL);
        hz_body body = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 9}});
        for (int i = 1; i < 200; i++) {
            hz_shape box = hz_shape_at(hz_box(0.5f, 0.3f), random_vec2(&random, 0.04f * i), i);
            hz_collider collider = add_collider(world, body, (hz_collider_def){box});
            if (i % 60 == 10) {
                assert_ok(hz_collider_set_material(world, collider, (hz_material){9}));
            } else if (i % 60 == 40) {
                assert_ok(hz_collider_destroy(world, hz_body_collider(world, body, 3)));
            }
            if (is_weighed) {
                assert_ok(hz_body_set_mass(world, body, NULL));
            }
        }
        play(world, 40);
    }
    assert_int_equal(hz_world_hash(worlds[0]), hz_world_hash(worlds[1]));
    hz_world_destroy(worlds[0]);
    hz_world_destroy(worlds[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc),
        cmocka_unit_test(a_box_however_it_is_turned),
        cmocka_unit_test(a_right_triangle_in_either_winding),
        cmocka_unit_test(a_capsule),
        cmocka_unit_test(a_rounded_box_against_a_sum_over_a_grid),
        cmocka_unit_test(regular_polygons_of_3_to_250_sides),
        cmocka_unit_test(a_polygon_of_256_points),
        cmocka_unit_test(a_small_polygon_1000_m_from_its_origin_has_the_right_moment),
        cmocka_unit_test(a_hollow_shape_weighs_as_if_it_were_solid),
        cmocka_unit_test(the_mass_follows_the_colliders),
        cmocka_unit_test(a_given_mass_stays_until_it_is_taken_back),
        cmocka_unit_test(a_moment_given_as_zero_is_that_of_the_shapes_at_that_mass),
        cmocka_unit_test(a_body_weighs_nothing_until_it_is_dynamic),
        cmocka_unit_test(
            a_body_that_is_built_collider_by_collider_plays_as_one_that_is_weighed_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
