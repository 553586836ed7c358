#include "physics/joints/joints.h"

#include "physics/joints/types.h"
#include "physics/physics.h"

const hz_column hz_joint_columns[] = {
    HZ_COLUMN(hz_joint_table, defs),
    HZ_COLUMN(hz_joint_table, models),
    HZ_COLUMN(hz_joint_table, impulses),
    HZ_COLUMN(hz_joint_table, reactions),
    {offsetof(hz_joint_table, ends), sizeof(hz_joint_end) * 2 * HZ_LANES},
    {0},
};

void hz_joints_release(hz_joint_table *joints, const hz_allocator *allocator) {
    hz_columns_release(allocator, joints, hz_joint_columns);
    hz_slots_release(&joints->slots, allocator);
    hz_release(allocator, joints->lists.items);
    hz_joint_plan_release(&joints->plan, allocator);
}

static bool reserve_joint(hz_physics *physics, const int bodies[2]) {
    hz_joint_table *joints = &physics->joints;
    int list_count = hz_max_int(bodies[HZ_SIDE_A], bodies[HZ_SIDE_B]) + 1;
    if (!hz_slots_reserve(&joints->slots, physics->allocator, 1) ||
        !hz_columns_reserve(physics->allocator, joints, hz_joint_columns, &joints->size,
                            hz_slots_needed(&joints->slots, 1)) ||
        !HZ_RESERVE(physics->allocator, joints->lists, list_count)) {
        return false;
    }
    while (joints->lists.count < list_count) {
        joints->lists.items[joints->lists.count++] = (hz_end_list){HZ_NONE, HZ_NONE, 0};
    }
    return true;
}

static void attach_end(hz_joint_table *joints, int end, int body) {
    joints->ends[end] = (hz_joint_end){body, HZ_NONE, HZ_NONE};
    if (body != HZ_NONE) {
        hz_end_list *list = &joints->lists.items[body];
        joints->ends[end].previous = list->last;
        *(list->last == HZ_NONE ? &list->first : &joints->ends[list->last].next) = end;
        list->last = end;
        list->count++;
    }
}

static void detach_end(hz_joint_table *joints, hz_joint_end end) {
    if (end.body != HZ_NONE) {
        hz_end_list *list = &joints->lists.items[end.body];
        *(end.previous == HZ_NONE ? &list->first : &joints->ends[end.previous].next) = end.next;
        *(end.next == HZ_NONE ? &list->last : &joints->ends[end.next].previous) = end.previous;
        list->count--;
    }
}

static void wake_bodies(hz_physics *physics, int joint) {
    for (int side = HZ_SIDE_A; side <= HZ_SIDE_B; side++) {
        int body = hz_joint_body(&physics->joints, joint, side);
        if (body != HZ_NONE) {
            hz_wake(physics, body);
        }
    }
}

// Each of their pairs has a part of both bodies, so one body's parts will do: not the terrain's.
static void review_pairs(hz_physics *physics, int joint) {
    int a = hz_joint_body(&physics->joints, joint, HZ_SIDE_A);
    int b = hz_joint_body(&physics->joints, joint, HZ_SIDE_B);
    if (a != HZ_NONE) {
        hz_refresh_body_parts(physics, physics->bodies.infos[b].type == HZ_STATIC ? a : b);
    }
}

static void set_def(hz_physics *physics, int joint, const hz_joint_def *def) {
    hz_joint_table *joints = &physics->joints;
    joints->defs[joint] = *def;
    joints->models[joint] = hz_joint_describe(def);
    joints->breakable_count += hz_joint_can_break(def);
}

int hz_joint_add(hz_physics *physics, const hz_joint_def *def, const int bodies[2],
                 hz_error *error) {
    hz_joint_table *joints = &physics->joints;
    hz_joint_def complete = *def;
    if (!hz_joint_complete(physics, bodies, &complete, error)) {
        return HZ_NONE;
    }
    if (!reserve_joint(physics, bodies)) {
        hz_fail_memory(error);
        return HZ_NONE;
    }
    int joint = hz_slots_take(&joints->slots);
    attach_end(joints, 2 * joint + HZ_SIDE_A, bodies[HZ_SIDE_A]);
    attach_end(joints, 2 * joint + HZ_SIDE_B, bodies[HZ_SIDE_B]);
    joints->impulses[joint] = (hz_joint_impulses){0};
    joints->reactions[joint] = (hz_reaction){0};
    joints->plan.is_current = false;
    set_def(physics, joint, &complete);
    wake_bodies(physics, joint);
    if (!def->collide) {
        review_pairs(physics, joint);
    }
    return joint;
}

bool hz_joint_change(hz_physics *physics, int joint, const hz_joint_def *def, hz_error *error) {
    hz_joint_table *joints = &physics->joints;
    const int bodies[2] = {hz_joint_body(joints, joint, HZ_SIDE_A),
                           hz_joint_body(joints, joint, HZ_SIDE_B)};
    hz_joint_def complete = *def;
    if (!hz_joint_complete(physics, bodies, &complete, error)) {
        return false;
    }
    hz_joint_def old = joints->defs[joint];
    hz_joint_model old_model = joints->models[joint];
    joints->breakable_count -= hz_joint_can_break(&old);
    set_def(physics, joint, &complete);
    joints->plan.is_current &= hz_role_of(&old_model) == hz_role_of(&joints->models[joint]);
    // A game may set the same motor or target in every frame, and its bodies should still sleep.
    if (memcmp(&old_model, &joints->models[joint], sizeof old_model) != 0 ||
        def->collide != old.collide || def->break_force != old.break_force ||
        def->break_torque != old.break_torque) {
        wake_bodies(physics, joint);
    }
    if (def->collide != old.collide) {
        review_pairs(physics, joint);
    }
    return true;
}

void hz_joint_remove(hz_physics *physics, int joint) {
    hz_joint_table *joints = &physics->joints;
    wake_bodies(physics, joint);
    if (!joints->defs[joint].collide) {
        review_pairs(physics, joint);
    }
    detach_end(joints, joints->ends[2 * joint + HZ_SIDE_A]);
    detach_end(joints, joints->ends[2 * joint + HZ_SIDE_B]);
    joints->breakable_count -= hz_joint_can_break(&joints->defs[joint]);
    joints->plan.is_current = false;
    hz_slots_free(&joints->slots, joint);
}

void hz_joints_remove_of(hz_physics *physics, int body) {
    while (hz_first_end(&physics->joints, body) != HZ_NONE) {
        hz_joint_remove(physics, hz_first_end(&physics->joints, body) / 2);
    }
}

bool hz_joints_stop_collision(const hz_joint_table *joints, int body, int other) {
    if (body >= joints->lists.count || other >= joints->lists.count) {
        return false;
    }
    bool has_fewer = joints->lists.items[body].count <= joints->lists.items[other].count;
    int near = has_fewer ? body : other, far = has_fewer ? other : body;
    HZ_EACH_END(joints, near, end) {
        if (joints->ends[end ^ 1].body == far && !joints->defs[end / 2].collide) {
            return true;
        }
    }
    return false;
}

void hz_joints_scale_impulses(hz_joint_table *joints, float factor) {
    for (int joint = 0; joint < joints->slots.table.count; joint++) {
        for (int i = 0; i < 4; i++) {
            joints->impulses[joint].holds[i] *= factor;
            joints->impulses[joint].motors[i] *= factor;
        }
    }
}

void hz_joints_hash(const hz_joint_table *joints, hz_hasher *hasher) {
    hz_slots_hash(&joints->slots, hasher);
    for (int joint = 0; joint < joints->slots.table.count; joint++) {
        if (!hz_slot_in_use(&joints->slots, joint)) {
            continue;
        }
        const hz_joint_def *def = &joints->defs[joint];

        hz_hash_words(hasher, &joints->models[joint], sizeof(hz_joint_model));
        hz_hash_words(hasher, &joints->impulses[joint], sizeof(hz_joint_impulses));
        hz_hash_words(hasher, &joints->ends[2 * joint], 2 * sizeof(hz_joint_end));
        hz_hash_int(hasher, def->type);
        hz_hash_float(hasher, def->break_force);
        hz_hash_float(hasher, def->break_torque);
        hz_hash_int(hasher, def->collide);
        hz_hash_user_data(hasher, def->user_data);
    }
}
