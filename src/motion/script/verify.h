// Checking scripts and threads that come from outside, so that the machine can run them unchecked.
#ifndef HZ_MOTION_SCRIPT_VERIFY_H
#define HZ_MOTION_SCRIPT_VERIFY_H

#include "motion/script/code.h"
#include "motion/script/threads.h"

// What holds whenever a thread comes to an instruction.
typedef struct hz_site {
    int32_t routine; // HZ_NONE if none ever does
    int32_t depth;   // of the routine's values
    int32_t next;    // of those that are still to check
} hz_site;

// Is a block of `size` bytes a script whose code stays within its tables and its stack? It fills in
// a site for each instruction, and those take no more than `size` bytes.
bool hz_script_is_sound(const hz_script *script, size_t size, hz_site *sites);

// Could the thread have come to this place with this stack?
bool hz_thread_is_sound(const hz_script *script, const hz_site *sites, const hz_thread *thread,
                        const double *stack);

#endif
