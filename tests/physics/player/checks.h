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

static inline void check_motion(const player *self, const known_body *known, hz_pose before) {
    hz_pose pose = hz_body_pose(self->world, known->body);
    hz_vec2 velocity = hz_body_velocity(self->world, known->body);
    float spin = hz_body_angular_velocity(self->world, known->body);
    assert_true(is_finite(pose.position) && isfinite(pose.angle));
    assert_true(is_finite(velocity) && isfinite(spin));

    unsigned locks = known->def.type == HZ_STATIC ? ~0u : known->def.locks;
    assert_true(!(locks & HZ_LOCK_X) || velocity.x == 0);
    assert_true(!(locks & HZ_LOCK_Y) || velocity.y == 0);
    assert_true(!(locks & HZ_LOCK_ROTATION) || (spin == 0 && pose.angle == before.angle));
    if (known->def.type == HZ_STATIC) {
        assert_vec2_near(pose.position, before.position.x, before.position.y, 0);
    }
    if (known->def.speed_limit > 0) {
        assert_true(hypotf(velocity.x, velocity.y) <= known->def.speed_limit * 1.0001f);
    }
}

static inline void check_counts(const player *self) {
    int bodies = 0, colliders = 0, listed = 0;
    for (const known_body *known = self->bodies; known < self->bodies + MOST_BODIES; known++) {
        assert_int_equal(hz_body_exists(self->world, known->body), known->exists);
        bodies += known->exists;
        colliders += known->exists ? known->collider_count : 0;
    }
    for (hz_body body = {0}; (body = hz_world_next_body(self->world, body)).id;) {
        listed++;
    }
    assert_int_equal(hz_world_count(self->world).bodies, bodies);
    assert_int_equal(hz_world_count(self->world).colliders, colliders);
    assert_int_equal(listed, bodies);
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

static inline void check_touch(const player *self, const hz_contact *contact) {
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
        assert_true(self->is_wild || (is_finite(point.position) && isfinite(point.approach_speed)));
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
            self->begins++;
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
