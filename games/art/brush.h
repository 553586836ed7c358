// A small painter. It paints with hard edges on a finer grid, and averages that into pixels.
#ifndef GAMES_ART_BRUSH_H
#define GAMES_ART_BRUSH_H

#include <stdbool.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define PI 3.14159265358979323846

typedef struct point {
    double x, y;
} point;

typedef struct ink {
    double red, green, blue, alpha; // from 0 to 1
} ink;

// What is painted beyond its left or right edge comes in at the other, so a backdrop has no seam.
typedef struct sheet {
    int width, height;
    int cell_width, cell_height;
    point origin; // of all that is painted; at first the top left corner
    ink *samples; // multiplied by their alpha
} sheet;

// A triangle of folded paper. Its tone is from 0, in shadow, to 1, in the light.
typedef struct facet {
    double tone;
    point a, b, c;
} facet;

typedef struct paper {
    uint32_t shadow, light;
} paper;

ink rgb(uint32_t hex);
ink faded(ink color, double alpha);
ink mixed(ink from, ink to, double share);
double ramp(double value, double from, double to); // smoothly from 0 to 1
double noise(int index);                           // from 0 to 1, the same for the same index
point polar(double angle, double radius);

bool sheet_create(sheet *page, int cell_width, int cell_height, int columns, int rows);
bool sheet_save(const sheet *page, const char *path);
void sheet_destroy(sheet *page);

// Moves the origin to the middle of a cell. Cells count from 0, row after row.
void enter_cell(sheet *page, int cell);

// Paints whatever `shader` gives for each point of a rectangle.
void shade(sheet *page, point min, point max, ink (*shader)(point at, const void *data),
           const void *data);

void box(sheet *page, ink color, point min, point max);
void oval(sheet *page, ink color, point center, point radii);
void disc(sheet *page, ink color, point center, double radius);
void glow(sheet *page, ink color, point center, double radius);
void triangle(sheet *page, ink color, point a, point b, point c);

// A piece of origami: shaded facets with bright creases, and a dark line round them all.
void fold(sheet *page, paper stock, const facet *facets, int count);

#endif
