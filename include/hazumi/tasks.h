// The caller's own task system, for a world that must not start threads. See docs/threads.md.
#ifndef HAZUMI_TASKS_H
#define HAZUMI_TASKS_H

#include "api.h"

#define HZ_MAX_THREADS 64

typedef void hz_task(void *argument);

// Give both functions, or neither. A step calls them on its own thread: it starts a task for each
// thread but that one, and finishes them all before it returns. A task may begin late, or on that
// very thread, since the step does whatever work is not taken from it.
typedef struct hz_task_system {
    // Has task(argument) called once. Returns a ticket, or NULL if there is nothing to wait for.
    void *(*start)(hz_task *task, void *argument, void *context);
    void (*finish)(void *ticket, void *context); // returns when that task has
    void *context;
} hz_task_system;

#endif
