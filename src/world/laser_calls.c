// The public functions of lasers.
#include "world/laser_stage.h"

static hz_beam *beam_of(hz_world *world, int slot) {
    return &world->lasers.infos.items[slot].beam;
}

// A carrier that the laser has already may be gone.
static bool check_carrier(hz_world *world, const hz_laser_def *def, const hz_laser_def *old) {
    if (def->body.id && def->bullet.id) {
        return hz_fail(&world->error, HZ_BAD_ARGUMENT,
                       "the laser has both a body and a bullet to carry it; give one, or neither");
    }
    bool is_same = def->body.id == old->body.id && def->bullet.id == old->bullet.id &&
                   def->bullet.swarm.id == old->bullet.swarm.id;
    return is_same || hz_laser_is_borne(world, def) ||
           (def->body.id ? hz_fail_stale(&world->error, "body", def->body.id)
                         : hz_fail_stale(&world->error, "bullet", def->bullet.id));
}

static int create(hz_world *world, const hz_laser_def *def) {
    if (!hz_check_pointer(&world->error, "def", def) ||
        !check_carrier(world, def, &(hz_laser_def){0})) {
        return HZ_NONE;
    }
    int slot = hz_laser_table_add(&world->lasers, &world->allocator, def, &world->error);
    if (slot != HZ_NONE) {
        hz_laser_place(world, slot);
    }
    return slot;
}

hz_laser hz_laser_create(hz_world *world, const hz_laser_def *def) {
    if (!hz_may_change(world, __func__)) {
        return (hz_laser){0};
    }
    int slot;
    HZ_IN_STANDARD_MODE(slot = create(world, def));
    if (slot == HZ_NONE) {
        HZ_REPORT(world);
        return (hz_laser){0};
    }
    return hz_laser_handle(&world->lasers, slot);
}

hz_status hz_laser_destroy(hz_world *world, hz_laser laser) {
    HZ_TO_CHANGE(hz_find_laser, slot, world, laser)
    hz_laser_table_remove(&world->lasers, slot);
    return HZ_OK;
}

bool hz_laser_exists(const hz_world *world, hz_laser laser) {
    return world && hz_slots_find(&world->lasers.slots, laser.id) != HZ_NONE;
}

hz_laser hz_world_next_laser(const hz_world *world, hz_laser laser) {
    return (hz_laser){world ? hz_slots_next_id(&world->lasers.slots, laser.id) : 0};
}

hz_laser_def hz_laser_settings(hz_world *world, hz_laser laser) {
    HZ_FIND_OR_RETURN(hz_find_laser, slot, world, laser, (hz_laser_def){0})
    const hz_beam *beam = beam_of(world, slot);
    hz_laser_def def = beam->def;
    def.points = def.point_count > 0 ? beam->points.items : NULL;
    return def;
}

static bool change(hz_world *world, int slot, const hz_laser_def *def) {
    hz_beam *beam = beam_of(world, slot);
    if (!hz_check_pointer(&world->error, "def", def) || !check_carrier(world, def, &beam->def) ||
        !hz_beam_configure(beam, &world->allocator, def, &world->error)) {
        return false;
    }
    hz_laser_place(world, slot);
    return true;
}

hz_status hz_laser_set_settings(hz_world *world, hz_laser laser, const hz_laser_def *def) {
    HZ_TO_CHANGE(hz_find_laser, slot, world, laser)
    bool is_done;
    HZ_IN_STANDARD_MODE(is_done = change(world, slot, def));
    return is_done ? HZ_OK : HZ_REPORT(world);
}

static void write_path(const hz_beam *beam, hz_vec2 *points, int count) {
    hz_transform frame = hz_beam_frame(beam, 1);
    for (int i = 0; i < count; i++) {
        points[i] = hz_to_world(frame, hz_beam_point(beam, beam->lit, i));
    }
}

int hz_laser_path(hz_world *world, hz_laser laser, hz_vec2 *points, int capacity) {
    HZ_FIND_OR_RETURN(hz_find_laser, slot, world, laser, 0)
    if (!hz_check_output(&world->error, "points", points, capacity)) {
        HZ_REPORT(world);
        return 0;
    }
    const hz_beam *beam = beam_of(world, slot);
    int count = hz_piece_count(beam->lit) + 1;
    HZ_IN_STANDARD_MODE(write_path(beam, points, hz_min_int(count, capacity)));
    return count;
}

hz_laser_hits hz_world_laser_hits(const hz_world *world) {
    return world ? (hz_laser_hits){world->lasers.hits.items, world->lasers.hits.count}
                 : (hz_laser_hits){0};
}

hz_laser_hits hz_world_laser_grazes(const hz_world *world) {
    return world ? (hz_laser_hits){world->lasers.grazes.items, world->lasers.grazes.count}
                 : (hz_laser_hits){0};
}
