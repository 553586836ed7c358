// The section of joints: their defs, and then each body's in their order.
#include "physics/joints/types.h"
#include "world/snapshot/values.h"

enum { UNLISTED = -2 }; // as the `previous` of an end that its body's list has yet to reach

HZ_INLINE void code_def(hz_coder *coder, hz_joint_def *def) {
    HZ_CHOICE(coder, def->type, HZ_JOINT_DRAG);
    HZ_FLAG(coder, def->local);
    HZ_FLAG(coder, def->collide);
    HZ_LONGS(coder, def->body);
    HZ_LONGS(coder, def->other_body);
    HZ_LENGTHS(coder, def->anchor);
    HZ_LENGTHS(coder, def->other_anchor);
    HZ_IF_SET(HZ_LENGTHS, coder, def->axis);
    HZ_IF_SET(HZ_FINITE, coder, def->reference_angle);
    HZ_IF_SET(HZ_LENGTHS, coder, def->limit);
    HZ_IF_SET(HZ_LENGTHS, coder, def->spring);
    HZ_IF_SET(HZ_FINITE, coder, def->motor);
    HZ_IF_SET(HZ_LENGTHS, coder, def->rest);
    HZ_IF_SET(HZ_LENGTHS, coder, def->angular_spring);
    HZ_IF_SET(HZ_LENGTHS, coder, def->velocity);
    HZ_IF_SET(HZ_WORDS, coder, def->max_force);
    HZ_IF_SET(HZ_FINITE, coder, def->break_force);
    HZ_IF_SET(HZ_FINITE, coder, def->break_torque);
    HZ_IF_SET(HZ_LONGS, coder, def->user_data);
}

// False if its kind or its bodies are not sound.
static bool settle_joint(hz_physics *physics, int joint) {
    hz_joint_table *joints = &physics->joints;
    const hz_joint_def *def = &joints->defs[joint];
    int a = hz_slots_find(&physics->bodies.slots, def->other_body.id);
    int b = hz_slots_find(&physics->bodies.slots, def->body.id);
    if (def->type < HZ_JOINT_DISTANCE || b == HZ_NONE || a == b ||
        (a == HZ_NONE && def->other_body.id != 0)) {
        return false;
    }
    joints->ends[2 * joint + HZ_SIDE_A] =
        (hz_joint_end){a, a == HZ_NONE ? HZ_NONE : UNLISTED, HZ_NONE};
    joints->ends[2 * joint + HZ_SIDE_B] = (hz_joint_end){b, UNLISTED, HZ_NONE};
    joints->models[joint] = hz_joint_describe(def);
    joints->breakable_count += hz_joint_can_break(def);
    return true;
}

static bool clear_joints(hz_physics *physics) {
    hz_joint_table *joints = &physics->joints;
    joints->breakable_count = joints->lists.count = 0;
    joints->plan.is_current = false;
    joints->size.blocks = 0;
    return hz_columns_reserve(physics->allocator, joints, hz_joint_columns, &joints->size,
                              joints->slots.table.count);
}

static bool clear_lists(hz_physics *physics, int count) {
    hz_joint_table *joints = &physics->joints;
    if (!HZ_RESERVE(physics->allocator, joints->lists, count)) {
        return false;
    }
    while (joints->lists.count < count) {
        joints->lists.items[joints->lists.count++] = (hz_end_list){HZ_NONE, HZ_NONE, 0};
    }
    return true;
}

static bool may_follow(const hz_joint_table *joints, int body, int end) {
    return end >= 0 && hz_slot_is_live(&joints->slots, end / 2) && joints->ends[end].body == body &&
           joints->ends[end].previous == UNLISTED;
}

// Returns how many ends the body has.
HZ_INLINE int code_list(hz_coder *coder, hz_joint_table *joints, int body) {
    hz_end_list *list = &joints->lists.items[body];
    for (int32_t *link = &list->first;; link = &joints->ends[*link].next) {
        HZ_WORDS(coder, *link);
        if (*link == HZ_NONE || !HZ_REQUIRE(coder, may_follow(joints, body, *link))) {
            return list->count;
        }
        if (coder->reads) {
            joints->ends[*link].previous = list->last;
            list->last = *link;
            list->count++;
        }
    }
}

static uint64_t measure_joints(const hz_world *world) {
    const hz_joint_table *joints = &world->physics.joints;
    return hz_room_for_table(&joints->slots, hz_joint_columns) +
           (uint64_t)joints->lists.count * sizeof(int32_t);
}

HZ_INLINE void code_joints(hz_coder *coder, hz_world *world) {
    hz_physics *physics = &world->physics;
    hz_joint_table *joints = &physics->joints;
    if (!hz_code_slots(coder, &joints->slots) || !HZ_PROVIDE(coder, clear_joints(physics))) {
        return;
    }
    int ends = 0, list_count = 0;
    HZ_EACH_LIVE(coder, &joints->slots, joint) {
        hz_open_record(coder);
        code_def(coder, &joints->defs[joint]);
        HZ_WORDS(coder, joints->reactions[joint]);
        if (hz_close_record(coder) && HZ_REQUIRE(coder, settle_joint(physics, joint))) {
            int a = hz_joint_body(joints, joint, HZ_SIDE_A);
            int b = hz_joint_body(joints, joint, HZ_SIDE_B);
            list_count = hz_max_int(list_count, hz_max_int(a, b) + 1);
            ends += a == HZ_NONE ? 1 : 2;
        }
    }
    if (HZ_PROVIDE(coder, clear_lists(physics, list_count))) {
        for (int body = 0; body < list_count; body++) {
            ends -= code_list(coder, joints, body);
        }
    }
    (void)HZ_REQUIRE(coder, ends == 0);
}

HZ_SECTION(joints, "JOIN", "joints", measure_joints, code_joints);
