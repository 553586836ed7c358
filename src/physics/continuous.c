#include "physics/continuous.h"

#include "physics/passage.h"
#include "physics/physics.h"

// Up to this turn in a frame, contacts foresee what a kinematic body will sweep. In radians.
#define FORESEEN_TURN 0.25f

enum { GUARDS_AND_RESTING = 1u << HZ_GUARD_TREE | 1u << HZ_RESTING_TREE };

// Sweeping a crowd would try all against all, so the work has a budget, in looks at a box. All fast
// bodies share the first, and each has the second even so. Then they heed only the resting tree.
enum { SHARED_LOOKS = 1 << 22, SURE_LOOKS = 512, LOOKS_A_TRY = 24, LOOKS_A_CORNER = 2 };

typedef struct sweeper {
    hz_physics *physics;
    int looks; // that are left
} sweeper;

static int next_in_budget(sweeper *self, hz_part_search *search) {
    for (;;) {
        int part = hz_next_part(search);
        if (part == HZ_NONE || self->physics->parts.infos[part].tree == HZ_RESTING_TREE ||
            self->looks-- > 0) {
            return part;
        }
        self->looks = 0;
        self->physics->over_budget = true;
        *search =
            hz_search_parts(self->physics, search->trees & 1u << HZ_RESTING_TREE, search->box);
    }
}

static void pay_for_try(sweeper *self, int part, int other) {
    const hz_part_table *parts = &self->physics->parts;
    if (parts->infos[other].tree != HZ_RESTING_TREE) {
        int corners = parts->items[part].corner_count + parts->items[other].corner_count;
        self->looks -= LOOKS_A_TRY + LOOKS_A_CORNER * corners;
    }
}

// The parts of a hollow collider all have its whole hull, so one of them is enough.
static bool is_repeat(const hz_part_table *parts, int part, int *last_hollow) {
    if (parts->infos[part].kind != HZ_PART_HOLLOW) {
        return false;
    }
    bool repeats = *last_hollow == parts->items[part].collider;
    *last_hollow = parts->items[part].collider;
    return repeats;
}

static void find_strike(sweeper *self, int part, bool only_still, hz_strike *first) {
    hz_physics *physics = self->physics;
    const hz_body_table *bodies = &physics->bodies;
    const hz_part_table *parts = &physics->parts;
    bool is_continuous = parts->items[part].traits & HZ_TRAIT_FAR_SIGHTED;
    int last_hollow = HZ_NONE;
    hz_part_search search =
        hz_search_way(physics, part, is_continuous ? HZ_ALL_TREES : GUARDS_AND_RESTING);
    for (int other; (other = next_in_budget(self, &search)) != HZ_NONE;) {
        const hz_part *item = &parts->items[other];
        bool counts = is_continuous || item->traits & HZ_TRAIT_FAR_SIGHTED ||
                      !hz_body_yields(bodies, item->body);
        if (counts && (!only_still || hz_is_still(bodies->moves[item->body])) &&
            hz_may_pass(physics, part, other) && !is_repeat(parts, other, &last_hollow) &&
            hz_relation_of(physics, part, other) == HZ_SOLID) {
            pay_for_try(self, part, other);
            hz_try_strike(physics, part, other, first);
        }
    }
}

static hz_strike first_strike(sweeper *self, int body, bool only_still) {
    const hz_physics *physics = self->physics;
    hz_strike first = {.time = 1, .body = HZ_NONE};
    HZ_EACH_BODY_PART(physics, body, part) {
        if (!physics->colliders.infos[part_owner].is_sensor &&
            physics->parts.infos[part].patch == 0) {
            find_strike(self, part, only_still, &first);
        }
    }
    return first;
}

// A body in free flight also gives back the speed that it would have gained, or a bouncing one
// would climb.
static void cut_short(hz_physics *physics, int body, float time) {
    hz_body_table *bodies = &physics->bodies;
    hz_motion *move = &bodies->moves[body], *velocity = &bodies->velocities[body];
    hz_vec2 unhindered = bodies->free_velocities[body].linear;
    *move = (hz_motion){hz_vec2_scale(move->linear, time), move->angular * time, 0};
    if (hz_are_equal(velocity->linear, unhindered) && bodies->speed_limits[body] == 0 &&
        bodies->retentions[body].linear.x == 1) {
        velocity->linear = hz_advance(velocity->linear, bodies->gains[body].linear,
                                      (time - 1) * (float)physics->settings.substeps);
    }
}

static hz_vec2 unlocked(hz_vec2 vector, hz_vec2 inverse_mass) {
    return (hz_vec2){inverse_mass.x > 0 ? vector.x : 0, inverse_mass.y > 0 ? vector.y : 0};
}

// Adds along the axes that are not locked, so much that `to` gains `amount` along the direction.
static hz_vec2 add_along(hz_vec2 to, hz_vec2 direction, float amount, hz_vec2 inverse_mass) {
    hz_vec2 free = unlocked(direction, inverse_mass);
    return hz_advance(to, free, amount / hz_max(hz_dot(free, direction), 0.1f));
}

// The body ends where the surface that it strikes does: having slid along it, or else on the same
// spot of it. A surface that whirls turns too far in a frame for a contact to throw the body, so
// that is done here too.
static void carry(hz_body_table *bodies, int body, hz_strike strike, bool slides) {
    hz_motion *move = &bodies->moves[body], carrier = bodies->moves[strike.body];
    hz_motion inverse_mass = bodies->inverse_masses[body];
    hz_vec2 apart = hz_vec2_sub(bodies->places[body].center, bodies->places[strike.body].center);
    hz_vec2 drift = hz_vec2_sub(move->linear, carrier.linear), arm = hz_vec2_add(apart, drift);
    float turn = carrier.angular * (1 - strike.time);
    hz_vec2 normal = hz_vec2_rotate(strike.normal, turn);
    hz_vec2 spot = hz_advance(hz_advance(apart, drift, strike.time), strike.normal, strike.excess);
    hz_vec2 to_spot = hz_vec2_sub(hz_vec2_rotate(spot, turn), arm);
    move->linear =
        slides ? add_along(move->linear, normal, hz_dot(normal, to_spot), inverse_mass.linear)
               : hz_vec2_add(move->linear, unlocked(to_spot, inverse_mass.linear));
    move->angular = move->angular * strike.time + (inverse_mass.angular > 0 ? turn : 0);
    if (fabsf(carrier.angular) > FORESEEN_TURN && !hz_body_yields(bodies, strike.body)) {
        hz_vec2 *velocity = &bodies->velocities[body].linear;
        hz_motion surface = bodies->velocities[strike.body];
        hz_vec2 lag =
            hz_vec2_sub(hz_advance(surface.linear, hz_perp(arm), surface.angular), *velocity);
        *velocity =
            add_along(*velocity, normal, hz_max(hz_dot(normal, lag), 0), inverse_mass.linear);
    }
}

// A body that is carried has a new way, which is swept in turn. Two fast dynamic bodies both stop
// where they meet. Walls at rest have the last word.
static void stop_at_first_strike(sweeper *self, int body) {
    enum { MOST_CARRIES = 2 };
    hz_physics *physics = self->physics;
    hz_body_table *bodies = &physics->bodies;
    for (int carries = 0;; carries++) {
        hz_strike first = first_strike(self, body, carries == MOST_CARRIES);
        if (first.body == HZ_NONE) {
            return;
        }
        bool is_shot = hz_body_yields(bodies, first.body) && hz_bit(bodies->fast, first.body);
        if (is_shot || hz_is_still(bodies->moves[first.body])) {
            cut_short(physics, body, first.time);
            if (is_shot && !hz_is_still(bodies->moves[first.body])) {
                cut_short(physics, first.body, first.time);
            }
            return;
        }
        carry(bodies, body, first, carries == 0);
    }
}

static void sense_on_way(sweeper *self, int part) {
    hz_physics *physics = self->physics;
    bool is_sensor = hz_owner_of(physics, part)->is_sensor;
    hz_part_search search =
        hz_search_way(physics, part, is_sensor ? HZ_ALL_TREES : GUARDS_AND_RESTING);
    for (int other; (other = next_in_budget(self, &search)) != HZ_NONE;) {
        if (hz_pair_is_sensed(physics, part, other) && hz_may_pass(physics, part, other) &&
            hz_relation_of(physics, part, other) == HZ_GHOSTLY) {
            pay_for_try(self, part, other);
            if (hz_comes_to_overlap(physics, part, other)) {
                hz_log_sensed(physics, part, other);
            }
        }
    }
}

// What lies in the way of a whirling kinematic body is fast as seen from it.
static void mark_bodies_near(sweeper *self, int body) {
    hz_physics *physics = self->physics;
    HZ_EACH_BODY_PART(physics, body, part) {
        hz_part_search search =
            hz_search_way(physics, part, HZ_ALL_TREES & ~(1u << HZ_RESTING_TREE));
        for (int other; (other = next_in_budget(self, &search)) != HZ_NONE;) {
            hz_set_bit(physics->bodies.fast, physics->parts.items[other].body, true);
        }
    }
}

// Most fast bodies are in the open, which their hot columns alone can show.
static bool may_strike(const hz_physics *physics, int body) {
    const hz_body_table *bodies = &physics->bodies;
    hz_vec2 from = bodies->places[body].center, to = hz_vec2_add(from, bodies->moves[body].linear);
    hz_rect way = hz_rect_grow(hz_rect_between(from, to), bodies->outer_radii[body]);
    hz_part_search search = hz_search_parts(physics, GUARDS_AND_RESTING, way);
    return hz_bit(bodies->continuous, body) || hz_next_part(&search) != HZ_NONE;
}

// Forces piled up past all bounds leave a move that cannot be swept.
static bool is_in_range(hz_motion move) {
    return fabsf(move.linear.x) + fabsf(move.linear.y) + fabsf(move.angular) <= HZ_MAX_MAGNITUDE;
}

static float bounded(float value) {
    return isnan(value) ? 0 : hz_bounded(value);
}

static void bound(hz_motion *motion) {
    motion->linear = (hz_vec2){bounded(motion->linear.x), bounded(motion->linear.y)};
    motion->angular = bounded(motion->angular);
}

// The end of the frame does this too, but a hook may read any body before then.
static void bound_motions(hz_body_table *bodies) {
    HZ_EACH_BIT(bodies, awake, body) {
        bound(&bodies->velocities[body]);
        bound(&bodies->moves[body]);
    }
}

void hz_sweep_fast_bodies(hz_physics *physics) {
    hz_body_table *bodies = &physics->bodies;
    sweeper self = {physics, SHARED_LOOKS};
    hz_run_on_bodies(physics, HZ_PICK(physics->simd, hz_mark_fast_bodies));
    if (physics->hook.hook.callback && hz_next_bit(bodies->fast, bodies->size, 0) != HZ_NONE) {
        bound_motions(bodies);
    }
    if (physics->broad_phase.trees[HZ_GUARD_TREE].count > 0) {
        HZ_EACH_BIT(bodies, fast, body) {
            if (!hz_body_yields(bodies, body) &&
                fabsf(bodies->moves[body].angular) > FORESEEN_TURN) {
                self.looks = hz_max_int(self.looks, SURE_LOOKS);
                mark_bodies_near(&self, body);
            }
        }
    }
    HZ_EACH_BIT(bodies, fast, body) {
        if (!is_in_range(bodies->moves[body])) {
            continue;
        }
        self.looks = hz_max_int(self.looks, SURE_LOOKS);
        if (may_strike(physics, body) && hz_body_yields(bodies, body)) {
            stop_at_first_strike(&self, body);
        }
        if (physics->colliders.sensor_count > 0) {
            HZ_EACH_BODY_PART(physics, body, part) {
                sense_on_way(&self, part);
            }
        }
    }
}
