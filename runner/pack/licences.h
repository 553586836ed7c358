// Gathers the licences of the system's files in a pack, from the records of Debian's packages.
#ifndef RUNNER_PACK_LICENCES_H
#define RUNNER_PACK_LICENCES_H

#include "pack/draft.h"

typedef struct borrowed_file {
    char *original; // its real path
    char *package;  // NULL until it is found
} borrowed_file;

typedef struct borrowed_files {
    borrowed_file *items;
    int count;
} borrowed_files;

// Copies a file of the system into the draft, and lists it.
void borrow(draft *out, borrowed_files *list, const char *folder, const char *name,
            const char *original);

// Writes licences/, says on standard error which it could not find, and frees the list.
void pack_licences(draft *out, borrowed_files *list);

#endif
