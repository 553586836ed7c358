// Random BulletML, played on Hazumi and on libbulletml, which must agree in every frame.
#include "testing.h"

#include "engines/engine.h"

#include <stdio.h>
#include <stdlib.h>

enum { LABELS = 3, PATTERNS = 400, FRAMES = 40 };

// LeakSanitizer calls this. libbulletml leaks the count of a repeat that is cut short.
const char *__lsan_default_suppressions(void) { // NOLINT(bugprone-reserved-identifier)
    return "leak:BulletMLRunnerImpl::runRepeat\n";
}

// So that a pattern ends, what has label n refers only to higher ones.
typedef struct writer {
    hz_random random;
    char text[1 << 16];
    size_t size;
    int lowest_label;
} writer;

static int roll(writer *out, int sides) {
    return hz_random_int(&out->random, 0, sides - 1);
}

static void put(writer *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    out->size += vsnprintf(out->text + out->size, sizeof out->text - out->size, format, values);
    va_end(values);
    assert_true(out->size < sizeof out->text);
}

#define PICK(out, ...)                                                                             \
    ((const char *[]){                                                                             \
        __VA_ARGS__})[roll(out, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

static void put_count(writer *out, const char *tag) {
    put(out, "<%s>%s</%s>", tag, PICK(out, "0", "1", "1", "2", "2.9", "3", "-1", "$1", "$rank*6"),
        tag);
}

static void put_speed(writer *out, const char *tag) {
    const char *type = PICK(out, "", " type='absolute'", " type='relative'", " type='sequence'");
    put(out, "<%s%s>%s</%s>", tag, type,
        PICK(out, "0", "2", "-1.5", ".25", "$2/2", "1-$rand*3", "-(1+$1)/4"), tag);
}

// A half turn from an aim rests on the last bit of a double, so these make none.
static void put_direction(writer *out) {
    const char *type =
        PICK(out, "", " type='aim'", " type='absolute'", " type='relative'", " type='sequence'");
    put(out, "<direction%s>%s</direction>", type,
        PICK(out, "0", "37", "-101", "271", "401", "-733", "$1*17", "$3-11."));
}

static void put_reference(writer *out, const char *kind) {
    put(out, "<%sRef label='n%d'>", kind,
        out->lowest_label + roll(out, LABELS - out->lowest_label));
    for (int count = roll(out, 3); count > 0; count--) {
        put(out, "<param>%s</param>", PICK(out, "2", "3", "$1+1", "$2", "0"));
    }
    put(out, "</%sRef>", kind);
}

static void put_direction_and_speed(writer *out) {
    if (roll(out, 2)) {
        put_direction(out);
    }
    if (roll(out, 2)) {
        put_speed(out, "speed");
    }
}

static void put_change(writer *out, const char *tag) {
    put(out, "<%s><term>%s</term>", tag, PICK(out, "0", "1", "2", "5.5", "12", "-2", "$1*3"));
    if (strcmp(tag, "changeDirection") == 0) {
        put_direction(out);
    } else if (strcmp(tag, "changeSpeed") == 0) {
        put_speed(out, "speed");
    } else {
        int axes = 1 + roll(out, 3);
        for (int axis = 0; axis < 2; axis++) {
            if (axes >> axis & 1) {
                put_speed(out, axis ? "vertical" : "horizontal");
            }
        }
    }
    put(out, "</%s>", tag);
}

// NOLINTBEGIN(misc-no-recursion): `depth` counts down
static void put_action(writer *out, const char *label, int depth);

static bool may_refer(writer *out) {
    return out->lowest_label < LABELS && roll(out, 3) == 0;
}

static void put_action_or_reference(writer *out, int depth) {
    if (may_refer(out)) {
        put_reference(out, "action");
    } else {
        put_action(out, "", depth);
    }
}

static void put_bullet(writer *out, const char *label, int depth) {
    put(out, "<bullet%s>", label);
    put_direction_and_speed(out);
    for (int count = depth > 0 ? roll(out, 4) : 0; count > 0; count--) {
        put_action_or_reference(out, depth - 1);
    }
    put(out, "</bullet>");
}

static void put_fire(writer *out, const char *label, int depth) {
    put(out, "<fire%s>", label);
    put_direction_and_speed(out);
    if (may_refer(out)) {
        put_reference(out, "bullet");
    } else {
        put_bullet(out, "", depth);
    }
    put(out, "</fire>");
}

static void put_command(writer *out, int depth) {
    int kind = roll(out, 25);
    if (kind < 6) {
        put_count(out, "wait");
    } else if (kind < 13) {
        put_change(out, PICK(out, "changeDirection", "changeSpeed", "accel"));
    } else if (kind == 13) {
        put(out, "<vanish/>");
    } else if (kind < 17 && depth > 0) {
        put(out, "<repeat>");
        put_count(out, "times");
        put_action_or_reference(out, depth - 1);
        put(out, "</repeat>");
    } else if (kind < 19 && depth > 0) {
        put_action_or_reference(out, depth - 1);
    } else if (may_refer(out)) {
        put_reference(out, "fire");
    } else {
        put_fire(out, "", depth);
    }
}

static void put_action(writer *out, const char *label, int depth) {
    put(out, "<action%s>", label);
    for (int count = 1 + roll(out, 4); count > 0; count--) {
        put_command(out, depth);
    }
    put(out, "</action>\n");
}
// NOLINTEND(misc-no-recursion)

static void write_pattern(writer *out) {
    put(out, "<?xml version='1.0'?>\n<bulletml type='%s'>\n",
        PICK(out, "vertical", "none", "horizontal"));
    for (int top = roll(out, 3); top >= 0; top--) {
        put_action(out,
                   top == 0   ? " label='top'"
                   : top == 1 ? " label='top1'"
                              : " label='top2'",
                   2);
    }
    while (out->lowest_label < LABELS) {
        char label[32];
        (void)snprintf(label, sizeof label, " label='n%d'", out->lowest_label++);
        put_action(out, label, 1);
        put_bullet(out, label, 1);
        put_fire(out, label, 1);
    }
    put(out, "</bulletml>\n");
}

static bool agree(census ours, census theirs) {
    double rms = census_rms(&theirs), tolerance = 0.001 + 0.0001 * rms, live = fmax(theirs.live, 1);
    return ours.fired == theirs.fired && ours.live == theirs.live &&
           fabs(ours.sum_x - theirs.sum_x) <= tolerance * live &&
           fabs(ours.sum_y - theirs.sum_y) <= tolerance * live &&
           fabs(census_rms(&ours) - rms) <= tolerance &&
           hz_vec2_length(hz_vec2_sub(ours.emitter, theirs.emitter)) <= 0.01;
}

// Returns how many bullets it fired.
static uint64_t play_on_both(const char *text, const bench_engine *peer) {
    const bench_engine *both[] = {&hazumi_engine, peer};
    emitter_spec spec = {.bulletml = text, .rank = 0.7, .target = {370, 3000}, .capacity = 100000};
    void *worlds[2];
    census found[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = both[i]->create(&(world_spec){.substeps = 1});
        both[i]->add_emitter(worlds[i], &spec);
    }
    for (int frame = 1; frame <= FRAMES; frame++) {
        for (int i = 0; i < 2; i++) {
            both[i]->step(worlds[i]);
            found[i] = both[i]->take_census(worlds[i]);
        }
        if (!agree(found[0], found[1])) {
            fputs(text, stderr);
            fail_msg("they differ in frame %d", frame);
        }
    }
    for (int i = 0; i < 2; i++) {
        both[i]->destroy(worlds[i]);
    }
    return found[0].fired;
}

TEST(random_patterns_play_as_under_libbulletml) {
    const bench_engine *peer = find_engine("libbulletml", FEATURE_BULLETML);
    if (!peer) {
        skip();
    }
    static writer out;
    uint64_t fired = 0;
    for (int seed = 1; seed <= PATTERNS; seed++) {
        out.random.state = seed;
        out.size = out.lowest_label = 0;
        write_pattern(&out);
        fired += play_on_both(out.text, peer);
    }
    assert_true(fired > 10 * PATTERNS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_patterns_play_as_under_libbulletml)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
