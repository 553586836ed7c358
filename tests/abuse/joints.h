// The vandal's calls on joints and characters.
#ifndef TESTS_ABUSE_JOINTS_H
#define TESTS_ABUSE_JOINTS_H

#include "abuse/values.h"

static hz_spring a_spring(vandal *self) {
    float frequency = a_size(self, 6);
    return (hz_spring){frequency, a_size_or_none(self, 1)};
}

static hz_motor a_motor(vandal *self) {
    float speed = a_number(self, 3);
    return (hz_motor){speed, a_size(self, 50)};
}

// Some of them suit the joint's type.
static void add_fitting(vandal *self, hz_joint_def *def) {
    switch (pick(self, 10)) {
    case 0:
        def->limit.lower = -a_size_or_none(self, 1);
        def->limit.upper = a_size(self, 3);
        break;
    case 1:
        def->spring = a_spring(self);
        break;
    case 2:
        def->motor = a_motor(self);
        break;
    case 3:
        def->angular_spring = a_spring(self);
        break;
    case 4:
        def->axis = a_vec2(self, 1);
        break;
    case 5:
        def->rest = a_size(self, 2);
        break;
    case 6:
        def->velocity = a_vec2(self, 2);
        break;
    case 7:
        def->max_force = a_size(self, 200);
        break;
    case 8:
        def->reference_angle = a_number(self, 3);
        def->other_anchor = a_vec2(self, 2);
        break;
    default:
        def->collide = !def->collide;
    }
}

static void create_joint(vandal *self) {
    hz_joint_def def = {an_enum(self, HZ_JOINT_DISTANCE, HZ_JOINT_DRAG)};
    def.body = a_body(self);
    def.other_body = a_body_or_none(self);
    def.local = one_in(self, 2);
    def.anchor = def.local ? a_vec2(self, 1) : a_place(self);
    def.break_force = a_size_or_none(self, 900);
    def.break_torque = a_size_or_none(self, 900);
    add_fitting(self, &def);
    hz_joint joint;
    PLAY(CHANGES, joint, hz_joint_create, WORLD, REQUIRED(self, &def));
    assert_int_equal(hz_joint_exists(self->world, joint), !self->failed);
    assert_zero_if_failed(joint);
}

static void refit_joint(vandal *self) {
    hz_joint joint = a_joint(self);
    hz_joint_def def;
    PLAY(READS, def, hz_joint_settings, WORLD, joint);
    assert_zero_if_failed(def.type);
    def.type = spoils(self) ? def.type % HZ_JOINT_DRAG + 1 : def.type;
    add_fitting(self, &def);
    CHANGE(hz_joint_set_settings, joint, REQUIRED(self, &def));
    if (!self->failed) {
        hz_joint_def found = hz_joint_settings(self->world, joint);
        assert_span_same(found, def, limit, motor);
        assert_span_same(found, def, angular_spring, break_torque);
    }
}

static void steer_joint(vandal *self) {
    if (one_in(self, 2)) {
        CHANGE(hz_joint_set_motor, a_joint(self), a_motor(self));
    } else {
        CHANGE(hz_joint_set_target, a_joint(self), a_place(self));
    }
    READ_FLOATS(hz_joint_state, hz_joint_state_of, WORLD, a_joint(self));
    READ(hz_joint, hz_body_joint, WORLD, a_body(self), an_int(self, 0, 2));
}

static void destroy_joint(vandal *self) {
    hz_joint joint = a_joint(self);
    CHANGE(hz_joint_destroy, joint);
    bool was_destroyed = !self->failed, exists;
    PLAY(ASKS, exists, hz_joint_exists, WORLD, joint);
    assert_false(was_destroyed && exists);
}

static hz_character a_hero(vandal *self) {
    hz_character hero = {a_body(self)};
    for (int tries = 0;
         tries < 9 && !self->is_spoiled && hz_body_type_of(self->world, hero.body) != HZ_KINEMATIC;
         tries++) {
        hero.body.id = live_id(self, &self->world->physics.bodies.slots);
    }
    hero.up = one_in(self, 4) ? a_vec2(self, 1) : hero.up;
    hero.max_slope = a_size_or_none(self, 1.4f);
    hero.step_height = a_size_or_none(self, 0.5f);
    hero.snap_distance = a_size_or_none(self, 0.5f);
    hero.mass = a_size_or_none(self, 5);
    return hero;
}

// The game keeps the struct, so it may also damage the members that are the mover's own.
static void move_character(vandal *self) {
    hz_character hero = hz_body_exists(self->world, self->hero.body) && !one_in(self, 8)
                            ? self->hero
                            : a_hero(self);
    hero.velocity.x = a_number(self, 9);
    hero.velocity.y = one_in(self, 4) ? a_number(self, 40) : hero.velocity.y;
    hero.drop = one_in(self, 8);
    if (one_in(self, self->odd_odds)) {
        hero.ground.body = any_body(self);
        hero.ground.collider.id = any_id(self, &self->world->physics.colliders.slots);
        hero.ground.normal.x = any_number(self, 1);
        hero.anchor = a_vec2(self, 5);
        hero.frame = hz_random_bits(&self->random) >> pick(self, 64);
    }
    hz_character before;
    memcpy(&before, &hero, sizeof before);
    CHANGE(hz_character_move, REQUIRED(self, &hero));
    if (self->failed) {
        assert_memory_equal(&hero, &before, sizeof hero);
        self->hero.body.id = 0;
        return;
    }
    assert_finite(hero.velocity);
    assert_finite(hero.ground.point);
    assert_span_finite(hero.wall, point, velocity);
    assert_span_finite(hero.ceiling, point, velocity);
    self->hero = hero;
}

#endif
