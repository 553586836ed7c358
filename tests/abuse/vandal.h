// A vandal makes random calls, good and bad. Unlike the player of tests/physics it keeps no model
// of the world: it holds each call to what every call promises.
#ifndef TESTS_ABUSE_VANDAL_H
#define TESTS_ABUSE_VANDAL_H

#include "everything.h"
#include "physics/ledger.h"
#include "public_functions.h"

#include <hazumi/bulletml.h>

typedef enum effect {
    CHANGES, // the world; so it must fail within the hook
    STEPS,   // likewise, and it changes the world even if it fails
    READS,   // leaves the hash as it is
    ASKS,    // likewise, and is never an error
    ALONE,   // needs no world
} effect;

typedef struct call {
    const char *function;
    effect effect;
    hz_world *world;
    hz_error error, *error_pointer;
    int reports; // that the callback heard
    hz_random random_before;
    bool was_spoiled;
    int outer_refusals;
    struct call *outer;
} call;

enum { KEPT = 4, MOST_POINTS = 12 };

typedef struct vandal {
    hz_random random;
    int spoil_odds; // one value in so many must be refused; 0 for none
    int odd_odds;   // one in so many is extreme, and may be
    ledger book;
    int hash_from; // the request at which to start hashing

    hz_world *world;
    hz_world *twin; // that the audits restore into
    uint64_t hash;  // after the last call, or 0
    call *call;     // the innermost that is being made
    int depth;      // of error callbacks
    bool is_in_hook;
    bool is_spoiled; // some argument of the coming call must be refused
    bool failed;     // the last call did
    int short_steps, encounters, nested_calls;

    // What it has made, or been given.
    uint64_t old_ids[KEPT * KEPT];
    hz_bullet_handle bullets[KEPT];
    hz_pattern *patterns[KEPT];
    hz_script *scripts[KEPT];
    hz_snapshot snapshot;
    hz_character hero;
    hz_vec2 points[2][MOST_POINTS]; // for two shapes to borrow
    int shapes_made;
} vandal;

static inline int pick(vandal *self, int count) {
    return hz_random_int(&self->random, 0, count - 1);
}

static inline bool one_in(vandal *self, int count) {
    return count > 0 && pick(self, count) == 0;
}

// Says whether the next value is to be one that its call must refuse.
static inline bool spoils(vandal *self) {
    bool does = one_in(self, self->spoil_odds);
    self->is_spoiled |= does;
    return does;
}

static int successes[COUNT_OF(PUBLIC_FUNCTIONS)];

// Each place that calls keeps the function's index, plus one.
static void count_success(const char *function, int *known_index) {
    while (*known_index == 0 || strcmp(PUBLIC_FUNCTIONS[*known_index - 1], function) != 0) {
        assert_true(++*known_index <= COUNT_OF(PUBLIC_FUNCTIONS));
    }
    successes[*known_index - 1]++;
}

static inline uint64_t hash_now(const vandal *self) {
    return self->book.requests >= self->hash_from ? hz_world_hash(self->world) : 0;
}

static void check_unchanged(vandal *self, const call *made) {
    uint64_t before = self->hash;
    self->hash = hash_now(self);
    if (before && self->hash != before) {
        fail_msg("%s changed the world: %s", made->function, made->error.message);
    }
}

static void check_report(const call *made, const hz_error *error) {
    assert_string_equal(error->function, made->function);
    assert_in_range(error->status, HZ_BAD_ARGUMENT, HZ_OVER_LIMIT);
    assert_in_range(strlen(error->message), 10, sizeof error->message - 1);
}

static call begin_call(vandal *self, const char *function, effect effect) {
    call made = {function, effect, one_in(self, 8 * self->spoil_odds) ? NULL : self->world};
    made.random_before = self->random;
    made.was_spoiled = self->is_spoiled;
    made.outer_refusals = self->book.refusals;
    made.outer = self->call;
    return made;
}

static void enter_call(vandal *self, call *made) {
    self->call = made;
    self->random = made->random_before;
    self->is_spoiled = made->was_spoiled;
    self->book.refusals = made->reports = 0;
    made->error = (hz_error){0};
    made->error_pointer = made->world ? &made->error : NULL;
}

static void check_outcome(vandal *self, const call *made) {
    hz_status status = made->error.status;
    bool is_forbidden = self->is_in_hook && made->effect <= STEPS;
    if (status == HZ_OK && made->effect != ASKS && (self->is_spoiled || is_forbidden)) {
        fail_msg("%s took what it should have refused", made->function);
    }
    // Contacts that a waking body could not get back are for the next step to report.
    if (status == HZ_OK && made->effect != STEPS && self->book.refusals > 0) {
        assert_true(self->world && self->world->physics.short_of_memory);
        self->book.refusals = 0;
        self->short_steps++;
    }
    assert_true(status != HZ_OUT_OF_MEMORY || self->book.refusals > 0 ||
                (made->effect == STEPS && self->short_steps > 0));
    assert_true(status == HZ_OK || made->effect != ASKS);
    if (made->effect != ALONE) {
        assert_int_equal(made->reports, status != HZ_OK);
    } else if (status != HZ_OK) {
        check_report(made, &made->error);
    }
}

// Returns whether to make the call again: it was refused memory, of which there is now enough.
static bool leave_call(vandal *self, call *made, int *known_index) {
    if (made->world) {
        check_outcome(self, made);
    }
    self->failed = made->error.status != HZ_OK || !made->world;
    if (!self->failed) {
        count_success(made->function, known_index);
    }
    if (made->effect <= STEPS && made->world && (!self->failed || made->effect == STEPS)) {
        self->hash = hash_now(self);
    } else if (made->effect != ALONE) {
        check_unchanged(self, made);
    }
    bool was_refused = self->book.refusals > 0;
    self->short_steps += was_refused && self->failed && made->effect == STEPS;
    self->book.refusals = made->outer_refusals;
    self->call = made->outer;
    self->is_spoiled = false;
    return was_refused && made->effect != STEPS && self->book.requests >= self->book.last_refused &&
           !self->book.most_size;
}

// Makes a call, whose arguments may draw random numbers. One of them is WORLD or FAULT, which now
// and then is NULL: the call then counts as failed, though one that needs no world may not have.
#define WORLD (call_.world)
#define FAULT (call_.error_pointer)
#define PLAY(effect, result, function, ...)                                                        \
    do {                                                                                           \
        static int index_;                                                                         \
        call call_ = begin_call(self, #function, effect);                                          \
        do {                                                                                       \
            enter_call(self, &call_);                                                              \
            (result) = function(__VA_ARGS__);                                                      \
        } while (leave_call(self, &call_, &index_));                                               \
        last_call = (outcome){call_.error.status, !call_.world};                                   \
    } while (0)

typedef struct outcome {
    hz_status status;
    bool had_null;
} outcome;

static outcome last_call;

static void check_status(hz_status status, effect effect) {
    if (!last_call.had_null) {
        assert_int_equal(status, last_call.status);
    } else if (effect != ALONE) {
        assert_int_equal(status, HZ_BAD_ARGUMENT);
    }
}

// For one that returns a status.
#define PLAY_STATUS(effect, function, ...)                                                         \
    do {                                                                                           \
        hz_status status_;                                                                         \
        PLAY(effect, status_, function, __VA_ARGS__);                                              \
        check_status(status_, effect);                                                             \
    } while (0)
#define CHANGE(function, ...) PLAY_STATUS(CHANGES, function, WORLD, __VA_ARGS__)

// For one that cannot fail, and takes any value.
#define PURE(result, function, ...)                                                                \
    do {                                                                                           \
        static int index_;                                                                         \
        (result) = function(__VA_ARGS__);                                                          \
        count_success(#function, &index_);                                                         \
        self->is_spoiled = false;                                                                  \
    } while (0)

static void check_floats(const char *what, const void *floats, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float value;
        memcpy(&value, (const char *)floats + at, sizeof value);
        if (!isfinite(value)) {
            fail_msg("number %d of %s is %g", (int)(at / sizeof(float)), what, value);
        }
    }
}

// A value that is all floats, and the members of a struct from one to another that are.
#define assert_finite(value) check_floats(#value, &(value), sizeof(value))
#define assert_span_finite(record, first, last)                                                    \
    check_floats(#record "." #first, &(record).first,                                              \
                 (const char *)(&(record).last + 1) - (const char *)&(record).first)

static void check_zeros(const vandal *self, const char *what, const void *bytes, size_t size) {
    for (size_t at = 0; self->failed && at < size; at++) {
        if (((const char *)bytes)[at] != 0) {
            fail_msg("%s failed, and did not give zeros", what);
        }
    }
}

// After a failure, a value with no padding must be zero.
#define assert_zero_if_failed(value) check_zeros(self, #value, &(value), sizeof(value))

// A getter whose type has no padding, and one whose type is all floats.
#define READ(type, function, ...)                                                                  \
    do {                                                                                           \
        type value_;                                                                               \
        PLAY(READS, value_, function, __VA_ARGS__);                                                \
        check_zeros(self, #function, &value_, sizeof value_);                                      \
    } while (0)
#define READ_FLOATS(type, function, ...)                                                           \
    do {                                                                                           \
        type value_;                                                                               \
        PLAY(READS, value_, function, __VA_ARGS__);                                                \
        check_zeros(self, #function, &value_, sizeof value_);                                      \
        check_floats(#function, &value_, sizeof value_);                                           \
    } while (0)

// HZ_ZERO reads back as 0, and a number too small to be normal may.
static void check_same(const char *what, const void *found, const void *given, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(float)) {
        size_t length = size - at < sizeof(float) ? size - at : sizeof(float);
        float a = 0, b = 0;
        memcpy(&a, (const char *)found + at, length);
        memcpy(&b, (const char *)given + at, length);
        if (memcmp(&a, &b, length) != 0 && !(a == 0 && fabsf(b) <= HZ_ZERO && b != 0) &&
            !(a == 0 && b == 0)) {
            fail_msg("%s gives %g at byte %d, not the %g that was set", what, a, (int)at, b);
        }
    }
}

// Sets a value with no padding, which must then read back, and tries the getter by itself.
#define SET_AND_GET(type, setter, getter, handle_type, a_handle, a_value)                          \
    do {                                                                                           \
        handle_type handle_ = a_handle(self);                                                      \
        type given_ = (a_value);                                                                   \
        CHANGE(setter, handle_, given_);                                                           \
        if (!self->failed) {                                                                       \
            type found_ = getter(self->world, handle_);                                            \
            check_same(#getter, &found_, &given_, sizeof given_);                                  \
        }                                                                                          \
        READ(type, getter, WORLD, a_handle(self));                                                 \
    } while (0)

#define assert_span_same(found, given, first, last)                                                \
    check_same(#found "." #first, &(found).first, &(given).first,                                  \
               (const char *)(&(given).last + 1) - (const char *)&(given).first)

#endif
