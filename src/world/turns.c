#include "world/turns.h"

#include "world/script_budget.h"

#include <string.h>

enum { SIGNAL_STEPS = 100 }; // what one costs, so that the budget bounds their memory too

typedef enum outcome { GOES_ON, WAITS, RUNS_OUT, ENDS, FAILS } outcome;

static hz_thread *thread_at(const hz_player *player, int thread) {
    return hz_thread_at(&player->world->director.threads, thread);
}

void hz_note_failure(hz_director *director, const hz_error *error) {
    if (director->failure.status == HZ_OK) {
        director->failure = *error;
    }
}

static bool send(hz_player *player, int slot, const char *name, double value) {
    hz_world *world = player->world;
    hz_signal signal = {
        .value = value,
        .progress = hz_emitter_at(world, slot)->progress,
        .emitter = {hz_slot_id(&world->director.slots, slot)},
        .body = player->body,
        .position = player->actor.position,
        .user_data = player->actor.user_data,
    };
    memcpy(signal.name, name, strlen(name));
    if (player->swarm != HZ_NONE) {
        hz_bullets *bullets = &world->swarms.infos.items[player->swarm].bullets;
        signal.bullet =
            (hz_bullet_handle){hz_swarm_handle(&world->swarms, player->swarm),
                               hz_bullets_name(bullets, &world->allocator, player->index)};
    }
    return (player->swarm == HZ_NONE || signal.bullet.id != 0) &&
           HZ_PUSH(&world->allocator, world->director.signals, signal);
}

static void report_progress(hz_player *player, int slot, hz_progress progress) {
    hz_emitter_at(player->world, slot)->progress = progress;
    if (!send(player, slot, "", 0)) {
        hz_error error = {0};
        hz_fail_memory(&error);
        hz_note_failure(&player->world->director, &error);
    }
}

static bool send_signal(hz_player *player, hz_machine *machine, int slot, int name) {
    double value = machine->stack[machine->size];
    machine->steps_left -= SIGNAL_STEPS;
    return hz_check_result(machine->error, "the signal's value", value, 1.0e300) &&
           (send(player, slot, hz_script_name_at(machine->script, name), value) ||
            hz_fail_memory(machine->error));
}

// A bullet holds the emitter whose target it homes on.
static bool home(hz_player *player, const hz_machine *machine, int slot) {
    hz_world *world = player->world;
    double rate = machine->stack[machine->size];
    if (!hz_check_result(machine->error, "the homing rate", rate, HZ_MAX_MAGNITUDE)) {
        return false;
    }
    if (rate < 0) {
        return hz_fail(machine->error, HZ_BAD_ARGUMENT, "the homing rate is negative");
    }
    if (player->swarm == HZ_NONE) {
        hz_emitter_at(world, slot)->homing_rate = (float)rate;
        return true;
    }
    hz_bullets *bullets = &world->swarms.infos.items[player->swarm].bullets;
    if (!hz_bullets_need(bullets, &world->allocator, (void *)&bullets->homing_rate) ||
        !hz_bullets_need(bullets, &world->allocator, (void *)&bullets->homing_target)) {
        return hz_fail_memory(machine->error);
    }
    int former = bullets->homing_target[player->index];
    bullets->homing_rate[player->index] = (float)rate;
    bullets->homing_target[player->index] = rate > 0 ? slot + 1 : 0;
    hz_emitter_at(world, slot)->holders += rate > 0;
    if (former != 0) {
        hz_drop_emitter(world, former - 1);
    }
    return true;
}

// The new thread has its first turn in this frame, after the object's others.
static bool spawn(hz_player *player, hz_machine *machine, int parent, int routine) {
    int count = player->ended;
    for (int thread = *player->threads; thread != 0; thread = thread_at(player, thread)->next) {
        count++;
    }
    if (count >= HZ_MAX_SCRIPT_THREADS) {
        return hz_fail(machine->error, HZ_OVER_LIMIT,
                       "too many threads; the limit is %d for an object in a frame",
                       HZ_MAX_SCRIPT_THREADS);
    }
    const hz_thread *from = thread_at(player, parent);
    hz_thread thread = {
        .random = {hz_random_bits(&machine->random)},
        .emitter = from->emitter,
        .wake = hz_frame_number(player->world),
        .born = from->born,
        .is_own = from->is_own,
    };
    int started =
        hz_start_thread(player->world, thread, &hz_script_routines(machine->script)[routine],
                        machine->stack + machine->size);
    hz_append_threads(player->world, player->threads, started);
    return started != 0 || hz_fail_memory(machine->error);
}

static bool suspend(hz_player *player, const hz_machine *machine, int number, double frames) {
    hz_world *world = player->world;
    hz_thread *thread = thread_at(player, number);

    if (isnan(frames)) {
        return hz_check_result(machine->error, "the time to wait", frames, 0);
    }
    double *kept =
        hz_threads_resize(&world->director.threads, &world->allocator, thread, machine->size);
    if (!kept) {
        return hz_fail(machine->error, HZ_OUT_OF_MEMORY,
                       "out of memory, or over the limit of %d numbers on all stacks together",
                       HZ_MAX_STACK_WORDS);
    }
    memcpy(kept, machine->stack, (size_t)machine->size * sizeof *kept);
    thread->random = machine->random;
    thread->wake += frames < UINT32_MAX ? (uint32_t)frames : UINT32_MAX;
    thread->place = machine->place;
    thread->base = (int16_t)machine->base;
    return true;
}

static outcome obey(hz_player *player, hz_machine *machine, int thread, const hz_instruction *order,
                    int *shots) {
    int slot = thread_at(player, thread)->emitter;
    switch ((hz_op)order->op) {
    case HZ_OP_WAIT:
        return suspend(player, machine, thread, machine->stack[machine->size]) ? WAITS : FAILS;
    case HZ_OP_OUT_OF_STEPS:
        return RUNS_OUT;
    case HZ_OP_FIRE:
        return hz_fire(player->world, machine, slot, order, shots) ? GOES_ON : FAILS;
    case HZ_OP_HOME:
        return home(player, machine, slot) ? GOES_ON : FAILS;
    case HZ_OP_SPAWN:
        return spawn(player, machine, thread, order->a) ? GOES_ON : FAILS;
    case HZ_OP_SIGNAL:
        return send_signal(player, machine, slot, order->a) ? GOES_ON : FAILS;
    default:
        return ENDS;
    }
}

static outcome put_off(hz_player *player, hz_machine *machine, int thread) {
    if (!hz_may_be_put_off(hz_emitter_at(player->world, thread_at(player, thread)->emitter))) {
        hz_fail(machine->error, HZ_OVER_LIMIT,
                "the script is over its budget of %d steps in a frame; look for a loop or a "
                "recursion with no wait of 1 or more",
                HZ_MAX_SCRIPT_STEPS);
        return FAILS;
    }
    if (!suspend(player, machine, thread, 1)) {
        return FAILS;
    }
    thread_at(player, thread)->place--;
    return WAITS;
}

static void fail(hz_player *player, const hz_machine *machine, int slot) {
    hz_error placed = {0};
    int line = hz_script_code(machine->script)[machine->place - 1].line;
    hz_fail(&placed, machine->error->status, "%s:%d: %s", hz_script_name(machine->script), line,
            machine->error->message);
    placed.line = line;
    hz_note_failure(&player->world->director, &placed);
    if (placed.status == HZ_OVER_LIMIT) {
        hz_suspect_script(&player->world->director, hz_emitter_at(player->world, slot));
    }
    report_progress(player, slot, HZ_FAILED);
}

// Returns whether the thread lives on.
static bool take_turn(hz_player *player, int number) {
    hz_world *world = player->world;
    const hz_thread *thread = thread_at(player, number);
    int slot = thread->emitter;
    hz_emitter_info *emitter = hz_emitter_at(world, slot);
    if (emitter->progress == HZ_FAILED || (emitter->is_destroyed && thread->is_own)) {
        return false;
    }
    hz_error error;
    hz_machine machine = {
        .script = hz_script_of(world, emitter),
        .situation = &emitter->situation,
        .actor = &player->actor,
        .random = thread->random,
        .age = thread->wake - thread->born,
        .frame_time = world->physics.settings.frame_time,
        .error = &error,
        .stack = world->director.stack,
        .size = thread->size,
        .base = thread->base,
        .place = thread->place,
    };
    memcpy(machine.stack, hz_thread_stack(&world->director.threads, thread),
           (size_t)machine.size * sizeof(double));
    int granted = machine.steps_left = hz_grant_steps(&world->director, emitter);

    outcome result = GOES_ON;
    for (int shots = 0; result == GOES_ON;) {
        const hz_instruction *order = hz_machine_run(&machine);
        result = order ? obey(player, &machine, number, order, &shots) : FAILS;
    }
    hz_charge_steps(&world->director, emitter, granted - machine.steps_left);
    result = result == RUNS_OUT ? put_off(player, &machine, number) : result;
    if (result == FAILS) {
        fail(player, &machine, slot);
    }
    return result == WAITS;
}

static void end_thread(hz_player *player, int32_t *link) {
    int number = *link;
    const hz_thread *thread = thread_at(player, number);
    const hz_emitter_info *emitter = hz_emitter_at(player->world, thread->emitter);
    if (thread->is_own && emitter->own_threads == 1 && emitter->progress == HZ_RUNNING &&
        !emitter->is_destroyed) {
        report_progress(player, thread->emitter,
                        player->actor.has_vanished ? HZ_VANISHED : HZ_FINISHED);
    }
    *link = thread->next;
    hz_end_thread(player->world, number);
    player->ended++;
}

uint32_t hz_take_turns(hz_player *player) {
    uint32_t now = hz_frame_number(player->world), soonest = UINT32_MAX;
    for (int previous = 0, number = *player->threads; number != 0;) {
        bool lives = thread_at(player, number)->wake != now || take_turn(player, number);
        const hz_thread *thread = thread_at(player, number); // a turn may move the table
        int next = thread->next;
        if (lives) {
            soonest = thread->wake - now < soonest ? thread->wake - now : soonest;
            previous = number;
        } else {
            end_thread(player,
                       previous != 0 ? &thread_at(player, previous)->next : player->threads);
        }
        number = next;
    }
    while (player->actor.has_vanished && *player->threads != 0) {
        end_thread(player, player->threads);
    }
    return now + soonest;
}
