#include "loop/show.h"

#include "preview.h"
#include "scene.h"

bool show_frame(show *out) {
    if (!session_play_frame(&out->run)) {
        return false;
    }
    if (out->run.options->stats) {
        preview_print_stats(&out->run.game);
    }
    const run_options *options = out->run.options;
    if (options->headless && options->screenshot && scene_lingers(&out->run.game) &&
        !show_paint(out, 1)) {
        return false;
    }
    return media_take_frame(&out->media, &out->run);
}

static bool resize_picture(show *out, int width, int height) {
    canvas *picture = &out->picture;
    if (picture->pixels && picture->width == width && picture->height == height) {
        return true;
    }
    canvas_destroy(picture);
    if (!canvas_create(picture, width, height)) {
        (void)fprintf(stderr, "%s: not enough memory for the picture\n", out->run.game.source.name);
        return false;
    }
    return true;
}

bool show_paint(show *out, float fraction) {
    game_state *game = &out->run.game;
    return resize_picture(out, game->width, game->height) &&
           paint_scene(&out->picture, game, fraction);
}
