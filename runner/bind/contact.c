#include "bind/contact.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/vec2.h"

static const field POINT_FIELDS[] = {
    {"position", READ, &VEC2, offsetof(hz_contact_point, position), NULL},
    {"depth", READ, &NUMBER, offsetof(hz_contact_point, depth), NULL},
    {"approach_speed", READ, &NUMBER, offsetof(hz_contact_point, approach_speed), NULL},
    {"sliding_speed", READ, &NUMBER, offsetof(hz_contact_point, sliding_speed), NULL},
    {"impulse", READ, &NUMBER, offsetof(hz_contact_point, impulse), NULL},
    {0},
};

static const object_class POINT_CLASS = {"ContactPoint", sizeof(hz_contact_point), POINT_FIELDS,
                                         NULL};

static void push_points(lua_State *L, const void *self) {
    const hz_contact *contact = self;
    lua_createtable(L, contact->point_count, 0);
    for (int i = 0; i < contact->point_count; i++) {
        push_object(L, &POINT_CLASS, &contact->points[i], 0);
        append(L);
    }
}

CHOICE_TYPE(PHASE, "none", "begin", "stay", "end");

static const field CONTACT_FIELDS[] = {
    {"phase", READ, &PHASE, offsetof(hz_contact, phase), NULL},
    {"body_a", READ, &BODY, offsetof(hz_contact, body_a), NULL},
    {"body_b", READ, &BODY, offsetof(hz_contact, body_b), NULL},
    {"collider_a", READ, &COLLIDER, offsetof(hz_contact, collider_a), NULL},
    {"collider_b", READ, &COLLIDER, offsetof(hz_contact, collider_b), NULL},
    {"normal", READ, &VEC2, offsetof(hz_contact, normal), NULL},
    {"friction_impulse", READ, &NUMBER, offsetof(hz_contact, friction_impulse), NULL},
    {"points", COMPUTED(push_points)},
    {0},
};

const object_class CONTACT_CLASS = {"Contact", sizeof(hz_contact), CONTACT_FIELDS, NULL};

static const field VISIT_FIELDS[] = {
    {"collider_a", READ, &COLLIDER, offsetof(hz_contact, collider_a), NULL},
    {"collider_b", READ, &COLLIDER, offsetof(hz_contact, collider_b), NULL},
    {0},
};

const object_class VISIT_CLASS = {"Visit", sizeof(hz_contact), VISIT_FIELDS, NULL};

void push_contact_list(lua_State *L, hz_contacts contacts) {
    lua_createtable(L, contacts.count, 0);
    for (int i = 0; i < contacts.count; i++) {
        push_object(L, &CONTACT_CLASS, &contacts.items[i], 0);
        append(L);
    }
}

void open_contact(lua_State *L) {
    open_class(L, &POINT_CLASS);
    open_stage_class(L, &CONTACT_CLASS);
    open_stage_class(L, &VISIT_CLASS);
}
