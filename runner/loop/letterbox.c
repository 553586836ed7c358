#include "loop/letterbox.h"

#include <math.h>

letterbox fit_letterbox(window_size picture, window_size room) {
    double scale = fmin((double)room.width / picture.width, (double)room.height / picture.height);
    int width = (int)fmax(round(picture.width * scale), 1);
    int height = (int)fmax(round(picture.height * scale), 1);
    return (letterbox){(room.width - width) / 2, (room.height - height) / 2, width, height};
}

int rescale(int pixel, int from, int to) {
    return (int)floor((pixel + 0.5) * to / from);
}
