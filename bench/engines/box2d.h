// What the other engine on Box2D's world needs of `box2d_engine`.
#ifndef BENCH_BOX2D_H
#define BENCH_BOX2D_H

#include <box2d/box2d.h>

b2WorldId box2d_world_id(const void *world);
b2BodyId box2d_body_id(const void *world, int body);

#endif
