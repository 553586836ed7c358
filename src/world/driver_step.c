// Moving bodies as their cursors say.
//
// A body's pose is floats, and each frame's move is rounded into it, so under a looping velocity
// pattern it would creep away. A driver keeps count of what rounding takes from a kinematic body,
// and pays it back in one frame's velocity whenever it amounts to a few units in the last place.
#include "physics/drives.h"
#include "world/drivers.h"
#include "world/world.h"

#include <float.h>
#include <string.h>

// A body as its driver sees it.
typedef struct subject {
    double place[HZ_BODY_AXES]; // of its centre of mass
    float velocity[HZ_BODY_AXES];
    double unit[HZ_BODY_AXES]; // a metre, or a radian
    double time;               // of a frame
    hz_body_type type;
} subject;

static subject subject_of(const hz_physics *physics, int body) {
    hz_place place = physics->bodies.places[body];
    hz_motion velocity = physics->bodies.velocities[body];
    double meter = (double)physics->settings.units_per_meter;
    return (subject){
        .place = {(double)place.center.x, (double)place.center.y, (double)place.angle},
        .velocity = {velocity.linear.x, velocity.linear.y, velocity.angular},
        .unit = {meter, meter, 1},
        .time = (double)physics->settings.frame_time,
        .type = physics->bodies.infos[body].type,
    };
}

// Only a change is passed on, so that a body which is held still can sleep.
static void hand_back_velocity(hz_physics *physics, int body, const float velocity[HZ_BODY_AXES]) {
    hz_motion old = physics->bodies.velocities[body];
    if (velocity[0] != old.linear.x || velocity[1] != old.linear.y || velocity[2] != old.angular) {
        hz_body_change_velocity(physics, body, (hz_vec2){velocity[0], velocity[1]}, velocity[2]);
    }
}

// At least one unit in the last place of the body's pose.
static double grain_of(const subject *body, int axis) {
    return (fabs(body->place[axis]) + body->unit[axis]) * (double)FLT_EPSILON;
}

// An angle's is taken the shorter way round.
static double gap_to(const subject *body, int axis, double goal) {
    double gap = goal - body->place[axis];
    return axis == HZ_AXIS_ANGLE ? gap - HZ_TURN * ceil(gap / HZ_TURN - 0.5) : gap;
}

// `center` is how far the centre of mass will lie from the body's position.
static float velocity_to_place(hz_driver *driver, const hz_orders *orders, const subject *body,
                               int axis, float center) {
    if (hz_is_driven(&orders->axes, HZ_DRIVE_VELOCITY, axis)) {
        driver->origin[axis] += (double)orders->values[HZ_DRIVE_VELOCITY][axis] * body->time;
    }
    double place = driver->origin[axis] + (double)orders->values[HZ_DRIVE_POSITION][axis];
    double gap = gap_to(body, axis, place + (double)center);
    return fabs(gap) > grain_of(body, axis) ? (float)(gap / body->time) : 0;
}

static float velocity_with_debt(hz_driver *driver, const subject *body, int axis, float velocity) {
    if (body->type != HZ_KINEMATIC || velocity == 0) {
        return velocity;
    }
    double owed = driver->owed[axis];
    driver->accounted |= 1U << axis;
    driver->expected[axis] = body->place[axis] + owed + (double)velocity * body->time;
    bool is_due = fabs(owed) > 2 * grain_of(body, axis);
    return is_due ? (float)((double)velocity + owed / body->time) : velocity;
}

static void drive_axis(hz_driver *driver, const hz_orders *orders, subject *body, int axis,
                       float center) {
    if (hz_is_driven(&orders->axes, HZ_DRIVE_POSITION, axis)) {
        body->velocity[axis] = velocity_to_place(driver, orders, body, axis, center);
    } else if (hz_is_driven(&orders->axes, HZ_DRIVE_VELOCITY, axis)) {
        body->velocity[axis] =
            velocity_with_debt(driver, body, axis, orders->values[HZ_DRIVE_VELOCITY][axis]);
    }
}

// A dynamic body gets a force, and a kinematic one gains its velocity after the move.
static void accelerate(hz_physics *physics, hz_driver *driver, const hz_orders *orders) {
    float rate[HZ_BODY_AXES] = {0};
    for (uint32_t axes = orders->axes.of[HZ_DRIVE_ACCELERATION]; axes;) {
        int axis = hz_take_bit(&axes);
        rate[axis] = hz_bounded(orders->values[HZ_DRIVE_ACCELERATION][axis]);
    }
    const hz_body_info *info = &physics->bodies.infos[driver->body];
    if (info->type == HZ_KINEMATIC) {
        for (int axis = 0; axis < HZ_BODY_AXES; axis++) {
            driver->gain[axis] = rate[axis] * physics->settings.frame_time;
        }
    } else if (rate[0] != 0 || rate[1] != 0 || rate[2] != 0) {
        hz_vec2 force = {rate[0] * info->mass, rate[1] * info->mass};
        hz_body_add_force(physics, driver->body, force, NULL, rate[2] * info->moment);
    }
}

// The angle comes first, since turning swings the centre of mass about the body's position.
static void obey(hz_physics *physics, hz_driver *driver, const hz_orders *orders) {
    if (orders->axes.of[HZ_DRIVE_POSITION] || orders->axes.of[HZ_DRIVE_VELOCITY]) {
        hz_end_drive(&physics->bodies, driver->body);
    }
    subject body = subject_of(physics, driver->body);
    drive_axis(driver, orders, &body, HZ_AXIS_ANGLE, 0);
    hz_vec2 center = physics->bodies.extents[driver->body].local_center;
    if (orders->axes.of[HZ_DRIVE_POSITION] && !hz_is_zero(center)) {
        double turn = (double)body.velocity[HZ_AXIS_ANGLE] * body.time;
        center = hz_vec2_rotate(center, (float)(body.place[HZ_AXIS_ANGLE] + turn));
    }
    drive_axis(driver, orders, &body, HZ_AXIS_X, center.x);
    drive_axis(driver, orders, &body, HZ_AXIS_Y, center.y);
    hand_back_velocity(physics, driver->body, body.velocity);
    accelerate(physics, driver, orders);
}

static bool can_move(const hz_physics *physics, int body) {
    return physics->bodies.infos[body].type != HZ_STATIC;
}

void hz_drive_bodies(hz_world *world) {
    for (int i = 0; i < world->drivers.drivers.count; i++) {
        hz_driver *driver = &world->drivers.drivers.items[i];
        driver->accounted = 0;
        memset(driver->gain, 0, sizeof driver->gain);
        driver->waits = hz_bit(world->physics.bodies.disabled, driver->body);
        if (driver->waits || !can_move(&world->physics, driver->body)) {
            continue;
        }
        hz_orders orders;
        hz_cursor_set_orders(&driver->cursors, &world->patterns, &orders);
        obey(&world->physics, driver, &orders);
    }
}

// A shortfall that rounding cannot explain is the work of a lock or a speed limit, and is let go.
static void settle_account(hz_driver *driver, const subject *body, int axis) {
    double owed = gap_to(body, axis, driver->expected[axis]);
    double move = fabs((double)body->velocity[axis]) * body->time;
    double most = 4 * grain_of(body, axis) + move * HZ_MAX_SUBSTEPS * (double)FLT_EPSILON;
    driver->owed[axis] = fabs(owed) <= most ? owed : 0;
}

static void finish_move(hz_physics *physics, hz_driver *driver, const hz_driven_axes *stopped) {
    subject body = subject_of(physics, driver->body);
    for (int axis = 0; axis < HZ_BODY_AXES; axis++) {
        if (driver->accounted >> axis & 1) {
            settle_account(driver, &body, axis);
        }
        body.velocity[axis] =
            hz_comes_to_rest(stopped, axis) ? 0 : body.velocity[axis] + driver->gain[axis];
    }
    hand_back_velocity(physics, driver->body, body.velocity);
}

void hz_advance_body_cursors(hz_world *world) {
    for (int i = 0; i < world->drivers.drivers.count; i++) {
        hz_driver *driver = &world->drivers.drivers.items[i];
        if (driver->waits) {
            continue;
        }
        hz_driven_axes stopped = hz_cursor_set_advance(&driver->cursors, &world->patterns);
        if (can_move(&world->physics, driver->body)) {
            finish_move(&world->physics, driver, &stopped);
        }
    }
}
