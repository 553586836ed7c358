#define _XOPEN_SOURCE 700

#include "guard/watch.h"

#include "options.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { TICK_MICROSECONDS = 20000 };

static const double SLOW_SECONDS = 0.015; // after a run's first tick
static const double STUCK_SHARE = 1.5;    // of the limit on time

// A signal's handler gets no context.
static game_limits *volatile watched;
static const char *volatile watched_task;
static volatile double first_tick; // of this run, in the player's processor time; negative before
static pthread_t player;

static double read_clock(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// No instruction of Lua has come round to raise the error, so the task is inside one call of C.
static void end_stuck_program(game_limits *limits) {
    char cause[200];
    (void)snprintf(cause, sizeof cause,
                   "%s has run far past the limit on a frame's time, and can be stopped only by "
                   "ending the program",
                   watched_task);
    describe_breach(limits, cause, true);
    size_t length = strlen(limits->message);
    limits->message[length] = '\n';
    ssize_t written = write(STDERR_FILENO, limits->message, length + 1);
    (void)written;
    _exit(EXIT_BAD_INPUT);
}

static void look_in(game_limits *limits) {
    double now = read_clock();
    if (first_tick < 0) {
        first_tick = now;
    }
    if (now - first_tick > STUCK_SHARE * limits->max_seconds) {
        end_stuck_program(limits);
    }
    limits->is_slow = now - first_tick > SLOW_SECONDS;
    limits->is_late = now - first_tick > limits->max_seconds;
    alert_running_thread(limits);
}

// Lua lets a handler set a hook, if it is on the thread that runs Lua.
static void hear_tick(int number) {
    int saved_errno = errno;
    game_limits *limits = watched;
    if (limits && pthread_equal(pthread_self(), player)) {
        look_in(limits);
    } else if (limits) {
        (void)pthread_kill(player, number);
    }
    errno = saved_errno;
}

static void start_timer(void) {
    player = pthread_self();
    struct sigaction action = {.sa_handler = hear_tick, .sa_flags = SA_RESTART};
    (void)sigemptyset(&action.sa_mask);
    (void)sigaddset(&action.sa_mask, SIGVTALRM);
    (void)sigaction(SIGVTALRM, &action, NULL);
    (void)pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, NULL);
    const struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
    (void)setitimer(ITIMER_VIRTUAL, &(struct itimerval){tick, tick}, NULL);
}

void begin_watch(game_limits *limits, const char *task) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)pthread_once(&once, start_timer);
    first_tick = -1;
    watched_task = task;
    watched = limits;
}

void end_watch(void) {
    watched = NULL;
}
