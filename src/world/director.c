// The director's stages of a step.
#include "world/turns.h"

static void note_no_memory(hz_director *director) {
    hz_error error = {0};
    hz_fail(&error, HZ_OUT_OF_MEMORY,
            "out of memory; the step was finished without some of what scripts asked for");
    hz_note_failure(director, &error);
}

static float frame_time(const hz_world *world) {
    return world->physics.settings.frame_time;
}

// Brings an emitter's target and its budget up to date, for itself and for its bullets.
static void brief(hz_world *world, int slot) {
    hz_emitter_info *emitter = hz_emitter_at(world, slot);
    bool has_target = hz_track_target(world, emitter);
    emitter->steps_left = HZ_MAX_SCRIPT_STEPS;
    emitter->is_suspect = false;
    int body = hz_slots_find(&world->physics.bodies.slots, emitter->body.id);
    emitter->is_held = body != HZ_NONE && hz_bit(world->physics.bodies.disabled, body);
    world->director.beacons.items[slot + 1] =
        (hz_beacon){emitter->situation.target, has_target ? frame_time(world) : 0, 0};
}

// A static body stays where it is.
static void set_velocity(hz_world *world, hz_emitter_info *emitter, hz_vec2 velocity) {
    hz_body_table *bodies = &world->physics.bodies;
    int body = hz_slots_find(&bodies->slots, emitter->body.id);
    emitter->course.velocity = velocity;
    if (body != HZ_NONE && bodies->infos[body].type != HZ_STATIC) {
        hz_motion now = hz_own_velocity(bodies, body);
        if (!hz_are_equal(now.linear, velocity)) {
            hz_body_change_velocity(&world->physics, body, velocity, now.angular);
        }
    }
}

static bool is_moving(const hz_world *world, int slot) {
    const hz_emitter_info *emitter = hz_emitter_at(world, slot);
    return hz_emitter_lives(world, slot) && emitter->bullet.id == 0 &&
           emitter->progress <= HZ_FINISHED;
}

// The frame does not count for its threads.
static void hold_emitter(hz_director *director, const hz_emitter_info *emitter) {
    for (int number = emitter->thread; number != 0;) {
        hz_thread *thread = hz_thread_at(&director->threads, number);
        thread->wake++;
        thread->born++;
        number = thread->next;
    }
}

static void play_emitter(hz_world *world, int slot) {
    hz_emitter_info *emitter = hz_emitter_at(world, slot);
    hz_beacon target = world->director.beacons.items[slot + 1];
    hz_player player = {world, .threads = &emitter->thread, .body = emitter->body,
                        .swarm = HZ_NONE};
    hz_load_emitter(world, emitter, &player.actor);
    hz_course_advance(&player.actor.course, hz_vec2_sub(target.position, player.actor.position),
                      (double)emitter->homing_rate * target.time);
    hz_take_turns(&player);
    emitter->course = player.actor.course;
    set_velocity(world, emitter, player.actor.course.velocity);
}

static void play_bullet(hz_world *world, int swarm, int index) {
    hz_bullets *bullets = &world->swarms.infos.items[swarm].bullets;
    hz_player player;
    player.world = world;
    player.threads = &bullets->thread[index];
    player.body = (hz_body){0};
    player.swarm = swarm;
    player.index = index;
    player.ended = 0;
    hz_load_bullet(bullets, index, &player.actor);
    bullets->wake[index] = hz_take_turns(&player);
    if (player.actor.has_vanished) {
        hz_bullets_remove(bullets, index);
    } else if (player.actor.changed &&
               !hz_store_course(bullets, &world->allocator, index, &player.actor.course,
                                player.actor.changed)) {
        note_no_memory(&world->director);
    }
}

static hz_beacon beacon_of(const hz_world *world, hz_homing homing) {
    const hz_body_table *bodies = &world->physics.bodies;
    int body = hz_slots_find(&bodies->slots, homing.target_body.id);
    return (hz_beacon){
        .position = body != HZ_NONE ? bodies->transforms[body].position : homing.target,
        .time = body != HZ_NONE || homing.target_body.id == 0 ? frame_time(world) : 0,
        .rate = homing.turn_rate * (float)HZ_DEGREES_A_RADIAN,
    };
}

static void play_swarm(hz_world *world, int slot) {
    hz_swarm_info *swarm = &world->swarms.infos.items[slot];
    hz_bullets *bullets = &swarm->bullets;
    hz_simd simd = world->physics.simd;
    hz_beacon own = beacon_of(world, swarm->homing);
    hz_bullets_pad(bullets);
    for (int first = 0; first < bullets->count; first += HZ_BATCH) {
        hz_batch batch = {first, hz_min_int(HZ_BATCH, bullets->count - first)};
        hz_advance_courses(bullets, simd, batch, own, world->director.beacons.items);
        int32_t waking[HZ_BATCH];
        int count = bullets->thread ? HZ_PICK(simd, hz_find_waking)(
                                          bullets->wake, hz_frame_number(world), batch, waking)
                                    : 0;
        for (int i = 0; i < count; i++) {
            if (bullets->thread[waking[i]] != 0 && bullets->marks[waking[i]] == HZ_MARK_NONE) {
                play_bullet(world, slot, waking[i]);
            }
        }
    }
}

void hz_director_act(hz_world *world) {
    hz_director *director = &world->director;
    director->signals.count = 0;
    director->failure.status = HZ_OK;
    director->steps_left = HZ_SHARED_SCRIPT_STEPS;
    for (int slot = 0; slot < director->emitters.count; slot++) {
        if (hz_slot_in_use(&director->slots, slot)) {
            brief(world, slot);
        }
    }
    for (int slot = 0; slot < director->emitters.count; slot++) {
        if (hz_emitter_at(world, slot)->is_held) {
            hold_emitter(director, hz_emitter_at(world, slot));
        } else if (is_moving(world, slot)) {
            play_emitter(world, slot);
        }
    }
    for (int slot = 0; slot < world->swarms.infos.count; slot++) {
        if (world->swarms.infos.items[slot].bullets.steered_y) {
            play_swarm(world, slot);
        }
    }
}

// As a bullet does, it moves and then accelerates. A body has moved already.
static void move_emitter(hz_world *world, hz_emitter_info *emitter) {
    hz_actor actor;
    hz_load_emitter(world, emitter, &actor);
    hz_vec2 velocity = actor.course.velocity;
    hz_vec2 acceleration = {(float)hz_ramp_value(&actor.course.ramps[HZ_ACCELERATION_X]),
                            (float)hz_ramp_value(&actor.course.ramps[HZ_ACCELERATION_Y])};
    if (hz_emitter_is_bare(emitter)) {
        emitter->position =
            hz_bounded_vec2(hz_advance(emitter->position, velocity, frame_time(world)));
    }
    set_velocity(world, emitter,
                 hz_bounded_vec2(hz_advance(velocity, acceleration, frame_time(world))));
}

static bool is_over(const hz_world *world, int slot) {
    const hz_emitter_info *emitter = hz_emitter_at(world, slot);
    return !hz_emitter_lives(world, slot) ||
           (emitter->is_transient && emitter->progress != HZ_RUNNING &&
            !(is_moving(world, slot) && hz_course_has_ramps(&emitter->course)));
}

bool hz_director_finish(hz_world *world) {
    hz_director *director = &world->director;
    for (int slot = 0; slot < world->swarms.infos.count; slot++) {
        hz_settle_legacies(world, &world->swarms.infos.items[slot].bullets);
    }
    if (!hz_deliver_births(world)) {
        note_no_memory(director);
    }
    for (int slot = 0; slot < director->emitters.count; slot++) {
        hz_emitter_info *emitter = hz_emitter_at(world, slot);
        if (is_moving(world, slot) && !emitter->is_held) {
            move_emitter(world, emitter);
        }
        if (emitter->holders > 0 && !emitter->is_destroyed && is_over(world, slot)) {
            hz_retire_emitter(world, slot);
        }
    }
    if (director->failure.status != HZ_OK) {
        world->error = director->failure;
    }
    return director->failure.status == HZ_OK;
}

bool hz_director_reserve(hz_director *director, const hz_allocator *allocator, int slots) {
    if (!director->stack) {
        director->stack = hz_allocate(allocator, HZ_MAX_SCRIPT_STACK, sizeof(double));
    }
    if (!director->stack || !HZ_RESERVE(allocator, director->beacons, slots + 1)) {
        return false;
    }
    director->beacons.count = 1; // the row for no target; the others are written in each step
    director->beacons.items[0] = (hz_beacon){0};
    return true;
}

void hz_director_clear_swarm(hz_world *world, int swarm) {
    hz_bullets *bullets = &world->swarms.infos.items[swarm].bullets;
    hz_bullets_clear(bullets);
    hz_settle_legacies(world, bullets);
}

static void hash_emitter(const hz_emitter_info *emitter, hz_hasher *hasher) {
    const int64_t integers[] = {emitter->script,       emitter->holders,    emitter->thread,
                                emitter->progress,     emitter->user_data,  emitter->is_destroyed,
                                emitter->is_transient, emitter->own_threads};
    const uint64_t ids[] = {emitter->body.id, emitter->target_body.id, emitter->bullet.swarm.id,
                            emitter->bullet.id};
    for (size_t i = 0; i < sizeof integers / sizeof *integers; i++) {
        hz_hash_int(hasher, integers[i]);
    }
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++) {
        hz_hash_bits(hasher, ids[i]);
    }
    for (int i = 0; i <= HZ_MAX_SCRIPT_SWARMS; i++) {
        hz_hash_bits(hasher, emitter->swarms[i].id);
    }
    hz_hash_double(hasher, emitter->situation.rank);
    hz_hash_double(hasher, emitter->situation.fixed_random);
    hz_hash_words(hasher, &emitter->situation.target, sizeof(hz_vec2));
    hz_hash_words(hasher, &emitter->position, sizeof(hz_vec2));
    hz_hash_words(hasher, &emitter->course, sizeof(hz_course));
    hz_hash_float(hasher, emitter->homing_rate);
}

void hz_director_hash(const hz_world *world, hz_hasher *hasher) {
    const hz_director *director = &world->director;
    hz_block_pool_hash(&director->scripts, hasher);
    hz_slots_hash(&director->slots, hasher);
    hz_threads_hash(&director->threads, hasher);
    for (int slot = 0; slot < director->emitters.count; slot++) {
        hash_emitter(hz_emitter_at(world, slot), hasher);
    }
    for (int slot = 0; slot < world->swarms.infos.count; slot++) {
        const hz_homing *homing = &world->swarms.infos.items[slot].homing;
        hz_hash_float(hasher, homing->turn_rate);
        hz_hash_words(hasher, &homing->target, sizeof(hz_vec2));
        hz_hash_bits(hasher, homing->target_body.id);
    }
}

void hz_director_release(hz_director *director, const hz_allocator *allocator) {
    hz_block_pool_release(&director->scripts, allocator);
    hz_slots_release(&director->slots, allocator);
    hz_threads_release(&director->threads, allocator);
    hz_release(allocator, director->emitters.items);
    hz_release(allocator, director->signals.items);
    hz_release(allocator, director->stack);
    hz_release(allocator, director->beacons.items);
    hz_release(allocator, director->births.items);
}
