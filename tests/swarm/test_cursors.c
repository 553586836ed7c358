#include "motion/motion_testing.h"
#include "physics/physics_testing.h"

#include "world/world.h"

enum { FLOCK = 24 };

// A bullet's twin is a track in the bullet's own axes.
typedef struct twin {
    bool exists;
    hz_pose bearings;
    hz_track track;
} twin;

static int index_of(hz_world *world, hz_swarm swarm, int user_data) {
    int index = 0;
    while (hz_swarm_bullet(world, swarm, index).user_data != user_data) {
        index++;
    }
    return index;
}

// Its last cursor never changes, so its bearings stay those that it was fired with.
static void fire(hz_world *world, hz_swarm swarm, hz_random *random, twin *twins, int number,
                 const hz_pattern *pattern) {
    hz_pose at = {random_vec2(random, 50), hz_random_float(random, -3, 3)};
    hz_bullet bullet = {at.position, hz_vec2_from_angle(at.angle), .user_data = number};
    assert_int_equal(hz_swarm_spawn(world, swarm, &bullet, 1), 1);
    int index = hz_swarm_columns(world, swarm).count - 1;
    assert_ok(hz_swarm_set_cursor(world, swarm, index, 1, 7, &(hz_cursor){pattern}));
    twins[number] = (twin){true, at, {.velocity = {1, 0}}};
}

static void change_some(hz_world *world, hz_swarm swarm, hz_random *random, twin *twins,
                        const hz_pattern *pattern) {
    hz_cursor cursor = {pattern, hz_random_int(random, 0, 3)};
    cursor.ending = hz_random_int(random, 0, 3);
    cursor.axis = pattern ? hz_random_int(random, 0, 2 - hz_pattern_dimensions(pattern)) : 0;
    cursor.scale = cursor.drives == HZ_DRIVE_ACCELERATION ? 0.0625f : 1;
    int held = hz_swarm_columns(world, swarm).count, place = hz_random_int(random, 0, 2);
    int first = hz_random_int(random, 0, held), count = hz_random_int(random, 0, held - first);
    assert_ok(hz_swarm_set_cursor(world, swarm, first, count, place, &cursor));
    for (int i = first; i < first + count; i++) {
        twins[hz_swarm_bullet(world, swarm, i).user_data].track.cursors[place] = cursor;
    }
}

TEST(each_bullet_goes_where_a_track_in_its_own_axes_goes) {
    hz_random random = {1};
    for (int trial = 0; trial < 60; trial++) {
        hz_world *world = make_world((hz_world_def){.frame_time = 1});
        hz_swarm swarm = hz_swarm_create(world, &(hz_swarm_def){.capacity = FLOCK});
        hz_pattern *patterns[4] = {random_pattern(&random, 1)}; // the last removes a cursor
        patterns[1] = random_pattern(&random, 2);
        patterns[2] = random_pattern(&random, 2);
        twin twins[FLOCK];
        for (int i = 0; i < FLOCK; i++) {
            fire(world, swarm, &random, twins, i, patterns[0]);
        }
        for (int frame = 0; frame < 40; frame++) {
            change_some(world, swarm, &random, twins, patterns[hz_random_int(&random, 0, 3)]);
            int doomed = hz_random_int(&random, 0, 2 * FLOCK);
            if (doomed < FLOCK && twins[doomed].exists) {
                assert_ok(hz_swarm_remove(world, swarm, index_of(world, swarm, doomed)));
                twins[doomed].exists = false;
            }
            play(world, 1);
            for (int i = 0; i < hz_swarm_columns(world, swarm).count; i++) {
                hz_bullet bullet = hz_swarm_bullet(world, swarm, i);
                twin *other = &twins[bullet.user_data];
                assert_ok(hz_track_step(&other->track, NULL));
                assert_vec2_near(hz_pose_to_local(other->bearings, bullet.position),
                                 other->track.position[0], other->track.position[1], 0.01);
                assert_int_equal(hz_swarm_cursor(world, swarm, i, 1).frame,
                                 other->track.cursors[1].frame);
            }
        }
        for (int i = 0; i < 3; i++) {
            hz_pattern_destroy(patterns[i]);
        }
        hz_world_destroy(world);
    }
}

TEST(a_bullet_at_rest_visits_the_nine_places_at_speeds_per_unit_of_time) {
    static const float X[] = {-40, -80, -120, -80, -40, 0, 40, 80, 120, 120};
    static const float Y[] = {0, 0, 0, 40, 80, 120, 120, 120, 120, 120};
    hz_world *world = make_world((hz_world_def){.frame_time = 0.25f});
    hz_swarm swarm = hz_swarm_create(world, NULL);
    hz_swarm_spawn(world, swarm, &(hz_bullet){0}, 1);
    hz_pattern *walk = parse(WALK);
    assert_ok(hz_swarm_set_cursor(world, swarm, 0, 1, 0, &(hz_cursor){walk, HZ_DRIVE_VELOCITY}));
    hz_pattern_destroy(walk);
    for (int frame = 0; frame < 10; frame++) {
        play(world, 1);
        assert_vec2_near(hz_swarm_bullet(world, swarm, 0).position, X[frame] / 4, Y[frame] / 4, 0);
    }
    hz_world_destroy(world);
}

TEST(cursors_go_with_their_bullets_and_a_steady_state_allocates_nothing) {
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){.allocator = allocator_of(&book)});
    hz_swarm swarm = hz_swarm_create(world, &(hz_swarm_def){.capacity = 100});
    hz_bullet volley[3] = {{.lifetime = 5}, {.lifetime = 9}, {.lifetime = 7}};
    int early_requests = 0;
    for (int turn = 0; turn < 500; turn++) {
        int first = hz_swarm_columns(world, swarm).count;
        assert_int_equal(hz_swarm_spawn(world, swarm, volley, 3), 3);
        assert_null(hz_swarm_cursor(world, swarm, first, 0).pattern);
        hz_pattern *pattern =
            make_pattern((hz_pattern_def){.run_count = 1, .values = (float[]){(float)turn, 0}});
        for (int again = 0; again < 1 + turn / 10; again++) {
            assert_ok(hz_swarm_set_cursor(world, swarm, first, 3, 0, &(hz_cursor){pattern}));
        }
        hz_pattern_destroy(pattern);
        play(world, 1);
        early_requests = turn < 50 ? book.requests : early_requests;
    }
    assert_int_equal(book.requests, early_requests);
    assert_int_equal(world->patterns.slots.used, 9);
    assert_ok(hz_swarm_destroy(world, swarm));
    play(world, 1);
    assert_int_equal(world->patterns.slots.used + world->troupes.slots.used, 0);
    hz_world_destroy(world);
    assert_int_equal(book.held, 0);
}

TEST(a_refused_cursor_changes_nothing_and_an_accepted_one_changes_the_hash) {
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){.allocator = allocator_of(&book)});
    hz_swarm swarm = hz_swarm_create(world, NULL);
    hz_swarm_spawn(world, swarm, (hz_bullet[2]){{{1, 2}}}, 2);
    hz_pattern *walk = parse(WALK);
    hz_cursor cursor = {walk, HZ_DRIVE_ACCELERATION}, aside = {walk, HZ_DRIVE_VELOCITY, .axis = 1};
    uint64_t hash = hz_world_hash(world);
    assert_int_equal(hz_swarm_set_cursor(world, swarm, 1, 2, 0, &cursor), HZ_BAD_ARGUMENT);
    assert_contains(hz_world_error(world)->message, "but the swarm holds 2");
    assert_int_equal(hz_swarm_set_cursor(world, swarm, -1, 1, 0, &cursor), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_swarm_set_cursor(world, swarm, 0, 2, 8, &cursor), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_swarm_set_cursor(world, swarm, 0, 2, 0, &aside), HZ_BAD_ARGUMENT);
    assert_null(hz_swarm_cursor(world, swarm, 2, 0).pattern);
    int failures = 0;
    for (hz_status status = HZ_OUT_OF_MEMORY; status != HZ_OK; failures += status != HZ_OK) {
        assert_true(status == HZ_OUT_OF_MEMORY && hz_world_hash(world) == hash);
        book.refused = book.requests + (failures ? 2 : 1); // what it has got so far, it keeps
        status = hz_swarm_set_cursor(world, swarm, 0, 2, 0, &cursor);
    }
    assert_true(failures >= 10);
    hash = hz_world_hash(world);
    cursor.frame = 1;
    book.refused = 0;
    assert_ok(hz_swarm_set_cursor(world, swarm, 0, 2, 0, &cursor));
    assert_true(hz_world_hash(world) != hash);
    hz_pattern_destroy(walk);
    hz_world_destroy(world);
    assert_int_equal(book.held, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bullet_goes_where_a_track_in_its_own_axes_goes),
        cmocka_unit_test(a_bullet_at_rest_visits_the_nine_places_at_speeds_per_unit_of_time),
        cmocka_unit_test(cursors_go_with_their_bullets_and_a_steady_state_allocates_nothing),
        cmocka_unit_test(a_refused_cursor_changes_nothing_and_an_accepted_one_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
