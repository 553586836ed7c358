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

static double read_channel(hz_machine *machine, int channel) {
    return hz_course_read(&machine->actor->course, (hz_channel)channel);
}

static bool change(hz_machine *machine, int how, double goal, double frames) {
    static const char *const nouns[HZ_CHANNELS] = {"the direction",      "the speed",
                                                   "the extra velocity", "the extra velocity",
                                                   "the acceleration",   "the acceleration"};
    hz_channel channel = (hz_channel)(how & ~HZ_BY);
    double from = read_channel(machine, (int)channel);
    double limit = channel == HZ_DIRECTION ? FARTHEST_GOAL : (double)HZ_MAX_MAGNITUDE;
    goal += how & HZ_BY ? from : 0;
    if (!(fabs(goal) <= limit && fabs(frames) <= FARTHEST_GOAL)) {
        return hz_check_result(machine->error, nouns[channel], goal, limit) &&
               hz_check_result(machine->error, "the ramp's time", frames, FARTHEST_GOAL);
    }
    hz_course_ramp(&machine->actor->course, channel, from, goal, frames);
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

// Only a forged snapshot gives an index that is out of range.
static bool push_run(hz_machine *machine, int first) {
    double *top = machine->stack + machine->size - 1;
    if (!(top[0] >= 0 && top[0] < machine->script->run_count - first)) {
        return hz_fail(machine->error, HZ_BAD_ARGUMENT, "the pattern has no run %g", top[0]);
    }
    const hz_script_run *run = &hz_script_runs(machine->script)[first + (int)top[0]];
    top[0] = run->frames;
    top[1] = run->x;
    top[2] = run->y;
    machine->size += 2;
    return true;
}

// Works out values, jumps and steers, up to the first instruction that does more or that fails,
// and returns that. This is the hot loop, so it keeps the machine's state in locals, the value on
// top of the stack too. Only a jump can make it go on for ever, so that is where it looks at the
// budget.
static const hz_instruction *compute(hz_machine *machine) {
    const hz_instruction *code = hz_script_code(machine->script), *next = code + machine->place;
    double *own = machine->stack, *base = own + machine->base;
    double *top = own + machine->size - 1, value = *top;
    int steps = machine->steps_left;
    for (;;) {
        const hz_instruction *at = next++;
        steps--;
        // clang-format off
        switch ((hz_op)at->op) {
        case HZ_OP_NUMBER:    *top++ = value; value = hz_instruction_number(at); continue;
        case HZ_OP_LOAD:      *top++ = value; value = base[at->a]; continue;
        case HZ_OP_LOAD_OWN:  *top++ = value; value = own[at->a]; continue;
        case HZ_OP_READ:      *top++ = value; value = hz_read_fact(machine, (hz_fact)at->a); continue;
        case HZ_OP_CHANNEL:   *top++ = value; value = read_channel(machine, at->a); continue;
        case HZ_OP_STORE:     base[at->a] = value; value = *--top; continue;
        case HZ_OP_STORE_OWN: own[at->a] = value; value = *--top; continue;
        case HZ_OP_KEEP_OWN:  own[at->a] = value; continue;
        case HZ_OP_DROP:      *top = value; top -= at->a; value = *top; continue;

        case HZ_OP_ADD:       value = *--top + value; continue;
        case HZ_OP_SUBTRACT:  value = *--top - value; continue;
        case HZ_OP_MULTIPLY:  value = *--top * value; continue;
        case HZ_OP_DIVIDE:    value = *--top / value; continue;
        case HZ_OP_LESS:      value = *--top < value; continue;
        case HZ_OP_AT_MOST:   value = *--top <= value; continue;
        case HZ_OP_GREATER:   value = *--top > value; continue;
        case HZ_OP_AT_LEAST:  value = *--top >= value; continue;
        case HZ_OP_EQUAL:     value = *--top == value; continue;
        case HZ_OP_UNEQUAL:   value = *--top != value; continue;
        case HZ_OP_NEGATE:    value = -value; continue;
        case HZ_OP_SHORTEN:   value -= fabs(value) >= 180 ? copysign(360, value) : 0; continue;
        case HZ_OP_WRAP:      value = hz_wrap(value, at->a, at->b); continue;
        case HZ_OP_ADD_NUMBER:         value += hz_instruction_number(at); continue;
        case HZ_OP_MULTIPLY_BY_NUMBER: value *= hz_instruction_number(at); continue;
        // clang-format on
        case HZ_OP_FUNCTION:
            *top = value;
            top -= at->b - 1;
            value = hz_apply(machine, (hz_function)at->a, top);
            continue;
        case HZ_OP_JUMP_UNLESS:
            next = value != 0 ? next : code + at->a;
            value = *--top;
            continue;
        case HZ_OP_JUMP:
        case HZ_OP_LOOP:
            if (steps >= 0) {
                next = at->op == HZ_OP_JUMP || --value >= 1 ? code + at->a : next;
                continue;
            }
            break;
        case HZ_OP_CHANGE:
        case HZ_OP_CHANGE_OVER: {
            double frames = at->op == HZ_OP_CHANGE ? value : at->b;
            value = at->op == HZ_OP_CHANGE ? *--top : value;
            if (change(machine, at->a, value, frames)) {
                value = *--top;
                continue;
            }
            break;
        }
        default:
            break;
        }
        *top = value;
        machine->place = (int)(next - code);
        machine->size = (int)(top + 1 - own);
        machine->steps_left = steps;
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
    static const hz_instruction end = {.op = HZ_OP_END}, out_of_steps = {.op = HZ_OP_OUT_OF_STEPS};
    for (bool is_well = true; is_well;) {
        const hz_instruction *at = compute(machine);
        const double *operands;
        if (at->op == HZ_OP_CHANGE || at->op == HZ_OP_CHANGE_OVER) { // which has failed
            return NULL;
        }
        if (machine->steps_left < 0) {
            return &out_of_steps;
        }
        switch ((hz_op)at->op) {
        case HZ_OP_VELOCITY:
            operands = take(machine, 2);
            is_well = set_velocity(machine, operands[0], operands[1]);
            break;
        case HZ_OP_RUN:
            is_well = push_run(machine, at->a);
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
