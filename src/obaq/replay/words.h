// Reading a case file as lines of words, and those as numbers.
#ifndef OBAQ_REPLAY_WORDS_H
#define OBAQ_REPLAY_WORDS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct named_body {
    const char *name;
    int id;
} named_body;

typedef struct case_file {
    const char *path;
    char *text, *rest; // words are cut out of the text in place
    int line;
    char **words; // of that line
    int word_count;
    named_body *names;
    int name_count;
    double *model;
    int model_length;
    int stat; // of the last command
    int expectations, faults;
} case_file;

bool open_case(case_file *file, const char *path); // says why not
void close_case(case_file *file);
bool next_line(case_file *file);

// Prints "file:line: ...", counts a fault, and returns false.
#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
bool fault(case_file *file, const char *format, ...);

bool is_name(const char *word);
void name_body(case_file *file, const char *name, int id);

// A decimal number, a body's name or a REQ_ symbol.
bool read_value(case_file *file, const char *word, double *value);

#endif
