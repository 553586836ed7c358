#include "trial.h"

#include "support.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double peak_rss_mb(void) {
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) != 0) {
        give_up("cannot read the peak memory: %s", strerror(errno));
    }
#ifdef __APPLE__
    return (double)usage.ru_maxrss / (1 << 20);
#else
    return (double)usage.ru_maxrss / (1 << 10);
#endif
}

static void play(const bench_scene *scene, const bench_engine *engine, outcome *run) {
    // The process's clock only moves in ticks once a timer watches it, as the runner's does.
    clockid_t clock = scene->world.threads > 1 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    double first_rss_mb = 0;
    bench_stage stage = scene_open(scene, engine);
    for (int step = 0; step < scene->lead_in; step++) {
        scene_step(scene, &stage, step);
    }
    for (int step = 0; step < STEPS; step++) {
        double start = time_ms(clock);
        scene_step(scene, &stage, scene->lead_in + step);
        run->step_ms[step] = time_ms(clock) - start;
        first_rss_mb = step == 0 ? peak_rss_mb() : first_rss_mb; // by when the code is in memory
    }
    run->rss_mb = peak_rss_mb(); // before the measures take memory of their own
    run->quality = measure_quality(&stage);
    if (scene->measures & MEASURE_CENSUS) {
        run->bullets = engine->take_census(stage.world);
        run->bullet_bytes = (run->rss_mb - first_rss_mb) * (1 << 20) / run->bullets.live;
    }
    run->hits = stage.hits;
    run->hash = engine->hash ? engine->hash(stage.world) : 0;
    stage_close(&stage);
}

static _Noreturn void play_and_send(const bench_trial *trial, int descriptor) {
    outcome run = {0};
    bench_scene scene = *trial->scene;
    scene.world.threads = trial->threads;
    play(&scene, trial->engine, &run);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream || fwrite(&run, sizeof run, 1, stream) != 1 || fclose(stream) != 0) {
        give_up("cannot hand back a result: %s", strerror(errno));
    }
    exit(EXIT_SUCCESS);
}

static bool receive(int descriptor, outcome *run) {
    FILE *stream = fdopen(descriptor, "rb");
    if (!stream) {
        give_up("cannot read a result: %s", strerror(errno));
    }
    bool whole = fread(run, sizeof *run, 1, stream) == 1;
    return fclose(stream) == 0 && whole;
}

void trial_run(bench_trial *trial) {
    (void)fflush(NULL); // or the child would print its copy of what is buffered
    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        give_up("cannot start a process: %s", strerror(errno));
    }
    if (child == 0) {
        close(ends[0]);
        play_and_send(trial, ends[1]);
    }
    close(ends[1]);

    outcome run;
    bool received = receive(ends[0], &run);
    int status = 0;
    if (waitpid(child, &status, 0) != child || status != 0 || !received) {
        give_up("%s on %s did not finish: %s", trial->scene->name, trial->engine->name,
                WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "its process failed");
    }
    trial_add(trial, &run);
}

void trial_add(bench_trial *trial, const outcome *run) {
    outcome *best = &trial->best;
    if (trial->runs++ == 0) {
        *best = *run;
        return;
    }
    if (run->hash != best->hash || run->hits != best->hits) {
        give_up("two runs of %s on %s ended differently", trial->scene->name, trial->engine->name);
    }
    for (int step = 0; step < STEPS; step++) {
        best->step_ms[step] = fmin(best->step_ms[step], run->step_ms[step]);
    }
    best->rss_mb = fmax(best->rss_mb, run->rss_mb);
}

double trial_ms(const bench_trial *trial) {
    double sum = 0;
    for (int step = trial->scene->untimed_steps; step < STEPS; step++) {
        sum += trial->best.step_ms[step];
    }
    return sum / (STEPS - trial->scene->untimed_steps);
}

double trial_worst_ms(const bench_trial *trial) {
    double worst = 0;
    for (int step = trial->scene->untimed_steps; step < STEPS; step++) {
        worst = fmax(worst, trial->best.step_ms[step]);
    }
    return worst;
}
