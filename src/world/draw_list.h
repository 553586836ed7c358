// Turning hulls and bullets into figures on the screen.
#ifndef HZ_WORLD_DRAW_LIST_H
#define HZ_WORLD_DRAW_LIST_H

#include "swarm/bullets.h"
#include "swarm/rules.h"

#include <hazumi/draw.h>
#include <hazumi/view.h>

// All zero is an empty list.
typedef struct hz_draw_list {
    HZ_ARRAY(hz_figure) figures;
    HZ_ARRAY(hz_vec2) points; // of one figure after another
} hz_draw_list;

// What one call of hz_world_draw works with.
typedef struct hz_pen {
    hz_draw_list *list;
    const hz_allocator *allocator;
    hz_view view;    // with its defaults filled in
    hz_rect visible; // in the world
    float fraction;
} hz_pen;

// Empties the list. `screen` is all zero to keep everything.
hz_pen hz_draw_start(hz_draw_list *list, const hz_allocator *allocator, hz_view view,
                     hz_rect screen, float fraction);

// Each adds one figure, or none if nothing is visible. They return false if there is no memory.
// A hull's figure takes its angle in the world, its handles and `piece` from `owner`.
bool hz_draw_hull(const hz_pen *pen, const hz_hull *hull, hz_transform transform,
                  const hz_figure *owner);
bool hz_draw_bullets(const hz_pen *pen, const hz_bullets *bullets, const hz_rules *rules,
                     hz_swarm swarm);

hz_figures hz_draw_finish(hz_draw_list *list);
void hz_draw_list_release(hz_draw_list *list, const hz_allocator *allocator);

#endif
