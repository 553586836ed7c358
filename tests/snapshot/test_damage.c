// A damaged snapshot is refused, and one that was forged to pass the checksum does no harm.
#include "snapshot_testing.h"

// A longer hunt: cmake -DCMAKE_C_FLAGS=-DFORGERIES=100000 in a build with the sanitizers.
#ifndef FORGERIES
#define FORGERIES (IS_SANITIZED ? 300 : 1000)
#endif

static hz_snapshot sound;
static everything scene;
static uint64_t hash, reading;

static int set_up(void **state) {
    scene = everything_at((hz_world_def){0}, 6, 94);
    sound = snapshot_of(scene.world);
    play_everything(&scene);
    hash = hz_world_hash(scene.world);
    reading = reading_of(scene.world);
    return 0;
}

static int tear_down(void **state) {
    hz_snapshot_release(&sound);
    hz_world_destroy(scene.world);
    return 0;
}

// In memory of just that size, so that the sanitizers see a read past its end.
static hz_snapshot copy_of(const hz_snapshot *original, size_t size) {
    hz_snapshot copy = {calloc(size + !size, 1), size};
    memcpy(copy.bytes, original->bytes, size < original->size ? size : original->size);
    return copy;
}

static void assert_refused(hz_snapshot copy, const char *part) {
    hz_snapshot_info info = {-1};
    assert_int_equal(hz_world_restore(scene.world, copy.bytes, copy.size, &info), HZ_BAD_ARGUMENT);
    free(copy.bytes);
    assert_contains(hz_world_error(scene.world)->message, part);
    assert_int_equal(info.format_version, -1);
    assert_int_equal(hz_world_hash(scene.world), hash);
}

TEST(the_checksum_is_as_documented) {
    hz_snapshot copy = copy_of(&sound, sound.size);
    put_number(&copy, CHECKSUM_AT, 8, 0);
    seal(&copy);
    assert_memory_equal(copy.bytes, sound.bytes, sound.size);
    free(copy.bytes);
}

TEST(one_that_is_cut_off_or_too_long_is_refused) {
    for (size_t size = 0; size < sound.size; size += size < 64 ? 1 : 997) {
        assert_refused(copy_of(&sound, size), "cut off");
    }
    assert_refused(copy_of(&sound, sound.size - 1), "cut off");
    assert_refused(copy_of(&sound, sound.size + 1), "too long");
}

TEST(any_flipped_bit_is_noticed) {
    hz_random random = {5};
    for (int trial = 0; trial < 8 * SECTIONS_AT + 300; trial++) {
        size_t bit = trial < 8 * SECTIONS_AT ? trial : hz_random_bits(&random) % (8 * sound.size);
        hz_snapshot copy = copy_of(&sound, sound.size);
        ((uint8_t *)copy.bytes)[bit / 8] ^= 1 << bit % 8;
        assert_refused(copy, bit / 8 < CHECKSUM_AT ? "not a snapshot" : "the snapshot is");
    }
}

TEST(a_later_format_says_so) {
    hz_snapshot copy = copy_of(&sound, sound.size);
    put_number(&copy, FORMAT_AT, 4, HZ_SNAPSHOT_FORMAT + 1);
    seal(&copy);
    assert_refused(copy, "open it with a later one");
}

TEST(no_section_of_what_was_made_may_be_missing_short_or_unknown) {
    size_t caches = find_section(&sound, "body");
    for (size_t at = SECTIONS_AT; at < caches; at = next_section(&sound, at)) {
        char tag[5] = "";
        memcpy(tag, (char *)sound.bytes + at, 4);
        hz_snapshot missing = copy_of(&sound, at), shorter = copy_of(&sound, sound.size);
        put_number(&shorter, at + 4, 8, number_at(&sound, at + 4, 8) - 1);
        seal(&missing);
        seal(&shorter);
        assert_refused(missing, tag);
        assert_refused(shorter, tag);
    }
    hz_snapshot unknown = copy_of(&sound, sound.size);
    memcpy((char *)unknown.bytes + caches, "MORE", 4);
    seal(&unknown);
    assert_refused(unknown, "no cache");
}

TEST(a_pattern_s_name_must_be_utf_8) {
    hz_snapshot copy = copy_of(&sound, sound.size);
    char *name = (char *)copy.bytes + find_section(&copy, "PATT");
    while (memcmp(name, "shut", 4) != 0) {
        name++;
    }
    name[2] = '\xff';
    seal(&copy);
    assert_refused(copy, "PATT");
}

// Each section is as likely as any other, and the values are those that trip code up.
static void forge(hz_snapshot *copy, hz_random *random) {
    static const uint32_t NASTY[] = {0,          1,          2,          7,          0xff,
                                     0xffffffff, 0xfffffffe, 0x7fffffff, 0x80000000, 0x7fc00000,
                                     0x7f800000, 0xff800000, 0x7f7fffff, 0x4e6e6b28, 0xce6e6b28,
                                     0x3f800000, 0xbf800000, 0x5d5e0b6b, 0x51ba43b7, 0x00800000};
    size_t section = SECTIONS_AT;
    for (int skipped = hz_random_int(random, 0, 18); skipped > 0; skipped--) {
        section = next_section(copy, section) < copy->size ? next_section(copy, section) : section;
    }
    size_t first = section + SECTION_HEAD, size = number_at(copy, section + 4, 8);
    for (int changes = hz_random_int(random, 1, 3); changes > 0 && size > 0; changes--) {
        size_t at = first + hz_random_bits(random) % size;
        size_t other = first + hz_random_bits(random) % size;
        uint64_t old = number_at(copy, at, 4);
        const uint64_t choices[] = {old + 1, old - 1, old ^ 1u << hz_random_int(random, 0, 31),
                                    number_at(copy, other, 4),
                                    NASTY[hz_random_int(random, 0, COUNT_OF(NASTY) - 1)]};
        int width = first + size - at < 4 ? (int)(first + size - at) : 4;
        put_number(copy, at, width, choices[hz_min_int(hz_random_int(random, 0, 6), 4)]);
    }
    if (hz_random_int(random, 0, 7) == 0) {
        put_number(copy, SIMULATION_AT, 4, HZ_SIMULATION_VERSION + 1);
    }
    seal(copy);
}

// All that a game might do next. Calls may fail, and must not crash.
static void use(hz_world *world, const everything *game, hz_random *random) {
    reading_of(world);
    hz_world_draw(world, &(hz_draw_def){.fraction = 0.5f, .joints = true});
    hz_character hero = game->hero;
    for (int frame = 0; frame < 3; frame++) {
        hz_world_step(world);
        hz_character_move(world, &hero);
        hz_collider_set_tile(world, game->map, hz_random_int(random, 0, MAP_COLUMNS - 1), frame % 2,
                             frame);
        hz_world_blast(world, &(hz_blast_def){{-12, 3}, 9, .speed = 2, .walls = &(hz_filter){0}},
                       NULL, 0);
    }
    hz_world_cancel(world, hz_box(9, 40), SHOTS);
    hz_swarm_set_cursor(world, game->balls, 0, hz_swarm_columns(world, game->balls).count, 0, NULL);
    hz_world_hash(world);
    hz_snapshot again = snapshot_of(world);
    hz_snapshot_release(&again);
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        if (hz_random_int(random, 0, 2) == 0) {
            hz_body_destroy(world, body);
        }
    }
    hz_swarm_destroy(world, game->shots);
    hz_world_step(world);
}

TEST(a_forged_one_is_refused_or_does_no_harm) {
    enum { ORIGINALS = 4 };
    everything games[ORIGINALS];
    hz_snapshot originals[ORIGINALS];
    for (int i = 0; i < ORIGINALS; i++) {
        games[i] = everything_at((hz_world_def){0}, 4, 20 + 25 * i);
        originals[i] = snapshot_of(games[i].world);
    }
    int refused = 0;
    for (int trial = 0; trial < FORGERIES; trial++) {
        hz_random random = {trial};
        const everything *game = &games[trial % ORIGINALS];
        hz_snapshot copy =
            copy_of(&originals[trial % ORIGINALS], originals[trial % ORIGINALS].size);
        forge(&copy, &random);
        uint64_t before = hz_world_hash(game->world);
        bool is_taken = hz_world_restore(game->world, copy.bytes, copy.size, NULL) == HZ_OK;
        free(copy.bytes);
        if (is_taken) {
            use(game->world, game, &random);
        } else {
            assert_int_equal(hz_world_hash(game->world), before);
            refused++;
        }
    }
    assert_in_range(refused, FORGERIES / 10, FORGERIES * 9 / 10);
    for (int i = 0; i < ORIGINALS; i++) {
        hz_snapshot_release(&originals[i]);
        hz_world_destroy(games[i].world);
    }
}

TEST(after_all_those_refusals_the_world_plays_on_as_it_would_have) {
    assert_int_equal(reading_of(scene.world), reading);
    everything twin = everything_at((hz_world_def){0}, 6, 94);
    play_everything(&twin);
    for (int frame = 0; frame < 20; frame++) {
        play_everything(&scene);
        play_everything(&twin);
    }
    assert_int_equal(hz_world_hash(scene.world), hz_world_hash(twin.world));
    hz_world_destroy(twin.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checksum_is_as_documented),
        cmocka_unit_test(one_that_is_cut_off_or_too_long_is_refused),
        cmocka_unit_test(any_flipped_bit_is_noticed),
        cmocka_unit_test(a_later_format_says_so),
        cmocka_unit_test(no_section_of_what_was_made_may_be_missing_short_or_unknown),
        cmocka_unit_test(a_pattern_s_name_must_be_utf_8),
        cmocka_unit_test(a_forged_one_is_refused_or_does_no_harm),
        cmocka_unit_test(after_all_those_refusals_the_world_plays_on_as_it_would_have),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
