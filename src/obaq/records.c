#include "records.h"

#include "bodies.h"
#include "log.h"
#include "materials.h"

static void pass_ints(byte_archive *archive, int *const values[]) {
    for (; *values; values++) {
        pass_int(archive, *values);
    }
}

static void pass_floats(byte_archive *archive, float *const values[]) {
    for (; *values; values++) {
        pass_float(archive, *values);
    }
}

#define PASS_INTS(archive, ...) pass_ints(archive, (int *const[]){__VA_ARGS__, NULL})
#define PASS_FLOATS(archive, ...) pass_floats(archive, (float *const[]){__VA_ARGS__, NULL})

static void pass_look(byte_archive *archive, material_look *look) {
    PASS_INTS(archive, &look->type, &look->image, &look->cell, &look->offset_x, &look->offset_y,
              &look->gmode, &look->rate, &look->cells, &look->frames_a_cell, &look->ending,
              &look->age);
    pass_vector(archive, &look->zoom);
    require(archive,
            check_animation(look->cells, look->frames_a_cell, look->ending) && look->age >= 0);
}

static void pass_model(byte_archive *archive, outline_model *model) {
    int points = model->point_count, parts = model->part_count;
    pass_count(archive, &points);
    pass_count(archive, &parts);
    if (!require(archive, parts > 0 && parts <= points) ||
        (archive->source && !require(archive, allocate_model(model, points)))) {
        return;
    }
    model->point_count = points;
    model->part_count = parts;
    pass_float(archive, &model->radius);
    for (int i = 0; i < points; i++) {
        pass_vector(archive, &model->points[i]);
    }
    for (int i = 0, start = 0; i < parts; start = model->ends[i++]) {
        pass_int(archive, &model->ends[i]);
        require(archive, model->ends[i] > start && model->ends[i] <= points);
    }
    measure_model(model);
}

static void pass_body(byte_archive *archive, void *item) {
    obaq_body *body = item;
    PASS_FLOATS(archive, &body->weight, &body->moment, &body->damper, &body->friction,
                &body->inertia, &body->gravity_factor, &body->held.linear.x, &body->held.linear.y,
                &body->held.spin);
    PASS_INTS(archive, &body->type, &body->state, &body->sleep_steps, &body->group, &body->exclude,
              &body->log);
    for (int i = 0; i < 3; i++) {
        pass_int(archive, &body->user_ints[i]);
        pass_any_float(archive, &body->user_reals[i]);
    }
    pass_look(archive, &body->look);
    pass_model(archive, &body->model);
    require(archive, body->weight > 0 && body->moment > 0 &&
                         (body->state == OBAQ_STAT_SLEEP || body->state == OBAQ_STAT_ACTIVE));
}

static void pass_swarm(byte_archive *archive, void *item) {
    obaq_swarm *swarm = item;
    int hits = swarm->hits.count;
    pass_look(archive, &swarm->look);
    PASS_INTS(archive, &swarm->last_shot, &swarm->last_shot_count);
    pass_count(archive, &hits);
    swarm->hits.count = require(archive, RESERVE(swarm->hits, hits)) ? hits : swarm->hits.count;
    for (int i = 0; i < swarm->hits.count; i++) {
        PASS_INTS(archive, &swarm->hits.items[i].id, &swarm->hits.items[i].user);
        pass_vector(archive, &swarm->hits.items[i].point);
    }
}

typedef void item_pass(byte_archive *archive, void *item);

// For each id its handle, and the rest of the item if the handle is not zero.
static void pass_table(byte_archive *archive, id_table *table, item_pass *pass_rest) {
    int count = table->count;
    pass_count(archive, &count);
    if (!require(archive, make_room_for_id(table, count - 1))) {
        return;
    }
    table->count = count;
    for (int id = 0; id < count && !archive->has_failed; id++) {
        uint64_t *handle = place_of(table, id);
        pass_bits(archive, handle);
        if (*handle && pass_rest) {
            pass_rest(archive, handle);
        }
    }
}

// Of a corner's two entries only the first is kept. The second tells whose that is.
static void pass_log(byte_archive *archive) {
    int corners = layer.log.entries.count / 2;
    PASS_INTS(archive, &layer.log.limit, &layer.log.id, &layer.log.other);
    pass_count(archive, &corners);
    for (size_t i = 0; i < (size_t)corners && !archive->has_failed; i++) {
        log_entry entry = archive->source ? (log_entry){0} : layer.log.entries.items[2 * i];
        int id = archive->source ? 0 : layer.log.entries.items[2 * i + 1].other;
        PASS_INTS(archive, &id, &entry.other);
        pass_vector(archive, &entry.position);
        pass_vector(archive, &entry.normal);
        PASS_FLOATS(archive, &entry.depth, &entry.bound, &entry.slide);
        int ids = layer.bodies.count;
        if (require(archive, id >= 0 && id < ids && entry.other >= 0 && entry.other < ids) &&
            archive->source) {
            log_corner(id, entry);
        }
    }
}

void pass_records(byte_archive *archive, request_values *settings) {
    for (int request = 0; request <= OBAQ_REQ_DEFAULT_FRICTION; request++) {
        pass_float(archive, &settings->values[request]);
        require(archive, check_request(request, settings->values[request]));
    }
    PASS_INTS(archive, &settings->limits_log, &layer.has_border);
    pass_vector(archive, &layer.view.zoom);
    pass_vector(archive, &layer.view.offset);
    pass_table(archive, &layer.bodies, pass_body);
    pass_table(archive, &layer.joints, NULL);
    pass_table(archive, &layer.swarms, pass_swarm);
    pass_table(archive, &layer.emitters, NULL);
    pass_log(archive);
    require(archive, !layer.has_border || body_of(0));
}
