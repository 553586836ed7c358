// Folders that are compiled into the program, by hazumi_embed_folder of cmake/embed.cmake.
#ifndef RUNNER_EMBEDDED_H
#define RUNNER_EMBEDDED_H

#include <stddef.h>

// A folder is a list of these, in the order of their paths, that ends with a zeroed row.
typedef struct embedded_file {
    const char *path; // within the folder
    const char *bytes;
    size_t size;
} embedded_file;

extern const embedded_file BUILT_IN_GAME[];
extern const embedded_file STARTER_GAME[];
extern const embedded_file ANNOTATIONS[];
extern const embedded_file SOURCE_READER[];

#endif
