#include "physics/joints/plan.h"

#include "physics/physics.h"

enum { COLORS = 32 }; // the early stages, which a loose joint may take in any order

void hz_joint_plan_release(hz_joint_plan *plan, const hz_allocator *allocator) {
    hz_release(allocator, plan->blocks.items);
    hz_release(allocator, plan->stage_ends.items);
    hz_release(allocator, plan->links.items);
    hz_release(allocator, plan->sums.items);
    hz_release(allocator, plan->link_infos.items);
    hz_release(allocator, plan->seen.items);
    hz_release(allocator, plan->joints.items);
    hz_release(allocator, plan->scratch.items);
}

static bool is_awake(const hz_body_table *bodies, int body) {
    return body != HZ_NONE && hz_bit(bodies->awake, body);
}

static bool yields(const hz_body_table *bodies, int body) {
    return is_awake(bodies, body) && hz_body_yields(bodies, body);
}

static bool is_current(const hz_joint_plan *plan, const hz_body_table *bodies) {
    if (!plan->is_current) {
        return false;
    }
    unsigned changes = 0;
    for (int i = 0; i < plan->seen.count; i++) {
        hz_body_bits seen = plan->seen.items[i];
        changes |= seen.jointed &
                   ((seen.awake ^ bodies->awake[i]) | (seen.disabled ^ bodies->disabled[i]));
    }
    for (int i = 0; i < plan->link_infos.count; i++) {
        changes |=
            plan->link_infos.items[i].yields != yields(bodies, plan->link_infos.items[i].body);
    }
    return !changes;
}

static void note_bodies(hz_joint_table *joints, const hz_body_table *bodies) {
    hz_joint_plan *plan = &joints->plan;
    plan->seen.count = hz_blocks_for(joints->lists.count);
    for (int i = 0; i < plan->seen.count; i++) {
        plan->seen.items[i] = (hz_body_bits){0, bodies->awake[i], bodies->disabled[i]};
    }
    for (int body = 0; body < joints->lists.count; body++) {
        hz_set_bit(&plan->seen.items[body / HZ_LANES].jointed, body % HZ_LANES,
                   joints->lists.items[body].count > 0);
    }
}

// A body that does not yield passes nothing from one joint to another, so each gets its own link.
static int link_for(hz_joint_plan *plan, const hz_body_table *bodies, int body, int32_t *by_body) {
    bool is_shared = yields(bodies, body);
    if (is_shared && by_body[body] != HZ_NONE) {
        return by_body[body];
    }
    int link = plan->link_infos.count++;
    plan->link_infos.items[link] =
        (hz_plan_link){.body = body, .yields = is_shared, .group = link, .free_from = COLORS};
    if (is_shared) {
        by_body[body] = link;
    }
    return link;
}

static void list_awake_joints(hz_joint_table *joints, const hz_body_table *bodies) {
    hz_joint_plan *plan = &joints->plan;
    int32_t *by_body = plan->scratch.items;
    for (int body = 0; body < joints->lists.count; body++) {
        by_body[body] = HZ_NONE;
    }
    for (int slot = 0; slot < joints->slots.table.count; slot++) {
        int a = hz_joint_body(joints, slot, HZ_SIDE_A), b = hz_joint_body(joints, slot, HZ_SIDE_B);
        if (hz_slot_in_use(&joints->slots, slot) && (is_awake(bodies, a) || is_awake(bodies, b)) &&
            hz_joint_is_enabled(joints, bodies, slot)) {
            hz_plan_joint *joint = &plan->joints.items[plan->joints.count++];
            joint->slot = slot;
            joint->links[HZ_SIDE_A] = link_for(plan, bodies, a, by_body);
            joint->links[HZ_SIDE_B] = link_for(plan, bodies, b, by_body);
        }
    }
}

static int group_of(hz_plan_link *links, int link) {
    while (links[link].group != link) {
        links[link].group = links[links[link].group].group;
        link = links[link].group;
    }
    return link;
}

// False if the two were in one tree already.
static bool join_trees(hz_plan_link *links, const int32_t pair[2]) {
    int first = group_of(links, pair[0]), second = group_of(links, pair[1]);
    links[second].group = first;
    return first != second;
}

static int take_next_stage(hz_plan_link *a, hz_plan_link *b) {
    int stage = hz_max_int(a->free_from, b->free_from);
    a->free_from = b->free_from = stage + 1;
    return stage;
}

static int take_any_stage(hz_plan_link *a, hz_plan_link *b) {
    uint32_t unused = ~(a->colors | b->colors);
    if (!unused) {
        return take_next_stage(a, b);
    }
    int stage = hz_lowest_bit(unused);
    a->colors |= 1u << stage;
    b->colors |= 1u << stage;
    return stage;
}

// Stages the loose joints and marks the others. Returns the first stage that is left for those.
static int stage_loose_joints(hz_joint_plan *plan, const hz_joint_model *models) {
    hz_plan_link *links = plan->link_infos.items;
    int end = 0;
    for (int i = 0; i < plan->joints.count; i++) {
        hz_plan_joint *joint = &plan->joints.items[i];
        hz_plan_link *a = &links[joint->links[0]], *b = &links[joint->links[1]];
        hz_joint_role role = hz_role_of(&models[joint->slot]);
        if (role != HZ_ROLE_LOOSE && join_trees(links, joint->links)) {
            a->waits = !a->yields && role == HZ_ROLE_STEERING;
            b->waits = !b->yields && role == HZ_ROLE_STEERING;
            a->degree++, b->degree++;
            a->joints ^= i, b->joints ^= i;
        } else {
            joint->stage = take_any_stage(a, b);
            end = hz_max_int(end, joint->stage + 1);
        }
    }
    return end;
}

// Takes leaves off the trees for as long as there are any, but for those that wait.
static void strip_leaves(hz_joint_plan *plan, bool even_waiting) {
    hz_plan_link *links = plan->link_infos.items;
    int32_t *queue = plan->scratch.items;
    int count = 0;
    for (int link = 0; link < plan->link_infos.count; link++) {
        if (links[link].degree == 1 && (even_waiting || !links[link].waits)) {
            queue[count++] = link;
        }
    }
    for (int i = 0; i < count; i++) {
        hz_plan_link *leaf = &links[queue[i]];
        if (leaf->degree == 0) {
            continue;
        }
        hz_plan_joint *joint = &plan->joints.items[leaf->joints];
        int parent = joint->links[0] ^ joint->links[1] ^ queue[i];
        joint->stage = take_next_stage(leaf, &links[parent]);
        links[parent].joints ^= leaf->joints;
        leaf->degree = 0;
        if (--links[parent].degree == 1) {
            queue[count++] = parent;
        }
    }
}

// Stripped from all ends at once, a tree has the fewest stages. But a motor or limit that holds it
// to something firm comes last, so that it feels all that it moves.
static void stage_exact_joints(hz_joint_plan *plan, int first_stage) {
    for (int link = 0; link < plan->link_infos.count; link++) {
        plan->link_infos.items[link].free_from = first_stage;
    }
    strip_leaves(plan, false);
    strip_leaves(plan, true);
}

// The lanes that follow repeat it, so that a block's unused lanes hold something harmless.
static void put_in_lane(hz_joint_plan *plan, const hz_plan_joint *joint, int position,
                        bool is_exact) {
    hz_joint_block *block = &plan->blocks.items[position / HZ_LANES];
    int first = position % HZ_LANES;
    int a = plan->link_infos.items[joint->links[HZ_SIDE_A]].body;
    int b = plan->link_infos.items[joint->links[HZ_SIDE_B]].body;
    for (int lane = first; lane < (first == 0 ? HZ_LANES : first + 1); lane++) {
        block->joints[lane] = joint->slot;
        block->link_a[lane] = joint->links[HZ_SIDE_A];
        block->link_b[lane] = joint->links[HZ_SIDE_B];
        block->body_a[lane] = a == HZ_NONE ? b : a;
        block->body_b[lane] = b;
    }
    if (first == 0) {
        block->stage = joint->stage;
        block->is_exact = is_exact;
        block->lanes = block->have_a = 0;
    }
    hz_set_bit(&block->lanes, first, true);
    hz_set_bit(&block->have_a, first, a != HZ_NONE);
}

static bool fill_blocks(hz_joint_plan *plan, const hz_allocator *allocator, int first_exact) {
    int32_t *positions = plan->scratch.items;
    int stage_count = COLORS + plan->joints.count, block_count = 0;
    memset(positions, 0, (size_t)stage_count * sizeof *positions);
    for (int i = 0; i < plan->joints.count; i++) {
        positions[plan->joints.items[i].stage]++;
    }
    for (int stage = 0; stage < stage_count; stage++) {
        int blocks = hz_blocks_for(positions[stage]);
        positions[stage] = block_count * HZ_LANES;
        block_count += blocks;
        if (blocks > 0) {
            plan->stage_ends.items[plan->stage_ends.count++] = block_count;
        }
    }
    if (!HZ_RESERVE(allocator, plan->blocks, block_count) ||
        !HZ_RESERVE(allocator, plan->links, plan->link_infos.count) ||
        !HZ_RESERVE(allocator, plan->sums, plan->link_infos.count)) {
        return false;
    }
    plan->blocks.count = block_count;
    plan->links.count = plan->link_infos.count;
    for (int i = 0; i < plan->joints.count; i++) {
        const hz_plan_joint *joint = &plan->joints.items[i];
        put_in_lane(plan, joint, positions[joint->stage]++, joint->stage >= first_exact);
    }
    return true;
}

static bool reserve_plan(hz_joint_table *joints, const hz_allocator *allocator) {
    hz_joint_plan *plan = &joints->plan;
    int most_links = 2 * joints->slots.used;
    return HZ_RESERVE(allocator, plan->joints, joints->slots.used) &&
           HZ_RESERVE(allocator, plan->stage_ends, joints->slots.used) &&
           HZ_RESERVE(allocator, plan->link_infos, most_links) &&
           HZ_RESERVE(allocator, plan->seen, hz_blocks_for(joints->lists.count)) &&
           HZ_RESERVE(allocator, plan->scratch,
                      hz_max_int(most_links + COLORS, joints->lists.count));
}

bool hz_plan_joints(hz_physics *physics) {
    hz_joint_table *joints = &physics->joints;
    hz_joint_plan *plan = &joints->plan;
    if (is_current(plan, &physics->bodies)) {
        return true;
    }
    plan->blocks.count = plan->links.count = plan->link_infos.count = 0;
    plan->joints.count = plan->seen.count = plan->stage_ends.count = 0;
    plan->is_current = joints->slots.used == 0;
    if (!plan->is_current && reserve_plan(joints, physics->allocator)) {
        note_bodies(joints, &physics->bodies);
        list_awake_joints(joints, &physics->bodies);
        int first_exact = stage_loose_joints(plan, joints->models);
        stage_exact_joints(plan, first_exact);
        plan->is_current = fill_blocks(plan, physics->allocator, first_exact);
    }
    return plan->is_current;
}
