// Textures that fill a shape.
#ifndef OBAQ_FILL_H
#define OBAQ_FILL_H

#include "layer.h"

// The engine's convex pieces of all bodies, found once for a drawing, by the first body that needs
// them. Start with zeros.
typedef struct body_pieces {
    hz_figures figures;
    int *firsts, *nexts; // chains of figures, by id; indices plus 1
} body_pieces;

void release_pieces(body_pieces *pieces);

// Stretches a cell of the image in use over the box around the body, and cuts it to the shape.
void fill_body(const obaq_body *body, hz_rect cell, body_pieces *pieces);

#endif
