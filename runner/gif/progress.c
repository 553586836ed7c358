#define _POSIX_C_SOURCE 200809L

#include "gif/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static const char FULL[] = "##############################";
enum { BAR_WIDTH = sizeof FULL - 1, LINE_WIDTH = 79 };

// The cursor is left at the start of the line, so that whatever is printed next covers the bar.
void show_progress(const char *name, int64_t done, int64_t total) {
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    if (total > 0) {
        double share = done < total ? (double)done / (double)total : 1;
        (void)fprintf(stderr, "%.20s [%-*.*s] %3d%%\r", name, BAR_WIDTH, (int)(share * BAR_WIDTH),
                      FULL, (int)(share * 100));
    } else {
        (void)fprintf(stderr, "%.20s: %" PRId64 " frames\r", name, done);
    }
}

void erase_progress(void) {
    if (isatty(STDERR_FILENO)) {
        (void)fprintf(stderr, "%*s\r", LINE_WIDTH, "");
    }
}
