#ifndef OBAQ_MATERIALS_H
#define OBAQ_MATERIALS_H

#include "layer.h"

material_look plain_look(int type, int image, int cell);

bool check_animation(int cells, int frames, int mode);

// The cell that an animation has come to.
int current_cell(const material_look *look);

void age_look(material_look *look); // by a frame

#endif
