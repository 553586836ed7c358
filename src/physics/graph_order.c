// Keeps each colour's contacts roughly in the order of their bodies. That changes no impulse, but a
// stretch of contacts then touches a stretch of bodies, which one thread's cache can keep.
#include "physics/physics.h"

enum {
    BANDS = 64,        // of body slots. Within one, any order will do
    LEAST_COUNT = 256, // a smaller colour is not worth it
};

typedef struct sorting {
    hz_color *color;
    int shift; // from a slot to its band
} sorting;

// The higher slot, since scenery is mostly made first.
static int band_at(const sorting *sort, int index) {
    const hz_contact_block *block = &sort->color->blocks.items[index / HZ_LANES];
    return hz_max_int(block->body_a[index % HZ_LANES], block->body_b[index % HZ_LANES]) >>
           sort->shift;
}

// Moves only the contacts that are out of their band (McIlroy, Bostic and McIlroy's American flag
// sort).
static void sort_color(const sorting *sort) {
    hz_color *color = sort->color;
    int next[BANDS] = {0}, ends[BANDS] = {0};
    for (int i = 0; i < color->count; i++) {
        ends[band_at(sort, i)]++;
    }
    for (int band = 1; band < BANDS; band++) {
        next[band] = ends[band - 1];
        ends[band] += next[band];
    }
    for (int band = 0; band < BANDS; band++) {
        for (; next[band] < ends[band]; next[band]++) {
            int hole = next[band], home = band_at(sort, hole);
            if (home == band) {
                continue;
            }
            hz_contact_record carried = hz_read_contact(color, hole);
            while (home != band) {
                int place = next[home]++, its_home = band_at(sort, place);
                if (its_home != home) {
                    hz_contact_record displaced = hz_read_contact(color, place);
                    hz_write_contact(color, place, &carried);
                    carried = displaced;
                    home = its_home;
                }
            }
            hz_write_contact(color, hole, &carried);
        }
    }
}

// The low colours are the large ones, so the items go through them in strides.
static void sort_colors(void *context, hz_share share) {
    enum { STRIDE = 7 }; // shares no factor with the count
    hz_physics *physics = context;
    int shift = hz_highest_bit((uint32_t)physics->bodies.slots.table.count / BANDS | 1) + 1;
    for (int item = share.first; item < share.end; item++) {
        int index = item * STRIDE % HZ_COLOR_COUNT;
        hz_color *color = &physics->graph.colors[index];
        if (color->count >= LEAST_COUNT && !hz_color_is_overflow(index)) {
            sort_color(&(sorting){color, shift});
        }
    }
}

// At this rate of arrival, one contact in sixteen is new by the next time. Sleep's count of frames
// serves as the clock, and since that starts anew every so often, no wait is longer.
void hz_graph_tidy(hz_physics *physics, int arrived) {
    int period = 1 + physics->graph.count / 16 / (arrived + 1);
    if (physics->sleep.frames % period == 0 && hz_is_busy(physics)) {
        hz_team_share(physics->team, HZ_COLOR_COUNT, 1, sort_colors, physics);
    }
}
