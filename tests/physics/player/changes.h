// The player's calls that change or read a body that exists.
#ifndef HZ_TESTS_PLAYER_CHANGES_H
#define HZ_TESTS_PLAYER_CHANGES_H

#include "makers.h"

static inline void move_body(player *self, known_body *known) {
    hz_vec2 position = some_vec2(self, 5);
    MUST(self, hz_body_set_position(self->world, known->body, position));
    assert_vec2_near(hz_body_position(self->world, known->body), position.x, position.y, 0);
}

static inline void turn_body(player *self, known_body *known) {
    float angle = some_number(self, 20);
    MUST(self, hz_body_set_angle(self->world, known->body, angle));
    assert_near(hz_body_angle(self->world, known->body), angle, 1e-6 * fabsf(angle));
}

static inline void throw_body(player *self, known_body *known) {
    hz_vec2 velocity = some_vec2(self, known->def.type == HZ_DYNAMIC ? 40 : 2);
    float spin = some_number(self, 9);
    if (known->def.type != HZ_STATIC) {
        MUST(self, hz_body_set_velocity(self->world, known->body, velocity));
        MUST(self, hz_body_set_angular_velocity(self->world, known->body, spin));
    }
}

static inline void push_body(player *self, known_body *known) {
    hz_vec2 push = some_vec2(self, 3), point = some_vec2(self, 5);
    if (one_in(self, 2)) {
        MUST(self, hz_body_apply_impulse_at(self->world, known->body, push, point));
        MUST(self, hz_body_apply_impulse(self->world, known->body, push));
    } else {
        MUST(self, hz_body_apply_force_at(self->world, known->body, push, point));
        MUST(self, hz_body_apply_force(self->world, known->body, push));
        MUST(self, hz_body_apply_torque(self->world, known->body, push.x));
    }
}

static inline void change_type(player *self, known_body *known) {
    hz_body_type type = some_type(self);
    bool is_done;
    TRY(self, is_done, hz_body_set_type(self->world, known->body, type) == HZ_OK);
    if (is_done) {
        known->def.type = type;
    } else {
        check_refusal(self);
    }
}

static inline void change_mass(player *self, known_body *known) {
    hz_mass mass = {.mass = some_size(self, 5)};
    mass.center = some_vec2(self, 0.3f);
    mass.moment = one_in(self, 2) ? 0 : some_size(self, 2);
    const hz_mass *given = one_in(self, 2) ? &mass : NULL;
    bool is_done;
    TRY(self, is_done, hz_body_set_mass(self->world, known->body, given) == HZ_OK);
    if (!is_done) {
        check_refusal(self);
    }
}

static inline void change_handling(player *self, known_body *known) {
    hz_body_def *def = &known->def;
    switch (pick(self, 4)) {
    case 0:
        def->locks = one_in(self, 2) ? pick(self, 8) : 0;
        MUST(self, hz_body_set_locks(self->world, known->body, def->locks));
        break;
    case 1:
        def->damping.linear = def->damping.angular = pick(self, 5) / 4.0f;
        MUST(self, hz_body_set_damping(self->world, known->body, def->damping));
        break;
    case 2:
        def->gravity_factor = some_number(self, 2);
        MUST(self, hz_body_set_gravity_factor(self->world, known->body, def->gravity_factor));
        break;
    default:
        def->speed_limit = one_in(self, 2) ? some_size(self, 9) : 0;
        MUST(self, hz_body_set_speed_limit(self->world, known->body, def->speed_limit));
    }
}

static inline void change_groups(player *self, known_body *known) {
    hz_groups groups = some_groups(self);
    if (known->collider_count > 0 && one_in(self, 2)) {
        MUST(self, hz_collider_set_groups(self->world, known->colliders[0], groups));
    } else {
        MUST(self, hz_body_set_groups(self->world, known->body, groups));
    }
}

static inline void change_material(player *self, known_body *known) {
    hz_material material = some_material(self);
    if (known->collider_count > 0) {
        hz_collider collider = known->colliders[pick(self, known->collider_count)];
        bool is_done;
        TRY(self, is_done, hz_collider_set_material(self->world, collider, material) == HZ_OK);
        assert_true(is_done || self->is_wild);
    }
}

static inline void change_world(player *self, known_body *known) {
    hz_vec2 gravity = some_vec2(self, 12);
    float frame_time = fminf(fmaxf(some_size(self, 0.03f), 1e-6f), 1e6f);
    int substeps = 1 + pick(self, 6);
    MUST(self, hz_world_set_gravity(self->world, gravity));
    MUST(self, hz_world_set_frame_time(self->world, frame_time));
    MUST(self, hz_world_set_substeps(self->world, substeps));
}

// These may allocate, and must not change the world.
static inline void look(player *self, known_body *known) {
    uint64_t hash = hz_world_hash(self->world);
    hz_body_contacts(self->world, known->body);
    hz_bodies moved = hz_world_moved_bodies(self->world);
    for (int i = 0; i < moved.count; i++) {
        assert_true(hz_body_exists(self->world, moved.items[i]));
    }
    hz_world_draw(self->world, NULL);
    assert_int_equal(hz_world_hash(self->world), hash);
}

#endif
