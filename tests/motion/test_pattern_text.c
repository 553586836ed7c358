#include "motion/motion_testing.h"

#include "motion/scanner.h"

#include <fenv.h>
#include <stdio.h>

static void assert_reads_as(const char *text, const char *plain) {
    hz_pattern *pattern = parse(text);
    char written[256];
    assert_int_equal(hz_pattern_text(pattern, written, sizeof written), strlen(plain));
    assert_string_equal(written, plain);
    hz_pattern_destroy(pattern);
}

TEST(text_gives_runs_that_stay_run_length_coded) {
    ledger book = {0};
    hz_pattern *pattern = make_pattern(
        (hz_pattern_def){.text = "(-40,0,3),(40,0.5,900000000)", .allocator = allocator_of(&book)});
    assert_int_equal(hz_pattern_dimensions(pattern), 2);
    assert_int_equal(hz_pattern_run_count(pattern), 2);
    assert_int_equal(hz_pattern_frames(pattern), 900000003);
    hz_run run = hz_pattern_run(pattern, 1);
    assert_true(run.start == 3 && run.count == 900000000);
    assert_true(run.values[0] == 40 && run.values[1] == 0.5f && !run.names[0]);
    assert_int_equal(hz_pattern_run(pattern, 2).count, 0);
    assert_in_range(book.held, 1, 256);
    hz_pattern_destroy(pattern);
    assert_int_equal(book.held, 0);
}

TEST(the_parser_takes_what_people_type) {
    static const char *const SPELLINGS[] = {
        " ( -40 , 0.5 , 3 ) ,\t( 40 , 0 , 12 ) ",
        "\xef\xbb\xbf(-40,0.5,3),\r\n(40,0,12),\r\n",
        "(-40,0.5,3)\r(40,0,12)",
        "(-40,0.5,3,);(40,-0,12);",
        "# left\n(-40,0.5,3), // (9,9,9)\n(40,/* (9,\n9) */0,12) -- right",
        "(-40,0.5,3) # \x82\xa0 is Shift_JIS\n(40,0,12)",
        "(-4e1,+.5,3.),(+4.0E+1,0e5,1200e-2)",
        "(- 040,0.50000000000000000000000000,03),(40,0,12)",
        "[[-40,0.5,3],[40,0,12]]",
        "{{-40,0.5,3},{40,0,12},}",
        "（－４０，０．５，３），（＋４０，０，１２）",
        "（ー４０、０。５、３）、　【４ｅ１、０、１２】＃ 右",
        "(−40,\u00a00.5,3),(40,0,12)",
    };
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++) {
        assert_reads_as(SPELLINGS[i], "(-40,0.5,3),(40,0,12)");
    }
}

TEST(names_are_kept_as_they_were_written) {
    assert_reads_as("('open',30),(“shut”,10),(「１、開」,1)",
                    "(\"open\",30),(\"shut\",10),(\"１、開\",1)");
    assert_reads_as("(' # %s ',2,'',1)", "(\" # %s \",2,\"\",1)");
    assert_reads_as("('a\"b\\\\c\\'“',1)", "(\"a\\\"b\\\\c'\\“\",1)");
    hz_pattern *pattern = parse("('b',1),('a',1),('c',1),('a',1)");
    assert_string_equal(hz_pattern_run(pattern, 3).names[0], "a");
    assert_true(hz_pattern_run(pattern, 2).values[0] == 2 &&
                hz_pattern_run(pattern, 3).values[0] == 1);
    hz_pattern_destroy(pattern);
}

TEST(bad_text_gives_line_column_and_cause) {
    static const struct {
        const char *text;
        int line, column;
        const char *cause;
    } FAULTS[] = {
        {"", 1, 1, "expected a run such as (4,0,30), but found the end of the text"},
        {"1,2,3", 1, 1, "expected a run"},
        {"(1,2", 1, 5, "expected ',' or ')', but found the end"},
        {"(1,2]", 1, 5, "expected ',' or ')', but found ']'"},
        {"(1 000,2)", 1, 4, "expected ','"},
        {"(1.2.3,2)", 1, 5, "expected ','"},
        {"(1e,2)", 1, 3, "found 'e'"},
        {"(1,,2)", 1, 4, "expected a number or a name in quotes"},
        {"(nan,2)", 1, 2, "but found 'nan'"},
        {"(-,2)", 1, 3, "expected a number"},
        {"()", 1, 2, "expected a number"},
        {"(3)", 1, 1, "needs a value and then its count"},
        {"(1,0)", 1, 4, "whole number from 1"},
        {"(1,2.5)", 1, 4, "whole number from 1"},
        {"(1,-2)", 1, 4, "whole number from 1"},
        {"(1,'a')", 1, 4, "count of frames"},
        {"(1,2),,(1,2)", 1, 7, "expected a run or the end"},
        {"[(1,2)", 1, 7, "closes the list"},
        {"(1,2,3),\r\n\r\n  (1,2)", 3, 3,
         "run 2 has 1 value before its count, but the first run has 2"},
        {"(1,2)\r('a',2)", 2, 1, "value 1 of run 2 is a name"},
        {"\xef\xbb\xbf（１，？）", 1, 4, "found '？'"},
        {"('a,2)\n", 1, 2, "not closed"},
        {"('a\\n',2)", 1, 5, "after \\"},
        {"('\x82\xa0',2)", 1, 3, "not UTF-8"},
        {"('\xed\xa0\x80',2)", 1, 3, "not UTF-8"},
        {"\xff\xfe(", 1, 1, "UTF-16"},
        {"(1,2) /* (3,4)", 1, 7, "never closed"},
        {"(1,\x1b)", 1, 4, "U+001B"},
        {"(1e999,2)", 1, 2, "too large"},
        {"(-2e9,2)", 1, 2, "the limit is 1000000000"},
        {"(1,1e10)", 1, 4, "the limit is 1000000000 frames"},
        {"(1,1e9),(1,1)", 1, 9, "the limit is 1000000000 frames"},
        {"(1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1)", 1, 36, "the limit is 16"},
        {"('0123456789012345678901234567890123456789012345678901234567890123',1)", 1, 2,
         "the limit is 63 bytes"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        hz_error error = {0};
        assert_null(hz_pattern_parse(FAULTS[i].text, &error));
        assert_null(hz_pattern_parse(FAULTS[i].text, NULL));
        assert_contains(error.message, FAULTS[i].cause);
        assert_string_equal(error.function, "hz_pattern_parse");
        assert_int_equal(error.line, FAULTS[i].line);
        assert_int_equal(error.column, FAULTS[i].column);
    }
}

TEST(text_is_taken_up_to_each_limit_and_refused_past_it) {
    char *text = malloc(HZ_MAX_PATTERN_TEXT + 1), *end = text;
    for (int i = 0; i < HZ_MAX_PATTERN_RUNS; i++) {
        end += sprintf(end, "('%d',1)", i % HZ_MAX_PATTERN_NAMES);
    }
    hz_pattern *pattern = parse(text);
    assert_string_equal(hz_pattern_run(pattern, HZ_MAX_PATTERN_RUNS - 1).names[0], "1023");
    hz_pattern_destroy(pattern);
    sprintf(end, "('0',1)");
    assert_contains(refusal_of((hz_pattern_def){.text = text}).message, "the limit is 65536");
    sprintf(end - strlen("('1023',1)"), "('new',1)");
    assert_contains(refusal_of((hz_pattern_def){.text = text}).message, "the limit is 1024");
    hz_error error =
        refusal_of((hz_pattern_def){.text = text, .text_size = HZ_MAX_PATTERN_TEXT + 1});
    assert_contains(error.message, "the limit is 33554432 bytes");
    assert_int_equal(error.status, HZ_OVER_LIMIT);
    free(text);
}

TEST(numbers_are_read_as_the_c_library_reads_them) {
    hz_random random = {1};
    for (int i = 0; i < 20000; i++) {
        bool is_plain = i % 2;
        char text[64];
        int length =
            sprintf(text, "%d.%de%d", hz_random_int(&random, 0, is_plain ? 99999 : 2e9),
                    hz_random_int(&random, 0, 2e9),
                    is_plain ? hz_random_int(&random, -10, 10) : hz_random_int(&random, -290, 290));
        hz_scanner scanner = hz_scanner_start(text, (size_t)length, false, NULL);
        double number, expected = strtod(text, NULL);
        assert_true(hz_scan_number(&scanner, &number));
        assert_near(number, expected, is_plain ? 0 : expected * 2e-15);
    }
}

TEST(any_float_is_written_so_that_it_reads_back_whatever_the_rounding_mode) {
    assert_reads_as("(0.1,1e9,1e-5,1e-6,123456.79,-1.5e-40,1)",
                    "(0.1,1000000000,0.00001,1e-6,123456.79,-1.5e-40,1)");
    hz_random random = {2};
    for (int trial = 0; trial < 2000; trial++) {
        float values[16];
        for (int i = 0; i < 16; i++) {
            values[i] = ldexpf(hz_random_float(&random, -1, 1), hz_random_int(&random, -149, 29));
        }
        hz_pattern *pattern =
            make_pattern((hz_pattern_def){.dimensions = 16, .run_count = 1, .values = values});
        char text[512];
        assert_int_equal(fesetround(trial % 2 ? FE_UPWARD : FE_TONEAREST), 0);
        hz_pattern_text(pattern, text, sizeof text);
        hz_pattern *again = parse(text);
        assert_int_equal(fesetround(FE_TONEAREST), 0);
        assert_true(hz_pattern_equals(pattern, again));
        assert_true(strtof(text + 1, NULL) == values[0]);
        hz_pattern_destroy(pattern);
        hz_pattern_destroy(again);
    }
}

TEST(text_that_does_not_fit_is_cut_and_measured) {
    hz_pattern *pattern = parse(WALK);
    char text[6];
    assert_int_equal(hz_pattern_text(pattern, NULL, 0), strlen(WALK));
    assert_int_equal(hz_pattern_text(pattern, text, sizeof text), strlen(WALK));
    assert_string_equal(text, "(-40,");
    hz_pattern_destroy(pattern);
}

TEST(damaged_text_either_fails_with_a_place_or_survives_a_round_trip) {
    static const char SOUND[] = "[(-4.5e1,'a\\'b',3), /* c */ （＋２、「開」、１） # d\r\n]";
    hz_random random = {3};
    int accepted = 0;
    for (int trial = 0; trial < 20000; trial++) {
        size_t size = sizeof SOUND - 1 - (trial % 4 ? 0 : (size_t)hz_random_int(&random, 0, 50));
        char *text = memcpy(malloc(size), SOUND, size); // with no NUL, so that overruns show
        for (int hits = hz_random_int(&random, 1, 2); hits > 0; hits--) {
            text[hz_random_int(&random, 0, (int)size - 1)] =
                SOUND[hz_random_int(&random, 0, sizeof SOUND - 1)];
        }
        hz_error error;
        hz_pattern *pattern =
            hz_pattern_create(&(hz_pattern_def){.text = text, .text_size = size}, &error);
        if (pattern) {
            char written[256];
            hz_pattern_text(pattern, written, sizeof written);
            hz_pattern *again = parse(written);
            assert_true(hz_pattern_equals(pattern, again));
            hz_pattern_destroy(again);
            accepted++;
        } else {
            assert_true(error.line >= 1 && error.column >= 1);
        }
        hz_pattern_destroy(pattern);
        free(text);
    }
    assert_in_range(accepted, 500, 15000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_gives_runs_that_stay_run_length_coded),
        cmocka_unit_test(the_parser_takes_what_people_type),
        cmocka_unit_test(names_are_kept_as_they_were_written),
        cmocka_unit_test(bad_text_gives_line_column_and_cause),
        cmocka_unit_test(text_is_taken_up_to_each_limit_and_refused_past_it),
        cmocka_unit_test(numbers_are_read_as_the_c_library_reads_them),
        cmocka_unit_test(any_float_is_written_so_that_it_reads_back_whatever_the_rounding_mode),
        cmocka_unit_test(text_that_does_not_fit_is_cut_and_measured),
        cmocka_unit_test(damaged_text_either_fails_with_a_place_or_survives_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
