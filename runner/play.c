#include "play.h"

#include "game.h"
#include "pacer.h"
#include "preview.h"
#include "scene.h"
#include "screenshot.h"
#include "window.h"

#include <inttypes.h>
#include <stdio.h>

// Catching up stops after this many seconds, so that a slow game still shows pictures.
static const double CATCH_UP_TIME = 0.03;

static bool is_over(const game_state *game, int64_t frames) {
    return game->quit || (frames >= 0 && game->frame >= frames);
}

static bool play_frame(game_state *game) {
    bool ok = game_play_frame(game);
    if (ok && game->options && game->options->stats) {
        preview_print_stats(game);
    }
    return ok;
}

static bool play_headless(game_state *game, int64_t frames) {
    while (!is_over(game, frames < 0 ? HEADLESS_FRAME_LIMIT : frames)) {
        if (!play_frame(game)) {
            return false;
        }
    }
    if (frames < 0 && !game->quit) {
        (void)fprintf(stderr, "hazumi: stopped after %d frames; --frames N sets another limit\n",
                      HEADLESS_FRAME_LIMIT);
    }
    return true;
}

static bool play_due_frames(game_state *game, int due, int64_t frames) {
    double deadline = window_clock() + CATCH_UP_TIME;
    for (int i = 0; i < due && !is_over(game, frames) && window_clock() < deadline; i++) {
        if (!play_frame(game)) {
            return false;
        }
    }
    return true;
}

static bool play_in_window(game_state *game, canvas *picture, int64_t frames) {
    window *screen = window_open(game->title, picture->width, picture->height);
    if (!screen) {
        return false;
    }
    pacer pace = {0};
    bool ok = true;
    double last = window_clock();
    while (ok && !is_over(game, frames) && window_poll(screen, &game->input)) {
        double now = window_clock();
        double refresh_rate = window_refresh_rate(screen);
        pacing next = pacer_advance(&pace, now - last, refresh_rate);
        last = now;
        ok =
            play_due_frames(game, next.frames, frames) && paint_scene(picture, game, next.fraction);
        if (ok) {
            window_show(screen, picture, game->title);
            window_sleep_until(now + 1 / refresh_rate);
        }
    }
    window_close(screen);
    return ok;
}

static bool play_opened(game_state *game, const run_options *options) {
    canvas picture = {0};
    bool needs_picture = !options->headless || options->screenshot;
    if (needs_picture && !canvas_create(&picture, game->width, game->height)) {
        (void)fprintf(stderr, "%s: not enough memory for the picture\n", game->source.name);
        return false;
    }
    bool ok = options->headless ? play_headless(game, options->frames)
                                : play_in_window(game, &picture, options->frames);
    if (ok && options->screenshot) {
        ok = paint_scene(&picture, game, 1) && save_screenshot(&picture, options->screenshot);
    }
    canvas_destroy(&picture);
    return ok;
}

bool play(const run_options *options) {
    game_state game;
    bool ok = options->is_preview ? preview_open(&game, options)
                                  : game_open_with(&game, options->game, options);
    if (ok && options->stats) {
        puts(STATS_HEADER);
    }
    ok = ok && play_opened(&game, options);
    uint64_t hash = ok && options->hash ? hz_world_hash(game.world) : 0;
    game_close(&game); // its finalizers may still print
    if (ok && options->hash) {
        printf("hash=%016" PRIx64 "\n", hash);
    }
    return ok;
}
