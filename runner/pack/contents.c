// A pack holds what the game could read where it is now, and by the same door.
#define _XOPEN_SOURCE 700

#include "pack/contents.h"

#include "disk/folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char GAME_FOLDER[] = "game/", MAIN_FILE[] = "main.lua";

typedef struct packer {
    draft *out;
    const game_files *files;
    game_needs needs;
} packer;

// As in hz.tune or hz["note"]. Zeros are passed over, which is all that UTF-16 adds to these.
static bool names_notes(const char *text, size_t size) {
    char last[sizeof ".tune("] = "";
    enum { AFTER = sizeof last - 2 };
    for (size_t i = 0; i <= size; i++) {
        if (i < size && !text[i]) {
            continue;
        }
        memmove(last, last + 1, AFTER);
        last[AFTER] = i < size ? text[i] : ' ';
        if ((memcmp(last + 1, "tune", 4) == 0 || memcmp(last + 1, "note", 4) == 0) && last[0] &&
            strchr(".\"'", last[0]) && !isalnum((unsigned char)last[AFTER])) {
            return true;
        }
    }
    return false;
}

static void write_file(packer *self, const char *path, const char *bytes, size_t size) {
    const char *ending = strrchr(path, '.');
    self->needs.has_notes |= ending && strcmp(ending, ".lua") == 0 && names_notes(bytes, size);
    self->needs.has_sound |=
        size >= 12 && (memcmp(bytes, "OggS", 4) == 0 || memcmp(bytes + 8, "WAVE", 4) == 0);
    draft_write(self->out, GAME_FOLDER, path, bytes, size);
}

static void leave_out(const packer *self, const char *path, const char *reason) {
    (void)fprintf(stderr, "%s%s: left out: %s\n", self->files->folder, path, reason);
}

static void pack_file(packer *self, const char *path) {
    file_bytes read;
    const char *failure = files_read(self->files, path, &read);
    if (failure == NO_MEMORY) {
        draft_fail(self->out, path, failure);
    } else if (failure) {
        leave_out(self, path, failure);
    } else {
        write_file(self, path, read.bytes, read.size);
    }
    free(read.bytes);
}

// It stays a link, since it may lead round in a circle, and is made to hold wherever the pack goes.
static void pack_link_to_folder(packer *self, const char *path, const char *whole) {
    char root[PATH_MAX], real[PATH_MAX], target[PATH_MAX] = "";
    const char *folder = *self->files->folder ? self->files->folder : ".";
    const char *within =
        realpath(folder, root) && realpath(whole, real) ? path_within(real, root) : NULL;
    if (!within || strstr(within, "/.")) {
        pack_file(self, path); // which says why it cannot
        return;
    }
    size_t length = 0;
    for (const char *slash = path; (slash = strchr(slash + 1, '/')) && length < PATH_MAX - 4;) {
        length += (size_t)snprintf(target + length, PATH_MAX - length, "../");
    }
    (void)snprintf(target + length, PATH_MAX - length, ".%s", within);
    draft_link(self->out, GAME_FOLDER, path, target);
}

static bool is_a_pack(const char *whole) {
    char *player = join_texts(whole, "/player/hazumi", "");
    bool is_there = player && access(player, F_OK) == 0;
    free(player);
    return is_there;
}

// Returns whether it is a folder, whose entries are still to be packed.
static bool pack_entry(packer *self, const char *path, const char *whole) {
    struct stat status;
    if (!is_a_folder(whole)) {
        pack_file(self, path);
    } else if (lstat(whole, &status) != 0 || S_ISLNK(status.st_mode)) {
        pack_link_to_folder(self, path, whole);
    } else if (is_a_pack(whole)) {
        leave_out(self, path, "it is an earlier pack");
    } else {
        return true;
    }
    return false;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

// `folder` is within the game's, and is empty or ends with a slash.
static void pack_folder(packer *self, const char *folder) { // NOLINT(misc-no-recursion)
    struct dirent **entries = NULL;
    char *place = join_texts(self->files->folder, folder, ".");
    int count = place ? scandir(place, &entries, is_visible, alphasort) : -1;
    if (count < 0) {
        draft_fail(self->out, place ? place : folder, strerror(errno));
    }
    for (int i = 0; i < count; i++) {
        char *path = join_texts(folder, entries[i]->d_name, "");
        char *inner = join_texts(folder, entries[i]->d_name, "/");
        char *whole = join_texts(self->files->folder, folder, entries[i]->d_name);
        if (!path || !inner || !whole) {
            draft_fail(self->out, place, NO_MEMORY);
        } else if (!self->out->has_failed && pack_entry(self, path, whole)) {
            pack_folder(self, inner);
        }
        free(path);
        free(inner);
        free(whole);
        free(entries[i]);
    }
    free(entries);
    free(place);
}

// Its folder may be anything, such as the user's home, and must not be given away with it.
static void pack_lone_file(packer *self, const game_source *source) {
    file_bytes read;
    const char *failure = disk_read(source->name, &read);
    if (failure) {
        draft_fail(self->out, source->name, failure);
    } else {
        write_file(self, MAIN_FILE, read.bytes, read.size);
    }
    free(read.bytes);
    for (int i = 1; i < self->files->count; i++) {
        if (self->files->asked[i].hash != 0) {
            pack_file(self, self->files->asked[i].path);
        }
    }
    (void)fprintf(stderr,
                  "%s: note: only the files that it reads as it starts go with it; a game in a "
                  "folder of its own, as main.lua, gets them all\n",
                  source->name);
}

game_needs pack_contents(draft *out, const game_state *game) {
    packer self = {out, &game->source.files, {.has_notes = game->sound.has_notes}};
    if (strcmp(self.files->asked[0].path, MAIN_FILE) == 0) {
        pack_folder(&self, "");
    } else {
        pack_lone_file(&self, &game->source);
    }
    self.needs.has_sound |= self.needs.has_notes;
    return self.needs;
}
