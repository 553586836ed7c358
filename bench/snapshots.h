// The measures of saving and restoring. docs/snapshots.md has their method.
#ifndef BENCH_SNAPSHOTS_H
#define BENCH_SNAPSHOTS_H

#include "scenes/scene.h"

#include <stdio.h>

// The command line takes its name in the place of a scene's.
typedef struct bench_study {
    const char *name;
    unsigned needs; // FEATURE_ bits
    void (*print_line)(FILE *stream, const bench_engine *engine, int runs);
} bench_study;

// A study with no name ends the list.
extern const bench_study studies[];

// NULL if none has that name.
const bench_study *find_study(const char *name);

// A line for each study on each engine that can do it, or only on the one of that name.
void print_studies(FILE *stream, const char *engine_name, int runs);

#endif
