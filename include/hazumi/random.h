// Random numbers that repeat on every machine.
#ifndef HAZUMI_RANDOM_H
#define HAZUMI_RANDOM_H

#include "api.h"

// A stream. Any number is a good seed: hz_random random = {42};
typedef struct hz_random {
    uint64_t state;
} hz_random;

// Each takes one number from the stream. A NULL stream gives 0.
HZ_API uint64_t hz_random_bits(hz_random *random);
HZ_API float hz_random_float(hz_random *random, float low, float high); // high is left out
HZ_API int hz_random_int(hz_random *random, int low, int high);         // both ends can come up

#endif
