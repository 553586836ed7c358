#define _XOPEN_SOURCE 700

#include "pack/draft.h"

#include "disk/disk.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// It is made within the shelter, since mkdtemp's folder is closed to other users.
#define ROOT "/pack"

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
enum { ENDING_COUNT = sizeof ENDINGS / sizeof *ENDINGS, OPEN_FOLDERS = 16 };

static const char IS_TAKEN[] = "it is there already, and nothing is overwritten; name a new folder";

void draft_fail(draft *self, const char *subject, const char *cause) {
    if (!self->has_failed) {
        (void)fprintf(stderr, "%s: cannot %s: %s\n", subject, self->task, cause);
    }
    self->has_failed = true;
}

static void hold_signals(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    for (int i = 0; i < ENDING_COUNT; i++) {
        sigaddset(&signals, ENDINGS[i]);
    }
    sigprocmask(how, &signals, NULL);
}

static bool may_go_on(draft *self) {
    sigset_t waiting;
    sigpending(&waiting);
    for (int i = 0; i < ENDING_COUNT; i++) {
        if (sigismember(&waiting, ENDINGS[i])) {
            draft_fail(self, self->place, "it was interrupted");
        }
    }
    return !self->has_failed;
}

static bool is_free(const char *place) {
    struct stat status;
    if (lstat(place, &status) != 0) {
        return true; // or the reason shows later
    }
    DIR *folder = S_ISDIR(status.st_mode) ? opendir(place) : NULL;
    int entries = 0;
    while (folder && entries <= 2 && readdir(folder)) {
        entries++;
    }
    return folder && closedir(folder) == 0 && entries <= 2; // . and ..
}

void draft_begin(draft *self, const char *place, const char *task) {
    *self = (draft){.place = place, .task = task};
    hold_signals(SIG_BLOCK);
    if (!is_free(place)) {
        draft_fail(self, place, IS_TAKEN);
        return;
    }
    self->fills_a_folder = is_a_folder(place);
    char *parent = strdup(place);
    char *shelter = parent ? join_texts(self->fills_a_folder ? parent : dirname(parent),
                                        "/.hazumi-pack-", "XXXXXX")
                           : NULL;
    self->shelter = shelter ? mkdtemp(shelter) : NULL;
    if (!self->shelter) {
        draft_fail(self, place,
                   errno == ENOENT ? "there is no folder to put it in" : strerror(errno));
        free(shelter);
    }
    free(parent);
}

// Makes the folders that lead to the file.
static bool prepare_path(draft *self, const char *folder, const char *name, char path[PATH_MAX]) {
    if (!may_go_on(self)) {
        return false;
    }
    if (snprintf(path, PATH_MAX, "%s" ROOT "/%s%s", self->shelter, folder, name) >= PATH_MAX) {
        draft_fail(self, name, "its path is too long");
        return false;
    }
    for (char *slash = path + strlen(self->shelter); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST) {
            draft_fail(self, self->place, strerror(errno));
        }
        *slash = '/';
    }
    return !self->has_failed;
}

static FILE *create_file(draft *self, const char *folder, const char *name) {
    char path[PATH_MAX];
    FILE *file = prepare_path(self, folder, name, path) ? fopen(path, "wbx") : NULL;
    if (!file) {
        draft_fail(self, errno == EEXIST ? name : self->place, strerror(errno));
    }
    return file;
}

static void append_bytes(draft *self, FILE *file, const void *bytes, size_t size) {
    if (file && fwrite(bytes, 1, size, file) != size) {
        draft_fail(self, self->place, strerror(errno));
    }
    self->size += size;
}

static void close_file(draft *self, FILE *file) {
    if (file && fclose(file) != 0) {
        draft_fail(self, self->place, strerror(errno));
    }
}

void draft_write(draft *self, const char *folder, const char *name, const void *bytes,
                 size_t size) {
    FILE *file = create_file(self, folder, name);
    append_bytes(self, file, bytes, size);
    close_file(self, file);
}

void draft_copy(draft *self, const char *folder, const char *name, const char *original) {
    FILE *source = fopen(original, "rb");
    if (!source) {
        draft_fail(self, original, strerror(errno));
        return;
    }
    FILE *file = create_file(self, folder, name);
    while (!self->has_failed && !feof(source)) {
        char block[1 << 16];
        size_t size = fread(block, 1, sizeof block, source);
        if (ferror(source)) {
            draft_fail(self, original, strerror(errno));
        }
        append_bytes(self, file, block, size);
    }
    close_file(self, file);
    (void)fclose(source);
}

void draft_link(draft *self, const char *folder, const char *name, const char *target) {
    char path[PATH_MAX];
    if (prepare_path(self, folder, name, path) && symlink(target, path) != 0) {
        draft_fail(self, name, strerror(errno));
    }
}

// For whoever may read it.
void draft_make_runnable(draft *self, const char *folder, const char *name) {
    char path[PATH_MAX];
    struct stat status;
    if (prepare_path(self, folder, name, path) &&
        (stat(path, &status) != 0 ||
         chmod(path, status.st_mode | (status.st_mode & 0444) >> 2) != 0)) {
        draft_fail(self, self->place, strerror(errno));
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

// rename replaces an empty folder, and nothing else, even if something has come there meanwhile.
static void move(draft *self, const char *from, const char *to) {
    if (!from || !to || rename(from, to) != 0) {
        bool is_taken = errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR || errno == EBUSY;
        draft_fail(self, self->place, is_taken ? IS_TAKEN : strerror(errno));
    }
}

// A folder that is there stays, since it may be the one that the user's shell is in.
static void move_entries(draft *self, const char *root) {
    DIR *folder = root ? opendir(root) : NULL;
    if (!folder) {
        draft_fail(self, self->place, strerror(errno));
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            char *from = join_texts(root, "/", entry->d_name);
            char *to = join_texts(self->place, "/", entry->d_name);
            move(self, from, to);
            free(from);
            free(to);
        }
    }
    closedir(folder);
}

static void move_into_place(draft *self) {
    char *root = join_texts(self->shelter, ROOT, "");
    if (self->fills_a_folder) {
        move_entries(self, root);
    } else {
        move(self, root, self->place);
    }
    free(root);
}

bool draft_finish(draft *self) {
    if (may_go_on(self)) {
        move_into_place(self);
    }
    if (self->shelter &&
        nftw(self->shelter, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0) {
        (void)fprintf(stderr, "%s: cannot remove it: %s\n", self->shelter, strerror(errno));
    }
    free(self->shelter);
    hold_signals(SIG_UNBLOCK);
    return !self->has_failed;
}
