#include "gif/palette.h"

#include <stdlib.h>

// Pixels are tallied in cells of 4 by 4 by 4 levels, each of which stands for its mean.
enum { CELL_BITS = 6, CELL_COUNT = 1 << 3 * CELL_BITS };

typedef struct cell {
    uint32_t count, sums[3];
    int key;
} cell;

typedef struct box {
    cell *first, *end;
    double mean[3];
    double error; // squared, along the axis where that is greatest
    int axis;
} box;

struct palette {
    cell cells[CELL_COUNT]; // those in use, packed
    int cell_count;
    int places[CELL_COUNT]; // by key: 0 if unused; else from 1, the cell and later its colour
};

palette *palette_create(void) {
    return calloc(1, sizeof(palette));
}

void palette_destroy(palette *self) {
    free(self);
}

void palette_clear(palette *self) {
    while (self->cell_count > 0) {
        self->places[self->cells[--self->cell_count].key] = 0;
    }
}

static int key_of(pixel wanted) {
    return (int)((wanted >> 6 & 0x3F000) | (wanted >> 4 & 0xFC0) | (wanted >> 2 & 0x3F));
}

void palette_add(palette *self, pixel wanted) {
    int key = key_of(wanted);
    if (self->places[key] == 0) {
        self->cells[self->cell_count++] = (cell){.key = key};
        self->places[key] = self->cell_count;
    }
    cell *tally = &self->cells[self->places[key] - 1];
    tally->count++;
    for (int axis = 0; axis < 3; axis++) {
        tally->sums[axis] += wanted >> 8 * axis & 0xFF;
    }
}

static double level(const cell *tally, int axis) {
    return (double)tally->sums[axis] / tally->count;
}

static box measure(cell *first, cell *end) {
    box result = {.first = first, .end = end};
    for (int axis = 0; axis < 3; axis++) {
        double count = 0, sum = 0, squares = 0;
        for (const cell *tally = first; tally < end; tally++) {
            count += tally->count;
            sum += tally->sums[axis];
            squares += tally->sums[axis] * level(tally, axis);
        }
        result.mean[axis] = sum / count;
        double error = squares - sum * result.mean[axis];
        if (end - first > 1 && error > result.error) {
            result.error = error;
            result.axis = axis;
        }
    }
    return result;
}

// Cells differ by a level or more along some axis, so neither half of a box is empty.
static box split(box *whole) {
    cell *middle = whole->first;
    for (cell *tally = whole->first; tally < whole->end; tally++) {
        if (level(tally, whole->axis) <= whole->mean[whole->axis]) {
            cell moved = *middle;
            *middle++ = *tally;
            *tally = moved;
        }
    }
    box upper = measure(middle, whole->end);
    *whole = measure(whole->first, middle);
    return upper;
}

static box *worst_of(box *boxes, int count) {
    box *worst = boxes;
    for (int i = 1; i < count; i++) {
        worst = boxes[i].error > worst->error ? &boxes[i] : worst;
    }
    return worst;
}

int palette_choose(palette *self, pixel colors[MAX_COLORS]) {
    if (self->cell_count == 0) {
        return 0;
    }
    box boxes[MAX_COLORS] = {measure(self->cells, self->cells + self->cell_count)};
    int count = 1;
    for (; count < MAX_COLORS && count < self->cell_count; count++) {
        boxes[count] = split(worst_of(boxes, count));
    }
    for (int i = 0; i < count; i++) {
        colors[i] = 0;
        for (int axis = 0; axis < 3; axis++) {
            colors[i] |= (pixel)(boxes[i].mean[axis] + 0.5) << 8 * axis;
        }
        for (const cell *tally = boxes[i].first; tally < boxes[i].end; tally++) {
            self->places[tally->key] = i + 1;
        }
    }
    return count;
}

int palette_find(const palette *self, pixel wanted) {
    return self->places[key_of(wanted)] - 1;
}
