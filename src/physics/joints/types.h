// The types of joint. Each has a file of its own, which turns a def into a model.
#ifndef HZ_PHYSICS_JOINTS_TYPES_H
#define HZ_PHYSICS_JOINTS_TYPES_H

#include "base/check.h"
#include "physics/bodies.h"
#include "physics/joints/model.h"
#include "physics/settings.h"

// The fields of a def that only some types use.
enum {
    HZ_USES_OTHER_ANCHOR = 1 << 0,
    HZ_USES_AXIS = 1 << 1,
    HZ_USES_LIMIT = 1 << 2,
    HZ_USES_MOTOR = 1 << 3,
    HZ_USES_REST = 1 << 4,
    HZ_USES_ANGULAR_SPRING = 1 << 5,
    HZ_USES_VELOCITY = 1 << 6,
    HZ_USES_MAX_FORCE = 1 << 7,
};

// What a type's defaults may depend on.
typedef struct hz_joint_setting {
    const hz_settings *world;
    float length; // between the anchors, now
    float mass;   // of the def's body
} hz_joint_setting;

typedef struct hz_joint_class {
    const char *name;
    unsigned uses;
    bool anchors_at_body; // by default

    // Fills in a local def's defaults, or fails. May be NULL.
    bool (*complete)(hz_joint_def *def, hz_joint_setting setting, hz_error *error);

    // The model comes with its anchors, line and limit, and with every axis free.
    void (*describe)(const hz_joint_def *def, hz_joint_model *model);
} hz_joint_class;

extern const hz_joint_class hz_distance_joint, hz_hinge_joint, hz_slider_joint, hz_weld_joint,
    hz_wheel_joint, hz_motor_joint, hz_drag_joint;

const hz_joint_class *hz_joint_class_of(hz_joint_type type);

// Makes a checked def local and fills in its defaults, for bodies that stand as they do now.
bool hz_joint_complete(const hz_physics *physics, const int bodies[2], hz_joint_def *def,
                       hz_error *error);
hz_joint_model hz_joint_describe(const hz_joint_def *def);

#define HZ_RIGID_HOLD ((hz_hold){.frequency = HZ_RIGID})

// Free, if there is no spring.
static inline hz_hold hz_spring_hold(hz_spring spring, float rest) {
    return (hz_hold){2 * HZ_PI * spring.frequency, spring.damping_ratio, hz_or_default(rest, 0), 0};
}

static inline hz_hold hz_spring_or_rigid(hz_spring spring, float rest) {
    hz_hold hold = hz_spring_hold(spring, rest);
    hold.frequency = spring.frequency > 0 ? hold.frequency : HZ_RIGID;
    return hold;
}

static inline bool hz_has_limit(const hz_joint_def *def) {
    return def->limit.lower != 0 || def->limit.upper != 0;
}

// Where a side's frame is. The world's is the identity.
static inline hz_transform hz_side_transform(const hz_body_table *bodies, int body) {
    return body == HZ_NONE ? HZ_IDENTITY : bodies->transforms[body];
}

// The angle of side b minus that of side a, with all their turns.
double hz_angle_between(const hz_body_table *bodies, const int sides[2]);

#endif
