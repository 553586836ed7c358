// Part of test_fragments.c: shapes, bodies, contacts, joints, queries and characters.

// Four substeps of h = 1/240 s take it down by g h^2 (1 + 2 + 3 + 4).
TEST(the_first_ball_falls) {
#include "bodies_1.inc"
    assert_vec2_near(at, 0, 5 - 100.0 / (240 * 240), 1e-5);
}

TEST(the_drum_keeps_a_ball_in) {
#include "bodies_2.inc"
    hz_body ball = place(HZ_DYNAMIC, hz_circle(0.5f), 0, 0, 1);
    play(180);
    assert_near(hz_body_angle(world, drum), 1.5, 1e-3);
    assert_near(hz_vec2_length(hz_body_position(world, ball)), 7, 1);
}

// The world's callback is the watch, so this calls the page's by hand.
TEST(the_callback_takes_an_error) {
#include "bodies_3.inc"
    assert_ptr_equal(def.on_error, complain);
    def.on_error(&(hz_error){.function = "the manual", .message = "this is no failure"}, NULL);
}

TEST(the_shot_is_one_deep_in_the_ship) {
#include "geometry_1.inc"
    assert_near(manifold.depth, 1, 0);
    assert_vec2_near(manifold.normal, 1, 0, 0);
}

TEST(the_player_takes_a_coin) {
    hz_body coin = place(HZ_STATIC, hz_circle(0.3f), 0.5f, 0, 4);
#include "contacts_1.inc"
    assert_int_equal(COIN, 4);
    assert_false(hz_body_exists(world, coin));
}

TEST(the_trap_hurts_what_enters_it) {
    hz_body pit = hz_body_create(
        world, &(hz_body_def){.type = HZ_STATIC, .shape = hz_box(2, 2), .sensor = true});
    hz_collider trap = hz_body_collider(world, pit, 0);
    place(HZ_DYNAMIC, hz_circle(0.5f), 0, 1, 1);
    play(1);
#include "contacts_2.inc"
    assert_int_equal(calls, 1);
}

// Friction takes 0.6 g from a speed in each second.
TEST(the_hook_lets_only_fast_boxes_glide) {
#include "contacts_3.inc"
    place(HZ_STATIC, hz_box(100, 1), 0, -0.5f, 1);
    hz_body fast = place(HZ_DYNAMIC, hz_box(1, 1), 10, 0.5f, 1);
    hz_body slow = place(HZ_DYNAMIC, hz_box(1, 1), 0, 0.5f, 1);
    hz_body_set_velocity(world, fast, (hz_vec2){6, 0});
    hz_body_set_velocity(world, slow, (hz_vec2){4, 0});
    play(30);
    assert_near(hz_body_velocity(world, fast).x, 6, 0.01);
    assert_near(hz_body_velocity(world, slow).x, 1, 0.1);
}

TEST(a_crate_falls_to_the_row_under_the_removed_tile) {
    hz_body crate = place(HZ_DYNAMIC, hz_box(0.5f, 0.5f), 3.5f, -0.75f, 1);
#include "terrain_1.inc"
    play(120);
    assert_vec2_near(hz_body_position(world, crate), 3.5, -1.75, 0.02);
}

TEST(the_motor_opens_the_door_to_its_limit) {
    hz_body frame = place(HZ_STATIC, hz_box(0.2f, 0.2f), 0, 2, 1);
    hz_body door = place(HZ_DYNAMIC, hz_box(0.2f, 2), 0, 1, 1);
#include "joints_1.inc"
    assert_near(angle, 0, 0);
    play(120);
    assert_near(hz_body_angle(world, door), 1.5, 0.01);
}

TEST(the_ray_pushes_the_first_enemy) {
    enum { ENEMY = 2, WALL = 4 };
    hz_vec2 muzzle = {0, 0};
    hz_body player = place(HZ_KINEMATIC, hz_circle(1), 0, 0, WALL);
    hz_body enemy = place(HZ_DYNAMIC, hz_box(1, 1), 10, 0, ENEMY);
#include "queries_1.inc"
    assert_vec2_near(hit.point, 9.5, 0, 1e-4);
    assert_vec2_near(hz_body_velocity(world, enemy), 3, 0, 1e-4);
}

// The crate's nearest point is 3.5 away, where the strength is (6 - 3.5) / (6 - 1).
TEST(the_blast_spares_what_a_wall_shelters) {
    hz_vec2 at = {0, 0};
    hz_body crate = place(HZ_DYNAMIC, hz_box(1, 1), 4, 0, 1);
    hz_body sheltered = place(HZ_DYNAMIC, hz_box(1, 1), -4, 0, 1);
    place(HZ_STATIC, hz_box(1, 10), -2, 0, 1);
#include "queries_2.inc"
    assert_int_equal(count, 2); // with the wall
    assert_vec2_near(hz_body_velocity(world, crate), 6, 0, 1e-3);
    assert_vec2_near(hz_body_velocity(world, sheltered), 0, 0, 0);
}

TEST(the_hero_walks_by_the_stick) {
    float stick = 1;
    bool jump_pressed = false, down_pressed = false;
    hz_body floor = place(HZ_STATIC, hz_box(20, 1), 0, -1.3f, 1);
#include "characters_1.inc"
    assert_vec2_near(hz_body_position(world, hero.body), 5.0 / 60, 0, 0.005);
    assert_int_equal(hero.ground.body.id, floor.id);
}

// Box2D's damping of 2 leaves e^-2 of a speed after a second.
TEST(the_port_from_box2d_slows_as_there) {
#include "box2d_1.inc"
    assert_near(hz_body_mass(world, crate).mass, 2, 1e-5);
    hz_body_set_velocity(world, crate, (hz_vec2){10, 0});
    play(60);
    assert_near(hz_body_velocity(world, crate).x, 10 * exp(-2), 1e-3);
}

#define BODY_TESTS                                                                                 \
    IN_A_WORLD(the_first_ball_falls), IN_A_WORLD(the_drum_keeps_a_ball_in),                        \
        IN_A_WORLD(the_callback_takes_an_error), IN_A_WORLD(the_shot_is_one_deep_in_the_ship),     \
        IN_A_WORLD(the_player_takes_a_coin), IN_A_WORLD(the_trap_hurts_what_enters_it),            \
        IN_A_WORLD(the_hook_lets_only_fast_boxes_glide),                                           \
        IN_A_WORLD(a_crate_falls_to_the_row_under_the_removed_tile),                               \
        IN_A_WORLD(the_motor_opens_the_door_to_its_limit),                                         \
        IN_A_WORLD(the_ray_pushes_the_first_enemy),                                                \
        IN_A_WORLD(the_blast_spares_what_a_wall_shelters),                                         \
        IN_A_WORLD(the_hero_walks_by_the_stick), IN_A_WORLD(the_port_from_box2d_slows_as_there)
