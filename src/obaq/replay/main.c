// obaq-replay CASE...: runs case files, whose format is in tests/obaq/cases/README.md.
#include "commands.h"
#include "words.h"

#include <hazumi/obaq.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct word_list {
    char **items;
    int count;
} word_list;

static word_list after(word_list words, int count) {
    count = count < words.count ? count : words.count;
    return (word_list){words.items + count, words.count - count};
}

static word_list before(word_list words, const char *mark) {
    int count = 0;
    while (count < words.count && strcmp(words.items[count], mark) != 0) {
        count++;
    }
    return (word_list){words.items, count};
}

static int get_stat(command_call *call) {
    call->ints[0] = (int)call->inputs[0];
    return call->ints[0];
}

// Returns the command that it ran, or NULL.
static const case_command *run_command(case_file *file, const char *name, word_list inputs,
                                       command_call *call) {
    static const case_command stat = {"stat", get_stat, 0, 1, {0}};
    const case_command *command = strcmp(name, "stat") == 0 ? &stat : find_command(name);
    if (!command || inputs.count > command->input_count) {
        fault(file, command ? "too many inputs for %s" : "there is no command \"%s\"", name);
        return NULL;
    }
    *call = (command_call){.model = file->model, .model_length = file->model_length};
    memcpy(call->inputs, command->defaults, sizeof call->inputs);
    call->inputs[0] = command == &stat ? file->stat : call->inputs[0];
    for (int i = 0; i < inputs.count; i++) {
        if (strcmp(inputs.items[i], "_") != 0 &&
            !read_value(file, inputs.items[i], &call->inputs[i])) {
            return NULL;
        }
    }
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        call->reals[i] = call->ints[i] = UNWRITTEN;
    }
    file->stat = command->run(call);
    return command;
}

static bool is_real(const command_call *call, int output) {
    return call->reals[output] != UNWRITTEN;
}

static bool is_written(const command_call *call, int output) {
    return is_real(call, output) || call->ints[output] != UNWRITTEN;
}

static void check_output(case_file *file, const char *name, const command_call *call, int output,
                         const char *wanted, const char *tolerance) {
    double value = 0, margin = 0;
    if (!read_value(file, wanted, &value) || !read_value(file, tolerance, &margin)) {
        return;
    }
    bool real = is_real(call, output);
    double got = real ? call->reals[output] : call->ints[output];
    if (!is_written(call, output)) {
        fault(file, "%s wrote no output %d, which should be %s", name, output + 1, wanted);
    } else if (real != (strchr(wanted, '.') != NULL)) {
        fault(file, "output %d of %s is %s, and %s is not", output + 1, name,
              real ? "a double" : "an int", wanted);
    } else if (!(fabs(got - value) <= margin)) {
        fault(file, "output %d of %s is %.10g, not %s within %s", output + 1, name, got, wanted,
              tolerance);
    }
}

// COMMAND INPUT... = OUTPUT... [tol TOLERANCE...]
static void run_expectation(case_file *file, word_list words) {
    word_list asked = before(words, "="), answer = after(words, asked.count + 1);
    word_list wanted = before(answer, "tol"), tolerances = after(answer, wanted.count + 1);
    if (asked.count == 0 || wanted.count == 0) {
        fault(file, "write: expect COMMAND INPUT... = OUTPUT...");
        return;
    }
    command_call call;
    const case_command *command = run_command(file, asked.items[0], after(asked, 1), &call);
    if (!command) {
        return;
    }
    file->expectations++;
    if (command->output_count > 0 && wanted.count == 1 && strcmp(wanted.items[0], "fail") == 0) {
        if (is_written(&call, 0)) {
            fault(file, "%s wrote its outputs, and should have failed", command->name);
        }
    } else if (wanted.count != command->output_count ||
               (tolerances.count > 0 && tolerances.count != wanted.count)) {
        fault(file, "%s has %d outputs", command->name, command->output_count);
    } else {
        for (int i = 0; i < wanted.count; i++) {
            if (strcmp(wanted.items[i], "*") != 0) {
                check_output(file, command->name, &call, i, wanted.items[i],
                             tolerances.count > 0 ? tolerances.items[i] : "0");
            }
        }
    }
}

static void read_model(case_file *file, word_list numbers) {
    file->model_length = numbers.count;
    for (int i = 0; i < numbers.count; i++) {
        read_value(file, numbers.items[i], &file->model[i]);
    }
}

static void run_frames(case_file *file, word_list inputs) {
    double frames = 1;
    if (inputs.count > 0 && strcmp(inputs.items[0], "_") != 0 &&
        !read_value(file, inputs.items[0], &frames)) {
        return;
    }
    if (inputs.count > 1 || !(frames >= 0 && frames <= INT32_MAX)) {
        fault(file, "write: qexec FRAMES");
        return;
    }
    for (int frame = 0; frame < (int)frames; frame++) {
        file->stat = obaq_exec();
    }
}

static void run_line(case_file *file) {
    const char *name = file->words[0];
    word_list rest = after((word_list){file->words, file->word_count}, 1);
    command_call call;
    if (strcmp(name, "expect") == 0) {
        run_expectation(file, rest);
    } else if (strcmp(name, "model") == 0) {
        read_model(file, rest);
    } else if (strcmp(name, "qexec") == 0) {
        run_frames(file, rest);
    } else if (strcmp(name, "qaddpoly") != 0 && strcmp(name, "qaddmodel") != 0) {
        run_command(file, name, rest, &call);
    } else if (rest.count == 0 || !is_name(rest.items[0])) {
        fault(file, "%s first needs a name for the body, in lower case", name);
    } else if (run_command(file, name, after(rest, 1), &call)) {
        name_body(file, rest.items[0], is_written(&call, 0) ? call.ints[0] : 0);
    }
}

static bool run_case(const char *path) {
    case_file file;
    bool passes = open_case(&file, path);
    if (passes) {
        while (next_line(&file)) {
            if (file.word_count > 0) {
                run_line(&file);
            }
        }
        passes = file.faults == 0;
        printf("%s %s (%d expectations)\n", passes ? "PASS" : "FAIL", path, file.expectations);
    }
    close_case(&file);
    obaq_restart();
    return passes;
}

int main(int count, char **arguments) {
    if (count < 2 || arguments[1][0] == '-') {
        bool asks = count == 2 && strcmp(arguments[1], "--help") == 0;
        fputs("usage: obaq-replay CASE...\n", asks ? stdout : stderr);
        return asks ? 0 : 2;
    }
    bool all_pass = true;
    for (int i = 1; i < count; i++) {
        all_pass &= run_case(arguments[i]);
    }
    return all_pass ? 0 : 1;
}
