// A character moves at once, between steps. Its moves are noted here and then counted into the next
// step's, so that hz_body_pose_between shows it gliding as other bodies do.
#ifndef HZ_WORLD_CHARACTER_GLIDES_H
#define HZ_WORLD_CHARACTER_GLIDES_H

#include "physics/physics.h"

typedef struct hz_glide {
    hz_body body;
    hz_vec2 shift;
} hz_glide;

typedef HZ_ARRAY(hz_glide) hz_glides;

// At the end of a step. It empties the list.
static inline void hz_count_glides_in(hz_glides *glides, hz_body_table *bodies) {
    for (int i = 0; i < glides->count; i++) {
        int body = hz_slots_find(&bodies->slots, glides->items[i].body.id);
        if (body != HZ_NONE && hz_bit(bodies->awake, body)) {
            bodies->moves[body].linear =
                hz_vec2_add(bodies->moves[body].linear, glides->items[i].shift);
        }
    }
    glides->count = 0;
}

static inline void hz_glides_hash(const hz_glides *glides, hz_hasher *hasher) {
    for (int i = 0; i < glides->count; i++) {
        hz_hash_bits(hasher, glides->items[i].body.id);
        hz_hash_words(hasher, &glides->items[i].shift, sizeof(hz_vec2));
    }
}

#endif
