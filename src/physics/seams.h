// Keeps bodies from catching on seams.
//
// The parts of one body make up one solid, and so does the scenery: all static bodies, with the
// kinematic ones that are at rest. A patch may act only along a normal of that solid's own outline.
// This is decided from the geometry around the patch, so it holds for chains, tiles, split outlines
// and separate static shapes alike, and needs no upkeep when they change.
#ifndef HZ_PHYSICS_SEAMS_H
#define HZ_PHYSICS_SEAMS_H

#include "geometry/patch.h"
#include "physics/bodies.h"

// If the patch of parts a and b is on a hidden corner or face, moves it to a face that shows, or
// leaves it with no points. Returns whether it did either.
bool hz_avoid_seams(const hz_physics *physics, int a, int b, hz_transform b_in_a, hz_patch *patch);

#endif
