#include "loop/panel.h"

#include "art/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 14, ROW_HEIGHT = 19, MARGIN = 12, STATUS_WIDTH = 240 }; // pixels
enum { LONGEST_ROW = 512, LINES_AROUND_ERROR = 2 };

static const color PLAIN = {230, 232, 240, 255}, FAINT = {150, 156, 176, 255};
static const color ALARM = {255, 138, 128, 255}, NOTICE = {255, 214, 102, 255};
static const color PAPER = {18, 19, 28, 255}, HIGHLIGHT = {84, 34, 40, 255};

typedef struct pen {
    canvas *page;
    int left, right, y;
} pen;

static void write_at(const pen *at, int x, float anchor, color ink, const char *text) {
    const caption words = {.text = text, .size = TEXT_SIZE, .anchor = {anchor, 0}, .fill = ink};
    paint_caption(at->page, &words, (hz_vec2){(float)x, (float)at->y});
}

// How many bytes make up the next row. Widths are judged by rule of thumb, on the wide side.
static size_t fit_row(const char *text, size_t size, int room) {
    size_t end = 0, after_space = 0;
    float width = 0;
    for (; end < size && text[end] != '\n'; end++) {
        unsigned char byte = (unsigned char)text[end];
        bool continues = (byte & 0xC0) == 0x80;
        width += continues ? 0 : TEXT_SIZE * (byte < 0x80 ? 0.58f : 1);
        if (end == LONGEST_ROW || (end > 0 && !continues && width > (float)room)) {
            return after_space > end / 2 ? after_space : end;
        }
        after_space = byte == ' ' ? end + 1 : after_space;
    }
    return end;
}

// Writes up to the first line feed, on as many rows as that takes. Returns the bytes written.
static size_t write_line(pen *at, color ink, const char *text, size_t size) {
    size_t done = 0;
    do {
        char row[LONGEST_ROW + 1];
        size_t length = fit_row(text + done, size - done, at->right - at->left);
        memcpy(row, text + done, length);
        row[length] = '\0';
        if (at->y < at->page->height) {
            write_at(at, at->left, 0, ink, row);
        }
        at->y += ROW_HEIGHT;
        done += length;
    } while (done < size && text[done] != '\n');
    return done;
}

static void write_text(pen *at, color ink, const char *text) {
    for (size_t size = strlen(text), done = 0; done < size; done++) {
        done += write_line(at, ink, text + done, size - done);
    }
}

static canvas rows_of(canvas *page, int top, int bottom, int width) {
    return canvas_part(page, (hz_rect){{0, (float)top}, {(float)width, (float)bottom}});
}

// The line that a message names, if it begins with "file:line:" for one of the game's files.
static long find_place(const char *message, const game_files *files, const char **path) {
    size_t folder = files->folder ? strlen(files->folder) : 0;
    if (folder > 0 && strncmp(message, files->folder, folder) != 0) {
        return 0;
    }
    for (int i = 0; i < files->count; i++) {
        size_t length = strlen(*path = files->asked[i].path);
        if (strncmp(message + folder, *path, length) == 0 && message[folder + length] == ':') {
            return strtol(message + folder + length + 1, NULL, 10);
        }
    }
    return 0;
}

// A long line is cut short, as an editor would scroll it.
static void write_source_line(pen *at, long number, const char *text, size_t size, bool is_meant) {
    enum { GUTTER = 44 };
    if (is_meant) {
        canvas bar = rows_of(at->page, at->y, at->y + ROW_HEIGHT, at->page->width);
        canvas_clear(&bar, HIGHLIGHT);
    }
    char row[LONGEST_ROW + 1];
    (void)snprintf(row, sizeof row, "%ld", number);
    write_at(at, at->left + GUTTER - MARGIN, 1, FAINT, row);
    (void)snprintf(row, sizeof row, "%.*s", (int)(size < LONGEST_ROW ? size : LONGEST_ROW), text);
    write_at(at, at->left + GUTTER, 0, is_meant ? PLAIN : FAINT, row);
    at->y += ROW_HEIGHT;
}

static void write_excerpt(pen *at, const char *message, const game_files *files) {
    const char *path = NULL;
    long meant = find_place(message, files, &path);
    file_bytes read = {0};
    if (meant > 0 && !files_read(files, path, &read)) {
        const char *line = read.bytes, *end = line + read.size;
        for (long number = 1; line < end && number - LINES_AROUND_ERROR <= meant; number++) {
            size_t size = strcspn(line, "\n");
            if (number + LINES_AROUND_ERROR >= meant) {
                write_source_line(at, number, line, size, number == meant);
            }
            line += size + 1;
        }
        at->y += MARGIN;
    }
    free(read.bytes);
}

void paint_error_panel(canvas *page, const char *message, const game_files *files) {
    pen at = {page, MARGIN, page->width - MARGIN, MARGIN};
    canvas_clear(page, PAPER);
    const char *notes = message + write_line(&at, ALARM, message, strlen(message));
    at.y += MARGIN;
    write_excerpt(&at, message, files);
    if (*notes) {
        write_text(&at, FAINT, notes + 1);
        at.y += MARGIN;
    }
    write_text(&at, NOTICE,
               files->embedded ? "F5 starts over. Esc quits."
                               : "Save the mended file to go on. F5 starts over. Esc quits.");
}

static void write_figure(pen *at, const char *name, const char *figure) {
    write_at(at, at->left, 0, FAINT, name);
    write_at(at, at->right, 1, PLAIN, figure);
    at->y += ROW_HEIGHT;
}

static void write_count(pen *at, const char *name, uint64_t count) {
    char figure[24];
    (void)snprintf(figure, sizeof figure, "%" PRIu64, count);
    write_figure(at, name, figure);
}

static void write_decimal(pen *at, const char *name, double number) {
    char figure[24];
    (void)snprintf(figure, sizeof figure, "%.2f", number);
    write_figure(at, name, figure);
}

static void write_figures(pen *at, const game_state *game, const timings *spent) {
    hz_world_counts counts = hz_world_counts_of(game->world);
    if (game->stage->name) {
        write_figure(at, "stage", game->stage->name);
        write_count(at, "its frame", (uint64_t)game->stage->frame);
    }
    write_count(at, "frame", (uint64_t)game->frame);
    write_count(at, "seed", game->seed);
    write_count(at, "bodies", (uint64_t)counts.bodies);
    write_count(at, "asleep", (uint64_t)counts.sleeping_bodies);
    write_count(at, "contacts", (uint64_t)counts.contacts);
    write_count(at, "bullets", (uint64_t)counts.bullets);
    write_count(at, "emitters", (uint64_t)counts.emitters);
    write_count(at, "lasers", (uint64_t)counts.lasers);
    write_count(at, "Lua, KiB", (uint64_t)lua_gc(game->lua, LUA_GCCOUNT));
    write_decimal(at, "play, ms a frame", spent->play * 1000);
    write_decimal(at, "paint, ms a picture", spent->paint * 1000);
    write_decimal(at, "pictures a second", spent->pictures);
    at->y += MARGIN / 2;
    write_text(at, FAINT, "F2 hit shapes, F3 pause,\nF4 step, F5 start over,\nF11 full screen");
}

canvas paint_status_panel(canvas *page, const game_state *game, const timings *spent,
                          const char *notice) {
    canvas column = rows_of(page, 0, page->height, STATUS_WIDTH);
    pen at = {&column, MARGIN / 2, column.width - MARGIN / 2, MARGIN / 2};
    canvas_clear(&column, PAPER);
    if (notice) {
        write_text(&at, NOTICE, notice);
    }
    if (spent) {
        write_figures(&at, game, spent);
    }
    return rows_of(&column, 0, at.y + MARGIN / 2, column.width);
}
