// The caches of bodies, of the parts that colliders were cut into, and of the trees that hold
// those.
#include "physics/shape_store.h"
#include "world/snapshot/values.h"

// No body counts as being in the colours that take the overflow.
#define USABLE_COLORS                                                                              \
    (((1u << HZ_COLOR_COUNT) - 1) ^ 1u << (HZ_FIRST_FIRM_COLOR - 1) ^ 1u << (HZ_COLOR_COUNT - 1))

#define MOST_SHIFT (2 * HZ_MAX_MAGNITUDE * HZ_MOST_SCALE) // in a frame

HZ_INLINE void code_body(hz_coder *coder, const hz_body_table *bodies, int body) {
    HZ_LENGTHS(coder, bodies->extents[body].reach);
    HZ_FINITE(coder, bodies->extents[body].thickness);
    HZ_LENGTHS(coder, bodies->outer_radii[body]);
    HZ_FLOATS(coder, bodies->forecasts[body].shift, MOST_SHIFT);
    HZ_FLOATS(coder, bodies->forecasts[body].swing, MOST_SHIFT);
    HZ_WORDS(coder, bodies->forecasts[body].surprise);
    HZ_WORDS(coder, bodies->unrest[body]);
}

static uint64_t measure_body_cache(const hz_world *world) {
    return hz_room_for(world->physics.bodies.slots.table.count,
                       sizeof(hz_extent) + sizeof(hz_forecast));
}

HZ_INLINE void code_body_cache(hz_coder *coder, hz_world *world) {
    const hz_body_table bodies = world->physics.bodies;
    // A destroyed body has its colours until the next step takes its contacts out.
    hz_code(coder, bodies.colors, (size_t)bodies.slots.table.count * 4, 4);
    for (int body = 0; coder->reads && body < bodies.slots.table.count; body++) {
        hz_holds(coder, !(bodies.colors[body] & ~USABLE_COLORS));
    }
    HZ_EACH_LIVE(coder, &bodies.slots, body) {
        code_body(coder, &bodies, body);
    }
    hz_code(coder, bodies.asleep, (size_t)hz_blocks_for(bodies.slots.table.count), 1);
    HZ_EACH_BIT(&bodies, asleep, body) {
        HZ_INT(coder, bodies.island_links[body], 0, bodies.slots.table.count - 1);
        if (HZ_REQUIRE(coder, hz_bit(bodies.awake, body)) && coder->reads) {
            hz_set_bit(bodies.awake, body, false);
            world->physics.bodies.asleep_count++;
        }
    }
}

HZ_SECTION(body_cache, "body", "cache of bodies", measure_body_cache, code_body_cache);

HZ_INLINE void code_part(hz_coder *coder, const hz_part_table *parts, int part) {
    hz_part *item = &parts->items[part];
    hz_rect *bounds = &parts->bounds[part], *paired_bounds = &parts->paired_bounds[part];
    HZ_LOOK_PAST(*item);
    hz_open_record(coder);
    HZ_CHOICE(coder, parts->infos[part].patch, UINT8_MAX);
    HZ_CHOICE(coder, item->traits, UINT8_MAX);
    HZ_ASSIGN(coder, item->corner_count, int,
              hz_code_byte(coder, item->corner_count - 1, HZ_MAX_VERTICES - 1) + 1);
    hz_code_float(coder, &item->radius, 0, HZ_MOST_LENGTH);
    HZ_LENGTHS(coder, item->center);
    HZ_FLOATS(coder, item->half_size, HZ_FAR / 4);
    HZ_FLOATS(coder, item->core_radius, HZ_FAR / 4);
    HZ_FLOATS(coder, *bounds, 1.5f * HZ_FAR);
    if (HZ_DIFFERS(coder, *paired_bounds, *bounds)) {
        HZ_WORDS(coder, *paired_bounds);
    }
    hz_close_record(coder);
}

// The collider's list leads to it already. False if it makes a patch that its hull does not have.
static inline bool settle_part(const hz_part_table *parts, const hz_collider_info *owner,
                               int collider, int previous, int part) {
    hz_part *item = &parts->items[part];
    hz_hull hull = {NULL, item->corner_count, item->radius, owner->shape.hollow};
    item->body = owner->body;
    item->collider = collider;
    parts->previous[part] = previous;
    parts->infos[part].kind = (uint8_t)hz_part_kind_of(&hull);
    parts->infos[part].tree = HZ_NO_TREE;
    return parts->infos[part].patch < (hull.hollow ? hz_hollow_patch_count(&hull) : 1);
}

// Returns how many parts the collider has.
HZ_INLINE int code_cut(hz_coder *coder, const hz_part_table *parts, hz_filling filling,
                       hz_collider_info *owner, int collider) {
    int count = 0;
    HZ_LOOK_PAST(*owner);
    HZ_CHOICE(coder, owner->is_whole, true);
    int32_t *link = &owner->first_part;
    for (int previous = HZ_NONE, part; (part = hz_code_link(coder, link, &parts->slots)) != HZ_NONE;
         previous = part, count++) {
        hz_fill_up_to(coder, filling, part);
        if (!HZ_REQUIRE(coder, parts->items[part].corner_count == 0)) {
            return 0;
        }
        code_part(coder, parts, part);
        (void)HZ_REQUIRE(coder, settle_part(parts, owner, collider, previous, part));
        link = &parts->items[part].next;
    }
    const hz_shape *shape = &owner->shape;
    if (shape->type == HZ_SHAPE_TILES) {
        size_t strips = (size_t)hz_strips_a_row(shape) * (size_t)shape->rows;
        hz_code(coder, parts->pool.cells.items + owner->first_cell, strips * 4, 4);
    }
    (void)HZ_REQUIRE(coder, owner->is_whole ? count > 0 && shape->type <= HZ_SHAPE_POLYGON
                                            : !shape->hollow && shape->type >= HZ_SHAPE_POLYGON);
    return count;
}

// Gives each part a run of the pool, one after another. Returns how many cells the pool then has.
static int64_t lay_out_corners(const hz_part_table *parts) {
    int64_t cells = parts->pool.cells.count;
    for (int part = 0; part < parts->slots.table.count; part++) {
        hz_part *item = &parts->items[part];
        if (hz_slot_in_use(&parts->slots, part)) {
            item->first_corner = (int32_t)(cells & INT32_MAX);
            cells += hz_pool_run_size(item->corner_count + 1);
        }
    }
    return cells;
}

// Each part's corners with the first again, in order of slot. Runs that lie together are one copy.
HZ_INLINE void code_corners(hz_coder *coder, hz_part_table *parts) {
    int64_t cells = coder->reads ? lay_out_corners(parts) : 0;
    if (!HZ_REQUIRE(coder, hz_could_hold(coder, (cells - parts->pool.cells.count) / 2,
                                         sizeof(hz_corner))) ||
        !HZ_PROVIDE(coder, HZ_RESERVE(coder->allocator, parts->pool.cells, cells))) {
        return;
    }
    HZ_ASSIGN(coder, parts->pool.cells.count, int, cells);
    enum { MOST_AT_ONCE = 512 }; // which are checked while they are in the cache
    hz_corner *corners = parts->pool.cells.items;
    int first = 0, end = 0;
    HZ_EACH_LIVE(coder, &parts->slots, part) {
        const hz_part *item = &parts->items[part];
        if (item->first_corner != end || end - first > MOST_AT_ONCE) {
            hz_code_floats(coder, corners + first, (size_t)(end - first) * sizeof *corners,
                           HZ_MOST_LENGTH);
            first = item->first_corner;
        }
        end = item->first_corner + item->corner_count + 1;
    }
    if (end > first) {
        hz_code_floats(coder, corners + first, (size_t)(end - first) * sizeof *corners,
                       HZ_MOST_LENGTH);
    }
}

static uint64_t measure_parts(const hz_world *world) {
    const hz_physics *physics = &world->physics;
    return hz_room_for_table(&physics->parts.slots, hz_part_columns) +
           (uint64_t)physics->colliders.slots.used * sizeof(int32_t[2]) +
           (uint64_t)physics->parts.pool.cells.count * sizeof(hz_corner);
}

// A part's flags outlive it.
HZ_INLINE void code_flags(hz_coder *coder, hz_part_table *parts) {
    hz_code(coder, parts->flags, (size_t)parts->slots.table.count, 1);
    uint8_t flagged = 0;
    for (int part = 0; coder->reads && part < parts->slots.table.count; part++) {
        flagged |= parts->flags[part];
    }
    HZ_ASSIGN(coder, parts->flagged, uint8_t, flagged & ~HZ_PART_STARVED);
}

HZ_INLINE void code_parts(hz_coder *coder, hz_world *world) {
    hz_physics *physics = &world->physics;
    hz_code_slots(coder, &physics->parts.slots);
    hz_filling filling = HZ_FILLING(&physics->parts, hz_part_columns);
    if (!HZ_PROVIDE(coder, hz_start_filling(filling, coder->allocator))) {
        return;
    }
    const hz_part_table parts = physics->parts;
    const hz_collider_table colliders = physics->colliders;
    int count = 0;
    HZ_EACH_LIVE(coder, &colliders.slots, collider) {
        count += code_cut(coder, &parts, filling, &colliders.infos[collider], collider);
    }
    hz_finish_filling(coder, filling);
    if (HZ_REQUIRE(coder, count == parts.slots.used)) {
        code_flags(coder, &physics->parts);
        code_corners(coder, &physics->parts);
    }
}

HZ_SECTION(parts, "part", "parts", measure_parts, code_parts);

// Gives the leaves their parts' boxes, and the tree its upper levels. False unless each leaf is
// vacant and has not moved, or has a part that is in no other.
static bool settle_tree(hz_physics *physics, hz_tree_name name) {
    hz_part_table *parts = &physics->parts;
    hz_tree *tree = &physics->broad_phase.trees[name];
    int nodes = hz_blocks_for(tree->count);
    for (int leaf = 0; leaf < nodes * HZ_LANES; leaf++) {
        int part = tree->items[leaf] = leaf < tree->count ? tree->items[leaf] : HZ_NONE;
        if (part == HZ_NONE
                ? hz_bit(tree->moved, leaf)
                : !hz_slot_is_live(&parts->slots, part) || parts->infos[part].tree != HZ_NO_TREE) {
            return false;
        }
        hz_tree_set_box(tree, 0, leaf, part == HZ_NONE ? HZ_EMPTY_RECT : parts->bounds[part]);
        if (part != HZ_NONE) {
            parts->infos[part].tree = (uint8_t)name;
            parts->leaves[part] = leaf;
        }
        tree->vacant += part == HZ_NONE && leaf < tree->count;
    }
    hz_tree_refit(tree, 0, 0, nodes);
    return true;
}

static uint64_t measure_trees(const hz_world *world) {
    uint64_t room = 0;
    for (int name = 0; name < HZ_NO_TREE; name++) {
        room += (uint64_t)world->physics.broad_phase.trees[name].count * 5 + HZ_RECORD_SPARE;
    }
    return room;
}

HZ_INLINE void code_trees(hz_coder *coder, hz_world *world) {
    hz_physics *physics = &world->physics;
    int most_parts = physics->parts.slots.table.count;
    if (!HZ_PROVIDE(coder, hz_broad_phase_reserve(physics, most_parts))) {
        return;
    }
    for (hz_tree_name name = HZ_AWAKE_TREE; name < HZ_NO_TREE; name++) {
        hz_tree *tree = &physics->broad_phase.trees[name];
        HZ_CHOICE(coder, tree->has_moved, true);
        HZ_INT(coder, tree->disorder, 0, INT32_MAX / 2);
        HZ_INT(coder, tree->sorted_bloat, -(1 << 20), 1 << 20);
        HZ_INT(coder, tree->count, 0, (int)hz_tree_room_for(most_parts));
        hz_code(coder, tree->items, (size_t)tree->count * 4, 4);
        hz_code(coder, tree->moved, (size_t)hz_blocks_for(tree->count), 1);
        (void)HZ_REQUIRE(coder, settle_tree(physics, name));
    }
}

HZ_SECTION(trees, "tree", "trees", measure_trees, code_trees);
