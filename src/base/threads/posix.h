// POSIX threads, for base/threads.c alone.
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <time.h>

typedef struct system_thread {
    pthread_t handle;
    pthread_mutex_t lock;
    pthread_cond_t condition;
} system_thread;

static void *enter(void *argument) {
    serve(argument);
    return NULL;
}

// The thread is born with every signal blocked, so that the program's handlers never run on it.
static bool spawn(pthread_t *handle, void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    sigset_t all, callers;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &callers);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool has_started = pthread_create(handle, &attributes, enter, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &callers, NULL);
    pthread_attr_destroy(&attributes);
    return has_started;
}

static bool system_start(system_thread *thread, void *argument) {
    if (pthread_mutex_init(&thread->lock, NULL) != 0) {
        return false;
    }
    if (pthread_cond_init(&thread->condition, NULL) == 0) {
        if (spawn(&thread->handle, argument)) {
            return true;
        }
        pthread_cond_destroy(&thread->condition);
    }
    pthread_mutex_destroy(&thread->lock);
    return false;
}

static void system_join(system_thread *thread) {
    pthread_join(thread->handle, NULL);
    pthread_cond_destroy(&thread->condition);
    pthread_mutex_destroy(&thread->lock);
}

static void system_lock(system_thread *thread) {
    pthread_mutex_lock(&thread->lock);
}

static void system_unlock(system_thread *thread) {
    pthread_mutex_unlock(&thread->lock);
}

static void system_wait(system_thread *thread) {
    pthread_cond_wait(&thread->condition, &thread->lock);
}

static void system_wake(system_thread *thread) {
    pthread_cond_signal(&thread->condition);
}

static uintptr_t system_identity(void) {
    return (uintptr_t)pthread_self();
}

static void system_yield(void) {
    sched_yield();
}

static int64_t system_microseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
