// The rules of hits by overlap at the end of a step, case by case.
#include "swarm_testing.h"

static rig armed(hz_shape shape) {
    return rig_of((hz_swarm_def){
        .shape = shape, .targets = HZ_DEFAULT_GROUP, .response = HZ_RESPONSE_OVERLAP});
}

TEST(a_hit_names_both_sides) {
    rig rig = armed(hz_circle(1));
    hz_body body = add_target(rig, hz_box(2, 2), (hz_vec2){10, 0});
    fire(rig, (hz_bullet){0});
    fire(rig, (hz_bullet){.velocity = {9, 0}, .acceleration = {1, 0}, .user_data = 77});
    assert_int_equal(count_hits(rig, 1), 1);
    hz_hit hit = hz_swarm_hits(rig.world, rig.swarm).items[0];
    assert_int_equal(hit.swarm.id, rig.swarm.id);
    assert_int_equal(hit.bullet, 1);
    assert_int_equal(hit.user_data, 77);
    assert_int_equal(hit.body.id, body.id);
    assert_int_equal(hit.collider.id, hz_body_collider(rig.world, body, 0).id);
    assert_vec2_near(hit.position, 9, 0, 0);
    assert_vec2_near(hit.velocity, 10, 0, 0);
    assert_int_equal(count_hits(rig, 1), 0);
    hz_world_destroy(rig.world);
}

TEST(touching_is_no_hit) {
    const hz_shape shapes[] = {hz_circle(25), hz_box(50, 50)};
    for (int pair = 0; pair < 4; pair++) {
        rig rig = armed(shapes[pair / 2]);
        add_target(rig, shapes[pair % 2], (hz_vec2){0, 0});
        fire(rig, (hz_bullet){.position = {50, 0}});
        fire(rig, (hz_bullet){.position = {0, nextafterf(-50, 0)}});
        assert_int_equal(count_hits(rig, 1), 1);
        assert_int_equal(hz_world_hits(rig.world).items[0].bullet, 1);
        hz_world_destroy(rig.world);
    }
}

TEST(a_box_can_face_its_velocity) {
    for (int faces = 0; faces < 2; faces++) {
        rig rig =
            rig_of((hz_swarm_def){.shape = hz_box(10, 1), .faces_velocity = faces, .targets = 1});
        add_target(rig, hz_circle(1), (hz_vec2){0, 5});
        fire(rig, (hz_bullet){.velocity = {0, 1e-30f}});
        fire(rig, (hz_bullet){0});
        assert_int_equal(count_hits(rig, 1), faces);
        hz_world_destroy(rig.world);
    }
}

TEST(a_bullet_with_no_shape_hits_nothing) {
    rig rig = armed((hz_shape){0});
    add_target(rig, hz_circle(5), (hz_vec2){0, 0});
    fire(rig, (hz_bullet){.velocity = {1, 0}});
    assert_int_equal(count_hits(rig, 1), 0);
    assert_vec2_near(bullet_at(rig, 0).position, 1, 0, 0);
    hz_world_destroy(rig.world);
}

TEST(a_hollow_target_is_hit_once_from_its_corner_and_from_far_outside) {
    rig rig = armed(hz_circle(1));
    add_target(rig, hz_hollow(hz_box(20, 20)), (hz_vec2){0, 0});
    const hz_vec2 positions[] = {{0, 0}, {9, 9}, {9.5f, 9.5f}, {-1e6f, 0}};
    for (int i = 0; i < 4; i++) {
        fire(rig, (hz_bullet){.position = positions[i]});
    }
    assert_int_equal(count_hits(rig, 1), 2);
    assert_int_equal(hz_world_hits(rig.world).items[0].bullet, 2);
    assert_int_equal(hz_world_hits(rig.world).items[1].bullet, 3);
    hz_world_destroy(rig.world);
}

TEST(hits_follow_every_change_to_a_target) {
    for (hz_body_type type = HZ_KINEMATIC; type <= HZ_STATIC; type++) {
        rig rig = armed(hz_circle(1));
        hz_world *world = rig.world;
        fire(rig, (hz_bullet){0});
        assert_int_equal(count_hits(rig, 1), 0);
        hz_body body = hz_body_create(world, &(hz_body_def){.type = type, .shape = hz_box(20, 1)});
        assert_int_equal(count_hits(rig, 1), 1);
        hz_body_set_position(world, body, (hz_vec2){0, 5});
        assert_int_equal(count_hits(rig, 1), 0);
        hz_body_set_angle(world, body, HZ_PI / 2);
        assert_int_equal(count_hits(rig, 1), 1);
        hz_collider added = hz_collider_create(world, body, &(hz_collider_def){hz_circle(9)});
        assert_int_equal(count_hits(rig, 1), 2);
        hz_collider_set_groups(world, added, (hz_groups){.member_of = 2});
        assert_int_equal(count_hits(rig, 1), 1);
        hz_swarm_set_settings(
            world, rig.swarm,
            &(hz_swarm_def){.shape = hz_circle(1), .targets = 3, .response = HZ_RESPONSE_OVERLAP});
        assert_int_equal(count_hits(rig, 1), 2);
        hz_body_set_type(world, body, HZ_DYNAMIC);
        assert_int_equal(count_hits(rig, 1), 2);
        hz_body_set_type(world, body, type);
        assert_int_equal(count_hits(rig, 1), 2);
        hz_collider_destroy(world, added);
        assert_int_equal(count_hits(rig, 1), 1);
        hz_body_set_groups(world, body, (hz_groups){.member_of = 4});
        assert_int_equal(count_hits(rig, 1), 0);
        hz_body_set_groups(world, body, (hz_groups){.member_of = 1});
        assert_int_equal(count_hits(rig, 1), 1);
        hz_body_destroy(world, body);
        assert_int_equal(count_hits(rig, 1), 0);
        hz_world_destroy(world);
    }
}

TEST(a_bullet_hits_in_its_last_step_but_not_once_removed_or_outside) {
    rig rig = rig_of((hz_swarm_def){.shape = hz_circle(1),
                                    .arena = {{-5, -5}, {5, 5}},
                                    .targets = 1,
                                    .response = HZ_RESPONSE_OVERLAP});
    add_target(rig, hz_circle(50), (hz_vec2){0, 0});
    fire(rig, (hz_bullet){.velocity = {6, 0}, .lifetime = 1});
    fire(rig, (hz_bullet){0});
    fire(rig, (hz_bullet){.lifetime = 1, .user_data = 7});
    hz_swarm_remove(rig.world, rig.swarm, 1);
    assert_int_equal(count_hits(rig, 1), 1);
    hz_hit hit = hz_world_hits(rig.world).items[0];
    assert_int_equal(bullet_at(rig, hit.bullet).user_data, 7);
    assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).bullets, 0);
    assert_int_equal(hz_swarm_remove(rig.world, rig.swarm, hit.bullet), HZ_OK);
    assert_int_equal(count_hits(rig, 1), 0);
    assert_int_equal(columns_of(rig).count, 0);
    hz_world_destroy(rig.world);
}

TEST(hits_outlast_what_is_destroyed_while_reading_them) {
    rig first = armed(hz_circle(1));
    hz_world *world = first.world;
    hz_swarm_def def = {.shape = hz_box(1, 1), .targets = 1};
    rig second = {world, hz_swarm_create(world, &def)};
    hz_body body = add_target(first, hz_circle(1), (hz_vec2){0, 0});
    fire(second, (hz_bullet){.user_data = 2});
    fire(second, (hz_bullet){.user_data = 3});
    fire(first, (hz_bullet){.user_data = 1});
    assert_int_equal(count_hits(first, 1), 3);
    hz_hits hits = hz_world_hits(world);
    hz_body_destroy(world, body);
    hz_swarm_destroy(world, first.swarm);
    assert_int_equal(hz_swarm_hits(world, hz_swarm_create(world, &def)).count, 0);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(hits.items[i].user_data, i + 1);
    }
    assert_ptr_equal(hz_swarm_hits(world, second.swarm).items, hits.items + 1);
    assert_int_equal(hz_swarm_hits(world, second.swarm).count, 2);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_names_both_sides),
        cmocka_unit_test(touching_is_no_hit),
        cmocka_unit_test(a_box_can_face_its_velocity),
        cmocka_unit_test(a_bullet_with_no_shape_hits_nothing),
        cmocka_unit_test(a_hollow_target_is_hit_once_from_its_corner_and_from_far_outside),
        cmocka_unit_test(hits_follow_every_change_to_a_target),
        cmocka_unit_test(a_bullet_hits_in_its_last_step_but_not_once_removed_or_outside),
        cmocka_unit_test(hits_outlast_what_is_destroyed_while_reading_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
