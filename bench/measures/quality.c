#include "measures/quality.h"

#include "support.h"

#include <math.h>
#include <stdlib.h>

// A dynamic body: what it was made as, and where it is now.
typedef struct body_sample {
    const stage_body *body;
    body_state now;
} body_sample;

static double speed_of(const body_state *state) {
    return hypot((double)state->velocity.x, (double)state->velocity.y);
}

static int take_samples(const bench_stage *stage, body_sample *samples) {
    int count = 0;
    for (int body = 0; body < stage->body_count; body++) {
        if (stage->bodies[body].spec.kind != BODY_DYNAMIC) {
            continue;
        }
        body_state now = stage_state(stage, body);
        if (!isfinite(speed_of(&now) + now.position.x + now.position.y + now.angle)) {
            give_up("%s left body %d with a pose or velocity that is not finite",
                    stage->engine->name, body);
        }
        samples[count++] = (body_sample){&stage->bodies[body], now};
    }
    return count;
}

static penetration penetration_of(const bench_stage *stage, const body_sample *samples, int count) {
    outline *outlines = allocate(count, sizeof *outlines);
    for (int i = 0; i < count; i++) {
        const stage_body *body = samples[i].body;
        outlines[i] = outline_of(&body->spec.shape, &samples[i].now);
        outlines[i].body = body;
        outlines[i].hinged_to = body->is_hinged ? &stage->bodies[body->hinge.other_body] : NULL;
    }
    penetration found = measure_penetration(outlines, count);
    free(outlines);
    return found;
}

static bool has_escaped(const bench_stage *stage, const body_sample *sample) {
    if (sample->body->room == NO_ROOM) {
        return false;
    }
    const stage_room *room = &stage->rooms[sample->body->room];
    body_state walls = stage_state(stage, room->body);
    point center = to_body_frame(&walls, sample->now.position);
    return center.x < room->inside.min.x || center.x > room->inside.max.x ||
           center.y < room->inside.min.y || center.y > room->inside.max.y;
}

static point drift_of(const body_sample *sample) {
    hz_vec2 start = sample->body->spec.start.position;
    hz_vec2 now = sample->now.position;
    return (point){(double)now.x - start.x, (double)now.y - start.y};
}

static double kinetic_energy(const shape_spec *shape, const body_state *state) {
    double speed = speed_of(state);
    return (double)density_of(shape) * shape_area(shape) * speed * speed / 2;
}

static double energy_ratio(const body_sample *samples, int count) {
    double at_start = 0;
    double now = 0;
    for (int i = 0; i < count; i++) {
        const body_spec *spec = &samples[i].body->spec;
        at_start += kinetic_energy(&spec->shape, &spec->start);
        now += kinetic_energy(&spec->shape, &samples[i].now);
    }
    return at_start > 0 ? now / at_start : 0;
}

// Where the point of a body that started at `anchor` is now.
static point carried(const bench_stage *stage, int body, hz_vec2 anchor) {
    point local = to_body_frame(&stage->bodies[body].spec.start, anchor);
    body_state now = stage_state(stage, body);
    double cosine = cos((double)now.angle), sine = sin((double)now.angle);
    return (point){now.position.x + cosine * local.x - sine * local.y,
                   now.position.y + sine * local.x + cosine * local.y};
}

static void measure_gaps(const bench_stage *stage, quality *found) {
    int count = 0;
    double sum = 0;
    for (int body = 0; body < stage->body_count; body++) {
        const hinge_spec *hinge = &stage->bodies[body].hinge;
        if (stage->bodies[body].is_hinged) {
            point a = carried(stage, hinge->other_body, hinge->anchor);
            point b = carried(stage, body, hinge->anchor);
            double gap = hypot(b.x - a.x, b.y - a.y);
            found->gap_max = fmax(found->gap_max, gap);
            sum += gap;
            count++;
        }
    }
    found->gap_mean = count > 0 ? sum / count : 0;
}

quality measure_quality(const bench_stage *stage) {
    body_sample *samples = allocate(stage->body_count, sizeof *samples);
    int count = take_samples(stage, samples);
    quality found = {.penetration = penetration_of(stage, samples, count),
                     .energy = energy_ratio(samples, count)};
    for (int i = 0; i < count; i++) {
        double speed = speed_of(&samples[i].now);
        found.speed_mean += speed / count;
        found.speed_max = fmax(found.speed_max, speed);
        found.escaped += has_escaped(stage, &samples[i]);
    }
    if (count > 0) {
        found.drift = drift_of(&samples[count - 1]);
    }
    measure_gaps(stage, &found);
    free(samples);
    return found;
}
