// Lists of the bullets that a kernel picks out.
#ifndef HZ_SWARM_KERNELS_LISTS_H
#define HZ_SWARM_KERNELS_LISTS_H

#include "base/lanes.h"

// Lists the bullets of the block at `first` whose bit is set, and returns the list's new end.
HZ_INLINE int32_t *list_lanes(int32_t *list, uint32_t lanes, int first, int end) {
    if (lanes) {
        for (lanes &= hz_lanes_in_use(end - first); lanes;) {
            *list++ = first + hz_take_bit(&lanes);
        }
    }
    return list;
}

#endif
