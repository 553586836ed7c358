// What must hold of any world between two calls, whatever was done to it.
#ifndef TESTS_ABUSE_AUDIT_H
#define TESTS_ABUSE_AUDIT_H

#include "abuse/vandal.h"

static void audit_bodies(hz_world *world, hz_world_counts *counted) {
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id; counted->bodies++) {
        hz_pose pose = hz_body_pose(world, body);
        hz_vec2 velocity = hz_body_velocity(world, body);
        float spin = hz_body_angular_velocity(world, body);
        hz_mass mass = hz_body_mass(world, body);
        assert_finite(pose);
        assert_finite(velocity);
        assert_finite(spin);
        assert_finite(mass);
        assert_true(mass.mass > 0 || hz_body_type_of(world, body) != HZ_DYNAMIC);
        counted->sleeping_bodies += hz_body_asleep(world, body);
        hz_collider collider;
        for (int i = 0; (collider = hz_body_collider(world, body, i)).id; i++) {
            assert_int_equal(hz_collider_body(world, collider).id, body.id);
            counted->colliders++;
        }
    }
    for (hz_joint joint = {0}; (joint = hz_world_next_joint(world, joint)).id; counted->joints++) {
        hz_joint_def def = hz_joint_settings(world, joint);
        hz_joint_state joint_state = hz_joint_state_of(world, joint);
        assert_true(hz_body_exists(world, def.body));
        assert_true(!def.other_body.id || hz_body_exists(world, def.other_body));
        assert_finite(joint_state);
    }
}

static void audit_shooting(hz_world *world, hz_world_counts *counted) {
    for (hz_swarm swarm = {0}; (swarm = hz_world_next_swarm(world, swarm)).id; counted->swarms++) {
        hz_columns columns = hz_swarm_columns(world, swarm);
        assert_true(columns.count <= hz_swarm_settings(world, swarm).capacity);
        for (int i = 0; i < columns.count; i++) {
            hz_bullet bullet = hz_swarm_bullet(world, swarm, i);
            assert_span_finite(bullet, position, acceleration);
            counted->bullets += !columns.removed || !columns.removed[i];
        }
    }
    for (hz_laser laser = {0}; (laser = hz_world_next_laser(world, laser)).id; counted->lasers++) {
        hz_laser_def def = hz_laser_settings(world, laser);
        assert_span_finite(def, position, angular_velocity);
    }
    for (hz_emitter emitter = {0}; (emitter = hz_world_next_emitter(world, emitter)).id;) {
        hz_emitter_state emitter_state = hz_emitter_state_of(world, emitter);
        assert_span_finite(emitter_state, position, speed);
        counted->emitters++;
    }
}

static void audit_hits(hz_hits hits, hz_laser_hits laser_hits) {
    for (int i = 0; i < hits.count; i++) {
        assert_span_finite(hits.items[i], position, fraction);
        assert_true(hits.items[i].fraction >= 0 && hits.items[i].fraction <= 1);
    }
    for (int i = 0; i < laser_hits.count; i++) {
        assert_span_finite(laser_hits.items[i], point, normal);
    }
}

static void audit_reports(hz_world *world) {
    hz_contacts contacts = hz_world_contacts(world);
    hz_events events = hz_world_events(world);
    hz_clashes clashes = hz_world_clashes(world);
    hz_signals signals = hz_world_signals(world);
    for (int i = 0; i < contacts.count; i++) {
        assert_finite(contacts.items[i].normal);
        assert_span_finite(contacts.items[i], points, friction_impulse);
    }
    for (int i = 0; i < events.count; i++) {
        assert_finite(events.items[i].position);
    }
    for (int i = 0; i < clashes.count; i++) {
        assert_span_finite(clashes.items[i], point, fraction);
    }
    for (int i = 0; i < signals.count; i++) {
        assert_finite(signals.items[i].position);
    }
    audit_hits(hz_world_hits(world), hz_world_laser_hits(world));
    audit_hits(hz_world_grazes(world), hz_world_laser_grazes(world));
}

// Each pair is in one list and is charged to one part, and each part is where its tree says.
static void audit_tables(const hz_physics *physics) {
    const hz_part_table *parts = &physics->parts;
    int solid = 0, ghosts = 0, leaves = 0;
    for (int part = 0; part < parts->slots.table.count; part++) {
        solid += parts->infos[part].loads[0];
        ghosts += parts->infos[part].loads[1];
        if (hz_slot_in_use(&parts->slots, part) && parts->infos[part].tree != HZ_NO_TREE) {
            const hz_tree *tree = &physics->broad_phase.trees[parts->infos[part].tree];
            assert_int_equal(tree->items[parts->leaves[part]], part);
            leaves++;
        }
    }
    for (int name = 0; name < HZ_NO_TREE; name++) {
        leaves -= physics->broad_phase.trees[name].count - physics->broad_phase.trees[name].vacant;
    }
    assert_int_equal(leaves, 0);
    assert_int_equal(ghosts, physics->pairs.ghosts.count);
    assert_int_equal(solid, physics->pairs.near.count + physics->graph.count + physics->sleep.used);
    assert_int_equal(solid + ghosts, physics->pairs.set.count);
}

// A restore checks every table, and drops the caches if they make no sense.
static void audit_by_restoring(hz_world *world, hz_world *twin) {
    hz_snapshot snapshot = {0};
    hz_snapshot_info info;
    assert_ok(hz_world_save(world, &snapshot));
    if (hz_world_restore(twin, snapshot.bytes, snapshot.size, &info) != HZ_OK) {
        fail_msg("%s", hz_world_error(twin)->message);
    }
    hz_snapshot_release(&snapshot);
    assert_false(info.may_differ);
    assert_int_equal(hz_world_hash(twin), hz_world_hash(world));
}

// It leaves the twin the same as the world.
static void audit(hz_world *world, hz_world *twin) {
    hz_world_counts counts = hz_world_counts_of(world), counted = {.contacts = counts.contacts};
    audit_bodies(world, &counted);
    audit_shooting(world, &counted);
    assert_true(counted.emitters <= counts.emitters);
    counted.emitters = counts.emitters;
    assert_memory_equal(&counted.bodies, &counts.bodies, 9 * sizeof(int));
    audit_reports(world);
    audit_tables(&world->physics);
    audit_by_restoring(world, twin);
}

#endif
