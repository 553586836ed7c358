// The time of impact of two moving hulls.
#ifndef HZ_GEOMETRY_SWEEP_H
#define HZ_GEOMETRY_SWEEP_H

#include "geometry/hull.h"

// While time goes from 0 to 1, the hull turns steadily about `center`, which moves in a straight
// line.
typedef struct hz_swept_hull {
    const hz_hull *hull;
    hz_dtransform start;
    hz_dvec2 center;      // in the hull's frame
    hz_dvec2 translation; // of the centre
    double rotation;      // radians
} hz_swept_hull;

// In the frame that the sweeps are given in.
typedef struct hz_meeting {
    double time;
    double distance; // between the surfaces then
    hz_dvec2 normal; // unit, from a towards b
    hz_dvec2 point;  // midway between the surfaces
} hz_meeting;

hz_dtransform hz_swept_transform(const hz_swept_hull *swept, double time);

// Finds when the distance between the hulls first falls below `target`. One of them may be hollow.
//
// It never falls below target - tolerance sooner, and at the time found it is below
// target - tolerance / 2; so hulls that slide along each other at `target` do not meet. Hulls that
// start nearer than that meet at time 0. Hulls too thin to sink so far into each other meet when
// they come within two tolerances of touching.
//
// `tolerance` must be above the rounding of doubles: 1e-13 of the sizes involved, or more. With a
// turn, hulls that stay near each other take up to sqrt(size / tolerance) steps a radian, and if
// they use up 10,000 steps they are said to meet there, which is early but safe.
bool hz_hulls_meet(const hz_swept_hull *a, const hz_swept_hull *b, double target, double tolerance,
                   hz_meeting *meeting);

// The same, with another limit on the steps.
bool hz_hulls_meet_within(const hz_swept_hull *a, const hz_swept_hull *b, double target,
                          double tolerance, int most_steps, hz_meeting *meeting);

#endif
