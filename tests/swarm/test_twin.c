// Seeded scenes, whose hits must be those that hz_overlap finds among all pairs.
#include "swarm_testing.h"

enum { MOST_TARGETS = 80, BULLETS = 1100, TARGETED = 2, IGNORED = 4 };

typedef struct layout {
    int targets;
    float size_ratio;   // of the largest target to the smallest
    float apart;        // the distance between clusters
    int hollow_targets; // how many
} layout;

static const layout LAYOUTS[] = {
    {3, 1, 0, 0},     {60, 2, 0, 0},    {80, 3000, 0, 0},
    {40, 4, 3000, 0}, {40, 4, 1e8f, 0}, {12, 2, 0, 4},
};

typedef struct scene {
    rig rig;
    hz_body bodies[MOST_TARGETS];
    int body_count;
} scene;

static hz_vec2 random_place(hz_random *random, layout layout) {
    hz_vec2 cluster = {layout.apart * hz_random_int(random, -1, 1), 0};
    cluster.y = layout.apart * hz_random_int(random, 0, 1);
    return hz_vec2_add(cluster, random_vec2(random, 10));
}

static scene make_scene(layout layout, hz_swarm_def def, hz_simd simd, uint64_t seed) {
    hz_random random = {seed};
    hz_world *world = hz_world_create(&(hz_world_def){.frame_time = 1, .simd = simd});
    if (!world) {
        return (scene){0};
    }
    def.targets = TARGETED;
    def.response = HZ_RESPONSE_OVERLAP;
    scene made = {{world, hz_swarm_create(world, &def)}, .body_count = layout.targets};
    for (int i = 0; i < layout.targets; i++) {
        bool hollow = i < layout.hollow_targets;
        float size = powf(layout.size_ratio, hz_random_float(&random, -0.5f, 0.5f));
        hz_shape shape = random_shape(&random, i, hollow ? 12 : size);
        hz_body_def body = {
            .type = i % 2 ? HZ_STATIC : HZ_KINEMATIC,
            .shape = hollow ? hz_hollow(shape) : shape,
            .groups = &(hz_groups){.member_of = i % 11 == 10 ? IGNORED : TARGETED},
            .position = random_place(&random, layout),
        };
        body.angle = hz_random_float(&random, 0, 7);
        if (body.type == HZ_KINEMATIC) {
            body.velocity = random_vec2(&random, 0.5f);
            body.angular_velocity = 0.1f;
        }
        made.bodies[i] = hz_body_create(world, &body);
        assert_true(hz_body_exists(world, made.bodies[i]));
    }
    for (int i = 0; i < BULLETS; i++) {
        hz_bullet bullet = {.position = random_place(&random, layout), .user_data = i};
        bullet.velocity = random_vec2(&random, 2);
        bullet.acceleration = random_vec2(&random, 0.1f);
        bullet.lifetime = hz_random_int(&random, 0, 20);
        fire(made.rig, bullet);
    }
    return made;
}

static hz_swarm_def swarm_def(int variant) {
    const hz_swarm_def defs[] = {
        {.shape = hz_circle(0.2f)},
        {.shape = hz_box(1.5f, 0.3f), .faces_velocity = true},
        {.shape = hz_box(0.4f, 0.8f)},
        {.shape = hz_shape_at(hz_box(0.5f, 0.2f), (hz_vec2){1, 0}, 1), .faces_velocity = true},
    };
    return defs[variant % 4];
}

// hz_overlap, in the body's frame so that it stays precise far from the origin.
static bool twin_overlap(hz_shape target, hz_pose body, hz_swarm_def def, hz_bullet bullet,
                         float skin) {
    float angle = def.faces_velocity ? hz_vec2_angle(bullet.velocity) : 0;
    hz_shape shape =
        hz_shape_at(def.shape, hz_pose_to_local(body, bullet.position), angle - body.angle);
    if (shape.type == HZ_SHAPE_CIRCLE) {
        shape.radius += skin;
    } else {
        shape.a = hz_vec2_sub(shape.a, (hz_vec2){skin, skin});
        shape.b = hz_vec2_add(shape.b, (hz_vec2){skin, skin});
    }
    return hz_overlap(target, shape, NULL, NULL);
}

// Walks all pairs in the order that hits must have. Only a pair within rounding of touching may
// differ. Returns how many hits there are.
static int check_hits(const scene *scene, hz_swarm_def def) {
    hz_world *world = scene->rig.world;
    hz_hits hits = hz_world_hits(world);
    int next = 0;
    for (int index = 0; index < columns_of(scene->rig).count; index++) {
        hz_bullet bullet = bullet_at(scene->rig, index);
        for (int i = 0; i < scene->body_count; i++) {
            hz_body body = scene->bodies[i];
            bool hit = next < hits.count && hits.items[next].bullet == index &&
                       hits.items[next].body.id == body.id;
            if (hit) {
                assert_int_equal(hits.items[next++].user_data, bullet.user_data);
            }
            if (hz_body_groups(world, body).member_of == IGNORED) {
                assert_false(hit);
                continue;
            }
            hz_shape target = hz_collider_shape(world, hz_body_collider(world, body, 0));
            hz_pose pose = hz_body_pose(world, body);
            assert_int_equal(twin_overlap(target, pose, def, bullet, hit ? 1e-4f : -1e-4f), hit);
        }
    }
    assert_int_equal(next, hits.count);
    return hits.count;
}

TEST(hits_are_those_of_all_pairs) {
    for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++) {
        for (int variant = 0; variant < 4; variant++) {
            hz_swarm_def def = swarm_def(variant);
            scene scene = make_scene(LAYOUTS[i], def, HZ_SIMD_AUTO, 4 * i + variant);
            play(scene.rig, 1 + variant);
            assert_true(check_hits(&scene, def) > 0);
            hz_world_destroy(scene.rig.world);
        }
    }
}

// Plays a scene in which some of the bullets that hit are removed. Returns 0 if `simd` is missing.
static uint64_t digest_of_play(int variant, hz_simd simd) {
    hz_swarm_def def = swarm_def(variant);
    def.arena = (hz_rect){{-9, -8}, {7, 9}};
    def.edge = variant % 3;
    scene scene = make_scene(LAYOUTS[variant], def, simd, variant);
    hz_world *world = scene.rig.world;
    uint64_t digest = 0;
    for (int frame = 0; world && frame < 12; frame++) {
        play(scene.rig, 1);
        hz_hits hits = hz_world_hits(world);
        for (int i = 0; i < hits.count; i++) {
            digest = digest * 31 + hits.items[i].bullet * hits.items[i].collider.id;
            if (i % 29 == 0) {
                hz_swarm_remove(world, scene.rig.swarm, hits.items[i].bullet);
            }
        }
        digest = digest * 31 + hz_world_hash(world);
    }
    hz_world_destroy(world);
    return digest;
}

TEST(every_instruction_set_gives_the_same_bits) {
    for (int variant = 0; variant < 6; variant++) {
        uint64_t expected = digest_of_play(variant, HZ_SIMD_SCALAR);
        assert_int_not_equal(expected, 0);
        for (hz_simd simd = HZ_SIMD_SSE2; simd <= HZ_SIMD_NEON; simd++) {
            uint64_t digest = digest_of_play(variant, simd);
            assert_true(digest == expected || digest == 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hits_are_those_of_all_pairs),
        cmocka_unit_test(every_instruction_set_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
