#include "testing.h"

#include "art/png_image.h"

#include <png.h>

#include <stdlib.h>

static uint8_t file[1 << 16];

static size_t encode(png_image header, const void *pixels, const void *palette) {
    png_alloc_size_t size = sizeof file;
    header.version = PNG_IMAGE_VERSION;
    assert_true(png_image_write_to_memory(&header, file, &size, 0, pixels, 0, palette));
    return size;
}

static void assert_decodes(png_image header, const void *pixels, const void *palette, pixel first,
                           pixel second) {
    char reason[REASON_SIZE];
    header.width = 2;
    header.height = 1;
    image found = decode_png(file, encode(header, pixels, palette), 2, reason);
    assert_non_null(found.pixels);
    assert_int_equal(found.pixels[0], first);
    assert_int_equal(found.pixels[1], second);
    free(found.pixels);
}

TEST(every_kind_of_png_gives_premultiplied_colours) {
    const uint8_t colors[] = {255, 128, 0, 128, 10, 20, 30, 0}, indices[] = {1, 0};
    assert_decodes((png_image){.format = PNG_FORMAT_RGBA}, colors, NULL, 0x80804000, 0);
    assert_decodes((png_image){.format = PNG_FORMAT_RGB}, colors, NULL, 0xFFFF8000, 0xFF800A14);
    assert_decodes((png_image){.format = PNG_FORMAT_GRAY}, colors, NULL, 0xFFFFFFFF, 0xFF808080);
    assert_decodes((png_image){.format = PNG_FORMAT_GA}, colors, NULL, 0x80808080, 0x80000000);
    assert_decodes((png_image){.format = PNG_FORMAT_RGBA_COLORMAP, .colormap_entries = 2}, indices,
                   colors, 0, 0x80804000);
    assert_decodes((png_image){.format = PNG_FORMAT_LINEAR_Y}, (const uint16_t[]){65535, 0}, NULL,
                   0xFFFFFFFF, 0xFF000000);
}

TEST(an_image_beyond_a_limit_is_refused_with_its_size) {
    static const uint8_t BLACK[MAX_IMAGE_SIDE + 1];
    char reason[REASON_SIZE];
    png_image header = {.width = MAX_IMAGE_SIDE + 1, .height = 1, .format = PNG_FORMAT_GRAY};
    assert_null(decode_png(file, encode(header, BLACK, NULL), 1 << 20, reason).pixels);
    assert_string_equal(reason, "is 4097 by 1 pixels; an image may be up to 4096 by 4096");

    header.width = MAX_IMAGE_SIDE;
    size_t size = encode(header, BLACK, NULL);
    assert_null(decode_png(file, size, MAX_IMAGE_SIDE - 1, reason).pixels);
    assert_contains(reason, "room for only 4095");
    image widest = decode_png(file, size, MAX_IMAGE_SIDE, reason);
    assert_int_equal(widest.width, MAX_IMAGE_SIDE);
    free(widest.pixels);
}

// A file that is cut off or changed gives either a reason or the very picture that it had.
TEST(no_damage_gives_a_wrong_picture) {
    hz_random random = {1};
    uint8_t noise[8 * 8 * 4];
    for (size_t i = 0; i < sizeof noise; i++) {
        noise[i] = hz_random_int(&random, 0, 255);
    }
    size_t size =
        encode((png_image){.width = 8, .height = 8, .format = PNG_FORMAT_RGBA}, noise, NULL);
    char reason[REASON_SIZE];
    image whole = decode_png(file, size, 64, reason);
    size_t refused = 0;
    for (size_t trial = 0; trial < 2 * size; trial++) {
        uint8_t change = trial < size ? hz_random_int(&random, 1, 255) : 0;
        file[trial % size] ^= change;
        reason[0] = 0;
        image found = decode_png(file, change ? size : trial - size, 64, reason);
        file[trial % size] ^= change;
        if (found.pixels) {
            assert_memory_equal(found.pixels, whole.pixels, sizeof noise);
        } else {
            assert_contains(reason, "PNG");
            refused++;
        }
        free(found.pixels);
    }
    assert_true(refused > 2 * size - 50);
    free(whole.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_gives_premultiplied_colours),
        cmocka_unit_test(an_image_beyond_a_limit_is_refused_with_its_size),
        cmocka_unit_test(no_damage_gives_a_wrong_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
