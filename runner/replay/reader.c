#include "replay/reader.h"

#include <string.h>

enum { CHECKSUM_SIZE = 4, LONGEST_SIZE = 4 }; // bytes; the second is that of a record's size

typedef struct payload {
    const uint8_t *bytes;
    size_t size;
} payload;

static uint64_t load_number(const uint8_t *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number |= (uint64_t)bytes[i] << 8 * i;
    }
    return number;
}

// For a reader that has too few bytes left for a record.
static replay_status run_out(const replay_reader *reader) {
    if (reader->length == 0) {
        return REPLAY_INTERRUPTED;
    }
    if (reader->size < reader->length) {
        return REPLAY_CUT_OFF;
    }
    return reader->at == reader->length && reader->at == reader->size ? REPLAY_FINISHED
                                                                      : REPLAY_DAMAGED;
}

// Finds the payload of the next record, if that is whole and unharmed.
static replay_status find_payload(replay_reader *reader, payload *found) {
    size_t at = reader->at + 1, size = 0;
    for (int digit = 0;; digit++) {
        if (at >= reader->size) {
            return run_out(reader);
        }
        if (digit == LONGEST_SIZE) {
            return REPLAY_DAMAGED;
        }
        size |= (size_t)(reader->bytes[at] & 0x7F) << 7 * digit;
        if (reader->bytes[at++] < 0x80) {
            break;
        }
    }
    if (size + CHECKSUM_SIZE > reader->size - at) {
        return run_out(reader);
    }
    *found = (payload){reader->bytes + at, size};
    reader->checksum =
        replay_checksum(reader->checksum, reader->bytes + reader->at, at + size - reader->at);
    bool is_intact = load_number(found->bytes + size, CHECKSUM_SIZE) == reader->checksum;
    return is_intact ? REPLAY_OK : REPLAY_DAMAGED;
}

static replay_status pass(replay_reader *reader, payload content) {
    reader->at = (size_t)(content.bytes - reader->bytes) + content.size + CHECKSUM_SIZE;
    return REPLAY_OK;
}

// The text at `offset`, or NULL unless it ends within the payload.
static const char *find_text(payload content, size_t offset) {
    bool ends = offset < content.size && memchr(content.bytes + offset, 0, content.size - offset);
    return ends ? (const char *)content.bytes + offset : NULL;
}

static replay_status read_header(replay_reader *reader) {
    size_t compared = reader->size < REPLAY_MAGIC_SIZE ? reader->size : REPLAY_MAGIC_SIZE;
    if (compared == 0 || memcmp(reader->bytes, REPLAY_MAGIC, compared) != 0) {
        return REPLAY_NOT_ONE;
    }
    if (reader->size < REPLAY_HEADER_SIZE) {
        return REPLAY_CUT_OFF;
    }
    reader->version = (uint32_t)load_number(reader->bytes + REPLAY_MAGIC_SIZE, 4);
    if (reader->version != REPLAY_VERSION) {
        return reader->version > REPLAY_VERSION ? REPLAY_TOO_NEW : REPLAY_DAMAGED;
    }
    reader->length = load_number(reader->bytes + REPLAY_LENGTH_OFFSET, 8);
    reader->at = REPLAY_HEADER_SIZE;
    return REPLAY_OK;
}

replay_status replay_read_start(replay_reader *reader, const void *bytes, size_t size,
                                replay_start *start) {
    *reader = (replay_reader){.bytes = bytes, .size = size};
    payload content = {0};
    replay_status status = read_header(reader);
    status = status == REPLAY_OK ? find_payload(reader, &content) : status;
    if (status != REPLAY_OK) {
        return status == REPLAY_FINISHED || status == REPLAY_INTERRUPTED ? REPLAY_CUT_OFF : status;
    }
    const char *stage = find_text(content, 4 + 8);
    if (reader->bytes[reader->at] != RECORD_START || !stage) {
        return REPLAY_DAMAGED;
    }
    size_t stage_size = strlen(stage) + 1;
    *start = (replay_start){
        .simulation_version = (uint32_t)load_number(content.bytes, 4),
        .seed = load_number(content.bytes + 4, 8),
        .stage = *stage ? stage : NULL,
        .save = stage + stage_size,
        .save_size = content.size - (4 + 8) - stage_size,
    };
    return pass(reader, content);
}

static bool apply_change(input_state *input, const uint8_t *change) {
    uint64_t what = load_number(change, 2);
    int value = (int)(load_number(change + 2, 2) ^ 0x8000) - 0x8000;
    if (what < BUTTON_COUNT && change[2] <= (BUTTON_HELD | BUTTON_PRESSED | BUTTON_RELEASED)) {
        input->buttons[what] = change[2];
        input->levels[what] = change[3];
    } else if (what == CHANGE_MOUSE_X) {
        input->mouse.x = (float)value;
    } else if (what == CHANGE_MOUSE_Y) {
        input->mouse.y = (float)value;
    } else if (what == CHANGE_WHEEL) {
        input->wheel = value;
    } else {
        return false;
    }
    return true;
}

static bool read_frame(payload content, input_state *input) {
    bool is_valid = content.size % CHANGE_SIZE == 0;
    input_end_frame(input);
    for (size_t at = 0; is_valid && at < content.size; at += CHANGE_SIZE) {
        is_valid = apply_change(input, content.bytes + at);
    }
    return is_valid;
}

static bool read_payload(payload content, replay_record *record, input_state *input) {
    switch (record->kind) {
    case RECORD_FRAME:
        return read_frame(content, input);
    case RECORD_FILE:
        record->path = find_text(content, 8);
        record->hash = record->path ? load_number(content.bytes, 8) : 0;
        return record->path != NULL;
    case RECORD_HASH:
        record->hash = content.size == 4 ? load_number(content.bytes, 4) : 0;
        return content.size == 4;
    default:
        return false;
    }
}

replay_status replay_read(replay_reader *reader, replay_record *record) {
    payload content = {0};
    replay_status status = find_payload(reader, &content);
    if (status != REPLAY_OK) {
        return status;
    }
    *record = (replay_record){.kind = reader->bytes[reader->at]};
    return read_payload(content, record, &reader->input) ? pass(reader, content) : REPLAY_DAMAGED;
}
