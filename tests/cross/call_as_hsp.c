// Uses the OBAQ DLL as HSP for Windows does: loads the file that obaq.as names, finds each function
// by its name there, and passes the types that are given there.
#include "testing.h"

#include "bindings.h"

#include <windows.h>

enum { MOST_PARAMETERS = 14 };

typedef struct binding {
    const char *name;
    const char *types; // as list_bindings.awk spells them
} binding;

typedef union value {
    int i;
    double d;
    void *p;
} value;

static const binding ALL_BINDINGS[] = {BINDINGS};

static HMODULE dll;

#ifdef _WIN64

// A double that has no declared parameter goes into both kinds of register, and so serves for any.
static int call_with(void (*function)(void), const char *types, const value *values) {
#define REST                                                                                       \
    values[1].d, values[2].d, values[3].d, values[4].d, values[5].d, values[6].d, values[7].d,     \
        values[8].d, values[9].d, values[10].d, values[11].d, values[12].d, values[13].d
    return types[0] == 'd' ? ((int (*)(double, ...))function)(values[0].d, REST)
                           : ((int (*)(void *, ...))function)(values[0].p, REST);
}

#else

// The function must pop its own arguments, and make do with a stack that is aligned to 4 bytes.
static int call_with(void (*function)(void), const char *types, const value *values) {
    static int calls;
    uint32_t words[2 * MOST_PARAMETERS], *first = words;
    int count = 0;
    for (int i = 0; types[i]; i++) {
        memcpy(words + count, &values[i], types[i] == 'd' ? 8 : 4);
        count += types[i] == 'd' ? 2 : 1;
    }
    intptr_t result = (intptr_t)function, skew = 4 * (calls++ % 4), unpopped;
    __asm__ volatile("sub %%ebx, %%esp\n"
                     "mov %%esp, %%edi\n"
                     "1: jecxz 2f\n"
                     "push -4(%%esi, %%ecx, 4)\n"
                     "dec %%ecx\n"
                     "jmp 1b\n"
                     "2: call *%%eax\n"
                     "mov %%edi, %%edx\n"
                     "sub %%esp, %%edx\n"
                     "lea (%%edi, %%ebx), %%esp"
                     : "+a"(result), "+c"(count), "=d"(unpopped)
                     : "b"(skew), "S"(first)
                     : "edi", "memory", "cc");
    assert_int_equal(unpopped, 0);
    return (int)result;
}

#endif

static int call_binding(const binding *called, const value values[MOST_PARAMETERS]) {
    FARPROC function = GetProcAddress(dll, called->name);
    if (!function) {
        fail_msg("the DLL does not export %s", called->name);
    }
    assert_in_range(strlen(called->types), 0, MOST_PARAMETERS);
    return call_with((void (*)(void))function, called->types, values);
}

static const binding *binding_of(const char *name) {
    for (size_t i = 0; i < sizeof ALL_BINDINGS / sizeof *ALL_BINDINGS; i++) {
        if (strcmp(ALL_BINDINGS[i].name, name) == 0) {
            return &ALL_BINDINGS[i];
        }
    }
    fail_msg("obaq.as does not bind %s", name);
}

#define CALL(name, ...)                                                                            \
    call_binding(binding_of("obaq_" name), (value[MOST_PARAMETERS]){__VA_ARGS__})
#define MUST(...) assert_int_equal(CALL(__VA_ARGS__), 0)

static int load(void **state) {
    dll = LoadLibraryA(sizeof(void *) == 8 ? DLL_64 : DLL_32);
    assert_non_null(dll);
    return 0;
}

static int unload(void **state) {
    return !FreeLibrary(dll);
}

static const void *any_window(int id) {
    static const int FIELDS[256];
    return FIELDS;
}

TEST(every_function_is_there_and_takes_its_arguments) {
    struct {
        short version[2];
        void *others[17];
        const void *(*window)(int id);
    } host = {.window = any_window};
    for (size_t i = 0; i < sizeof ALL_BINDINGS / sizeof *ALL_BINDINGS; i++) {
        const binding *called = &ALL_BINDINGS[i];
        value values[MOST_PARAMETERS];
        double outputs[MOST_PARAMETERS] = {0};
        memset(values, 0, sizeof values);
        for (int k = 0; called->types[k]; k++) {
            char type = called->types[k];
            values[k].p = type == 'h' ? (void *)&host : type == 'p' ? &outputs[k] : NULL;
        }
        MUST("reset", {0});
        assert_in_range(call_binding(called, values), 0, 1);
    }
}

// The default border is 160 by 120, less a margin.
TEST(boxes_fall_into_a_heap_inside_the_border) {
    enum { BOXES = 12, FRAMES = 200 };
    int ids[BOXES];
    MUST("screen", {640}, {480});
    MUST("reset", {0});
    for (int i = 0; i < BOXES; i++) {
        MUST("addpoly", {.p = &ids[i]}, {4}, {.d = 60 + 12 * (i % 4)}, {.d = 20 + 12 * (i / 4)},
             {.d = 0.1 * i}, {.d = 5}, {.d = 5}, {1}, {1});
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        MUST("exec", {0});
    }
    for (int i = 0; i < BOXES; i++) {
        double x, y, angle;
        MUST("getpos", {ids[i]}, {.p = &x}, {.p = &y}, {.p = &angle});
        assert_near(x, 80, 80);
        assert_near(y, 100, 20);
    }
    MUST("term", {0});
}

TEST(bulletml_runs_or_its_absence_is_explained) {
    char text[] = "<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>";
    char message[256] = "";
    int swarm, emitter;
    MUST("reset", {0});
    MUST("addswarm", {.p = &swarm}, {.d = 1}, {0}, {0}, {.d = 0}, {100});
    int stat =
        CALL("addbulletml", {.p = &emitter}, {swarm}, {.p = text}, {.d = 80}, {.d = 60}, {-1});
    MUST("geterror", {.p = message}, {sizeof message});
    assert_int_equal(stat, !HAS_BULLETML);
    assert_true(HAS_BULLETML || strstr(message, "built without BulletML"));
    MUST("term", {0});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_function_is_there_and_takes_its_arguments),
        cmocka_unit_test(boxes_fall_into_a_heap_inside_the_border),
        cmocka_unit_test(bulletml_runs_or_its_absence_is_explained),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
