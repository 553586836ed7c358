#include "model/map.h"

#include "bind/bindings.h"
#include "bind/vec2.h"
#include "game.h"
#include "model/director.h"
#include "model/placement.h"
#include "model/plan.h"
#include "script/order.h"
#include "script/tables.h"

#include <math.h>

enum { MAX_ROWS = 100000, STEPS_PER_CELL = 5 };

typedef struct map {
    hz_vec2 cell, velocity;
    float margin, offset;
    int rows, columns;
} map;

static const object_class MAP_CLASS;

static bool is_blank(char cell) {
    return cell == ' ' || cell == '.';
}

static void take_legend(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    count_named(L, index, name, "a table of kinds by character");
    lua_newtable(L);
    int legend = lua_gettop(L);
    for (push_walk(L, index); walk_on(L, -1);) {
        const char *key = lua_tostring(L, -2);
        if (lua_rawlen(L, -2) != 1 || is_blank(key[0])) {
            fail_with(L, "%s has the key '%s'; give one ASCII character, but no space or '.'", name,
                      key);
        }
        if (!lua_isfunction(L, -1)) {
            call_in_place(L, read_placement, 1, 1, "%s.%s", name, key);
        }
        lua_rawset(L, legend);
    }
    lua_pop(L, 1);
}

static void check_row(lua_State *L, int legend, int row, const char *cells, size_t count) {
    for (size_t column = 0; column < count; column++, lua_pop(L, 1)) {
        lua_pushlstring(L, &cells[column], 1);
        if (lua_rawget(L, legend) != LUA_TNIL || is_blank(cells[column])) {
            continue;
        }
        if (cells[column] < ' ' || cells[column] > '~') {
            fail_with(L, "row %d, column %d is not plain ASCII", row, (int)column + 1);
        }
        fail_with(L, "row %d, column %d is '%c', which the legend lacks", row, (int)column + 1,
                  cells[column]);
    }
}

static void read_rows(lua_State *L, int index) {
    map *self = lua_touserdata(L, index);
    push_kept(L, index, "legend");
    int legend = lua_gettop(L), rows = legend + 1;
    push_kept(L, index, "rows");
    self->rows = read_length(L, rows, "rows", "strings", 1, MAX_ROWS);
    for (int row = 1; row <= self->rows; row++, lua_settop(L, rows)) {
        lua_rawgeti(L, rows, row);
        const char *cells = read_text(L, rows + 1, "each row");
        size_t count = lua_rawlen(L, rows + 1);
        check_row(L, legend, row, cells, count);
        self->columns = (int)count > self->columns ? (int)count : self->columns;
    }
    push_copy(L, rows);
    keep(L, index, "rows");
}

static bool is_still(const map *self) {
    return self->velocity.x == 0 && self->velocity.y == 0;
}

// It would be spawned outside the arena, and stay there.
static void refuse_static_cells(lua_State *L, int index) {
    push_kept(L, index, "legend");
    for (lua_pushnil(L); next_in_order(L, index + 1); lua_pop(L, 1)) {
        if (is_placement(L, -1) && placed_type(L, -1) == KIND_STATIC) {
            fail_with(L, "legend.%s is static, so it cannot move with the map; make it kinematic",
                      lua_tostring(L, -2));
        }
    }
}

static int read_map(lua_State *L) {
    map *self = push_object(L, &MAP_CLASS, &(map){.margin = 0}, 0);
    read_fields(L, 1, &MAP_CLASS, self, 2);
    if (self->cell.x < 1 || self->cell.y < 1) {
        fail_with(L, "cell must be at least 1 by 1");
    }
    if (self->velocity.x != 0 && self->velocity.y != 0) {
        fail_with(L, "velocity must be along x or along y, such as { 0, 1 } to scroll down");
    }
    bool has_link = push_kept(L, 2, "link") != LUA_TNIL;
    if (is_still(self) && (self->margin != 0 || self->offset != 0 || has_link)) {
        fail_with(L, "a margin, an offset or a link is for a map that scrolls; give it a velocity");
    }
    read_rows(L, 2);
    lua_settop(L, 2);
    if (!is_still(self)) {
        refuse_static_cells(L, 2);
    }
    lua_settop(L, 2);
    return 1;
}

static void take_map(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    lua_pushvalue(L, index);
    call_in_place(L, read_map, 1, 1, "%s", name);
}

const value_type MAP = {0, take_map, NULL};

void check_map_link(lua_State *L, int plan) {
    int top = lua_gettop(L);
    if (push_kept(L, plan, "map") != LUA_TNIL && push_kept(L, top + 1, "link") != LUA_TNIL) {
        push_destination_of(L, plan, -1);
    }
    lua_settop(L, top);
}

// The map along the way that it scrolls. A line is a row or a column, counted as they arrive.
typedef struct scroll {
    bool is_vertical, is_forwards; // forwards is towards +x or +y
    int lines, cells;              // in a line
    double cell, speed;            // a frame
    double entry, length;          // of the arena, with the margins
} scroll;

static scroll scroll_of(const map *self, const stage_state *stage) {
    bool is_vertical = self->velocity.y != 0;
    double speed = is_vertical ? self->velocity.y : self->velocity.x;
    double low = (is_vertical ? stage->arena.min.y : stage->arena.min.x) - self->margin;
    double high = (is_vertical ? stage->arena.max.y : stage->arena.max.x) + self->margin;
    return (scroll){
        is_vertical,
        speed > 0,
        .lines = is_vertical ? self->rows : self->columns,
        .cells = is_vertical ? self->columns : self->rows,
        .cell = is_vertical ? self->cell.y : self->cell.x,
        .speed = fabs(speed) * (double)hz_world_frame_time(stage->world),
        .entry = speed > 0 ? low : high,
        .length = high - low,
    };
}

static void spawn_cell(lua_State *L, int index, int column, int row, hz_vec2 position) {
    int top = lua_gettop(L);
    size_t count = 0;
    charge_steps(L, STEPS_PER_CELL);
    push_kept(L, index, "rows");
    lua_rawgeti(L, -1, row + 1);
    const char *cells = lua_tolstring(L, -1, &count);
    if ((size_t)column < count && !is_blank(cells[column])) {
        push_kept(L, index, "legend");
        lua_pushlstring(L, &cells[column], 1);
        lua_rawget(L, -2);
        if (!is_placement(L, -1)) {
            push_vec2(L, position);
            lua_call(L, 1, 0);
        } else {
            const map *self = lua_touserdata(L, index);
            place(
                L, lua_gettop(L),
                (spawn_order){.position = {2, {position.x, position.y}}, .drift = self->velocity});
        }
    }
    lua_settop(L, top);
}

static void spawn_line(lua_State *L, int index, const scroll *way, int line, double scrolled) {
    const map *self = lua_touserdata(L, index);
    hz_vec2 corner =
        hz_vec2_add(game_of(L)->stage->arena.min, (hz_vec2){self->offset, self->offset});
    double inside = scrolled - (line + 0.5) * way->cell;
    float along = (float)(way->is_forwards ? way->entry + inside : way->entry - inside);
    int at = way->is_forwards ? way->lines - 1 - line : line;
    for (int i = 0; i < way->cells; i++) {
        float middle = (float)i + 0.5f;
        if (way->is_vertical) {
            spawn_cell(L, index, i, at, (hz_vec2){corner.x + middle * self->cell.x, along});
        } else {
            spawn_cell(L, index, at, i, (hz_vec2){along, corner.y + middle * self->cell.y});
        }
    }
}

void lay_map(lua_State *L, int plan) {
    int top = lua_gettop(L);
    push_kept(L, plan, "map");
    const map *self = lua_touserdata(L, -1);
    hz_vec2 corner = game_of(L)->stage->arena.min;
    for (int row = 0; self && is_still(self) && row < self->rows; row++) {
        for (int column = 0; column < self->columns; column++) {
            hz_vec2 place = {((float)column + 0.5f) * self->cell.x,
                             ((float)row + 0.5f) * self->cell.y};
            spawn_cell(L, top + 1, column, row, hz_vec2_add(corner, place));
        }
    }
    lua_settop(L, top);
}

void play_map(lua_State *L, int plan) {
    int top = lua_gettop(L), index = top + 1;
    stage_state *stage = game_of(L)->stage;
    if (push_kept(L, plan, "map") != LUA_TNIL && !is_still(lua_touserdata(L, index))) {
        const scroll way = scroll_of(lua_touserdata(L, index), stage);
        double scrolled = stage->scrolled;
        for (; stage->map_lines < way.lines && stage->map_lines * way.cell <= scrolled;
             stage->map_lines++) {
            spawn_line(L, index, &way, stage->map_lines, scrolled);
        }
        stage->scrolled += way.speed;
        double end = way.lines * way.cell + way.length;
        if (scrolled < end && stage->scrolled >= end && push_kept(L, index, "link") != LUA_TNIL) {
            follow_link(L, -1);
        }
    }
    lua_settop(L, top);
}

static const field FIELDS[] = {
    {"rows", REQUIRED, &ANY_VALUE, 0, NULL},
    {"legend", REQUIRED, &(const value_type){0, take_legend, NULL}, 0, NULL},
    {"cell", REQUIRED, &VEC2, offsetof(map, cell), NULL},
    {"velocity", GIVEN, &VEC2, offsetof(map, velocity), NULL},
    {"margin", GIVEN, &NOT_NEGATIVE, offsetof(map, margin), NULL},
    {"offset", GIVEN, &NUMBER, offsetof(map, offset), NULL},
    {"link", GIVEN, &ANY_VALUE, 0, NULL},
    {0},
};

static const object_class MAP_CLASS = {"MapDef", sizeof(map), FIELDS, NULL};

void open_map(lua_State *L) {
    open_class(L, &MAP_CLASS);
}
