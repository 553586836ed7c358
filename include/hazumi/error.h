// Failures. Nothing in the library aborts, prints or exits. A call that fails changes nothing,
// returns a status, the zero handle or zeros, and leaves a message that names the cause.
#ifndef HAZUMI_ERROR_H
#define HAZUMI_ERROR_H

#include "api.h"

typedef enum hz_status {
    HZ_OK = 0,
    HZ_BAD_ARGUMENT,  // NULL, NaN, infinite or out of range
    HZ_STALE_HANDLE,  // zero, or its object has been destroyed
    HZ_OUT_OF_MEMORY, // the allocator refused
    HZ_OVER_LIMIT,    // past a stated limit, which the message gives
} hz_status;

// Calls that have no world take an optional hz_error *, and write to it only when they fail.
typedef struct hz_error {
    hz_status status;
    const char *function; // the public function that failed
    char message[240];    // the argument at fault and the fix
    int line, column;     // of a fault in text, from 1, in characters. 0 for other failures
} hz_error;

// Hears each failure of a world, on the thread that made the call. It must not change the world.
typedef void hz_error_callback(const hz_error *error, void *context);

#endif
