#include "loop/windowed.h"

#include "pacer.h"
#include "window.h"

// Catching up stops after this many seconds, so that a slow game still shows pictures.
static const double CATCH_UP_TIME = 0.03;

static bool play_due_frames(show *out, int due) {
    double deadline = window_clock() + CATCH_UP_TIME;
    for (int i = 0; i < due && !session_is_over(&out->run) && window_clock() < deadline; i++) {
        if (!show_frame(out)) {
            return false;
        }
    }
    return true;
}

bool play_in_window(show *out) {
    const game_state *game = &out->run.game;
    window *screen =
        session_begin(&out->run) ? window_open(game->title, game->width, game->height) : NULL;
    if (!screen) {
        return false;
    }
    pacer pace = {0};
    bool ok = true;
    double last = window_clock();
    while (ok && !session_is_over(&out->run) && window_poll(screen, &out->run.live)) {
        double now = window_clock();
        double refresh_rate = window_refresh_rate(screen);
        pacing next = pacer_advance(&pace, now - last, refresh_rate);
        last = now;
        ok = play_due_frames(out, next.frames) && show_paint(out, next.fraction);
        if (ok) {
            window_show(screen, &out->picture, game->title);
            window_sleep_until(now + 1 / refresh_rate);
        }
    }
    window_close(screen);
    return ok;
}
