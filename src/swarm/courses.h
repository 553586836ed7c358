// Bullets' courses (motion/course.h), in columns. A group of columns exists once a bullet has
// needed it; an acceleration that is on no ramp is only in the bullet's own column.
#ifndef HZ_SWARM_COURSES_H
#define HZ_SWARM_COURSES_H

#include "swarm/kernels.h"

// Where bullets home on: a row for kernels to gather.
typedef struct hz_beacon {
    hz_vec2 position;
    float time; // of a frame, or 0 if the target is gone
    float rate; // degrees per unit of time; in a swarm's own beacon
} hz_beacon;

// The columns of direction and speed, without which no other part of a course is stored.
bool hz_bullets_need_courses(hz_bullets *bullets, const hz_allocator *allocator);

void hz_load_course(const hz_bullets *bullets, int index, hz_course *course);

// `changed` has a bit for each channel. False, with nothing stored, if there is no memory.
bool hz_store_course(hz_bullets *bullets, const hz_allocator *allocator, int index,
                     const hz_course *course, unsigned changed);

// hz_course_advance for every bullet. Those with a homing target find it in `beacons`.
void hz_advance_courses(hz_bullets *bullets, hz_simd simd, hz_batch batch, hz_beacon own,
                        const hz_beacon *beacons);

// Its parts: all but the acceleration, and one axis of that.
HZ_DECLARE_KERNEL(void, hz_steer_bullets,
                  (hz_bullets * bullets, hz_batch batch, hz_beacon own, const hz_beacon *beacons));
HZ_DECLARE_KERNEL(void, hz_ramp_column, (float *column, hz_ramp_columns columns, hz_batch batch));

// Lists the bullets whose `wake` is `now`, and returns how many they are.
HZ_DECLARE_KERNEL(int, hz_find_waking,
                  (const uint32_t *wake, uint32_t now, hz_batch batch, int32_t *waking));

#endif
