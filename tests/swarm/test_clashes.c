// Swarm against swarm.
#include "swarm_testing.h"

enum { OURS = 2, THEIRS = 4, WALLS = 1 };

typedef struct duel {
    rig a, b;
} duel;

static duel duel_of(hz_response a, hz_response b, float radius) {
    hz_swarm_def def = {.shape = hz_circle(radius), .targets = WALLS, .response = b};
    def.member_of = THEIRS;
    rig theirs = rig_of(def);
    def.response = a;
    def.member_of = OURS;
    def.clash_targets = THEIRS;
    return (duel){{theirs.world, hz_swarm_create(theirs.world, &def)}, theirs};
}

static int count_clashes(duel duel, int frames) {
    int count = 0;
    for (int i = 0; i < frames; i++) {
        play(duel.a, 1);
        count += hz_world_clashes(duel.a.world).count;
    }
    return count;
}

static int flying(rig rig) {
    return hz_swarm_counts_of(rig.world, rig.swarm).bullets;
}

TEST(fast_bullets_meet_head_on_and_both_vanish) {
    duel duel = duel_of(HZ_RESPONSE_VANISH, HZ_RESPONSE_VANISH, 0.5f);
    fire(duel.a, (hz_bullet){{0, 0}, {100, 0}, .user_data = 1});
    fire(duel.b, (hz_bullet){{0, 50}, .user_data = 2});
    fire(duel.b, (hz_bullet){{41, 0}, {-60, 0}, .user_data = 3});
    assert_int_equal(count_clashes(duel, 1), 1);
    hz_clash clash = hz_world_clashes(duel.a.world).items[0];
    assert_int_equal(clash.a.swarm.id, duel.a.swarm.id);
    assert_int_equal(clash.b.swarm.id, duel.b.swarm.id);
    assert_int_equal(clash.a.user_data * 10 + clash.b.user_data, 13);
    assert_true(clash.a.ended && clash.b.ended);
    assert_near(clash.fraction, 0.25, 1e-6);
    assert_vec2_near(clash.point, 25.5, 0, 1e-4);
    assert_vec2_near(bullet_at(duel.b, clash.b.bullet).position, 26, 0, 1e-4);
    assert_int_equal(flying(duel.a) * 10 + flying(duel.b), 1);
    hz_world_destroy(duel.a.world);
}

TEST(paths_that_cross_at_different_times_do_not_clash) {
    duel duel = duel_of(HZ_RESPONSE_VANISH, HZ_RESPONSE_VANISH, 0.5f);
    fire(duel.a, (hz_bullet){{-10, 0}, {100, 0}});
    fire(duel.b, (hz_bullet){{0, -50}, {0, 100}});
    assert_int_equal(count_clashes(duel, 2), 0);
    hz_world_destroy(duel.a.world);
}

TEST(a_piercing_bullet_takes_all_in_its_way_and_a_vanishing_one_the_first) {
    for (int pierces = 0; pierces < 2; pierces++) {
        duel duel = duel_of(pierces, HZ_RESPONSE_VANISH, 0.1f);
        fire(duel.a, (hz_bullet){.velocity = {100, 0}});
        for (int i = 9; i > 0; i--) {
            fire(duel.b, (hz_bullet){{i, 0}, .user_data = i});
        }
        assert_int_equal(count_clashes(duel, 1), pierces ? 9 : 1);
        assert_int_equal(hz_world_clashes(duel.a.world).items[0].b.user_data, 1);
        assert_int_equal(flying(duel.a), pierces);
        assert_int_equal(flying(duel.b), pierces ? 0 : 8);
        hz_world_destroy(duel.a.world);
    }
}

TEST(two_that_fly_on_clash_once_however_they_came_to_overlap) {
    for (int start = 0; start <= 5; start += 5) {
        duel duel = duel_of(HZ_RESPONSE_PIERCE, HZ_RESPONSE_OVERLAP, 1);
        hz_swarm_def def = hz_swarm_settings(duel.b.world, duel.b.swarm);
        def.clash_targets = HZ_ALL_GROUPS; // which adds nothing, not even its own bullets
        hz_swarm_set_settings(duel.b.world, duel.b.swarm, &def);
        fire(duel.a, (hz_bullet){{-start, 0}, {0.25f, 0}});
        fire(duel.b, (hz_bullet){0});
        fire(duel.b, (hz_bullet){{0, 30}});
        fire(duel.b, (hz_bullet){{0, 30}});
        assert_int_equal(count_clashes(duel, 50), 1);
        assert_int_equal(flying(duel.a) + flying(duel.b), 4);
        hz_world_destroy(duel.a.world);
    }
}

TEST(whichever_comes_first_of_a_wall_and_a_bullet_takes_it) {
    for (int wall = 20; wall <= 80; wall += 60) {
        duel duel = duel_of(HZ_RESPONSE_VANISH, HZ_RESPONSE_VANISH, 0.5f);
        add_target(duel.a, hz_box(1, 9), (hz_vec2){wall, 0});
        fire(duel.a, (hz_bullet){{50, 0}});
        fire(duel.b, (hz_bullet){.velocity = {100, 0}});
        assert_int_equal(count_clashes(duel, 1), wall > 50);
        assert_int_equal(hz_world_hits(duel.a.world).count, wall < 50);
        assert_int_equal(flying(duel.a), wall < 50);
        hz_world_destroy(duel.a.world);
    }
}

// When two circles first come within `reach`, or 2.
static double meeting_time(hz_bullet a, hz_bullet b, double reach) {
    double x = b.position.x - a.position.x, y = b.position.y - a.position.y;
    double u = b.velocity.x - a.velocity.x, v = b.velocity.y - a.velocity.y;
    double square = u * u + v * v, half = x * u + y * v, rest = x * x + y * y - reach * reach;
    if (rest < 0) {
        return 0;
    }
    double room = half * half - square * rest;
    return half < 0 && room > 0 ? (-half - sqrt(room)) / square : 2;
}

TEST(clashes_are_those_of_all_pairs_taken_in_order_of_time) {
    enum { MOST = 1500 };
    for (int seed = 0; seed < 4; seed++) {
        hz_random random = {seed};
        duel duel = duel_of(HZ_RESPONSE_VANISH, HZ_RESPONSE_VANISH, 0.2f);
        static hz_bullet bullets[2][MOST];
        int counts[2] = {seed % 2 ? MOST : 200, seed % 2 ? 200 : MOST};
        for (int side = 0; side < 2; side++) {
            for (int i = 0; i < counts[side]; i++) {
                hz_bullet *bullet = &bullets[side][i];
                *bullet = (hz_bullet){random_vec2(&random, 40), .lifetime = i % 3, .user_data = i};
                bullet->velocity = random_vec2(&random, i % 10 ? 1 + seed : 50);
                fire(side ? duel.b : duel.a, *bullet);
            }
        }
        int count = count_clashes(duel, 1);
        assert_true(count > 30);
        double ends[2][MOST] = {0}; // the time plus 1
        for (int i = 0; i < count; i++) {
            hz_clash clash = hz_world_clashes(duel.a.world).items[i];
            int a = clash.a.user_data, b = clash.b.user_data;
            assert_int_equal(bullet_at(duel.a, clash.a.bullet).user_data, a);
            assert_int_equal(bullet_at(duel.b, clash.b.bullet).user_data, b);
            assert_near(clash.fraction, meeting_time(bullets[0][a], bullets[1][b], 0.4), 1e-3);
            assert_true(ends[0][a] == 0 && ends[1][b] == 0);
            ends[0][a] = ends[1][b] = 1 + clash.fraction;
        }
        for (int a = 0; a < counts[0]; a++) {
            for (int b = 0; b < counts[1]; b++) {
                double time = 1 + meeting_time(bullets[0][a], bullets[1][b], 0.399);
                assert_true(time > 2 || (ends[0][a] > 0 && ends[0][a] <= time + 1e-6) ||
                            (ends[1][b] > 0 && ends[1][b] <= time + 1e-6));
            }
        }
        hz_world_destroy(duel.a.world);
    }
}

TEST(two_crowds_on_one_spot_go_over_the_budget_and_the_step_ends) {
    duel duel = duel_of(HZ_RESPONSE_VANISH, HZ_RESPONSE_VANISH, 1);
    for (int i = 0; i < 3000; i++) {
        fire(duel.a, (hz_bullet){0});
        fire(duel.b, (hz_bullet){0});
    }
    assert_int_equal(hz_world_step(duel.a.world), HZ_OVER_LIMIT);
    assert_contains(hz_world_error(duel.a.world)->message, "clash_targets");
    assert_int_equal(flying(duel.a), 3000 - hz_world_clashes(duel.a.world).count);
    hz_world_destroy(duel.a.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fast_bullets_meet_head_on_and_both_vanish),
        cmocka_unit_test(paths_that_cross_at_different_times_do_not_clash),
        cmocka_unit_test(a_piercing_bullet_takes_all_in_its_way_and_a_vanishing_one_the_first),
        cmocka_unit_test(two_that_fly_on_clash_once_however_they_came_to_overlap),
        cmocka_unit_test(whichever_comes_first_of_a_wall_and_a_bullet_takes_it),
        cmocka_unit_test(clashes_are_those_of_all_pairs_taken_in_order_of_time),
        cmocka_unit_test(two_crowds_on_one_spot_go_over_the_budget_and_the_step_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
