// hazumi check: reads files as a game, a script or BulletML, and runs none of them.
#ifndef RUNNER_CHECK_H
#define RUNNER_CHECK_H

#include <stdbool.h>

// `paths` ends with NULL. Says what is wrong with each on standard error.
bool check_files(char *const *paths);

#endif
