// A mover for the characters of platform games. It walks a kinematic body along slopes and up
// steps, slides it along walls, and lets platforms carry it. The game keeps the struct, sets its
// velocity, and calls hz_character_move once a frame:
//
//     hz_character hero = {.body = body, .step_height = 0.3f};
//     hero.velocity.x = 5 * stick;
//     if (jump && hero.ground.body.id) {
//         hero.velocity.y = 7;
//     }
//     hz_character_move(world, &hero);
#ifndef HAZUMI_CHARACTER_H
#define HAZUMI_CHARACTER_H

#include "error.h"
#include "handles.h"
#include "math.h"

// What a character touches on one side. It is all zero if that is nothing.
typedef struct hz_surface {
    hz_body body;
    hz_collider collider;
    hz_vec2 point;
    hz_vec2 normal;   // unit, towards the character
    hz_vec2 velocity; // at that point, a conveyor's included
} hz_surface;

typedef struct hz_character {
    // Kinematic. Its colliders, but for sensors, give the character its shape and its groups. The
    // mover sets its position and its velocity.
    hz_body body;

    hz_vec2 up;          // default: against gravity. With neither, every surface is a wall
    float max_slope;     // radians: any steeper is a wall. Default 50 degrees; takes HZ_ZERO
    float step_height;   // it walks up steps this high
    float snap_distance; // and keeps to the ground down these. Default step_height; takes HZ_ZERO
    float mass; // against dynamic bodies. Default: by its colliders' densities; takes HZ_ZERO

    // A move adds gravity, times the body's gravity factor, and takes away what surfaces stop. On
    // the ground it is level and relative to the ground; giving it any upward part is a jump.
    hz_vec2 velocity;
    bool drop; // fall through the one-way platform underfoot. A move clears it

    // What the last move found.
    hz_surface ground, wall, ceiling;
    bool crushed; // it is inside something, with nowhere to go

    // The mover's own.
    hz_vec2 anchor; // ground.point, in the frame of ground.body
    uint64_t frame; // of the last move
} hz_character;

// Moves the body at once, by one frame's worth, unless it is disabled. Call it before each step.
HZ_API hz_status hz_character_move(hz_world *world, hz_character *character);

#endif
