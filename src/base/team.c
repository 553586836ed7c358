// The leader deals a run of loops out by writing each member a range of every loop. Members claim
// items by shrinking a range, their own from the front and others' from the back. So the leader
// only ever waits for items that a running thread has claimed, never for a helper to arrive.
//
// One count of all the items done says when a loop may begin. So the members go from one loop of a
// run to the next with no word from the leader.
#include "base/team.h"

#include "base/atomic.h"
#include "base/check.h"
#include "base/float_mode.h"
#include "base/threads.h"
#include "base/vec2.h"

// Waking a thread takes longer than most loops do, so a helper waits awake for the next one. The
// team's own go to sleep when none has come for this long.
enum { LINGERING_MICROSECONDS = 200 };

// A wait that outlasts this many looks may be for a thread that has no processor.
enum { LOOKS_BEFORE_YIELDING = 256 };

// Relieving a member moves its data to another core and back, which pays only for a whole grain.
// A share that it has in every loop stays in its cache, and may be this much smaller.
enum { SHARES_IN_A_GRAIN = 8 };

#define OWN_CACHE_LINE _Alignas(64)

// A member's part of a loop. It holds still for whoever has claimed some of its items.
typedef struct part {
    OWN_CACHE_LINE hz_atomic range; // of unclaimed items: the end above the first
    hz_atomic grain;
    hz_work *work;
    void *context;
    int64_t begins_at; // this count of items done
    int serial_count;  // of a serial loop, which is dealt as one item so that no claim can cut it
} part;

typedef struct member {
    part parts[HZ_MOST_LOOPS];

    // The latest run with a part for it: its number times HZ_MOST_LOOPS, plus its last loop's
    // index.
    OWN_CACHE_LINE hz_atomic run;
    int64_t run_taken;

    OWN_CACHE_LINE hz_atomic is_called; // and has not left since
    hz_team *team;
    hz_thread *thread; // the team's own, or else
    void *ticket;      // of the caller's task
} member;

struct hz_team {
    int size;
    hz_task_system tasks;
    bool has_tasks_out;
    uintptr_t leader;
    hz_atomic is_dismissed;

    OWN_CACHE_LINE int64_t runs;
    int64_t dealt; // items, of all loops so far
    OWN_CACHE_LINE hz_atomic done;

    OWN_CACHE_LINE hz_atomic is_locked;
    member members[];
};

static int64_t range_of(int first, int end) {
    return (int64_t)end << 32 | first;
}

static bool is_empty(int64_t range) {
    return (int32_t)range == (int32_t)(range >> 32);
}

// Takes half of what is left, so that claims are few while there is much, and small at the end.
static bool claim(part *owner, bool is_own, hz_share *share) {
    for (int64_t range; !is_empty(range = hz_atomic_load(&owner->range));) {
        int first = (int32_t)range, end = (int32_t)(range >> 32), left = end - first;
        int count = left <= hz_atomic_load(&owner->grain) ? left : (left + 1) / 2;
        share->first = is_own ? first : end - count;
        share->end = share->first + count;
        if (hz_atomic_replace(&owner->range, range,
                              is_own ? range_of(share->end, end) : range_of(first, share->first))) {
            return true;
        }
    }
    return false;
}

// One round of a busy wait. Returns true now and then, when it has offered the processor.
static bool bide(int *looks) {
    if (++*looks < LOOKS_BEFORE_YIELDING) {
        HZ_SPIN_PAUSE();
        return false;
    }
    *looks = 0;
    hz_thread_yield();
    return true;
}

static void await_done(hz_team *team, int64_t count) {
    for (int looks = 0; hz_atomic_load(&team->done) < count;) {
        bide(&looks);
    }
}

// Returns whether there was anything to claim.
static bool work_off(hz_team *team, part *owner, bool is_own) {
    int done = 0;
    for (hz_share share; claim(owner, is_own, &share); done += share.end - share.first) {
        if (done == 0) { // until those are counted, the loop cannot end and be dealt anew
            await_done(team, owner->begins_at);
        }
        owner->work(owner->context,
                    owner->serial_count ? (hz_share){0, owner->serial_count} : share);
    }
    if (done > 0) {
        hz_atomic_add(&team->done, done);
    }
    return done > 0;
}

// A helper with no part in a loop does not know that it has begun, and so relieves no one.
static void take_part(hz_team *team, int self, int loop_count) {
    for (int loop = 0; loop < loop_count; loop++) {
        if (work_off(team, &team->members[self].parts[loop], true) || self == 0) {
            for (int i = 1; i < team->size; i++) {
                work_off(team, &team->members[(self + i) % team->size].parts[loop], false);
            }
        }
    }
}

// False when it is time to leave.
static bool await_run(member *self) {
    int64_t deadline = 0;
    for (int looks = 0; hz_atomic_load(&self->run) == self->run_taken;) {
        if (hz_atomic_load(&self->team->is_dismissed)) {
            return false;
        }
        if (bide(&looks) && self->thread) {
            int64_t now = hz_microseconds();
            deadline = deadline ? deadline : now + LINGERING_MICROSECONDS;
            if (now > deadline) {
                return false;
            }
        }
    }
    return true;
}

// A helper's task. A task system may run it on the leader's thread, where it must not wait.
static void help(void *argument) {
    member *self = argument;
    hz_team *team = self->team;
    if (self->thread || hz_thread_identity() != team->leader) {
        hz_float_mode callers_mode = hz_float_mode_enter();
        while (await_run(self)) {
            self->run_taken = hz_atomic_load(&self->run);
            take_part(team, (int)(self - team->members),
                      (int)(self->run_taken % HZ_MOST_LOOPS) + 1);
        }
        hz_float_mode_leave(callers_mode);
    }
    hz_atomic_store(&self->is_called, false);
}

static void call_own_threads(hz_team *team) {
    for (member *helper = team->members + 1; helper < team->members + team->size; helper++) {
        if (!hz_atomic_load(&helper->is_called)) {
            hz_atomic_store(&helper->is_called, true);
            hz_thread_call(helper->thread);
        }
    }
}

static void start_tasks(hz_team *team) {
    team->has_tasks_out = true;
    team->leader = hz_thread_identity();
    hz_atomic_store(&team->is_dismissed, false);
    for (member *helper = team->members + 1; helper < team->members + team->size; helper++) {
        helper->ticket = team->tasks.start(help, helper, team->tasks.context);
    }
}

void hz_team_dismiss(hz_team *team) {
    if (!team || !team->has_tasks_out) {
        return;
    }
    team->has_tasks_out = false;
    hz_atomic_store(&team->is_dismissed, true);
    for (member *helper = team->members + 1; helper < team->members + team->size; helper++) {
        if (helper->ticket) {
            team->tasks.finish(helper->ticket, team->tasks.context);
        }
    }
}

static int sharers_of(const hz_team *team, const hz_team_loop *loop) {
    int most = loop->count / (loop->grain / SHARES_IN_A_GRAIN + 1);
    return loop->is_serial ? 1 : hz_max_int(1, hz_min_int(hz_team_size(team), most));
}

static void deal(hz_team *team, const hz_team_loop *loop, int index) {
    int serial_count = loop->is_serial ? loop->count : 0;
    int64_t sharers = sharers_of(team, loop), count = serial_count ? 1 : loop->count;
    for (int64_t i = 0; i < sharers; i++) {
        part *owner = &team->members[i].parts[index];
        owner->work = loop->work;
        owner->context = loop->context;
        owner->begins_at = team->dealt;
        owner->serial_count = serial_count;
        hz_atomic_store(&owner->grain, loop->grain);
        hz_atomic_store(&owner->range,
                        range_of((int)(count * i / sharers), (int)(count * (i + 1) / sharers)));
    }
    team->dealt += count;
}

void hz_team_run(hz_team *team, const hz_team_loop *loops, int count) {
    int sharers = 1;
    for (int i = 0; team && i < count; i++) {
        sharers = hz_max_int(sharers, sharers_of(team, &loops[i]));
    }
    if (sharers < 2) {
        for (const hz_team_loop *loop = loops; loop < loops + count; loop++) {
            loop->work(loop->context, (hz_share){0, loop->count});
        }
        return;
    }
    for (int i = 0; i < count; i++) {
        deal(team, &loops[i], i);
    }
    team->runs++;
    for (int i = 1; i < sharers; i++) {
        hz_atomic_store(&team->members[i].run, team->runs * HZ_MOST_LOOPS + count - 1);
    }
    if (!team->tasks.start) {
        call_own_threads(team);
    } else if (!team->has_tasks_out) {
        start_tasks(team);
    }
    take_part(team, 0, count);
    await_done(team, team->dealt);
}

void hz_team_share(hz_team *team, int count, int grain, hz_work *work, void *context) {
    hz_team_run(team, &(hz_team_loop){work, context, count, grain, false}, 1);
}

void hz_team_lock(hz_team *team) {
    for (int looks = 0; team && !hz_atomic_replace(&team->is_locked, false, true);) {
        bide(&looks);
    }
}

void hz_team_unlock(hz_team *team) {
    if (team) {
        hz_atomic_store(&team->is_locked, false);
    }
}

static void *lend(size_t size, void *context) {
    const hz_team_loan *loan = context;
    hz_team_lock(loan->team);
    void *memory = loan->parent->allocate(size, loan->parent->context);
    hz_team_unlock(loan->team);
    return memory;
}

static void take_back(void *memory, size_t size, void *context) {
    const hz_team_loan *loan = context;
    hz_team_lock(loan->team);
    loan->parent->release(memory, size, loan->parent->context);
    hz_team_unlock(loan->team);
}

hz_allocator hz_team_allocator(hz_team_loan *loan) {
    bool is_malloc = !loan->parent->allocate; // which needs no lock
    return is_malloc ? *loan->parent : (hz_allocator){lend, take_back, loan};
}

int hz_team_size(const hz_team *team) {
    return team ? team->size : 1;
}

static bool check_tasks(hz_error *error, const hz_task_system *tasks) {
    return !tasks->start == !tasks->finish ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "tasks has only one of start and finish; give both, or neither for the world's "
                   "own threads");
}

bool hz_team_create(hz_team **made, int threads, const hz_task_system *tasks,
                    const hz_allocator *allocator, hz_error *error) {
    *made = NULL;
    if (!hz_check_count(error, "threads", threads, 0, HZ_MAX_THREADS) ||
        !check_tasks(error, tasks)) {
        return false;
    }
    if (threads < 2) {
        return true;
    }
    hz_team *team = hz_allocate(allocator, 1, sizeof *team + (size_t)threads * sizeof(member));
    if (!team) {
        return hz_fail_memory(error);
    }
    *team = (hz_team){.tasks = *tasks};
    for (; team->size < threads; team->size++) {
        member *recruit = &team->members[team->size];
        *recruit = (member){.team = team};
        if (team->size > 0 && !tasks->start) {
            recruit->thread = hz_thread_create(allocator, help, recruit);
            if (!recruit->thread) {
                break;
            }
        }
    }
    *made = team;
    return true;
}

void hz_team_destroy(hz_team *team, const hz_allocator *allocator) {
    if (!team) {
        return;
    }
    hz_atomic_store(&team->is_dismissed, true);
    for (int i = 1; i < team->size && !team->tasks.start; i++) {
        hz_thread_destroy(team->members[i].thread, allocator);
    }
    hz_release(allocator, team);
}
