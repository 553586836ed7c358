// Finding out which logged or sensed pairs touched in this frame.
#include "physics/narrow_phase.h"
#include "physics/physics.h"

// A pair that was touching goes on doing so until it is clearly apart, or one at rest with no load
// would begin and end by rounding alone.
static void log_solved(hz_physics *physics, const hz_color_pass *pass, int block, int lane) {
    hz_contact_block *contacts = &pass->contacts[block];
    const hz_constraint_block *constraint = &pass->constraints[block];
    const hz_watch_block *watch = &pass->watches[block];
    float slop = hz_slop(&physics->settings);
    hz_contact contact = {
        .normal = {constraint->normal[0][lane], constraint->normal[1][lane]},
        .friction_impulse = watch->friction_impulse[lane],
    };
    bool touches = false;
    for (int i = 0; i < (int)contacts->point_count[lane]; i++) {
        float impulse = watch->points[i].impulse[lane], deepest = watch->points[i].deepest[lane];
        float approach = watch->points[i].approach[lane];
        bool lingers = contacts->flags[lane] & HZ_CONTACT_TOUCHED &&
                       deepest - approach * physics->settings.frame_time < slop / 2;
        if (impulse > 0 || deepest < slop) {
            touches |= impulse > 0 || deepest < 0 || lingers;
            contact.points[contact.point_count++] = (hz_contact_point){
                .position = {watch->points[i].position[0][lane],
                             watch->points[i].position[1][lane]},
                .depth = hz_max(-deepest, 0),
                .approach_speed = approach,
                .sliding_speed = watch->points[i].sliding[lane],
                .impulse = impulse,
            };
        }
    }
    contacts->flags[lane] &= ~HZ_CONTACT_TOUCHED;
    if (touches) {
        contacts->flags[lane] |= HZ_CONTACT_TOUCHED;
        hz_log_contact(physics, contacts->part_a[lane], contacts->part_b[lane], &contact);
    }
}

void hz_log_solved_contacts(hz_physics *physics) {
    const hz_solver *solver = &physics->solver;
    for (int i = 0; solver->is_watching && i < solver->pass_count; i++) {
        const hz_color_pass *pass = &solver->passes[i];
        for (int block = 0; block < hz_blocks_for(pass->count); block++) {
            for (uint32_t lanes = pass->constraints[block].logged; lanes;) {
                log_solved(physics, pass, block, hz_take_bit(&lanes));
            }
        }
    }
}

static bool is_of_sleeper(const hz_body_table *bodies, const hz_contact *contact) {
    return hz_is_sleeper(bodies, (int)(uint32_t)contact->body_a.id) ||
           hz_is_sleeper(bodies, (int)(uint32_t)contact->body_b.id);
}

// Any change to either body wakes the sleeper, so a touch holds for as long as that sleeps.
void hz_log_resting_touches(hz_physics *physics) {
    hz_contact_log *log = &physics->log;
    int kept = 0;
    for (int i = 0; i < log->resting.count; i++) {
        hz_contact contact = log->resting.items[i];
        if (is_of_sleeper(&physics->bodies, &contact)) {
            log->resting.items[kept++] = contact;
            physics->short_of_memory |= !HZ_PUSH(physics->allocator, log->found, contact);
        }
    }
    log->resting.count = kept;
}

bool hz_reserve_resting_touches(hz_physics *physics) {
    return HZ_RESERVE(physics->allocator, physics->log.resting, physics->log.found.count);
}

void hz_keep_resting_touches(hz_physics *physics) {
    hz_contact_log *log = &physics->log;
    log->resting.count = 0;
    for (int i = 0; i < log->found.count; i++) {
        hz_contact contact = log->found.items[i];
        if (is_of_sleeper(&physics->bodies, &contact)) {
            for (int point = 0; point < contact.point_count; point++) {
                contact.points[point].approach_speed = contact.points[point].sliding_speed = 0;
            }
            log->resting.items[log->resting.count++] = contact;
        }
    }
}

static void log_overlap(hz_physics *physics, const hz_pair *pair, const hz_patch *patch) {
    const hz_body_table *bodies = &physics->bodies;
    int reference = patch->flipped ? pair->part_b : pair->part_a;
    int incident = patch->flipped ? pair->part_a : pair->part_b;
    const hz_part *a = &physics->parts.items[reference], *b = &physics->parts.items[incident];
    hz_contact contact = {.normal = hz_rotate(bodies->transforms[a->body].rotation, patch->normal)};
    float deepest = hz_min(patch->separations[0], patch->separations[patch->count - 1]);
    for (int i = 0; i < patch->count; i++) {
        if (patch->separations[i] > hz_max(deepest, 0)) {
            continue;
        }
        hz_vec2 core = hz_to_world(bodies->transforms[b->body], patch->points[i]);
        hz_vec2 position = hz_advance(core, contact.normal, -b->radius - patch->separations[i] / 2);
        hz_vec2 velocity = hz_vec2_sub(hz_body_velocity_at(bodies, b->body, position),
                                       hz_body_velocity_at(bodies, a->body, position));
        contact.points[contact.point_count++] = (hz_contact_point){
            .position = position,
            .depth = hz_max(-patch->separations[i], 0),
            .approach_speed = 0 - hz_dot(velocity, contact.normal),
            .sliding_speed = hz_cross(contact.normal, velocity),
        };
    }
    hz_log_contact(physics, reference, incident, &contact);
}

static void test_ghost(hz_physics *physics, hz_pair *pair) {
    const hz_part_table *parts = &physics->parts;
    const hz_transform *transforms = physics->bodies.transforms;
    if (!hz_rects_meet(parts->bounds[pair->part_a], parts->bounds[pair->part_b])) {
        pair->method = HZ_PAIR_DROPPED;
        return;
    }
    hz_transform b_in_a = hz_relative(transforms[pair->body_a], transforms[pair->body_b]);
    hz_patch patch = hz_patch_of_parts(physics, pair->part_a, pair->part_b, b_in_a);
    pair->gap = patch.gap;
    if (patch.gap >= 0 || patch.count == 0) {
        pair->gap = hz_max(patch.gap, 0);
        return;
    }
    if (hz_pair_is_logged(physics, pair->part_a, pair->part_b)) {
        log_overlap(physics, pair, &patch);
    }
    if (hz_pair_is_sensed(physics, pair->part_a, pair->part_b)) {
        hz_log_sensed(physics, pair->part_a, pair->part_b);
    }
}

// A ghost's gap is minus its depth while it overlaps, and motion takes either towards zero.
void hz_log_ghosts(hz_physics *physics) {
    hz_pair_array *ghosts = &physics->pairs.ghosts;
    for (int i = 0; i < ghosts->count; i++) {
        hz_pair *pair = &ghosts->items[i];
        float travel = hz_travel_between(&physics->bodies, pair->body_a, pair->body_b);
        float slop = hz_slop(&physics->settings);
        bool stays_inside = pair->gap + travel < -slop;
        pair->gap += stays_inside ? travel : -travel;
        if (stays_inside && !hz_pair_is_logged(physics, pair->part_a, pair->part_b)) {
            hz_log_sensed(physics, pair->part_a, pair->part_b);
        } else if (pair->gap < slop) {
            test_ghost(physics, pair);
        }
    }
    hz_sweep_pairs(physics, ghosts);
}
