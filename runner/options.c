#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_help(void) {
    printf(
        "usage: hazumi run [GAME] [--headless] [--frames N] [--screenshot F.png] [--hash]\n"
        "                  [--threads N] [--stage NAME] [--from FRAME] [--seed N]\n"
        "                  [--input F] [--record F] [--replay F] [--gif F.gif] [--wav F.wav]\n"
        "                  [--state] [--fullscreen]\n"
        "       hazumi preview FILE [--rank R] [--rand X] [--target X,Y] [--stats] [as for run]\n"
        "       hazumi check FILE...\n"
        "       hazumi new DIR\n"
        "       hazumi pack GAME DIR\n"
        "       hazumi --help | --version\n"
        "\n"
        "run plays GAME, a .lua file or a folder with main.lua, or else the built-in showcase.\n"
        "\n"
        "  --headless          open no window and run as fast as possible; without --frames,\n"
        "                      until the game quits or for %d frames\n"
        "  --frames N          stop after N frames\n"
        "  --screenshot F.png  save the last frame's picture\n"
        "  --gif F.gif         save the run as an animation\n"
        "  --wav F.wav         save the run's sound instead of playing it\n"
        "  --hash              print hash=HEX of the last frame's world as the last line\n"
        "  --threads N         step the world on N threads; play is the same on any number\n"
        "  --stage NAME        start at that stage\n"
        "  --from FRAME        play the frames before it unseen, as fast as possible\n"
        "  --seed N            of the random numbers; without it a player's run gets a new one\n"
        "  --input F           play by a text file, with lines such as '30 left fire'\n"
        "  --record F          write a replay of the run\n"
        "  --replay F          play a replay, and name the first frame that differs\n"
        "  --state             print the last frame's number and stage, and hz.state\n"
        "  --fullscreen        fill the display; F11 changes back, and F1 lists the other keys\n"
        "\n"
        "preview plays a BulletML file or a script, with the mouse as its target.\n"
        "\n"
        "  --rank R            how hard it is, by custom from 0 to 1; the default is 0.5\n"
        "  --rand X            make every random number X\n"
        "  --target X,Y        aim there instead; the emitter starts at 0,0, and y is down\n"
        "  --stats             print a row of counts and positions for each frame\n"
        "\n"
        "new writes a small game to start from into a new folder, DIR.\n"
        "pack writes a new folder, DIR, in which GAME plays with no Hazumi installed.\n"
        "\n"
        "check finds mistakes in games, BulletML files and scripts without playing them.\n",
        HEADLESS_FRAME_LIMIT);
}

static command refuse(const char *complaint, const char *word) {
    (void)fprintf(stderr, "hazumi: %s '%s'; see hazumi --help\n", complaint, word);
    return COMMAND_INVALID;
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

// Takes "--name VALUE" or "--name=VALUE" from the words at *next. A missing value is "".
static const char *take_value(const char *name, char ***next) {
    const char *word = **next;
    size_t length = strlen(name);
    if (strncmp(word, name, length) != 0) {
        return NULL;
    }
    if (word[length]) {
        return word[length] == '=' ? word + length + 1 : NULL;
    }
    const char *value = (*next)[1];
    return value && strncmp(value, "--", 2) != 0 ? *++*next : "";
}

static bool parse_count(const char *text, int64_t *count) {
    char *end = NULL;
    errno = 0;
    *count = strtoll(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && errno == 0;
}

// Reads a finite number that `end` follows, and returns what comes after that; or NULL.
static const char *parse_number(const char *text, char end, double *number) {
    char *rest = NULL;
    *number = strtod(text, &rest);
    return rest > text && *rest == end && fabs(*number) <= HZ_MAX_MAGNITUDE ? rest + 1 : NULL;
}

static bool parse_point(const char *text, hz_vec2 *point) {
    double x = 0, y = 0;
    const char *rest = parse_number(text, ',', &x);
    bool is_valid = rest && parse_number(rest, '\0', &y);
    *point = is_valid ? (hz_vec2){(float)x, (float)y} : *point;
    return is_valid;
}

static bool take_name(const char *option, char ***next, const char **name, command *outcome) {
    const char *value = take_value(option, next);
    if (value && !*value) {
        *outcome = refuse("a name must follow", option);
    }
    *name = value ? value : *name;
    return value != NULL;
}

// These take one option, and return whether they knew it. A bad value leaves the outcome.

static bool take_preview_option(char ***next, run_options *options, command *outcome) {
    const char *value;
    if ((value = take_value("--rank", next))) {
        if (!parse_number(value, '\0', &options->rank)) {
            *outcome = refuse("--rank needs a number such as 0.5, not", value);
        }
    } else if ((value = take_value("--rand", next))) {
        if (!parse_number(value, '\0', &options->rand)) {
            *outcome = refuse("--rand needs a number such as 0.5, not", value);
        }
    } else if ((value = take_value("--target", next))) {
        options->has_target = parse_point(value, &options->target);
        if (!options->has_target) {
            *outcome = refuse("--target needs two numbers such as 0,300, not", value);
        }
    } else if (strcmp(**next, "--stats") == 0) {
        options->stats = true;
    } else {
        return false;
    }
    return true;
}

static bool take_run_option(char ***next, run_options *options, command *outcome) {
    const char *value;
    if ((value = take_value("--frames", next))) {
        if (!parse_count(value, &options->frames)) {
            *outcome = refuse("--frames needs a whole number from 0 up, not", value);
        }
    } else if ((value = take_value("--threads", next))) {
        if (!parse_count(value, &options->threads) || options->threads < 1 ||
            options->threads > HZ_MAX_THREADS) {
            *outcome = refuse("--threads needs a whole number from 1 to 64, not", value);
        }
    } else if ((value = take_value("--screenshot", next))) {
        options->screenshot = value;
        if (!*value) {
            *outcome = refuse("a file name must follow", "--screenshot");
        }
    } else if (strcmp(**next, "--headless") == 0) {
        options->headless = true;
    } else if (strcmp(**next, "--hash") == 0) {
        options->hash = true;
    } else {
        return false;
    }
    return true;
}

static bool take_session_option(char ***next, run_options *options, command *outcome) {
    const char *value;
    if ((value = take_value("--seed", next))) {
        if (!parse_count(value, &options->seed)) {
            *outcome = refuse("--seed needs a whole number from 0 up, not", value);
        }
    } else if ((value = take_value("--from", next))) {
        if (!parse_count(value, &options->from)) {
            *outcome = refuse("--from needs the number of a frame, not", value);
        }
    } else if (strcmp(**next, "--state") == 0) {
        options->state = true;
    } else if (strcmp(**next, "--fullscreen") == 0) {
        options->full_screen = true;
    } else {
        return take_name("--record", next, &options->record, outcome) ||
               take_name("--wav", next, &options->wav, outcome) ||
               take_name("--gif", next, &options->gif, outcome) ||
               take_name("--replay", next, &options->replay, outcome) ||
               take_name("--input", next, &options->input, outcome) ||
               (!options->is_preview && take_name("--stage", next, &options->stage, outcome));
    }
    return true;
}

static command check_run(const run_options *options) {
    if (options->is_preview && !options->game) {
        return refuse("a file must follow", "preview");
    }
    if (options->replay && (options->input || options->stage || options->seed >= 0)) {
        return refuse("a replay has its own input, stage and seed, so leave out",
                      options->input ? "--input" : (options->stage ? "--stage" : "--seed"));
    }
    return COMMAND_RUN;
}

static command parse_run(char **next, run_options *options) {
    command outcome = COMMAND_RUN;
    for (; *next && outcome == COMMAND_RUN; next++) {
        const char *word = *next;
        if (take_run_option(&next, options, &outcome) ||
            take_session_option(&next, options, &outcome) ||
            (options->is_preview && take_preview_option(&next, options, &outcome))) {
            continue;
        }
        if (asks_for_help(word)) {
            outcome = COMMAND_HELP;
        } else if (word[0] == '-') {
            outcome = refuse("unknown option", word);
        } else if (options->game) {
            outcome = refuse(options->is_preview ? "preview takes one file, and got a second,"
                                                 : "run takes one game, and got a second,",
                             word);
        } else {
            options->game = word;
        }
    }
    return outcome == COMMAND_RUN ? check_run(options) : outcome;
}

static command parse_check(char **files) {
    for (char **next = files; *next; next++) {
        if (**next == '-') {
            return asks_for_help(*next) ? COMMAND_HELP : refuse("unknown option", *next);
        }
    }
    return *files ? COMMAND_CHECK : refuse("a file must follow", "check");
}

// For a command that takes so many paths, and no option. `words` begin with its name.
static command parse_paths(char **words, command wanted, int count, const char *complaint) {
    bool is_blank = false;
    for (char **path = words + 1; *path; path++, count--) {
        if (**path == '-') {
            return asks_for_help(*path) ? COMMAND_HELP : refuse("unknown option", *path);
        }
        is_blank |= !**path;
    }
    return count == 0 && !is_blank ? wanted : refuse(complaint, words[0]);
}

command parse_command_line(int count, char **words, run_options *options) {
    *options = (run_options){.frames = -1, .seed = -1, .rank = 0.5, .rand = (double)NAN};
    if (count < 2) {
        return refuse("give a command, such as", "run");
    }
    if (asks_for_help(words[1])) {
        return COMMAND_HELP;
    }
    if (strcmp(words[1], "--version") == 0) {
        return COMMAND_VERSION;
    }
    if (strcmp(words[1], "check") == 0) {
        return parse_check(words + 2);
    }
    if (strcmp(words[1], "pack") == 0) {
        return parse_paths(words + 1, COMMAND_PACK, 2, "a game and a new folder must follow");
    }
    if (strcmp(words[1], "new") == 0) {
        return parse_paths(words + 1, COMMAND_NEW, 1, "one new folder must follow");
    }
    options->is_preview = strcmp(words[1], "preview") == 0;
    if (options->is_preview || strcmp(words[1], "run") == 0) {
        return parse_run(words + 2, options);
    }
    return refuse("unknown command", words[1]);
}
