#include "motion/orders.h"

static uint32_t axes_of(hz_playhead head, const hz_pattern *pattern) {
    return ((1U << pattern->dimensions) - 1) << hz_playhead_axis(head);
}

void hz_take_orders(hz_orders *orders, hz_playhead head, const hz_pattern *pattern) {
    hz_drive drive = hz_playhead_drives(head);
    if (drive == HZ_DRIVE_NOTHING || hz_playhead_has_stopped(head)) {
        return;
    }
    float values[HZ_MAX_DIMENSIONS];
    hz_playhead_read(head, pattern, values);
    for (int i = 0, axis = hz_playhead_axis(head); i < pattern->dimensions; i++, axis++) {
        float *sum = &orders->values[drive][axis];
        *sum = hz_is_driven(&orders->axes, drive, axis) ? *sum + values[i] : values[i];
    }
    orders->axes.of[drive] |= axes_of(head, pattern);
}

void hz_pass_frame(hz_playhead *head, const hz_pattern *pattern, hz_driven_axes *stopped) {
    bool had_stopped = hz_playhead_has_stopped(*head);
    hz_playhead_advance(head, pattern, 1);
    if (!had_stopped && hz_playhead_has_stopped(*head)) {
        stopped->of[hz_playhead_drives(*head)] |= axes_of(*head, pattern);
    }
}
