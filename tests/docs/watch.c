// The manual's code calls this where it says hz_world_create, so any failure in a world is fatal.
#include <hazumi/hazumi.h>

#include <stdio.h>
#include <stdlib.h>

static void give_up(const hz_error *error, void *context) {
    fprintf(stderr, "The manual's code failed in %s: %s\n", error->function, error->message);
    exit(EXIT_FAILURE);
}

hz_world *create_watched_world(const hz_world_def *def) {
    hz_world_def watched = def ? *def : (hz_world_def){0};
    watched.on_error = give_up;
    return hz_world_create(&watched);
}
