#include "swarm/follow.h"

#include "swarm/faces.h"
#include "swarm/impact.h"

typedef enum outcome { FLIES_ON, TURNS, ENDS } outcome;

static hz_hit hit_of(const hz_follower *run, const hz_leg *leg, const hz_flight *flight,
                     const hz_target_touch *touch) {
    const hz_bullets *bullets = run->swarm.bullets;
    return (hz_hit){
        .swarm = run->swarm.frame->swarm,
        .bullet = leg->bullet,
        .user_data = bullets->user_data ? bullets->user_data[leg->bullet] : 0,
        .body = touch->target->body,
        .collider = touch->target->collider,
        .position = hz_narrow(hz_flight_position(flight, touch->time)),
        .velocity = leg->velocity,
        .point = hz_narrow(touch->point),
        .normal = hz_narrow(touch->normal),
        .fraction = (float)touch->time,
    };
}

static bool deflects(const hz_rules *rules, const hz_target_touch *touch) {
    return rules->def.response == HZ_RESPONSE_RICOCHET && !touch->target->is_sensor &&
           !touch->is_inside;
}

static bool slows(const hz_rules *rules, const hz_target_touch *touch) {
    return rules->def.response == HZ_RESPONSE_PIERCE && rules->def.speed_loss > 0 &&
           !touch->target->is_sensor;
}

static outcome meet(hz_follower *run, hz_leg *leg, const hz_flight *flight,
                    const hz_target_touch *touch) {
    const hz_swarm_frame *frame = run->swarm.frame;
    const hz_rules *rules = run->swarm.rules;
    bool is_hit = true;
    if (hz_rules_pass_through(rules) && !deflects(rules, touch)) {
        run->complete &=
            hz_passages_note(run->lists, frame->allocator, leg->bullet, touch->target, &is_hit);
        if (!is_hit) {
            return FLIES_ON;
        }
    }
    hz_collision collision = {frame, rules, flight, touch};
    hz_hit hit = hit_of(run, leg, flight, touch);
    outcome result = TURNS;
    if (rules->def.response == HZ_RESPONSE_VANISH) {
        hit.impulse = hz_absorb(&collision, leg->velocity);
        result = ENDS;
    } else if (deflects(rules, touch)) {
        is_hit = hz_ricochet(&collision, leg, &hit.impulse);
    } else if (slows(rules, touch)) {
        hz_pierce(&collision, leg, &hit.impulse);
    } else {
        result = FLIES_ON;
    }
    run->complete &= !is_hit || HZ_PUSH(frame->allocator, *frame->hits, hit);
    return result;
}

// Meets what the flight touches, in turn, and cuts it short where its bullet turns or ends.
static outcome meet_targets(hz_follower *run, hz_leg *leg, hz_flight *flight,
                            const hz_lineup *suspects) {
    const hz_swarm_frame *frame = run->swarm.frame;
    hz_target_touches *touches = &frame->workspace->touches;
    run->complete &= hz_find_touches(flight, run->swarm.rules, suspects->to_hit,
                                     suspects->hit_count, frame->allocator, touches);
    for (int i = 0; i < touches->count; i++) {
        if (i == HZ_MOST_TOUCHES) {
            frame->workspace->is_over_budget = true;
            break;
        }
        outcome result = meet(run, leg, flight, &touches->items[i]);
        if (result != FLIES_ON) {
            flight->until = touches->items[i].time;
            return result;
        }
    }
    return FLIES_ON;
}

static void graze(hz_follower *run, const hz_leg *leg, hz_flight flight,
                  const hz_lineup *suspects) {
    flight.hull.radius += run->swarm.rules->def.graze_distance;
    hz_target_touch first = {0}, touch;
    for (int i = 0; i < suspects->graze_count; i++) {
        if (hz_first_touch(&flight, suspects->to_graze[i].target, &touch) &&
            (!first.target || touch.time < first.time)) {
            first = touch;
        }
    }
    if (first.target) {
        const hz_swarm_frame *frame = run->swarm.frame;
        run->complete &=
            HZ_PUSH(frame->allocator, *frame->grazes, hit_of(run, leg, &flight, &first));
        run->swarm.bullets->grazed[leg->bullet] = 1;
    }
}

// The columns get the end of the new leg, which stands unless a later round finds more on it.
static void take_turn(hz_follower *run, hz_leg *leg) {
    hz_put_bullet(run->swarm.bullets, leg->bullet, leg->end, leg->velocity);
    if (!leg->is_turned) {
        run->strays->items[run->strays->count++] = leg->bullet;
        leg->is_turned = true;
    }
}

bool hz_follow_leg(hz_follower *run, hz_leg *leg, const hz_lineup *suspects, float deadline) {
    hz_bullets *bullets = run->swarm.bullets;
    const hz_leg arrival = *leg;
    hz_flight flight = hz_leg_flight(leg, run->swarm.rules);
    bool is_in_arena = flight.until > flight.from;
    flight.until = hz_dmin(flight.until, (double)deadline);
    outcome result = is_in_arena ? meet_targets(run, leg, &flight, suspects) : FLIES_ON;
    if (is_in_arena && suspects->graze_count > 0 && !bullets->grazed[leg->bullet]) {
        graze(run, &arrival, flight, suspects);
    }
    if (result == ENDS || deadline <= 1) {
        hz_vec2 position = hz_narrow(hz_flight_position(&flight, flight.until));
        hz_put_bullet(bullets, leg->bullet, position, leg->velocity);
        hz_bullets_remove(bullets, leg->bullet);
        return false;
    }
    if (result == TURNS) {
        take_turn(run, leg);
        if (run->swarm.frame->workspace->touches.count > HZ_MOST_TOUCHES) {
            hz_put_bullet(bullets, leg->bullet, leg->start, leg->velocity); // it waits in a crowd
            return false;
        }
        return leg->from < 1;
    }
    return hz_leg_cross_edge(leg, run->swarm.rules, &flight);
}

bool hz_follow_passage(hz_follower *run, int bullet, const hz_target *target) {
    const hz_rules *rules = run->swarm.rules;
    hz_vec2 end = {run->swarm.bullets->x[bullet], run->swarm.bullets->y[bullet]};
    if (rules->def.response != HZ_RESPONSE_PIERCE || rules->reach.inner <= 0 ||
        target->is_one_way || !hz_rect_holds(rules->limits, end) ||
        !hz_passages_had(run->lists, bullet, target->collider)) {
        return false;
    }
    bool is_new;
    run->complete &=
        hz_passages_note(run->lists, run->swarm.frame->allocator, bullet, target, &is_new);
    return true;
}

static bool cuts_short(const hz_rules *rules, const hz_target_touch *touch) {
    return rules->def.response == HZ_RESPONSE_VANISH || deflects(rules, touch) ||
           (slows(rules, touch) && !touch->at_start);
}

bool hz_foresee_leg(const hz_swarm_step *swarm, const hz_leg *leg, const hz_lineup *suspects,
                    float *until) {
    hz_target_touches *touches = &swarm->frame->workspace->touches;
    hz_flight flight = hz_leg_flight(leg, swarm->rules);
    bool complete = hz_find_touches(&flight, swarm->rules, suspects->to_hit, suspects->hit_count,
                                    swarm->frame->allocator, touches);
    int first = 0, count = hz_min_int(touches->count, HZ_MOST_TOUCHES);
    while (first < count && !cuts_short(swarm->rules, &touches->items[first])) {
        first++;
    }
    *until = (float)(first < count ? touches->items[first].time : flight.until);
    return complete;
}
