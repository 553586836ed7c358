// A radial blast.
#include "physics/ray_walk.h"
#include "world/query_ray.h"
#include "world/world.h"

typedef struct explosion {
    const hz_blast_def *blast;
    hz_scope targets, walls;
    hz_dvec2 center;
    hz_dvec2 eye; // the centre, moved clear of a wall that it lies on
    double slop;
} explosion;

// Blasts are set off where something has hit a wall, which rounding may put just inside it.
static hz_dvec2 clear_of_walls(const explosion *e) {
    hz_dvec2 eye = e->center;
    for (int round = 0; round < 2; round++) { // a corner has two walls
        hz_separation deepest = {.distance = e->slop / 2};
        int chosen = HZ_NONE;
        hz_part_search search = hz_search_scope(&e->walls, hz_box_around(eye, (float)e->slop));
        HZ_EACH_FOUND(search, part) {
            hz_separation apart = hz_part_separation(e->walls.physics, part, eye);
            if (hz_in_scope(&e->walls, part) && apart.distance > -2 * e->slop &&
                (apart.distance < deepest.distance ||
                 (apart.distance == deepest.distance && part < chosen))) {
                deepest = apart;
                chosen = part;
            }
        }
        if (chosen != HZ_NONE) {
            eye = hz_dadvance(eye, deepest.normal, e->slop - deepest.distance);
        }
    }
    return eye;
}

typedef struct sight_line {
    hz_scope walls;
    int target; // a body gives itself no shelter
    hz_dvec2 origin, translation;
    bool is_blocked;
} sight_line;

static float visit_wall(void *context, int part) {
    sight_line *line = context;
    const hz_physics *physics = line->walls.physics;
    hz_finding met;
    line->is_blocked = physics->parts.items[part].body != line->target &&
                       hz_in_scope(&line->walls, part) &&
                       hz_ray_meets(&line->walls, line->origin, line->translation, part, &met) &&
                       (met.inside ? !hz_is_one_way(hz_owner_of(physics, part))
                                   : hz_part_resists(physics, part, met.normal));
    return line->is_blocked ? -1 : 1;
}

// The line stops a little short, since a resting body is sunk into what it rests on.
static bool can_see(const explosion *e, int part, hz_dvec2 point, hz_dvec2 inwards) {
    const hz_physics *physics = e->walls.physics;
    hz_dvec2 way = hz_dsub(hz_dadvance(point, inwards, 2 * e->slop), e->eye);
    double length = hz_dlength(way);
    if (!e->blast->walls || length <= 4 * e->slop) {
        return true;
    }
    sight_line line = {e->walls, physics->parts.items[part].body, e->eye,
                       hz_dscale(way, 1 - 3 * e->slop / length), false};
    hz_ray_walk walk = {e->walls.trees, hz_box_around(e->eye, 0), hz_narrow(line.translation),
                        visit_wall, &line};
    HZ_PICK(physics->simd, hz_walk_ray_to_hulls)(physics, &walk);
    return !line.is_blocked;
}

static double distance_to(const explosion *e, hz_dvec2 point) {
    return hz_dlength(hz_dsub(point, e->center));
}

// Tries the part's nearest point, and then its two flanks, which may stick out past a wall.
static bool find_exposed_point(const explosion *e, int part, hz_dvec2 *point) {
    const hz_physics *physics = e->targets.physics;
    hz_separation apart = hz_part_separation(physics, part, e->center);
    *point = apart.distance > 0 ? apart.point : e->center;
    if (apart.distance >= (double)e->blast->radius) {
        return false;
    }
    if (apart.distance <= 0 || can_see(e, part, *point, (hz_dvec2){0, 0})) {
        return true;
    }
    hz_hull hull = hz_part_hull(&physics->parts, part);
    if (hull.hollow) {
        return false;
    }
    double least = (double)e->blast->radius;
    for (int side = -1; side <= 1; side += 2) {
        hz_dvec2 outwards = hz_dscale(hz_dperp(apart.normal), side);
        // Of two corners that are level, the one towards the blast.
        hz_dvec2 flank = hz_farthest_point(&hull, hz_part_place(physics, part),
                                           hz_dadvance(outwards, apart.normal, 1e-3));
        if (distance_to(e, flank) < least && can_see(e, part, flank, hz_dnegate(outwards))) {
            least = distance_to(e, flank);
            *point = flank;
        }
    }
    return least < (double)e->blast->radius;
}

// Here a finding's fraction is its distance.
static bool gather(const explosion *e, hz_query_scratch *scratch) {
    const hz_physics *physics = e->targets.physics;
    scratch->findings.count = 0;
    hz_part_search search =
        hz_search_scope(&e->targets, hz_box_around(e->center, e->blast->radius));
    HZ_EACH_FOUND(search, part) {
        hz_dvec2 point;
        if (hz_in_scope(&e->targets, part) && find_exposed_point(e, part, &point)) {
            hz_finding met = {part, physics->parts.items[part].collider, distance_to(e, point),
                              .point = hz_narrow(point)};
            if (!HZ_PUSH(physics->allocator, scratch->findings, met)) {
                return false;
            }
        }
    }
    return hz_keep_firsts(scratch, physics, HZ_PER_BODY);
}

// A body that holds the blast's centre is pushed at its own centre of mass.
static hz_blasted strike(hz_physics *physics, const explosion *e, const hz_finding *met) {
    const hz_blast_def *blast = e->blast;
    int body = physics->parts.items[met->part].body;
    double distance = met->fraction;
    hz_dvec2 away = hz_dsub(
        hz_widen(distance > 0 ? met->point : physics->bodies.places[body].center), e->center);
    hz_found found = hz_found_of(physics, met->part);
    hz_blasted struck = {found.body, found.collider, met->point, .strength = 1};
    if (hz_ddot(away, away) > 0) {
        struck.direction = hz_narrow(hz_dnormalize(away));
    }
    if (distance > (double)blast->inner_radius) {
        struck.strength =
            (float)((double)blast->radius - distance) / (blast->radius - blast->inner_radius);
    }
    const hz_body_info *info = &physics->bodies.infos[body];
    float impulse =
        hz_clamp(blast->impulse + blast->speed * info->mass, -HZ_FAR, HZ_FAR) * struck.strength;
    if (info->type == HZ_DYNAMIC && impulse != 0) {
        hz_body_add_impulse(physics, body, hz_vec2_scale(struck.direction, impulse),
                            distance > 0 ? &struck.point : NULL);
    }
    return struck;
}

static bool check_blast(hz_error *error, const hz_blast_def *blast) {
    return hz_check_pointer(error, "def", blast) &&
           hz_check_vec2(error, "def.center", blast->center) &&
           hz_check_positive(error, "def.radius", blast->radius) &&
           hz_check_range(error, "def.inner_radius", blast->inner_radius, 0, blast->radius) &&
           hz_check_range(error, "def.impulse", blast->impulse, -HZ_FAR, HZ_FAR) &&
           hz_check_number(error, "def.speed", blast->speed);
}

static bool set_off(hz_world *world, const hz_blast_def *blast, hz_blasted *struck, int capacity,
                    int *count) {
    hz_physics *physics = &world->physics;
    hz_error *error = &world->error;
    explosion e = {.blast = blast, .slop = (double)hz_slop(&physics->settings)};
    if (!check_blast(error, blast) || !hz_check_output(error, "struck", struck, capacity) ||
        !hz_scope_open(&e.targets, physics, blast->filter, "def.filter.types", error) ||
        !hz_scope_open(&e.walls, physics, blast->walls, "def.walls.types", error)) {
        return false;
    }
    e.center = hz_widen(blast->center);
    e.eye = blast->walls ? clear_of_walls(&e) : e.center;
    hz_query_scratch *scratch = &world->queries;
    if (!gather(&e, scratch)) {
        return hz_fail_memory(error);
    }
    *count = scratch->order.count;
    for (int i = 0; i < *count; i++) {
        hz_blasted one =
            strike(physics, &e, &scratch->findings.items[scratch->order.items[i].value]);
        if (i < capacity) {
            struck[i] = one;
        }
    }
    return true;
}

int hz_world_blast(hz_world *world, const hz_blast_def *def, hz_blasted *struck, int capacity) {
    int count = 0;
    if (hz_may_change(world, __func__)) {
        HZ_ANSWER(world, set_off(world, def, struck, capacity, &count));
    }
    return count;
}
