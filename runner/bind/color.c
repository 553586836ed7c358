#include "bind/color.h"

#include "bind/bindings.h"
#include "paint/look.h"
#include "script/class.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool parse_hex(const char *text, size_t length, uint8_t channels[4]) {
    size_t digits = length - 1, width = digits > 4 ? 2 : 1;
    bool has_a_length = digits == 3 || digits == 4 || digits == 6 || digits == 8;
    if (!has_a_length || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != digits) {
        return false;
    }
    for (size_t i = 0; i < digits / width; i++) {
        const char *first = text + 1 + i * width;
        char pair[] = {first[0], first[width - 1], 0};
        channels[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return true;
}

static double read_share(lua_State *L, int index, const char *name) {
    double share = read_double(L, index, name);
    if (share < 0 || share > 1) {
        fail_type(L, index, name, "from 0 to 1");
    }
    return share;
}

static uint8_t to_byte(double share) {
    return (uint8_t)lround(share * 255);
}

static void read_color(lua_State *L, int index, const char *name, void *value) {
    uint8_t channels[4] = {0, 0, 0, 255};
    size_t length = lua_rawlen(L, index);
    if (lua_istable(L, index) && (length == 3 || length == 4)) {
        for (int i = 0; i < (int)length; i++) {
            const char *part = lua_pushfstring(L, "%s[%d]", name, i + 1);
            lua_rawgeti(L, index, i + 1);
            channels[i] = to_byte(read_share(L, lua_gettop(L), part));
            lua_pop(L, 2);
        }
    } else if (lua_type(L, index) != LUA_TSTRING ||
               !parse_hex(lua_tostring(L, index), length, channels)) {
        fail_type(L, index, name, "a colour such as \"#ff8800\" or {1, 0.5, 0}");
    }
    *(color *)value = (color){channels[0], channels[1], channels[2], channels[3]};
}

static void push_color(lua_State *L, const void *value) {
    const color *given = value;
    char text[sizeof "#rrggbbaa"];
    (void)snprintf(text, sizeof text, "#%02x%02x%02x%02x", given->red, given->green, given->blue,
                   given->alpha);
    lua_pushlstring(L, text, given->alpha == 255 ? strlen("#rrggbb") : strlen(text));
}

static void read_outline(lua_State *L, int index, const char *name, void *value) {
    if (lua_isnil(L, index)) {
        *(color *)value = (color){0};
    } else {
        read_color(L, index, name, value);
    }
}

const value_type COLOR = {sizeof(color), read_color, push_color};
const value_type OUTLINE = {sizeof(color), read_outline, push_color};

// A channel is full within a sixth of a turn of its own hue, and gone from a third.
static uint8_t hsv_channel(double turns_away, double saturation, double value) {
    double distance = fabs(turns_away - round(turns_away));
    return to_byte(value * (1 - saturation * fmin(fmax(6 * distance - 1, 0), 1)));
}

static int make_hsv(lua_State *L) {
    double hue = read_double(L, 1, "hue");
    double saturation = read_share(L, 2, "saturation"), value = read_share(L, 3, "value");
    double alpha = lua_isnoneornil(L, 4) ? 1 : read_share(L, 4, "alpha");
    push_color(L, &(color){hsv_channel(hue, saturation, value),
                           hsv_channel(hue - 1.0 / 3, saturation, value),
                           hsv_channel(hue - 2.0 / 3, saturation, value), to_byte(alpha)});
    return 1;
}

void open_color(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"hsv", make_hsv}, {0}};
    set_functions(L, "hz", FUNCTIONS);
}
