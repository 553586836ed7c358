#include "physics/bodies.h"

#include "base/check.h"
#include "physics/disabling.h"
#include "physics/drives.h"
#include "physics/mass.h"
#include "physics/physics.h"

const hz_column hz_body_columns[] = {
    HZ_COLUMN(hz_body_table, transforms),      HZ_COLUMN(hz_body_table, places),
    HZ_COLUMN(hz_body_table, velocities),      HZ_COLUMN(hz_body_table, forces),
    HZ_COLUMN(hz_body_table, moves),           HZ_COLUMN(hz_body_table, inverse_masses),
    HZ_COLUMN(hz_body_table, retentions),      HZ_COLUMN(hz_body_table, extents),
    HZ_COLUMN(hz_body_table, forecasts),       HZ_COLUMN(hz_body_table, outer_radii),
    HZ_COLUMN(hz_body_table, gravity_factors), HZ_COLUMN(hz_body_table, speed_limits),
    HZ_COLUMN(hz_body_table, colors),          HZ_COLUMN(hz_body_table, infos),
    HZ_COLUMN(hz_body_table, unrest),          HZ_COLUMN(hz_body_table, island_links),
    HZ_COLUMN(hz_body_table, first_dormants),  HZ_COLUMN(hz_body_table, gains),
    HZ_COLUMN(hz_body_table, free_velocities), HZ_BIT_COLUMN(hz_body_table, fast),
    HZ_BIT_COLUMN(hz_body_table, awake),       HZ_BIT_COLUMN(hz_body_table, moved),
    HZ_BIT_COLUMN(hz_body_table, placed),      HZ_BIT_COLUMN(hz_body_table, asleep),
    HZ_BIT_COLUMN(hz_body_table, disabled),    HZ_BIT_COLUMN(hz_body_table, waiting),
    HZ_BIT_COLUMN(hz_body_table, driven),      HZ_BIT_COLUMN(hz_body_table, bordered),
    HZ_BIT_COLUMN(hz_body_table, continuous),  {0},
};

void hz_body_table_release(hz_body_table *bodies, const hz_allocator *allocator) {
    hz_columns_release(allocator, bodies, hz_body_columns);
    hz_slots_release(&bodies->slots, allocator);
}

void hz_body_halt(hz_body_table *bodies, int body) {
    bodies->velocities[body] = bodies->forces[body] = bodies->moves[body] = (hz_motion){0};
    bodies->free_velocities[body] = bodies->gains[body] = (hz_motion){0};
    bodies->forecasts[body] = (hz_forecast){0};
    hz_set_bit(bodies->awake, body, false);
    hz_set_bit(bodies->fast, body, false);
}

static void after_jump(hz_physics *physics, int body) {
    hz_body_table *bodies = &physics->bodies;
    bodies->places[body].center =
        hz_to_world(bodies->transforms[body], bodies->extents[body].local_center);
    bodies->moves[body] = (hz_motion){0};
    hz_set_bit(bodies->placed, body, true);
    hz_refresh_body_parts(physics, body);
}

void hz_body_move_to(hz_physics *physics, int body, hz_vec2 position) {
    hz_wake_around_body(physics, body);
    physics->bodies.transforms[body].position = position;
    after_jump(physics, body);
}

void hz_body_turn_to(hz_physics *physics, int body, float angle) {
    hz_place *place = &physics->bodies.places[body];
    hz_wake_around_body(physics, body);
    place->turns = (float)floor((double)angle / HZ_TURN + 0.5);
    place->angle = (float)((double)angle - (double)place->turns * HZ_TURN);
    physics->bodies.transforms[body].rotation = hz_vec2_from_angle(angle);
    after_jump(physics, body);
}

hz_pose hz_body_pose_at(const hz_body_table *bodies, int body, float fraction) {
    hz_place place = bodies->places[body];
    hz_motion move = bodies->moves[body];
    float back = fraction - 1, turn = move.angular * back;
    hz_pose pose = {bodies->transforms[body].position,
                    (float)((double)place.turns * HZ_TURN + (double)place.angle + (double)turn)};
    hz_vec2 local_center = bodies->extents[body].local_center;
    if (turn != 0 && !hz_is_zero(local_center)) {
        pose.position = hz_vec2_sub(place.center, hz_vec2_rotate(local_center, place.angle + turn));
    }
    if (back != 0) {
        pose.position = hz_advance(pose.position, move.linear, back);
    }
    return pose;
}

static float allowed_speed(float speed, unsigned locked) {
    return locked ? 0 : hz_bounded(speed);
}

void hz_body_change_velocity(hz_physics *physics, int body, hz_vec2 linear, float angular) {
    hz_body_table *bodies = &physics->bodies;
    unsigned locks = bodies->infos[body].locks;
    hz_motion velocity = {
        .linear = {allowed_speed(linear.x, locks & HZ_LOCK_X),
                   allowed_speed(linear.y, locks & HZ_LOCK_Y)},
        .angular = allowed_speed(angular, locks & HZ_LOCK_ROTATION),
    };
    if (hz_bit(bodies->disabled, body)) {
        bodies->infos[body].held_velocity = velocity;
        return;
    }
    if (!hz_is_still(velocity) && hz_body_yields(bodies, body)) {
        hz_wake(physics, body);
    } else if (!hz_is_still(velocity) && hz_is_still(bodies->velocities[body])) {
        hz_wake_around_body(physics, body);
    }
    bodies->velocities[body] = velocity;
    physics->edited = true;
}

static float moment_of(const hz_body_table *bodies, int body, hz_vec2 push, const hz_vec2 *point) {
    return point ? hz_cross(hz_vec2_sub(*point, bodies->places[body].center), push) : 0;
}

void hz_body_add_force(hz_physics *physics, int body, hz_vec2 force, const hz_vec2 *point,
                       float torque) {
    hz_body_table *bodies = &physics->bodies;
    if (bodies->infos[body].type == HZ_DYNAMIC && !hz_bit(bodies->disabled, body) &&
        !hz_is_still((hz_motion){force, torque, 0})) {
        hz_wake(physics, body);
        hz_motion *sum = &bodies->forces[body];
        sum->linear = hz_vec2_add(sum->linear, force);
        sum->angular += torque + moment_of(bodies, body, force, point);
    }
}

void hz_body_add_impulse(hz_physics *physics, int body, hz_vec2 impulse, const hz_vec2 *point) {
    const hz_body_table *bodies = &physics->bodies;
    hz_motion velocity = hz_own_velocity(bodies, body), inverse = bodies->inverse_masses[body];
    hz_vec2 linear = {velocity.linear.x + impulse.x * inverse.linear.x,
                      velocity.linear.y + impulse.y * inverse.linear.y};
    float spin = moment_of(bodies, body, impulse, point) * inverse.angular;
    hz_body_change_velocity(physics, body, linear, velocity.angular + spin);
}

void hz_body_change_speed_limit(hz_physics *physics, int body, float limit) {
    hz_body_table *bodies = &physics->bodies;
    bodies->limited_count += (limit > 0) - (bodies->speed_limits[body] > 0);
    bodies->speed_limits[body] = limit;
}

static float retention(float damping, float time) {
    return damping == 0 ? 1 : (float)hz_pow(1 - (double)damping, (double)time);
}

void hz_body_change_damping(hz_physics *physics, int body, hz_damping damping) {
    hz_body_info *info = &physics->bodies.infos[body];
    float time = info->type == HZ_DYNAMIC ? hz_substep_time(&physics->settings) : 0;
    float linear = retention(damping.linear, time);
    info->damping = damping;
    physics->bodies.retentions[body] =
        (hz_motion){.linear = {linear, linear}, .angular = retention(damping.angular, time)};
}

void hz_body_change_locks(hz_physics *physics, int body, unsigned locks) {
    hz_motion velocity = hz_own_velocity(&physics->bodies, body);
    hz_wake_around_body(physics, body);
    physics->bodies.infos[body].locks = locks;
    hz_body_change_velocity(physics, body, velocity.linear, velocity.angular);
    hz_update_inverse_mass(physics, body);
}

void hz_body_change_gravity_factor(hz_physics *physics, int body, float factor) {
    if (physics->bodies.gravity_factors[body] != factor) {
        hz_wake(physics, body);
    }
    physics->bodies.gravity_factors[body] = factor;
}

void hz_body_change_continuous(hz_physics *physics, int body, bool is_continuous) {
    hz_set_bit(physics->bodies.continuous, body, is_continuous);
    hz_refresh_body_parts(physics, body);
}

void hz_body_change_border(hz_physics *physics, int body, hz_body border) {
    hz_wake_around_body(physics, body);
    physics->bodies.infos[body].border = border;
    hz_set_bit(physics->bodies.bordered, body, border.id != 0);
    hz_refresh_body_parts(physics, body);
}

bool hz_body_change_type(hz_physics *physics, int body, hz_body_type type, hz_error *error) {
    hz_body_table *bodies = &physics->bodies;
    hz_body_info *info = &bodies->infos[body];
    hz_body_type old_type = info->type;
    info->type = type;
    if (!hz_update_mass(physics, body, HZ_NONE, error)) {
        info->type = old_type;
        return false;
    }
    if (type == HZ_STATIC) {
        hz_body_halt(bodies, body);
        hz_end_drive(bodies, body);
        info->held_velocity = (hz_motion){0};
    }
    hz_set_bit(bodies->awake, body, type != HZ_STATIC && !hz_bit(bodies->disabled, body));
    hz_body_change_damping(physics, body, info->damping);
    hz_refresh_body_parts(physics, body);
    return true;
}

static bool reserve_body(hz_physics *physics, hz_error *error) {
    hz_body_table *bodies = &physics->bodies;
    if (bodies->slots.used == HZ_MAX_BODIES) {
        return hz_fail(error, HZ_OVER_LIMIT, "a world holds at most %d bodies", HZ_MAX_BODIES);
    }
    int rows = hz_slots_needed(&bodies->slots, 1);
    return (hz_slots_reserve(&bodies->slots, physics->allocator, 1) &&
            hz_columns_reserve(physics->allocator, bodies, hz_body_columns, &bodies->size, rows) &&
            HZ_RESERVE(physics->allocator, physics->awake_blocks, hz_blocks_for(rows))) ||
           hz_fail_memory(error);
}

static void fill_body(hz_physics *physics, int body, const hz_body_def *def) {
    hz_body_table *bodies = &physics->bodies;
    bodies->infos[body] = (hz_body_info){
        .type = def->type,
        .locks = def->locks,
        .mass_is_given = def->mass != NULL,

        .no_sleep = def->no_sleep,
        .given_mass = def->mass ? *def->mass : (hz_mass){0},
        .first_collider = HZ_NONE,
        .last_collider = HZ_NONE,
        .groups = def->groups ? *def->groups : (hz_groups){.member_of = HZ_DEFAULT_GROUP},
        .user_data = def->user_data,
        .border = def->border,
    };
    bodies->transforms[body].position = def->position;
    bodies->gravity_factors[body] = hz_or_default(def->gravity_factor, 1);
    hz_set_bit(bodies->awake, body, def->type != HZ_STATIC);
    hz_set_bit(bodies->bordered, body, def->border.id != 0);
    hz_set_bit(bodies->continuous, body, def->continuous);
    hz_body_turn_to(physics, body, def->angle);
    hz_body_change_velocity(physics, body, def->velocity, def->angular_velocity);
    hz_body_change_speed_limit(physics, body, def->speed_limit);
    hz_body_change_damping(physics, body, def->damping);
}

// `plan` is NULL for a body with no shape.
static int add_planned(hz_physics *physics, const hz_body_def *def, hz_collider_plan *plan,
                       hz_error *error) {
    hz_mass_sum sum = {0};
    hz_mass mass;
    if (plan && (def->type == HZ_DYNAMIC || def->mass)) {
        hz_mass_sum_add_plan(&sum, plan);
    }
    if (!hz_mass_from_sum(&sum, def->type, def->mass, &mass, error) ||
        !reserve_body(physics, error)) {
        return HZ_NONE;
    }
    int body = hz_slots_take(&physics->bodies.slots);
    fill_body(physics, body, def);
    if (plan) {
        hz_collider_attach(physics, body, plan);
    }
    hz_assign_mass(physics, body, mass);
    hz_change_disabling(physics, body, def->disabled_for);
    return body;
}

// All that can fail comes before a slot is taken, so that a failure leaves no trace.
int hz_body_add(hz_physics *physics, const hz_body_def *def, hz_error *error) {
    if (def->shape.type == HZ_SHAPE_NONE) {
        return add_planned(physics, def, NULL, error);
    }
    hz_collider_def collider = {def->shape,  def->material, def->groups,
                                def->sensor, def->one_way,  {0}};
    hz_collider_plan plan;
    if (!hz_collider_prepare(physics, &collider, &plan, error)) {
        return HZ_NONE;
    }
    int body = add_planned(physics, def, &plan, error);
    hz_cut_release(&plan.cut, &plan.scratch);
    return body;
}

void hz_body_remove(hz_physics *physics, int body) {
    hz_body_table *bodies = &physics->bodies;
    hz_wake(physics, body);
    hz_joints_remove_of(physics, body);
    while (bodies->infos[body].first_collider != HZ_NONE) {
        hz_collider_detach(physics, bodies->infos[body].first_collider);
    }
    hz_body_halt(bodies, body);
    hz_body_change_speed_limit(physics, body, 0);
    bodies->inverse_masses[body] = (hz_motion){0};
    bodies->extents[body] = (hz_extent){0};
    uint8_t *bits[] = {bodies->moved,   bodies->placed, bodies->disabled,
                       bodies->waiting, bodies->driven, bodies->bordered};
    for (size_t i = 0; i < sizeof bits / sizeof *bits; i++) {
        hz_set_bit(bits[i], body, false);
    }
    hz_slots_free(&bodies->slots, body);
}
