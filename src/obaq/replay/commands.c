#include "commands.h"

#include <hazumi/obaq.h>

#include <math.h>
#include <string.h>

// As in HSP, a mask may be written with or without a sign.
static int int_of(double value) {
    return fabs(value) <= UINT32_MAX ? (int)(uint32_t)(int64_t)value : INT32_MIN;
}

#define INT(n) int_of(call->inputs[n])
#define REAL(n) (call->inputs[n])
#define TO_INT(n) (&call->ints[n])
#define TO_REAL(n) (&call->reals[n])
#define PLACEMENT REAL(1), REAL(2), REAL(3), REAL(4), REAL(5), INT(6), INT(7), INT(8), INT(9)

static int convert_axis(command_call *call) {
    int stat = obaq_cnvaxis(TO_REAL(0), TO_REAL(1), REAL(0), REAL(1), INT(2));
    for (int i = 0; i < 2 && INT(2) != 1; i++) {
        call->ints[i] = (int)call->reals[i];
        call->reals[i] = UNWRITTEN;
    }
    return stat;
}

// The name, the numbers of inputs and outputs, the call, and the defaults.
// clang-format off
#define COMMANDS(X) \
    X(qreset, 0, 0, obaq_reset(), 0) \
    X(qterm, 0, 0, obaq_term(), 0) \
    X(qexec, 0, 0, obaq_exec(), 0) \
    X(qdraw, 1, 0, obaq_draw(INT(0), NULL, NULL, &(int){0}), 0) \
    X(qview, 4, 0, obaq_view(REAL(0), REAL(1), REAL(2), REAL(3)), 4, 4) \
    X(qsetreq, 2, 0, obaq_setreq(INT(0), REAL(1)), 0) \
    X(qgetreq, 1, 1, obaq_getreq(TO_REAL(0), INT(0)), 0) \
    X(qgetptr, 1, 1, obaq_getptr(), 0) \
    X(qborder, 4, 0, obaq_border(REAL(0), REAL(1), REAL(2), REAL(3)), -100, -100, 100, 100) \
    X(qgravity, 2, 0, obaq_gravity(REAL(0), REAL(1)), 0, 0.005) \
    X(qcnvaxis, 3, 2, convert_axis(call), 0) \
    X(qgetaxis, 2, 2, obaq_getaxis(INT(0), TO_INT(0), TO_INT(1), INT(1)), 0) \
    X(qaddpoly, 10, 1, obaq_addpoly(TO_INT(0), INT(0), PLACEMENT), 3, 0, 0, 0, 10, 10, 1, 1) \
    X(qaddmodel, 10, 1, obaq_addmodel(TO_INT(0), call->model, call->model_length, INT(0), \
                                      PLACEMENT), -1, 0, 0, 0, 10, 10, 1, 1) \
    X(qdel, 1, 0, obaq_del(INT(0)), 0) \
    X(qpos, 4, 0, obaq_pos(INT(0), REAL(1), REAL(2), REAL(3)), 0) \
    X(qgetpos, 1, 3, obaq_getpos(INT(0), TO_REAL(0), TO_REAL(1), TO_REAL(2)), 0) \
    X(qspeed, 5, 0, obaq_speed(INT(0), REAL(1), REAL(2), REAL(3), INT(4)), 0) \
    X(qgetspeed, 1, 3, obaq_getspeed(INT(0), TO_REAL(0), TO_REAL(1), TO_REAL(2)), 0) \
    X(qweight, 3, 0, obaq_weight(INT(0), REAL(1), REAL(2)), 0, 6, 1200) \
    X(qgetweight, 1, 2, obaq_getweight(INT(0), TO_REAL(0), TO_REAL(1)), 0) \
    X(qdamper, 3, 0, obaq_damper(INT(0), REAL(1), REAL(2)), 0, 0.7, 1) \
    X(qgetdamper, 1, 2, obaq_getdamper(INT(0), TO_REAL(0), TO_REAL(1)), 0) \
    X(qinertia, 3, 0, obaq_inertia(INT(0), REAL(1), REAL(2)), 0, 0.999, 1) \
    X(qgetinertia, 1, 2, obaq_getinertia(INT(0), TO_REAL(0), TO_REAL(1)), 0) \
    X(qgroup, 4, 0, obaq_group(INT(0), INT(1), INT(2), INT(3)), 0, 1) \
    X(qgetgroup, 1, 3, obaq_getgroup(INT(0), TO_INT(0), TO_INT(1), TO_INT(2)), 0) \
    X(qtype, 3, 0, obaq_type(INT(0), INT(1), INT(2)), 0) \
    X(qgettype, 1, 1, obaq_gettype(INT(0), TO_INT(0)), 0) \
    X(qstat, 3, 0, obaq_stat(INT(0), INT(1), INT(2)), 0) \
    X(qgetstat, 1, 2, obaq_getstat(INT(0), TO_INT(0), TO_INT(1)), 0) \
    X(qmat, 4, 0, obaq_mat(INT(0), INT(1), INT(2), INT(3)), 0) \
    X(qgetmat, 1, 3, obaq_getmat(INT(0), TO_INT(0), TO_INT(1), TO_INT(2)), 0) \
    X(qmat2, 5, 0, obaq_mat2(INT(0), INT(1), INT(2), REAL(3), REAL(4)), 0, 0, 0, 1, 1) \
    X(qgetmat2, 1, 4, obaq_getmat2(INT(0), TO_INT(0), TO_INT(1), TO_REAL(2), TO_REAL(3)), 0) \
    X(qmat3, 3, 0, obaq_mat3(INT(0), INT(1), INT(2)), 0, 0, 256) \
    X(qgetmat3, 1, 2, obaq_getmat3(INT(0), TO_INT(0), TO_INT(1)), 0) \
    X(quser, 4, 0, obaq_user(INT(0), INT(1), INT(2), INT(3)), 0) \
    X(qgetuser, 1, 3, obaq_getuser(INT(0), TO_INT(0), TO_INT(1), TO_INT(2)), 0) \
    X(quser2, 4, 0, obaq_user2(INT(0), REAL(1), REAL(2), REAL(3)), 0) \
    X(qgetuser2, 1, 3, obaq_getuser2(INT(0), TO_REAL(0), TO_REAL(1), TO_REAL(2)), 0) \
    X(qpush, 6, 0, obaq_push(INT(0), REAL(1), REAL(2), REAL(3), REAL(4), INT(5)), \
      0, 0, 0, 0, 0, 1) \
    X(qblast, 5, 0, obaq_blast(REAL(0), REAL(1), REAL(2), REAL(3), REAL(4)), 0, 0, 1, 1, 9999) \
    X(qinner, 3, 1, obaq_inner(TO_INT(0), REAL(0), REAL(1), INT(2)), 0, 0, -1) \
    X(qfind, 2, 0, obaq_find(INT(0), INT(1)), -1) \
    X(qnext, 0, 1, obaq_next(TO_INT(0)), 0) \
    X(qcollision, 2, 0, obaq_collision(INT(0), INT(1)), 0, -1) \
    X(qgetcol, 0, 3, obaq_getcol(TO_INT(0), TO_REAL(1), TO_REAL(2)), 0) \
    X(qgetcol2, 0, 3, obaq_getcol2(TO_REAL(0), TO_REAL(1), TO_REAL(2)), 0) \
    X(qgetcol3, 0, 2, obaq_getcol3(TO_REAL(0), TO_REAL(1)), 0)
// clang-format on

#define DEFINE_RUN(name, inputs, outputs, expression, ...)                                         \
    static int run_##name(command_call *call) {                                                    \
        (void)call;                                                                                \
        return expression;                                                                         \
    }

#define LIST(name, inputs, outputs, expression, ...)                                               \
    {#name, run_##name, inputs, outputs, {__VA_ARGS__}},

COMMANDS(DEFINE_RUN)

static const case_command commands[] = {COMMANDS(LIST)};

const case_command *find_command(const char *name) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(commands[i].name, name) == 0) {
            return &commands[i];
        }
    }
    return NULL;
}
