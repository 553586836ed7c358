// The checks of a body's properties, shared by its def and its setters.
#ifndef HZ_WORLD_BODY_CHECKS_H
#define HZ_WORLD_BODY_CHECKS_H

#include <hazumi/body.h>
#include <hazumi/error.h>

bool hz_check_body_def(hz_error *error, const hz_body_def *def);
bool hz_check_body_type(hz_error *error, hz_body_type type);
bool hz_check_mass(hz_error *error, const hz_mass *mass); // NULL passes
bool hz_check_damping(hz_error *error, hz_damping damping);
bool hz_check_locks(hz_error *error, unsigned locks);
bool hz_check_velocity(hz_error *error, hz_body_type type, hz_vec2 linear, float angular);

#endif
