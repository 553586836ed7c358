// Any command, with any ids, counts and numbers, in any order, does no harm.
#include "obaq_testing.h"

#include <stdlib.h>

static hz_random stream;
static bool is_wild;

static int pick(int low, int high) {
    return hz_random_int(&stream, low, high);
}

static int any_int(int low, int high) {
    static const int wild[] = {-1, -2, 0, 77, 512, 65536, INT32_MAX, INT32_MIN};
    return is_wild && pick(0, 7) == 0 ? wild[pick(0, LENGTH(wild) - 1)] : pick(low, high);
}

static double any_real(double low, double high) {
    static const double wild[] = {NAN, INFINITY, -INFINITY, 0,    -1,    1e-8,
                                  1e5, 1e9,      -1e9,      3e38, 1e300, 1e-300};
    return is_wild && pick(0, 9) == 0 ? wild[pick(0, LENGTH(wild) - 1)]
                                      : hz_random_float(&stream, (float)low, (float)high);
}

#define ID any_int(0, 12)
#define FEW any_int(0, 3)
#define MASK any_int(-1, 3)
#define X any_real(0, 150)
#define SMALL any_real(-1, 1)
#define SIZE any_real(0, 12)

static int ints[3];
static double reals[24];

#define INTS_2 &ints[0], &ints[1]
#define INTS_3 INTS_2, &ints[2]
#define REALS_2 &reals[0], &reals[1]
#define REALS_3 REALS_2, &reals[2]
#define REALS_4 REALS_3, &reals[3]

static int add_any_model(void) {
    for (int i = 0; i < LENGTH(reals); i++) {
        reals[i] = pick(0, 20) ? pick(-2, 2) : SMALL;
    }
    return obaq_addmodel(ints, reals, LENGTH(reals), any_int(-1, 26), X, X, SMALL, SIZE, SIZE, FEW,
                         MASK, FEW, MASK);
}

static int any_type(void) {
    static const int bits[] = {0,
                               OBAQ_TYPE_INNER,
                               OBAQ_TYPE_BINDX,
                               OBAQ_TYPE_BINDY,
                               OBAQ_TYPE_BINDR,
                               OBAQ_TYPE_BIND,
                               OBAQ_TYPE_NEST,
                               OBAQ_TYPE_AUTOWIPE,
                               -1};
    return bits[pick(0, LENGTH(bits) - 1)];
}

static const char *any_text(void) {
    static const char *const texts[] = {
        "", "%s%n", "(0.1,0,5),(0,0.1,5)", "repeat { fire ring 3, speed 0.2\n wait 2 }",
        "<bulletml><action label='top'><fire><bullet/></fire><vanish/></action></bulletml>"};
    return texts[pick(0, LENGTH(texts) - 1)];
}

static obaq_image any_image(int image, void *context) {
    return (obaq_image){any_int(0, 99), any_int(0, 99), any_int(0, 40), any_int(0, 40)};
}

// Whatever state the calls have led to, its save must open.
static int save_and_load(void) {
    int size = 0;
    if (obaq_save(&size) != 0) {
        return 1;
    }
    void *bytes = malloc((size_t)size);
    assert_done(obaq_getsave(bytes, size));
    int stat = obaq_load(bytes, size);
    free(bytes);
    if (stat != 0) {
        assert_refused(stat, "(no refusal is expected)");
    }
    return 0;
}

enum { CHOICES = 90 };

static int call_any(int choice) {
    // clang-format off
    switch (choice) {
    case 0: return pick(0, 20) ? obaq_getptr() : pick(0, 3) ? obaq_reset() : obaq_term();
    case 1: return obaq_setreq(any_int(2, 8), SIZE);
    case 2: return obaq_setreq(OBAQ_REQ_PHYSICS_RATE, pick(0, 9) ? pick(-1, 12) : NAN);
    case 3: return obaq_getreq(reals, any_int(0, 50));
    case 4: return obaq_border(-X, -X, X, X);
    case 5: return obaq_gravity(SMALL / 100, SMALL / 100);
    case 6: return obaq_view(SIZE, SIZE, X, X);
    case 7: return obaq_getview(REALS_4) | obaq_getgravity(REALS_2) | obaq_getray(REALS_4);
    case 8: return obaq_cnvaxis(REALS_2, X, X, FEW) | obaq_getaxis(ID, INTS_2, FEW);
    case 9: case 10: case 11:
        return obaq_addpoly(ints, any_int(3, 40), X, X, SMALL, SIZE, SIZE, FEW, MASK, FEW, MASK);
    case 12: case 13: return add_any_model();
    case 14: return obaq_addcircle(ints, X, X, SMALL, SIZE, FEW, MASK, FEW, MASK);
    case 15: case 16: return obaq_del(any_int(0, 20));
    case 17: return obaq_getvertices(ID, reals, pick(-1, 12), ints, FEW, any_int(-1, 2));
    case 18: return obaq_pos(ID, X, X, SIZE);
    case 19: return obaq_speed(ID, SIZE, SMALL, SMALL, FEW);
    case 20: return obaq_push(ID, X, X, SMALL, SMALL, FEW);
    case 21: return obaq_blast(X, X, SMALL, SIZE, X);
    case 22: return obaq_weight(ID, SIZE, X) | obaq_getweight(ID, REALS_2);
    case 23: return obaq_damper(ID, SMALL, SMALL) | obaq_getdamper(ID, REALS_2);
    case 24: return obaq_inertia(ID, any_real(0.9, 1.01), SMALL) | obaq_getinertia(ID, REALS_2);
    case 25: return obaq_group(ID, MASK, MASK, MASK) | obaq_getgroup(ID, INTS_3);
    case 26: case 27: return obaq_type(ID, any_type(), FEW) | obaq_getshape(ID, ints, reals);
    case 28: return obaq_stat(ID, FEW, FEW) | obaq_getstat(ID, INTS_2);
    case 29: return obaq_user(ID, ID, ID, ID) | obaq_getuser(ID, INTS_3);
    case 30: return obaq_user2(ID, X, X, X) | obaq_getuser2(ID, REALS_3);
    case 31: return obaq_mat(ID, any_int(0, 5), FEW, FEW) | obaq_getmat(ID, INTS_3);
    case 32: return obaq_mat2(ID, FEW, FEW, SMALL, SMALL) | obaq_getmat2(ID, INTS_2, REALS_2);
    case 33: return obaq_mat3(ID, FEW, FEW) | obaq_getmat3(ID, INTS_2);
    case 34: return obaq_anim(ID, FEW, FEW, FEW) | obaq_getanim(ID, INTS_2);
    case 35: return obaq_inner(ints, X, X, any_int(-1, 3));
    case 36: return pick(0, 3) ? obaq_next(ints) : obaq_find(MASK, FEW);
    case 37: return obaq_ray(ints, X, X, X, X, MASK, ID);
    case 38: return obaq_collision(ID, any_int(-1, 2));
    case 39: return obaq_getcol(ints, REALS_2) | obaq_getcol2(REALS_3) | obaq_getcol3(REALS_2);
    case 40: return obaq_addjoint(ints, any_int(1, 7), ID, any_int(-1, 9), X, X, X, X);
    case 41: return obaq_deljoint(FEW) | obaq_getjoint(FEW, REALS_3);
    case 42: return obaq_jointlimit(FEW, SMALL, SIZE) | obaq_jointspring(FEW, X, SIZE);
    case 43: return obaq_jointmotor(FEW, SMALL, SIZE) | obaq_jointbreak(FEW, SIZE, SIZE);
    case 44: return obaq_jointtarget(FEW, X, X);
    case 45: return obaq_addswarm(ints, SIZE, MASK, FEW, SIZE, any_int(1, 50));
    case 46: return obaq_delswarm(ID) | obaq_swarmarena(FEW, X, X, X, X, FEW);
    case 47: return obaq_swarmmat(FEW, any_int(0, 5), FEW, FEW, FEW, FEW);
    case 48: case 49: return obaq_shoot(FEW, X, X, SIZE, SMALL, pick(-1, 9), SMALL, ID);
    case 50: return obaq_pattern(FEW, any_text(), FEW, FEW) | obaq_cancel(ID, X, X, X);
    case 51: return obaq_getswarm(FEW, INTS_2) | obaq_getbullet(FEW, ID, REALS_4, ints);
    case 52: return obaq_gethit(FEW, FEW, ints, REALS_2, &ints[1]);
    case 53: return obaq_addbulletml(ints, FEW, any_text(), X, X, any_int(-1, 3), SMALL);
    case 54: return obaq_addscript(ints, FEW, any_text(), X, X, any_int(-1, 3), SMALL);
    case 55: return obaq_delemitter(ID) | obaq_emitterpos(FEW, X, X);
    case 56: return obaq_aim(FEW, any_int(-1, 3), X, X) | obaq_getemitter(FEW, REALS_2, ints);
    case 57: case 58: return obaq_draw(FEW, any_image, NULL, ints) | obaq_getstrokes(ints, pick(-1, 3));
    case 59: return pick(0, 4) ? obaq_screen(any_int(600, 700), any_int(400, 500)) : save_and_load();
    default: return obaq_exec();
    }
    // clang-format on
}

static void assert_bodies_are_finite(void) {
    for (int id = 0; id < 12; id++) {
        if (exists(id)) {
            triple place = place_of(id), speed = speed_of(id);
            assert_true(isfinite(place.x + place.y + place.turn + speed.x + speed.y + speed.turn));
        }
    }
}

TEST(random_calls_leave_a_sound_world) {
    int failures = 0, calls = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        stream = (hz_random){seed};
        is_wild = seed % 4 != 0;
        obaq_restart();
        for (int call = 0; call < 700; call++, calls++) {
            int stat = call == 100 ? obaq_reset() : call_any(pick(0, CHOICES - 1));
            assert_in_range(stat, 0, 1);
            failures += stat;
            assert_bodies_are_finite();
        }
    }
    assert_in_range(failures, calls / 10, 3 * calls / 4);

    start();
    int id = add_box(80, 20, 10, 10);
    play(1);
    assert_near(place_of(id).y, 20.0499, 1e-4);
    obaq_term();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_leave_a_sound_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
