#include "sound/late_library.h"

#include <SDL_loadso.h>

#include <string.h>

bool load_late_library(const char *file, const char *const *names, void *functions) {
    void *library = SDL_LoadObject(file); // for good: GLib, which both use, cannot be unloaded
    for (size_t i = 0; library && names[i]; i++) {
        void *address = SDL_LoadFunction(library, names[i]);
        if (!address) {
            return false;
        }
        memcpy((char *)functions + i * sizeof address, &address, sizeof address);
    }
    return library != NULL;
}
