// Failure, memory and time. A benchmark that went wrong has no result worth keeping, so it stops.
#ifndef BENCH_SUPPORT_H
#define BENCH_SUPPORT_H

#include <stddef.h>
#include <time.h>

#define PI 3.14159265358979323846

// Writes a line to standard error.
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);

// Complains, and ends the process with status 1.
__attribute__((format(printf, 1, 2), noreturn)) void give_up(const char *format, ...);

// Zeroed memory. Never NULL.
void *allocate(int count, size_t item_size);

// Returns `items`, moved if need be, with room for at least `count` of them.
void *reserve(void *items, int *capacity, int count, size_t item_size);

double time_ms(clockid_t clock);

#endif
