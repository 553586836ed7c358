// The command line.
#ifndef RUNNER_OPTIONS_H
#define RUNNER_OPTIONS_H

#include <hazumi/math.h>
#include <hazumi/tasks.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

// A headless run without --frames stops here at the latest: a minute of play.
enum { HEADLESS_FRAME_LIMIT = 3600 };

typedef enum command {
    COMMAND_INVALID,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_RUN,
    COMMAND_NEW,
    COMMAND_PACK,
    COMMAND_CHECK
} command;

typedef struct run_options {
    const char *game;       // NULL for the built-in one
    const char *screenshot; // NULL for none
    int64_t frames;         // negative when not given
    int64_t threads;        // 0 when not given
    bool headless;
    bool hash;
    const char *wav, *gif; // NULL for none
    bool state;
    bool full_screen;

    const char *record, *replay, *input; // files; NULL for none
    const char *stage;                   // NULL for the game's own first
    int64_t seed;                        // negative when not given
    int64_t from;                        // the first frame that is seen; 0 when not given

    // A preview is a run whose `game` is a script or BulletML.
    bool is_preview;
    bool stats;
    double rank;
    double rand; // NaN when not given
    bool has_target;
    hz_vec2 target;
} run_options;

// Says on standard error why a command line is invalid.
command parse_command_line(int count, char **words, run_options *options);

void print_help(void);

#endif
