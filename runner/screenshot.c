#include "screenshot.h"

#include <SDL_image.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

// Returns why it failed, or NULL.
static const char *write_png(SDL_Surface *surface, const char *path) {
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    if (!file) {
        return errno ? strerror(errno) : SDL_GetError();
    }
    SDL_ClearError(); // a short write only leaves a message
    bool written = IMG_SavePNG_RW(surface, file, 0) == 0 && !*SDL_GetError();
    return SDL_RWclose(file) == 0 && written ? NULL : SDL_GetError();
}

bool save_screenshot(const canvas *picture, const char *path) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        picture->pixels, picture->width, picture->height, 32, picture->width * (int)sizeof(pixel),
        SDL_PIXELFORMAT_RGB888);
    const char *failure = surface ? write_png(surface, path) : SDL_GetError();
    if (failure) {
        (void)fprintf(stderr, "%s: cannot write the screenshot: %s\n", path, failure);
    }
    SDL_FreeSurface(surface);
    return !failure;
}
