// What is held, pressed and released, and hz.mouse.
#include "bind/actions.h"
#include "bind/bindings.h"
#include "bind/vec2.h"
#include "game.h"
#include "script/class.h"

// An action is one button, down while any of its own is: one that stays down hides the others'
// presses and releases.
static int action_is(lua_State *L, unsigned wanted) {
    const button_set *action = read_action(L, 1, "the action");
    const uint8_t *buttons = game_of(L)->input.buttons;
    unsigned state = 0;
    for (int i = 0; i < action->count; i++) {
        state |= buttons[action->buttons[i]];
        if (buttons[action->buttons[i]] == BUTTON_HELD && !action->is_any) {
            state = BUTTON_HELD;
            break;
        }
    }
    lua_pushboolean(L, (state & wanted) != 0);
    return 1;
}

static int held(lua_State *L) {
    return action_is(L, BUTTON_HELD);
}

static int pressed(lua_State *L) {
    return action_is(L, BUTTON_PRESSED);
}

static int released(lua_State *L) {
    return action_is(L, BUTTON_RELEASED);
}

static int read_level(lua_State *L, int index, const char *name) {
    const button_set *action = read_action(L, index, name);
    int most = 0;
    for (int i = 0; i < action->count; i++) {
        int level = game_of(L)->input.levels[action->buttons[i]];
        most = level > most ? level : most;
    }
    return most;
}

static int axis(lua_State *L) {
    int negative = read_level(L, 1, "the negative action");
    int positive = read_level(L, 2, "the positive action");
    lua_pushnumber(L, (double)(positive - negative) / FULL_LEVEL);
    return 1;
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
        {"held", held}, {"pressed", pressed}, {"released", released}, {"axis", axis}, {0}};
    open_actions(L);
    open_class(L, &MOUSE_CLASS);
    set_functions(L, "hz", FUNCTIONS);
    push_object(L, &MOUSE_CLASS, &(mouse_object){.wheel = 0}, 0);
    lua_setfield(L, -2, "mouse");
}
