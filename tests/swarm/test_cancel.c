// Bombs.
#include "swarm_testing.h"

static const hz_vec2 ELL[] = {{0, 0}, {12, 0}, {12, 4}, {4, 4}, {4, 12}, {0, 12}};

// The last shape is the ell, which the twin takes as two boxes.
static bool twin_overlap(int kind, hz_shape bomb, hz_shape bullet) {
    if (kind < 8) {
        return hz_overlap(bomb, bullet, NULL, NULL);
    }
    return hz_overlap(hz_box_from_rect((hz_rect){{0, 0}, {12, 4}}), bullet, NULL, NULL) ||
           hz_overlap(hz_box_from_rect((hz_rect){{0, 0}, {4, 12}}), bullet, NULL, NULL);
}

TEST(a_bomb_takes_just_the_bullets_that_overlap_it_and_says_where_they_were) {
    enum { COUNT = 1500 };
    for (int seed = 0; seed < 27; seed++) {
        hz_random random = {seed};
        int kind = seed / 3;
        const hz_shape shapes[] = {hz_circle(0.5f), hz_box(2, 0.3f), {0}};
        hz_shape bomb = kind < 7    ? random_shape(&random, kind, 8)
                        : kind == 7 ? hz_hollow(hz_circle(9))
                                    : hz_polygon(ELL, 6);
        rig rig = rig_of((hz_swarm_def){.shape = shapes[seed % 3], .faces_velocity = true});
        for (int i = 0; i < COUNT; i++) {
            hz_vec2 position = random_vec2(&random, 15);
            fire(rig, (hz_bullet){position, random_vec2(&random, 1), .user_data = i});
        }
        hz_swarm_remove(rig.world, rig.swarm, 0);
        hz_remnants remnants = hz_swarm_cancel(rig.world, rig.swarm, bomb);
        int next = 0;
        for (int i = 1; i < COUNT; i++) {
            hz_bullet bullet = bullet_at(rig, i);
            hz_shape shape = seed % 3 < 2 ? shapes[seed % 3] : hz_point((hz_vec2){0, 0});
            shape = hz_shape_at(shape, bullet.position, hz_vec2_angle(bullet.velocity));
            bool overlaps = twin_overlap(kind, bomb, shape);
            assert_int_equal(columns_of(rig).removed[i] != 0, overlaps);
            if (overlaps) {
                hz_remnant remnant = remnants.items[next++];
                assert_int_equal(remnant.user_data, i);
                assert_int_equal(remnant.swarm.id, rig.swarm.id);
                assert_vec2_near(remnant.position, bullet.position.x, bullet.position.y, 0);
                assert_vec2_near(remnant.velocity, bullet.velocity.x, bullet.velocity.y, 0);
            }
        }
        assert_int_equal(remnants.count, next);
        assert_int_equal(hz_swarm_cancel(rig.world, rig.swarm, bomb).count, 0);
        hz_world_destroy(rig.world);
    }
}

TEST(a_bomb_picks_swarms_and_lasers_by_their_groups) {
    rig ours = rig_of((hz_swarm_def){.member_of = 2});
    hz_world *world = ours.world;
    rig theirs = {world, hz_swarm_create(world, NULL)};
    fire(ours, (hz_bullet){0});
    fire(theirs, (hz_bullet){{1, 0}});
    hz_laser_def def = {.width = 2, .length = 20, .position = {-10, 5.9f}};
    hz_laser near = hz_laser_create(world, &def);
    def.position.y = 6.1f;
    hz_laser far = hz_laser_create(world, &def);

    hz_remnants remnants = hz_world_cancel(world, hz_circle(5), HZ_DEFAULT_GROUP);
    assert_int_equal(remnants.count, 3);
    assert_int_equal(remnants.items[0].swarm.id, theirs.swarm.id);
    assert_int_equal(remnants.items[1].laser.id, near.id);
    assert_vec2_near(remnants.items[2].position, 10, 5.9f, 0);
    assert_false(hz_laser_exists(world, near));
    assert_true(hz_laser_exists(world, far));
    assert_int_equal(hz_world_counts_of(world).bullets, 1);
    hz_world_destroy(world);
}

TEST(a_bad_bomb_is_reported_and_takes_nothing) {
    rig rig = rig_of((hz_swarm_def){0});
    fire(rig, (hz_bullet){0});
    assert_int_equal(hz_swarm_cancel(rig.world, rig.swarm, hz_circle(NAN)).count, 0);
    assert_contains(hz_world_error(rig.world)->message, "shape.radius");
    assert_int_equal(hz_world_cancel(rig.world, (hz_shape){0}, HZ_ALL_GROUPS).count, 0);
    assert_string_equal(hz_world_error(rig.world)->function, "hz_world_cancel");
    assert_int_equal(hz_swarm_cancel(rig.world, (hz_swarm){99}, hz_circle(1)).count, 0);
    assert_int_equal(hz_world_cancel(NULL, hz_circle(1), HZ_ALL_GROUPS).count, 0);
    assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).bullets, 1);
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bomb_takes_just_the_bullets_that_overlap_it_and_says_where_they_were),
        cmocka_unit_test(a_bomb_picks_swarms_and_lasers_by_their_groups),
        cmocka_unit_test(a_bad_bomb_is_reported_and_takes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
