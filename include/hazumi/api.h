// What every public header shares: linkage, the version and HZ_ZERO.
#ifndef HAZUMI_API_H
#define HAZUMI_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HZ_VERSION "0.1.0"

#ifdef __cplusplus
#define HZ_API extern "C"
#else
#define HZ_API extern
#endif

// A zeroed field of a def means "the default". Where zero is also a real value, and the field's
// comment says so, write HZ_ZERO to get it. It reads back as 0. Setters take a plain 0.
#define HZ_ZERO 1.0e-37f

#endif
