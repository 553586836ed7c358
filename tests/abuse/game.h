// A vandal's game: calls before each step, from the hook and from the error callback, and an audit.
#ifndef TESTS_ABUSE_GAME_H
#define TESTS_ABUSE_GAME_H

#include "abuse/audit.h"
#include "abuse/bullets.h"
#include "abuse/joints.h"
#include "abuse/queries.h"
#include "abuse/worlds.h"

static void act(vandal *self);

// What it decides depends on the encounter alone, so the twin, which has no vandal, decides alike.
static bool meddle(hz_world *world, hz_encounter *encounter, void *context) {
    vandal *self = context;
    if (self && ++self->encounters % 16 == 0) {
        self->hash = hash_now(self);
        self->is_in_hook = true;
        act(self);
        self->is_in_hook = false;
    }
    uint64_t mark = hz_mix(encounter->collider_a.id + 3 * encounter->collider_b.id) % 256;
    encounter->friction = mark == 0 ? NAN : mark < 9 ? 1e9f : encounter->friction;
    encounter->restitution = mark % 8 == 1 ? 1 : encounter->restitution;
    return mark % 8 != 2;
}

static void change_hook(vandal *self) {
    hz_contact_hook hook = {one_in(self, 3) ? NULL : meddle, self};
    hook.min_speed = a_size_or_none(self, 1);
    CHANGE(hz_world_set_contact_hook, hook);
}

// The callback is told not to change the world, but no harm may come of it.
static void hear(const hz_error *error, void *context) {
    vandal *self = context;
    call *made = self->call;
    if (!made) {
        fail_msg("%s: %s", error->function, error->message);
        return;
    }
    made->reports++;
    made->error = *error;
    check_report(made, error);
    if (!self->world) {
        return;
    }
    assert_memory_equal(hz_world_error(self->world)->message, error->message, 10);
    if (made->effect == STEPS && !self->is_in_hook) {
        self->hash = hash_now(self);
    }
    check_unchanged(self, made);
    if (self->depth == 0 && self->spoil_odds > 0 && one_in(self, 8)) {
        self->depth++;
        self->nested_calls++;
        act(self);
        self->depth--;
    }
}

// A step before its time, which is also one from within a callback.
static void step_world(vandal *self) {
    PLAY_STATUS(STEPS, hz_world_step, WORLD);
}

static const struct {
    void (*make)(vandal *self);
    int weight;
} ACTIONS[] = {
    {create_body, 12},    {destroy_body, 2},    {place_body, 3},
    {drive_body, 1},      {push_body, 6},       {change_body, 8},
    {weigh_body, 2},      {pause_body, 2},      {read_motion, 1},
    {create_collider, 5}, {copy_collider, 1},   {destroy_collider, 2},
    {change_collider, 3}, {change_tile, 3},     {read_outlines, 1},
    {create_joint, 8},    {refit_joint, 3},     {steer_joint, 2},
    {destroy_joint, 1},   {move_character, 6},  {find_overlaps, 2},
    {find_nearest, 3},    {find_all_on_way, 2}, {set_off_blast, 1},
    {change_view, 1},     {draw_world, 1},      {test_shapes, 3},
    {make_pattern, 3},    {read_pattern, 1},    {move_cursor, 1},
    {step_track, 1},      {make_script, 3},     {steer, 1},
    {calculate, 1},       {create_swarm, 3},    {refit_swarm, 2},
    {end_swarm, 1},       {spawn_bullets, 8},   {change_bullet, 2},
    {name_bullet, 2},     {read_bullets, 1},    {set_homing, 1},
    {cancel_bullets, 2},  {give_out_cursor, 4}, {set_pattern_origin, 1},
    {create_laser, 3},    {refit_laser, 2},     {destroy_laser, 1},
    {create_emitter, 6},  {change_emitter, 3},  {destroy_emitter, 1},
    {change_setting, 2},  {ask_world, 1},       {list_things, 1},
    {list_reports, 1},    {list_changes, 1},    {save_world, 1},
    {restore_world, 1},   {change_hook, 1},     {step_world, 1},
};

static void act(vandal *self) {
    int total = 0, chosen = 0;
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        total += ACTIONS[i].weight;
    }
    for (int left = pick(self, total); left >= ACTIONS[chosen].weight; chosen++) {
        left -= ACTIONS[chosen].weight;
    }
    bool was_spoiled = self->is_spoiled;
    self->is_spoiled = false;
    ACTIONS[chosen].make(self);
    self->is_spoiled = was_spoiled;
}

static hz_world_def a_world_def(vandal *self, int threads) {
    hz_world_def def = {{0, -a_size(self, 20)}, .on_error = hear, .error_context = self};
    def.frame_time = a_size_or_none(self, 0.04f);
    def.substeps = an_int(self, 0, 6);
    def.units_per_meter = a_size_or_none(self, 2);
    def.bounce_threshold = a_size_or_none(self, 2);
    def.simd = spoils(self) ? HZ_SIMD_NEON + 1 : pick(self, 2);
    def.threads = spoils(self) ? -1 : threads;
    def.allocator = an_allocator(self);
    return def;
}

// Returns false if there is no memory for a world. `scene` may be NULL, for an empty one.
static bool start_game(vandal *self, int threads, const hz_snapshot *scene) {
    self->twin = make_space();
    self->snapshot.allocator = allocator_of(&self->book);
    do {
        static int index;
        call made = {"hz_world_create", READS, self->twin, .random_before = self->random};
        do {
            enter_call(self, &made);
            hz_world_def def = a_world_def(self, threads);
            self->world = hz_world_create(&def);
            self->book.refusals *= !self->world; // it may make do with fewer threads
        } while (leave_call(self, &made, &index));
        assert_int_equal(!self->world, self->failed);
        if (made.error.status == HZ_OUT_OF_MEMORY) {
            return false;
        }
    } while (!self->world);
    if (scene) {
        CHANGE(hz_world_restore, scene->bytes, scene->size, NULL);
    }
    return true;
}

// The twin knows only what a snapshot holds, and must step as the world does.
static void step_and_audit(vandal *self) {
    hz_contact_hook hook = hz_world_contact_hook(self->world);
    hook.context = NULL;
    assert_ok(hz_world_set_contact_hook(self->twin, hook));
    audit(self->world, self->twin);
    int short_steps = self->short_steps - self->world->physics.short_of_memory;
    self->depth++;
    step_world(self);
    self->depth--;
    if (!last_call.had_null && self->short_steps == short_steps) {
        assert_int_equal(hz_world_step(self->twin), last_call.status);
        assert_int_equal(hz_world_hash(self->twin), hz_world_hash(self->world));
    }
    audit(self->world, self->twin);
}

static void end_game(vandal *self) {
    for (int i = 0; i < KEPT; i++) {
        hz_pattern_destroy(self->patterns[i]);
        hz_script_destroy(self->scripts[i]);
    }
    hz_snapshot_release(&self->snapshot);
    END(hz_world_destroy, self->world);
    hz_world_destroy(self->twin);
    assert_int_equal(self->book.bytes, 0);
}

#endif
