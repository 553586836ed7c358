#include "swarm/passages.h"

#include <string.h>

void hz_passages_start_step(hz_passages *passages) {
    hz_passage_array spare = passages->before;
    passages->before = passages->now;
    passages->now = spare;
    passages->now.count = 0;
    passages->had_spread = false;
    for (int i = 0; i < passages->before.count; i++) {
        passages->had_spread |= passages->before.items[i].is_spread != 0;
    }
}

void hz_passages_start_batch(hz_passage_batch *lists, hz_passages *passages, hz_bullets *bullets,
                             hz_batch batch) {
    lists->passages = passages;
    lists->bullets = bullets;
    lists->batch = batch;
    if (bullets->passing) {
        size_t size = (size_t)batch.count * sizeof *lists->before;
        memcpy(lists->before, bullets->passing + batch.first, size);
        memset(bullets->passing + batch.first, 0, size);
    }
}

static bool is_listed(const hz_passage_array *passages, int32_t first, hz_collider collider) {
    for (int32_t at = first; at != 0; at = passages->items[at - 1].next) {
        if (passages->items[at - 1].collider.id == collider.id) {
            return true;
        }
    }
    return false;
}

static bool add(hz_passage_batch *lists, const hz_allocator *allocator, int bullet,
                hz_passage passage) {
    passage.next = lists->bullets->passing[bullet];
    if (!HZ_PUSH(allocator, lists->passages->now, passage)) {
        return false;
    }
    lists->bullets->passing[bullet] = lists->passages->now.count;
    return true;
}

bool hz_passages_had(const hz_passage_batch *lists, int bullet, hz_collider collider) {
    return is_listed(&lists->passages->before, lists->before[bullet - lists->batch.first],
                     collider);
}

bool hz_passages_note(hz_passage_batch *lists, const hz_allocator *allocator, int bullet,
                      const hz_target *target, bool *is_new) {
    const hz_passages *passages = lists->passages;
    *is_new = false;
    if (is_listed(&passages->now, lists->bullets->passing[bullet], target->collider)) {
        return true;
    }
    *is_new = !hz_passages_had(lists, bullet, target->collider);
    return add(lists, allocator, bullet,
               (hz_passage){target->collider, .is_spread = target->has_siblings});
}

bool hz_passages_bridge_gaps(hz_passage_batch *lists, const hz_swarm_frame *frame, float reach) {
    const hz_passages *passages = lists->passages;
    const hz_bullets *bullets = lists->bullets;
    for (int i = 0; passages->had_spread && i < lists->batch.count; i++) {
        int bullet = lists->batch.first + i;
        for (int32_t at = lists->before[i]; at != 0; at = passages->before.items[at - 1].next) {
            hz_passage old = passages->before.items[at - 1];
            hz_vec2 position = {bullets->x[bullet], bullets->y[bullet]};
            if (old.is_spread &&
                !is_listed(&passages->now, bullets->passing[bullet], old.collider) &&
                frame->bodies.surrounds(frame->bodies.context, old.collider, &old.bounds, position,
                                        reach) &&
                !add(lists, frame->allocator, bullet, old)) {
                return false;
            }
        }
    }
    return true;
}

void hz_passages_hash(const hz_passages *passages, hz_hasher *hasher) {
    for (int i = 0; i < passages->now.count; i++) {
        hz_hash_bits(hasher, passages->now.items[i].collider.id);
        hz_hash_int(hasher, passages->now.items[i].next);
    }
}

void hz_passages_release(hz_passages *passages, const hz_allocator *allocator) {
    hz_release(allocator, passages->now.items);
    hz_release(allocator, passages->before.items);
}
