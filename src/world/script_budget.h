// How many steps a thread may take in its turn. Its emitter has a budget, and so has the frame.
#ifndef HZ_WORLD_SCRIPT_BUDGET_H
#define HZ_WORLD_SCRIPT_BUDGET_H

#include "world/emitters.h"

static inline int hz_grant_steps(const hz_director *director, hz_emitter_info *emitter) {
    int own = hz_min_int(emitter->steps_left + HZ_SCRIPT_STEPS_PER_TURN, HZ_MAX_SCRIPT_STEPS);
    int sure = own - (HZ_MAX_SCRIPT_STEPS - HZ_SURE_SCRIPT_STEPS);
    emitter->steps_left = own;
    return hz_min_int(own, hz_max_int(sure, director->steps_left + HZ_SCRIPT_STEPS_PER_TURN));
}

static inline void hz_charge_steps(hz_director *director, hz_emitter_info *emitter, int steps) {
    emitter->steps_left -= steps;
    if (steps > HZ_SCRIPT_STEPS_PER_TURN) {
        director->steps_left =
            hz_max_int(director->steps_left - steps + HZ_SCRIPT_STEPS_PER_TURN, 0);
    }
}

// A thread that has run out of steps may be sound, and only have found the frame's budget spent.
static inline bool hz_may_be_put_off(const hz_emitter_info *emitter) {
    return emitter->steps_left >= 0 && !emitter->is_suspect;
}

// After an emitter has run long and gone over a budget. The others with its script are then stopped
// where they would be put off, so that a crowd with one mistake costs one slow frame, not many.
static inline void hz_suspect_script(hz_director *director, const hz_emitter_info *culprit) {
    if (!culprit->is_suspect && culprit->steps_left < HZ_MAX_SCRIPT_STEPS - HZ_SURE_SCRIPT_STEPS) {
        for (int slot = 0; slot < director->emitters.count; slot++) {
            hz_emitter_info *each = &director->emitters.items[slot];
            each->is_suspect |= each->holders > 0 && each->script == culprit->script;
        }
    }
}

#endif
