// The list of strokes that qdraw plays. Points are in pixels.
#ifndef OBAQ_STROKES_H
#define OBAQ_STROKES_H

#include "layer.h"

void begin_strokes(void);
bool end_strokes(void); // false, with a message, if memory ran out

// A colour or an image that is already in use is not set again.
void stroke_color(int rgb);
void stroke_image(const material_look *look, obaq_image image);

// A path goes through that many points, each given by stroke_point.
void stroke_path(int count);
void stroke_point(hz_vec2 point);

void stroke_dot(hz_vec2 point);
void stroke_ring(hz_vec2 center, hz_vec2 radii);
void stroke_sprite(hz_vec2 cell, hz_vec2 center, hz_vec2 size, float angle);
void stroke_quad(const hz_vec2 corners[4], const hz_vec2 in_image[4]);

#endif
