// Each contact bounces by its own restitution. With friction, or with several contacts at once,
// that law can add energy, and OBAQ's restitutions are close enough to 1 for it to show.
#include "energy.h"

#include "bodies.h"

#include <math.h>

void note_meeting(obaq_body *body, const obaq_body *other, bool bounces) {
    body_meeting *meeting = &body->meeting;
    if (!meeting->other.id) {
        meeting->other = other->handle;
        meeting->speed = is_bound(body) ? (body_speed){0} : speed_of(body);
    }
    meeting->is_disturbed |= meeting->other.id != other->handle.id;
    meeting->bounces |= bounces;
}

// Did nothing but gravity and the one other body act on it?
static bool was_left_alone(const obaq_body *body) {
    return !body->meeting.is_disturbed && !(body->type & OBAQ_TYPE_BIND) && body->inertia <= 1 &&
           !hz_body_joint(layer.world, body->handle, 0).id;
}

// Twice the kinetic energy. A bound body is at rest, so its weight does not matter.
static double doubled_energy(double weight, hz_vec2 speed) {
    return weight * ((double)speed.x * speed.x + (double)speed.y * speed.y);
}

typedef struct pair_energy {
    double whole;
    double relative; // to the pair's centre of mass
} pair_energy;

static pair_energy energy_of(const obaq_body *a, const obaq_body *b, double share_of_b,
                             body_speed speed_a, body_speed speed_b) {
    double turning = (double)a->moment * speed_a.spin * speed_a.spin +
                     (double)b->moment * speed_b.spin * speed_b.spin;
    hz_vec2 apart = hz_vec2_sub(speed_a.linear, speed_b.linear);
    return (pair_energy){
        turning + doubled_energy(a->weight, speed_a.linear) +
            doubled_energy(b->weight, speed_b.linear),
        turning + doubled_energy(a->weight * share_of_b, apart),
    };
}

static body_speed fall_of(const obaq_body *body, int steps) {
    float factor = is_bound(body) ? 0 : body->gravity_factor * (float)steps;
    return (body_speed){hz_vec2_scale(hz_world_gravity(layer.world), factor), 0};
}

// Beyond the most that a fall can add, which is when it goes the way of the motion.
static double gain_of(double before, double fall, double after) {
    double most = sqrt(before) + sqrt(fall);
    return after - most * most;
}

static void slow_down(obaq_body *body, hz_vec2 common, float factor) {
    body_speed speed = speed_of(body);
    hz_vec2 own = hz_vec2_scale(hz_vec2_sub(speed.linear, common), factor);
    set_speed(body, (body_speed){hz_vec2_add(common, own), speed.spin * factor});
}

// Slows the two against each other, which keeps their momentum. The hook does not hear of a third
// body that one of them rests on: a floor can raise the relative energy, and a moving carrier the
// whole, so only what both have gained counts.
static void take_back_gain(obaq_body *a, obaq_body *b, int steps) {
    double share = is_bound(b) ? 1 : b->weight / ((double)a->weight + b->weight);
    body_speed speed_a = speed_of(a), speed_b = is_bound(b) ? (body_speed){0} : speed_of(b);
    pair_energy before = energy_of(a, b, share, a->meeting.speed, b->meeting.speed);
    pair_energy fall = energy_of(a, b, share, fall_of(a, steps), fall_of(b, steps));
    pair_energy after = energy_of(a, b, share, speed_a, speed_b);
    double gain = fmin(gain_of(before.whole, fall.whole, after.whole),
                       gain_of(before.relative, fall.relative, after.relative));
    if (gain > 0) {
        float factor = (float)sqrt(1 - gain / after.relative);
        hz_vec2 common = hz_vec2_add(hz_vec2_scale(speed_a.linear, (float)(1 - share)),
                                     hz_vec2_scale(speed_b.linear, (float)share));
        slow_down(a, common, factor);
        if (!is_bound(b)) {
            slow_down(b, common, factor);
        }
    }
}

void take_back_gains(int steps) {
    for (int id = 0; id < layer.bodies.count; id++) {
        obaq_body *body = body_of(id);
        if (body && body->meeting.bounces && was_left_alone(body)) {
            obaq_body *other = body_with(body->meeting.other);
            if (is_bound(other) || (other > body && was_left_alone(other))) {
                take_back_gain(body, other, steps);
            }
        }
    }
}
