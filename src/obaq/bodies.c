// Making and deleting bodies.
#include "bodies.h"

#include "feel.h"
#include "searches.h"

#include <float.h>
#include <math.h>

#define SPEED_LIMIT 9.9f
#define BORDER_TYPE 0x11c1 // bound and inner, and a bit that scripts can only read

enum { NO_ID = -1, PLACE_TAKEN = -2 };

obaq_body *find_body(const char *function, int id) {
    obaq_body *body = check_world(function) ? body_of(id) : NULL;
    if (layer.world && !body) {
        refuse("there is no body %d", id);
    }
    return body;
}

static bool add_collider(const obaq_body *body, int part) {
    hz_material material = resting_material(body);
    for (int form = 0; form < PART_FORMS; form++) {
        hz_collider_def def = {.shape = shape_of_part(&body->model, part, is_inner(body), form),
                               .material = &material};
        if (hz_collider_create(layer.world, body->handle, &def).id) {
            return true;
        }
        if (hz_world_error(layer.world)->status == HZ_OUT_OF_MEMORY) {
            break;
        }
    }
    return refuse_as(hz_world_error(layer.world));
}

static void remove_colliders(const obaq_body *body, int first, int count) {
    for (int i = 0; i < count; i++) {
        hz_collider_destroy(layer.world, hz_body_collider(layer.world, body->handle, first));
    }
}

bool fit_colliders(const obaq_body *body) {
    int parts = body->model.part_count;
    int old = hz_body_collider(layer.world, body->handle, 0).id ? parts : 0;
    for (int part = 0; part < parts; part++) {
        if (!add_collider(body, part)) {
            remove_colliders(body, old, part);
            return false;
        }
    }
    remove_colliders(body, 0, old);
    return true;
}

static obaq_body new_body(int group, int exclude, int log) {
    return (obaq_body){
        .weight = requests.values[OBAQ_REQ_DEFAULT_WEIGHT],
        .moment = requests.values[OBAQ_REQ_DEFAULT_MOMENT],
        .damper = requests.values[OBAQ_REQ_DEFAULT_DAMPER],
        .friction = requests.values[OBAQ_REQ_DEFAULT_FRICTION],
        .inertia = 0.999f,
        .gravity_factor = 1,
        .state = OBAQ_STAT_ACTIVE,
        .group = group,
        .exclude = exclude,
        .log = log,
        .look = {.zoom = {1, 1}},
    };
}

static bool enter_world(obaq_body *body, int id, hz_pose pose) {
    hz_groups groups = engine_groups(body);
    hz_body_def def = {
        .type = is_bound(body) ? HZ_STATIC : HZ_DYNAMIC,
        .groups = &groups,
        .mass = &(hz_mass){.mass = body->weight, .moment = body->moment},
        .position = pose.position,
        .angle = pose.angle,
        .damping = {1 - body->inertia, 1 - body->inertia},
        .speed_limit = SPEED_LIMIT,
        .continuous = true,
        .user_data = {.integer = id},
    };
    body->handle = hz_body_create(layer.world, &def);
    if (!body->handle.id) {
        return refuse_as(hz_world_error(layer.world));
    }
    if (!fit_colliders(body)) {
        hz_body_destroy(layer.world, body->handle);
        return false;
    }
    return true;
}

// Takes over the body's model.
static int add_body(int *id, obaq_body *body, hz_pose pose, int colsw) {
    int spare = spare_id(&layer.bodies);
    if (spare < 0 || !enter_world(body, spare, pose)) {
        release_model(&body->model);
        return FAILED;
    }
    put_item(&layer.bodies, spare, body);
    *id = spare;
    if (is_place_taken(body_of(spare), colsw)) {
        delete_body(spare);
        *id = PLACE_TAKEN;
    }
    return DONE;
}

OBAQ_COMMAND obaq_addpoly(int *id, int sides, double x, double y, double angle, double size_x,
                          double size_y, int colsw, int group, int exclude, int log) {
    obaq_body body = new_body(group, exclude, log);
    *id = NO_ID;
    if (!check_world(__func__) || !CHECK_NUMBERS(x, y, angle, size_x, size_y) ||
        !make_polygon_model(&body.model, sides, size_x, size_y)) {
        return FAILED;
    }
    return add_body(id, &body, (hz_pose){vector(x, y), (float)angle}, colsw);
}

OBAQ_COMMAND obaq_addmodel(int *id, const double *numbers, int length, int count, double x,
                           double y, double angle, double size_x, double size_y, int colsw,
                           int group, int exclude, int log) {
    obaq_body body = new_body(group, exclude, log);
    count = count < 0 ? length : count;
    begin_command(__func__);
    if (count < 2 || count > length) {
        return stat_of(refuse("the model needs x and y of at least one vertex, but %d numbers were "
                              "asked of an array that has %d",
                              count, length));
    }
    *id = NO_ID;
    if (!check_world(__func__) || !CHECK_NUMBERS(x, y, angle, size_x, size_y) ||
        !make_listed_model(&body.model, numbers, count / 2, size_x, size_y)) {
        return FAILED;
    }
    return add_body(id, &body, (hz_pose){vector(x, y), (float)angle}, colsw);
}

OBAQ_COMMAND obaq_addcircle(int *id, double x, double y, double angle, double radius, int colsw,
                            int group, int exclude, int log) {
    obaq_body body = new_body(group, exclude, log);
    *id = NO_ID;
    if (!check_world(__func__) || !CHECK_NUMBERS(x, y, angle) ||
        !make_circle_model(&body.model, radius)) {
        return FAILED;
    }
    return add_body(id, &body, (hz_pose){vector(x, y), (float)angle}, colsw);
}

void delete_body(int id) {
    obaq_body *body = body_of(id);
    hz_body_destroy(layer.world, body->handle);
    release_model(&body->model);
    free_id(&layer.bodies, id);
    layer.has_border &= id != 0;
}

OBAQ_COMMAND obaq_del(int id) {
    if (!find_body(__func__, id)) {
        return FAILED;
    }
    delete_body(id);
    return DONE;
}

bool make_border(double x1, double y1, double x2, double y2) {
    obaq_body border = new_body(INT32_MIN, 0, 0);
    border.type = BORDER_TYPE;
    border.weight = border.moment = FLT_MAX;
    border.damper = 0.7f;
    border.friction = 1;
    hz_pose pose = {
        vector(screen_size.x / layer.view.zoom.x / 2, screen_size.y / layer.view.zoom.y / 2), 0};
    if (!make_room_for_id(&layer.bodies, 0) ||
        !make_listed_model(&border.model, (const double[]){x1, y1, x1, y2, x2, y2, x2, y1}, 4, 1,
                           1) ||
        !enter_world(&border, 0, pose)) {
        release_model(&border.model);
        return false;
    }
    if (layer.has_border) {
        delete_body(0);
    }
    put_item(&layer.bodies, 0, &border);
    layer.has_border = true;
    return true;
}

OBAQ_COMMAND obaq_border(double x1, double y1, double x2, double y2) {
    if (!check_world(__func__) || !CHECK_NUMBERS(x1, y1, x2, y2)) {
        return FAILED;
    }
    if (body_of(0) && !layer.has_border) {
        return stat_of(refuse("the border must be body 0, which is taken; delete that body first"));
    }
    return stat_of(make_border(fmin(x1, x2), fmin(y1, y2), fmax(x1, x2), fmax(y1, y2)));
}
