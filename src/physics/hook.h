// Asking the user's contact hook.
#ifndef HZ_PHYSICS_HOOK_H
#define HZ_PHYSICS_HOOK_H

#include "physics/graph.h"

#include <hazumi/contact.h>

typedef struct hz_hook_state {
    hz_contact_hook hook;
    hz_world *world;
    bool is_running;
    bool gave_bad_value; // in this step
} hz_hook_state;

// Before the solver: lets the hook change or cancel each contact of the graph.
void hz_run_hook(hz_physics *physics);

// Asks about a contact whose bodies are at the given poses.
// It needs its parts, bodies and patch, and gets its materials.
bool hz_ask_hook(hz_physics *physics, hz_contact_record *contact, const hz_transform poses[2]);

// A new hook wakes all sleepers, so that it is asked about them. Removing it takes back what it did
// to the contacts.
void hz_change_hook(hz_physics *physics, hz_world *world, hz_contact_hook hook);

#endif
