#define _POSIX_C_SOURCE 200809L

#include "testing.h"

#include "gif/gif.h"
#include "play.h"
#include "scene.h"

#include <gif_lib.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char PATH[] = "runner_animation.gif";

// Shows a GIF as a browser would.
typedef struct viewer {
    GifFileType *file;
    pixel *pixels;
    int shown, hundredths;
    long bytes;
} viewer;

static viewer open_viewer(void) {
    struct stat status = {0};
    viewer self = {.file = DGifOpenFileName(PATH, NULL)};
    assert_true(self.file && DGifSlurp(self.file) && stat(PATH, &status) == 0);
    assert_int_equal(remove(PATH), 0);
    self.pixels = calloc((size_t)self.file->SWidth * self.file->SHeight, sizeof(pixel));
    self.bytes = status.st_size;
    return self;
}

static void show_next(viewer *self) {
    GraphicsControlBlock control;
    assert_true(DGifSavedExtensionToGCB(self->file, self->shown, &control));
    assert_true(control.DelayTime >= 2 && control.DisposalMode == DISPOSE_DO_NOT);
    self->hundredths += control.DelayTime;
    const SavedImage *image = &self->file->SavedImages[self->shown++];
    GifImageDesc place = image->ImageDesc;
    for (int i = 0; i < place.Width * place.Height; i++) {
        GifColorType entry = place.ColorMap->Colors[image->RasterBits[i]];
        int x = place.Left + i % place.Width, y = place.Top + i / place.Width;
        if (image->RasterBits[i] != control.TransparentColor) {
            self->pixels[y * self->file->SWidth + x] =
                entry.Red << 16 | entry.Green << 8 | entry.Blue;
        }
    }
}

static void close_viewer(viewer *self) {
    assert_int_equal(self->shown, self->file->ImageCount);
    assert_true(DGifCloseFile(self->file, NULL));
    free(self->pixels);
}

// The root of the mean square, in levels of a channel.
static double error_of(const viewer *self, const canvas *picture) {
    double sum = 0;
    int count = picture->width * picture->height * 3;
    for (int i = 0; i < count; i++) {
        int shift = i % 3 * 8;
        sum += pow((int)(self->pixels[i / 3] >> shift & 255) -
                       (int)(picture->pixels[i / 3] >> shift & 255),
                   2);
    }
    return sqrt(sum / count);
}

static void write_copies(const canvas *picture, int count) {
    gif_writer *gif = gif_open(PATH, picture->width, picture->height);
    for (int i = 0; i < count; i++) {
        assert_true(gif_write(gif, picture));
    }
    assert_true(gif_close(gif));
}

TEST(a_run_gives_every_other_frame_at_the_speed_of_play) {
    const char *path = ROOT "/tests/runner/picture_game.lua";
    assert_true(play(&(run_options){.game = path, .frames = 30, .headless = true, .gif = PATH}));
    viewer gif = open_viewer();
    game_state game;
    canvas picture;
    assert_true(game_open(&game, path) && canvas_create(&picture, game.width, game.height));
    for (int frame = 1; frame <= 30; frame += 2) {
        assert_true(game_play_frame(&game) && paint_scene(&picture, &game, 1));
        show_next(&gif);
        assert_true(error_of(&gif, &picture) < 0.2);
        assert_near(gif.hundredths, (frame + 1) * 100 / 60.0, 0.5);
        assert_true(game_play_frame(&game));
    }
    assert_memory_equal(gif.file->SavedImages[0].ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    canvas_destroy(&picture);
    game_close(&game);
    close_viewer(&gif);
}

TEST(up_to_255_unlike_colours_are_exact_and_a_still_picture_costs_next_to_nothing) {
    hz_random random = {1};
    for (int colors = 1; colors <= 255; colors = 2 * colors + 1) {
        canvas picture;
        assert_true(canvas_create(&picture, hz_random_int(&random, 1, 90), 40));
        for (int i = 0; i < picture.width * picture.height; i++) {
            int which = hz_random_int(&random, 0, colors - 1);
            picture.pixels[i] = (pixel)(which % 16 * 17 << 16 | which / 16 * 17 << 8 | which);
        }
        write_copies(&picture, 1);
        viewer first = open_viewer();
        show_next(&first);
        assert_true(error_of(&first, &picture) == 0);
        write_copies(&picture, 11);
        viewer still = open_viewer();
        assert_true(still.bytes < first.bytes + 10 * 40);
        still.shown = 11;
        close_viewer(&first);
        close_viewer(&still);
        canvas_destroy(&picture);
    }
}

// An even grid of 16 by 16 colours would be off by 16 / sqrt(12) in two channels of three: 3.8.
TEST(a_smooth_picture_is_near_at_once_and_gets_nearer_while_it_stands) {
    canvas picture;
    assert_true(canvas_create(&picture, 256, 256));
    for (pixel i = 0; i < 256 * 256; i++) {
        picture.pixels[i] = i << 8 | 0x40;
    }
    write_copies(&picture, 6);
    viewer gif = open_viewer();
    for (double last = 4; gif.shown < 6;) {
        show_next(&gif);
        assert_true(error_of(&gif, &picture) < last);
        last = error_of(&gif, &picture);
    }
    close_viewer(&gif);
    canvas_destroy(&picture);
}

TEST(a_large_picture_is_shrunk_by_averaging) {
    canvas picture;
    assert_true(canvas_create(&picture, 1001, 10));
    for (int i = 0; i < 1001 * 10; i++) {
        picture.pixels[i] = i % 1001 % 2 ? 0x0000C0 : 0x804000;
    }
    write_copies(&picture, 1);
    viewer gif = open_viewer();
    show_next(&gif);
    assert_true(gif.file->SWidth == 501 && gif.file->SHeight == 5);
    assert_int_equal(gif.pixels[499], 0x402060);
    assert_int_equal(gif.pixels[500], 0x804000);
    close_viewer(&gif);
    canvas_destroy(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_gives_every_other_frame_at_the_speed_of_play),
        cmocka_unit_test(
            up_to_255_unlike_colours_are_exact_and_a_still_picture_costs_next_to_nothing),
        cmocka_unit_test(a_smooth_picture_is_near_at_once_and_gets_nearer_while_it_stands),
        cmocka_unit_test(a_large_picture_is_shrunk_by_averaging),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
