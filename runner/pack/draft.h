// A folder that is written under a hidden name in or beside its place, and then moved there whole
// or removed. After the first failure, which goes to standard error, every call does nothing.
#ifndef RUNNER_PACK_DRAFT_H
#define RUNNER_PACK_DRAFT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct draft {
    const char *place;
    const char *task;    // for messages, such as "pack"
    char *shelter;       // the hidden folder that holds it, or NULL
    uint64_t size;       // bytes so far
    bool fills_a_folder; // that was there, and was empty
    bool has_failed;
} draft;

// Nothing may be at `place` but an empty folder. Finish the draft either way. Until then, the
// signals that end a process wait, and count as a failure.
void draft_begin(draft *self, const char *place, const char *task);
bool draft_finish(draft *self);

void draft_fail(draft *self, const char *subject, const char *cause);

// A file's path in the draft is `folder`, which is empty or ends with a slash, and then `name`.
void draft_write(draft *self, const char *folder, const char *name, const void *bytes, size_t size);
void draft_copy(draft *self, const char *folder, const char *name, const char *original);
void draft_link(draft *self, const char *folder, const char *name, const char *target);
void draft_make_runnable(draft *self, const char *folder, const char *name);

#endif
