// The broad phase and the search for parts, against twins that try every pair.
#include "physics_testing.h"

#include "physics/part_search.h"
#include "world/world.h"

enum { COUNT = 160 };

// Bodies that log one another and pass through, so the contacts are just the pairs that overlap.
typedef struct cloud {
    hz_world *world;
    hz_random random;
    float largest; // sizes go from 0.1 to this
    float spread;  // between the four clusters
    hz_body bodies[COUNT];
    hz_shape shapes[COUNT];
} cloud;

static hz_vec2 random_place(cloud *all) {
    hz_vec2 place = random_vec2(&all->random, 4);
    place.x += all->spread * hz_random_int(&all->random, 0, 1);
    place.y -= all->spread * hz_random_int(&all->random, 0, 1);
    return place;
}

static void make_member(cloud *all, int i) {
    hz_random *random = &all->random;
    float size = 0.1f * powf(all->largest / 0.1f, powf(hz_random_float(random, 0, 1), 4));
    hz_body_def def = {.type = hz_random_int(random, 0, 2), .user_data.integer = i};
    def.groups = &(hz_groups){1, 1, 1};
    def.shape = all->shapes[i] =
        hz_shape_at(random_shape(random, size), (hz_vec2){i % 2 * size, 0}, (float)i);
    def.position = random_place(all);
    if (def.type != HZ_STATIC) {
        def.velocity = random_vec2(random, i % 8 ? 2 : 60);
        def.angular_velocity = hz_random_float(random, -9, 9);
    }
    all->bodies[i] = add_body(all->world, def);
}

static void start_cloud(cloud *all) {
    all->world = make_space();
    for (int i = 0; i < COUNT; i++) {
        make_member(all, i);
    }
}

static void stir(cloud *all) {
    for (int edit = 0; edit < 8; edit++) {
        int i = hz_random_int(&all->random, 0, COUNT - 1);
        if (edit % 4 == 0) {
            assert_ok(hz_body_destroy(all->world, all->bodies[i]));
            make_member(all, i);
        } else if (edit % 4 == 1) {
            assert_ok(hz_body_set_type(all->world, all->bodies[i], i % 3));
        } else if (edit % 4 == 2) {
            assert_ok(hz_body_set_position(all->world, all->bodies[i], random_place(all)));
        } else {
            assert_ok(hz_body_set_angle(all->world, all->bodies[i], (float)edit));
        }
    }
}

static int index_of(hz_world *world, hz_body body) {
    return (int)hz_body_user_data(world, body).integer;
}

// Returns how many pairs overlap.
static int check_pairs(cloud *all, float tolerance) {
    static bool is_reported[COUNT][COUNT];
    memset(is_reported, 0, sizeof is_reported);
    hz_contacts contacts = hz_world_contacts(all->world);
    for (const hz_contact *next = contacts.items; next < contacts.items + contacts.count; next++) {
        if (next->phase != HZ_CONTACT_END) {
            int a = index_of(all->world, next->body_a), b = index_of(all->world, next->body_b);
            assert_false(is_reported[a][b]);
            is_reported[a][b] = is_reported[b][a] = true;
        }
    }
    hz_shape placed[COUNT];
    int overlaps = 0;
    for (int a = 0; a < COUNT; a++) {
        hz_pose pose = hz_body_pose(all->world, all->bodies[a]);
        placed[a] = hz_shape_at(all->shapes[a], pose.position, pose.angle);
        for (int b = 0; b < a; b++) {
            hz_manifold manifold;
            if (is_reported[a][b]) {
                assert_near(hz_distance(placed[a], placed[b], NULL).distance, 0, tolerance);
                overlaps++;
            } else if (hz_overlap(placed[a], placed[b], &manifold, NULL)) {
                assert_near(manifold.depth, 0, tolerance);
            }
        }
    }
    return overlaps;
}

static void play_and_check_pairs(cloud all, float tolerance) {
    int overlaps = 0;
    start_cloud(&all);
    for (int frame = 1; frame <= 60; frame++) {
        if (frame % 20 < 10) {
            stir(&all);
        }
        play(all.world, 1);
        overlaps += frame % (IS_SANITIZED ? 12 : 2) ? 0 : check_pairs(&all, tolerance);
    }
    assert_true(overlaps > 100);
    hz_world_destroy(all.world);
}

TEST(every_overlap_is_found_in_a_cloud) {
    play_and_check_pairs((cloud){.random = {1}, .largest = 2}, 1e-4f);
}

TEST(every_overlap_is_found_when_sizes_differ_a_thousandfold) {
    play_and_check_pairs((cloud){.random = {2}, .largest = 100, .spread = 100}, 1e-3f);
}

TEST(every_overlap_is_found_in_clusters_that_lie_far_apart) {
    play_and_check_pairs((cloud){.random = {3}, .largest = 3, .spread = 10000}, 5e-3f);
}

// Here the pairs collide, so they go through the screens of the narrow phase too.
TEST(no_pair_of_a_fast_gas_is_left_to_sink_in) {
    enum { BALLS = 200 };
    hz_random random = {4};
    hz_world *world = make_space();
    hz_body balls[BALLS];
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(22, 22))});
    for (int i = 0; i < BALLS; i++) {
        int row = i / 20;
        balls[i] = add_body(world, (hz_body_def){.shape = hz_circle(0.4f),
                                                 .material = &(hz_material){1, 0, 1},
                                                 .groups = LOGS_ALL,
                                                 .position = {i % 20 - 9.5f, 2 * row - 9},
                                                 .velocity = random_vec2(&random, 6)});
    }
    bool was_missed[BALLS][BALLS] = {{false}};
    for (int frame = 0; frame < 120; frame++) {
        play(world, 1);
        hz_vec2 places[BALLS];
        for (int a = 0; a < BALLS; a++) {
            hz_contacts contacts = hz_body_contacts(world, balls[a]);
            places[a] = hz_body_position(world, balls[a]);
            for (int b = 0; b < a; b++) {
                // A ball that is deflected within a frame may meet another one frame late.
                hz_vec2 apart = hz_vec2_sub(places[a], places[b]);
                bool is_missed = apart.x * apart.x + apart.y * apart.y < 0.79f * 0.79f;
                for (int i = 0; is_missed && i < contacts.count; i++) {
                    is_missed = contacts.items[i].body_b.id != balls[b].id ||
                                contacts.items[i].phase == HZ_CONTACT_END;
                }
                assert_false(is_missed && was_missed[a][b]);
                was_missed[a][b] = is_missed;
            }
        }
    }
    hz_world_destroy(world);
}

static void check_search(const hz_physics *physics, uint32_t trees, hz_rect box) {
    const hz_part_table *parts = &physics->parts;
    int times_found[COUNT] = {0};
    assert_true(parts->slots.table.count <= COUNT);
    hz_part_search search = hz_search_parts(physics, trees, box);
    for (int part; (part = hz_next_part(&search)) != HZ_NONE;) {
        times_found[part]++;
    }
    for (int part = 0; part < parts->slots.table.count; part++) {
        bool is_wanted =
            hz_slot_in_use(&parts->slots, part) && trees >> parts->infos[part].tree & 1;
        assert_int_equal(times_found[part], is_wanted && hz_rects_meet(parts->bounds[part], box));
    }
}

static void check_bounds(const hz_physics *physics) {
    const hz_part_table *parts = &physics->parts;
    for (int part = 0; part < parts->slots.table.count; part++) {
        if (hz_slot_in_use(&parts->slots, part)) {
            hz_hull hull = hz_part_hull(parts, part);
            hz_rect box =
                hz_hull_bounds(&hull, physics->bodies.transforms[parts->items[part].body]);
            hz_rect kept = parts->bounds[part];
            assert_true(kept.min.x <= box.min.x && kept.min.y <= box.min.y);
            assert_true(kept.max.x >= box.max.x && kept.max.y >= box.max.y);
        }
    }
}

static void check_searches(cloud *all) {
    check_bounds(&all->world->physics);
    for (int i = 0; i < 12; i++) {
        hz_rect box = {.min = random_place(all)};
        box.max = hz_vec2_add(box.min, (hz_vec2){i % 4 * i, i % 3 * i});
        check_search(&all->world->physics, 1 + i % HZ_ALL_TREES, box);
    }
    check_search(&all->world->physics, HZ_ALL_TREES, HZ_WHOLE_PLANE);
}

TEST(a_search_finds_each_part_in_its_box_once_after_edits_and_after_steps) {
    cloud all = {.random = {5}, .largest = 30, .spread = 50};
    start_cloud(&all);
    for (int frame = 0; frame < 60; frame++) {
        stir(&all);
        check_searches(&all);
        play(all.world, 1);
        check_searches(&all);
    }
    for (int i = 0; i < COUNT; i++) {
        assert_ok(hz_body_destroy(all.world, all.bodies[i]));
        play(all.world, i % 2);
        check_searches(&all);
    }
    hz_world_destroy(all.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_overlap_is_found_in_a_cloud),
        cmocka_unit_test(every_overlap_is_found_when_sizes_differ_a_thousandfold),
        cmocka_unit_test(every_overlap_is_found_in_clusters_that_lie_far_apart),
        cmocka_unit_test(no_pair_of_a_fast_gas_is_left_to_sink_in),
        cmocka_unit_test(a_search_finds_each_part_in_its_box_once_after_edits_and_after_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
