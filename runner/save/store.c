#define _XOPEN_SOURCE 700

#include "save/store.h"

#include "digest.h"
#include "disk/folder.h"
#include "save/format.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FRAMES_BETWEEN_WRITES = 60, LONGEST_LABEL = 40 };

#define HEADING "hazumi save "
#define FIRST_LINE HEADING "1\n"
#define LAST_LINE "end\n"

const char STORE_IS_FULL[] = "the save store would be larger than 1 MiB, which is the limit";
static const char IS_NEWER[] = "a later version of Hazumi wrote it";

// Returns what is wrong with a text that a zero follows, or NULL.
static const char *check_store(const char *text, size_t size) {
    const char *version = after_text(text, HEADING), *at = after_text(text, FIRST_LINE);
    if (!at) {
        return version && strtol(version, NULL, 10) > 1 ? IS_NEWER : "it is not a save store";
    }
    if (size > MAX_STORE_SIZE) {
        return "it is larger than 1 MiB";
    }
    while (at && *at == '"') {
        at = after_text(skip_saved_value(at), " ");
        at = at ? after_text(skip_saved_value(at), "\n") : NULL;
    }
    return after_text(at, LAST_LINE) == text + size ? NULL : "it is damaged or cut off";
}

const char *store_open_bytes(save_store *store, const char *bytes, size_t size) {
    *store = (save_store){0};
    if (size == 0) {
        return NULL;
    }
    char *text = calloc(size + 1, 1);
    if (!text) {
        return NO_MEMORY;
    }
    size_t length = 0;
    for (size_t i = size > 3 && after_text(bytes, "\xEF\xBB\xBF") ? 3 : 0; i < size; i++) {
        text[length] = bytes[i];
        length += bytes[i] != '\r'; // as an editor may have left it
    }
    text[length] = '\0';
    const char *failure = check_store(text, length);
    if (failure) {
        free(text);
    } else {
        *store = (save_store){.bytes = text, .size = length};
    }
    return failure;
}

// A game is known by where it is, which is the one thing that it cannot claim of another. The name
// begins with that of the game's folder, for whoever looks for it.
static char *choose_path(const game_source *source) {
    char real[PATH_MAX], label[LONGEST_LABEL + 1] = "", ending[32];
    const char *folder = source->files.folder, *file = source->name + strlen(folder);
    if (source->files.embedded) {
        (void)snprintf(real, sizeof real, "%.*s", (int)strlen(folder) - 1, folder);
    } else if (!realpath(*folder ? folder : ".", real)) {
        return NULL;
    }
    const char *name = strrchr(real, '/') + 1;
    for (int i = 0; i < LONGEST_LABEL && name[i]; i++) {
        label[i] = isalnum((unsigned char)name[i]) ? name[i] : '_';
    }
    uint64_t digest = digest_bytes(EMPTY_DIGEST, real, strlen(real) + 1);
    digest = digest_bytes(digest, file, strlen(file));
    (void)snprintf(ending, sizeof ending, "-%016" PRIx64 ".save", digest);
    char *saves = folder_of_saves(), *path = saves ? join_texts(saves, label, ending) : NULL;
    free(saves);
    return path;
}

// Renames the file to one that is not there yet.
static bool set_aside(const char *path, const char *failure) {
    char *kept = join_texts(path, ".damaged-", "XXXXXX");
    int file = kept ? mkstemp(kept) : -1;
    bool ok = file >= 0 && close(file) == 0 && rename(path, kept) == 0;
    if (ok) {
        (void)fprintf(stderr,
                      "%s: cannot read the save store: %s; it is kept as %s, and the game starts "
                      "with an empty one\n",
                      path, failure, kept);
    }
    free(kept);
    return ok;
}

void store_open(save_store *store, const game_source *source) {
    *store = (save_store){0};
    char *path = choose_path(source);
    if (!path) {
        (void)fprintf(stderr, "%s: nothing will be saved: set HOME or XDG_DATA_HOME\n",
                      source->name);
        return;
    }
    file_bytes read;
    const char *failure = disk_read(path, &read);
    if (!failure) {
        failure = read.size > 0 ? store_open_bytes(store, read.bytes, read.size) : "it is empty";
        bool is_damaged = failure && failure != IS_NEWER && failure != NO_MEMORY;
        failure = is_damaged && set_aside(path, failure) ? NULL : failure;
    }
    free(read.bytes);
    if (failure && failure != NO_SUCH_FILE) {
        (void)fprintf(stderr,
                      "%s: cannot read the save store: %s; it is left as it is, and this run saves "
                      "nothing\n",
                      path, failure);
        free(path);
        path = NULL;
    }
    store->path = path;
}

// After a failure only store_close tries again, so that it is not said every second.
static void write_changes(save_store *store) {
    if (!store->path || !store->is_changed) {
        return;
    }
    const char *failure = disk_replace(store->path, store->bytes, store->size);
    if (failure) {
        (void)fprintf(stderr, "%s: cannot write the save store: %s\n", store->path, failure);
    }
    store->is_changed = failure != NULL;
    store->rest = failure ? INT_MAX : FRAMES_BETWEEN_WRITES;
}

void store_end_frame(save_store *store) {
    if (store->rest > 0) {
        store->rest--;
    } else {
        write_changes(store);
    }
}

void store_close(save_store *store) {
    write_changes(store);
    free(store->bytes);
    free(store->path);
    *store = (save_store){0};
}

static const char *next_line(const char *line) {
    return strchr(line, '\n') + 1;
}

// The name's line, or else the last line.
static const char *find_line(const char *text, const char *name) {
    const char *line = next_line(text);
    while (*line == '"' && !after_text(line, name)) {
        line = next_line(line);
    }
    return line;
}

const char *store_find(const save_store *store, const char *name) {
    return store->bytes ? after_text(after_text(find_line(store->bytes, name), name), " ") : NULL;
}

const char *store_put(save_store *store, const char *name, const char *value) {
    const char *old_value = store_find(store, name);
    if (value ? after_text(after_text(old_value, value), "\n") != NULL : !old_value) {
        return NULL;
    }
    const char *old = store->bytes ? store->bytes : FIRST_LINE LAST_LINE;
    const char *line = find_line(old, name), *rest = old_value ? next_line(line) : line;
    size_t start = (size_t)(line - old), added = value ? strlen(name) + strlen(value) + 2 : 0;
    size_t size = start + added + strlen(rest);
    if (size > MAX_STORE_SIZE) {
        return STORE_IS_FULL;
    }
    char *text = malloc(size + 1);
    if (!text) {
        return NO_MEMORY;
    }
    memcpy(text, old, start);
    if (value) {
        (void)snprintf(text + start, added + 1, "%s %s\n", name, value);
    }
    memcpy(text + start + added, rest, strlen(rest) + 1);
    free(store->bytes);
    store->bytes = text;
    store->size = size;
    store->is_changed = true;
    return NULL;
}
