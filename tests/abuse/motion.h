// The vandal's calls on patterns, cursors, tracks, scripts, steering and numbers, which need no
// world. It keeps a few patterns and scripts, of which any may be NULL.
#ifndef TESTS_ABUSE_MOTION_H
#define TESTS_ABUSE_MOTION_H

#include "abuse/values.h"

#include <stdio.h>

// Writes a text with one number in it, and now and then with a byte changed or its end cut off.
static const char *a_text(vandal *self, const char *before, const char *after, char text[512]) {
    int length = snprintf(text, 512, "%s%.9g%s", before, any_number(self, 6), after);
    assert_in_range(length, 1, 511);
    if (one_in(self, self->spoil_odds / 4)) {
        text[pick(self, length)] = (char)(one_in(self, 4) ? 0 : pick(self, 256));
    }
    return REQUIRED(self, text);
}

static hz_allocator an_allocator(vandal *self) {
    hz_allocator allocator = allocator_of(&self->book);
    allocator.release = spoils(self) ? NULL : allocator.release;
    return allocator;
}

// A call that cannot fail, and returns nothing.
#define END(function, pointer)                                                                     \
    do {                                                                                           \
        static int index_;                                                                         \
        function(pointer);                                                                         \
        count_success(#function, &index_);                                                         \
    } while (0)

static hz_spline a_spline(vandal *self, const float *points) {
    hz_spline spline = {points, a_count(self, 4)};
    spline.frames = an_int(self, 1, 20);
    spline.easing = an_enum(self, 0, HZ_EASE_IN_OUT);
    spline.closed = one_in(self, 2);
    spline.straight = one_in(self, 2);
    spline.steps = one_in(self, 2);
    return spline;
}

static void make_pattern(vandal *self) {
    static const char *const NAMES[12] = {"open", NULL, "shut", NULL, "", NULL, "open"};
    char text[512];
    float values[12];
    int counts[4] = {3, 1, 1, 5}, form = pick(self, 5);
    for (int i = 0; i < COUNT_OF(values); i++) {
        values[i] = any_number(self, 4);
    }
    hz_pattern_def def = {.allocator = an_allocator(self)};
    if (form <= 1) {
        def.text =
            a_text(self, one_in(self, 4) ? "('idle',0,4),('run'," : "(1,0,4),(-2,", ",3)", text);
    } else if (form == 2) {
        def.copy_of = self->patterns[pick(self, KEPT)];
    } else if (form == 3) {
        def.spline = a_spline(self, values);
    } else {
        counts[0] = an_int(self, 1, 6);
        def.dimensions = a_count(self, 3);
        def.run_count = a_count(self, 4);
        def.values = values;
        def.names = one_in(self, 4) ? NAMES : NULL;
        def.counts = counts;
    }
    hz_pattern *pattern, **place = &self->patterns[pick(self, KEPT)];
    if (form == 0 && def.allocator.release) {
        PLAY(ALONE, pattern, hz_pattern_parse, def.text, FAULT);
    } else {
        PLAY(ALONE, pattern, hz_pattern_create, REQUIRED(self, &def), FAULT);
    }
    assert_true(last_call.had_null || !pattern == self->failed);
    END(hz_pattern_destroy, *place);
    *place = pattern;
}

static void read_pattern(vandal *self) {
    const hz_pattern *pattern = self->patterns[pick(self, KEPT)];
    int dimensions, runs, frames;
    PURE(dimensions, hz_pattern_dimensions, pattern);
    PURE(runs, hz_pattern_run_count, pattern);
    PURE(frames, hz_pattern_frames, pattern);
    assert_true(runs <= frames && !dimensions == !pattern);
    hz_run run;
    PURE(run, hz_pattern_run, pattern, any_int(self, -1, runs));
    assert_finite(run.values);
    assert_true(run.count <= frames - run.start);

    char room[600];
    size_t capacity = one_in(self, 2) ? sizeof room : (size_t)pick(self, 9), length;
    PURE(length, hz_pattern_text, pattern, room + sizeof room - capacity, capacity);
    if (pattern && capacity == sizeof room && length < capacity) {
        hz_pattern *parsed = hz_pattern_parse(room, NULL);
        bool are_equal;
        PURE(are_equal, hz_pattern_equals, parsed, pattern);
        assert_true(are_equal);
        hz_pattern_destroy(parsed);
    }
}

// The rest of one that has no pattern is not looked at.
static hz_cursor a_cursor(vandal *self) {
    bool was_spoiled = self->is_spoiled;
    hz_cursor cursor = {self->patterns[pick(self, KEPT)]};
    cursor.drives = an_enum(self, 0, HZ_DRIVE_ACCELERATION);
    cursor.ending = an_enum(self, 0, HZ_END_REVERSE);
    cursor.axis = one_in(self, 4) ? an_int(self, 0, 2) : 0;
    cursor.frame = one_in(self, 2) ? an_int(self, 0, 3) : 0;
    cursor.scale = one_in(self, 2) ? a_number(self, 2) : 0;
    cursor.mirror = pick(self, 4);
    cursor.backwards = one_in(self, 4);
    cursor.paused = one_in(self, 8);
    cursor.finished = one_in(self, 8);
    self->is_spoiled = cursor.pattern ? self->is_spoiled : was_spoiled;
    return cursor;
}

static void move_cursor(vandal *self) {
    hz_cursor cursor = a_cursor(self), before = cursor;
    if (one_in(self, 2)) {
        PLAY_STATUS(ALONE, hz_cursor_advance, REQUIRED(self, &cursor), an_int(self, 0, 40), FAULT);
    } else {
        PLAY_STATUS(ALONE, hz_cursor_reverse, REQUIRED(self, &cursor), FAULT);
    }
    assert_true(last_call.status == HZ_OK || cursor.frame == before.frame);
    float value;
    const char *name;
    int run;
    PURE(value, hz_cursor_value, OPTIONAL_ONE(self, &cursor), any_int(self, -1, 3));
    PURE(name, hz_cursor_name, OPTIONAL_ONE(self, &cursor), any_int(self, -1, 3));
    PURE(run, hz_cursor_run, OPTIONAL_ONE(self, &cursor));
    assert_true(self->failed || isfinite(value));
    assert_true(!name || strlen(name) <= HZ_MAX_NAME_SIZE);
    assert_true(run >= -1 && run < hz_pattern_run_count(cursor.pattern));
}

static void step_track(vandal *self) {
    hz_track track = {an_int(self, 3, HZ_MAX_DIMENSIONS)};
    track.position[0] = a_number(self, 5);
    track.velocity[0] = a_number(self, 5);
    track.acceleration[0] = a_number(self, 5);
    track.pattern_origin[0] = a_number(self, 5);
    track.cursors[0] = a_cursor(self);
    track.cursors[HZ_MAX_CURSORS - 1] = a_cursor(self);
    hz_track before = track;
    PLAY_STATUS(ALONE, hz_track_step, REQUIRED(self, &track), FAULT);
    if (last_call.status != HZ_OK) {
        assert_memory_equal(track.position, before.position, sizeof track.position);
    } else if (!self->failed) {
        assert_span_finite(track, position, pattern_origin);
    }
}

static hz_script *a_bulletml_script(vandal *self) {
    char text[512];
    hz_bulletml_def def = {a_text(
        self,
        "<bulletml><action label='top'><repeat><times>4</times><action><fire><direction>$rand*90"
        "</direction><bullet label='b'><action><changeSpeed><speed>",
        "</speed><term>3+$rank</term></changeSpeed><wait>9</wait><vanish/></action></bullet></fire>"
        "<wait>2</wait></action></repeat></action></bulletml>",
        text)};
    def.speed = a_size_or_none(self, 3);
    def.y_up = one_in(self, 2);
    def.allocator = an_allocator(self);
    hz_script *script;
    PLAY(ALONE, script, hz_bulletml_compile, REQUIRED(self, &def), FAULT);
    return script;
}

static hz_script *a_script(vandal *self) {
    static const char *const TEXTS[][2] = {
        {"repeat 6 { fire ring 3, lifetime 20, speed ", "; signal shot, rank; wait 2 }"},
        {"go(1)\nroutine go(a) { fire lifetime 30, into side, offset a, 0, with { home abs(a)\n"
         "speed ",
         " over 4; acceleration a, 1 over 3; wait 6; fire sequence a, lifetime 5; vanish } }"},
        {"meanwhile { wait 1; turn ", " over 7 }; acceleration rank, 0; wait 4; vanish"},
        {"move to target_x, ", " over 3; fire fan 3, spread distance, absolute lead(rank)"},
        {"follow (1,2,3),(0,-1,2) scaled ", " turned aim; velocity x * y, 1 / age; wait 2"},
        {"follow path; direction ", " over rank; fire radius rank, with { follow path }"},
    };
    char text[512];
    int form = pick(self, COUNT_OF(TEXTS));
    hz_named_pattern path = {"path", self->patterns[pick(self, KEPT)]};
    hz_script_def def = {a_text(self, TEXTS[form][0], TEXTS[form][1], text), .name = "%s%n"};
    hz_script *script;
    if (one_in(self, 4)) {
        PLAY(ALONE, script, hz_script_parse, def.text, FAULT);
        return script;
    }
    if (form == COUNT_OF(TEXTS) - 1) {
        def.patterns = REQUIRED(self, &path);
        def.pattern_count = a_count(self, 1);
    }
    def.allocator = an_allocator(self);
    PLAY(ALONE, script, hz_script_create, REQUIRED(self, &def), FAULT);
    return script;
}

static void make_script(vandal *self) {
    hz_script *script = one_in(self, 5) ? a_bulletml_script(self) : a_script(self);
    assert_true(last_call.had_null || !script == self->failed);
    hz_script **place = &self->scripts[pick(self, KEPT)];
    END(hz_script_destroy, *place);
    *place = script;
    const char *names[3];
    PURE(names[0], hz_script_name, script);
    PURE(names[1], hz_script_swarm_name, script, any_int(self, -1, 1));
    PURE(names[2], hz_script_signal_name, script, any_int(self, -1, 1));
    assert_non_null(names[0]);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(!names[i] || strlen(names[i]) <= HZ_MAX_NAME_SIZE);
    }
}

static void steer(vandal *self) {
    int side;
    PLAY(ALONE, side, hz_turn_side, a_place(self), a_number(self, 9), a_place(self),
         a_size(self, 1), FAULT);
    assert_true(abs(side) <= (last_call.status == HZ_OK));
    double heading = a_number(self, 9), turned;
    if (one_in(self, 2)) {
        PLAY(ALONE, turned, hz_turn_towards, a_place(self), heading, a_place(self), a_size(self, 1),
             FAULT);
    } else {
        PLAY(ALONE, turned, hz_turn_to_angle, heading, a_number(self, 9), a_size(self, 1), FAULT);
    }
    assert_true(!isfinite(heading) || fabs(turned - heading) <= (self->failed ? 4 : HZ_PI * 1.001));
    hz_aim aim;
    PLAY(ALONE, aim, hz_aim_ahead, a_place(self), a_size(self, 9), a_place(self), a_vec2(self, 5),
         FAULT);
    assert_span_finite(aim, angle, time);
}

// They take any number, and only those that they can make sense of have an answer to check.
static void calculate(vandal *self) {
    hz_vec2 a = a_vec2(self, 9), b = a_vec2(self, 9), v;
    hz_pose pose = a_pose(self);
    double sine, cosine, number;
    PURE(sine, hz_sin, a.x);
    PURE(cosine, hz_cos, a.x);
    assert_true(!isfinite(a.x) || fabs(sine * sine + cosine * cosine - 1) < 1e-12);
    PURE(number, hz_atan2, a.y, a.x);
    assert_false(fabs(number) > HZ_PI);
    PURE(number, hz_pow, a.x, a.y);
    assert_false(a.x > 0 && number < 0);
    PURE(number, hz_vec2_angle, a);
    assert_false(fabs(number) > HZ_PI);
    PURE(number, hz_vec2_length, a);
    assert_false(number < 0);
    PURE(number, hz_vec2_cross, a, a);
    assert_false(fabs(number) > 0);
    PURE(number, hz_vec2_dot, b, b);
    assert_false(number < 0);
    PURE(v, hz_vec2_from_angle, b.x);
    PURE(v, hz_vec2_rotate, v, b.y);
    assert_false(fabsf(hz_vec2_length(v) - 1) > 1e-5f);
    PURE(v, hz_pose_to_world, pose, a);
    PURE(v, hz_pose_to_local, pose, v);
    PURE(v, hz_vec2_normalize, v);
    assert_false(hz_vec2_length(v) > 1.001f);

    hz_random stream = {0};
    int low = any_int(self, -5, 5), high = any_int(self, -5, 5), whole;
    PURE(stream.state, hz_random_bits, OPTIONAL_ONE(self, &self->random));
    PURE(whole, hz_random_int, &stream, low, high);
    assert_true(low > high || (whole >= low && whole <= high));
    PURE(number, hz_random_float, &stream, b.x, b.y);
    assert_false(b.x < b.y && isfinite(b.x + b.y) && (number < b.x || number >= b.y));
}

#endif
