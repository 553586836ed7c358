// The part of cmocka's interface that the library's tests use, for platforms to which Debian does
// not bring cmocka. It serves a program of one file. The first failure ends the program.
#ifndef TESTS_CROSS_STAND_IN_CMOCKA_H
#define TESTS_CROSS_STAND_IN_CMOCKA_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

static jmp_buf end_of_test;

static inline _Noreturn void fail_at(const char *file, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    exit(1);
}

static inline void check_at(const char *file, int line, const char *claim, int holds) {
    if (!holds) {
        fail_at(file, line, "not true: %s", claim);
    }
}

static inline void check_range_at(const char *file, int line, const char *name, uintmax_t value,
                                  uintmax_t low, uintmax_t high) {
    if (value < low || value > high) {
        fail_at(file, line, "%s is %jd, not from %jd to %jd", name, value, low, high);
    }
}

static inline void check_int_at(const char *file, int line, const char *name, uintmax_t value,
                                uintmax_t expected) {
    if (value != expected) {
        fail_at(file, line, "%s is %jd, not %jd", name, value, expected);
    }
}

static inline void check_text_at(const char *file, int line, const char *text,
                                 const char *expected) {
    if (strcmp(text, expected) != 0) {
        fail_at(file, line, "\"%s\" is not \"%s\"", text, expected);
    }
}

#define fail_msg(...) fail_at(__FILE__, __LINE__, __VA_ARGS__)
#define skip() longjmp(end_of_test, 1)
#define print_message printf
#define test_malloc malloc
#define test_free free

// WebAssembly can only round to nearest, so a test that asks for another way is skipped.
#ifdef __EMSCRIPTEN__
#include <fenv.h>
#define fesetround(mode) ((mode) == FE_TONEAREST ? 0 : (skip(), 1))
#endif

#define assert_true(claim) check_at(__FILE__, __LINE__, #claim, !!(claim))
#define assert_false(claim) assert_true(!(claim))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_string_not_equal(a, b) assert_true(strcmp(a, b) != 0)
#define assert_string_equal(a, b) check_text_at(__FILE__, __LINE__, a, b)
#define assert_int_equal(a, b) check_int_at(__FILE__, __LINE__, #a, (uintmax_t)(a), (uintmax_t)(b))
#define assert_in_range(value, low, high)                                                          \
    check_range_at(__FILE__, __LINE__, #value, (uintmax_t)(value), (uintmax_t)(low),               \
                   (uintmax_t)(high))

static inline void run_test(const struct CMUnitTest *test, void *state) {
    printf("%s\n", test->name);
    assert_int_equal(fflush(stdout), 0);
    if (setjmp(end_of_test) == 0) {
        test->run(&state);
    } else {
        printf("    skipped\n");
    }
}

static inline int run_tests(const struct CMUnitTest *tests, size_t count, int (*set_up)(void **),
                            int (*tear_down)(void **)) {
    void *state = NULL;
    assert_true(!set_up || set_up(&state) == 0);
    for (size_t i = 0; i < count; i++) {
        run_test(&tests[i], state);
    }
    return tear_down ? tear_down(&state) : 0;
}

// clang-format off
#define cmocka_unit_test(function) {#function, function}
// clang-format on
#define cmocka_run_group_tests(tests, set_up, tear_down)                                           \
    run_tests(tests, sizeof(tests) / sizeof *(tests), set_up, tear_down)

#endif
