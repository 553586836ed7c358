// OBAQ's commands as a case file calls them: inputs in the manual's order, without the outputs.
#ifndef OBAQ_REPLAY_COMMANDS_H
#define OBAQ_REPLAY_COMMANDS_H

#include <stdbool.h>

enum { MOST_INPUTS = 10, MOST_OUTPUTS = 4 };

typedef struct command_call {
    double inputs[MOST_INPUTS];
    const double *model;
    int model_length;

    // An output is in one of these, by its type. One that was not written is UNWRITTEN in both.
    int ints[MOST_OUTPUTS];
    double reals[MOST_OUTPUTS];
} command_call;

#define UNWRITTEN (-2123456789)

typedef struct case_command {
    const char *name;
    int (*run)(command_call *call); // returns stat
    int input_count, output_count;
    double defaults[MOST_INPUTS];
} case_command;

const case_command *find_command(const char *name); // NULL if there is none

#endif
