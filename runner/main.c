#include "check/check.h"
#include "new_game.h"
#include "options.h"
#include "pack/pack.h"
#include "play.h"

#include <hazumi/api.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int obey(int count, char **words) {
    run_options options;
    switch (parse_command_line(count, words, &options)) {
    case COMMAND_RUN:
        return play(&options) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    case COMMAND_CHECK:
        return check_files(words + 2) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    case COMMAND_NEW:
        return write_new_game(words[2]) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    case COMMAND_PACK:
        return pack_game(words[2], words[3]) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    case COMMAND_HELP:
        print_help();
        return EXIT_SUCCESS;
    case COMMAND_VERSION:
        puts("hazumi " HZ_VERSION);
        return EXIT_SUCCESS;
    case COMMAND_INVALID:
        break;
    }
    return EXIT_BAD_USAGE;
}

// A script that keeps what --hash, --state or --stats print must learn if that was lost.
int main(int count, char **words) {
    int status = obey(count, words);
    errno = 0;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        (void)fprintf(stderr, "hazumi: cannot write to standard output%s%s\n", errno ? ": " : "",
                      errno ? strerror(errno) : "");
        return status == EXIT_SUCCESS ? EXIT_BAD_INPUT : status;
    }
    return status;
}
