// A body's shape as the script gave it: closed outlines, or one point with a radius.
#ifndef OBAQ_MODEL_H
#define OBAQ_MODEL_H

#include <hazumi/shape.h>

typedef struct outline_model {
    hz_vec2 *points;
    int *ends; // for each part, the index after its last point
    int point_count, part_count;
    float radius;   // of a circle
    hz_rect bounds; // around the shape and the origin
    float reach;    // from the origin
} outline_model;

typedef struct model_part {
    const hz_vec2 *points;
    int count;
} model_part;

// These leave a message and an empty model if they fail.
bool make_polygon_model(outline_model *model, int sides, double size_x, double size_y);
bool make_listed_model(outline_model *model, const double *numbers, int point_count, double size_x,
                       double size_y);
bool make_circle_model(outline_model *model, double radius);

// For filling a model by hand: room for that many points and parts, and then its bounds and reach.
bool allocate_model(outline_model *model, int point_count);
void measure_model(outline_model *model);

void release_model(outline_model *model);

hz_rect box_around(hz_rect box, hz_vec2 center, float radius); // that box and that circle

hz_rect box_of_model(const outline_model *model); // unlike `bounds`, without the origin
model_part part_of(const outline_model *model, int index);

// The engine takes no outline that crosses itself or has no area, and only convex ones as hollow.
// So a part has several forms, from the truest to the one that is always taken.
enum { PART_FORMS = 4 };
hz_shape shape_of_part(const outline_model *model, int index, bool is_inner, int form);

// How far a point in the model's frame lies inside a part; negative outside. The normal is that of
// the nearest surface, and points out.
float depth_in_part(const outline_model *model, int index, hz_vec2 point, hz_vec2 *normal);

#endif
