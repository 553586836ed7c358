#include "physics/hook.h"

#include "base/check.h"
#include "physics/physics.h"

static hz_vec2 velocity_at(const hz_body_table *bodies, int body, hz_transform pose,
                           hz_vec2 point) {
    hz_vec2 arm = hz_vec2_sub(point, hz_to_world(pose, bodies->extents[body].local_center));
    return hz_advance(bodies->velocities[body].linear, hz_perp(arm),
                      bodies->velocities[body].angular);
}

// Describes the point that would be deepest at the end of the frame.
static hz_encounter encounter_of(const hz_physics *physics, const hz_contact_record *contact,
                                 const hz_transform poses[2]) {
    const hz_body_table *bodies = &physics->bodies;
    const hz_part *parts = physics->parts.items;
    hz_encounter encounter = {
        .body_a = hz_body_handle(bodies, contact->body_a),
        .body_b = hz_body_handle(bodies, contact->body_b),
        .collider_a = hz_collider_handle(&physics->colliders, parts[contact->part_a].collider),
        .collider_b = hz_collider_handle(&physics->colliders, parts[contact->part_b].collider),
        .normal = hz_rotate(poses[0].rotation, contact->normal),
        .friction = contact->friction,
        .restitution = contact->restitution,
    };
    float least = 0;
    for (int i = 0; i < (int)contact->point_count; i++) {
        hz_vec2 point = hz_advance(hz_to_world(poses[1], contact->points[i]), encounter.normal,
                                   -contact->radius);
        float separation = hz_dot(contact->normal, hz_to_local(poses[0], point)) - contact->offset;
        hz_vec2 on_a = hz_advance(point, encounter.normal, -separation);
        hz_vec2 velocity = hz_vec2_sub(velocity_at(bodies, contact->body_b, poses[1], point),
                                       velocity_at(bodies, contact->body_a, poses[0], on_a));
        float approach = 0 - hz_dot(encounter.normal, velocity);
        float at_end = separation - approach * physics->settings.frame_time;
        if (i == 0 || at_end < least) {
            least = at_end;
            encounter.point = on_a;
            encounter.approach_speed = approach;
            encounter.sliding_speed = hz_cross(encounter.normal, velocity) - contact->surface_speed;
        }
    }
    return encounter;
}

bool hz_ask_hook(hz_physics *physics, hz_contact_record *contact, const hz_transform poses[2]) {
    hz_hook_state *state = &physics->hook;
    hz_mix_materials(physics, contact);
    hz_encounter encounter = encounter_of(physics, contact, poses);
    state->is_running = true;
    bool collides = state->hook.callback(state->world, &encounter, state->hook.context);
    state->is_running = false;
    if (hz_check_not_negative(NULL, "", encounter.friction) &&
        hz_check_not_negative(NULL, "", encounter.restitution)) {
        bool changes = encounter.friction != contact->friction ||
                       encounter.restitution != contact->restitution;
        contact->flags |= changes ? HZ_CONTACT_HOOKED : 0;
        contact->friction = encounter.friction;
        contact->restitution = encounter.restitution;
    } else {
        state->gave_bad_value = true;
    }
    return collides;
}

// It stays in the graph with no points, and gets a new patch in the next frame.
static void cancel(hz_contact_record *contact) {
    contact->point_count = 0;
    contact->anchor.x = HZ_FAR;
    hz_scale_impulses(contact, 0);
}

// By a bound that needs only the bodies' hot columns.
static bool is_slower_than(const hz_body_table *bodies, int a, int b, float speed) {
    hz_motion of_a = bodies->velocities[a], of_b = bodies->velocities[b];
    hz_vec2 apart = hz_vec2_sub(of_b.linear, of_a.linear);
    float left = speed - fabsf(of_a.angular) * bodies->outer_radii[a] -
                 fabsf(of_b.angular) * bodies->outer_radii[b];
    return left > 0 && hz_dot(apart, apart) < left * left;
}

static void review_contact(hz_physics *physics, hz_color *color, int index) {
    const hz_body_table *bodies = &physics->bodies;
    hz_contact_block *block = &color->blocks.items[index / HZ_LANES];
    int lane = index % HZ_LANES, a = block->body_a[lane], b = block->body_b[lane];
    bool is_slow = is_slower_than(bodies, a, b, physics->hook.hook.min_speed);
    if (is_slow && !(block->flags[lane] & HZ_CONTACT_HOOKED)) {
        return;
    }
    hz_contact_record contact = hz_read_contact(color, index);
    hz_transform poses[2] = {bodies->transforms[a], bodies->transforms[b]};
    if (is_slow) {
        hz_mix_materials(physics, &contact);
    } else if (!hz_ask_hook(physics, &contact, poses)) {
        cancel(&contact);
        hz_write_contact(color, index, &contact);
    }
    block->flags[lane] = contact.flags;
    block->friction[lane] = contact.friction;
    block->restitution[lane] = contact.restitution;
}

void hz_run_hook(hz_physics *physics) {
    for (int index = 0; index < HZ_COLOR_COUNT && physics->hook.hook.callback; index++) {
        hz_color *color = &physics->graph.colors[index];
        for (int i = 0; i < color->count; i++) {
            review_contact(physics, color, i);
        }
    }
}

void hz_change_hook(hz_physics *physics, hz_world *world, hz_contact_hook hook) {
    bool removes = physics->hook.hook.callback && !hook.callback;
    for (int index = 0; index < HZ_COLOR_COUNT && removes; index++) {
        hz_color *color = &physics->graph.colors[index];
        for (int i = 0; i < color->count; i++) {
            hz_contact_record contact = hz_read_contact(color, i);
            hz_mix_materials(physics, &contact);
            hz_write_contact(color, i, &contact);
        }
    }
    if (hook.callback && hook.callback != physics->hook.hook.callback) {
        hz_wake_all(physics);
    }
    physics->hook = (hz_hook_state){.hook = hook, .world = world};
}
