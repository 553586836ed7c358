#define _POSIX_C_SOURCE 200809L

#include "listening.h"

#include "play.h"
#include "sound/synth.h"

#include <sys/stat.h>

#define NEEDS_SOUNDFONT()                                                                          \
    if (!find_soundfont()) {                                                                       \
        skip();                                                                                    \
    }

static const char SCALE[] = "local scale = hz.tune { ocarina = 'o5 c $ e g' }"; // 30 frames each

TEST(the_wav_of_a_midi_note_has_its_pitch_from_its_frame_on) {
    NEEDS_SOUNDFONT()
    write_game("", "if f == 20 then hz.note { program = 80, note = 69, length = 20 } end "
                   "if f == 60 then hz.note { program = 'ocarina', note = 'f#5' } end");
    assert_true(
        play(&(run_options){.game = "game.lua", .frames = 80, .headless = true, .wav = "out.wav"}));
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    assert_non_null(SDL_LoadWAV("out.wav", &spec, &bytes, &size));
    assert_true(spec.freq == 44100 && spec.channels == 2 && spec.format == AUDIO_S16LSB);
    assert_int_equal(size, 80 * 735 * 4);
    memcpy(heard, bytes, size);
    SDL_FreeWAV(bytes);

    assert_true(loudness(LEFT, 0, 20) == 0 && loudness(LEFT, 20, 21) > 0.001);
    assert_key(25, key_of(440));
    assert_true(loudness(LEFT, 55, 60) < loudness(LEFT, 35, 40) / 20);
    assert_key(65, key_of(739.99));
}

TEST(a_file_is_played_sample_for_sample) {
    listen(80, "", "if f == 10 then beep:play() end");
    for (int i = 0; i < 80 * SAMPLES_PER_FRAME; i++) {
        int time = i - 10 * SAMPLES_PER_FRAME;
        double wave = 16384 * sin(TURN * 1000 * time / SAMPLE_RATE);
        assert_near(heard[i][RIGHT], time >= 0 && time < SAMPLE_RATE ? wave : 0, 0.51);
    }
}

TEST(volumes_multiply_and_pan_turns_down_the_other_side) {
    listen(60, "beep.volume = 0.5; hz.volume.master = 0.8; hz.volume.music = 0",
           "if f == 0 then beep:play { volume = 0.5, pan = 0.75 } end "
           "if f == 30 then hz.volume.effects = 0.5 end");
    assert_near(loudness(RIGHT, 0, 30), 0.1, 1e-3);
    assert_near(loudness(LEFT, 0, 30), 0.025, 1e-3);
    assert_near(loudness(RIGHT, 32, 60), 0.05, 1e-3);
}

TEST(an_octave_up_a_file_is_twice_as_high_and_half_as_long) {
    listen(40, "beep:play { pitch = 12 }", "");
    assert_key(20, key_of(2000));
    assert_true(loudness(LEFT, 29, 30) > 0.4 && loudness(LEFT, 30, 40) == 0);
}

TEST(a_sound_played_often_in_a_frame_is_heard_once) {
    listen(10, "for _ = 1, 500 do beep:play() end", "");
    assert_near(loudness(LEFT, 0, 9), 0.5, 1e-3);
}

TEST(a_mix_that_is_too_loud_is_still_a_sine_wave) {
    listen(40, "", "if f % 3 == 0 and f < 15 then beep:play() end"); // five, in phase
    assert_near(loudness(LEFT, 30, 39), 1, 0.02);                    // a square wave has 1.41
}

TEST(a_loop_goes_on_can_be_adjusted_and_stops) {
    listen(200, "beep:play { loop = true }",
           "if f == 130 then beep:play { loop = true, pitch = -12, volume = 0.5 } end "
           "if f == 180 then for i = 1, 99 do beep:play { pitch = i / 99, volume = 0 } end "
           "beep:stop() end");
    assert_near(loudness(LEFT, 30, 129), 0.5, 1e-3);
    assert_key(140, key_of(500));
    assert_near(loudness(LEFT, 132, 180), 0.25, 1e-3);
    assert_true(loudness(LEFT, 181, 200) == 0);
}

TEST(a_tune_as_music_goes_back_to_its_mark_and_is_not_started_again) {
    NEEDS_SOUNDFONT()
    listen(210, SCALE, "hz.music(scale)");
    const int keys[] = {72, 76, 79, 76, 79, 76, 79};
    for (int beat = 0; beat < 7; beat++) {
        assert_key(30 * beat + 10, keys[beat]);
    }
}

TEST(a_tune_as_an_effect_is_transposed_panned_and_played_once) {
    NEEDS_SOUNDFONT()
    listen(150, SCALE, "if f == 0 then scale:play { pitch = -3, pan = -1 } collectgarbage() end");
    assert_key(10, 69);
    assert_key(70, 76);
    assert_true(loudness(RIGHT, 0, 20) < loudness(LEFT, 0, 20) / 2);
    assert_true(loudness(LEFT, 120, 150) < loudness(LEFT, 0, 90) / 100);
}

TEST(a_tunes_volume_is_in_proportion) {
    NEEDS_SOUNDFONT()
    listen(20, SCALE, "if f == 0 then scale:play() end");
    double full = loudness(LEFT, 0, 20);
    listen(20, SCALE, "if f == 0 then scale:play { volume = 0.25 } end");
    assert_near(loudness(LEFT, 0, 20) / full, 0.25, 0.02);
}

TEST(ogg_music_loops_by_its_tags) {
    listen(720, "hz.music(tones)", "");
    assert_key(230, key_of(440));
    assert_key(245, key_of(660));
    assert_key(650, key_of(880));
    assert_key(665, key_of(660));
    assert_near(loudness(LEFT, 0, 720), 0.5, 0.03);
}

TEST(old_music_fades_out_before_the_new_begins) {
    listen(200, "hz.music(tones, { volume = 0.5 })",
           "if f == 30 then hz.music(beep, { fade = 60, loop = false }) end");
    assert_near(loudness(LEFT, 57, 63), loudness(LEFT, 20, 29) / 2, 0.01);
    assert_key(60, key_of(440));
    assert_key(90, key_of(1000));
    assert_near(loudness(LEFT, 90, 150), 0.5, 1e-3);
    assert_true(loudness(LEFT, 150, 200) == 0);
}

TEST(after_skipped_frames_the_music_is_where_it_would_have_been) {
    static int16_t unskipped[20 * SAMPLES_PER_FRAME][2];
    const char *frame = "if f == 7 then hz.music(tones) end if f == 600 then beep:play() end";
    listen(720, "", frame);
    memcpy(unskipped, heard[700 * SAMPLES_PER_FRAME], sizeof unskipped);
    listen_from(700, 720, "", frame);
    assert_memory_equal(heard[700 * SAMPLES_PER_FRAME], unskipped, sizeof unskipped);
}

TEST(after_skipped_frames_held_notes_and_loops_sound_and_effects_do_not) {
    NEEDS_SOUNDFONT()
    listen_from(125, 170, SCALE, "hz.music(scale) if f == 124 then beep:play() end");
    assert_key(130, 79);
    assert_key(160, 76);
    listen_from(100, 110, "beep:play { loop = true }", "");
    assert_near(loudness(LEFT, 100, 109), 0.5, 1e-3);
}

// Waits until the device has played half a second from a sample on, or from the first one after it
// that is not silent, and puts that in `heard`.
static void hear_device(size_t first, bool skips_silence) {
    for (bool is_enough = false; !is_enough; SDL_Delay(10)) {
        file_bytes raw;
        assert_null(disk_read("out.raw", &raw));
        const int32_t *samples = (const int32_t *)raw.bytes;
        while (skips_silence && first < raw.size / 4 && samples[first] == 0) {
            first++;
        }
        is_enough = first + SAMPLE_RATE / 2 <= raw.size / 4;
        if (is_enough) {
            memcpy(heard, samples + first, SAMPLE_RATE / 2 * sizeof *heard);
        }
        free(raw.bytes);
    }
}

// SDL's disk driver is a device that writes what it plays to a file.
TEST(a_device_streams_long_music_from_the_right_place_and_can_be_hushed) {
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "disk", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_DISKAUDIOFILE", "out.raw", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "3", 1);
    write_game("hz.music(tones, { volume = 0.5 })", "");
    game_state game;
    assert_true(game_open(&game, "game.lua"));
    while (game.frame < 670) {
        assert_true(game_play_frame(&game));
    }
    speaker *live = speaker_open(true);
    speaker_listen(live, &game.sound);
    game_close(&game);
    alarm(120); // in case it never sounds
    hear_device(0, true);
    assert_key(2, key_of(660));
    assert_near(loudness(LEFT, 3, 30), 0.25, 0.02);

    speaker_hush(live);
    struct stat played;
    assert_int_equal(stat("out.raw", &played), 0);
    hear_device((size_t)played.st_size / 4, false);
    assert_true(loudness(LEFT, 15, 30) == 0);
    speaker_close(live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wav_of_a_midi_note_has_its_pitch_from_its_frame_on),
        cmocka_unit_test(a_file_is_played_sample_for_sample),
        cmocka_unit_test(volumes_multiply_and_pan_turns_down_the_other_side),
        cmocka_unit_test(an_octave_up_a_file_is_twice_as_high_and_half_as_long),
        cmocka_unit_test(a_sound_played_often_in_a_frame_is_heard_once),
        cmocka_unit_test(a_mix_that_is_too_loud_is_still_a_sine_wave),
        cmocka_unit_test(a_loop_goes_on_can_be_adjusted_and_stops),
        cmocka_unit_test(a_tune_as_music_goes_back_to_its_mark_and_is_not_started_again),
        cmocka_unit_test(a_tune_as_an_effect_is_transposed_panned_and_played_once),
        cmocka_unit_test(a_tunes_volume_is_in_proportion),
        cmocka_unit_test(ogg_music_loops_by_its_tags),
        cmocka_unit_test(old_music_fades_out_before_the_new_begins),
        cmocka_unit_test(after_skipped_frames_the_music_is_where_it_would_have_been),
        cmocka_unit_test(after_skipped_frames_held_notes_and_loops_sound_and_effects_do_not),
        cmocka_unit_test(a_device_streams_long_music_from_the_right_place_and_can_be_hushed),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
