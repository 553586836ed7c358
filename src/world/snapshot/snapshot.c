// The public functions of snapshots, and the frame around their sections.
#include "world/snapshot/checksum.h"
#include "world/snapshot/sections.h"
#include "world/snapshot/spare.h"

#include <inttypes.h>

const hz_section *const hz_made_sections[] = {
    &hz_settings_section,   &hz_bodies_section,   &hz_colliders_section,
    &hz_joints_section,     &hz_patterns_section, &hz_drivers_section,
    &hz_troupes_section,    &hz_swarms_section,   &hz_lasers_section,
    &hz_scripts_section,    &hz_emitters_section, &hz_threads_section,
    &hz_loose_ends_section, &hz_reports_section,  NULL,
};

const hz_section *const hz_cache_sections[] = {
    &hz_body_cache_section, &hz_parts_section,  &hz_trees_section,
    &hz_pairs_section,      &hz_solver_section, NULL,
};

// Where the header has what. It is the same in every format.
enum { CHECKSUM = 8, SIZE = 16, FORMAT = 24, SIMULATION = 28, HEADER_SIZE = 32 };
enum { TAG_SIZE = 4, SECTION_HEAD = TAG_SIZE + 8 };

static const char MAGIC[CHECKSUM] = {'H', 'Z', 'S', 'N', 'A', 'P', '\r', '\n'};

static void put_number(uint8_t *at, uint64_t number, int size) {
    for (int i = 0; i < size; i++) {
        at[i] = (uint8_t)(number >> 8 * i);
    }
}

static uint64_t number_at(const uint8_t *at, int size) {
    uint64_t number = 0;
    for (int i = 0; i < size; i++) {
        number |= (uint64_t)at[i] << 8 * i;
    }
    return number;
}

static uint64_t checksum_of(const hz_world *world, const uint8_t *bytes, size_t size) {
    return hz_checksum(world->physics.simd, bytes + SIZE, size - SIZE);
}

static uint64_t measure_sections(const hz_world *world, const hz_section *const *sections) {
    uint64_t room = 0;
    for (; *sections; sections++) {
        room += SECTION_HEAD + (*sections)->measure(world);
    }
    return room;
}

static uint8_t *save_sections(hz_world *world, const hz_section *const *sections, uint8_t *at) {
    for (; *sections; sections++) {
        uint8_t *end = (*sections)->save(world, at + SECTION_HEAD);
        memcpy(at, (*sections)->tag, TAG_SIZE);
        put_number(at + TAG_SIZE, (uint64_t)(end - at - SECTION_HEAD), 8);
        at = end;
    }
    return at;
}

// All that can fail comes before the first byte is written.
static bool make_room(const hz_world *world, hz_snapshot *snapshot) {
    uint64_t room = HEADER_SIZE + measure_sections(world, hz_made_sections) +
                    measure_sections(world, hz_cache_sections);
    if (room <= snapshot->capacity) {
        return true;
    }
    room += room / 4;
    if (room > SIZE_MAX / 2 ||
        !hz_resize(&snapshot->allocator, &snapshot->bytes, 0, (size_t)room, 1)) {
        return false;
    }
    snapshot->capacity = (size_t)room;
    return true;
}

static bool check_between_steps(hz_world *world) {
    return !world->physics.hook.is_running ||
           hz_fail(&world->error, HZ_BAD_ARGUMENT,
                   "the contact hook runs in the middle of a step; save before or after it");
}

hz_status hz_world_save(hz_world *world, hz_snapshot *snapshot) {
    if (!world || !check_between_steps(world) ||
        !hz_check_pointer(&world->error, "snapshot", snapshot) ||
        !hz_check_allocator(&world->error, &snapshot->allocator) ||
        !(make_room(world, snapshot) || hz_fail_memory(&world->error))) {
        return HZ_REPORT(world);
    }
    uint8_t *bytes = snapshot->bytes;
    uint8_t *caches = save_sections(world, hz_made_sections, bytes + HEADER_SIZE);
    snapshot->size = (size_t)(save_sections(world, hz_cache_sections, caches) - bytes);
    memcpy(bytes, MAGIC, sizeof MAGIC);
    put_number(bytes + SIZE, snapshot->size, 8);
    put_number(bytes + FORMAT, HZ_SNAPSHOT_FORMAT, 4);
    put_number(bytes + SIMULATION, HZ_SIMULATION_VERSION, 4);
    put_number(bytes + CHECKSUM, checksum_of(world, bytes, snapshot->size), 8);
    return HZ_OK;
}

void hz_snapshot_release(hz_snapshot *snapshot) {
    if (snapshot) {
        hz_release(&snapshot->allocator, snapshot->bytes);
        *snapshot = (hz_snapshot){.allocator = snapshot->allocator};
    }
}

static bool check_header(hz_world *world, const uint8_t *bytes, size_t size) {
    hz_error *error = &world->error;
    if (memcmp(bytes, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) != 0) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "bytes is not a snapshot; give what hz_world_save wrote, and keep it in "
                       "files that are opened as binary");
    }
    if (size < HEADER_SIZE) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "the snapshot is cut off: size is %zu, which is less than its header", size);
    }
    uint64_t own_size = number_at(bytes + SIZE, 8), format = number_at(bytes + FORMAT, 4);
    if (own_size != size) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "the snapshot is %s: size is %zu, but it was saved with %" PRIu64 " bytes",
                       own_size > size ? "cut off" : "too long", size, own_size);
    }
    if (number_at(bytes + CHECKSUM, 8) != checksum_of(world, bytes, size)) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "the snapshot is damaged: its checksum is wrong");
    }
    return (format >= 1 && format <= HZ_SNAPSHOT_FORMAT) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "the snapshot has format %" PRIu64
                   ", and this release reads up to %d; open it with a later one",
                   format, HZ_SNAPSHOT_FORMAT);
}

// The sections that are still to read.
typedef struct unread {
    const uint8_t *at, *end;
} unread;

// Steps over the next section, and returns its head; or NULL if that is not whole.
static const uint8_t *take_section(unread *rest) {
    const uint8_t *head = rest->at;
    if (rest->end - head < SECTION_HEAD ||
        number_at(head + TAG_SIZE, 8) > (uint64_t)(rest->end - head - SECTION_HEAD)) {
        return NULL;
    }
    rest->at += SECTION_HEAD + number_at(head + TAG_SIZE, 8);
    return head;
}

static bool load_sections(hz_spare *spare, const hz_section *const *sections, unread *rest,
                          hz_error *error) {
    for (; *sections; sections++) {
        const hz_section *section = *sections;
        const uint8_t *head = take_section(rest);
        hz_status status = head && memcmp(head, section->tag, TAG_SIZE) == 0
                               ? section->load(spare, head + SECTION_HEAD, rest->at)
                               : HZ_BAD_ARGUMENT;
        if (status != HZ_OK) {
            return status == HZ_OUT_OF_MEMORY
                       ? hz_fail_memory(error)
                       : hz_fail(error, status,
                                 "the snapshot is damaged: its section %s, of %s, is missing or "
                                 "makes no sense",
                                 section->tag, section->noun);
        }
    }
    return true;
}

// They may be any release's, but nothing that the user made may go unread.
static bool check_caches(unread rest, hz_error *error) {
    while (rest.at < rest.end) {
        const uint8_t *head = take_section(&rest);
        if (!head || *head < 'a' || *head > 'z') {
            return hz_fail(error, HZ_BAD_ARGUMENT,
                           "the snapshot is damaged: what follows its last section is no cache");
        }
    }
    return true;
}

// Reads what the user made into the world's spare, and leaves the caches in `rest`.
static bool load_made(hz_world *world, unread *rest, hz_error *error) {
    return (hz_ready_spare(world) || hz_fail_memory(error)) &&
           load_sections(world->spare, hz_made_sections, rest, error) && check_caches(*rest, error);
}

static bool rebuild_caches(hz_spare *spare, hz_error *error) {
    hz_error cause;
    if (hz_rebuild_caches(spare, &cause)) {
        return true;
    }
    return cause.status == HZ_OUT_OF_MEMORY
               ? hz_fail_memory(error)
               : hz_fail(error, HZ_BAD_ARGUMENT, "the snapshot is damaged: a collider's %s",
                         cause.message);
}

// Caches that cannot be used are dropped, so that no change to the solver locks a snapshot.
static bool load(hz_world *world, unread sections, hz_snapshot_info *info) {
    hz_error *error = &world->error;
    if (!info->may_differ) {
        unread rest = sections;
        hz_error cause;
        if (!load_made(world, &rest, error)) {
            return false;
        }
        if (load_sections(world->spare, hz_cache_sections, &rest, &cause)) {
            return true;
        }
        if (cause.status == HZ_OUT_OF_MEMORY) {
            return hz_fail_memory(error);
        }
        info->may_differ = true;
    }
    return load_made(world, &sections, error) && rebuild_caches(world->spare, error);
}

hz_status hz_world_restore(hz_world *world, const void *bytes, size_t size,
                           hz_snapshot_info *info) {
    if (!hz_may_change(world, __func__)) {
        return HZ_BAD_ARGUMENT;
    }
    const uint8_t *start = bytes;
    if (!hz_check_pointer(&world->error, "bytes", bytes) || !check_header(world, start, size)) {
        return HZ_REPORT(world);
    }
    hz_snapshot_info found = {.format_version = (int)number_at(start + FORMAT, 4),
                              .simulation_version = (int32_t)number_at(start + SIMULATION, 4)};
    found.may_differ = found.simulation_version != HZ_SIMULATION_VERSION;
    bool is_done;
    HZ_IN_STANDARD_MODE(is_done =
                            load(world, (unread){start + HEADER_SIZE, start + size}, &found) &&
                            (hz_change_places(world) || hz_fail_memory(&world->error)));
    if (is_done && info) {
        *info = found;
    }
    return is_done ? HZ_OK : HZ_REPORT(world);
}
