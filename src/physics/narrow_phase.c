#include "physics/narrow_phase.h"

#include "physics/physics.h"
#include "physics/seams.h"

hz_patch hz_patch_of_parts(const hz_physics *physics, int a, int b, hz_transform b_in_a) {
    hz_hull first = hz_part_hull(&physics->parts, a), second = hz_part_hull(&physics->parts, b);
    if (first.hollow) {
        return hz_patch_inside(&first, physics->parts.infos[a].patch, &second, b_in_a);
    }
    return hz_patch_between(&first, &second, b_in_a, hz_reference_bias(&physics->settings));
}

static bool side_holds(const hz_physics *physics, int part, hz_vec2 outward, bool was_apart) {
    const float least_cosine = 0.5f;
    return !(physics->parts.items[part].traits & HZ_TRAIT_ONE_WAY) ||
           (was_apart && hz_dot(outward, hz_owner_of(physics, part)->one_way) > least_cosine);
}

bool hz_one_way_holds(const hz_physics *physics, int a, int b, hz_transform b_in_a,
                      const hz_patch *patch, bool was_apart) {
    hz_vec2 normal = hz_normal_from_a(patch, b_in_a);
    return side_holds(physics, a, normal, was_apart) &&
           side_holds(physics, b, hz_unrotate(b_in_a.rotation, hz_negate(normal)), was_apart);
}

// Were the parts apart along the patch's normal before the last step moved them?
static bool were_apart(const hz_physics *physics, int part_a, int part_b, hz_transform b_in_a,
                       const hz_patch *patch) {
    const hz_body_table *bodies = &physics->bodies;
    int a = physics->parts.items[part_a].body, b = physics->parts.items[part_b].body;
    hz_vec2 normal = hz_rotate(bodies->transforms[a].rotation, hz_normal_from_a(patch, b_in_a));
    hz_vec2 shift = hz_vec2_sub(bodies->moves[b].linear, bodies->moves[a].linear);
    float swing = hz_travel_between(bodies, a, b) - hz_length(shift);
    float approach = -hz_dot(normal, shift);
    float before =
        patch->separations[hz_deepest_point(patch)] + (approach > 0 ? approach + swing : 0);
    return before > -hz_contact_margin(&physics->settings);
}

void hz_vet_patch(const hz_physics *physics, int a, int b, hz_transform b_in_a, bool is_new,
                  hz_patch *patch) {
    const hz_part *items = physics->parts.items;
    (void)hz_avoid_seams(physics, a, b, b_in_a, patch);
    if (patch->count > 0 && (items[a].traits | items[b].traits) & HZ_TRAIT_ONE_WAY &&
        !hz_one_way_holds(physics, a, b, b_in_a, patch,
                          !is_new || were_apart(physics, a, b, b_in_a, patch))) {
        patch->count = 0;
    }
}

void hz_update_contacts(hz_physics *physics) {
    HZ_PICK(physics->simd, hz_screen_and_collide)(physics);
    hz_sweep_pairs(physics, &physics->pairs.near);
    hz_graph_sweep(physics);
    int asleep_count = physics->bodies.asleep_count;
    hz_graph_admit_queued(physics);
    if (physics->bodies.asleep_count != asleep_count) {
        hz_list_awake_blocks(physics);
    }
}
