// The laws here are fits to measurements of OBAQ, which docs/hsp.md lists. In them m is a pair's
// reduced weight, and D and f are the products of its dampers and of its frictions.
#include "feel.h"

#include "bodies.h"
#include "energy.h"

#include <math.h>

#define BOUNCE_LEVELS_OFF 0.5f // at this speed
#define GRIP_AT_REST 0.26f     // the coefficient of friction for f = 1
#define CREEPING_SPEED 0.016f  // below which that coefficient will do
#define MOST_GRIP 1.0e6f

// What a body gains by falling for this many steps is too slow to bounce, so that heaps come to
// rest.
#define STEPS_TO_BOUNCE 6

// e = 1 / (1 + m D v)
static float restitution_of(float weight, float damper, float approach) {
    return 1 / (1 + fmaxf(weight * damper * fminf(approach, BOUNCE_LEVELS_OFF), 0));
}

// The speeds that unit impulses give at a contact, along its normal n and its tangent t.
typedef struct contact_response {
    float nn, tt, nt;
} contact_response;

static void add_response(contact_response *sum, const obaq_body *body, const hz_encounter *at) {
    hz_vec2 arm = hz_vec2_sub(at->point, hz_body_position(layer.world, body->handle));
    float n = hz_vec2_cross(arm, at->normal), t = hz_vec2_dot(arm, at->normal);
    float moving = is_pinned(body) ? 0 : 1 / body->weight;
    float turning = body->type & OBAQ_TYPE_BINDR ? 0 : 1 / body->moment;
    sum->nn += moving + turning * n * n;
    sum->tt += moving + turning * t * t;
    sum->nt += turning * n * t;
}

// Off centre, friction can feed a bounce until it gives back more energy than came in (Kane's
// paradox). This is the restitution at which a contact that grips just breaks even.
static float most_restitution(const obaq_body *a, const obaq_body *b, const hz_encounter *at) {
    contact_response k = {0};
    add_response(&k, a, at);
    add_response(&k, b, at);
    float slant = at->sliding_speed / at->approach_speed;
    return sqrtf(fmaxf(1 + slant * (2 * k.nt + slant * k.nn) / k.tt, 0));
}

// While a contact changes the speed along its normal by `press`, the sliding speed falls by the
// factor exp(-m f press). This is the coefficient of friction that does the same.
static float friction_of(float weight, float friction, float sliding, float press) {
    float rate = fminf(weight * friction, MOST_GRIP), x = rate * press;
    float series = 1 + x * (1.0f / 2 + x / 6); // of (exp(x) - 1) / x
    float grip = fmaxf(GRIP_AT_REST * sqrtf(friction), rate * sliding * series / (1 + x * series));
    return fminf(grip, MOST_GRIP);
}

static bool set_feel(hz_world *world, hz_encounter *encounter, void *context) {
    (void)context;
    obaq_body *a = body_with(encounter->body_a), *b = body_with(encounter->body_b);
    float weight = 1 / (1 / a->weight + 1 / b->weight);
    float approach = fmaxf(encounter->approach_speed, 0);
    bool bounces = approach > hz_world_bounce_threshold(world) / 2;
    note_meeting(a, b, bounces);
    note_meeting(b, a, bounces);
    float friction = fmaxf(a->friction, 0) * fmaxf(b->friction, 0);
    encounter->restitution = bounces ? restitution_of(weight, a->damper * b->damper, approach) : 0;
    if (bounces && friction > 0) {
        encounter->restitution = fminf(encounter->restitution, most_restitution(a, b, encounter));
    }

    float load = fabsf(hz_vec2_dot(hz_world_gravity(world), encounter->normal));
    float press = (1 + encounter->restitution) * approach + load * hz_world_frame_time(world);
    encounter->friction = friction_of(weight, friction, fabsf(encounter->sliding_speed), press);
    return true;
}

// The engine gives a pair the root of the product of two frictions.
hz_material resting_material(const obaq_body *body) {
    return (hz_material){.density = 1, .friction = GRIP_AT_REST * fmaxf(body->friction, 0)};
}

void install_feel(void) {
    float min_speed = fminf(hz_world_bounce_threshold(layer.world) / 2, CREEPING_SPEED);
    hz_world_set_contact_hook(layer.world,
                              (hz_contact_hook){.callback = set_feel, .min_speed = min_speed});
}

void set_gravity(hz_vec2 gravity) {
    const float least = 0.002f;
    hz_world_set_gravity(layer.world, gravity);
    hz_world_set_bounce_threshold(
        layer.world, fminf(least + STEPS_TO_BOUNCE * hz_vec2_length(gravity), HZ_MAX_MAGNITUDE));
    install_feel();
}
