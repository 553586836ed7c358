// A frame of the bullets that are in troupes.
#include "swarm/troupes.h"

enum { BOTH_AXES = 3 };

static hz_vec2 vector_at(const float *x, const float *y, int bullet) {
    return (hz_vec2){x[bullet], y[bullet]};
}

static void put_vector(float *x, float *y, int bullet, hz_vec2 vector) {
    x[bullet] = hz_bounded(vector.x);
    y[bullet] = hz_bounded(vector.y);
}

static hz_vec2 pick_axes(unsigned axes, hz_vec2 driven, hz_vec2 otherwise) {
    return (hz_vec2){axes & 1 ? driven.x : otherwise.x, axes & 2 ? driven.y : otherwise.y};
}

// Sets some of the parts that a bullet's vector has along its own axes.
HZ_INLINE void set_parts(const hz_bullets *bullets, int bullet, float *x, float *y, unsigned axes,
                         hz_vec2 parts) {
    hz_vec2 heading = vector_at(bullets->pattern_cos, bullets->pattern_sin, bullet);
    if (axes != BOTH_AXES) {
        parts = pick_axes(axes, parts, hz_unrotate(heading, vector_at(x, y, bullet)));
    }
    put_vector(x, y, bullet, hz_rotate(heading, parts));
}

// Along an axis whose position is driven, a velocity moves the origin.
static void head_for_place(hz_bullets *bullets, int bullet, const hz_cue *cue, float time) {
    unsigned axes = cue->axes[HZ_DRIVE_POSITION];
    hz_vec2 heading = vector_at(bullets->pattern_cos, bullets->pattern_sin, bullet);
    hz_vec2 drift = pick_axes(axes, cue->values[HZ_DRIVE_VELOCITY], (hz_vec2){0, 0});
    hz_vec2 origin = hz_advance(vector_at(bullets->pattern_x, bullets->pattern_y, bullet),
                                hz_rotate(heading, drift), time);
    put_vector(bullets->pattern_x, bullets->pattern_y, bullet, origin);
    hz_vec2 place =
        hz_to_local((hz_transform){origin, heading}, vector_at(bullets->x, bullets->y, bullet));
    hz_vec2 gap = hz_vec2_sub(cue->values[HZ_DRIVE_POSITION], place);
    set_parts(bullets, bullet, bullets->velocity_x, bullets->velocity_y, axes,
              (hz_vec2){hz_bounded(gap.x / time), hz_bounded(gap.y / time)});
}

HZ_INLINE void set_rates(hz_bullets *bullets, int bullet, const hz_cue *cue) {
    if (cue->axes[HZ_DRIVE_VELOCITY]) {
        set_parts(bullets, bullet, bullets->velocity_x, bullets->velocity_y,
                  cue->axes[HZ_DRIVE_VELOCITY], cue->values[HZ_DRIVE_VELOCITY]);
    }
    if (cue->axes[HZ_DRIVE_ACCELERATION]) {
        set_parts(bullets, bullet, bullets->acceleration_x, bullets->acceleration_y,
                  cue->axes[HZ_DRIVE_ACCELERATION], cue->values[HZ_DRIVE_ACCELERATION]);
    }
}

static hz_cue cue_of(const hz_orders *orders) {
    hz_cue cue = {0};
    for (int drive = HZ_DRIVE_POSITION; drive < HZ_DRIVE_COUNT; drive++) {
        uint32_t axes = orders->axes.of[drive];
        cue.axes[drive] = (uint8_t)axes;
        cue.values[drive].x = axes & 1 ? hz_bounded(orders->values[drive][0]) : 0;
        cue.values[drive].y = axes & 2 ? hz_bounded(orders->values[drive][1]) : 0;
    }
    return cue;
}

void hz_troupes_take_cues(hz_troupes *troupes, const hz_block_pool *patterns) {
    for (int slot = 0; slot < troupes->list.count; slot++) {
        if (hz_slot_in_use(&troupes->slots, slot)) {
            hz_troupe *troupe = &troupes->list.items[slot];
            hz_orders orders;
            hz_cursor_set_orders(&troupe->cursors, patterns, &orders);
            troupe->cue = cue_of(&orders);
            troupe->members = 0;
        }
    }
}

// Bullets of one troupe mostly stand together, so they are taken a row at a time.
void hz_bullets_follow_cues(hz_bullets *bullets, hz_troupes *troupes, float time) {
    for (int first = 0, end; bullets->troupe && first < bullets->count; first = end) {
        for (end = first + 1;
             end < bullets->count && bullets->troupe[end] == bullets->troupe[first];) {
            end++;
        }
        hz_troupe *troupe = hz_troupe_of(troupes, bullets, first);
        if (!troupe) {
            continue;
        }
        troupe->members += end - first;
        const hz_cue cue = troupe->cue;
        for (int bullet = first; bullet < end; bullet++) {
            set_rates(bullets, bullet, &cue);
        }
        for (int bullet = first; bullet < end && cue.axes[HZ_DRIVE_POSITION]; bullet++) {
            head_for_place(bullets, bullet, &cue, time);
        }
    }
}

// Each troupe is left with a cue of zeros for what its stopped cursors drove.
bool hz_troupes_advance(hz_troupes *troupes, hz_block_pool *patterns) {
    bool some_stop = false;
    for (int slot = 0; slot < troupes->list.count; slot++) {
        hz_troupe *troupe = &troupes->list.items[slot];
        if (troupe->members > 0) {
            hz_driven_axes stopped = hz_cursor_set_advance(&troupe->cursors, patterns);
            uint32_t resting = stopped.of[HZ_DRIVE_POSITION] | stopped.of[HZ_DRIVE_VELOCITY];
            uint32_t coasting = stopped.of[HZ_DRIVE_ACCELERATION];
            troupe->cue = (hz_cue){.axes = {[HZ_DRIVE_VELOCITY] = (uint8_t)resting,
                                            [HZ_DRIVE_ACCELERATION] = (uint8_t)coasting}};
            some_stop |= resting || coasting;
        } else if (hz_slot_in_use(&troupes->slots, slot)) {
            hz_disband(troupes, patterns, slot);
        }
    }
    return some_stop;
}

void hz_bullets_halt(hz_bullets *bullets, const hz_troupes *troupes) {
    for (int bullet = 0; bullets->troupe && bullet < bullets->count; bullet++) {
        const hz_troupe *troupe = hz_troupe_of(troupes, bullets, bullet);
        if (troupe) {
            set_rates(bullets, bullet, &troupe->cue);
        }
    }
}
