// The player's joints. Each body's place has room for one, which ties it to any other or the world.
#ifndef HZ_TESTS_PLAYER_JOINTS_H
#define HZ_TESTS_PLAYER_JOINTS_H

#include "makers.h"

static inline void add_fittings(player *self, hz_joint_def *def) {
    hz_joint_type kind = def->type;
    if (one_in(self, 3)) {
        def->spring.frequency = some_size(self, 6);
        def->spring.damping_ratio = some_size(self, 1);
    }
    if (kind != HZ_JOINT_WELD && kind < HZ_JOINT_MOTOR && one_in(self, 2)) {
        def->limit.upper = some_size(self, 3);
    }
    if (kind != HZ_JOINT_WELD && one_in(self, 3)) {
        def->motor.speed = one_in(self, 2) ? some_number(self, 3) : 0;
        def->motor.max_force = some_size(self, 50);
    }
    def->max_force = kind >= HZ_JOINT_MOTOR ? some_size(self, 200) : 0;
    def->break_force = one_in(self, 2) ? some_size(self, 400) : 0;
    def->collide = one_in(self, 4);
}

static inline void create_joint(player *self, known_body *known) {
    const known_body *other = &self->bodies[pick(self, MOST_BODIES)];
    hz_joint_def def = {HZ_JOINT_DISTANCE + pick(self, HZ_JOINT_DRAG), known->body};
    def.other_body = other->exists && other != known ? other->body : (hz_body){0};
    def.anchor = hz_vec2_add(hz_body_position(self->world, known->body), some_vec2(self, 1));
    if (def.type == HZ_JOINT_DISTANCE) {
        def.other_anchor = some_vec2(self, 5);
    }
    add_fittings(self, &def);
    bool is_done;
    TRY(self, is_done, (known->joint = hz_joint_create(self->world, &def)).id);
    assert_true(is_done || self->is_wild);
    known->joined_body = def.other_body;
}

static inline void change_joint(player *self, known_body *known) {
    hz_vec2 target = some_vec2(self, 5);
    bool is_done = true;
    if (!known->joint.id) {
        create_joint(self, known);
    } else if (one_in(self, 2)) {
        MUST(self, hz_joint_destroy(self->world, known->joint));
        known->joint.id = 0;
    } else if (one_in(self, 2)) {
        TRY(self, is_done, hz_joint_set_target(self->world, known->joint, target) == HZ_OK);
    } else {
        hz_joint_def def = hz_joint_settings(self->world, known->joint);
        add_fittings(self, &def);
        TRY(self, is_done, hz_joint_set_settings(self->world, known->joint, &def) == HZ_OK);
    }
    assert_true(is_done || self->is_wild);
}

static inline bool has_broken(const player *self, hz_joint joint) {
    hz_events events = hz_world_events(self->world);
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == HZ_EVENT_BREAK && events.items[i].joint.id == joint.id) {
            return true;
        }
    }
    return false;
}

// A joint lasts until it breaks, or either of its bodies goes.
static inline void check_joints(player *self, bool has_stepped) {
    int count = 0;
    for (known_body *known = self->bodies; known < self->bodies + MOST_BODIES; known++) {
        bool breaks = has_stepped && has_broken(self, known->joint);
        bool lasts = known->joint.id && known->exists && !breaks &&
                     (!known->joined_body.id || hz_body_exists(self->world, known->joined_body));
        assert_int_equal(hz_joint_exists(self->world, known->joint), lasts);
        known->joint.id = lasts ? known->joint.id : 0;
        self->seen.breaks += breaks;
        count += lasts;
    }
    assert_int_equal(hz_world_counts_of(self->world).joints, count);
}

#endif
