#include "physics/solver.h"

#include "physics/disabling.h"
#include "physics/physics.h"

// Contacts are springs of this many radians a substep, heavily damped so that they do not ring.
#define CONTACT_FREQUENCY 1.0f
#define FIRM_CONTACT_FREQUENCY 1.8f
#define CONTACT_DAMPING_RATIO 10.0f

#define PUSH_METERS_A_FRAME 0.05f
#define GIVING_METERS 0.05f

// `frequency` is in radians a substep.
static hz_softness softness_of(float frequency, float damping_ratio, float substep_time) {
    float damping = 2 * damping_ratio + frequency, stiffness = frequency * damping;
    return (hz_softness){
        .rate = frequency / (damping * substep_time),
        .mass_scale = stiffness / (1 + stiffness),
        .impulse_scale = 1 / (1 + stiffness),
    };
}

bool hz_solver_reserve(hz_physics *physics, int contact_count) {
    int blocks = contact_count / HZ_LANES + hz_min_int(contact_count, HZ_COLOR_COUNT);
    return HZ_RESERVE(physics->allocator, physics->solver.constraints, blocks);
}

void hz_solver_release(hz_solver *solver, const hz_allocator *allocator) {
    hz_release(allocator, solver->constraints.items);
    hz_release(allocator, solver->watches.items);
}

// A stack that has sunk into its contacts would be thrown up if they suddenly grew stiffer. So when
// the substep shortens they follow it gradually, within 400 of the old substeps.
static float share_of_stiffness(hz_physics *physics) {
    float time = hz_substep_time(&physics->settings), *held = &physics->solver.stiffness_time;
    bool has_contacts = physics->graph.count + physics->sleep.used > 0;
    *held = has_contacts ? hz_max(*held - physics->settings.frame_time / 400, time) : time;
    return time / *held;
}

static void plan_passes(hz_physics *physics) {
    hz_solver *solver = &physics->solver;
    float time = hz_substep_time(&physics->settings);
    float share = share_of_stiffness(physics);
    solver->pass_count = 0;
    for (int index = 0, first_block = 0; index < HZ_COLOR_COUNT; index++) {
        const hz_color *color = &physics->graph.colors[index];
        if (color->count == 0) {
            continue;
        }
        float frequency = index < HZ_FIRST_FIRM_COLOR ? CONTACT_FREQUENCY : FIRM_CONTACT_FREQUENCY;
        solver->passes[solver->pass_count++] = (hz_color_pass){
            .bodies = &physics->bodies,
            .contacts = color->blocks.items,
            .constraints = solver->constraints.items + first_block,
            .count = color->count,
            .is_overflow = hz_color_is_overflow(index),
            .softness = softness_of(frequency * share, CONTACT_DAMPING_RATIO, time),
            .substep_time = time,
            .push_speed = hz_speed_of(&physics->settings, PUSH_METERS_A_FRAME),
            .giving_speed = GIVING_METERS * physics->settings.units_per_meter / time,
            .bounce_threshold = hz_bounce_threshold(&physics->settings),
            .round = &solver->round,
        };
        first_block += color->blocks.count;
    }
}

#define EACH_PASS(solver)                                                                          \
    for (hz_color_pass *pass = (solver)->passes; pass < (solver)->passes + (solver)->pass_count;   \
         pass++)

// A colour's contacts share no body that yields, so any thread may take any of its blocks.
static void run_passes(hz_physics *physics, hz_work *kernel) {
    enum { GRAIN = 48 }; // blocks. Less than usual, as a run of loops is cheap to share
    _Static_assert(HZ_COLOR_COUNT <= HZ_MOST_LOOPS, "the colours make one run");
    hz_team_loop loops[HZ_COLOR_COUNT];
    int count = 0;
    EACH_PASS(&physics->solver) {
        loops[count++] =
            (hz_team_loop){kernel, pass, hz_blocks_for(pass->count), GRAIN, pass->is_overflow};
    }
    hz_team_run(hz_busy_team(physics), loops, count);
}

static void prepare_contacts(hz_physics *physics) {
    hz_solver *solver = &physics->solver;
    plan_passes(physics);
    hz_atomic_store(&solver->round.has_logged, false);
    run_passes(physics, HZ_PICK(physics->simd, hz_prepare_contacts));
    bool has_logged = hz_atomic_load(&solver->round.has_logged) != 0;
    solver->is_watching =
        has_logged && HZ_RESERVE(physics->allocator, solver->watches, solver->constraints.capacity);
    physics->short_of_memory |= has_logged && !solver->is_watching;
    if (solver->is_watching) {
        EACH_PASS(solver) {
            pass->watches = solver->watches.items + (pass->constraints - solver->constraints.items);
        }
    }
}

static void limit_speeds(hz_physics *physics, hz_work *kernel) {
    if (physics->bodies.limited_count > 0) {
        hz_run_on_bodies(physics, kernel);
    }
}

// A body of several parts may strike with more than one at once. One round would leave it with spin
// and energy that it never had, and an impact has only this substep.
static void push_contacts(hz_physics *physics) {
    enum { COMPOUND_ROUNDS = 10 };
    hz_round *round = &physics->solver.round;
    int done = 0;
    do {
        round->is_repeat = done > 0;
        hz_atomic_store(&round->has_compound_impact, false);
        run_passes(physics, HZ_PICK(physics->simd, hz_push_contacts));
    } while (++done < COMPOUND_ROUNDS && hz_atomic_load(&round->has_compound_impact));
}

static void run_substep(hz_physics *physics, bool is_first, bool is_last) {
    hz_solver *solver = &physics->solver;
    hz_simd simd = physics->simd;
    hz_run_on_bodies(physics, HZ_PICK(simd, hz_accelerate));
    limit_speeds(physics, HZ_PICK(simd, hz_limit_free_speeds));
    if (is_first) {
        prepare_contacts(physics);
    }
    solver->round.is_first = is_first;
    solver->round.is_last = is_last;
    hz_push_joints(physics);
    push_contacts(physics);
    hz_push_joints_again(physics);
    hz_run_on_bodies(physics, HZ_PICK(simd, hz_move));
    hz_relax_joints(physics);
    run_passes(physics, HZ_PICK(simd, hz_relax_contacts));
    if (solver->is_watching) {
        run_passes(physics, HZ_PICK(simd, hz_watch_contacts));
    }
}

void hz_solve(hz_physics *physics) {
    hz_run_on_bodies(physics, HZ_PICK(physics->simd, hz_begin_frame));
    hz_prepare_joints(physics);
    for (int done = 0, next_thaw = 0; done < physics->settings.substeps; done++) {
        if (done == next_thaw) {
            next_thaw = hz_thaw_bodies(physics, done);
        }
        run_substep(physics, done == 0, done + 1 == physics->settings.substeps);
    }
    limit_speeds(physics, HZ_PICK(physics->simd, hz_limit_final_speeds));
}
