// Hazumi: rigid bodies and bullets in one deterministic 2D world. This header brings in the rest.
#ifndef HAZUMI_HAZUMI_H
#define HAZUMI_HAZUMI_H

#include "allocator.h"
#include "api.h"
#include "body.h"
#include "cancel.h"
#include "character.h"
#include "collider.h"
#include "contact.h"
#include "draw.h"
#include "emitter.h"
#include "error.h"
#include "event.h"
#include "geometry.h"
#include "handles.h"
#include "hit.h"
#include "homing.h"
#include "laser.h"
#include "math.h"
#include "pattern.h"
#include "playing.h"
#include "query.h"
#include "random.h"
#include "script.h"
#include "shape.h"
#include "steering.h"
#include "swarm.h"
#include "track.h"
#include "view.h"
#include "world.h"

#endif
