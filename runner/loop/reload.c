#include "loop/reload.h"

#include "window.h"

#include <string.h>

typedef enum attempt { ATTEMPT_ARRIVED, ATTEMPT_MISSED, ATTEMPT_FAILED } attempt;

static bool is_same_name(const char *name, const char *other) {
    return name && other ? strcmp(name, other) == 0 : name == other;
}

// Plays the frames of `way` that come after the first `skipped`, in a game started from `start`.
// Out of time, it has arrived if it has at least got into the stage.
static attempt travel(session *run, const journal *way, const replay_start *start, int64_t skipped,
                      double patience) {
    replay_reader reader;
    replay_record record;
    game_state *game = &run->game;
    journal_read(way, &reader, &(replay_start){0});
    if (!session_start_game(run, start)) {
        return ATTEMPT_FAILED;
    }
    double deadline = window_clock() + patience;
    int64_t frames = 0;
    while (!game->quit && replay_read(&reader, &record) == REPLAY_OK) {
        if (++frames <= skipped) {
            game->input = reader.input;
            input_end_frame(&game->input);
        } else if (window_clock() > deadline) {
            break;
        } else if (!session_play_input(run, &reader.input)) {
            return ATTEMPT_FAILED;
        }
    }
    bool is_there =
        is_same_name(run->journal.stage, way->stage) && frames >= way->frames_before_stage;
    return is_there && !game->quit ? ATTEMPT_ARRIVED : ATTEMPT_MISSED;
}

// The whole run is played on a copy of the save store that it began with. From here on it counts.
static void reconnect_store(game_state *game) {
    save_store on_disk;
    store_open(&on_disk, &game->source);
    game->store.path = on_disk.path;
    on_disk.path = NULL;
    store_close(&on_disk);
}

static arrival follow(session *run, const journal *way, replay_start start, double patience) {
    const run_options *options = run->options;
    bool keeps_saves = !options->replay && !options->input && !options->is_preview;
    attempt outcome = travel(run, way, &start, 0, patience);
    arrival place = ARRIVED_BY_WHOLE_RUN;
    start.stage = way->stage;
    if (outcome == ATTEMPT_MISSED && way->frames_before_stage > 0) {
        place = ARRIVED_WITHIN_STAGE;
        outcome = travel(run, way, &start, way->frames_before_stage, patience);
    }
    if (outcome == ATTEMPT_MISSED) {
        place = ARRIVED_AT_STAGE_START;
        outcome = session_start_game(run, &start) ? ATTEMPT_ARRIVED : ATTEMPT_FAILED;
    }
    if (outcome == ATTEMPT_FAILED) {
        return ARRIVED_NOWHERE;
    }
    if (keeps_saves) {
        reconnect_store(&run->game);
    }
    return place;
}

arrival reload_session(session *run, double patience) {
    journal way = run->journal;
    replay_start start;
    if (!journal_read(&way, &(replay_reader){0}, &start)) {
        return session_begin(run) ? ARRIVED_BY_WHOLE_RUN : ARRIVED_NOWHERE;
    }
    run->journal = (journal){0};
    run->playback.is_unchecked = true;
    arrival place = follow(run, &way, start, patience);
    if (place == ARRIVED_NOWHERE) {
        journal_clear(&run->journal);
        run->journal = way;
    } else {
        journal_clear(&way);
    }
    return place;
}
