// The public functions that tell what bullets met.
#include "world/world.h"

static hz_hits some_of(const hz_hit_array *all, int first, int count) {
    return count > 0 ? (hz_hits){all->items + first, count} : (hz_hits){0};
}

hz_hits hz_world_hits(const hz_world *world) {
    return world ? some_of(&world->swarms.hits, 0, world->swarms.hits.count) : (hz_hits){0};
}

hz_hits hz_swarm_hits(hz_world *world, hz_swarm swarm) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_hits){0})
    const hz_swarm_info *info = &world->swarms.infos.items[slot];
    return some_of(&world->swarms.hits, info->first_hit, info->hit_count);
}

hz_hits hz_world_grazes(const hz_world *world) {
    return world ? some_of(&world->swarms.grazes, 0, world->swarms.grazes.count) : (hz_hits){0};
}

hz_hits hz_swarm_grazes(hz_world *world, hz_swarm swarm) {
    HZ_SWARM_OR_RETURN(slot, world, swarm, (hz_hits){0})
    const hz_swarm_info *info = &world->swarms.infos.items[slot];
    return some_of(&world->swarms.grazes, info->first_graze, info->graze_count);
}

hz_clashes hz_world_clashes(const hz_world *world) {
    if (!world) {
        return (hz_clashes){0};
    }
    return (hz_clashes){world->swarms.clashes.clashes.items, world->swarms.clashes.clashes.count};
}
