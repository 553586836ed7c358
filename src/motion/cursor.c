// The public calls on a cursor that belongs to no object.
#include "base/check.h"
#include "base/float_mode.h"
#include "motion/playhead.h"

static bool check_bare(hz_error *error, const hz_cursor *cursor) {
    return hz_check_pointer(error, "cursor", cursor) &&
           hz_check_cursor(error, cursor, HZ_MAX_DIMENSIONS);
}

hz_status hz_cursor_advance(hz_cursor *cursor, int frames, hz_error *error) {
    if (!check_bare(error, cursor) || !hz_check_int(error, "frames", frames, 0, INT32_MAX)) {
        hz_blame(error, __func__);
        return HZ_BAD_ARGUMENT;
    }
    if (cursor->pattern) {
        hz_playhead head = hz_playhead_of(cursor);
        hz_playhead_advance(&head, cursor->pattern, frames);
        hz_cursor_catch_up(cursor, head);
    }
    return HZ_OK;
}

// Unless it has finished, the cursor is on a frame that it has not played, and must step off that.
hz_status hz_cursor_reverse(hz_cursor *cursor, hz_error *error) {
    if (!check_bare(error, cursor)) {
        hz_blame(error, __func__);
        return HZ_BAD_ARGUMENT;
    }
    if (cursor->pattern) {
        hz_playhead head = hz_playhead_of(cursor);
        bool has_played_frame = head.bits & HZ_PLAY_FINISHED;
        head.bits =
            (head.bits ^ HZ_PLAY_BACKWARDS) & ~(uint32_t)(HZ_PLAY_FINISHED | HZ_PLAY_PAUSED);
        hz_playhead_advance(&head, cursor->pattern, has_played_frame ? 0 : 1);
        hz_cursor_catch_up(cursor, head);
    }
    return HZ_OK;
}

static bool can_read(const hz_cursor *cursor, int index) {
    return cursor && cursor->pattern && index >= 0 && index < cursor->pattern->dimensions &&
           hz_check_cursor(NULL, cursor, HZ_MAX_DIMENSIONS);
}

float hz_cursor_value(const hz_cursor *cursor, int index) {
    if (!can_read(cursor, index)) {
        return 0;
    }
    float values[HZ_MAX_DIMENSIONS];
    hz_float_mode callers_mode = hz_float_mode_enter();
    hz_playhead_read(hz_playhead_of(cursor), cursor->pattern, values);
    hz_float_mode_leave(callers_mode);
    return values[index];
}

const char *hz_cursor_name(const hz_cursor *cursor, int index) {
    return can_read(cursor, index) ? hz_run_name(cursor->pattern, hz_cursor_run(cursor), index)
                                   : NULL;
}

int hz_cursor_run(const hz_cursor *cursor) {
    return can_read(cursor, 0) ? hz_run_at(cursor->pattern, cursor->frame) : -1;
}
