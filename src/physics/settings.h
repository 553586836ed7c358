// What the user sets for a world, and the tolerances that follow from it.
#ifndef HZ_PHYSICS_SETTINGS_H
#define HZ_PHYSICS_SETTINGS_H

#include <hazumi/math.h>

// Of a frame's time and of a metre.
#define HZ_LEAST_SCALE 1.0e-6f
#define HZ_MOST_SCALE 1.0e6f

typedef struct hz_settings {
    hz_vec2 gravity;
    float frame_time;
    int32_t substeps;
    float units_per_meter;
    float bounce_threshold; // negative for the default, which follows the frame time
    int32_t no_sleep;
} hz_settings;

// A distance too small to matter.
static inline float hz_slop(const hz_settings *settings) {
    return 0.005f * settings->units_per_meter;
}

// Shapes this close have a contact, so that the solver can stop them before they overlap.
static inline float hz_contact_margin(const hz_settings *settings) {
    return 0.02f * settings->units_per_meter;
}

// A contact's reference face changes sides only for one that is better by this much.
static inline float hz_reference_bias(const hz_settings *settings) {
    return 0.1f * hz_slop(settings);
}

// The speed that covers `meters` in one frame.
static inline float hz_speed_of(const hz_settings *settings, float meters) {
    return meters * settings->units_per_meter / settings->frame_time;
}

static inline float hz_bounce_threshold(const hz_settings *settings) {
    return settings->bounce_threshold < 0 ? hz_speed_of(settings, 1.0f / 60)
                                          : settings->bounce_threshold;
}

static inline float hz_substep_time(const hz_settings *settings) {
    return settings->frame_time / (float)settings->substeps;
}

#endif
