#include "words.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 24 };

static const char *read_text(case_file *file, FILE *stream) {
    file->text = calloc(MOST_BYTES + 1, 1);
    if (!file->text) {
        return "out of memory";
    }
    size_t size = fread(file->text, 1, MOST_BYTES, stream);
    if (ferror(stream)) {
        return strerror(errno);
    }
    if (size == MOST_BYTES || strlen(file->text) != size) {
        return size == MOST_BYTES ? "it is longer than 16 MB" : "it is not ASCII or UTF-8 text";
    }
    size_t most_words = size / 2 + 1;
    file->words = calloc(most_words, sizeof *file->words);
    file->names = calloc(most_words, sizeof *file->names);
    file->model = calloc(most_words, sizeof *file->model);
    file->rest = file->text + (strncmp(file->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    return file->words && file->names && file->model ? NULL : "out of memory";
}

bool open_case(case_file *file, const char *path) {
    *file = (case_file){.path = path};
    FILE *stream = fopen(path, "rb");
    const char *trouble = stream ? read_text(file, stream) : strerror(errno);
    if (stream) {
        (void)fclose(stream);
    }
    if (trouble) {
        fprintf(stderr, "%s: cannot read it: %s\n", path, trouble);
    }
    return !trouble;
}

void close_case(case_file *file) {
    free(file->text);
    free(file->words);
    free(file->names);
    free(file->model);
}

bool next_line(case_file *file) {
    char *line = file->rest;
    if (!*line) {
        return false;
    }
    file->rest += strcspn(line, "\r\n");
    file->rest += strncmp(file->rest, "\r\n", 2) == 0 ? 2 : *file->rest != '\0';
    line[strcspn(line, "#\r\n")] = '\0';
    file->line++;
    file->word_count = 0;
    for (char *word = strtok(line, " \t"); word; word = strtok(NULL, " \t")) {
        file->words[file->word_count++] = word;
    }
    return true;
}

bool fault(case_file *file, const char *format, ...) {
    fprintf(stderr, "%s:%d: ", file->path, file->line);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    file->faults++;
    return false;
}

bool is_name(const char *word) {
    return *word >= 'a' && *word <= 'z';
}

void name_body(case_file *file, const char *name, int id) {
    file->names[file->name_count++] = (named_body){name, id};
}

static bool read_request(case_file *file, const char *word, double *value) {
    static const char *const requests[] = {
        "REQ_NONE",           "REQ_PHYSICS_RATE",   "REQ_MAXOBJ",         "REQ_MAXLOG",
        "REQ_DEFAULT_WEIGHT", "REQ_DEFAULT_MOMENT", "REQ_DEFAULT_DAMPER", "REQ_DEFAULT_FRICTION",
    };
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        if (strcmp(word, requests[i]) == 0) {
            *value = (double)i;
            return true;
        }
    }
    return fault(file, "\"%s\" is not a number, a name or a REQ_ symbol", word);
}

bool read_value(case_file *file, const char *word, double *value) {
    if (!is_name(word)) {
        char *end = NULL;
        *value = strtod(word, &end);
        return !*end || read_request(file, word, value);
    }
    for (int i = file->name_count - 1; i >= 0; i--) {
        if (strcmp(file->names[i].name, word) == 0) {
            *value = file->names[i].id;
            return true;
        }
    }
    return fault(file, "no body is named \"%s\"", word);
}
