// Fails when a struct of the world gains or loses a member, so that nobody adds state and forgets
// the snapshots. Before you put the new figure here, decide which of these the member is:
// - What the user made, or a report: code it as docs/snapshots.md says under "Changing the format".
// - A cache that affects play: code it in a section of small letters, and raise
//   HZ_SIMULATION_VERSION.
// - Something that follows from those: work it out where its section is read.
// - Scratch: if a step counts on room in it, make that in make_room_to_step.
// The first two also belong in hz_world_hash, in STATES of spare.c, and in tests/everything.h.
#include "testing.h"

#include "world/world.h"

#if defined(__GNUC__) && __GNUC__ >= 11 && !defined(__clang__) && UINTPTR_MAX == UINT64_MAX

static bool has_members(const char *name, const uint8_t *bytes, size_t size, size_t expected) {
    size_t found = 0;
    for (size_t i = 0; i < size; i++) {
        found += bytes[i] != 0;
    }
    if (found != expected) {
        print_error("%s has %zu bytes of members, not %zu; see the head of %s\n", name, found,
                    expected, __FILE__);
    }
    return found == expected;
}

// A size alone would miss a member that takes the place of padding.
#define COUNT(type, expected)                                                                      \
    do {                                                                                           \
        type object;                                                                               \
        memset(&object, 0xff, sizeof object);                                                      \
        __builtin_clear_padding(&object);                                                          \
        are_known &= has_members(#type, (const uint8_t *)&object, sizeof object, expected);        \
    } while (0)

// The bytes of their members, where a pointer has 8. A struct counts those that it holds.
TEST(every_member_has_been_thought_about) {
    bool are_known = true;
    COUNT(hz_world, 6383);
    COUNT(hz_physics, 4392);
    COUNT(hz_settings, 28);
    COUNT(hz_body_table, 272);
    COUNT(hz_body_info, 134);
    COUNT(hz_motion, 16);
    COUNT(hz_place, 16);
    COUNT(hz_extent, 16);
    COUNT(hz_forecast, 16);
    COUNT(hz_collider_table, 44);
    COUNT(hz_collider_info, 155);
    COUNT(hz_part_table, 297);
    COUNT(hz_part, 48);
    COUNT(hz_part_info, 5);
    COUNT(hz_joint_table, 221);
    COUNT(hz_joint_def, 122);
    COUNT(hz_joint_impulses, 32);
    COUNT(hz_reaction, 16);
    COUNT(hz_broad_phase, 307);
    COUNT(hz_pairs, 48);
    COUNT(hz_pair, 24);
    COUNT(hz_graph, 500);
    COUNT(hz_dormant, 112);
    COUNT(hz_solver, 1812);
    COUNT(hz_contact_log, 113);
    COUNT(hz_touch, 32);
    COUNT(hz_contact, 100);
    COUNT(hz_event, 68);
    COUNT(hz_swarm_table, 504);
    COUNT(hz_swarm_info, 957);
    COUNT(hz_passage, 32);
    COUNT(hz_legacy, 8);
    COUNT(hz_hit, 77);
    COUNT(hz_clash, 54);
    COUNT(hz_laser_info, 216);
    COUNT(hz_acquaintance, 12);
    COUNT(hz_laser_hit, 45);
    COUNT(hz_director, 552);
    COUNT(hz_emitter_info, 476);
    COUNT(hz_thread, 38);
    COUNT(hz_signal, 120);
    COUNT(hz_pool_entry, 12);
    COUNT(hz_pattern, 28);
    COUNT(hz_driver, 225);
    COUNT(hz_troupe, 176);
    COUNT(hz_glide, 16);
    assert_true(are_known);
}

#else

TEST(every_member_has_been_thought_about) {
    skip();
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_member_has_been_thought_about)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
