// The public functions of emitters that exist, and of homing.
#include "world/emitters.h"

static int living_slot(const hz_world *world, hz_emitter emitter) {
    int slot = world ? hz_slots_find(&world->director.slots, emitter.id) : HZ_NONE;
    return slot != HZ_NONE && hz_emitter_lives(world, slot) ? slot : HZ_NONE;
}

static int find_emitter(hz_world *world, hz_emitter emitter, const char *function) {
    int slot = living_slot(world, emitter);
    if (world && slot == HZ_NONE) {
        hz_fail_stale(&world->error, "emitter", emitter.id);
        hz_report(world, function);
    }
    return slot;
}

hz_status hz_emitter_destroy(hz_world *world, hz_emitter emitter) {
    HZ_TO_CHANGE(find_emitter, slot, world, emitter)
    hz_retire_emitter(world, slot);
    return HZ_OK;
}

bool hz_emitter_exists(const hz_world *world, hz_emitter emitter) {
    return living_slot(world, emitter) != HZ_NONE;
}

// One that is destroyed keeps its slot for as long as its bullets run.
hz_emitter hz_world_next_emitter(const hz_world *world, hz_emitter emitter) {
    do {
        emitter.id = world ? hz_slots_next_id(&world->director.slots, emitter.id) : 0;
    } while (emitter.id && !hz_emitter_exists(world, emitter));
    return emitter;
}

static hz_emitter_state state_of(const hz_world *world, const hz_emitter_info *emitter) {
    hz_actor actor;
    hz_load_emitter(world, emitter, &actor);
    return (hz_emitter_state){
        .progress = emitter->progress,
        .position = actor.position,
        .offset = emitter->body.id != 0 ? emitter->position : (hz_vec2){0, 0},
        .velocity = actor.course.velocity,
        .direction = (float)(hz_course_read(&actor.course, HZ_DIRECTION) / HZ_DEGREES_A_RADIAN),
        .speed = (float)hz_course_read(&actor.course, HZ_SPEED),
        .swarm = emitter->swarms[0],
        .body = emitter->body,
        .bullet = emitter->bullet,
        .target = emitter->situation.target,
        .target_body = emitter->target_body,
        .rank = emitter->situation.rank,
        .user_data = emitter->user_data,
        .transient = emitter->is_transient,
    };
}

hz_emitter_state hz_emitter_state_of(hz_world *world, hz_emitter emitter) {
    HZ_FIND_OR_RETURN(find_emitter, slot, world, emitter, (hz_emitter_state){0})
    hz_emitter_state state;
    HZ_IN_STANDARD_MODE(state = state_of(world, hz_emitter_at(world, slot)));
    return state;
}

hz_status hz_emitter_set_target(hz_world *world, hz_emitter emitter, hz_vec2 target) {
    HZ_TO_CHANGE(find_emitter, slot, world, emitter)
    if (!hz_check_vec2(&world->error, "target", target)) {
        return HZ_REPORT(world);
    }
    hz_emitter_at(world, slot)->situation.target = target;
    hz_emitter_at(world, slot)->target_body = (hz_body){0};
    return HZ_OK;
}

hz_status hz_emitter_set_target_body(hz_world *world, hz_emitter emitter, hz_body body) {
    HZ_TO_CHANGE(find_emitter, slot, world, emitter)
    if (hz_find_body(world, body, __func__) == HZ_NONE) {
        return HZ_STALE_HANDLE;
    }
    hz_emitter_at(world, slot)->target_body = body;
    hz_track_target(world, hz_emitter_at(world, slot));
    return HZ_OK;
}

hz_status hz_emitter_set_position(hz_world *world, hz_emitter emitter, hz_vec2 position) {
    HZ_TO_CHANGE(find_emitter, slot, world, emitter)
    hz_emitter_info *info = hz_emitter_at(world, slot);
    if (info->bullet.id != 0) {
        hz_fail(&world->error, HZ_BAD_ARGUMENT, "the emitter is where its bullet is; move that");
        return HZ_REPORT(world);
    }
    if (!hz_check_vec2(&world->error, "position", position)) {
        return HZ_REPORT(world);
    }
    info->position = position;
    return HZ_OK;
}

hz_status hz_emitter_set_rank(hz_world *world, hz_emitter emitter, double rank) {
    HZ_TO_CHANGE(find_emitter, slot, world, emitter)
    if (!hz_check_finite(&world->error, "rank", rank)) {
        return HZ_REPORT(world);
    }
    hz_emitter_at(world, slot)->situation.rank = rank;
    return HZ_OK;
}

hz_status hz_emitter_set_user_data(hz_world *world, hz_emitter emitter, int32_t user_data) {
    HZ_TO_CHANGE(find_emitter, slot, world, emitter)
    hz_emitter_at(world, slot)->user_data = user_data;
    return HZ_OK;
}

hz_signals hz_world_signals(const hz_world *world) {
    return world ? (hz_signals){world->director.signals.items, world->director.signals.count}
                 : (hz_signals){0};
}

hz_homing hz_swarm_homing(hz_world *world, hz_swarm swarm) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_homing){0})
    return world->swarms.infos.items[slot].homing;
}

// The body that it already has may have been destroyed, so that what was read can be set again.
hz_status hz_swarm_set_homing(hz_world *world, hz_swarm swarm, hz_homing homing) {
    HZ_TO_CHANGE(hz_find_swarm, slot, world, swarm)
    hz_swarm_info *info = &world->swarms.infos.items[slot];
    hz_error *error = &world->error;
    hz_body body = homing.target_body;
    if (!hz_check_not_negative(error, "turn_rate", homing.turn_rate) ||
        !hz_check_vec2(error, "target", homing.target) ||
        !(body.id == info->homing.target_body.id ||
          hz_check_body_or_none(world, "target_body", body)) ||
        !(homing.turn_rate == 0 || hz_bullets_need_courses(&info->bullets, &world->allocator) ||
          hz_fail_memory(error))) {
        return HZ_REPORT(world);
    }
    info->homing = homing;
    return HZ_OK;
}
