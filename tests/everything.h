// A scene that uses every feature, in a world of the caller's own def:
//
//     everything scene = start_everything((hz_world_def){.threads = 2}, 1500);
//     for (int frame = 0; frame < 200; frame++) {
//         play_everything(&scene);
//         // hz_world_hash(scene.world) and reading_of(scene.world) say how it stands
//     }
//     hz_world_destroy(scene.world);
//
// The struct is all of the game's own state, so a copy of it goes with a snapshot of the world.
#ifndef TESTS_EVERYTHING_H
#define TESTS_EVERYTHING_H

#include "everything/bodies.h"
#include "everything/bullets.h"
#include "readings.h"

static inline void fail_on_error(const hz_error *error, void *context) {
    fail_msg("%s: %s", error->function, error->message);
}

// Lets the bodies with the number 13 through each other, and makes those with 7 slippery.
static inline bool bend_rules(hz_world *world, hz_encounter *encounter, void *context) {
    int64_t a = hz_body_user_data(world, encounter->body_a).integer;
    int64_t b = hz_body_user_data(world, encounter->body_b).integer;
    encounter->friction = a == 7 || b == 7 ? 0 : encounter->friction;
    return a != 13 || b != 13;
}

// An empty world that a snapshot of the scene can go on in.
static inline hz_world *make_stage_for_everything(hz_world_def def) {
    def.on_error = def.on_error ? def.on_error : fail_on_error;
    hz_world *world = make_world(def);
    assert_ok(hz_world_set_contact_hook(world, (hz_contact_hook){bend_rules}));
    return world;
}

// `crowd` is how many bodies tumble in a bin beside the rest. The def's gravity is replaced.
static inline everything start_everything(hz_world_def def, int crowd) {
    def.gravity = (hz_vec2){0, -GRAVITY};
    everything scene = {make_stage_for_everything(def), {2024}};
    build_terrain(&scene);
    build_bodies(&scene);
    build_machines(&scene);
    build_crowd(&scene, crowd);
    build_swarms(&scene);
    build_emitters(&scene);
    build_lasers(&scene);
    return scene;
}

// The first half of a frame: what the game does before the step.
static inline void edit_everything(everything *scene) {
    edit_bodies(scene);
    edit_world(scene);
    edit_bullets(scene);
}

static inline void step_everything(everything *scene) {
    hz_world *world = scene->world;
    assert_ok(hz_world_step(world));
    scene->frame++;
    happenings *seen = &scene->seen;
    hz_events events = hz_world_events(world);
    for (int i = 0; i < events.count; i++) {
        seen->enters += events.items[i].type == HZ_EVENT_ENTER;
        seen->breaks += events.items[i].type == HZ_EVENT_BREAK;
        seen->strays += events.items[i].type == HZ_EVENT_LEAVE_BORDER;
    }
    seen->contacts += hz_world_contacts(world).count;
    seen->sleepers += hz_world_counts_of(world).sleeping_bodies;
    seen->hits += hz_world_hits(world).count;
    seen->grazes += hz_world_grazes(world).count;
    seen->clashes += hz_world_clashes(world).count;
    seen->laser_hits += hz_world_laser_hits(world).count;
    seen->signals += hz_world_signals(world).count;
    seen->landings += scene->hero.ground.body.id != 0;
}

static inline void play_everything(everything *scene) {
    edit_everything(scene);
    step_everything(scene);
}

#endif
