#include "world/laser_stage.h"

#include "world/laser_report.h"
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

// At a fraction of the last step. The laser must be borne, or have been until this step.
static hz_pose carrier_pose(const hz_world *world, const hz_laser_def *def, float fraction) {
    if (def->body.id) {
        const hz_body_table *bodies = &world->physics.bodies;
        return hz_body_pose_at(bodies, hz_slots_find(&bodies->slots, def->body.id), fraction);
    }
    if (!def->bullet.id) {
        return (hz_pose){0};
    }
    const hz_bullets *bullets = &carrying_swarm(world, def)->bullets;
    hz_bullet bullet = hz_bullets_get(bullets, hz_bullets_locate(bullets, def->bullet.id));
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

// A trail follows its bullet to the place where that vanished in this step.
static bool has_last_stretch(const hz_world *world, const hz_laser_def *def) {
    return def->trail > 0 && hz_swarm_exists(world, def->bullet.swarm) &&
           hz_bullets_locate(&carrying_swarm(world, def)->bullets, def->bullet.id) != HZ_NONE;
}

static void move(hz_world *world, hz_laser_info *laser) {
    hz_beam *beam = &laser->beam;
    if (!hz_laser_is_borne(world, &beam->def) && !has_last_stretch(world, &beam->def)) {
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

static bool is_set_against(const hz_beam *beam, const hz_swarm_step *swarm) {
    return hz_can_clash(swarm) && (swarm->rules->def.member_of & beam->def.clash_targets) &&
           swarm->frame->swarm.id != beam->def.bullet.swarm.id;
}

static bool find_approaches(hz_world *world, int slot, hz_swarm_steps swarms) {
    hz_laser_table *lasers = &world->lasers;
    const hz_beam *beam = &lasers->infos.items[slot].beam;
    bool has_targets = false;
    for (int i = 0; i < swarms.count; i++) {
        if (!is_set_against(beam, &swarms.items[i])) {
            continue;
        }
        has_targets = has_targets || make_targets(lasers, &world->allocator, beam);
        if (!has_targets ||
            !hz_find_laser_approaches(&world->swarms.clashes.finder, hz_laser_handle(lasers, slot),
                                      lasers->targets.items, hz_piece_count(beam->lit),
                                      &swarms.items[i])) {
            return false;
        }
    }
    return true;
}

bool hz_lasers_find_approaches(hz_world *world, hz_swarm_steps swarms) {
    bool complete = true;
    HZ_EACH_LASER(&world->lasers, slot) {
        const hz_laser_def *def = &world->lasers.infos.items[slot].beam.def;
        if (def->clash_targets && def->delay == 0) {
            complete &= find_approaches(world, slot, swarms);
        }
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
        complete &= hz_laser_report(lasers, slot, &world->physics);
        hz_beam_age(&laser->beam);
    }
    return complete;
}
