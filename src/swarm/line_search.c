// A level of a swept grid has slack: its targets cover the cells that are so near, too. So one look
// at its middle serves a short line, and a longer one is walked in pieces.
#include "swarm/line_search.h"

#include "swarm/queue.h"

typedef struct hunt {
    const hz_line_search *search;
    const hz_grid *grid;
    float reach;
    uint32_t first_order;
    hz_queue waiting;
    bool complete;
} hunt;

void hz_line_search_start(hz_line_search *search, const hz_swarm_frame *frame,
                          const hz_lines *lines, int64_t limit) {
    search->frame = frame;
    search->lines = lines;
    search->limit = limit;
    search->longest =
        HZ_PICK(frame->simd, hz_measure_lines)(lines, search->middle_x, search->middle_y);
}

static void add_suspects(hunt *run, const hz_suspect *suspects, int count) {
    const hz_swarm_frame *frame = run->search->frame;
    hz_strikes *strikes = &frame->workspace->strikes;
    run->complete = run->complete && strikes->count <= run->search->limit &&
                    hz_strikes_reserve(strikes, frame->allocator, count);
    for (int i = 0; run->complete && i < count; i++) {
        const hz_target *target = &run->grid->targets[suspects[i].target];
        strikes->items[strikes->count++] =
            (hz_strike){run->first_order + 2 * (uint32_t)target->part + suspects[i].certain,
                        suspects[i].bullet, target};
    }
}

static void screen_pairs(hunt *run, const int32_t *lines, const int32_t *targets, int count) {
    hz_suspect suspects[HZ_BATCH];
    int found = HZ_PICK(run->search->frame->simd, hz_screen_line_pairs)(
        run->search->lines, run->reach, run->grid, lines, targets, count, suspects);
    add_suspects(run, suspects, found);
}

static void drain(hunt *run) {
    while (run->waiting.count > 0 && run->complete) {
        int32_t lines[HZ_BATCH];
        int32_t targets[HZ_BATCH];
        screen_pairs(run, lines, targets,
                     hz_queue_take_round(&run->waiting, run->grid, lines, targets));
    }
    run->waiting.count = 0;
}

static void screen_all_members(hunt *run, const hz_grid_level *level, int line) {
    const int32_t *members = run->grid->by_size.items + level->first_member;
    for (int first = 0; first < level->member_count; first += HZ_BATCH) {
        int32_t lines[HZ_BATCH];
        int32_t targets[HZ_BATCH];
        int count = hz_min_int(HZ_BATCH, level->member_count - first);
        for (int i = 0; i < hz_blocks_for(count) * HZ_LANES; i++) {
            lines[i] = line;
            targets[i] = members[first + (i < count ? i : 0)];
        }
        screen_pairs(run, lines, targets, count);
    }
}

// Narrows a range of a line's fractions to where one axis of it is between low and high.
static void clip(double start, double travel, float low, float high, double range[2]) {
    if (travel == 0) {
        return;
    }
    double at_low = ((double)low - start) / travel, at_high = ((double)high - start) / travel;
    range[0] = hz_dmax(range[0], hz_dmin(at_low, at_high));
    range[1] = hz_dmin(range[1], hz_dmax(at_low, at_high));
}

static void walk(hunt *run, const hz_grid_level *level, int line) {
    const hz_lines *lines = run->search->lines;
    hz_dvec2 start = hz_widen((hz_vec2){lines->start_x[line], lines->start_y[line]});
    hz_dvec2 travel = hz_dsub(hz_widen((hz_vec2){lines->end_x[line], lines->end_y[line]}), start);
    double span = hz_dmax(fabs(travel.x), fabs(travel.y)) / (2 * (double)level->slack); // in pieces
    double range[2] = {0, 1};
    if (span > 8) {
        clip(start.x, travel.x, level->extent.min.x, level->extent.max.x, range);
        clip(start.y, travel.y, level->extent.min.y, level->extent.max.y, range);
    }
    double pieces = span * (range[1] - range[0]);
    if (pieces > 8 && pieces > level->member_count) {
        screen_all_members(run, level, line);
        return;
    }
    int count = pieces >= 0 ? (int)pieces + 1 : 0;
    hz_dvec2 piece = hz_dscale(travel, (range[1] - range[0]) / hz_max_int(count, 1));
    start = hz_dadvance(start, travel, range[0]);
    for (int i = 0, last_slot = HZ_NONE; i < count; i++) {
        int slot = hz_grid_slot(level, hz_narrow(hz_dadvance(start, piece, i + 0.5)));
        if (run->grid->occupied.items[slot] && slot != last_slot) {
            run->waiting.points[run->waiting.count] = line;
            run->waiting.entries[run->waiting.count++] = run->grid->heads.items[slot];
        }
        if (run->waiting.count == HZ_BATCH) {
            drain(run);
        }
        last_slot = slot;
    }
}

static void search_level(hunt *run, const hz_grid_level *level) {
    const hz_line_search *search = run->search;
    const hz_lines *lines = search->lines;
    hz_queue_occupied(&run->waiting, search->frame->simd, run->grid, level, search->middle_x,
                      search->middle_y, (hz_batch){0, lines->count}, (hz_lookahead){0});
    drain(run);
    if (search->longest > level->slack) {
        int32_t long_lines[HZ_BATCH];
        int count = HZ_PICK(search->frame->simd, hz_list_long_lines)(lines, level, long_lines);
        for (int i = 0; i < count && run->complete; i++) {
            walk(run, level, long_lines[i]);
        }
        drain(run);
    }
}

bool hz_search_lines(const hz_line_search *search, const hz_grid *grid, float reach,
                     uint32_t first_order) {
    hunt run; // its queue is too large to clear for nothing
    run.search = search;
    run.grid = grid;
    run.reach = reach;
    run.first_order = first_order;
    run.complete = true;
    for (int i = 0; i < grid->levels.count && run.complete; i++) {
        search_level(&run, &grid->levels.items[i]);
    }
    for (int i = 0; i < grid->loose.count && run.complete; i++) {
        hz_suspect suspects[HZ_BATCH];
        int found = HZ_PICK(search->frame->simd, hz_screen_lines)(search->lines, reach, grid,
                                                                  grid->loose.items[i], suspects);
        add_suspects(&run, suspects, found);
    }
    return run.complete;
}

float hz_wanted_slack(const hz_bullets *bullets, float time) {
    enum { SAMPLES = 32 };
    float fastest = 0;
    for (int i = 0; i < bullets->count; i += bullets->count / SAMPLES + 1) {
        fastest =
            hz_max(fastest, hz_max(fabsf(bullets->velocity_x[i]), fabsf(bullets->velocity_y[i])));
    }
    return 0.6f * fastest * time; // half a move, and a little for those that the sample missed
}
