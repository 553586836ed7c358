// How a body looks.
#include "materials.h"

#include "bodies.h"

#define MOST_IN_ANIMATION 10000 // cells, or frames a cell

material_look plain_look(int type, int image, int cell) {
    return (material_look){
        .type = type, .image = image, .cell = cell, .zoom = {1, 1}, .gmode = 2, .rate = 256};
}

OBAQ_COMMAND obaq_mat(int id, int type, int image, int cell) {
    BODY_TO_SET(body, id)
    body->look = plain_look(type, image, cell);
    return DONE;
}

OBAQ_COMMAND obaq_getmat(int id, int *type, int *image, int *cell) {
    BODY_TO_READ(body, id)
    *type = body->look.type;
    *image = body->look.image;
    *cell = body->look.cell;
    return DONE;
}

OBAQ_COMMAND obaq_mat2(int id, int offset_x, int offset_y, double zoom_x, double zoom_y) {
    BODY_TO_SET(body, id)
    if (!CHECK_NUMBERS(zoom_x, zoom_y)) {
        return FAILED;
    }
    body->look.offset_x = offset_x;
    body->look.offset_y = offset_y;
    body->look.zoom = vector(zoom_x, zoom_y);
    return DONE;
}

OBAQ_COMMAND obaq_getmat2(int id, int *offset_x, int *offset_y, double *zoom_x, double *zoom_y) {
    BODY_TO_READ(body, id)
    *offset_x = body->look.offset_x;
    *offset_y = body->look.offset_y;
    return give_pair(zoom_x, zoom_y, body->look.zoom);
}

OBAQ_COMMAND obaq_mat3(int id, int gmode, int rate) {
    BODY_TO_SET(body, id)
    body->look.gmode = gmode;
    body->look.rate = rate;
    return DONE;
}

OBAQ_COMMAND obaq_getmat3(int id, int *gmode, int *rate) {
    BODY_TO_READ(body, id)
    *gmode = body->look.gmode;
    *rate = body->look.rate;
    return DONE;
}

bool check_animation(int cells, int frames, int mode) {
    return check_range("cells", cells, 0, MOST_IN_ANIMATION) &&
           check_range("frames", frames, cells ? 1 : 0, MOST_IN_ANIMATION) &&
           check_range("mode", mode, OBAQ_ANIM_LOOP, OBAQ_ANIM_BOUNCE);
}

OBAQ_COMMAND obaq_anim(int id, int cells, int frames, int mode) {
    BODY_TO_SET(body, id)
    if (!check_animation(cells, frames, mode)) {
        return FAILED;
    }
    body->look.cells = cells;
    body->look.frames_a_cell = frames;
    body->look.ending = mode;
    body->look.age = 0;
    return DONE;
}

static int frames_in_round(const material_look *look) {
    bool goes_back = look->ending == OBAQ_ANIM_BOUNCE && look->cells > 1;
    return (goes_back ? 2 * look->cells - 2 : look->cells) * look->frames_a_cell;
}

static bool is_finished(const material_look *look) {
    return look->age >= frames_in_round(look);
}

void age_look(material_look *look) {
    look->age += !is_finished(look);
    if (look->ending != OBAQ_ANIM_ONCE && is_finished(look)) {
        look->age = 0;
    }
}

int current_cell(const material_look *look) {
    if (look->cells == 0) {
        return look->cell;
    }
    int last = look->cells - 1, place = is_finished(look) ? last : look->age / look->frames_a_cell;
    return whole((double)look->cell + (place <= last ? place : 2.0 * last - place));
}

OBAQ_COMMAND obaq_getanim(int id, int *cell, int *finished) {
    BODY_TO_READ(body, id)
    *cell = current_cell(&body->look);
    *finished = is_finished(&body->look);
    return DONE;
}
