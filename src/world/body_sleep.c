// Whether a body takes part in the step: sleep, and disabling.
#include "physics/disabling.h"
#include "world/world.h"

bool hz_body_asleep(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, false)
    return hz_bit(world->physics.bodies.asleep, slot);
}

hz_status hz_body_wake(hz_world *world, hz_body body) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    HZ_IN_STANDARD_MODE(hz_wake_around_body(&world->physics, slot));
    return HZ_OK;
}

bool hz_body_no_sleep(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, false)
    return world->physics.bodies.infos[slot].no_sleep;
}

hz_status hz_body_set_no_sleep(hz_world *world, hz_body body, bool no_sleep) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    world->physics.bodies.infos[slot].no_sleep = no_sleep;
    if (no_sleep) {
        HZ_IN_STANDARD_MODE(hz_wake(&world->physics, slot));
    }
    return HZ_OK;
}

hz_status hz_body_disable(hz_world *world, hz_body body, int substeps) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (substeps < 1 && substeps != HZ_FOREVER) {
        hz_fail(&world->error, HZ_BAD_ARGUMENT,
                "substeps is %d; it must be 1 or more, or HZ_FOREVER", substeps);
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_change_disabling(&world->physics, slot, substeps));
    return HZ_OK;
}

hz_status hz_body_enable(hz_world *world, hz_body body) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    HZ_IN_STANDARD_MODE(hz_change_disabling(&world->physics, slot, 0));
    return HZ_OK;
}

int hz_body_disabled_for(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, 0)
    return world->physics.bodies.infos[slot].disabled_for;
}
