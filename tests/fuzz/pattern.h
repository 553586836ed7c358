// Pattern text. What is accepted is written and read again, and played in every way.
#ifndef HZ_TESTS_FUZZ_PATTERN_H
#define HZ_TESTS_FUZZ_PATTERN_H

#include "fuzzing.h"

static void require_runs_add_up(const hz_pattern *pattern) {
    int frames = 0;
    for (int i = 0; i < hz_pattern_run_count(pattern); i++) {
        hz_run run = hz_pattern_run(pattern, i);
        REQUIRE(run.start == frames && run.count >= 1);
        frames += run.count;
        hz_cursor last = {.pattern = pattern, .frame = frames - 1};
        REQUIRE(hz_cursor_run(&last) == i);
        for (int k = 0; k < hz_pattern_dimensions(pattern); k++) {
            REQUIRE(isfinite(run.values[k]) && hz_cursor_value(&last, k) == run.values[k]);
            REQUIRE(!run.names[k] || is_utf8(run.names[k]));
        }
    }
    REQUIRE(frames >= 1 && frames == hz_pattern_frames(pattern));
}

static void require_text_reads_back(const hz_pattern *pattern) {
    size_t length = hz_pattern_text(pattern, NULL, 0);
    char *text = malloc(length + 1);
    REQUIRE(text && hz_pattern_text(pattern, text, length + 1) == length);
    hz_pattern *again = hz_pattern_parse(text, NULL);
    REQUIRE(again && hz_pattern_equals(pattern, again));
    hz_pattern_destroy(again);
    free(text);
}

// A track's cursor goes frame by frame, and must end where one leap takes its twin.
static void play_on_a_track(const hz_pattern *pattern, hz_drive drive, hz_ending ending) {
    enum { FRAMES = 7 };
    hz_cursor cursor = {.pattern = pattern, .drives = drive, .ending = ending};
    cursor.frame = hz_pattern_frames(pattern) > 3 ? hz_pattern_frames(pattern) - 3 : 0;
    hz_track track = {.dimensions = hz_pattern_dimensions(pattern), .cursors = {cursor}};
    hz_error error = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        if (hz_track_step(&track, &error) != HZ_OK) {
            require_reason(&error);
            return;
        }
    }
    REQUIRE(hz_cursor_advance(&cursor, FRAMES, NULL) == HZ_OK);
    REQUIRE(cursor.frame == track.cursors[0].frame && cursor.finished == track.cursors[0].finished);
    REQUIRE(hz_cursor_advance(&cursor, INT32_MAX, NULL) == HZ_OK && hz_cursor_run(&cursor) >= 0);
}

static bool fuzz_pattern(const uint8_t *bytes, size_t size) {
    account books = {0};
    hz_error error = {0};
    hz_pattern_def def = {
        .text = as_text(bytes, size), .text_size = size, .allocator = allocator_of(&books)};
    hz_pattern *pattern = hz_pattern_create(&def, &error);
    bool is_accepted = pattern != NULL;
    if (is_accepted) {
        REQUIRE(error.status == HZ_OK);
        require_runs_add_up(pattern);
        require_text_reads_back(pattern);
        for (size_t i = 0; i < 4; i++) {
            play_on_a_track(pattern, (hz_drive)i, (hz_ending)((i + size) % 4));
        }
    } else {
        require_reason(&error);
        require_place(&error, size);
    }
    hz_pattern_destroy(pattern);
    REQUIRE(books.held == 0 && books.most < 4096 + 100 * size);
    return is_accepted;
}

#endif
