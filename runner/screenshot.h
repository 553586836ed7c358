#ifndef RUNNER_SCREENSHOT_H
#define RUNNER_SCREENSHOT_H

#include "paint/canvas.h"

// Writes a PNG file, or says on standard error why it cannot.
bool save_screenshot(const canvas *picture, const char *path);

#endif
