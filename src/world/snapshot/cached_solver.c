// The rest of what the solver carries from one step to the next.
#include "world/snapshot/values.h"

static uint64_t measure_solver(const hz_world *world) {
    return hz_room_for(world->physics.joints.slots.used, sizeof(hz_joint_impulses)) +
           HZ_ROOM_FOR(world->physics.log.resting);
}

HZ_INLINE void code_solver(hz_coder *coder, hz_world *world) {
    hz_physics *physics = &world->physics;
    HZ_CHOICE(coder, physics->edited, true);
    HZ_INT(coder, physics->sleep.frames, 0, INT32_MAX / 2);
    hz_code_float(coder, &physics->solver.stiffness_time, 0, HZ_MOST_SCALE);
    HZ_EACH_LIVE(coder, &physics->joints.slots, joint) {
        HZ_WORDS(coder, physics->joints.impulses[joint]);
    }
    HZ_LIST(coder, hz_contact, physics->log.resting, hz_code_contact);
    uint32_t bodies = (uint32_t)physics->bodies.slots.table.count;
    for (int i = 0; i < physics->log.resting.count; i++) {
        const hz_contact *touch = &physics->log.resting.items[i];
        (void)HZ_REQUIRE(coder, (uint32_t)touch->body_a.id < bodies &&
                                    (uint32_t)touch->body_b.id < bodies);
    }
}

HZ_SECTION(solver, "solv", "solver's state", measure_solver, code_solver);
