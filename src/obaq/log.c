#include "log.h"

#include "bodies.h"

#include <string.h>

void clear_log(void) {
    collision_log *log = &layer.log;
    if (log->lists.count > 0) {
        memset(log->lists.items, 0, (size_t)log->lists.count * sizeof *log->lists.items);
    }
    log->entries.count = log->lists.count = log->current = 0;
}

static const log_entry *entry_at(int place) {
    return place ? &layer.log.entries.items[place - 1] : NULL;
}

static int first_place(int id) {
    return id >= 0 && id < layer.log.lists.count ? layer.log.lists.items[id].first : 0;
}

#define EACH_ENTRY(entry, id)                                                                      \
    for (const log_entry *(entry) = entry_at(first_place(id)); (entry);                            \
         (entry) = entry_at((entry)->next))

// It goes through the list of the later body, since walls and floors tend to be made first.
bool is_pair_logged(int id, int other, int beat) {
    EACH_ENTRY(entry, id > other ? id : other) {
        if (entry->other == (id > other ? other : id) && entry->beat != beat) {
            return true;
        }
    }
    return false;
}

static void append(int id, log_entry entry) {
    collision_log *log = &layer.log;
    log_list *list = &log->lists.items[id];
    entry.next = 0;
    log->entries.items[log->entries.count++] = entry;
    *(list->last ? &log->entries.items[list->last - 1].next : &list->first) = log->entries.count;
    list->last = log->entries.count;
}

void log_corner(int id, log_entry entry) {
    collision_log *log = &layer.log;
    if (log->entries.count / 2 >= log->limit || !RESERVE(log->lists, layer.bodies.count) ||
        !RESERVE(log->entries, log->entries.count + 2LL)) {
        return;
    }
    log->lists.count = layer.bodies.count;
    append(id, entry);
    int other = entry.other;
    entry.other = id;
    entry.normal = hz_vec2_sub((hz_vec2){0, 0}, entry.normal);
    append(other, entry);
}

bool has_touched(int id, int groups) {
    EACH_ENTRY(entry, id) {
        const obaq_body *other = body_of(entry->other);
        if (other && other->group & groups) {
            return true;
        }
    }
    return false;
}

// The log outlives the bodies in it, so the id need not exist.
OBAQ_COMMAND obaq_collision(int id, int other) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    layer.log.id = id;
    layer.log.other = other;
    layer.log.current = 0;
    return DONE;
}

static log_entry current_entry(void) {
    return layer.log.current ? *entry_at(layer.log.current) : (log_entry){.other = -1};
}

OBAQ_COMMAND obaq_getcol(int *other, double *x, double *y) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    collision_log *log = &layer.log;
    do {
        log->current = log->current ? current_entry().next : first_place(log->id);
    } while (log->current && log->other >= 0 && current_entry().other != log->other);
    *other = current_entry().other;
    return give_pair(x, y, current_entry().position);
}

OBAQ_COMMAND obaq_getcol2(double *depth, double *normal_x, double *normal_y) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    *depth = current_entry().depth;
    return give_pair(normal_x, normal_y, current_entry().normal);
}

OBAQ_COMMAND obaq_getcol3(double *bound, double *slide) {
    log_entry entry = current_entry();
    return check_world(__func__) ? give_pair(bound, slide, (hz_vec2){entry.bound, entry.slide})
                                 : FAILED;
}
