// Finding the targets that bullets might touch while they fly along straight lines.
#ifndef HZ_SWARM_LINE_SEARCH_H
#define HZ_SWARM_LINE_SEARCH_H

#include "swarm/frame.h"
#include "swarm/kernels.h"

#define HZ_ENDS_INSIDE 1u // a bit of a strike's order: its line surely does

typedef struct hz_line_search {
    const hz_swarm_frame *frame;
    const hz_lines *lines;
    int64_t limit; // of the workspace's strikes
    float middle_x[HZ_BATCH], middle_y[HZ_BATCH];
    float longest; // half the most that a line spans along an axis
} hz_line_search;

void hz_line_search_start(hz_line_search *search, const hz_swarm_frame *frame,
                          const hz_lines *lines, int64_t limit);

// Adds to the workspace's strikes each target of a swept grid that may come within `reach` of a
// line, some more than once. A strike's bullet is the line. Its order is `first_order` plus twice
// the target's part, and perhaps HZ_ENDS_INSIDE. Past the limit, or short of memory, it stops and
// returns false.
bool hz_search_lines(const hz_line_search *search, const hz_grid *grid, float reach,
                     uint32_t first_order);

// The slack that serves nearly all of a swarm's moves with one look at a grid, by a sample.
float hz_wanted_slack(const hz_bullets *bullets, float time);

#endif
