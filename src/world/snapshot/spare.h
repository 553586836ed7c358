// The second world that a snapshot is read into, so that a failure leaves the first as it was.
#ifndef HZ_WORLD_SNAPSHOT_SPARE_H
#define HZ_WORLD_SNAPSHOT_SPARE_H

#include "world/world.h"

// The world's spare, made at the first call, with empty caches; or NULL if there is no memory.
hz_spare *hz_ready_spare(hz_world *world);

// Makes afresh the caches of a spare that has read only what the user made. Fails with
// HZ_BAD_ARGUMENT for a shape that cannot be cut.
bool hz_rebuild_caches(hz_spare *spare, hz_error *error);

// Gives the world its spare's state, and the spare its memory. False, with nothing changed, if
// there is no memory.
bool hz_change_places(hz_world *world);

void hz_spare_destroy(hz_spare *spare, const hz_allocator *allocator); // which may be NULL

#endif
