#define _XOPEN_SOURCE 700

#include "pack/licences.h"

#include "disk/disk.h"

#include <errno.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char FOLDER[] = "licences/";

static const unsigned char OWN_LICENCE[] = {
#include "licence.inc"
};

static const char PREFACE[] =
    "The player is Hazumi; its licence is in hazumi.txt. Each file below comes unchanged from the\n"
    "package named beside it, whose licence is in PACKAGE.txt. Where that points into\n"
    "/usr/share/common-licenses, see common/ here. `apt-get source PACKAGE=VERSION` gives the\n"
    "source, and so, for Debian's, does https://snapshot.debian.org.\n\n";

void borrow(draft *out, borrowed_files *list, const char *folder, const char *name,
            const char *original) {
    borrowed_file *items = realloc(list->items, ((size_t)list->count + 1) * sizeof *items);
    char *real = items ? realpath(original, NULL) : NULL;
    list->items = items ? items : list->items;
    if (!real) {
        draft_fail(out, original, strerror(errno));
        return;
    }
    items[list->count++] = (borrowed_file){real, NULL};
    draft_copy(out, folder, name, real);
}

static const char *file_name(const char *path) {
    return strrchr(path, '/') + 1;
}

// /lib is a link to /usr/lib, and a package may list either.
static const char *without_usr(const char *path) {
    return strncmp(path, "/usr/", 5) == 0 ? path + 4 : path;
}

// The list's name is PACKAGE.list or PACKAGE:ARCHITECTURE.list, and it has a path on each line.
static void claim_files(borrowed_files *list, const char *list_path) {
    file_bytes paths;
    const char *name = file_name(list_path), *colon = strchr(name, ':');
    size_t name_length = (size_t)((colon ? colon : strrchr(name, '.')) - name);
    char *rest = NULL,
         *line = disk_read(list_path, &paths) ? NULL : strtok_r(paths.bytes, "\n", &rest);
    for (; line; line = strtok_r(NULL, "\n", &rest)) {
        const char *path = without_usr(line);
        bool may_be_borrowed = strstr(path, ".so") || strstr(path, "fonts/") || strstr(path, ".sf");
        for (int i = 0; may_be_borrowed && i < list->count; i++) {
            borrowed_file *file = &list->items[i];
            if (!file->package && strcmp(path, without_usr(file->original)) == 0) {
                file->package = strndup(name, name_length);
            }
        }
    }
    free(paths.bytes);
}

static void find_packages(borrowed_files *list) {
    glob_t found;
    if (glob("/var/lib/dpkg/info/*.list", 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            claim_files(list, found.gl_pathv[i]);
        }
        globfree(&found);
    }
}

static void copy_common_licences(draft *out) {
    glob_t found;
    if (glob("/usr/share/common-licenses/*", 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            draft_copy(out, "licences/common/", file_name(found.gl_pathv[i]), found.gl_pathv[i]);
        }
        globfree(&found);
    }
}

// Returns whether the pack has the licence of that file.
static bool copy_licence(draft *out, const borrowed_files *list, int index) {
    const char *package = list->items[index].package;
    char *original = package ? join_texts("/usr/share/doc/", package, "/copyright") : NULL;
    char *name = package ? join_texts(package, ".txt", "") : NULL;
    bool is_known = original && name && access(original, R_OK) == 0, is_first = true;
    for (int i = 0; is_known && i < index; i++) {
        is_first &= !list->items[i].package || strcmp(list->items[i].package, package) != 0;
    }
    if (is_known && is_first) {
        draft_copy(out, FOLDER, name, original);
    }
    free(original);
    free(name);
    return is_known;
}

// `status` has a paragraph for each package, which begins with its name.
static void print_version(FILE *index, const char *status, const char *package) {
    static const char FIELD[] = "\nVersion: ";
    char *heading = join_texts("Package: ", package, "\n");
    const char *paragraph = heading && status ? strstr(status, heading) : NULL;
    const char *version = paragraph ? strstr(paragraph, FIELD) : NULL;
    if (version) {
        version += strlen(FIELD);
        (void)fprintf(index, "=%.*s", (int)strcspn(version, "\n"), version);
    }
    free(heading);
}

static void list_licences(draft *out, const borrowed_files *list, FILE *index) {
    file_bytes status;
    const char *records = disk_read("/var/lib/dpkg/status", &status) ? NULL : status.bytes;
    (void)fputs(PREFACE, index);
    for (int i = 0; i < list->count && !out->has_failed; i++) {
        const borrowed_file *file = &list->items[i];
        bool is_known = copy_licence(out, list, i);
        (void)fprintf(index, "%-36s %s", file_name(file->original),
                      is_known ? file->package : "(its licence was not found)");
        if (is_known) {
            print_version(index, records, file->package);
        } else {
            (void)fprintf(stderr, "%s: its licence was not found; add it to %s/licences\n",
                          file->original, out->place);
        }
        (void)fputc('\n', index);
    }
    free(status.bytes);
}

void pack_licences(draft *out, borrowed_files *list) {
    char *text = NULL;
    size_t size = 0;
    FILE *index = out->has_failed ? NULL : open_memstream(&text, &size);
    if (index) {
        find_packages(list);
        list_licences(out, list, index);
    }
    if (!index || fclose(index) != 0) {
        draft_fail(out, out->place, NO_MEMORY);
    }
    draft_write(out, FOLDER, "README.txt", text, size);
    draft_write(out, FOLDER, "hazumi.txt", OWN_LICENCE, sizeof OWN_LICENCE);
    copy_common_licences(out);
    free(text);
    for (int i = 0; i < list->count; i++) {
        free(list->items[i].original);
        free(list->items[i].package);
    }
    free(list->items);
}
