#define _POSIX_C_SOURCE 200809L

#include "loop/watch.h"

#include "digest.h"

#include <stdlib.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static uint64_t stir(uint64_t mark, uint64_t number) {
    return digest_bytes(mark, &number, sizeof number);
}

static uint64_t mark_of(const char *folder, const char *path) {
    char *whole = join_texts(folder, path, "");
    struct stat status;
    bool exists = whole && stat(whole, &status) == 0;
    free(whole);
    if (!exists) {
        return EMPTY_DIGEST;
    }
    uint64_t mark = stir(stir(EMPTY_DIGEST, status.st_ino), (uint64_t)status.st_size);
    return stir(stir(mark, (uint64_t)status.st_ctim.tv_sec), (uint64_t)status.st_ctim.tv_nsec);
}

static bool has_hash(const char *path, uint64_t hash) {
    file_bytes read;
    bool matches =
        !disk_read(path, &read) && digest_bytes(EMPTY_DIGEST, read.bytes, read.size) == hash;
    free(read.bytes);
    return matches;
}

// A main file that the user named may be a link out of the folder, which files_hash_now refuses.
static bool differs(const game_source *source, int index) {
    const asked_file *file = &source->files.asked[index];
    return files_hash_now(&source->files, file->path) != file->hash &&
           !(index == 0 && has_hash(source->name, file->hash));
}

static void make_room(watch *eye, int count) {
    watched_file *grown = realloc(eye->files, (size_t)count * sizeof *grown);
    if (grown) {
        eye->files = grown;
        while (eye->count < count) {
            grown[eye->count++] = (watched_file){0};
        }
    }
}

bool watch_finds_change(watch *eye, const game_source *source) {
    const game_files *files = &source->files;
    if (!files->embedded && eye->count < files->count) {
        make_room(eye, files->count);
    }
    for (int i = 0; i < eye->count; i++) {
        watched_file *file = &eye->files[i];
        uint64_t mark = mark_of(files->folder, files->asked[i].path);
        if (mark != file->mark) {
            *file = (watched_file){.mark = mark};
        } else if (!file->is_read) {
            if (differs(source, i)) {
                return true;
            }
            file->is_read = true;
        }
    }
    return false;
}

void watch_clear(watch *eye) {
    free(eye->files);
    *eye = (watch){0};
}
