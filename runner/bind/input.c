// Keys, mouse buttons and hz.mouse.
#include "bind/bindings.h"
#include "bind/vec2.h"
#include "game.h"
#include "script/class.h"

// The private table from the names of buttons to their numbers.
static const char BUTTONS = 0;

static int button_is(lua_State *L, unsigned state) {
    read_text(L, 1, "the key");
    push_private_table(L, &BUTTONS);
    lua_pushvalue(L, 1);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        fail_unknown(L, "key", 1, -2);
    }
    lua_pushboolean(L, (game_of(L)->input.buttons[lua_tointeger(L, -1)] & state) != 0);
    return 1;
}

static int held(lua_State *L) {
    return button_is(L, BUTTON_HELD);
}

static int pressed(lua_State *L) {
    return button_is(L, BUTTON_PRESSED);
}

static int released(lua_State *L) {
    return button_is(L, BUTTON_RELEASED);
}

// Downwards, so that of two keys with one name the common one, with the lower number, has it.
static void name_buttons(lua_State *L) {
    push_private_table(L, &BUTTONS);
    for (int button = BUTTON_COUNT - 1; button >= 0; button--) {
        char name[BUTTON_NAME_SIZE];
        input_button_name(button, name);
        if (name[0]) {
            lua_pushinteger(L, button);
            lua_setfield(L, -2, name);
        }
    }
    lua_pop(L, 1);
}

typedef struct mouse_object {
    hz_vec2 position, screen_position;
    int wheel;
} mouse_object;

static void load_mouse(lua_State *L, void *self) {
    const game_state *game = game_of(L);
    hz_vec2 in_world = hz_view_to_world(camera_view(game->stage->view),
                                        hz_vec2_sub(game->input.mouse, game->playfield.min));
    *(mouse_object *)self = (mouse_object){in_world, game->input.mouse, game->input.wheel};
}

static const field_link MOUSE = {load_mouse, NULL};

static const field FIELDS[] = {
    {"position", READ, &VEC2, offsetof(mouse_object, position), &MOUSE},
    {"screen_position", READ, &VEC2, offsetof(mouse_object, screen_position), &MOUSE},
    {"wheel", READ, &INTEGER, offsetof(mouse_object, wheel), &MOUSE},
    {0},
};

static const object_class MOUSE_CLASS = {"Mouse", sizeof(mouse_object), FIELDS, NULL};

void open_input(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"held", held}, {"pressed", pressed}, {"released", released}, {0}};
    name_buttons(L);
    open_class(L, &MOUSE_CLASS);
    set_functions(L, "hz", FUNCTIONS);
    push_object(L, &MOUSE_CLASS, &(mouse_object){.wheel = 0}, 0);
    lua_setfield(L, -2, "mouse");
}
