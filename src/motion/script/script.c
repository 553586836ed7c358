// The public functions of scripts.
#include "base/check.h"
#include "base/float_mode.h"
#include "motion/script/parser.h"

static bool check_patterns(hz_error *error, const hz_script_def *def) {
    if (!hz_check_count(error, "pattern_count", def->pattern_count, 0, HZ_MAX_SCRIPT_NAMES) ||
        (def->pattern_count > 0 && !hz_check_pointer(error, "patterns", def->patterns))) {
        return false;
    }
    for (int i = 0; i < def->pattern_count; i++) {
        if (!def->patterns[i].name || !def->patterns[i].pattern) {
            return hz_fail(error, HZ_BAD_ARGUMENT, "patterns[%d] needs a name and a pattern", i);
        }
    }
    return true;
}

static hz_script *compile(const hz_script_def *def, hz_error *error) {
    size_t size;
    if (!hz_measure_script_text(def->text, def->text_size, &size, error)) {
        return NULL;
    }
    hz_parser parser = {
        .scanner = hz_scanner_start(def->text, size, true, error),
        .builder = hz_start_script(def->name, &def->allocator, error),
        .def = def,
    };
    bool is_whole = hz_parse_script(&parser);
    hz_release(&def->allocator, parser.variables.items);
    hz_release(&def->allocator, parser.calls.items);
    return hz_finish_script(&parser.builder, is_whole);
}

hz_script *hz_script_create(const hz_script_def *def, hz_error *error) {
    hz_script *script = NULL;
    if (hz_check_pointer(error, "def", def) && hz_check_pointer(error, "text", def->text) &&
        hz_check_allocator(error, &def->allocator) && check_patterns(error, def)) {
        hz_float_mode callers_mode = hz_float_mode_enter();
        script = compile(def, error);
        hz_float_mode_leave(callers_mode);
    }
    if (!script) {
        hz_blame(error, __func__);
    }
    return script;
}

hz_script *hz_script_parse(const char *text, hz_error *error) {
    hz_script *script = hz_script_create(&(hz_script_def){.text = text}, error);
    if (!script) {
        hz_blame(error, __func__);
    }
    return script;
}

void hz_script_destroy(hz_script *script) {
    hz_block_destroy(script);
}

const char *hz_script_name(const hz_script *script) {
    return script ? hz_script_name_at(script, 0) : "";
}

const char *hz_script_swarm_name(const hz_script *script, int index) {
    return script && index >= 0 && index < script->swarm_count
               ? hz_script_name_at(script, script->swarm_names[index])
               : NULL;
}

const char *hz_script_signal_name(const hz_script *script, int index) {
    bool is_seen[HZ_MAX_SCRIPT_NAMES + 1] = {0};
    for (int i = 0, found = 0; script && i < script->instruction_count; i++) {
        const hz_instruction *each = &hz_script_code(script)[i];
        if (each->op == HZ_OP_SIGNAL && !is_seen[each->a]) {
            is_seen[each->a] = true;
            if (found++ == index) {
                return hz_script_name_at(script, each->a);
            }
        }
    }
    return NULL;
}

int hz_script_find_routine(const hz_script *script, const char *name) {
    for (int i = 0; i < script->routine_count; i++) {
        int number = hz_script_routines(script)[i].name;
        if (number != HZ_NONE && strcmp(hz_script_name_at(script, number), name) == 0) {
            return i;
        }
    }
    return HZ_NONE;
}
