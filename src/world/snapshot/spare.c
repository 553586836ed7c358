#include "world/snapshot/spare.h"

#include "physics/mass.h"
#include "world/snapshot/sections.h"

static void empty_caches(hz_physics *physics) {
    hz_slots *slots = &physics->parts.slots;
    slots->table.count = slots->first_free = slots->used = 0;
    physics->parts.size.blocks = physics->parts.flagged = 0;
    for (int name = 0; name < HZ_NO_TREE; name++) {
        hz_tree *tree = &physics->broad_phase.trees[name];
        tree->count = tree->vacant = tree->disorder = tree->sorted_bloat = 0;
        tree->has_moved = false;
    }
    physics->pairs.near.count = physics->pairs.ghosts.count = 0;
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        physics->graph.colors[color].count = physics->graph.colors[color].blocks.count = 0;
    }
    physics->graph.count = 0;
    hz_sleep *sleep = &physics->sleep;
    sleep->dormants.count = sleep->first_free = sleep->used = sleep->frames = 0;
    physics->log.resting.count = 0;
    physics->solver.stiffness_time = 0;
    physics->edited = true;
}

hz_spare *hz_ready_spare(hz_world *world) {
    if (!world->spare) {
        world->spare = hz_allocate(&world->allocator, 1, sizeof *world->spare);
        if (!world->spare) {
            return NULL;
        }
        *world->spare = (hz_spare){.world = {.allocator = world->allocator}};
        hz_physics *physics = &world->spare->world.physics;
        physics->allocator = &world->allocator;
        physics->simd = world->physics.simd;
        physics->team = world->physics.team;
    }
    empty_caches(&world->spare->world.physics);
    return world->spare;
}

bool hz_rebuild_caches(hz_spare *spare, hz_error *error) {
    hz_physics *physics = &spare->world.physics;
    const hz_body_table *bodies = &physics->bodies;
    hz_pair_set_clear(&physics->pairs.set);
    for (int body = 0; body < bodies->slots.table.count; body++) {
        if (!hz_slot_in_use(&bodies->slots, body)) {
            continue;
        }
        HZ_EACH_COLLIDER(physics, body, collider) {
            if (!hz_collider_recut(physics, collider, error)) {
                return false;
            }
        }
        const hz_body_info *info = &bodies->infos[body];
        hz_assign_mass(physics, body,
                       (hz_mass){info->mass, bodies->extents[body].local_center, info->moment});
    }
    return true;
}

// A step counts on the room that was made in its scratch arrays when things were added.
static bool make_room_to_step(hz_world *world, const hz_world *next) {
    const hz_allocator *allocator = &world->allocator;
    int swarms = next->swarms.infos.count;
    bool has_scripts = next->director.emitters.count > 0;
    for (int slot = 0; slot < swarms; slot++) {
        has_scripts |= next->swarms.infos.items[slot].bullets.homing_target != NULL;
    }
    return hz_solver_reserve(&world->physics, next->physics.graph.count) &&
           hz_narrow_phase_reserve(&world->physics, next->physics.pairs.set.count) &&
           HZ_RESERVE(allocator, world->physics.awake_blocks, next->physics.bodies.size.blocks) &&
           HZ_RESERVE(allocator, world->swarms.frames, swarms) &&
           HZ_RESERVE(allocator, world->swarms.steps, swarms) &&
           (!has_scripts ||
            hz_director_reserve(&world->director, allocator, next->director.emitters.count));
}

// What a snapshot holds. The rest of a world is what it was given, or lasts only within a call.
#define STATE(member)                                                                              \
    { offsetof(hz_world, member), sizeof(((hz_world *)0)->member) }
static const struct {
    size_t offset, size;
} STATES[] = {
    STATE(frames),
    STATE(physics.settings),
    STATE(physics.bodies),
    STATE(physics.colliders),
    STATE(physics.parts),
    STATE(physics.joints),
    STATE(physics.broad_phase),
    STATE(physics.pairs),
    STATE(physics.graph.colors),
    STATE(physics.graph.count),
    STATE(physics.sleep),
    STATE(physics.log.touches),
    STATE(physics.log.events),
    STATE(physics.log.resting),
    STATE(physics.sensed.touches),
    STATE(physics.events),
    STATE(physics.edited),
    STATE(physics.solver.stiffness_time),
    STATE(swarms.slots),
    STATE(swarms.infos),
    STATE(swarms.hits),
    STATE(swarms.grazes),
    STATE(swarms.clashes.clashes),
    STATE(lasers.slots),
    STATE(lasers.infos),
    STATE(lasers.hits),
    STATE(lasers.grazes),
    STATE(director.scripts),
    STATE(director.slots),
    STATE(director.emitters),
    STATE(director.threads),
    STATE(director.signals),
    STATE(patterns),
    STATE(drivers),
    STATE(troupes),
    STATE(glides),
};

static void swap(char *restrict a, char *restrict b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        char kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

bool hz_change_places(hz_world *world) {
    hz_world *next = &world->spare->world;
    if (!make_room_to_step(world, next)) {
        return false;
    }
    for (size_t i = 0; i < sizeof STATES / sizeof *STATES; i++) {
        swap((char *)world + STATES[i].offset, (char *)next + STATES[i].offset, STATES[i].size);
    }
    world->physics.log.by_body_is_made = false;
    world->physics.awake_blocks.count = 0;
    world->physics.running_sum.body.id = 0;
    world->swarms.targets.sightings.is_current = false;
    return true;
}

void hz_spare_destroy(hz_spare *spare, const hz_allocator *allocator) {
    if (spare) {
        hz_world_release(&spare->world);
        hz_release(allocator, spare->sites.items);
        hz_release(allocator, spare->marks.items);
        hz_release(allocator, spare);
    }
}
