// OBAQ's saves, with the size and the checksum mended. The snapshot inside keeps its own checksum,
// since it has a target of its own.
#ifndef HZ_TESTS_FUZZ_OBAQ_H
#define HZ_TESTS_FUZZ_OBAQ_H

#include "fuzzing.h"

#include <hazumi/obaq.h>

static void mend_obaq_save(uint8_t *bytes, size_t size) {
    enum { ITS_SIZE = 12, ITS_CHECKSUM = 16, HEADER = 24 };
    if (size >= HEADER) {
        uint64_t sum = UINT64_C(0xcbf29ce484222325); // FNV-1a
        for (size_t i = HEADER; i < size; i++) {
            sum = (sum ^ bytes[i]) * UINT64_C(0x100000001b3);
        }
        store_little(bytes + ITS_SIZE, 4, size - HEADER);
        store_little(bytes + ITS_CHECKSUM, 8, sum);
    }
}

static obaq_image any_image(int image, void *context) {
    return (obaq_image){64, 64, 16, 16};
}

static void use_obaq_object(int id) {
    double x, y, z, numbers[16];
    int a, b, c;
    obaq_getpos(id, &x, &y, &z);
    obaq_getspeed(id, &x, &y, &z);
    obaq_getvertices(id, numbers, 16, &a, OBAQ_AXIS_SCREEN, 0);
    obaq_getanim(id, &a, &b);
    obaq_inner(&a, 40, 40, id);
    obaq_collision(id, -1);
    obaq_getcol(&a, &x, &y);
    obaq_getjoint(id, &x, &y, &z);
    obaq_gethit(id, 0, &a, &x, &y, &c);
    obaq_getemitter(id, &x, &y, &a);
    obaq_pattern(id, "(1,0,2)", 2, 0);
    obaq_push(id, 40, 40, 1, 1, 1);
    obaq_type(id, OBAQ_TYPE_BINDX, 2);
}

static void use_obaq_world(void) {
    enum { IDS = 8 };
    int size;
    obaq_setreq(OBAQ_REQ_PHYSICS_RATE, 2);
    obaq_draw(0, any_image, NULL, &size);
    for (int id = 0; id < IDS; id++) {
        use_obaq_object(id);
    }
    obaq_exec();
    obaq_draw(1, any_image, NULL, &size);
    obaq_save(&size);
    for (int id = 0; id < IDS; id++) {
        obaq_del(id);
        obaq_delswarm(id);
    }
    obaq_exec();
}

static bool fuzz_obaq(const uint8_t *bytes, size_t size) {
    uint8_t *mended = copy_of_bytes(bytes, size);
    mend_obaq_save(mended, size);
    REQUIRE(obaq_reset() == 0 && obaq_gravity(0.5, 0.25) == 0);
    bool is_accepted = obaq_load(mended, (int)size) == 0;
    free(mended);
    if (is_accepted) {
        use_obaq_world();
    } else {
        char message[64];
        double x, y;
        REQUIRE(obaq_geterror(message, sizeof message) == 0 && message[0]);
        REQUIRE(obaq_getgravity(&x, &y) == 0 && x == 0.5 && y == 0.25);
    }
    obaq_restart();
    return is_accepted;
}

#endif
