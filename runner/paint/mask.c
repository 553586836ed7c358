// Each edge adds, to the pixels that it crosses, the change of cover from the pixel before; a
// running sum along a row is then the exact area. Raph Levien describes this in "Inside the fastest
// font renderer in the world".
#include "paint/mask.h"

#include "paint/convex.h"
#include "paint/figure.h"
#include "paint/span.h"

#include <math.h>

enum { FULL = 1 << 16 };

// Some rows of the canvas. Each has one spare column. The sums wrap round, as signed ones would.
typedef struct ledger {
    span columns, rows;
    uint32_t *changes;
} ledger;

static int row_length(span columns) {
    return columns.end - columns.first + 1;
}

// The mean of max(x, 0), as x goes evenly from `low` to `high`.
static double mean_above_zero(double low, double high) {
    if (low >= 0) {
        return (low + high) / 2;
    }
    return high <= 0 ? 0 : high * high / (2 * (high - low));
}

// A piece of an edge that lies in one row, from x = `left` to `right`. All beyond it gains `gain`.
static void enter_piece(uint32_t *row, int width, double left, double right, double gain) {
    int first = (int)smaller(larger(left, 0), width),
        end = (int)smaller(larger(right + 1, 0), width);
    int32_t before = 0;
    for (int x = first; x < end; x++) {
        double share =
            mean_above_zero(x + 1 - right, x + 1 - left) - mean_above_zero(x - right, x - left);
        int32_t now = (int32_t)(gain * smaller(larger(share, 0), 1));
        row[x] += (uint32_t)(now - before);
        before = now;
    }
    row[end] += (uint32_t)((int32_t)gain - before);
}

static void enter_edge(const ledger *book, hz_vec2 from, hz_vec2 to, double turn) {
    hz_vec2 top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    if (top.y == bottom.y) {
        return;
    }
    double slope = ((double)bottom.x - top.x) / ((double)bottom.y - top.y);
    double sign = from.y < to.y ? -turn : turn, start = (double)top.x - book->columns.first;
    span rows = pixels_between(top.y - 0.5, bottom.y + 0.5, book->rows);
    int length = row_length(book->columns);
    for (int y = rows.first; y < rows.end; y++) {
        double high = larger(top.y, y), low = smaller(bottom.y, y + 1);
        double a = start + (high - top.y) * slope, b = start + (low - top.y) * slope;
        enter_piece(book->changes + (ptrdiff_t)(y - book->rows.first) * length, length - 1,
                    smaller(a, b), larger(a, b), sign * (low - high) * FULL);
    }
}

static bool has_area(const hz_figure *figure) {
    return !figure->hollow &&
           (figure->type == HZ_FIGURE_POLYGONS || figure->type == HZ_FIGURE_CIRCLES);
}

static void enter_figure(const ledger *book, const hz_figure *figure, affine move) {
    hz_vec2 points[MOST_CORNERS];
    int count = trace_figure(points, figure, move);
    double turn = winding(points, count);
    for (int i = 0; i < count; i++) {
        enter_edge(book, points[i], points[i + 1 < count ? i + 1 : 0], turn);
    }
}

static void read_row(const ledger *book, int y, mask_reader *reader, void *context) {
    const uint32_t *change =
        book->changes + (ptrdiff_t)(y - book->rows.first) * row_length(book->columns);
    uint32_t sum = 0;
    for (int x = book->columns.first; x < book->columns.end; x += STRIP_PIXELS) {
        strip cover;
        int count = strip_length(x, book->columns.end);
        pixel any = 0;
        for (int i = 0; i < count; i++) {
            sum += *change++;
            pixel share = sum > INT32_MAX ? 0 : sum >> 8;
            cover.pixels[i] = (share < 255 ? share : 255) * 0x01010101;
            any |= share;
        }
        if (any) {
            reader(context, x, y, &cover, count);
        }
    }
}

static hz_rect bounds_of(const hz_figure *figures, int count, affine move) {
    hz_rect bounds = NO_BOUNDS;
    for (int i = 0; i < count; i++) {
        hz_vec2 points[MOST_CORNERS];
        int corners = has_area(&figures[i]) ? trace_figure(points, &figures[i], move) : 0;
        for (int k = 0; k < corners; k++) {
            bounds = bounds_with(bounds, points[k], 0.5f);
        }
    }
    return bounds;
}

void scan_mask(const canvas *picture, const hz_figure *figures, int count, affine move,
               mask_reader *reader, void *context) {
    hz_rect bounds = bounds_of(figures, count, move);
    span columns = pixels_between(bounds.min.x, bounds.max.x, (span){0, picture->width});
    span rows = pixels_between(bounds.min.y, bounds.max.y, (span){0, picture->height});
    int length = row_length(columns), at_once = SCRATCH_PIXELS / length;
    for (int top = rows.first; length > 1 && top < rows.end; top += at_once) {
        int end = rows.end - top < at_once ? rows.end : top + at_once;
        ledger book = {columns, {top, end}, picture->scratch};
        memset(book.changes, 0, (size_t)length * (size_t)(end - top) * sizeof *book.changes);
        for (int i = 0; i < count; i++) {
            if (has_area(&figures[i])) {
                enter_figure(&book, &figures[i], move);
            }
        }
        for (int y = top; y < end; y++) {
            read_row(&book, y, reader, context);
        }
    }
}
