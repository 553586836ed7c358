// Command scripts, for bosses and clever bullets. docs/scripts.md describes the language:
//
//     repeat {
//         fire ring 24, speed 2, sequence 5deg
//         wait 20
//     }
//
// A script is compiled once, needs no world, and never changes. An emitter (emitter.h) runs it.
#ifndef HAZUMI_SCRIPT_H
#define HAZUMI_SCRIPT_H

#include "pattern.h"

#define HZ_MAX_SCRIPT_TEXT 1048576  // bytes
#define HZ_MAX_SCRIPT_SIZE 1048576  // steps of compiled code, and runs of patterns
#define HZ_MAX_SCRIPT_ROUTINES 8192 // with the blocks that new threads run
#define HZ_MAX_SCRIPT_NESTING 100   // of blocks and brackets
#define HZ_MAX_SCRIPT_NAMES 1024    // of routines, signals and swarms together
#define HZ_MAX_SCRIPT_VARIABLES 64  // in sight at once, parameters included
#define HZ_MAX_SCRIPT_SWARMS 31     // that it fires into by name

typedef struct hz_script hz_script;

typedef struct hz_named_pattern {
    const char *name;
    const hz_pattern *pattern;
} hz_named_pattern;

typedef struct hz_script_def {
    const char *text;                 // UTF-8
    size_t text_size;                 // in bytes. 0 if the text ends in a NUL
    const char *name;                 // for the messages of a run, such as a file's
    const hz_named_pattern *patterns; // that it may `follow` by name. They are copied
    int pattern_count;
    hz_allocator allocator;
} hz_script_def;

// These return NULL on failure; for bad text, the error has the line and the column.
HZ_API hz_script *hz_script_create(const hz_script_def *def, hz_error *error);
HZ_API hz_script *hz_script_parse(const char *text, hz_error *error);

// A world keeps its own copy of the scripts that it runs.
HZ_API void hz_script_destroy(hz_script *script);

// The end of the name that it was given, up to HZ_MAX_NAME_SIZE bytes. Never NULL.
HZ_API const char *hz_script_name(const hz_script *script);

// The names of the swarms that it fires `into`, or BulletML's bullets' labels; NULL after the last.
HZ_API const char *hz_script_swarm_name(const hz_script *script, int index);

// The names of the signals that it can send, each once; NULL after the last.
HZ_API const char *hz_script_signal_name(const hz_script *script, int index);

#endif
