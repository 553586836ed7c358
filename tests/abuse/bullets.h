// The vandal's calls on swarms, lasers and emitters, and the cursors that it gives out.
#ifndef TESTS_ABUSE_BULLETS_H
#define TESTS_ABUSE_BULLETS_H

#include "abuse/bodies.h"
#include "abuse/motion.h"

static hz_swarm_def a_swarm_def(vandal *self) {
    hz_swarm_def def = {an_int(self, 20, 90)};
    int form = pick(self, 8);
    if (form == 0) {
        def.shape = a_shape(self, 0.4f);
    } else if (form < 3) {
        def.shape = hz_box(a_size(self, 1), a_size(self, 0.3f));
    } else if (form < 7) {
        def.shape = hz_circle(a_size(self, 0.4f));
    }
    def.faces_velocity = one_in(self, 2);
    if (one_in(self, 2)) {
        def.arena = a_rect(self, 20);
        def.edge = an_enum(self, 0, HZ_EDGE_BOUNCE);
    }
    def.response = an_enum(self, 0, HZ_RESPONSE_OVERLAP);
    def.mass = one_in(self, 3) ? a_size(self, 0.1f) : 0;
    def.speed_loss = one_in(self, 3) ? a_size(self, 1) : 0;
    def.member_of = a_mask(self);
    if (form < 7) {
        def.targets = a_mask(self);
        def.graze_targets = a_mask(self);
        def.graze_distance = a_size(self, 1);
        def.clash_targets = a_mask(self);
    }
    return def;
}

static void create_swarm(vandal *self) {
    hz_swarm_def def = a_swarm_def(self);
    hz_swarm swarm;
    PLAY(CHANGES, swarm, hz_swarm_create, WORLD, &def);
    assert_int_equal(hz_swarm_exists(self->world, swarm), !self->failed);
    assert_zero_if_failed(swarm);
}

static void refit_swarm(vandal *self) {
    hz_swarm swarm = a_swarm(self);
    hz_swarm_def def = a_swarm_def(self), found;
    CHANGE(hz_swarm_set_settings, swarm, REQUIRED(self, &def));
    bool is_set = !self->failed;
    PLAY(READS, found, hz_swarm_settings, WORLD, swarm);
    assert_zero_if_failed(found.capacity);
    if (is_set && !self->failed) {
        assert_span_same(found, def, arena, edge);
        assert_span_same(found, def, targets, speed_loss);
    }
}

static void end_swarm(vandal *self) {
    hz_swarm swarm = a_swarm(self);
    if (one_in(self, 2)) {
        CHANGE(hz_swarm_clear, swarm);
        assert_true(self->failed || hz_swarm_columns(self->world, swarm).count == 0);
        return;
    }
    CHANGE(hz_swarm_destroy, swarm);
    bool was_destroyed = !self->failed, exists;
    PLAY(ASKS, exists, hz_swarm_exists, WORLD, swarm);
    assert_false(was_destroyed && exists);
}

static hz_bullet a_bullet(vandal *self) {
    hz_bullet bullet = {a_place(self)};
    bullet.velocity = a_vec2(self, one_in(self, 4) ? 400 : 20);
    bullet.acceleration = one_in(self, 4) ? a_vec2(self, 9) : bullet.acceleration;
    bullet.lifetime = one_in(self, 2) ? an_int(self, 0, 30) : 0;
    bullet.user_data = any_int(self, 0, 1);
    return bullet;
}

static int bullets_in(const vandal *self, hz_swarm swarm) {
    return hz_swarm_exists(self->world, swarm) ? hz_swarm_columns(self->world, swarm).count : 0;
}

static int an_index(vandal *self, hz_swarm swarm) {
    int count = bullets_in(self, swarm), index = an_int(self, 0, count ? count - 1 : 0);
    self->is_spoiled |= index >= count;
    return index;
}

static void spawn_bullets(vandal *self) {
    hz_swarm swarm = a_swarm(self);
    hz_bullet room[4] = {0};
    int count = a_count(self, COUNT_OF(room)), before = bullets_in(self, swarm), taken;
    for (int i = 0; i < count; i++) {
        LAST(room, count)[i] = a_bullet(self);
    }
    PLAY(CHANGES, taken, hz_swarm_spawn, WORLD, swarm, REQUIRED(self, LAST(room, count)), count);
    assert_zero_if_failed(taken);
    assert_true(self->failed || (taken <= count && bullets_in(self, swarm) == before + taken));
}

static void change_bullet(vandal *self) {
    hz_swarm swarm = a_swarm(self);
    int index = an_index(self, swarm);
    if (one_in(self, 3)) {
        CHANGE(hz_swarm_remove, swarm, index);
        assert_true(self->failed || hz_swarm_columns(self->world, swarm).removed[index]);
    } else {
        hz_bullet given = a_bullet(self);
        CHANGE(hz_swarm_set_bullet, swarm, index, REQUIRED(self, &given));
        hz_bullet found = self->failed ? given : hz_swarm_bullet(self->world, swarm, index);
        assert_span_same(found, given, position, user_data);
    }
    READ(hz_bullet, hz_swarm_bullet, WORLD, swarm, an_index(self, swarm));
}

static void name_bullet(vandal *self) {
    hz_swarm swarm = a_swarm(self);
    int index = an_index(self, swarm), found;
    hz_bullet_handle bullet;
    PLAY(CHANGES, bullet, hz_swarm_bullet_handle, WORLD, swarm, index);
    assert_zero_if_failed(bullet);
    ONE_OF(self, self->bullets) = bullet;
    PLAY(ASKS, found, hz_bullet_index, WORLD, bullet);
    assert_true(found == -1 || found == index);
}

// It may be none, stale or forged.
static hz_bullet_handle any_bullet(vandal *self) {
    hz_bullet_handle bullet = ONE_OF(self, self->bullets);
    bullet.id ^= one_in(self, self->spoil_odds) ? UINT64_C(1) << pick(self, 64) : 0;
    return bullet;
}

static void read_bullets(vandal *self) {
    hz_vec2 room[8];
    int capacity = a_count(self, COUNT_OF(room)), count;
    hz_vec2 *positions = REQUIRED(self, LAST(room, capacity));
    PLAY(READS, count, hz_swarm_positions_between, WORLD, a_swarm(self), between(self, 0, 1),
         positions, capacity);
    check_vertices(self, positions, count, capacity);
    hz_swarm_counts counts;
    PLAY(READS, counts, hz_swarm_counts_of, WORLD, a_swarm(self));
    assert_zero_if_failed(counts.spawned);
    hz_columns columns;
    PLAY(READS, columns, hz_swarm_columns, WORLD, a_swarm(self));
    assert_zero_if_failed(columns.count);
    hz_hits hits;
    PLAY(READS, hits, hz_swarm_hits, WORLD, a_swarm(self));
    assert_zero_if_failed(hits.count);
    PLAY(READS, hits, hz_swarm_grazes, WORLD, a_swarm(self));
    assert_zero_if_failed(hits.count);
}

static void set_homing(vandal *self) {
    hz_swarm swarm = a_swarm(self);
    hz_homing given = {a_size_or_none(self, 9)}, found;
    given.target = a_place(self);
    given.target_body = one_in(self, 2) ? any_body(self) : given.target_body;
    CHANGE(hz_swarm_set_homing, swarm, given);
    bool is_set = !self->failed;
    PLAY(READS, found, hz_swarm_homing, WORLD, swarm);
    assert_zero_if_failed(found.turn_rate);
    if (is_set && !self->failed) {
        assert_span_same(found, given, turn_rate, target);
    }
}

static void cancel_bullets(vandal *self) {
    hz_remnants remnants;
    if (one_in(self, 2)) {
        PLAY(CHANGES, remnants, hz_swarm_cancel, WORLD, a_swarm(self), a_placed_shape(self));
    } else {
        PLAY(CHANGES, remnants, hz_world_cancel, WORLD, a_placed_shape(self), a_mask(self));
    }
    assert_zero_if_failed(remnants.count);
    for (int i = 0; i < remnants.count; i++) {
        assert_span_finite(remnants.items[i], position, velocity);
        assert_false(hz_laser_exists(self->world, remnants.items[i].laser));
    }
}

static void give_out_cursor(vandal *self) {
    hz_body body = {0};
    hz_swarm swarm = {0};
    int index = an_int(self, 0, HZ_MAX_CURSORS - 1), first = 0;
    hz_cursor given = a_cursor(self), found;
    const hz_cursor *pointer = given.pattern ? &given : OPTIONAL_ONE(self, &given);
    bool is_set, is_for_body = one_in(self, 2);
    if (is_for_body) {
        body = a_body(self);
        CHANGE(hz_body_set_cursor, body, index, pointer);
        is_set = !self->failed;
        PLAY(READS, found, hz_body_cursor, WORLD, body, index);
    } else {
        swarm = a_swarm(self);
        first = an_index(self, swarm);
        CHANGE(hz_swarm_set_cursor, swarm, first, a_count(self, 3), index, pointer);
        is_set = !self->failed;
        PLAY(READS, found, hz_swarm_cursor, WORLD, swarm, first, index);
    }
    assert_true(!self->failed || !found.pattern);
    if (is_set && !self->failed) {
        assert_true(given.pattern ? hz_pattern_equals(found.pattern, given.pattern)
                                  : !found.pattern);
    }
    if (found.pattern) { // the world's own copy, back to it
        CHANGE(hz_body_set_cursor, a_body(self), 0, &found);
    }
}

static void set_pattern_origin(vandal *self) {
    BODY_PROPERTY(hz_pose, pattern_origin, a_pose(self));
}

static hz_laser_def a_laser_def(vandal *self) {
    hz_laser_def def = {a_size(self, 0.5f)};
    int form = pick(self, 3), carrier = pick(self, 4);
    def.length = form == 0 ? a_size(self, 9) : 0;
    def.points = form == 1 ? some_points(self, 3, &def.point_count) : NULL;
    def.trail = form == 2 ? an_int(self, 1, 9) : 0;
    def.stopped_by = form == 2 ? 0 : a_mask(self);
    def.position = a_place(self);
    def.angle = a_number(self, 4);
    def.speed = a_number(self, 9);
    def.angular_velocity = a_number(self, 3);
    def.body = carrier == 0 ? any_body(self) : def.body;
    def.bullet = carrier == 1 ? any_bullet(self) : def.bullet;
    def.delay = an_int(self, 0, 2);
    def.lifetime = an_int(self, 0, 12);
    def.targets = a_mask(self);
    def.graze_targets = a_mask(self);
    def.graze_distance = a_size(self, 1);
    def.clash_targets = a_mask(self);
    def.member_of = a_mask(self);
    return def;
}

static void create_laser(vandal *self) {
    hz_laser_def def = a_laser_def(self);
    hz_laser laser;
    PLAY(CHANGES, laser, hz_laser_create, WORLD, REQUIRED(self, &def));
    assert_int_equal(hz_laser_exists(self->world, laser), !self->failed);
    assert_zero_if_failed(laser);
}

// What was read lends the laser its own points.
static void refit_laser(vandal *self) {
    hz_laser laser = a_laser(self);
    hz_laser_def def;
    PLAY(READS, def, hz_laser_settings, WORLD, laser);
    assert_zero_if_failed(def.width);
    def = one_in(self, 2) ? a_laser_def(self) : def;
    def.speed += a_number(self, 1);
    CHANGE(hz_laser_set_settings, laser, REQUIRED(self, &def));
    if (!self->failed) {
        hz_laser_def found = hz_laser_settings(self->world, laser);
        assert_span_same(found, def, width, length);
        assert_span_same(found, def, point_count, angular_velocity);
    }
    hz_vec2 room[8];
    int capacity = a_count(self, COUNT_OF(room)), count;
    hz_vec2 *points = REQUIRED(self, LAST(room, capacity));
    PLAY(READS, count, hz_laser_path, WORLD, a_laser(self), points, capacity);
    check_vertices(self, points, count, capacity);
}

static void destroy_laser(vandal *self) {
    hz_laser laser = a_laser(self);
    CHANGE(hz_laser_destroy, laser);
    bool was_destroyed = !self->failed, exists;
    PLAY(ASKS, exists, hz_laser_exists, WORLD, laser);
    assert_false(was_destroyed && exists);
}

static void create_emitter(vandal *self) {
    hz_named_swarm side = {"side", {any_id(self, &self->world->swarms.slots)}};
    hz_emitter_def def = {self->scripts[pick(self, KEPT)], .swarm_count = a_count(self, 1)};
    self->is_spoiled |= !def.script;
    def.swarms = REQUIRED(self, &side);
    def.swarm.id = any_id(self, &self->world->swarms.slots);
    double argument = 0;
    if (one_in(self, 6)) {
        def.routine = "go";
        argument = a_number(self, 3);
        def.arguments = REQUIRED(self, &argument);
        def.argument_count = a_count(self, 1);
    }
    int carrier = pick(self, 3);
    def.body = carrier == 0 ? a_body_or_none(self) : def.body;
    def.bullet = carrier == 1 ? any_bullet(self) : def.bullet;
    def.position = carrier == 1 ? def.position : a_place(self);
    def.speed = carrier == 2 ? a_number(self, 3) : 0;
    def.direction = a_number(self, 4);
    def.target = a_place(self);
    def.target_body = a_body_or_none(self);
    def.rank = a_size(self, 4);
    def.fixes_random = one_in(self, 4);
    def.fixed_random = a_size(self, 1);
    def.transient = one_in(self, 2);
    hz_emitter emitter;
    PLAY(CHANGES, emitter, hz_emitter_create, WORLD, REQUIRED(self, &def));
    assert_int_equal(hz_emitter_exists(self->world, emitter), !self->failed);
    assert_zero_if_failed(emitter);
}

// Sets what a member of the emitter's state must then hold.
#define EMITTER_PROPERTY(name, a_value)                                                            \
    do {                                                                                           \
        given.name = (a_value);                                                                    \
        CHANGE(hz_emitter_set_##name, emitter, given.name);                                        \
        found = self->failed ? given : hz_emitter_state_of(self->world, emitter);                  \
        assert_span_same(found, given, name, name);                                                \
    } while (0)

static void change_emitter(vandal *self) {
    hz_emitter emitter = an_emitter(self);
    hz_emitter_state given = {0}, found;
    switch (pick(self, 5)) {
    case 0:
        EMITTER_PROPERTY(target, a_place(self));
        break;
    case 1:
        EMITTER_PROPERTY(target_body, a_body(self));
        break;
    case 2:
        EMITTER_PROPERTY(rank, a_size(self, 4));
        break;
    case 3:
        EMITTER_PROPERTY(user_data, any_int(self, 0, 9));
        break;
    default:
        CHANGE(hz_emitter_set_position, emitter, a_place(self));
    }
    PLAY(READS, found, hz_emitter_state_of, WORLD, an_emitter(self));
    assert_zero_if_failed(found.position);
}

static void destroy_emitter(vandal *self) {
    hz_emitter emitter = an_emitter(self);
    CHANGE(hz_emitter_destroy, emitter);
    bool was_destroyed = !self->failed, exists;
    PLAY(ASKS, exists, hz_emitter_exists, WORLD, emitter);
    assert_false(was_destroyed && exists);
}

#endif
