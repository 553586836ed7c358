// The sections of a snapshot. docs/snapshots.md has the format, and the rules for changing it.
//
// Those in capitals hold what the user made, and their bytes keep their meaning for ever. Those in
// small letters are the solver's caches, which last only as long as the simulation version.
#ifndef HZ_WORLD_SNAPSHOT_SECTIONS_H
#define HZ_WORLD_SNAPSHOT_SECTIONS_H

#include "world/snapshot/tables.h"
#include "world/world.h"

// Where a world reads a snapshot to. It changes places with the world once all has proved sound.
struct hz_spare {
    hz_world world;
    hz_int_array sites; // of its scripts' instructions
    hz_int_array marks; // for the checks of one section
};

// Only for a reader.
static inline hz_spare *hz_spare_of(hz_world *world) {
    return (hz_spare *)world;
}

typedef struct hz_section {
    const char *tag, *noun;
    uint64_t (*measure)(const hz_world *world); // the most bytes that it takes
    uint8_t *(*save)(hz_world *world, uint8_t *at);
    hz_status (*load)(hz_spare *spare, const uint8_t *at, const uint8_t *end);
} hz_section;

// Makes a section from `code`, which takes a coder and a world. A reader's world is an hz_spare's,
// and holds the sections before this one, and rubbish elsewhere.
#define HZ_SECTION(name, tag, noun, measure, code)                                                 \
    static uint8_t *save_##name(hz_world *world, uint8_t *at) {                                    \
        hz_coder coder = {.at = at};                                                               \
        code(&coder, world);                                                                       \
        return coder.at;                                                                           \
    }                                                                                              \
    static hz_status load_##name(hz_spare *spare, const uint8_t *at, const uint8_t *end) {         \
        hz_coder coder = {true, (uint8_t *)at, end, .allocator = &spare->world.allocator};         \
        code(&coder, &spare->world);                                                               \
        return coder.lacks_memory                    ? HZ_OUT_OF_MEMORY                            \
               : coder.has_failed || coder.at != end ? HZ_BAD_ARGUMENT                             \
                                                     : HZ_OK;                                      \
    }                                                                                              \
    const hz_section hz_##name##_section = {tag, noun, measure, save_##name, load_##name}

extern const hz_section hz_settings_section, hz_bodies_section, hz_colliders_section,
    hz_joints_section, hz_patterns_section, hz_drivers_section, hz_troupes_section,
    hz_swarms_section, hz_lasers_section, hz_scripts_section, hz_emitters_section,
    hz_threads_section, hz_loose_ends_section, hz_reports_section;
extern const hz_section hz_body_cache_section, hz_parts_section, hz_trees_section, hz_pairs_section,
    hz_solver_section;

// In their order in a snapshot. NULL ends each list.
extern const hz_section *const hz_made_sections[], *const hz_cache_sections[];

#endif
