// What the kernels that test against probes share.
#ifndef HZ_SWARM_KERNELS_PROBES_H
#define HZ_SWARM_KERNELS_PROBES_H

#include "base/lanes_vec2.h"
#include "swarm/kernels.h"

// From a box about the origin to a point, and negative inside.
HZ_INLINE floats distance_from_box(vec2s half_size, vec2s point) {
    vec2s beyond = sub2(absolute2(point), half_size);
    floats outside = length(maximum2(beyond, (vec2s){zeros(), zeros()}));
    return add(outside, minimum(maximum(beyond.x, beyond.y), zeros()));
}

// Eight items of a column.
HZ_INLINE floats pluck(const float *column, const int32_t indices[HZ_LANES]) {
    float items[HZ_LANES];
    EACH_LANE {
        items[lane] = column[indices[lane]];
    }
    return load(items);
}

// Adds those of eight pairs whose bit in `near` is set, and returns the list's new length. It has
// no branch, which could only be guessed, so it may also write the item after the last.
HZ_INLINE int list_suspects(hz_suspect *suspects, int found, const int32_t indices[HZ_LANES],
                            const int32_t targets[HZ_LANES], uint32_t near, uint32_t certain) {
    EACH_LANE {
        suspects[found] = (hz_suspect){indices[lane], targets[lane], certain >> lane & 1};
        found += (int)(near >> lane & 1);
    }
    return found;
}

#endif
