// Ruling out the targets that a flying bullet stays well clear of.
#include "swarm/kernels/probes.h"

typedef struct segments {
    vec2s start, end;
} segments;

HZ_INLINE segments load_lines(const hz_lines *lines, int first) {
    return (segments){load2(lines->start_x + first, lines->start_y + first),
                      load2(lines->end_x + first, lines->end_y + first)};
}

HZ_INLINE rects box_of(segments line) {
    return (rects){minimum2(line.start, line.end), maximum2(line.start, line.end)};
}

HZ_INLINE floats half_span(segments line) {
    vec2s travel = sub2(line.end, line.start);
    return mul(maximum(absolute(travel.x), absolute(travel.y)), splat(0.5f));
}

float HZ_KERNEL(hz_measure_lines)(const hz_lines *lines, float *middle_x, float *middle_y) {
    const hz_lines held = *lines;
    floats longest = zeros();
    for (int i = 0; i < held.count; i += HZ_LANES) {
        segments line = load_lines(&held, i);
        vec2s middle = scale2(add2(line.start, line.end), splat(0.5f));
        store2(middle_x + i, middle_y + i, middle);
        longest = maximum(longest, half_span(line));
    }
    float lanes[HZ_LANES];
    store(lanes, longest);
    float most = 0;
    EACH_LANE {
        most = hz_max(most, lanes[lane]);
    }
    return most;
}

int HZ_KERNEL(hz_list_long_lines)(const hz_lines *lines, const hz_grid_level *level,
                                  int32_t *list) {
    floats slack = splat(level->slack);
    rects extent = splat_rect(level->extent);
    const hz_lines held = *lines;
    int count = 0;
    for (int i = 0; i < held.count; i += HZ_LANES) {
        segments line = load_lines(&held, i);
        uint32_t lanes =
            bits_of(both(less(slack, half_span(line)), rects_meet(extent, box_of(line))));
        for (lanes &= hz_lanes_in_use(held.count - i); lanes;) {
            list[count++] = i + hz_take_bit(&lanes);
        }
    }
    return count;
}

// A line as seen from a target that drifts, in the frame in which the target ends the step.
HZ_INLINE segments seen_from(transforms frame, vec2s drift, floats share, segments line) {
    return (segments){to_local(frame, advance(line.start, drift, share)),
                      to_local(frame, line.end)};
}

// Might a line come within `radius` of a box about the origin? It must along the box's axes, along
// its own normal, and by the circle around the box.
HZ_INLINE mask comes_near(segments line, vec2s half_size, floats half_diagonal, floats radius) {
    vec2s middle = scale2(add2(line.start, line.end), splat(0.5f));
    vec2s half = sub2(line.end, middle);
    vec2s span = absolute2(half);
    floats square = dot(half, half);
    floats half_length = square_root(square);
    radius = add_product(radius, half_length, splat(2e-6f)); // for rounding

    mask near = both(less(absolute(middle.x), add(add(half_size.x, span.x), radius)),
                     less(absolute(middle.y), add(add(half_size.y, span.y), radius)));
    floats width = add(mul(half_size.x, span.y), mul(half_size.y, span.x));
    near =
        both(near, at_most(absolute(cross(middle, half)), add_product(width, radius, half_length)));
    floats along = divide(dot(middle, half), maximum(square, splat(1e-36f)));
    vec2s nearest = sub2(middle, scale2(half, clamp(along, splat(-1), splat(1))));
    floats within = add(half_diagonal, radius);
    return both(near, at_most(dot(nearest, nearest), mul(within, within)));
}

int HZ_KERNEL(hz_screen_line_pairs)(const hz_lines *lines, float reach, const hz_grid *grid,
                                    const int32_t *indices, const int32_t *targets, int count,
                                    hz_suspect *suspects) {
    const hz_lines held = *lines;
    const hz_probe *probes = grid->probes.items;
    const hz_drift *drifts = grid->drifts.items;
    int found = 0;
    for (int i = 0; i < count; i += HZ_LANES) {
        segments line = {{pluck(held.start_x, indices + i), pluck(held.start_y, indices + i)},
                         {pluck(held.end_x, indices + i), pluck(held.end_y, indices + i)}};
        floats share = held.shares ? pluck(held.shares, indices + i) : splat(1);
        transforms frame = transforms_of(gather(&probes->frame, sizeof *probes, targets + i));
        fields sizes = gather(&probes->half_size, sizeof *probes, targets + i);
        fields drift = gather(drifts, sizeof *drifts, targets + i);
        line = seen_from(frame, first_two(drift), share, line);
        uint32_t certain =
            bits_of(less(distance_from_box(first_two(sizes), line.end), sizes.at[3]));
        uint32_t near = bits_of(
            comes_near(line, first_two(sizes), drift.at[2], add(sizes.at[2], splat(reach))));
        near &= hz_lanes_in_use(count - i);
        found = list_suspects(suspects, found, indices + i, targets + i, near, certain);
    }
    return found;
}

int HZ_KERNEL(hz_screen_lines)(const hz_lines *lines, float reach, const hz_grid *grid,
                               int32_t target, hz_suspect *suspects) {
    const hz_lines held = *lines;
    hz_probe probe = grid->probes.items[target];
    hz_drift drift = grid->drifts.items[target];
    transforms frame = {splat2(probe.frame.position), splat2(probe.frame.rotation)};
    vec2s half_size = splat2(probe.half_size);
    bool hollow = grid->targets[target].hull.hollow;
    rects bounds = splat_rect(hollow ? HZ_WHOLE_PLANE : grid->bounds.items[target]);

    int found = 0;
    for (int i = 0; i < held.count; i += HZ_LANES) {
        segments line = load_lines(&held, i);
        if (!bits_of(rects_meet(bounds, box_of(line)))) {
            continue;
        }
        floats share = held.shares ? load(held.shares + i) : splat(1);
        line = seen_from(frame, splat2(drift.shift), share, line);
        floats distance = distance_from_box(half_size, line.end);
        uint32_t certain = hollow ? 0 : bits_of(less(distance, splat(probe.inner_radius)));
        uint32_t near;
        if (hollow) { // the inside is convex, so a line is in it if its ends are
            floats farthest = maximum(distance_from_box(half_size, line.start), distance);
            near = bits_of(less(splat(probe.inner_radius - reach), farthest));
        } else {
            near = bits_of(comes_near(line, half_size, splat(drift.half_diagonal),
                                      splat(probe.outer_radius + reach)));
        }
        for (near &= hz_lanes_in_use(held.count - i); near;) {
            int lane = hz_take_bit(&near);
            suspects[found++] = (hz_suspect){i + lane, target, certain >> lane & 1};
        }
    }
    return found;
}
