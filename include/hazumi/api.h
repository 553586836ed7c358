// What every public header shares: linkage, the versions and HZ_ZERO.
#ifndef HAZUMI_API_H
#define HAZUMI_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// MAJOR.MINOR.PATCH. The build takes the version and the soname from this line.
#define HZ_VERSION "0.1.0"

// Releases with the same simulation version turn the same input into the same world, bit for bit.
// It goes up with any release that changes a result. Snapshots and replays record it: a file from
// another simulation version still opens, but play may differ.
#define HZ_SIMULATION_VERSION 1

#ifdef __cplusplus
#define HZ_EXTERN extern "C"
#else
#define HZ_EXTERN extern
#endif

// Marks a public function. A program defines nothing to choose between the static and the shared
// library: they export no data, so on Windows too the same declarations serve both.
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define HZ_API HZ_EXTERN __attribute__((visibility("default")))
#else
#define HZ_API HZ_EXTERN
#endif

// A zeroed field of a def means "the default". Where zero is also a real value, and the field's
// comment says so, write HZ_ZERO to get it. It reads back as 0. Setters take a plain 0.
#define HZ_ZERO 1.0e-37f

#endif
