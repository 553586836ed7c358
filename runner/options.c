#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_help(void) {
    printf("usage: hazumi run [GAME] [--headless] [--frames N] [--screenshot F.png] [--hash]\n"
           "       hazumi --help | --version\n"
           "\n"
           "Plays GAME, a .lua file or a folder with main.lua, or else the built-in sandbox.\n"
           "\n"
           "  --headless          open no window and run as fast as possible; without --frames,\n"
           "                      until the game quits or for %d frames\n"
           "  --frames N          stop after N frames\n"
           "  --screenshot F.png  save the last frame's picture\n"
           "  --hash              print hash=HEX of the last frame's world as the last line\n",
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

static command parse_run(char **next, run_options *options) {
    for (; *next; next++) {
        const char *word = *next;
        const char *frames = take_value("--frames", &next);
        const char *screenshot = frames ? NULL : take_value("--screenshot", &next);
        if (frames) {
            if (!parse_count(frames, &options->frames)) {
                return refuse("--frames needs a whole number from 0 up, not", frames);
            }
        } else if (screenshot) {
            if (!*screenshot) {
                return refuse("a file name must follow", "--screenshot");
            }
            options->screenshot = screenshot;
        } else if (strcmp(word, "--headless") == 0) {
            options->headless = true;
        } else if (strcmp(word, "--hash") == 0) {
            options->hash = true;
        } else if (asks_for_help(word)) {
            return COMMAND_HELP;
        } else if (word[0] == '-') {
            return refuse("unknown option", word);
        } else if (options->game) {
            return refuse("run takes one game, and got a second,", word);
        } else {
            options->game = word;
        }
    }
    return COMMAND_RUN;
}

command parse_command_line(int count, char **words, run_options *options) {
    *options = (run_options){.frames = -1};
    if (count < 2) {
        return refuse("give a command, such as", "run");
    }
    if (asks_for_help(words[1])) {
        return COMMAND_HELP;
    }
    if (strcmp(words[1], "--version") == 0) {
        return COMMAND_VERSION;
    }
    if (strcmp(words[1], "run") == 0) {
        return parse_run(words + 2, options);
    }
    return refuse("unknown command", words[1]);
}
