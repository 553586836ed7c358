// How a command checks its arguments and fails. Checks return false, and leave the message.
#ifndef OBAQ_CHECKS_H
#define OBAQ_CHECKS_H

#include <hazumi/error.h>

enum { DONE = 0, FAILED = 1 }; // HSP's stat

// Names the command in the messages that follow. Every command that can fail begins with it, or
// with one of the functions that take a `function`.
void begin_command(const char *function);

#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
bool refuse(const char *format, ...);

bool refuse_as(const hz_error *error);
bool engine_accepts(hz_status status);

static inline int stat_of(bool succeeded) {
    return succeeded ? DONE : FAILED;
}

bool check_world(const char *function);
bool check_range(const char *name, double value, double least, double most);

// Are all of these finite, and within the engine's range? The message names the one that is not.
#define CHECK_NUMBERS(...)                                                                         \
    check_numbers(#__VA_ARGS__, (const double[]){__VA_ARGS__},                                     \
                  sizeof(double[]){__VA_ARGS__} / sizeof(double))

bool check_numbers(const char *names, const double *values, size_t count);

#endif
