// Whole files in and out of memory. Each function that can fail returns why it did, or NULL.
#ifndef RUNNER_DISK_DISK_H
#define RUNNER_DISK_DISK_H

#include <stdbool.h>
#include <stddef.h>

// From malloc. A zero follows the bytes.
typedef struct file_bytes {
    char *bytes;
    size_t size;
} file_bytes;

extern const char NO_SUCH_FILE[], NO_MEMORY[]; // failures to compare with, by address

// Free the bytes either way.
const char *disk_read(const char *path, file_bytes *read);

// The file is whole afterwards, old or new, even if the machine stops meanwhile. Makes the folders
// that lead to it.
const char *disk_replace(const char *path, const char *bytes, size_t size);

bool is_a_folder(const char *path);

// Whether a plain file is there that does not begin as the signature does. Outputs ask first, so
// that a slip such as `hazumi run --record game.lua` costs nobody their game.
bool holds_something_else(const char *path, const char *signature);

bool ends_with(const char *name, const char *ending);

// The three in a row, from malloc; or NULL.
char *join_texts(const char *first, const char *second, const char *third);

#endif
