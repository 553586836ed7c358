#include "script/places.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_LEVELS = 12, LONGEST_CAUSE = MESSAGE_SIZE / 2 };

void add_places(place_list *places, lua_State *thread) {
    lua_Debug frame, last = {.source = ""};
    for (int level = 0; level <= MAX_LEVELS && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "Sl", &frame);
        bool repeats = frame.currentline == last.currentline && frame.source == last.source;
        if (frame.source[0] != '@' || frame.currentline <= 0 || repeats) {
            continue;
        }
        size_t length = strlen(places->text), room = sizeof places->text - length;
        int added =
            snprintf(places->text + length, room, "%s:%d\n", frame.source + 1, frame.currentline);
        if ((size_t)added >= room) {
            places->text[length] = '\0';
        }
        last = frame;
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
    int length = snprintf(message, MESSAGE_SIZE, "%.*s%s%.*s%s", length_of(first), first,
                          otherwise ? ": " : "", LONGEST_CAUSE, cause,
                          strlen(cause) > LONGEST_CAUSE ? "..." : "");

    // The notes begin after the place that the message names, which `error` may have chosen.
    place = after_place(place);
    for (const char *named = place; !is_at(message, places->text) && *named; named = after_place(named)) {
        if (is_at(message, named)) {
            place = after_place(named);
            break;
        }
    }
    for (; *place && length < MESSAGE_SIZE; place = after_place(place)) {
        length += snprintf(message + length, (size_t)(MESSAGE_SIZE - length),
                           "\n%.*s: note: called from here", length_of(place), place);
    }
}
