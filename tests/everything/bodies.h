// The rigid bodies of tests/everything.h. The room is 40 wide and 20 high, with its floor at y = 0.
#ifndef TESTS_EVERYTHING_BODIES_H
#define TESTS_EVERYTHING_BODIES_H

#include "everything/scene.h"

static const hz_groups NOTING = {SOLID | NOTED, .logs = SOLID};

static inline void give_cursor(hz_world *world, hz_body body, int index, const char *text,
                               hz_cursor cursor) {
    hz_error error;
    hz_pattern *pattern = hz_pattern_parse(text, &error);
    cursor.pattern = pattern;
    if (!pattern) {
        fail_msg("%s: %s", text, error.message);
    }
    assert_ok(hz_body_set_cursor(world, body, index, &cursor));
    hz_pattern_destroy(pattern);
}

static inline void build_terrain(everything *scene) {
    static const hz_vec2 HILL[] = {{4, 0}, {6, 0.6f}, {8, 0.8f}, {10, 0}};
    static const hz_vec2 BOWL[] = {{-2, 2}, {-2, 0}, {2, 0}, {2, 2}, {1.5f, 0.5f}, {-1.5f, 0.5f}};
    hz_world *world = scene->world;
    uint8_t tiles[2 * MAP_COLUMNS];
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        tiles[i] = i < MAP_COLUMNS ? 1 + i % 3 : i % 7 == 0;
    }
    hz_body room =
        add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(40, 20)), .position = {0, 10}});
    hz_body land = add_body(world, (hz_body_def){HZ_STATIC, hz_chain(HILL, COUNT_OF(HILL))});
    add_collider(
        world, land,
        (hz_collider_def){hz_shape_at(hz_polygon(BOWL, COUNT_OF(BOWL)), (hz_vec2){0, 3}, 0)});
    add_collider(
        world, land,
        (hz_collider_def){hz_shape_at(hz_rounded(hz_loop(HILL, 4), 0.1f), (hz_vec2){0, 6}, 0.1f)});
    add_collider(world, land,
                 (hz_collider_def){hz_segment((hz_vec2){-6, 2}, (hz_vec2){-3, 2}),
                                   .one_way = {0, 1}, .user_data = {5, 0.5}});
    add_collider(world, land,
                 (hz_collider_def){hz_capsule((hz_vec2){-9, 5}, (hz_vec2){-5, 5}, 0.2f),
                                   &(hz_material){.friction = 1, .surface_speed = 2}});
    add_collider(world, room,
                 (hz_collider_def){hz_circle(4), .groups = &(hz_groups){ZONES}, .sensor = true});
    hz_shape grid = hz_tiles(tiles, MAP_COLUMNS, 2, (hz_vec2){0.5f, 0.25f});
    scene->map =
        add_collider(world, land, (hz_collider_def){hz_shape_at(grid, (hz_vec2){-14, 0}, 0)});
    scene->border = add_body(world, (hz_body_def){HZ_STATIC, hz_box(24, 16), .position = {0, 8},
                                                  .groups = &(hz_groups){ZONES, HZ_ALL_GROUPS}});
}

static inline void build_bodies(everything *scene) {
    hz_world *world = scene->world;
    for (int i = 0; i < 4; i++) { // a stack in a quiet corner, to sleep
        add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                      .groups = &NOTING,
                                      .position = {-18.5f, 0.5f + i},
                                      .user_data = {i, i / 3.0}});
    }
    for (int i = 0; i < 2; i++) {
        add_body(world, (hz_body_def){.shape = hz_circle(0.4f),
                                      .position = {0.1f * i, 5 + i},
                                      .material = &(hz_material){2, 0.3f, 0.6f, 0, 0.2f},
                                      .user_data = {13}});
    }
    add_body(world, (hz_body_def){.shape = hz_box(0.6f, 0.6f),
                                  .position = {-7, 6},
                                  .mass = &(hz_mass){3, {0.1f, 0}},
                                  .damping = {0.2f, 0.4f},
                                  .gravity_factor = 0.5f,
                                  .speed_limit = 3,
                                  .no_sleep = true});
    scene->mirror = add_body(world, (hz_body_def){.shape = hz_ngon(12, 0.6f, 0.4f),
                                                  .groups = &(hz_groups){GHOSTS, NOTED, SOLID},
                                                  .position = {2, 8},
                                                  .locks = HZ_LOCK_ROTATION});
    scene->lift =
        add_body(world, (hz_body_def){HZ_KINEMATIC, hz_box(2, 0.3f), .position = {12, 2}});
    give_cursor(world, scene->lift, 0, "(0,1,40),(0,-1,40)",
                (hz_cursor){.drives = HZ_DRIVE_VELOCITY, .ending = HZ_END_LOOP});
    give_cursor(world, scene->lift, 3, "('open',7),('shut',9)",
                (hz_cursor){.ending = HZ_END_REVERSE});
    assert_ok(hz_body_set_pattern_origin(world, scene->lift, (hz_pose){{12, 2}}));
    scene->boss = add_body(world, (hz_body_def){HZ_KINEMATIC, hz_circle(0.7f),
                                                .groups = &(hz_groups){FOES}, .position = {0, 16}});
    scene->hero = (hz_character){
        add_body(world, (hz_body_def){HZ_KINEMATIC,
                                      hz_capsule((hz_vec2){0, -0.4f}, (hz_vec2){0, 0.4f}, 0.3f),
                                      .groups = &NOTING, .position = {-6, 1.4f}}),
        .step_height = 0.3f};
}

static inline hz_joint add_joint(hz_world *world, hz_joint_def def) {
    hz_joint joint = hz_joint_create(world, &def);
    assert_true(joint.id != 0);
    return joint;
}

// A chain with a joint of each kind, and a weight on a thread that is too weak for it.
static inline void build_machines(everything *scene) {
    const hz_joint_def defs[] = {
        {HZ_JOINT_HINGE, .limit = {-1, 1}, .motor = {1, 20}},
        {HZ_JOINT_WELD, .angular_spring = {4, 0.5f}},
        {HZ_JOINT_SLIDER, .axis = {1, 0}, .limit = {-0.3f, 0.3f}, .collide = true},
        {HZ_JOINT_WHEEL, .spring = {3, 0.7f}, .user_data = {9, 9.5}},
        {HZ_JOINT_DISTANCE, .other_anchor = {11, 14}},
        {HZ_JOINT_MOTOR, .velocity = {0.1f, 0}, .max_force = 30},
        {HZ_JOINT_DRAG},
        {HZ_JOINT_HINGE, .break_force = 3},
    };
    hz_body last = {0};
    for (int i = 0; i < COUNT_OF(defs); i++) {
        hz_joint_def def = defs[i];
        def.anchor = (hz_vec2){7.7f + i, 14};
        def.other_body = def.type == HZ_JOINT_DRAG ? (hz_body){0} : last;
        def.body = last = add_body(
            scene->world, (hz_body_def){.shape = hz_box(0.8f, 0.4f), .position = {8 + i, 14}});
        hz_joint joint = add_joint(scene->world, def);
        scene->drag = def.type == HZ_JOINT_DRAG ? joint : scene->drag;
        scene->motor = i == 0 ? joint : scene->motor;
    }
}

// In a bin to the right of the room, whose hollow they pass through.
static inline void build_crowd(everything *scene, int count) {
    const hz_groups apart = {GHOSTS | FOES, SOLID};
    int columns = 4 + (int)sqrt(count);
    hz_vec2 middle = {30 + columns, columns};
    hz_body bin =
        add_body(scene->world, (hz_body_def){HZ_KINEMATIC, .groups = &apart, .position = middle,
                                             .angular_velocity = 0.3f});
    for (int side = 0; side < 4; side++) {
        hz_shape wall = hz_shape_at(hz_box(columns + 3, 1), (hz_vec2){0, columns / 2.0f + 1}, 0);
        add_collider(scene->world, bin,
                     (hz_collider_def){hz_shape_at(wall, (hz_vec2){0, 0}, side * HZ_PI / 2)});
    }
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        hz_vec2 place = {middle.x + 0.9f * (i % columns - columns / 2.0f) + 0.5f,
                         middle.y + 0.9f * (row - columns / 2.0f)};
        add_body(scene->world, (hz_body_def){.shape = random_shape(&scene->random, 0.55f),
                                             .groups = &apart,
                                             .position = place});
    }
}

// Each takes the place of an earlier one, so that slots are used again.
static inline void throw_a_body(everything *scene) {
    static const hz_vec2 DART[] = {{-0.4f, -0.3f}, {0, 0}, {0.4f, -0.3f}, {0, 0.5f}};
    hz_random *random = &scene->random;
    hz_body *body = &scene->thrown[hz_random_int(random, 0, THROWN_BODIES - 1)];
    if (hz_body_exists(scene->world, *body)) {
        assert_ok(hz_body_destroy(scene->world, *body));
    }
    int kind = hz_random_int(random, 0, 7);
    hz_body_def def = {.groups = kind % 2 ? &NOTING : NULL, .user_data = {kind}};
    def.shape = kind == 0 ? hz_polygon(DART, COUNT_OF(DART)) : random_shape(random, 0.5f);
    def.position = hz_vec2_add((hz_vec2){0, 11}, random_vec2(random, 3));
    def.velocity = random_vec2(random, kind >= 5 ? 60 : 6);
    def.continuous = kind == 5;
    def.border = kind >= 5 ? scene->border : (hz_body){0};
    def.disabled_for = kind == 2 ? 21 : 0;
    *body = add_body(scene->world, def);
}

static inline void meddle_with(everything *scene, hz_body body) {
    hz_world *world = scene->world;
    hz_vec2 vector = random_vec2(&scene->random, 4);
    switch (hz_random_int(&scene->random, 0, 5)) {
    case 0:
        assert_ok(hz_body_set_position(world, body, (hz_vec2){vector.x, 12 + vector.y}));
        break;
    case 1:
        assert_ok(hz_body_apply_force_at(world, body, vector, (hz_vec2){0, 0}));
        break;
    case 2:
        assert_ok(hz_body_drive_to(world, body, (hz_pose){{vector.x, 9}, vector.y}, 25));
        break;
    case 3:
        assert_ok(hz_body_disable(world, body, 30));
        break;
    case 4:
        give_cursor(world, body, 1, "(3,12,10),(-3,12,10)",
                    (hz_cursor){.drives = HZ_DRIVE_ACCELERATION, .mirror = HZ_MIRROR_X});
        break;
    default:
        assert_ok(hz_body_set_type(world, body, vector.x > 3 ? HZ_KINEMATIC : HZ_DYNAMIC));
    }
}

static inline void edit_bodies(everything *scene) {
    hz_world *world = scene->world;
    int frame = scene->frame;
    hz_body any = scene->thrown[hz_random_int(&scene->random, 0, THROWN_BODIES - 1)];
    if (frame % 3 == 1 && hz_body_exists(world, any)) {
        meddle_with(scene, any);
    }
    if (frame % 4 == 0) {
        throw_a_body(scene);
    }
    if (frame % 26 == 5) {
        scene->extra = add_collider(world, scene->mirror, (hz_collider_def){hz_box(1.6f, 0.2f)});
    } else if (frame % 26 == 18) {
        assert_ok(hz_collider_destroy(world, scene->extra));
    }
    assert_ok(hz_joint_set_target(world, scene->drag, (hz_vec2){13, 13 + frame / 30 % 2}));
    assert_ok(hz_joint_set_motor(world, scene->motor, (hz_motor){frame / 50 % 2 ? 1 : -1, 20}));
    scene->hero.velocity.x = frame / 60 % 2 ? 3 : -3;
    scene->hero.velocity.y += frame % 45 == 44 && scene->hero.ground.body.id ? 7 : 0;
    assert_ok(hz_character_move(world, &scene->hero));
}

static inline void edit_world(everything *scene) {
    hz_world *world = scene->world;
    int frame = scene->frame;
    if (frame % 11 == 3) {
        assert_ok(hz_collider_set_tile(world, scene->map, frame % MAP_COLUMNS, 1, frame % 2));
    }
    if (frame % 70 == 50) { // more substeps leave the contacts' stiffness behind for a while
        assert_ok(hz_world_set_substeps(world, frame % 140 == 50 ? 6 : 3));
    }
    hz_query_hit hit;
    if (frame % 37 == 20 &&
        hz_world_ray_cast(world, (hz_vec2){1, 14}, (hz_vec2){0, -14}, NULL, &hit)) {
        scene->seen.blasted +=
            hz_world_blast(world, &(hz_blast_def){hit.point, 5, .speed = 3}, NULL, 0);
    }
}

#endif
