#include "physics/joints/types.h"

#include "physics/physics.h"

const hz_joint_class *hz_joint_class_of(hz_joint_type type) {
    static const hz_joint_class *const types[] = {
        [HZ_JOINT_DISTANCE] = &hz_distance_joint, [HZ_JOINT_HINGE] = &hz_hinge_joint,
        [HZ_JOINT_SLIDER] = &hz_slider_joint,     [HZ_JOINT_WELD] = &hz_weld_joint,
        [HZ_JOINT_WHEEL] = &hz_wheel_joint,       [HZ_JOINT_MOTOR] = &hz_motor_joint,
        [HZ_JOINT_DRAG] = &hz_drag_joint,
    };
    return types[type];
}

double hz_angle_between(const hz_body_table *bodies, const int sides[2]) {
    hz_place a = sides[HZ_SIDE_A] == HZ_NONE ? (hz_place){0} : bodies->places[sides[HZ_SIDE_A]];
    hz_place b = bodies->places[sides[HZ_SIDE_B]];
    return (double)(b.turns - a.turns) * HZ_TURN + ((double)b.angle - (double)a.angle);
}

static void make_local(const hz_body_table *bodies, const int sides[2], hz_joint_def *def) {
    const hz_joint_class *type = hz_joint_class_of(def->type);
    hz_transform a = hz_side_transform(bodies, sides[HZ_SIDE_A]);
    hz_transform b = hz_side_transform(bodies, sides[HZ_SIDE_B]);
    hz_vec2 anchor = type->anchors_at_body && hz_is_zero(def->anchor) ? b.position : def->anchor;
    def->local = true;
    def->anchor = hz_to_local(b, anchor);
    def->other_anchor =
        hz_to_local(a, type->uses & HZ_USES_OTHER_ANCHOR ? def->other_anchor : anchor);
    def->axis = hz_unrotate(a.rotation, def->axis);
    def->reference_angle = (float)hz_angle_between(bodies, sides);
}

bool hz_joint_complete(const hz_physics *physics, const int bodies[2], hz_joint_def *def,
                       hz_error *error) {
    const hz_joint_class *type = hz_joint_class_of(def->type);
    const hz_body_table *table = &physics->bodies;
    if (type->uses & HZ_USES_AXIS && hz_is_zero(def->axis)) {
        def->axis = def->type == HZ_JOINT_WHEEL ? (hz_vec2){0, 1} : (hz_vec2){1, 0};
    }
    if (!def->local) {
        make_local(table, bodies, def);
    }
    hz_vec2 a = hz_to_world(hz_side_transform(table, bodies[HZ_SIDE_A]), def->other_anchor);
    hz_vec2 b = hz_to_world(hz_side_transform(table, bodies[HZ_SIDE_B]), def->anchor);
    hz_joint_setting setting = {&physics->settings, hz_length(hz_vec2_sub(b, a)),
                                table->infos[bodies[HZ_SIDE_B]].mass};
    return !type->complete || type->complete(def, setting, error);
}

hz_joint_model hz_joint_describe(const hz_joint_def *def) {
    hz_joint_model model = {
        .anchor_a = def->other_anchor,
        .anchor_b = def->anchor,
        .line = hz_is_zero(def->axis) ? (hz_vec2){1, 0} : hz_vec2_normalize(def->axis),
        .reference_angle = def->reference_angle,
        .limit = {-HZ_FAR, HZ_FAR},
    };
    if (hz_has_limit(def)) {
        model.limit =
            (hz_limit){hz_or_default(def->limit.lower, 0), hz_or_default(def->limit.upper, 0)};
    }
    hz_joint_class_of(def->type)->describe(def, &model);
    return model;
}
