#define _XOPEN_SOURCE 700

#include "disk/folder.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *folder_check_path(const char *path) {
    if (path[0] == '/' || path[0] == '~' || (path[0] && path[1] == ':')) {
        return "a game reads only files inside its own folder, so give a path from there";
    }
    if (strchr(path, '\\')) {
        return "write / between folders, and not \\";
    }
    for (const char *part = path; *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            return "a game reads only files inside its own folder, so a path cannot hold '..'";
        }
        if (length > 1 && part[0] == '.') {
            return "a game cannot read hidden files, whose names begin with a dot";
        }
        part += length;
    }
    return *path ? NULL : "the name is empty";
}

// The XDG Base Directory Specification.
char *folder_of_saves(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/') {
        return join_texts(data, "", "/hazumi/saves/");
    }
    return home && *home ? join_texts(home, "/.local/share", "/hazumi/saves/") : NULL;
}

const char *path_within(const char *path, const char *folder) {
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    bool is_within = strncmp(path, folder, length) == 0 && strcspn(path + length, "/") == 0;
    return is_within ? path + length : NULL;
}

static bool is_among_saves(const char *path) {
    char *saves = folder_of_saves(), real[PATH_MAX];
    bool is_among = saves && realpath(saves, real) && path_within(path, real);
    free(saves);
    return is_among;
}

// A link out and a link to nothing get one answer, so that a game cannot tell what lies outside.
static const char *resolve(const char *root, const char *path, char real[PATH_MAX]) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return errno == ENOENT || errno == ENOTDIR ? NO_SUCH_FILE : strerror(errno);
    }
    const char *within = realpath(path, real) ? path_within(real, root) : NULL;
    if (!within) {
        return "it is a link that leads out of the game's folder, or to nothing";
    }
    return strstr(within, "/.") ? "it is a link to a hidden file, which a game cannot read" : NULL;
}

// Resolves each folder of `path` from `start` on, and then the whole.
static const char *resolve_parts(const char *root, char *path, size_t start, char real[PATH_MAX]) {
    for (char *slash = strchr(path + start, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const char *failure = resolve(root, path, real);
        *slash = '/';
        if (failure) {
            return failure;
        }
    }
    return resolve(root, path, real);
}

static const char *find(const char *folder, const char *path, char real[PATH_MAX]) {
    char root[PATH_MAX];
    if (!realpath(*folder ? folder : ".", root)) {
        return strerror(errno);
    }
    char *whole = join_texts(folder, path, "");
    const char *failure = whole ? resolve_parts(root, whole, strlen(folder), real) : NO_MEMORY;
    free(whole);
    return !failure && is_among_saves(real) ? "a game cannot read save stores as files" : failure;
}

static const char *add_name(file_bytes *names, const char *name) {
    char *grown = realloc(names->bytes, names->size + strlen(name) + 1);
    if (!grown) {
        return NO_MEMORY;
    }
    names->bytes = grown;
    names->size = (size_t)(stpcpy(grown + names->size, name) + 1 - grown);
    return NULL;
}

const char *folder_list_beside(const char *folder, const char *path, file_bytes *names) {
    *names = (file_bytes){0};
    const char *slash = strrchr(path, '/');
    char parent[PATH_MAX], real[PATH_MAX] = "";
    (void)snprintf(parent, sizeof parent, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    const char *failure = find(folder, parent, real);
    DIR *listing = failure ? NULL : opendir(real);
    if (!listing) {
        return failure ? failure : strerror(errno);
    }
    for (const struct dirent *entry; !failure && (entry = readdir(listing));) {
        failure = entry->d_name[0] == '.' ? NULL : add_name(names, entry->d_name);
    }
    (void)closedir(listing);
    return failure;
}

const char *folder_read(const char *folder, const char *path, file_bytes *read) {
    *read = (file_bytes){0};
    char real[PATH_MAX] = "";
    const char *failure = find(folder, path, real);
    if (failure) {
        return failure;
    }
    struct stat status;
    if (stat(real, &status) == 0 && !S_ISREG(status.st_mode)) { // a pipe would never end
        return S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a plain file";
    }
    return disk_read(real, read);
}
