#include "testing.h"

#include "paint/sprite.h"
#include "paint/strip.h"

#include <stdlib.h>

enum { SIDE = 53, AREA = SIDE * SIDE, GREY = 0x404040 };

static canvas grey_canvas(void) {
    canvas picture;
    assert_true(canvas_create(&picture, SIDE, SIDE));
    canvas_clear(&picture, (color){0x40, 0x40, 0x40, 255});
    return picture;
}

static color random_color(hz_random *random) {
    uint64_t bits = hz_random_bits(random);
    return (color){bits, bits >> 8, bits >> 16, bits >> 24 & 1 ? bits >> 32 : 255};
}

// Three by three cells of noise, but for the middle one if `middle` is not 0.
static sheet make_sheet(hz_random *random, int width, int height, pixel middle) {
    sheet cells = {image_create(3 * width, 3 * height), width, height};
    for (int i = 0; i < 9 * width * height; i++) {
        bool is_middle = i % (3 * width) / width == 1 && i / (3 * width) / height == 1;
        cells.source.pixels[i] = middle && is_middle ? middle : premultiply(random_color(random));
    }
    return cells;
}

static void free_sheet(sheet *cells) {
    sheet_free_copies(cells);
    free(cells->source.pixels);
}

// It puts the cell's middle near the canvas's. Of four, one is upright and one also unscaled.
static affine random_place(hz_random *random, const sheet *cells, float smallest, float largest) {
    float values[5];
    for (int i = 0; i < 5; i++) {
        values[i] = hz_random_float(random, 0, 1);
    }
    int sort = hz_random_int(random, 0, 3);
    double x = sort == 0 ? 1 : smallest + values[0] * (largest - smallest);
    double y = sort == 0 ? 1 : smallest + values[1] * (largest - smallest);
    x *= hz_random_int(random, 0, 3) ? 1 : -1;
    hz_pose pose = {{24 + 4 * values[2], 24 + 4 * values[3]}, sort < 2 ? 0 : 7 * values[4]};
    return affine_chain(affine_of_pose(pose), affine_of_box(x, y, -x * cells->cell_width / 2,
                                                            -y * cells->cell_height / 2));
}

static int within(int index, int size, bool repeats) {
    return repeats ? (index % size + size) % size : index < 0 ? 0 : index < size ? index : size - 1;
}

// One channel of the middle cell at a point, from the definition.
static double read_slowly(const brush *with, double x, double y, int shift) {
    const sheet *cells = with->cells;
    x = with->is_crisp ? floor(x) : x - 0.5;
    y = with->is_crisp ? floor(y) : y - 0.5;
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int column = (int)floor(x) + corner % 2, row = (int)floor(y) + corner / 2;
        double weight = (1 - fabs(x - column)) * (1 - fabs(y - row));
        column = cells->cell_width + within(column, cells->cell_width, with->repeats_x);
        row = cells->cell_height + within(row, cells->cell_height, with->repeats_y);
        sum += weight * (cells->source.pixels[row * cells->source.width + column] >> shift & 255);
    }
    return sum * (premultiply(with->tint) >> shift & 255) / 255;
}

// How far a coordinate lies inside the cell.
static double depth(double at, int size, bool repeats) {
    return repeats ? HUGE_VAL : fmin(at, size - at);
}

// Returns whether the pixel was inside. Those on the cell's edge are left to the test of areas.
static bool check_pixel(const canvas *picture, const brush *with, int x, int y) {
    hz_vec2 at = affine_apply(affine_inverse(with->place), (hz_vec2){x + 0.5, y + 0.5});
    double inside = fmin(depth(at.x, with->cells->cell_width, with->repeats_x),
                         depth(at.y, with->cells->cell_height, with->repeats_y));
    bool is_a_toss_up =
        with->is_crisp && fminf(fabsf(at.x - roundf(at.x)), fabsf(at.y - roundf(at.y))) < 0.002;
    if (fabs(inside) < (with->is_crisp ? 0 : 0.8) || is_a_toss_up) {
        return false;
    }
    double alpha = inside < 0 || with->is_additive ? 0 : read_slowly(with, at.x, at.y, 24) / 255;
    for (int shift = 0; shift < 24; shift += 8) {
        double added = inside < 0 ? 0 : read_slowly(with, at.x, at.y, shift);
        assert_near(canvas_row(picture, y)[x] >> shift & 255, fmin(added + 0x40 * (1 - alpha), 255),
                    inside < 0 ? 0 : 3.5);
    }
    assert_int_equal(canvas_row(picture, y)[x] >> 24, 0);
    return inside > 0;
}

TEST(every_pixel_is_what_slow_arithmetic_gives) {
    hz_random random = {1};
    int compared = 0;
    for (int trial = 0; trial < 256; trial++) {
        int width = hz_random_int(&random, 1, 24);
        sheet cells = make_sheet(&random, width, hz_random_int(&random, 1, 24), 0);
        brush with = {&cells,    4,         random_place(&random, &cells, 0.7, 4),
                      NO_TINT,   trial & 1, trial & 2,
                      trial & 4, trial & 8};
        with.tint = trial & 16 ? random_color(&random) : with.tint;
        canvas picture = grey_canvas();
        paint_sprite(&picture, &with);
        for (int i = 0; i < AREA; i++) {
            compared += check_pixel(&picture, &with, i % SIDE, i / SIDE);
        }
        canvas_destroy(&picture);
        free_sheet(&cells);
    }
    assert_true(compared > 100000);
}

// Of pure red over the grey. It fails on any other colour, and destroys the picture.
static double red_area(canvas *picture) {
    double area = 0;
    for (int i = 0; i < AREA; i++) {
        pixel value = picture->pixels[i];
        double cover = ((int)(value >> 16) - 0x40) / (255.0 - 0x40);
        assert_near(value >> 8 & 255, 0x40 * (1 - cover), 1.5);
        assert_int_equal(value >> 8 & 255, value & 255);
        area += cover;
    }
    canvas_destroy(picture);
    return area;
}

TEST(a_cell_covers_its_area_at_any_size_and_never_shows_its_neighbours) {
    hz_random random = {2};
    for (int trial = 0; trial < 200; trial++) {
        int side = hz_random_int(&random, 1, trial % 2 ? 8 : 35);
        sheet cells = make_sheet(&random, side, side + 1, 0xFFFF0000);
        brush with = {&cells, 4, random_place(&random, &cells, 2.0 / side, 17.0 / side), NO_TINT};
        double area = side * (side + 1) * pow(affine_scale(with.place), 2);
        canvas picture = grey_canvas();
        paint_sprite(&picture, &with);
        assert_near(red_area(&picture), area, 0.3 + 0.2 * sqrt(area)); // 0.05 along its edge
        free_sheet(&cells);
    }
}

TEST(a_shrunken_chequerboard_is_an_even_grey) {
    sheet cells = {image_create(256, 256), 256, 256};
    for (int i = 0; i < 256 * 256; i++) {
        cells.source.pixels[i] = (i + i / 256) % 2 ? 0xFFFFFFFF : 0xFF000000;
    }
    for (int step = 0; step < 9; step++) {
        double scale = 0.23 + 0.04 * step;
        canvas picture = grey_canvas();
        paint_sprite(&picture, &(brush){&cells, 0, affine_of_box(scale, scale, -2, -2), NO_TINT});
        for (int i = 0; i < AREA; i++) {
            assert_near(picture.pixels[i] & 255, 127.5, 1);
        }
        canvas_destroy(&picture);
    }
    free_sheet(&cells);
}

TEST(a_texture_covers_exactly_its_pieces_with_no_line_between_them) {
    hz_random random = {3};
    sheet cells = make_sheet(&random, 5, 5, 0xFFFF0000);
    const hz_vec2 bar[] = {{-12, -12}, {12, -12}, {12, 0}, {-12, 0}}, middle = {0, 0};
    const hz_vec2 wound_back[] = {{-12, 0}, {-12, 12}, {0, 0}};
    const hz_figure figures[] = {{HZ_FIGURE_POLYGONS, bar, 4, 4},
                                 {HZ_FIGURE_POLYGONS, wound_back, 3, 3},
                                 {HZ_FIGURE_CIRCLES, &middle, 1, .radius = 15}};
    for (int trial = 0; trial < 100; trial++) {
        affine move = random_place(&random, &(sheet){0}, 0.7, 1.3);
        brush with = {&cells, 4, move, NO_TINT, .repeats_x = trial % 2, .repeats_y = trial % 2};
        double growth = pow(affine_scale(move), 2);
        canvas picture = grey_canvas();
        paint_texture(&picture, figures, 2, move, &with);
        hz_vec2 seam = affine_apply(move, (hz_vec2){-7, 0});
        assert_int_equal(canvas_row(&picture, (int)seam.y)[(int)seam.x], 0xFF0000);
        assert_near(red_area(&picture), (24 * 12 + 12 * 6) * growth, 0.5);

        picture = grey_canvas();
        paint_texture(&picture, figures + 2, 1, move, &with);
        assert_near(red_area(&picture), HZ_PI * 15 * 15 * growth, 6);
    }
    free_sheet(&cells);
}

TEST(nothing_is_painted_outside_a_part_of_a_canvas_however_wild_the_placing) {
    hz_random random = {4};
    sheet cells = make_sheet(&random, 7, 3, 0);
    canvas picture = grey_canvas(), part = canvas_part(&picture, (hz_rect){{10, 10}, {31, 32}});
    const hz_vec2 corners[] = {{-9, -9}, {9, -9}, {0, 9}};
    for (int trial = 0; trial < 4000; trial++) {
        double values[6];
        for (int i = 0; i < 6; i++) {
            double size = pow(10, hz_random_float(&random, -1, 1) * (trial % 3 ? 3 : 40));
            values[i] = hz_random_int(&random, -1, 1) * size;
        }
        affine place = {values[0], values[1], values[2] + 9, values[3], values[4], values[5] + 9};
        brush with = {&cells,    trial % 9, place,     NO_TINT,
                      trial & 1, trial & 2, trial & 4, trial & 8};
        paint_sprite(&part, &with);
        paint_texture(&part, &(hz_figure){HZ_FIGURE_POLYGONS, corners, 3, 3}, 1, place, &with);
    }
    for (int i = 0; i < AREA; i++) {
        bool is_inside = i % SIDE >= 10 && i % SIDE < 31 && i / SIDE >= 10 && i / SIDE < 32;
        assert_int_equal(picture.pixels[i] != GREY, is_inside);
    }
    canvas_destroy(&picture);
    free_sheet(&cells);
}

TEST(a_row_of_several_strips_has_no_joint) {
    enum { WIDTH = 2 * STRIP_PIXELS + 9 };
    hz_random random = {5};
    sheet cells = make_sheet(&random, 13, 4, 0);
    canvas picture;
    assert_true(canvas_create(&picture, WIDTH, 2));
    for (int trial = 0; trial < 3; trial++) {
        affine place = {trial ? 2 : 1, 0, 0.25, trial == 2 ? 0.125 : 0, 1, 0.5};
        brush with = {&cells, 4, place, NO_TINT, .repeats_x = true, .repeats_y = true};
        canvas_clear(&picture, (color){0x40, 0x40, 0x40, 255});
        paint_sprite(&picture, &with);
        for (int x = 0; x < WIDTH; x++) {
            assert_true(check_pixel(&picture, &with, x, 1));
        }
    }
    canvas_destroy(&picture);
    free_sheet(&cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_is_what_slow_arithmetic_gives),
        cmocka_unit_test(a_cell_covers_its_area_at_any_size_and_never_shows_its_neighbours),
        cmocka_unit_test(a_shrunken_chequerboard_is_an_even_grey),
        cmocka_unit_test(a_texture_covers_exactly_its_pieces_with_no_line_between_them),
        cmocka_unit_test(nothing_is_painted_outside_a_part_of_a_canvas_however_wild_the_placing),
        cmocka_unit_test(a_row_of_several_strips_has_no_joint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
