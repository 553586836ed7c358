// A world holds bodies and bullets and steps them together. Worlds share nothing, so each may run
// on a thread of its own; one world takes one call at a time.
//
// Times are in the unit that `frame_time` is given in, and so are speeds: per second by default,
// per frame when frame_time is 1.
#ifndef HAZUMI_WORLD_H
#define HAZUMI_WORLD_H

#include "allocator.h"
#include "error.h"
#include "handles.h"
#include "math.h"
#include "tasks.h"

#define HZ_MAX_SUBSTEPS 1024

// The instruction set of the inner loops. All give the same world, bit for bit.
typedef enum hz_simd {
    HZ_SIMD_AUTO = 0, // the one that HAZUMI_SIMD names, or else the fastest
    HZ_SIMD_SCALAR,
    HZ_SIMD_SSE2,
    HZ_SIMD_AVX2,
    HZ_SIMD_NEON,
} hz_simd;

typedef struct hz_world_def {
    hz_vec2 gravity;        // acts on bodies, not on bullets
    float frame_time;       // how much time one step is. Default 1/60
    int substeps;           // a frame. Default 4
    float units_per_meter;  // scales every tolerance. Default 1
    float bounce_threshold; // slower impacts do not bounce. Default 1/60 m a frame; takes HZ_ZERO
    bool no_sleep;          // keeps every body awake
    hz_simd simd;
    hz_allocator allocator;
    hz_error_callback *on_error; // also hears why hz_world_create failed
    void *error_context;
    int threads;          // that share a step, the caller's too. Default 1. All give the same world
    hz_task_system tasks; // runs the others. By default the world starts its own
} hz_world_def;

// What a world holds now.
typedef struct hz_world_counts {
    uint64_t frames; // steps so far
    int bodies;
    int sleeping_bodies;
    int colliders;
    int contacts; // pairs that touch or are about to, logged or not
    int swarms;
    int bullets;
    int joints;
    int lasers;
    int emitters;
} hz_world_counts;

// A NULL def gives the defaults. Returns NULL on failure.
HZ_API hz_world *hz_world_create(const hz_world_def *def);
HZ_API void hz_world_destroy(hz_world *world);

// Plays one frame: bodies first, then bullets. Short of memory, or over the contact budget, it
// drops new contacts, finishes the frame and says so.
HZ_API hz_status hz_world_step(hz_world *world);

// The world's latest failure; its status is HZ_OK if there has been none. Never NULL.
HZ_API const hz_error *hz_world_error(const hz_world *world);

// A digest of all that affects later frames. The same calls give the same hash on every machine.
HZ_API uint64_t hz_world_hash(const hz_world *world);

HZ_API hz_world_counts hz_world_counts_of(const hz_world *world);
HZ_API hz_simd hz_world_simd(const hz_world *world); // the one in use
HZ_API int hz_world_threads(const hz_world *world);  // fewer than asked, if the system had no more
HZ_API float hz_world_units_per_meter(const hz_world *world);

HZ_API hz_vec2 hz_world_gravity(const hz_world *world);
HZ_API hz_status hz_world_set_gravity(hz_world *world, hz_vec2 gravity);

HZ_API float hz_world_frame_time(const hz_world *world);
HZ_API hz_status hz_world_set_frame_time(hz_world *world, float frame_time);

HZ_API int hz_world_substeps(const hz_world *world);
HZ_API hz_status hz_world_set_substeps(hz_world *world, int substeps);

HZ_API float hz_world_bounce_threshold(const hz_world *world);
HZ_API hz_status hz_world_set_bounce_threshold(hz_world *world, float speed);

HZ_API bool hz_world_no_sleep(const hz_world *world);
HZ_API hz_status hz_world_set_no_sleep(hz_world *world, bool no_sleep);

#endif
