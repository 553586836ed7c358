// What the tests of libhazumi_obaq share: its commands with OBAQ's defaults, and results as values.
#ifndef HZ_TESTS_OBAQ_TESTING_H
#define HZ_TESTS_OBAQ_TESTING_H

#include "testing.h"

#include <hazumi/obaq.h>

#define PI 3.14159265358979323846
#define DEFAULT_SIDE 14.142136
#define SET 2 // qspeed's option

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))
#define assert_done(call) assert_int_equal(call, 0)

#define assert_refused(call, words)                                                                \
    do {                                                                                           \
        char message_[400];                                                                        \
        assert_int_equal(call, 1);                                                                 \
        obaq_geterror(message_, sizeof message_);                                                  \
        assert_contains(message_, words);                                                          \
    } while (0)

typedef struct triple {
    double x, y, turn;
} triple;

static inline void start(void) {
    obaq_restart();
    assert_done(obaq_reset());
}

// A border with these corners in the world.
static inline void start_within(double x1, double y1, double x2, double y2) {
    start();
    assert_done(obaq_border(x1, y1, x2, y2));
    obaq_pos(0, 0, 0, 0);
}

static inline void start_in_space(void) {
    start();
    obaq_del(0);
    obaq_gravity(0, 0);
}

static inline int add_model(const double *numbers, int count, double x, double y) {
    int id = -1;
    assert_done(obaq_addmodel(&id, numbers, count, -1, x, y, 0, 1, 1, OBAQ_COLSW_NONE, 1, 0, 0));
    return id;
}

static inline int add_box(double x, double y, double width, double height) {
    double w = width / 2, h = height / 2;
    return add_model((const double[]){-w, -h, -w, h, w, h, w, -h}, 8, x, y);
}

static inline int add_circle(double x, double y, double radius) {
    int id = -1;
    assert_done(obaq_addcircle(&id, x, y, 0, radius, OBAQ_COLSW_NONE, 1, 0, 0));
    return id;
}

static inline int undamped(int id) {
    obaq_inertia(id, 1, 1);
    return id;
}

static inline int bound(int id) {
    obaq_type(id, OBAQ_TYPE_BIND, 1);
    return id;
}

static inline void play(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        assert_done(obaq_exec());
    }
}

static inline triple place_of(int id) {
    triple place;
    assert_done(obaq_getpos(id, &place.x, &place.y, &place.turn));
    return place;
}

static inline triple speed_of(int id) {
    triple speed;
    assert_done(obaq_getspeed(id, &speed.x, &speed.y, &speed.turn));
    return speed;
}

static inline bool exists(int id) {
    return obaq_gettype(id, &(int){0}) == 0;
}

static inline int body_at(double x, double y) {
    int id = -9;
    assert_done(obaq_inner(&id, x, y, -1));
    return id;
}

// Of the corners that the log has between two bodies; -1 is any other.
static inline int count_logged(int id, int other) {
    int count = -1;
    obaq_collision(id, other);
    for (int found = 0; found >= 0; count++) {
        assert_done(obaq_getcol(&found, &(double){0}, &(double){0}));
    }
    return count;
}

#endif
