#include "swarm/departures.h"

#include <string.h>

enum { LISTS = 2 };

// One swarm's hits or grazes.
typedef struct report_list {
    hz_hit_array *all;
    int first;
} report_list;

static int keep(hz_bullets *bullets, int index) {
    bool is_leaving = bullets->marks[index] == HZ_MARK_LEAVING;
    if (is_leaving) {
        hz_bullets_remove(bullets, index);
    }
    return is_leaving;
}

// Returns how many were leaving.
static int keep_reported(hz_bullets *bullets, const hz_swarm_frame *frame,
                         const report_list lists[LISTS]) {
    int kept = 0;
    for (const report_list *list = lists; list < lists + LISTS; list++) {
        for (int i = list->first; i < list->all->count; i++) {
            hz_hit *hit = &list->all->items[i];
            kept += keep(bullets, hit->bullet);
            hit->ended = bullets->marks[hit->bullet] == HZ_MARK_REMOVED;
        }
    }
    for (int i = 0; i < frame->role_count; i++) {
        kept += keep(bullets, frame->roles[i].bullet);
    }
    return kept;
}

// Short of memory to note where bullets go, those that leave stay until the next step as removed.
static bool drop_leaving(hz_bullets *bullets, const hz_swarm_frame *frame,
                         const report_list lists[LISTS], int leaving) {
    hz_int_array *forwarding = &frame->workspace->forwarding;
    if (!HZ_RESERVE(frame->allocator, *forwarding, leaving)) {
        for (int i = 0; i < bullets->count; i++) {
            keep(bullets, i);
        }
        return false;
    }
    hz_compaction compaction = hz_compaction_start(bullets, HZ_MARK_LEAVING, leaving);
    int end = compaction.end;
    while (hz_compaction_next(&compaction, bullets)) {
        forwarding->items[compaction.from - end] = compaction.to;
    }
    for (const report_list *list = lists; list < lists + LISTS; list++) {
        for (int i = list->first; i < list->all->count; i++) {
            int *index = &list->all->items[i].bullet;
            *index = *index < end ? *index : forwarding->items[*index - end];
        }
    }
    for (hz_role *role = frame->roles; frame->roles && role < frame->roles + frame->role_count;
         role++) {
        role->bullet = role->bullet < end ? role->bullet : forwarding->items[role->bullet - end];
    }
    return true;
}

// By bullet, keeping the order of each bullet's own.
static bool sort_list(const hz_swarm_frame *frame, report_list list) {
    int count = list.all->count - list.first, in_order = 1;
    while (in_order < count && list.all->items[list.first + in_order - 1].bullet <=
                                   list.all->items[list.first + in_order].bullet) {
        in_order++;
    }
    if (in_order >= count) {
        return true;
    }
    hz_workspace *workspace = frame->workspace;
    if (!HZ_RESERVE(frame->allocator, workspace->keys, 2 * (int64_t)count) ||
        !HZ_RESERVE(frame->allocator, *list.all, (int64_t)list.all->count + count)) {
        list.all->count = list.first + in_order;
        return false;
    }
    hz_hit *hits = list.all->items + list.first, *spare = hits + count;
    hz_keyed *keys = workspace->keys.items;
    for (int i = 0; i < count; i++) {
        keys[i] = (hz_keyed){(uint32_t)hits[i].bullet, i};
    }
    hz_sort_keyed(keys, keys + count, count);
    memcpy(spare, hits, (size_t)count * sizeof *hits);
    for (int i = 0; i < count; i++) {
        hits[i] = spare[keys[i].value];
    }
    return true;
}

bool hz_finish_departures(hz_bullets *bullets, const hz_swarm_frame *frame,
                          hz_departures departures) {
    const report_list lists[LISTS] = {{frame->hits, departures.first_hit},
                                      {frame->grazes, departures.first_graze}};
    bool complete = true;
    if (departures.leaving > 0 || bullets->removed > 0) {
        departures.leaving -= keep_reported(bullets, frame, lists);
    }
    if (departures.leaving > 0) {
        complete = drop_leaving(bullets, frame, lists, departures.leaving);
    }
    for (int i = 0; i < LISTS && (departures.leaving > 0 || departures.out_of_order); i++) {
        complete &= sort_list(frame, lists[i]);
    }
    return complete;
}
