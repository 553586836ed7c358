// Writes an animated GIF that loops. Each call says on standard error why it failed.
#ifndef RUNNER_GIF_GIF_H
#define RUNNER_GIF_GIF_H

#include "paint/canvas.h"

// A GIF counts hundredths of a second, and browsers slow down one that waits fewer than two. So it
// shows every other frame.
enum { FRAMES_PER_GIF_PICTURE = 2 };

// A larger picture is shrunk by a whole factor.
enum { LONGEST_GIF_SIDE = 960 };

typedef struct gif_writer gif_writer;

gif_writer *gif_open(const char *path, int width, int height);
bool gif_write(gif_writer *self, const canvas *picture);
bool gif_close(gif_writer *self);

#endif
