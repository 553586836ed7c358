// Checking an emitter's def, and starting its script.
#include "world/emitters.h"

#include <string.h>

static bool check_carrier(hz_world *world, const hz_emitter_def *def) {
    hz_error *error = &world->error;
    bool has_bullet = def->bullet.id != 0 || def->bullet.swarm.id != 0;
    if (def->body.id != 0 && has_bullet) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "body and bullet are both given; give one at most");
    }
    if (has_bullet && hz_bullet_index(world, def->bullet) == HZ_NONE) {
        return hz_fail_stale(error, "bullet", def->bullet.id);
    }
    if (has_bullet && !hz_is_zero(def->position)) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "position is given, but the emitter is where its bullet is");
    }
    if ((has_bullet || def->body.id != 0) && def->speed != 0) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "speed is only for a bare emitter; set the velocity of what carries it");
    }
    return hz_check_body_or_none(world, "body", def->body);
}

static bool check_numbers(hz_error *error, const hz_emitter_def *def) {
    return hz_check_vec2(error, "position", def->position) &&
           hz_check_number(error, "direction", def->direction) &&
           hz_check_number(error, "speed", def->speed) &&
           hz_check_vec2(error, "target", def->target) &&
           hz_check_finite(error, "rank", def->rank) &&
           hz_check_finite(error, "fixed_random", def->fixed_random);
}

// Leaves the routine that the def names, or HZ_NONE for the top ones.
static bool find_routine(hz_error *error, const hz_emitter_def *def, int *routine) {
    *routine = def->routine ? hz_script_find_routine(def->script, def->routine) : HZ_NONE;
    if (def->routine && *routine == HZ_NONE) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "routine is '%.63s', but the script has none of that name", def->routine);
    }
    int wanted = def->routine ? hz_script_routines(def->script)[*routine].parameters : 0;
    if (def->argument_count != wanted) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "%s takes %d argument%s, not %d",
                       def->routine ? def->routine : "a script's top level", wanted,
                       wanted == 1 ? "" : "s", def->argument_count);
    }
    bool is_valid = wanted == 0 || hz_check_pointer(error, "arguments", def->arguments);
    for (int i = 0; i < wanted && is_valid; i++) {
        is_valid = hz_check_finite(error, "an argument", def->arguments[i]);
    }
    return is_valid;
}

static bool find_named_swarm(hz_world *world, const hz_emitter_def *def, const char *name,
                             hz_swarm *found) {
    for (int i = 0; i < def->swarm_count; i++) {
        if (def->swarms[i].name && strcmp(def->swarms[i].name, name) == 0) {
            *found = def->swarms[i].swarm;
            return hz_swarm_exists(world, *found) || hz_fail_stale(&world->error, name, found->id);
        }
    }
    return def->script->may_lack_swarms ||
           hz_fail(&world->error, HZ_BAD_ARGUMENT,
                   "the script fires into '%s', but swarms has none of that name", name);
}

static bool find_swarms(hz_world *world, const hz_emitter_def *def, hz_swarm *swarms) {
    hz_error *error = &world->error;
    swarms[0] = def->swarm.id != 0 ? def->swarm : def->bullet.swarm;
    if (swarms[0].id == 0 && def->script->needs_swarm) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "the script fires; give a swarm for its bullets");
    }
    if (swarms[0].id != 0 && !hz_swarm_exists(world, swarms[0])) {
        return hz_fail_stale(error, "swarm", swarms[0].id);
    }
    bool is_valid = hz_check_int(error, "swarm_count", def->swarm_count, 0, INT32_MAX) &&
                    (def->swarm_count == 0 || hz_check_pointer(error, "swarms", def->swarms));
    for (int i = 0; i < def->script->swarm_count && is_valid; i++) {
        swarms[i + 1] = swarms[0];
        is_valid =
            find_named_swarm(world, def, hz_script_swarm_name(def->script, i), &swarms[i + 1]);
    }
    return is_valid;
}

static bool starts_with(const hz_script *script, int chosen, int routine) {
    return chosen == HZ_NONE ? hz_script_routines(script)[routine].is_top : routine == chosen;
}

// All that could fail, so that what follows cannot.
static bool reserve(hz_world *world, const hz_emitter_def *def, int chosen) {
    hz_director *director = &world->director;
    const hz_allocator *allocator = &world->allocator;
    int slots = hz_slots_needed(&director->slots, 1), threads = 0, words = 0;
    for (int i = 0; i < def->script->routine_count; i++) {
        if (starts_with(def->script, chosen, i)) {
            threads++;
            words += hz_first_stack_size(&hz_script_routines(def->script)[i]);
        }
    }
    if (!hz_director_reserve(director, allocator, slots) ||
        !hz_slots_reserve(&director->slots, allocator, 1) ||
        !HZ_RESERVE(allocator, director->emitters, slots) ||
        !hz_threads_reserve(&director->threads, allocator, threads, words)) {
        return false;
    }
    hz_emitter_info carried = {.bullet = def->bullet};
    return def->bullet.id == 0 ||
           hz_prepare_for_threads(hz_emitter_bullets(world, &carried), allocator);
}

// Returns the first.
static int start_threads(hz_world *world, const hz_emitter_def *def, int chosen, int slot) {
    uint32_t now = hz_frame_number(world);
    hz_random random = {def->seed != 0 ? def->seed
                                       : hz_mix(hz_slot_id(&world->director.slots, slot)) + now};
    hz_thread thread = {.emitter = slot, .wake = now, .born = now, .is_own = true};
    int32_t first = 0;
    for (int i = 0; i < def->script->routine_count; i++) {
        if (starts_with(def->script, chosen, i)) {
            thread.random.state = hz_random_bits(&random);
            int started =
                hz_start_thread(world, thread, &hz_script_routines(def->script)[i], def->arguments);
            hz_append_threads(world, &first, started);
        }
    }
    return first;
}

static double first_direction(const hz_emitter_def *def) {
    return def->direction == 0 ? def->script->facing
                               : hz_or_default(def->direction, 0) * HZ_DEGREES_A_RADIAN;
}

static void board_bullet(hz_world *world, const hz_emitter_def *def, int slot, int threads) {
    hz_bullets *bullets = hz_emitter_bullets(world, hz_emitter_at(world, slot));
    int index = hz_bullet_index(world, def->bullet);
    hz_course course;
    hz_load_course(bullets, index, &course);
    if (hz_is_zero(course.velocity) && bullets->thread[index] == 0) {
        hz_course_set(&course, HZ_DIRECTION, first_direction(def));
    }
    hz_course_read(&course, HZ_DIRECTION); // so that it keeps its direction if it is stopped
    hz_store_course(bullets, &world->allocator, index, &course, 0);
    hz_append_threads(world, &bullets->thread[index], threads);
    bullets->wake[index] = hz_frame_number(world);
}

static int add_emitter(hz_world *world, const hz_emitter_def *def) {
    hz_director *director = &world->director;
    hz_error *error = &world->error;
    if (!hz_check_pointer(error, "def", def) || !hz_check_pointer(error, "script", def->script)) {
        return HZ_NONE;
    }
    hz_emitter_info emitter = {
        .situation = {.rank = def->rank,
                      .fixed_random = def->fixes_random ? def->fixed_random : (double)NAN,
                      .target = def->target},
        .holders = 1,
        .is_transient = def->transient,
        .user_data = def->user_data,
        .position = def->position,
        .body = def->body,
        .target_body = def->target_body,
        .bullet = def->bullet,
    };
    int routine;
    if (!check_numbers(error, def) || !check_carrier(world, def) ||
        !hz_check_body_or_none(world, "target_body", def->target_body) ||
        !find_routine(error, def, &routine) || !find_swarms(world, def, emitter.swarms) ||
        !(reserve(world, def, routine) || hz_fail_memory(error))) {
        return HZ_NONE;
    }
    emitter.script = hz_block_pool_add(&director->scripts, def->script, hz_script_size(def->script),
                                       &world->allocator, error);
    if (emitter.script == HZ_NONE) {
        return HZ_NONE;
    }
    hz_course_set(&emitter.course, HZ_DIRECTION, first_direction(def));
    hz_course_set(&emitter.course, HZ_SPEED, def->speed);
    hz_track_target(world, &emitter);

    int slot = hz_slots_take(&director->slots);
    director->emitters.count = director->slots.table.count;
    *hz_emitter_at(world, slot) = emitter;
    int threads = start_threads(world, def, routine, slot);
    if (def->bullet.id != 0) {
        board_bullet(world, def, slot, threads);
    } else {
        hz_emitter_at(world, slot)->thread = threads;
    }
    return slot;
}

hz_emitter hz_emitter_create(hz_world *world, const hz_emitter_def *def) {
    if (!hz_may_change(world, __func__)) {
        return (hz_emitter){0};
    }
    int slot;
    HZ_IN_STANDARD_MODE(slot = add_emitter(world, def));
    if (slot == HZ_NONE) {
        HZ_REPORT(world);
        return (hz_emitter){0};
    }
    return (hz_emitter){hz_slot_id(&world->director.slots, slot)};
}
