#define _POSIX_C_SOURCE 200809L

#include "listening.h"

#include "sound/inspect.h"

// The copy is of just the right size, so that the sanitizer sees any read beyond it.
static const char *inspect(const char *bytes, size_t size, sound_data *file) {
    char *copy = malloc(size + !size);
    *file = (sound_data){.data = memcpy(copy, bytes, size), .size = size};
    const char *fault = inspect_sound_file(file);
    free(copy);
    return fault ? fault : "";
}

static file_bytes read_whole(const char *name) {
    file_bytes read;
    assert_null(disk_read(name, &read));
    return read;
}

static size_t page_size(const char *page) {
    const unsigned char *bytes = (const unsigned char *)page;
    size_t size = 27U + bytes[26];
    for (int i = 0; i < bytes[26]; i++) {
        size += bytes[27 + i];
    }
    return size;
}

// Gives a page that was changed its checksum again, bit by bit as RFC 3533 has it.
static void seal(char *page) {
    memset(page + 22, 0, 4);
    uint32_t sum = 0;
    for (size_t bit = 0; bit < 8 * page_size(page); bit++) {
        bool is_set = (sum >> 31 ^ (unsigned char)page[bit / 8] >> (7 - bit % 8)) & 1;
        sum = sum << 1 ^ (is_set ? 0x04C11DB7 : 0);
    }
    for (int i = 0; i < 4; i++) {
        page[22 + i] = (char)(sum >> 8 * i);
    }
}

TEST(a_whole_file_gives_its_length_and_its_loop) {
    file_bytes ogg = read_whole("tones.ogg"), wav = read_whole("beep.wav");
    sound_data file;
    assert_string_equal(inspect(ogg.bytes, ogg.size, &file), "");
    assert_true(file.format == SOUND_OGG && file.length == 12 * SAMPLE_RATE);
    assert_true(file.loop_start == 4 * SAMPLE_RATE && file.loop_end == 11 * SAMPLE_RATE);
    assert_string_equal(inspect(wav.bytes, wav.size, &file), "");
    assert_true(file.format == SOUND_WAV && file.length == SAMPLE_RATE);
    assert_true(file.loop_start == 0 && file.loop_end == SAMPLE_RATE);
    free(ogg.bytes);
    free(wav.bytes);
}

TEST(a_file_cut_anywhere_is_refused) {
    const char *names[] = {"tones.ogg", "beep.wav"};
    for (int i = 0; i < 2; i++) {
        file_bytes whole = read_whole(names[i]);
        sound_data file;
        for (size_t size = 0; size < whole.size; size += 1 + size / 100) {
            assert_contains(inspect(whole.bytes, size, &file),
                            size < 4U + 8 * i ? "neither" : "cut");
        }
        free(whole.bytes);
    }
}

TEST(any_changed_bit_of_an_ogg_file_is_found) {
    file_bytes ogg = read_whole("tones.ogg");
    hz_random random = {3};
    for (int round = 0; round < 500; round++) {
        int place = hz_random_int(&random, 0, (int)ogg.size - 1), bit = 1 << round % 8;
        sound_data file;
        ogg.bytes[place] ^= bit;
        assert_string_not_equal(inspect(ogg.bytes, ogg.size, &file), "");
        ogg.bytes[place] ^= bit;
    }
    free(ogg.bytes);
}

TEST(a_changed_header_is_refused_or_has_sensible_times) {
    hz_random random = {4};
    for (int round = 0; round < 600; round++) {
        file_bytes read = read_whole(round % 2 ? "tones.ogg" : "beep.wav");
        read.bytes[round % 2 ? hz_random_int(&random, 28, 57) : hz_random_int(&random, 0, 43)] =
            (char)hz_random_int(&random, 0, 255);
        if (round % 2) {
            seal(read.bytes);
        }
        sound_data file;
        if (!*inspect(read.bytes, read.size, &file)) {
            assert_in_range(file.length, 1, LONGEST_SOUND);
            assert_in_range(file.loop_end, file.loop_start + 1, file.length);
        }
        free(read.bytes);
    }
}

TEST(no_other_format_gets_to_a_decoder) {
    sound_data file;
    const char *starts[] = {"fLaC\0\0\0\42....", "ID3\4\0\0\0\0\0\0..", "MThd\0\0\0\6....",
                            "FORM\0\0\0\4AIFF",  "RIFF\0\0\0\0RMID",    "Extended Mod"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        assert_contains(inspect(starts[i], 12, &file), "neither WAV nor Ogg Vorbis");
    }
    file_bytes ogg = read_whole("tones.ogg");
    memcpy(ogg.bytes + 28, (char[8]){"OpusHead"}, 8);
    seal(ogg.bytes);
    assert_contains(inspect(ogg.bytes, ogg.size, &file), "not Vorbis");
    free(ogg.bytes);
}

TEST(an_ogg_file_with_a_page_less_or_a_stream_more_is_refused) {
    file_bytes ogg = read_whole("tones.ogg");
    char *twice = malloc(2 * ogg.size);
    sound_data file;
    memcpy(twice, ogg.bytes, ogg.size);
    memcpy(twice + ogg.size, ogg.bytes, ogg.size);
    assert_contains(inspect(twice, 2 * ogg.size, &file), "more than one stream");

    size_t first = page_size(ogg.bytes), second = page_size(ogg.bytes + first);
    memcpy(twice + first, ogg.bytes + first + second, ogg.size - first - second);
    assert_contains(inspect(twice, ogg.size - second, &file), "missing");
    free(twice);
    free(ogg.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_file_gives_its_length_and_its_loop),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(any_changed_bit_of_an_ogg_file_is_found),
        cmocka_unit_test(a_changed_header_is_refused_or_has_sensible_times),
        cmocka_unit_test(no_other_format_gets_to_a_decoder),
        cmocka_unit_test(an_ogg_file_with_a_page_less_or_a_stream_more_is_refused),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
