// Part of test_fragments.c: swarms, hits and lasers.

enum { ENEMIES = 2, WALLS = 4, PLAYER = 8, ENEMY_FIRE = 16 };

TEST(the_shot_damages_an_enemy_on_its_way) {
    place(HZ_STATIC, hz_box(0.1f, 1), 4.3f, 48, ENEMIES);
#include "bullets_1.inc"
    assert_int_equal(calls, 1);
}

TEST(a_removed_shot_is_not_drawn) {
    hz_swarm shots = swarm_of_circles(1, 1);
    hz_swarm_spawn(world, shots, (hz_bullet[3]){{.lifetime = 0}}, 3);
    hz_swarm_remove(world, shots, 1);
#include "bullets_2.inc"
    assert_int_equal(calls, 2);
}

TEST(hail_that_passes_near_grazes) {
    place(HZ_STATIC, hz_circle(2), 0, 0, PLAYER);
#include "hits_1.inc"
    shoot(hail, (hz_vec2){21, 50}, (hz_vec2){0, -6000});
    shoot(hail, (hz_vec2){23, 50}, (hz_vec2){0, -6000});
    play(1);
    assert_int_equal(hz_world_grazes(world).count, 1);
    assert_int_equal(hz_world_hits(world).count, 0);
}

TEST(the_bomb_turns_near_fire_into_stars) {
    hz_vec2 ship_position = {300, 0};
    hz_swarm fire = swarm_of_circles(1, ENEMY_FIRE);
    shoot(fire, (hz_vec2){110, 0}, (hz_vec2){0, 0});
    shoot(fire, (hz_vec2){90, 0}, (hz_vec2){0, 0});
#include "hits_2.inc"
    assert_int_equal(calls, 1);
}

TEST(the_beam_burns_only_before_the_wall) {
    hz_body ship = place(HZ_KINEMATIC, hz_circle(1), 0, 0, PLAYER);
    place(HZ_STATIC, hz_box(1, 1), 10, 0, ENEMIES);
    place(HZ_STATIC, hz_box(1, 9), 20, 0, WALLS);
    place(HZ_STATIC, hz_box(1, 1), 30, 0, ENEMIES);
#include "lasers_1.inc"
    hz_vec2 path[2];
    hz_laser_path(world, beam, path, 2);
    assert_near(path[1].x, 19.4, 1e-3);
    assert_int_equal(calls, 1);
}

#define BULLET_TESTS                                                                               \
    IN_A_WORLD(the_shot_damages_an_enemy_on_its_way), IN_A_WORLD(a_removed_shot_is_not_drawn),     \
        IN_A_WORLD(hail_that_passes_near_grazes), IN_A_WORLD(the_bomb_turns_near_fire_into_stars), \
        IN_A_WORLD(the_beam_burns_only_before_the_wall)
