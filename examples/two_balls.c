// Two balls that bounce off each other. There is no world: the circle test is all it takes.
#include "sketch.h"

#include <hazumi/hazumi.h>

static const float RADIUS = 48;

typedef struct ball {
    hz_vec2 position, velocity;
} ball;

static void turn_at_walls(float position, float *speed, float size) {
    if ((position < RADIUS && *speed < 0) || (position > size - RADIUS && *speed > 0)) {
        *speed = -*speed;
    }
}

static void move(ball *one) {
    turn_at_walls(one->position.x, &one->velocity.x, WIDTH);
    turn_at_walls(one->position.y, &one->velocity.y, HEIGHT);
    one->position = hz_vec2_add(one->position, one->velocity);
}

static hz_shape shape_of(const ball *one) {
    return hz_shape_at(hz_circle(RADIUS), one->position, 0);
}

// Equal masses trade their speeds along the normal, unless they are parting already.
static void collide(ball *a, ball *b) {
    hz_manifold touch;
    if (hz_overlap(shape_of(a), shape_of(b), &touch, NULL)) {
        float closing = hz_vec2_dot(hz_vec2_sub(a->velocity, b->velocity), touch.normal);
        hz_vec2 traded = hz_vec2_scale(touch.normal, closing > 0 ? closing : 0);
        a->velocity = hz_vec2_sub(a->velocity, traded);
        b->velocity = hz_vec2_add(b->velocity, traded);
    }
}

int main(void) {
    ball a = {.position = {120, 220}, .velocity = {4, 0}};
    ball b = {.position = {420, 268}, .velocity = {0, 0}};
    for (sketch page = sketch_open("Two balls"); sketch_next_frame(&page);) {
        move(&a);
        move(&b);
        collide(&a, &b);
        sketch_disc(&page, a.position, RADIUS, BLUE);
        sketch_disc(&page, b.position, RADIUS, ORANGE);
    }
    return 0;
}
