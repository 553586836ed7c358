// The vandal's queries, blasts and drawing, and its hit tests that need no world.
#ifndef TESTS_ABUSE_QUERIES_H
#define TESTS_ABUSE_QUERIES_H

#include "abuse/bodies.h"

// It may be NULL.
static const hz_filter *a_filter(vandal *self, hz_filter *room) {
    if (one_in(self, 3)) {
        return NULL;
    }
    *room = (hz_filter){a_mask(self)};
    room->passes_through = one_in(self, 4) ? a_mask(self) : 0;
    room->types = an_enum(self, 0, 7);
    room->ignore = any_body(self);
    room->sensors = one_in(self, 2);
    room->from_outside = one_in(self, 2);
    return room;
}

static void check_found(const vandal *self, hz_body body, hz_collider collider) {
    assert_true(hz_collider_exists(self->world, collider));
    assert_int_equal(hz_collider_body(self->world, collider).id, body.id);
}

static void check_query_hit(const vandal *self, const hz_query_hit *hit) {
    check_found(self, hit->body, hit->collider);
    assert_span_finite(*hit, point, fraction);
    assert_true(hit->fraction >= 0 && hit->fraction <= 1);
}

static void find_overlaps(vandal *self) {
    hz_filter filter;
    hz_found room[4];
    int capacity = a_count(self, COUNT_OF(room)), count;
    hz_found *found = REQUIRED(self, LAST(room, capacity));
    if (one_in(self, 3)) {
        PLAY(READS, count, hz_world_overlap_point, WORLD, a_place(self), a_filter(self, &filter),
             found, capacity);
    } else {
        PLAY(READS, count, hz_world_overlap, WORLD, a_placed_shape(self), a_filter(self, &filter),
             found, capacity);
    }
    assert_zero_if_failed(count);
    for (int i = 0; i < count && i < capacity; i++) {
        check_found(self, found[i].body, found[i].collider);
    }
    READ(bool, hz_world_is_free, WORLD, a_placed_shape(self), a_filter(self, &filter));
}

static void find_nearest(vandal *self) {
    hz_filter filter;
    hz_query_hit room, *hit = OPTIONAL_ONE(self, &room);
    bool is_found;
    switch (pick(self, 3)) {
    case 0:
        PLAY(READS, is_found, hz_world_nearest, WORLD, a_place(self), a_size(self, 4),
             a_filter(self, &filter), hit);
        break;
    case 1:
        PLAY(READS, is_found, hz_world_ray_cast, WORLD, a_place(self), a_vec2(self, 9),
             a_filter(self, &filter), hit);
        break;
    default:
        PLAY(READS, is_found, hz_world_shape_cast, WORLD, a_placed_shape(self), a_vec2(self, 9),
             a_filter(self, &filter), hit);
    }
    assert_zero_if_failed(is_found);
    if (is_found && hit) {
        check_query_hit(self, hit);
    }
}

static void find_all_on_way(vandal *self) {
    hz_filter filter;
    hz_query_hit room[4];
    int capacity = a_count(self, COUNT_OF(room)), count;
    hz_query_hit *hits = REQUIRED(self, LAST(room, capacity));
    if (one_in(self, 2)) {
        PLAY(READS, count, hz_world_ray_cast_all, WORLD, a_place(self), a_vec2(self, 9),
             a_filter(self, &filter), hits, capacity);
    } else {
        PLAY(READS, count, hz_world_shape_cast_all, WORLD, a_placed_shape(self), a_vec2(self, 9),
             a_filter(self, &filter), hits, capacity);
    }
    assert_zero_if_failed(count);
    for (int i = 0; i < count && i < capacity; i++) {
        check_query_hit(self, &hits[i]);
        assert_true(i == 0 || hits[i - 1].fraction <= hits[i].fraction);
    }
}

static void set_off_blast(vandal *self) {
    hz_filter filters[2];
    hz_blast_def def = {a_place(self)};
    def.radius = between(self, 1, 5);
    def.inner_radius = a_size_or_none(self, 1);
    def.impulse = a_number(self, 3);
    def.speed = a_number(self, 3);
    def.filter = a_filter(self, &filters[0]);
    def.walls = a_filter(self, &filters[1]);
    hz_blasted room[4];
    int capacity = a_count(self, COUNT_OF(room)), count;
    hz_blasted *struck = REQUIRED(self, LAST(room, capacity));
    PLAY(CHANGES, count, hz_world_blast, WORLD, REQUIRED(self, &def), struck, capacity);
    assert_zero_if_failed(count);
    for (int i = 0; i < count && i < capacity; i++) {
        check_found(self, struck[i].body, struck[i].collider);
        assert_span_finite(struck[i], point, strength);
    }
}

static void change_view(vandal *self) {
    hz_view given = {a_vec2(self, 40)}, found;
    given.offset = a_vec2(self, 400);
    PLAY_STATUS(READS, hz_world_set_view, WORLD, given);
    bool is_set = !self->failed;
    PLAY(ASKS, found, hz_world_view, WORLD);
    assert_finite(found);
    if (is_set && !self->failed) {
        assert_span_same(found, given, offset, offset);
    }
    hz_vec2 point;
    PURE(found, hz_view_zoom_about, given, a_vec2(self, 400), a_number(self, 2));
    PURE(point, hz_view_to_screen, found, a_place(self));
    PURE(given.offset, hz_view_to_world, found, point);
}

static void draw_world(vandal *self) {
    hz_draw_def def = {0};
    bool has_def = !one_in(self, 4);
    if (has_def) {
        def.screen = one_in(self, 2) ? a_rect(self, 400) : def.screen;
        def.fraction = a_size_or_none(self, 1);
        def.skip_bodies = one_in(self, 4);
        def.skip_bullets = one_in(self, 4);
        def.joints = one_in(self, 2);
    }
    hz_figures figures;
    PLAY(READS, figures, hz_world_draw, WORLD, has_def ? &def : NULL);
    assert_zero_if_failed(figures.count);
    for (int i = 0; i < figures.count; i++) {
        const hz_figure *figure = &figures.items[i];
        assert_in_range(figure->type, HZ_FIGURE_LINES, HZ_FIGURE_PATH);
        assert_span_finite(*figure, radius, angle);
        check_floats("a figure", figure->points, figure->point_count * sizeof(hz_vec2));
    }
}

static hz_sweep a_sweep(vandal *self) {
    hz_vec2 translation = a_vec2(self, 9);
    return (hz_sweep){translation, a_number(self, 3)};
}

static void test_shapes(vandal *self) {
    hz_shape a = a_placed_shape(self);
    hz_manifold manifold = {0};
    hz_impact impact = {0};
    hz_closest closest = {0};
    bool meet = false;
    switch (pick(self, 5)) {
    case 0:
        PLAY(ALONE, meet, hz_overlap, a, a_placed_shape(self), OPTIONAL_ONE(self, &manifold),
             FAULT);
        break;
    case 1:
        PLAY(ALONE, meet, hz_overlap_line,
             (hz_line){a_number(self, 1), a_number(self, 1), a_number(self, 4)}, a,
             OPTIONAL_ONE(self, &manifold), FAULT);
        break;
    case 2:
        PLAY(ALONE, closest, hz_distance, a, a_placed_shape(self), FAULT);
        break;
    case 3:
        PLAY(ALONE, meet, hz_ray_cast, a_place(self), a_vec2(self, 9), a,
             OPTIONAL_ONE(self, &impact), FAULT);
        break;
    default:
        PLAY(ALONE, meet, hz_time_of_impact, a, a_sweep(self), a_placed_shape(self), a_sweep(self),
             OPTIONAL_ONE(self, &impact), FAULT);
    }
    assert_true(last_call.status == HZ_OK || (!meet && closest.distance == 0));
    assert_true(meet || (manifold.point_count == 0 && impact.fraction == 0));
    assert_span_finite(manifold, normal, depth);
    assert_finite(manifold.points);
    assert_finite(impact);
    assert_finite(closest);
}

#endif
