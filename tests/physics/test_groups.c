// Who collides with whom, and who is logged.
#include "physics_testing.h"

#define LAST_GROUP (UINT64_C(1) << 63)

static uint64_t random_mask(hz_random *random) {
    const uint64_t bits[] = {1, UINT64_C(1) << 31, UINT64_C(1) << 32, LAST_GROUP};
    uint64_t mask = 0;
    for (int i = 0; i < COUNT_OF(bits); i++) {
        mask |= hz_random_int(random, 0, 3) == 0 ? bits[i] : 0;
    }
    return mask;
}

static hz_groups random_groups(hz_random *random) {
    hz_groups groups = {.member_of = random_mask(random)};
    groups.passes_through = random_mask(random);
    groups.logs = random_mask(random);
    return groups;
}

TEST(either_sides_masks_decide_for_every_pair_of_types) {
    hz_random random = {1};
    for (int round = 0; round < 900; round++) {
        hz_body_type type_a = round % 3, type_b = round / 3 % 3;
        hz_groups a = random_groups(&random), b = random_groups(&random);
        hz_world *world = make_space();
        hz_body first = add_body(world, (hz_body_def){type_a, hz_box(1, 1), .groups = &a});
        hz_body second = add_body(
            world, (hz_body_def){type_b, hz_circle(0.5f), .groups = &b, .position = {0.7f, 0}});
        play(world, 1);
        bool passes = (a.passes_through & b.member_of) || (b.passes_through & a.member_of);
        bool logs = (a.logs & b.member_of) || (b.logs & a.member_of);
        bool can_move = type_a == HZ_DYNAMIC || type_b == HZ_DYNAMIC;
        float apart = hz_body_position(world, second).x - hz_body_position(world, first).x;
        assert_int_equal(apart > 0.7f, can_move && !passes);
        assert_int_equal(hz_world_contacts(world).count, logs);
        hz_world_destroy(world);
    }
}

TEST(by_default_bodies_collide_and_nothing_is_logged) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}});
    play(world, 5);
    hz_groups groups = hz_body_groups(world, box);
    assert_memory_equal(&groups, (&(hz_groups){HZ_DEFAULT_GROUP, 0, 0}), sizeof groups);
    assert_int_equal(hz_world_counts_of(world).contacts, 1);
    assert_int_equal(hz_world_contacts(world).count, 0);
    hz_world_destroy(world);
}

TEST(a_resting_body_falls_when_either_side_lets_it_through) {
    for (int side = 0; side < 2; side++) {
        hz_world *world = make_earth();
        hz_body bodies[] = {
            add_ground(world, NULL),
            add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}}),
        };
        play(world, 120);
        assert_ok(hz_body_set_groups(world, bodies[side], (hz_groups){1, HZ_ALL_GROUPS}));
        play(world, 60);
        assert_near(speed_of(world, bodies[1]), GRAVITY, 0.01);
        hz_world_destroy(world);
    }
}

TEST(bodies_that_overlap_part_when_they_cease_to_pass_through) {
    hz_world *world = make_space();
    add_body(world, (hz_body_def){HZ_STATIC, hz_box(1, 1)});
    hz_body ball = add_body(
        world,
        (hz_body_def){.shape = hz_circle(0.5f), .groups = &(hz_groups){1, 1}, .position = {0.6f}});
    play(world, 120);
    assert_near(hz_body_position(world, ball).x, 0.6f, 0);
    assert_ok(hz_body_set_groups(world, ball, (hz_groups){.member_of = 1}));
    play(world, 60);
    assert_near(hz_body_position(world, ball).x, 1, 0.01);
    hz_world_destroy(world);
}

TEST(a_log_can_be_turned_on_and_off_over_a_contact_that_exists) {
    hz_world *world = make_earth();
    hz_body ground = add_ground(world, NULL);
    add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}});
    play(world, 120);
    assert_ok(hz_body_set_groups(world, ground, *LOGS_ALL));
    play(world, 1);
    assert_int_equal(count_phase(hz_world_contacts(world), HZ_CONTACT_BEGIN), 1);
    assert_ok(hz_body_set_groups(world, ground, (hz_groups){.member_of = 1}));
    play(world, 1);
    assert_int_equal(count_phase(hz_world_contacts(world), HZ_CONTACT_END), 1);
    play(world, 1);
    assert_int_equal(hz_world_contacts(world).count, 0);
    hz_world_destroy(world);
}

TEST(a_collider_has_its_bodys_groups_unless_it_is_given_its_own) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){HZ_STATIC, .groups = &(hz_groups){2, 4, 8}});
    hz_collider plain = add_collider(world, body, (hz_collider_def){hz_circle(1)});
    hz_collider own =
        add_collider(world, body, (hz_collider_def){hz_circle(1), .groups = &(hz_groups){16}});
    assert_int_equal(hz_collider_groups(world, plain).passes_through, 4);
    assert_int_equal(hz_collider_groups(world, own).member_of, 16);
    assert_ok(hz_collider_set_groups(world, plain, (hz_groups){32}));
    assert_int_equal(hz_collider_groups(world, plain).member_of, 32);
    assert_int_equal(hz_body_groups(world, body).member_of, 2);
    assert_ok(hz_body_set_groups(world, body, (hz_groups){.logs = LAST_GROUP}));
    assert_int_equal(hz_collider_groups(world, plain).logs, LAST_GROUP);
    assert_int_equal(hz_collider_groups(world, own).logs, LAST_GROUP);
    hz_world_destroy(world);
}

TEST(a_body_rests_on_those_of_its_colliders_that_collide) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    hz_body body = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 3}});
    add_collider(world, body, (hz_collider_def){hz_circle(2), .groups = &(hz_groups){1, 1}});
    play(world, 120);
    assert_vec2_near(hz_body_position(world, body), 0, 0.5, 0.01);
    hz_world_destroy(world);
}

TEST(the_colliders_of_one_body_never_meet) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .groups = LOGS_ALL});
    add_collider(world, body, (hz_collider_def){hz_circle(0.6f)});
    play(world, 1);
    assert_int_equal(hz_world_counts_of(world).contacts, 0);
    assert_int_equal(hz_world_contacts(world).count, 0);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_sides_masks_decide_for_every_pair_of_types),
        cmocka_unit_test(by_default_bodies_collide_and_nothing_is_logged),
        cmocka_unit_test(a_resting_body_falls_when_either_side_lets_it_through),
        cmocka_unit_test(bodies_that_overlap_part_when_they_cease_to_pass_through),
        cmocka_unit_test(a_log_can_be_turned_on_and_off_over_a_contact_that_exists),
        cmocka_unit_test(a_collider_has_its_bodys_groups_unless_it_is_given_its_own),
        cmocka_unit_test(a_body_rests_on_those_of_its_colliders_that_collide),
        cmocka_unit_test(the_colliders_of_one_body_never_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
