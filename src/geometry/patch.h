// Where two hulls meet or would meet: a plane fixed to one of them, the reference, and up to two
// points fixed to the other, the incident. In this form it stays true while the hulls move a
// little.
#ifndef HZ_GEOMETRY_PATCH_H
#define HZ_GEOMETRY_PATCH_H

#include "geometry/hull.h"

// A point's separation is dot(normal, the point in the reference's frame) - offset - the incident's
// radius. Three rows of four fields, so that kernels can scatter it.
typedef struct hz_patch {
    hz_vec2 normal; // unit, in the reference's frame, towards the incident
    float offset;   // the reference's surface is where dot(normal, x) equals this
    float gap;      // never more than the distance; minus the depth when the hulls overlap

    hz_vec2 points[2]; // on the incident's core, in its frame, in rising order along perp(normal)

    float separations[2]; // negative inside the reference
    int32_t count;        // of points, however far they are; at least 1 when the hulls overlap
    int32_t flipped;      // 1 if the second hull is the reference
} hz_patch;

// The index of the point with the least separation.
static inline int hz_deepest_point(const hz_patch *patch) {
    return patch->count == 2 && patch->separations[1] < patch->separations[0];
}

// The patch of two solid hulls; `b_in_a` is b's frame seen from a's. The reference is a, unless a
// face of b parts them better by more than `bias`, or finds a nearest point that a's would miss.
hz_patch hz_patch_between(const hz_hull *a, const hz_hull *b, hz_transform b_in_a, float bias);

// The patch on one face of a, which has no points if b is off that face.
hz_patch hz_patch_on_face(const hz_hull *a, int face, const hz_hull *b, hz_dtransform b_in_a);

// A hull can touch a hollow one in several places. The places are dealt out among this many
// patches: a sharp hollow's walls in turn, up to 8; for a round one, the other's corners, to 4.
int hz_hollow_patch_count(const hz_hull *hollow);

// The deepest place among those dealt to patch `index`, with `hollow` as the reference and b taken
// as solid. If there is none, count is 0 and gap is HZ_FAR.
hz_patch hz_patch_inside(const hz_hull *hollow, int index, const hz_hull *b, hz_transform b_in_a);

// The one patch where two hulls are nearest or deepest. One of them may be hollow.
hz_patch hz_patch_deepest(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a);

#endif
