// Emitters' slots, what carries them, and the threads that belong to them.
#ifndef HZ_WORLD_EMITTERS_H
#define HZ_WORLD_EMITTERS_H

#include "world/world.h"

static inline hz_emitter_info *hz_emitter_at(const hz_world *world, int slot) {
    return &world->director.emitters.items[slot];
}

static inline const hz_script *hz_script_of(const hz_world *world, const hz_emitter_info *emitter) {
    return hz_pooled_block(&world->director.scripts, emitter->script);
}

static inline bool hz_emitter_is_bare(const hz_emitter_info *emitter) {
    return emitter->body.id == 0 && emitter->bullet.id == 0;
}

// The frame that is being played or, between steps, the next.
static inline uint32_t hz_frame_number(const hz_world *world) {
    return (uint32_t)world->frames;
}

// Is the slot in use by an emitter that has not been destroyed, and nor has what carries it?
bool hz_emitter_lives(const hz_world *world, int slot);
int hz_count_emitters(const hz_world *world); // those that live

// The columns of the swarm that a living emitter's bullet is in.
hz_bullets *hz_emitter_bullets(const hz_world *world, const hz_emitter_info *emitter);

// A living emitter as it stands now.
void hz_load_emitter(const hz_world *world, const hz_emitter_info *emitter, hz_actor *actor);
void hz_load_bullet(const hz_bullets *bullets, int index, hz_actor *actor);

// Looks up where its target body is. False if that is gone.
bool hz_track_target(const hz_world *world, hz_emitter_info *emitter);

// Ends its handle and its own threads.
void hz_retire_emitter(hz_world *world, int slot);

// Lets go of it once. The last holder frees the slot.
void hz_drop_emitter(hz_world *world, int slot);

// Starts a thread at a routine, and holds its emitter. The caller gives the emitter, the random
// stream and the times, and links it. Returns it, or 0 if there is no memory.
int hz_start_thread(hz_world *world, hz_thread thread, const hz_routine *routine,
                    const double *arguments);

// Puts threads at the end of an object's list.
void hz_append_threads(hz_world *world, int32_t *list, int first);

// These free one thread, and one with all that follow it.
void hz_end_thread(hz_world *world, int thread);
void hz_end_threads(hz_world *world, int first);

// The columns and the room that a swarm needs before one more of its bullets has a thread.
bool hz_prepare_for_threads(hz_bullets *bullets, const hz_allocator *allocator);

// Lets go of what a swarm's dropped bullets held.
void hz_settle_legacies(hz_world *world, hz_bullets *bullets);

#endif
