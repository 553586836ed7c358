// The strokes that qdraw plays. Sizes, order and blinking are as in the original's screenshots.
#include "obaq_testing.h"

enum { SHEET = 3, MOST_INTS = 4000 };

typedef struct stroke {
    int kind;
    const int *fields;
} stroke;

static int list[MOST_INTS];
static stroke strokes[MOST_INTS];

static obaq_image read_image(int image, void *context) {
    return image == SHEET ? (obaq_image){300, 160, 75, 80} : (obaq_image){0};
}

static int draw(int mode) {
    static const int lengths[] = {3, 1, 2, 4, 5, 7, 16};
    int size = -1, count = 0, at = 0;
    assert_done(obaq_draw(mode, read_image, NULL, &size));
    assert_in_range(size, 0, MOST_INTS);
    obaq_getstrokes(list, size);
    for (; at < size; count++) {
        strokes[count] = (stroke){list[at], &list[at + 1]};
        at += 1 + lengths[list[at]] + (list[at] == OBAQ_STROKE_PATH ? 2 * list[at + 1] : 0);
    }
    assert_int_equal(at, size);
    return count;
}

#define assert_stroke(index, expected_kind, ...)                                                   \
    do {                                                                                           \
        const int expected[] = {__VA_ARGS__};                                                      \
        assert_int_equal(strokes[index].kind, expected_kind);                                      \
        assert_memory_equal(strokes[index].fields, expected, sizeof expected);                     \
    } while (0)

TEST(debug_mode_outlines_everything_and_the_other_only_materials) {
    start();
    int id = add_box(20, 30, 10, 5);
    assert_int_equal(draw(1), 0);
    assert_int_equal(draw(0), 5);
    assert_stroke(0, OBAQ_STROKE_COLOR, 255, 255, 255);
    assert_stroke(1, OBAQ_STROKE_PATH, 5, 32, 24, 32, 456, 608, 456, 608, 24, 32, 24);
    assert_stroke(4, OBAQ_STROKE_DOT, 80, 120);
    obaq_mat(id, OBAQ_MAT_WIRE, 0x102030, 0);
    assert_int_equal(draw(1), 2);
    assert_stroke(0, OBAQ_STROKE_COLOR, 0x10, 0x20, 0x30);
    assert_stroke(1, OBAQ_STROKE_PATH, 5, 60, 110, 60, 130, 100, 130, 100, 110, 60, 110);
}

TEST(sprites_fit_the_shape_or_keep_their_size_and_delayed_ones_come_last) {
    start();
    int first = add_box(20, 30, 10, 5), second = add_box(60, 30, 10, 5);
    obaq_mat(first, OBAQ_MAT_SPR | OBAQ_MAT_DELAY, SHEET, 5);
    obaq_mat3(first, 3, 128);
    obaq_pos(first, 20, 30, 0.5);
    obaq_mat(second, OBAQ_MAT_SPR2, SHEET, 0);
    obaq_mat2(second, 0, 0, 2, 0.5);
    assert_int_equal(draw(1), 4);
    assert_stroke(1, OBAQ_STROKE_SPRITE, 0, 0, 240, 120, 150, 40, 0);
    assert_stroke(2, OBAQ_STROKE_IMAGE, SHEET, 3, 128, 75, 80);
    assert_stroke(3, OBAQ_STROKE_SPRITE, 75, 80, 80, 120, 41, 21, 500000);
    obaq_mat(first, OBAQ_MAT_SPR, SHEET, 8);
    obaq_mat(second, OBAQ_MAT_SPR, SHEET + 1, 0);
    assert_int_equal(draw(1), 0);
}

TEST(a_sleeper_blinks_until_it_wakes) {
    const char *expected = "100110011001100111";
    start_in_space();
    int id = add_box(20, 30, 10, 5);
    obaq_mat(id, OBAQ_MAT_WIRE, 0, 0);
    obaq_stat(id, OBAQ_STAT_SLEEP, 16);
    for (; *expected; expected++) {
        assert_int_equal(draw(1) > 0, *expected == '1');
        play(1);
    }
}

TEST(an_animation_loops_stops_or_turns_back) {
    static const char *const expected[] = {"112233112233", "112233333333", "112233221122"};
    for (int mode = OBAQ_ANIM_LOOP; mode <= OBAQ_ANIM_BOUNCE; mode++) {
        start_in_space();
        int id = add_box(20, 30, 10, 5), cell, finished;
        obaq_mat(id, OBAQ_MAT_SPR, SHEET, 1);
        assert_done(obaq_anim(id, 3, 2, mode));
        for (int frame = 0; frame < 12; frame++) {
            obaq_getanim(id, &cell, &finished);
            assert_int_equal(cell, expected[mode][frame] - '0');
            assert_int_equal(finished, mode == OBAQ_ANIM_ONCE && frame >= 6);
            draw(1);
            assert_stroke(1, OBAQ_STROKE_SPRITE, 75 * cell, 0);
            play(1);
        }
    }
}

static double area_of(const int *x, const int *y) {
    return fabs((double)(x[2] - x[0]) * (y[3] - y[1]) - (x[3] - x[1]) * (y[2] - y[0])) / 2;
}

static void assert_filled(int id, double on_screen, double in_image) {
    double areas[2] = {0};
    obaq_mat(id, OBAQ_MAT_FILL, SHEET, 1);
    for (int i = draw(1) - 1; i > 0; i--) {
        const int *fields = strokes[i].fields;
        assert_int_equal(strokes[i].kind, OBAQ_STROKE_QUAD);
        assert_in_range(fields[8], 75, 150);
        areas[0] += area_of(fields, fields + 4);
        areas[1] += area_of(fields + 8, fields + 12);
    }
    assert_near(areas[0], on_screen, 0.02 * on_screen);
    assert_near(areas[1], in_image, 0.02 * in_image);
    obaq_del(id);
}

TEST(a_texture_covers_just_the_shape) {
    static const double corner[] = {0, 0, 0, 40, 40, 40, 40, 20, 20, 20, 20, 0};
    start();
    int ell = add_model(corner, LENGTH(corner), 0, 0);
    obaq_pos(ell, 80, 40, 1);
    assert_filled(ell, 16 * 1200, 0.75 * 75 * 80);
    assert_filled(add_circle(80, 60, 20), 16 * PI * 400, PI / 4 * 75 * 80);
}

TEST(bullets_are_rings_or_sprites_that_face_their_way) {
    int swarm;
    start_in_space();
    obaq_addswarm(&swarm, 2, 0, 0, 0, 10);
    obaq_shoot(swarm, 10, 20, 1, 0.1, 1, 0, 0);
    obaq_swarmmat(swarm, OBAQ_MAT_WIRE, 255, 0, 2, 256);
    assert_int_equal(draw(1), 2);
    assert_stroke(1, OBAQ_STROKE_RING, 32, 72, 48, 88);
    obaq_swarmmat(swarm, OBAQ_MAT_SPR, SHEET, 0, 2, 256);
    assert_int_equal(draw(1), 2);
    assert_stroke(1, OBAQ_STROKE_SPRITE, 0, 0, 40, 80, 16, 16, 1000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(debug_mode_outlines_everything_and_the_other_only_materials),
        cmocka_unit_test(sprites_fit_the_shape_or_keep_their_size_and_delayed_ones_come_last),
        cmocka_unit_test(a_sleeper_blinks_until_it_wakes),
        cmocka_unit_test(an_animation_loops_stops_or_turns_back),
        cmocka_unit_test(a_texture_covers_just_the_shape),
        cmocka_unit_test(bullets_are_rings_or_sprites_that_face_their_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
