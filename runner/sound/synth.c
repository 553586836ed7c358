#include "sound/synth.h"

#include "sound/instruments.h"
#include "sound/late_library.h"

#include <SDL.h>
#include <fluidsynth.h>

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

// clang-format off
#define FUNCTIONS(EACH) \
    EACH(fluid_set_log_function) EACH(fluid_audio_driver_register) EACH(fluid_is_soundfont) \
    EACH(new_fluid_settings) EACH(delete_fluid_settings) \
    EACH(fluid_settings_setint) EACH(fluid_settings_setnum) \
    EACH(new_fluid_synth) EACH(delete_fluid_synth) EACH(fluid_synth_sfload) \
    EACH(fluid_synth_program_select) EACH(fluid_synth_cc) EACH(fluid_synth_system_reset) \
    EACH(fluid_synth_noteon) EACH(fluid_synth_noteoff) \
    EACH(fluid_synth_get_active_voice_count) EACH(fluid_synth_write_float)
// clang-format on

static struct { FUNCTIONS(LATE_MEMBER) } fluid;

enum { VOLUME_CONTROL = 7, PAN_CONTROL = 10, DRUM_BANK = 128 }; // of General MIDI and SoundFont 2
enum { ECHO_TIME = 2 * SAMPLE_RATE };

struct synth {
    fluid_settings_t *settings;
    fluid_synth_t *engine;
    int font;
    int echo; // samples until it is silent, if no voice sounds
};

// The small one is first, so that a game sounds the same wherever it is installed.
static const char *const SYSTEM_SOUNDFONTS[] = {
    "/usr/share/sounds/sf2/TimGM6mb.sf2",   "/usr/share/sounds/sf2/default-GM.sf2",
    "/usr/share/sounds/sf3/default-GM.sf3", "/usr/share/soundfonts/default.sf2",
    "/usr/share/soundfonts/FluidR3_GM.sf2", NULL};

const char *find_soundfont(void) {
    const char *chosen = getenv("HAZUMI_SOUNDFONT");
    if (chosen && *chosen) {
        return chosen;
    }
    const char *const *path = SYSTEM_SOUNDFONTS;
    while (*path && access(*path, R_OK) != 0) {
        path++;
    }
    return *path;
}

static bool load_fluidsynth(void) {
    static const char *const NAMES[] = {FUNCTIONS(LATE_NAME) NULL};
    if (!load_late_library(FLUIDSYNTH_LIBRARY, NAMES, &fluid)) {
        return false;
    }
    for (int level = FLUID_PANIC; level < LAST_LOG_LEVEL; level++) {
        fluid.fluid_set_log_function(level, NULL, NULL);
    }
    fluid.fluid_audio_driver_register((const char *[]){NULL}); // or it would probe for devices
    return true;
}

static fluid_settings_t *make_settings(void) {
    fluid_settings_t *settings = fluid.new_fluid_settings();
    if (settings) {
        fluid.fluid_settings_setnum(settings, "synth.sample-rate", SAMPLE_RATE);
        fluid.fluid_settings_setnum(settings, "synth.gain", 0.45);
        fluid.fluid_settings_setint(settings, "synth.midi-channels", SYNTH_CHANNELS);
        fluid.fluid_settings_setint(settings, "synth.polyphony", 96);
        fluid.fluid_settings_setint(settings, "synth.lock-memory", 0);
        fluid.fluid_settings_setint(settings, "synth.threadsafe-api", 0);
    }
    return settings;
}

synth *synth_open(void) {
    const char *path = find_soundfont();
    if (!path) {
        SDL_SetError("there is no SoundFont; install timgm6mb-soundfont or set HAZUMI_SOUNDFONT");
        return NULL;
    }
    synth *self = load_fluidsynth() ? calloc(1, sizeof *self) : NULL;
    if (!self) {
        return NULL;
    }
    self->settings = make_settings();
    self->engine = self->settings ? fluid.new_fluid_synth(self->settings) : NULL;
    self->font = self->engine && fluid.fluid_is_soundfont(path)
                     ? fluid.fluid_synth_sfload(self->engine, path, 0)
                     : FLUID_FAILED;
    if (self->font == FLUID_FAILED) {
        SDL_SetError("cannot read the SoundFont %s", path);
        synth_close(self);
        return NULL;
    }
    return self;
}

void synth_close(synth *self) {
    if (self) {
        fluid.delete_fluid_synth(self->engine);
        fluid.delete_fluid_settings(self->settings);
    }
    free(self);
}

void synth_press(synth *self, int channel, midi_note played, float volume) {
    bool is_drum = played.program == DRUMS;
    if (fluid.fluid_synth_program_select(self->engine, channel, self->font, is_drum ? DRUM_BANK : 0,
                                         is_drum ? 0 : played.program) != FLUID_OK) {
        return;
    }
    // A SoundFont's amplitude goes with the square of the control.
    fluid.fluid_synth_cc(self->engine, channel, VOLUME_CONTROL, (int)lroundf(127 * sqrtf(volume)));
    fluid.fluid_synth_cc(self->engine, channel, PAN_CONTROL, (int)lroundf(64 + 63 * played.pan));
    fluid.fluid_synth_noteon(self->engine, channel, played.key, played.velocity);
    self->echo = ECHO_TIME;
}

void synth_release(synth *self, int channel, int key) {
    fluid.fluid_synth_noteoff(self->engine, channel, key);
}

void synth_silence(synth *self) {
    if (self->echo > 0) {
        fluid.fluid_synth_system_reset(self->engine);
    }
}

void synth_render(synth *self, float *out, int count) {
    if (self->echo <= 0) {
        return;
    }
    float block[2 * SYNTH_BLOCK];
    fluid.fluid_synth_write_float(self->engine, count, block, 0, 2, block, 1, 2);
    for (int i = 0; i < 2 * count; i++) {
        out[i] += block[i];
    }
    bool is_sounding = fluid.fluid_synth_get_active_voice_count(self->engine) > 0;
    self->echo = is_sounding ? ECHO_TIME : self->echo - count;
}
