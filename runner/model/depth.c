#include "model/depth.h"

#include "bind/world.h"
#include "game.h"
#include "model/following.h"

static const float LARGEST_SCALE = 16;

// The stage's set of the pairs of colliders that overlap in the plane, but not in depth.
static const char APART = 0;

float scale_at(lua_State *L, float depth) {
    float eye = game_of(L)->eye_distance;
    return eye / fmaxf(eye + depth, eye / LARGEST_SCALE);
}

static float thickness_of(const life *its) {
    hz_vec2 size = hz_vec2_sub(its->extent.max, its->extent.min);
    return isnan(its->thickness) ? fmaxf(size.x, size.y) : its->thickness;
}

static bool has_z_on_track(const life *its) {
    return its->track && its->track->dimensions > 3;
}

// NOLINTNEXTLINE(misc-no-recursion): a line of parts has a limit
static float depth_of(const life *its) {
    float z = has_z_on_track(its) ? its->track->position[AXIS_Z] : its->z;
    return its->parent ? depth_of(&its->parent->life) + z : z;
}

// Turned about x or y, a flat picture looks narrower.
static hz_vec2 stretch_of(lua_State *L, const life *its) {
    hz_vec2 stretch = {1, 1};
    if (its->track && its->track->dimensions == 6) {
        stretch.x = hz_vec2_from_angle(its->track->position[AXIS_YAW]).x;
        stretch.y = hz_vec2_from_angle(its->track->position[AXIS_PITCH]).x;
    }
    return hz_vec2_scale(stretch, scale_at(L, its->depth));
}

// Is a gap in depth, which has grown by `change` in this step, beyond reach? Two things that have
// changed places have met, however fast.
static bool is_clear(float gap, float change, float reach) {
    return (gap > reach && gap - change >= -reach) || (gap < -reach && gap - change <= reach);
}

void update_depth(lua_State *L, body_object *body) {
    life *its = &body->life;
    its->depth = depth_of(its);
    game_of(L)->stage->has_depth |= its->depth != 0;
    body->appearance.z = its->depth;
    body->appearance.stretch = stretch_of(L, its);
    bool is_far = is_clear(its->depth, its->descent, thickness_of(its) / 2);
    if (is_far != its->is_far) {
        if (game_of(L)->far_group == 0) {
            game_of(L)->far_group = group_named(L, "(far)");
        }
        its->is_far = is_far;
        store_all_colliders(L, body);
    }
}

void advance_depth(lua_State *L, body_object *body) {
    body->life.descent = depth_of(&body->life) - body->life.depth;
    update_depth(L, body);
}

// In a group that no swarm aims at, it is missed by bullets, while its contacts are still logged.
hz_groups groups_at_depth(lua_State *L, const body_object *body, hz_groups groups) {
    return body->life.is_far ? (hz_groups){game_of(L)->far_group, HZ_ALL_GROUPS, HZ_ALL_GROUPS}
                             : groups;
}

static bool are_apart(lua_State *L, const hz_contact *contact) {
    const body_object *a = find_object(L, &BODY_CLASS, contact->body_a.id);
    const body_object *b = find_object(L, &BODY_CLASS, contact->body_b.id);
    return a && b &&
           is_clear(a->life.depth - b->life.depth, a->life.descent - b->life.descent,
                    (thickness_of(&a->life) + thickness_of(&b->life)) / 2);
}

// Notes whether a pair is apart, and returns whether it was.
static bool exchange_apart(lua_State *L, const hz_contact *contact, bool is_apart) {
    uint64_t a = contact->collider_a.id, b = contact->collider_b.id;
    const uint64_t pair[2] = {a < b ? a : b, a < b ? b : a};
    push_stage_table(L, &APART);
    lua_pushlstring(L, (const char *)pair, sizeof pair);
    lua_pushvalue(L, -1);
    bool was_apart = lua_rawget(L, -3) != LUA_TNIL;
    lua_pop(L, 1);
    if (is_apart) {
        lua_pushboolean(L, true);
    } else {
        lua_pushnil(L);
    }
    lua_rawset(L, -3);
    lua_pop(L, 1);
    return was_apart;
}

bool meets_in_depth(lua_State *L, hz_contact *contact) {
    if (!game_of(L)->stage->has_depth) {
        return true;
    }
    bool is_over = contact->phase == HZ_CONTACT_END;
    bool is_apart = !is_over && are_apart(L, contact);
    bool met_before = !exchange_apart(L, contact, is_apart) && contact->phase != HZ_CONTACT_BEGIN;
    bool meets = !is_over && !is_apart;
    contact->phase = !meets ? HZ_CONTACT_END : met_before ? HZ_CONTACT_STAY : HZ_CONTACT_BEGIN;
    return meets || met_before;
}

static void load_z(lua_State *L, void *self) {
    (void)L;
    life *its = &((body_object *)self)->life;
    its->z = has_z_on_track(its) ? its->track->position[AXIS_Z] : its->z;
}

static void store_z(lua_State *L, void *self, const field *changed) {
    (void)changed;
    body_object *body = self;
    if (has_z_on_track(&body->life)) {
        body->life.track->position[AXIS_Z] = body->life.z;
    }
    body->life.descent = 0; // a jump meets nothing on its way
    if (!body->destroyed) {
        update_depth(L, body);
    }
}

const field_link DEPTH_LINK = {load_z, store_z};
