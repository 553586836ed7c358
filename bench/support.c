#include "support.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 1, 0))) static void write_line(const char *format, va_list values) {
    fputs("hazumi-bench: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
}

void complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(format, values);
    va_end(values);
}

void give_up(const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_line(format, values);
    va_end(values);
    exit(EXIT_FAILURE);
}

void *allocate(int count, size_t item_size) {
    void *items = calloc(count > 0 ? (size_t)count : 1, item_size);
    if (!items) {
        give_up("out of memory");
    }
    return items;
}

void *reserve(void *items, int *capacity, int count, size_t item_size) {
    if (count <= *capacity) {
        return items;
    }
    *capacity = count + count / 2;
    void *grown = realloc(items, (size_t)*capacity * item_size);
    if (!grown) {
        give_up("out of memory");
    }
    return grown;
}

double time_ms(clockid_t clock) {
    struct timespec now;
    if (clock_gettime(clock, &now) != 0) {
        give_up("cannot read the clock: %s", strerror(errno));
    }
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
