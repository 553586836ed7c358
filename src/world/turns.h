// One object's turns in a frame: its threads run, and what they ask of the world is done.
#ifndef HZ_WORLD_TURNS_H
#define HZ_WORLD_TURNS_H

#include "world/emitters.h"

// The object whose turns they are.
typedef struct hz_player {
    hz_world *world;
    hz_actor actor;
    int32_t *threads; // where its list starts
    hz_body body;
    int swarm, index; // of a bullet. The swarm is a slot, or HZ_NONE for other objects
    int ended;        // threads, in this frame
} hz_player;

// Runs the threads that are due, in their order, and returns the frame when the next one is.
uint32_t hz_take_turns(hz_player *player);

// Does what a HZ_OP_FIRE says, for a thread that has fired so many `shots` in its turn.
bool hz_fire(hz_world *world, hz_machine *machine, int emitter, const hz_instruction *instruction,
             int *shots);

// Adds the bullets that were fired to their swarms. False if some were lost for want of memory.
bool hz_deliver_births(hz_world *world);

// Keeps the step's first failure for its end.
void hz_note_failure(hz_director *director, const hz_error *error);

#endif
