// The physics' share of the world's hash: all that affects later frames, and nothing that depends
// on capacities, addresses or what freed slots still hold.
#include "physics/physics.h"
#include "physics/shape_store.h"

#define HASH(hasher, value) hz_hash_words(hasher, &(value), sizeof(value))

static void hash_groups(hz_hasher *hasher, hz_groups groups) {
    hz_hash_bits(hasher, groups.member_of);
    hz_hash_bits(hasher, groups.passes_through);
    hz_hash_bits(hasher, groups.logs);
}

void hz_hash_user_data(hz_hasher *hasher, hz_user_data data) {
    uint64_t real_bits;
    memcpy(&real_bits, &data.real, sizeof real_bits);
    hz_hash_int(hasher, data.integer);
    hz_hash_bits(hasher, real_bits);
}

static void hash_body(const hz_body_table *bodies, int body, hz_hasher *hasher) {
    const hz_body_info *info = &bodies->infos[body];
    HASH(hasher, bodies->transforms[body]);
    HASH(hasher, bodies->places[body]);
    HASH(hasher, bodies->velocities[body]);
    HASH(hasher, bodies->forces[body]);
    HASH(hasher, bodies->inverse_masses[body]);
    HASH(hasher, bodies->extents[body]);
    HASH(hasher, bodies->forecasts[body]);
    HASH(hasher, bodies->gravity_factors[body]);
    HASH(hasher, bodies->speed_limits[body]);
    HASH(hasher, info->given_mass);
    HASH(hasher, info->damping);
    HASH(hasher, bodies->moves[body]);
    HASH(hasher, info->drive);
    HASH(hasher, info->held_velocity);
    hz_hash_float(hasher, bodies->unrest[body]);
    hz_hash_bits(hasher, info->border.id);
    hz_hash_int(hasher, info->disabled_for);
    hz_hash_int(hasher, hz_bit(bodies->continuous, body) | info->no_sleep << 1 |
                            hz_bit(bodies->driven, body) << 2);
    hz_hash_int(hasher, hz_bit(bodies->asleep, body) ? bodies->island_links[body] : HZ_NONE);
    hz_hash_int(hasher, info->type);
    hz_hash_int(hasher, info->locks);
    hz_hash_int(hasher, info->mass_is_given);
    hz_hash_int(hasher, info->first_collider);
    hz_hash_user_data(hasher, info->user_data);
    hash_groups(hasher, info->groups);
}

static void hash_part(const hz_part_table *parts, int part, hz_hasher *hasher) {
    hz_hull hull = hz_part_hull(parts, part);
    hz_hash_words(hasher, hull.corners, (size_t)hull.count * sizeof(hz_corner));
    hz_hash_float(hasher, hull.radius);
    hz_hash_int(hasher, part);
    hz_hash_int(hasher, parts->infos[part].kind);
    hz_hash_int(hasher, parts->items[part].traits);
    hz_hash_int(hasher, parts->infos[part].loads[0] | parts->infos[part].loads[1] << 8);
    hz_hash_int(hasher, parts->flags[part]);
    hz_hash_int(hasher, parts->infos[part].tree == HZ_NO_TREE ? HZ_NONE : parts->leaves[part]);
    HASH(hasher, parts->bounds[part]);
    HASH(hasher, parts->paired_bounds[part]);
}

static void hash_bodies(const hz_physics *physics, hz_hasher *hasher) {
    hz_slots_hash(&physics->bodies.slots, hasher);
    hz_slots_hash(&physics->colliders.slots, hasher);
    hz_slots_hash(&physics->parts.slots, hasher);
    for (int body = 0; body < physics->bodies.slots.table.count; body++) {
        if (!hz_slot_in_use(&physics->bodies.slots, body)) {
            continue;
        }
        hash_body(&physics->bodies, body, hasher);
        for (int entry = physics->bodies.first_dormants[body]; entry;
             entry = physics->sleep.dormants.items[entry - 1].next) {
            HASH(hasher, physics->sleep.dormants.items[entry - 1].contact);
        }
        HZ_EACH_COLLIDER(physics, body, collider) {
            const hz_collider_info *info = &physics->colliders.infos[collider];
            HASH(hasher, info->material);
            HASH(hasher, info->one_way);
            hz_hash_int(hasher, info->is_sensor);
            hz_hash_user_data(hasher, info->user_data);
            hz_hash_stored_shape(&physics->parts.pool, &info->shape, info->first_cell, hasher);
            hash_groups(hasher, info->groups);
            hz_hash_int(hasher, info->next);
            HZ_EACH_PART(physics, collider, part) {
                hash_part(&physics->parts, part, hasher);
            }
        }
    }
}

static void hash_pairs(const hz_pair_array *pairs, hz_hasher *hasher) {
    hz_hash_int(hasher, pairs->count);
    hz_hash_words(hasher, pairs->items, (size_t)pairs->count * sizeof(hz_pair));
}

static void hash_touches(const hz_touch_array *touches, hz_hasher *hasher) {
    hz_hash_int(hasher, touches->count);
    for (int i = 0; i < touches->count; i++) {
        hz_hash_bits(hasher, touches->items[i].collider_a.id);
        hz_hash_bits(hasher, touches->items[i].collider_b.id);
    }
}

static void hash_contacts(const hz_physics *physics, hz_hasher *hasher) {
    for (int name = 0; name < HZ_NO_TREE; name++) {
        const hz_tree *tree = &physics->broad_phase.trees[name];
        hz_hash_int(hasher, tree->count);
        hz_hash_int(hasher, tree->disorder);
        hz_hash_int(hasher, tree->sorted_bloat);
    }
    hash_pairs(&physics->pairs.near, hasher);
    hash_pairs(&physics->pairs.ghosts, hasher);
    for (int index = 0; index < HZ_COLOR_COUNT; index++) {
        const hz_color *color = &physics->graph.colors[index];
        hz_hash_int(hasher, color->count);
        for (int i = 0; i < color->count; i++) {
            hz_contact_record record = hz_read_contact(color, i);
            HASH(hasher, record);
        }
    }
    hash_touches(&physics->log.touches, hasher);
    hash_touches(&physics->sensed.touches, hasher);
}

void hz_physics_hash(const hz_physics *physics, hz_hasher *hasher) {
    HASH(hasher, physics->settings);
    hz_hash_int(hasher, physics->edited);
    hz_hash_int(hasher, physics->sleep.frames);
    hz_hash_float(hasher, physics->solver.stiffness_time);
    hash_bodies(physics, hasher);
    hash_contacts(physics, hasher);
    hz_joints_hash(&physics->joints, hasher);
}
