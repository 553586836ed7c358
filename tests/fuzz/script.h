// Scripts, their expressions, and BulletML. What compiles is run, and moved to another world
// halfway, so that the verifier of snapshots sees the compilers' code too.
#ifndef HZ_TESTS_FUZZ_SCRIPT_H
#define HZ_TESTS_FUZZ_SCRIPT_H

#include "fuzzing.h"

#include <hazumi/bulletml.h>

typedef struct range {
    hz_world *world;
    hz_swarm swarm;
} range;

// `variant` chooses what carries the emitter.
static range start_firing(const hz_script *script, size_t variant, account *books) {
    hz_world *world = hz_world_create(
        &(hz_world_def){.frame_time = 1, .substeps = 1, .allocator = allocator_of(books)});
    hz_swarm swarm = hz_swarm_create(world, &(hz_swarm_def){.capacity = 16});
    hz_named_swarm named[HZ_MAX_SCRIPT_SWARMS];
    hz_emitter_def def = {
        .script = script, .swarm = swarm, .swarms = named, .target = {3, 40}, .rank = 0.5};
    for (const char *name; (name = hz_script_swarm_name(script, def.swarm_count));) {
        named[def.swarm_count++] = (hz_named_swarm){name, swarm};
    }
    if (variant % 8 == 1) {
        def.body = hz_body_create(world, &(hz_body_def){.type = HZ_KINEMATIC, .angle = 1});
        def.target_body = hz_body_create(
            world, &(hz_body_def){.type = HZ_KINEMATIC, .position = {9, 9}, .velocity = {1, 0}});
    } else if (variant % 8 == 2) {
        hz_swarm_spawn(world, swarm, &(hz_bullet){.velocity = {1, 1}}, 1);
        def.bullet = hz_swarm_bullet_handle(world, swarm, 0);
    }
    REQUIRE(hz_emitter_create(world, &def).id != 0);
    return (range){world, swarm};
}

static void fire_for(range at, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        if (hz_world_step(at.world) != HZ_OK) {
            require_reason(hz_world_error(at.world));
        }
    }
    hz_columns bullets = hz_swarm_columns(at.world, at.swarm);
    for (int i = 0; i < bullets.count; i++) {
        REQUIRE(isfinite(bullets.x[i] + bullets.y[i]));
        REQUIRE(isfinite(bullets.velocity_x[i] + bullets.velocity_y[i]));
    }
}

static void run_script(const hz_script *script, size_t variant, account *books) {
    range first = start_firing(script, variant, books);
    fire_for(first, 4);
    hz_snapshot saved = {.allocator = allocator_of(books)};
    range second = {hz_world_create(&(hz_world_def){.allocator = saved.allocator}), first.swarm};
    REQUIRE(hz_world_save(first.world, &saved) == HZ_OK);
    REQUIRE(hz_world_restore(second.world, saved.bytes, saved.size, NULL) == HZ_OK);
    fire_for(first, 3);
    fire_for(second, 3);
    REQUIRE(hz_world_hash(first.world) == hz_world_hash(second.world));
    hz_snapshot_release(&saved);
    hz_world_destroy(first.world);
    hz_world_destroy(second.world);
}

// Runs and destroys the script, or checks why there is none.
static bool try_script(hz_script *script, const hz_error *error, size_t size, account *books) {
    bool is_accepted = script != NULL;
    if (is_accepted) {
        REQUIRE(error->status == HZ_OK);
        run_script(script, size, books);
    } else {
        require_reason(error);
    }
    hz_script_destroy(script);
    REQUIRE(books->held == 0);
    return is_accepted;
}

// The speed of the first bullet, which may be negative; NaN if there is none. It ends the script.
static float first_speed(hz_script *script) {
    if (!script) {
        return NAN;
    }
    account books = {0};
    range at = start_firing(script, 0, &books);
    fire_for(at, 1);
    hz_columns bullets = hz_swarm_columns(at.world, at.swarm);
    float speed = bullets.count > 0 ? bullets.velocity_x[0] : NAN;
    hz_world_destroy(at.world);
    hz_script_destroy(script);
    return speed;
}

// Scripts and BulletML have a parser each, and these must agree on plain arithmetic.
static bool compare_arithmetic(const uint8_t *bytes, size_t size) {
    char sum[256] = "", text[512];
    memcpy(sum, as_text(bytes, size), size < sizeof sum ? size : 0);
    if (strspn(sum, "0123456789.+-*/() ") != size || strstr(sum, "--")) { // a comment in scripts
        return false;
    }
    (void)snprintf(text, sizeof text,
                   "<bulletml><action label='top'><fire><direction type='absolute'>90</direction>"
                   "<speed>%s</speed><bullet/></fire></action></bulletml>",
                   sum);
    hz_script *bulletml = hz_bulletml_compile(&(hz_bulletml_def){.text = text}, NULL);
    if (!bulletml) {
        return false;
    }
    (void)snprintf(text, sizeof text, "fire absolute 0, speed %s", sum);
    hz_error error;
    hz_script *script = hz_script_parse(text, &error);
    REQUIRE(script || error.status == HZ_OVER_LIMIT); // which they count in different ways
    bool is_compared = script != NULL;
    float one = first_speed(bulletml), other = first_speed(script);
    REQUIRE(!is_compared || one == other || (isnan(one) && isnan(other)));
    return is_compared;
}

static bool fuzz_script(const uint8_t *bytes, size_t size) {
    account books = {0};
    hz_error error = {0};
    hz_pattern *wave = hz_pattern_create(
        &(hz_pattern_def){.run_count = 2, .values = (const float[]){1, 2, -1, 0}}, NULL);
    hz_script_def def = {.text = as_text(bytes, size),
                         .text_size = size,
                         .patterns = &(hz_named_pattern){"wave", wave},
                         .pattern_count = 1,
                         .allocator = allocator_of(&books)};
    hz_script *script = hz_script_create(&def, &error);
    hz_pattern_destroy(wave);
    if (!script) {
        require_place(&error, size);
    }
    REQUIRE(books.most < 65536 + 4096 * size);
    return try_script(script, &error, size, &books) || compare_arithmetic(bytes, size);
}

static bool fuzz_bulletml(const uint8_t *bytes, size_t size) {
    account books = {0};
    hz_error error = {0};
    hz_bulletml_def def = {.text = as_text(bytes, size),
                           .text_size = size,
                           .speed = size % 3 == 0 ? 60 : 1,
                           .y_up = size % 5 == 0,
                           .allocator = allocator_of(&books)};
    return try_script(hz_bulletml_compile(&def, &error), &error, size, &books);
}

#endif
