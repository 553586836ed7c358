#include "archive.h"

#include <math.h>
#include <string.h>

bool require(byte_archive *archive, bool condition) {
    archive->has_failed |= !condition;
    return !archive->has_failed;
}

void pass_bytes(byte_archive *archive, void *bytes, int size) {
    if (!archive->source) {
        int count = archive->written.count;
        if (require(archive, RESERVE(archive->written, (long long)count + size))) {
            memcpy(archive->written.items + count, bytes, (size_t)size);
            archive->written.count += size;
        }
    } else if (require(archive, size <= archive->left)) {
        memcpy(bytes, archive->source, (size_t)size);
        archive->source += size;
        archive->left -= size;
    } else {
        memset(bytes, 0, (size_t)size);
    }
}

static uint64_t pass_unsigned(byte_archive *archive, uint64_t value, int size) {
    unsigned char bytes[8];
    for (int i = 0; i < size; i++) {
        bytes[i] = (unsigned char)(value >> 8 * i);
    }
    pass_bytes(archive, bytes, size);
    value = 0;
    for (int i = 0; i < size; i++) {
        value |= (uint64_t)bytes[i] << 8 * i;
    }
    return value;
}

void pass_bits(byte_archive *archive, uint64_t *bits) {
    *bits = pass_unsigned(archive, *bits, 8);
}

static void pass_word(byte_archive *archive, void *value) {
    uint32_t word;
    memcpy(&word, value, sizeof word);
    word = (uint32_t)pass_unsigned(archive, word, sizeof word);
    memcpy(value, &word, sizeof word);
}

void pass_int(byte_archive *archive, int *value) {
    pass_word(archive, value);
}

void pass_any_float(byte_archive *archive, float *value) {
    pass_word(archive, value);
}

void pass_float(byte_archive *archive, float *value) {
    pass_word(archive, value);
    require(archive, !archive->source || isfinite(*value));
}

void pass_vector(byte_archive *archive, hz_vec2 *vector) {
    pass_float(archive, &vector->x);
    pass_float(archive, &vector->y);
}

void pass_count(byte_archive *archive, int *count) {
    pass_int(archive, count);
    if (archive->source && !require(archive, *count >= 0 && *count <= archive->left / 4)) {
        *count = 0;
    }
}
