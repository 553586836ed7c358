// The details that handlers are given.
#ifndef RUNNER_BIND_CONTACT_H
#define RUNNER_BIND_CONTACT_H

#include "script/class.h"

#include <hazumi/contact.h>

extern const object_class CONTACT_CLASS, VISIT_CLASS; // hz_contact

void push_contact_list(lua_State *L, hz_contacts contacts);

#endif
