#include "replay/playback.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Finishes a message about a status that is a fault.
static void describe_fault(const playback *tape) {
    const replay_reader *reader = &tape->reader;
    if (tape->status == REPLAY_NOT_ONE) {
        (void)fputs("this is not a replay; give a text of actions with --input\n", stderr);
    } else if (tape->status == REPLAY_TOO_NEW) {
        (void)fprintf(stderr,
                      "the replay is in format %" PRIu32
                      ", and this Hazumi reads only up to %d; get a newer one\n",
                      reader->version, REPLAY_VERSION);
    } else if (tape->status == REPLAY_DAMAGED) {
        (void)fprintf(stderr, "the replay is damaged at byte %zu\n", reader->at);
    } else if (reader->length > reader->size) {
        (void)fprintf(stderr, "the replay is cut off, at %zu of its %" PRIu64 " bytes\n",
                      reader->size, reader->length);
    } else {
        (void)fputs("the replay is cut off before its first frame\n", stderr);
    }
}

bool playback_open(playback *tape, const char *path, replay_start *start) {
    *tape = (playback){.path = path, .matched_frame = -1};
    const char *failure = disk_read(path, &tape->file);
    if (failure) {
        (void)fprintf(stderr, "%s: cannot read the replay: %s\n", path, failure);
        return false;
    }
    tape->status = replay_read_start(&tape->reader, tape->file.bytes, tape->file.size, start);
    if (tape->status != REPLAY_OK) {
        (void)fprintf(stderr, "%s: ", path);
        describe_fault(tape);
        return false;
    }
    if (start->simulation_version != HZ_SIMULATION_VERSION) {
        (void)fprintf(stderr,
                      "%s: recorded with simulation version %" PRIu32
                      ", and this is %d; play may differ\n",
                      path, start->simulation_version, HZ_SIMULATION_VERSION);
    }
    return true;
}

void playback_close(playback *tape) {
    free(tape->file.bytes);
    *tape = (playback){0};
}

// The main file comes first, and may have been given another name.
static void compare_file(playback *tape, const replay_record *record, const game_files *files) {
    bool is_main = tape->file_count++ == 0;
    for (int i = 0; i < files->count && !tape->has_warned; i++) {
        const asked_file *file = &files->asked[i];
        bool is_meant = is_main ? i == 0 : strcmp(file->path, record->path) == 0;
        if (is_meant && file->hash != record->hash) {
            (void)fprintf(stderr, "%s: recorded with another %s%s; play may differ\n", tape->path,
                          files->folder, file->path);
            tape->has_warned = true;
        }
    }
}

static void compare_hash(playback *tape, uint64_t recorded, game_state *game) {
    if (tape->has_differed) {
        return;
    }
    if (replay_fold(game_hash(game)) == recorded) {
        tape->matched_frame = game->frame;
        return;
    }
    tape->has_differed = true;
    (void)fprintf(stderr, "%s: play differs from the recording at frame %" PRId64, tape->path,
                  game->frame);
    if (game->frame == 0) {
        (void)fputs(", as the game starts", stderr);
    } else if (tape->matched_frame >= 0 && tape->matched_frame + 1 < game->frame) {
        (void)fprintf(stderr, " or before; it was the same up to frame %" PRId64,
                      tape->matched_frame);
    }
    (void)fputc('\n', stderr);
}

void playback_advance(playback *tape, game_state *game) {
    replay_record record;
    tape->frames += tape->has_frame;
    tape->has_frame = false;
    while (!tape->has_frame && tape->status == REPLAY_OK &&
           (tape->status = replay_read(&tape->reader, &record)) == REPLAY_OK) {
        if (record.kind == RECORD_FRAME) {
            tape->has_frame = true;
        } else if (record.kind == RECORD_FILE && !tape->is_unchecked) {
            compare_file(tape, &record, &game->source.files);
        } else if (!tape->is_unchecked) {
            compare_hash(tape, record.hash, game);
        }
    }
}

int64_t playback_count_rest(const playback *tape) {
    replay_reader ahead = tape->reader;
    replay_record record;
    int64_t count = tape->has_frame;
    while (tape->has_frame && replay_read(&ahead, &record) == REPLAY_OK) {
        count += record.kind == RECORD_FRAME;
    }
    return count;
}

bool playback_conclude(const playback *tape, const game_state *game) {
    bool quit_early = game->quit && tape->has_frame;
    bool is_proven = tape->matched_frame >= 0 && !tape->has_differed && !tape->is_unchecked;
    bool is_faulty = tape->status == REPLAY_CUT_OFF || tape->status == REPLAY_DAMAGED;
    (void)fprintf(stderr, "%s: played %" PRId64 " frame%s", tape->path, tape->frames,
                  tape->frames == 1 ? "" : "s");
    if (is_faulty) {
        (void)fputs(", and then ", stderr);
        describe_fault(tape);
    } else if (quit_early) {
        (void)fputs(", and then the game quit, which in the recording it did not\n", stderr);
    } else {
        (void)fprintf(stderr, "%s%s\n", is_proven ? " as recorded" : "",
                      tape->status == REPLAY_INTERRUPTED ? "; there the recording was interrupted"
                                                         : "");
    }
    return !is_faulty && !quit_early && !tape->has_differed;
}
