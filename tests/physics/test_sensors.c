// Sensors, and their enter and leave events.
#include "physics_testing.h"

typedef struct tally {
    int enters, leaves;
} tally;

static tally watch(hz_world *world, int frames) {
    tally seen = {0};
    for (int frame = 0; frame < frames; frame++) {
        play(world, 1);
        hz_events events = hz_world_events(world);
        for (int i = 0; i < events.count; i++) {
            seen.enters += events.items[i].type == HZ_EVENT_ENTER;
            seen.leaves += events.items[i].type == HZ_EVENT_LEAVE;
        }
    }
    return seen;
}

static void assert_tally(tally seen, int enters, int leaves) {
    assert_int_equal(seen.enters, enters);
    assert_int_equal(seen.leaves, leaves);
}

TEST(a_sensor_of_any_type_sees_a_body_of_any_type_until_it_goes) {
    for (int i = 0; i < 9 * 3; i++) {
        hz_world *world = make_space();
        hz_body body = add_body(world, (hz_body_def){i / 3 % 3, hz_box(1, 1)});
        hz_body zone = add_body(world, (hz_body_def){i % 3, hz_circle(1), .sensor = true});
        assert_tally(watch(world, 1), 1, 0);
        hz_event event = hz_world_events(world).items[0];
        assert_true(event.body.id == zone.id && event.other_body.id == body.id);
        assert_true(hz_collider_sensor(world, event.collider));
        assert_true(event.other_collider.id == hz_body_collider(world, body, 0).id);
        assert_tally(watch(world, 100), 0, 0);
        assert_vec2_near(hz_body_position(world, body), 0, 0, 0);
        assert_ok(i < 9    ? hz_body_destroy(world, zone)
                  : i < 18 ? hz_body_disable(world, body, HZ_FOREVER)
                           : hz_body_set_position(world, body, (hz_vec2){1.3f, 1.3f}));
        assert_tally(watch(world, 1), 0, 1);
        assert_true(hz_world_events(world).items[0].body.id == zone.id);
        hz_world_destroy(world);
    }
}

TEST(a_sensor_skips_sensors_and_the_groups_it_passes_through) {
    hz_world *world = make_space();
    add_body(world,
             (hz_body_def){HZ_STATIC, hz_circle(1), .groups = &(hz_groups){1, 2}, .sensor = true});
    add_body(world,
             (hz_body_def){HZ_STATIC, hz_circle(1), .groups = &(hz_groups){4, 2}, .sensor = true});
    add_body(world, (hz_body_def){.shape = hz_circle(1), .groups = &(hz_groups){2}});
    assert_tally(watch(world, 5), 0, 0);
    hz_world_destroy(world);
}

TEST(a_shape_of_many_parts_enters_and_leaves_once) {
    uint8_t tiles[64 * 2];
    memset(tiles, 1, sizeof tiles);
    hz_world *world = make_space();
    add_body(world, (hz_body_def){HZ_STATIC, hz_tiles(tiles, 64, 2, (hz_vec2){0.25f, 0.25f})});
    add_body(world, (hz_body_def){HZ_KINEMATIC, hz_circle(0.5f), .sensor = true,
                                  .position = {-2, 0.2f}, .velocity = {10, 0}});
    assert_tally(watch(world, 130), 1, 1);
    hz_world_destroy(world);
}

TEST(a_crossing_within_one_frame_is_seen) {
    for (int i = 0; i < 8; i++) {
        hz_world *world = make_space();
        bool sensor_flies = i % 2;
        add_body(world, (hz_body_def){i / 2 % 2 ? HZ_STATIC : HZ_DYNAMIC, hz_box(0.05f, 2),
                                      .sensor = !sensor_flies});
        add_body(world,
                 (hz_body_def){i / 4 ? HZ_KINEMATIC : HZ_DYNAMIC, hz_circle(0.05f),
                               .sensor = sensor_flies, .position = {-7, 0}, .velocity = {300, 0}});
        assert_tally(watch(world, 1), 0, 0);
        assert_tally(watch(world, 1), 1, 0);
        assert_tally(watch(world, 3), 0, 1);
        hz_world_destroy(world);
    }
}

TEST(a_sensor_adds_no_mass_to_a_solid_body) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_circle(2), .sensor = true});
    assert_near(hz_body_mass(world, body).mass, 4 * PI, 1e-4);
    add_collider(world, body, (hz_collider_def){hz_box(1, 2)});
    assert_near(hz_body_mass(world, body).mass, 2, 1e-6);
    hz_world_destroy(world);
}

// The events, added up, must say what hz_overlap says of every pair in every frame.
TEST(events_agree_with_a_test_of_every_pair) {
    enum { SENSORS = 6, ALL = 36 };
    hz_random random = {29};
    hz_world *world = make_earth();
    add_body(world,
             (hz_body_def){HZ_STATIC, hz_hollow(hz_box(12, 12)), .groups = &(hz_groups){1, 2}});
    hz_body bodies[ALL];
    hz_shape shapes[ALL];
    for (int i = 0; i < ALL; i++) {
        bool is_sensor = i < SENSORS, moves = i % 2 && is_sensor;
        shapes[i] = random_shape(&random, is_sensor ? 3 : 0.7f);
        bodies[i] =
            add_body(world, (hz_body_def){is_sensor ? HZ_KINEMATIC : HZ_DYNAMIC, shapes[i],
                                          .groups = &(hz_groups){is_sensor ? 2 : 1},
                                          .sensor = is_sensor, .position = random_vec2(&random, 5),
                                          .velocity = {0, -0.5f * moves}, .angular_velocity = moves,
                                          .user_data.integer = i});
    }
    bool inside[SENSORS][ALL] = {0};
    int changes = 0;
    for (int frame = 0; frame < 400; frame++) {
        play(world, 1);
        hz_events events = hz_world_events(world);
        for (const hz_event *event = events.items; event && event < events.items + events.count;
             event++, changes++) {
            bool *held = &inside[hz_body_user_data(world, event->body).integer]
                                [hz_body_user_data(world, event->other_body).integer];
            assert_int_equal(*held, event->type == HZ_EVENT_LEAVE);
            *held = !*held;
        }
        for (int i = 0; i < SENSORS * (ALL - SENSORS); i++) {
            int a = i % SENSORS, b = SENSORS + i / SENSORS;
            hz_pose at_a = hz_body_pose(world, bodies[a]), at_b = hz_body_pose(world, bodies[b]);
            hz_shape zone = hz_shape_at(shapes[a], at_a.position, at_a.angle);
            hz_shape body = hz_shape_at(shapes[b], at_b.position, at_b.angle);
            hz_manifold deep;
            if (hz_overlap(zone, body, &deep, NULL) && deep.depth > 1e-4f) {
                assert_true(inside[a][b]);
            } else if (!hz_overlap(hz_rounded(zone, 1e-4f + speed_of(world, bodies[b]) / 60), body,
                                   NULL, NULL)) {
                assert_false(inside[a][b]);
            }
        }
    }
    assert_true(changes > 30);
    hz_world_destroy(world);
}

TEST(a_crowd_with_wide_sensors_keeps_its_contacts) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    hz_body body = {0};
    for (int i = 0; i < 150; i++) {
        int row = i / 15;
        body = add_body(world, (hz_body_def){.shape = hz_box(0.6f, 0.6f),
                                             .position = {0.65f * (i % 15), 0.3f + 0.6f * row}});
        add_collider(world, body, (hz_collider_def){hz_circle(4), .sensor = true});
    }
    play(world, 60);
    assert_near(hz_body_position(world, body).y, 5.7, 0.05);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sensor_of_any_type_sees_a_body_of_any_type_until_it_goes),
        cmocka_unit_test(a_sensor_skips_sensors_and_the_groups_it_passes_through),
        cmocka_unit_test(a_shape_of_many_parts_enters_and_leaves_once),
        cmocka_unit_test(a_crossing_within_one_frame_is_seen),
        cmocka_unit_test(a_sensor_adds_no_mass_to_a_solid_body),
        cmocka_unit_test(events_agree_with_a_test_of_every_pair),
        cmocka_unit_test(a_crowd_with_wide_sensors_keeps_its_contacts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
