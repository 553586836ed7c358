// Making, stepping and destroying a world, and reporting its failures.
#include "world/world.h"

#include "physics/borders.h"
#include "world/emitters.h"
#include "world/settings.h"
#include "world/snapshot/spare.h"
#include "world/swarm_stage.h"

hz_status hz_report(hz_world *world, const char *function) {
    if (!world) {
        return HZ_BAD_ARGUMENT;
    }
    world->error.function = function;
    hz_error error = world->error; // the callback may call a getter that fails
    if (world->on_error) {
        world->on_error(&error, world->error_context);
    }
    return error.status;
}

static int find_slot(hz_world *world, const hz_slots *slots, const char *noun, uint64_t id,
                     const char *function) {
    int slot = hz_slots_find(slots, id);
    if (slot == HZ_NONE) {
        hz_fail_stale(&world->error, noun, id);
        hz_report(world, function);
    }
    return slot;
}

bool hz_may_change(hz_world *world, const char *function) {
    if (world && world->physics.hook.is_running) {
        hz_fail(&world->error, HZ_BAD_ARGUMENT,
                "the contact hook must not change the world; note what to do, and do it after the "
                "step");
        hz_report(world, function);
        return false;
    }
    return world != NULL;
}

int hz_find_body(hz_world *world, hz_body body, const char *function) {
    return world ? find_slot(world, &world->physics.bodies.slots, "body", body.id, function)
                 : HZ_NONE;
}

int hz_find_collider(hz_world *world, hz_collider collider, const char *function) {
    return world ? find_slot(world, &world->physics.colliders.slots, "collider", collider.id,
                             function)
                 : HZ_NONE;
}

int hz_find_joint(hz_world *world, hz_joint joint, const char *function) {
    return world ? find_slot(world, &world->physics.joints.slots, "joint", joint.id, function)
                 : HZ_NONE;
}

int hz_find_swarm(hz_world *world, hz_swarm swarm, const char *function) {
    return world ? find_slot(world, &world->swarms.slots, "swarm", swarm.id, function) : HZ_NONE;
}

int hz_find_laser(hz_world *world, hz_laser laser, const char *function) {
    return world ? find_slot(world, &world->lasers.slots, "laser", laser.id, function) : HZ_NONE;
}

bool hz_check_body_or_none(hz_world *world, const char *name, hz_body body) {
    return body.id == 0 || hz_body_exists(world, body) ||
           hz_fail_stale(&world->error, name, body.id);
}

hz_world *hz_world_create(const hz_world_def *def) {
    const hz_world_def defaults = {0};
    def = def ? def : &defaults;
    hz_world made = {
        .allocator = def->allocator,
        .on_error = def->on_error,
        .error_context = def->error_context,
        .error.function = "",
    };
    if (!hz_check_allocator(&made.error, &def->allocator) ||
        !hz_read_settings(def, &made.physics.settings, &made.error) ||
        !hz_simd_choose(def->simd, &made.physics.simd, &made.error) ||
        !hz_team_create(&made.physics.team, def->threads, &def->tasks, &def->allocator,
                        &made.error)) {
        HZ_REPORT(&made);
        return NULL;
    }
    hz_world *world = hz_allocate(&def->allocator, 1, sizeof *world);
    if (!world) {
        hz_team_destroy(made.physics.team, &def->allocator);
        hz_fail_memory(&made.error);
        HZ_REPORT(&made);
        return NULL;
    }
    *world = made;
    world->physics.allocator = &world->allocator;
    return world;
}

void hz_world_release(hz_world *world) {
    const hz_allocator *allocator = &world->allocator;
    hz_physics_release(&world->physics);
    hz_swarm_table_release(&world->swarms, allocator);
    hz_troupes_release(&world->troupes, allocator);
    hz_laser_table_release(&world->lasers, allocator);
    hz_bomb_release(&world->bomb, allocator);
    hz_director_release(&world->director, allocator);
    hz_drivers_release(&world->drivers, allocator);
    hz_block_pool_release(&world->patterns, allocator);
    hz_draw_list_release(&world->draw_list, allocator);
    hz_release(allocator, world->moved_bodies.items);
    hz_release(allocator, world->glides.items);
    hz_query_scratch_release(&world->queries, allocator);
}

void hz_world_destroy(hz_world *world) {
    if (!hz_may_change(world, __func__)) {
        return;
    }
    hz_allocator allocator = world->allocator;
    hz_team_destroy(world->physics.team, &allocator);
    hz_spare_destroy(world->spare, &allocator);
    hz_world_release(world);
    hz_release(&allocator, world);
}

hz_status hz_world_step(hz_world *world) {
    if (!hz_may_change(world, __func__)) {
        return HZ_BAD_ARGUMENT;
    }
    hz_float_mode callers_mode = hz_float_mode_enter();
    hz_director_act(world);
    hz_drive_bodies(world);
    hz_swarms_review_targets(&world->swarms, &world->physics);
    bool is_whole = hz_physics_step(&world->physics, &world->error);
    hz_drive_bullets(world);
    is_whole &= hz_swarms_step(world);
    hz_team_dismiss(world->physics.team);
    hz_advance_bullet_cursors(world);
    hz_advance_body_cursors(world);
    is_whole &= hz_remove_strays(&world->physics, &world->error);
    hz_remove_orphaned_drivers(world);
    hz_count_glides_in(&world->glides, &world->physics.bodies);
    is_whole &= hz_director_finish(world);
    world->frames++;
    hz_float_mode_leave(callers_mode);
    return is_whole ? HZ_OK : HZ_REPORT(world);
}

const hz_error *hz_world_error(const hz_world *world) {
    static const hz_error no_world = {
        .status = HZ_BAD_ARGUMENT,
        .function = "hz_world_error",
        .message = "world is NULL; check that hz_world_create succeeded",
    };
    return world ? &world->error : &no_world;
}

uint64_t hz_world_hash(const hz_world *world) {
    if (!world) {
        return 0;
    }
    hz_hasher hasher = {0};
    hz_hash_bits(&hasher, world->frames);
    hz_physics_hash(&world->physics, &hasher);
    hz_swarms_hash(&world->swarms, &hasher);
    hz_troupes_hash(&world->troupes, &hasher);
    hz_laser_table_hash(&world->lasers, &hasher);
    hz_drivers_hash(&world->drivers, &hasher);
    hz_block_pool_hash(&world->patterns, &hasher);
    hz_glides_hash(&world->glides, &hasher);
    hz_director_hash(world, &hasher);
    return hz_mix(hasher.state);
}

hz_world_counts hz_world_counts_of(const hz_world *world) {
    if (!world) {
        return (hz_world_counts){0};
    }
    return (hz_world_counts){
        .frames = world->frames,
        .bodies = world->physics.bodies.slots.used,
        .sleeping_bodies = world->physics.bodies.asleep_count,
        .colliders = world->physics.colliders.slots.used,
        .contacts = world->physics.graph.count + world->physics.sleep.used,
        .swarms = world->swarms.slots.used,
        .bullets = hz_swarms_bullet_count(&world->swarms),
        .joints = world->physics.joints.slots.used,
        .lasers = world->lasers.slots.used,
        .emitters = hz_count_emitters(world),
    };
}
