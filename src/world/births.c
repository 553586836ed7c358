// The bullets that scripts fire.
#include "world/turns.h"

static bool check_shot(hz_error *error, const double *shot) {
    static const struct {
        const char *noun;
        double limit;
    } operands[HZ_SHOT_OPERANDS] = {
        [HZ_SHOT_COUNT] = {"the number of bullets", 1.0e300},
        [HZ_SHOT_IS_RING] = {"the ring", 1},
        [HZ_SHOT_SPREAD] = {"the spread", 1.0e18},
        [HZ_SHOT_DIRECTION] = {"the bullet's direction", 1.0e18},
        [HZ_SHOT_SPEED] = {"the bullet's speed", HZ_MAX_MAGNITUDE},
        [HZ_SHOT_OFFSET_X] = {"the offset", HZ_MAX_MAGNITUDE},
        [HZ_SHOT_OFFSET_Y] = {"the offset", HZ_MAX_MAGNITUDE},
        [HZ_SHOT_RADIUS] = {"the radius", HZ_MAX_MAGNITUDE},
        [HZ_SHOT_LIFETIME] = {"the lifetime", INT32_MAX},
        [HZ_SHOT_USER_DATA] = {"the user data", INT32_MAX},
        [HZ_SHOT_SWARM] = {"the swarm's number", HZ_MAX_SCRIPT_SWARMS},
    };
    for (int i = 0; i < HZ_SHOT_OPERANDS; i++) {
        if (!(fabs(shot[i]) <= operands[i].limit)) {
            return hz_check_result(error, operands[i].noun, shot[i], operands[i].limit);
        }
    }
    return shot[HZ_SHOT_LIFETIME] >= 0 ||
           hz_fail(error, HZ_BAD_ARGUMENT, "the lifetime is negative");
}

// From the shot's direction to that of one of its bullets.
static double turn_of(const double *shot, int index, int count) {
    if (shot[HZ_SHOT_IS_RING] != 0) {
        return 360.0 * index / count;
    }
    return count > 1 ? shot[HZ_SHOT_SPREAD] * ((double)index / (count - 1) - 0.5) : 0;
}

static hz_birth birth_of(const double *shot, hz_vec2 origin, double turn) {
    hz_birth birth = {
        .position = origin,
        .direction = (float)hz_wrap(shot[HZ_SHOT_DIRECTION] + turn, -180, 180),
        .speed = (float)shot[HZ_SHOT_SPEED],
        .lifetime = hz_max_int((int32_t)shot[HZ_SHOT_LIFETIME], shot[HZ_SHOT_LIFETIME] > 0),
        .user_data = (int32_t)shot[HZ_SHOT_USER_DATA],
    };
    birth.velocity = hz_polar_velocity(birth.direction, birth.speed);
    if (shot[HZ_SHOT_RADIUS] != 0) {
        hz_vec2 out = hz_polar_velocity(birth.direction, (float)shot[HZ_SHOT_RADIUS]);
        birth.position = hz_vec2_add(origin, out);
    }
    birth.position = hz_bounded_vec2(birth.position);
    return birth;
}

// An offset turns with the body that fires.
static hz_vec2 origin_of(const hz_actor *actor, const double *shot) {
    hz_vec2 offset = {(float)shot[HZ_SHOT_OFFSET_X], (float)shot[HZ_SHOT_OFFSET_Y]};
    return hz_vec2_add(actor->position,
                       actor->angle != 0 ? hz_vec2_rotate(offset, actor->angle) : offset);
}

// Returns how many of `count` bullets a swarm has room for, and counts the rest as refused.
static int admit(hz_swarm_info *swarm, int count) {
    hz_bullets *bullets = &swarm->bullets;
    int room = bullets->capacity - (bullets->count - bullets->removed) - swarm->births;
    int taken = hz_min_int(count, room);
    bullets->refused += (uint64_t)(count - taken);
    return taken;
}

// Like its columns, a swarm's threads are given room all at once, and not by copying them to ever
// larger arrays. A routine's stack tends to gain a loop or two before it first waits.
static bool make_room(hz_world *world, int swarm, const hz_routine *routine) {
    hz_threads *threads = &world->director.threads;
    int capacity = world->swarms.infos.items[swarm].bullets.capacity;
    int64_t words = (int64_t)capacity * (hz_first_stack_size(routine) + 2);
    return threads->table.capacity >= capacity ||
           (HZ_RESERVE(&world->allocator, threads->words,
                       words < HZ_MAX_STACK_WORDS ? words : HZ_MAX_STACK_WORDS) &&
            HZ_RESERVE(&world->allocator, threads->table, capacity));
}

// A swarm that has been destroyed takes nothing, which is no fault of the script's.
bool hz_fire(hz_world *world, hz_machine *machine, int emitter, const hz_instruction *instruction,
             int *shots) {
    hz_director *director = &world->director;
    const double *shot = machine->stack + machine->size;
    if (!check_shot(machine->error, shot)) {
        return false;
    }
    if (shot[HZ_SHOT_COUNT] >= HZ_MAX_SCRIPT_SHOTS + 1 - *shots) {
        return hz_fail(machine->error, HZ_OVER_LIMIT,
                       "the script is over its budget of %d bullets without a wait of 1 or more",
                       HZ_MAX_SCRIPT_SHOTS);
    }
    int count = shot[HZ_SHOT_COUNT] >= 1 ? (int)shot[HZ_SHOT_COUNT] : 0;
    *shots += count;
    hz_swarm into = hz_emitter_at(world, emitter)->swarms[(int)fabs(shot[HZ_SHOT_SWARM])];
    int slot = hz_slots_find(&world->swarms.slots, into.id);
    int taken = slot != HZ_NONE ? admit(&world->swarms.infos.items[slot], count) : 0;
    const hz_routine *routine =
        instruction->a != HZ_NONE ? &hz_script_routines(machine->script)[instruction->a] : NULL;
    if (!HZ_RESERVE(&world->allocator, director->births, (int64_t)director->births.count + taken) ||
        (routine && taken > 0 && !make_room(world, slot, routine))) {
        return hz_fail_memory(machine->error);
    }

    hz_vec2 origin = origin_of(machine->actor, shot);
    uint32_t next_frame = hz_frame_number(world) + 1;
    hz_thread thread = {.emitter = emitter, .wake = next_frame, .born = next_frame};
    for (int i = 0; i < taken; i++) {
        hz_birth birth = birth_of(shot, origin, turn_of(shot, i, count));
        birth.swarm = slot;
        if (routine) {
            thread.random.state = hz_random_bits(&machine->random);
            birth.thread = hz_start_thread(world, thread, routine, shot + HZ_SHOT_OPERANDS);
            if (birth.thread == 0) {
                return hz_fail_memory(machine->error);
            }
        }
        director->births.items[director->births.count++] = birth;
        world->swarms.infos.items[slot].births++;
    }
    return true;
}

// There is room for it: nothing can add to a swarm between `admit` and the end of the step.
static bool deliver(hz_world *world, const hz_birth *birth) {
    hz_bullets *bullets = &world->swarms.infos.items[birth->swarm].bullets;
    const hz_allocator *allocator = &world->allocator;
    hz_bullet bullet = {
        .position = birth->position,
        .velocity = birth->velocity,
        .lifetime = birth->lifetime,
        .user_data = birth->user_data,
    };
    int index = bullets->count;
    if ((birth->thread != 0 && !hz_prepare_for_threads(bullets, allocator)) ||
        !hz_bullets_spawn(bullets, allocator, &bullet, 1, NULL)) {
        return false;
    }
    if (birth->thread != 0) {
        hz_course course = {birth->velocity,
                            birth->velocity,
                            {[HZ_DIRECTION] = hz_steady_ramp(birth->direction),
                             [HZ_SPEED] = hz_steady_ramp(birth->speed)}};
        hz_store_course(bullets, allocator, index, &course, 0);
        bullets->thread[index] = birth->thread;
        bullets->wake[index] = hz_frame_number(world) + 1;
    }
    return true;
}

bool hz_deliver_births(hz_world *world) {
    hz_director *director = &world->director;
    bool is_whole = true;
    for (int i = 0; i < director->births.count; i++) {
        const hz_birth *birth = &director->births.items[i];
        world->swarms.infos.items[birth->swarm].births = 0;
        if (!deliver(world, birth)) {
            hz_end_threads(world, birth->thread);
            is_whole = false;
        }
    }
    director->births.count = 0;
    return is_whole;
}
