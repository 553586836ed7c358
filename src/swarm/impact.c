#include "swarm/impact.h"

#include "geometry/separation.h"

// The body at the place where the impulse acts.
typedef struct struck_point {
    hz_dvec2 arm;
    hz_dvec2 velocity;
    hz_mobility mobility;
} struck_point;

static struck_point struck_at(const hz_collision *collision, hz_dvec2 point) {
    const hz_body_link *bodies = &collision->frame->bodies;
    const hz_target_touch *touch = collision->touch;
    hz_mobility mobility = bodies->mobility(bodies->context, touch->target->body);
    hz_dvec2 arm = hz_dsub(point, hz_target_center(touch->target, touch->time));
    return (struck_point){
        arm, hz_dadvance(hz_widen(mobility.velocity), hz_dperp(arm), (double)mobility.spin),
        mobility};
}

static hz_vec2 push(const hz_collision *collision, const struck_point *struck, hz_dvec2 impulse) {
    const hz_body_link *bodies = &collision->frame->bodies;
    bodies->push(bodies->context, collision->touch->target->body, hz_narrow(impulse),
                 hz_narrow(struck->arm));
    return hz_narrow(impulse);
}

// Raises the bullet's speed along `direction`, as seen from the struck point, by `gain`. The two
// share that in inverse proportion to their masses. Returns the impulse on the body.
static hz_vec2 exchange(const hz_collision *collision, const struck_point *struck,
                        hz_dvec2 direction, double gain, hz_vec2 *velocity) {
    hz_mobility body = struck->mobility;
    double mass = (double)collision->rules->def.mass;
    double lever = hz_dcross(struck->arm, direction);
    double yield = direction.x * direction.x * (double)body.inverse_mass.x +
                   direction.y * direction.y * (double)body.inverse_mass.y +
                   lever * lever * (double)body.inverse_moment;
    hz_dvec2 change = hz_dscale(direction, gain / (1 + mass * yield));
    *velocity = hz_narrow(hz_dbounded(hz_dadd(hz_widen(*velocity), change)));
    return mass > 0 ? push(collision, struck, hz_dscale(change, -mass)) : (hz_vec2){0, 0};
}

hz_vec2 hz_absorb(const hz_collision *collision, hz_vec2 velocity) {
    float mass = collision->rules->def.mass;
    if (mass == 0) {
        return (hz_vec2){0, 0};
    }
    struck_point struck =
        struck_at(collision, hz_flight_position(collision->flight, collision->touch->time));
    return push(collision, &struck, hz_dscale(hz_widen(velocity), (double)mass));
}

// A box that turns with its velocity turns about its middle, which so stays out of the target.
static void set_out(const hz_collision *collision, hz_leg *leg, hz_dvec2 position, hz_dvec2 pace) {
    const hz_rules *rules = collision->rules;
    hz_vec2 turn =
        hz_vec2_sub(collision->flight->rotation, hz_rules_rotation(rules, leg->velocity));
    position = hz_dadd(position, hz_widen(hz_rotate(turn, rules->middle)));
    leg->from = collision->touch->time;
    leg->start = hz_narrow(position);
    leg->end = hz_narrow(hz_dadvance(position, pace, 1 - leg->from));
}

void hz_pierce(const hz_collision *collision, hz_leg *leg, hz_vec2 *impulse) {
    hz_dvec2 position = hz_flight_position(collision->flight, collision->touch->time);
    struck_point struck = struck_at(collision, position);
    hz_dvec2 backwards = hz_dsub(struck.velocity, hz_widen(leg->velocity));
    *impulse =
        exchange(collision, &struck, hz_direction_of(backwards),
                 hz_dlength(backwards) * (double)collision->rules->def.speed_loss, &leg->velocity);
    set_out(collision, leg, position,
            hz_dscale(hz_widen(leg->velocity), (double)collision->frame->time));
}

bool hz_ricochet(const hz_collision *collision, hz_leg *leg, hz_vec2 *impulse) {
    const hz_target_touch *touch = collision->touch;
    struck_point struck = struck_at(collision, touch->point);
    double approach = hz_ddot(hz_dsub(struck.velocity, hz_widen(leg->velocity)), touch->normal);
    if (approach > 0) {
        double gain = approach * (2 - (double)collision->rules->def.speed_loss);
        *impulse = exchange(collision, &struck, touch->normal, gain, &leg->velocity);
    }

    // The body has made its move for this step, so a heavy bullet that would follow it must wait.
    hz_dvec2 pace = hz_dscale(hz_widen(leg->velocity), (double)collision->frame->time);
    hz_dvec2 surface = hz_target_pace(touch->target, touch->point, touch->time);
    double lag = hz_dmax(hz_ddot(hz_dsub(surface, pace), touch->normal), 0);
    pace = hz_dadvance(pace, touch->normal, lag);

    // It sets out far enough away that rounding cannot put it inside.
    hz_dvec2 position = hz_flight_position(collision->flight, touch->time);
    double gap = 2 * touch->error + 2e-7 * (fabs(position.x) + fabs(position.y) + hz_dlength(pace));
    set_out(collision, leg, hz_dadvance(position, touch->normal, gap), pace);
    return approach > 0;
}
