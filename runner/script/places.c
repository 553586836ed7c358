#include "script/places.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_LEVELS = 12, LONGEST_CAUSE = MESSAGE_SIZE / 2 };

// Keeps the text that was printed at `length` only if all of it fitted. Returns the new length.
static size_t keep_if_whole(char text[MESSAGE_SIZE], size_t length, int added) {
    length += (size_t)added < MESSAGE_SIZE - length ? (size_t)added : 0;
    text[length] = '\0';
    return length;
}

void add_places(place_list *places, lua_State *thread) {
    char *text = places->text;
    size_t length = strlen(text);
    lua_Debug frame;
    for (int level = 0; level <= MAX_LEVELS && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.source[0] != '@' || frame.currentline <= 0) {
            continue;
        }
        size_t start = length;
        int added = snprintf(text + start, MESSAGE_SIZE - start, "%s:%d\n", frame.source + 1,
                             frame.currentline);
        length = keep_if_whole(text, start, added);
        size_t size = length - start;
        if (size <= start && memcmp(text + start - size, text + start, size) == 0) {
            length = keep_if_whole(text, start, 0); // the same as the place before
        }
    }
}

static int length_of(const char *place) {
    return (int)strcspn(place, "\n");
}

static const char *after_place(const char *place) {
    return *place ? place + length_of(place) + 1 : place;
}

static bool is_at(const char *message, const char *place) {
    int length = length_of(place);
    return strncmp(message, place, (size_t)length) == 0 && message[length] == ':';
}

void write_message(char message[MESSAGE_SIZE], const char *cause, const place_list *places,
                   const char *otherwise) {
    const char *place = places->text, *first = !otherwise ? "" : *place ? place : otherwise;
    (void)snprintf(message, MESSAGE_SIZE, "%.*s%s%.*s%s", length_of(first), first,
                   otherwise ? ": " : "", LONGEST_CAUSE, cause,
                   strlen(cause) > LONGEST_CAUSE ? "..." : "");

    // The notes begin after the place that the message names, which `error` may have chosen.
    place = after_place(place);
    for (const char *named = place; !is_at(message, places->text) && *named;
         named = after_place(named)) {
        if (is_at(message, named)) {
            place = after_place(named);
            break;
        }
    }
    for (size_t length = strlen(message); *place; place = after_place(place)) {
        int added = snprintf(message + length, MESSAGE_SIZE - length,
                             "\n%.*s: note: called from here", length_of(place), place);
        length = keep_if_whole(message, length, added);
    }
}
