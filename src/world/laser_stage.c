#include "world/laser_stage.h"

#include "world/laser_search.h"

bool hz_laser_is_borne(const hz_world *world, const hz_laser_def *def) {
    if (def->body.id) {
        return hz_body_exists(world, def->body);
    }
    return !def->bullet.id || hz_bullet_index(world, def->bullet) != HZ_NONE;
}

static const hz_swarm_info *carrying_swarm(const hz_world *world, const hz_laser_def *def) {
    return &world->swarms.infos.items[hz_slots_find(&world->swarms.slots, def->bullet.swarm.id)];
}

// At a fraction of the last step. The laser must be borne.
static hz_pose carrier_pose(const hz_world *world, const hz_laser_def *def, float fraction) {
    if (def->body.id) {
        const hz_body_table *bodies = &world->physics.bodies;
        return hz_body_pose_at(bodies, hz_slots_find(&bodies->slots, def->body.id), fraction);
    }
    if (!def->bullet.id) {
        return (hz_pose){0};
    }
    const hz_bullets *bullets = &carrying_swarm(world, def)->bullets;
    hz_bullet bullet = hz_bullets_get(bullets, hz_bullets_find(bullets, def->bullet.id));
    return (hz_pose){
        hz_advance(bullet.position, bullet.velocity, (fraction - 1) * bullets->step_time),
        hz_vec2_angle(bullet.velocity)};
}

void hz_laser_place(hz_world *world, int slot) {
    hz_laser_info *laser = &world->lasers.infos.items[slot];
    hz_beam *beam = &laser->beam;
    if (hz_laser_is_borne(world, &beam->def)) {
        hz_beam_place(beam, carrier_pose(world, &beam->def, 1));
    } else {
        hz_beam_stay(beam);
    }
    hz_laser_stop(laser, &world->physics);
    beam->was_lit = beam->lit;
}

// A trail would join the two edges of an arena with a line, so it starts again.
static void break_at_wrap(const hz_world *world, hz_beam *beam) {
    const hz_rules *rules = &carrying_swarm(world, &beam->def)->rules;
    hz_vec2 jump = hz_vec2_sub(beam->points.items[0], beam->points.items[1]);
    hz_vec2 size = hz_vec2_sub(rules->limits.max, rules->limits.min);
    if (rules->def.edge == HZ_EDGE_WRAP &&
        (2 * fabsf(jump.x) > size.x || 2 * fabsf(jump.y) > size.y)) {
        beam->points.count = 1;
        hz_beam_stay(beam);
    }
}

static void move(hz_world *world, hz_laser_info *laser) {
    hz_beam *beam = &laser->beam;
    if (!hz_laser_is_borne(world, &beam->def)) {
        beam->points.count -= beam->def.trail > 0 && beam->points.count > 1;
        hz_beam_stay(beam);
    } else {
        hz_beam_move(beam, carrier_pose(world, &beam->def, 0), carrier_pose(world, &beam->def, 1),
                     world->physics.settings.frame_time);
        if (beam->def.bullet.id && beam->def.trail > 0) {
            break_at_wrap(world, beam);
        }
    }
    hz_laser_stop(laser, &world->physics);
}

static bool is_over(const hz_world *world, const hz_beam *beam) {
    bool has_tail = beam->def.trail > 0 && beam->points.count > 2;
    return beam->def.lifetime == HZ_LASER_OVER ||
           (!has_tail && !hz_laser_is_borne(world, &beam->def));
}

void hz_lasers_move(hz_world *world) {
    hz_laser_table *lasers = &world->lasers;
    HZ_EACH_LASER(lasers, slot) {
        hz_laser_info *laser = &lasers->infos.items[slot];
        if (is_over(world, &laser->beam)) {
            hz_laser_table_remove(lasers, slot);
        } else if (laser->beam.def.bullet.id) {
            laser->beam.before = laser->beam.pose;
        } else {
            move(world, laser);
        }
    }
}

static bool make_targets(hz_laser_table *lasers, const hz_allocator *allocator,
                         const hz_beam *beam) {
    int count = hz_piece_count(beam->lit);
    if (!HZ_RESERVE(allocator, lasers->pieces, count) ||
        !HZ_RESERVE(allocator, lasers->targets, count)) {
        return false;
    }
    hz_transform frame = hz_beam_frame(beam, 1);
    for (int i = 0; i < count; i++) {
        hz_target *target = &lasers->targets.items[i];
        hz_beam_make_piece(beam, frame, beam->lit, i, &lasers->pieces.items[i]);
        *target = lasers->pieces.items[i].target;
        target->probe = hz_probe_fit(&target->hull);
    }
    return true;
}

bool hz_lasers_find_approaches(hz_world *world, hz_swarm_steps swarms) {
    hz_laser_table *lasers = &world->lasers;
    bool complete = true;
    HZ_EACH_LASER(lasers, slot) {
        const hz_beam *beam = &lasers->infos.items[slot].beam;
        if (beam->def.clash_targets == 0 || beam->def.delay > 0) {
            continue;
        }
        if (!make_targets(lasers, &world->allocator, beam)) {
            return false;
        }
        for (const hz_swarm_step *swarm = swarms.items;
             swarm && swarm < swarms.items + swarms.count; swarm++) {
            if (hz_can_clash(swarm) && (swarm->rules->def.member_of & beam->def.clash_targets) &&
                swarm->frame->swarm.id != beam->def.bullet.swarm.id) {
                complete &= hz_find_laser_approaches(
                    &world->swarms.clashes.finder, hz_laser_handle(lasers, slot),
                    lasers->targets.items, hz_piece_count(beam->lit), swarm);
            }
        }
    }
    return complete;
}

static bool comes_first(const hz_laser_find *a, const hz_laser_find *b) {
    if (a->closeness != b->closeness) {
        return a->closeness > b->closeness;
    }
    return a->along != b->along ? a->along < b->along : a->part < b->part;
}

// Leaves in the keys the first find of each collider, in order of slot, and returns how many.
static int choose_finds(hz_laser_table *lasers, const hz_part_table *parts) {
    const hz_laser_find *finds = lasers->finds.items;
    hz_keyed *keys = lasers->keys.items;
    for (int i = 0; i < lasers->finds.count; i++) {
        keys[i] = (hz_keyed){(uint32_t)parts->items[finds[i].part].collider, i};
    }
    hz_sort_keyed(keys, keys + lasers->finds.count, lasers->finds.count);
    int count = 0;
    for (int i = 0; i < lasers->finds.count; i++) {
        if (count == 0 || keys[i].key != keys[count - 1].key) {
            keys[count++] = keys[i];
        } else if (comes_first(&finds[keys[i].value], &finds[keys[count - 1].value])) {
            keys[count - 1] = keys[i];
        }
    }
    return count;
}

static bool report(hz_world *world, int slot) {
    hz_laser_table *lasers = &world->lasers;
    const hz_physics *physics = &world->physics;
    const hz_allocator *allocator = &world->allocator;
    hz_beam *beam = &lasers->infos.items[slot].beam;
    if (!HZ_RESERVE(allocator, lasers->keys, 2 * (int64_t)lasers->finds.count)) {
        return false;
    }
    int count = lasers->finds.count > 0 ? choose_finds(lasers, &physics->parts) : 0;
    bool complete = HZ_RESERVE(allocator, beam->met, count);
    for (int i = 0; i < count && complete; i++) {
        hz_laser_find find = lasers->finds.items[lasers->keys.items[i].value];
        const hz_part *part = &physics->parts.items[find.part];
        hz_collider collider = hz_collider_handle(&physics->colliders, part->collider);
        hz_laser_hit hit = {
            .laser = hz_laser_handle(lasers, slot),
            .user_data = beam->def.user_data,
            .body = hz_body_handle(&physics->bodies, part->body),
            .collider = collider,
            .point = find.point,
            .normal = find.normal,
            .is_new = hz_closeness_before(beam, collider) < find.closeness,
        };
        hz_laser_hit_array *list = find.closeness == HZ_HIT ? &lasers->hits : &lasers->grazes;
        complete = HZ_PUSH(allocator, *list, hit);
    }
    for (beam->met.count = 0; complete && beam->met.count < count; beam->met.count++) {
        hz_keyed key = lasers->keys.items[beam->met.count];
        beam->met.items[beam->met.count] =
            (hz_acquaintance){hz_collider_handle(&physics->colliders, (int)key.key),
                              lasers->finds.items[key.value].closeness};
    }
    return complete;
}

bool hz_lasers_finish(hz_world *world) {
    hz_laser_table *lasers = &world->lasers;
    lasers->hits.count = lasers->grazes.count = 0;
    float longest_move = lasers->slots.used > 0 ? hz_longest_body_move(&world->physics) : 0;
    bool complete = true;
    HZ_EACH_LASER(lasers, slot) {
        hz_laser_info *laser = &lasers->infos.items[slot];
        const hz_laser_def *def = &laser->beam.def;
        if (def->bullet.id) {
            move(world, laser);
        }
        lasers->finds.count = 0;
        if (def->delay == 0 && (def->targets || def->graze_targets)) {
            complete &= hz_laser_search(lasers, slot, &world->physics, longest_move);
        }
        complete &= report(world, slot);
        hz_beam_age(&laser->beam);
    }
    return complete;
}
