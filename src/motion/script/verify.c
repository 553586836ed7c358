// Each instruction is reached with one depth of stack, which is followed along every way through
// the code, as a Java machine's verifier does.
#include "motion/script/verify.h"

#include "base/slots.h"
#include "motion/course.h"

#include <hazumi/emitter.h>

static bool is_below(int32_t value, int32_t end) {
    return value >= 0 && value < end;
}

static bool has_sound_tables(const hz_script *script, size_t size) {
    if (size < sizeof *script || !is_below(script->instruction_count, HZ_MAX_SCRIPT_SIZE + 1) ||
        !is_below(script->routine_count, HZ_MAX_SCRIPT_ROUTINES + 1) ||
        !is_below(script->run_count, HZ_MAX_SCRIPT_SIZE + 1) || script->name_count < 1 ||
        script->name_count > HZ_MAX_SCRIPT_NAMES + 1 || hz_script_size(script) != size ||
        !is_below(script->swarm_count, HZ_MAX_SCRIPT_SWARMS + 1)) {
        return false;
    }
    bool is_sound = true;
    for (int i = 0; i < script->name_count; i++) {
        is_sound &= hz_script_name_at(script, i)[HZ_MAX_NAME_SIZE] == '\0';
    }
    for (int i = 0; i < script->swarm_count; i++) {
        is_sound &= is_below(script->swarm_names[i], script->name_count);
    }
    for (int i = 0; i < script->routine_count; i++) {
        const hz_routine *routine = &hz_script_routines(script)[i];
        is_sound &= is_below(routine->depth, HZ_MAX_SCRIPT_STACK / 2 + 1) &&
                    is_below(routine->parameters, routine->depth + 1) &&
                    is_below(routine->own_variables, HZ_MAX_SCRIPT_STACK / 2 - 1);
    }
    return is_sound;
}

static int arity_of(hz_function function) {
    switch (function) {
    case HZ_FUNCTION_ABS:
    case HZ_FUNCTION_FLOOR:
    case HZ_FUNCTION_TRUNCATE:
    case HZ_FUNCTION_SQRT:
    case HZ_FUNCTION_SIN:
    case HZ_FUNCTION_COS:
    case HZ_FUNCTION_LEAD:
        return 1;
    case HZ_FUNCTION_WRAP:
        return 3;
    default:
        return 2;
    }
}

// How many values an instruction takes from the stack and leaves there, and whether its operands
// are in range.
typedef struct effect {
    int64_t takes, leaves;
    bool is_sound;
} effect;

// Of one that starts routine `a` with `b` arguments. A routine that is called shares the thread's
// own variables, so it may use no more than its caller.
static effect effect_of_call(const hz_script *script, const hz_routine *caller, hz_instruction at) {
    int64_t takes = (int64_t)at.b + (at.op == HZ_OP_FIRE ? HZ_SHOT_OPERANDS : 0);
    if (!is_below(at.a, script->routine_count)) {
        return (effect){takes, 0, at.op == HZ_OP_FIRE && at.a == HZ_NONE && at.b >= 0};
    }
    const hz_routine *called = &hz_script_routines(script)[at.a];
    bool is_new_thread = at.op == HZ_OP_FIRE || at.op == HZ_OP_SPAWN;
    return (effect){takes, 0,
                    at.b == called->parameters &&
                        (is_new_thread || called->own_variables <= caller->own_variables)};
}

static effect effect_of(const hz_script *script, hz_site site, hz_instruction at) {
    const hz_routine *routine = &hz_script_routines(script)[site.routine];
    bool is_own = is_below(at.a, routine->own_variables);
    bool is_channel = is_below(at.a & ~HZ_BY, HZ_CHANNELS);
    // clang-format off
    switch ((hz_op)at.op) {
    case HZ_OP_NUMBER:      return (effect){0, 1, true};
    case HZ_OP_LOAD:        return (effect){0, 1, is_below(at.a, site.depth)};
    case HZ_OP_STORE:       return (effect){1, 0, is_below(at.a, site.depth)};
    case HZ_OP_LOAD_OWN:    return (effect){0, 1, is_own};
    case HZ_OP_STORE_OWN:   return (effect){1, 0, is_own};
    case HZ_OP_KEEP_OWN:    return (effect){1, 1, is_own};
    case HZ_OP_DROP:        return (effect){at.a, 0, at.a >= 0};
    case HZ_OP_READ:        return (effect){0, 1, is_below(at.a, HZ_FACT_FRAME_TIME + 1)};
    case HZ_OP_CHANNEL:     return (effect){0, 1, is_below(at.a, HZ_CHANNELS)};
    case HZ_OP_RUN:         return (effect){1, 3, is_below(at.a, script->run_count)};
    case HZ_OP_WRAP:        return (effect){1, 1, at.a < at.b};
    case HZ_OP_CHANGE:      return (effect){2, 0, is_channel};
    case HZ_OP_CHANGE_OVER: return (effect){1, 0, is_channel};
    case HZ_OP_VELOCITY:    return (effect){2, 0, true};
    case HZ_OP_SIGNAL:      return (effect){1, 0, is_below(at.a, script->name_count)};
    case HZ_OP_FUNCTION:
        return (effect){at.b, 1, is_below(at.a, HZ_FUNCTION_LEAD + 1) &&
                                 at.b == arity_of((hz_function)at.a)};
    case HZ_OP_ADD: case HZ_OP_SUBTRACT: case HZ_OP_MULTIPLY: case HZ_OP_DIVIDE: case HZ_OP_LESS:
    case HZ_OP_AT_MOST: case HZ_OP_GREATER: case HZ_OP_AT_LEAST: case HZ_OP_EQUAL:
    case HZ_OP_UNEQUAL:
        return (effect){2, 1, true};
    case HZ_OP_ADD_NUMBER: case HZ_OP_MULTIPLY_BY_NUMBER: case HZ_OP_NEGATE: case HZ_OP_SHORTEN:
    case HZ_OP_LOOP:
        return (effect){1, 1, true};
    case HZ_OP_JUMP_UNLESS: case HZ_OP_WAIT: case HZ_OP_HOME:
        return (effect){1, 0, true};
    case HZ_OP_JUMP: case HZ_OP_RETURN: case HZ_OP_END: case HZ_OP_VANISH:
        return (effect){0, 0, true};
    case HZ_OP_CALL: case HZ_OP_TAIL_CALL: case HZ_OP_FIRE: case HZ_OP_SPAWN:
        return effect_of_call(script, routine, at);
    case HZ_OP_OUT_OF_STEPS:
        break;
    }
    // clang-format on
    return (effect){0, 0, false};
}

typedef struct survey {
    const hz_script *script;
    hz_site *sites;
    int32_t unchecked; // the first of a list
} survey;

static bool reach(survey *found, int32_t place, int routine, int depth) {
    if (!is_below(place, found->script->instruction_count)) {
        return false;
    }
    hz_site *site = &found->sites[place];
    if (site->routine == HZ_NONE) {
        *site = (hz_site){routine, depth, found->unchecked};
        found->unchecked = place;
    }
    return site->routine == routine && site->depth == depth;
}

// Only a jump or a loop looks at the budget of steps, so no other instruction may lead back.
static bool follow(survey *found, int place) {
    hz_site site = found->sites[place];
    hz_instruction at = hz_script_code(found->script)[place];
    effect made = effect_of(found->script, site, at);
    int64_t depth = site.depth - made.takes + made.leaves;
    if (!made.is_sound || made.takes > site.depth ||
        depth > hz_script_routines(found->script)[site.routine].depth ||
        (at.op == HZ_OP_JUMP_UNLESS && at.a <= place)) {
        return false;
    }
    bool jumps = at.op == HZ_OP_JUMP || at.op == HZ_OP_JUMP_UNLESS || at.op == HZ_OP_LOOP;
    bool goes_on = at.op != HZ_OP_JUMP && at.op != HZ_OP_TAIL_CALL && at.op != HZ_OP_RETURN &&
                   at.op != HZ_OP_END;
    return (!jumps || reach(found, at.a, site.routine, (int)depth)) &&
           (!goes_on || reach(found, place + 1, site.routine, (int)depth));
}

bool hz_script_is_sound(const hz_script *script, size_t size, hz_site *sites) {
    if (!has_sound_tables(script, size)) {
        return false;
    }
    for (int place = 0; place < script->instruction_count; place++) {
        sites[place].routine = HZ_NONE;
    }
    survey found = {script, sites, HZ_NONE};
    bool is_sound = true;
    for (int i = 0; i < script->routine_count && is_sound; i++) {
        const hz_routine *routine = &hz_script_routines(script)[i];
        is_sound = reach(&found, routine->entry, i, routine->parameters);
    }
    while (is_sound && found.unchecked != HZ_NONE) {
        int place = found.unchecked;
        found.unchecked = sites[place].next;
        is_sound = follow(&found, place);
    }
    return is_sound;
}

// Goes from the routine that is under way to its caller, and so on to the thread's first.
bool hz_thread_is_sound(const hz_script *script, const hz_site *sites, const hz_thread *thread,
                        const double *stack) {
    int place = thread->place, base = thread->base, size = thread->size, own_variables = 0;
    while (is_below(place, script->instruction_count) && sites[place].routine != HZ_NONE) {
        const hz_routine *routine = &hz_script_routines(script)[sites[place].routine];
        if (base < 1 || size != base + sites[place].depth ||
            base + routine->depth > HZ_MAX_SCRIPT_STACK) {
            return false;
        }
        own_variables =
            routine->own_variables > own_variables ? routine->own_variables : own_variables;
        double link = stack[base - 1];
        if (!(link >= 0 && link < (double)script->instruction_count * HZ_MAX_SCRIPT_STACK)) {
            return link == -1 && own_variables < base;
        }
        size = base - 1;
        base = (int)((int64_t)link % HZ_MAX_SCRIPT_STACK);
        place = (int)((int64_t)link / HZ_MAX_SCRIPT_STACK);
    }
    return false;
}
