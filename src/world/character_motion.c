// A character's own motion: walking along the ground, or flying and sliding along what it meets.
#include "world/character_mover.h"

enum { MAX_SLIDES = 16, MAX_STRIDES = 64 };

static const hz_dvec2 STILL = {0, 0};

static bool is_negligible(const hz_mover *mover, hz_dvec2 way) {
    return hz_dlength(way) < 1e-6 * mover->slack;
}

static hz_bump cast_from(const hz_mover *mover, hz_dvec2 from, hz_dvec2 way) {
    return hz_mover_cast(mover, from, way, HZ_NONE_EXEMPT);
}

static hz_dvec2 along(hz_dvec2 v, hz_dvec2 normal) {
    return hz_dadvance(v, normal, -hz_dmin(hz_ddot(v, normal), 0));
}

// Between two surfaces that both block it, a point in a plane has nowhere to go.
static bool is_cornered(const hz_bump *last, const hz_bump *next, hz_dvec2 way) {
    return last->facing && hz_ddot(last->normal, next->normal) < 0.9999 && next->fraction == 0 &&
           hz_ddot(way, last->normal) < -1e-6 * hz_dlength(way);
}

hz_dvec2 hz_mover_slide(const hz_mover *mover, hz_dvec2 way, hz_exempt exempt) {
    hz_dvec2 position = mover->position;
    hz_bump last = {0};
    for (int slide = 0; slide < MAX_SLIDES && !is_negligible(mover, way); slide++) {
        hz_bump bump = hz_mover_cast(mover, position, way, exempt);
        position = hz_dadvance(position, way, bump.fraction);
        way = along(hz_dscale(way, 1 - bump.fraction), bump.normal);
        way = is_cornered(&last, &bump, way) ? STILL : way;
        last = bump;
    }
    return position;
}

// A wall takes only from the level part of a motion, and ground or a ceiling only from the rest. So
// pressing into a steep slope neither climbs it nor clings to it.
static hz_dvec2 checked_by(const hz_mover *mover, const hz_bump *bump, hz_dvec2 v) {
    if (!hz_has_up(mover)) {
        return along(v, bump->normal);
    }
    hz_dvec2 level = hz_level(mover, v), part = bump->facing == HZ_WALL ? level : hz_dsub(v, level);
    double approach = -hz_ddot(v, bump->normal), share = -hz_ddot(part, bump->normal);
    return approach > 0 && share > 0 ? hz_dadvance(v, part, -hz_dmin(approach / share, 1)) : v;
}

static double approach_speed(const hz_mover *mover, const hz_bump *bump, hz_dvec2 direction) {
    hz_dvec2 own = hz_dadd(mover->velocity, mover->ground_velocity);
    return hz_ddot(hz_dsub(own, hz_surface_velocity(mover, bump)), direction);
}

// It keeps as much of its velocity as a surface that draws back leaves room for.
static void run_into(hz_mover *mover, const hz_bump *bump) {
    hz_dvec2 inwards = hz_dnegate(bump->normal);
    hz_shove(mover, bump, inwards, approach_speed(mover, bump, inwards));
    hz_dvec2 relative = hz_dsub(hz_surface_velocity(mover, bump), mover->ground_velocity);
    hz_dvec2 retreat = hz_dscale(inwards, hz_dmax(hz_ddot(relative, inwards), 0));
    hz_dvec2 velocity = hz_dsub(mover->velocity, retreat);
    if (hz_ddot(velocity, inwards) > 0) {
        mover->velocity = hz_dadd(checked_by(mover, bump, velocity), retreat);
    }
    *(bump->facing == HZ_WALL ? &mover->wall : &mover->ceiling) = *bump;
}

static void stand_on(hz_mover *mover, const hz_bump *ground) {
    mover->ground = *ground;
    mover->ground_velocity = hz_surface_velocity(mover, ground);
}

// It sheds the part of its speed that the ground now gives it, but gains none: landing at rest on a
// moving platform, it stands.
void hz_mover_land(hz_mover *mover, const hz_bump *ground) {
    hz_dvec2 down = hz_dnegate(mover->up);
    hz_shove(mover, ground, down, approach_speed(mover, ground, down));
    stand_on(mover, ground);
    hz_dvec2 side = hz_dperp(mover->up);
    double own = hz_ddot(mover->velocity, side),
           relative = own - hz_ddot(mover->ground_velocity, side);
    mover->velocity = hz_dscale(side, hz_dclamp(relative, hz_dmin(own, 0), hz_dmax(own, 0)));
}

static void take_off(hz_mover *mover) {
    mover->velocity = hz_dadd(mover->velocity, mover->ground_velocity);
    mover->ground_velocity = STILL;
    mover->ground = (hz_bump){0};
}

// Looks for ground up to `reach` below `position`, and lowers it there. A steep slope that is met
// first may end at once on ground, or against another: the two then hold the character up.
static hz_bump find_ground(const hz_mover *mover, hz_dvec2 *position, double reach) {
    hz_dvec2 down = hz_dscale(mover->up, -(reach + 2 * mover->slack));
    hz_bump bump = cast_from(mover, *position, down);
    hz_dvec2 lowered = hz_dadvance(*position, down, bump.fraction);
    if (bump.facing == HZ_WALL) {
        hz_dvec2 downhill = hz_dnormalize(along(down, bump.normal));
        hz_dvec2 side = hz_level(mover, bump.normal);
        bump = cast_from(mover, lowered, hz_dscale(downhill, 2 * mover->slack));
        if (bump.facing == HZ_WALL && hz_ddot(bump.normal, side) < 0) {
            bump.facing = HZ_GROUND;
            bump.normal = mover->up;
        }
    }
    if (bump.facing != HZ_GROUND) {
        return (hz_bump){0};
    }
    *position = lowered;
    // The solver lets nothing move a kinematic body, so dynamic ground needs room to start rising.
    if (hz_type_of_part(mover, bump.part) == HZ_DYNAMIC) {
        hz_dvec2 lift = hz_dscale(mover->up, mover->slack);
        *position = hz_dadvance(lowered, lift, cast_from(mover, lowered, lift).fraction);
    }
    return bump;
}

static bool settle(hz_mover *mover, double reach) {
    hz_bump ground = find_ground(mover, &mover->position, reach);
    if (ground.facing) {
        stand_on(mover, &ground);
    }
    return ground.facing;
}

// Up, forwards just enough to get a foothold, and down.
static bool step_up(hz_mover *mover, hz_dvec2 forwards) {
    hz_dvec2 lift = hz_dscale(mover->up, mover->step_height + mover->slack);
    double headroom = cast_from(mover, mover->position, lift).fraction;
    hz_dvec2 position = hz_dadvance(mover->position, lift, headroom);
    if (cast_from(mover, position, forwards).facing) {
        return false;
    }
    position = hz_dadd(position, forwards);
    hz_bump tread = find_ground(mover, &position, hz_dlength(lift) * headroom);
    double height = hz_rise_of(mover, hz_dsub(tread.point, mover->ground.point));
    double gain = hz_rise_of(mover, hz_dsub(position, mover->position));
    bool is_nose = hz_rise_of(mover, tread.normal) < mover->least_lean;
    if (!tread.facing || gain <= 0 ||
        (is_nose ? height : gain) > mover->step_height + mover->slack / 2) {
        return false;
    }
    mover->position = position;
    stand_on(mover, &tread);
    return true;
}

// Short strides keep it close to ground that bends away under it.
static double longest_stride(const hz_mover *mover) {
    bool is_on_nose = hz_rise_of(mover, mover->ground.normal) < mover->least_lean;
    return is_on_nose ? hz_dmax(mover->step_height / 4, mover->slack) : mover->size / 2;
}

// Goes `distance` along the ground, towards `side`, which is level and unit. Returns how much is
// left when the ground ends.
static double walk(hz_mover *mover, hz_dvec2 side, double distance) {
    const double foothold = 3 * mover->slack;
    for (int stride = 0; stride < MAX_STRIDES && distance > 1e-6 * mover->slack; stride++) {
        double length =
            stride < MAX_STRIDES - MAX_SLIDES ? hz_dmin(distance, longest_stride(mover)) : distance;
        hz_dvec2 tangent = hz_dperp(mover->ground.normal);
        hz_dvec2 way = hz_dscale(tangent, hz_ddot(tangent, side) < 0 ? -length : length);
        hz_bump bump = cast_from(mover, mover->position, way);
        mover->position = hz_dadvance(mover->position, way, bump.fraction);
        distance -= length * bump.fraction;
        if (!bump.facing) {
            double dip = hz_ddot(way, side) * mover->most_gradient + hz_rise_of(mover, way);
            if (!settle(mover, hz_dmax(dip, 0) + mover->snap_distance)) {
                take_off(mover);
                return distance;
            }
        } else if (bump.facing == HZ_GROUND) {
            stand_on(mover, &bump);
        } else if (mover->step_height > 0 && step_up(mover, hz_dscale(side, foothold))) {
            distance -= foothold;
        } else {
            run_into(mover, &bump);
            mover->velocity = bump.facing == HZ_WALL ? hz_level(mover, mover->velocity) : STILL;
            if (!settle(mover, length * bump.fraction * (1 + mover->most_gradient))) {
                take_off(mover);
            }
            break;
        }
    }
    return 0;
}

// A conveyor's pull is walked, so that it follows the belt and stops at walls. Returns what is left
// of the way when the ground ends.
static hz_dvec2 walk_for(hz_mover *mover, double time) {
    hz_dvec2 side = hz_dperp(mover->up);
    double belt = (double)hz_owner_of(mover->physics, mover->ground.part)->material.surface_speed;
    double distance = (hz_ddot(mover->velocity, side) + belt) * time;
    side = distance < 0 ? hz_dnegate(side) : side;
    return hz_dscale(side, walk(mover, side, fabs(distance)));
}

static bool is_coming_down(const hz_mover *mover, const hz_bump *ground) {
    return approach_speed(mover, ground, mover->up) <= 0;
}

// Returns the time that is left when it lands.
static double fly(hz_mover *mover, hz_dvec2 way, double time) {
    hz_bump last = {0};
    for (int slide = 0; slide < MAX_SLIDES && !is_negligible(mover, way); slide++) {
        hz_bump bump = cast_from(mover, mover->position, way);
        mover->position = hz_dadvance(mover->position, way, bump.fraction);
        way = hz_dscale(way, 1 - bump.fraction);
        time *= 1 - bump.fraction;
        if (!bump.facing) {
            break;
        }
        if (bump.facing == HZ_GROUND &&
            (hz_rise_of(mover, mover->velocity) <= 0 || is_coming_down(mover, &bump))) {
            hz_mover_land(mover, &bump);
            return time;
        }
        if (bump.facing != HZ_GROUND) {
            run_into(mover, &bump);
        }
        way = along(checked_by(mover, &bump, way), bump.normal);
        if (is_cornered(&last, &bump, way)) {
            bool falls = hz_has_up(mover) && hz_rise_of(mover, mover->velocity) <= 0;
            mover->velocity = falls ? mover->velocity : STILL;
            break;
        }
        last = bump;
    }
    hz_dvec2 position = mover->position;
    hz_bump ground = hz_has_up(mover) ? find_ground(mover, &position, 0) : (hz_bump){0};
    if (ground.facing && is_coming_down(mover, &ground)) {
        mover->position = position;
        hz_mover_land(mover, &ground);
    }
    return 0;
}

// Notes the walls and the ceiling that it touches without pressing on them.
static void feel_around(hz_mover *mover) {
    hz_dvec2 up = hz_dscale(mover->up, mover->slack);
    const hz_dvec2 ways[] = {up, hz_dperp(up), hz_dnegate(hz_dperp(up))};
    for (int i = 0; i < 3 && hz_has_up(mover); i++) {
        hz_bump *noted = i == 0 ? &mover->ceiling : &mover->wall;
        if (!noted->facing) {
            hz_bump bump = cast_from(mover, mover->position, ways[i]);
            *noted = bump.facing == (i == 0 ? HZ_CEILING : HZ_WALL) ? bump : *noted;
        }
    }
}

// To drop through a platform it must sink in by more than its slack.
static bool keeps_footing(hz_mover *mover) {
    bool jumps = hz_rise_of(mover, mover->velocity) > 1e-6 * hz_dlength(mover->velocity);
    if (jumps || (!mover->ground.facing && mover->old_ground_body == HZ_NONE)) {
        return false;
    }
    if (settle(mover, 0)) {
        return true;
    }
    if (mover->drops) {
        mover->position =
            hz_mover_slide(mover, hz_dscale(mover->up, -4 * mover->slack), HZ_NONE_EXEMPT);
    }
    return false;
}

// In the air it moves by its mean velocity over the frame, so jumps are true parabolas.
void hz_mover_travel(hz_mover *mover, hz_dvec2 gravity) {
    double time = mover->time;
    if (keeps_footing(mover)) {
        mover->velocity = hz_level(mover, mover->velocity);
        hz_shove(mover, &mover->ground, hz_dnegate(mover->up), -hz_rise_of(mover, gravity) * time);
    } else {
        hz_dvec2 way = hz_dscale(hz_dadvance(mover->velocity, gravity, time / 2), time);
        take_off(mover); // after that, as the ground has carried it through this frame already
        mover->velocity = hz_dadvance(mover->velocity, gravity, time);
        time = fly(mover, way, time);
    }
    if (mover->ground.facing) {
        hz_dvec2 rest = walk_for(mover, time);
        if (!is_negligible(mover, rest)) {
            fly(mover, rest, 0);
        }
    }
    feel_around(mover);
}
