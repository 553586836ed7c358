// A cursor as a world keeps it: three words, with the pattern named elsewhere.
#ifndef HZ_MOTION_PLAYHEAD_H
#define HZ_MOTION_PLAYHEAD_H

#include "motion/pattern.h"

// The fields of hz_cursor that are packed into `bits`. The mirror has the low 16.
enum {
    HZ_PLAY_AXIS_SHIFT = 16,   // 4 bits
    HZ_PLAY_DRIVES_SHIFT = 20, // 2 bits
    HZ_PLAY_ENDING_SHIFT = 22, // 2 bits
    HZ_PLAY_BACKWARDS = 1 << 24,
    HZ_PLAY_PAUSED = 1 << 25,
    HZ_PLAY_FINISHED = 1 << 26,
};

// hz_hash_words can take it as it is.
typedef struct hz_playhead {
    int32_t frame;
    float scale; // 0 is zero
    uint32_t bits;
} hz_playhead;

// Checks a cursor for an object with so many axes. One with no pattern passes.
bool hz_check_cursor(hz_error *error, const hz_cursor *cursor, int axes);

hz_playhead hz_playhead_of(const hz_cursor *checked);
hz_cursor hz_cursor_of(hz_playhead head, const hz_pattern *pattern);

// Copies into a cursor what advancing changes.
static inline void hz_cursor_catch_up(hz_cursor *cursor, hz_playhead head) {
    cursor->frame = head.frame;
    cursor->backwards = head.bits & HZ_PLAY_BACKWARDS;
    cursor->finished = head.bits & HZ_PLAY_FINISHED;
}

static inline int hz_playhead_axis(hz_playhead head) {
    return (int)(head.bits >> HZ_PLAY_AXIS_SHIFT & 15);
}

static inline hz_drive hz_playhead_drives(hz_playhead head) {
    return (hz_drive)(head.bits >> HZ_PLAY_DRIVES_SHIFT & 3);
}

static inline hz_ending hz_playhead_ending(hz_playhead head) {
    return (hz_ending)(head.bits >> HZ_PLAY_ENDING_SHIFT & 3);
}

// Has it finished and let go of what it drove?
static inline bool hz_playhead_has_stopped(hz_playhead head) {
    return (head.bits & HZ_PLAY_FINISHED) && hz_playhead_ending(head) == HZ_END_STOP;
}

// Writes the next frame's values, one for each of the pattern's dimensions, as hz_cursor describes:
// scaled, mirrored, and negated or zero for a velocity that runs backwards, pauses or has stopped.
void hz_playhead_read(hz_playhead head, const hz_pattern *pattern, float *values);

// `frames` is not negative.
void hz_playhead_advance(hz_playhead *head, const hz_pattern *pattern, int frames);

#endif
