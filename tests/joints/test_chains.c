// Many joints at once: heavy loads, loops, and abuse.
#include "joint_testing.h"

#include "base/simd.h"

// Links pass through each other, so that only the joints are tried.
static hz_body add_link(hz_world *world, hz_shape shape, hz_vec2 at, float angle, float mass) {
    return add_body(world, (hz_body_def){.shape = shape,
                                         .groups = &(hz_groups){1, 1},
                                         .mass = &(hz_mass){mass},
                                         .position = at,
                                         .angle = angle,
                                         .no_sleep = true});
}

// From the origin, in links of mass 1 and a fifth as wide as `step` is long. Returns the last.
static hz_body add_chain(hz_world *world, hz_body holder, int count, hz_vec2 step) {
    float length = hz_vec2_length(step);
    for (int i = 0; i < count; i++) {
        hz_body link = add_link(world, hz_box(length, length / 5), hz_vec2_scale(step, i + 0.5f),
                                hz_vec2_angle(step), 1);
        add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, link, holder, hz_vec2_scale(step, i)});
        holder = link;
    }
    return holder;
}

// The most that its gaps add up to in ten seconds, as a share of its length.
static float stretch_of(int count, hz_vec2 step, float load) {
    hz_world *world = make_earth();
    float length = hz_vec2_length(step), most = 0;
    hz_body last = add_chain(world, (hz_body){0}, count, step);
    hz_body weight = add_link(world, hz_circle(length), hz_vec2_scale(step, count + 1), 0, load);
    add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, weight, last, hz_vec2_scale(step, count)});
    double start = energy_of(world), fall = (count + load) * GRAVITY * count * length;
    for (int frame = 0; frame < (IS_SANITIZED ? 60 : 600); frame++) {
        play(world, 1);
        most = fmaxf(most, sum_of_gaps(world) / (count * length));
        assert_true(energy_of(world) < start + fall / 100);
    }
    hz_world_destroy(world);
    print_message("%d links of %g with %g: %.4f%%\n", count, length, load, 100 * most);
    return most;
}

TEST(a_hanging_chain_does_not_stretch) {
    assert_near(stretch_of(30, (hz_vec2){0, -1}, 20), 0, 0.0001);
    assert_near(stretch_of(30, (hz_vec2){0, -1}, 1000), 0, 0.002);
    assert_near(stretch_of(50, (hz_vec2){0, -0.2f}, 100), 0, 0.002);
}

TEST(nor_does_one_that_is_released_level) {
    assert_near(stretch_of(30, (hz_vec2){1, 0}, 20), 0, 0.01);
    assert_near(stretch_of(30, (hz_vec2){1, 0}, 1000), 0, 0.01);
    assert_near(stretch_of(20, (hz_vec2){0.25f, 0}, 200), 0, 0.01);
}

TEST(a_chain_is_as_good_far_from_the_origin_and_on_any_substeps) {
    for (int substeps = 1; substeps <= 16; substeps *= 4) {
        hz_world *world = make_world((hz_world_def){{0, -GRAVITY}, .substeps = substeps});
        hz_body last = {0};
        for (int i = 0; i < 10; i++) {
            hz_body link =
                add_link(world, hz_box(1, 0.2f), (hz_vec2){2000.5f + i, 2000}, 0, i == 9 ? 20 : 1);
            add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, link, last, {2000 + i, 2000}});
            last = link;
        }
        for (int frame = 0; frame < 240; frame++) {
            play(world, 1);
            assert_near(sum_of_gaps(world) / 10, 0, 0.05 / substeps);
            assert_near(fastest_speed(world), 0, 25);
        }
        hz_world_destroy(world);
    }
}

TEST(a_chain_pulled_longer_than_it_is_stays_calm) {
    hz_world *world = make_earth();
    hz_body last = add_chain(world, (hz_body){0}, 20, (hz_vec2){0.5f, 0});
    hz_body winch =
        add_body(world, (hz_body_def){HZ_KINEMATIC, .position = {10, 0}, .velocity = {1, 0}});
    add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, winch, last, {10, 0}});
    for (int frame = 0; frame < 180; frame++) {
        play(world, 1);
        assert_near(fastest_speed(world), 0, 2);
    }
    hz_world_destroy(world);
}

TEST(a_chain_follows_a_holder_that_jumps) {
    hz_world *world = make_earth();
    hz_body holder = add_body(world, (hz_body_def){HZ_STATIC});
    add_chain(world, holder, 20, (hz_vec2){0, -0.3f});
    assert_ok(hz_body_set_position(world, holder, (hz_vec2){20, 0}));
    for (int frame = 0; frame < 180; frame++) {
        play(world, 1);
        assert_near(fastest_speed(world), 0, 60);
    }
    assert_near(sum_of_gaps(world) / 20, 0, 0.005);
    hz_world_destroy(world);
}

// Every mesh of it is a loop.
TEST(a_net_comes_to_rest_with_its_weight_on_its_pegs) {
    enum { SIDE = IS_SANITIZED ? 4 : 12 };
    hz_world *world = make_earth();
    hz_body knots[SIDE][SIDE];
    hz_joint pegs[SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            hz_body knot = knots[y][x] = add_link(world, hz_circle(0.4f), (hz_vec2){x, -y}, 0, 1);
            hz_joint above = add_joint(world, (hz_joint_def){HZ_JOINT_HINGE,
                                                             knot,
                                                             y ? knots[y - 1][x] : (hz_body){0},
                                                             {x, 0.5f - y}});
            pegs[x] = y ? pegs[x] : above;
            if (x > 0) {
                add_joint(world,
                          (hz_joint_def){HZ_JOINT_HINGE, knot, knots[y][x - 1], {x - 0.5f, -y}});
            }
        }
    }
    play(world, 400);
    hz_vec2 borne = {0, 0};
    for (int x = 0; x < SIDE; x++) {
        borne = hz_vec2_add(borne, hz_joint_state_of(world, pegs[x]).force);
    }
    assert_vec2_near(borne, 0, SIDE * SIDE * GRAVITY, 5);
    assert_near(fastest_speed(world), 0, 0.01);
    assert_near(sum_of_gaps(world) / hz_world_counts_of(world).joints, 0, 0.001);
    hz_world_destroy(world);
}

// The loop closes through the world. The piston is at cos a + sqrt(3^2 - sin^2 a).
TEST(a_crank_drives_a_piston) {
    hz_world *world = make_earth();
    hz_body crank = add_link(world, hz_circle(1), (hz_vec2){0, 0}, 0, 1);
    hz_body rod = add_link(world, hz_box(3, 0.1f), (hz_vec2){2.5f, 0}, 0, 0.2f);
    hz_body piston = add_link(world, hz_box(1, 1), (hz_vec2){4, 0}, 0, 3);
    add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, crank, .motor = {4, 1e4f}});
    add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, rod, crank, {1, 0}});
    add_joint(world, (hz_joint_def){HZ_JOINT_HINGE, piston, rod, {4, 0}});
    add_joint(world, (hz_joint_def){HZ_JOINT_SLIDER, piston});
    for (int frame = 0; frame < 240; frame++) {
        play(world, 1);
        double a = hz_body_angle(world, crank);
        assert_vec2_near(hz_body_position(world, piston), cos(a) + sqrt(9 - sin(a) * sin(a)), 0,
                         0.002);
    }
    assert_near(hz_body_angle(world, crank), 16, 0.05);
    hz_world_destroy(world);
}

// More loose joints on one body than there are colours.
TEST(a_hub_on_a_hundred_ropes_shares_its_weight) {
    hz_world *world = make_earth();
    hz_body hub = add_link(world, hz_circle(1), (hz_vec2){0, 0}, 0, 50);
    for (int i = 0; i < 100; i++) {
        hz_vec2 peg = {(i - 49.5f) / 10, 5};
        add_joint(world, (hz_joint_def){HZ_JOINT_DISTANCE, hub, .other_anchor = peg,
                                        .limit.upper = hz_vec2_length(peg)});
    }
    play(world, 30);
    hz_vec2 borne = {0, 0};
    for (int i = 0; i < 100; i++) {
        borne = hz_vec2_add(borne, hz_joint_state_of(world, hz_body_joint(world, hub, i)).force);
    }
    assert_vec2_near(borne, 0, 50 * GRAVITY, 1);
    assert_vec2_near(hz_body_position(world, hub), 0, 0, 1e-3);
    hz_world_destroy(world);
}

static hz_joint_def random_joint(hz_random *random, hz_body body, hz_body other, hz_vec2 at) {
    hz_joint_def def = {hz_random_int(random, HZ_JOINT_DISTANCE, HZ_JOINT_DRAG), body, other};
    def.anchor = hz_vec2_add(at, random_vec2(random, 1));
    if (def.type == HZ_JOINT_DISTANCE) {
        def.other_anchor =
            hz_vec2_add(def.anchor, hz_vec2_from_angle(hz_random_float(random, 0, 7)));
    }
    if (def.type == HZ_JOINT_SLIDER || def.type == HZ_JOINT_WHEEL) {
        def.axis = random_vec2(random, 1);
    }
    if (def.type != HZ_JOINT_WELD && def.type < HZ_JOINT_MOTOR && hz_random_int(random, 0, 1)) {
        def.limit =
            def.type == HZ_JOINT_DISTANCE ? (hz_limit){0.5f, 1.5f} : (hz_limit){-0.4f, 0.3f};
    }
    if (hz_random_int(random, 0, 2) == 0) {
        def.spring = (hz_spring){hz_random_float(random, 0.5f, 8), 0.3f};
    }
    if (def.type != HZ_JOINT_WELD && hz_random_int(random, 0, 2) == 0) {
        def.motor.max_force = hz_random_float(random, 0, 20);
    }
    def.max_force = def.type >= HZ_JOINT_MOTOR ? 30 : 0;
    return def;
}

// A tree of bodies in flight, with a few loops, on joints that do no work.
static hz_world *make_tangle(int seed, hz_simd simd) {
    enum { COUNT = 24 };
    hz_world *world = make_world((hz_world_def){.simd = simd});
    hz_random random = {seed};
    hz_body bodies[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int parent = hz_random_int(&random, 0, i ? i - 1 : 0);
        hz_vec2 from = i ? hz_body_position(world, bodies[parent]) : (hz_vec2){0, 0};
        hz_vec2 at = hz_vec2_add(from, random_vec2(&random, 1.5f));
        hz_shape shape = random_shape(&random, 1);
        bodies[i] = add_link(world, shape, at, 0, powf(10, hz_random_float(&random, -0.5f, 1)));
        assert_ok(hz_body_set_velocity(world, bodies[i], random_vec2(&random, 3)));
        if (i > 0) {
            add_joint(world, random_joint(&random, bodies[i], bodies[parent], at));
        }
        if (i % 6 == 5) {
            add_joint(world, random_joint(&random, bodies[i], bodies[i - 2], at));
        }
    }
    return world;
}

typedef struct momenta {
    double x, y, angular;
} momenta;

static momenta momenta_of(hz_world *world) {
    momenta sum = {0};
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        hz_mass mass = hz_body_mass(world, body);
        hz_vec2 momentum = hz_vec2_scale(hz_body_velocity(world, body), mass.mass);
        sum.x += momentum.x;
        sum.y += momentum.y;
        sum.angular += hz_vec2_cross(hz_body_position(world, body), momentum) +
                       mass.moment * hz_body_angular_velocity(world, body);
    }
    return sum;
}

TEST(any_tangle_keeps_its_momentum_and_gains_no_energy) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 5 : 60); seed++) {
        hz_world *world = make_tangle(seed, HZ_SIMD_AUTO);
        momenta before = momenta_of(world);
        double energy = energy_of(world);
        for (int frame = 0; frame < 120; frame++) {
            play(world, 1);
            assert_true(energy_of(world) < energy);
        }
        momenta after = momenta_of(world);
        assert_near(after.x, before.x, 0.01);
        assert_near(after.y, before.y, 0.01);
        assert_near(after.angular, before.angular, 0.1);
        hz_world_destroy(world);
    }
}

TEST(every_instruction_set_gives_the_same_bits) {
    hz_world *widest = make_tangle(7, HZ_SIMD_AUTO);
    play(widest, 60);
    for (hz_simd simd = HZ_SIMD_SCALAR; simd <= HZ_SIMD_NEON; simd++) {
        if (hz_simd_available(simd)) {
            hz_world *world = make_tangle(7, simd);
            play(world, 60);
            assert_int_equal(hz_world_hash(world), hz_world_hash(widest));
            hz_world_destroy(world);
        }
    }
    hz_world_destroy(widest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hanging_chain_does_not_stretch),
        cmocka_unit_test(nor_does_one_that_is_released_level),
        cmocka_unit_test(a_chain_is_as_good_far_from_the_origin_and_on_any_substeps),
        cmocka_unit_test(a_chain_pulled_longer_than_it_is_stays_calm),
        cmocka_unit_test(a_chain_follows_a_holder_that_jumps),
        cmocka_unit_test(a_net_comes_to_rest_with_its_weight_on_its_pegs),
        cmocka_unit_test(a_crank_drives_a_piston),
        cmocka_unit_test(a_hub_on_a_hundred_ropes_shares_its_weight),
        cmocka_unit_test(any_tangle_keeps_its_momentum_and_gains_no_energy),
        cmocka_unit_test(every_instruction_set_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
