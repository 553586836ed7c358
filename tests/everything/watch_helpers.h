// Shows that a world's helper threads take part in its steps. The program must be linked with
// --wrap for hz_team_run and hz_team_share, which brings the library's shared loops through here.
#ifndef TESTS_EVERYTHING_WATCH_HELPERS_H
#define TESTS_EVERYTHING_WATCH_HELPERS_H

#include "base/atomic.h"
#include "base/team.h"
#include "base/threads.h"

enum { MOST_KINDS_OF_LOOP = 64, PATIENCE_MICROSECONDS = 20000000 };

// The kinds of loop in which a helper has done some of the work.
static struct {
    hz_work *items[MOST_KINDS_OF_LOOP];
    int count;
} helped_loops;

typedef struct watched_loop {
    hz_team_loop real;
    uintptr_t leader;
    int64_t deadline;
    hz_atomic was_helped;
} watched_loop;

// On a busy machine the leader could do it all before a helper got a processor, so it waits.
static void do_watched_work(void *context, hz_share share) {
    watched_loop *loop = context;
    if (hz_thread_identity() != loop->leader) {
        hz_atomic_store(&loop->was_helped, true);
    }
    while (share.end - share.first < loop->real.count && !hz_atomic_load(&loop->was_helped) &&
           hz_microseconds() < loop->deadline) {
        hz_thread_yield();
    }
    loop->real.work(loop->real.context, share);
}

static bool has_been_helped(hz_work *work) {
    for (int i = 0; i < helped_loops.count; i++) {
        if (helped_loops.items[i] == work) {
            return true;
        }
    }
    return false;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_hz_team_run(hz_team *team, const hz_team_loop *loops, int count);

void __wrap_hz_team_run(hz_team *team, const hz_team_loop *loops, int count) {
    watched_loop watched[HZ_MOST_LOOPS];
    hz_team_loop dealt[HZ_MOST_LOOPS];
    for (int i = 0; i < count; i++) {
        dealt[i] = loops[i];
        watched[i] = (watched_loop){loops[i]};
        if (hz_team_size(team) > 1 && !has_been_helped(loops[i].work)) {
            watched[i].leader = hz_thread_identity();
            watched[i].deadline = hz_microseconds() + PATIENCE_MICROSECONDS;
            dealt[i].work = do_watched_work;
            dealt[i].context = &watched[i];
        }
    }
    __real_hz_team_run(team, dealt, count);
    for (int i = 0; i < count && helped_loops.count < MOST_KINDS_OF_LOOP; i++) {
        if (hz_atomic_load(&watched[i].was_helped) && !has_been_helped(loops[i].work)) {
            helped_loops.items[helped_loops.count++] = loops[i].work;
        }
    }
}

void __wrap_hz_team_share(hz_team *team, int count, int grain, hz_work *work, void *context) {
    __wrap_hz_team_run(team, &(hz_team_loop){work, context, count, grain}, 1);
}
// NOLINTEND(bugprone-reserved-identifier)

#endif
