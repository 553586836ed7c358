// Making, destroying and listing bodies, and reading their contacts.
#include "world/body_checks.h"
#include "world/world.h"

hz_body hz_body_create(hz_world *world, const hz_body_def *def) {
    if (!hz_may_change(world, __func__)) {
        return (hz_body){0};
    }
    int slot = HZ_NONE;
    if (hz_check_body_def(&world->error, def) &&
        hz_check_body_or_none(world, "border", def->border)) {
        HZ_IN_STANDARD_MODE(slot = hz_body_add(&world->physics, def, &world->error));
    }
    if (slot == HZ_NONE) {
        HZ_REPORT(world);
        return (hz_body){0};
    }
    return hz_body_handle(&world->physics.bodies, slot);
}

hz_status hz_body_destroy(hz_world *world, hz_body body) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    hz_driver_remove(world, slot);
    HZ_IN_STANDARD_MODE(hz_body_remove(&world->physics, slot));
    return HZ_OK;
}

bool hz_body_exists(const hz_world *world, hz_body body) {
    return world && hz_slots_find(&world->physics.bodies.slots, body.id) != HZ_NONE;
}

hz_body hz_world_next_body(const hz_world *world, hz_body body) {
    return (hz_body){world ? hz_slots_next_id(&world->physics.bodies.slots, body.id) : 0};
}

hz_bodies hz_world_moved_bodies(hz_world *world) {
    if (!world) {
        return (hz_bodies){0};
    }
    const hz_body_table *bodies = &world->physics.bodies;
    world->moved_bodies.count = 0;
    for (int block = 0; block < bodies->size.blocks; block++) {
        for (uint32_t lanes = bodies->moved[block] | bodies->placed[block]; lanes;) {
            hz_body body = hz_body_handle(bodies, block * HZ_LANES + hz_take_bit(&lanes));
            if (!HZ_PUSH(&world->allocator, world->moved_bodies, body)) {
                hz_fail_memory(&world->error);
                HZ_REPORT(world);
                return (hz_bodies){0};
            }
        }
    }
    return (hz_bodies){world->moved_bodies.items, world->moved_bodies.count};
}

hz_contacts hz_world_contacts(const hz_world *world) {
    if (!world) {
        return (hz_contacts){0};
    }
    return (hz_contacts){world->physics.log.events.items, world->physics.log.events.count};
}

hz_events hz_world_events(const hz_world *world) {
    if (!world) {
        return (hz_events){0};
    }
    return (hz_events){world->physics.events.items, world->physics.events.count};
}

hz_contacts hz_body_contacts(hz_world *world, hz_body body) {
    hz_contacts contacts = {0};
    HZ_BODY_OR_RETURN(slot, world, body, contacts)
    if (!hz_log_of_body(&world->physics, body, &contacts)) {
        hz_fail_memory(&world->error);
        HZ_REPORT(world);
    }
    return contacts;
}
