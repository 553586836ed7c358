// The bodies, as a swarm's step may ask after them and push them.
#ifndef HZ_WORLD_BODY_LINK_H
#define HZ_WORLD_BODY_LINK_H

#include "physics/physics.h"
#include "swarm/frame.h"

hz_body_link hz_link_bodies(hz_physics *physics);

#endif
