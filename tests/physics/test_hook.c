// The contact hook.
#include "physics_testing.h"

typedef struct orders {
    float friction, restitution;
    bool cancels;
    int calls;
    hz_encounter first;
} orders;

static bool obey(hz_world *world, hz_encounter *encounter, void *context) {
    orders *given = context;
    if (given->calls++ == 0) {
        given->first = *encounter;
    }
    encounter->friction = given->friction;
    encounter->restitution = given->restitution;
    return !given->cancels;
}

static hz_world *make_hooked(hz_vec2 gravity, hz_contact_hook hook) {
    hz_world *world = make_world((hz_world_def){.gravity = gravity});
    add_ground(world, &(hz_material){.friction = 0.4f, .restitution = 0.1f});
    assert_ok(hz_world_set_contact_hook(world, hook));
    assert_true(hz_world_contact_hook(world).context == hook.context);
    return world;
}

static hz_body throw_box(hz_world *world, float height, hz_vec2 velocity) {
    return add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                         .material = &(hz_material){1, 0.9f},
                                         .position = {0, height},
                                         .velocity = velocity,
                                         .locks = HZ_LOCK_ROTATION});
}

TEST(the_hook_sees_the_speeds_and_sets_the_bounce) {
    const float speeds[] = {4, 300};
    for (int i = 0; i < 2; i++) {
        orders given = {.restitution = 0.75f};
        hz_world *world = make_hooked((hz_vec2){0, 0}, (hz_contact_hook){obey, &given});
        hz_body box = throw_box(world, 4.2f, (hz_vec2){3, -speeds[i]});
        play(world, 90);
        assert_vec2_near(hz_body_velocity(world, box), 3, 0.75 * speeds[i], 0.01);
        bool box_is_b = given.first.body_b.id == box.id;
        assert_vec2_near(given.first.normal, 0, box_is_b ? 1 : -1, 1e-6);
        assert_near(given.first.approach_speed, speeds[i], 1e-4);
        assert_near(given.first.sliding_speed, -3, 1e-4);
        assert_near(given.first.friction, 0.6, 1e-6);
        assert_near(given.first.restitution, 0.1, 1e-6);
        hz_world_destroy(world);
    }
}

TEST(its_friction_lasts_only_while_it_is_set) {
    orders given = {.friction = 0.1f};
    hz_world *world = make_hooked((hz_vec2){0, -GRAVITY}, (hz_contact_hook){obey, &given});
    hz_body box = throw_box(world, 0.5f, (hz_vec2){10, 0});
    play(world, 60);
    assert_int_equal(given.calls, 60);
    assert_near(hz_body_velocity(world, box).x, 9, 0.02);
    assert_ok(hz_world_set_contact_hook(world, (hz_contact_hook){0}));
    play(world, 60);
    assert_near(hz_body_velocity(world, box).x, 3, 0.05);
    hz_world_destroy(world);
}

TEST(a_cancelled_contact_does_nothing_at_any_speed) {
    const float speeds[] = {0, 300};
    for (int i = 0; i < 2; i++) {
        orders given = {.cancels = true};
        hz_world *world = make_hooked((hz_vec2){0, -GRAVITY}, (hz_contact_hook){obey, &given});
        hz_body box = throw_box(world, 0.5f + speeds[i] / 40, (hz_vec2){0, -speeds[i]});
        play(world, 60);
        assert_vec2_near(hz_body_velocity(world, box), 0, -speeds[i] - GRAVITY, 0.01);
        assert_near(hz_body_position(world, box).y, 0.5 + speeds[i] / 40 - speeds[i] - 5, 0.05);
        hz_world_destroy(world);
    }
}

TEST(a_contact_comes_back_when_the_hook_relents) {
    orders given = {.cancels = true};
    hz_world *world = make_hooked((hz_vec2){0, -GRAVITY}, (hz_contact_hook){obey, &given});
    hz_body box = throw_box(world, 0.5f, (hz_vec2){0, 0});
    play(world, 5);
    given.cancels = false;
    play(world, 60);
    assert_near(hz_body_position(world, box).y, 0.5, 0.002);
    hz_world_destroy(world);
}

static bool meddle(hz_world *world, hz_encounter *encounter, void *context) {
    hz_body body = encounter->body_a;
    assert_near(hz_body_angle(world, body), 0, 0);
    assert_int_equal(hz_body_destroy(world, body), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "contact hook");
    assert_int_equal(hz_body_apply_impulse(world, body, (hz_vec2){1, 0}), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_collider_destroy(world, encounter->collider_b), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_world_step(world), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_world_set_substeps(world, 1), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_body_create(world, &(hz_body_def){HZ_STATIC}).id, 0);
    hz_world_destroy(world);
    ++*(int *)context;
    return true;
}

TEST(the_hook_may_read_the_world_but_not_change_it) {
    uint64_t hashes[2];
    int calls = 0;
    for (int i = 0; i < 2; i++) {
        hz_world *world =
            make_hooked((hz_vec2){0, -GRAVITY}, (hz_contact_hook){i ? meddle : NULL, &calls});
        throw_box(world, 0.5f, (hz_vec2){1, 0});
        play(world, 10);
        hashes[i] = hz_world_hash(world);
        hz_world_destroy(world);
    }
    assert_int_equal(calls, 10);
    assert_true(hashes[0] == hashes[1]);
}

TEST(a_bad_value_from_the_hook_is_reported_and_not_used) {
    orders given = {.friction = NAN};
    hz_world *world = make_hooked((hz_vec2){0, -GRAVITY}, (hz_contact_hook){obey, &given});
    hz_body box = throw_box(world, 0.5f, (hz_vec2){1, 0});
    assert_int_equal(hz_world_step(world), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "friction");
    assert_near(hz_body_velocity(world, box).x, 0.9, 0.03);
    hz_world_destroy(world);
}

static bool count_and_ice(hz_world *world, hz_encounter *encounter, void *calls) {
    ++*(int *)calls;
    encounter->friction = 0;
    return true;
}

TEST(pairs_below_the_least_speed_are_not_asked_about_and_get_their_materials_back) {
    int calls = 0;
    hz_world *world = make_world((hz_world_def){.gravity = {0, -GRAVITY}, .no_sleep = true});
    add_ground(world, NULL);
    hz_body box = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}});
    assert_ok(hz_world_set_contact_hook(world, (hz_contact_hook){count_and_ice, &calls, 1}));
    play(world, 30);
    assert_int_equal(calls, 0);

    hz_body_set_velocity(world, box, (hz_vec2){2, 0});
    play(world, 30);
    assert_int_equal(calls, 30);
    assert_near(speed_of(world, box), 2, 1e-3);

    hz_body_set_velocity(world, box, (hz_vec2){0.9f, 0});
    play(world, 30);
    assert_int_equal(calls, 30);
    assert_near(speed_of(world, box), 0, 1e-3);
    assert_int_equal(
        hz_world_set_contact_hook(world, (hz_contact_hook){count_and_ice, &calls, NAN}),
        HZ_BAD_ARGUMENT);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hook_sees_the_speeds_and_sets_the_bounce),
        cmocka_unit_test(its_friction_lasts_only_while_it_is_set),
        cmocka_unit_test(a_cancelled_contact_does_nothing_at_any_speed),
        cmocka_unit_test(a_contact_comes_back_when_the_hook_relents),
        cmocka_unit_test(the_hook_may_read_the_world_but_not_change_it),
        cmocka_unit_test(a_bad_value_from_the_hook_is_reported_and_not_used),
        cmocka_unit_test(
            pairs_below_the_least_speed_are_not_asked_about_and_get_their_materials_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
