// What a character meets, and whether that is ground, a wall or a ceiling.
#include "geometry/ray.h"
#include "physics/borders.h"
#include "physics/ray_walk.h"
#include "world/character_mover.h"
#include "world/query_scope.h"

static int next_own_part(const hz_mover *mover, int part) {
    const hz_physics *physics = mover->physics;
    int collider = part == HZ_NONE ? physics->bodies.infos[mover->body].first_collider
                                   : hz_owner_of(physics, part)->next;
    part = part == HZ_NONE ? HZ_NONE : physics->parts.items[part].next;
    for (; part == HZ_NONE && collider != HZ_NONE;
         collider = physics->colliders.infos[collider].next) {
        part = physics->colliders.infos[collider].first_part;
    }
    return part;
}

int hz_next_limb(const hz_mover *mover, int limb) {
    while ((limb = next_own_part(mover, limb)) != HZ_NONE) {
        hz_hull hull = hz_part_hull(&mover->physics->parts, limb);
        if (!hz_owner_of(mover->physics, limb)->is_sensor && !hull.hollow &&
            (hull.count > 2 || hull.radius > 0)) {
            break;
        }
    }
    return limb;
}

hz_feeler hz_limb_at(const hz_mover *mover, int limb, hz_dvec2 position) {
    return (hz_feeler){hz_part_hull(&mover->physics->parts, limb),
                       {position, hz_part_place(mover->physics, limb).rotation},
                       mover->slack};
}

bool hz_blocks_limb(const hz_mover *mover, int limb, int part) {
    const hz_collider_info *own = hz_owner_of(mover->physics, limb);
    const hz_collider_info *other = hz_owner_of(mover->physics, part);
    return other->body != mover->body && !other->is_sensor &&
           !hz_groups_pass(&own->groups, &other->groups) &&
           !(mover->drops && hz_is_one_way(other)) &&
           !hz_is_border_pair(&mover->physics->bodies, own->body, other->body);
}

hz_swept_hull hz_last_sweep(const hz_physics *physics, int part, const hz_hull *hull) {
    int body = physics->parts.items[part].body;
    hz_motion move = physics->bodies.moves[body];
    hz_swept_hull sweep = {hull, hz_part_place(physics, part),
                           hz_widen(physics->bodies.extents[body].local_center),
                           hz_widen(move.linear), (double)move.angular};
    sweep.start = hz_swept_transform(&sweep, -1);
    return sweep;
}

hz_dvec2 hz_surface_velocity(const hz_mover *mover, const hz_bump *bump) {
    const hz_collider_info *owner = hz_owner_of(mover->physics, bump->part);
    hz_vec2 velocity =
        hz_body_velocity_at(&mover->physics->bodies, owner->body, hz_narrow(bump->point));
    return hz_dadvance(hz_widen(velocity), hz_dperp(bump->normal),
                       (double)owner->material.surface_speed);
}

static bool is_on_a_face(const hz_physics *physics, const hz_bump *bump) {
    hz_hull hull = hz_part_hull(&physics->parts, bump->part);
    hz_dvec2 normal = hz_dunrotate(hz_part_place(physics, bump->part).rotation, bump->normal);
    for (int i = 0; i < hull.count; i++) {
        if (hz_ddot(normal, hz_widen(hull.corners[i].normal)) > 0.99999) {
            return true;
        }
    }
    return hull.hollow;
}

// A round foot meets the nose of a step at a steep angle. It is ground all the same if it is low
// enough, and a short ray finds a tread just beyond it.
static bool is_nose_of_step(const hz_mover *mover, const hz_bump *bump, hz_dvec2 position) {
    const hz_physics *physics = mover->physics;
    double height = hz_rise_of(mover, hz_dsub(bump->point, position)) + mover->feet;
    if (hz_rise_of(mover, bump->normal) < 0.01 || height > mover->step_height + mover->slack ||
        is_on_a_face(physics, bump)) {
        return false;
    }
    double inset = 2 * mover->slack, reach = inset * (1 + mover->most_gradient);
    hz_dvec2 middle =
        hz_dadvance(bump->point, hz_dnormalize(hz_level(mover, bump->normal)), -inset);
    hz_dvec2 origin = hz_dadvance(middle, mover->up, reach), way = hz_dscale(mover->up, -2 * reach);
    double nearest = 2, lean = 0;
    hz_part_search search =
        hz_search_parts(physics, HZ_ALL_TREES, hz_box_around(middle, (float)reach));
    HZ_EACH_FOUND(search, part) {
        hz_hull hull = hz_part_hull(&physics->parts, part);
        hz_dtransform frame = hz_part_place(physics, part);
        hz_crossing crossing;
        if (hz_body_of_part(mover, part) == hz_body_of_part(mover, bump->part) &&
            !hz_owner_of(physics, part)->is_sensor &&
            hz_hull_ray_cast(&hull, hz_dto_local(frame, origin), hz_dunrotate(frame.rotation, way),
                             &crossing) &&
            crossing.fraction < nearest) {
            nearest = crossing.fraction;
            lean = hz_rise_of(mover, hz_drotate(frame.rotation, crossing.normal));
        }
    }
    return nearest > 0 && lean >= mover->least_lean;
}

hz_bump hz_bump_at(const hz_mover *mover, int part, hz_dvec2 position, hz_dvec2 point,
                   hz_dvec2 normal) {
    hz_bump bump = {HZ_WALL, part, .point = point, .normal = normal};
    double lean = hz_rise_of(mover, normal);
    if (lean >= mover->least_lean || is_nose_of_step(mover, &bump, position)) {
        bump.facing = HZ_GROUND;
    } else if (lean <= -mover->least_lean) {
        bump.facing = HZ_CEILING;
    }
    return bump;
}

typedef struct cast {
    const hz_mover *mover;
    hz_exempt exempt;
    hz_dvec2 way;
    int limb;
    hz_feeler feeler;
    int met_limb; // HZ_NONE until something is met
    hz_finding met;
} cast;

// The step moves a platform before the character falls, so one that is on its way down through the
// platform can find itself above it again.
static bool was_passing_through(const cast *c, int part) {
    const hz_mover *mover = c->mover;
    if (!mover->has_stepped || hz_body_of_part(mover, part) == mover->old_ground_body) {
        return false;
    }
    hz_hull hull = hz_part_hull(&mover->physics->parts, part);
    hz_dtransform then = hz_last_sweep(mover->physics, part, &hull).start;
    hz_dtransform own =
        hz_drelative(then, (hz_dtransform){mover->earlier, c->feeler.place.rotation});
    return hz_hulls_separation(&hull, &c->feeler.hull, own).distance < -2 * mover->slack;
}

// It may always leave what it is inside of.
static bool is_stopped_by(const cast *c, const hz_finding *met) {
    const hz_physics *physics = c->mover->physics;
    if (hz_is_one_way(hz_owner_of(physics, met->part))) {
        return !met->inside && hz_part_resists(physics, met->part, met->normal) &&
               !was_passing_through(c, met->part);
    }
    return !met->inside || hz_ddot(met->normal, c->way) < -1e-6 * hz_dlength(c->way);
}

static float visit(void *context, int part) {
    cast *c = context;
    const hz_mover *mover = c->mover;
    bool is_exempt = hz_body_of_part(mover, part) == c->exempt.body ||
                     (c->exempt.dynamic_bodies && hz_type_of_part(mover, part) == HZ_DYNAMIC);
    hz_finding met;
    if (!is_exempt && hz_blocks_limb(mover, c->limb, part) &&
        hz_feeler_meets(mover->physics, &c->feeler, c->way, part, &met) && is_stopped_by(c, &met) &&
        (c->met_limb == HZ_NONE || hz_comes_before(&met, &c->met))) {
        c->met_limb = c->limb;
        c->met = met;
    }
    return c->met_limb == HZ_NONE ? 1 : (float)c->met.fraction;
}

hz_bump hz_mover_cast(const hz_mover *mover, hz_dvec2 from, hz_dvec2 way, hz_exempt exempt) {
    const hz_physics *physics = mover->physics;
    cast c = {mover, exempt, way, .met_limb = HZ_NONE};
    HZ_EACH_LIMB(mover, limb) {
        c.limb = limb;
        c.feeler = hz_limb_at(mover, limb, from);
        hz_ray_walk walk = {HZ_ALL_TREES, hz_feeler_bounds(&c.feeler), hz_narrow(way), visit, &c};
        HZ_PICK(physics->simd, hz_walk_ray)(&physics->broad_phase, &walk);
    }
    if (c.met_limb == HZ_NONE) {
        return (hz_bump){.fraction = 1};
    }
    hz_dvec2 position = hz_dadvance(from, way, c.met.fraction);
    hz_feeler there = hz_limb_at(mover, c.met_limb, position);
    hz_dvec2 point = hz_feeler_touch_point(physics, &there, c.met.part, c.met.normal, mover->slack);
    hz_bump bump = hz_bump_at(mover, c.met.part, position, point, c.met.normal);
    bump.fraction = c.met.fraction;
    return bump;
}
