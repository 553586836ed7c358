// Plays the scene that uses every feature on each instruction set that the machine has, and prints
// a line for each. Every line, from every build, must have the same hash and reading.
//
//     play                       on one thread
//     play save SNAPSHOT GAME    on three, and saves the world and the game's own state on the way
//     play resume SNAPSHOT GAME  on one thread, from any build's snapshot and this build's GAME
#include "everything.h"
#include "odd_float_mode.h"

#ifdef WATCHES_HELPERS
#include "everything/watch_helpers.h"
#else
static struct { int count; } helped_loops;
#endif

#include <inttypes.h>

// A crowd that is large enough to be shared among threads is slow in an emulator, so it comes late.
enum { SAVED_FRAME = 140, CROWDED_FRAME = 170, LAST_FRAME = 176 };
enum { THREADS = 3, FEW_BODIES = 12, MANY_BODIES = 1100, MANY_BULLETS = 17000 };

static const char *const SIMD_NAMES[] = {"auto", "scalar", "sse2", "avx2", "neon"};

static void write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, size, 1, file) != 1 || fclose(file) != 0) {
        fail_msg("cannot write %s", path);
    }
}

static size_t read_file(const char *path, void *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, capacity, file) : 0;
    if (size == 0 || fclose(file) != 0) {
        fail_msg("cannot read %s", path);
    }
    return size;
}

static void add_storm(everything *scene) {
    hz_swarm_def def = {MANY_BULLETS, hz_circle(0.02f), .targets = NOTED,
                        .response = HZ_RESPONSE_RICOCHET};
    scatter(scene, add_swarm(scene->world, def), MANY_BULLETS, 0);
}

static void play_until(everything *scene, int last_frame, bool steps_in_odd_mode) {
    uint64_t usual_mode = float_mode(), mode = steps_in_odd_mode ? ODD_FLOAT_MODE : usual_mode;
    while (scene->frame < last_frame) {
        if (scene->frame == CROWDED_FRAME) {
            build_crowd(scene, MANY_BODIES);
            add_storm(scene);
        }
        edit_everything(scene);
        set_float_mode(mode);
        step_everything(scene);
        assert_int_equal(float_mode(), mode);
        set_float_mode(usual_mode);
    }
}

static void report(everything *scene) {
    hz_world *world = scene->world;
    printf("simd=%s threads=%d helped_loops=%d hash=%016" PRIx64 " reading=%016" PRIx64 "\n",
           SIMD_NAMES[hz_world_simd(world)], hz_world_threads(world), helped_loops.count,
           hz_world_hash(world), reading_of(world));
    helped_loops.count = 0;
    hz_world_destroy(world);
}

static void save(everything *scene, const char *snapshot_path, const char *game_path) {
    hz_snapshot snapshot = {0};
    assert_ok(hz_world_save(scene->world, &snapshot));
    if (snapshot_path) {
        write_file(snapshot_path, snapshot.bytes, snapshot.size);
        write_file(game_path, scene, sizeof *scene);
    }
    hz_snapshot_release(&snapshot);
}

static void play_whole(hz_simd simd, const char *snapshot_path, const char *game_path) {
    hz_world_def def = {.simd = simd, .threads = snapshot_path ? THREADS : 1};
    everything scene = start_everything(def, FEW_BODIES);
    play_until(&scene, SAVED_FRAME, false);
    save(&scene, snapshot_path, game_path);
    play_until(&scene, LAST_FRAME, false);
    report(&scene);
}

static void resume(hz_simd simd, const char *snapshot_path, const char *game_path) {
    static char bytes[1 << 20];
    everything scene;
    assert_int_equal(read_file(game_path, &scene, sizeof scene), sizeof scene);
    scene.world = make_stage_for_everything((hz_world_def){.simd = simd});
    size_t size = read_file(snapshot_path, bytes, sizeof bytes);
    hz_snapshot_info info;
    assert_ok(hz_world_restore(scene.world, bytes, size, &info));
    assert_false(info.may_differ);
    play_until(&scene, LAST_FRAME, true);
    report(&scene);
}

static bool can_run(hz_simd simd) {
    hz_world *world = hz_world_create(&(hz_world_def){.simd = simd});
    hz_world_destroy(world);
    return world != NULL;
}

int main(int count, char **words) {
    bool saves = count == 4 && strcmp(words[1], "save") == 0;
    bool resumes = count == 4 && strcmp(words[1], "resume") == 0;
    if (count > 1 && !saves && !resumes) {
        fputs("usage: play [save|resume SNAPSHOT GAME]\n", stderr);
        return 2;
    }
    for (hz_simd simd = HZ_SIMD_SCALAR; simd <= HZ_SIMD_NEON; simd++) {
        if (can_run(simd)) {
            (resumes ? resume : play_whole)(simd, count > 1 ? words[2] : NULL,
                                            count > 1 ? words[3] : NULL);
        }
    }
    return 0;
}
