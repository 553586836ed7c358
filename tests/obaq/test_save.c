// qsave and qload.
#include "obaq_testing.h"

#include <stdio.h>
#include <stdlib.h>

enum { HEADER_SIZE = 24, FORMAT_AT = 8, CHECKSUM_AT = 16 };

typedef struct save {
    unsigned char *bytes;
    int size;
} save;

static save take_save(void) {
    save made = {0};
    assert_done(obaq_save(&made.size));
    made.bytes = malloc((size_t)made.size);
    assert_done(obaq_getsave(made.bytes, made.size));
    return made;
}

// format-1.sav is this, as the first release saved it.
static void build_scene(void) {
    int swarm, emitter, joint;
    start();
    obaq_setreq(OBAQ_REQ_PHYSICS_RATE, 5);
    obaq_view(3, 3, 10, 20);
    for (int i = 0; i < 6; i++) {
        obaq_group(add_box(60 + i, 108 - 11 * i, 10, 10), 1, 0, -1);
    }
    obaq_del(5);
    obaq_user(1, 7, -8, 9);
    obaq_mat(2, OBAQ_MAT_SPR, 3, 4);
    obaq_anim(2, 4, 3, OBAQ_ANIM_LOOP);
    obaq_stat(6, OBAQ_STAT_SLEEP, 50);
    obaq_addjoint(&joint, HZ_JOINT_HINGE, add_circle(120, 30, 4), -1, 100, 30, 0, 0);
    obaq_addswarm(&swarm, 1, 1, HZ_RESPONSE_RICOCHET, 0.1, 100);
    obaq_addscript(&emitter, swarm, "repeat { fire ring 5, speed 0.3, sequence 7deg\n wait 9 }", 30,
                   90, -1, 0);
    play(20);
}

TEST(play_goes_on_from_a_save_bit_for_bit) {
    build_scene();
    save before = take_save();
    int logged = count_logged(1, -1);
    play(100);
    obaq_collision(-1, -1);
    save after = take_save();
    obaq_restart();
    assert_done(obaq_load(before.bytes, before.size));
    assert_true(logged > 0);
    assert_int_equal(count_logged(1, -1), logged);
    play(100);
    obaq_collision(-1, -1);
    save again = take_save();
    assert_int_equal(again.size, after.size);
    assert_memory_equal(again.bytes, after.bytes, after.size);
    free(before.bytes);
    free(after.bytes);
    free(again.bytes);
}

TEST(a_world_whose_border_has_no_height_is_saved_too) {
    start_within(-50, 10, 50, 10);
    save data = take_save();
    assert_done(obaq_load(data.bytes, data.size));
    assert_true(exists(0));
    free(data.bytes);
}

TEST(a_save_of_format_1_opens) {
    static unsigned char bytes[1 << 16];
    FILE *file = fopen(HERE "/format-1.sav", "rb");
    assert_non_null(file);
    int size = (int)fread(bytes, 1, sizeof bytes, file), a, b, c;
    double rate, length, unused;
    assert_done(fclose(file));
    obaq_restart();
    assert_done(obaq_load(bytes, size));
    obaq_getreq(&rate, OBAQ_REQ_PHYSICS_RATE);
    assert_near(rate, 5, 0);
    obaq_getuser(1, &a, &b, &c);
    assert_true(a == 7 && b == -8 && c == 9);
    obaq_getstat(6, &a, &b);
    assert_true(a == OBAQ_STAT_SLEEP && b == 30 * 5);
    obaq_getanim(2, &a, &b);
    assert_int_equal(a, 4 + 20 / 3 % 4);
    obaq_getswarm(0, &a, &b);
    assert_int_equal(a, 15);
    play(100);
    assert_done(obaq_getjoint(0, &unused, &length, &unused));
    assert_near(hypot(place_of(5).x - 100, place_of(5).y - 30), 20, 0.1);
    assert_near(place_of(1).y, 109, 0.2);
}

TEST(bad_data_is_refused_and_the_world_stays) {
    build_scene();
    save good = take_save();
    start();
    int id = add_box(33, 44, 5, 5);
    assert_refused(obaq_load("some text that is long enough for a header", 40), "not written by");
    assert_refused(obaq_load(good.bytes, -1), "not written by");
    assert_refused(obaq_load(good.bytes, good.size - 1), "cut off");
    good.bytes[good.size / 2] ^= 1;
    assert_refused(obaq_load(good.bytes, good.size), "damaged");
    good.bytes[FORMAT_AT] = 2;
    assert_refused(obaq_load(good.bytes, good.size), "format 2");
    play(1);
    assert_near(place_of(id).y, 44.0499, 1e-4);
    free(good.bytes);
}

static void mend_checksum(save data) {
    uint64_t sum = 0xcbf29ce484222325;
    for (int i = HEADER_SIZE; i < data.size; i++) {
        sum = (sum ^ data.bytes[i]) * 0x100000001b3;
    }
    for (int i = 0; i < 8; i++) {
        data.bytes[CHECKSUM_AT + i] = (unsigned char)(sum >> 8 * i);
    }
}

TEST(damage_that_the_checksum_misses_is_refused_or_harmless) {
    hz_random random = {9};
    int refused = 0, trials = 2000;
    build_scene();
    save data = take_save();
    for (int trial = 0; trial < trials; trial++) {
        int at = hz_random_int(&random, HEADER_SIZE, 1800);
        unsigned char old = data.bytes[at];
        data.bytes[at] = (unsigned char)hz_random_bits(&random);
        mend_checksum(data);
        if (obaq_load(data.bytes, data.size) == 0) {
            obaq_setreq(OBAQ_REQ_PHYSICS_RATE, 4);
            count_logged(1, -1);
            obaq_blast(60, 60, 1, 1, 99);
            obaq_exec();
            assert_done(obaq_draw(0, NULL, NULL, &(int){0}));
        } else {
            refused++;
        }
        data.bytes[at] = old;
    }
    assert_in_range(refused, trials / 10, trials - 1);
    free(data.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_from_a_save_bit_for_bit),
        cmocka_unit_test(a_world_whose_border_has_no_height_is_saved_too),
        cmocka_unit_test(a_save_of_format_1_opens),
        cmocka_unit_test(bad_data_is_refused_and_the_world_stays),
        cmocka_unit_test(damage_that_the_checksum_misses_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
