// Windows' threads, for base/threads.c alone. MinGW uses them too, and so needs no winpthreads.
#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>

typedef struct system_thread {
    HANDLE handle;
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
} system_thread;

// 32-bit Windows starts a thread on a stack that is not aligned for vectors.
#if defined(__GNUC__) && defined(__i386__)
__attribute__((force_align_arg_pointer))
#endif
static unsigned __stdcall enter(void *argument) {
    serve(argument);
    return 0;
}

static bool system_start(system_thread *thread, void *argument) {
    InitializeSRWLock(&thread->lock);
    InitializeConditionVariable(&thread->condition);
    thread->handle = (HANDLE)_beginthreadex(NULL, STACK_BYTES, enter, argument,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->handle != NULL;
}

static void system_join(system_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

static void system_lock(system_thread *thread) {
    AcquireSRWLockExclusive(&thread->lock);
}

static void system_unlock(system_thread *thread) {
    ReleaseSRWLockExclusive(&thread->lock);
}

static void system_wait(system_thread *thread) {
    SleepConditionVariableSRW(&thread->condition, &thread->lock, INFINITE, 0);
}

static void system_wake(system_thread *thread) {
    WakeConditionVariable(&thread->condition);
}

static uintptr_t system_identity(void) {
    return GetCurrentThreadId();
}

static void system_yield(void) {
    SwitchToThread();
}

static int64_t system_microseconds(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * 1000000 +
           ticks.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}
