#include "replay/writer.h"

#include <stdlib.h>
#include <string.h>

void replay_store_number(uint8_t *bytes, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

static void append_bytes(replay_writer *writer, const void *bytes, size_t size) {
    if (!writer->is_out_of_memory && size > writer->capacity - writer->size) {
        size_t capacity = 2 * (writer->size + size);
        uint8_t *grown = realloc(writer->bytes, capacity);
        writer->is_out_of_memory = !grown;
        if (grown) {
            writer->bytes = grown;
            writer->capacity = capacity;
        }
    }
    if (!writer->is_out_of_memory && size > 0) {
        memcpy(writer->bytes + writer->size, bytes, size);
        writer->size += size;
    }
}

static void append_number(replay_writer *writer, uint64_t number, size_t size) {
    uint8_t bytes[sizeof number];
    replay_store_number(bytes, number, size);
    append_bytes(writer, bytes, size);
}

// Returns where the record starts, for end_record.
static size_t begin_record(replay_writer *writer, record_kind kind, size_t size) {
    size_t start = writer->size;
    append_number(writer, kind, 1);
    for (; size >= 0x80; size >>= 7) {
        append_number(writer, size | 0x80, 1);
    }
    append_number(writer, size, 1);
    return start;
}

static void end_record(replay_writer *writer, size_t start) {
    if (!writer->is_out_of_memory) {
        writer->checksum =
            replay_checksum(writer->checksum, writer->bytes + start, writer->size - start);
        append_number(writer, writer->checksum, 4);
    }
}

void replay_write_start(replay_writer *writer, const replay_start *start) {
    append_bytes(writer, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
    append_number(writer, REPLAY_VERSION, 4);
    append_number(writer, 0, 8);

    const char *stage = start->stage ? start->stage : "";
    size_t stage_size = strlen(stage) + 1;
    size_t record = begin_record(writer, RECORD_START, 4 + 8 + stage_size + start->save_size);
    append_number(writer, start->simulation_version, 4);
    append_number(writer, start->seed, 8);
    append_bytes(writer, stage, stage_size);
    append_bytes(writer, start->save, start->save_size);
    end_record(writer, record);
}

void replay_write_file(replay_writer *writer, const char *path, uint64_t hash) {
    size_t path_size = strlen(path) + 1;
    size_t record = begin_record(writer, RECORD_FILE, 8 + path_size);
    append_number(writer, hash, 8);
    append_bytes(writer, path, path_size);
    end_record(writer, record);
}

typedef struct change_list {
    uint8_t bytes[(BUTTON_COUNT + 3) * CHANGE_SIZE];
    size_t size;
} change_list;

static void note_change(change_list *changes, int what, int before, int now) {
    if (now != before) {
        replay_store_number(changes->bytes + changes->size, (uint16_t)what, 2);
        replay_store_number(changes->bytes + changes->size + 2, (uint16_t)now, 2);
        changes->size += CHANGE_SIZE;
    }
}

static int button_value(const input_state *input, int button) {
    return input->buttons[button] | input->levels[button] << 8;
}

void replay_write_frame(replay_writer *writer, const input_state *input) {
    const input_state *last = &writer->last;
    change_list changes = {.size = 0};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        note_change(&changes, button, button_value(last, button), button_value(input, button));
    }
    note_change(&changes, CHANGE_MOUSE_X, (int)last->mouse.x, (int)input->mouse.x);
    note_change(&changes, CHANGE_MOUSE_Y, (int)last->mouse.y, (int)input->mouse.y);
    note_change(&changes, CHANGE_WHEEL, 0, input->wheel);

    size_t record = begin_record(writer, RECORD_FRAME, changes.size);
    append_bytes(writer, changes.bytes, changes.size);
    end_record(writer, record);
    writer->last = *input;
    input_end_frame(&writer->last);
}

void replay_write_hash(replay_writer *writer, uint64_t hash) {
    size_t record = begin_record(writer, RECORD_HASH, 4);
    append_number(writer, replay_fold(hash), 4);
    end_record(writer, record);
}
