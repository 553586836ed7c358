#include "world/draw_joints.h"

static bool draw_line(const hz_pen *pen, hz_joint joint, hz_vec2 from, hz_vec2 to) {
    hz_corner ends[] = {{.point = from}, {.point = to}, {.point = from}};
    return hz_draw_hull(pen, &(hz_hull){ends, 2, 0, false}, HZ_IDENTITY,
                        &(hz_figure){.joint = joint});
}

static bool draw_joint(const hz_pen *pen, const hz_physics *physics, int slot) {
    const hz_joint_def *def = &physics->joints.defs[slot];
    hz_joint joint = hz_joint_handle(&physics->joints, slot);
    int a = hz_joint_body(&physics->joints, slot, HZ_SIDE_A);
    int b = hz_joint_body(&physics->joints, slot, HZ_SIDE_B);
    hz_pose other =
        a == HZ_NONE ? (hz_pose){0} : hz_body_pose_at(&physics->bodies, a, pen->fraction);
    hz_pose own = hz_body_pose_at(&physics->bodies, b, pen->fraction);
    hz_vec2 anchor = hz_pose_to_world(own, def->anchor);
    hz_vec2 other_anchor = hz_pose_to_world(other, def->other_anchor);
    if (!draw_line(pen, joint, anchor, other_anchor)) {
        return false;
    }
    return def->type == HZ_JOINT_DISTANCE || def->type == HZ_JOINT_DRAG ||
           (draw_line(pen, joint, anchor, own.position) &&
            (a == HZ_NONE || draw_line(pen, joint, other_anchor, other.position)));
}

bool hz_draw_joints(const hz_pen *pen, const hz_physics *physics) {
    for (int slot = 0; slot < physics->joints.slots.table.count; slot++) {
        if (hz_slot_in_use(&physics->joints.slots, slot) && !draw_joint(pen, physics, slot)) {
            return false;
        }
    }
    return true;
}
