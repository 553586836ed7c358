// A game of random calls: a few before each step, and the checks after it.
#ifndef HZ_TESTS_PLAYER_GAME_H
#define HZ_TESTS_PLAYER_GAME_H

#include "changes.h"
#include "checks.h"
#include "joints.h"
#include "shooting.h"

typedef void action(player *self, known_body *known);

static action *const ACTIONS[] = {
    destroy_body,  create_collider, destroy_collider, move_body,       turn_body,
    throw_body,    push_body,       change_type,      change_mass,     change_handling,
    change_groups, change_material, change_tile,      change_activity, drive_body,
    change_border, change_joint,    change_joint,     attack,          look,
    change_laser,  change_cursor,   change_emitter,   choose_hero,
};

static inline void act(player *self) {
    known_body *known = &self->bodies[pick(self, MOST_BODIES)];
    if (!known->exists) {
        (known == self->bodies ? create_border : create_body)(self, known);
    } else if (one_in(self, 100)) {
        change_world(self, known);
    } else {
        ACTIONS[pick(self, COUNT_OF(ACTIONS))](self, known);
        check_joints(self, false);
    }
}

static inline void step_and_check(player *self) {
    body_state before[MOST_BODIES] = {0};
    for (int i = 0; i < MOST_BODIES; i++) {
        if (self->bodies[i].exists) {
            before[i] = state_of(self->world, self->bodies[i].body);
        }
    }
    int refusals = self->book.refusals;
    enter_call(self);
    hz_status status = hz_world_step(self->world);
    leave_call(self);
    bool is_short = status == HZ_OUT_OF_MEMORY;
    assert_true(!is_short || self->book.refusals > refusals);
    self->short_steps += is_short;

    check_events(self);
    check_counts(self);
    check_shooting(self);
    check_joints(self, true);
    check_contacts(self, !is_short);
    for (int i = 0; i < MOST_BODIES; i++) {
        if (self->bodies[i].exists) {
            check_properties(self->world, &self->bodies[i]);
            check_motion(self, &self->bodies[i], before[i]);
            check_activity(self, &self->bodies[i], before[i]);
        }
    }
}

static inline void start_game(player *self) {
    hz_world_def def = {{0, -GRAVITY}, .simd = self->simd, .allocator = allocator_of(&self->book)};
    do {
        enter_call(self);
        self->world = hz_world_create(&def);
        leave_call(self);
    } while (!self->world && self->book.requests <= self->book.last_refused);
    assert_non_null(self->world);
    hz_swarm_def shots = {100, hz_circle(0.1f), .targets = 3, .response = HZ_RESPONSE_RICOCHET,
                          .mass = 0.1f};
    bool is_done;
    TRY(self, is_done, (self->swarm = hz_swarm_create(self->world, &shots)).id);
    assert_true(is_done);
    create_border(self, self->bodies);
    for (int i = 1; i < MOST_BODIES / 2; i++) {
        create_body(self, &self->bodies[i]);
        if (i % 4 == 0 && self->bodies[i].exists) {
            create_joint(self, &self->bodies[i]);
        }
    }
}

// Everything that began must end, and all memory must come back.
static inline void end_game(player *self) {
    self->book.last_refused = 0;
    for (int i = 0; i < MOST_BODIES; i++) {
        if (self->bodies[i].exists) {
            destroy_body(self, &self->bodies[i]);
        }
    }
    step_and_check(self);
    assert_int_equal(self->touches.count, 0);
    assert_int_equal(self->sensed.count, 0);
    assert_int_equal(hz_world_counts_of(self->world).contacts, 0);
    hz_world_destroy(self->world);
    assert_int_equal(self->book.bytes, 0);
}

// Before a frame's step. Busy spells take turns with ones in which only the hero moves.
static inline void make_calls(player *self, int frame) {
    for (int calls = frame % 150 < 70 ? pick(self, 8) : 0; calls > 0; calls--) {
        act(self);
    }
    move_hero(self);
}

// Returns the hash after the last frame.
static inline uint64_t play_game(player *self, int frames) {
    start_game(self);
    for (int frame = 0; frame < frames; frame++) {
        make_calls(self, frame);
        step_and_check(self);
    }
    uint64_t hash = hz_world_hash(self->world);
    end_game(self);
    return hash;
}

#endif
