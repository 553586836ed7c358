#define _XOPEN_SOURCE 700

#include "disk/disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ = 1 << 12, MAX_FILE_SIZE = 64 << 20 };

const char NO_SUCH_FILE[] = "No such file or directory";
const char NO_MEMORY[] = "not enough memory";

char *join_texts(const char *first, const char *second, const char *third) {
    size_t size = strlen(first) + strlen(second) + strlen(third) + 1;
    char *joined = malloc(size);
    if (joined) {
        (void)snprintf(joined, size, "%s%s%s", first, second, third);
    }
    return joined;
}

bool ends_with(const char *name, const char *ending) {
    size_t length = strlen(name);
    return length >= strlen(ending) && strcmp(name + length - strlen(ending), ending) == 0;
}

bool is_a_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool holds_something_else(const char *path, const char *signature) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return false;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return true;
    }
    int byte = getc(file);
    for (; *signature && byte == (unsigned char)*signature; signature++) {
        byte = getc(file);
    }
    (void)fclose(file);
    return *signature && byte != EOF;
}

static const char *read_all(FILE *file, file_bytes *read) {
    for (size_t capacity = FIRST_READ; capacity <= MAX_FILE_SIZE; capacity *= 2) {
        char *grown = realloc(read->bytes, capacity);
        if (!grown) {
            return NO_MEMORY;
        }
        read->bytes = grown;
        read->size += fread(grown + read->size, 1, capacity - read->size, file);
        if (read->size < capacity) {
            grown[read->size] = '\0';
            return ferror(file) ? strerror(errno) : NULL;
        }
    }
    return "it is 64 MiB or more, which is too large";
}

const char *disk_read(const char *path, file_bytes *read) {
    *read = (file_bytes){0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        return errno == ENOENT ? NO_SUCH_FILE : strerror(errno);
    }
    const char *failure = read_all(file, read);
    (void)fclose(file);
    return failure;
}

// A folder that cannot be made shows when the file cannot be either.
static void make_folders_to(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0) {
            return false;
        }
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

const char *disk_replace(const char *path, const char *bytes, size_t size) {
    char *draft = join_texts(path, ".", "XXXXXX");
    if (!draft) {
        return NO_MEMORY;
    }
    make_folders_to(draft);
    int file = mkstemp(draft);
    bool ok = file >= 0 && write_all(file, bytes, size) && fsync(file) == 0;
    const char *failure = ok && rename(draft, path) == 0 ? NULL : strerror(errno);
    if (file >= 0) {
        (void)close(file);
    }
    if (file >= 0 && failure) {
        (void)unlink(draft);
    }
    free(draft);
    return failure;
}
