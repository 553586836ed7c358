// The player's calls that make and destroy things.
#ifndef HZ_TESTS_PLAYER_MAKERS_H
#define HZ_TESTS_PLAYER_MAKERS_H

#include "player.h"

enum { TILE_COLUMNS = 4, TILE_ROWS = 3 };

static inline hz_shape some_shape(player *self) {
    static const hz_vec2 WEDGE[] = {{-1, 0}, {0, 0.5f}, {0.5f, 0.5f}, {1, 0}, {0, -0.3f}};
    static const hz_vec2 HOOK[] = {{-1, -1}, {1, -1}, {1, 1}, {0.5f, 1}, {0.5f, -0.4f}, {-1, 0}};
    static const uint8_t STEPS[] = {1, 1, 1, 1, 1, 2, 0, 1, 1, 0, 0, 0};
    float size = some_size(self, 2);
    hz_shape shape;
    switch (pick(self, 16)) {
    case 0:
        shape = hz_segment((hz_vec2){0, 0}, some_vec2(self, 2));
        break;
    case 1:
        shape = hz_polygon(WEDGE, COUNT_OF(WEDGE));
        break;
    case 2:
        shape = hz_polygon(HOOK, COUNT_OF(HOOK));
        break;
    case 3:
        shape = hz_rounded(hz_polygon(HOOK, COUNT_OF(HOOK)), size / 16);
        break;
    case 4: {
        float radius = one_in(self, 2) / 8.0f;
        shape = hz_rounded((one_in(self, 2) ? hz_chain : hz_loop)(HOOK, 5), radius);
        break;
    }
    case 5:
        shape = hz_tiles(STEPS, TILE_COLUMNS, TILE_ROWS, (hz_vec2){size / 2, -size / 2});
        break;
    default:
        shape = random_shape(&self->random, size);
    }
    hz_vec2 offset = some_vec2(self, 1);
    return one_in(self, 2) ? shape : hz_shape_at(shape, offset, some_number(self, 4));
}

static inline hz_material some_material(player *self) {
    hz_material material = {.density = some_size(self, 4)};
    material.friction = one_in(self, 4) ? 0 : some_size(self, 1);
    material.restitution = one_in(self, 2) ? 0 : some_size(self, 1);
    material.surface_speed = one_in(self, 20) ? some_number(self, 2) : 0;
    material.rolling_resistance = one_in(self, 2) ? some_size(self, 0.5f) : 0;
    return material;
}

static inline hz_groups some_groups(player *self) {
    hz_groups groups = {.member_of = 1u << pick(self, 3)};
    groups.passes_through = one_in(self, 4) ? pick(self, 8) : 0;
    groups.logs = one_in(self, 2) ? pick(self, 8) : 0;
    return groups;
}

static inline hz_vec2 some_one_way(player *self) {
    return one_in(self, 10) ? some_vec2(self, 1) : (hz_vec2){0, 0};
}

static inline hz_body_type some_type(player *self) {
    return one_in(self, 3) ? (hz_body_type)pick(self, 3) : HZ_DYNAMIC;
}

// A tame player's only fault is to leave a dynamic body with no mass.
static inline void check_refusal(const player *self) {
    assert_contains(hz_world_error(self->world)->message, self->is_wild ? " " : "no mass");
}

static inline void create_body_from(player *self, known_body *known, hz_body_def def) {
    hz_body body;
    TRY(self, known->exists, (body = hz_body_create(self->world, &def)).id);
    if (!known->exists) {
        check_refusal(self);
        return;
    }
    *known = (known_body){body, true, def};
    known->def.material = NULL;
    known->def.groups = NULL;
    known->colliders[known->collider_count++] = hz_body_collider(self->world, body, 0);
}

static inline void create_body(player *self, known_body *known) {
    hz_material material = some_material(self);
    hz_groups groups = some_groups(self);
    hz_body_def def = {.material = &material, .groups = &groups, .gravity_factor = 1};
    def.type = some_type(self);
    def.shape = some_shape(self);
    def.position = some_vec2(self, 5);
    def.angle = some_number(self, 9);
    def.velocity = def.type == HZ_DYNAMIC ? some_vec2(self, 9) : (hz_vec2){0, 0};
    def.user_data.integer = pick(self, 1000);
    def.sensor = one_in(self, 10);
    def.one_way = some_one_way(self);
    def.continuous = one_in(self, 8);
    def.disabled_for = one_in(self, 8) ? 1 + pick(self, 30) : 0;
    create_body_from(self, known, def);
}

static inline void create_border(player *self, known_body *known) {
    hz_shape shape = one_in(self, 2) ? hz_box(14, 14) : random_shape(&self->random, 16);
    create_body_from(self, known, (hz_body_def){HZ_STATIC, hz_hollow(shape), .gravity_factor = 1});
}

static inline void destroy_body(player *self, known_body *known) {
    MUST(self, hz_body_destroy(self->world, known->body));
    known->exists = false;
    for (int i = 0; i < known->collider_count; i++) {
        assert_false(hz_collider_exists(self->world, known->colliders[i]));
    }
}

static inline void create_collider(player *self, known_body *known) {
    hz_material material = some_material(self);
    hz_groups groups = some_groups(self);
    hz_collider_def def = {some_shape(self), &material};
    def.groups = one_in(self, 2) ? &groups : NULL;
    def.sensor = one_in(self, 5);
    def.one_way = some_one_way(self);
    if (known->collider_count < MOST_COLLIDERS) {
        hz_collider *made = &known->colliders[known->collider_count];
        bool is_done;
        TRY(self, is_done, (*made = hz_collider_create(self->world, known->body, &def)).id);
        if (!is_done) {
            check_refusal(self);
        }
        known->collider_count += is_done;
    }
}

static inline void destroy_collider(player *self, known_body *known) {
    if (known->collider_count == 0) {
        return;
    }
    hz_collider *collider = &known->colliders[pick(self, known->collider_count)];
    bool is_done;
    TRY(self, is_done, hz_collider_destroy(self->world, *collider) == HZ_OK);
    assert_int_equal(hz_collider_exists(self->world, *collider), !is_done);
    if (is_done) {
        hz_collider *end = &known->colliders[--known->collider_count];
        memmove(collider, collider + 1, (end - collider) * sizeof *collider);
    } else {
        check_refusal(self);
    }
}

#endif
