// The seeds of the snapshot target: small worlds that between them fill every section. They are
// made anew, not stored, since their caches last only as long as the simulation version.
#ifndef HZ_TESTS_FUZZ_SMALL_WORLDS_H
#define HZ_TESTS_FUZZ_SMALL_WORLDS_H

#include "fuzzing.h"

static const hz_groups LOGGING = {1, .logs = 1};

static void steps(hz_world *world, int count) {
    for (int i = 0; i < count; i++) {
        REQUIRE(hz_world_step(world) == HZ_OK);
    }
}

static hz_body put(hz_world *world, hz_body_type type, hz_shape shape, float x, float y) {
    return hz_body_create(world,
                          &(hz_body_def){type, shape, .groups = &LOGGING, .position = {x, y}});
}

// Sleepers with their dormant contacts, a sensor, and a body that is awake.
static void build_sleepers(hz_world *world) {
    hz_body floor = put(world, HZ_STATIC, hz_box(12, 1), 0, -0.5f);
    hz_collider_create(world, floor, &(hz_collider_def){hz_circle(1), .sensor = true});
    put(world, HZ_DYNAMIC, hz_box(1, 1), 0, 0.5f);
    put(world, HZ_DYNAMIC, hz_box(1, 1), 0, 1.5f);
    steps(world, 100);
    put(world, HZ_DYNAMIC, hz_circle(0.5f), 3, 0.5f);
    steps(world, 2);
    REQUIRE(hz_world_counts_of(world).sleeping_bodies == 2);
}

static void build_ground(hz_world *world) {
    static const hz_vec2 DART[] = {{-0.4f, 0}, {0, 0.3f}, {0.4f, 0}, {0, 0.8f}};
    static const hz_vec2 HILL[] = {{0, 0}, {1, 0.1f}, {2, 0}};
    static const uint8_t TILES[] = {1, 2, 0, 0, 1, 1};
    put(world, HZ_STATIC, hz_tiles(TILES, 3, 2, (hz_vec2){1, -1}), -2, 0);
    put(world, HZ_STATIC, hz_chain(HILL, 3), 0, 0);
    put(world, HZ_DYNAMIC, hz_polygon(DART, 4), -0.3f, 0);
    put(world, HZ_DYNAMIC, hz_capsule(HILL[0], HILL[1], 0.2f), 0.6f, 0.3f);
    steps(world, 5);
}

// Edits that no step has yet taken in, in a hollow room.
static void build_edits(hz_world *world) {
    hz_body room = put(world, HZ_STATIC, hz_hollow(hz_box(4, 4)), 0, 2);
    hz_body doomed = put(world, HZ_DYNAMIC, hz_ngon(5, 0.5f, 0.5f), -1.5f, 0.5f);
    hz_body hero = put(world, HZ_KINEMATIC, hz_circle(0.4f), 1, 0.4f);
    hz_body dart =
        hz_body_create(world, &(hz_body_def){.shape = hz_rounded(hz_box(0.2f, 0.2f), 0.1f),
                                             .material = &(hz_material){1, 0.2f, 0.8f, 1, 0.1f},
                                             .one_way = {0, 1},
                                             .mass = &(hz_mass){2, {0.1f, 0}},
                                             .position = {0, 2},
                                             .velocity = {0, -30},
                                             .damping = {0.1f, 0.1f},
                                             .gravity_factor = 2,
                                             .speed_limit = 50,
                                             .continuous = true});
    steps(world, 3);
    hz_body_destroy(world, doomed);
    hz_character_move(world, &(hz_character){hero, .velocity = {-1, 0}});
    hz_body_apply_torque(world, dart, 1);
    hz_body_drive_to(world, dart, (hz_pose){{1, 1}, 1}, 9);
    hz_body_create(world, &(hz_body_def){.shape = hz_circle(1), .disabled_for = 5, .border = room});
}

static void build_joints(hz_world *world) {
    const hz_joint_def defs[] = {
        {HZ_JOINT_HINGE, .limit = {-1, 1}, .motor = {1, 20}},
        {HZ_JOINT_WELD, .angular_spring = {4, 0.5f}, .break_torque = 999},
        {HZ_JOINT_SLIDER, .axis = {1, 0}, .limit = {-0.3f, 0.3f}},
        {HZ_JOINT_WHEEL, .spring = {3, 0.7f}, .collide = true},
        {HZ_JOINT_DISTANCE, .other_anchor = {1, 1}},
        {HZ_JOINT_MOTOR, .velocity = {0.1f, 0}, .max_force = 30},
        {HZ_JOINT_DRAG},
        {HZ_JOINT_HINGE, .break_force = 1e-6f},
    };
    hz_body bodies[3] = {put(world, HZ_DYNAMIC, hz_circle(0.6f), 0, 1),
                         put(world, HZ_DYNAMIC, hz_circle(0.6f), 1, 1)};
    for (int i = 0; i < 8; i++) {
        hz_joint_def def = defs[i];
        def.body = bodies[i % 2];
        def.other_body = bodies[i == 0 || i == 6 ? 2 : 1 - i % 2];
        hz_joint_create(world, &def);
    }
    steps(world, 1);
}

static hz_swarm shoot(hz_world *world, hz_swarm_def def, hz_vec2 from, hz_vec2 velocity) {
    def.capacity = 8;
    hz_swarm swarm = hz_swarm_create(world, &def);
    for (int i = 0; i < 3; i++) {
        hz_bullet bullet = {{from.x + 0.5f * i, from.y}, velocity, {0, -i}, 9 * i, i};
        hz_swarm_spawn(world, swarm, &bullet, 1);
    }
    return swarm;
}

// Hits, grazes, a clash, and bullets on their way through a body.
static void build_bullets(hz_world *world) {
    hz_rect arena = {{-4, -4}, {4, 4}};
    put(world, HZ_KINEMATIC, hz_box(1.2f, 2), 0, 0);
    shoot(world,
          (hz_swarm_def){0, hz_box(0.3f, 0.1f), true, arena, HZ_EDGE_WRAP, 1, HZ_RESPONSE_PIERCE,
                         .graze_targets = 1, .graze_distance = 0.5f, .member_of = 2},
          (hz_vec2){0, 1.3f}, (hz_vec2){0, -30});
    hz_swarm balls = shoot(world,
                           (hz_swarm_def){0, hz_circle(0.1f), false, arena, HZ_EDGE_BOUNCE, 1,
                                          HZ_RESPONSE_RICOCHET, 0.1f, .clash_targets = 2},
                           (hz_vec2){1, 0.8f}, (hz_vec2){-1, 0});
    hz_swarm_set_homing(world, balls, (hz_homing){1, {0, 1}});
    steps(world, 1);
    hz_swarm_remove(world, balls, 1);
}

static void build_cursors(hz_world *world) {
    hz_pattern *way = hz_pattern_parse("(1,0,2),(0,1,2)", NULL);
    hz_pattern *door = hz_pattern_parse("('open',1),('shut',2)", NULL);
    hz_body lift = put(world, HZ_KINEMATIC, hz_box(2, 0.3f), 0, 0);
    hz_swarm swarm = shoot(world, (hz_swarm_def){0}, (hz_vec2){0, 2}, (hz_vec2){1, 1});
    hz_body_set_cursor(world, lift, 0, &(hz_cursor){way, HZ_DRIVE_POSITION, HZ_END_LOOP});
    hz_body_set_cursor(world, lift, 3, &(hz_cursor){door, .ending = HZ_END_REVERSE});
    hz_swarm_set_cursor(world, swarm, 0, 2, 0, &(hz_cursor){way, HZ_DRIVE_VELOCITY});
    hz_swarm_set_cursor(world, swarm, 1, 2, 1, &(hz_cursor){way, HZ_DRIVE_ACCELERATION});
    hz_pattern_destroy(way);
    hz_pattern_destroy(door);
    steps(world, 1);
}

static void build_lasers(hz_world *world) {
    static const hz_vec2 CURVE[] = {{0, 0}, {1, 1}, {2, 0}};
    hz_body gun = put(world, HZ_KINEMATIC, hz_circle(0.3f), -2, 0);
    put(world, HZ_STATIC, hz_box(1, 1), 0, 0);
    hz_swarm swarm =
        shoot(world, (hz_swarm_def){0, hz_circle(0.1f)}, (hz_vec2){0, 0.9f}, (hz_vec2){1, 0});
    hz_laser_create(world, &(hz_laser_def){0.2f, 5, .angular_velocity = 1, .body = gun,
                                           .targets = 1, .stopped_by = 1});
    hz_laser_create(
        world, &(hz_laser_def){0.2f, 0, CURVE, 3, .delay = 2, .lifetime = 9, .clash_targets = 1});
    hz_laser_create(world, &(hz_laser_def){0.1f, .trail = 3,
                                           .bullet = hz_swarm_bullet_handle(world, swarm, 0),
                                           .graze_targets = 1, .graze_distance = 1});
    steps(world, 3);
}

static void build_scripts(hz_world *world) {
    hz_script *script = hz_script_parse(
        "meanwhile { follow (1,0,2),(0,1,2) }\n"
        "repeat 9 as i { fire ring 2, into own, with f(i); signal shot, i; wait 2 }\n"
        "routine f(n) { home 1; speed 2 over 3; acceleration 0, n over 2; g(); vanish }\n"
        "routine g() { if random < 2 { wait 2 } }",
        NULL);
    hz_swarm swarm = hz_swarm_create(world, &(hz_swarm_def){6});
    hz_body boss = put(world, HZ_KINEMATIC, hz_circle(0.3f), 0, 2);
    hz_emitter_create(world, &(hz_emitter_def){script, .swarms = &(hz_named_swarm){"own", swarm},
                                               .swarm_count = 1, .body = boss});
    hz_script_destroy(script);
    steps(world, 3);
    hz_swarm_remove(world, swarm, 3);
}

static void (*const BUILDERS[])(hz_world *) = {build_sleepers, build_ground,  build_edits,
                                               build_joints,   build_bullets, build_cursors,
                                               build_lasers,   build_scripts};

enum { SMALL_WORLDS = sizeof BUILDERS / sizeof *BUILDERS };

static void abort_on_error(const hz_error *error, void *context) {
    broken(error->message, error->function, 0);
}

static hz_snapshot small_world(int index) {
    hz_world *world =
        hz_world_create(&(hz_world_def){.gravity = {0, -10}, .on_error = abort_on_error});
    BUILDERS[index](world);
    hz_snapshot saved = {0};
    hz_world_save(world, &saved);
    hz_world_destroy(world);
    return saved;
}

#endif
