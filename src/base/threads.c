// Each system's header gives a system_thread: a thread with a lock and a condition to wait on.
#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

#include "base/threads.h"

enum { STACK_BYTES = 1 << 20 }; // a batch of bullets needs more than musl's default leaves

static void serve(void *argument);

#if defined(_WIN32)
#include "base/threads/windows.h"
#elif defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__) || defined(HZ_NO_THREADS)
#include "base/threads/none.h"
#else
#include "base/threads/posix.h"
#endif

struct hz_thread {
    system_thread system;
    hz_task *task;
    void *argument;
    bool is_called, must_end; // under the lock
};

// False once the thread must end.
static bool await_call(hz_thread *thread) {
    system_lock(&thread->system);
    while (!thread->is_called && !thread->must_end) {
        system_wait(&thread->system);
    }
    bool goes_on = !thread->must_end;
    thread->is_called = false;
    system_unlock(&thread->system);
    return goes_on;
}

static void serve(void *argument) {
    hz_thread *thread = argument;
    while (await_call(thread)) {
        thread->task(thread->argument);
    }
}

static void raise_flag(hz_thread *thread, bool *flag) {
    system_lock(&thread->system);
    *flag = true;
    system_unlock(&thread->system);
    system_wake(&thread->system);
}

hz_thread *hz_thread_create(const hz_allocator *allocator, hz_task *task, void *argument) {
    hz_thread *thread = hz_allocate(allocator, 1, sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (hz_thread){.task = task, .argument = argument};
    if (!system_start(&thread->system, thread)) {
        hz_release(allocator, thread);
        return NULL;
    }
    return thread;
}

void hz_thread_call(hz_thread *thread) {
    raise_flag(thread, &thread->is_called);
}

void hz_thread_destroy(hz_thread *thread, const hz_allocator *allocator) {
    raise_flag(thread, &thread->must_end);
    system_join(&thread->system);
    hz_release(allocator, thread);
}

uintptr_t hz_thread_identity(void) {
    return system_identity();
}

void hz_thread_yield(void) {
    system_yield();
}

int64_t hz_microseconds(void) {
    return system_microseconds();
}
