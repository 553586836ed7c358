// The bullets, scripts and lasers of tests/everything.h.
#ifndef TESTS_EVERYTHING_BULLETS_H
#define TESTS_EVERYTHING_BULLETS_H

#include "everything/scene.h"

static const char BOSS_SCRIPT[] =
    "meanwhile { repeat { follow (-2,0,20),(2,0,40),(-2,0,20) } }\n"
    "repeat 1000 as wave {\n"
    "    volley(wave % 3)\n"
    "    signal phase, wave\n"
    "}\n"
    "routine volley(kind) {\n"
    "    if kind == 0 { fire ring 12, speed 4, sequence 7deg, lifetime 90, with petal(5 + rank) }\n"
    "    else { fire fan 3, spread 40deg, speed random(6, 9), into needles, lifetime 60 }\n"
    "    rest(4)\n"
    "    wait 3\n"
    "}\n"
    "routine rest(frames) { wait frames; turn 0 }\n"
    "routine petal(pause) {\n"
    "    speed 1 over 10; wait pause\n"
    "    if random < 0.5 { home 90deg } else { direction aim over 8; acceleration 0, -2 over 5 }\n"
    "    speed 7 over 20; wait 30\n"
    "    if random < 0.2 { signal burst; vanish }\n"
    "    wait 1000\n"
    "}\n";

static const char WANDER_SCRIPT[] = "repeat 3 { turn 100deg over 6; fire lifetime 30; wait 7 }";

static inline hz_swarm add_swarm(hz_world *world, hz_swarm_def def) {
    hz_swarm swarm = hz_swarm_create(world, &def);
    assert_true(swarm.id != 0);
    return swarm;
}

static inline hz_emitter add_emitter(hz_world *world, const char *text, hz_emitter_def def) {
    hz_error error;
    hz_script *script = hz_script_parse(text, &error);
    if (!script) {
        fail_msg("line %d: %s", error.line, error.message);
    }
    def.script = script;
    hz_emitter emitter = hz_emitter_create(world, &def);
    hz_script_destroy(script);
    return emitter;
}

// Returns the index of the first.
static inline int scatter(everything *scene, hz_swarm swarm, int count, int lifetime) {
    int first = hz_swarm_columns(scene->world, swarm).count;
    for (int i = 0; i < count; i++) {
        hz_bullet bullet = {.lifetime = lifetime, .user_data = i};
        bullet.position = hz_vec2_add((hz_vec2){0, 10}, random_vec2(&scene->random, 7));
        bullet.velocity = random_vec2(&scene->random, 9);
        bullet.acceleration.y = i % 2 ? -3 : 0;
        hz_swarm_spawn(scene->world, swarm, &bullet, 1);
    }
    return first;
}

static inline void build_swarms(everything *scene) {
    hz_world *world = scene->world;
    hz_rect arena = {{-15, 0.2f}, {15, 19.8f}};
    scene->shots =
        add_swarm(world, (hz_swarm_def){400, hz_circle(0.15f), .arena = arena, .targets = SOLID,
                                        .mass = 0.01f, .graze_targets = NOTED, .graze_distance = 1,
                                        .member_of = SHOTS});
    scene->needles =
        add_swarm(world, (hz_swarm_def){30, hz_box(0.6f, 0.1f), true, arena, HZ_EDGE_WRAP, SOLID,
                                        HZ_RESPONSE_PIERCE, .speed_loss = 0.1f});
    scene->balls =
        add_swarm(world, (hz_swarm_def){100, hz_circle(0.3f), false, arena, HZ_EDGE_BOUNCE, SOLID,
                                        HZ_RESPONSE_RICOCHET, .clash_targets = SHOTS});
    scene->dust = add_swarm(world, (hz_swarm_def){300, hz_circle(0.05f), false, arena, HZ_EDGE_WRAP,
                                                  SOLID | FOES, HZ_RESPONSE_OVERLAP});
    scatter(scene, scene->dust, 60, 0);
    assert_ok(hz_swarm_set_homing(world, scene->dust,
                                  (hz_homing){0.5f, .target_body = scene->hero.body}));
}

static inline void build_emitters(everything *scene) {
    scene->emitter =
        add_emitter(scene->world, BOSS_SCRIPT,
                    (hz_emitter_def){.swarm = scene->shots,
                                     .swarms = &(hz_named_swarm){"needles", scene->needles},
                                     .swarm_count = 1,
                                     .body = scene->boss,
                                     .target_body = scene->hero.body,
                                     .rank = 0.7,
                                     .user_data = 77});
}

static inline void add_laser(hz_world *world, hz_laser_def def) {
    assert_true(hz_laser_create(world, &def).id != 0);
}

static inline void build_lasers(everything *scene) {
    static const hz_vec2 CURVE[] = {{0, 0}, {2, 1}, {4, 0}, {6, -2}};
    add_laser(scene->world,
              (hz_laser_def){0.2f, 14, .angle = -2, .angular_velocity = 0.4f, .body = scene->boss,
                             .targets = SOLID, .stopped_by = SOLID, .graze_targets = NOTED,
                             .graze_distance = 0.8f, .user_data = 3});
    add_laser(scene->world,
              (hz_laser_def){0.3f, 0, CURVE, COUNT_OF(CURVE), .position = {-4, 12}, .delay = 15,
                             .lifetime = 150, .targets = NOTED, .clash_targets = SHOTS});
}

// A ball with a name, a script and a trail.
static inline void release_pet(everything *scene) {
    hz_world *world = scene->world;
    scene->pet = hz_swarm_bullet_handle(world, scene->balls, scatter(scene, scene->balls, 1, 50));
    add_emitter(world, WANDER_SCRIPT,
                (hz_emitter_def){.swarm = scene->shots, .bullet = scene->pet, .seed = 5});
    add_laser(world, (hz_laser_def){0.1f, .trail = 8, .bullet = scene->pet, .targets = SOLID});
}

static inline void release_troupe(everything *scene) {
    hz_pattern *pattern = hz_pattern_parse(scene->frame % 2 ? "(5,3,6),(5,-3,6)" : "(4,0,9)", NULL);
    hz_cursor cursor = {pattern, HZ_DRIVE_VELOCITY, scene->frame % 4};
    int first = scatter(scene, scene->balls, 6, 45);
    assert_ok(hz_swarm_set_cursor(scene->world, scene->balls, first, 6, 0, &cursor));
    hz_pattern_destroy(pattern);
}

// A swarm that comes and goes, and is emptied while its bullets' scripts run.
static inline void edit_passing_swarm(everything *scene, int phase) {
    if (phase == 10) {
        scene->passing = add_swarm(scene->world, (hz_swarm_def){16 + scene->frame % 7});
        add_emitter(scene->world, "repeat 4 { fire ring 5, with { home 1; wait 99 }; wait 5 }",
                    (hz_emitter_def){.swarm = scene->passing,
                                     .position = {3, 9},
                                     .speed = 1,
                                     .target = {1, 1},
                                     .fixes_random = true,
                                     .transient = true});
    } else if (phase == 35) {
        assert_ok(hz_swarm_clear(scene->world, scene->passing));
    } else if (phase == 45) {
        assert_ok(hz_swarm_destroy(scene->world, scene->passing));
    }
}

static inline void edit_bullets(everything *scene) {
    int frame = scene->frame;
    if (frame % 31 == 2) {
        release_pet(scene);
    }
    if (frame % 13 == 4) {
        release_troupe(scene);
    }
    if (frame % 29 == 28) {
        hz_shape bomb = hz_shape_at(hz_circle(3), (hz_vec2){-3, 15}, 0);
        scene->seen.cancelled += hz_world_cancel(scene->world, bomb, SHOTS).count;
    }
    edit_passing_swarm(scene, frame % 60);
}

#endif
