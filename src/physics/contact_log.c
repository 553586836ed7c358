#include "physics/contact_log.h"

#include "physics/physics.h"

void hz_contact_log_release(hz_contact_log *log, const hz_allocator *allocator) {
    hz_release(allocator, log->found.items);
    hz_release(allocator, log->order.items);
    hz_release(allocator, log->touches.items);
    hz_release(allocator, log->next_touches.items);
    hz_release(allocator, log->events.items);
    hz_release(allocator, log->resting.items);
    hz_release(allocator, log->by_body.items);
}

// The speeds and impulses read the same from either side, as the normal turns round with the roles.
static hz_contact from_other_side(hz_contact contact) {
    hz_contact turned = contact;
    turned.body_a = contact.body_b;
    turned.body_b = contact.body_a;
    turned.collider_a = contact.collider_b;
    turned.collider_b = contact.collider_a;
    turned.normal = hz_vec2_sub((hz_vec2){0, 0}, contact.normal);
    return turned;
}

static hz_contact named(const hz_physics *physics, int part_a, int part_b,
                        const hz_contact *found) {
    hz_contact contact = *found;
    const hz_part *a = &physics->parts.items[part_a], *b = &physics->parts.items[part_b];
    contact.body_a = hz_body_handle(&physics->bodies, a->body);
    contact.body_b = hz_body_handle(&physics->bodies, b->body);
    contact.collider_a = hz_collider_handle(&physics->colliders, a->collider);
    contact.collider_b = hz_collider_handle(&physics->colliders, b->collider);
    return contact;
}

static void make_finite(float *value) {
    if (!isfinite(*value)) {
        *value = isnan(*value) ? 0 : copysignf(HZ_FAR, *value);
    }
}

// Absurd masses and forces can overflow what the solver noted.
static void make_contact_finite(hz_contact *contact) {
    make_finite(&contact->friction_impulse);
    for (hz_contact_point *point = contact->points; point < contact->points + contact->point_count;
         point++) {
        make_finite(&point->position.x);
        make_finite(&point->position.y);
        make_finite(&point->depth);
        make_finite(&point->approach_speed);
        make_finite(&point->sliding_speed);
        make_finite(&point->impulse);
    }
}

void hz_log_contact(hz_physics *physics, int part_a, int part_b, const hz_contact *found) {
    const hz_part *parts = physics->parts.items;
    hz_contact contact = named(physics, part_a, part_b, found);
    make_contact_finite(&contact);
    bool is_in_order = parts[part_a].collider < parts[part_b].collider;
    physics->short_of_memory |= !HZ_PUSH(physics->allocator, physics->log.found,
                                         is_in_order ? contact : from_other_side(contact));
}

void hz_log_sensed(hz_physics *physics, int a, int b) {
    bool is_in_order = hz_owner_of(physics, a)->is_sensor;
    hz_contact overlap = named(physics, is_in_order ? a : b, is_in_order ? b : a, &(hz_contact){0});
    physics->short_of_memory |= !HZ_PUSH(physics->allocator, physics->sensed.found, overlap);
}

static uint32_t slot_of(uint64_t id) {
    return (uint32_t)id;
}

static uint64_t key_of(hz_collider a, hz_collider b) {
    return (uint64_t)slot_of(a.id) << 32 | slot_of(b.id);
}

static void sort_found(hz_contact_log *log) {
    hz_keyed *order = log->order.items;
    int count = log->found.count;
    for (int i = 0; i < count; i++) {
        order[i] = (hz_keyed){slot_of(log->found.items[i].collider_b.id), i};
    }
    hz_sort_keyed(order, order + count, count);
    for (int i = 0; i < count; i++) {
        order[i].key = slot_of(log->found.items[order[i].value].collider_a.id);
    }
    hz_sort_keyed(order, order + count, count);
}

static bool is_of(const hz_touch *touch, const hz_contact *contact) {
    return touch->collider_a.id == contact->collider_a.id &&
           touch->collider_b.id == contact->collider_b.id;
}

static void add_end(hz_contact_log *log, const hz_touch *touch) {
    log->events.items[log->events.count++] = (hz_contact){
        .phase = HZ_CONTACT_END,
        .body_a = touch->body_a,
        .body_b = touch->body_b,
        .collider_a = touch->collider_a,
        .collider_b = touch->collider_b,
    };
}

// Walks the last frame's touches and this frame's contacts together.
static void merge(hz_contact_log *log) {
    const hz_touch *touches = log->touches.items;
    hz_touch_array *next = &log->next_touches;
    int old = 0;
    next->count = 0;
    for (int i = 0; i < log->found.count; i++) {
        hz_contact contact = log->found.items[log->order.items[i].value];
        uint64_t key = key_of(contact.collider_a, contact.collider_b);
        bool is_repeat = next->count > 0 && is_of(&next->items[next->count - 1], &contact);
        contact.phase = is_repeat ? HZ_CONTACT_STAY : HZ_CONTACT_BEGIN;
        for (; old < log->touches.count &&
               key_of(touches[old].collider_a, touches[old].collider_b) <= key;
             old++) {
            if (is_of(&touches[old], &contact)) {
                contact.phase = HZ_CONTACT_STAY;
            } else {
                add_end(log, &touches[old]);
            }
        }
        log->events.items[log->events.count++] = contact;
        if (!is_repeat) {
            next->items[next->count++] =
                (hz_touch){contact.body_a, contact.body_b, contact.collider_a, contact.collider_b};
        }
    }
    for (; old < log->touches.count; old++) {
        add_end(log, &touches[old]);
    }
}

static void publish(hz_physics *physics, hz_contact_log *log, bool has_room) {
    int count = log->found.count;
    log->events.count = 0;
    log->by_body_is_made = false;
    if (has_room && HZ_RESERVE(physics->allocator, log->order, 2 * (int64_t)count) &&
        HZ_RESERVE(physics->allocator, log->next_touches, count) &&
        HZ_RESERVE(physics->allocator, log->events, (int64_t)count + log->touches.count)) {
        if (count > 0) {
            sort_found(log);
        }
        merge(log);
        hz_touch_array spare = log->touches;
        log->touches = log->next_touches;
        log->next_touches = spare;
    } else {
        physics->short_of_memory = true; // the touches stay, so their ends come in a later frame
    }
    log->found.count = 0;
}

void hz_publish_logs(hz_physics *physics) {
    hz_contact_log *sensed = &physics->sensed;
    int64_t most_events =
        (int64_t)physics->events.count + sensed->found.count + sensed->touches.count;
    publish(physics, &physics->log, true);
    publish(physics, sensed, HZ_RESERVE(physics->allocator, physics->events, most_events));
    for (int i = 0; i < sensed->events.count; i++) {
        const hz_contact *change = &sensed->events.items[i];
        if (change->phase != HZ_CONTACT_STAY) {
            physics->events.items[physics->events.count++] = (hz_event){
                .type = change->phase == HZ_CONTACT_BEGIN ? HZ_EVENT_ENTER : HZ_EVENT_LEAVE,
                .body = change->body_a,
                .other_body = change->body_b,
                .collider = change->collider_a,
                .other_collider = change->collider_b,
            };
        }
    }
}

// Sorted by the generation too, since a destroyed body's ends may share a slot with a new body.
static bool make_by_body(hz_physics *physics) {
    hz_contact_log *log = &physics->log;
    int count = 2 * log->events.count;
    log->by_body.count = 0;
    if (!HZ_RESERVE(physics->allocator, log->order, 2 * (int64_t)count) ||
        !HZ_RESERVE(physics->allocator, log->by_body, count)) {
        return false;
    }
    hz_keyed *order = log->order.items;
    for (int i = 0; i < count; i++) {
        order[i].value = i;
    }
    for (int shift = 0; shift <= 32; shift += 32) {
        for (int i = 0; i < count; i++) {
            const hz_contact *event = &log->events.items[order[i].value / 2];
            order[i].key =
                (uint32_t)((order[i].value % 2 ? event->body_b : event->body_a).id >> shift);
        }
        hz_sort_keyed(order, order + count, count);
    }
    for (int i = 0; i < count; i++) {
        hz_contact event = log->events.items[order[i].value / 2];
        log->by_body.items[i] = order[i].value % 2 ? from_other_side(event) : event;
    }
    log->by_body.count = count;
    log->by_body_is_made = true;
    return true;
}

// The first entry whose body's id is at least `id`.
static int first_from(const hz_contact_array *sorted, uint64_t id) {
    int low = 0, high = sorted->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (sorted->items[middle].body_a.id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool hz_log_of_body(hz_physics *physics, hz_body body, hz_contacts *contacts) {
    hz_contact_log *log = &physics->log;
    *contacts = (hz_contacts){0};
    if (log->events.count == 0) {
        return true;
    }
    if (!log->by_body_is_made && !make_by_body(physics)) {
        return false;
    }
    int first = first_from(&log->by_body, body.id);
    *contacts =
        (hz_contacts){log->by_body.items + first, first_from(&log->by_body, body.id + 1) - first};
    return true;
}
