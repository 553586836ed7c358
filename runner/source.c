#include "source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_SOURCE_SIZE = 64 << 20 };

static const unsigned char BUILT_IN_GAME[] = {
#include "built_in_game.inc"
};

static char *name_file(const char *path, bool is_folder) {
    size_t length = strlen(path);
    const char *ending = "";
    if (is_folder) {
        ending = path[length - 1] == '/' ? "main.lua" : "/main.lua";
    }
    size_t size = length + strlen(ending) + 1;
    char *name = malloc(size);
    if (name) {
        (void)snprintf(name, size, "%s%s", path, ending);
    }
    return name;
}

// These return why they failed, or NULL.

static const char *read_all(game_source *source, FILE *file) {
    for (size_t capacity = 1 << 16; capacity <= MAX_SOURCE_SIZE; capacity *= 2) {
        char *grown = realloc(source->buffer, capacity);
        if (!grown) {
            return "not enough memory";
        }
        source->text = source->buffer = grown;
        source->size += fread(grown + source->size, 1, capacity - source->size, file);
        if (source->size < capacity) {
            return ferror(file) ? strerror(errno) : NULL;
        }
    }
    return "it is 64 MiB or more, which is too large";
}

static bool starts_with(const game_source *source, const char *start) {
    return source->size >= strlen(start) && memcmp(source->text, start, strlen(start)) == 0;
}

static void skip(game_source *source, size_t count) {
    source->text += count;
    source->size -= count;
}

static const char *find_text(game_source *source) {
    if (starts_with(source, "\xFF\xFE") || starts_with(source, "\xFE\xFF") ||
        (source->size >= 2 && !source->text[0] != !source->text[1])) {
        return "it is in UTF-16; save it as UTF-8";
    }
    if (starts_with(source, "\x1BLua")) {
        return "it is compiled Lua; give the text instead";
    }
    if (starts_with(source, "\xEF\xBB\xBF")) {
        skip(source, 3);
    }
    if (starts_with(source, "#!")) {
        const char *end = memchr(source->text, '\n', source->size);
        skip(source, end ? (size_t)(end - source->text) : source->size);
    }
    return NULL;
}

static const char *read_file(game_source *source) {
    FILE *file = fopen(source->name, "rb");
    if (!file) {
        return strerror(errno);
    }
    const char *failure = read_all(source, file);
    (void)fclose(file);
    return failure;
}

static bool is_a_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool names_a_game(const char *path) {
    const char *ending = strrchr(path, '.');
    return (ending && strcmp(ending, ".lua") == 0) || is_a_folder(path);
}

bool source_read_bytes(game_source *source, const char *path) {
    *source = (game_source){.name = name_file(path, false)};
    const char *failure = source->name ? read_file(source) : "not enough memory";
    if (failure) {
        (void)fprintf(stderr, "%s: cannot read the file: %s\n", path, failure);
    }
    return !failure;
}

bool source_read(game_source *source, const char *path) {
    bool is_folder = path && is_a_folder(path);
    *source = (game_source){.name = name_file(path ? path : "games/sandbox/main.lua", is_folder)};
    const char *failure = NULL;
    if (!source->name) {
        failure = "not enough memory";
    } else if (path) {
        failure = read_file(source);
        failure = failure ? failure : find_text(source);
    } else {
        source->text = (const char *)BUILT_IN_GAME;
        source->size = sizeof BUILT_IN_GAME;
    }
    if (failure) {
        (void)fprintf(stderr, "%s: cannot read the game: %s\n",
                      source->name ? source->name : "hazumi", failure);
    }
    return !failure;
}

void source_free(game_source *source) {
    free(source->name);
    free(source->buffer);
}
