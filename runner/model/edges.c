#include "model/edges.h"

#include "model/depth.h"
#include "model/following.h"

#include <string.h>

static hz_rect take_in(hz_rect box, hz_pose pose, hz_vec2 local) {
    hz_vec2 point = hz_vec2_add(pose.position, hz_vec2_rotate(local, pose.angle));
    return (hz_rect){{fminf(box.min.x, point.x), fminf(box.min.y, point.y)},
                     {fmaxf(box.max.x, point.x), fmaxf(box.max.y, point.y)}};
}

static hz_rect take_in_box(hz_rect box, hz_pose pose, hz_vec2 min, hz_vec2 max) {
    box = take_in(take_in(box, pose, min), pose, max);
    return take_in(take_in(box, pose, (hz_vec2){min.x, max.y}), pose, (hz_vec2){max.x, min.y});
}

static hz_rect grown(hz_rect box, float by) {
    return (hz_rect){{box.min.x - by, box.min.y - by}, {box.max.x + by, box.max.y + by}};
}

hz_rect extent_of(hz_shape shape) {
    hz_rect box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    if (shape.type == HZ_SHAPE_BOX) {
        box = take_in_box(box, shape.pose, shape.a, shape.b);
    } else if (shape.type == HZ_SHAPE_NGON) {
        box = take_in_box(box, shape.pose, hz_vec2_scale(shape.a, -1), shape.a);
    } else if (shape.type == HZ_SHAPE_TILES) {
        hz_vec2 size = {shape.a.x * (float)shape.columns, shape.a.y * (float)shape.rows};
        box = take_in_box(box, shape.pose, (hz_vec2){0, 0}, size);
    } else if (shape.points) {
        for (int i = 0; i < shape.count; i++) {
            box = take_in(box, shape.pose, shape.points[i]);
        }
    } else {
        box = take_in(take_in(box, shape.pose, shape.a), shape.pose, shape.b);
    }
    return grown(box, shape.radius);
}

static float reach_of(hz_rect extent) {
    return hz_vec2_length(
        (hz_vec2){fmaxf(-extent.min.x, extent.max.x), fmaxf(-extent.min.y, extent.max.y)});
}

// Fonts differ from machine to machine, so text counts as if every byte were a square.
float visible_reach(hz_rect extent, const appearance *looks) {
    const sprite *art = looks->sprite.art;
    float drawn = looks->text ? (float)strlen(looks->text) * looks->text_size : 0;
    if (art && art->fit == FIT_NONE) {
        hz_rect cell = {hz_vec2_scale(art->pivot, -1), hz_vec2_sub(art->cell_size, art->pivot)};
        drawn = fmaxf(drawn, reach_of(cell));
    }
    float scale = fmaxf(fabsf(looks->scale.x), fabsf(looks->scale.y));
    float shape = reach_of(extent);
    return fmaxf(shape, fmaxf(shape, drawn) * scale + hz_vec2_length(looks->offset));
}

// What stops or bounces does so by its shape. What leaves must be out of sight at any angle.
hz_rect bounds_at_edge(const body_object *body) {
    const life *its = &body->life;
    const hz_rect point = {{0, 0}, {0, 0}};
    if (!isnan(its->margin)) {
        return grown(point, its->margin);
    }
    bool stays_inside = its->edge == EDGE_STOP || its->edge == EDGE_BOUNCE;
    return stays_inside ? its->extent : grown(point, visible_reach(its->extent, &body->appearance));
}

// The places that a position may have along one axis.
typedef struct span {
    float low, high;
} span;

static void wrap(span room, float *place, float speed) {
    if (*place > room.high && speed >= 0) {
        *place = room.low;
    } else if (*place < room.low && speed <= 0) {
        *place = room.high;
    }
}

// One that is on its way in is left alone.
static void hold(span room, edge_rule rule, bool has_entered, float *place, float *speed) {
    float inwards = *place < room.low ? 1 : *place > room.high ? -1 : 0;
    if (inwards == 0 || (!has_entered && *speed * inwards > 0)) {
        return;
    }
    float wall = inwards > 0 ? room.low : room.high;
    *place = rule == EDGE_BOUNCE && has_entered ? 2 * wall - *place : wall;
    if (*speed * inwards < 0) {
        *speed = rule == EDGE_BOUNCE ? -*speed : 0;
    }
}

// What has never been inside may be lying in wait, so it goes only when it is far off and leaving.
static bool is_lost(hz_rect room, hz_vec2 place, hz_vec2 velocity) {
    float far = fmaxf(room.max.x - room.min.x, room.max.y - room.min.y);
    return (place.x > room.max.x + far && velocity.x > 0) ||
           (place.x < room.min.x - far && velocity.x < 0) ||
           (place.y > room.max.y + far && velocity.y > 0) ||
           (place.y < room.min.y - far && velocity.y < 0);
}

static hz_rect arena_for(const game_state *game, const roster_entry *entry) {
    return entry->is_on_screen ? (hz_rect){{0, 0}, {(float)game->width, (float)game->height}}
                               : game->stage->arena;
}

// Where an object's position may be with nothing happening to it.
static hz_rect room_for(const game_state *game, const roster_entry *entry) {
    hz_rect arena = arena_for(game, entry);
    bool leaves = entry->edge == EDGE_VANISH || entry->edge == EDGE_WRAP;
    hz_vec2 low = leaves ? entry->bounds.max : entry->bounds.min;
    hz_vec2 high = leaves ? entry->bounds.min : entry->bounds.max;
    return (hz_rect){{arena.min.x - low.x, arena.min.y - low.y},
                     {arena.max.x - high.x, arena.max.y - high.y}};
}

static bool holds(hz_rect room, hz_vec2 place) {
    return place.x >= room.min.x && place.x <= room.max.x && place.y >= room.min.y &&
           place.y <= room.max.y;
}

bool is_in_arena(const game_state *game, const roster_entry *entry) {
    return holds(room_for(game, entry), hz_body_position(game->world, entry->handle));
}

// It may have grown since it was made, or come nearer, or have parts that reach further.
// NOLINTNEXTLINE(misc-no-recursion): a line of parts has a limit
static bool can_be_seen(lua_State *L, const body_object *body, hz_rect arena) {
    const life *its = &body->life;
    float reach = visible_reach(its->extent, &body->appearance) * fmaxf(scale_at(L, its->depth), 1);
    bool is_seen = holds(grown(arena, reach), hz_body_position(game_of(L)->world, body->handle));
    for (const body_object *part = its->children.first; part && !is_seen;
         part = part->life.links[OF_A_PARENT].next) {
        is_seen = can_be_seen(L, part, arena);
    }
    return is_seen;
}

bool stays_after_edge(lua_State *L, roster_entry *entry) {
    const game_state *game = game_of(L);
    hz_rect room = room_for(game, entry);
    hz_vec2 place = hz_body_position(game->world, entry->handle);
    if (holds(room, place)) {
        entry->has_entered = true;
        return true;
    }
    hz_vec2 velocity = own_velocity(L, entry->body), was = place;
    if (entry->edge == EDGE_VANISH) {
        return (!entry->has_entered && !is_lost(room, place, velocity)) ||
               (isnan(entry->body->life.margin) &&
                can_be_seen(L, entry->body, arena_for(game, entry)));
    }
    span across = {room.min.x, room.max.x}, down = {room.min.y, room.max.y};
    if (entry->edge == EDGE_WRAP) {
        wrap(across, &place.x, velocity.x);
        wrap(down, &place.y, velocity.y);
    } else {
        hold(across, entry->edge, entry->has_entered, &place.x, &velocity.x);
        hold(down, entry->edge, entry->has_entered, &place.y, &velocity.y);
        set_own_velocity(L, entry->body, velocity);
    }
    if (place.x != was.x || place.y != was.y) {
        set_own_position(L, entry->body, place);
    }
    return true;
}

static const char *const RULE_NAMES[] = {"none", "vanish", "stop", "wrap", "bounce", NULL};

static void take_rule(lua_State *L, int index, const char *name, void *value) {
    *(edge_rule *)value = (edge_rule)read_choice(L, index, name, RULE_NAMES);
}

static void give_rule(lua_State *L, const void *value) {
    lua_pushstring(L, RULE_NAMES[*(const edge_rule *)value]);
}

const value_type EDGE_RULE = {sizeof(edge_rule), take_rule, give_rule};
