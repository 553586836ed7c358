#include "loop/session.h"

#include "preview.h"

#include <sys/stat.h>
#include <time.h>

// Seeds for players are short enough to be read off the screen and typed again.
enum { PLAYERS_SEEDS = 1000000000 };

// A player gets new play each time. A run that a test or an author has laid out repeats.
static uint64_t choose_seed(const run_options *options) {
    struct timespec now = {0};
    if (options->seed >= 0) {
        return (uint64_t)options->seed;
    }
    if (options->headless || options->input || options->frames >= 0 || options->from > 0 ||
        !timespec_get(&now, TIME_UTC)) {
        return 0;
    }
    hz_random stream = {(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec};
    return hz_random_bits(&stream) % PLAYERS_SEEDS;
}

static bool open_store(session *run, const replay_start *start) {
    game_state *game = &run->game;
    if (!start->save) {
        store_open(&game->store, &game->source);
        return true;
    }
    const char *failure = store_open_bytes(&game->store, start->save, start->save_size);
    if (failure) {
        (void)fprintf(stderr, "%s: cannot use the replay's save store: %s\n",
                      run->options->replay ? run->options->replay : game->source.name, failure);
    }
    return !failure;
}

bool session_start_game(session *run, const replay_start *start) {
    game_state *game = &run->game;
    const run_options *options = run->options;
    game_close(game);
    journal_clear(&run->journal);
    *game = (game_state){.options = options, .seed = start->seed, .first_stage = start->stage};
    if (options->is_preview
            ? !preview_read(game)
            : !source_read(&game->source, options->game) || !open_store(run, start)) {
        return false;
    }
    replay_write_start(&run->journal.writer, // now, since the game may save as it starts
                       &(replay_start){HZ_SIMULATION_VERSION, start->seed, start->stage,
                                       game->store.bytes, game->store.size});
    if (options->is_preview ? !preview_start(game) : !game_run(game)) {
        return false;
    }
    journal_note_stage(&run->journal, game);
    return true;
}

static bool is_same_file(const char *path, const char *other_path) {
    struct stat one, other;
    return stat(path, &one) == 0 && stat(other_path, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static bool start_recording(session *run) {
    const run_options *options = run->options;
    if (!options->record || run->has_recorded) {
        return true;
    }
    replay_reader reader;
    replay_start start;
    const char *failure = journal_read(&run->journal, &reader, &start) ? NULL : NO_MEMORY;
    if (options->replay && is_same_file(options->record, options->replay)) {
        failure = "it is the one being played; choose another name";
    }
    if (failure) {
        (void)fprintf(stderr, "%s: cannot write the replay: %s\n", options->record, failure);
        return false;
    }
    run->has_recorded = true;
    return recorder_open(&run->recorder, options->record, &start, &run->game);
}

bool session_begin(session *run) {
    const run_options *options = run->options;
    replay_start start = {.seed = choose_seed(options), .stage = options->stage};
    start.save = options->input ? "" : NULL; // so that it repeats, and sets nobody's high score
    session_close(run);
    bool ok = (!options->replay || playback_open(&run->playback, options->replay, &start)) &&
              (!options->input || autoplay_open(&run->autoplay, options->input)) &&
              session_start_game(run, &start) && start_recording(run);
    if (!ok) {
        return false;
    }
    playback_advance(&run->playback, &run->game);
    autoplay_advance(&run->autoplay, &run->game);
    while (ok && run->game.frame + 1 < options->from && !session_is_over(run)) {
        ok = session_play_frame(run);
    }
    run->has_begun = ok;
    return ok;
}

bool session_play_input(session *run, const input_state *input) {
    game_state *game = &run->game;
    input_follow(&game->input, input);
    const input_state seen = game->input;
    if (!recorder_begin_frame(&run->recorder, game) || !game_play_frame(game)) {
        return false;
    }
    recorder_end_frame(&run->recorder, game);
    if (!run->options->headless) {
        replay_write_frame(&run->journal.writer, &seen);
        journal_note_stage(&run->journal, game);
    }
    return true;
}

// A frame that fails leaves its input waiting, for when the game has been mended.
bool session_play_frame(session *run) {
    const input_state *input = &run->live;
    if (run->playback.has_frame) {
        input = &run->playback.reader.input;
    } else if (run->autoplay.has_frame) {
        input = autoplay_next_input(&run->autoplay, &run->game);
    }
    if (!input || !session_play_input(run, input)) {
        return false;
    }
    input_end_frame(&run->live);
    playback_advance(&run->playback, &run->game);
    autoplay_advance(&run->autoplay, &run->game);
    return true;
}

bool session_is_over(const session *run) {
    const run_options *options = run->options;
    if (run->game.quit || (options->replay && !run->playback.has_frame)) {
        return true;
    }
    if (options->frames >= 0) {
        return run->game.frame >= options->frames;
    }
    return options->headless && options->input && !run->autoplay.has_frame;
}

bool session_conclude(session *run, bool has_played) {
    bool ok = recorder_close(&run->recorder, &run->game);
    if (run->options->replay && has_played) {
        ok = playback_conclude(&run->playback, &run->game) && ok;
    }
    return ok;
}

void session_close(session *run) {
    game_close(&run->game);
    run->game = (game_state){0};
    playback_close(&run->playback);
    autoplay_close(&run->autoplay);
    journal_clear(&run->journal);
    run->has_begun = false;
}
