#include "base/lanes_vec2.h"
#include "physics/tree.h"

// How far along a Hilbert curve a cell is. Each level picks a quadrant, then mirrors and transposes
// the remaining bits so that the curve inside that quadrant runs the standard way.
static ints hilbert_index(ints x, ints y) {
    ints index = splat_int(0), zero = splat_int(0), one = splat_int(1);
    for (int level = HZ_CURVE_BITS - 1; level >= 0; level--) {
        ints right = and_ints(shift_right(x, level), one);
        ints up = and_ints(shift_right(y, level), one);
        ints quadrant = or_ints(shift_left(right, 1), xor_ints(right, up));
        index = or_ints(shift_left(index, 2), quadrant);

        ints is_low = sub_ints(up, one); // all bits, or none
        ints mirror = and_ints(is_low, sub_ints(zero, right));
        ints change = xor_ints(and_ints(is_low, xor_ints(x, y)), mirror);
        x = xor_ints(x, change);
        y = xor_ints(y, change);
    }
    return index;
}

static ints cell_of(floats low, floats high, float origin, float scale) {
    floats offset = sub(mul(add(low, high), splat(0.5f)), splat(origin));
    return to_ints(clamp(mul(offset, splat(scale)), zeros(), splat((1 << HZ_CURVE_BITS) - 1)));
}

// 0 for ordinary boxes; 1 to 3 for those over about 4, 16 and 64 times as large, which would
// bloat the nodes of small neighbours.
static ints size_class(rects box, int32_t size_unit) {
    vec2s size = sub2(box.max, box.min);
    ints exponent = shift_right(as_ints(add(size.x, size.y)), 23);
    floats doublings = to_floats(sub_ints(exponent, splat_int(size_unit + 1)));
    return shift_right(to_ints(clamp(doublings, zeros(), splat(7))), 1);
}

void HZ_KERNEL(hz_write_curve_keys)(const hz_curve *curve, const hz_rect *bounds, hz_keyed *entries,
                                    int count) {
    for (int first = 0; first < count; first += HZ_LANES) {
        int32_t items[HZ_LANES], keys[HZ_LANES];
        EACH_LANE {
            items[lane] = entries[hz_min_int(first + lane, count - 1)].value & ~HZ_CURVE_MARK;
        }
        rects box = rects_of(gather(bounds, sizeof *bounds, items));
        ints index = hilbert_index(cell_of(box.min.x, box.max.x, curve->origin.x, curve->scale),
                                   cell_of(box.min.y, box.max.y, curve->origin.y, curve->scale));
        ints size = shift_left(size_class(box, curve->size_unit), 2 * HZ_CURVE_BITS);
        store_ints(keys, or_ints(size, index));
        for (int lane = 0; lane < hz_min_int(HZ_LANES, count - first); lane++) {
            entries[first + lane].key = (uint32_t)keys[lane];
        }
    }
}
