// The world as plain lines, polygons and circles in screen coordinates, for any renderer.
#ifndef HAZUMI_DRAW_H
#define HAZUMI_DRAW_H

#include "handles.h"
#include "math.h"

typedef enum hz_figure_type {
    HZ_FIGURE_LINES = 1, // each two points are a line
    HZ_FIGURE_POLYGONS,  // each `sides` points are a convex polygon
    HZ_FIGURE_CIRCLES,   // each point is the centre of a circle of `radius`
    HZ_FIGURE_PATH,      // one line through all the points, reaching `radius` from them all round
} hz_figure_type;

// One collider or laser, or all the bullets of one swarm. Capsules and rounded shapes come as
// polygons, and so do circles under a view that stretches them. A concave polygon or a grid of
// tiles comes as pieces and then, unless it is rounded, as the lines around them; a chain comes
// link by link.
typedef struct hz_figure {
    hz_figure_type type;
    const hz_vec2 *points;
    int point_count;
    int sides;
    float radius;
    float angle; // the body's, on the screen, so that a circle can show its turning
    bool hollow; // draw the outline only
    bool piece;  // draw no outline
    hz_body body;
    hz_collider collider;
    hz_swarm swarm; // none for a collider
    hz_laser laser; // likewise
    bool warning;   // the laser's delay is not over
    hz_joint joint;
} hz_figure;

typedef struct hz_draw_def {
    hz_rect screen; // what lies wholly outside is left out; all zero to keep everything
    float fraction; // between two frames: before the last step at 0. Default 1, now; takes HZ_ZERO
    bool skip_bodies;
    bool skip_bullets; // and lasers
    bool joints;       // adds their lines, a figure for each, after the colliders
} hz_draw_def;

// Colliders first, then lasers, then swarms. The list lasts until the next hz_world_draw.
typedef struct hz_figures {
    const hz_figure *items;
    int count;
} hz_figures;

// A NULL def gives the defaults.
HZ_API hz_figures hz_world_draw(hz_world *world, const hz_draw_def *def);

#endif
