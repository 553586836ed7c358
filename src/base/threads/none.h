// A system with no threads, such as Emscripten without -pthread, for base/threads.c alone. None
// ever starts, so the rest is never called.
typedef char system_thread;

static bool system_start(const system_thread *thread, const void *argument) {
    (void)thread, (void)argument, (void)serve;
    return false;
}

#define system_join(thread) (void)(thread)
#define system_lock(thread) (void)(thread)
#define system_unlock(thread) (void)(thread)
#define system_wait(thread) (void)(thread)
#define system_wake(thread) (void)(thread)
#define system_identity() 0
#define system_yield() (void)0
#define system_microseconds() 0
