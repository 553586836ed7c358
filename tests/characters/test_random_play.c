// Seeded levels and seeded input.
#include "character_testing.h"

enum { COLUMNS = 40, ROWS = 14 };

// A closed cave of tiles one metre square.
static void add_cave(stage *s, hz_random *random) {
    uint8_t tiles[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            bool is_rim = row == 0 || row == ROWS - 1 || column == 0 || column == COLUMNS - 1;
            tiles[row][column] = is_rim || (column != 20 && hz_random_int(random, 0, 6) == 0);
        }
    }
    add_body(s->world,
             (hz_body_def){HZ_STATIC, hz_tiles(tiles[0], COLUMNS, ROWS, place_in(s, 1, 1))});
}

static void press_buttons(stage *s, hz_random *random, float *speed) {
    if (hz_random_int(random, 0, 20) == 0) {
        *speed = 3.0f * hz_random_int(random, -4, 4);
    }
    if (s->hero.ground.body.id && hz_random_int(random, 0, 15) == 0) {
        jump(s, 3.0f * hz_random_int(random, 1, 4));
    }
    s->hero.drop = hz_random_int(random, 0, 30) == 0;
}

static bool has_room(const stage *s, float right, float up) {
    hz_shape shape = hz_collider_shape(s->world, hz_body_collider(s->world, s->hero.body, 0));
    hz_vec2 position =
        hz_vec2_add(hz_body_position(s->world, s->hero.body), place_in(s, right, up));
    return hz_world_is_free(s->world, hz_shape_at(shape, position, 0),
                            &(hz_filter){.types = HZ_STATIC_BODIES});
}

// Speeds are whole numbers, so corners often meet exactly.
STAGE_TEST(among_tiles_it_is_stopped_only_by_what_is_really_there) {
    hz_random random = {s->moves_last + (uint64_t)s->second};
    add_cave(s, &random);
    enter(s, 20.5f, 5);
    float speed = 0;
    int landings = 0, walls = 0;
    for (int frame = 0; frame < 2000; frame++) {
        press_buttons(s, &random, &speed);
        bool was_airborne = !s->hero.ground.body.id;
        hz_vec2 before = feet(s);
        run(s, speed, 1);
        assert_true(has_room(s, 0, 0) && !s->hero.crushed);
        if (s->hero.ground.body.id) {
            assert_false(has_room(s, 0, -0.02f));
            landings += was_airborne;
        }
        if (!s->is_round && fabsf(feet(s).x - before.x - speed / 60) > 0.006f) {
            // It may have gone past the wall's end within the frame.
            float ahead = copysignf(0.02f, speed), rise = before.y - feet(s).y;
            assert_false(has_room(s, ahead, 0) && has_room(s, ahead, rise) &&
                         has_room(s, ahead - speed / 60, rise));
            walls++;
        }
        assert_true(s->hero.ground.body.id || pace(s).y > 0 || s->is_round ||
                    has_room(s, 0, -0.006f));
    }
    assert_true(landings > 10 && (walls > 10 || s->is_round));
}

static uint64_t play_among_machines(stage *s, uint64_t seed) {
    hz_random random = {seed};
    add_cave(s, &random);
    hz_body machines[12];
    for (int i = 0; i < COUNT_OF(machines); i++) {
        hz_vec2 at = hz_vec2_add((hz_vec2){20, 6}, random_vec2(&random, 4));
        hz_body_def def = {.type = i % 3 ? HZ_KINEMATIC : HZ_DYNAMIC,
                           .position = place_in(s, at.x, at.y)};
        def.shape = random_shape(&random, s->scale.x);
        def.angular_velocity = hz_random_float(&random, -2, 2) / s->second;
        machines[i] = add_body(s->world, i % 4 ? def : one_way(s, def));
    }
    enter(s, 20.5f, 5);
    s->hero.step_height = 0.3f * s->scale.x;
    float speed = 0;
    for (int frame = 0; frame < 700; frame++) {
        hz_body machine = machines[frame % COUNT_OF(machines)];
        hz_vec2 chase =
            hz_vec2_add(hz_vec2_sub(feet(s), position_of(s, machine)), random_vec2(&random, 4));
        assert_ok(hz_body_set_velocity(s->world, machine, velocity_in(s, chase.x, chase.y)));
        press_buttons(s, &random, &speed);
        run(s, speed, 1);
        if (!has_room(s, 0, 0) &&
            !(has_room(s, 0.004f, 0.004f) || has_room(s, -0.004f, 0.004f) ||
              has_room(s, 0.004f, -0.004f) || has_room(s, -0.004f, -0.004f))) {
            fail_msg("in the rock at (%g, %g) in frame %d", feet(s).x, feet(s).y, frame);
        }
        assert_true(hz_vec2_length(pace(s)) < 100);
    }
    return hz_world_hash(s->world);
}

STAGE_TEST(nothing_that_moves_can_force_it_into_the_rock) {
    play_among_machines(s, s->is_round + 2 * s->moves_last + (uint64_t)s->second);
}

TEST(play_is_the_same_with_every_instruction_set) {
    uint64_t expected = 0;
    for (hz_simd simd = HZ_SIMD_SCALAR; simd <= HZ_SIMD_NEON; simd++) {
        stage s = {hz_world_create(&(hz_world_def){{0, -GRAVITY}, .simd = simd}), {1, 1}, 1};
        if (s.world) {
            uint64_t hash = play_among_machines(&s, 5);
            expected = expected ? expected : hash;
            assert_int_equal(hash, expected);
            hz_world_destroy(s.world);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_tiles_it_is_stopped_only_by_what_is_really_there),
        cmocka_unit_test(nothing_that_moves_can_force_it_into_the_rock),
        cmocka_unit_test(play_is_the_same_with_every_instruction_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
