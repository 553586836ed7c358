// The vandal's calls on the world as a whole.
#ifndef TESTS_ABUSE_WORLDS_H
#define TESTS_ABUSE_WORLDS_H

#include "abuse/motion.h"

#define WORLD_PROPERTY(type, name, a_value)                                                        \
    do {                                                                                           \
        type given_ = (a_value), found_;                                                           \
        CHANGE(hz_world_set_##name, given_);                                                       \
        bool is_set_ = !self->failed;                                                              \
        PLAY(ASKS, found_, hz_world_##name, WORLD);                                                \
        assert_zero_if_failed(found_);                                                             \
        check_same(#name, &found_, &given_, is_set_ && !self->failed ? sizeof found_ : 0);         \
    } while (0)

static void change_setting(vandal *self) {
    switch (pick(self, 5)) {
    case 0:
        WORLD_PROPERTY(hz_vec2, gravity, a_vec2(self, 12));
        break;
    case 1:
        WORLD_PROPERTY(float, frame_time, a_size(self, 0.04f));
        break;
    case 2:
        WORLD_PROPERTY(int, substeps, an_int(self, 1, 6));
        break;
    case 3:
        WORLD_PROPERTY(float, bounce_threshold, a_size_or_none(self, 2));
        break;
    default:
        WORLD_PROPERTY(bool, no_sleep, one_in(self, 4));
    }
}

// A getter that is never an error. `member` is what must be zero if there is no world.
#define ASK(type, member, function, ...)                                                           \
    do {                                                                                           \
        type answer;                                                                               \
        PLAY(ASKS, answer, function, __VA_ARGS__);                                                 \
        check_zeros(self, #function, &(member), sizeof(member));                                   \
    } while (0)

static void ask_world(vandal *self) {
    ASK(hz_world_counts, answer.frames, hz_world_counts_of, WORLD);
    ASK(hz_simd, answer, hz_world_simd, WORLD);
    ASK(int, answer, hz_world_threads, WORLD);
    ASK(float, answer, hz_world_units_per_meter, WORLD);
    ASK(uint64_t, answer, hz_world_hash, WORLD);
    ASK(hz_contact_hook, answer.min_speed, hz_world_contact_hook, WORLD);
    const hz_error *error;
    PLAY(ASKS, error, hz_world_error, WORLD);
    assert_non_null(error->function);
}

static void list_things(vandal *self) {
    ASK(hz_body, answer, hz_world_next_body, WORLD, a_body(self));
    ASK(hz_body, answer, hz_world_next_body_in, WORLD, a_body(self), a_mask(self));
    ASK(hz_joint, answer, hz_world_next_joint, WORLD, a_joint(self));
    ASK(hz_swarm, answer, hz_world_next_swarm, WORLD, a_swarm(self));
    ASK(hz_laser, answer, hz_world_next_laser, WORLD, a_laser(self));
    ASK(hz_emitter, answer, hz_world_next_emitter, WORLD, an_emitter(self));
}

static void list_reports(vandal *self) {
    ASK(hz_contacts, answer.count, hz_world_contacts, WORLD);
    ASK(hz_events, answer.count, hz_world_events, WORLD);
    ASK(hz_hits, answer.count, hz_world_hits, WORLD);
    ASK(hz_hits, answer.count, hz_world_grazes, WORLD);
    ASK(hz_clashes, answer.count, hz_world_clashes, WORLD);
    ASK(hz_laser_hits, answer.count, hz_world_laser_hits, WORLD);
    ASK(hz_laser_hits, answer.count, hz_world_laser_grazes, WORLD);
    ASK(hz_signals, answer.count, hz_world_signals, WORLD);
}

static void list_changes(vandal *self) {
    hz_bodies moved;
    PLAY(READS, moved, hz_world_moved_bodies, WORLD);
    assert_zero_if_failed(moved.count);
    for (int i = 0; i < moved.count; i++) {
        assert_true(hz_body_exists(self->world, moved.items[i]));
    }
    hz_body body = a_body(self);
    hz_contacts contacts;
    PLAY(READS, contacts, hz_body_contacts, WORLD, body);
    assert_zero_if_failed(contacts.count);
    for (int i = 0; i < contacts.count; i++) {
        assert_int_equal(contacts.items[i].body_a.id, body.id);
    }
}

static void save_world(vandal *self) {
    if (one_in(self, 4)) {
        END(hz_snapshot_release, OPTIONAL_ONE(self, &self->snapshot));
    }
    self->is_spoiled = self->is_in_hook;
    PLAY_STATUS(READS, hz_world_save, WORLD, REQUIRED(self, &self->snapshot));
}

// Damage that keeps the checksum right is for the fuzzers.
static void restore_world(vandal *self) {
    static uint8_t no_bytes[1];
    uint8_t *bytes = self->snapshot.size ? self->snapshot.bytes : no_bytes;
    size_t size = self->snapshot.size, place = size ? pick(self, (int)size) : 0;
    uint8_t damage = spoils(self) ? 1 << pick(self, 8) : 0;
    hz_snapshot_info info = {0};
    bytes[place] ^= damage;
    self->is_spoiled |= size == 0;
    self->depth++; // no call from the error callback may replace the bytes
    CHANGE(hz_world_restore, REQUIRED(self, bytes), spoils(self) ? place : size,
           OPTIONAL_ONE(self, &info));
    self->depth--;
    bytes[place] ^= damage;
    assert_false(info.may_differ);
}

#endif
