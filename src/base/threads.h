// What the library needs of the system's threads: Windows', POSIX's, or none at all.
#ifndef HZ_BASE_THREADS_H
#define HZ_BASE_THREADS_H

#include "base/memory.h"

#include <hazumi/tasks.h>

// A thread that sleeps until it is called, and then runs its task once.
typedef struct hz_thread hz_thread;

// NULL if there is no memory, or the system has no thread to give.
hz_thread *hz_thread_create(const hz_allocator *allocator, hz_task *task, void *argument);

// Calls that come before the task has begun count as one.
void hz_thread_call(hz_thread *thread);

// Waits for the task to return, if it is running.
void hz_thread_destroy(hz_thread *thread, const hz_allocator *allocator);

// Differs between any two threads that exist at once.
uintptr_t hz_thread_identity(void);

// Lets another thread have the processor, if one is waiting for it.
void hz_thread_yield(void);

// Microseconds on a steady clock. Nothing in a world may depend on it.
int64_t hz_microseconds(void);

#endif
