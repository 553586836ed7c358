// All the targets. Each has a folder of its name in inputs/, and may have a dictionary in words/.
#ifndef HZ_TESTS_FUZZ_TARGETS_H
#define HZ_TESTS_FUZZ_TARGETS_H

#include "obaq.h"
#include "outline.h"
#include "pattern.h"
#include "replay.h"
#include "script.h"
#include "snapshot.h"

typedef struct target {
    const char *name;
    bool (*run)(const uint8_t *bytes, size_t size); // returns whether the input was accepted
} target;

static const target TARGETS[] = {
    {"pattern", fuzz_pattern}, {"script", fuzz_script},     {"bulletml", fuzz_bulletml},
    {"outline", fuzz_outline}, {"snapshot", fuzz_snapshot}, {"replay", fuzz_replay},
    {"obaq", fuzz_obaq},
};

enum { TARGET_COUNT = sizeof TARGETS / sizeof *TARGETS };

#endif
