#include "world/snapshot/bullet_checks.h"

#include "world/snapshot/tables.h"

#define BIT(field) (UINT64_C(1) << HZ_COLUMN_OF(field))
#define FROM_TO(first, last) (2 * BIT(last) - BIT(first))
#define RAMP(channel) FROM_TO(ramps[channel].from, ramps[channel].frames)

bool hz_columns_go_together(uint64_t columns) {
    // A want of memory can leave a group unfinished; the last of it to be made stands for it all.
    static const struct {
        uint64_t column, needs;
    } rules[] = {
        {UINT64_MAX, FROM_TO(x, velocity_y)},
        {BIT(ramps[HZ_DIRECTION].frames), RAMP(HZ_DIRECTION)},
        {BIT(ramps[HZ_SPEED].frames), RAMP(HZ_SPEED)},
        {BIT(ramps[HZ_DRIFT_X].frames), RAMP(HZ_DRIFT_X)},
        {BIT(ramps[HZ_DRIFT_Y].frames), RAMP(HZ_DRIFT_X) | RAMP(HZ_DRIFT_Y)},
        {BIT(ramps[HZ_ACCELERATION_X].frames), RAMP(HZ_ACCELERATION_X) | BIT(acceleration_x)},
        {BIT(ramps[HZ_ACCELERATION_Y].frames), RAMP(HZ_ACCELERATION_Y) | BIT(acceleration_y)},
        {BIT(steered_y), BIT(steered_x) | RAMP(HZ_DIRECTION) | RAMP(HZ_SPEED)},
        {BIT(thread), BIT(steered_y) | BIT(wake)},
        {BIT(homing_target), BIT(homing_rate) | BIT(thread)},
    };
    bool is_sound = columns != 0 && columns >> HZ_COLUMNS == 0;
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        is_sound &= !(columns & rules[i].column) || (columns & rules[i].needs) == rules[i].needs;
    }
    return is_sound;
}

static bool has_sound_numbers(const hz_bullets *bullets) {
    size_t size = (size_t)bullets->count * sizeof(float);
    for (int i = 0; i < bullets->present_count; i++) {
        uint64_t column = UINT64_C(1) << bullets->present[i];
        float limit = column & FROM_TO(x, acceleration_y) ? HZ_FAR : FLT_MAX;
        if (column & (FROM_TO(x, acceleration_y) | FROM_TO(pattern_x, homing_rate)) &&
            !hz_floats_are_within(bullets->columns[bullets->present[i]], size, limit)) {
            return false;
        }
    }
    return true;
}

// A column that does not exist is all zeros.
static bool is_within(const int32_t *column, int count, int32_t most) {
    uint32_t excess = 0;
    for (int i = 0; i < (column ? count : 0); i++) {
        excess |= (uint32_t)column[i] | ((uint32_t)most - (uint32_t)column[i]);
    }
    return excess <= INT32_MAX;
}

// Each leads to an earlier one, so no list goes round.
static bool has_sound_passages(const hz_swarm_info *swarm) {
    const hz_passage_array *now = &swarm->passages.now;
    for (int i = 0; i < now->count; i++) {
        if (now->items[i].next < 0 || now->items[i].next > i) {
            return false;
        }
    }
    return is_within(swarm->bullets.passing, swarm->bullets.count, now->count);
}

static bool settle_names(hz_bullets *bullets) {
    int found = 0;
    if (!is_within(bullets->name, bullets->count, bullets->names.table.count)) {
        return false;
    }
    for (int i = 0; i < (bullets->name ? bullets->count : 0); i++) {
        int slot = bullets->name[i] - 1;
        if (slot == HZ_NONE) {
            continue;
        }
        int rival = bullets->named.items[slot];
        if (!hz_slot_in_use(&bullets->names, slot) ||
            (rival != i && bullets->name[rival] == slot + 1)) {
            return false;
        }
        bullets->named.items[slot] = i;
        found++;
    }
    return found == bullets->names.used;
}

static bool has_columns_for(const hz_bullets *bullets, const hz_cursor_set *set) {
    bool accelerates = false;
    for (uint32_t left = set->in_use; left;) {
        accelerates |=
            hz_playhead_drives(set->cursors[hz_take_bit(&left)].head) == HZ_DRIVE_ACCELERATION;
    }
    return bullets->pattern_x && bullets->pattern_y && bullets->pattern_cos &&
           bullets->pattern_sin &&
           (!accelerates || (bullets->acceleration_x && bullets->acceleration_y));
}

static bool has_sound_troupes(const hz_bullets *bullets, hz_troupes *troupes) {
    for (int i = 0, checked = 0; i < (bullets->troupe ? bullets->count : 0); i++) {
        int number = bullets->troupe[i];
        if (number == 0) {
            continue;
        }
        if (number != checked &&
            !(number > 0 && hz_slot_is_live(&troupes->slots, number - 1) &&
              has_columns_for(bullets, &troupes->list.items[number - 1].cursors))) {
            return false;
        }
        checked = number;
        hz_troupe *troupe = &troupes->list.items[number - 1];
        if (++troupe->successor > troupe->members) {
            return false;
        }
    }
    return true;
}

bool hz_settle_bullets(hz_swarm_info *swarm, hz_world *world) {
    hz_bullets *bullets = &swarm->bullets;
    return has_sound_numbers(bullets) && is_within(bullets->lifetime, bullets->count, INT32_MAX) &&
           has_sound_passages(swarm) && settle_names(bullets) &&
           has_sound_troupes(bullets, &world->troupes);
}
