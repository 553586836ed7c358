// Little-endian bytes. The same calls write fields or read them, so a format is spelt out once.
#ifndef OBAQ_ARCHIVE_H
#define OBAQ_ARCHIVE_H

#include "table.h"

#include <hazumi/math.h>

typedef struct byte_archive {
    ARRAY_OF(unsigned char) written;
    const unsigned char *source; // NULL while writing
    int left;                    // of the source
    bool has_failed;             // from then on, reading gives zeros
} byte_archive;

void pass_bytes(byte_archive *archive, void *bytes, int size);
void pass_bits(byte_archive *archive, uint64_t *bits);
void pass_int(byte_archive *archive, int *value);
void pass_any_float(byte_archive *archive, float *value);
void pass_float(byte_archive *archive, float *value); // reading one that is not finite fails
void pass_vector(byte_archive *archive, hz_vec2 *vector);

// A count of things that follow, each of at least four bytes.
void pass_count(byte_archive *archive, int *count);

// Fails the archive unless the condition holds, and tells whether all is still well.
bool require(byte_archive *archive, bool condition);

#endif
