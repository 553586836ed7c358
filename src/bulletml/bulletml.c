// The library's one public function: decode, read, compile.
#include "base/check.h"
#include "base/float_mode.h"
#include "bulletml/compiler.h"

static hz_script *compile(const hz_bulletml_def *def, size_t size, hz_error *error) {
    hz_text text = {0};
    hz_document document = {.allocator = &def->allocator, .error = error};
    hz_script *script = NULL;
    if (hz_decode_xml(def->text, size, &def->allocator, &text, error) &&
        hz_read_document(&document, &text)) {
        hz_compiler compiler = {
            .document = &document,
            .builder = hz_start_script(def->name ? def->name : "BulletML", &def->allocator, error),
            .speed = def->speed != 0 ? def->speed : 1,
            .down = def->y_up ? -1 : 1,
        };
        hz_compile_document(&compiler);
        script = hz_finish_script(&compiler.builder, true);
    }
    hz_release_document(&document);
    hz_release(&def->allocator, text.items);
    return script;
}

static bool check_def(hz_error *error, const hz_bulletml_def *def) {
    return hz_check_pointer(error, "def", def) && hz_check_pointer(error, "text", def->text) &&
           hz_check_allocator(error, &def->allocator) &&
           ((def->speed >= 0 && def->speed <= HZ_MAX_MAGNITUDE) ||
            hz_fail(error, HZ_BAD_ARGUMENT, "speed is %g; it must be above 0, and at most %g",
                    def->speed, (double)HZ_MAX_MAGNITUDE));
}

hz_script *hz_bulletml_compile(const hz_bulletml_def *def, hz_error *error) {
    hz_script *script = NULL;
    size_t size;
    if (check_def(error, def) && hz_measure_script_text(def->text, def->text_size, &size, error)) {
        hz_float_mode callers_mode = hz_float_mode_enter();
        script = compile(def, size, error);
        hz_float_mode_leave(callers_mode);
    }
    if (!script) {
        hz_blame(error, __func__);
    }
    return script;
}
