#include "physics/narrow_phase.h"

#include "physics/physics.h"

hz_patch hz_patch_of_parts(const hz_physics *physics, int a, int b, hz_transform b_in_a) {
    hz_hull first = hz_part_hull(&physics->parts, a), second = hz_part_hull(&physics->parts, b);
    if (first.hollow) {
        return hz_patch_inside(&first, physics->parts.infos[a].patch, &second, b_in_a);
    }
    return hz_patch_between(&first, &second, b_in_a, hz_reference_bias(&physics->settings));
}

void hz_update_contacts(hz_physics *physics) {
    HZ_PICK(physics->simd, hz_screen_and_collide)(physics);
    hz_sweep_pairs(physics, &physics->pairs.near);
    hz_graph_sweep(physics);
    hz_graph_admit_queued(physics);
}
