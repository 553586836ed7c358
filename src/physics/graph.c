#include "physics/graph.h"

#include "physics/physics.h"

void hz_graph_release(hz_graph *graph, const hz_allocator *allocator) {
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        hz_release(allocator, graph->colors[color].blocks.items);
    }
    hz_release(allocator, graph->queue.items);
}

static void write_contact(hz_color *color, int index, const hz_contact_record *record) {
    hz_copy_fields(hz_lane_of(&color->blocks.items[index / HZ_LANES], index % HZ_LANES), HZ_LANES,
                   record, 1, HZ_CONTACT_FIELDS);
}

static void mix_materials(const hz_physics *physics, hz_contact_record *record) {
    hz_material a = hz_owner_of(physics, record->part_a)->material;
    hz_material b = hz_owner_of(physics, record->part_b)->material;
    record->friction = a.friction == b.friction ? a.friction : sqrtf(a.friction * b.friction);
    record->restitution = hz_max(a.restitution, b.restitution);
    record->flags &= ~HZ_CONTACT_LOGGED;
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
    mix_materials(physics, record);
    write_contact(color, color->count++, record);
    physics->graph.count++;
    return true;
}

bool hz_graph_queue(hz_physics *physics, const hz_contact_record *record) {
    bool is_queued = HZ_PUSH(physics->allocator, physics->graph.queue, *record);
    physics->short_of_memory |= !is_queued;
    return is_queued;
}

void hz_graph_admit_queued(hz_physics *physics) {
    hz_graph *graph = &physics->graph;
    for (int i = 0; i < graph->queue.count; i++) {
        if (!add_contact(physics, &graph->queue.items[i])) {
            hz_return_to_near(physics, &graph->queue.items[i]);
            physics->short_of_memory = true;
        }
    }
    graph->queue.count = 0;
}

hz_contact_record hz_graph_remove(hz_physics *physics, int color, int index) {
    hz_color *contacts = &physics->graph.colors[color];
    hz_contact_record record = hz_read_contact(contacts, index);
    hz_contact_record last = hz_read_contact(contacts, --contacts->count);
    write_contact(contacts, index, &last);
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

void hz_graph_sweep(hz_physics *physics) {
    for (int index = 0; index < HZ_COLOR_COUNT; index++) {
        hz_color *color = &physics->graph.colors[index];
        for (int i = color->has_ended ? color->count - 1 : -1; i >= 0; i--) {
            if (color->blocks.items[i / HZ_LANES].flags[i % HZ_LANES] & HZ_CONTACT_ENDED) {
                hz_contact_record record = hz_graph_remove(physics, index, i);
                hz_return_to_near(physics, &record);
            }
        }
        color->has_ended = false;
    }
}

void hz_graph_scale_impulses(hz_graph *graph, float factor) {
    for (hz_color *color = graph->colors; color < graph->colors + HZ_COLOR_COUNT; color++) {
        for (int i = 0; i < color->count; i++) {
            hz_contact_block *block = &color->blocks.items[i / HZ_LANES];
            block->impulses[0][i % HZ_LANES] *= factor;
            block->impulses[1][i % HZ_LANES] *= factor;
            block->friction_impulse[i % HZ_LANES] *= factor;
        }
    }
}
