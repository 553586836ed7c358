#include "model/launch.h"

#include "bind/world.h"
#include "model/ending.h"
#include "model/following.h"

// A mirror in x or in y, but not in both, also reverses the way that things turn.
static unsigned mirrored_axes(const recipe *plan) {
    unsigned turns = (plan->mirror ^ plan->mirror >> 1) & 1;
    return plan->mirror ^ turns << angle_axis_for(plan->dimensions);
}

static void mirror_speeds(tuple *speeds, unsigned axes) {
    for (int i = 0; i < speeds->count; i++) {
        speeds->values[i] = axes >> i & 1 ? -speeds->values[i] : speeds->values[i];
    }
}

void prepare_launch(recipe *plan, body_object *body) {
    tuple *velocity = &plan->velocity.numbers, *spin = &plan->angular_velocity.numbers;
    mirror_speeds(velocity, mirrored_axes(plan));
    mirror_speeds(spin, mirrored_axes(plan) >> angle_axis_for(plan->dimensions));

    const float *place = plan->position.values;
    hz_body_def *def = &body->def;
    def->position = (hz_vec2){place[0], place[1]};
    def->angle = plan->angle.numbers.count ? plan->angle.numbers.values[0] : place[5];
    def->angular_velocity = spin->count ? spin->values[0] : velocity->values[5];
    if (velocity->count) {
        def->velocity = (hz_vec2){velocity->values[0], velocity->values[1]};
    }
    if (plan->position.count > AXIS_Z) {
        body->life.z = place[AXIS_Z];
    }
}

static int gather_cursors(const recipe *plan, hz_cursor cursors[HZ_MAX_CURSORS]) {
    hz_ending ending = (hz_ending)plan->ending;
    int angle = angle_axis_for(plan->dimensions), count = 0;
    bool is_steady = hz_pattern_frames(plan->acceleration) == 1;
    const hz_cursor named[] = {
        {plan->path, HZ_DRIVE_POSITION, .ending = ending},
        {plan->velocity.pattern, HZ_DRIVE_VELOCITY, .ending = ending},
        {plan->acceleration, HZ_DRIVE_ACCELERATION, .ending = is_steady ? HZ_END_HOLD : ending},
        {plan->angle.pattern, HZ_DRIVE_POSITION, ending, .axis = angle},
        {plan->angular_velocity.pattern, HZ_DRIVE_VELOCITY, ending, .axis = angle},
    };
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
        if (named[i].pattern) {
            cursors[count++] = named[i];
        }
    }
    for (int i = 0; i < plan->cursor_count; i++) {
        cursors[count++] = plan->cursors[i];
    }
    for (int i = 0; i < count; i++) {
        unsigned values = (1U << hz_pattern_dimensions(cursors[i].pattern)) - 1;
        if (cursors[i].drives != HZ_DRIVE_NOTHING) {
            cursors[i].mirror ^= mirrored_axes(plan) >> cursors[i].axis & values;
        }
    }
    return count;
}

static void launch_on_track(lua_State *L, const recipe *plan, body_object *body) {
    hz_track *track = body->life.track;
    float time = hz_world_frame_time(world_of(L));
    for (int axis = AXIS_Z; axis < track->dimensions - 1; axis++) {
        if (axis < plan->position.count) {
            track->position[axis] = plan->position.values[axis];
        }
        track->velocity[axis] = plan->velocity.numbers.values[axis] * time;
    }
    for (int axis = 0; axis < track->dimensions; axis++) {
        track->pattern_origin[axis] = track->position[axis];
    }
    gather_cursors(plan, track->cursors);
    settle_on_track(L, body);
}

void launch(lua_State *L, const recipe *plan, int index) {
    body_object *body = lua_touserdata(L, index);
    if (body->life.track) {
        launch_on_track(L, plan, body);
        return;
    }
    hz_world *world = world_of(L);
    hz_cursor cursors[HZ_MAX_CURSORS];
    int count = gather_cursors(plan, cursors);
    if (count > 0) {
        hz_pose origin = {body->def.position, body->def.angle};
        hz_body_set_pattern_origin(world, body->handle, origin);
    }
    for (int i = 0; i < count; i++) {
        if (hz_body_set_cursor(world, body->handle, i, &cursors[i]) != HZ_OK) {
            forget_life(L, body);
            check_library(L);
        }
    }
}
