#include "motion/script/builder.h"

#include "base/check.h"
#include "base/vec2.h"
#include "motion/blocks.h"

#include <hazumi/emitter.h>

static bool fail_memory(hz_script_builder *builder) {
    builder->failed = true;
    return hz_fail_memory(builder->error);
}

static bool has_room(hz_script_builder *builder, int count, int limit, const char *noun) {
    if (!builder->failed && count > limit) {
        builder->failed = true;
        hz_fail_at(builder->error, HZ_OVER_LIMIT, builder->place,
                   "the script is too large; the limit is %d %s", limit, noun);
    }
    return !builder->failed;
}

bool hz_measure_script_text(const char *text, size_t given_size, size_t *size, hz_error *error) {
    *size = given_size > 0 ? given_size : strlen(text);
    return *size <= HZ_MAX_SCRIPT_TEXT ||
           hz_fail(error, HZ_OVER_LIMIT, "the text is too long; the limit is %d bytes",
                   HZ_MAX_SCRIPT_TEXT);
}

// The end of a path says more than its start.
static const char *end_of(const char *name) {
    size_t length = strlen(name);
    const char *end = name + (length > HZ_MAX_NAME_SIZE ? length - HZ_MAX_NAME_SIZE : 0);
    while (end > name && (*end & 0xc0) == 0x80) {
        end++;
    }
    return end;
}

hz_script_builder hz_start_script(const char *name, const hz_allocator *allocator,
                                  hz_error *error) {
    hz_script_builder builder = {.allocator = allocator, .error = error, .draft.routine = HZ_NONE};
    hz_add_name(&builder, end_of(name ? name : "script"));
    return builder;
}

int hz_add_name(hz_script_builder *builder, const char *name) {
    for (int i = 1; i < builder->names.count; i++) {
        if (strcmp(builder->names.items[i].text, name) == 0) {
            return i;
        }
    }
    hz_name padded = {0};
    memcpy(padded.text, name, strlen(name));
    bool is_added = has_room(builder, builder->names.count, HZ_MAX_SCRIPT_NAMES, "names") &&
                    (HZ_PUSH(builder->allocator, builder->names, padded) || fail_memory(builder));
    return is_added ? builder->names.count - 1 : 0;
}

int hz_add_swarm(hz_script_builder *builder, const char *name) {
    hz_script *header = &builder->header;
    if (!name) {
        header->needs_swarm = true;
        return 0;
    }
    int number = hz_add_name(builder, name);
    for (int i = 0; i < header->swarm_count; i++) {
        if (header->swarm_names[i] == number) {
            return i + 1;
        }
    }
    if (has_room(builder, header->swarm_count + 1, HZ_MAX_SCRIPT_SWARMS, "named swarms")) {
        header->swarm_names[header->swarm_count++] = number;
    }
    return header->swarm_count;
}

int hz_add_runs(hz_script_builder *builder, const hz_pattern *pattern) {
    int first = builder->runs.count, needed = first + pattern->run_count;
    if (!has_room(builder, needed, HZ_MAX_SCRIPT_SIZE, "runs of patterns") ||
        !(HZ_RESERVE(builder->allocator, builder->runs, needed) || fail_memory(builder))) {
        return 0;
    }
    for (int run = 0; run < pattern->run_count; run++) {
        const float *values = hz_run_values(pattern, run);
        builder->runs.items[builder->runs.count++] =
            (hz_script_run){hz_pattern_ends(pattern)[run] - hz_run_start(pattern, run), values[0],
                            pattern->dimensions > 1 ? values[1] : 0};
    }
    return first;
}

int hz_add_routine(hz_script_builder *builder, hz_routine routine) {
    bool is_added =
        has_room(builder, builder->routines.count + 1, HZ_MAX_SCRIPT_ROUTINES, "routines") &&
        (HZ_PUSH(builder->allocator, builder->routines, routine) || fail_memory(builder));
    return is_added ? builder->routines.count - 1 : 0;
}

hz_draft hz_open_routine(hz_script_builder *builder, int routine) {
    hz_draft outer = builder->draft;
    if (!builder->failed) {
        hz_routine *opened = &builder->routines.items[routine];
        opened->entry = hz_next_place(builder);
        opened->depth = opened->parameters;
        builder->draft = (hz_draft){routine, opened->parameters};
    }
    return outer;
}

void hz_close_routine(hz_script_builder *builder, hz_draft outer) {
    hz_emit_op(builder, HZ_OP_RETURN);
    builder->draft = outer;
}

// How many more values are on the stack after an instruction that a compiler gives than before it.
static int growth_of(hz_op op, int a, int b) {
    switch (op) {
    case HZ_OP_RUN:
        return 2;
    case HZ_OP_NUMBER:
    case HZ_OP_LOAD:
    case HZ_OP_LOAD_OWN:
    case HZ_OP_READ:
    case HZ_OP_CHANNEL:
        return 1;
    case HZ_OP_NEGATE:
    case HZ_OP_SHORTEN:
    case HZ_OP_WRAP:
    case HZ_OP_JUMP:
    case HZ_OP_LOOP:
    case HZ_OP_RETURN:
    case HZ_OP_END:
    case HZ_OP_VANISH:
        return 0;
    case HZ_OP_CHANGE:
    case HZ_OP_VELOCITY:
        return -2;
    case HZ_OP_DROP:
        return -a;
    case HZ_OP_FUNCTION:
        return 1 - b;
    case HZ_OP_CALL:
    case HZ_OP_TAIL_CALL:
    case HZ_OP_SPAWN:
        return -b;
    case HZ_OP_FIRE:
        return -HZ_SHOT_OPERANDS - b;
    default:
        return -1;
    }
}

static hz_instruction numbered(hz_op op, int line, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return (hz_instruction){(int32_t)op, line, (int32_t)(uint32_t)bits,
                            (int32_t)(uint32_t)(bits >> 32)};
}

// Makes the last instruction do the work of the next too, with the same result, if it can.
static bool merge(hz_instruction *last, hz_instruction next) {
    if (last->op == HZ_OP_STORE_OWN && next.op == HZ_OP_LOAD_OWN && last->a == next.a) {
        last->op = HZ_OP_KEEP_OWN;
        return true;
    }
    if (last->op != HZ_OP_NUMBER) {
        return false;
    }
    double number = hz_instruction_number(last);
    if (next.op == HZ_OP_NEGATE) {
        *last = numbered(HZ_OP_NUMBER, next.line, -number);
    } else if (next.op == HZ_OP_ADD || next.op == HZ_OP_SUBTRACT) {
        *last = numbered(HZ_OP_ADD_NUMBER, next.line, next.op == HZ_OP_ADD ? number : -number);
    } else if (next.op == HZ_OP_MULTIPLY) {
        last->op = HZ_OP_MULTIPLY_BY_NUMBER;
    } else if (next.op == HZ_OP_CHANGE && fabs(number) < INT32_MAX) {
        *last = (hz_instruction){HZ_OP_CHANGE_OVER, next.line, next.a, (int32_t)number};
    } else {
        return false;
    }
    return true;
}

int hz_emit(hz_script_builder *builder, hz_op op, int a, int b) {
    hz_instruction instruction = {(int32_t)op, builder->place.line, a, b};
    int count = builder->code.count;
    if (!has_room(builder, count + 1, HZ_MAX_SCRIPT_SIZE, "steps") ||
        !((count > builder->last_target && merge(&builder->code.items[count - 1], instruction)) ||
          HZ_PUSH(builder->allocator, builder->code, instruction) || fail_memory(builder))) {
        return 0;
    }
    builder->draft.depth += growth_of(op, a, b);
    hz_routine *routine = &builder->routines.items[builder->draft.routine];
    routine->depth = hz_max_int(routine->depth, builder->draft.depth);
    has_room(builder, routine->depth, HZ_MAX_SCRIPT_STACK / 2, "values at once in a routine");
    return builder->code.count - 1;
}

int hz_emit_number(hz_script_builder *builder, double number) {
    hz_instruction instruction = numbered(HZ_OP_NUMBER, 0, number);
    return hz_emit(builder, HZ_OP_NUMBER, instruction.a, instruction.b);
}

void hz_land_jump(hz_script_builder *builder, int jump) {
    if (!builder->failed) {
        builder->code.items[jump].a = hz_next_place(builder);
    }
}

// A call after which nothing is left to do takes its caller's place, so that a routine which ends
// by calling itself can run for ever. Going backwards, whatever leads only to a return becomes one.
static void find_tail_calls(hz_instruction *code, int count) {
    for (int i = count - 2; i >= 0; i--) {
        int next = code[i].op == HZ_OP_JUMP ? code[i].a : i + 1;
        if (code[next].op != HZ_OP_RETURN) {
            continue;
        }
        if (code[i].op == HZ_OP_CALL) {
            code[i].op = HZ_OP_TAIL_CALL;
        } else if (code[i].op == HZ_OP_JUMP || code[i].op == HZ_OP_DROP) {
            code[i].op = HZ_OP_RETURN;
        }
    }
}

// Its name and its line numbers are only for messages, so they are left out.
static void sign(hz_script *script) {
    hz_hasher hasher = {0};
    hz_hash_words(&hasher, script, sizeof *script);
    for (int i = 0; i < script->instruction_count; i++) {
        hz_instruction instruction = hz_script_code(script)[i];
        instruction.line = 0;
        hz_hash_words(&hasher, &instruction, sizeof instruction);
    }
    const char *tables = (const char *)hz_script_routines(script);
    hz_hash_words(&hasher, tables, (size_t)(hz_script_name_at(script, 0) - tables));
    for (int i = HZ_NAME_ROOM; i < script->name_count * HZ_NAME_ROOM; i++) {
        hz_hash_int(&hasher, (unsigned char)hz_script_name_at(script, 0)[i]);
    }
    hz_block_sign(script->digest, hasher);
}

static hz_script *pack(hz_script_builder *builder) {
    hz_script *header = &builder->header;
    header->instruction_count = builder->code.count;
    header->routine_count = builder->routines.count;
    header->run_count = builder->runs.count;
    header->name_count = builder->names.count;
    hz_script *script = hz_block_allocate(hz_script_size(header), builder->allocator);
    if (!script) {
        fail_memory(builder);
        return NULL;
    }
    find_tail_calls(builder->code.items, builder->code.count);
    char *end = hz_block_append((char *)script, header, 1, sizeof *header);
    end = hz_block_append(end, builder->code.items, builder->code.count, sizeof(hz_instruction));
    end =
        hz_block_append(end, builder->routines.items, builder->routines.count, sizeof(hz_routine));
    end = hz_block_append(end, builder->runs.items, builder->runs.count, sizeof(hz_script_run));
    hz_block_append(end, builder->names.items, builder->names.count, sizeof(hz_name));
    sign(script);
    return script;
}

hz_script *hz_finish_script(hz_script_builder *builder, bool is_whole) {
    hz_script *script = is_whole && !builder->failed ? pack(builder) : NULL;
    hz_release(builder->allocator, builder->code.items);
    hz_release(builder->allocator, builder->routines.items);
    hz_release(builder->allocator, builder->runs.items);
    hz_release(builder->allocator, builder->names.items);
    return script;
}
