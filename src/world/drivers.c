// The table of drivers, and the public calls that fill it.
#include "world/drivers.h"

#include "world/world.h"

#include <string.h>

hz_driver *hz_driver_of(const hz_driver_table *table, int body) {
    int number = body < table->of_body.count ? table->of_body.items[body] : 0;
    return number ? &table->drivers.items[number - 1] : NULL;
}

static bool reserve_driver(hz_world *world, int body) {
    hz_driver_table *table = &world->drivers;
    return hz_driver_of(table, body) ||
           (HZ_RESERVE(&world->allocator, table->of_body, body + 1) &&
            HZ_RESERVE(&world->allocator, table->drivers, table->drivers.count + 1)) ||
           hz_fail_memory(&world->error);
}

// Room has been reserved.
static hz_driver *need_driver(hz_driver_table *table, int body) {
    while (table->of_body.count <= body) {
        table->of_body.items[table->of_body.count++] = 0;
    }
    if (!table->of_body.items[body]) {
        table->drivers.items[table->drivers.count++] = (hz_driver){.body = body};
        table->of_body.items[body] = table->drivers.count;
    }
    return hz_driver_of(table, body);
}

void hz_driver_remove(hz_world *world, int body) {
    hz_driver_table *table = &world->drivers;
    hz_driver *driver = hz_driver_of(table, body);
    if (!driver) {
        return;
    }
    hz_cursor_set_clear(&driver->cursors, &world->patterns);
    hz_driver last = table->drivers.items[--table->drivers.count];
    *driver = last;
    table->of_body.items[last.body] = table->of_body.items[body];
    table->of_body.items[body] = 0;
}

void hz_remove_orphaned_drivers(hz_world *world) {
    for (int i = world->drivers.drivers.count - 1; i >= 0; i--) {
        int body = world->drivers.drivers.items[i].body;
        if (!hz_slot_in_use(&world->physics.bodies.slots, body)) {
            hz_driver_remove(world, body);
        }
    }
}

static void remove_if_idle(hz_world *world, const hz_driver *driver) {
    const double *origin = driver->origin;
    if (!driver->cursors.in_use && origin[0] == 0 && origin[1] == 0 && origin[2] == 0) {
        hz_driver_remove(world, driver->body);
    }
}

static void hash_doubles(hz_hasher *hasher, const double values[HZ_BODY_AXES]) {
    for (int axis = 0; axis < HZ_BODY_AXES; axis++) {
        uint64_t bits;
        memcpy(&bits, &values[axis], sizeof bits);
        hz_hash_bits(hasher, bits);
    }
}

void hz_drivers_hash(const hz_driver_table *table, hz_hasher *hasher) {
    for (int i = 0; i < table->drivers.count; i++) {
        const hz_driver *driver = &table->drivers.items[i];
        hz_hash_int(hasher, driver->body);
        hz_hash_words(hasher, &driver->cursors, sizeof driver->cursors);
        hash_doubles(hasher, driver->origin);
        hash_doubles(hasher, driver->owed);
    }
}

void hz_drivers_release(hz_driver_table *table, const hz_allocator *allocator) {
    hz_release(allocator, table->drivers.items);
    hz_release(allocator, table->of_body.items);
}

static bool check_index(hz_error *error, int index) {
    return hz_check_int(error, "index", index, 0, HZ_MAX_CURSORS - 1);
}

static bool check_cursor(hz_world *world, int body, const hz_cursor *cursor) {
    if (cursor->drives != HZ_DRIVE_NOTHING && world->physics.bodies.infos[body].type == HZ_STATIC) {
        return hz_fail(&world->error, HZ_BAD_ARGUMENT,
                       "a pattern cannot drive a static body; make the body kinematic");
    }
    return hz_check_cursor(&world->error, cursor, HZ_BODY_AXES);
}

hz_status hz_body_set_cursor(hz_world *world, hz_body body, int index, const hz_cursor *cursor) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    bool adds = cursor && cursor->pattern;
    hz_pooled_cursor pooled;
    if (!check_index(&world->error, index) ||
        (adds && !(check_cursor(world, slot, cursor) && reserve_driver(world, slot))) ||
        !hz_pool_cursor(&world->patterns, cursor, &world->allocator, &pooled, &world->error)) {
        return HZ_REPORT(world);
    }
    if (adds || hz_driver_of(&world->drivers, slot)) {
        hz_driver *driver = need_driver(&world->drivers, slot);
        hz_cursor_set_put(&driver->cursors, &world->patterns, index, pooled);
        hz_drop_cursor(&world->patterns, pooled);
        remove_if_idle(world, driver);
    }
    return HZ_OK;
}

hz_cursor hz_body_cursor(hz_world *world, hz_body body, int index) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_cursor){0})
    if (!check_index(&world->error, index)) {
        HZ_REPORT(world);
        return (hz_cursor){0};
    }
    const hz_driver *driver = hz_driver_of(&world->drivers, slot);
    return driver ? hz_cursor_set_get(&driver->cursors, &world->patterns, index) : (hz_cursor){0};
}

hz_pose hz_body_pattern_origin(hz_world *world, hz_body body) {
    hz_pose origin = {0};
    HZ_BODY_OR_RETURN(slot, world, body, origin)
    const hz_driver *driver = hz_driver_of(&world->drivers, slot);
    if (driver) {
        const double *at = driver->origin;
        HZ_IN_STANDARD_MODE(origin = (hz_pose){{(float)at[0], (float)at[1]}, (float)at[2]});
    }
    return origin;
}

hz_status hz_body_set_pattern_origin(hz_world *world, hz_body body, hz_pose origin) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (!hz_check_vec2(&world->error, "origin.position", origin.position) ||
        !hz_check_number(&world->error, "origin.angle", origin.angle) ||
        !reserve_driver(world, slot)) {
        return HZ_REPORT(world);
    }
    hz_driver *driver = need_driver(&world->drivers, slot);
    driver->origin[HZ_AXIS_X] = (double)origin.position.x;
    driver->origin[HZ_AXIS_Y] = (double)origin.position.y;
    driver->origin[HZ_AXIS_ANGLE] = (double)origin.angle;
    remove_if_idle(world, driver);
    return HZ_OK;
}
