// Reads all that a world shows through its public functions, and sums that up in a number which
// owes nothing to hz_world_hash.
#ifndef TESTS_READINGS_H
#define TESTS_READINGS_H

#include "testing.h"

#include "world/world.h"

typedef struct reader {
    hz_world *world;
    uint64_t sum;
} reader;

static inline void note_bytes(reader *self, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < 4 ? size - at : 4);
        self->sum = (self->sum ^ self->sum >> 29 ^ word) * UINT64_C(0x100000001b3) + 1;
    }
}

// A value of a type with no padding, and the members of a struct from one to another.
#define NOTE(self, type, ...) note_bytes(self, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}))
#define NOTE_SPAN(self, record, first, last)                                                       \
    note_bytes(self, &(record).first,                                                              \
               (const char *)&(record).last + sizeof((record).last) -                              \
                   (const char *)&(record).first)

static inline void read_shape(reader *self, hz_shape shape) {
    NOTE(self, int, shape.type, shape.hollow, shape.columns, shape.rows);
    NOTE_SPAN(self, shape, pose, count);
    note_bytes(self, shape.points, shape.points ? shape.count * sizeof(hz_vec2) : 0);
    note_bytes(self, shape.tiles, shape.tiles ? shape.columns * shape.rows : 0);
}

static inline void read_cursor(reader *self, hz_cursor cursor) {
    if (cursor.pattern) {
        char text[64] = "";
        NOTE(self, int, (int)hz_pattern_text(cursor.pattern, text, sizeof text));
        note_bytes(self, text, strlen(text));
        NOTE_SPAN(self, cursor, drives, finished);
    }
}

static inline void read_collider(reader *self, hz_collider collider) {
    hz_world *world = self->world;
    NOTE(self, uint64_t, collider.id, hz_collider_sensor(world, collider));
    read_shape(self, hz_collider_shape(world, collider));
    NOTE(self, hz_vec2, hz_collider_one_way(world, collider));
    NOTE(self, hz_material, hz_collider_material(world, collider));
    NOTE(self, hz_groups, hz_collider_groups(world, collider));
    NOTE(self, hz_user_data, hz_collider_user_data(world, collider));
    NOTE(self, int, hz_collider_vertices(world, collider, HZ_WORLD_SPACE, NULL, 0));
}

static inline void read_body(reader *self, hz_body body) {
    hz_world *world = self->world;
    NOTE(self, hz_pose, hz_body_pose(world, body), hz_body_pose_between(world, body, 0.5f),
         hz_body_pattern_origin(world, body));
    NOTE(self, hz_vec2, hz_body_velocity(world, body), hz_body_force(world, body));
    NOTE(self, float, hz_body_angular_velocity(world, body), hz_body_torque(world, body),
         hz_body_gravity_factor(world, body), hz_body_speed_limit(world, body));
    NOTE(self, int, hz_body_type_of(world, body), hz_body_locks(world, body),
         hz_body_continuous(world, body), hz_body_no_sleep(world, body),
         hz_body_disabled_for(world, body));
    NOTE(self, uint64_t, body.id, hz_body_border(world, body).id);
    NOTE(self, hz_destination, hz_body_destination(world, body));
    NOTE(self, hz_mass, hz_body_mass(world, body));
    NOTE(self, hz_groups, hz_body_groups(world, body));
    NOTE(self, hz_damping, hz_body_damping(world, body));
    NOTE(self, hz_user_data, hz_body_user_data(world, body));
    for (int i = 0; hz_body_collider(world, body, i).id; i++) {
        read_collider(self, hz_body_collider(world, body, i));
    }
    for (int i = 0; hz_body_joint(world, body, i).id; i++) {
        NOTE(self, hz_joint, hz_body_joint(world, body, i));
    }
    for (int i = 0; i < HZ_MAX_CURSORS; i++) {
        read_cursor(self, hz_body_cursor(world, body, i));
    }
}

static inline void read_joint(reader *self, hz_joint joint) {
    hz_joint_def def = hz_joint_settings(self->world, joint);
    NOTE(self, uint64_t, joint.id, def.type, def.collide);
    NOTE_SPAN(self, def, body, local);
    NOTE_SPAN(self, def, reference_angle, break_torque);
    NOTE(self, hz_user_data, def.user_data);
    NOTE(self, hz_joint_state, hz_joint_state_of(self->world, joint));
}

static inline void read_swarm(reader *self, hz_swarm swarm) {
    hz_world *world = self->world;
    hz_swarm_def def = hz_swarm_settings(world, swarm);
    hz_swarm_counts counts = hz_swarm_counts_of(world, swarm);
    hz_homing homing = hz_swarm_homing(world, swarm);
    hz_columns columns = hz_swarm_columns(world, swarm);
    read_shape(self, def.shape);
    NOTE_SPAN(self, def, arena, edge);
    NOTE_SPAN(self, def, targets, speed_loss);
    NOTE_SPAN(self, def, graze_targets, graze_distance);
    NOTE_SPAN(self, homing, turn_rate, target);
    NOTE(self, uint64_t, swarm.id, def.capacity, def.faces_velocity, def.member_of,
         def.clash_targets, counts.bullets, counts.spawned, counts.refused, homing.target_body.id,
         hz_swarm_hits(world, swarm).count, hz_swarm_grazes(world, swarm).count);
    note_bytes(self, columns.removed, columns.removed ? columns.count : 0);
    for (int i = 0; i < columns.count; i++) {
        NOTE(self, hz_bullet, hz_swarm_bullet(world, swarm, i));
        read_cursor(self, hz_swarm_cursor(world, swarm, i, 0));
    }
    hz_vec2 between[8] = {0};
    hz_swarm_positions_between(world, swarm, 0.5f, between, 8);
    note_bytes(self, between, sizeof between);
}

static inline void read_laser(reader *self, hz_laser laser) {
    hz_laser_def def = hz_laser_settings(self->world, laser);
    hz_vec2 path[16] = {0};
    NOTE(self, uint64_t, laser.id, hz_laser_path(self->world, laser, path, 16));
    note_bytes(self, path, sizeof path);
    NOTE_SPAN(self, def, width, length);
    NOTE_SPAN(self, def, point_count, angular_velocity);
    NOTE_SPAN(self, def, body, graze_distance);
    NOTE_SPAN(self, def, clash_targets, user_data);
}

static inline void read_emitter(reader *self, hz_emitter emitter) {
    hz_emitter_state now = hz_emitter_state_of(self->world, emitter);
    NOTE(self, hz_emitter, emitter);
    NOTE_SPAN(self, now, progress, speed);
    NOTE_SPAN(self, now, swarm, transient);
}

static inline void read_hits(reader *self, hz_hits hits, hz_laser_hits laser_hits) {
    for (int i = 0; i < hits.count; i++) {
        NOTE_SPAN(self, hits.items[i], swarm, ended);
    }
    for (int i = 0; i < laser_hits.count; i++) {
        NOTE_SPAN(self, laser_hits.items[i], laser, user_data);
        NOTE_SPAN(self, laser_hits.items[i], body, began);
    }
}

static inline void read_reports(reader *self) {
    hz_world *world = self->world;
    hz_contacts contacts = hz_world_contacts(world);
    hz_events events = hz_world_events(world);
    hz_clashes clashes = hz_world_clashes(world);
    hz_signals signals = hz_world_signals(world);
    hz_bodies moved = hz_world_moved_bodies(world);
    note_bytes(self, moved.items, moved.count * sizeof(hz_body));
    for (int i = 0; i < contacts.count; i++) {
        NOTE(self, int, contacts.items[i].phase);
        NOTE_SPAN(self, contacts.items[i], body_a, friction_impulse);
    }
    for (int i = 0; i < events.count; i++) {
        NOTE(self, int, events.items[i].type);
        NOTE_SPAN(self, events.items[i], body, user_data);
    }
    for (int i = 0; i < clashes.count; i++) {
        NOTE_SPAN(self, clashes.items[i].a, swarm, ended);
        NOTE_SPAN(self, clashes.items[i].b, swarm, ended);
        NOTE_SPAN(self, clashes.items[i], laser, fraction);
    }
    for (int i = 0; i < signals.count; i++) {
        NOTE_SPAN(self, signals.items[i], name, progress);
        NOTE_SPAN(self, signals.items[i], emitter, user_data);
    }
    read_hits(self, hz_world_hits(world), hz_world_laser_hits(world));
    read_hits(self, hz_world_grazes(world), hz_world_laser_grazes(world));
}

// What the game made and what the last step reported, which every later release must bring back.
// The tests of snapshots record it for a stored file, so read what is added later in reading_of.
static inline uint64_t reading_of_made(hz_world *world) {
    reader self = {world, hz_world_counts_of(world).frames};
    NOTE(&self, hz_vec2, hz_world_gravity(world));
    NOTE(&self, float, hz_world_frame_time(world), hz_world_units_per_meter(world),
         hz_world_bounce_threshold(world), hz_world_substeps(world), hz_world_no_sleep(world));
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        read_body(&self, body);
    }
    for (hz_joint joint = {0}; (joint = hz_world_next_joint(world, joint)).id;) {
        read_joint(&self, joint);
    }
    for (hz_swarm swarm = {0}; (swarm = hz_world_next_swarm(world, swarm)).id;) {
        read_swarm(&self, swarm);
    }
    for (hz_laser laser = {0}; (laser = hz_world_next_laser(world, laser)).id;) {
        read_laser(&self, laser);
    }
    for (hz_emitter emitter = {0}; (emitter = hz_world_next_emitter(world, emitter)).id;) {
        read_emitter(&self, emitter);
    }
    read_reports(&self);
    return self.sum;
}

// That, with what shows of the solver's caches.
static inline uint64_t reading_of(hz_world *world) {
    reader self = {world, reading_of_made(world)};
    hz_world_counts counts = hz_world_counts_of(world);
    NOTE_SPAN(&self, counts, bodies, emitters);
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        NOTE(&self, int, hz_body_asleep(world, body), hz_body_contacts(world, body).count);
    }
    return self.sum;
}

#endif
