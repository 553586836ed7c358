// The command line.
#ifndef BENCH_OPTIONS_H
#define BENCH_OPTIONS_H

#include "snapshots.h"

#include <stdio.h>

typedef struct options {
    const bench_scene *scene; // NULL for all of them
    const bench_study *study; // in the place of a scene
    const char *engine;       // NULL for all of them. With a scene, one that can run it
    int runs;
    int threads;
    bool help;
} options;

// What an engine must have to run a scene as the options ask.
unsigned features_for(const bench_scene *scene, const options *chosen);

// Complains and returns false on bad usage.
bool parse_options(int argc, char **argv, options *parsed);

void print_usage(FILE *stream);

#endif
