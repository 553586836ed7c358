#include "physics/physics_testing.h"

static const hz_filter SCENERY = {.types = HZ_STATIC_BODIES}, LOOSE = {.types = HZ_DYNAMIC_BODIES};

static hz_body add_crate(hz_world *world, float x, float y, float side) {
    return add_body(world, (hz_body_def){.shape = hz_box(side, side), .position = {x, y}});
}

static void add_wall(hz_world *world, hz_rect rect) {
    add_body(world, (hz_body_def){.type = HZ_STATIC, .shape = hz_box_from_rect(rect)});
}

TEST(the_push_falls_steadily_from_the_inner_radius_to_the_outer) {
    hz_world *world = make_space();
    hz_body near = add_crate(world, 0, 1.5f, 1), heavy = add_crate(world, -5, 0, 2);
    hz_body light = add_crate(world, 4.5f, 0, 1), beyond = add_crate(world, 0, -10.6f, 1);
    hz_blast_def blast = {.radius = 10, .inner_radius = 2, .impulse = 8, .speed = 4};
    hz_blasted struck[3];
    assert_int_equal(hz_world_blast(world, &blast, struck, 2), 3);
    assert_vec2_near(hz_body_velocity(world, near), 0, 8 + 4, 1e-5);
    assert_vec2_near(hz_body_velocity(world, heavy), -0.75 * (8 / 4.0 + 4), 0, 1e-5);
    assert_vec2_near(hz_body_velocity(world, light), 0.75 * (8 + 4), 0, 1e-5);
    assert_near(speed_of(world, beyond), 0, 0);
    assert_int_equal(struck[1].body.id, heavy.id);
    assert_vec2_near(struck[1].point, -4, 0, 1e-6);
    assert_vec2_near(struck[1].direction, -1, 0, 1e-6);
    hz_world_destroy(world);
}

TEST(a_body_of_many_colliders_is_struck_once_and_spins_from_a_blow_off_centre) {
    hz_world *world = make_space();
    hz_body bar = add_crate(world, 3, 0, 1);
    add_collider(world, bar, (hz_collider_def){hz_shape_at(hz_box(1, 1), (hz_vec2){0, 1}, 0)});
    assert_int_equal(hz_world_blast(world,
                                    &(hz_blast_def){.radius = 5, .inner_radius = 5, .impulse = -2},
                                    NULL, 0),
                     1);
    assert_vec2_near(hz_body_velocity(world, bar), -1, 0, 1e-6);
    assert_near(hz_body_angular_velocity(world, bar), -0.5 * 2 / (2 * 5 / 12.0), 1e-5);
    hz_world_destroy(world);
}

TEST(a_body_around_the_centre_is_pushed_towards_its_own) {
    hz_world *world = make_space();
    hz_body around = add_crate(world, 0.3f, 0.4f, 2), centred = add_crate(world, 0, 0, 1);
    assert_int_equal(hz_world_blast(world, &(hz_blast_def){.radius = 1, .speed = 5}, NULL, 0), 2);
    assert_vec2_near(hz_body_velocity(world, around), 3, 4, 1e-5);
    assert_near(hz_body_angular_velocity(world, around), 0, 0);
    assert_near(speed_of(world, centred), 0, 0);
    hz_world_destroy(world);
}

TEST(walls_shelter_what_is_wholly_behind_them) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    add_wall(world, (hz_rect){{2, 0}, {2.1f, 1}});
    hz_body hidden = add_crate(world, 3, 0.25f, 0.5f), tall = add_crate(world, 5, 1.5f, 3);
    hz_body open = add_crate(world, -3, 0.5f, 1), behind_crate = add_crate(world, -5, 0.25f, 0.5f);
    play(world, 30);
    // On the ground, where a shell has hit it: a little inside.
    hz_blast_def blast = {{0, -0.001f}, 10, .speed = 10, .filter = &LOOSE, .walls = &SCENERY};
    assert_int_equal(hz_world_blast(world, &blast, NULL, 0), 3);
    assert_true(speed_of(world, hidden) < 0.01);
    assert_true(speed_of(world, tall) > 4 && speed_of(world, open) > 4 &&
                speed_of(world, behind_crate) > 4);

    blast.walls = &(hz_filter){0};
    assert_int_equal(hz_world_blast(world, &blast, NULL, 0), 2);
    blast.center = (hz_vec2){2.001f, 0.5f};
    blast.radius = 1.4f;
    assert_int_equal(hz_world_blast(world, &blast, NULL, 0), 0);
    blast.walls = NULL;
    assert_int_equal(hz_world_blast(world, &blast, NULL, 0), 1);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_push_falls_steadily_from_the_inner_radius_to_the_outer),
        cmocka_unit_test(a_body_of_many_colliders_is_struck_once_and_spins_from_a_blow_off_centre),
        cmocka_unit_test(a_body_around_the_centre_is_pushed_towards_its_own),
        cmocka_unit_test(walls_shelter_what_is_wholly_behind_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
