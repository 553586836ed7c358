// A coder either writes or reads, so that one function states a part of the format for both, with
// the values that are allowed. All of it is inlined, and each direction compiles to plain copies.
//
// A read that fails gives zeros and marks the coder, which stays marked. Check it, as HZ_REQUIRE
// does, before following an index that was read.
#ifndef HZ_WORLD_SNAPSHOT_CODER_H
#define HZ_WORLD_SNAPSHOT_CODER_H

#include "base/endian.h"
#include "base/look_ahead.h"
#include "base/slots.h"

#include <float.h>

// No length, coordinate or speed that a world works out from what it accepts comes to this.
#define HZ_MOST_LENGTH 1.0e11f
#define HZ_MOST_UNIT 1.001f // of a part of a unit vector

typedef struct hz_coder {
    bool reads;
    uint8_t *at;

    // For reading.
    const uint8_t *end;
    const hz_allocator *allocator;
    bool has_failed, lacks_memory;

    // The flags of the open record.
    uint8_t *flags_at;
    uint32_t flags;
    int flag_count;
} hz_coder;

HZ_INLINE bool hz_holds(hz_coder *coder, bool condition) {
    coder->has_failed |= !condition;
    return condition;
}

HZ_INLINE bool hz_had_memory(hz_coder *coder, bool had_memory) {
    coder->lacks_memory = !had_memory;
    return hz_holds(coder, had_memory);
}

// True while all is well. Their second argument is worked out only for a reader that has not
// failed: a condition that the snapshot must meet, or a call that may run out of memory.
#define HZ_REQUIRE(coder, condition)                                                               \
    (!(coder)->reads || (!(coder)->has_failed && hz_holds(coder, condition)))
#define HZ_PROVIDE(coder, call)                                                                    \
    (!(coder)->reads || (!(coder)->has_failed && hz_had_memory(coder, call)))

// Could what is left hold so many items? It keeps a false count from asking for much memory.
HZ_INLINE bool hz_could_hold(const hz_coder *coder, int64_t count, size_t least_size) {
    return count >= 0 && (uint64_t)count * least_size <= (uint64_t)(coder->end - coder->at);
}

// `size` bytes of numbers that are each `width` bytes wide.
HZ_INLINE void hz_code(hz_coder *coder, void *numbers, size_t size, size_t width) {
    if (size == 0) {
        return;
    }
    if (!coder->reads) {
        hz_copy_little(coder->at, numbers, size, width);
        coder->at += size;
    } else if (hz_holds(coder, size <= (size_t)(coder->end - coder->at))) {
        hz_copy_little(numbers, coder->at, size, width);
        coder->at += size;
    } else {
        memset(numbers, 0, size);
    }
}

// A field made of bytes, of 32-bit numbers or of 64-bit ones, which may have any value.
#define HZ_BYTES(coder, field) hz_code(coder, &(field), sizeof(field), 1)
#define HZ_WORDS(coder, field) hz_code(coder, &(field), sizeof(field), 4)
#define HZ_LONGS(coder, field) hz_code(coder, &(field), sizeof(field), 8)

// Are they all numbers within `limit` of zero? It works on bits, in a loop that vectorizes.
HZ_INLINE bool hz_floats_are_within(const void *floats, size_t size, float limit) {
    uint32_t most, excess = 0;
    memcpy(&most, &limit, sizeof most);
    for (size_t at = 0; at < size; at += sizeof most) {
        uint32_t bits;
        memcpy(&bits, (const char *)floats + at, sizeof bits);
        excess |= most - (bits & INT32_MAX);
    }
    return excess <= INT32_MAX;
}

HZ_INLINE void hz_code_floats(hz_coder *coder, void *floats, size_t size, float limit) {
    hz_code(coder, floats, size, sizeof(float));
    if (coder->reads) {
        hz_holds(coder, hz_floats_are_within(floats, size, limit));
    }
}

// A field made of floats: within a limit, any finite ones, and those of the usual limit.
#define HZ_FLOATS(coder, field, limit) hz_code_floats(coder, &(field), sizeof(field), limit)
#define HZ_FINITE(coder, field) HZ_FLOATS(coder, field, FLT_MAX)
#define HZ_LENGTHS(coder, field) HZ_FLOATS(coder, field, HZ_MOST_LENGTH)

HZ_INLINE void hz_code_float(hz_coder *coder, float *value, float low, float high) {
    HZ_WORDS(coder, *value);
    (void)HZ_REQUIRE(coder, *value >= low && *value <= high);
}

// These take the value to write, and return it or what was read.
HZ_INLINE int hz_code_int(hz_coder *coder, int value, int low, int high) {
    int32_t word = value;
    HZ_WORDS(coder, word);
    return HZ_REQUIRE(coder, word >= low && word <= high) ? word : 0;
}

HZ_INLINE int hz_code_byte(hz_coder *coder, int value, int most) {
    uint8_t byte = (uint8_t)value;
    HZ_BYTES(coder, byte);
    return HZ_REQUIRE(coder, byte <= most) ? byte : 0;
}

// Of items that take at least `least_size` bytes each.
HZ_INLINE int hz_code_count(hz_coder *coder, int count, size_t least_size) {
    count = hz_code_int(coder, count, 0, INT32_MAX / 4);
    return HZ_REQUIRE(coder, hz_could_hold(coder, count, least_size)) ? count : 0;
}

// A writer stores nothing in the world.
#define HZ_ASSIGN(coder, field, type, value)                                                       \
    do {                                                                                           \
        type value_ = (type)(value);                                                               \
        if ((coder)->reads) {                                                                      \
            (field) = value_;                                                                      \
        }                                                                                          \
    } while (0)

#define HZ_INT(coder, field, low, high)                                                            \
    HZ_ASSIGN(coder, field, int, hz_code_int(coder, field, low, high))

// An enum or the like, as one byte from 0 to `most`.
#define HZ_CHOICE(coder, field, most)                                                              \
    HZ_ASSIGN(coder, field, uint8_t, hz_code_byte(coder, (int)(field), most))

// A record starts with a word of up to 32 flags: its truths, and which of its fields are there.
// A later format can so add a field at the end of a record, and still read the records without it.
HZ_INLINE void hz_open_record(hz_coder *coder) {
    uint32_t flags = 0;
    hz_look_ahead(coder->at);
    coder->flags_at = coder->at;
    HZ_WORDS(coder, flags);
    coder->flags = flags;
    coder->flag_count = 0;
}

HZ_INLINE bool hz_code_flag(hz_coder *coder, bool value) {
    int position = coder->flag_count++;
    if (coder->reads) {
        return coder->flags >> position & 1;
    }
    coder->flags |= (uint32_t)value << position;
    return value;
}

#define HZ_FLAG(coder, field) HZ_ASSIGN(coder, field, bool, hz_code_flag(coder, field))

// Returns whether all is well.
HZ_INLINE bool hz_close_record(hz_coder *coder) {
    uint32_t flags = coder->flags;
    if (!coder->reads) {
        hz_copy_little(coder->flags_at, &flags, sizeof flags, sizeof flags);
    }
    return HZ_REQUIRE(coder, (uint64_t)flags >> coder->flag_count == 0);
}

// A field that is mostly all zero is there only if a flag says so. A reader's row starts as zeros.
HZ_INLINE bool hz_code_presence(hz_coder *coder, const void *field, size_t size) {
    static const uint8_t zeros[64];
    return hz_code_flag(coder, !coder->reads && memcmp(field, zeros, size) != 0);
}

// One that mostly equals another, such as that of the record before, is there only if it differs.
HZ_INLINE bool hz_code_change(hz_coder *coder, void *field, const void *usual, size_t size) {
    bool differs = hz_code_flag(coder, !coder->reads && memcmp(field, usual, size) != 0);
    if (coder->reads && !differs) {
        memcpy(field, usual, size);
    }
    return differs;
}

// These say whether the caller is to code the field.
#define HZ_IS_SET(coder, field) hz_code_presence(coder, &(field), sizeof(field))
#define HZ_DIFFERS(coder, field, usual) hz_code_change(coder, &(field), &(usual), sizeof(field))

// And these code it, with one of the macros above.
#define HZ_IF_SET(code, coder, field) (HZ_IS_SET(coder, field) ? code(coder, field) : (void)0)
#define HZ_IF_CHANGED(code, coder, record, last, member)                                           \
    (HZ_DIFFERS(coder, (record)->member, (last)->member) ? code(coder, (record)->member) : (void)0)

// For a reader, makes an HZ_ARRAY so many rows of zeros; after a failure, none.
#define HZ_CLEAR_ROWS(coder, array, rows)                                                          \
    do {                                                                                           \
        int rows_ = (rows);                                                                        \
        HZ_ASSIGN(coder, (array).count, int, 0);                                                   \
        if ((coder)->reads && rows_ > 0 &&                                                         \
            HZ_PROVIDE(coder, HZ_RESERVE((coder)->allocator, array, rows_))) {                     \
            (array).count = rows_;                                                                 \
            memset((array).items, 0, (size_t)rows_ * sizeof *(array).items);                       \
        }                                                                                          \
    } while (0)

// The count of an HZ_ARRAY, whose items the caller codes.
#define HZ_COUNT_OF(coder, array, least_size)                                                      \
    HZ_CLEAR_ROWS(coder, array, hz_code_count(coder, (array).count, least_size))

// A count and so many records. `code` takes the coder, an item, and the item before, which for the
// first is all zero.
#define HZ_LIST(coder, type, array, code)                                                          \
    do {                                                                                           \
        static const type none_;                                                                   \
        HZ_COUNT_OF(coder, array, sizeof(uint32_t));                                               \
        const type *last_ = &none_;                                                                \
        type *items_ = (array).items; /* NOLINT(bugprone-macro-parentheses) */                     \
        for (int i_ = 0, count_ = (array).count; i_ < count_; last_ = &items_[i_++]) {             \
            hz_open_record(coder);                                                                 \
            code(coder, &items_[i_], last_);                                                       \
            hz_close_record(coder);                                                                \
        }                                                                                          \
    } while (0)

// The most bytes that a record takes beyond its size in memory, with the counts and links around
// it.
#define HZ_RECORD_SPARE 32

// The most bytes that so many records take, and that an HZ_ARRAY of them does.
static inline uint64_t hz_room_for(int count, size_t item_size) {
    return (uint64_t)count * (item_size + HZ_RECORD_SPARE) + HZ_RECORD_SPARE;
}

#define HZ_ROOM_FOR(array) hz_room_for((array).count, sizeof *(array).items)

#endif
