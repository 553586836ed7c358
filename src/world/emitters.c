#include "world/emitters.h"

static int body_slot(const hz_world *world, hz_body body) {
    return hz_slots_find(&world->physics.bodies.slots, body.id);
}

bool hz_emitter_lives(const hz_world *world, int slot) {
    const hz_emitter_info *emitter = hz_emitter_at(world, slot);
    return emitter->holders > 0 && !emitter->is_destroyed &&
           (emitter->body.id == 0 || body_slot(world, emitter->body) != HZ_NONE) &&
           (emitter->bullet.id == 0 || hz_bullet_index(world, emitter->bullet) != HZ_NONE);
}

int hz_count_emitters(const hz_world *world) {
    int count = 0;
    for (int slot = 0; slot < world->director.emitters.count; slot++) {
        count += hz_emitter_lives(world, slot);
    }
    return count;
}

hz_bullets *hz_emitter_bullets(const hz_world *world, const hz_emitter_info *emitter) {
    int swarm = hz_slots_find(&world->swarms.slots, emitter->bullet.swarm.id);
    return &world->swarms.infos.items[swarm].bullets;
}

void hz_load_bullet(const hz_bullets *bullets, int index, hz_actor *actor) {
    hz_load_course(bullets, index, &actor->course);
    actor->position = (hz_vec2){bullets->x[index], bullets->y[index]};
    actor->angle = 0;
    actor->user_data = bullets->user_data ? bullets->user_data[index] : 0;
    actor->changed = 0;
    actor->has_vanished = false;
}

void hz_load_emitter(const hz_world *world, const hz_emitter_info *emitter, hz_actor *actor) {
    if (emitter->bullet.id != 0) {
        hz_load_bullet(hz_emitter_bullets(world, emitter), hz_bullet_index(world, emitter->bullet),
                       actor);
        return;
    }
    *actor = (hz_actor){emitter->course, emitter->position, .user_data = emitter->user_data};
    if (emitter->body.id != 0) {
        const hz_body_table *bodies = &world->physics.bodies;
        int body = body_slot(world, emitter->body);
        actor->course.velocity = hz_own_velocity(bodies, body).linear;
        actor->position = hz_to_world(bodies->transforms[body], emitter->position);
        actor->angle = hz_body_pose_at(bodies, body, 1).angle;
    }
}

bool hz_track_target(const hz_world *world, hz_emitter_info *emitter) {
    const hz_body_table *bodies = &world->physics.bodies;
    int body = body_slot(world, emitter->target_body);
    emitter->situation.target_velocity = (hz_vec2){0, 0};
    if (body != HZ_NONE) {
        emitter->situation.target = bodies->transforms[body].position;
        emitter->situation.target_velocity = bodies->velocities[body].linear;
    }
    return body != HZ_NONE || emitter->target_body.id == 0;
}

// On a bullet, its threads end as they come to wake.
void hz_retire_emitter(hz_world *world, int slot) {
    hz_emitter_info *emitter = hz_emitter_at(world, slot);
    emitter->is_destroyed = true;
    hz_end_threads(world, emitter->thread);
    emitter->thread = 0;
    hz_drop_emitter(world, slot);
}

void hz_drop_emitter(hz_world *world, int slot) {
    hz_emitter_info *emitter = hz_emitter_at(world, slot);
    if (--emitter->holders == 0) {
        hz_block_pool_drop(&world->director.scripts, emitter->script);
        hz_slots_free(&world->director.slots, slot);
        *emitter = (hz_emitter_info){0};
    }
}

int hz_start_thread(hz_world *world, hz_thread thread, const hz_routine *routine,
                    const double *arguments) {
    hz_threads *threads = &world->director.threads;
    int size = hz_first_stack_size(routine);
    thread.place = routine->entry;
    thread.base = (int16_t)(size - routine->parameters);
    int number = hz_threads_add(threads, &world->allocator, thread, size);
    if (number != 0) {
        hz_write_first_stack(routine, arguments,
                             hz_thread_stack(threads, hz_thread_at(threads, number)));
        hz_emitter_at(world, thread.emitter)->holders++;
        hz_emitter_at(world, thread.emitter)->own_threads += thread.is_own;
    }
    return number;
}

void hz_append_threads(hz_world *world, int32_t *list, int first) {
    while (*list != 0) {
        list = &hz_thread_at(&world->director.threads, *list)->next;
    }
    *list = first;
}

void hz_end_thread(hz_world *world, int thread) {
    hz_thread ended = *hz_thread_at(&world->director.threads, thread);
    hz_threads_free(&world->director.threads, thread);
    hz_emitter_at(world, ended.emitter)->own_threads -= ended.is_own;
    hz_drop_emitter(world, ended.emitter);
}

void hz_end_threads(hz_world *world, int first) {
    for (int thread = first, next; thread != 0; thread = next) {
        next = hz_thread_at(&world->director.threads, thread)->next;
        hz_end_thread(world, thread);
    }
}

bool hz_prepare_for_threads(hz_bullets *bullets, const hz_allocator *allocator) {
    return HZ_RESERVE(allocator, bullets->legacies, bullets->legacies.count + bullets->capacity) &&
           (bullets->thread || (hz_bullets_need_courses(bullets, allocator) &&
                                hz_bullets_need(bullets, allocator, (void *)&bullets->wake) &&
                                hz_bullets_need(bullets, allocator, (void *)&bullets->thread)));
}

void hz_settle_legacies(hz_world *world, hz_bullets *bullets) {
    for (int i = 0; i < bullets->legacies.count; i++) {
        hz_legacy legacy = bullets->legacies.items[i];
        hz_end_threads(world, legacy.thread);
        if (legacy.homing_target != 0) {
            hz_drop_emitter(world, legacy.homing_target - 1);
        }
    }
    bullets->legacies.count = 0;
}
