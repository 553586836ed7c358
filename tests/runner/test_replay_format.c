// The bytes of replays and of written input, whole and harmed.
#include "testing.h"

#include "replay/input_text.h"
#include "replay/reader.h"
#include "replay/writer.h"

#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 40 };

static const replay_start START = {7, 0xFEDCBA9876543210, "boss", "a\0b", 3};

static replay_writer writer;
static input_state inputs[FRAMES];
static size_t start_end, frame_ends[FRAMES];

static int draw(hz_random *stream, int count) {
    return (int)(hz_random_bits(stream) % (uint64_t)count);
}

// Every tenth frame is busy enough to need a size of two bytes.
static int write_random_replay(void **state) {
    hz_random stream = {1};
    input_state input = {0};
    replay_write_start(&writer, &START);
    start_end = writer.size;
    replay_write_file(&writer, "main.lua", 42);
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int changes = frame % 10 ? draw(&stream, 4) : 40; changes > 0; changes--) {
            int button = draw(&stream, BUTTON_COUNT);
            input_set_level(&input, button, draw(&stream, 3), draw(&stream, 256));
            input_set_level(&input, button, draw(&stream, 2), draw(&stream, 256));
            input.mouse = (hz_vec2){draw(&stream, 65536) - 32768, draw(&stream, 3) - 1};
            input.wheel = draw(&stream, 5) - 2;
        }
        inputs[frame] = input;
        replay_write_frame(&writer, &input);
        frame_ends[frame] = writer.size;
        replay_write_hash(&writer, frame);
        input_end_frame(&input);
    }
    return 0;
}

static int free_replay(void **state) {
    free(writer.bytes);
    return 0;
}

static void set_length(uint64_t length) {
    replay_store_number(writer.bytes + REPLAY_LENGTH_OFFSET, length, 8);
}

typedef struct reading {
    replay_status status;
    int frames;
} reading;

// From a copy of just that size, so that the sanitizers see any read beyond it.
static reading read_frames(size_t size, bool compares) {
    uint8_t *bytes = malloc(size + !size);
    memcpy(bytes, writer.bytes, size);
    replay_reader reader;
    replay_record record;
    reading read = {replay_read_start(&reader, bytes, size, &(replay_start){0}), 0};
    while (read.status == REPLAY_OK && (read.status = replay_read(&reader, &record)) == REPLAY_OK) {
        if (record.kind == RECORD_FRAME && compares) {
            assert_memory_equal(&reader.input, &inputs[read.frames], sizeof reader.input);
        }
        read.frames += record.kind == RECORD_FRAME;
    }
    free(bytes);
    return read;
}

static int frames_within(size_t size) {
    int count = 0;
    while (count < FRAMES && frame_ends[count] <= size) {
        count++;
    }
    return count;
}

TEST(the_checksum_has_the_check_value_of_crc_32) {
    const uint8_t *digits = (const uint8_t *)"123456789";
    assert_int_equal(replay_checksum(replay_checksum(0, digits, 4), digits + 4, 5), 0xCBF43926);
}

TEST(what_is_written_is_read) {
    set_length(writer.size);
    replay_reader reader;
    replay_start start;
    replay_record record;
    assert_int_equal(replay_read_start(&reader, writer.bytes, writer.size, &start), REPLAY_OK);
    assert_int_equal(start.simulation_version, START.simulation_version);
    assert_int_equal(start.seed, START.seed);
    assert_string_equal(start.stage, START.stage);
    assert_int_equal(start.save_size, START.save_size);
    assert_memory_equal(start.save, START.save, START.save_size);
    assert_int_equal(replay_read(&reader, &record), REPLAY_OK);
    assert_string_equal(record.path, "main.lua");
    assert_int_equal(record.hash, 42);

    reading read = read_frames(writer.size, true);
    assert_int_equal(read.status, REPLAY_FINISHED);
    assert_int_equal(read.frames, FRAMES);
}

TEST(a_replay_that_ends_at_any_byte_gives_its_whole_frames) {
    for (size_t size = 1; size < writer.size; size++) {
        for (int was_finished = 0; was_finished < 2; was_finished++) {
            set_length(was_finished ? writer.size : 0);
            reading read = read_frames(size, true);
            assert_int_equal(read.status, was_finished || size < start_end ? REPLAY_CUT_OFF
                                                                           : REPLAY_INTERRUPTED);
            assert_int_equal(read.frames, frames_within(size));
        }
    }
}

TEST(a_wrong_bit_in_any_byte_is_found_and_no_wrong_frame_is_given) {
    hz_random stream = {2};
    set_length(writer.size);
    for (size_t at = 0; at < writer.size; at++) {
        int bit = 1 << draw(&stream, 8);
        writer.bytes[at] ^= bit;
        reading read = read_frames(writer.size, true);
        writer.bytes[at] ^= bit;
        assert_true(read.status >= REPLAY_CUT_OFF);
        assert_true(at < REPLAY_HEADER_SIZE || read.frames == frames_within(at));
    }
}

// A forger can mend the checksum, so the content is checked too.
TEST(a_frame_of_nonsense_with_a_right_checksum_is_damage) {
    const uint8_t records[][6] = {
        {'F', 4, BUTTON_COUNT & 255, BUTTON_COUNT >> 8, 1, 0},
        {'F', 4, 4, 0, 8, 0},
        {'G', 4, 1, 2, 3, 0},
        {'S', 4, 0, 0, 0, 0},
        {'?', 4, 0, 0, 0, 0},
    };
    for (size_t i = 0; i < sizeof records / sizeof *records; i++) {
        replay_writer forged = {0};
        replay_write_start(&forged, &START);
        size_t at = forged.size;
        uint32_t checksum = replay_checksum(forged.checksum, records[i], 6);
        replay_write_hash(&forged, 0); // a record of the same size, to write over
        memcpy(forged.bytes + at, records[i], 6);
        replay_store_number(forged.bytes + at + 6, checksum, 4);

        replay_reader reader;
        replay_read_start(&reader, forged.bytes, forged.size, &(replay_start){0});
        assert_int_equal(replay_read(&reader, &(replay_record){0}), REPLAY_DAMAGED);
        assert_int_equal(reader.at, at);
        free(forged.bytes);
    }
}

TEST(any_text_gives_sound_lines_or_a_fault_on_one_of_its_own) {
    const char *const pieces[] = {"\n1 ",    "\n30",     "\nuntil ",   " ",  " fire",
                                  "#",       "\r",       "mouse=",     "-2", ",",
                                  " wheel=", "\xEF\xBB", "99999999999"};
    hz_random stream = {3};
    int line_count = 0;
    for (int round = 0; round < 3000; round++) {
        char joined[200];
        size_t size = 0;
        int feeds = 0;
        for (int count = 1 + draw(&stream, 12); count > 0; count--) {
            const char *piece = pieces[draw(&stream, size ? 13 : 3)];
            feeds += *piece == '\n';
            size += (size_t)sprintf(joined + size, "%s", piece);
        }
        char *bytes = memcpy(malloc(size), joined, size);
        input_text text = input_text_open(bytes, size);
        for (input_line line; input_text_read(&text, &line); line_count++) {
            assert_true((line.frames > 0) != (line.stage[0] != '\0'));
        }
        assert_true(text.fault ? text.line_number <= feeds + 1 : text.line_number == feeds + 1);
        free(bytes);
    }
    assert_true(line_count > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checksum_has_the_check_value_of_crc_32),
        cmocka_unit_test(what_is_written_is_read),
        cmocka_unit_test(a_replay_that_ends_at_any_byte_gives_its_whole_frames),
        cmocka_unit_test(a_wrong_bit_in_any_byte_is_found_and_no_wrong_frame_is_given),
        cmocka_unit_test(a_frame_of_nonsense_with_a_right_checksum_is_damage),
        cmocka_unit_test(any_text_gives_sound_lines_or_a_fault_on_one_of_its_own),
    };
    return cmocka_run_group_tests(tests, write_random_replay, free_replay);
}
