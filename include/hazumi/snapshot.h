// Saving a whole world and restoring it: for rollback, undo and saved games.
//
//     hz_snapshot saved = {0};
//     hz_world_save(world, &saved);
//     ...
//     hz_world_restore(world, saved.bytes, saved.size, NULL);
//     hz_snapshot_release(&saved);
//
// The bytes are the same on every platform, and every later release opens them.
#ifndef HAZUMI_SNAPSHOT_H
#define HAZUMI_SNAPSHOT_H

#include "allocator.h"
#include "api.h"
#include "error.h"
#include "handles.h"

#define HZ_SNAPSHOT_FORMAT 1 // the version that this release writes; it reads all before it too

// A buffer that grows as it needs to. All zero is an empty one. Only `allocator` is yours to set,
// before the first save.
typedef struct hz_snapshot {
    void *bytes;
    size_t size;
    size_t capacity;
    hz_allocator allocator; // its own, as it may outlive the world
} hz_snapshot;

// What a snapshot was saved by.
typedef struct hz_snapshot_info {
    int format_version;
    int simulation_version;
    // Another simulation saved it. All that the game made is there, but sleepers have woken and
    // contacts start afresh, so play may differ from what it would have been.
    bool may_differ;
} hz_snapshot_info;

// Replaces what the snapshot holds. It covers all that affects later frames, and what the last step
// reported; not the view, nor the callbacks, allocator and threads that the world was given.
HZ_API hz_status hz_world_save(hz_world *world, hz_snapshot *snapshot);

// Makes the world, which may be any, the one that was saved. Handles from before the save are valid
// again, and those from after it will be given out anew. Arrays, shapes and patterns that were read
// from the world end here, as at a step. `info` may be NULL.
//
// Bytes that are damaged or cut off are refused with HZ_BAD_ARGUMENT. After any failure the world
// is as it was.
HZ_API hz_status hz_world_restore(hz_world *world, const void *bytes, size_t size,
                                  hz_snapshot_info *info);

// Frees the bytes, and leaves an empty snapshot with the same allocator. NULL does nothing.
HZ_API void hz_snapshot_release(hz_snapshot *snapshot);

#endif
