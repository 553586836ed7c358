// Each stated limit of size, nesting or count: what is at it is taken, and what is one past it is
// refused with the limit in the message. And input within the limits that once took quadratic time.
#include "testing.h"

#include "geometry/cut.h"
#include "motion/script/code.h"

#include <hazumi/bulletml.h>

#include <stdio.h>
#include <stdlib.h>

#define TOP "<bulletml><action label='top'>"
#define END "</action></bulletml>"

static char text[HZ_MAX_SCRIPT_TEXT + 2];
static size_t length;

// Adds a piece so many times, with any @ in it replaced by its number.
static void add(const char *piece, int times) {
    for (int i = 0; i < times; i++) {
        for (const char *at = piece; *at; at++) {
            assert_true(length + 1 < sizeof text);
            if (*at == '@') {
                length += snprintf(text + length, sizeof text - length, "%d", i);
            } else {
                text[length++] = *at;
            }
        }
    }
    text[length] = '\0';
}

// Each of these reads the text, and leaves it empty.
typedef hz_error reader(void);

static hz_error read_pattern(void) {
    hz_error error = {0};
    hz_pattern_destroy(hz_pattern_parse(text, &error));
    length = 0;
    return error;
}

static hz_error read_script(void) {
    hz_error error = {0};
    hz_script_destroy(hz_script_parse(text, &error));
    length = 0;
    return error;
}

static hz_error read_bulletml(void) {
    hz_error error = {0};
    hz_script_destroy(hz_bulletml_compile(&(hz_bulletml_def){.text = text}, &error));
    length = 0;
    return error;
}

static hz_error run_script(void) {
    hz_world *world = hz_world_create(NULL);
    hz_script *script = hz_script_parse(text, NULL);
    hz_swarm swarm = hz_swarm_create(world, &(hz_swarm_def){.capacity = 1});
    assert_true(hz_emitter_create(world, &(hz_emitter_def){script, .swarm = swarm}).id);
    hz_world_step(world);
    hz_error error = *hz_world_error(world);
    hz_script_destroy(script);
    hz_world_destroy(world);
    length = 0;
    return error;
}

static void assert_taken(hz_error error) {
    assert_string_equal(error.message, "");
}

static void assert_over(hz_error error, int limit) {
    char number[16];
    (void)snprintf(number, sizeof number, " %d", limit);
    assert_contains(error.message, number);
    assert_int_equal(error.status, HZ_OVER_LIMIT);
}

// The text is `start`, `opener` so many times, `middle`, `closer` as often, and `end`.
typedef struct repeating {
    reader *read;
    int limit;
    int others; // how much of the limit the rest of the text takes
    const char *start, *opener, *middle, *closer, *end;
} repeating;

TEST(what_repeats_or_nests_in_a_text_has_a_limit) {
    static const repeating CASES[] = {
        {read_pattern, HZ_MAX_DIMENSIONS, 0, "(", "1,", "1)"},
        {read_pattern, HZ_MAX_PATTERN_RUNS, 0, "", "(1,1)"},
        {read_pattern, HZ_MAX_PATTERN_FRAMES, 999999990, "(1,999999990)", "(1,1)"},
        {read_pattern, HZ_MAX_PATTERN_NAMES, 0, "", "('@',1)"},
        {read_pattern, HZ_MAX_NAME_SIZE, 0, "('", "a", "',1)"},

        {read_script, HZ_MAX_SCRIPT_TEXT, 1, "#", "."},
        {read_script, HZ_MAX_SCRIPT_ROUTINES, 1, "", "meanwhile {};"},
        {read_script, HZ_MAX_SCRIPT_NESTING, 0, "", "repeat {", "", "}"},
        {read_script, HZ_MAX_SCRIPT_NESTING, 0, "", "fire with {", "", "}"},
        {read_script, HZ_MAX_SCRIPT_NESTING, 1, "wait ", "(", "1", ")"},
        {read_script, HZ_MAX_SCRIPT_NESTING, 1, "wait ", "abs(", "1", ")"},
        {read_script, HZ_MAX_SCRIPT_NESTING, 1, "wait ", "- ", "1"},
        {read_script, HZ_MAX_SCRIPT_NESTING, 1, "wait ", "1^", "1"},
        {read_script, HZ_MAX_SCRIPT_VARIABLES, 0, "", "let a@ = 1;"},
        {read_script, HZ_MAX_SCRIPT_VARIABLES, 1, "routine f(", "a@,", "b) {}"},
        {read_script, HZ_MAX_SCRIPT_NAMES, 0, "", "signal a@;"},
        {read_script, HZ_MAX_SCRIPT_NAMES, 0, "", "routine f@() {};"},
        {read_script, HZ_MAX_SCRIPT_SWARMS, 0, "", "fire into a@;"},
        {read_script, HZ_MAX_NAME_SIZE, 0, "signal ", "a"},

        {run_script, HZ_MAX_SCRIPT_SHOTS, 99990, "fire ring 99990;", "fire;"},
        {run_script, HZ_MAX_SCRIPT_THREADS, 1, "", "meanwhile {};"},

        {read_bulletml, HZ_MAX_SCRIPT_TEXT, sizeof(TOP END) - 1, TOP END, " "},
        {read_bulletml, HZ_MAX_SCRIPT_NESTING, 2, TOP, "<action>", "", "</action>", END},
        {read_bulletml, HZ_MAX_SCRIPT_NESTING, 1, TOP "<wait>", "(", "1", ")", "</wait>" END},
        {read_bulletml, HZ_MAX_SCRIPT_VARIABLES, 0, TOP "<actionRef label='top'>",
         "<param>1</param>", "</actionRef>" END},
        {read_bulletml, HZ_MAX_SCRIPT_THREADS, 1, TOP, "<action label='top@'/>", END},
        {read_bulletml, HZ_MAX_SCRIPT_ROUTINES, 1, TOP, "<fire><bullet><action/></bullet></fire>",
         END},
        {read_bulletml, HZ_MAX_BULLETML_DECLARATIONS, 0, "<!DOCTYPE b [", "<!ENTITY e@ ''>",
         "]>" TOP END},
        {read_bulletml, HZ_MAX_BULLETML_DECLARATIONS, 0, "<!DOCTYPE b [<!ATTLIST action",
         " a@ CDATA #IMPLIED", ">]>" TOP END},
    };
    for (const repeating *each = CASES; each < CASES + sizeof CASES / sizeof *CASES; each++) {
        for (int past = 0; past <= 1; past++) {
            int times = each->limit - each->others + past;
            add(each->start, 1);
            add(each->opener, times);
            add(each->middle, each->middle != NULL);
            add(each->closer, each->closer ? times : 0);
            add(each->end, each->end != NULL);
            past ? assert_over(each->read(), each->limit) : assert_taken(each->read());
        }
    }
}

// What is read of the longest text stops at its first byte.
TEST(a_pattern_s_text_is_measured_before_it_is_read) {
    hz_pattern_def def = {calloc(HZ_MAX_PATTERN_TEXT + 1, 1), HZ_MAX_PATTERN_TEXT};
    hz_error error;
    assert_null(hz_pattern_create(&def, &error));
    assert_int_equal(error.line, 1);
    def.text_size++;
    assert_null(hz_pattern_create(&def, &error));
    assert_over(error, HZ_MAX_PATTERN_TEXT);
    free((char *)def.text);
}

static int steps_in(const char *source) {
    hz_script *script = hz_script_parse(source, NULL);
    int steps = script->instruction_count;
    hz_script_destroy(script);
    return steps;
}

TEST(a_script_s_code_has_a_limit) {
    int room = HZ_MAX_SCRIPT_SIZE - steps_in(""), shot = steps_in("fire") - steps_in("");
    for (int past = 0; past <= 1; past++) {
        add("fire;", room / shot);
        add("return;", room % shot + past);
        past ? assert_over(read_script(), HZ_MAX_SCRIPT_SIZE) : assert_taken(read_script());
    }
    add("f(", 1);
    add("1,", HZ_MAX_SCRIPT_STACK / 2);
    add("1)", 1);
    assert_over(read_script(), HZ_MAX_SCRIPT_STACK / 2);
}

TEST(the_runs_that_a_script_copies_from_patterns_have_a_limit) {
    static const float zeros[HZ_MAX_PATTERN_RUNS];
    hz_pattern *longest = hz_pattern_create(
        &(hz_pattern_def){.dimensions = 1, .run_count = HZ_MAX_PATTERN_RUNS, .values = zeros},
        NULL);
    hz_script_def def = {text, .patterns = &(hz_named_pattern){"p", longest}, .pattern_count = 1};
    hz_error error = {0};
    add("follow speed p;", HZ_MAX_SCRIPT_SIZE / HZ_MAX_PATTERN_RUNS);
    hz_script_destroy(hz_script_create(&def, &error));
    assert_taken(error);
    add("follow speed (1,1)", 1);
    assert_null(hz_script_create(&def, &error));
    assert_over(error, HZ_MAX_SCRIPT_SIZE);
    hz_pattern_destroy(longest);
    length = 0;
}

// The file's own bytes count with those of its entities.
TEST(entities_swell_a_file_only_so_far) {
    enum { ENTITY = 1 << 16, USES = HZ_MAX_BULLETML_EXPANSION / ENTITY - 2 };
    for (int past = 0; past <= 1; past++) {
        add("<!DOCTYPE b [<!ENTITY e '", 1);
        add(".", ENTITY);
        add("'>]>" TOP, 1);
        add("&e;", USES);
        add(END, 1);
        add(" ", HZ_MAX_BULLETML_EXPANSION - USES * ENTITY - (int)length + past);
        past ? assert_over(read_bulletml(), HZ_MAX_BULLETML_EXPANSION)
             : assert_taken(read_bulletml());
    }
}

// Each attribute counts with its name.
TEST(default_attributes_swell_a_file_only_so_far) {
    enum { SIZE = 1 << 16 };
    for (int past = 0; past <= 1; past++) {
        add("<!DOCTYPE b [<!ATTLIST action label CDATA 'top", 1);
        add(".", SIZE - (int)strlen("labeltop"));
        add(past ? "'>]><bulletml a=''>" : "'>]><bulletml>", 1);
        add("<action/>", HZ_MAX_BULLETML_EXPANSION / SIZE);
        add("</bulletml>", 1);
        past ? assert_over(read_bulletml(), HZ_MAX_BULLETML_EXPANSION)
             : assert_taken(read_bulletml());
    }
}

// Each of these took from seconds to an hour.
TEST(no_text_is_read_over_and_over) {
    add("let a = 1; meanwhile {", 1);
    add("/* ", 300000);
    assert_contains(read_script().message, "never closed");

    add("meanwhile {};", HZ_MAX_SCRIPT_ROUTINES - 2);
    add("f();", 50000);
    add("routine f() {}", 1);
    assert_taken(read_script());

    add(TOP, 1);
    add("<fire><bulletRef label='b'/></fire>", 10000);
    add("</action><bullet label='b'>", 1);
    add("<action/>", 30000);
    add("</bullet></bulletml>", 1);
    assert_taken(read_bulletml());
}

// Each of these makes a call with a count, and returns its error.

static hz_vec2 points[HZ_MAX_CHAIN_POINTS];

static hz_error make_pattern(hz_pattern_def def) {
    hz_error error = {0};
    hz_pattern_destroy(hz_pattern_create(&def, &error));
    return error;
}

static hz_error with_runs(int count) {
    return make_pattern((hz_pattern_def){.dimensions = 1, count, &points->x});
}

static hz_error with_dimensions(int count) {
    return make_pattern((hz_pattern_def){.dimensions = count, 1, &points->x});
}

static hz_error with_spline_points(int count) {
    return make_pattern((hz_pattern_def){.dimensions = 1, .spline = {&points->x, count, 1}});
}

static hz_error with_spline_frames(int count) {
    return make_pattern((hz_pattern_def){.dimensions = 1, .spline = {&points->x, 2, count}});
}

static hz_error with_track_dimensions(int count) {
    hz_error error = {0};
    hz_track_step(&(hz_track){count}, &error);
    return error;
}

static hz_error with_named_patterns(int count) {
    static hz_named_pattern named[HZ_MAX_SCRIPT_NAMES];
    hz_pattern *pattern = hz_pattern_parse("(1,1)", NULL);
    for (int i = 0; i < HZ_MAX_SCRIPT_NAMES; i++) {
        named[i] = (hz_named_pattern){"p", pattern};
    }
    hz_error error = {0};
    hz_script_destroy(hz_script_create(&(hz_script_def){"", .patterns = named, count}, &error));
    hz_pattern_destroy(pattern);
    return error;
}

// This is all the checking that a collider's shape gets, with none of the time that its parts take.
static hz_error cut_up(hz_shape shape) {
    hz_error error = {0};
    hz_cut cut;
    if (hz_cut_shape(&cut, &shape, "shape", &(hz_allocator){0}, &error)) {
        hz_cut_release(&cut, &(hz_allocator){0});
    }
    return error;
}

static hz_error with_sides(int count) {
    return cut_up(hz_ngon(count, 9, 9));
}

static hz_error with_outline_points(int count) {
    return cut_up(hz_polygon(points, count));
}

static hz_error with_chain_points(int count) {
    return cut_up(hz_chain(points, count));
}

static hz_error with_tiles(int count) {
    return cut_up(hz_tiles(NULL, count, 1, (hz_vec2){1, 1}));
}

static void keep_error(const hz_error *error, void *context) {
    *(hz_error *)context = *error;
}

static hz_error make_world(hz_world_def def, const hz_laser_def *laser) {
    hz_error error = {0};
    def.on_error = keep_error;
    def.error_context = &error;
    hz_world *world = hz_world_create(&def);
    if (laser) {
        hz_laser_create(world, laser);
    }
    hz_world_destroy(world);
    return error;
}

static hz_error with_substeps(int count) {
    return make_world((hz_world_def){.substeps = count}, NULL);
}

static hz_error with_threads(int count) {
    return make_world((hz_world_def){.threads = count}, NULL);
}

static hz_error with_laser_points(int count) {
    return make_world((hz_world_def){0}, &(hz_laser_def){1, .points = points, count});
}

static hz_error with_trail(int count) {
    return make_world((hz_world_def){0}, &(hz_laser_def){1, .trail = count});
}

TEST(each_count_that_a_call_takes_has_a_limit) {
    static const struct {
        hz_error (*call)(int count);
        int limit;
    } CASES[] = {
        {with_runs, HZ_MAX_PATTERN_RUNS},
        {with_dimensions, HZ_MAX_DIMENSIONS},
        {with_spline_points, HZ_MAX_SPLINE_POINTS},
        {with_spline_frames, HZ_MAX_PATTERN_RUNS},
        {with_track_dimensions, HZ_MAX_DIMENSIONS},
        {with_named_patterns, HZ_MAX_SCRIPT_NAMES},
        {with_sides, HZ_MAX_VERTICES},
        {with_outline_points, HZ_MAX_OUTLINE_POINTS},
        {with_chain_points, HZ_MAX_CHAIN_POINTS},
        {with_tiles, HZ_MAX_TILES},
        {with_substeps, HZ_MAX_SUBSTEPS},
        {with_threads, HZ_MAX_THREADS},
        {with_laser_points, HZ_MAX_LASER_POINTS},
        {with_trail, HZ_MAX_LASER_POINTS - 1},
    };
    points[1] = (hz_vec2){1, 0}; // a triangle, whose third corner is given many times
    points[2] = (hz_vec2){0, 1};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_taken(CASES[i].call(CASES[i].limit));
        assert_over(CASES[i].call(CASES[i].limit + 1), CASES[i].limit);
        assert_over(CASES[i].call(INT32_MAX), CASES[i].limit);
    }
}

static void *allocate_little(size_t size, void *context) {
    return size < 1 << 20 ? malloc(size) : NULL;
}

static void release(void *memory, size_t size, void *context) {
    free(memory);
}

// At the limit, only the allocator objects.
TEST(a_swarm_s_capacity_has_a_limit) {
    hz_world *world = hz_world_create(&(hz_world_def){.allocator = {allocate_little, release}});
    hz_swarm_create(world, &(hz_swarm_def){HZ_MAX_BULLETS});
    assert_int_equal(hz_world_error(world)->status, HZ_OUT_OF_MEMORY);
    hz_swarm_create(world, &(hz_swarm_def){HZ_MAX_BULLETS + 1});
    assert_over(*hz_world_error(world), HZ_MAX_BULLETS);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_repeats_or_nests_in_a_text_has_a_limit),
        cmocka_unit_test(a_pattern_s_text_is_measured_before_it_is_read),
        cmocka_unit_test(a_script_s_code_has_a_limit),
        cmocka_unit_test(the_runs_that_a_script_copies_from_patterns_have_a_limit),
        cmocka_unit_test(entities_swell_a_file_only_so_far),
        cmocka_unit_test(default_attributes_swell_a_file_only_so_far),
        cmocka_unit_test(no_text_is_read_over_and_over),
        cmocka_unit_test(each_count_that_a_call_takes_has_a_limit),
        cmocka_unit_test(a_swarm_s_capacity_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
