// A trial is one scene on one engine, run one or more times.
#ifndef BENCH_TRIAL_H
#define BENCH_TRIAL_H

#include "measures/quality.h"
#include "scenes/scene.h"

typedef struct outcome {
    double step_ms[STEPS]; // CPU time on one thread, and wall time on more
    double rss_mb;         // peak resident size, in units of 2^20 bytes
    quality quality;
    uint64_t hits;
    census bullets;
    double bullet_bytes; // how far the peak rose after the first step, for each live bullet
    uint64_t hash;       // 0 if the engine has none
} outcome;

typedef struct bench_trial {
    const bench_scene *scene;
    const bench_engine *engine;
    int threads;
    int runs;     // so far
    outcome best; // with each step's fastest time, and the largest peak
} bench_trial;

// Runs the scene once more, in a process of its own. Gives up if that fails.
void trial_run(bench_trial *trial);

// Takes in one run. Gives up if it ended differently from the others, whose steps would then not
// be the same work.
void trial_add(bench_trial *trial, const outcome *run);

// The mean of the timed steps' fastest times.
double trial_ms(const bench_trial *trial);

// The largest of those times.
double trial_worst_ms(const bench_trial *trial);

#endif
