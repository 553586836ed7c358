// What the tests of scripts share.
#ifndef HZ_TESTS_SCRIPT_TESTING_H
#define HZ_TESTS_SCRIPT_TESTING_H

#include "swarm/swarm_testing.h"

#include <stdio.h>

#define DEGREE (3.14159265358979323846 / 180)

static inline hz_script *compiled(const char *text) {
    hz_error error = {0};
    hz_script *script = hz_script_parse(text, &error);
    if (!script) {
        fail_msg("line %d, column %d: %s", error.line, error.column, error.message);
    }
    return script;
}

// Starts an emitter that fires into the rig's swarm, and destroys the script.
static inline hz_emitter start(rig rig, hz_script *script, hz_emitter_def def) {
    def.script = script;
    def.swarm = rig.swarm;
    hz_emitter emitter = hz_emitter_create(rig.world, &def);
    hz_script_destroy(script);
    if (emitter.id == 0) {
        fail_msg("%s", hz_world_error(rig.world)->message);
    }
    return emitter;
}

// A world with one bare emitter at the origin, and its target at (0, 100).
typedef struct show {
    rig rig;
    hz_emitter emitter;
} show;

static inline show show_of(hz_script *script) {
    rig made = rig_of((hz_swarm_def){0});
    return (show){made, start(made, script, (hz_emitter_def){.target = {0, 100}, .rank = 0.5})};
}

// The same after some frames of a script's text.
static inline show played(const char *text, int frames) {
    show made = show_of(compiled(text));
    play(made.rig, frames);
    return made;
}

static inline hz_emitter_state state_of(show on) {
    return hz_emitter_state_of(on.rig.world, on.emitter);
}

static inline int live(rig rig) {
    return hz_swarm_counts_of(rig.world, rig.swarm).bullets;
}

static inline int fired(rig rig) {
    return (int)hz_swarm_counts_of(rig.world, rig.swarm).spawned;
}

#define assert_flies(rig, index, degrees, speed)                                                   \
    assert_vec2_near(bullet_at(rig, index).velocity, (speed)*cos((degrees)*DEGREE),                \
                     (speed)*sin((degrees)*DEGREE), 2e-5)

// The named signals of some frames, as "frame:name=value" with spaces between them.
static inline const char *signals_of(rig rig, int frames) {
    static char text[1000];
    int size = 0;
    text[0] = '\0';
    for (int frame = 1; frame <= frames; frame++) {
        play(rig, 1);
        hz_signals signals = hz_world_signals(rig.world);
        for (const hz_signal *each = signals.items; each && each < signals.items + signals.count;
             each++) {
            if (each->name[0] != '\0') {
                size += snprintf(text + size, sizeof text - size, "%s%d:%s=%g", size ? " " : "",
                                 frame, each->name, each->value);
                assert_true(size < (int)sizeof text);
            }
        }
    }
    return text;
}

#endif
