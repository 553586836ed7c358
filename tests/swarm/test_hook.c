// Calls on swarms and lasers from within the contact hook.
#include "swarm_testing.h"

typedef struct arsenal {
    hz_swarm swarm;
    hz_laser laser;
    int calls;
} arsenal;

static bool meddle(hz_world *world, hz_encounter *encounter, void *context) {
    arsenal *arms = context;
    hz_swarm swarm = arms->swarm;
    uint64_t hash = hz_world_hash(world);
    hz_bullet bullet = hz_swarm_bullet(world, swarm, 0);
    hz_laser_def def = hz_laser_settings(world, arms->laser);
    assert_int_equal(bullet.user_data, 7);
    assert_near(def.length, 5, 0);

    assert_int_equal(hz_swarm_spawn(world, swarm, &bullet, 1), 0);
    assert_contains(hz_world_error(world)->message, "contact hook");
    assert_int_equal(hz_swarm_bullet_handle(world, swarm, 0).id, 0);
    assert_int_equal(hz_swarm_set_bullet(world, swarm, 0, &bullet), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_swarm_set_cursor(world, swarm, 0, 1, 0, NULL), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_swarm_cancel(world, swarm, hz_circle(99)).count, 0);
    assert_int_equal(hz_world_cancel(world, hz_circle(99), HZ_ALL_GROUPS).count, 0);
    assert_int_equal(hz_swarm_remove(world, swarm, 0), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_swarm_clear(world, swarm), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_swarm_destroy(world, swarm), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_laser_create(world, &def).id, 0);
    assert_int_equal(hz_laser_set_settings(world, arms->laser, &def), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_laser_destroy(world, arms->laser), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_world_hash(world), hash);
    arms->calls++;
    return true;
}

TEST(the_hook_may_read_bullets_and_lasers_but_not_change_them) {
    rig rig = rig_of((hz_swarm_def){0});
    fire(rig, (hz_bullet){.user_data = 7});
    arsenal arms = {rig.swarm, hz_laser_create(rig.world, &(hz_laser_def){1, .length = 5})};
    add_target(rig, hz_circle(1), (hz_vec2){0, 0});
    hz_body_create(rig.world, &(hz_body_def){.shape = hz_circle(1), .position = {1.9f, 0}});
    hz_world_set_contact_hook(rig.world, (hz_contact_hook){meddle, &arms});
    play(rig, 1);
    assert_true(arms.calls > 0);
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hook_may_read_bullets_and_lasers_but_not_change_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
