// The world as a whole: making it, and its settings.
#include "layer.h"

#include "bodies.h"
#include "feel.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

// The engine's tolerances follow from this. At Earth's 29.4, bodies would count as touching across
// gaps that scripts can see.
#define UNITS_PER_METER 10

#define MOST_RATE 10000

// clang-format off
#define FIRST_REQUESTS {.values = {0, 4, 512, 256, 6, 1200, 0.7f, 1}}
#define FIRST_SCREEN {640, 480}
// clang-format on

obaq_layer layer;
request_values requests = FIRST_REQUESTS;
hz_vec2 screen_size = FIRST_SCREEN;

static obaq_layer empty_layer(void) {
    return (obaq_layer){
        .bodies = {.item_size = sizeof(obaq_body)},
        .joints = {.item_size = sizeof(hz_joint)},
        .swarms = {.item_size = sizeof(obaq_swarm)},
        .emitters = {.item_size = sizeof(hz_emitter)},
        .view = {.zoom = {4, 4}},
        .log = {.id = -1},
        .search = {.next = -1},
    };
}

static void release_layer(obaq_layer *old) {
    obaq_body *bodies = old->bodies.items;
    for (int id = 0; id < old->bodies.count; id++) {
        release_model(&bodies[id].model);
    }
    obaq_swarm *swarms = old->swarms.items;
    for (int id = 0; id < old->swarms.count; id++) {
        free(swarms[id].hits.items);
    }
    hz_world_destroy(old->world);
    void *arrays[] = {
        old->bodies.items,   old->joints.items,      old->swarms.items,
        old->emitters.items, old->log.entries.items, old->log.lists.items,
        old->found.items,    old->strokes.items,     old->save,
    };
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        free(arrays[i]);
    }
    *old = empty_layer();
}

obaq_layer set_layer_aside(void) {
    obaq_layer old = layer;
    layer = empty_layer();
    return old;
}

int settle_layer(obaq_layer *old, bool is_built) {
    release_layer(is_built ? old : &layer);
    layer = is_built ? layer : *old;
    return stat_of(is_built);
}

int whole(double value) {
    return (int)fmax(-HZ_MAX_MAGNITUDE, fmin(value, HZ_MAX_MAGNITUDE));
}

int steps_a_frame(void) {
    return whole(fmax(requests.values[OBAQ_REQ_PHYSICS_RATE], 0));
}

OBAQ_COMMAND obaq_screen(int width, int height) {
    begin_command(__func__);
    if (!check_range("width", width, 1, 1 << 20) || !check_range("height", height, 1, 1 << 20)) {
        return FAILED;
    }
    screen_size = vector(width, height);
    return DONE;
}

// The unit of time is a step, and OBAQ's bodies never fall asleep by themselves.
static bool make_world(void) {
    layer.world = hz_world_create(&(hz_world_def){.frame_time = STEPS_A_BEAT,
                                                  .substeps = STEPS_A_BEAT,
                                                  .units_per_meter = UNITS_PER_METER,
                                                  .no_sleep = true});
    if (!layer.world) {
        return refuse("out of memory");
    }
    layer.log.limit = requests.limits_log ? whole(requests.values[OBAQ_REQ_MAXLOG]) : INT32_MAX;
    set_gravity((hz_vec2){0, 0.005f});
    double x = 0.45 * screen_size.x / layer.view.zoom.x,
           y = 0.45 * screen_size.y / layer.view.zoom.y;
    return make_border(-x, -y, x, y);
}

OBAQ_COMMAND obaq_reset(void) {
    begin_command(__func__);
    obaq_layer old = set_layer_aside();
    return settle_layer(&old, make_world());
}

OBAQ_COMMAND obaq_term(void) {
    release_layer(&layer);
    return DONE;
}

OBAQ_COMMAND obaq_restart(void) {
    requests = (request_values)FIRST_REQUESTS;
    screen_size = (hz_vec2)FIRST_SCREEN;
    return obaq_term();
}

OBAQ_COMMAND obaq_gravity(double x, double y) {
    if (!check_world(__func__) || !CHECK_NUMBERS(x, y)) {
        return FAILED;
    }
    set_gravity(vector(x, y));
    return DONE;
}

OBAQ_COMMAND obaq_getgravity(double *x, double *y) {
    return check_world(__func__) ? give_pair(x, y, hz_world_gravity(layer.world)) : FAILED;
}

// Gives the number that obaq.as has for a request.
static bool find_request(const char *function, int *request) {
    enum { FIRST_IN_DISH = 39, LAST_IN_DISH = 45 };
    begin_command(function);
    if (*request >= FIRST_IN_DISH && *request <= LAST_IN_DISH) {
        *request += OBAQ_REQ_PHYSICS_RATE - FIRST_IN_DISH;
    }
    return (*request >= OBAQ_REQ_NONE && *request <= OBAQ_REQ_DEFAULT_FRICTION) ||
           refuse("there is no request %d; use one of the REQ_ names", *request);
}

bool check_request(int request, double value) {
    switch (request) {
    case OBAQ_REQ_PHYSICS_RATE:
        return check_range("the rate", value, -MOST_RATE, MOST_RATE);
    case OBAQ_REQ_DEFAULT_WEIGHT:
    case OBAQ_REQ_DEFAULT_MOMENT:
        return check_heaviness("value", value);
    default:
        return check_range("value", value, -FLT_MAX, FLT_MAX);
    }
}

OBAQ_COMMAND obaq_setreq(int request, double value) {
    if (!find_request(__func__, &request) || !check_request(request, value)) {
        return FAILED;
    }
    requests.values[request] = (float)value;
    requests.limits_log |= request == OBAQ_REQ_MAXLOG;
    return DONE;
}

OBAQ_COMMAND obaq_getreq(double *value, int request) {
    if (!find_request(__func__, &request)) {
        return FAILED;
    }
    *value = requests.values[request];
    return DONE;
}
