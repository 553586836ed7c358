// The contacts that a step reports: their phases, their values and whose they are.
#include "physics_testing.h"

#define GHOST (&(hz_groups){HZ_DEFAULT_GROUP, HZ_ALL_GROUPS, HZ_ALL_GROUPS})

static hz_contact only(hz_contacts contacts) {
    assert_int_equal(contacts.count, 1);
    return contacts.items[0];
}

// Plays until the body has a contact.
static hz_contact first_contact(hz_world *world, hz_body body) {
    for (int frame = 0; frame < 300 && hz_body_contacts(world, body).count == 0; frame++) {
        play(world, 1);
    }
    return only(hz_body_contacts(world, body));
}

static float impulse_of(hz_contact contact) {
    return contact.points[0].impulse + (contact.point_count > 1 ? contact.points[1].impulse : 0);
}

// Mass 2, and logged.
static hz_body add_crate(hz_world *world, hz_vec2 position, hz_vec2 velocity) {
    return add_body(world, (hz_body_def){.shape = hz_box(2, 1),
                                         .groups = LOGS_ALL,
                                         .position = position,
                                         .velocity = velocity});
}

TEST(a_contact_begins_once_stays_and_ends_once) {
    hz_world *world = make_earth();
    hz_body ground = add_ground(world, NULL),
            crate = add_crate(world, (hz_vec2){0, 2}, (hz_vec2){0});
    assert_int_equal(first_contact(world, crate).phase, HZ_CONTACT_BEGIN);
    assert_near(hz_body_position(world, crate).y, 0.5, 0.01);
    for (int frame = 0; frame < 200; frame++) {
        play(world, 1);
        assert_int_equal(only(hz_world_contacts(world)).phase, HZ_CONTACT_STAY);
    }
    assert_ok(hz_body_set_position(world, crate, (hz_vec2){0, 9}));
    play(world, 1);
    hz_contact end = only(hz_body_contacts(world, ground));
    assert_int_equal(end.phase, HZ_CONTACT_END);
    assert_int_equal(end.body_b.id, crate.id);
    assert_int_equal(end.point_count, 0);
    play(world, 1);
    assert_int_equal(hz_world_contacts(world).count, 0);
    hz_world_destroy(world);
}

TEST(a_resting_contact_bears_the_weight_at_both_corners) {
    for (int substeps = 1; substeps <= 16; substeps *= 4) {
        hz_world *world = make_world((hz_world_def){{0, -GRAVITY}, .substeps = substeps});
        hz_body ground = add_ground(world, NULL);
        hz_body crate = add_crate(world, (hz_vec2){5, 0.5f}, (hz_vec2){0});
        play(world, 120);
        hz_contact contact = only(hz_body_contacts(world, ground));
        assert_int_equal(contact.collider_a.id, hz_body_collider(world, ground, 0).id);
        assert_int_equal(contact.collider_b.id, hz_body_collider(world, crate, 0).id);
        assert_vec2_near(contact.normal, 0, 1, 1e-4);
        assert_int_equal(contact.point_count, 2);
        assert_near(contact.points[0].position.x + contact.points[1].position.x, 10, 0.01);
        for (int i = 0; i < 2; i++) {
            hz_contact_point point = contact.points[i];
            assert_near(fabsf(point.position.x - 5), 1, 0.005);
            assert_near(point.position.y, 0, 0.005);
            assert_near(point.depth, 0.5 - hz_body_position(world, crate).y, 1e-4);
            assert_near(point.approach_speed, 0, 1e-3);
            assert_near(point.sliding_speed, 0, 1e-3);
            assert_near(point.impulse, 2 * GRAVITY / 60 / 2, 1e-3);
        }
        hz_world_destroy(world);
    }
}

TEST(an_impact_gives_the_speeds_before_it_and_the_impulse_that_it_took) {
    for (int i = 0; i < 20; i++) {
        float restitution = i % 2 * 0.5f, speed = 3 + 2.3f * i;
        hz_world *world = make_space();
        hz_body ground = add_ground(world, &(hz_material){.restitution = restitution});
        add_body(world, (hz_body_def){.shape = hz_circle(0.5f),
                                      .groups = LOGS_ALL,
                                      .mass = &(hz_mass){3},
                                      .position = {0, 2.51f},
                                      .velocity = {2, -speed}});
        hz_contact contact = first_contact(world, ground);
        assert_int_equal(contact.point_count, 1);
        assert_vec2_near(contact.normal, 0, 1, 1e-6);
        assert_vec2_near(contact.points[0].position, 2 * 2.01 / speed, 0, 0.04);
        assert_near(contact.points[0].approach_speed, speed, 1e-3);
        assert_near(contact.points[0].sliding_speed, -2, 1e-3);
        float impulse = contact.points[0].impulse;
        play(world, 1);
        impulse += impulse_of(only(hz_world_contacts(world)));
        assert_near(impulse, 3 * speed * (1 + restitution), 1e-3 * speed);
        hz_world_destroy(world);
    }
}

// The normal is +y from the ground, and turned by +90 degrees it is -x.
TEST(a_slide_gives_its_speed_and_its_friction) {
    hz_world *world = make_earth();
    hz_body ground = add_ground(world, NULL);
    hz_body crate = add_crate(world, (hz_vec2){0, 0.5f}, (hz_vec2){8, 0});
    play(world, 29);
    float speed = speed_of(world, crate);
    play(world, 1);
    hz_contact contact = only(hz_body_contacts(world, ground));
    assert_near(contact.points[0].sliding_speed, -speed, 0.01);
    assert_near(contact.friction_impulse, 0.6 * 2 * GRAVITY / 60, 1e-3);
    assert_near(contact.friction_impulse, 2 * (speed - speed_of(world, crate)), 1e-4);
    hz_world_destroy(world);
}

TEST(a_rolling_wheel_does_not_slide) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    add_body(world, (hz_body_def){.shape = hz_circle(0.5f),
                                  .groups = LOGS_ALL,
                                  .position = {0, 0.5f},
                                  .velocity = {4, 0},
                                  .angular_velocity = -8});
    play(world, 30);
    assert_near(only(hz_world_contacts(world)).points[0].sliding_speed, 0, 0.01);
    hz_world_destroy(world);
}

static void pass_close_by(hz_shape post, float clearance) {
    for (int speed = 3; speed < 100; speed += 5) {
        hz_world *world = make_space();
        add_body(world, (hz_body_def){HZ_STATIC, post});
        hz_body crate = add_crate(world, (hz_vec2){-3, 1 + clearance}, (hz_vec2){speed, 0});
        for (int frame = 0; frame < 120; frame++) {
            play(world, 1);
            assert_int_equal(hz_world_contacts(world).count, 0);
        }
        assert_vec2_near(hz_body_velocity(world, crate), speed, 0, 0);
        hz_world_destroy(world);
    }
}

TEST(a_near_miss_is_no_contact) {
    pass_close_by(hz_box(1, 1), 0.012f);
    pass_close_by(hz_circle(0.5f), 0.025f);
}

TEST(nor_is_one_of_a_round_shape_within_the_contact_margin) {
    pass_close_by(hz_circle(0.5f), 0.012f);
}

TEST(a_pair_that_passes_through_gives_its_overlap_and_no_impulse) {
    hz_world *world = make_space();
    hz_body post = add_body(world, (hz_body_def){HZ_STATIC, hz_circle(1)});
    add_body(world, (hz_body_def){.shape = hz_circle(1),
                                  .groups = GHOST,
                                  .position = {1.6f, -0.05f},
                                  .velocity = {-6, 3},
                                  .angular_velocity = 2});
    play(world, 1);
    hz_contact contact = only(hz_body_contacts(world, post));
    assert_vec2_near(contact.normal, 1, 0, 1e-5);
    assert_vec2_near(contact.points[0].position, 0.75, 0, 1e-5);
    assert_near(contact.points[0].depth, 0.5, 1e-5);
    assert_near(contact.points[0].approach_speed, 6, 1e-4);
    assert_near(contact.points[0].sliding_speed, 3 - 2 * 0.75, 1e-4);
    assert_near(contact.points[0].impulse, 0, 0);
    hz_world_destroy(world);
}

TEST(static_bodies_are_logged_for_as_long_as_they_overlap) {
    hz_world *world = make_space();
    add_body(world, (hz_body_def){HZ_STATIC, hz_box(50, 50), .groups = LOGS_ALL});
    hz_body other = add_body(world, (hz_body_def){HZ_STATIC, hz_box(50, 50), .position = {50, 0}});
    const float places[] = {50, 49, 49, -30, 50, 50};
    const hz_contact_phase phases[] = {
        0, HZ_CONTACT_BEGIN, HZ_CONTACT_STAY, HZ_CONTACT_STAY, HZ_CONTACT_END, 0};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (places[i] != hz_body_position(world, other).x) {
            assert_ok(hz_body_set_position(world, other, (hz_vec2){places[i], 0}));
        }
        play(world, 1);
        hz_contacts contacts = hz_world_contacts(world);
        assert_int_equal(contacts.count ? only(contacts).phase : 0, phases[i]);
    }
    hz_world_destroy(world);
}

TEST(a_pair_that_meets_in_two_places_begins_and_ends_once) {
    hz_world *world = make_world((hz_world_def){.gravity = {7, -7}});
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(10, 10))});
    hz_body crate = add_crate(world, (hz_vec2){4, -4.5f}, (hz_vec2){0});
    play(world, 1);
    assert_int_equal(count_phase(hz_world_contacts(world), HZ_CONTACT_BEGIN), 1);
    assert_int_equal(count_phase(hz_world_contacts(world), HZ_CONTACT_STAY), 1);
    assert_ok(hz_body_destroy(world, crate));
    play(world, 1);
    assert_int_equal(only(hz_world_contacts(world)).phase, HZ_CONTACT_END);
    hz_world_destroy(world);
}

TEST(destroying_100_bodies_while_reading_their_begins_gives_100_ends) {
    enum { COUNT = 100 };
    hz_world *world = make_earth();
    hz_body ground = add_ground(world, NULL), gone[COUNT];
    for (int i = 0; i < COUNT; i++) {
        add_body(world, (hz_body_def){.shape = hz_circle(0.4f),
                                      .groups = LOGS_ALL,
                                      .position = {i - 50, 0.4f}});
    }
    play(world, 1);
    hz_contacts begins = hz_body_contacts(world, ground);
    assert_int_equal(count_phase(begins, HZ_CONTACT_BEGIN), COUNT);
    for (int i = 0; i < COUNT; i++) {
        gone[i] = begins.items[i].body_b;
        hz_vec2 place = hz_body_position(world, gone[i]);
        assert_ok(hz_body_destroy(world, gone[i]));
        // A new body takes the slot and the place of every other one.
        if (i % 2) {
            add_body(world, (hz_body_def){
                                .shape = hz_circle(0.4f), .groups = LOGS_ALL, .position = place});
        }
    }
    play(world, 1);
    hz_contacts after = hz_body_contacts(world, ground);
    assert_int_equal(count_phase(after, HZ_CONTACT_END), COUNT);
    assert_int_equal(count_phase(after, HZ_CONTACT_BEGIN), COUNT / 2);
    uint64_t hash = hz_world_hash(world);
    for (int i = 0; i < COUNT; i++) {
        int ends = 0;
        for (int j = 0; j < after.count; j++) {
            ends += after.items[j].body_b.id == gone[i].id;
        }
        assert_int_equal(ends, 1);
        assert_false(hz_body_exists(world, gone[i]));
        assert_int_equal(hz_body_set_velocity(world, gone[i], (hz_vec2){1, 1}), HZ_STALE_HANDLE);
        assert_int_equal(hz_body_destroy(world, gone[i]), HZ_STALE_HANDLE);
    }
    assert_int_equal(hz_world_hash(world), hash);
    hz_world_destroy(world);
}

enum { HEAP = 40 };

static hz_world *make_heap(hz_body bodies[HEAP]) {
    hz_random random = {1};
    hz_world *world = make_earth();
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(7, 20)), .position = {0, 10}});
    for (int i = 0; i < HEAP; i++) {
        int row = i / 5;
        hz_body_def def = {.shape = random_shape(&random, 0.6f), .groups = LOGS_ALL};
        def.material = &(hz_material){1, 0.5f, i % 2 * 0.5f};
        def.position = (hz_vec2){1.2f * (i % 5 - 2), 1.2f * row + 1};
        def.velocity = random_vec2(&random, 5);
        bodies[i] = add_body(world, def);
    }
    return world;
}

TEST(a_bodys_impulses_add_up_to_its_change_of_momentum) {
    hz_body bodies[HEAP];
    hz_world *world = make_heap(bodies);
    for (int frame = 0; frame < 120; frame++) {
        hz_vec2 velocities[HEAP];
        for (int i = 0; i < HEAP; i++) {
            velocities[i] = hz_body_velocity(world, bodies[i]);
        }
        play(world, 1);
        for (int i = 0; i < HEAP; i++) {
            hz_vec2 expected = {velocities[i].x, velocities[i].y - GRAVITY / 60};
            float mass = hz_body_mass(world, bodies[i]).mass;
            hz_contacts contacts = hz_body_contacts(world, bodies[i]);
            for (int j = 0; j < contacts.count; j++) {
                hz_contact contact = contacts.items[j];
                float push = impulse_of(contact) / mass, drag = contact.friction_impulse / mass;
                expected.x -= push * contact.normal.x - drag * contact.normal.y;
                expected.y -= push * contact.normal.y + drag * contact.normal.x;
            }
            assert_vec2_near(hz_body_velocity(world, bodies[i]), expected.x, expected.y, 1e-3);
        }
    }
    hz_world_destroy(world);
}

TEST(a_bodys_contacts_are_the_worlds_seen_from_its_side) {
    hz_body bodies[HEAP];
    hz_world *world = make_heap(bodies);
    for (int frame = 0; frame < 120; frame++) {
        play(world, 1);
        hz_contacts all = hz_world_contacts(world);
        for (int i = 0; i < HEAP; i++) {
            hz_contacts own = hz_body_contacts(world, bodies[i]);
            int found = 0;
            for (const hz_contact *next = all.items; next < all.items + all.count; next++) {
                bool is_a = next->body_a.id == bodies[i].id;
                if (!is_a && next->body_b.id != bodies[i].id) {
                    continue;
                }
                assert_true(found < own.count);
                hz_contact seen = own.items[found++];
                float sign = is_a ? 1 : -1;
                assert_int_equal(seen.phase, next->phase);
                assert_int_equal(seen.body_a.id, bodies[i].id);
                assert_int_equal(seen.collider_b.id,
                                 (is_a ? next->collider_b : next->collider_a).id);
                assert_vec2_near(seen.normal, sign * next->normal.x, sign * next->normal.y, 0);
                assert_memory_equal(seen.points, next->points, sizeof seen.points);
            }
            assert_int_equal(found, own.count);
        }
    }
    assert_true(hz_world_contacts(world).count > HEAP);
    hz_world_destroy(world);
}

TEST(logging_does_not_change_the_motion) {
    hz_body logged[HEAP], silent[HEAP];
    hz_world *with = make_heap(logged), *without = make_heap(silent);
    for (int i = 0; i < HEAP; i++) {
        assert_ok(hz_body_set_groups(with, logged[i], *LOGS_ALL));
        assert_ok(hz_body_set_groups(without, silent[i], (hz_groups){.member_of = 1}));
    }
    play(with, 200);
    play(without, 200);
    for (int i = 0; i < HEAP; i++) {
        hz_vec2 expected = hz_body_position(without, silent[i]);
        assert_vec2_near(hz_body_position(with, logged[i]), expected.x, expected.y, 0);
    }
    hz_world_destroy(with);
    hz_world_destroy(without);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_contact_begins_once_stays_and_ends_once),
        cmocka_unit_test(a_resting_contact_bears_the_weight_at_both_corners),
        cmocka_unit_test(an_impact_gives_the_speeds_before_it_and_the_impulse_that_it_took),
        cmocka_unit_test(a_slide_gives_its_speed_and_its_friction),
        cmocka_unit_test(a_rolling_wheel_does_not_slide),
        cmocka_unit_test(a_near_miss_is_no_contact),
        cmocka_unit_test(nor_is_one_of_a_round_shape_within_the_contact_margin),
        cmocka_unit_test(a_pair_that_passes_through_gives_its_overlap_and_no_impulse),
        cmocka_unit_test(static_bodies_are_logged_for_as_long_as_they_overlap),
        cmocka_unit_test(a_pair_that_meets_in_two_places_begins_and_ends_once),
        cmocka_unit_test(destroying_100_bodies_while_reading_their_begins_gives_100_ends),
        cmocka_unit_test(a_bodys_impulses_add_up_to_its_change_of_momentum),
        cmocka_unit_test(a_bodys_contacts_are_the_worlds_seen_from_its_side),
        cmocka_unit_test(logging_does_not_change_the_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
