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
        if (!is_done) {
            check_refusal(self);
        }
    }
}

static inline void change_tile(player *self, known_body *known) {
    int column = pick(self, TILE_COLUMNS), row = pick(self, TILE_ROWS), tile = pick(self, 2);
    for (const known_body *any = self->bodies; any < self->bodies + MOST_BODIES; any++) {
        hz_collider grid = any->colliders[0];
        if (!any->exists || any->collider_count == 0 ||
            hz_collider_shape(self->world, grid).type != HZ_SHAPE_TILES) {
            continue;
        }
        bool is_done;
        TRY(self, is_done, hz_collider_set_tile(self->world, grid, column, row, tile) == HZ_OK);
        if (is_done) {
            assert_int_equal(hz_collider_tile(self->world, grid, column, row), tile);
        } else {
            check_refusal(self);
        }
    }
}

static inline void change_activity(player *self, known_body *known) {
    int substeps = one_in(self, 4) ? HZ_FOREVER : 1 + pick(self, 40);
    switch (pick(self, 5)) {
    case 0:
        MUST(self, hz_body_disable(self->world, known->body, substeps));
        break;
    case 1:
        MUST(self, hz_body_enable(self->world, known->body));
        break;
    case 2:
        MUST(self, hz_body_wake(self->world, known->body));
        break;
    case 3:
        known->def.no_sleep = one_in(self, 8);
        MUST(self, hz_body_set_no_sleep(self->world, known->body, known->def.no_sleep));
        break;
    default:
        known->def.continuous = !known->def.continuous;
        MUST(self, hz_body_set_continuous(self->world, known->body, known->def.continuous));
    }
}

static inline void drive_body(player *self, known_body *known) {
    hz_pose pose = {.position = some_vec2(self, 5)};
    pose.angle = some_number(self, 3);
    int frames = 1 + pick(self, 40);
    if (known->def.type != HZ_STATIC) {
        MUST(self, hz_body_drive_to(self->world, known->body, pose, frames));
    }
}

static inline void change_border(player *self, known_body *known) {
    bool has_border = self->bodies->exists && known != self->bodies && one_in(self, 3);
    hz_body border = has_border ? self->bodies->body : (hz_body){0};
    MUST(self, hz_body_set_border(self->world, known->body, border));
}

// Both push bodies, and wake them, from outside the solver.
static inline void attack(player *self, known_body *known) {
    hz_bullet bullet = {.position = some_vec2(self, 5), .lifetime = 100};
    bullet.velocity = some_vec2(self, 20);
    hz_blast_def blast = {bullet.position, .radius = 3, .speed = 2};
    int refusals;
    do {
        refusals = self->book.refusals;
        enter_call(self);
        hz_world_blast(self->world, &blast, NULL, 0);
        leave_call(self);
    } while (self->book.refusals > refusals);
    bool is_done;
    TRY(self, is_done, hz_swarm_spawn(self->world, self->swarm, &bullet, 1));
    assert_true(is_done);
}

// Cancels some pairs and changes others, and must not be let change the world.
static inline bool meddle(hz_world *world, hz_encounter *encounter, void *context) {
    player *self = context;
    self->seen.encounters++;
    assert_int_equal(hz_collider_body(world, encounter->collider_a).id, encounter->body_a.id);
    assert_int_equal(hz_body_destroy(world, encounter->body_b), HZ_BAD_ARGUMENT);
    int64_t mark = hz_body_user_data(world, encounter->body_a).integer +
                   hz_body_user_data(world, encounter->body_b).integer;
    encounter->friction = mark % 3 ? encounter->friction : 1;
    encounter->restitution = encounter->approach_speed > 5 ? 0.5f : 0;
    return mark % 16 != 1;
}

static inline void change_world(player *self, known_body *known) {
    hz_vec2 gravity = some_vec2(self, 12);
    float frame_time = fminf(fmaxf(some_size(self, 0.03f), 1e-6f), 1e6f);
    int substeps = 1 + pick(self, 6);
    hz_contact_hook hook = {one_in(self, 2) ? meddle : NULL, self};
    bool no_sleep = one_in(self, 4);
    MUST(self, hz_world_set_contact_hook(self->world, hook));
    MUST(self, hz_world_set_no_sleep(self->world, no_sleep));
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
