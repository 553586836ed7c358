// BulletML, Kenta Cho's language of bullet patterns, compiled to scripts. This header is not part
// of hazumi.h: it belongs to a library of its own, hazumi_bulletml, which needs expat.
//
// An emitter runs the result like any script. Patterns behave as under libbulletml 0.0.6.
#ifndef HAZUMI_BULLETML_H
#define HAZUMI_BULLETML_H

#include "script.h"

// The limits of scripts hold too.
#define HZ_MAX_BULLETML_DECLARATIONS 100  // of entities and attributes, in the DOCTYPE
#define HZ_MAX_BULLETML_EXPANSION 4194304 // bytes of text with its entities, and of attributes

typedef struct hz_bulletml_def {
    // A file's bytes, in UTF-8, UTF-16, Shift_JIS, EUC-JP, or the encoding that it declares.
    const char *text;
    size_t text_size; // 0 if the text ends in a NUL
    const char *name; // for the messages of a run, such as the file's

    // BulletML counts pixels a frame, with y down. These fit it to other worlds.
    double speed; // what its speed 1 is in the world. Default 1
    bool y_up;

    hz_allocator allocator; // expat and iconv use the C library's
} hz_bulletml_def;

// Returns NULL on failure; for a bad file, the error has the line and the column. Nothing that the
// file refers to is ever loaded. End the script with hz_script_destroy.
HZ_API hz_script *hz_bulletml_compile(const hz_bulletml_def *def, hz_error *error);

#endif
