// The part of the disk that a game may read.
#ifndef RUNNER_DISK_FOLDER_H
#define RUNNER_DISK_FOLDER_H

#include "disk/disk.h"

// Each returns why it failed, or NULL.

// Whether a game may ask for this path at all, whatever is on the disk.
const char *folder_check_path(const char *path);

// Reads a plain file whose path has passed that check, unless a link on the way leaves the folder.
// `folder` is empty or ends with a slash. Free the bytes either way.
const char *folder_read(const char *folder, const char *path, file_bytes *read);

// The names in the folder that `path` would be in, each followed by a zero. Free them either way.
const char *folder_list_beside(const char *folder, const char *path, file_bytes *names);

// Of two real paths: the rest of `path` after `folder`, or NULL if it is not within.
const char *path_within(const char *path, const char *folder);

// Where all games' save stores are, ending with a slash, from malloc; or NULL if there is no home.
char *folder_of_saves(void);

#endif
