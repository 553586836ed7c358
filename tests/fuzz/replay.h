// What the program reads of a run: a replay, with its checksums mended; the save store, which a
// replay carries; and the text of --input. Their first bytes tell them apart.
#ifndef HZ_TESTS_FUZZ_REPLAY_H
#define HZ_TESTS_FUZZ_REPLAY_H

#include "fuzzing.h"

#include "encoding.h"
#include "replay/input_text.h"
#include "replay/reader.h"
#include "replay/writer.h"
#include "save/format.h"
#include "save/store.h"

// Every name's value is whole, and a new one can be put in and taken out with no trace.
static void use_store(save_store *store) {
    for (const char *line = strchr(store->bytes, '\n') + 1; *line == '"';) {
        char *name = calloc(store->size, 1);
        REQUIRE(name);
        memcpy(name, line, (size_t)(skip_saved_value(line) - line));
        const char *value = store_find(store, name);
        REQUIRE(value && *skip_saved_value(value) == '\n');
        free(name);
        line = strchr(line, '\n') + 1;
    }
    size_t size = store->size;
    if (!store_find(store, "\"new\"") && !store_put(store, "\"new\"", "{1=2}")) {
        save_store again;
        REQUIRE(!store_open_bytes(&again, store->bytes, store->size));
        REQUIRE(after_text(store_find(&again, "\"new\""), "{1=2}\n"));
        REQUIRE(!store_put(store, "\"new\"", NULL) && store->size == size);
        store_close(&again);
    }
}

static bool try_store(const char *bytes, size_t size) {
    save_store store;
    const char *failure = store_open_bytes(&store, bytes, size);
    REQUIRE(!failure || (failure[0] && !store.bytes));
    if (store.bytes) {
        use_store(&store);
    }
    store_close(&store);
    return !failure;
}

static bool try_input_text(const char *bytes, size_t size) {
    input_text text = input_text_open(bytes, size);
    int last = 0;
    for (input_line line; input_text_read(&text, &line); last = line.number) {
        REQUIRE(line.number > last && line.frames >= 0 &&
                (line.frames == 0) == (line.stage[0] != 0));
        REQUIRE(line.held_count <= MAX_HELD && fabsf(line.mouse.x + line.mouse.y) <= 65536);
        for (int i = 0; i < line.held_count; i++) {
            REQUIRE(line.held[i][0] && memchr(line.held[i], 0, INPUT_WORD_SIZE));
        }
    }
    REQUIRE(text.fault ? text.fault[0] && text.line_number > last : text.at == text.end);
    return !text.fault;
}

static bool try_text_file(const char *bytes, size_t size) {
    char *room = malloc(room_for_text(bytes, size) + 1);
    found_text found = find_text(bytes, size, room);
    bool is_accepted = !found.failure && try_input_text(found.text, found.size);
    REQUIRE(found.failure || memchr(found.text, 0, found.size) ||
            length_of_sound_text(found.text, found.size) == found.size);
    free(room);
    return is_accepted;
}

// Each record that is whole gets the checksum that it should have. An odd length becomes the true
// one.
static void mend_replay(uint8_t *bytes, size_t size) {
    if (size >= REPLAY_HEADER_SIZE && bytes[REPLAY_LENGTH_OFFSET] % 2 == 1) {
        store_little(bytes + REPLAY_LENGTH_OFFSET, 8, size);
    }
    uint32_t checksum = 0;
    for (size_t start = REPLAY_HEADER_SIZE; start < size;) {
        size_t at = start + 1, length = 0;
        for (int shift = 0, more = 0x80; more && shift < 28 && at < size; shift += 7) {
            length |= (size_t)(bytes[at] & 0x7f) << shift;
            more = bytes[at++] & 0x80;
        }
        if (length + 4 > size - at) {
            return;
        }
        checksum = replay_checksum(checksum, bytes + start, at + length - start);
        store_little(bytes + at + length, 4, checksum);
        start = at + length + 4;
    }
}

static void copy_record(replay_writer *writer, const replay_record *record,
                        const input_state *input) {
    if (record->kind == RECORD_FRAME) {
        replay_write_frame(writer, input);
    } else if (record->kind == RECORD_FILE) {
        replay_write_file(writer, record->path, record->hash);
    } else {
        REQUIRE(record->kind == RECORD_HASH);
        replay_write_hash(writer, record->hash);
    }
}

// Each record that is read is recorded anew, and must read back the same.
static bool try_replay(const uint8_t *bytes, size_t size) {
    replay_reader reader, twin;
    replay_start start, twin_start;
    if (replay_read_start(&reader, bytes, size, &start) != REPLAY_OK) {
        return false;
    }
    try_store(start.save, start.save_size);
    replay_writer writer = {0};
    replay_write_start(&writer, &start);
    REQUIRE(replay_read_start(&twin, writer.bytes, writer.size, &twin_start) == REPLAY_OK);
    REQUIRE(twin_start.seed == start.seed && twin_start.save_size == start.save_size);
    replay_status status;
    for (replay_record record, again; (status = replay_read(&reader, &record)) == REPLAY_OK;) {
        copy_record(&writer, &record, &reader.input);
        twin.bytes = writer.bytes;
        twin.size = writer.size;
        REQUIRE(replay_read(&twin, &again) == REPLAY_OK);
        REQUIRE(again.kind == record.kind && again.hash == record.hash);
        REQUIRE(!record.path || strcmp(again.path, record.path) == 0);
        REQUIRE(memcmp(twin.input.buttons, reader.input.buttons, BUTTON_COUNT) == 0 &&
                memcmp(twin.input.levels, reader.input.levels, BUTTON_COUNT) == 0);
        REQUIRE(twin.input.mouse.x == reader.input.mouse.x &&
                twin.input.mouse.y == reader.input.mouse.y &&
                twin.input.wheel == reader.input.wheel);
    }
    REQUIRE(reader.at <= size && (status != REPLAY_FINISHED || reader.at == size));
    free(writer.bytes);
    return status == REPLAY_FINISHED || status == REPLAY_INTERRUPTED;
}

static bool fuzz_replay(const uint8_t *bytes, size_t size) {
    const char *text = as_text(bytes, size);
    uint8_t *mended = copy_of_bytes(bytes, size);
    mend_replay(mended, size);
    int readers = try_replay(mended, size) + try_store(text, size) + try_text_file(text, size);
    free(mended);
    REQUIRE(readers <= 1 || size == 0);
    return readers > 0;
}

#endif
