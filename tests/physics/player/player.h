// A player makes random calls on a world, and remembers what the world should then hold.
#ifndef HZ_TESTS_PLAYER_H
#define HZ_TESTS_PLAYER_H

#include "../ledger.h"
#include "../physics_testing.h"

#include <fenv.h>

enum { MOST_BODIES = 40, MOST_COLLIDERS = 4, MOST_TOUCHES = 4096 };

typedef struct known_body {
    hz_body body; // none, or stale, while the place is free
    bool exists;
    hz_body_def def; // its plain fields, as last set
    hz_collider colliders[MOST_COLLIDERS];
    int collider_count;
    hz_joint joint;
    hz_body joined_body;
    hz_laser laser;
    hz_emitter emitter;
} known_body;

// Pairs of colliders that have begun something and not ended it.
typedef struct open_pairs {
    struct {
        uint64_t a, b;
    } items[MOST_TOUCHES];
    int count;
} open_pairs;

typedef struct player {
    hz_random random;
    hz_simd simd;
    int rounding; // the caller's mode during each call
    bool is_wild; // takes values from the whole range that the library accepts
    ledger book;

    hz_world *world;
    hz_swarm swarm;
    known_body bodies[MOST_BODIES];
    hz_character hero;
    open_pairs touches, sensed;
    int short_steps; // that ran out of memory
    struct {
        int begins, enters, exits, sleepers, encounters, breaks, laser_hits, signals, walks;
    } seen;
} player;

static inline int pick(player *self, int count) {
    return hz_random_int(&self->random, 0, count - 1);
}

static inline bool one_in(player *self, int count) {
    return pick(self, count) == 0;
}

// Up to `usual`, but for a wild player, who now and then takes any size up to 1e9.
static inline float some_size(player *self, float usual) {
    if (self->is_wild && one_in(self, 8)) {
        return (float)hz_pow(10, hz_random_int(&self->random, -9, 9));
    }
    return hz_random_float(&self->random, usual / 8, usual);
}

static inline float some_number(player *self, float usual) {
    float size = some_size(self, usual);
    return one_in(self, 2) ? size : -size;
}

static inline hz_vec2 some_vec2(player *self, float usual) {
    float x = some_number(self, usual);
    return (hz_vec2){x, some_number(self, usual)};
}

static inline void enter_call(const player *self) {
    assert_int_equal(fesetround(self->rounding), 0);
}

static inline void leave_call(const player *self) {
    assert_int_equal(fegetround(), self->rounding);
    assert_int_equal(fesetround(FE_TONEAREST), 0);
}

// Makes a call, which must change nothing if it fails, and again while it is short of memory.
// `succeeded` must draw no random number.
#define TRY(self, is_done, succeeded)                                                              \
    for (uint64_t hash_ = hz_world_hash((self)->world);;) {                                        \
        enter_call(self);                                                                          \
        (is_done) = (succeeded);                                                                   \
        leave_call(self);                                                                          \
        if (is_done) {                                                                             \
            break;                                                                                 \
        }                                                                                          \
        assert_int_equal(hz_world_hash((self)->world), hash_);                                     \
        if (hz_world_error((self)->world)->status != HZ_OUT_OF_MEMORY) {                           \
            break;                                                                                 \
        }                                                                                          \
    }

// The same for a call that returns a status, and has no other reason to fail.
#define MUST(self, call)                                                                           \
    do {                                                                                           \
        enter_call(self);                                                                          \
        hz_status status_ = (call);                                                                \
        leave_call(self);                                                                          \
        if (status_ == HZ_OK) {                                                                    \
            break;                                                                                 \
        }                                                                                          \
        if (status_ != HZ_OUT_OF_MEMORY) {                                                         \
            fail_msg("%s: %s", #call, hz_world_error((self)->world)->message);                     \
        }                                                                                          \
    } while (true)

#endif
