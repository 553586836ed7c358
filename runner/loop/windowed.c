#include "loop/windowed.h"

#include "loop/meter.h"
#include "loop/panel.h"
#include "loop/reload.h"
#include "loop/watch.h"
#include "pacer.h"
#include "scene.h"
#include "window.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// In seconds. Catching up stops after CATCH_UP_TIME, so that a slow game still shows pictures.
static const double CATCH_UP_TIME = 0.03, WATCH_INTERVAL = 0.1, NOTICE_TIME = 3, LEAST_PATIENCE = 2;

static const window_size SIZE_WITH_NO_GAME = {800, 600};

enum { NOTICE_SIZE = 200, TITLE_SIZE = 1024 };

typedef struct windowed {
    show *out;
    session *run;
    window *screen;
    pacer pace;
    meter spent;
    watch eye;
    double last_picture, next_look; // by window_clock
    double patience;                // see reload_session

    bool shows_overlay, shows_hit_shapes, is_paused;
    bool has_reloaded;
    const char *error; // that stops the game until it is mended, or NULL
    bool has_given_up; // after a failure that no save can mend

    canvas page; // for the panel, as large as the window
    bool page_has_error;
    char notice[NOTICE_SIZE];
    double notice_end;
} windowed;

// A run with --frames is a script's, with nobody there to mend it, unless somebody has saved.
static void meet_failure(windowed *play) {
    const game_state *game = &play->run->game;
    const char *message = game->source.failure[0] ? game->source.failure : game->message;
    const game_files *files = &game->source.files;
    bool has_a_file = files->count > 0 && files->asked[0].hash != 0;
    bool can_wait =
        play->has_reloaded || (play->run->options->frames < 0 && has_a_file && window_is_likely());
    play->error = message;
    play->has_given_up = !can_wait || !message[0];
    play->page_has_error = false;
}

static void give_notice(windowed *play, const char *notice) {
    (void)snprintf(play->notice, sizeof play->notice, "%s", notice);
    (void)fprintf(stderr, "hazumi: %s\n", notice);
    play->notice_end = window_clock() + NOTICE_TIME;
}

// Where the author has waited for --from, the way back there may take as long.
static bool begin(windowed *play) {
    double start = window_clock();
    bool ok = session_begin(play->run);
    play->patience = fmax(LEAST_PATIENCE, 2 * (window_clock() - start));
    return ok;
}

static void announce_arrival(windowed *play, const char *how) {
    const game_state *game = &play->run->game;
    const char *stage = game->stage->name;
    char notice[NOTICE_SIZE];
    (void)snprintf(notice, sizeof notice, "%s at frame %" PRId64 "%s%s", how, game->stage->frame,
                   stage ? " of " : "", stage ? stage : "");
    give_notice(play, notice);
}

// A recording is of one game, played once.
static void end_recording(windowed *play) {
    recorder *tape = &play->run->recorder;
    if (tape->file && recorder_close(tape, &play->run->game)) {
        give_notice(play, "the recording is kept, and ends here");
    }
}

static void load_again(windowed *play, bool starts_over) {
    static const char *const HOW[] = {
        [ARRIVED_BY_WHOLE_RUN] = "reloaded",
        [ARRIVED_WITHIN_STAGE] = "reloaded, without the earlier stages,",
        [ARRIVED_AT_STAGE_START] = "reloaded, without your input,",
    };
    media_hush(&play->out->media);
    end_recording(play);
    watch_clear(&play->eye);
    play->has_reloaded = true;
    play->error = NULL;
    arrival place = ARRIVED_NOWHERE;
    if (starts_over || !play->run->has_begun) {
        place = begin(play) ? ARRIVED_BY_WHOLE_RUN : ARRIVED_NOWHERE;
    } else {
        place = reload_session(play->run, play->patience);
    }
    if (place == ARRIVED_NOWHERE) {
        meet_failure(play);
        return;
    }
    window_fit(play->screen, (window_size){play->run->game.width, play->run->game.height});
    announce_arrival(play, starts_over ? "started over" : HOW[place]);
}

static void take_keys(windowed *play, const int presses[AUTHOR_KEY_COUNT]) {
    play->shows_overlay ^= presses[KEY_OVERLAY] & 1;
    play->shows_hit_shapes ^= presses[KEY_HIT_SHAPES] & 1;
    play->is_paused ^= presses[KEY_PAUSE] & 1;
    play->is_paused |= presses[KEY_STEP] > 0;
    if (presses[KEY_START_OVER] && play->run->recorder.file && !play->error) {
        give_notice(play, "F5 does nothing while a run is recorded");
    } else if (presses[KEY_START_OVER]) {
        load_again(play, true);
    }
}

static void look_for_saves(windowed *play, double now) {
    if (now >= play->next_look) {
        play->next_look = now + WATCH_INTERVAL;
        if (watch_finds_change(&play->eye, &play->run->game.source)) {
            load_again(play, false);
        }
    }
}

static void play_frames(windowed *play, int count, double deadline) {
    for (; count > 0 && !play->error && !session_is_over(play->run); count--) {
        double start = window_clock();
        if (start > deadline) {
            return;
        }
        if (!show_frame(play->out)) {
            meet_failure(play);
        }
        meter_add(&play->spent.play, window_clock() - start);
    }
}

static void paint_game(windowed *play, float fraction) {
    double start = window_clock();
    bool ok = show_paint(play->out, fraction) &&
              (!play->shows_hit_shapes ||
               paint_hit_shapes(&play->out->picture, &play->run->game, fraction));
    meter_add(&play->spent.paint, window_clock() - start);
    if (!ok) {
        meet_failure(play);
    }
}

// Gives a canvas with no pixels where there is nothing to say.
static canvas paint_panel(windowed *play, double now) {
    const game_state *game = &play->run->game;
    const char *notice = now < play->notice_end ? play->notice : NULL;
    window_size size = window_measure(play->screen);
    if (!play->error && !play->shows_overlay && !notice) {
        return (canvas){0};
    }
    if (size.width != play->page.width || size.height != play->page.height) {
        canvas_destroy(&play->page);
        canvas_create(&play->page, size.width, size.height);
        play->page_has_error = false;
    }
    if (play->page.pixels && !play->error) {
        return paint_status_panel(&play->page, game, play->shows_overlay ? &play->spent.mean : NULL,
                                  notice);
    }
    if (play->page.pixels && !play->page_has_error) {
        paint_error_panel(&play->page, play->error, &game->source.files);
        play->page_has_error = true;
    }
    return play->page;
}

static void present(windowed *play, double now) {
    const game_state *game = &play->run->game;
    char title[TITLE_SIZE];
    if (play->error) {
        (void)snprintf(title, sizeof title, "%.*s", (int)strcspn(play->error, "\n"), play->error);
    } else if (play->is_paused) {
        (void)snprintf(title, sizeof title, "%s (paused at frame %" PRId64 ")", game->title,
                       game->frame);
    }
    canvas panel = paint_panel(play, now);
    window_show(play->screen, &play->out->picture, &panel,
                play->error || play->is_paused ? title : game->title);
}

// Returns false once the user has had enough.
static bool run_one_picture(windowed *play) {
    double now = window_clock(), seconds = now - play->last_picture;
    play->last_picture = now;
    window_events events = window_poll(play->screen, &play->run->live);
    if (events.is_closed || (play->error && events.presses[KEY_ESCAPE])) {
        return false;
    }
    take_keys(play, events.presses);
    look_for_saves(play, now);

    double refresh_rate = window_refresh_rate(play->screen);
    pacing next = pacer_advance(&play->pace, seconds, refresh_rate);
    if (play->is_paused) {
        next.fraction = 1;
        play_frames(play, events.presses[KEY_STEP], INFINITY);
    } else {
        play_frames(play, next.frames, window_clock() + CATCH_UP_TIME);
    }
    if (play->error || play->is_paused) {
        media_hush(&play->out->media);
    }
    if (!play->error) {
        paint_game(play, next.fraction);
    }
    meter_end_picture(&play->spent, seconds);
    present(play, now);
    window_sleep_until(now + 1 / refresh_rate);
    return true;
}

static bool is_over(const windowed *play) {
    return play->error ? play->has_given_up : session_is_over(play->run);
}

bool play_in_window(show *out) {
    windowed play = {.out = out, .run = &out->run};
    const game_state *game = &out->run.game;
    if (!begin(&play)) {
        meet_failure(&play);
    }
    if (!play.has_given_up) {
        window_size size =
            play.error ? SIZE_WITH_NO_GAME : (window_size){game->width, game->height};
        play.screen =
            window_open(play.error ? "Hazumi" : game->title, size, out->run.options->full_screen);
    }
    if (!play.screen) {
        return false;
    }
    play.last_picture = window_clock();
    while (!is_over(&play) && run_one_picture(&play)) {
    }
    window_close(play.screen);
    watch_clear(&play.eye);
    canvas_destroy(&play.page);
    return !play.error;
}
