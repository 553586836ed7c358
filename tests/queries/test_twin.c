// Every query against a twin that tries each piece of each collider with the tests of geometry.h,
// in worlds that are edited and stepped between the questions.
#include "physics/physics_testing.h"

enum { THINGS = 90, MAX_PIECES = 24, ROOM = THINGS + 1, FIELD = 12, TIPS = 5 };

#define SLOP 0.005f

// A body with one collider, and that collider as convex shapes in the body's frame.
typedef struct thing {
    hz_body body;
    hz_collider collider;
    hz_body_type type;
    hz_groups groups;
    bool is_sensor;
    hz_shape pieces[MAX_PIECES];
    int count;
    hz_vec2 corners[MAX_PIECES][3];
} thing;

typedef struct scene {
    hz_world *world;
    hz_random random;
    hz_vec2 middle;
    thing things[THINGS];
} scene;

static scene the_scene;

static hz_shape make_star(thing *t, hz_vec2 points[2 * TIPS]) {
    for (int i = 0; i < 2 * TIPS; i++) {
        points[i] = hz_vec2_scale(hz_vec2_from_angle(HZ_PI * i / TIPS), i % 2 ? 0.6f : 1.8f);
    }
    for (t->count = 0; t->count < 2 * TIPS; t->count++) {
        hz_vec2 *corners = t->corners[t->count];
        corners[1] = points[t->count];
        corners[2] = points[(t->count + 1) % (2 * TIPS)];
        t->pieces[t->count] = hz_polygon(corners, 3);
    }
    return hz_polygon(points, 2 * TIPS);
}

static hz_shape make_chain(thing *t, hz_random *random, hz_vec2 points[2 * TIPS]) {
    for (int i = 0; i < 2 * TIPS; i++) {
        points[i] = (hz_vec2){0.5f * i, hz_random_float(random, -0.5f, 0.5f)};
        if (i > 0) {
            t->pieces[t->count++] = hz_segment(points[i - 1], points[i]);
        }
    }
    return hz_chain(points, 2 * TIPS);
}

static hz_shape make_tiles(thing *t, hz_random *random, uint8_t tiles[MAX_PIECES]) {
    for (int i = 0; i < MAX_PIECES; i++) {
        int column = i % 6, row = i / 6;
        hz_vec2 min = {0.5f * column, 0.5f * row};
        tiles[i] = hz_random_int(random, 0, 2) > 0;
        if (tiles[i]) {
            t->pieces[t->count++] = hz_box_from_rect((hz_rect){min, {min.x + 0.5f, min.y + 0.5f}});
        }
    }
    return hz_tiles(tiles, 6, 4, (hz_vec2){0.5f, 0.5f});
}

static hz_vec2 somewhere(scene *s) {
    return hz_vec2_add(s->middle, random_vec2(&s->random, FIELD));
}

static void make_thing(scene *s, thing *t, bool is_room) {
    hz_random *random = &s->random;
    hz_vec2 points[2 * TIPS];
    uint8_t tiles[MAX_PIECES];
    int kind = is_room ? -1 : hz_random_int(random, 0, 11);
    *t = (thing){.type = kind < 2 ? HZ_STATIC : (hz_body_type)hz_random_int(random, 0, 2)};
    t->groups.member_of = (uint64_t)hz_random_int(random, 1, 7);
    t->is_sensor = kind > 0 && t->type != HZ_DYNAMIC && hz_random_int(random, 0, 4) == 0;
    hz_body_def def = {.type = t->type, .groups = &t->groups, .sensor = t->is_sensor};
    if (kind == 0) {
        def.shape = make_chain(t, random, points);
    } else if (kind == 1) {
        def.shape = make_tiles(t, random, tiles);
    } else if (kind == 2) {
        def.shape = make_star(t, points);
    } else {
        def.shape = is_room ? hz_hollow(hz_ngon(6, FIELD + 3, FIELD + 3)) : random_shape(random, 1);
        t->pieces[t->count++] = def.shape;
    }
    def.position = is_room ? s->middle : somewhere(s);
    def.angle = hz_random_float(random, -3, 3);
    def.velocity = random_vec2(random, t->type == HZ_STATIC ? 0 : 20);
    t->body = add_body(s->world, def);
    t->collider = hz_body_collider(s->world, t->body, 0);
}

static void disturb(scene *s) {
    thing *t = &s->things[hz_random_int(&s->random, 1, THINGS - 1)];
    int choice = hz_random_int(&s->random, 0, 19);
    if (choice == 0) {
        play(s->world, 1);
    } else if (choice < 5) {
        assert_ok(hz_body_destroy(s->world, t->body));
        make_thing(s, t, false);
    } else if (choice < 10) {
        assert_ok(hz_body_set_position(s->world, t->body, somewhere(s)));
    } else if (choice < 13) {
        assert_ok(hz_body_set_angle(s->world, t->body, hz_random_float(&s->random, -3, 3)));
    }
}

static hz_filter random_filter(scene *s) {
    hz_filter filter = {0};
    if (hz_random_int(&s->random, 0, 1)) {
        filter.groups = (uint64_t)hz_random_int(&s->random, 0, 7);
        filter.passes_through = (uint64_t)hz_random_int(&s->random, 0, 1) * 4;
        filter.types = (unsigned)hz_random_int(&s->random, 0, 7);
        filter.ignore = s->things[hz_random_int(&s->random, 0, THINGS - 1)].body;
        filter.sensors = hz_random_int(&s->random, 0, 1);
        filter.from_outside = hz_random_int(&s->random, 0, 1);
    }
    return filter;
}

static bool passes(const thing *t, const hz_filter *filter) {
    return (!filter->groups || t->groups.member_of & filter->groups) &&
           !(t->groups.member_of & filter->passes_through) &&
           (!filter->types || filter->types & 1u << t->type) && t->body.id != filter->ignore.id &&
           (filter->sensors || !t->is_sensor);
}

static hz_shape piece_of(const scene *s, const thing *t, int index) {
    hz_pose pose = hz_body_pose(s->world, t->body);
    return hz_shape_at(t->pieces[index], pose.position, pose.angle);
}

// Minus the depth in the deepest piece, if they overlap.
static float gap_to(const scene *s, const thing *t, hz_shape shape) {
    float least = INFINITY;
    for (int i = 0; i < t->count; i++) {
        hz_manifold overlap;
        hz_shape piece = piece_of(s, t, i);
        least = fminf(least, hz_overlap(piece, shape, &overlap, NULL)
                                 ? -overlap.depth
                                 : hz_distance(piece, shape, NULL).distance);
    }
    return least;
}

// Far from the origin as well, and with every instruction set.
static void in_random_worlds(int questions, void (*ask)(scene *s, const hz_filter *filter)) {
    for (hz_simd simd = HZ_SIMD_SCALAR; simd <= HZ_SIMD_NEON; simd++) {
        scene *s = &the_scene;
        s->world = hz_world_create(&(hz_world_def){.simd = simd});
        if (!s->world) {
            continue;
        }
        s->random = (hz_random){simd};
        s->middle = simd == HZ_SIMD_SSE2 ? (hz_vec2){500, -300} : (hz_vec2){0, 0};
        for (int i = 0; i < THINGS; i++) {
            make_thing(s, &s->things[i], i == 0);
        }
        for (int i = 0; i < questions; i++) {
            disturb(s);
            hz_filter filter = random_filter(s);
            ask(s, &filter);
        }
        assert_ok(hz_world_error(s->world)->status);
        hz_world_destroy(s->world);
    }
}

static hz_shape random_visitor(scene *s) {
    hz_shape shape = random_shape(&s->random, hz_random_float(&s->random, 0.2f, 2));
    hz_vec2 position = somewhere(s);
    return hz_shape_at(shape, position, hz_random_float(&s->random, -3, 3));
}

static int times_found(const thing *t, const hz_found *found, int count) {
    int times = 0;
    for (int i = 0; i < count; i++) {
        times += found[i].collider.id == t->collider.id && found[i].body.id == t->body.id;
    }
    return times;
}

static void ask_overlap(scene *s, const hz_filter *filter) {
    bool is_point = hz_random_int(&s->random, 0, 2) == 0;
    hz_shape shape = is_point ? hz_point(somewhere(s)) : random_visitor(s);
    hz_found found[ROOM];
    int count = is_point
                    ? hz_world_overlap_point(s->world, shape.pose.position, filter, found, ROOM)
                    : hz_world_overlap(s->world, shape, filter, found, ROOM);
    float least = INFINITY;
    for (const thing *t = s->things; t < s->things + THINGS; t++) {
        float gap = passes(t, filter) ? gap_to(s, t, shape) : INFINITY;
        least = fminf(least, gap);
        if (fabsf(gap) > 1e-4f) {
            assert_int_equal(times_found(t, found, count), gap < 0);
        }
    }
    if (least > 1e-4f || least < -2 * SLOP) {
        assert_int_equal(hz_world_is_free(s->world, shape, filter), least > 0);
    }
}

TEST(overlaps_and_free_places_are_those_of_the_twin) {
    in_random_worlds(300, ask_overlap);
}

static void ask_nearest(scene *s, const hz_filter *filter) {
    hz_vec2 point = somewhere(s);
    float range = hz_random_float(&s->random, 0.1f, 6), least = INFINITY;
    for (const thing *t = s->things; t < s->things + THINGS; t++) {
        least = passes(t, filter) ? fminf(least, fmaxf(gap_to(s, t, hz_point(point)), 0)) : least;
    }
    hz_query_hit nearest;
    assert_int_equal(hz_world_nearest(s->world, point, range, filter, &nearest), least <= range);
    if (least <= range) {
        assert_near(nearest.fraction * range, least, 1e-4);
        assert_int_equal(nearest.inside, least == 0);
        assert_vec2_near(hz_vec2_add(nearest.point, hz_vec2_scale(nearest.normal, least)), point.x,
                         point.y, 1e-3);
    }
}

TEST(the_nearest_collider_is_that_of_the_twin) {
    in_random_worlds(200, ask_nearest);
}

// A fraction above 1 is a miss.
static hz_impact first_impact(const scene *s, const thing *t, hz_shape shape, hz_vec2 way) {
    hz_impact first = {.fraction = 2}, next;
    for (int i = 0; i < t->count; i++) {
        hz_shape piece = piece_of(s, t, i);
        bool meets =
            shape.type == HZ_SHAPE_POINT
                ? hz_ray_cast(shape.pose.position, way, piece, &next, NULL)
                : hz_time_of_impact(shape, (hz_sweep){way}, piece, (hz_sweep){0}, &next, NULL);
        first = meets && next.fraction < first.fraction ? next : first;
    }
    return first;
}

// Does the shape sink in by less than twice the slop, all the way? A cast may then pass.
static bool only_grazes(const scene *s, const thing *t, hz_shape shape, hz_vec2 way, float from) {
    for (int i = 0; i <= 50; i++) {
        hz_vec2 shift = hz_vec2_scale(way, from + (1 - from) * i / 50);
        if (gap_to(s, t, hz_shape_at(shape, shift, 0)) < -2 * SLOP) {
            return false;
        }
    }
    return shape.type != HZ_SHAPE_POINT;
}

static void check_hit(scene *s, const thing *t, hz_shape shape, hz_vec2 way,
                      const hz_filter *filter, const hz_query_hit *seen) {
    hz_impact first = passes(t, filter) ? first_impact(s, t, shape, way) : (hz_impact){2};
    if (first.fraction == 0 && gap_to(s, t, shape) > -2 * SLOP) {
        return; // it may slide away
    }
    if (first.fraction > 1 || (first.fraction == 0 && filter->from_outside)) {
        assert_null(seen);
    } else if (!seen) {
        assert_true(only_grazes(s, t, shape, way, first.fraction));
    } else if (first.fraction == 0) {
        assert_true(seen->inside && seen->fraction == 0);
        assert_vec2_near(seen->normal, 0, 0, 0);
    } else {
        hz_shape there = hz_shape_at(shape, hz_vec2_scale(way, seen->fraction), 0);
        assert_false(seen->inside);
        assert_true(seen->fraction > first.fraction - 1e-4f);
        assert_near(gap_to(s, t, there), 0, t->count > 1 ? SLOP : 2e-4);
        assert_near(gap_to(s, t, hz_point(seen->point)), 0, 2e-4);
        assert_near(hz_distance(there, hz_point(seen->point), NULL).distance, 0, 1e-3);
        assert_true(hz_vec2_dot(seen->normal, way) < 0);
        if (shape.type == HZ_SHAPE_POINT) {
            assert_near(seen->fraction, first.fraction, 1e-4);
            assert_vec2_near(seen->normal, first.normal.x, first.normal.y, 1e-2);
        }
    }
}

static void ask_cast(scene *s, const hz_filter *filter, hz_shape shape) {
    hz_vec2 way = random_vec2(&s->random, 10), origin = shape.pose.position;
    way.x = hz_random_int(&s->random, 0, 7) ? way.x : 0;
    bool is_ray = shape.type == HZ_SHAPE_POINT;
    hz_query_hit all[ROOM], nearest;
    int count = is_ray ? hz_world_ray_cast_all(s->world, origin, way, filter, all, ROOM)
                       : hz_world_shape_cast_all(s->world, shape, way, filter, all, ROOM);
    int matched = 0;
    for (const thing *t = s->things; t < s->things + THINGS; t++) {
        const hz_query_hit *seen = NULL;
        for (int i = 0; i < count; i++) {
            seen = all[i].collider.id == t->collider.id ? &all[i] : seen;
        }
        matched += seen && seen->body.id == t->body.id;
        check_hit(s, t, shape, way, filter, seen);
    }
    assert_int_equal(matched, count);
    for (int i = 1; i < count; i++) {
        assert_true(all[i - 1].fraction <= all[i].fraction);
    }
    for (int any = 0; any < 2; any++) {
        hz_query_hit *into = any ? NULL : &nearest;
        assert_int_equal(is_ray ? hz_world_ray_cast(s->world, origin, way, filter, into)
                                : hz_world_shape_cast(s->world, shape, way, filter, into),
                         count > 0);
    }
    assert_int_equal(nearest.collider.id, count > 0 ? all[0].collider.id : 0);
    assert_near(nearest.fraction, count > 0 ? all[0].fraction : 1, 0);
}

static void ask_ray(scene *s, const hz_filter *filter) {
    ask_cast(s, filter, hz_point(somewhere(s)));
}

static void ask_sweep(scene *s, const hz_filter *filter) {
    ask_cast(s, filter, random_visitor(s));
}

TEST(rays_meet_what_the_twin_meets) {
    in_random_worlds(600, ask_ray);
}

TEST(shapes_meet_what_the_twin_meets) {
    in_random_worlds(300, ask_sweep);
}

static void ask_blast(scene *s, const hz_filter *filter) {
    hz_blast_def blast = {somewhere(s), .radius = 4, .inner_radius = 1, .filter = filter};
    hz_blasted struck[ROOM];
    int count = hz_world_blast(s->world, &blast, struck, ROOM), expected = 0;
    for (const thing *t = s->things; t < s->things + THINGS; t++) {
        float gap = passes(t, filter) ? gap_to(s, t, hz_point(blast.center)) : INFINITY,
              strength = 0;
        for (int i = 0; i < count; i++) {
            strength += struck[i].body.id == t->body.id ? struck[i].strength : 0;
        }
        assert_near(strength, fminf(fmaxf((4 - gap) / 3, 0), 1), 1e-4);
        expected += gap < 4;
    }
    assert_int_equal(count, expected);
}

TEST(a_blast_strikes_what_the_twin_finds_in_reach) {
    in_random_worlds(100, ask_blast);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overlaps_and_free_places_are_those_of_the_twin),
        cmocka_unit_test(the_nearest_collider_is_that_of_the_twin),
        cmocka_unit_test(rays_meet_what_the_twin_meets),
        cmocka_unit_test(shapes_meet_what_the_twin_meets),
        cmocka_unit_test(a_blast_strikes_what_the_twin_finds_in_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
