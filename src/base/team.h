// The threads that step a world. The step runs on the caller's thread, the leader, and shares its
// long loops with the helpers. A NULL team is the leader alone.
//
// Which thread takes which items depends on timing, so a loop must come to the same result however
// it is cut up.
#ifndef HZ_BASE_TEAM_H
#define HZ_BASE_TEAM_H

#include "base/simd.h"

typedef struct hz_team hz_team;

// Some of a loop's items.
typedef struct hz_share {
    int first, end;
} hz_share;

typedef void hz_work(void *context, hz_share share);

// Declares a kernel (base/simd.h) that is such work.
#define HZ_DECLARE_WORK(name) HZ_DECLARE_KERNEL(void, name, (void *context, hz_share share))

// Checks the arguments, which are an hz_world_def's. If the system gives fewer threads than were
// asked for, the team is smaller.
bool hz_team_create(hz_team **team, int threads, const hz_task_system *tasks,
                    const hz_allocator *allocator, hz_error *error);
void hz_team_destroy(hz_team *team, const hz_allocator *allocator);

int hz_team_size(const hz_team *team);

// Has the work done on items 0 to count - 1, in the standard floating-point mode, and returns when
// it is. `grain` items take about five microseconds. Each member starts on the same part of every
// loop, whose data its cache so keeps, and then relieves the others.
void hz_team_share(hz_team *team, int count, int grain, hz_work *work, void *context);

typedef struct hz_team_loop {
    hz_work *work;
    void *context;
    int count, grain;
    bool is_serial; // one thread does all its items, in order
} hz_team_loop;

#define HZ_MOST_LOOPS 24

// The same for several loops, each after the one before, at less cost than one by one.
void hz_team_run(hz_team *team, const hz_team_loop *loops, int count);

// Gives the caller's task system its threads back. Every step must call it.
void hz_team_dismiss(hz_team *team);

// For the few moments in which shared work must write to one place.
void hz_team_lock(hz_team *team);
void hz_team_unlock(hz_team *team);

typedef struct hz_team_loan {
    hz_team *team;
    const hz_allocator *parent;
} hz_team_loan;

// For shared work: it calls the parent under the lock. Either may release what the other gave.
hz_allocator hz_team_allocator(hz_team_loan *loan);

#endif
