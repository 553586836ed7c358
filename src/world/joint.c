// The public functions of joints.
#include "physics/joints/types.h"
#include "world/joint_checks.h"
#include "world/world.h"

hz_joint hz_joint_create(hz_world *world, const hz_joint_def *def) {
    if (!hz_may_change(world, __func__)) {
        return (hz_joint){0};
    }
    int slot = HZ_NONE;
    if (hz_check_joint_def(&world->error, def) && hz_check_body_or_none(world, "body", def->body) &&
        hz_check_body_or_none(world, "other_body", def->other_body)) {
        const hz_slots *slots = &world->physics.bodies.slots;
        const int bodies[2] = {[HZ_SIDE_A] = hz_slots_find(slots, def->other_body.id),
                               [HZ_SIDE_B] = hz_slots_find(slots, def->body.id)};
        HZ_IN_STANDARD_MODE(slot = hz_joint_add(&world->physics, def, bodies, &world->error));
    }
    if (slot == HZ_NONE) {
        HZ_REPORT(world);
        return (hz_joint){0};
    }
    return hz_joint_handle(&world->physics.joints, slot);
}

hz_status hz_joint_destroy(hz_world *world, hz_joint joint) {
    HZ_TO_CHANGE(hz_find_joint, slot, world, joint)
    HZ_IN_STANDARD_MODE(hz_joint_remove(&world->physics, slot));
    return HZ_OK;
}

bool hz_joint_exists(const hz_world *world, hz_joint joint) {
    return world && hz_slots_find(&world->physics.joints.slots, joint.id) != HZ_NONE;
}

hz_joint_state hz_joint_state_of(hz_world *world, hz_joint joint) {
    hz_joint_state state = {0};
    HZ_FIND_OR_RETURN(hz_find_joint, slot, world, joint, state)
    HZ_IN_STANDARD_MODE(state = hz_joint_measure(&world->physics, slot));
    return state;
}

hz_joint_def hz_joint_settings(hz_world *world, hz_joint joint) {
    HZ_FIND_OR_RETURN(hz_find_joint, slot, world, joint, (hz_joint_def){0})
    return world->physics.joints.defs[slot];
}

static bool check_same_joint(hz_error *error, const hz_joint_def *old, const hz_joint_def *def) {
    return (def->type == old->type && def->body.id == old->body.id &&
            def->other_body.id == old->other_body.id) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "a joint's type and bodies cannot change; destroy it and make another");
}

static bool change(hz_world *world, int slot, const hz_joint_def *def) {
    bool is_done = hz_check_joint_def(&world->error, def) &&
                   check_same_joint(&world->error, &world->physics.joints.defs[slot], def);
    if (is_done) {
        HZ_IN_STANDARD_MODE(is_done = hz_joint_change(&world->physics, slot, def, &world->error));
    }
    return is_done;
}

hz_status hz_joint_set_settings(hz_world *world, hz_joint joint, const hz_joint_def *def) {
    HZ_TO_CHANGE(hz_find_joint, slot, world, joint)
    return change(world, slot, def) ? HZ_OK : HZ_REPORT(world);
}

hz_status hz_joint_set_motor(hz_world *world, hz_joint joint, hz_motor motor) {
    HZ_TO_CHANGE(hz_find_joint, slot, world, joint)
    hz_joint_def def = world->physics.joints.defs[slot];
    def.motor = motor;
    return change(world, slot, &def) ? HZ_OK : HZ_REPORT(world);
}

hz_status hz_joint_set_target(hz_world *world, hz_joint joint, hz_vec2 target) {
    HZ_TO_CHANGE(hz_find_joint, slot, world, joint)
    if (!hz_check_vec2(&world->error, "target", target)) {
        return HZ_REPORT(world);
    }
    const hz_physics *physics = &world->physics;
    hz_joint_def def = physics->joints.defs[slot];
    int other = hz_joint_body(&physics->joints, slot, HZ_SIDE_A);
    HZ_IN_STANDARD_MODE(def.other_anchor =
                            hz_to_local(hz_side_transform(&physics->bodies, other), target));
    return change(world, slot, &def) ? HZ_OK : HZ_REPORT(world);
}

hz_joint hz_body_joint(hz_world *world, hz_body body, int index) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_joint){0})
    if (!hz_check_int(&world->error, "index", index, 0, INT32_MAX)) {
        HZ_REPORT(world);
        return (hz_joint){0};
    }
    HZ_EACH_END(&world->physics.joints, slot, end) {
        if (index-- == 0) {
            return hz_joint_handle(&world->physics.joints, end / 2);
        }
    }
    return (hz_joint){0};
}

hz_joint hz_world_next_joint(const hz_world *world, hz_joint joint) {
    return (hz_joint){world ? hz_slots_next_id(&world->physics.joints.slots, joint.id) : 0};
}
