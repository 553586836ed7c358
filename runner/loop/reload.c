#include "loop/reload.h"

#include "model/plan.h"
#include "window.h"

#include <string.h>

typedef enum attempt { ATTEMPT_ARRIVED, ATTEMPT_MISSED, ATTEMPT_FAILED } attempt;

static bool is_same_name(const char *name, const char *other) {
    return name && other ? strcmp(name, other) == 0 : name == other;
}

static bool is_in_stage(const session *run, const journal *way) {
    return !run->game.quit && is_same_name(run->journal.stage, way->stage);
}

static bool has_stage(lua_State *L, const char *name) {
    bool is_found = false;
    push_plans(L);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        is_found = is_found || is_same_name(lua_tostring(L, -2), name);
    }
    lua_pop(L, 1);
    return is_found;
}

// Plays the frames of `way` that come after the first `skipped`, in a game started from `start`.
// Out of time, it has still arrived if it set out within the stage.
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
    for (int64_t frame = 1; !game->quit && replay_read(&reader, &record) == REPLAY_OK; frame++) {
        if (frame <= skipped) {
            game->input = reader.input;
            input_end_frame(&game->input);
        } else if (window_clock() > deadline) {
            return skipped == way->frames_before_stage && is_in_stage(run, way) ? ATTEMPT_ARRIVED
                                                                                : ATTEMPT_MISSED;
        } else if (!session_play_input(run, &reader.input)) {
            return ATTEMPT_FAILED;
        }
    }
    return is_in_stage(run, way) ? ATTEMPT_ARRIVED : ATTEMPT_MISSED;
}

// The whole run is played on a copy of the save store that it began with. From here on it counts.
static void reconnect_store(game_state *game) {
    save_store on_disk;
    store_open(&on_disk, &game->source);
    game->store.path = on_disk.path;
    on_disk.path = NULL;
    store_close(&on_disk);
}

// These runs are new ones, so they have the save store as it now is.
static arrival start_at_stage(session *run, const journal *way, const replay_start *start,
                              double patience) {
    attempt outcome = ATTEMPT_MISSED;
    if (start->stage && way->frames_before_stage > 0) {
        outcome = travel(run, way, start, way->frames_before_stage, patience);
    }
    if (outcome != ATTEMPT_MISSED) {
        return outcome == ATTEMPT_ARRIVED ? ARRIVED_WITHIN_STAGE : ARRIVED_NOWHERE;
    }
    return session_start_game(run, start) ? ARRIVED_AT_STAGE_START : ARRIVED_NOWHERE;
}

// Where the stage has been renamed or removed, the whole run leads as near as anything.
static arrival follow(session *run, const journal *way, replay_start start, double patience) {
    const run_options *options = run->options;
    bool keeps_saves = !options->replay && !options->input && !options->is_preview;
    attempt outcome = travel(run, way, &start, 0, patience);
    if (outcome == ATTEMPT_FAILED) {
        return ARRIVED_NOWHERE;
    }
    bool stage_remains = has_stage(run->game.lua, way->stage);
    if (outcome == ATTEMPT_MISSED && (stage_remains || run->game.quit)) {
        start.stage = stage_remains ? way->stage : NULL;
        start.save = keeps_saves ? NULL : start.save;
        return start_at_stage(run, way, &start, patience);
    }
    if (keeps_saves) {
        reconnect_store(&run->game);
    }
    return ARRIVED_BY_WHOLE_RUN;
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
