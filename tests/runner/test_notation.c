#include "testing.h"

#include "sound/instruments.h"
#include "sound/notation.h"

#include <stdio.h>

enum { BEAT = SAMPLE_RATE }; // at a tempo of 60

static midi_note notes[MAX_NOTES];
static sound_data tune;

static notation_fault read_parts(const char *piano, const char *drums) {
    score written = {60, {{0, piano, strlen(piano)}, {DRUMS, drums, strlen(drums)}}, 2};
    notation_fault fault = read_score(&written, &tune, NULL);
    size_t measured = tune.size;
    if (!fault.message) {
        assert_null(read_score(&written, &tune, notes).message);
        assert_int_equal(tune.size, measured);
    }
    return fault;
}

// Each note as KEY@BEAT, and then the length.
static const char *played(const char *piano, const char *drums) {
    static char text[4000];
    assert_null(read_parts(piano, drums).message);
    char *end = text;
    for (size_t i = 0; i < tune.size / sizeof *notes; i++) {
        end += sprintf(end, "%d@%g ", notes[i].key, (double)notes[i].start / BEAT);
    }
    (void)sprintf(end, "%g", (double)tune.length / BEAT);
    return text;
}

TEST(letters_octaves_and_accidentals_give_the_keys_of_midi) {
    assert_string_equal(played("c d e f g a b > c", ""),
                        "60@0 62@1 64@2 65@3 67@4 69@5 71@6 72@7 8");
    assert_string_equal(played("o2 c# d+ c- < b n127", ""), "37@0 39@1 35@2 35@3 127@4 5");
    assert_int_equal(key_named("a4"), 69);
    assert_int_equal(key_named("b-3"), 58);
    assert_true(key_named("a") < 0 && key_named("h4") < 0 && key_named("c4 ") < 0);
}

TEST(lengths_dots_ties_and_rests_add_up) {
    assert_string_equal(played("c1 c4.. r16 c2^8 l8 c c. n60,16", ""),
                        "60@0 60@4 60@6 60@8.5 60@9 60@9.75 10");
    assert_string_equal(played("l12 [r]300 c4", ""), "60@100 101");
}

TEST(a_chord_starts_together_and_keeps_its_octave_to_itself) {
    assert_string_equal(played("(g > c e)2 c", ""), "67@0 72@0 76@0 60@2 3");
}

TEST(repeats_nest_and_start_from_one_octave) {
    assert_string_equal(played("[c [d]2 >]2 c", ""), "60@0 62@1 62@2 60@3 62@4 62@5 72@6 7");
}

TEST(a_star_fills_the_tune_and_is_cut_at_its_end) {
    assert_string_equal(played("c1 $ r", "[k s]*"), "60@0 36@0 38@1 36@2 38@3 36@4 5");
    assert_int_equal(tune.loop_start, 4 * BEAT);
}

TEST(settings_shape_the_notes_after_them) {
    played("v15 q4 p0 c v0 d v5 q8 p6 e", "");
    assert_true(notes[0].velocity == 127 && notes[0].length == BEAT / 2 && notes[0].pan == -1);
    assert_true(notes[1].key == 64 && notes[1].velocity == 42 && notes[1].length == BEAT);
    assert_true(notes[1].pan == 0.5f);
}

TEST(a_fault_says_what_and_where) {
    const struct {
        const char *text, *message;
        size_t offset;
    } cases[] = {
        {"c h", "no note or command", 2},
        {"c d0", "a length is from", 2},
        {"c o9", "o needs", 2},
        {"o8 >", "octaves are", 3},
        {"v c", "v needs", 0},
        {"l c", "l needs", 0},
        {"c [d e", "has no ]", 2},
        {"c ]2", "has no [", 2},
        {"[c] d", "needs a count", 2},
        {"[c]* d", "the last thing", 2},
        {"[v1]*", "must hold notes", 3},
        {"(c e", "a chord", 0},
        {"[[[[[[[[[c", "8 deep", 8},
        {"[[[o4]999]999]999", "million", 3},
        {"[c1]999", "20 minutes", 1},
        {"l192 [[(c e g)]999]25", "65,536", 7},
        {"c99999999999999999999", "a length is from", 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        notation_fault fault = read_parts(cases[i].text, "");
        assert_non_null(fault.message);
        assert_contains(fault.message, cases[i].message);
        assert_true(fault.offset == cases[i].offset || strstr(fault.message, "million"));
    }
    assert_contains(read_parts("", " ").message, "no notes");
    assert_contains(read_parts("c $", "").message, "nothing follows");
    assert_int_equal(read_parts("c", "a").part, 1);
}

TEST(any_text_is_refused_or_gives_notes_in_order_within_the_tune) {
    const char *words[] = {"c",  "b#", "k", "r", "n127", "8",  "1",  ".",  "^", "(c", ")",   "[",
                           "]2", "]*", ">", "<", "o8",   "l3", "v0", "q1", "$", " ",  "\xE9"};
    hz_random random = {5};
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        char text[100] = "", *end = text;
        for (int count = hz_random_int(&random, 1, 8); count > 0; count--) {
            end += sprintf(end, "%s", words[hz_random_int(&random, 0, 22)]);
        }
        if (read_parts(text, round % 2 ? "[k8]*" : "").message) {
            continue;
        }
        accepted++;
        assert_true(tune.loop_start < tune.loop_end && tune.loop_end == tune.length);
        for (size_t i = 0; i < tune.size / sizeof *notes; i++) {
            assert_in_range(notes[i].start, i ? notes[i - 1].start : 0, tune.length - 1);
            assert_true(notes[i].length > 0 && notes[i].key <= HIGHEST_KEY);
        }
    }
    assert_true(accepted > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_octaves_and_accidentals_give_the_keys_of_midi),
        cmocka_unit_test(lengths_dots_ties_and_rests_add_up),
        cmocka_unit_test(a_chord_starts_together_and_keeps_its_octave_to_itself),
        cmocka_unit_test(repeats_nest_and_start_from_one_octave),
        cmocka_unit_test(a_star_fills_the_tune_and_is_cut_at_its_end),
        cmocka_unit_test(settings_shape_the_notes_after_them),
        cmocka_unit_test(a_fault_says_what_and_where),
        cmocka_unit_test(any_text_is_refused_or_gives_notes_in_order_within_the_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
