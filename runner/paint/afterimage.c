#include "paint/afterimage.h"

#include <math.h>
#include <string.h>

static pixel *row_of(afterimage *memory, int which, int y) {
    return memory->pictures + (size_t)which * memory->room + (size_t)y * (size_t)memory->width;
}

// It rounds towards the new picture, so that every trace fades away in the end.
static void mix_in(uint8_t *restrict now, const uint8_t *restrict past, int count, uint16_t share) {
    for (int i = 0; i < count; i++) {
        uint8_t low = now[i] < past[i] ? now[i] : past[i];
        uint8_t brighter = (uint8_t)(past[i] - low), darker = (uint8_t)(now[i] - low);
        now[i] = (uint8_t)(now[i] + ((uint16_t)(brighter * share) >> 8) -
                           ((uint16_t)(darker * share) >> 8));
    }
}

static bool has_room(const afterimage *memory, const canvas *picture) {
    return (size_t)picture->width * (size_t)picture->height <= memory->room;
}

void afterimage_recall(afterimage *memory, canvas *picture, int64_t frame) {
    if (picture->width != memory->width || picture->height != memory->height ||
        !has_room(memory, picture)) {
        memory->width = picture->width;
        memory->height = picture->height;
        memory->remembered = 0;
    }
    if (memory->remembered == 0 || memory->frames[memory->latest] != frame) {
        memory->latest ^= 1;
        memory->frames[memory->latest] = frame;
        memory->remembered += memory->remembered < 2;
    }
    if (memory->remembered < 2) {
        return;
    }
    int earlier = memory->latest ^ 1;
    double share = hz_pow(memory->share, (double)(frame - memory->frames[earlier]));
    for (int y = 0; y < picture->height; y++) {
        mix_in((uint8_t *)canvas_row(picture, y), (const uint8_t *)row_of(memory, earlier, y),
               picture->width * (int)sizeof(pixel), (uint16_t)lround(share * 256));
    }
}

void afterimage_keep(afterimage *memory, const canvas *picture) {
    for (int y = 0; has_room(memory, picture) && y < picture->height; y++) {
        memcpy(row_of(memory, memory->latest, y), canvas_row(picture, y),
               (size_t)picture->width * sizeof(pixel));
    }
}
