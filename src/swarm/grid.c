#include "swarm/grid.h"

#include "base/compiler.h"

#include <string.h>

enum {
    SIZE_CLASSES = 96, // each twice the size of the one before
    CLASSES_IN_A_LEVEL = 3,
    MOST_LOOSE_IN_A_LEVEL = 4, // so few are quicker to test directly
};

#define LAST_CELL 1.0e9f // keeps a cell's number within an int

// By a measure that turning does not change, so that targets stay in their levels.
static int size_class(const hz_grid *grid, int target, hz_grid_use use) {
    const hz_probe *probe = &grid->probes.items[target];
    float size = hz_max(probe->half_size.x, probe->half_size.y) + probe->outer_radius + use.reach;
    if (use.is_swept) {
        size += hz_length(grid->drifts.items[target].shift) / 2;
    }
    int exponent = (int)(hz_float_bits(size) >> 23) - 127;
    return hz_min_int(hz_max_int(exponent + SIZE_CLASSES / 2, 0), SIZE_CLASSES - 1);
}

// Where a bullet must be to touch what the probe holds.
static hz_rect bounds_of(const hz_probe *probe, float reach) {
    hz_vec2 axis = {fabsf(probe->frame.rotation.x), fabsf(probe->frame.rotation.y)};
    float skin = probe->outer_radius + reach;
    hz_vec2 extent = {hz_dot(axis, probe->half_size) + skin,
                      axis.y * probe->half_size.x + axis.x * probe->half_size.y + skin};
    return (hz_rect){hz_vec2_sub(probe->frame.position, extent),
                     hz_vec2_add(probe->frame.position, extent)};
}

static void place_target(hz_grid *grid, int i, hz_grid_use use) {
    const hz_target *target = &grid->targets[i];
    hz_probe *probe = &grid->probes.items[i];
    *probe = hz_probe_place(target, use.reach);
    if (!use.is_swept) {
        grid->bounds.items[i] = bounds_of(probe, use.reach);
        return;
    }
    grid->drifts.items[i] = hz_probe_loosen(probe, target);
    hz_rect last = bounds_of(probe, use.reach);
    hz_rect first = {hz_vec2_sub(last.min, target->shift), hz_vec2_sub(last.max, target->shift)};
    grid->bounds.items[i] = hz_rect_union(first, last);
}

// Places the probes and sorts the solid targets by size class. Class c starts at starts[c].
static bool place_targets(hz_grid *grid, const hz_allocator *allocator, int count, hz_grid_use use,
                          int starts[SIZE_CLASSES + 1]) {
    if (!HZ_RESERVE(allocator, grid->probes, count) ||
        !HZ_RESERVE(allocator, grid->drifts, use.is_swept ? count : 0) ||
        !HZ_RESERVE(allocator, grid->bounds, count) ||
        !HZ_RESERVE(allocator, grid->by_size, count) ||
        !HZ_RESERVE(allocator, grid->loose, count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        place_target(grid, i, use);
        if (grid->targets[i].hull.hollow) {
            grid->loose.items[grid->loose.count++] = i;
        } else {
            starts[size_class(grid, i, use)]++;
        }
    }
    for (int c = 1; c <= SIZE_CLASSES; c++) {
        starts[c] += starts[c - 1];
    }
    for (int i = count - 1; i >= 0; i--) {
        if (!grid->targets[i].hull.hollow) {
            grid->by_size.items[--starts[size_class(grid, i, use)]] = i;
        }
    }
    return true;
}

// Finer cells spare bullets a test and cost time to fill, so few targets get finer ones.
static float cells_across_a_target(int count) {
    return hz_clamp(28 / sqrtf((float)count), 1, 8);
}

// About how many cells `count` targets cover.
static double cells_covered(int count) {
    double across = cells_across_a_target(count) + 1;
    return across * across * count;
}

// A table that is mostly empty, so that few bullets are mistaken for being near a target.
static int largest_table(int count) {
    double cells = cells_covered(count);
    double wanted = fmin(fmax(2 * cells, fmin(32 * cells, 1 << 16)), 1 << 26);
    return 2 << hz_highest_bit((uint32_t)wanted - 1);
}

static hz_vec2 in_cells(hz_vec2 point, hz_vec2 scale, hz_rect limits) {
    return (hz_vec2){hz_clamp(point.x * scale.x, limits.min.x, limits.max.x),
                     hz_clamp(point.y * scale.y, limits.min.y, limits.max.y)};
}

// Cells follow the root mean square of the members' sizes, which bounds how many they cover.
static hz_grid_level plan_level(const hz_grid *grid, const int32_t *members, int count,
                                hz_grid_use use) {
    hz_rect extent = HZ_EMPTY_RECT;
    double widths = 0;
    double heights = 0;
    for (int i = 0; i < count; i++) {
        hz_rect bounds = grid->bounds.items[members[i]];
        hz_vec2 size = hz_vec2_sub(bounds.max, bounds.min);
        extent = hz_rect_union(extent, bounds);
        widths += (double)size.x * size.x;
        heights += (double)size.y * size.y;
    }
    hz_vec2 size = {(float)sqrt(widths / count), (float)sqrt(heights / count)};
    float least = hz_min(size.x, size.y);
    float slack = use.is_swept ? hz_clamp(use.slack, least / 16, least) : 0;
    float across = cells_across_a_target(count);
    extent = hz_rect_grow(extent, slack);
    hz_grid_level level = {
        .scale = {across / (size.x + 2 * slack), across / (size.y + 2 * slack)},
        .first_slot = grid->occupied.count,
        .first_member = (int)(members - grid->by_size.items),
        .member_count = count,
        .slack = slack,
        .extent = extent,
    };
    // An empty border takes the bullets that are outside the extent.
    hz_rect any = hz_rect_grow((hz_rect){0}, LAST_CELL);
    level.limits = hz_rect_grow(
        (hz_rect){in_cells(extent.min, level.scale, any), in_cells(extent.max, level.scale, any)},
        2);

    int64_t columns = (int64_t)level.limits.max.x - (int64_t)level.limits.min.x + 1;
    int64_t rows = (int64_t)level.limits.max.y - (int64_t)level.limits.min.y + 1;
    int slots = largest_table(count);
    if (columns * rows <= slots) {
        level.mask = (2u << hz_highest_bit((uint32_t)(columns * rows))) - 1;
        level.mask &= (uint32_t)slots - 1;
        level.stride = (uint32_t)columns;
    } else {
        // Rows a golden section apart spread evenly over the table (Fibonacci hashing).
        level.mask = (uint32_t)slots - 1;
        level.stride = (uint32_t)(slots * 0.6180339887) | 1;
    }
    return level;
}

static bool enter_target(hz_grid *grid, const hz_allocator *allocator, const hz_grid_level *level,
                         int32_t target) {
    hz_rect bounds = hz_rect_grow(grid->bounds.items[target], level->slack);
    hz_vec2 min = in_cells(bounds.min, level->scale, level->limits);
    hz_vec2 max = in_cells(bounds.max, level->scale, level->limits);
    int columns = (int)max.x - (int)min.x + 1;
    int rows = (int)max.y - (int)min.y + 1;
    if (!HZ_RESERVE(allocator, grid->entries, grid->entries.count + (int64_t)columns * rows)) {
        return false;
    }
    uint8_t *occupied = grid->occupied.items + level->first_slot;
    int32_t *heads = grid->heads.items + level->first_slot;
    hz_grid_entry *entries = grid->entries.items;
    int32_t entry = grid->entries.count;
    uint32_t mask = level->mask;
    uint32_t row_start = (uint32_t)(int)min.x + (uint32_t)(int)min.y * level->stride;
    for (int row = 0; row < rows; row++, row_start += level->stride) {
        for (int column = 0; column < columns; column++) {
            uint32_t slot = (row_start + (uint32_t)column) & mask;
            entries[entry] = (hz_grid_entry){target, heads[slot] | (occupied[slot] - 1)};
            heads[slot] = entry++;
            occupied[slot] = 1;
        }
    }
    grid->entries.count = entry;
    return true;
}

// Room is reserved by the count alone, so that targets that only move need no more.
static bool add_level(hz_grid *grid, const hz_allocator *allocator, const int32_t *members,
                      int count, hz_grid_use use, int64_t *slot_room) {
    if (count <= MOST_LOOSE_IN_A_LEVEL) {
        memcpy(grid->loose.items + grid->loose.count, members, (size_t)count * sizeof *members);
        grid->loose.count += count;
        return true;
    }
    hz_grid_level level = plan_level(grid, members, count, use);
    *slot_room += largest_table(count);
    if (!HZ_RESERVE(allocator, grid->occupied, *slot_room) ||
        !HZ_RESERVE(allocator, grid->heads, *slot_room) ||
        !HZ_RESERVE(allocator, grid->entries,
                    grid->entries.count + (int64_t)(1.25 * cells_covered(count))) ||
        !HZ_PUSH(allocator, grid->levels, level)) {
        return false;
    }
    memset(grid->occupied.items + level.first_slot, 0, (size_t)level.mask + 1);
    grid->heads.count = grid->occupied.count += (int)level.mask + 1;
    for (int i = count - 1; i >= 0; i--) {
        if (!enter_target(grid, allocator, &level, members[i])) {
            return false;
        }
    }
    return true;
}

static void empty(hz_grid *grid) {
    grid->loose.count = grid->levels.count = grid->entries.count = 0;
    grid->occupied.count = grid->heads.count = 0;
}

bool hz_grid_build(hz_grid *grid, const hz_allocator *allocator, const hz_target *targets,
                   int count, hz_grid_use use) {
    empty(grid);
    grid->targets = targets;
    if (count == 0) {
        return true;
    }
    int starts[SIZE_CLASSES + 1] = {0};
    int64_t slot_room = 0;
    bool built = place_targets(grid, allocator, count, use, starts);
    for (int first = 0, end; built && first < SIZE_CLASSES; first = end) {
        end = first + 1;
        if (starts[end] > starts[first]) {
            end = hz_min_int(first + CLASSES_IN_A_LEVEL, SIZE_CLASSES);
            built = add_level(grid, allocator, grid->by_size.items + starts[first],
                              starts[end] - starts[first], use, &slot_room);
        }
    }
    if (!built) {
        empty(grid);
    }
    return built;
}

void hz_grid_strike_out(hz_grid *grid, int target) {
    grid->probes.items[target].outer_radius = -HZ_FAR;
    grid->probes.items[target].inner_radius = HZ_FAR; // what a hollow target is met by
}

void hz_grid_release(hz_grid *grid, const hz_allocator *allocator) {
    hz_release(allocator, grid->probes.items);
    hz_release(allocator, grid->drifts.items);
    hz_release(allocator, grid->loose.items);
    hz_release(allocator, grid->levels.items);
    hz_release(allocator, grid->occupied.items);
    hz_release(allocator, grid->heads.items);
    hz_release(allocator, grid->entries.items);
    hz_release(allocator, grid->bounds.items);
    hz_release(allocator, grid->by_size.items);
}
