// The fuzzers' seeds and the inputs that once found a fault, through the same targets. Those named
// good-* must be accepted, and bad-* refused. Given a folder, it writes the snapshot seeds there.
#define _POSIX_C_SOURCE 200809L

#include "small_worlds.h"
#include "targets.h"

#include <glob.h>

static void try_file(const target *reader, const char *path) {
    static uint8_t whole[1 << 16];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(whole, 1, sizeof whole, file);
    assert_true(feof(file) && fclose(file) == 0);
    print_message("%s\n", path); // since a broken promise ends the program
    uint8_t *bytes = copy_of_bytes(whole, size);
    bool is_accepted = reader->run(bytes, size);
    free(bytes);
    const char *name = strrchr(path, '/') + 1;
    assert_int_equal(strncmp(name, is_accepted ? "good-" : "bad-", 4), 0);
}

TEST(each_kept_input_is_accepted_or_refused_as_its_name_says) {
    for (int i = 0; i < TARGET_COUNT; i++) {
        char wanted[4096];
        glob_t found;
        (void)snprintf(wanted, sizeof wanted, "inputs/%s/*", TARGETS[i].name);
        assert_int_equal(glob(wanted, 0, NULL, &found), 0);
        for (size_t k = 0; k < found.gl_pathc; k++) {
            try_file(&TARGETS[i], found.gl_pathv[k]);
        }
        globfree(&found);
    }
}

TEST(no_bytes_at_all_do_no_harm) {
    for (int i = 0; i < TARGET_COUNT; i++) {
        bool may_be_empty = TARGETS[i].run == fuzz_script || TARGETS[i].run == fuzz_replay;
        assert_int_equal(TARGETS[i].run(NULL, 0), may_be_empty);
    }
}

// Marks each section that is larger than it is in an empty world.
static uint32_t sections_in_use(const hz_snapshot *saved, const hz_snapshot *empty, int *count) {
    const uint8_t *at = (uint8_t *)saved->bytes + SECTIONS_AT;
    const uint8_t *bare = (uint8_t *)empty->bytes + SECTIONS_AT;
    uint32_t used = 1; // the settings, which are always there
    for (*count = 0; at < (uint8_t *)saved->bytes + saved->size; ++*count) {
        used |= (uint32_t)(load_little(at + 4, 8) > load_little(bare + 4, 8)) << *count;
        at += SECTION_HEAD + load_little(at + 4, 8);
        bare += SECTION_HEAD + load_little(bare + 4, 8);
    }
    return used;
}

TEST(the_small_worlds_are_accepted_and_between_them_use_every_section) {
    hz_world *world = hz_world_create(NULL);
    hz_snapshot empty = {0};
    assert_int_equal(hz_world_save(world, &empty), HZ_OK);
    hz_world_destroy(world);
    uint32_t used = 0;
    int count = 0;
    for (int i = 0; i < SMALL_WORLDS; i++) {
        hz_snapshot saved = small_world(i);
        assert_true(fuzz_snapshot(saved.bytes, saved.size));
        used |= sections_in_use(&saved, &empty, &count);
        hz_snapshot_release(&saved);
    }
    assert_int_equal(used, (1u << count) - 1);
    hz_snapshot_release(&empty);
}

static int write_seeds(const char *folder) {
    for (int i = 0; i < SMALL_WORLDS; i++) {
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/small-world-%d", folder, i);
        hz_snapshot saved = small_world(i);
        FILE *file = fopen(path, "wb");
        bool is_written = file && fwrite(saved.bytes, saved.size, 1, file) == 1;
        hz_snapshot_release(&saved);
        if (!file || fclose(file) != 0 || !is_written) {
            perror(path);
            return 1;
        }
    }
    return 0;
}

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_small_worlds_are_accepted_and_between_them_use_every_section),
        cmocka_unit_test(no_bytes_at_all_do_no_harm),
        cmocka_unit_test(each_kept_input_is_accepted_or_refused_as_its_name_says),
    };
    return count > 1 ? write_seeds(arguments[1]) : cmocka_run_group_tests(tests, NULL, NULL);
}
