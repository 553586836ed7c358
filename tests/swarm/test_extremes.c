// Seeded scenes of absurd sizes and speeds, in which every step must end with sound reports.
#include "swarm_testing.h"

static float any_size(hz_random *random) {
    const float sizes[] = {1e-30f, 1e-4f, 0.3f, 1, 2, 30, 1e5f, 4e8f};
    return sizes[hz_random_int(random, 0, 7)];
}

static hz_vec2 any_vec2(hz_random *random) {
    return random_vec2(random, hz_random_int(random, 0, 4) ? any_size(random) : 0);
}

static rig any_swarm(hz_world *world, hz_random *random) {
    hz_swarm_def def = {
        .targets = 1, .graze_targets = 1, .clash_targets = 1, .faces_velocity = true};
    float size = hz_random_int(random, 0, 5) ? any_size(random) : 0, width = any_size(random);
    def.shape = hz_random_int(random, 0, 1) ? hz_circle(size) : hz_box(size, width);
    def.edge = hz_random_int(random, 0, 2);
    def.arena.max =
        hz_vec2_scale((hz_vec2){1, 1}, hz_random_int(random, 0, 1) ? any_size(random) : 0);
    def.response = hz_random_int(random, 0, 2);
    def.mass = hz_random_int(random, 0, 1) ? any_size(random) : 0;
    def.speed_loss = hz_random_int(random, 0, 2) / 2.0f;
    def.graze_distance = any_size(random);
    return (rig){world, hz_swarm_create(world, &def)};
}

static void add_things(rig rigs[2], hz_random *random, int kind) {
    hz_world *world = rigs[0].world;
    hz_body_def body = {.type = kind % 3, .shape = random_shape(random, kind, any_size(random))};
    body.shape.hollow = kind % 7 < 2 && kind % 3 == HZ_STATIC;
    body.position = any_vec2(random);
    body.velocity = body.type == HZ_STATIC ? (hz_vec2){0, 0} : any_vec2(random);
    body.angular_velocity = body.type == HZ_STATIC ? 0 : any_size(random);
    body.groups = &(hz_groups){.member_of = 1, .passes_through = 1};
    hz_body_create(world, &body);
    for (int i = 0; i < 2; i++) {
        hz_bullet bullet = {.position = any_vec2(random)};
        bullet.velocity = any_vec2(random);
        hz_swarm_spawn(world, rigs[i].swarm, &bullet, 1);
    }
    hz_laser_def laser = {.width = any_size(random), .targets = 1, .clash_targets = kind % 4 == 0};
    laser.trail = kind % 2 * 3;
    laser.stopped_by = kind % 2 == 0;
    laser.length = kind % 2 ? 0 : any_size(random);
    laser.speed = any_size(random);
    laser.position = any_vec2(random);
    hz_laser_create(world, &laser);
}

static void assert_finite(hz_vec2 vector) {
    assert_true(isfinite(vector.x) && isfinite(vector.y));
}

static int check_reports(hz_world *world, hz_hits hits) {
    for (int i = 0; i < hits.count; i++) {
        hz_hit hit = hits.items[i];
        assert_true(hit.bullet < hz_swarm_columns(world, hit.swarm).count);
        assert_true(hit.fraction >= 0 && hit.fraction <= 1);
        assert_near(hz_vec2_length(hit.normal), 1, 1e-3);
        assert_finite(hit.point);
        assert_finite(hit.impulse);
        assert_finite(hz_body_velocity(world, hit.body));
    }
    return hits.count;
}

TEST(no_size_or_speed_gives_a_number_that_is_not_one) {
    int count = 0;
    for (int seed = 0; seed < 150; seed++) {
        hz_random random = {seed};
        hz_world *world = hz_world_create(&(hz_world_def){.frame_time = seed % 4 ? 1 : 100});
        rig rigs[2];
        rigs[0] = any_swarm(world, &random);
        rigs[1] = any_swarm(world, &random);
        for (int i = 0; i < 8; i++) {
            add_things(rigs, &random, seed + i);
        }
        for (int frame = 0; frame < 3; frame++) {
            play(rigs[0], 1);
            count += check_reports(world, hz_world_hits(world));
            count += check_reports(world, hz_world_grazes(world));
            for (int k = 0; k < 2; k++) {
                for (int i = 0; i < columns_of(rigs[k]).count; i++) {
                    hz_bullet bullet = bullet_at(rigs[k], i);
                    assert_int_equal(hz_swarm_set_bullet(world, rigs[k].swarm, i, &bullet), HZ_OK);
                }
            }
        }
        hz_world_destroy(world);
    }
    assert_true(count > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_size_or_speed_gives_a_number_that_is_not_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
