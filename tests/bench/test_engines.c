// Every engine of this build is given the same world: each is held to the same closed forms.
#include "testing.h"

#include "measures/outline.h"
#include "puppet.h"
#include "scenes/scene.h"
#include "support.h"

static void on_each_engine(unsigned features, void (*check)(const bench_engine *engine)) {
    for (const bench_engine *const *engine = engines; *engine; engine++) {
        if (engine_has(*engine, features)) {
            print_message("on %s\n", (*engine)->name);
            check(*engine);
        }
    }
}

static void play(bench_stage *stage, int steps) {
    for (int step = 0; step < steps; step++) {
        stage->engine->step(stage->world);
    }
}

static void check_throw(const bench_engine *engine) {
    bench_stage stage = stage_open(engine, &pile_scene.world);
    body_spec body = {.shape = ngon_shape(5, 1), .start = {.angle = 0.5f, .angular_velocity = 1}};
    engine->set_velocity(stage.world, stage_add_body(&stage, &body), (hz_vec2){3, 0});
    play(&stage, 60);
    body_state now = stage_state(&stage, 0);
    assert_vec2_near(now.velocity, 3, -10, 1e-3);
    assert_vec2_near(now.position, 3, -5 * (1 + 1.0 / 240), 1e-3); // 240 substeps, speed first
    assert_near(now.angle, 1.5, 1e-3);
    stage_close(&stage);
}

TEST(a_thrown_body_follows_the_parabola_of_four_substeps) {
    on_each_engine(FEATURE_CONTACTS, check_throw);
}

static void check_slide(const bench_engine *engine) {
    bench_stage stage = stage_open(engine, &pile_scene.world);
    stage_add_room(&stage, &(room_spec){.inside = {{-10, 3}, {10, 9}}});
    body_spec box = {.shape = box_shape(2, 1),
                     .start = {.position = {0, 3.5f}, .velocity = {6, 0}}};
    int body = stage_add_body(&stage, &box);
    play(&stage, 120);
    assert_vec2_near(stage_state(&stage, body).position, 6 * 6 / (2 * 0.6 * 10), 3.5, 0.05);
    stage_close(&stage);
}

TEST(friction_stops_a_box_where_it_should) {
    on_each_engine(FEATURE_CONTACTS, check_slide);
}

// Two balls of one size meet head on, and go on together with the momentum that they had.
static void check_replacement(const bench_engine *engine) {
    bench_stage stage = stage_open(engine, &(world_spec){.substeps = 4});
    body_spec ball = {.shape = circle_shape(1), .start.position = {3, 0}};
    stage_add_body(&stage, &ball);
    stage_add_body(&stage, &(body_spec){.shape = circle_shape(1), .start.velocity = {4, 0}});
    engine->remove_body(stage.world, 0);
    ball.shape.density = 3;
    stage_replace_body(&stage, 0, &ball);
    play(&stage, 60);
    assert_near(3 * stage_state(&stage, 0).velocity.x + stage_state(&stage, 1).velocity.x, 4, 1e-3);
    assert_near(stage_state(&stage, 0).velocity.x, 1, 0.1);
    stage_close(&stage);
}

TEST(a_replaced_body_is_gone_and_its_heir_has_its_own_density) {
    on_each_engine(FEATURE_CONTACTS, check_replacement);
}

static void check_rays(const bench_engine *engine) {
    bench_stage stage = stage_open(engine, &rays_scene.world);
    stage_add_body(&stage, &(body_spec){.shape = circle_shape(1)});
    stage_add_body(&stage, &(body_spec){.shape = box_shape(2, 2), .start.position = {5, 0}});
    assert_near(engine->cast_ray(stage.world, (hz_vec2){-3, 0}, (hz_vec2){10, 0}), 0.2, 1e-6);
    assert_near(engine->cast_ray(stage.world, (hz_vec2){0, 0}, (hz_vec2){10, 0}), 0.4, 1e-6);
    assert_near(engine->cast_ray(stage.world, (hz_vec2){5, 0}, (hz_vec2){10, 0}), 1, 0);
    stage_close(&stage);
}

TEST(a_ray_meets_the_nearest_shape_that_it_does_not_start_in) {
    on_each_engine(FEATURE_RAYS, check_rays);
}

static void check_bounce(const bench_engine *engine) {
    bench_stage stage = stage_open(engine, &gas_scene.world);
    stage_add_room(&stage, &(room_spec){.inside = {{-1, -1}, {1, 1}}, .has_lid = true});
    body_spec ball = {.shape = circle_shape(0.5f), .start.velocity = {0.5f, 0.25f}};
    int body = stage_add_body(&stage, &ball);
    play(&stage, 150);
    assert_vec2_near(stage_state(&stage, body).velocity, -0.5, -0.25, 0.01);
    stage_close(&stage);
}

TEST(the_gas_bounces_off_wall_and_lid_however_slowly) {
    on_each_engine(FEATURE_CONTACTS, check_bounce);
}

static hz_vec2 place_at(hz_vec2 start, hz_vec2 velocity, double time) {
    double x = start.x + velocity.x * time, y = start.y + velocity.y * time;
    return (hz_vec2){(float)(x - 128 * floor(x / 128)), (float)(y - 96 * floor(y / 96))};
}

static int hits_at(const bench_stage *stage, double time) {
    const puppet_world *world = stage->world;
    shape_spec round = circle_shape(world->swarm.radius);
    int hits = 0;
    for (const bullet_spec *each = world->bullets; each < world->bullets + world->bullet_count;
         each++) {
        body_state bullet = {.position = place_at(each->position, each->velocity, time)};
        for (int i = 0; i < stage->body_count; i++) {
            const body_spec *spec = &stage->bodies[i].spec;
            body_state target = {.position =
                                     place_at(spec->start.position, spec->start.velocity, time),
                                 .angle = (float)(spec->start.angular_velocity * time)};
            hz_vec2 apart = hz_vec2_sub(target.position, bullet.position);
            if (fabsf(apart.x) < 2 && fabsf(apart.y) < 2) {
                outline a = outline_of(&round, &bullet), b = outline_of(&spec->shape, &target);
                hits += outline_depth(&a, &b) > 0;
            }
        }
    }
    return hits;
}

// The engines add up each step's rounding, so a few grazing hits fall the other way.
static void check_swarm(const bench_engine *engine) {
    bench_scene scene = swarm_scene;
    scene.size = 200;
    bench_stage start = scene_open(&scene, &puppet_engine);
    bench_stage stage = scene_open(&scene, engine);
    int expected = 0;
    for (int step = 0; step < STEPS; step++) {
        scene_step(&scene, &stage, step);
        expected += hits_at(&start, (step + 1) / 60.0);
    }
    assert_true(expected > 1000);
    assert_near(stage.hits, expected, 5);
    stage_close(&stage);
    stage_close(&start);
}

TEST(a_swarm_makes_the_hits_of_straight_wrapped_paths) {
    on_each_engine(FEATURE_BULLETS, check_swarm);
}

static void check_hinge(const bench_engine *engine) {
    bench_stage stage = stage_open(engine, &chains_scene.world);
    stage_add_body(&stage, &(body_spec){.kind = BODY_STATIC, .shape = box_shape(3, 3)});
    stage_add_body(&stage, &(body_spec){.shape = box_shape(1, 1), .start.position = {1.5f, 0}});
    stage_add_hinge(&stage, &(hinge_spec){1, 0, {1, 0}, 0.5f});
    play(&stage, 120);
    assert_vec2_near(stage_state(&stage, 1).position, 1 + cos(0.5) / 2, -sin(0.5) / 2, 0.002);
    stage_close(&stage);
}

TEST(a_hinged_box_falls_through_its_holder_to_its_limit) {
    on_each_engine(FEATURE_JOINTS, check_hinge);
}

static uint64_t hits_of_the_game(const bench_engine *engine) {
    bench_scene scene = actors_scene;
    scene.size = 1000;
    bench_stage stage = scene_open(&scene, engine);
    for (int step = 0; step < 200; step++) {
        scene_step(&scene, &stage, step);
    }
    uint64_t hits = stage.hits;
    stage_close(&stage);
    return hits;
}

static void check_game(const bench_engine *engine) {
    uint64_t hits = hits_of_the_game(engine);
    assert_true(hits > 500);
    assert_int_equal(hits, hits_of_the_game(&hazumi_game_engine));
}

TEST(the_game_is_the_same_in_lua_as_in_c) {
    on_each_engine(FEATURE_GAME, check_game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_is_the_same_in_lua_as_in_c),
        cmocka_unit_test(a_thrown_body_follows_the_parabola_of_four_substeps),
        cmocka_unit_test(friction_stops_a_box_where_it_should),
        cmocka_unit_test(a_replaced_body_is_gone_and_its_heir_has_its_own_density),
        cmocka_unit_test(a_ray_meets_the_nearest_shape_that_it_does_not_start_in),
        cmocka_unit_test(the_gas_bounces_off_wall_and_lid_however_slowly),
        cmocka_unit_test(a_swarm_makes_the_hits_of_straight_wrapped_paths),
        cmocka_unit_test(a_hinged_box_falls_through_its_holder_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
