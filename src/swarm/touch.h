// The exact moment at which a flying bullet first touches a moving target.
//
// Times are fractions of the step.
#ifndef HZ_SWARM_TOUCH_H
#define HZ_SWARM_TOUCH_H

#include "base/memory.h"
#include "geometry/sweep.h"
#include "swarm/target.h"

// Of the search for a time of impact. Only fast turns use them up, and then the touch is early.
#define HZ_MOST_TOUCH_STEPS 512

// A solid hull that moves in a straight line and does not turn.
typedef struct hz_flight {
    hz_hull hull;
    hz_vec2 rotation;
    hz_dvec2 start; // at `from`
    hz_dvec2 pace;  // how far a whole step would take it
    double from, until;
} hz_flight;

typedef struct hz_target_touch {
    const hz_target *target;
    double time;
    hz_dvec2 normal; // unit, out of the target
    hz_dvec2 point;  // on the target's surface
    double error;    // the two may be this much nearer than touching
    bool at_start;   // they overlap from the start
    bool is_inside;  // it began too deep in the collider to be turned back
    bool is_ignored; // while touches are sifted
} hz_target_touch;

typedef HZ_ARRAY(hz_target_touch) hz_target_touches;

static inline hz_dvec2 hz_flight_position(const hz_flight *flight, double time) {
    return hz_dadvance(flight->start, flight->pace, time - flight->from);
}

// Of its body's centre of mass, in the world.
hz_dvec2 hz_target_center(const hz_target *target, double time);
hz_dtransform hz_target_transform(const hz_target *target, double time);

// Its motion for a `span` of the step, in a frame at `origin`.
hz_swept_hull hz_target_sweep(const hz_target *target, double from, double span, hz_dvec2 origin);

// How far a whole step would take the target's material at a point in the world.
hz_dvec2 hz_target_pace(const hz_target *target, hz_dvec2 point, double time);

// Sliding along the target is no touch. It is exact but for rounding, or if the target turns, to
// within a hundredth of the hull's radius. One that makes a whole turn in the step is a disc.
bool hz_first_touch(const hz_flight *flight, const hz_target *target, hz_target_touch *touch);

// Between the surfaces at one moment; minus the depth if they overlap.
double hz_flight_distance(const hz_flight *flight, const hz_target *target, double time);

#endif
