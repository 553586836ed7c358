// The commands of OBAQ, the physics module of the HSP3 language, on Hazumi. This header is not part
// of hazumi.h: it belongs to the shared library hazumi_obaq, which has one world, for one thread.
//
// The function obaq_NAME is the command qNAME of docs/hsp.md, with its parameters in their order.
// It returns HSP's `stat`: 0, or 1 after a failure, which changes nothing, writes no output, and
// leaves a message for obaq_geterror. Time counts in steps, and y runs down. No pointer may be
// NULL.
#ifndef HAZUMI_OBAQ_H
#define HAZUMI_OBAQ_H

#include "api.h"

#if defined(_WIN32) && defined(OBAQ_EXPORTS)
#define OBAQ_COMMAND HZ_API __declspec(dllexport) int __stdcall
#elif defined(_WIN32)
#define OBAQ_COMMAND HZ_API __declspec(dllimport) int __stdcall
#else
#define OBAQ_COMMAND HZ_API int
#endif

// hsp3dish.as numbers the same requests from 39, and those numbers are taken too.
enum {
    OBAQ_REQ_NONE = 0,
    OBAQ_REQ_PHYSICS_RATE,
    OBAQ_REQ_MAXOBJ,
    OBAQ_REQ_MAXLOG,
    OBAQ_REQ_DEFAULT_WEIGHT,
    OBAQ_REQ_DEFAULT_MOMENT,
    OBAQ_REQ_DEFAULT_DAMPER,
    OBAQ_REQ_DEFAULT_FRICTION,
};

enum {
    OBAQ_TYPE_INNER = 1,
    OBAQ_TYPE_BINDX = 0x40,
    OBAQ_TYPE_BINDY = 0x80,
    OBAQ_TYPE_BINDR = 0x100,
    OBAQ_TYPE_BIND = 0x1c0,
    OBAQ_TYPE_NEST = 0x20000,
    OBAQ_TYPE_AUTOWIPE = 0x100000,
};

enum { OBAQ_STAT_RESERVE = 0, OBAQ_STAT_SLEEP, OBAQ_STAT_ACTIVE };
enum { OBAQ_COLSW_NONE = 0, OBAQ_COLSW_ACTIVE, OBAQ_COLSW_ALL, OBAQ_COLSW_NEST };

enum {
    OBAQ_MAT_NONE = 0,
    OBAQ_MAT_SPR,
    OBAQ_MAT_SPR2,
    OBAQ_MAT_WIRE,
    OBAQ_MAT_WIRE2,
    OBAQ_MAT_FILL,
    OBAQ_MAT_DELAY = 0x1000,
};

enum { OBAQ_ANIM_LOOP = 0, OBAQ_ANIM_ONCE, OBAQ_ANIM_BOUNCE };
enum { OBAQ_AXIS_WORLD = 0, OBAQ_AXIS_LOCAL, OBAQ_AXIS_SCREEN };

// The world. The size of the screen, in pixels, counts from the next obaq_reset or obaq_border.
OBAQ_COMMAND obaq_screen(int width, int height);
OBAQ_COMMAND obaq_reset(void);
OBAQ_COMMAND obaq_term(void);
OBAQ_COMMAND obaq_restart(void); // not a command: obaq_term, and all settings as they were at first
OBAQ_COMMAND obaq_exec(void);
OBAQ_COMMAND obaq_setreq(int request, double value);
OBAQ_COMMAND obaq_getreq(double *value, int request);
OBAQ_COMMAND obaq_border(double x1, double y1, double x2, double y2);
OBAQ_COMMAND obaq_gravity(double x, double y);
OBAQ_COMMAND obaq_getgravity(double *x, double *y);
OBAQ_COMMAND obaq_getptr(void); // always fails

// Text is cut to `capacity` bytes, with its NUL.
OBAQ_COMMAND obaq_getversion(char *text, int capacity);
OBAQ_COMMAND obaq_geterror(char *text, int capacity);

// The view. In any mode but 1, obaq_cnvaxis gives whole numbers.
OBAQ_COMMAND obaq_view(double zoom_x, double zoom_y, double offset_x, double offset_y);
OBAQ_COMMAND obaq_getview(double *zoom_x, double *zoom_y, double *offset_x, double *offset_y);
OBAQ_COMMAND obaq_cnvaxis(double *to_x, double *to_y, double x, double y, int mode);
OBAQ_COMMAND obaq_getaxis(int id, int *x, int *y, int kind);

// Making bodies. Unlike the rest these write their output when they fail, as -1; a model that
// cannot be read leaves it alone. The id is -2, and no failure, if the place is taken.
OBAQ_COMMAND obaq_addpoly(int *id, int sides, double x, double y, double angle, double size_x,
                          double size_y, int colsw, int group, int exclude, int log);
OBAQ_COMMAND obaq_addmodel(int *id, const double *numbers, int length, int count, double x,
                           double y, double angle, double size_x, double size_y, int colsw,
                           int group, int exclude, int log);
OBAQ_COMMAND obaq_addcircle(int *id, double x, double y, double angle, double radius, int colsw,
                            int group, int exclude, int log);
OBAQ_COMMAND obaq_del(int id);

// Shapes. obaq_getvertices writes up to `capacity` x, y pairs, and how many there are.
OBAQ_COMMAND obaq_getshape(int id, int *parts, double *radius);
OBAQ_COMMAND obaq_getvertices(int id, double *numbers, int capacity, int *count, int axis,
                              int part);

// Motion. As in OBAQ, a missing id is no failure for a setter, though it leaves a message.
OBAQ_COMMAND obaq_pos(int id, double x, double y, double angle);
OBAQ_COMMAND obaq_getpos(int id, double *x, double *y, double *angle);
OBAQ_COMMAND obaq_speed(int id, double x, double y, double spin, int option);
OBAQ_COMMAND obaq_getspeed(int id, double *x, double *y, double *spin);
OBAQ_COMMAND obaq_push(int id, double x, double y, double impulse_x, double impulse_y, int sw);
OBAQ_COMMAND obaq_blast(double x, double y, double power, double nearest, double farthest);

// Properties.
OBAQ_COMMAND obaq_weight(int id, double weight, double moment);
OBAQ_COMMAND obaq_getweight(int id, double *weight, double *moment);
OBAQ_COMMAND obaq_damper(int id, double damper, double friction);
OBAQ_COMMAND obaq_getdamper(int id, double *damper, double *friction);
OBAQ_COMMAND obaq_inertia(int id, double inertia, double gravity_factor);
OBAQ_COMMAND obaq_getinertia(int id, double *inertia, double *gravity_factor);
OBAQ_COMMAND obaq_group(int id, int group, int exclude, int log);
OBAQ_COMMAND obaq_getgroup(int id, int *group, int *exclude, int *log);
OBAQ_COMMAND obaq_type(int id, int bits, int option);
OBAQ_COMMAND obaq_gettype(int id, int *bits);
OBAQ_COMMAND obaq_stat(int id, int state, int frames);
OBAQ_COMMAND obaq_getstat(int id, int *state, int *steps);
OBAQ_COMMAND obaq_user(int id, int first, int second, int third);
OBAQ_COMMAND obaq_getuser(int id, int *first, int *second, int *third);
OBAQ_COMMAND obaq_user2(int id, double first, double second, double third);
OBAQ_COMMAND obaq_getuser2(int id, double *first, double *second, double *third);

// Materials. For a wire, `image` and `cell` are colours.
OBAQ_COMMAND obaq_mat(int id, int type, int image, int cell);
OBAQ_COMMAND obaq_getmat(int id, int *type, int *image, int *cell);
OBAQ_COMMAND obaq_mat2(int id, int offset_x, int offset_y, double zoom_x, double zoom_y);
OBAQ_COMMAND obaq_getmat2(int id, int *offset_x, int *offset_y, double *zoom_x, double *zoom_y);
OBAQ_COMMAND obaq_mat3(int id, int gmode, int rate);
OBAQ_COMMAND obaq_getmat3(int id, int *gmode, int *rate);
OBAQ_COMMAND obaq_anim(int id, int cells, int frames, int mode);
OBAQ_COMMAND obaq_getanim(int id, int *cell, int *finished);

// Searches.
OBAQ_COMMAND obaq_inner(int *found, double x, double y, int id);
OBAQ_COMMAND obaq_find(int group, int state);
OBAQ_COMMAND obaq_next(int *id);
OBAQ_COMMAND obaq_ray(int *id, double x1, double y1, double x2, double y2, int exclude, int ignore);
OBAQ_COMMAND obaq_getray(double *x, double *y, double *normal_x, double *normal_y);

// The collision log.
OBAQ_COMMAND obaq_collision(int id, int other);
OBAQ_COMMAND obaq_getcol(int *other, double *x, double *y);
OBAQ_COMMAND obaq_getcol2(double *depth, double *normal_x, double *normal_y);
OBAQ_COMMAND obaq_getcol3(double *bound, double *slide);

// Joints. The types are those of hz_joint_type.
OBAQ_COMMAND obaq_addjoint(int *joint, int type, int id, int other, double x, double y, double x2,
                           double y2);
OBAQ_COMMAND obaq_deljoint(int joint);
OBAQ_COMMAND obaq_jointlimit(int joint, double lower, double upper);
OBAQ_COMMAND obaq_jointspring(int joint, double period, double damping);
OBAQ_COMMAND obaq_jointmotor(int joint, double speed, double force);
OBAQ_COMMAND obaq_jointbreak(int joint, double force, double torque);
OBAQ_COMMAND obaq_jointtarget(int joint, double x, double y);
OBAQ_COMMAND obaq_getjoint(int joint, double *angle, double *length, double *force);

// Swarms. The responses, edges, drives and endings are those of swarm.h and pattern.h.
OBAQ_COMMAND obaq_addswarm(int *swarm, double radius, int targets, int response, double weight,
                           int capacity);
OBAQ_COMMAND obaq_delswarm(int swarm);
OBAQ_COMMAND obaq_swarmarena(int swarm, double x1, double y1, double x2, double y2, int edge);
OBAQ_COMMAND obaq_swarmmat(int swarm, int type, int image, int cell, int gmode, int rate);
OBAQ_COMMAND obaq_shoot(int swarm, double x, double y, double angle, double speed, int count,
                        double gap, int user);
OBAQ_COMMAND obaq_pattern(int swarm, const char *text, int drive, int ending);
OBAQ_COMMAND obaq_cancel(int swarm, double x, double y, double radius);
OBAQ_COMMAND obaq_getswarm(int swarm, int *bullets, int *hits);
OBAQ_COMMAND obaq_getbullet(int swarm, int index, double *x, double *y, double *speed_x,
                            double *speed_y, int *user);
OBAQ_COMMAND obaq_gethit(int swarm, int index, int *id, double *x, double *y, int *user);

// Emitters, which run BulletML or one of Hazumi's scripts. The states are those of hz_progress.
OBAQ_COMMAND obaq_addbulletml(int *emitter, int swarm, const char *text, double x, double y, int id,
                              double rank);
OBAQ_COMMAND obaq_addscript(int *emitter, int swarm, const char *text, double x, double y, int id,
                            double rank);
OBAQ_COMMAND obaq_delemitter(int emitter);
OBAQ_COMMAND obaq_emitterpos(int emitter, double x, double y);
OBAQ_COMMAND obaq_aim(int emitter, int id, double x, double y);
OBAQ_COMMAND obaq_getemitter(int emitter, double *x, double *y, int *state);

// obaq_save makes a save and gives its size; obaq_getsave copies it. obaq_load needs no world, and
// `size` may be more than the save's.
OBAQ_COMMAND obaq_save(int *size);
OBAQ_COMMAND obaq_getsave(void *bytes, int capacity);
OBAQ_COMMAND obaq_load(const void *bytes, int size);

// Drawing makes a list of ints: each stroke's kind, and then its fields, in pixels.
enum {
    OBAQ_STROKE_COLOR = 0, // red, green, blue
    OBAQ_STROKE_PATH,      // a count, and that many x, y pairs
    OBAQ_STROKE_DOT,       // x, y
    OBAQ_STROKE_RING,      // x1, y1, x2, y2 of the box around it
    OBAQ_STROKE_IMAGE,     // for what follows: image, gmode, rate, and a cell's width and height
    OBAQ_STROKE_SPRITE,    // the cell's x, y; the centre's x, y; width, height; microradians
    OBAQ_STROKE_QUAD,      // four x and four y on the screen, then the same in the image
};

typedef struct obaq_image {
    int width, height; // 0 if there is no such image
    int cell_width, cell_height;
} obaq_image;

typedef obaq_image obaq_image_reader(int image, void *context);

// obaq_draw makes the list and gives its size; obaq_getstrokes copies up to `capacity` ints of it.
// With a NULL reader there are no images.
OBAQ_COMMAND obaq_draw(int mode, obaq_image_reader *reader, void *context, int *size);
OBAQ_COMMAND obaq_getstrokes(int *list, int capacity);

#endif
