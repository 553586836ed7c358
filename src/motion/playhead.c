#include "motion/playhead.h"

#include "base/check.h"

static bool check_axes(hz_error *error, const hz_cursor *cursor, int axes) {
    if (cursor->drives == HZ_DRIVE_NOTHING) {
        return hz_check_int(error, "axis", cursor->axis, 0, HZ_MAX_DIMENSIONS - 1);
    }
    if (cursor->pattern->named) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "the pattern has names in it, and only numbers can drive a motion");
    }
    int dimensions = cursor->pattern->dimensions;
    if (dimensions > axes) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "the pattern has %d values in a run, but there are only %d axes to drive",
                       dimensions, axes);
    }
    return (cursor->axis >= 0 && cursor->axis <= axes - dimensions) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "from that axis on there is no room for the pattern's %d value%s; there are %d "
                   "axes in all",
                   dimensions, dimensions == 1 ? "" : "s", axes);
}

bool hz_check_cursor(hz_error *error, const hz_cursor *cursor, int axes) {
    if (!cursor->pattern) {
        return true;
    }
    return hz_check_int(error, "drives", (int)cursor->drives, 0, HZ_DRIVE_ACCELERATION) &&
           hz_check_int(error, "ending", (int)cursor->ending, 0, HZ_END_REVERSE) &&
           hz_check_int(error, "frame", cursor->frame, 0, cursor->pattern->frames - 1) &&
           hz_check_number(error, "scale", cursor->scale) &&
           hz_check_int(error, "mirror", (int)cursor->mirror, 0, (1 << HZ_MAX_DIMENSIONS) - 1) &&
           check_axes(error, cursor, axes);
}

// So a finished cursor plays on once its frame, its direction or its ending is changed.
static bool is_finished(const hz_cursor *cursor) {
    return cursor->finished && (cursor->ending == HZ_END_STOP || cursor->ending == HZ_END_HOLD) &&
           cursor->frame == (cursor->backwards ? 0 : cursor->pattern->frames - 1);
}

hz_playhead hz_playhead_of(const hz_cursor *checked) {
    uint32_t bits = checked->mirror | (uint32_t)checked->axis << HZ_PLAY_AXIS_SHIFT |
                    (uint32_t)checked->drives << HZ_PLAY_DRIVES_SHIFT |
                    (uint32_t)checked->ending << HZ_PLAY_ENDING_SHIFT |
                    (checked->backwards ? HZ_PLAY_BACKWARDS : 0) |
                    (checked->paused ? HZ_PLAY_PAUSED : 0) |
                    (is_finished(checked) ? HZ_PLAY_FINISHED : 0);
    return (hz_playhead){checked->frame, hz_or_default(checked->scale, 1), bits};
}

hz_cursor hz_cursor_of(hz_playhead head, const hz_pattern *pattern) {
    return (hz_cursor){
        .pattern = pattern,
        .drives = hz_playhead_drives(head),
        .ending = hz_playhead_ending(head),
        .axis = hz_playhead_axis(head),
        .frame = head.frame,
        .scale = head.scale == 0 ? HZ_ZERO : head.scale, // so that it can be set again as it is
        .mirror = head.bits & 0xffff,
        .backwards = head.bits & HZ_PLAY_BACKWARDS,
        .paused = head.bits & HZ_PLAY_PAUSED,
        .finished = head.bits & HZ_PLAY_FINISHED,
    };
}

static float factor_of(hz_playhead head) {
    hz_drive drives = hz_playhead_drives(head);
    bool is_rate = drives == HZ_DRIVE_VELOCITY || drives == HZ_DRIVE_ACCELERATION;
    if (is_rate && ((head.bits & HZ_PLAY_PAUSED) || hz_playhead_has_stopped(head))) {
        return 0;
    }
    return drives == HZ_DRIVE_VELOCITY && (head.bits & HZ_PLAY_BACKWARDS) ? -head.scale
                                                                          : head.scale;
}

void hz_playhead_read(hz_playhead head, const hz_pattern *pattern, float *values) {
    const float *written = hz_run_values(pattern, hz_run_at(pattern, head.frame));
    float factor = factor_of(head);
    for (int i = 0; i < pattern->dimensions; i++) {
        float played = written[i] * (head.bits >> i & 1 ? -factor : factor) + 0.0f; // never -0
        values[i] = pattern->named >> i & 1 ? written[i] : played;
    }
}

void hz_playhead_advance(hz_playhead *head, const hz_pattern *pattern, int frames) {
    if (head->bits & (HZ_PLAY_PAUSED | HZ_PLAY_FINISHED)) {
        return;
    }
    int last = pattern->frames - 1;
    int64_t played = head->bits & HZ_PLAY_BACKWARDS ? last - head->frame : head->frame;
    played += frames;
    if (played > last) {
        hz_ending ending = hz_playhead_ending(*head);
        if (ending == HZ_END_STOP || ending == HZ_END_HOLD) {
            head->bits |= HZ_PLAY_FINISHED;
            played = last;
        } else {
            bool turns = ending == HZ_END_REVERSE && played / pattern->frames % 2 == 1;
            head->bits ^= turns ? HZ_PLAY_BACKWARDS : 0;
            played %= pattern->frames;
        }
    }
    head->frame = (int)(head->bits & HZ_PLAY_BACKWARDS ? last - played : played);
}
