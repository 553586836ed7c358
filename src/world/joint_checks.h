// The checks of a joint's def that need no world.
#ifndef HZ_WORLD_JOINT_CHECKS_H
#define HZ_WORLD_JOINT_CHECKS_H

#include <hazumi/joint.h>

bool hz_check_joint_def(hz_error *error, const hz_joint_def *def);

#endif
