// The lane kernels' patches, against the plain ones of geometry/patch.h.
#include "physics_testing.h"

#include "base/simd.h"
#include "geometry/patch.h"
#include "world/world.h"

enum { PAIRS = 203 };

// Of the kinds that have kernels: circles, capsules, and sharp or rounded polygons of up to 8
// sides.
static hz_shape small_shape(hz_random *random) {
    hz_shape shape = random_shape(random, hz_random_float(random, 0.5f, 1));
    shape.count = shape.count > 8 ? 3 + shape.count % 6 : shape.count;
    return hz_shape_at(shape, random_vec2(random, 0.2f), 0);
}

// Pairs that stand still, far from each other: most overlap, and some are level boxes.
static hz_world *make_pairs(hz_simd simd, hz_random *random) {
    hz_world *world = make_world((hz_world_def){.simd = simd});
    for (int i = 0; i < 2 * PAIRS; i++) {
        int pair = i / 2, row = pair / 15;
        hz_body_def def = {.shape = small_shape(random), .user_data.integer = pair};
        def.position = hz_vec2_add(random_vec2(random, 0.6f), (hz_vec2){pair % 15 * 4, row * 4});
        def.angle = hz_random_float(random, -4, 4);
        if (pair % 8 == 0) {
            def.shape = hz_box(hz_random_float(random, 0.5f, 1), 1);
            def.angle = 0;
        }
        add_body(world, def);
    }
    return world;
}

static hz_transform relative(const hz_transform *transforms, const hz_physics *physics, int a,
                             int b) {
    return hz_relative(transforms[physics->parts.items[a].body],
                       transforms[physics->parts.items[b].body]);
}

static hz_patch twin_patch(const hz_physics *physics, const hz_transform *transforms, int reference,
                           int incident, float bias) {
    hz_hull a = hz_part_hull(&physics->parts, reference),
            b = hz_part_hull(&physics->parts, incident);
    return hz_patch_between(&a, &b, relative(transforms, physics, reference, incident), bias);
}

static float separation_of(const hz_contact_record *contact, hz_transform b_in_a, int point) {
    return hz_dot(contact->normal, hz_to_world(b_in_a, contact->points[point])) - contact->offset -
           contact->radius;
}

// Returns the pair's number.
static int check_contact(const hz_physics *physics, const hz_transform *transforms,
                         const hz_contact_record *contact) {
    float bias = hz_reference_bias(&physics->settings);
    hz_patch twin = twin_patch(physics, transforms, contact->part_a, contact->part_b, 2 * bias);
    hz_transform b_in_a = relative(transforms, physics, contact->part_a, contact->part_b);
    if (twin.gap < -1e-4f && (contact->flags & HZ_CONTACT_METHOD) != HZ_ANY_HULLS) {
        assert_false(twin.flipped);
        assert_vec2_near(contact->normal, twin.normal.x, twin.normal.y, 1e-3);
        assert_near(contact->offset, twin.offset, 1e-3);
        for (int i = 0; i < 2; i++) {
            int ours = i * ((int)contact->point_count - 1), theirs = i * (twin.count - 1);
            assert_vec2_near(contact->points[ours], twin.points[theirs].x, twin.points[theirs].y,
                             1e-3);
            assert_near(separation_of(contact, b_in_a, ours), twin.separations[theirs], 1e-3);
        }
    }
    assert_true(twin.gap < hz_contact_margin(&physics->settings) + 1e-3f);
    return (int)physics->bodies.infos[contact->body_a].user_data.integer;
}

// A step leaves each contact with the patch of the poses that it started from.
static void check_kernels(hz_simd simd, hz_random *random) {
    hz_world *world = make_pairs(simd, random);
    const hz_physics *physics = &world->physics;
    hz_transform transforms[2 * PAIRS];
    memcpy(transforms, physics->bodies.transforms, sizeof transforms);
    play(world, 1);

    bool has_contact[PAIRS] = {false};
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        for (int i = 0; i < physics->graph.colors[color].count; i++) {
            hz_contact_record contact = hz_read_contact(&physics->graph.colors[color], i);
            has_contact[check_contact(physics, transforms, &contact)] = true;
        }
    }
    for (int pair = 0; pair < PAIRS; pair++) {
        assert_true(has_contact[pair] ||
                    twin_patch(physics, transforms, 2 * pair, 2 * pair + 1, 0).gap > 0);
    }
    assert_in_range(physics->graph.count, PAIRS / 2, PAIRS - 1);
    hz_world_destroy(world);
}

TEST(every_instruction_set_finds_the_plain_patches) {
    hz_random random = {1};
    for (hz_simd simd = HZ_SIMD_SCALAR; simd <= HZ_SIMD_NEON; simd++) {
        for (int round = 0; round < 10 && hz_simd_available(simd); round++) {
            check_kernels(simd, &random);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_finds_the_plain_patches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
