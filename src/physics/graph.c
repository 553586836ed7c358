#include "physics/graph.h"

#include "physics/physics.h"

void hz_graph_release(hz_graph *graph, const hz_allocator *allocator) {
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        hz_release(allocator, graph->colors[color].blocks.items);
    }
    hz_release(allocator, graph->queue.items);
}

// The smaller of the two that are round.
static float rolling_radius(const hz_part_table *parts, const hz_contact_record *record) {
    float a = parts->items[record->part_a].radius, b = parts->items[record->part_b].radius;
    return a > 0 && b > 0 ? hz_min(a, b) : a + b;
}

void hz_mix_materials(const hz_physics *physics, hz_contact_record *record) {
    hz_material a = hz_owner_of(physics, record->part_a)->material;
    hz_material b = hz_owner_of(physics, record->part_b)->material;
    record->friction = a.friction == b.friction ? a.friction : sqrtf(a.friction * b.friction);
    record->restitution = hz_max(a.restitution, b.restitution);
    record->surface_speed = a.surface_speed + b.surface_speed;
    record->rolling_arm = hz_max(a.rolling_resistance, b.rolling_resistance) *
                          rolling_radius(&physics->parts, record);
    if (record->rolling_arm == 0) {
        record->rolling_impulse = 0;
    }
    record->flags &= ~(HZ_CONTACT_LOGGED | HZ_CONTACT_HOOKED);
    if (hz_pair_is_logged(physics, record->part_a, record->part_b)) {
        record->flags |= HZ_CONTACT_LOGGED;
    }
}

static bool reserve_contact(hz_physics *physics, hz_color *color) {
    if (color->count % HZ_LANES != 0) {
        return true;
    }
    int blocks = color->count / HZ_LANES + 1;
    if (!HZ_RESERVE(physics->allocator, color->blocks, blocks)) {
        return false;
    }
    memset(&color->blocks.items[blocks - 1], 0, sizeof(hz_contact_block));
    color->blocks.count = blocks;
    return true;
}

static bool add_contact(hz_physics *physics, hz_contact_record *record) {
    uint32_t *colors = physics->bodies.colors;
    int a = record->body_a, b = record->body_b;
    bool a_yields = hz_body_yields(&physics->bodies, a);
    bool b_yields = hz_body_yields(&physics->bodies, b);
    uint32_t range = a_yields && b_yields ? ~0u : ~0u << HZ_FIRST_FIRM_COLOR;
    int index = hz_lowest_bit(range & ~(colors[a] | colors[b]));
    hz_color *color = &physics->graph.colors[index];
    if (!hz_solver_reserve(physics, physics->graph.count + 1) || !reserve_contact(physics, color)) {
        return false;
    }
    if (!hz_color_is_overflow(index)) {
        colors[a] |= (uint32_t)a_yields << index;
        colors[b] |= (uint32_t)b_yields << index;
    }
    hz_mix_materials(physics, record);
    record->flags &= ~HZ_CONTACT_COMPOUND;
    if ((a_yields && hz_has_more_parts(physics, a, 1)) ||
        (b_yields && hz_has_more_parts(physics, b, 1))) {
        record->flags |= HZ_CONTACT_COMPOUND;
    }
    hz_write_contact(color, color->count++, record);
    physics->graph.count++;
    return true;
}

void hz_graph_admit(hz_physics *physics, hz_contact_record *record) {
    if (!add_contact(physics, record)) {
        hz_return_to_near(physics, record);
        physics->short_of_memory = true;
    }
}

bool hz_graph_queue(hz_physics *physics, const hz_contact_record *record) {
    bool is_queued = HZ_PUSH(physics->allocator, physics->graph.queue, *record);
    physics->short_of_memory |= !is_queued;
    return is_queued;
}

void hz_graph_admit_waking(hz_physics *physics, hz_contact_record *record) {
    int bodies[] = {record->body_a, record->body_b};
    for (int side = 0; side < 2 && physics->bodies.asleep_count > 0; side++) {
        if (hz_is_sleeper(&physics->bodies, bodies[side])) {
            hz_wake(physics, bodies[side]);
        }
    }
    hz_graph_admit(physics, record);
}

void hz_graph_admit_queued(hz_physics *physics) {
    hz_graph *graph = &physics->graph;
    for (int i = 0; i < graph->queue.count; i++) {
        hz_graph_admit_waking(physics, &graph->queue.items[i]);
    }
    graph->queue.count = 0;
}

hz_contact_record hz_graph_remove(hz_physics *physics, int color, int index) {
    hz_color *contacts = &physics->graph.colors[color];
    hz_contact_record record = hz_read_contact(contacts, index);
    hz_contact_record last = hz_read_contact(contacts, --contacts->count);
    hz_write_contact(contacts, index, &last);
    contacts->blocks.count = hz_blocks_for(contacts->count);
    physics->bodies.colors[record.body_a] &= ~(1u << color);
    physics->bodies.colors[record.body_b] &= ~(1u << color);
    physics->graph.count--;
    return record;
}

void hz_return_to_near(hz_physics *physics, const hz_contact_record *record) {
    hz_pair_array *near = &physics->pairs.near;
    near->items[near->count++] = (hz_pair){
        .body_a = record->body_a,
        .body_b = record->body_b,
        .method = record->flags & HZ_CONTACT_METHOD,
        .part_a = record->part_a,
        .part_b = record->part_b,
    };
}

void hz_scale_impulses(hz_contact_record *record, float factor) {
    record->impulses[0] *= factor;
    record->impulses[1] *= factor;
    record->friction_impulse *= factor;
    record->rolling_impulse *= factor;
}

void hz_graph_scale_impulses(hz_graph *graph, float factor) {
    for (hz_color *color = graph->colors; color < graph->colors + HZ_COLOR_COUNT; color++) {
        for (int i = 0; i < color->count; i++) {
            hz_contact_record record = hz_read_contact(color, i);
            hz_scale_impulses(&record, factor);
            hz_write_contact(color, i, &record);
        }
    }
}
