// What a body is like, apart from where it is and how it moves.
#include "physics/mass.h"
#include "world/body_checks.h"
#include "world/world.h"

static hz_body_info *info_of(hz_world *world, int slot) {
    return &world->physics.bodies.infos[slot];
}

hz_body_type hz_body_type_of(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, HZ_DYNAMIC)
    return info_of(world, slot)->type;
}

hz_status hz_body_set_type(hz_world *world, hz_body body, hz_body_type type) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    bool is_done = hz_check_body_type(&world->error, type);
    if (is_done) {
        HZ_IN_STANDARD_MODE(is_done =
                                hz_body_change_type(&world->physics, slot, type, &world->error));
    }
    return is_done ? HZ_OK : HZ_REPORT(world);
}

hz_mass hz_body_mass(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_mass){0})
    const hz_body_info *info = info_of(world, slot);
    return (hz_mass){info->mass, world->physics.bodies.extents[slot].local_center, info->moment};
}

hz_status hz_body_set_mass(hz_world *world, hz_body body, const hz_mass *mass) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    bool is_done = hz_check_mass(&world->error, mass);
    if (is_done) {
        HZ_IN_STANDARD_MODE(is_done =
                                hz_body_change_mass(&world->physics, slot, mass, &world->error));
    }
    return is_done ? HZ_OK : HZ_REPORT(world);
}

hz_groups hz_body_groups(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_groups){0})
    return info_of(world, slot)->groups;
}

hz_status hz_body_set_groups(hz_world *world, hz_body body, hz_groups groups) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    info_of(world, slot)->groups = groups;
    HZ_EACH_COLLIDER(&world->physics, slot, collider) {
        HZ_IN_STANDARD_MODE(hz_collider_change_groups(&world->physics, collider, groups));
    }
    return HZ_OK;
}

hz_damping hz_body_damping(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_damping){0})
    return info_of(world, slot)->damping;
}

hz_status hz_body_set_damping(hz_world *world, hz_body body, hz_damping damping) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (!hz_check_damping(&world->error, damping)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_body_change_damping(&world->physics, slot, damping));
    return HZ_OK;
}

float hz_body_gravity_factor(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, 0)
    return world->physics.bodies.gravity_factors[slot];
}

hz_status hz_body_set_gravity_factor(hz_world *world, hz_body body, float factor) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (!hz_check_number(&world->error, "gravity_factor", factor)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(
        hz_body_change_gravity_factor(&world->physics, slot, hz_or_default(factor, 0)));
    return HZ_OK;
}

float hz_body_speed_limit(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, 0)
    return world->physics.bodies.speed_limits[slot];
}

hz_status hz_body_set_speed_limit(hz_world *world, hz_body body, float limit) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (!hz_check_not_negative(&world->error, "speed_limit", limit)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_body_change_speed_limit(&world->physics, slot, limit));
    return HZ_OK;
}

unsigned hz_body_locks(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, 0)
    return info_of(world, slot)->locks;
}

hz_status hz_body_set_locks(hz_world *world, hz_body body, unsigned locks) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (!hz_check_locks(&world->error, locks)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_body_change_locks(&world->physics, slot, locks));
    return HZ_OK;
}

bool hz_body_continuous(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, false)
    return hz_bit(world->physics.bodies.continuous, slot);
}

hz_status hz_body_set_continuous(hz_world *world, hz_body body, bool continuous) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    HZ_IN_STANDARD_MODE(hz_body_change_continuous(&world->physics, slot, continuous));
    return HZ_OK;
}

hz_body hz_body_border(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_body){0})
    hz_body border = info_of(world, slot)->border;
    return hz_body_exists(world, border) ? border : (hz_body){0};
}

hz_status hz_body_set_border(hz_world *world, hz_body body, hz_body border) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (border.id == body.id) {
        hz_fail(&world->error, HZ_BAD_ARGUMENT, "border is the body itself; give another body");
        return HZ_REPORT(world);
    }
    if (!hz_check_body_or_none(world, "border", border)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_body_change_border(&world->physics, slot, border));
    return HZ_OK;
}

hz_user_data hz_body_user_data(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_user_data){0})
    return info_of(world, slot)->user_data;
}

hz_status hz_body_set_user_data(hz_world *world, hz_body body, hz_user_data data) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    info_of(world, slot)->user_data = data;
    return HZ_OK;
}
