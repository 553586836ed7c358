// Task systems of a caller's, from the most helpful to the least.
#ifndef TESTS_THREADS_TASK_SYSTEMS_H
#define TESTS_THREADS_TASK_SYSTEMS_H

#include "testing.h"

#include <fenv.h>
#include <pthread.h>
#include <stdlib.h>

typedef enum manner {
    ON_NEW_THREADS, // which round upwards, as a caller's might
    AT_ONCE,        // within `start`
    AT_THE_END,     // within `finish`
    MANNERS,
} manner;

typedef struct task_log {
    manner manner;
    int started, finished;
} task_log;

typedef struct ticket {
    hz_task *task;
    void *argument;
    pthread_t thread;
    float bias_after;
} ticket;

// 0 when rounding to nearest. fegetround may ask another unit than the one that does the sums.
static inline float rounding_bias(void) {
    volatile float one = 1, minus_one = -1;
    return one / 3 + minus_one / 3;
}

static inline void *run_ticket(void *argument) {
    ticket *self = argument;
    (void)fesetround(FE_UPWARD);
    self->task(self->argument);
    self->bias_after = rounding_bias();
    return NULL;
}

static inline void *start_task(hz_task *task, void *argument, void *context) {
    task_log *log = context;
    log->started++;
    if (log->manner == AT_ONCE) {
        task(argument);
        log->finished++;
        return NULL;
    }
    ticket *self = malloc(sizeof *self);
    if (!self) {
        abort();
    }
    *self = (ticket){task, argument};
    if (log->manner == ON_NEW_THREADS) {
        assert_int_equal(pthread_create(&self->thread, NULL, run_ticket, self), 0);
    }
    return self;
}

static inline void finish_task(void *given, void *context) {
    task_log *log = context;
    ticket *self = given;
    if (log->manner == ON_NEW_THREADS) {
        assert_int_equal(pthread_join(self->thread, NULL), 0);
        assert_true(self->bias_after > 0);
    } else {
        self->task(self->argument);
    }
    log->finished++;
    free(self);
}

static inline hz_task_system task_system_of(task_log *log) {
    return (hz_task_system){start_task, finish_task, log};
}

#endif
