// What the awkward scenes take from the plain ones.
#ifndef BENCH_BODIES_H
#define BENCH_BODIES_H

#include "scenes/scene.h"

#define USUAL_WORLD .gravity = {0, -10}, .substeps = 4, .friction = 0.6f, .bounce_threshold = 1

// Where body `k` starts in a grid that is filled row by row.
hz_vec2 grid_place(int k, int columns, hz_vec2 first, hz_vec2 pitch);

void add_pile_room(bench_stage *stage, float width);

// The pile is always 80 rows, so its room is as wide as they need.
void build_pile(bench_stage *stage, int count);

// The hobby game, with its room's corner at `place`.
void add_small(bench_stage *stage, int count, hz_vec2 place);
void kick_a_body_in_each_room(bench_stage *stage, int step);

#endif
