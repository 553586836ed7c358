// The objects of a stage that need looking after in each frame, oldest first. An entry holds all
// that it takes to see that nothing is due, so that a quiet object's record is never touched.
#ifndef RUNNER_MODEL_ROSTER_H
#define RUNNER_MODEL_ROSTER_H

#include "bind/body.h"

typedef struct roster_entry {
    body_object *body; // NULL once it has gone
    hz_body handle;
    int64_t end;
    hz_rect bounds; // about its position: what must be outside the arena, or stay inside it
    edge_rule edge;
    bool has_entered; // the arena
    bool has_on_frame, has_track, is_on_screen;
} roster_entry;

// Handlers may add entries and so move them all, but only tidy_roster changes their indices.
typedef struct roster {
    roster_entry *entries;
    int count, capacity, gone;
    bool has_on_frame, has_track; // any entry, ever
} roster;

// Brings a body's entry up to date, and makes one if it needs it.
void update_roster(lua_State *L, body_object *body);
void leave_roster(lua_State *L, body_object *body);

// Before the step: the objects' on_frame, and then their tracks.
void prepare_objects(lua_State *L);

// After its events: attachments, lifetimes and edges.
void review_objects(lua_State *L);

#endif
