// The game's own state in the scene of tests/everything.h.
#ifndef TESTS_EVERYTHING_SCENE_H
#define TESTS_EVERYTHING_SCENE_H

#include "physics/physics_testing.h"

// Groups. Everything solid is in the first.
enum { SOLID = 1, NOTED = 2, GHOSTS = 4, FOES = 8, SHOTS = 16, ZONES = 32 };
enum { THROWN_BODIES = 12, MAP_COLUMNS = 20 };

// How often each thing has happened.
typedef struct happenings {
    int contacts, enters, breaks, strays, sleepers, hits, grazes, clashes, laser_hits, signals;
    int landings, cancelled, blasted;
} happenings;

typedef struct everything {
    hz_world *world;
    hz_random random;
    int frame;
    hz_body border, lift, boss, mirror, thrown[THROWN_BODIES];
    hz_collider map, extra;
    hz_joint drag, motor;
    hz_swarm shots, needles, balls, dust, passing;
    hz_bullet_handle pet;
    hz_emitter emitter;
    hz_character hero;
    happenings seen;
} everything;

#endif
