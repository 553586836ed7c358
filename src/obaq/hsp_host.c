// What qdraw must know of HSP's windows and no HSP command tells: the size of an image's cells, and
// the size that `gmode` has set. This reads them, and never writes, through HSP's plug-in
// interface.
#include "hsp_host.h"

#include "checks.h"

#include <string.h>

// The start of HSPEXINFO, which is the same in every runtime of HSP 3.
typedef struct hsp_services {
    short version[2];
    void *others[17];
    const unsigned char *(*window)(int id); // its BMSCR, or NULL. The id is not checked
} hsp_services;

// A BMSCR begins with these ints. The rest differs from one runtime to the next.
enum { IN_USE_AT = 0, WIDTH_AT = 4, HEIGHT_AT = 8, MOST_PROBED = 640 };

static int copy_size_at, cell_size_at; // in bytes; 0 if unknown

static int int_at(const unsigned char *window, int offset) {
    int value;
    memcpy(&value, window + offset, sizeof value);
    return value;
}

static int short_at(const unsigned char *window, int offset) {
    short value;
    memcpy(&value, window + offset, sizeof value);
    return value;
}

// obaq.as has just set window 0's copy size to mark, mark + 1, and its cells to mark + 2, mark + 3.
OBAQ_COMMAND obaq_hspprobe(void *host, int mark) {
    const unsigned char *window = ((hsp_services *)host)->window(0);
    copy_size_at = cell_size_at = 0;
    for (int at = 0; window && at < MOST_PROBED && !cell_size_at; at += 2) {
        if (int_at(window, at) == mark && int_at(window, at + 4) == mark + 1) {
            copy_size_at = at;
        } else if (short_at(window, at) == mark + 2 && short_at(window, at + 2) == mark + 3) {
            cell_size_at = at;
        }
    }
    return DONE;
}

OBAQ_COMMAND obaq_hspwindow(void *host, int window, int *width, int *height, int *copy_width,
                            int *copy_height) {
    enum { DEFAULT_COPY_SIZE = 32 };
    const unsigned char *fields = ((hsp_services *)host)->window(window);
    *width = int_at(fields, WIDTH_AT);
    *height = int_at(fields, HEIGHT_AT);
    *copy_width = copy_size_at ? int_at(fields, copy_size_at) : DEFAULT_COPY_SIZE;
    *copy_height = copy_size_at ? int_at(fields, copy_size_at + 4) : DEFAULT_COPY_SIZE;
    return DONE;
}

typedef struct image_source {
    const hsp_services *host;
    int safe_window; // HSP's table of windows is known to reach this far
    int top_window;  // the highest that was asked for
} image_source;

static obaq_image read_image(int id, void *context) {
    image_source *source = context;
    source->top_window = id > source->top_window ? id : source->top_window;
    const unsigned char *window =
        id >= 0 && id <= source->safe_window ? source->host->window(id) : NULL;
    if (!window || !int_at(window, IN_USE_AT)) {
        return (obaq_image){0};
    }
    obaq_image image = {.width = int_at(window, WIDTH_AT), .height = int_at(window, HEIGHT_AT)};
    image.cell_width = cell_size_at ? short_at(window, cell_size_at) : image.width;
    image.cell_height = cell_size_at ? short_at(window, cell_size_at + 2) : image.height;
    return image;
}

OBAQ_COMMAND obaq_hspdraw(void *host, int mode, int safe_window, int *top_window, int *size) {
    image_source source = {host, safe_window, 0};
    int stat = obaq_draw(mode, read_image, &source, size);
    *top_window = source.top_window;
    return stat;
}
