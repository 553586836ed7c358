#include "swarms.h"

#include "bodies.h"
#include "energy.h"
#include "materials.h"

#include <math.h>
#include <stdlib.h>

#define MOST_IN_A_SHOT 100000

obaq_swarm *find_swarm(const char *function, int id) {
    obaq_swarm *swarm = check_world(function) ? item_of(&layer.swarms, id) : NULL;
    if (layer.world && !swarm) {
        refuse("there is no swarm %d", id);
    }
    return swarm;
}

static hz_rect rect_between(hz_vec2 a, hz_vec2 b, float margin) {
    return box_around(box_around((hz_rect){a, a}, a, margin), b, margin);
}

OBAQ_COMMAND obaq_addswarm(int *swarm, double radius, int targets, int response, double weight,
                           int capacity) {
    *swarm = -1;
    if (!check_world(__func__) || !CHECK_NUMBERS(radius, weight) ||
        !check_range("response", response, HZ_RESPONSE_VANISH, HZ_RESPONSE_OVERLAP)) {
        return FAILED;
    }
    int spare = spare_id(&layer.swarms);
    if (spare < 0) {
        return FAILED;
    }
    hz_swarm_def def = {
        .capacity = capacity,
        .shape = hz_circle((float)radius),
        .arena = rect_between(hz_view_to_world(layer.view, (hz_vec2){0, 0}),
                              hz_view_to_world(layer.view, screen_size), 2 * (float)radius),
        .targets = (uint32_t)targets,
        .response = (hz_response)response,
        .mass = (float)weight,
    };
    obaq_swarm made = {.handle = hz_swarm_create(layer.world, &def), .look = {.zoom = {1, 1}}};
    if (!made.handle.id) {
        return stat_of(refuse_as(hz_world_error(layer.world)));
    }
    put_item(&layer.swarms, spare, &made);
    *swarm = spare;
    return DONE;
}

OBAQ_COMMAND obaq_delswarm(int swarm) {
    obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found) {
        return FAILED;
    }
    hz_swarm_destroy(layer.world, found->handle);
    free(found->hits.items);
    free_id(&layer.swarms, swarm);
    return DONE;
}

OBAQ_COMMAND obaq_swarmarena(int swarm, double x1, double y1, double x2, double y2, int edge) {
    const obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found || !CHECK_NUMBERS(x1, y1, x2, y2) ||
        !check_range("edge", edge, HZ_EDGE_VANISH, HZ_EDGE_BOUNCE)) {
        return FAILED;
    }
    hz_swarm_def def = hz_swarm_settings(layer.world, found->handle);
    def.arena = rect_between(vector(x1, y1), vector(x2, y2), 0);
    def.edge = (hz_edge)edge;
    return stat_of(engine_accepts(hz_swarm_set_settings(layer.world, found->handle, &def)));
}

OBAQ_COMMAND obaq_swarmmat(int swarm, int type, int image, int cell, int gmode, int rate) {
    obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found) {
        return FAILED;
    }
    found->look = plain_look(type, image, cell);
    found->look.gmode = gmode;
    found->look.rate = rate;
    return DONE;
}

OBAQ_COMMAND obaq_shoot(int swarm, double x, double y, double angle, double speed, int count,
                        double gap, int user) {
    obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found || !CHECK_NUMBERS(x, y, angle, speed, gap) ||
        !check_range("count", count, 0, MOST_IN_A_SHOT)) {
        return FAILED;
    }
    found->last_shot = hz_swarm_columns(layer.world, found->handle).count;
    found->last_shot_count = 0;
    for (int i = 0; i < count; i++) {
        double direction = angle + gap * (i - (count - 1) / 2.0);
        hz_bullet bullet = {
            .position = vector(x, y),
            .velocity = vector(speed * hz_cos(direction), speed * hz_sin(direction)),
            .user_data = user,
        };
        found->last_shot_count += hz_swarm_spawn(layer.world, found->handle, &bullet, 1);
    }
    return stat_of(found->last_shot_count == count ||
                   refuse("swarm %d had room for only %d of the %d bullets", swarm,
                          found->last_shot_count, count));
}

OBAQ_COMMAND obaq_pattern(int swarm, const char *text, int drive, int ending) {
    const obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found || !check_range("drive", drive, HZ_DRIVE_POSITION, HZ_DRIVE_ACCELERATION) ||
        !check_range("ending", ending, HZ_END_STOP, HZ_END_REVERSE)) {
        return FAILED;
    }
    if (found->last_shot_count == 0) {
        return stat_of(refuse("no bullets were shot; call it between qshoot and the next qexec"));
    }
    hz_error error;
    hz_pattern *pattern = hz_pattern_parse(text, &error);
    if (!pattern) {
        return stat_of(refuse_as(&error));
    }
    hz_cursor cursor = {.pattern = pattern, .drives = (hz_drive)drive, .ending = (hz_ending)ending};
    hz_status status = hz_swarm_set_cursor(layer.world, found->handle, found->last_shot,
                                           found->last_shot_count, 0, &cursor);
    hz_pattern_destroy(pattern);
    return stat_of(engine_accepts(status));
}

OBAQ_COMMAND obaq_cancel(int swarm, double x, double y, double radius) {
    obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found || !CHECK_NUMBERS(x, y, radius)) {
        return FAILED;
    }
    found->last_shot_count = found->read_index = found->read_column = 0;
    if (radius < 0) {
        hz_swarm_clear(layer.world, found->handle);
    } else {
        hz_shape blast = radius > 0 ? hz_circle((float)radius) : hz_point((hz_vec2){0, 0});
        hz_swarm_cancel(layer.world, found->handle, hz_shape_at(blast, vector(x, y), 0));
    }
    return DONE;
}

OBAQ_COMMAND obaq_getswarm(int swarm, int *bullets, int *hits) {
    const obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found) {
        return FAILED;
    }
    *bullets = hz_swarm_counts_of(layer.world, found->handle).bullets;
    *hits = found->hits.count;
    return DONE;
}

// Scripts number the live bullets alone, while the engine keeps removed ones until its next step.
// Going on from the last answer makes a loop over all of them linear.
static int column_index(obaq_swarm *swarm, const hz_columns *columns, int index) {
    if (!columns->removed) {
        return index;
    }
    if (index < swarm->read_index) {
        swarm->read_index = swarm->read_column = 0;
    }
    for (; columns->removed[swarm->read_column] || swarm->read_index < index;
         swarm->read_column++) {
        swarm->read_index += !columns->removed[swarm->read_column];
    }
    return swarm->read_column;
}

OBAQ_COMMAND obaq_getbullet(int swarm, int index, double *x, double *y, double *speed_x,
                            double *speed_y, int *user) {
    obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found) {
        return FAILED;
    }
    if (index < 0 || index >= hz_swarm_counts_of(layer.world, found->handle).bullets) {
        return stat_of(refuse("swarm %d has no bullet %d", swarm, index));
    }
    hz_columns columns = hz_swarm_columns(layer.world, found->handle);
    hz_bullet bullet =
        hz_swarm_bullet(layer.world, found->handle, column_index(found, &columns, index));
    *user = bullet.user_data;
    give_pair(x, y, bullet.position);
    return give_pair(speed_x, speed_y, bullet.velocity);
}

OBAQ_COMMAND obaq_gethit(int swarm, int index, int *id, double *x, double *y, int *user) {
    const obaq_swarm *found = find_swarm(__func__, swarm);
    if (!found) {
        return FAILED;
    }
    if (index < 0 || index >= found->hits.count) {
        return stat_of(refuse("swarm %d has no hit %d", swarm, index));
    }
    const bullet_hit *hit = &found->hits.items[index];
    *id = hit->id;
    *user = hit->user;
    return give_pair(x, y, hit->point);
}

void clear_hits(void) {
    obaq_swarm *swarms = layer.swarms.items;
    for (int id = 0; id < layer.swarms.count; id++) {
        swarms[id].hits.count = 0;
    }
}

void gather_hits(void) {
    for (int id = 0; id < layer.swarms.count; id++) {
        obaq_swarm *swarm = item_of(&layer.swarms, id);
        if (!swarm) {
            continue;
        }
        swarm->last_shot_count = swarm->read_index = swarm->read_column = 0;
        hz_hits hits = hz_swarm_hits(layer.world, swarm->handle);
        for (int i = 0; i < hits.count && RESERVE(swarm->hits, swarm->hits.count + 1LL); i++) {
            const hz_hit *hit = &hits.items[i];
            note_outside_push(body_with(hit->body));
            swarm->hits.items[swarm->hits.count++] =
                (bullet_hit){id_of(hit->body), hit->user_data, hit->point};
        }
    }
}
