#include "replay/recorder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// A hash takes time in proportion to the world, so a large world gets one less often. These hold it
// to about a millisecond a frame. A body or a contact counts as several bullets.
enum { BULLETS_HASHED_A_FRAME = 200000, BULLETS_TO_A_BODY = 10, LONGEST_HASH_GAP = 60 };

static void release(recorder *tape) {
    free(tape->writer.bytes);
    *tape = (recorder){0};
}

static bool give_up(recorder *tape, const char *cause) {
    (void)fprintf(stderr, "%s: cannot write the replay: %s\n", tape->path, cause);
    if (tape->file) {
        (void)fclose(tape->file);
    }
    release(tape);
    return false;
}

static bool write_out(recorder *tape) {
    replay_writer *writer = &tape->writer;
    if (writer->is_out_of_memory) {
        return give_up(tape, NO_MEMORY);
    }
    if (fwrite(writer->bytes, 1, writer->size, tape->file) != writer->size ||
        fflush(tape->file) != 0) {
        return give_up(tape, strerror(errno));
    }
    tape->length += writer->size;
    writer->size = 0;
    return true;
}

static void list_new_files(recorder *tape, const game_files *files) {
    for (; tape->file_count < files->count; tape->file_count++) {
        const asked_file *file = &files->asked[tape->file_count];
        replay_write_file(&tape->writer, file->path, file->hash);
    }
}

static void write_hash(recorder *tape, game_state *game) {
    replay_write_hash(&tape->writer, game_hash(game));
    tape->hashed_frame = game->frame;
}

bool recorder_open(recorder *tape, const char *path, const replay_start *start, game_state *game) {
    *tape = (recorder){.path = path};
    if (holds_something_else(path, REPLAY_MAGIC)) {
        return give_up(tape, "there is a file of that name, and it is not a replay");
    }
    tape->file = fopen(path, "wb");
    if (!tape->file) {
        return give_up(tape, strerror(errno));
    }
    replay_write_start(&tape->writer, start);
    list_new_files(tape, &game->source.files);
    write_hash(tape, game);
    return write_out(tape);
}

bool recorder_begin_frame(recorder *tape, const game_state *game) {
    if (!tape->file) {
        return true;
    }
    tape->is_within_frame = true;
    replay_write_frame(&tape->writer, &game->input);
    return write_out(tape);
}

static int64_t hash_gap(const game_state *game) {
    int64_t bullets = 0;
    for (const stage_state *stage = game->stage; stage; stage = stage->below) {
        hz_world_counts counts = hz_world_counts_of(stage->world);
        bullets += counts.bullets + BULLETS_TO_A_BODY * ((int64_t)counts.bodies + counts.contacts);
    }
    int64_t gap = 1 + bullets / BULLETS_HASHED_A_FRAME;
    return gap < LONGEST_HASH_GAP ? gap : LONGEST_HASH_GAP;
}

void recorder_end_frame(recorder *tape, game_state *game) {
    if (!tape->file) {
        return;
    }
    tape->is_within_frame = false;
    list_new_files(tape, &game->source.files);
    if (game->frame - tape->hashed_frame >= hash_gap(game)) {
        write_hash(tape, game);
    }
}

// A pipe cannot go back to its header, and its recording stays an unfinished one.
static bool write_length(recorder *tape) {
    uint8_t length[8];
    replay_store_number(length, tape->length, sizeof length);
    return fseek(tape->file, REPLAY_LENGTH_OFFSET, SEEK_SET) != 0 ||
           fwrite(length, sizeof length, 1, tape->file) == 1 || give_up(tape, strerror(errno));
}

bool recorder_close(recorder *tape, game_state *game) {
    if (!tape->file) {
        return true;
    }
    if (!tape->is_within_frame && tape->hashed_frame < game->frame) {
        write_hash(tape, game);
    }
    if (!write_out(tape) || !write_length(tape)) {
        return false;
    }
    FILE *file = tape->file;
    tape->file = NULL;
    if (fclose(file) != 0) {
        return give_up(tape, strerror(errno));
    }
    release(tape);
    return true;
}
