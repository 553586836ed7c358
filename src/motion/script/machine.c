#include "motion/script/machine.h"

#include "base/check.h"
#include "motion/script/functions.h"

#include <hazumi/emitter.h>

#include <math.h>

// A link is the caller's place and base as one whole number. A thread's first routine has none.
#define NO_LINK (-1.0)

// The angle that a ramp may go through. A long one, at a steady rate, goes far.
#define FARTHEST_GOAL 1.0e18

void hz_write_first_stack(const hz_routine *routine, const double *arguments, double *stack) {
    for (int i = 0; i < routine->own_variables; i++) {
        *stack++ = (double)NAN;
    }
    *stack++ = NO_LINK;
    for (int i = 0; i < routine->parameters; i++) {
        *stack++ = arguments[i];
    }
}

bool hz_check_result(hz_error *error, const char *noun, double value, double limit) {
    if (fabs(value) <= limit) {
        return true;
    }
    return isfinite(value)
               ? hz_fail(error, HZ_OVER_LIMIT, "%s is %g; the limit is %g either way", noun, value,
                         limit)
               : hz_fail(error, HZ_BAD_ARGUMENT,
                         "%s is not a finite number; look for a division by zero", noun);
}

static bool change(hz_machine *machine, hz_channel channel, double goal, double frames) {
    static const char *const nouns[HZ_CHANNELS] = {"the direction",      "the speed",
                                                   "the extra velocity", "the extra velocity",
                                                   "the acceleration",   "the acceleration"};
    double limit = channel == HZ_DIRECTION ? FARTHEST_GOAL : (double)HZ_MAX_MAGNITUDE;
    if (!hz_check_result(machine->error, nouns[channel], goal, limit) ||
        !hz_check_result(machine->error, "the ramp's time", frames, FARTHEST_GOAL)) {
        return false;
    }
    hz_course_change(&machine->actor->course, channel, goal, frames);
    machine->actor->changed |= 1u << channel;
    return true;
}

static bool set_velocity(hz_machine *machine, double x, double y) {
    if (!hz_check_result(machine->error, "the velocity", x, HZ_MAX_MAGNITUDE) ||
        !hz_check_result(machine->error, "the velocity", y, HZ_MAX_MAGNITUDE)) {
        return false;
    }
    hz_course_set_velocity(&machine->actor->course, (hz_vec2){(float)x, (float)y});
    machine->actor->changed |= 1u << HZ_SPEED;
    return true;
}

static bool call(hz_machine *machine, const hz_instruction *instruction) {
    const hz_routine *routine = &hz_script_routines(machine->script)[instruction->a];
    int first = machine->size - instruction->b;
    int base = instruction->op == HZ_OP_TAIL_CALL ? machine->base : first + 1;
    if (base + routine->depth > HZ_MAX_SCRIPT_STACK) {
        return hz_fail(machine->error, HZ_OVER_LIMIT,
                       "calls go too deep, past the limit of %d numbers on a thread's stack; look "
                       "for a recursion with no end",
                       HZ_MAX_SCRIPT_STACK);
    }
    memmove(machine->stack + base, machine->stack + first, (size_t)instruction->b * sizeof(double));
    if (instruction->op == HZ_OP_CALL) {
        machine->stack[first] = (double)machine->place * HZ_MAX_SCRIPT_STACK + machine->base;
    }
    machine->base = base;
    machine->size = base + instruction->b;
    machine->place = routine->entry;
    return true;
}

// False at the end of the thread.
static bool return_to_caller(hz_machine *machine) {
    int64_t link = (int64_t)machine->stack[machine->base - 1];
    if (link < 0) {
        return false;
    }
    machine->size = machine->base - 1;
    machine->base = (int)(link % HZ_MAX_SCRIPT_STACK);
    machine->place = (int)(link / HZ_MAX_SCRIPT_STACK);
    return true;
}

static void push_run(hz_machine *machine, int first) {
    double *top = machine->stack + machine->size - 1;
    const hz_script_run *run = &hz_script_runs(machine->script)[first + (int)top[0]];
    top[0] = run->frames;
    top[1] = run->x;
    top[2] = run->y;
    machine->size += 2;
}

// Works out values, and jumps, up to the first instruction that does more, and returns that. This
// is the hot loop, so it keeps the machine's state in locals. Only a jump back can make it go on
// for ever, and so that is where it gives up, with the jump, once it is out of steps.
static const hz_instruction *compute(hz_machine *machine) {
    const hz_instruction *code = hz_script_code(machine->script), *next = code + machine->place;
    double *own = machine->stack, *base = own + machine->base, *top = own + machine->size;
    int steps = machine->situation->steps_left;
    for (;;) {
        const hz_instruction *at = next++;
        steps--;
        // clang-format off
        switch ((hz_op)at->op) {
        case HZ_OP_NUMBER:    *top++ = hz_instruction_number(at); continue;
        case HZ_OP_LOAD:      *top++ = base[at->a]; continue;
        case HZ_OP_STORE:     base[at->a] = *--top; continue;
        case HZ_OP_LOAD_OWN:  *top++ = own[at->a]; continue;
        case HZ_OP_STORE_OWN: own[at->a] = *--top; continue;
        case HZ_OP_DROP:      top -= at->a; continue;
        case HZ_OP_READ:      *top++ = hz_read_fact(machine, (hz_fact)at->a); continue;
        case HZ_OP_CHANNEL:   *top++ = hz_course_read(&machine->actor->course, (hz_channel)at->a); continue;
        case HZ_OP_ADD:       top--; top[-1] = top[-1] + top[0]; continue;
        case HZ_OP_SUBTRACT:  top--; top[-1] = top[-1] - top[0]; continue;
        case HZ_OP_MULTIPLY:  top--; top[-1] = top[-1] * top[0]; continue;
        case HZ_OP_DIVIDE:    top--; top[-1] = top[-1] / top[0]; continue;
        case HZ_OP_LESS:      top--; top[-1] = top[-1] < top[0]; continue;
        case HZ_OP_AT_MOST:   top--; top[-1] = top[-1] <= top[0]; continue;
        case HZ_OP_GREATER:   top--; top[-1] = top[-1] > top[0]; continue;
        case HZ_OP_AT_LEAST:  top--; top[-1] = top[-1] >= top[0]; continue;
        case HZ_OP_EQUAL:     top--; top[-1] = top[-1] == top[0]; continue;
        case HZ_OP_UNEQUAL:   top--; top[-1] = top[-1] != top[0]; continue;
        case HZ_OP_NEGATE:    top[-1] = -top[-1]; continue;
        case HZ_OP_FUNCTION:  top -= at->b; *top = hz_apply(machine, (hz_function)at->a, top); top++; continue;
        case HZ_OP_JUMP_UNLESS: next = *--top != 0 ? next : code + at->a; continue;
        case HZ_OP_JUMP:      if (steps < 0) { break; } next = code + at->a; continue;
        case HZ_OP_LOOP:      if (steps < 0) { break; } next = --top[-1] >= 1 ? code + at->a : next; continue;
        default:              break;
        }
        // clang-format on
        machine->place = (int)(next - code);
        machine->size = (int)(top - own);
        machine->situation->steps_left = steps;
        return at;
    }
}

static const double *take(hz_machine *machine, int count) {
    machine->size -= count;
    return machine->stack + machine->size;
}

// Of an instruction that the machine hands to its caller.
static int operand_count(const hz_instruction *instruction) {
    switch ((hz_op)instruction->op) {
    case HZ_OP_FIRE:
        return HZ_SHOT_OPERANDS + instruction->b;
    case HZ_OP_SPAWN:
        return instruction->b;
    case HZ_OP_END:
        return 0;
    default:
        return 1;
    }
}

const hz_instruction *hz_machine_run(hz_machine *machine) {
    static const hz_instruction end = {.op = HZ_OP_END};
    for (bool is_well = true; is_well;) {
        const hz_instruction *at = compute(machine);
        const double *operands;
        if (machine->situation->steps_left < 0) {
            hz_fail(machine->error, HZ_OVER_LIMIT,
                    "the script is over its budget of %d steps in a frame; look for a loop or a "
                    "recursion with no wait",
                    HZ_MAX_SCRIPT_STEPS);
            return NULL;
        }
        switch ((hz_op)at->op) {
        case HZ_OP_CHANGE:
            operands = take(machine, 2);
            is_well = change(machine, (hz_channel)at->a, operands[0], operands[1]);
            break;
        case HZ_OP_VELOCITY:
            operands = take(machine, 2);
            is_well = set_velocity(machine, operands[0], operands[1]);
            break;
        case HZ_OP_RUN:
            push_run(machine, at->a);
            break;
        case HZ_OP_VANISH:
            machine->actor->has_vanished = true;
            break;
        case HZ_OP_CALL:
        case HZ_OP_TAIL_CALL:
            is_well = call(machine, at);
            break;
        case HZ_OP_RETURN:
            if (!return_to_caller(machine)) {
                return &end;
            }
            break;
        case HZ_OP_WAIT:
            if (!(*take(machine, 1) < 1)) {
                return at;
            }
            break;
        default:
            take(machine, operand_count(at));
            return at;
        }
    }
    return NULL;
}
