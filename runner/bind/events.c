#include "bind/events.h"

#include "bind/body.h"
#include "bind/contact.h"
#include "bind/emitter.h"
#include "bind/hits.h"
#include "bind/joint.h"
#include "bind/vec2.h"
#include "game.h"
#include "model/attachment.h"
#include "model/depth.h"

static void call_top(lua_State *L, const handler_call *call) {
    lua_pushvalue(L, call->self);
    lua_pushvalue(L, call->other);
    lua_pushvalue(L, call->details);
    lua_call(L, 3, 0);
}

void call_handler(lua_State *L, const handler_call *call) {
    int type = push_kept(L, call->owner, call->name);
    int handler = lua_gettop(L);
    if (type == LUA_TFUNCTION) {
        call_top(L, call);
    }
    for (int bit = 0; type == LUA_TTABLE && bit < GROUP_COUNT && call->groups >> bit; bit++) {
        if (call->groups >> bit & 1) {
            push_group_name(L, bit);
            if (lua_rawget(L, handler) == LUA_TFUNCTION) {
                call_top(L, call);
            }
            lua_settop(L, handler);
        }
    }
    lua_settop(L, handler - 1);
}

// Both the relative velocity and the normal change sign, so speeds and impulses stay as they are.
static hz_contact seen_from_b(hz_contact contact) {
    hz_contact turned = contact;
    turned.body_a = contact.body_b;
    turned.body_b = contact.body_a;
    turned.collider_a = contact.collider_b;
    turned.collider_b = contact.collider_a;
    turned.normal = hz_vec2_sub((hz_vec2){0, 0}, contact.normal);
    return turned;
}

// Calls a handler of body a, if it takes the groups of collider b.
static void tell_body_a(lua_State *L, handler_call call, const hz_contact *pair,
                        const object_class *details) {
    const collider_object *other =
        call.groups ? find_object(L, &COLLIDER_CLASS, pair->collider_b.id) : NULL;
    call.groups &= other ? other->traits.groups.member_of : 0;
    if (!call.groups) {
        return;
    }
    int top = lua_gettop(L);
    call.owner = call.self = top + 1;
    call.other = top + 2;
    call.details = top + 3;
    BODY.push(L, &pair->body_a);
    BODY.push(L, &pair->body_b);
    push_object(L, details, pair, 0);
    call_handler(L, &call);
    lua_settop(L, top);
}

static const body_object *find_listener(lua_State *L, hz_body handle) {
    const body_object *body = find_object(L, &BODY_CLASS, handle.id);
    return body && !body->destroyed ? body : NULL;
}

static void tell_of_contact(lua_State *L, hz_contact contact) {
    const body_object *body = find_listener(L, contact.body_a);
    if (body) {
        const handler_call calls[] = {
            [HZ_CONTACT_BEGIN] = {.name = "on_contact", .groups = body->on_contact},
            [HZ_CONTACT_STAY] = {.name = "on_contact_stay", .groups = body->on_contact_stay},
            [HZ_CONTACT_END] = {.name = "on_contact_end", .groups = body->on_contact_end},
        };
        tell_body_a(L, calls[contact.phase], &contact, &CONTACT_CLASS);
    }
}

// To an object of a kind, a body that begins to touch it is a hit, unless they are of one family.
// As with a bullet, both sides hear of it, even if the first handler destroys one of them.
static void tell_of_touch(lua_State *L, const hz_contact *contact) {
    const body_object *a = find_listener(L, contact->body_a),
                      *b = find_listener(L, contact->body_b);
    if (a && b && root_of(a) != root_of(b)) {
        hz_contact turned = seen_from_b(*contact);
        tell_body_a(L, (handler_call){"on_hit", .groups = a->life.kind ? a->on_hit : 0}, contact,
                    &CONTACT_CLASS);
        tell_body_a(L, (handler_call){"on_hit", .groups = b->life.kind ? b->on_hit : 0}, &turned,
                    &CONTACT_CLASS);
    }
}

static void tell_of_pair(lua_State *L, hz_contact contact) {
    if (meets_in_depth(L, &contact)) {
        tell_of_contact(L, contact);
        tell_of_contact(L, seen_from_b(contact));
        if (contact.phase == HZ_CONTACT_BEGIN) {
            tell_of_touch(L, &contact);
        }
    }
}

static void tell_of_visit(lua_State *L, hz_contact pair, bool enters) {
    const body_object *body = find_listener(L, pair.body_a);
    if (body) {
        handler_call call = {.name = enters ? "on_enter" : "on_leave",
                             .groups = enters ? body->on_enter : body->on_leave};
        tell_body_a(L, call, &pair, &VISIT_CLASS);
    }
}

static void tell_of_event(lua_State *L, const hz_event *event) {
    if (event->type == HZ_EVENT_ENTER || event->type == HZ_EVENT_LEAVE) {
        hz_contact pair = {.body_a = event->body,
                           .body_b = event->other_body,
                           .collider_a = event->collider,
                           .collider_b = event->other_collider};
        tell_of_visit(L, pair, event->type == HZ_EVENT_ENTER);
        tell_of_visit(L, seen_from_b(pair), event->type == HZ_EVENT_ENTER);
    } else if (event->type == HZ_EVENT_LEAVE_BORDER) {
        int top = lua_gettop(L);
        if (push_enrolled(L, &BODY_CLASS, event->body.id) &&
            push_kept(L, top + 1, "on_leave_border") == LUA_TFUNCTION) {
            lua_pushvalue(L, top + 1);
            push_vec2(L, event->position);
            lua_call(L, 2, 0);
        }
        lua_settop(L, top);
    }
}

void handle_events(lua_State *L) {
    game_state *game = game_of(L);
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    game->handling_events = true;
    hz_events events = hz_world_events(game->world);
    retire_lost_bodies(L, events);
    hz_contacts contacts = hz_world_contacts(game->world);
    for (int i = 0; i < contacts.count; i++) {
        tell_of_pair(L, contacts.items[i]);
    }
    for (int i = 0; i < events.count; i++) {
        tell_of_event(L, &events.items[i]);
    }
    tell_of_joints(L);
    tell_of_bullets(L);
    tell_of_signals(L);
    game->handling_events = false;
    forget_silenced_bullets(L);
    release_retired(L);
}
