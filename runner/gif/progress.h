// A progress bar on standard error, if that is a terminal.
#ifndef RUNNER_GIF_PROGRESS_H
#define RUNNER_GIF_PROGRESS_H

#include <stdint.h>

// In frames. A total of 0 or less is not known, and leaves only the count.
void show_progress(const char *name, int64_t done, int64_t total);
void erase_progress(void);

#endif
