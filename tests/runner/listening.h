// For tests of sound: games in a folder of their own, and an ear for what they play.
#ifndef HZ_TESTS_RUNNER_LISTENING_H
#define HZ_TESTS_RUNNER_LISTENING_H

#include "testing.h"

#include "loop/media.h"

#include <SDL.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Mono at 8,000 Hz and half of full scale: four seconds each of 440, 660 and 880 Hz. Its tags make
// a loop of the seconds from 4 to 11.
#define THREE_TONES ROOT "/tests/runner/sounds/three_tones.ogg"

enum { LEFT, RIGHT, MOST_FRAMES = 900 };

static const double TURN = 6.283185307179586;

static char folder[] = "/tmp/hazumi-sound-XXXXXX";
static int16_t heard[MOST_FRAMES * SAMPLES_PER_FRAME][2];

static inline void write_file(const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(name, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

// One second of 1,000 Hz, at half of full scale.
static inline void write_beep(void) {
    wav_writer wav;
    assert_true(wav_open(&wav, "beep.wav"));
    for (int frame = 0; frame < 60; frame++) {
        int16_t samples[2 * SAMPLES_PER_FRAME];
        for (int i = 0; i < 2 * SAMPLES_PER_FRAME; i++) {
            int time = frame * SAMPLES_PER_FRAME + i / 2;
            samples[i] = (int16_t)lround(16384 * sin(TURN * 1000 * time / SAMPLE_RATE));
        }
        assert_true(wav_write(&wav, samples));
    }
    assert_true(wav_close(&wav));
}

static inline int enter_folder(void **state) {
    file_bytes ogg;
    assert_null(disk_read(THREE_TONES, &ogg));
    assert_true(mkdtemp(folder) && chdir(folder) == 0);
    write_file("tones.ogg", ogg.bytes, ogg.size);
    free(ogg.bytes);
    write_beep();
    return 0;
}

static inline int leave_folder(void **state) {
    const char *names[] = {"tones.ogg", "beep.wav", "game.lua", "out.wav", "out.raw"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        unlink(names[i]);
    }
    return rmdir(folder);
}

// `each_frame` is Lua that sees the frame's number as f, from 0, and the two files as Sounds.
static inline void write_game(const char *top, const char *each_frame) {
    char text[2000];
    int size = snprintf(text, sizeof text,
                        "local beep, tones = hz.sound 'beep.wav', hz.sound 'tones.ogg' %s\n"
                        "return hz.game { on_frame = function(g) local f = g.frame - 1 %s end }",
                        top, each_frame);
    write_file("game.lua", text, (size_t)size);
}

// Fills `heard` up to the frame `end`. The speaker misses the frames before `first`.
static inline void listen_from(int first, int end, const char *top, const char *each_frame) {
    write_game(top, each_frame);
    game_state game;
    speaker *ear = speaker_open(false);
    assert_true(game_open(&game, "game.lua"));
    memset(heard, 0, sizeof heard);
    for (int frame = 0; frame < end; frame++) {
        assert_true(game_play_frame(&game));
        if (frame >= first) {
            speaker_listen(ear, &game.sound);
            speaker_render(ear, heard[frame * SAMPLES_PER_FRAME]);
        }
    }
    game_close(&game);
    speaker_close(ear);
}

static inline void listen(int frames, const char *top, const char *each_frame) {
    listen_from(0, frames, top, each_frame);
}

// The amplitude of a sine wave with as much power, where full scale is 1.
static inline double loudness(int side, int first, int end) {
    double sum = 0;
    for (int i = first * SAMPLES_PER_FRAME; i < end * SAMPLES_PER_FRAME; i++) {
        sum += (double)heard[i][side] * heard[i][side];
    }
    return sqrt(2 * sum / ((end - first) * SAMPLES_PER_FRAME)) / 32768;
}

// The strongest frequency in six frames, as a MIDI key to a tenth: Goertzel's filter, under a Hann
// window.
static inline double key_at(int frame) {
    enum { COUNT = 6 * SAMPLES_PER_FRAME };
    static double window[COUNT];
    for (int i = 0; i < COUNT; i++) {
        window[i] = heard[frame * SAMPLES_PER_FRAME + i][LEFT] * (1 - cos(TURN * i / COUNT));
    }
    double best_key = 0, best_power = 0;
    for (int tenths = 480; tenths <= 1000; tenths++) {
        double factor = 2 * cos(TURN * 440 * exp2((tenths - 690) / 120.0) / SAMPLE_RATE);
        double last = 0, before = 0;
        for (int i = 0; i < COUNT; i++) {
            double next = window[i] + factor * last - before;
            before = last;
            last = next;
        }
        double power = last * last + before * before - factor * last * before;
        best_key = power > best_power ? tenths / 10.0 : best_key;
        best_power = fmax(power, best_power);
    }
    return best_key;
}

static inline double key_of(double hertz) {
    return 69 + 12 * log2(hertz / 440);
}

#define assert_key(frame, key) assert_near(key_at(frame), key, 0.25)

#endif
