#include "snapshots.h"

#include "support.h"

#include <string.h>
#include <time.h>

enum { DEPTH = 8 }; // the frames that a rollback plays again

_Static_assert(DEPTH < SNAPSHOT_SLOTS, "each frame of a rollback has a snapshot of its own");

static double cpu_ms(void) {
    return time_ms(CLOCK_PROCESS_CPUTIME_ID);
}

static void play(const bench_scene *scene, bench_stage *stage, int first, int end) {
    for (int step = first; step < end; step++) {
        scene_step(scene, stage, step);
    }
}

// A step comes between the two, so that neither finds the caches as the other left them.
static void print_snapshot(FILE *stream, const bench_engine *engine, int runs) {
    enum { LOOKS = 30, ROUNDS_A_RUN = 10 };
    bench_stage stage = scene_open(&pile_scene, engine);
    double size = 0, most_size = 0, save_ms = INFINITY, restore_ms = INFINITY;
    for (int look = 0; look < LOOKS; look++) {
        play(&pile_scene, &stage, look * STEPS / LOOKS, (look + 1) * STEPS / LOOKS);
        size = (double)engine->save(stage.world, 0);
        most_size = fmax(most_size, size);
    }
    for (int round = 0; round < runs * ROUNDS_A_RUN; round++) {
        double start = cpu_ms();
        engine->save(stage.world, 0);
        save_ms = fmin(save_ms, cpu_ms() - start);
        engine->step(stage.world);
        start = cpu_ms();
        engine->restore(stage.world, 0);
        restore_ms = fmin(restore_ms, cpu_ms() - start);
        engine->step(stage.world);
    }
    stage_close(&stage);
    fprintf(stream, "ms=%.3f save_ms=%.3f restore_ms=%.3f size_mb=%.2f most_size_mb=%.2f\n",
            save_ms + restore_ms, save_ms, restore_ms, size / 1e6, most_size / 1e6);
}

// `small`, with bullets like those of `swarm` that wrap at its walls.
static bench_stage open_shootout(const bench_engine *engine) {
    enum { BULLETS = 10000 };
    bench_stage stage = scene_open(&small_scene, engine);
    hz_rect room = stage.rooms[0].inside;
    engine->add_swarm(stage.world,
                      &(swarm_spec){.capacity = BULLETS, .radius = 0.05f, .arena = room});
    for (int k = 0; k < BULLETS; k++) {
        hz_vec2 position = {.x = room.max.x * stage_draw(&stage)};
        position.y = room.max.y * stage_draw(&stage);
        hz_vec2 direction = stage_draw_direction(&stage);
        hz_vec2 velocity = hz_vec2_scale(direction, 5 + 15 * stage_draw(&stage));
        engine->add_bullet(stage.world, (bullet_spec){position, velocity});
    }
    return stage;
}

// Each stretch of DEPTH steps keeps its fastest time, plain and as a rollback.
enum { STRETCHES = STEPS / DEPTH };

typedef struct rollback_times {
    double plain[STRETCHES], again[STRETCHES];
    size_t size;
} rollback_times;

static void play_and_save(bench_stage *stage, int first, rollback_times *times) {
    for (int step = first; step < first + DEPTH; step++) {
        scene_step(&small_scene, stage, step);
        times->size = stage->engine->save(stage->world, (step + 1) % (DEPTH + 1));
    }
}

// The plain steps are those of a world of their own, which is never saved.
static void run_rollbacks(const bench_engine *engine, rollback_times *times) {
    bench_stage plain = open_shootout(engine), rolled = open_shootout(engine);
    for (int i = 0; i < STRETCHES; i++) {
        double start = cpu_ms();
        play(&small_scene, &plain, i * DEPTH, (i + 1) * DEPTH);
        times->plain[i] = fmin(times->plain[i], cpu_ms() - start);
    }
    engine->save(rolled.world, 0);
    for (int i = 0; i < STRETCHES; i++) {
        play_and_save(&rolled, i * DEPTH, times);
        double start = cpu_ms();
        engine->restore(rolled.world, i * DEPTH % (DEPTH + 1));
        play_and_save(&rolled, i * DEPTH, times);
        times->again[i] = fmin(times->again[i], cpu_ms() - start);
    }
    if (engine->hash && engine->hash(plain.world) != engine->hash(rolled.world)) {
        give_up("%s ended differently when it was rolled back", engine->name);
    }
    stage_close(&plain);
    stage_close(&rolled);
}

static void print_rollback(FILE *stream, const bench_engine *engine, int runs) {
    rollback_times times = {0};
    for (int i = 0; i < STRETCHES; i++) {
        times.plain[i] = times.again[i] = INFINITY;
    }
    for (int run = 0; run < runs; run++) {
        run_rollbacks(engine, &times);
    }
    double step_ms = 0, rollback_ms = 0;
    for (int i = 0; i < STRETCHES; i++) {
        step_ms += times.plain[i] / (STRETCHES * DEPTH);
        rollback_ms += times.again[i] / STRETCHES;
    }
    fprintf(stream, "ms=%.3f step_ms=%.4f steps=%.1f size_mb=%.2f\n", rollback_ms, step_ms,
            rollback_ms / step_ms, (double)times.size / 1e6);
}

const bench_study studies[] = {
    {"snapshot", FEATURE_CONTACTS | FEATURE_SNAPSHOTS, print_snapshot},
    {"rollback", FEATURE_CONTACTS | FEATURE_BULLETS | FEATURE_SNAPSHOTS, print_rollback},
    {0},
};

const bench_study *find_study(const char *name) {
    for (const bench_study *study = studies; study->name; study++) {
        if (strcmp(study->name, name) == 0) {
            return study;
        }
    }
    return NULL;
}

void print_studies(FILE *stream, const char *engine_name, int runs) {
    for (const bench_study *study = studies; study->name; study++) {
        for (const bench_engine *const *engine = engines; *engine; engine++) {
            if ((!engine_name || strcmp(engine_name, (*engine)->name) == 0) &&
                engine_has(*engine, study->needs)) {
                fprintf(stream, "%-11s %-11s ", study->name, (*engine)->name);
                study->print_line(stream, *engine, runs);
            }
        }
    }
}
