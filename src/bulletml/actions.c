// BulletML's actions, shots and references, as routines.
#include "bulletml/compiler.h"

#include "base/check.h"
#include "base/vec2.h"

#include <hazumi/emitter.h>

static const hz_element *element_at(const hz_compiler *compiler, int element) {
    return hz_element_at(compiler->document, element);
}

// As many as it reads, unless nothing ever passes so many.
static int parameter_count(const hz_compiler *compiler, int element) {
    return hz_min_int(element_at(compiler, element)->highest_parameter,
                      compiler->document->most_parameters);
}

static void fail_memory(hz_compiler *compiler) {
    compiler->builder.failed = true;
    hz_fail_memory(compiler->builder.error);
}

static int add_job(hz_compiler *compiler, hz_job job, hz_routine routine) {
    routine.name = HZ_NONE;
    routine.own_variables = job.pacing == HZ_PACED ? HZ_PACED_VARIABLES : HZ_PLAIN_VARIABLES;
    job.routine = hz_add_routine(&compiler->builder, routine);
    if (!HZ_PUSH(compiler->builder.allocator, compiler->jobs, job)) {
        fail_memory(compiler);
    }
    return job.routine;
}

// Of an action, a fire or a bullet.
static int routine_for(hz_compiler *compiler, int element, hz_pacing pacing) {
    int32_t *known = &compiler->routines[element * HZ_PACINGS + (int)pacing];
    if (*known == 0) {
        hz_job job = {element, .pacing = pacing,
                      .starts_thread = element_at(compiler, element)->tag == HZ_TAG_BULLET};
        *known = 1 + add_job(compiler, job,
                             (hz_routine){.parameters = parameter_count(compiler, element)});
    }
    return *known - 1;
}

// Leaves the parameters that a reference's element needs, and returns where they are.
static hz_parameters emit_arguments(hz_compiler *compiler, int reference) {
    hz_parameters passed = {compiler->builder.draft.depth,
                            parameter_count(compiler, element_at(compiler, reference)->referent)};
    int param = element_at(compiler, reference)->first_child;
    for (int i = 0; i < passed.count; i++) {
        if (param != 0) {
            hz_emit_formula(compiler, param);
            param = element_at(compiler, param)->next;
        } else {
            hz_emit_number(&compiler->builder, 1);
        }
    }
    return passed;
}

static void emit_call(hz_compiler *compiler, int reference) {
    int count = emit_arguments(compiler, reference).count;
    int routine =
        routine_for(compiler, element_at(compiler, reference)->referent, compiler->pacing);
    hz_emit(&compiler->builder, HZ_OP_CALL, routine, count);
}

// Up to two.
static int count_actions(const hz_compiler *compiler, int bullet) {
    int count = 0;
    HZ_EACH_CHILD(compiler->document, bullet, child) {
        hz_tag tag = element_at(compiler, child)->tag;
        if ((tag == HZ_TAG_ACTION || tag == HZ_TAG_ACTION_REF) && ++count > 1) {
            break;
        }
    }
    return count;
}

// Sets the last values from an element's direction and speed. Returns a bit for each that it has.
static unsigned emit_direction_and_speed(hz_compiler *compiler, int element) {
    int direction = element_at(compiler, element)->direction;
    int speed = element_at(compiler, element)->speed;
    if (direction != 0) {
        hz_emit_direction(compiler, direction);
    }
    if (speed != 0) {
        hz_emit_speed(compiler, speed);
    }
    return (direction != 0 ? 1u << HZ_DIRECTION : 0) | (speed != 0 ? 1u << HZ_SPEED : 0);
}

// A label is the name of a swarm too, for as long as there is room for names.
static int swarm_of(hz_compiler *compiler, int bullet) {
    hz_script_builder *builder = &compiler->builder;
    const char *label = hz_label_of(compiler->document, bullet);
    bool fits = label[0] != '\0' && memchr(label, '\0', HZ_NAME_ROOM);
    for (int i = 1; i < builder->names.count; i++) {
        if (strcmp(builder->names.items[i].text, label) == 0) {
            return hz_add_swarm(builder, label);
        }
    }
    return fits && builder->header.swarm_count < HZ_MAX_SCRIPT_SWARMS ? hz_add_swarm(builder, label)
                                                                      : 0;
}

// One bullet, with the last direction and the last speed.
static void emit_shot(hz_compiler *compiler, int bullet) {
    hz_script_builder *builder = &compiler->builder;
    builder->header.needs_swarm = true;
    for (int operand = 0; operand < HZ_SHOT_OPERANDS; operand++) {
        if (operand == HZ_SHOT_DIRECTION) {
            hz_emit_last_values(compiler);
        } else if (operand == HZ_SHOT_SWARM) {
            hz_emit_number(builder, swarm_of(compiler, bullet));
        } else if (operand != HZ_SHOT_SPEED) {
            hz_emit_number(builder, operand == HZ_SHOT_COUNT);
        }
    }
    int actions = count_actions(compiler, bullet);
    int count = actions > 0 ? parameter_count(compiler, bullet) : 0;
    for (int i = 0; i < count; i++) {
        if (i < compiler->parameters.count) {
            hz_emit_load(builder, compiler->parameters.first + i);
        } else {
            hz_emit_number(builder, 1);
        }
    }
    int routine =
        actions > 0 ? routine_for(compiler, bullet, actions > 1 ? HZ_PACED : HZ_PLAIN) : HZ_NONE;
    hz_emit(builder, HZ_OP_FIRE, routine, count);
}

// The bullet's direction and speed come after the fire's, and with its reference's parameters.
static void emit_fire(hz_compiler *compiler, int fire) {
    hz_script_builder *builder = &compiler->builder;
    hz_parameters outer = compiler->parameters;
    unsigned given = emit_direction_and_speed(compiler, fire);
    int bullet = hz_child(compiler->document, fire, HZ_TAG_BULLET);
    int reference = hz_child(compiler->document, fire, HZ_TAG_BULLET_REF);
    if (reference != 0) {
        bullet = element_at(compiler, reference)->referent;
        compiler->parameters = emit_arguments(compiler, reference);
    }
    given |= emit_direction_and_speed(compiler, bullet);
    if (!(given & 1u << HZ_DIRECTION)) {
        hz_emit_aim(compiler);
        hz_emit(builder, HZ_OP_STORE_OWN, HZ_LAST_DIRECTION, 0);
    }
    if (!(given & 1u << HZ_SPEED)) {
        hz_emit_number(builder, 1);
        hz_emit(builder, HZ_OP_STORE_OWN, HZ_LAST_SPEED, 0);
    }
    emit_shot(compiler, bullet);
    if (reference != 0) {
        hz_emit(builder, HZ_OP_DROP, compiler->parameters.count, 0);
    }
    compiler->parameters = outer;
}

static void emit_wait(hz_compiler *compiler, int wait) {
    if (compiler->pacing == HZ_PACED) {
        hz_emit_whole_number(compiler, wait);
        hz_emit_paced_wait(compiler);
    } else {
        hz_emit_formula(compiler, wait);
        hz_emit_op(&compiler->builder, HZ_OP_WAIT);
    }
}

// NOLINTBEGIN(misc-no-recursion): the document's nesting is limited
static void emit_command(hz_compiler *compiler, int command);

// The test comes after the body, which so runs at least once.
static void emit_repeat(hz_compiler *compiler, int repeat) {
    hz_script_builder *builder = &compiler->builder;
    int action = hz_child(compiler->document, repeat, HZ_TAG_ACTION);
    hz_emit_formula(compiler, hz_child(compiler->document, repeat, HZ_TAG_TIMES));
    int start = hz_next_place(builder);
    emit_command(compiler,
                 action != 0 ? action : hz_child(compiler->document, repeat, HZ_TAG_ACTION_REF));
    builder->place = element_at(compiler, repeat)->place;
    hz_emit(builder, HZ_OP_LOOP, start, 0);
    hz_emit(builder, HZ_OP_DROP, 1, 0);
}

static void emit_command(hz_compiler *compiler, int command) {
    hz_script_builder *builder = &compiler->builder;
    const hz_element *element = element_at(compiler, command);
    builder->place = element->place;
    if (compiler->pacing == HZ_PACED) {
        hz_emit_paced_command(compiler);
    }
    switch (element->tag) {
    case HZ_TAG_ACTION:
        for (int child = element->first_child; child != 0 && !builder->failed;
             child = element_at(compiler, child)->next) {
            emit_command(compiler, child);
        }
        break;
    case HZ_TAG_ACTION_REF:
    case HZ_TAG_FIRE_REF:
        emit_call(compiler, command);
        break;
    case HZ_TAG_FIRE:
        emit_fire(compiler, command);
        break;
    case HZ_TAG_REPEAT:
        emit_repeat(compiler, command);
        break;
    case HZ_TAG_WAIT:
        emit_wait(compiler, command);
        break;
    case HZ_TAG_VANISH:
        hz_emit_op(builder, HZ_OP_VANISH);
        break;
    default:
        hz_emit_change(compiler, command);
    }
}
// NOLINTEND(misc-no-recursion)

// All its actions come before all its references.
static void emit_bullet_actions(hz_compiler *compiler, int bullet) {
    bool is_first = true;
    for (hz_tag tag = HZ_TAG_ACTION; tag <= HZ_TAG_ACTION_REF; tag++) {
        HZ_EACH_CHILD(compiler->document, bullet, child) {
            if (element_at(compiler, child)->tag != tag) {
                continue;
            }
            if (!is_first) {
                hz_emit_paced_gap(compiler);
            }
            emit_command(compiler, child);
            is_first = false;
        }
    }
}

static void write_routine(hz_compiler *compiler, hz_job job) {
    hz_script_builder *builder = &compiler->builder;
    bool keeps_time = job.starts_thread && job.pacing == HZ_PACED;
    hz_draft outer = hz_open_routine(builder, job.routine);
    builder->place = element_at(compiler, job.element)->place;
    compiler->pacing = job.pacing;
    compiler->parameters = (hz_parameters){0, builder->draft.depth};
    if (keeps_time) {
        hz_emit_paced_start(compiler);
    }
    if (element_at(compiler, job.element)->tag == HZ_TAG_BULLET) {
        emit_bullet_actions(compiler, job.element);
    } else {
        emit_command(compiler, job.element);
    }
    if (keeps_time) {
        hz_emit_paced_end(compiler);
    }
    hz_close_routine(builder, outer);
}

static bool is_top(const hz_compiler *compiler, int element) {
    return element_at(compiler, element)->tag == HZ_TAG_ACTION &&
           strncmp(hz_label_of(compiler->document, element), "top", 3) == 0;
}

static void add_top_actions(hz_compiler *compiler) {
    hz_script_builder *builder = &compiler->builder;
    int count = 0;
    for (int element = 1; element < compiler->document->elements.count; element++) {
        count += is_top(compiler, element);
    }
    if (count == 0 || count > HZ_MAX_SCRIPT_THREADS) {
        builder->failed = true;
        hz_fail_at(builder->error, count == 0 ? HZ_BAD_ARGUMENT : HZ_OVER_LIMIT,
                   element_at(compiler, 0)->place,
                   "%d actions have a label that begins with \"top\"; there must be from 1 to %d",
                   count, HZ_MAX_SCRIPT_THREADS);
    }
    for (int element = 1; element < compiler->document->elements.count && !builder->failed;
         element++) {
        if (is_top(compiler, element)) {
            hz_job job = {element, .pacing = count > 1 ? HZ_PACED : HZ_PLAIN,
                          .starts_thread = true};
            add_job(compiler, job, (hz_routine){.is_top = true});
        }
    }
}

void hz_compile_document(hz_compiler *compiler) {
    hz_script_builder *builder = &compiler->builder;
    size_t count = (size_t)compiler->document->elements.count * HZ_PACINGS;
    compiler->routines = hz_allocate(builder->allocator, count, sizeof *compiler->routines);
    if (!compiler->routines) {
        fail_memory(compiler);
        return;
    }
    memset(compiler->routines, 0, count * sizeof *compiler->routines);
    builder->header.facing = (float)(90 * compiler->down);
    builder->header.may_lack_swarms = true;
    add_top_actions(compiler);
    for (int i = 0; i < compiler->jobs.count && !builder->failed; i++) {
        write_routine(compiler, compiler->jobs.items[i]);
    }
    if (compiler->pause != 0) {
        hz_write_pause(compiler);
    }
    hz_release(builder->allocator, compiler->routines);
    hz_release(builder->allocator, compiler->jobs.items);
}
