// Emitters, which fire into a swarm by BulletML or by one of Hazumi's scripts.
#include "bodies.h"
#include "swarms.h"

#include <hazumi/bulletml.h>

#include <math.h>

static bool find_emitter(const char *function, int id, hz_emitter *emitter) {
    if (!check_world(function)) {
        return false;
    }
    const hz_emitter *item = item_of(&layer.emitters, id);
    *emitter = item ? *item : (hz_emitter){0};
    return hz_emitter_exists(layer.world, *emitter) || refuse("there is no emitter %d", id);
}

// Its speed 1 is a pixel a frame. Frames of many steps are cut into beats, and those count instead.
static hz_script *compile_bulletml(const char *text, hz_error *error) {
#ifdef OBAQ_HAS_BULLETML
    int steps = steps_a_frame();
    steps = steps < 1 || steps > MOST_STEPS_A_BEAT ? STEPS_A_BEAT : steps;
    hz_bulletml_def def = {.text = text, .speed = 1 / fabs((double)layer.view.zoom.x * steps)};
    return hz_bulletml_compile(&def, error);
#else
    (void)text;
    *error = (hz_error){.message = "this library was built without BulletML, which needs expat; "
                                   "use qaddscript, or build it anew"};
    return NULL;
#endif
}

typedef hz_script *script_compiler(const char *text, hz_error *error);

static int add_emitter(const char *function, script_compiler *compile, int *emitter, int swarm,
                       const char *text, double x, double y, int id, double rank) {
    *emitter = -1;
    const obaq_swarm *found = find_swarm(function, swarm);
    if (!found || (id >= 0 && !find_body(function, id)) || !CHECK_NUMBERS(x, y, rank)) {
        return FAILED;
    }
    int spare = spare_id(&layer.emitters);
    if (spare < 0) {
        return FAILED;
    }
    hz_error error;
    hz_script *script = compile(text, &error);
    if (!script) {
        return stat_of(refuse_as(&error));
    }
    hz_emitter_def def = {
        .script = script,
        .swarm = found->handle,
        .body = id >= 0 ? body_of(id)->handle : (hz_body){0},
        .position = vector(x, y),
        .rank = rank,
    };
    hz_emitter made = hz_emitter_create(layer.world, &def);
    hz_script_destroy(script);
    if (!made.id) {
        return stat_of(refuse_as(hz_world_error(layer.world)));
    }
    put_item(&layer.emitters, spare, &made);
    *emitter = spare;
    return DONE;
}

OBAQ_COMMAND obaq_addbulletml(int *emitter, int swarm, const char *text, double x, double y, int id,
                              double rank) {
    return add_emitter(__func__, compile_bulletml, emitter, swarm, text, x, y, id, rank);
}

OBAQ_COMMAND obaq_addscript(int *emitter, int swarm, const char *text, double x, double y, int id,
                            double rank) {
    return add_emitter(__func__, hz_script_parse, emitter, swarm, text, x, y, id, rank);
}

OBAQ_COMMAND obaq_delemitter(int emitter) {
    hz_emitter handle;
    if (!find_emitter(__func__, emitter, &handle)) {
        return FAILED;
    }
    hz_emitter_destroy(layer.world, handle);
    free_id(&layer.emitters, emitter);
    return DONE;
}

OBAQ_COMMAND obaq_emitterpos(int emitter, double x, double y) {
    hz_emitter handle;
    return stat_of(find_emitter(__func__, emitter, &handle) && CHECK_NUMBERS(x, y) &&
                   engine_accepts(hz_emitter_set_position(layer.world, handle, vector(x, y))));
}

OBAQ_COMMAND obaq_aim(int emitter, int id, double x, double y) {
    hz_emitter handle;
    if (!find_emitter(__func__, emitter, &handle) || (id >= 0 && !find_body(__func__, id)) ||
        !CHECK_NUMBERS(x, y)) {
        return FAILED;
    }
    return stat_of(engine_accepts(
        id >= 0 ? hz_emitter_set_target_body(layer.world, handle, body_of(id)->handle)
                : hz_emitter_set_target(layer.world, handle, vector(x, y))));
}

OBAQ_COMMAND obaq_getemitter(int emitter, double *x, double *y, int *state) {
    hz_emitter handle;
    if (!find_emitter(__func__, emitter, &handle)) {
        return FAILED;
    }
    hz_emitter_state now = hz_emitter_state_of(layer.world, handle);
    *state = (int)now.progress;
    return give_pair(x, y, now.position);
}
