#include "base/check.h"
#include "base/float_mode.h"
#include "base/vec2.h"
#include "motion/orders.h"

#include <hazumi/track.h>

static bool check_track(hz_error *error, const hz_track *track, int dimensions) {
    if (!track) {
        hz_check_pointer(error, "track", track);
        return false;
    }
    if (!hz_check_count(error, "dimensions", dimensions, 1, HZ_MAX_DIMENSIONS)) {
        return false;
    }
    for (int i = 0; i < dimensions; i++) {
        if (!hz_check_element(error, "position", i, track->position[i]) ||
            !hz_check_element(error, "velocity", i, track->velocity[i]) ||
            !hz_check_element(error, "acceleration", i, track->acceleration[i]) ||
            !hz_check_element(error, "pattern_origin", i, track->pattern_origin[i])) {
            return false;
        }
    }
    for (int i = 0; i < HZ_MAX_CURSORS; i++) {
        hz_error cause;
        if (track->cursors[i].pattern && !hz_check_cursor(&cause, &track->cursors[i], dimensions)) {
            return hz_fail(error, cause.status, "cursors[%d]: %s", i, cause.message);
        }
    }
    return true;
}

static void move_axis(hz_track *track, const hz_orders *orders, int axis) {
    float *position = &track->position[axis], *velocity = &track->velocity[axis];
    bool has_velocity = hz_is_driven(&orders->axes, HZ_DRIVE_VELOCITY, axis);
    if (has_velocity) {
        *velocity = orders->values[HZ_DRIVE_VELOCITY][axis];
    }
    if (hz_is_driven(&orders->axes, HZ_DRIVE_ACCELERATION, axis)) {
        track->acceleration[axis] = hz_bounded(orders->values[HZ_DRIVE_ACCELERATION][axis]);
    }
    if (hz_is_driven(&orders->axes, HZ_DRIVE_POSITION, axis)) {
        float *origin = &track->pattern_origin[axis];
        *origin = has_velocity ? hz_bounded(*origin + *velocity) : *origin;
        float place = hz_bounded(*origin + orders->values[HZ_DRIVE_POSITION][axis]);
        *velocity = place - *position;
        *position = place;
    } else {
        *position = hz_bounded(*position + *velocity);
    }
    *velocity = hz_bounded(*velocity + track->acceleration[axis]);
}

// The move does not look at the cursors, so each can advance as soon as it has been read.
static void play_frame(hz_track *track, int dimensions) {
    hz_orders orders;
    hz_driven_axes stopped = orders.axes = (hz_driven_axes){{0}};
    for (hz_cursor *cursor = track->cursors; cursor < track->cursors + HZ_MAX_CURSORS; cursor++) {
        if (cursor->pattern) {
            hz_playhead head = hz_playhead_of(cursor);
            hz_take_orders(&orders, head, cursor->pattern);
            hz_pass_frame(&head, cursor->pattern, &stopped);
            hz_cursor_catch_up(cursor, head);
        }
    }
    for (int axis = 0; axis < dimensions; axis++) {
        move_axis(track, &orders, axis);
        if (hz_comes_to_rest(&stopped, axis)) {
            track->velocity[axis] = 0;
        }
        if (hz_is_driven(&stopped, HZ_DRIVE_ACCELERATION, axis)) {
            track->acceleration[axis] = 0;
        }
    }
}

hz_status hz_track_step(hz_track *track, hz_error *error) {
    int dimensions = track && track->dimensions ? track->dimensions : 2;
    hz_error unheard;
    error = error ? error : &unheard;
    if (!check_track(error, track, dimensions)) {
        hz_blame(error, __func__);
        return error->status;
    }
    hz_float_mode callers_mode = hz_float_mode_enter();
    play_frame(track, dimensions);
    hz_float_mode_leave(callers_mode);
    return HZ_OK;
}
