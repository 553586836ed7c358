// hazumi check: finds what is wrong with scripts, BulletML and games, without playing them.
#ifndef RUNNER_CHECK_CHECK_H
#define RUNNER_CHECK_CHECK_H

#include <stdbool.h>

// Says of each file that it is ok, or on standard error what is wrong. The list ends with NULL.
bool check_files(char *const *paths);

#endif
