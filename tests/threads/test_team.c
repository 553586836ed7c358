// Sharing loops, on the team's own threads and on the caller's.
#define _POSIX_C_SOURCE 200809L

#include "task_systems.h"

#include "base/atomic.h"
#include "base/team.h"
#include "base/threads.h"
#include "physics/ledger.h"

#include <time.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

enum { MOST_ITEMS = 5000 };

static const hz_allocator MALLOC = {0};

static hz_team *make_team(int threads, hz_task_system tasks) {
    hz_team *team = NULL;
    assert_true(hz_team_create(&team, threads, &tasks, &MALLOC, NULL));
    assert_int_equal(hz_team_size(team), threads);
    return team;
}

typedef struct tally {
    hz_team *team;
    int visits[MOST_ITEMS];
    int total; // under the lock
} tally;

static void visit(void *context, hz_share share) {
    tally *self = context;
    for (int i = share.first; i < share.end; i++) {
        self->visits[i]++;
    }
    hz_team_lock(self->team);
    self->total += share.end - share.first;
    hz_team_unlock(self->team);
}

static void check_random_loops(hz_team *team) {
    static tally seen;
    hz_random random = {7};
    for (int loop = 0; loop < 400; loop++) {
        int count = hz_random_int(&random, 0, loop % 2 ? 20 : MOST_ITEMS);
        seen = (tally){team};
        hz_team_share(team, count, 1 << hz_random_int(&random, 0, 9), visit, &seen);
        assert_int_equal(seen.total, count);
        for (int i = 0; i < MOST_ITEMS; i++) {
            if (seen.visits[i] != (i < count)) {
                fail_msg("item %d of %d was done %d times", i, count, seen.visits[i]);
            }
        }
        if (loop % 50 == 49) {
            hz_team_dismiss(team);
        }
    }
    hz_team_destroy(team, &MALLOC);
}

TEST(each_item_is_done_once_on_any_number_of_threads) {
    const int sizes[] = {1, 2, 5, HZ_MAX_THREADS};
    for (int i = 0; i < 4; i++) {
        check_random_loops(make_team(sizes[i], (hz_task_system){0}));
    }
}

TEST(each_item_is_done_once_on_any_task_system) {
    for (manner manner = 0; manner < MANNERS; manner++) {
        task_log log = {manner};
        check_random_loops(make_team(3, task_system_of(&log)));
        assert_int_equal(log.started, 2 * 400 / 50);
        assert_int_equal(log.finished, log.started);
    }
}

typedef struct relay {
    int count, turns[MOST_ITEMS];
    const struct relay *before;
    bool is_serial;
    hz_atomic is_early;
} relay;

// An item looks at one of the loop before, and in a serial loop at its own neighbour.
static void take_turn(void *context, hz_share share) {
    relay *self = context;
    for (int i = share.first; i < share.end; i++) {
        const relay *before = self->before;
        if ((before && before->turns[before->count - 1 - i % before->count] != 1) ||
            (self->is_serial && i > 0 && self->turns[i - 1] != 1)) {
            hz_atomic_store(&self->is_early, true);
        }
        self->turns[i]++;
    }
}

static void check_random_runs(hz_team *team) {
    static relay relays[HZ_MOST_LOOPS];
    hz_random random = {11};
    for (int run = 0; run < 60; run++) {
        hz_team_loop loops[HZ_MOST_LOOPS];
        int count = hz_random_int(&random, 0, HZ_MOST_LOOPS);
        for (int i = 0; i < count; i++) {
            relays[i] = (relay){.count = hz_random_int(&random, 1, i % 3 ? MOST_ITEMS : 20),
                                .before = i > 0 ? &relays[i - 1] : NULL,
                                .is_serial = hz_random_int(&random, 0, 3) == 0};
            loops[i] = (hz_team_loop){take_turn, &relays[i], relays[i].count,
                                      1 << hz_random_int(&random, 0, 9), relays[i].is_serial};
        }
        hz_team_run(team, loops, count);
        for (relay *loop = relays; loop < relays + count; loop++) {
            assert_false(hz_atomic_load(&loop->is_early));
            for (int i = 0; i < loop->count; i++) {
                assert_int_equal(loop->turns[i], 1);
            }
        }
    }
    hz_team_dismiss(team);
    hz_team_destroy(team, &MALLOC);
}

TEST(a_loop_of_a_run_begins_when_the_one_before_has_ended) {
    for (int threads = 1; threads <= 5; threads++) {
        check_random_runs(make_team(threads, (hz_task_system){0}));
    }
    for (manner manner = 0; manner < MANNERS; manner++) {
        check_random_runs(make_team(3, task_system_of(&(task_log){manner})));
    }
}

enum { GUESTS = 4 };

typedef struct meeting {
    hz_atomic arrived;
    uintptr_t threads[GUESTS];
    clockid_t clocks[GUESTS]; // of their CPU time
    float biases[GUESTS];
} meeting;

// No item ends before all have begun, so each needs a thread of its own.
static void meet(void *context, hz_share share) {
    meeting *self = context;
    self->threads[share.first] = hz_thread_identity();
    (void)pthread_getcpuclockid(pthread_self(), &self->clocks[share.first]);
    self->biases[share.first] = rounding_bias();
    hz_atomic_add(&self->arrived, 1);
    while (hz_atomic_load(&self->arrived) < GUESTS) {
        hz_thread_yield();
    }
}

static void check_meeting(hz_team *team) {
    meeting seen = {0};
    hz_team_share(team, GUESTS, 1, meet, &seen);
    hz_team_dismiss(team);
    for (int i = 0; i < GUESTS; i++) {
        assert_near(seen.biases[i], 0, 0);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(seen.threads[i], seen.threads[other]);
        }
    }
}

TEST(every_thread_works_and_in_the_standard_mode) {
    task_log log = {ON_NEW_THREADS};
    assert_int_equal(fesetround(FE_DOWNWARD), 0); // which a new thread inherits
    hz_team *teams[] = {make_team(GUESTS, (hz_task_system){0}),
                        make_team(GUESTS, task_system_of(&log))};
    assert_int_equal(fesetround(FE_TONEAREST), 0);
    for (int i = 0; i < 2; i++) {
        check_meeting(teams[i]);
        hz_team_destroy(teams[i], &MALLOC);
    }
}

static double seconds_used(const meeting *seen, int guest) {
#ifdef _WIN32
    HANDLE thread = OpenThread(THREAD_QUERY_INFORMATION, false, seen->threads[guest]);
    FILETIME born, ended, kernel, user;
    assert_true(GetThreadTimes(thread, &born, &ended, &kernel, &user) && CloseHandle(thread));
    return (kernel.dwLowDateTime + user.dwLowDateTime) * 1e-7;
#else
    struct timespec now;
    assert_int_equal(clock_gettime(seen->clocks[guest], &now), 0);
    return now.tv_sec + now.tv_nsec * 1e-9;
#endif
}

// A sleeper's CPU clock stands quite still, however loaded the machine is.
TEST(idle_threads_go_to_sleep_and_wake_for_more) {
    hz_team *team = make_team(GUESTS, (hz_task_system){0});
    meeting seen = {0};
    hz_team_share(team, GUESTS, 1, meet, &seen);
    double used = -1, before = 0;
    for (int tries = 0; used != before; tries++) {
        assert_true(tries < 100);
        nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
        before = used;
        used = 0;
        for (int i = 0; i < GUESTS; i++) {
            used += seen.threads[i] == hz_thread_identity() ? 0 : seconds_used(&seen, i);
        }
    }
    check_meeting(team);
    hz_team_destroy(team, &MALLOC);
}

static void keep_error(const hz_error *error, void *context) {
    *(hz_error *)context = *error;
}

static void assert_refused(hz_world_def def, const char *message) {
    hz_error error = {0};
    def.on_error = keep_error;
    def.error_context = &error;
    assert_null(hz_world_create(&def));
    assert_int_equal(error.status, HZ_BAD_ARGUMENT);
    assert_contains(error.message, message);
}

TEST(a_bad_def_is_refused_by_name) {
    assert_refused((hz_world_def){.threads = -1}, "threads");
    assert_refused((hz_world_def){.threads = 2, .tasks.start = start_task}, "start and finish");
    assert_refused((hz_world_def){.tasks.finish = finish_task}, "start and finish");
    assert_int_equal(hz_world_threads(NULL), 0);
}

TEST(short_of_memory_a_world_fails_or_has_fewer_threads_and_leaks_nothing) {
    int most = 0;
    for (int request = 1; request < 8; request++) {
        ledger book = {.first_refused = request, .last_refused = request};
        hz_world *world =
            hz_world_create(&(hz_world_def){.allocator = allocator_of(&book), .threads = 4});
        assert_true(book.refusals > 0 || hz_world_threads(world) == 4);
        most = hz_world_threads(world);
        hz_world_destroy(world);
        assert_int_equal(book.bytes, 0);
    }
    assert_int_equal(most, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_item_is_done_once_on_any_number_of_threads),
        cmocka_unit_test(each_item_is_done_once_on_any_task_system),
        cmocka_unit_test(a_loop_of_a_run_begins_when_the_one_before_has_ended),
        cmocka_unit_test(every_thread_works_and_in_the_standard_mode),
        cmocka_unit_test(idle_threads_go_to_sleep_and_wake_for_more),
        cmocka_unit_test(a_bad_def_is_refused_by_name),
        cmocka_unit_test(short_of_memory_a_world_fails_or_has_fewer_threads_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
