#include "source.h"

#include "encoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char MAIN_FILE[] = "main.lua";

bool names_a_game(const char *path) {
    return ends_with(path, ".lua") || is_a_folder(path);
}

// Returns why it failed, or NULL. A file that the user names is read wherever it leads; the main
// file of a folder is the game's choice, and is held to its rules.
static const char *read_source(game_source *source, const char *path, bool is_folder) {
    const char *joint = is_folder && path[strlen(path) - 1] != '/' ? "/" : "";
    source->name = join_texts(path, joint, is_folder ? MAIN_FILE : "");
    source->files.folder = join_texts(path, joint, "");
    if (!source->name || !source->files.folder) {
        return NO_MEMORY;
    }
    const char *slash = strrchr(source->name, '/'), *file = slash ? slash + 1 : source->name;
    source->files.folder[file - source->name] = '\0';

    file_bytes read;
    const char *failure =
        is_folder ? files_read(&source->files, file, &read) : disk_read(path, &read);
    source->text = source->buffer = read.bytes;
    source->size = read.size;
    const char *refusal = files_note(&source->files, file, failure ? NULL : &read);
    return failure ? failure : refusal;
}

static found_text decode_source(game_source *source) {
    char *buffer =
        realloc(source->buffer, source->size + room_for_text(source->buffer, source->size) + 1);
    if (!buffer) {
        return (found_text){.failure = NO_MEMORY};
    }
    found_text found = find_lua_text(buffer, source->size, buffer + source->size);
    source->buffer = buffer;
    source->text = found.text;
    source->size = found.size;
    return found;
}

bool source_read_bytes(game_source *source, const char *path) {
    *source = (game_source){0};
    const char *failure = read_source(source, path, false);
    if (failure) {
        (void)snprintf(source->failure, sizeof source->failure, "%s: cannot read the file: %s",
                       path, failure);
        (void)fprintf(stderr, "%s\n", source->failure);
    }
    return !failure;
}

bool source_read(game_source *source, const char *path) {
    *source = (game_source){.files.embedded = path ? NULL : BUILT_IN_GAME};
    const char *failure =
        read_source(source, path ? path : BUILT_IN_FOLDER, !path || is_a_folder(path));
    found_text found = failure ? (found_text){.failure = failure} : decode_source(source);
    if (found.failure) {
        char line[16] = "";
        if (found.line > 0) {
            (void)snprintf(line, sizeof line, ":%d", found.line);
        }
        (void)snprintf(source->failure, sizeof source->failure, "%s%s: cannot read the game: %s",
                       source->name ? source->name : "hazumi", line, found.failure);
        (void)fprintf(stderr, "%s\n", source->failure);
    }
    return !found.failure;
}

void source_free(game_source *source) {
    free(source->name);
    free(source->buffer);
    files_free(&source->files);
}
