// Patterns: motion, or anything else that changes frame by frame, as data. They need no world.
//
// A pattern is a list of runs, each a vector and the number of frames that it lasts. As text,
// "(-40,0,3),(40,40,3),(40,0,3)" is three runs of three frames. It never changes, so any number of
// objects and threads may share it; each plays it through a cursor of its own.
#ifndef HAZUMI_PATTERN_H
#define HAZUMI_PATTERN_H

#include "allocator.h"
#include "error.h"

#define HZ_MAX_DIMENSIONS 16
#define HZ_MAX_CURSORS 8 // of one track, body or bullet
#define HZ_MAX_PATTERN_RUNS 65536
#define HZ_MAX_PATTERN_FRAMES 1000000000
#define HZ_MAX_SPLINE_POINTS 4096
#define HZ_MAX_PATTERN_NAMES 1024    // different ones
#define HZ_MAX_NAME_SIZE 63          // bytes of UTF-8
#define HZ_MAX_PATTERN_TEXT 33554432 // bytes

typedef struct hz_pattern hz_pattern;

// How fast a spline is travelled: IN starts slowly, OUT ends slowly, IN_OUT does both.
typedef enum hz_easing {
    HZ_EASE_NONE = 0,
    HZ_EASE_IN,
    HZ_EASE_OUT,
    HZ_EASE_IN_OUT,
} hz_easing;

// A smooth curve through points. Its first frame is one step on from the first point, and its last
// frame is on the last point, or back on the first if it is closed.
typedef struct hz_spline {
    const float *points; // `dimensions` numbers for each
    int point_count;     // at least 2
    int frames;          // that the whole way takes, at an even speed unless it is eased
    hz_easing easing;
    bool closed;
    bool straight; // lines from point to point, with corners
    bool steps;    // gives each frame's move instead of its place, to drive a velocity
} hz_spline;

// Give one of `text`, `values` (or `names`), `spline.points` and `copy_of`.
typedef struct hz_pattern_def {
    const char *text; // UTF-8
    size_t text_size; // in bytes. 0 if the text ends in a NUL

    int dimensions; // of the values or the spline's points. Default 2
    int run_count;
    const float *values;      // `dimensions` numbers for each run
    const char *const *names; // laid out as `values`. Those that are not NULL take a value's place
    const int *counts;        // the frames of each run. NULL for one frame each

    hz_spline spline;
    const hz_pattern *copy_of;
    hz_allocator allocator;
} hz_pattern_def;

// These return NULL on failure; for bad text, the error has the line and the column.
HZ_API hz_pattern *hz_pattern_create(const hz_pattern_def *def, hz_error *error);
HZ_API hz_pattern *hz_pattern_parse(const char *text, hz_error *error);

// A world keeps its own copy of the patterns that it plays. Tracks and bare cursors only borrow.
HZ_API void hz_pattern_destroy(hz_pattern *pattern);

// Reading a pattern back. A NULL pattern has no dimensions, runs or frames.
HZ_API int hz_pattern_dimensions(const hz_pattern *pattern);
HZ_API int hz_pattern_run_count(const hz_pattern *pattern);
HZ_API int hz_pattern_frames(const hz_pattern *pattern); // of all its runs together
HZ_API bool hz_pattern_equals(const hz_pattern *a, const hz_pattern *b);

// As numbers, a pattern's names count from 0 in the order in which they first appear.
typedef struct hz_run {
    int start; // its first frame
    int count;
    float values[HZ_MAX_DIMENSIONS];
    const char *names[HZ_MAX_DIMENSIONS]; // NULL for a number. They last as long as the pattern
} hz_run;

// An index that is out of range gives zeros.
HZ_API hz_run hz_pattern_run(const hz_pattern *pattern, int index);

// Writes text that parses to an equal pattern. Like snprintf, it writes at most `capacity` bytes,
// the NUL included, and returns the length of the whole.
HZ_API size_t hz_pattern_text(const hz_pattern *pattern, char *text, size_t capacity);

// What a cursor does to the object that holds it.
typedef enum hz_drive {
    HZ_DRIVE_NOTHING = 0, // the game reads it: a sprite's cell, a door's state
    HZ_DRIVE_POSITION,
    HZ_DRIVE_VELOCITY,
    HZ_DRIVE_ACCELERATION,
} hz_drive;

// What a cursor does after its last frame.
typedef enum hz_ending {
    HZ_END_STOP = 0, // it finishes: a velocity or an acceleration falls to zero, and is let go
    HZ_END_HOLD,     // it finishes, and its last value goes on driving
    HZ_END_LOOP,     // it starts again
    HZ_END_REVERSE,  // it plays the same frames backwards, then forwards again, for ever
} hz_ending;

// A place in a pattern, and a way of playing it. Read and set the fields as you like.
typedef struct hz_cursor {
    const hz_pattern *pattern; // NULL for a cursor that is not in use
    hz_drive drives;
    hz_ending ending;
    int axis;        // of the object, that the pattern's first value drives; the rest follow
    int frame;       // the one that plays next, from 0
    float scale;     // multiplies the values. Default 1; takes HZ_ZERO
    unsigned mirror; // bit 0 negates the pattern's first value, bit 1 its second, and so on
    bool backwards;  // the frame counts down, and a velocity is negated to retrace the way
    bool paused;     // the frame stays, and a velocity or an acceleration is zero meanwhile
    bool finished;   // on its last frame, by HZ_END_STOP or HZ_END_HOLD. Elsewhere it is ignored
} hz_cursor;

enum { HZ_MIRROR_X = 1, HZ_MIRROR_Y = 2 };

// Moves on by some frames, in a time that does not depend on how many.
HZ_API hz_status hz_cursor_advance(hz_cursor *cursor, int frames, hz_error *error);

// Turns round, so that the frames just played come again in the opposite order.
HZ_API hz_status hz_cursor_reverse(hz_cursor *cursor, hz_error *error);

// What the cursor plays next. `index` counts the pattern's dimensions from 0. With no pattern, or
// a frame or an index that is out of range, they give 0, NULL and -1.
HZ_API float hz_cursor_value(const hz_cursor *cursor, int index);
HZ_API const char *hz_cursor_name(const hz_cursor *cursor, int index); // NULL for a number
HZ_API int hz_cursor_run(const hz_cursor *cursor);

#endif
