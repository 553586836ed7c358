#define _GNU_SOURCE

#include "pack/libraries.h"

#ifdef __linux__

#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <string.h>

// The parts of the C library only work with each other and with the machine's loader.
static const char *const NEVER_PACKED[] = {"ld-",        "ld64.",    "libc.",       "libm.",
                                           "libmvec.",   "libdl.",   "libpthread.", "librt.",
                                           "libresolv.", "libutil.", "libanl.",     NULL};

// Nothing on the machine calls these but the player, which gets the very ones it was tried with.
// All others are spares: see play.sh.
static const char *const ALWAYS_USED[] = {"libSDL", "liblua",    "libfluidsynth",
                                          "libgif", "libhazumi", NULL};

typedef struct library_packer {
    draft *out;
    borrowed_files *borrowed;
} library_packer;

static bool starts_with_one_of(const char *name, const char *const *starts) {
    while (*starts && strncmp(name, *starts, strlen(*starts)) != 0) {
        starts++;
    }
    return *starts != NULL;
}

static int pack_library(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size;
    library_packer *self = context;
    const char *slash = strrchr(loaded->dlpi_name, '/'); // the program and the kernel's have none
    if (!slash || starts_with_one_of(slash + 1, NEVER_PACKED)) {
        return 0;
    }
    char folder[PATH_MAX] = "player/lib/";
    if (!starts_with_one_of(slash + 1, ALWAYS_USED)) {
        (void)snprintf(folder, sizeof folder, "player/spare/%s/", slash + 1);
    }
    borrow(self->out, self->borrowed, folder, slash + 1, loaded->dlpi_name);
    return self->out->has_failed;
}

void pack_program(draft *out, borrowed_files *borrowed) {
    draft_copy(out, "player/", "hazumi", "/proc/self/exe");
    draft_make_runnable(out, "player/", "hazumi");
    dl_iterate_phdr(pack_library, &(library_packer){out, borrowed});
}

#else

void pack_program(draft *out, borrowed_files *borrowed) {
    (void)borrowed;
    draft_fail(out, "hazumi", "it works on Linux only");
}

#endif
