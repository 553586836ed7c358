// Checking the columns of bullets that have been read from a snapshot.
#ifndef HZ_WORLD_SNAPSHOT_BULLET_CHECKS_H
#define HZ_WORLD_SNAPSHOT_BULLET_CHECKS_H

#include "world/world.h"

// A column's place in hz_bullets.
#define HZ_COLUMN_OF(field) ((int)(offsetof(hz_bullets, field) / sizeof(void *)))

// Does each of these columns, a bit for each, come with those that it needs?
bool hz_columns_go_together(uint64_t columns);

// Checks all but their threads and homing targets, and leads each handle to its bullet. It counts
// the members of troupes in their `successor`.
bool hz_settle_bullets(hz_swarm_info *swarm, hz_world *world);

#endif
