// The vandal's calls on bodies and colliders.
#ifndef TESTS_ABUSE_BODIES_H
#define TESTS_ABUSE_BODIES_H

#include "abuse/values.h"

static hz_mass a_mass(vandal *self) {
    hz_mass mass = {a_size(self, 5)};
    mass.center = a_vec2(self, 0.3f);
    mass.moment = a_size_or_none(self, 2);
    return mass;
}

static hz_damping some_damping(vandal *self) {
    float linear = a_size_or_none(self, 1);
    return (hz_damping){linear, a_size_or_none(self, 1)};
}

static void create_body(vandal *self) {
    hz_material material = a_material(self);
    hz_groups groups = some_groups(self);
    hz_mass mass;
    hz_body_def def = {one_in(self, 2) ? an_enum(self, 0, HZ_STATIC) : HZ_DYNAMIC};
    if (!one_in(self, 12)) {
        def.shape = a_shape(self, 1);
        def.one_way = one_in(self, 8) ? a_vec2(self, 1) : def.one_way;
    }
    if (one_in(self, 5)) {
        mass = a_mass(self);
        def.mass = &mass;
    }
    def.material = &material;
    def.groups = OPTIONAL_ONE(self, &groups);
    def.sensor = one_in(self, 8);
    def.position = a_place(self);
    def.angle = a_number(self, 7);
    if (def.type != HZ_STATIC) {
        def.velocity = a_vec2(self, one_in(self, 4) ? 90 : 4);
        def.angular_velocity = a_number(self, one_in(self, 4) ? 60 : 3);
    }
    if (one_in(self, 3)) {
        def.damping = some_damping(self);
        def.gravity_factor = a_number(self, 2);
        def.speed_limit = a_size_or_none(self, 9);
        def.locks = an_enum(self, 0, 7);
        def.disabled_for = one_in(self, 2) ? an_int(self, HZ_FOREVER, 9) : 0;
        def.border = a_body_or_none(self);
    }
    def.continuous = one_in(self, 6);
    def.user_data = some_user_data(self);
    hz_body body;
    PLAY(CHANGES, body, hz_body_create, WORLD, REQUIRED(self, &def));
    assert_int_equal(hz_body_exists(self->world, body), !self->failed);
    assert_zero_if_failed(body);
    if (!self->failed) {
        hz_vec2 position = hz_body_position(self->world, body);
        check_same("hz_body_position", &position, &def.position, sizeof position);
        assert_int_equal(hz_body_type_of(self->world, body), def.type);
        assert_int_equal(hz_body_disabled_for(self->world, body), def.disabled_for);
    }
}

static void destroy_body(vandal *self) {
    hz_body body = a_body(self);
    CHANGE(hz_body_destroy, body);
    bool was_destroyed = !self->failed, exists;
    PLAY(ASKS, exists, hz_body_exists, WORLD, body);
    assert_false(was_destroyed && exists);
}

static void place_body(vandal *self) {
    if (one_in(self, 2)) {
        SET_AND_GET(hz_vec2, hz_body_set_position, hz_body_position, hz_body, a_body,
                    a_place(self));
    } else {
        CHANGE(hz_body_set_angle, a_body(self), a_number(self, 20));
    }
}

static void drive_body(vandal *self) {
    hz_body body = a_body(self);
    hz_destination given = {a_pose(self)}, found;
    given.frames = an_int(self, 1, 20);
    CHANGE(hz_body_drive_to, body, given.pose, given.frames);
    bool is_driven = !self->failed;
    PLAY(READS, found, hz_body_destination, WORLD, body);
    assert_zero_if_failed(found);
    if (is_driven && !self->failed) {
        assert_span_same(found, given, pose, frames);
    }
}

static void push_body(vandal *self) {
    switch (pick(self, 7)) {
    case 0:
        CHANGE(hz_body_set_velocity, a_body(self), a_vec2(self, 40));
        break;
    case 1:
        CHANGE(hz_body_set_angular_velocity, a_body(self), a_number(self, 20));
        break;
    case 2:
        CHANGE(hz_body_apply_force, a_body(self), a_vec2(self, 40));
        break;
    case 3:
        CHANGE(hz_body_apply_force_at, a_body(self), a_vec2(self, 40), a_place(self));
        break;
    case 4:
        CHANGE(hz_body_apply_torque, a_body(self), a_number(self, 40));
        break;
    case 5:
        CHANGE(hz_body_apply_impulse, a_body(self), a_vec2(self, 4));
        break;
    default:
        CHANGE(hz_body_apply_impulse_at, a_body(self), a_vec2(self, 4), a_place(self));
    }
}

#define BODY_PROPERTY(type, name, a_value)                                                         \
    SET_AND_GET(type, hz_body_set_##name, hz_body_##name, hz_body, a_body, a_value)

static void change_body(vandal *self) {
    switch (pick(self, 10)) {
    case 0:
        SET_AND_GET(hz_body_type, hz_body_set_type, hz_body_type_of, hz_body, a_body,
                    an_enum(self, 0, HZ_STATIC));
        break;
    case 1:
        BODY_PROPERTY(hz_groups, groups, some_groups(self));
        break;
    case 2:
        BODY_PROPERTY(hz_damping, damping, some_damping(self));
        break;
    case 3:
        BODY_PROPERTY(float, gravity_factor, a_number(self, 2));
        break;
    case 4:
        BODY_PROPERTY(float, speed_limit, a_size_or_none(self, 9));
        break;
    case 5:
        BODY_PROPERTY(unsigned, locks, an_enum(self, 0, 7));
        break;
    case 6:
        BODY_PROPERTY(bool, continuous, one_in(self, 2));
        break;
    case 7:
        BODY_PROPERTY(bool, no_sleep, one_in(self, 4));
        break;
    case 8:
        BODY_PROPERTY(hz_body, border, a_body_or_none(self));
        break;
    default:
        BODY_PROPERTY(hz_user_data, user_data, some_user_data(self));
    }
}

static void weigh_body(vandal *self) {
    hz_body body = a_body(self);
    bool is_given = !one_in(self, 3);
    hz_mass given = is_given ? a_mass(self) : (hz_mass){0};
    CHANGE(hz_body_set_mass, body, is_given ? &given : NULL);
    if (is_given && !self->failed) {
        hz_mass found = hz_body_mass(self->world, body);
        assert_span_same(found, given, mass, center);
    }
}

static void pause_body(vandal *self) {
    switch (pick(self, 3)) {
    case 0:
        SET_AND_GET(int, hz_body_disable, hz_body_disabled_for, hz_body, a_body,
                    an_int(self, HZ_FOREVER, 20));
        break;
    case 1:
        CHANGE(hz_body_enable, a_body(self));
        break;
    default:
        CHANGE(hz_body_wake, a_body(self));
    }
}

static void read_motion(vandal *self) {
    READ_FLOATS(float, hz_body_angle, WORLD, a_body(self));
    READ_FLOATS(hz_pose, hz_body_pose, WORLD, a_body(self));
    READ_FLOATS(hz_pose, hz_body_pose_between, WORLD, a_body(self), between(self, 0, 1));
    READ_FLOATS(hz_vec2, hz_body_velocity, WORLD, a_body(self));
    READ_FLOATS(float, hz_body_angular_velocity, WORLD, a_body(self));
    READ_FLOATS(hz_vec2, hz_body_force, WORLD, a_body(self));
    READ_FLOATS(float, hz_body_torque, WORLD, a_body(self));
    READ_FLOATS(hz_mass, hz_body_mass, WORLD, a_body(self));
    READ(bool, hz_body_asleep, WORLD, a_body(self));
}

static void create_collider(vandal *self) {
    hz_material material = a_material(self);
    hz_groups groups = some_groups(self);
    hz_collider_def def = {a_shape(self, 1), &material};
    def.groups = OPTIONAL_ONE(self, &groups);
    def.sensor = one_in(self, 5);
    def.one_way = one_in(self, 8) ? a_vec2(self, 1) : def.one_way;
    hz_body body = a_body(self);
    hz_collider collider;
    PLAY(CHANGES, collider, hz_collider_create, WORLD, body, REQUIRED(self, &def));
    assert_zero_if_failed(collider);
    if (!self->failed) {
        hz_shape shape = hz_collider_shape(self->world, collider);
        assert_int_equal(shape.type, def.shape.type);
        assert_span_same(shape, def.shape, pose, count);
        assert_int_equal(hz_collider_body(self->world, collider).id, body.id);
        assert_int_equal(hz_collider_sensor(self->world, collider), def.sensor);
    }
}

// Its points or tiles are in the very pool that the new collider makes grow.
static void copy_collider(vandal *self) {
    hz_collider source = a_collider(self), copy;
    hz_shape shape;
    PLAY(READS, shape, hz_collider_shape, WORLD, source);
    assert_zero_if_failed(shape.type);
    if (!self->failed) {
        PLAY(CHANGES, copy, hz_collider_create, WORLD, a_body(self),
             &(hz_collider_def){hz_collider_shape(self->world, source)});
        assert_true(self->failed || hz_collider_shape(self->world, copy).type == shape.type);
    }
}

static void destroy_collider(vandal *self) {
    hz_collider collider = a_collider(self);
    CHANGE(hz_collider_destroy, collider);
    bool was_destroyed = !self->failed, exists;
    PLAY(ASKS, exists, hz_collider_exists, WORLD, collider);
    assert_false(was_destroyed && exists);
}

#define COLLIDER_PROPERTY(type, name, a_value)                                                     \
    SET_AND_GET(type, hz_collider_set_##name, hz_collider_##name, hz_collider, a_collider, a_value)

static void change_collider(vandal *self) {
    switch (pick(self, 3)) {
    case 0:
        COLLIDER_PROPERTY(hz_material, material, a_material(self));
        break;
    case 1:
        COLLIDER_PROPERTY(hz_groups, groups, some_groups(self));
        break;
    default:
        COLLIDER_PROPERTY(hz_user_data, user_data, some_user_data(self));
    }
}

static void change_tile(vandal *self) {
    hz_collider grid = a_collider(self);
    for (int tries = 0; tries < 30 && !self->is_spoiled &&
                        hz_collider_shape(self->world, grid).type != HZ_SHAPE_TILES;
         tries++) {
        grid.id = live_id(self, &self->world->physics.colliders.slots);
    }
    int column = an_int(self, 0, 3), row = an_int(self, 0, 1), tile = an_int(self, 0, 1);
    CHANGE(hz_collider_set_tile, grid, column, row, tile);
    assert_true(self->failed || hz_collider_tile(self->world, grid, column, row) == tile);
    READ(int, hz_collider_tile, WORLD, grid, any_int(self, -1, 5), any_int(self, -1, 5));
}

static void check_vertices(const vandal *self, const hz_vec2 *vertices, int count, int capacity) {
    assert_zero_if_failed(count);
    check_floats("the vertices", vertices,
                 self->failed ? 0 : (count < capacity ? count : capacity) * sizeof *vertices);
}

// The room for the answer ends where the array does, so that ASan sees a write past it.
#define LAST(array, capacity) ((array) + ((capacity) > 0 ? COUNT_OF(array) - (capacity) : 0))

static void read_outlines(vandal *self) {
    hz_vec2 room[8];
    int capacity = a_count(self, COUNT_OF(room)), count;
    hz_vec2 *vertices = REQUIRED(self, LAST(room, capacity));
    if (one_in(self, 2)) {
        PLAY(READS, count, hz_body_vertices, WORLD, a_body(self), an_enum(self, 0, HZ_WORLD_SPACE),
             vertices, capacity);
    } else {
        PLAY(READS, count, hz_collider_vertices, WORLD, a_collider(self),
             an_enum(self, 0, HZ_WORLD_SPACE), vertices, capacity);
    }
    check_vertices(self, vertices, count, capacity);
    READ(hz_collider, hz_body_collider, WORLD, a_body(self), an_int(self, 0, 2));
    READ(hz_body, hz_collider_body, WORLD, a_collider(self));
    READ(bool, hz_collider_sensor, WORLD, a_collider(self));
    READ_FLOATS(hz_vec2, hz_collider_one_way, WORLD, a_collider(self));
}

#endif
