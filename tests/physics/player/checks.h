// What must hold after every step, whatever calls came before it.
#ifndef HZ_TESTS_PLAYER_CHECKS_H
#define HZ_TESTS_PLAYER_CHECKS_H

#include "player.h"

static inline bool is_finite(hz_vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

static inline void check_properties(hz_world *world, const known_body *known) {
    hz_body body = known->body;
    assert_int_equal(hz_body_type_of(world, body), known->def.type);
    assert_int_equal(hz_body_locks(world, body), known->def.locks);
    assert_int_equal(hz_body_no_sleep(world, body), known->def.no_sleep);
    assert_int_equal(hz_body_continuous(world, body), known->def.continuous);
    assert_int_equal(hz_body_user_data(world, body).integer, known->def.user_data.integer);
    assert_near(hz_body_damping(world, body).linear, known->def.damping.linear, 0);
    assert_near(hz_body_gravity_factor(world, body), known->def.gravity_factor, 0);
    assert_near(hz_body_speed_limit(world, body), known->def.speed_limit, 0);
    for (int i = 0; i < known->collider_count; i++) {
        assert_int_equal(hz_body_collider(world, body, i).id, known->colliders[i].id);
        assert_int_equal(hz_collider_body(world, known->colliders[i]).id, body.id);
    }
    assert_int_equal(hz_body_collider(world, body, known->collider_count).id, 0);
}

typedef struct body_state {
    hz_pose pose;
    bool is_asleep;
    int disabled_for;
} body_state;

static inline body_state state_of(hz_world *world, hz_body body) {
    return (body_state){hz_body_pose(world, body), hz_body_asleep(world, body),
                        hz_body_disabled_for(world, body)};
}

static inline void check_activity(const player *self, const known_body *known, body_state before) {
    body_state now = state_of(self->world, known->body);
    int left = before.disabled_for - hz_world_substeps(self->world);
    assert_int_equal(now.disabled_for,
                     before.disabled_for == HZ_FOREVER ? HZ_FOREVER : left * (left > 0));
    if (known->def.type == HZ_STATIC || now.disabled_for || (before.is_asleep && now.is_asleep)) {
        assert_memory_equal(&now.pose, &before.pose, sizeof now.pose);
    }
    if (now.is_asleep) {
        assert_false(known->def.no_sleep || hz_world_no_sleep(self->world));
        assert_near(speed_of(self->world, known->body), 0, 0);
    }
}

static inline void check_motion(const player *self, const known_body *known, body_state before) {
    hz_pose pose = hz_body_pose(self->world, known->body);
    hz_vec2 velocity = hz_body_velocity(self->world, known->body);
    float spin = hz_body_angular_velocity(self->world, known->body);
    assert_true(is_finite(pose.position) && isfinite(pose.angle));
    assert_true(is_finite(velocity) && isfinite(spin));

    unsigned locks = known->def.type == HZ_STATIC ? ~0u : known->def.locks;
    assert_true(!(locks & HZ_LOCK_X) || velocity.x == 0);
    assert_true(!(locks & HZ_LOCK_Y) || velocity.y == 0);
    assert_true(!(locks & HZ_LOCK_ROTATION) || (spin == 0 && pose.angle == before.pose.angle));
}

static inline void check_counts(player *self) {
    int bodies = 0, colliders = 0, sleepers = 0, listed = 0;
    for (const known_body *known = self->bodies; known < self->bodies + MOST_BODIES; known++) {
        assert_int_equal(hz_body_exists(self->world, known->body), known->exists);
        bodies += known->exists;
        colliders += known->exists ? known->collider_count : 0;
    }
    for (hz_body body = {0}; (body = hz_world_next_body(self->world, body)).id;) {
        listed++;
        sleepers += hz_body_asleep(self->world, body);
    }
    assert_int_equal(hz_world_counts_of(self->world).bodies, bodies);
    assert_int_equal(hz_world_counts_of(self->world).colliders, colliders);
    assert_int_equal(listed, bodies);
    assert_int_equal(hz_world_counts_of(self->world).sleeping_bodies, sleepers);
    self->seen.sleepers += sleepers;
}

// The pair's index, or the count if it is not open.
static inline int find_pair(const open_pairs *pairs, hz_collider a, hz_collider b) {
    int i = 0;
    while (i < pairs->count && (pairs->items[i].a != a.id || pairs->items[i].b != b.id)) {
        i++;
    }
    return i;
}

static inline void open_pair(open_pairs *pairs, hz_collider a, hz_collider b) {
    assert_int_equal(find_pair(pairs, a, b), pairs->count);
    assert_true(pairs->count < MOST_TOUCHES);
    pairs->items[pairs->count].a = a.id;
    pairs->items[pairs->count++].b = b.id;
}

static inline void close_pair(open_pairs *pairs, hz_collider a, hz_collider b) {
    int index = find_pair(pairs, a, b);
    assert_true(index < pairs->count);
    pairs->items[index] = pairs->items[--pairs->count];
}

static inline bool has_left_border(const player *self, hz_body body) {
    hz_events events = hz_world_events(self->world);
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == HZ_EVENT_LEAVE_BORDER && events.items[i].body.id == body.id) {
            return true;
        }
    }
    return false;
}

static inline void check_events(player *self) {
    hz_events events = hz_world_events(self->world);
    for (int i = 0; i < events.count; i++) {
        hz_event event = events.items[i];
        if (event.type == HZ_EVENT_ENTER) {
            assert_true(has_left_border(self, event.body) ||
                        hz_collider_sensor(self->world, event.collider));
            open_pair(&self->sensed, event.collider, event.other_collider);
            self->seen.enters++;
        } else if (event.type == HZ_EVENT_LEAVE) {
            close_pair(&self->sensed, event.collider, event.other_collider);
        }
    }
    for (known_body *known = self->bodies; known < self->bodies + MOST_BODIES; known++) {
        if (has_left_border(self, known->body)) {
            assert_true(known->exists);
            known->exists = false;
            self->seen.exits++;
        }
    }
}

static inline void check_touch(const player *self, const hz_contact *contact) {
    if (has_left_border(self, contact->body_a) || has_left_border(self, contact->body_b)) {
        return;
    }
    assert_false(hz_body_disabled_for(self->world, contact->body_a) ||
                 hz_body_disabled_for(self->world, contact->body_b));
    hz_groups a = hz_collider_groups(self->world, contact->collider_a);
    hz_groups b = hz_collider_groups(self->world, contact->collider_b);
    bool passes = (a.passes_through & b.member_of) || (b.passes_through & a.member_of);
    assert_true((a.logs & b.member_of) || (b.logs & a.member_of));
    assert_int_equal(hz_collider_body(self->world, contact->collider_a).id, contact->body_a.id);
    assert_int_equal(hz_collider_body(self->world, contact->collider_b).id, contact->body_b.id);
    assert_int_not_equal(contact->body_a.id, contact->body_b.id);
    assert_near(hz_vec2_length(contact->normal), 1, 1e-3);
    assert_in_range(contact->point_count, 1, 2);
    for (int i = 0; i < contact->point_count; i++) {
        hz_contact_point point = contact->points[i];
        assert_true(is_finite(point.position) && isfinite(point.approach_speed));
        assert_true(self->is_wild || (point.depth >= 0 && point.impulse >= 0));
        assert_true(!passes || point.impulse == 0);
    }
}

// Each pair begins once, is there in every frame, and ends once.
static inline void check_contacts(player *self, bool is_whole) {
    hz_contacts contacts = hz_world_contacts(self->world);
    open_pairs *touches = &self->touches;
    int pairs = 0;
    const hz_contact *last = NULL;
    for (int i = 0; i < contacts.count; i++) {
        const hz_contact *contact = &contacts.items[i];
        if (contact->phase == HZ_CONTACT_END) {
            close_pair(touches, contact->collider_a, contact->collider_b);
            continue;
        }
        if (contact->phase == HZ_CONTACT_BEGIN) {
            open_pair(touches, contact->collider_a, contact->collider_b);
            self->seen.begins++;
        }
        assert_true(find_pair(touches, contact->collider_a, contact->collider_b) < touches->count);
        check_touch(self, contact);
        pairs += !last || last->collider_a.id != contact->collider_a.id ||
                 last->collider_b.id != contact->collider_b.id;
        last = contact;
    }
    if (is_whole) {
        assert_int_equal(pairs, touches->count);
    }
}

#endif
