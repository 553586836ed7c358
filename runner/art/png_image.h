// Reads PNG files.
#ifndef RUNNER_ART_PNG_IMAGE_H
#define RUNNER_ART_PNG_IMAGE_H

#include "paint/sheet.h"

#include <stddef.h>

enum { REASON_SIZE = 160 };

// An image of up to MAX_IMAGE_SIDE each way, and `most_pixels` in all. After a failure its pixels
// are NULL, and `reason` says why in words that follow the file's name.
image decode_png(const void *bytes, size_t size, size_t most_pixels, char reason[REASON_SIZE]);

#endif
