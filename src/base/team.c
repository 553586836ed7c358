// The leader deals a loop out by writing a range into each member's word. Members claim items by
// shrinking a range, their own from the front and others' from the back. So the leader only ever
// waits for items that a running thread has claimed, never for a helper to arrive.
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

typedef struct member {
    // Its part of the loop, which holds still for whoever has claimed some of the items.
    OWN_CACHE_LINE hz_atomic range; // of unclaimed items: the end above the first
    hz_atomic grain;
    hz_work *work;
    void *context;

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

    // Items of all loops so far.
    OWN_CACHE_LINE int64_t handed_out; // less those that the leader did
    OWN_CACHE_LINE hz_atomic helped;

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
static bool claim(member *owner, bool is_own, hz_share *share) {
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

static void take_part(hz_team *team, int self) {
    for (int i = 0; i < team->size; i++) {
        member *owner = &team->members[(self + i) % team->size];
        int done = 0;
        for (hz_share share; claim(owner, i == 0, &share); done += share.end - share.first) {
            owner->work(owner->context, share);
        }
        if (self == 0) {
            team->handed_out -= done;
        } else if (done > 0) {
            hz_atomic_add(&team->helped, done);
        }
    }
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

// False when it is time to leave.
static bool await_loop(member *self) {
    int64_t deadline = 0;
    for (int looks = 0; is_empty(hz_atomic_load(&self->range));) {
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
        while (await_loop(self)) {
            take_part(team, (int)(self - team->members));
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

void hz_team_share(hz_team *team, int count, int grain, hz_work *work, void *context) {
    int sharers = hz_min_int(hz_team_size(team), count / (grain / SHARES_IN_A_GRAIN + 1));
    if (sharers < 2) {
        work(context, (hz_share){0, count});
        return;
    }
    team->handed_out += count;
    for (int64_t i = sharers - 1; i >= 0; i--) {
        member *owner = &team->members[i];
        owner->work = work;
        owner->context = context;
        hz_atomic_store(&owner->grain, grain);
        hz_atomic_store(&owner->range,
                        range_of((int)(count * i / sharers), (int)(count * (i + 1) / sharers)));
    }
    if (!team->tasks.start) {
        call_own_threads(team);
    } else if (!team->has_tasks_out) {
        start_tasks(team);
    }
    take_part(team, 0);
    for (int looks = 0; hz_atomic_load(&team->helped) < team->handed_out;) {
        bide(&looks);
    }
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
    if (!hz_check_int(error, "threads", threads, 0, HZ_MAX_THREADS) || !check_tasks(error, tasks)) {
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
