// The player's part of a pack: this very program, and the libraries that it has loaded.
#ifndef RUNNER_PACK_LIBRARIES_H
#define RUNNER_PACK_LIBRARIES_H

#include "pack/licences.h"

void pack_program(draft *out, borrowed_files *borrowed);

#endif
