// Seeded scenes, whose swept hits and grazes must be those that small steps of hz_distance find
// among all pairs.
#include "swarm_testing.h"

enum { TARGETS = 40, BULLETS = 150 };

#define SKIN 0.004f // a pair that comes only so near, or so deep, may go either way

typedef struct scene {
    rig rig;
    hz_swarm_def def;
    hz_body bodies[TARGETS];
    int body_count;
    hz_bullet before[BULLETS]; // by user data
} scene;

static scene make_scene(hz_swarm_def def, int seed, hz_simd simd) {
    hz_random random = {seed};
    hz_world *world = hz_world_create(&(hz_world_def){.frame_time = 1, .simd = simd});
    if (!world) {
        return (scene){0};
    }
    def.shape = seed % 3 ? hz_circle(0.2f) : hz_shape_at(hz_box(0.8f, 0.3f), (hz_vec2){0.3f, 0}, 0);
    def.faces_velocity = seed % 2;
    scene made = {{world, hz_swarm_create(world, &def)}, def, .body_count = seed % 5 ? TARGETS : 4};
    for (int i = 0; i < made.body_count; i++) {
        bool is_hollow = i == 1 && seed % 4 == 0;
        float size = powf(seed % 2 ? 2 : 40, hz_random_float(&random, -0.7f, 0.3f));
        hz_body_def body = {.type = i % 3 ? HZ_KINEMATIC : HZ_STATIC};
        body.shape = is_hollow ? hz_hollow(hz_ngon(7, 25, 20)) : random_shape(&random, i, size);
        body.position = random_vec2(&random, is_hollow ? 1 : 15);
        body.angle = hz_random_float(&random, 0, 7);
        if (body.type == HZ_KINEMATIC) {
            body.velocity = random_vec2(&random, i % 7 ? 0.3f : 4);
            body.angular_velocity = hz_random_float(&random, -1, 1) * (i % 4 ? 0.03f : 0.7f);
        }
        made.bodies[i] = hz_body_create(world, &body);
    }
    for (int i = 0; i < BULLETS; i++) {
        hz_bullet bullet = {.position = random_vec2(&random, 18), .user_data = i};
        bullet.velocity = random_vec2(&random, i % 9 == 1 ? 60 : seed % 7 * 0.5f);
        fire(made.rig, bullet);
    }
    return made;
}

static void step(scene *scene) {
    for (int i = 0; i < columns_of(scene->rig).count; i++) {
        hz_bullet bullet = bullet_at(scene->rig, i);
        scene->before[bullet.user_data] = bullet;
    }
    play(scene->rig, 1);
}

// With the bullet shrunk by SKIN.
static float gap_at(const scene *scene, hz_bullet bullet, hz_body body, float time) {
    hz_world *world = scene->rig.world;
    hz_shape shape = scene->def.shape;
    if (shape.type == HZ_SHAPE_CIRCLE) {
        shape.radius -= SKIN;
    } else {
        shape.a = hz_vec2_add(shape.a, (hz_vec2){SKIN, SKIN});
        shape.b = hz_vec2_sub(shape.b, (hz_vec2){SKIN, SKIN});
    }
    shape = hz_shape_at(shape, hz_vec2_add(bullet.position, hz_vec2_scale(bullet.velocity, time)),
                        scene->def.faces_velocity ? hz_vec2_angle(bullet.velocity) : 0);
    hz_pose pose = hz_body_pose_between(world, body, time);
    hz_shape target = hz_collider_shape(world, hz_body_collider(world, body, 0));
    return hz_distance(hz_shape_at(target, pose.position, pose.angle), shape, NULL).distance;
}

// When the gap first closes to `distance`, or 2 if it does not.
static float time_within(const scene *scene, hz_bullet bullet, hz_body body, float distance) {
    hz_world *world = scene->rig.world;
    float speed = hz_vec2_length(hz_vec2_sub(bullet.velocity, hz_body_velocity(world, body))) +
                  30 * fabsf(hz_body_angular_velocity(world, body)) + 1e-6f;
    for (double time = 0; time <= 1;) {
        float gap = gap_at(scene, bullet, body, (float)time) - distance;
        if (gap <= 0) {
            return (float)time;
        }
        time += fmaxf(gap, SKIN) / speed;
    }
    return 2;
}

static const hz_hit *find_hit(hz_hits hits, int user_data, hz_body body) {
    for (int i = 0; i < hits.count; i++) {
        if (hits.items[i].user_data == user_data &&
            (!body.id || hits.items[i].body.id == body.id)) {
            return &hits.items[i];
        }
    }
    return NULL;
}

// Each is where its bullet comes within `distance`, and they are in order.
static void check_real(const scene *scene, hz_hits hits, float distance) {
    for (int i = 0; i < hits.count; i++) {
        hz_hit hit = hits.items[i];
        assert_int_equal(bullet_at(scene->rig, hit.bullet).user_data, hit.user_data);
        float gap = gap_at(scene, scene->before[hit.user_data], hit.body, hit.fraction);
        assert_true(gap < distance * 1.02f + 3 * SKIN);
        assert_true(
            i == 0 || hits.items[i - 1].bullet < hit.bullet ||
            (hits.items[i - 1].bullet == hit.bullet && hits.items[i - 1].fraction <= hit.fraction));
    }
}

// A bullet that is not yet `done` has one report, at its first approach to any target.
static int check_firsts(const scene *scene, hz_hits hits, float distance, bool done[BULLETS]) {
    check_real(scene, hits, distance);
    for (int i = 0; i < BULLETS; i++) {
        const hz_hit *hit = find_hit(hits, i, (hz_body){0});
        for (int k = 0; k < scene->body_count && !done[i]; k++) {
            float time = time_within(scene, scene->before[i], scene->bodies[k], 0.98f * distance);
            assert_true(time > 1 || (hit && hit->fraction <= time));
        }
    }
    for (int i = 0; i < hits.count; i++) {
        assert_false(done[hits.items[i].user_data]);
        done[hits.items[i].user_data] = true;
    }
    return hits.count;
}

TEST(a_vanishing_bullet_hits_the_first_of_all_targets) {
    for (int seed = 0; seed < 12; seed++) {
        scene scene = make_scene((hz_swarm_def){.targets = 1}, seed, HZ_SIMD_AUTO);
        bool done[BULLETS] = {0};
        int count = 0;
        for (int frame = 0; frame < 3; frame++) {
            step(&scene);
            count += check_firsts(&scene, hz_world_hits(scene.rig.world), 0, done);
        }
        assert_true(count > 0);
        assert_int_equal(hz_swarm_counts_of(scene.rig.world, scene.rig.swarm).bullets,
                         BULLETS - count);
        hz_world_destroy(scene.rig.world);
    }
}

TEST(a_bullet_grazes_once_at_the_first_of_all_targets) {
    for (int seed = 20; seed < 28; seed++) {
        hz_swarm_def def = {.graze_targets = 1, .graze_distance = 0.7f};
        def.response = seed % 2 ? HZ_RESPONSE_OVERLAP : HZ_RESPONSE_PIERCE;
        def.targets = seed % 3 != 0;
        scene scene = make_scene(def, seed, HZ_SIMD_AUTO);
        bool done[BULLETS] = {0};
        int count = 0;
        for (int frame = 0; frame < 3; frame++) {
            step(&scene);
            count += check_firsts(&scene, hz_swarm_grazes(scene.rig.world, scene.rig.swarm),
                                  def.graze_distance, done);
        }
        assert_true(count > 0);
        hz_world_destroy(scene.rig.world);
    }
}

TEST(a_piercing_bullet_hits_each_target_that_it_did_not_touch_in_the_step_before) {
    for (int seed = 40; seed < 48; seed++) {
        scene scene = make_scene((hz_swarm_def){.targets = 1, .response = HZ_RESPONSE_PIERCE}, seed,
                                 HZ_SIMD_AUTO);
        bool was_near[BULLETS][TARGETS] = {0}, was_in[BULLETS][TARGETS] = {0};
        for (int frame = 0; frame < 3; frame++) {
            step(&scene);
            hz_hits hits = hz_world_hits(scene.rig.world);
            check_real(&scene, hits, 0);
            int found = 0;
            for (int i = 0; i < BULLETS; i++) {
                for (int k = 0; k < scene.body_count; k++) {
                    hz_body body = scene.bodies[k];
                    bool is_near = time_within(&scene, scene.before[i], body, 4 * SKIN) <= 1;
                    bool is_in = is_near && time_within(&scene, scene.before[i], body, 0) <= 1;
                    bool is_hit = find_hit(hits, i, body);
                    assert_true(is_hit ? !was_in[i][k] : !is_in || was_near[i][k]);
                    found += is_hit;
                    was_near[i][k] = is_near;
                    was_in[i][k] = is_in;
                }
            }
            assert_int_equal(found, hits.count);
        }
        hz_world_destroy(scene.rig.world);
    }
}

// Past an edge lies a copy of the arena, or its mirror image.
static void add_images(rig rig, hz_edge edge, hz_vec2 position) {
    for (int column = -5; column <= 5; column++) {
        for (int row = -5; row <= 5; row++) {
            bool mirrors = edge == HZ_EDGE_BOUNCE;
            hz_vec2 image = {20 * column + (mirrors && column % 2 ? -position.x : position.x),
                             16 * row + (mirrors && row % 2 ? -position.y : position.y)};
            add_target(rig, hz_circle(0.3f), image);
        }
    }
}

TEST(a_path_across_edges_hits_what_a_straight_one_would_in_the_arenas_images) {
    for (hz_edge edge = HZ_EDGE_WRAP; edge <= HZ_EDGE_BOUNCE; edge++) {
        hz_random random = {edge};
        hz_swarm_def def = {.shape = hz_circle(0.1f), .targets = 1};
        rig open = rig_of(def);
        def.arena = (hz_rect){{-10, -8}, {10, 8}};
        def.edge = edge;
        rig closed = rig_of(def);
        for (int i = 0; i < 8; i++) {
            hz_vec2 position = random_vec2(&random, 7.5f);
            add_target(closed, hz_circle(0.3f), position);
            add_images(open, edge, position);
        }
        for (int i = 0; i < 2000; i++) {
            hz_bullet bullet = {.position = random_vec2(&random, 8)};
            bullet.velocity = random_vec2(&random, 70);
            fire(open, bullet);
            fire(closed, bullet);
        }
        int count = count_hits(open, 1);
        assert_true(count > 500 && count < 1900);
        assert_int_equal(count_hits(closed, 1), count);
        for (int i = 0; i < count; i++) {
            hz_hit expected = hz_world_hits(open.world).items[i];
            assert_int_equal(hz_world_hits(closed.world).items[i].bullet, expected.bullet);
            assert_near(hz_world_hits(closed.world).items[i].fraction, expected.fraction, 1e-4);
        }
        hz_world_destroy(open.world);
        hz_world_destroy(closed.world);
    }
}

// Returns 0 if `simd` is missing.
static uint64_t digest_of_play(int seed, hz_simd simd) {
    hz_swarm_def def = {.arena = {{-16, -14}, {15, 17}}, .edge = seed % 3, .targets = 1};
    def.response = seed / 3;
    def.speed_loss = 0.1f;
    def.graze_targets = 1;
    def.graze_distance = 0.5f;
    scene scene = make_scene(def, seed + 1, simd);
    uint64_t digest = 0;
    for (int frame = 0; scene.rig.world && frame < 10; frame++) {
        digest = digest * 31 + count_hits(scene.rig, 1) + hz_world_hash(scene.rig.world);
    }
    hz_world_destroy(scene.rig.world);
    return digest;
}

TEST(every_instruction_set_gives_the_same_bits) {
    for (int seed = 0; seed < 9; seed++) {
        uint64_t expected = digest_of_play(seed, HZ_SIMD_SCALAR);
        assert_int_not_equal(expected, 0);
        for (hz_simd simd = HZ_SIMD_SSE2; simd <= HZ_SIMD_NEON; simd++) {
            uint64_t digest = digest_of_play(seed, simd);
            assert_true(digest == expected || digest == 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vanishing_bullet_hits_the_first_of_all_targets),
        cmocka_unit_test(a_bullet_grazes_once_at_the_first_of_all_targets),
        cmocka_unit_test(
            a_piercing_bullet_hits_each_target_that_it_did_not_touch_in_the_step_before),
        cmocka_unit_test(a_path_across_edges_hits_what_a_straight_one_would_in_the_arenas_images),
        cmocka_unit_test(every_instruction_set_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
