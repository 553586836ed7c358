// What goes wrong in the original, and must not here.
#include "obaq_testing.h"

TEST(columns_of_twenty_stand) {
    static const double sides[] = {2.83, 5, 10, DEFAULT_SIDE}, gaps[] = {0, 0.1, 1.1};
    hz_random random = {1};
    for (int i = 0; i < LENGTH(sides) * LENGTH(gaps); i++) {
        double side = sides[i / LENGTH(gaps)], gap = gaps[i % LENGTH(gaps)];
        int top = -1;
        start_within(-200, -400, 200, 0);
        for (int row = 0; row < 20; row++) {
            top = add_box(side * hz_random_float(&random, -0.01f, 0.01f),
                          -(side + gap) * (row + 0.5), side, side);
        }
        play(1200);
        assert_near(place_of(top).x, 0, side / 5);
        assert_near(place_of(top).y, -19.5 * side, 1.5);
        assert_near(hypot(speed_of(top).x, speed_of(top).y), 0, 0.002);
    }
}

TEST(a_pyramid_of_twenty_rows_stands) {
    static const double sides[] = {5, DEFAULT_SIDE};
    for (int i = 0; i < LENGTH(sides); i++) {
        int top = -1;
        start_within(-300, -400, 300, 0);
        for (int row = 0; row < 20; row++) {
            for (int column = 0; column < 20 - row; column++) {
                top = add_box((column - (19 - row) / 2.0) * sides[i], -sides[i] * (row + 0.5),
                              sides[i], sides[i]);
            }
        }
        play(700);
        assert_near(place_of(top).x, 0, 0.2);
        assert_near(place_of(top).y, -19.5 * sides[i], 0.6);
    }
}

TEST(a_square_at_speed_nine_stays_on_its_side_of_a_thin_wall) {
    hz_random random = {2};
    for (int trial = 0; trial < 300; trial++) {
        start_in_space();
        obaq_setreq(OBAQ_REQ_PHYSICS_RATE, hz_random_int(&random, 1, 9));
        int wall = add_box(0, 0, 1, 2000);
        if (trial % 3) {
            bound(wall);
        } else { // too heavy to give way, but free
            obaq_weight(wall, 1e6, 1e12);
        }
        double side = trial % 2 ? 2.83 : DEFAULT_SIDE;
        int id = add_box(0, 0, side, side);
        obaq_pos(id, hz_random_float(&random, -80, -11), 0, trial % 5 * 0.3);
        obaq_speed(id, 9, hz_random_float(&random, -2, 2), trial % 4 * 0.05, SET);
        for (int frame = 0; frame < 15; frame++) {
            play(1);
            assert_true(place_of(id).x < place_of(wall).x);
        }
    }
}

TEST(there_is_no_limit_on_bodies_and_qnext_lists_them_all) {
    enum { COUNT = 3000 };
    start_in_space();
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(add_box(i * 10, 0, 5, 5), i);
    }
    obaq_find(-1, 0);
    for (int i = 0, id = 0; i <= COUNT; i++) {
        obaq_next(&id);
        assert_int_equal(id, i < COUNT ? i : -1);
        obaq_del(id);
    }
}

TEST(concave_and_clockwise_models_are_solid) {
    static const double corner[] = {-20, -20, -20, 20, 20, 20, 20, 10, -10, 10, -10, -20};
    static const double clockwise[] = {-10, -5, 10, -5, 10, 5, -10, 5};
    start();
    int ell = bound(add_model(corner, LENGTH(corner), 40, 60));
    int slab = bound(add_model(clockwise, LENGTH(clockwise), 110, 75));
    assert_int_equal(body_at(55, 75), ell);
    assert_int_equal(body_at(25, 45), ell);
    assert_int_equal(body_at(50, 50), -1);
    assert_int_equal(body_at(110, 75), slab);
    int on_ell = add_box(52, 50, 4, 4), on_slab = add_box(110, 50, 4, 4);
    play(200);
    assert_near(place_of(on_ell).y, 68, 0.1);
    assert_near(place_of(on_slab).y, 68, 0.1);
}

TEST(models_with_no_proper_outline_are_taken_and_rest_on_the_floor) {
    static const double bow_tie[] = {-5, -5, 5, 5, 5, -5, -5, 5}, line[] = {-5, 0, 5, 0};
    static const double dot[] = {0, 0, 0, 0, 0, 0};
    start();
    int ids[] = {add_model(bow_tie, 8, 30, 90), add_model(line, 4, 60, 90),
                 add_model(dot, 6, 90, 90)};
    play(300);
    for (int i = 0; i < LENGTH(ids); i++) {
        assert_near(place_of(ids[i]).y, i == 0 ? 109 : 114, 0.2);
    }
}

TEST(a_concave_inner_body_keeps_others_in) {
    static const double cup[] = {-30, -30, -30, 30, 30, 30, 30, -30, 0, -20};
    start();
    obaq_type(add_model(cup, LENGTH(cup), 80, 50), OBAQ_TYPE_BIND | OBAQ_TYPE_INNER, 0);
    int id = add_box(80, 50, 6, 6);
    play(300);
    assert_near(place_of(id).y, 77, 0.1);
}

TEST(queries_are_right_straight_after_qpos) {
    start();
    int id = add_box(30, 30, 10, 10), other = 0;
    play(1);
    obaq_pos(id, 100, 60, 0);
    assert_int_equal(body_at(30, 30), -1);
    assert_int_equal(body_at(100, 60), id);
    obaq_addpoly(&other, 4, 100, 60, 0, 10, 10, OBAQ_COLSW_ACTIVE, 1, 0, 0);
    assert_int_equal(other, -2);
    obaq_addpoly(&other, 4, 30, 30, 0, 10, 10, OBAQ_COLSW_ACTIVE, 1, 0, 0);
    assert_int_equal(other, 2);
}

TEST(qborder_after_qdel_0_makes_a_new_border_unless_the_id_is_taken) {
    start();
    obaq_del(0);
    assert_int_equal(add_box(80, 60, 10, 10), 0);
    assert_refused(obaq_border(-50, -40, 50, 40), "body 0, which is taken");
    assert_int_equal(body_at(80, 60), 0);
    int id = add_box(60, 60, 10, 10);
    obaq_del(0);
    assert_done(obaq_border(50, 40, -50, -40));
    play(300);
    assert_near(place_of(id).y, 95, 0.1);
    assert_int_equal(add_box(90, 60, 10, 10), 2);
}

TEST(bad_numbers_are_refused_by_name_and_change_nothing) {
    start();
    int id = add_box(30, 40, 10, 10), other = 0;
    assert_refused(obaq_pos(id, 1, NAN, 0), "qpos: y is nan");
    assert_refused(obaq_weight(id, 6, 0), "qweight: moment is 0");
    assert_refused(obaq_setreq(OBAQ_REQ_DEFAULT_WEIGHT, -1), "value is -1");
    assert_refused(obaq_setreq(8, 1), "no request 8");
    assert_refused(obaq_view(4, 0, 0, 0), "zoom_y is 0");
    assert_refused(obaq_addpoly(&other, 4, 0, 0, 0, INFINITY, 1, 0, 1, 0, 0), "size_x is inf");
    assert_refused(obaq_getptr(), "not supported");
    assert_int_equal(other, -1);
    play(1);
    assert_near(place_of(id).y, 40.0499, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_of_twenty_stand),
        cmocka_unit_test(a_pyramid_of_twenty_rows_stands),
        cmocka_unit_test(a_square_at_speed_nine_stays_on_its_side_of_a_thin_wall),
        cmocka_unit_test(there_is_no_limit_on_bodies_and_qnext_lists_them_all),
        cmocka_unit_test(concave_and_clockwise_models_are_solid),
        cmocka_unit_test(models_with_no_proper_outline_are_taken_and_rest_on_the_floor),
        cmocka_unit_test(a_concave_inner_body_keeps_others_in),
        cmocka_unit_test(queries_are_right_straight_after_qpos),
        cmocka_unit_test(qborder_after_qdel_0_makes_a_new_border_unless_the_id_is_taken),
        cmocka_unit_test(bad_numbers_are_refused_by_name_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
