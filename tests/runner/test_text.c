// The expected sizes are those of VL PGothic: a Japanese character is a square of the text's size.
#include "drawn.h"

#include "art/text.h"

static const char LATIN_FONT[] = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

static ink paint_alone(const char *text, font *typeface, hz_vec2 anchor) {
    canvas_clear(&picture, (color){0});
    paint_caption(&picture, &(caption){text, typeface, 20, anchor, NO_TINT}, (hz_vec2){100, 50});
    return find_ink();
}

static uint64_t look_of(const char *text, font *typeface) {
    assert_true(paint_alone(text, typeface, (hz_vec2){0, 0}).count > 10);
    return hash_picture();
}

TEST(japanese_characters_have_their_own_shapes) {
    const hz_vec2 top_left = {0, 0};
    ink one = paint_alone("一", NULL, top_left), three = paint_alone("三", NULL, top_left);
    assert_true(one.right - one.left >= 16 && one.bottom - one.top <= 3);
    int strokes = 0;
    for (int y = three.top; y < three.bottom; y++) {
        strokes += at(110, y) && !at(110, y - 1);
    }
    assert_int_equal(strokes, 3);
    assert_int_equal(paint_alone("一一一", NULL, top_left).right, one.right + 40);
}

TEST(each_alignment_puts_its_point_of_the_lines_on_the_position) {
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        ink found = paint_alone("田田田\r\n田", NULL, (hz_vec2){column / 2.0, row / 2.0});
        assert_near((found.left + found.right) / 2.0, 130 - 30 * column, 1);
        assert_near((found.top + found.bottom) / 2.0, 75 - 25 * row, 1.5);
        assert_near(found.bottom - found.top, 25 + 18, 2);
        for (int place = 0; place < 3; place++) {
            double x = 110 - 30 * column + 20 * place;
            assert_int_equal((at(x, found.bottom - 9) | at(x - 1, found.bottom - 9)) != 0,
                             place == column);
        }
    }
}

TEST(a_character_that_a_font_lacks_comes_from_the_systems) {
    size_t size = 0;
    void *bytes = SDL_LoadFile(LATIN_FONT, &size);
    const char *reason = NULL;
    font *latin = font_open(bytes, size, &reason);
    assert_non_null(latin);
    assert_int_not_equal(look_of("Ag", latin), look_of("Ag", NULL));
    assert_int_equal(look_of("弾み", latin), look_of("弾み", NULL));
    ink apart = paint_alone("Ag", latin, (hz_vec2){0, 0});
    ink mixed = paint_alone("弾Ag", latin, (hz_vec2){0, 0});
    assert_int_equal(mixed.right, apart.right + 20);
    font_close(latin);

    assert_null(font_open(bytes, 300, &reason));
    assert_string_equal(reason, "is a damaged font");
    SDL_free(bytes);
}

TEST(text_is_never_a_format_and_odd_bytes_do_no_harm) {
    assert_int_not_equal(look_of("%s%n", NULL), look_of("%s%d", NULL));
    assert_int_equal(look_of("a\tb", NULL), look_of("a b", NULL));
    assert_true(paint_alone("a\xff\xe3\x81 b\xf0", NULL, (hz_vec2){0, 0}).right > 125);
    assert_int_equal(paint_alone("", NULL, (hz_vec2){0, 0}).count, 0);
    assert_int_equal(paint_alone(" \n\n", NULL, (hz_vec2){0, 0}).count, 0);
}

TEST(a_line_wider_than_any_image_keeps_its_size) {
    char text[3 * 400 + 1] = "";
    for (int i = 0; i < 400; i++) {
        memcpy(text + 3 * i, "田", sizeof "田");
    }
    ink found = paint_alone(text, NULL, (hz_vec2){1, 0});
    assert_int_equal(found.left, 0);
    assert_near(found.right, 100, 3);
    assert_near(found.bottom - found.top, 19, 3);
}

TEST(text_looks_the_same_after_a_thousand_others) {
    uint64_t before = look_of("first", NULL);
    for (int i = 0; i < 1000; i++) {
        char text[8];
        snprintf(text, sizeof text, "%d", i);
        paint_caption(&picture, &(caption){text, NULL, 20, .fill = NO_TINT}, (hz_vec2){0, 0});
    }
    assert_int_equal(look_of("first", NULL), before);
}

TEST(a_bodys_text_has_its_colour_its_size_and_its_pose) {
    START("thing { text = '■■', text_size = 10, color = '#f00', shape = hz.box(90, 90),\n"
          "        position = {50, 25}, angle = math.pi / 2 }\n"
          "hz.view.zoom = 2");
    ink found = find_ink();
    assert_near(found.bottom - found.top, 38, 3);
    assert_near(found.right - found.left, 18, 3);
    assert_pixel(100, 40, RED);
}

TEST(an_outline_goes_evenly_round_the_letters) {
    START("thing { text = '■', text_size = 56, position = {100, 50} }");
    ink plain = find_ink();
    START("thing { text = '■', text_size = 56, position = {100, 50}, color = '#f00',\n"
          "        outline = '#00f' }");
    assert_ink(plain.left - 4, plain.top - 4, plain.right + 4, plain.bottom + 4);
    assert_pixel(plain.left - 2, 50, BLUE);
    assert_pixel(plain.left + 1, 50, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(japanese_characters_have_their_own_shapes),
        cmocka_unit_test(each_alignment_puts_its_point_of_the_lines_on_the_position),
        cmocka_unit_test(a_character_that_a_font_lacks_comes_from_the_systems),
        cmocka_unit_test(text_is_never_a_format_and_odd_bytes_do_no_harm),
        cmocka_unit_test(a_line_wider_than_any_image_keeps_its_size),
        cmocka_unit_test(text_looks_the_same_after_a_thousand_others),
        cmocka_unit_test(a_bodys_text_has_its_colour_its_size_and_its_pose),
        cmocka_unit_test(an_outline_goes_evenly_round_the_letters),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
