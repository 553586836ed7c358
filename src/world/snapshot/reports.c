// The sections of what the last step reported, and of what the next step's reports go on from.
#include "world/snapshot/values.h"

HZ_INLINE void code_touch(hz_coder *coder, hz_touch *touch, const hz_touch *last) {
    HZ_IF_CHANGED(HZ_LONGS, coder, touch, last, body_a);
    HZ_LONGS(coder, touch->body_b);
    HZ_IF_CHANGED(HZ_LONGS, coder, touch, last, collider_a);
    HZ_LONGS(coder, touch->collider_b);
}

HZ_INLINE void code_glide(hz_coder *coder, hz_glide *glide, const hz_glide *last) {
    HZ_IF_CHANGED(HZ_LONGS, coder, glide, last, body);
    HZ_FLOATS(coder, glide->shift, HZ_FAR);
}

static uint64_t measure_loose_ends(const hz_world *world) {
    return HZ_ROOM_FOR(world->physics.log.touches) + HZ_ROOM_FOR(world->physics.sensed.touches) +
           HZ_ROOM_FOR(world->glides);
}

// Contacts and overlaps that have begun and not ended, and characters' moves since the last step.
HZ_INLINE void code_loose_ends(hz_coder *coder, hz_world *world) {
    HZ_LIST(coder, hz_touch, world->physics.log.touches, code_touch);
    HZ_LIST(coder, hz_touch, world->physics.sensed.touches, code_touch);
    HZ_LIST(coder, hz_glide, world->glides, code_glide);
}

HZ_SECTION(loose_ends, "OPEN", "open touches", measure_loose_ends, code_loose_ends);

HZ_INLINE void code_event(hz_coder *coder, hz_event *event, const hz_event *last) {
    HZ_CHOICE(coder, event->type, HZ_EVENT_LEAVE_BORDER);
    HZ_IF_CHANGED(HZ_LONGS, coder, event, last, body);
    HZ_LONGS(coder, event->other_body);
    HZ_LONGS(coder, event->collider);
    HZ_LONGS(coder, event->other_collider);
    HZ_IF_SET(HZ_LONGS, coder, event->joint);
    HZ_IF_SET(HZ_WORDS, coder, event->position);
    HZ_IF_SET(HZ_LONGS, coder, event->user_data);
}

HZ_INLINE void code_hit(hz_coder *coder, hz_hit *hit, const hz_hit *last) {
    HZ_FLAG(coder, hit->ended);
    HZ_IF_CHANGED(HZ_LONGS, coder, hit, last, swarm);
    HZ_INT(coder, hit->bullet, 0, HZ_MAX_BULLETS - 1);
    HZ_IF_SET(HZ_WORDS, coder, hit->user_data);
    HZ_LONGS(coder, hit->body);
    HZ_LONGS(coder, hit->collider);
    HZ_WORDS(coder, hit->position);
    HZ_WORDS(coder, hit->velocity);
    if (HZ_DIFFERS(coder, hit->point, hit->position)) {
        HZ_WORDS(coder, hit->point);
    }
    HZ_IF_SET(HZ_WORDS, coder, hit->normal);
    HZ_IF_SET(HZ_WORDS, coder, hit->impulse);
    HZ_IF_CHANGED(HZ_WORDS, coder, hit, last, fraction);
}

HZ_INLINE void code_clasher(hz_coder *coder, hz_clasher *clasher, const hz_clasher *last) {
    HZ_FLAG(coder, clasher->ended);
    HZ_IF_CHANGED(HZ_LONGS, coder, clasher, last, swarm);
    HZ_INT(coder, clasher->bullet, 0, HZ_MAX_BULLETS - 1);
    HZ_WORDS(coder, clasher->user_data);
}

HZ_INLINE void code_clash(hz_coder *coder, hz_clash *clash, const hz_clash *last) {
    code_clasher(coder, &clash->a, &last->a);
    code_clasher(coder, &clash->b, &last->b);
    HZ_IF_SET(HZ_LONGS, coder, clash->laser);
    HZ_WORDS(coder, clash->point);
    HZ_WORDS(coder, clash->fraction);
}

HZ_INLINE void code_laser_hit(hz_coder *coder, hz_laser_hit *hit, const hz_laser_hit *last) {
    HZ_FLAG(coder, hit->began);
    HZ_IF_CHANGED(HZ_LONGS, coder, hit, last, laser);
    HZ_IF_SET(HZ_WORDS, coder, hit->user_data);
    HZ_LONGS(coder, hit->body);
    HZ_LONGS(coder, hit->collider);
    HZ_WORDS(coder, hit->point);
    HZ_WORDS(coder, hit->normal);
}

HZ_INLINE void code_signal(hz_coder *coder, hz_signal *signal, const hz_signal *last) {
    HZ_IF_CHANGED(HZ_BYTES, coder, signal, last, name);
    (void)HZ_REQUIRE(coder, signal->name[HZ_MAX_NAME_SIZE] == '\0');
    HZ_LONGS(coder, signal->value);
    HZ_CHOICE(coder, signal->progress, HZ_FAILED);
    HZ_LONGS(coder, signal->emitter);
    HZ_LONGS(coder, signal->body);
    HZ_LONGS(coder, signal->bullet);
    HZ_WORDS(coder, signal->position);
    HZ_WORDS(coder, signal->user_data);
}

// Which of the world's hits and grazes are each swarm's.
HZ_INLINE void code_shares(hz_coder *coder, hz_swarm_table *swarms) {
    HZ_EACH_LIVE(coder, &swarms->slots, slot) {
        hz_swarm_info *swarm = &swarms->infos.items[slot];
        HZ_INT(coder, swarm->first_hit, 0, swarms->hits.count);
        HZ_INT(coder, swarm->hit_count, 0, swarms->hits.count - swarm->first_hit);
        HZ_INT(coder, swarm->first_graze, 0, swarms->grazes.count);
        HZ_INT(coder, swarm->graze_count, 0, swarms->grazes.count - swarm->first_graze);
    }
}

static uint64_t measure_reports(const hz_world *world) {
    const hz_swarm_table *swarms = &world->swarms;
    return HZ_ROOM_FOR(world->physics.log.events) + HZ_ROOM_FOR(world->physics.events) +
           HZ_ROOM_FOR(swarms->hits) + HZ_ROOM_FOR(swarms->grazes) +
           HZ_ROOM_FOR(swarms->slots.table) + HZ_ROOM_FOR(swarms->clashes.clashes) +
           HZ_ROOM_FOR(world->lasers.hits) + HZ_ROOM_FOR(world->lasers.grazes) +
           HZ_ROOM_FOR(world->director.signals);
}

HZ_INLINE void code_reports(hz_coder *coder, hz_world *world) {
    HZ_LIST(coder, hz_contact, world->physics.log.events, hz_code_contact);
    HZ_LIST(coder, hz_event, world->physics.events, code_event);
    HZ_LIST(coder, hz_hit, world->swarms.hits, code_hit);
    HZ_LIST(coder, hz_hit, world->swarms.grazes, code_hit);
    code_shares(coder, &world->swarms);
    HZ_LIST(coder, hz_clash, world->swarms.clashes.clashes, code_clash);
    HZ_LIST(coder, hz_laser_hit, world->lasers.hits, code_laser_hit);
    HZ_LIST(coder, hz_laser_hit, world->lasers.grazes, code_laser_hit);
    HZ_LIST(coder, hz_signal, world->director.signals, code_signal);
}

HZ_SECTION(reports, "NEWS", "reports", measure_reports, code_reports);
