// The curve is a centripetal Catmull-Rom spline, which has no loop or cusp between two points
// however unevenly they are spaced (Yuksel, Schaefer and Keyser). It is walked by arc length.
#include "motion/spline.h"

#include "base/check.h"

#include <math.h>
#include <string.h>

enum { SLICES = 64 }; // straight pieces by which a span between two points is measured

typedef struct point {
    double x[HZ_MAX_DIMENSIONS];
} point;

// The way from one point to the next, as a cubic in Hermite's form.
typedef struct span {
    point from, to;
    point leaving, arriving; // the tangents
} span;

typedef struct curve {
    const hz_spline *spline;
    int dimensions;
    int span_count;
} curve;

// A slice of the curve, and how far along it lies.
typedef struct walker {
    span span;
    int span_index, slice;
    double start, length;
} walker;

static double distance(const curve *c, const point *a, const point *b) {
    double sum = 0;
    for (int i = 0; i < c->dimensions; i++) {
        sum += (b->x[i] - a->x[i]) * (b->x[i] - a->x[i]);
    }
    return sqrt(sum);
}

// A closed curve wraps around, and an open one repeats its ends.
static point point_at(const curve *c, int index) {
    int last = c->span_count;
    index = c->spline->closed ? (index + last) % last : index < 0 ? 0 : index > last ? last : index;
    point p = {{0}};
    for (int i = 0; i < c->dimensions; i++) {
        p.x[i] = (double)c->spline->points[index * c->dimensions + i];
    }
    return p;
}

// The tangent at `near` of the span from there to `far`, given the point on its other side. Where
// that is no other point, the span sets off straight: a point given twice is a corner.
static point tangent(const curve *c, const point *other, const point *near, const point *far) {
    double before = sqrt(distance(c, other, near)), after = sqrt(distance(c, near, far));
    bool is_straight = c->spline->straight || before == 0;
    point t = {{0}};
    for (int i = 0; i < c->dimensions; i++) {
        double in = near->x[i] - other->x[i], out = far->x[i] - near->x[i];
        t.x[i] =
            is_straight ? out : (in * after * after / before + out * before) / (before + after);
    }
    return t;
}

static span span_at(const curve *c, int index) {
    point before = point_at(c, index - 1), after = point_at(c, index + 2);
    span s = {.from = point_at(c, index), .to = point_at(c, index + 1)};
    s.leaving = tangent(c, &before, &s.from, &s.to);
    s.arriving = tangent(c, &after, &s.to, &s.from);
    return s;
}

// The arriving tangent points back along the span.
static point point_on(const curve *c, const span *s, double t) {
    double u = 1 - t;
    point p = {{0}};
    for (int i = 0; i < c->dimensions; i++) {
        p.x[i] = s->from.x[i] + (s->to.x[i] - s->from.x[i]) * t * t * (3 - 2 * t) +
                 (s->leaving.x[i] * u + s->arriving.x[i] * t) * t * u;
    }
    return p;
}

static void measure_slice(const curve *c, walker *w) {
    point a = point_on(c, &w->span, (double)w->slice / SLICES);
    point b = point_on(c, &w->span, (double)(w->slice + 1) / SLICES);
    w->length = distance(c, &a, &b);
}

static walker start_walking(const curve *c) {
    walker w = {.span = span_at(c, 0)};
    measure_slice(c, &w);
    return w;
}

// Goes on to the slice that holds a distance from the start, or to the last one.
static void walk_to(const curve *c, walker *w, double along) {
    while (w->start + w->length < along &&
           (w->slice + 1 < SLICES || w->span_index + 1 < c->span_count)) {
        w->start += w->length;
        if (++w->slice == SLICES) {
            w->slice = 0;
            w->span = span_at(c, ++w->span_index);
        }
        measure_slice(c, w);
    }
}

static point point_along(const curve *c, walker *w, double along) {
    walk_to(c, w, along);
    double within = w->length > 0 ? (along - w->start) / w->length : 0;
    return point_on(c, &w->span, (w->slice + within) / SLICES);
}

// The share of the way that is done after a share of the time, at a constant acceleration.
static double ease(hz_easing easing, double t) {
    switch (easing) {
    case HZ_EASE_IN:
        return t * t;
    case HZ_EASE_OUT:
        return t * (2 - t);
    case HZ_EASE_IN_OUT:
        return t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t);
    default:
        return t;
    }
}

// Steps are whole multiples of this power of two, and few enough of them for a float to hold. So
// they add up exactly, and a closed curve played for ever does not drift.
static double grain_of_steps(double length, int frames) {
    int exponent;
    (void)frexp(4 * length / frames, &exponent); // twice the longest step that easing gives
    return ldexp(1, exponent < -100 ? -124 : exponent - 24);
}

static bool add_frames(hz_pattern_builder *builder, const curve *c, double length) {
    const hz_spline *spline = c->spline;
    double grain = grain_of_steps(length, spline->frames);
    point first = point_at(c, 0), done = {{0}};
    walker w = start_walking(c);
    for (int frame = 1; frame <= spline->frames; frame++) {
        double share = ease(spline->easing, (double)frame / spline->frames);
        point p = frame < spline->frames ? point_along(c, &w, share * length)
                                         : point_at(c, c->span_count);
        hz_run run = {.count = 1};
        for (int i = 0; i < c->dimensions; i++) {
            double way = floor((p.x[i] - first.x[i]) / grain + 0.5) * grain;
            run.values[i] = (float)(spline->steps ? way - done.x[i] : p.x[i]);
            done.x[i] = way;
            if (!hz_check_number(builder->error, "a value of the spline", run.values[i])) {
                return false;
            }
        }
        if (!hz_add_run(builder, &run, c->dimensions)) {
            return false;
        }
    }
    return true;
}

static bool check_spline(hz_error *error, const hz_spline *spline, int dimensions) {
    if (!hz_check_count(error, "spline.point_count", spline->point_count, 2,
                        HZ_MAX_SPLINE_POINTS) ||
        !hz_check_count(error, "spline.frames", spline->frames, 1, HZ_MAX_PATTERN_RUNS) ||
        !hz_check_int(error, "spline.easing", (int)spline->easing, 0, HZ_EASE_IN_OUT)) {
        return false;
    }
    for (int i = 0; i < spline->point_count * dimensions; i++) {
        if (!hz_check_element(error, "spline.points", i, spline->points[i])) {
            return false;
        }
    }
    return true;
}

bool hz_add_spline(hz_pattern_builder *builder, const hz_spline *spline, int dimensions) {
    if (!check_spline(builder->error, spline, dimensions)) {
        return false;
    }
    curve c = {spline, dimensions, spline->point_count - 1};
    const float *last = spline->points + c.span_count * dimensions;
    bool ends_at_start = memcmp(spline->points, last, (size_t)dimensions * sizeof *last) == 0;
    c.span_count += spline->closed && !ends_at_start;
    walker end = start_walking(&c);
    walk_to(&c, &end, HUGE_VAL);
    return add_frames(builder, &c, end.start + end.length);
}
