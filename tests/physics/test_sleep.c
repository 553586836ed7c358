// Falling asleep, and all that must wake a sleeper.
#include "physics_testing.h"

// Two boxes, one on the other, asleep on a floor whose top is y = 0.
typedef struct bedroom {
    hz_world *world;
    hz_body floor, lower, upper;
} bedroom;

static hz_body add_box(hz_world *world, float x, float y) {
    return add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {x, y}});
}

static bedroom make_bedroom(hz_body_type type, hz_shape shape) {
    bedroom room = {make_earth()};
    room.floor = add_body(room.world, (hz_body_def){type, shape, .groups = LOGS_ALL});
    room.lower = add_box(room.world, 2.5f, 0.5f);
    room.upper = add_box(room.world, 2.5f, 1.5f);
    play(room.world, 60);
    assert_true(hz_body_asleep(room.world, room.lower));
    assert_true(hz_body_asleep(room.world, room.upper));
    return room;
}

#define SLAB hz_box_from_rect((hz_rect){{-10, -1}, {10, 0}})

// Half a second of free fall, for both. It destroys the world.
static void assert_both_fall(bedroom room) {
    play(room.world, 30);
    assert_near(hz_body_velocity(room.world, room.lower).y, -5, 0.1);
    assert_near(hz_body_velocity(room.world, room.upper).y, -5, 0.1);
    hz_world_destroy(room.world);
}

TEST(sleepers_fall_when_their_floor_goes) {
    for (int i = 0; i < 16; i++) {
        bedroom room = make_bedroom(i % 2 ? HZ_KINEMATIC : HZ_STATIC, SLAB);
        hz_world *world = room.world;
        switch (i / 2) {
        case 0:
            assert_ok(hz_body_destroy(world, room.floor));
            break;
        case 1:
            assert_ok(hz_body_set_position(world, room.floor, (hz_vec2){100, 0}));
            break;
        case 2:
            assert_ok(hz_body_set_angle(world, room.floor, -1.5f));
            break;
        case 3:
            assert_ok(hz_body_disable(world, room.floor, HZ_FOREVER));
            break;
        case 4:
            assert_ok(hz_collider_destroy(world, hz_body_collider(world, room.floor, 0)));
            break;
        case 5:
            assert_ok(hz_body_set_groups(world, room.floor, (hz_groups){1, HZ_ALL_GROUPS}));
            break;
        case 6:
            assert_ok(hz_body_set_type(world, room.floor, HZ_DYNAMIC));
            break;
        default:
            assert_ok(hz_body_set_type(world, room.floor, HZ_KINEMATIC));
            assert_ok(hz_body_set_velocity(world, room.floor, (hz_vec2){0, -20}));
        }
        assert_both_fall(room);
    }
}

TEST(sleepers_fall_when_they_lose_the_tiles_under_them) {
    const uint8_t tiles[] = {1, 1, 1, 1, 1};
    bedroom room = make_bedroom(HZ_STATIC, hz_shape_at(hz_tiles(tiles, 5, 1, (hz_vec2){1.5f, -1}),
                                                       (hz_vec2){-1.25f, 0}, 0));
    assert_ok(
        hz_collider_set_tile(room.world, hz_body_collider(room.world, room.floor, 0), 2, 0, 0));
    assert_both_fall(room);
}

TEST(a_sleeper_falls_when_the_one_under_it_goes) {
    for (int i = 0; i < 3; i++) {
        bedroom room = make_bedroom(HZ_STATIC, SLAB);
        assert_ok(i == 0   ? hz_body_destroy(room.world, room.lower)
                  : i == 1 ? hz_body_disable(room.world, room.lower, HZ_FOREVER)
                           : hz_body_set_position(room.world, room.lower, (hz_vec2){-5, 0.5f}));
        play(room.world, 90);
        assert_near(hz_body_position(room.world, room.upper).y, 0.5, 0.005);
        hz_world_destroy(room.world);
    }
}

TEST(whatever_could_move_a_sleeper_wakes_its_island) {
    for (int i = 0; i < 9; i++) {
        bedroom room = make_bedroom(HZ_STATIC, SLAB);
        hz_world *world = room.world;
        hz_vec2 push = {1, 0};
        assert_ok(i == 0   ? hz_body_apply_force(world, room.lower, push)
                  : i == 1 ? hz_body_apply_impulse(world, room.lower, push)
                  : i == 2 ? hz_body_apply_torque(world, room.lower, 1)
                  : i == 3 ? hz_body_set_velocity(world, room.lower, push)
                  : i == 4 ? hz_body_set_gravity_factor(world, room.lower, -1)
                  : i == 5 ? hz_world_set_gravity(world, push)
                  : i == 6 ? hz_body_set_mass(world, room.lower, &(hz_mass){5})
                  : i == 7 ? hz_world_set_no_sleep(world, true)
                           : hz_body_wake(world, room.lower));
        assert_false(hz_body_asleep(world, room.upper));
        assert_int_equal(hz_world_counts_of(world).sleeping_bodies, 0);
        hz_world_destroy(world);
    }
}

TEST(what_changes_nothing_wakes_nothing) {
    bedroom room = make_bedroom(HZ_STATIC, SLAB);
    hz_world *world = room.world;
    assert_ok(hz_body_apply_force(world, room.lower, (hz_vec2){0, 0}));
    assert_ok(hz_body_set_velocity(world, room.lower, (hz_vec2){0, 0}));
    assert_ok(hz_world_set_gravity(world, hz_world_gravity(world)));
    hz_body stranger = add_box(world, -5, 3);
    add_body(world, (hz_body_def){HZ_KINEMATIC, hz_box(3, 3), .sensor = true, .velocity = {3, 0}});
    for (int frame = 0; frame < 100; frame++) {
        play(world, 1);
        assert_true(hz_body_asleep(world, room.upper));
    }
    assert_true(hz_body_asleep(world, stranger));
    hz_world_destroy(world);
}

TEST(a_sleeper_is_struck_as_if_it_were_awake) {
    hz_vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        bedroom room = make_bedroom(HZ_STATIC, SLAB);
        assert_ok(hz_world_set_no_sleep(room.world, i));
        add_body(
            room.world,
            (hz_body_def){.shape = hz_circle(0.4f), .position = {0, 1.6f}, .velocity = {12, 0}});
        play(room.world, 25);
        ends[i] = hz_body_position(room.world, room.upper);
        hz_world_destroy(room.world);
    }
    assert_true(ends[0].x > 3);
    assert_vec2_near(ends[0], ends[1].x, ends[1].y, 0.01);
}

TEST(a_stack_wakes_without_a_jolt) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    hz_body top = {0};
    for (int i = 0; i < 12; i++) {
        top = add_box(world, 0, i + 0.5f);
    }
    play(world, 600);
    assert_int_equal(hz_world_counts_of(world).sleeping_bodies, 12);
    assert_ok(hz_body_wake(world, top));
    for (int frame = 0; frame < 15; frame++) {
        play(world, 1);
        assert_near(speed_of(world, top), 0, 0.02);
    }
    hz_world_destroy(world);
}

TEST(a_sleepers_contacts_stay_in_the_log) {
    bedroom room = make_bedroom(HZ_STATIC, SLAB);
    for (int frame = 0; frame < 100; frame++) {
        if (frame == 10) {
            assert_ok(hz_body_wake(room.world, room.upper));
        }
        play(room.world, 1);
        hz_contacts contacts = hz_body_contacts(room.world, room.lower);
        assert_int_equal(contacts.count, 1);
        assert_int_equal(contacts.items[0].phase, HZ_CONTACT_STAY);
        assert_near(contacts.items[0].points[0].impulse + contacts.items[0].points[1].impulse,
                    2 * GRAVITY / 60, 0.01);
    }
    assert_ok(hz_body_destroy(room.world, room.floor));
    play(room.world, 1);
    assert_int_equal(hz_world_contacts(room.world).count, 1);
    assert_int_equal(hz_world_contacts(room.world).items[0].phase, HZ_CONTACT_END);
    hz_world_destroy(room.world);
}

TEST(slow_motion_is_not_taken_for_rest) {
    hz_world *world = make_earth();
    hz_body drifter = add_body(world, (hz_body_def){.shape = hz_circle(1),
                                                    .position = {0, 50},
                                                    .velocity = {0.001f, 0},
                                                    .gravity_factor = HZ_ZERO});
    hz_body wheel = add_body(world, (hz_body_def){.shape = hz_circle(1),
                                                  .material = &(hz_material){1},
                                                  .position = {5, 1},
                                                  .angular_velocity = 1});
    add_body(world, (hz_body_def){HZ_KINEMATIC, hz_box(20, 2), .position = {0, -1}});
    add_body(world, (hz_body_def){HZ_KINEMATIC, hz_box(2, 2), .position = {30, -1},
                                  .velocity = {0, -0.005f}});
    hz_body rider = add_box(world, 30, 0.5f);
    add_body(world, (hz_body_def){HZ_STATIC, hz_box(4, 2), &(hz_material){0, 1, 0, -0.005f},
                                  .position = {40, -1}});
    hz_body parcel = add_box(world, 40, 0.5f);
    hz_body guard = add_body(
        world, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}, .no_sleep = true});
    hz_body neighbor = add_box(world, 0, 1.5f);
    play(world, 600);
    assert_near(hz_body_position(world, drifter).x, 0.01, 1e-4);
    assert_near(hz_body_angle(world, wheel), 10, 0.01);
    assert_near(hz_body_position(world, rider).y, 0.45, 0.002);
    assert_near(hz_body_position(world, parcel).x, 40.05, 0.003);
    assert_true(hz_body_no_sleep(world, guard));
    assert_false(hz_body_asleep(world, neighbor));
    hz_world_destroy(world);
}

TEST(heaps_and_stacks_of_all_shapes_go_to_sleep) {
    hz_random random = {17};
    hz_world *world = make_earth();
    add_body(world,
             (hz_body_def){HZ_STATIC, hz_hollow(hz_box_from_rect((hz_rect){{0, 0}, {8, 40}})),
                           .groups = &(hz_groups){2, 4}});
    for (int i = 0; i < 100; i++) {
        add_body(world, (hz_body_def){.shape = random_shape(&random, 0.5f),
                                      .position = {1 + i % 7, 1 + i / 6.0f}});
    }
    hz_groups outside = {4};
    add_body(world,
             (hz_body_def){HZ_STATIC, hz_box(20, 2), .groups = &outside, .position = {30, -1}});
    for (int i = 0; i < 12; i++) {
        add_body(world, (hz_body_def){.shape = hz_box(4, 0.25f),
                                      .groups = &outside,
                                      .position = {25, 0.125f + 0.25f * i}});
    }
    play(world, 900);
    assert_int_equal(hz_world_counts_of(world).sleeping_bodies, 112);
    hz_world_destroy(world);
}

// Random edits to a sleeping heap. If one fails to wake what it should, waking all shows it.
TEST(no_edit_leaves_a_sleeper_in_the_air) {
    enum { COLUMNS = 40, ROWS = 4 };
    hz_random random = {19};
    uint8_t tiles[COLUMNS * ROWS];
    memset(tiles, 1, sizeof tiles);
    hz_world *world = make_earth();
    hz_body ground =
        add_body(world, (hz_body_def){HZ_STATIC, hz_tiles(tiles, COLUMNS, ROWS, (hz_vec2){1, -1})});
    hz_body boxes[2 * COLUMNS];
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        boxes[i] = add_body(
            world, (hz_body_def){.shape = hz_box(0.8f, 0.8f),
                                 .position = {i % COLUMNS + 0.5f, i < COLUMNS ? 0.4f : 1.2f},
                                 .locks = HZ_LOCK_ROTATION});
    }
    for (int round = 0; round < 40; round++) {
        play(world, 45);
        int column = hz_random_int(&random, 0, COLUMNS - 1),
            row = hz_random_int(&random, 0, ROWS - 2);
        assert_ok(
            hz_collider_set_tile(world, hz_body_collider(world, ground, 0), column, row % 2, 0));
        hz_body box = boxes[hz_random_int(&random, 0, COLUMNS - 1)];
        assert_ok(round % 2 ? hz_body_disable(world, box, HZ_FOREVER)
                            : hz_body_set_type(world, box, round % 4 ? HZ_STATIC : HZ_KINEMATIC));
        assert_ok(hz_body_set_velocity(world, box, (hz_vec2){0, 0}));
    }
    play(world, 120);
    assert_true(hz_world_counts_of(world).sleeping_bodies >= COLUMNS);
    assert_ok(hz_world_set_no_sleep(world, true));
    play(world, 5);
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        assert_near(speed_of(world, boxes[i]), 0, 0.02);
    }
    hz_world_destroy(world);
}

TEST(nor_is_ordinary_motion_when_the_world_is_slowed_down) {
    hz_world *world =
        make_world((hz_world_def){.gravity = {0, -GRAVITY}, .frame_time = 1.0f / 6000});
    add_ground(world, NULL);
    hz_body ball = add_body(world, (hz_body_def){.shape = hz_circle(0.5f),
                                                 .position = {0, 0.5f},
                                                 .velocity = {0.5f, 0},
                                                 .angular_velocity = -1});
    play(world, 200);
    assert_near(hz_body_velocity(world, ball).x, 0.5, 0.001);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sleepers_fall_when_their_floor_goes),
        cmocka_unit_test(sleepers_fall_when_they_lose_the_tiles_under_them),
        cmocka_unit_test(a_sleeper_falls_when_the_one_under_it_goes),
        cmocka_unit_test(whatever_could_move_a_sleeper_wakes_its_island),
        cmocka_unit_test(what_changes_nothing_wakes_nothing),
        cmocka_unit_test(a_sleeper_is_struck_as_if_it_were_awake),
        cmocka_unit_test(a_stack_wakes_without_a_jolt),
        cmocka_unit_test(a_sleepers_contacts_stay_in_the_log),
        cmocka_unit_test(slow_motion_is_not_taken_for_rest),
        cmocka_unit_test(heaps_and_stacks_of_all_shapes_go_to_sleep),
        cmocka_unit_test(no_edit_leaves_a_sleeper_in_the_air),
        cmocka_unit_test(nor_is_ordinary_motion_when_the_world_is_slowed_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
