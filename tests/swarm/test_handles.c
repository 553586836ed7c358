// Handles follow their bullets as indices change.
#include "swarm_testing.h"

TEST(a_handle_follows_its_bullet_until_it_is_gone) {
    rig rig = rig_of((hz_swarm_def){0});
    fire(rig, (hz_bullet){.lifetime = 1});
    fire(rig, (hz_bullet){.lifetime = 3, .user_data = 7});
    hz_bullet_handle handle = hz_swarm_bullet_handle(rig.world, rig.swarm, 1);
    assert_true(hz_swarm_bullet_handle(rig.world, rig.swarm, 1).id == handle.id);
    play(rig, 2);
    assert_int_equal(hz_bullet_index(rig.world, handle), 0);
    play(rig, 1);
    fire(rig, (hz_bullet){0});
    assert_true(hz_swarm_bullet_handle(rig.world, rig.swarm, 0).id != handle.id);
    assert_int_equal(hz_bullet_index(rig.world, handle), -1);
    hz_world_destroy(rig.world);
}

TEST(clearing_or_destroying_the_swarm_ends_its_handles) {
    rig rig = rig_of((hz_swarm_def){0});
    fire(rig, (hz_bullet){0});
    hz_bullet_handle cleared = hz_swarm_bullet_handle(rig.world, rig.swarm, 0);
    hz_swarm_clear(rig.world, rig.swarm);
    fire(rig, (hz_bullet){0});
    hz_bullet_handle destroyed = hz_swarm_bullet_handle(rig.world, rig.swarm, 0);
    assert_int_equal(hz_bullet_index(rig.world, cleared), -1);
    assert_true(hz_swarm_bullet_handle(rig.world, rig.swarm, 1).id == 0);
    assert_contains(hz_world_error(rig.world)->message, "index is 1");
    hz_swarm_destroy(rig.world, rig.swarm);
    assert_int_equal(hz_bullet_index(rig.world, destroyed), -1);
    assert_int_equal(hz_bullet_index(rig.world, (hz_bullet_handle){0}), -1);
    hz_world_destroy(rig.world);
}

static int search_for(rig rig, int user_data) {
    hz_columns columns = columns_of(rig);
    for (int i = 0; i < columns.count; i++) {
        if (columns.user_data[i] == user_data && !(columns.removed && columns.removed[i])) {
            return i;
        }
    }
    return -1;
}

TEST(handles_agree_with_a_search_by_user_data) {
    enum { FRAMES = 60, EACH = 8 };
    hz_swarm_def def = {.capacity = 300, .arena = {{-20, -20}, {20, 20}}};
    rig rig = rig_of(def);
    hz_random random = {5};
    hz_bullet_handle handles[FRAMES * EACH];
    for (int count = 0; count < FRAMES * EACH;) {
        for (int i = 0; i < EACH; i++, count++) {
            fire(rig, (hz_bullet){.lifetime = hz_random_int(&random, 1, 30), .user_data = -1});
            fire(rig, (hz_bullet){.velocity = random_vec2(&random, 3),
                                  .lifetime = hz_random_int(&random, 1, 30),
                                  .user_data = count + 1});
            handles[count] =
                hz_swarm_bullet_handle(rig.world, rig.swarm, columns_of(rig).count - 1);
        }
        def.capacity += 10;
        assert_int_equal(hz_swarm_set_settings(rig.world, rig.swarm, &def), HZ_OK);
        play(rig, 1);
        hz_swarm_remove(rig.world, rig.swarm, hz_random_int(&random, 0, columns_of(rig).count - 1));
        for (int i = 0; i < count; i++) {
            assert_int_equal(hz_bullet_index(rig.world, handles[i]), search_for(rig, i + 1));
        }
    }
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handle_follows_its_bullet_until_it_is_gone),
        cmocka_unit_test(clearing_or_destroying_the_swarm_ends_its_handles),
        cmocka_unit_test(handles_agree_with_a_search_by_user_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
