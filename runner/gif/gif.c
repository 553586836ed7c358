// Each picture holds only the pixels that look wrong after the last one, in a palette of their own.
#include "gif/gif.h"

#include "gif/palette.h"
#include "pacer.h"

#include <gif_lib.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The squared distances within which a pixel is left as it is. The eye is harder on a still one.
enum { MOVING_TOLERANCE = 48, STILL_TOLERANCE = 0 };

static const pixel NO_COLOR = UINT32_MAX;

typedef struct spot {
    pixel wanted, shown;
    bool is_wrong;
} spot;

typedef struct region {
    int left, top, right, bottom; // the last two are outside it
} region;

struct gif_writer {
    const char *path;
    FILE *file;
    GifFileType *encoder;
    bool has_failed;
    int shrink, width, height;
    int64_t pictures;
    spot *spots;
    palette *chooser;
};

static int write_bytes(GifFileType *encoder, const GifByteType *bytes, int size) {
    return (int)fwrite(bytes, 1, (size_t)size, encoder->UserData);
}

static bool give_up(gif_writer *self) {
    if (!self->has_failed) {
        (void)fprintf(stderr, "%s: cannot write the animation: %s\n", self->path, strerror(errno));
    }
    self->has_failed = true;
    return false;
}

static bool write_header(gif_writer *self) {
    static const char APPLICATION[] = "NETSCAPE2.0", FOR_EVER[] = {1, 0, 0};
    GifFileType *encoder = self->encoder;
    EGifSetGifVersion(encoder, true);
    return EGifPutScreenDesc(encoder, self->width, self->height, 8, 0, NULL) &&
           EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(encoder, sizeof APPLICATION - 1, APPLICATION) &&
           EGifPutExtensionBlock(encoder, sizeof FOR_EVER, FOR_EVER) &&
           EGifPutExtensionTrailer(encoder);
}

static int divide_up(int number, int divisor) {
    return (number + divisor - 1) / divisor;
}

static bool start(gif_writer *self, int width, int height) {
    self->shrink = divide_up(width > height ? width : height, LONGEST_GIF_SIDE);
    self->width = divide_up(width, self->shrink);
    self->height = divide_up(height, self->shrink);
    self->spots = calloc((size_t)self->width * (size_t)self->height, sizeof *self->spots);
    self->chooser = palette_create();
    self->file = self->spots && self->chooser ? fopen(self->path, "wb") : NULL;
    self->encoder = self->file ? EGifOpen(self->file, write_bytes, NULL) : NULL;
    for (int i = 0; self->spots && i < self->width * self->height; i++) {
        self->spots[i].shown = NO_COLOR;
    }
    return self->encoder && write_header(self);
}

gif_writer *gif_open(const char *path, int width, int height) {
    gif_writer *self = calloc(1, sizeof *self);
    if (!self) {
        give_up(&(gif_writer){.path = path});
        return NULL;
    }
    self->path = path;
    if (!start(self, width, height)) {
        give_up(self);
        gif_close(self);
        return NULL;
    }
    return self;
}

bool gif_close(gif_writer *self) {
    bool is_ended = !self->encoder || EGifCloseFile(self->encoder, NULL);
    bool is_closed = !self->file || fclose(self->file) == 0;
    bool ok = (is_ended && is_closed && !self->has_failed) || give_up(self);
    palette_destroy(self->chooser);
    free(self->spots);
    free(self);
    return ok;
}

static pixel mean_of_square(const canvas *picture, int left, int top, int side) {
    pixel sums[3] = {0}, count = 0;
    for (int y = top; y < top + side && y < picture->height; y++) {
        for (int x = left; x < left + side && x < picture->width; x++, count++) {
            for (int axis = 0; axis < 3; axis++) {
                sums[axis] += canvas_row(picture, y)[x] >> 8 * axis & 0xFF;
            }
        }
    }
    pixel mean = 0;
    for (int axis = 0; count > 0 && axis < 3; axis++) {
        mean |= (sums[axis] + count / 2) / count << 8 * axis;
    }
    return mean;
}

static int squared_distance(pixel wanted, pixel shown) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int gap = (int)(wanted >> shift & 0xFF) - (int)(shown >> shift & 0xFF);
        sum += gap * gap;
    }
    return shown == NO_COLOR ? INT32_MAX : sum;
}

static void widen(region *area, int x, int y) {
    area->left = x < area->left ? x : area->left;
    area->top = y < area->top ? y : area->top;
    area->right = x < area->right ? area->right : x + 1;
    area->bottom = y + 1;
}

// Tallies their colours, and returns their bounds.
static region find_wrong_spots(gif_writer *self, const canvas *picture) {
    region area = {self->width, self->height, 0, 0};
    int shrink = self->shrink;
    spot *here = self->spots;
    palette_clear(self->chooser);
    for (int y = 0; y < self->height; y++) {
        for (int x = 0; x < self->width; x++, here++) {
            pixel wanted = shrink == 1 ? canvas_row(picture, y)[x] & 0xFFFFFF
                                       : mean_of_square(picture, x * shrink, y * shrink, shrink);
            int tolerance = wanted == here->wanted ? STILL_TOLERANCE : MOVING_TOLERANCE;
            here->wanted = wanted;
            here->is_wrong =
                wanted != here->shown && squared_distance(wanted, here->shown) > tolerance;
            if (here->is_wrong) {
                palette_add(self->chooser, wanted);
                widen(&area, x, y);
            }
        }
    }
    return area.right > 0 ? area : (region){0, 0, 1, 1};
}

// In hundredths of a second.
static int64_t time_of(int64_t picture) {
    return (picture * FRAMES_PER_GIF_PICTURE * 100 + FRAMES_PER_SECOND / 2) / FRAMES_PER_SECOND;
}

// The index after the last colour is the clear one.
static bool begin_picture(gif_writer *self, region area, const pixel *colors, int count) {
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)(time_of(self->pictures + 1) - time_of(self->pictures)),
        .TransparentColor = count};
    GifByteType extension[4];
    int size = (int)EGifGCBToExtension(&control, extension);

    GifColorType entries[MAX_COLORS + 1] = {{0}};
    for (int i = 0; i < count; i++) {
        entries[i] = (GifColorType){(GifByteType)(colors[i] >> 16), (GifByteType)(colors[i] >> 8),
                                    (GifByteType)colors[i]};
    }
    int bits = GifBitSize(count + 1);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = entries};
    return EGifPutExtension(self->encoder, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
           EGifPutImageDesc(self->encoder, area.left, area.top, area.right - area.left,
                            area.bottom - area.top, false, &map);
}

// A colour that is no nearer than the one on show would only flicker.
static int mend(const gif_writer *self, spot *here, const pixel *colors, int clear) {
    if (!here->is_wrong) {
        return clear;
    }
    int index = palette_find(self->chooser, here->wanted);
    if (squared_distance(here->wanted, colors[index]) >=
        squared_distance(here->wanted, here->shown)) {
        return clear;
    }
    here->shown = colors[index];
    return index;
}

bool gif_write(gif_writer *self, const canvas *picture) {
    region area = find_wrong_spots(self, picture);
    pixel colors[MAX_COLORS];
    int count = palette_choose(self->chooser, colors);
    bool ok = begin_picture(self, area, colors, count);
    for (int y = area.top; ok && y < area.bottom; y++) {
        GifPixelType row[LONGEST_GIF_SIDE];
        for (int x = area.left; x < area.right; x++) {
            row[x] = (GifPixelType)mend(self, &self->spots[y * self->width + x], colors, count);
        }
        ok = EGifPutLine(self->encoder, row + area.left, area.right - area.left);
    }
    self->pictures++;
    return ok || give_up(self);
}
