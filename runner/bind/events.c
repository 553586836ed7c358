#include "bind/events.h"

#include "bind/body.h"
#include "bind/contact.h"
#include "bind/emitter.h"
#include "bind/hits.h"
#include "bind/joint.h"
#include "game.h"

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

static void tell_body_a(lua_State *L, const hz_contact *contact) {
    const body_object *body = find_object(L, &BODY_CLASS, contact->body_a.id);
    if (!body || body->destroyed) {
        return;
    }
    handler_call call = {.name = "on_contact", .groups = body->on_contact};
    if (contact->phase == HZ_CONTACT_STAY) {
        call = (handler_call){.name = "on_contact_stay", .groups = body->on_contact_stay};
    } else if (contact->phase == HZ_CONTACT_END) {
        call = (handler_call){.name = "on_contact_end", .groups = body->on_contact_end};
    }
    const collider_object *other =
        call.groups ? find_object(L, &COLLIDER_CLASS, contact->collider_b.id) : NULL;
    call.groups &= other ? other->traits.groups.member_of : 0;
    if (!call.groups) {
        return;
    }
    int top = lua_gettop(L);
    call.owner = call.self = top + 1;
    call.other = top + 2;
    call.details = top + 3;
    BODY.push(L, &contact->body_a);
    BODY.push(L, &contact->body_b);
    push_object(L, &CONTACT_CLASS, contact, 0);
    call_handler(L, &call);
    lua_settop(L, top);
}

void handle_events(lua_State *L) {
    game_state *game = game_of(L);
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    game->handling_events = true;
    hz_contacts contacts = hz_world_contacts(game->world);
    for (int i = 0; i < contacts.count; i++) {
        hz_contact turned = seen_from_b(contacts.items[i]);
        tell_body_a(L, &contacts.items[i]);
        tell_body_a(L, &turned);
    }
    tell_of_joints(L);
    tell_of_bullets(L);
    tell_of_signals(L);
    game->handling_events = false;
    destroy_doomed_bodies(L);
    release_retired(L);
}
