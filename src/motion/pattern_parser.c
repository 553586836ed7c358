//   pattern = runs | open runs close
//   runs    = run { ["," | ";"] run } ["," | ";"]
//   run     = open value { "," value } "," count [","] close
//   value   = ["+" | "-"] number | quoted name
// Any of (), [] and {} will do for open and close.
#include "motion/pattern_parser.h"

#include "base/check.h"
#include "motion/pattern_builder.h"

#include <math.h>

// What stands between two commas: a value, or the count.
typedef struct item {
    hz_text_place place;
    bool is_name;
    double number;
    char name[HZ_NAME_ROOM];
} item;

// The bracket that closes the one that comes next, or 0 if none does.
static int closer_of_next(const hz_scanner *scanner) {
    int next = hz_scan_peek(scanner);
    return next == '(' ? ')' : next == '[' ? ']' : next == '{' ? '}' : 0;
}

static bool read_item(hz_scanner *scanner, item *read) {
    read->place = scanner->place;
    read->is_name = hz_scan_at_quote(scanner);
    read->number = 0;
    if (read->is_name) {
        return hz_scan_quoted(scanner, read->name, sizeof read->name);
    }
    bool is_negative = hz_scan_take(scanner, '-');
    if (!is_negative && !hz_scan_take(scanner, '+') && !hz_scan_at_number(scanner)) {
        return hz_scan_expected(scanner, "a number or a name in quotes");
    }
    if (!hz_scan_number(scanner, &read->number)) {
        return false;
    }
    read->number = is_negative ? -read->number : read->number;
    return true;
}

// Reads from a run's opening bracket to its closing one. Returns the number of items, or 0.
static int read_items(hz_scanner *scanner, item items[HZ_MAX_DIMENSIONS + 1]) {
    int closer = closer_of_next(scanner);
    hz_scan_take(scanner, hz_scan_peek(scanner));
    for (int count = 1; count <= HZ_MAX_DIMENSIONS + 1; count++) {
        if (!read_item(scanner, &items[count - 1])) {
            return 0;
        }
        bool has_comma = hz_scan_take(scanner, ',');
        if (hz_scan_take(scanner, closer)) {
            return count;
        }
        if (!has_comma) {
            char wanted[] = "',' or '?'";
            wanted[sizeof wanted - 3] = (char)closer;
            return hz_scan_expected(scanner, wanted);
        }
    }
    return hz_fail_at(scanner->error, HZ_OVER_LIMIT, scanner->place,
                      "too many values in a run; the limit is %d and the count", HZ_MAX_DIMENSIONS);
}

static bool check_count(const item *count, hz_error *error) {
    if (count->is_name || count->number < 1 || count->number != floor(count->number)) {
        return hz_fail_at(error, HZ_BAD_ARGUMENT, count->place,
                          "a run ends with its count of frames, which must be a whole number "
                          "from 1 up");
    }
    return count->number <= HZ_MAX_PATTERN_FRAMES ||
           hz_fail_at(error, HZ_OVER_LIMIT, count->place,
                      "this count is too large; the limit is %d frames", HZ_MAX_PATTERN_FRAMES);
}

static bool read_run(hz_scanner *scanner, hz_pattern_builder *builder) {
    hz_text_place start = scanner->place;
    item items[HZ_MAX_DIMENSIONS + 1];
    int dimensions = read_items(scanner, items) - 1;
    if (dimensions < 0) {
        return false;
    }
    if (dimensions == 0) {
        return hz_fail_at(scanner->error, HZ_BAD_ARGUMENT, start,
                          "a run needs a value and then its count of frames, as in (4,30)");
    }
    hz_run run = {0};
    for (int i = 0; i < dimensions; i++) {
        if (fabs(items[i].number) > (double)HZ_MAX_MAGNITUDE) {
            return hz_fail_at(scanner->error, HZ_OVER_LIMIT, items[i].place,
                              "this value is too large; the limit is %d either way",
                              (int)HZ_MAX_MAGNITUDE);
        }
        run.values[i] = (float)items[i].number;
        run.names[i] = items[i].is_name ? items[i].name : NULL;
    }
    if (!check_count(&items[dimensions], scanner->error)) {
        return false;
    }
    run.count = (int)items[dimensions].number;
    return hz_add_run(builder, &run, dimensions) || hz_place_failure(scanner->error, start);
}

static bool read_runs(hz_scanner *scanner, hz_pattern_builder *builder) {
    if (!closer_of_next(scanner)) {
        return hz_scan_expected(scanner, "a run such as (4,0,30)");
    }
    while (closer_of_next(scanner)) {
        if (!read_run(scanner, builder)) {
            return false;
        }
        if (!hz_scan_take(scanner, ',')) {
            hz_scan_take(scanner, ';');
        }
    }
    return true;
}

static bool read_list(hz_scanner *scanner, hz_pattern_builder *builder) {
    int closer = closer_of_next(scanner);
    hz_scanner inside = *scanner;
    if (!closer || !hz_scan_take(&inside, hz_scan_peek(scanner)) || !closer_of_next(&inside)) {
        return read_runs(scanner, builder);
    }
    *scanner = inside;
    return read_runs(scanner, builder) &&
           (hz_scan_take(scanner, closer) ||
            hz_scan_expected(scanner, "a run, or the bracket that closes the list"));
}

hz_pattern *hz_scan_pattern(hz_scanner *scanner, const hz_allocator *allocator) {
    hz_pattern_builder builder = {.allocator = allocator, .error = scanner->error};
    return hz_finish_pattern(&builder, read_list(scanner, &builder));
}

hz_pattern *hz_read_pattern(const char *text, size_t size, const hz_allocator *allocator,
                            hz_error *error) {
    if (size > HZ_MAX_PATTERN_TEXT) {
        hz_fail(error, HZ_OVER_LIMIT, "the text is too long; the limit is %d bytes",
                HZ_MAX_PATTERN_TEXT);
        return NULL;
    }
    hz_scanner scanner = hz_scanner_start(text, size, true, error);
    hz_pattern_builder builder = {.allocator = allocator, .error = error};
    bool is_whole = read_list(&scanner, &builder) &&
                    (hz_scan_peek(&scanner) == HZ_SCAN_END ||
                     hz_scan_expected(&scanner, "a run or the end of the text"));
    return hz_finish_pattern(&builder, is_whole);
}
