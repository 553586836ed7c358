// Each bad call fails, changes nothing, and tells the callback once which call it was and why.
#include "physics_testing.h"

static struct {
    hz_error error;
    int count;
} heard;

static void hear(const hz_error *error, void *context) {
    assert_ptr_equal(context, &heard);
    heard.error = *error;
    heard.count++;
}

#define LISTENING .on_error = hear, .error_context = &heard

// `call` is the text of the call, which starts with the function's name.
static void assert_heard(const char *call, hz_status status, const char *cause) {
    if (heard.count != 1 || heard.error.status != status) {
        fail_msg("%s: %d failures, the last of status %d", call, heard.count, heard.error.status);
    }
    assert_int_equal(strlen(heard.error.function), strcspn(call, "("));
    assert_contains(call, heard.error.function);
    assert_contains(heard.error.message, cause);
    heard.count = 0;
}

// `statement` makes the call and checks its result.
#define assert_fails(world, text, statement, status, cause)                                        \
    do {                                                                                           \
        uint64_t hash = hz_world_hash(world);                                                      \
        statement;                                                                                 \
        if (world) {                                                                               \
            assert_heard(text, status, cause);                                                     \
            assert_string_equal(hz_world_error(world)->message, heard.error.message);              \
        }                                                                                          \
        assert_int_equal(hz_world_hash(world), hash);                                              \
    } while (0)

#define assert_bad(call, cause)                                                                    \
    assert_fails(world, #call, assert_int_equal(call, HZ_BAD_ARGUMENT), HZ_BAD_ARGUMENT, cause)
#define assert_bad_zero(call, cause)                                                               \
    assert_fails(world, #call, assert_true((call) == 0), HZ_BAD_ARGUMENT, cause)
#define assert_stale(call)                                                                         \
    assert_fails(world, #call, assert_int_equal(call, world ? HZ_STALE_HANDLE : HZ_BAD_ARGUMENT),  \
                 HZ_STALE_HANDLE, noun)
#define assert_stale_zero(call)                                                                    \
    assert_fails(world, #call, assert_true((call) == 0), HZ_STALE_HANDLE, noun)

static const float NOT_NUMBERS[] = {NAN, INFINITY, -INFINITY, 3e38f};

// A box on the ground, with a contact between them.
static hz_world *make_scene(hz_body *box) {
    hz_world *world = make_world((hz_world_def){.gravity = {0, -GRAVITY}, LISTENING});
    add_ground(world, NULL);
    *box = add_body(
        world, (hz_body_def){.shape = hz_box(1, 1), .groups = LOGS_ALL, .position = {1, 0.5f}});
    play(world, 2);
    heard.count = 0;
    return world;
}

static void try_body_getters(hz_world *world, hz_body body) {
    const char *noun = "body";
    assert_stale_zero(hz_body_position(world, body).x);
    assert_stale_zero(hz_body_angle(world, body));
    assert_stale_zero(hz_body_pose(world, body).position.y);
    assert_stale_zero(hz_body_pose_between(world, body, 0.5f).position.y);
    assert_stale_zero(hz_body_velocity(world, body).y);
    assert_stale_zero(hz_body_angular_velocity(world, body));
    assert_stale_zero(hz_body_force(world, body).x);
    assert_stale_zero(hz_body_torque(world, body));
    assert_stale_zero(hz_body_collider(world, body, 0).id);
    assert_stale_zero(hz_body_vertices(world, body, HZ_LOCAL_SPACE, NULL, 0));
    assert_stale_zero(hz_body_type_of(world, body));
    assert_stale_zero(hz_body_mass(world, body).mass);
    assert_stale_zero(hz_body_groups(world, body).member_of);
    assert_stale_zero(hz_body_damping(world, body).linear);
    assert_stale_zero(hz_body_gravity_factor(world, body));
    assert_stale_zero(hz_body_speed_limit(world, body));
    assert_stale_zero(hz_body_locks(world, body));
    assert_stale_zero(hz_body_user_data(world, body).integer);
    assert_stale_zero(hz_body_contacts(world, body).count);
    assert_stale_zero(hz_body_destination(world, body).frames);
    assert_stale_zero(hz_body_continuous(world, body));
    assert_stale_zero(hz_body_asleep(world, body));
    assert_stale_zero(hz_body_no_sleep(world, body));
    assert_stale_zero(hz_body_disabled_for(world, body));
    assert_stale_zero(hz_body_border(world, body).id);
}

static void try_body(hz_world *world, hz_body body) {
    const char *noun = "body";
    const hz_vec2 one = {1, 1};
    assert_false(hz_body_exists(world, body));
    try_body_getters(world, body);
    assert_stale(hz_body_destroy(world, body));
    assert_stale(hz_body_set_position(world, body, one));
    assert_stale(hz_body_set_angle(world, body, 1));
    assert_stale(hz_body_set_velocity(world, body, one));
    assert_stale(hz_body_set_angular_velocity(world, body, 1));
    assert_stale(hz_body_apply_force(world, body, one));
    assert_stale(hz_body_apply_force_at(world, body, one, one));
    assert_stale(hz_body_apply_torque(world, body, 1));
    assert_stale(hz_body_apply_impulse(world, body, one));
    assert_stale(hz_body_apply_impulse_at(world, body, one, one));
    assert_stale(hz_body_set_type(world, body, HZ_STATIC));
    assert_stale(hz_body_set_mass(world, body, NULL));
    assert_stale(hz_body_set_groups(world, body, (hz_groups){2}));
    assert_stale(hz_body_set_damping(world, body, (hz_damping){1}));
    assert_stale(hz_body_set_gravity_factor(world, body, 2));
    assert_stale(hz_body_set_speed_limit(world, body, 1));
    assert_stale(hz_body_set_locks(world, body, HZ_LOCK_X));
    assert_stale(hz_body_set_user_data(world, body, (hz_user_data){1}));
    assert_stale(hz_body_drive_to(world, body, (hz_pose){one}, 1));
    assert_stale(hz_body_set_continuous(world, body, true));
    assert_stale(hz_body_wake(world, body));
    assert_stale(hz_body_set_no_sleep(world, body, true));
    assert_stale(hz_body_disable(world, body, 1));
    assert_stale(hz_body_enable(world, body));
    assert_stale(hz_body_set_border(world, body, (hz_body){0}));
    assert_stale_zero(hz_collider_create(world, body, &(hz_collider_def){hz_circle(1)}).id);
}

static void try_collider(hz_world *world, hz_collider collider) {
    const char *noun = "collider";
    assert_false(hz_collider_exists(world, collider));
    assert_stale_zero(hz_collider_body(world, collider).id);
    assert_stale_zero(hz_collider_shape(world, collider).type);
    assert_stale_zero(hz_collider_vertices(world, collider, HZ_LOCAL_SPACE, NULL, 0));
    assert_stale_zero(hz_collider_material(world, collider).density);
    assert_stale_zero(hz_collider_groups(world, collider).member_of);
    assert_stale_zero(hz_collider_tile(world, collider, 0, 0));
    assert_stale_zero(hz_collider_sensor(world, collider));
    assert_stale_zero(hz_collider_one_way(world, collider).y);
    assert_stale(hz_collider_set_tile(world, collider, 0, 0, 1));
    assert_stale(hz_collider_destroy(world, collider));
    assert_stale(hz_collider_set_material(world, collider, (hz_material){1}));
    assert_stale(hz_collider_set_groups(world, collider, (hz_groups){2}));
}

TEST(a_stale_handle_is_reported_also_when_its_slot_is_used_again) {
    hz_body box;
    hz_world *world = make_scene(&box);
    hz_collider collider = hz_body_collider(world, box, 0);
    assert_ok(hz_body_destroy(world, box));
    for (int round = 0; round < 2; round++) {
        try_body(world, box);
        try_collider(world, collider);
        add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {1, 2}});
    }
    hz_world_destroy(world);
}

TEST(so_is_one_that_was_never_given_out) {
    hz_body box;
    hz_world *world = make_scene(&box);
    const uint64_t ids[] = {0, 1, box.id + 1, box.id + (UINT64_C(1) << 32), 1u << 31, UINT64_MAX};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        try_body(world, (hz_body){ids[i]});
        try_collider(world, (hz_collider){ids[i]});
        hz_body next = hz_world_next_body(world, (hz_body){ids[i]});
        assert_true(!next.id || hz_body_exists(world, next));
    }
    hz_world_destroy(world);
}

TEST(a_null_world_is_harmless) {
    hz_body box;
    hz_world_destroy(make_scene(&box));
    hz_world *world = NULL;
    try_body(world, box);
    try_collider(world, (hz_collider){box.id});
    assert_bad(hz_world_step(world), "");
    assert_bad(hz_world_set_gravity(world, (hz_vec2){0}), "");
    assert_bad(hz_world_set_frame_time(world, 1), "");
    assert_bad(hz_world_set_substeps(world, 1), "");
    assert_bad(hz_world_set_bounce_threshold(world, 1), "");
    assert_bad(hz_world_set_no_sleep(world, true), "");
    assert_bad(hz_world_set_contact_hook(world, (hz_contact_hook){0}), "");
    assert_false(hz_world_no_sleep(world) || hz_world_contact_hook(world).callback);
    assert_false(hz_body_create(world, &(hz_body_def){HZ_STATIC}).id);
    assert_false(hz_world_next_body(world, box).id);
    assert_false(hz_world_moved_bodies(world).count || hz_world_contacts(world).count ||
                 hz_world_events(world).count || hz_world_counts_of(world).bodies);
    assert_false(hz_world_simd(world) || hz_world_substeps(world));
    assert_true(hz_world_gravity(world).y == 0 && hz_world_frame_time(world) == 0 &&
                hz_world_units_per_meter(world) == 0 && hz_world_bounce_threshold(world) == 0);
    assert_contains(hz_world_error(world)->message, "world is NULL");
    hz_world_destroy(world);
}

static void *never(size_t size, void *context) {
    return NULL;
}

static void assert_bad_world(hz_world_def def, const char *cause) {
    def.on_error = hear;
    def.error_context = &heard;
    assert_null(hz_world_create(&def));
    assert_heard("hz_world_create", HZ_BAD_ARGUMENT, cause);
}

TEST(a_bad_world_def_is_reported_through_its_callback) {
    for (int i = 0; i < COUNT_OF(NOT_NUMBERS); i++) {
        float bad = NOT_NUMBERS[i];
        assert_bad_world((hz_world_def){.gravity = {0, bad}}, "gravity.y");
        assert_bad_world((hz_world_def){.frame_time = bad}, "frame_time");
        assert_bad_world((hz_world_def){.units_per_meter = bad}, "units_per_meter");
        assert_bad_world((hz_world_def){.bounce_threshold = bad}, "bounce_threshold");
    }
    assert_bad_world((hz_world_def){.frame_time = -1}, "frame_time is -1");
    assert_bad_world((hz_world_def){.frame_time = HZ_ZERO}, "frame_time is 0");
    assert_bad_world((hz_world_def){.units_per_meter = -1}, "units_per_meter is -1");
    assert_bad_world((hz_world_def){.substeps = -1}, "substeps is -1");
    assert_bad_world((hz_world_def){.simd = (hz_simd)7}, "simd is 7");
    assert_bad_world((hz_world_def){.allocator.allocate = never}, "give both or neither");
}

TEST(bad_settings_are_refused) {
    hz_body box;
    hz_world *world = make_scene(&box);
    for (int i = 0; i < COUNT_OF(NOT_NUMBERS); i++) {
        assert_bad(hz_world_set_gravity(world, (hz_vec2){NOT_NUMBERS[i], 0}), "gravity.x");
        assert_bad(hz_world_set_frame_time(world, NOT_NUMBERS[i]), "frame_time");
        assert_bad(hz_world_set_bounce_threshold(world, NOT_NUMBERS[i]), "speed");
    }
    assert_bad(hz_world_set_frame_time(world, 0), "above zero");
    assert_bad(hz_world_set_substeps(world, 0), "substeps is 0");
    assert_bad(hz_world_set_bounce_threshold(world, -1), "negative");
    hz_world_destroy(world);
}

// A def that is good but for the given fields.
#define assert_bad_body(cause, ...)                                                                \
    assert_bad_zero(hz_body_create(world, &(hz_body_def){.shape = hz_box(1, 1), __VA_ARGS__}).id,  \
                    cause)

TEST(a_bad_body_def_names_its_field) {
    hz_body box;
    hz_world *world = make_scene(&box);
    for (int i = 0; i < COUNT_OF(NOT_NUMBERS); i++) {
        float bad = NOT_NUMBERS[i];
        assert_bad_body("position.x", .position = {bad, 0});
        assert_bad_body("angle", .angle = bad);
        assert_bad_body("velocity.y", .velocity = {0, bad});
        assert_bad_body("angular_velocity", .angular_velocity = bad);
        assert_bad_body("damping.linear", .damping.linear = bad);
        assert_bad_body("gravity_factor", .gravity_factor = bad);
        assert_bad_body("speed_limit", .speed_limit = bad);
        assert_bad_body("one_way.x", .one_way = {bad, 0});
        assert_bad_body("material.density", .material = &(hz_material){bad});
        assert_bad_body("material.friction", .material = &(hz_material){1, bad});
        assert_bad_body("material.restitution", .material = &(hz_material){1, 0, bad});
        assert_bad_body("material.surface_speed",
                        .material = &(hz_material){1, .surface_speed = bad});
        assert_bad_body("material.rolling",
                        .material = &(hz_material){1, .rolling_resistance = bad});
        assert_bad_body("mass", .mass = &(hz_mass){bad});
        assert_bad_body("mass.center.y", .mass = &(hz_mass){1, {0, bad}});
    }
    assert_bad_body("type is 3", .type = (hz_body_type)3);
    assert_bad_body("locks is 8", .locks = 8);
    assert_bad_body("disabled_for is -2", .disabled_for = -2);
    assert_bad_body("damping.angular is 1.5; it must be from 0 to 1", .damping.angular = 1.5f);
    assert_bad_body("speed_limit is -1", .speed_limit = -1);
    assert_bad_body("mass.moment is -1", .mass = &(hz_mass){1, .moment = -1});
    assert_bad_body("make it kinematic", .type = HZ_STATIC, .velocity = {1, 0});
    assert_bad_zero(hz_body_create(world, NULL).id, "def is NULL");
    hz_world_destroy(world);
}

TEST(a_bad_shape_is_refused_on_a_new_body_and_on_an_old_one) {
    const hz_vec2 holed[] = {{0, 0}, {1, NAN}, {0, 1}}, line[] = {{0, 0}, {1, 1}, {2, 2}};
    const struct {
        hz_shape shape;
        const char *cause;
    } cases[] = {
        {hz_circle(-1), "shape.radius is -1"},
        {hz_circle(NAN), "shape.radius is NaN"},
        {hz_box(1, 0), "height is 0"},
        {hz_ngon(2, 1, 1), "count is 2"},
        {hz_polygon(NULL, 3), "points is NULL"},
        {hz_polygon(holed, 3), "points[1].y is NaN"},
        {hz_polygon(line, 3), "line"},
        {hz_chain(line, 1), "count is 1"},
        {hz_loop(holed, 3), "points[1].y is NaN"},
        {hz_tiles(NULL, 0, 1, line[1]), "columns is 0"},

        {hz_tiles(NULL, 1, 1, holed[1]), "NaN"},
        {hz_rounded(hz_chain(line, 3), -1), "radius is -1"},
        {hz_hollow(hz_tiles(NULL, 1, 1, line[1])), "must be one convex shape"},
        {hz_hollow(hz_segment(line[0], line[1])), "hollow"},
        {hz_shape_at(hz_box(1, 1), line[0], INFINITY), "angle is infinite"},
        {{.type = (hz_shape_type)15}, "type is 15"},
    };
    hz_body box;
    hz_world *world = make_scene(&box);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        hz_shape shape = cases[i].shape;
        assert_bad_zero(hz_body_create(world, &(hz_body_def){.shape = shape}).id, cases[i].cause);
        assert_bad_zero(hz_collider_create(world, box, &(hz_collider_def){shape}).id,
                        cases[i].cause);
    }
    assert_bad_zero(hz_collider_create(world, box, &(hz_collider_def){0}).id, "shape is empty");
    assert_bad_zero(hz_collider_create(world, box, NULL).id, "def is NULL");
    hz_world_destroy(world);
}

static void try_number(hz_world *world, hz_body box, float bad) {
    hz_collider collider = hz_body_collider(world, box, 0);
    hz_vec2 good = {1, 1}, wrong = {1, bad};
    assert_bad(hz_body_set_position(world, box, wrong), "position.y");
    assert_bad(hz_body_set_angle(world, box, bad), "angle");
    assert_bad(hz_body_set_velocity(world, box, wrong), "velocity.y");
    assert_bad(hz_body_set_angular_velocity(world, box, bad), "velocity");
    assert_bad(hz_body_apply_force(world, box, wrong), "force");
    assert_bad(hz_body_apply_force_at(world, box, wrong, good), "force");
    assert_bad(hz_body_apply_force_at(world, box, good, wrong), "point.y");
    assert_bad(hz_body_apply_torque(world, box, bad), "torque");
    assert_bad(hz_body_apply_impulse(world, box, wrong), "impulse");
    assert_bad(hz_body_apply_impulse_at(world, box, wrong, good), "impulse");
    assert_bad(hz_body_apply_impulse_at(world, box, good, wrong), "point.y");
    assert_bad(hz_body_set_mass(world, box, &(hz_mass){bad}), "mass");
    assert_bad(hz_body_set_damping(world, box, (hz_damping){0, bad}), "damping.angular");
    assert_bad(hz_body_set_gravity_factor(world, box, bad), "gravity_factor");
    assert_bad(hz_body_set_speed_limit(world, box, bad), "speed_limit");
    assert_bad(hz_body_drive_to(world, box, (hz_pose){wrong}, 1), "position.y");
    assert_bad(hz_body_drive_to(world, box, (hz_pose){good, bad}, 1), "angle");
    assert_bad(hz_collider_set_material(world, collider, (hz_material){1, bad}), "friction");
    assert_bad_zero(hz_body_pose_between(world, box, bad).position.x, "fraction");
}

TEST(bad_arguments_leave_a_body_as_it_was) {
    hz_body box;
    hz_world *world = make_scene(&box);
    hz_collider collider = hz_body_collider(world, box, 0);
    hz_body ground = hz_world_next_body(world, (hz_body){0});
    for (int i = 0; i < COUNT_OF(NOT_NUMBERS); i++) {
        try_number(world, box, NOT_NUMBERS[i]);
    }
    assert_bad(hz_body_set_type(world, box, (hz_body_type)3), "type is 3");
    assert_bad(hz_body_set_locks(world, box, 8), "locks is 8");
    assert_bad(hz_body_disable(world, box, 0), "substeps is 0");
    assert_bad(hz_body_drive_to(world, box, (hz_pose){0}, 0), "frames is 0");
    assert_bad(hz_body_drive_to(world, ground, (hz_pose){{1, 1}}, 1), "static");
    assert_bad(hz_body_set_border(world, box, box), "border");
    assert_bad(hz_collider_set_tile(world, collider, 0, 0, 1), "tiles");
    assert_bad(hz_body_set_velocity(world, ground, (hz_vec2){1, 0}), "static");
    assert_bad(hz_body_set_angular_velocity(world, ground, 1), "static");
    assert_bad_zero(hz_body_pose_between(world, box, 1.5f).position.x, "from 0 to 1");
    assert_bad_zero(hz_body_collider(world, box, -1).id, "index is -1");
    assert_bad_zero(hz_body_vertices(world, box, (hz_space)2, NULL, 0), "space is 2");
    assert_bad_zero(hz_body_vertices(world, box, HZ_LOCAL_SPACE, NULL, 4), "vertices is NULL");
    assert_bad_zero(hz_collider_vertices(world, collider, HZ_LOCAL_SPACE, NULL, -1), "capacity");
    hz_world_destroy(world);
}

TEST(no_call_can_leave_a_dynamic_body_without_mass) {
    hz_body box;
    hz_world *world = make_scene(&box);
    hz_collider collider = hz_body_collider(world, box, 0);
    hz_shape rod = hz_segment((hz_vec2){0, 0}, (hz_vec2){1, 0});
    hz_body rail = add_body(world, (hz_body_def){HZ_STATIC, rod});
    hz_body weighted = add_body(world, (hz_body_def){.shape = rod, .mass = &(hz_mass){1}});
    assert_bad_zero(hz_body_create(world, &(hz_body_def){0}).id, "no mass");
    assert_bad_zero(hz_body_create(world, &(hz_body_def){.shape = rod}).id, "no mass");
    assert_bad_body("no mass", .material = &(hz_material){.friction = 1});
    assert_bad(hz_body_set_type(world, rail, HZ_DYNAMIC), "no mass");
    assert_bad(hz_body_set_mass(world, weighted, NULL), "no mass");
    assert_bad(hz_body_set_mass(world, box, &(hz_mass){0}), "no mass");
    assert_bad(hz_collider_set_material(world, collider, (hz_material){0}), "no mass");
    assert_bad(hz_collider_destroy(world, collider), "no mass");
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stale_handle_is_reported_also_when_its_slot_is_used_again),
        cmocka_unit_test(so_is_one_that_was_never_given_out),
        cmocka_unit_test(a_null_world_is_harmless),
        cmocka_unit_test(a_bad_world_def_is_reported_through_its_callback),
        cmocka_unit_test(bad_settings_are_refused),
        cmocka_unit_test(a_bad_body_def_names_its_field),
        cmocka_unit_test(a_bad_shape_is_refused_on_a_new_body_and_on_an_old_one),
        cmocka_unit_test(bad_arguments_leave_a_body_as_it_was),
        cmocka_unit_test(no_call_can_leave_a_dynamic_body_without_mass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
