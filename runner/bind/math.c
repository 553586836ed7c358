// Random numbers and elementary functions that are the same on every machine.
#include "bind/bindings.h"
#include "game.h"
#include "script/class.h"

#include <math.h>

static const object_class RANDOM_CLASS;

static int push_result(lua_State *L, double result) {
    lua_pushnumber(L, result);
    return 1;
}

// Like Lua's own, these take NaN and infinity.
static double argument(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TNUMBER) {
        fail_type(L, index, "the argument", "a number");
    }
    return lua_tonumber(L, index);
}

static int math_sin(lua_State *L) {
    return push_result(L, hz_sin(argument(L, 1)));
}

static int math_cos(lua_State *L) {
    return push_result(L, hz_cos(argument(L, 1)));
}

static int math_tan(lua_State *L) {
    double angle = argument(L, 1);
    return push_result(L, hz_sin(angle) / hz_cos(angle));
}

static int math_asin(lua_State *L) {
    double sine = argument(L, 1);
    return push_result(L, hz_atan2(sine, sqrt((1 - sine) * (1 + sine))));
}

static int math_acos(lua_State *L) {
    double cosine = argument(L, 1);
    return push_result(L, hz_atan2(sqrt((1 - cosine) * (1 + cosine)), cosine));
}

static int math_atan(lua_State *L) {
    double y = argument(L, 1);
    return push_result(L, hz_atan2(y, lua_isnoneornil(L, 2) ? 1 : argument(L, 2)));
}

static int power(lua_State *L) {
    double base = argument(L, 1);
    return push_result(L, hz_pow(base, argument(L, 2)));
}

// E falls short of e by this share of itself, which the power multiplies by the exponent.
static int math_exp(lua_State *L) {
    static const double E = 0x1.5bf0a8b145769p+1, SHORTFALL = 5.318237706605891e-17;
    double x = argument(L, 1), rough = hz_pow(E, x);
    return push_result(L, rough > 0 && isfinite(rough) ? rough + rough * (x * SHORTFALL) : rough);
}

// With x = (1 + f) 2^n and s = f / (2 + f): log(1 + f) = 2 (s + s^3 / 3 + ...), and 2 s = f - s f.
static double logarithm(double x) {
    static const double LOG_OF_TWO[] = {0x1.62e42feep-1,
                                        0x1.a39ef35793c76p-33}; // n times the first is exact
    if (!(x > 0 && isfinite(x))) {
        return x == 0 ? -HUGE_VAL : x < 0 ? (double)NAN : x;
    }
    int n;
    double mantissa = frexp(x, &n);
    if (mantissa * mantissa < 0.5) {
        mantissa *= 2;
        n--;
    }
    double f = mantissa - 1, s = f / (2 + f), tail = 0;
    for (int power = 23; power > 1; power -= 2) {
        tail = (tail + 2.0 / power) * (s * s);
    }
    return n * LOG_OF_TWO[0] + (f - (s * (f - tail) - n * LOG_OF_TWO[1]));
}

// A whole power of the base gives its exponent exactly.
static double logarithm_to_base(double x, double base) {
    double exponent = logarithm(x) / logarithm(base), whole = floor(exponent + 0.5);
    return fabs(exponent - whole) < 1e-9 && hz_pow(base, whole) == x ? whole : exponent;
}

static int math_log(lua_State *L) {
    double x = argument(L, 1);
    return push_result(L,
                       lua_isnoneornil(L, 2) ? logarithm(x) : logarithm_to_base(x, argument(L, 2)));
}

static int math_log10(lua_State *L) {
    return push_result(L, logarithm_to_base(argument(L, 1), 10));
}

static lua_Integer read_whole(lua_State *L, int index, const char *name) {
    int exact = 0;
    lua_Integer number = lua_tointegerx(L, index, &exact);
    if (!exact || lua_type(L, index) != LUA_TNUMBER) {
        fail_type(L, index, name, "a whole number");
    }
    return number;
}

static double draw_unit(hz_random *stream) {
    return (double)(hz_random_bits(stream) >> 11) * 0x1p-53;
}

static int push_drawn_integer(lua_State *L, hz_random *stream, lua_Integer low, lua_Integer high) {
    if (low > high) {
        fail_with(L, "the range from %I to %I is empty", low, high);
    }
    uint64_t values = (uint64_t)high - (uint64_t)low + 1; // 0 when it is all of them
    uint64_t uneven = values ? (0 - values) % values : 0; // draws below this would favour some
    uint64_t bits = hz_random_bits(stream);
    while (bits < uneven) {
        bits = hz_random_bits(stream);
    }
    uint64_t drawn = (uint64_t)low + (values ? bits % values : bits);
    lua_pushinteger(L, (lua_Integer)drawn);
    return 1;
}

static int math_random(lua_State *L) {
    hz_random *stream = &game_of(L)->random;
    if (lua_gettop(L) == 0) {
        return push_result(L, draw_unit(stream));
    }
    if (lua_gettop(L) > 1) {
        lua_Integer low = read_whole(L, 1, "low");
        return push_drawn_integer(L, stream, low, read_whole(L, 2, "high"));
    }
    lua_Integer high = read_whole(L, 1, "high");
    return high == 0 ? push_drawn_integer(L, stream, LUA_MININTEGER, LUA_MAXINTEGER)
                     : push_drawn_integer(L, stream, 1, high);
}

static int math_randomseed(lua_State *L) {
    game_state *game = game_of(L);
    game->random.state = lua_isnone(L, 1) ? game->seed : (uint64_t)read_whole(L, 1, "seed");
    return 0;
}

static int make_random(lua_State *L) {
    push_object(L, &RANDOM_CLASS, &(hz_random){(uint64_t)read_whole(L, 1, "seed")}, 0);
    return 1;
}

static int random_float(lua_State *L) {
    hz_random *stream = read_self(L, &RANDOM_CLASS);
    double low = read_double(L, 2, "low"), high = read_double(L, 3, "high");
    double number = low + (high - low) * draw_unit(stream);
    return push_result(L, number == high ? low : number);
}

static int random_int(lua_State *L) {
    hz_random *stream = read_self(L, &RANDOM_CLASS);
    lua_Integer low = read_whole(L, 2, "low");
    return push_drawn_integer(L, stream, low, read_whole(L, 3, "high"));
}

static const luaL_Reg RANDOM_METHODS[] = {{"float", random_float}, {"int", random_int}, {0}};
static const object_class RANDOM_CLASS = {"Random", sizeof(hz_random), NULL, RANDOM_METHODS};

static const luaL_Reg REPLACEMENTS[] = {
    {"sin", math_sin},
    {"cos", math_cos},
    {"tan", math_tan},
    {"asin", math_asin},
    {"acos", math_acos},
    {"atan", math_atan},
    {"exp", math_exp},
    {"log", math_log},
    {"log10", math_log10},
    {"pow", power},
    {"random", math_random},
    {"randomseed", math_randomseed},
    {0},
};

void open_math(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"random", make_random}, {"pow", power}, {0}};
    open_class(L, &RANDOM_CLASS);
    set_functions(L, "hz", FUNCTIONS);
    lua_getglobal(L, "math");
    set_functions(L, "math", REPLACEMENTS);
    lua_pop(L, 1);
}
