// Snapshots, with the size and the checksum mended. A refusal must leave the world as it was. A
// world that is restored may hold nonsense, but must be safe to read, step, edit and destroy.
#ifndef HZ_TESTS_FUZZ_SNAPSHOT_H
#define HZ_TESTS_FUZZ_SNAPSHOT_H

#include "fuzzing.h"

#include "readings.h"
#include "world/snapshot/checksum.h"

enum { CHECKSUM_AT = 8, SIZE_AT = 16, SIMULATION_AT = 28, SECTIONS_AT = 32, SECTION_HEAD = 12 };

// Any simulation version stands for this one, so that kept inputs go on reaching the caches; but
// one with its top bit set stays foreign.
static void mend_snapshot(uint8_t *bytes, size_t size) {
    if (size >= SECTIONS_AT) {
        if (bytes[SIMULATION_AT + 3] < 0x80) {
            store_little(bytes + SIMULATION_AT, 4, HZ_SIMULATION_VERSION);
        }
        store_little(bytes + SIZE_AT, 8, size);
        store_little(bytes + CHECKSUM_AT, 8,
                     hz_checksum(HZ_SIMD_SCALAR, bytes + SIZE_AT, size - SIZE_AT));
    }
}

static void ask_about(hz_world *world) {
    const hz_filter all = {.sensors = true};
    hz_query_hit hits[4];
    hz_found found[4];
    reading_of(world);
    hz_world_draw(world, &(hz_draw_def){.fraction = 0.5f, .joints = true});
    hz_world_ray_cast_all(world, (hz_vec2){-5, 4}, (hz_vec2){9, -5}, &all, hits, 4);
    hz_world_shape_cast(world, hz_shape_at(hz_box(1, 1), (hz_vec2){0, 5}, 0), (hz_vec2){0, -6},
                        NULL, hits);
    hz_world_overlap(world, hz_circle(3), &all, found, 4);
    hz_world_nearest(world, (hz_vec2){1, 1}, 9, NULL, hits);
}

static void edit_body(hz_world *world, hz_body body, int choice) {
    hz_collider collider = hz_body_collider(world, body, 0);
    // clang-format off
    switch (choice % 10) {
    case 0: hz_body_destroy(world, body); break;
    case 1: hz_body_set_position(world, body, (hz_vec2){0.3f, 0.6f}); break;
    case 2: hz_body_set_type(world, body, (hz_body_type_of(world, body) + 1) % 3); break;
    case 3: hz_collider_destroy(world, collider); break;
    case 4: hz_collider_create(world, body, &(hz_collider_def){hz_box(2, 1)}); break;
    case 5: hz_body_disable(world, body, 2); break;
    case 6: hz_body_enable(world, body); hz_body_apply_impulse(world, body, (hz_vec2){1, 2}); break;
    case 7: hz_body_set_groups(world, body, (hz_groups){3, 4, 1}); break;
    case 8: hz_character_move(world, &(hz_character){body, .velocity = {2, -2}}); break;
    default: hz_joint_destroy(world, hz_body_joint(world, body, 0));
    }
    // clang-format on
    hz_collider_set_tile(world, collider, 1, 0, choice % 2);
}

// `choice` says who gets which edit.
static void edit_all(hz_world *world, int choice) {
    hz_world_blast(world, &(hz_blast_def){{0, 1}, 3, .speed = 1, .walls = &(hz_filter){0}}, NULL,
                   0);
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        edit_body(world, body, choice++);
    }
    hz_body_create(world, &(hz_body_def){.shape = hz_circle(0.7f), .position = {0, 1}});
    for (hz_swarm swarm = {0}; (swarm = hz_world_next_swarm(world, swarm)).id;) {
        hz_swarm_set_cursor(world, swarm, 0, 1, 0, NULL);
        hz_swarm_remove(world, swarm, choice++ % 3);
        hz_swarm_spawn(world, swarm, &(hz_bullet){{0, 2}, {0, -60}}, 1);
        hz_swarm_bullet_handle(world, swarm, 1);
    }
    hz_world_cancel(world, hz_shape_at(hz_box(1, 9), (hz_vec2){2, 0}, 0), HZ_ALL_GROUPS);
}

static void destroy_all(hz_world *world) {
    for (hz_emitter emitter = {0}; (emitter = hz_world_next_emitter(world, emitter)).id;) {
        hz_emitter_destroy(world, emitter);
    }
    for (hz_swarm swarm = {0}; (swarm = hz_world_next_swarm(world, swarm)).id;) {
        REQUIRE(hz_swarm_destroy(world, swarm) == HZ_OK);
    }
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        hz_body_destroy(world, body);
    }
}

// What was accepted once must be accepted again as the library writes it, and be the same world.
static void require_saves_back(hz_world *world) {
    hz_snapshot saved = {0};
    uint64_t hash = hz_world_hash(world);
    REQUIRE(hz_world_save(world, &saved) == HZ_OK);
    hz_status status = hz_world_restore(world, saved.bytes, saved.size, NULL);
    REQUIRE(status == HZ_OK || status == HZ_OUT_OF_MEMORY);
    REQUIRE(hz_world_hash(world) == hash);
    hz_snapshot_release(&saved);
}

static void use_restored(hz_world *world) {
    int choice = (int)(hz_world_counts_of(world).frames % 10);
    require_saves_back(world);
    if (hz_world_substeps(world) > 4) {
        hz_world_set_substeps(world, 4);
    }
    ask_about(world);
    hz_world_step(world);
    hz_world_step(world);
    edit_all(world, choice);
    hz_world_step(world);
    hz_snapshot saved = {0};
    REQUIRE(hz_world_save(world, &saved) == HZ_OK);
    hz_snapshot_release(&saved);
    ask_about(world);
    destroy_all(world);
    hz_world_step(world);
}

// A snapshot can ask for as much memory as calls could, so the allocator has a limit.
static bool fuzz_snapshot(const uint8_t *bytes, size_t size) {
    account books = {.limit = 2 << 20};
    hz_world *world = hz_world_create(&(hz_world_def){.allocator = allocator_of(&books)});
    hz_body body = hz_body_create(world, &(hz_body_def){.shape = hz_circle(1), .angle = 2});
    uint64_t before = hz_world_hash(world);
    uint8_t *mended = copy_of_bytes(bytes, size);
    mend_snapshot(mended, size);
    hz_status status = hz_world_restore(world, mended, size, NULL);
    free(mended);
    if (status == HZ_OK) {
        use_restored(world);
    } else {
        REQUIRE(hz_world_error(world)->status == status && hz_world_error(world)->message[0]);
        REQUIRE(hz_world_hash(world) == before && hz_body_exists(world, body));
    }
    hz_world_destroy(world);
    REQUIRE(books.held == 0);
    return status == HZ_OK;
}

#endif
