#include "bind/backdrop.h"

#include "bind/bindings.h"
#include "bind/world.h"
#include "game.h"
#include "paint/affine.h"

static int make_backdrop(lua_State *L) {
    static const backdrop_object NEW_BACKDROP = {NEW_APPEARANCE, .parallax = 1,
                                                 .repeats = TILES_BOTH};
    world_of(L); // it needs a stage to belong to
    lua_settop(L, 1);
    backdrop_object *backdrop = push_object(L, &BACKDROP_CLASS, &NEW_BACKDROP, 0);
    read_fields(L, 1, &BACKDROP_CLASS, backdrop, 2);
    if (!backdrop->appearance.sprite.art) {
        fail_with(L, "sprite is missing; give the name of an image");
    }
    backdrop->x = backdrop->position.x;
    backdrop->y = backdrop->position.y;
    backdrop->since = game_of(L)->stage->frame;
    begin_appearance(L, &backdrop->appearance);
    enroll_object(L, 2, &BACKDROP_CLASS, backdrop->appearance.birth);
    lua_settop(L, 2);
    return 1;
}

static int backdrop_destroy(lua_State *L) {
    backdrop_object *backdrop = read_self(L, &BACKDROP_CLASS);
    if (!backdrop->destroyed) {
        retire_object(L, &BACKDROP_CLASS, backdrop->appearance.birth);
    }
    backdrop->destroyed = true;
    return 0;
}

static void push_exists(lua_State *L, const void *self) {
    const backdrop_object *backdrop = self;
    lua_pushboolean(L, !backdrop->destroyed &&
                           find_object(L, &BACKDROP_CLASS, backdrop->appearance.birth));
}

// No frame moves a backdrop: its place is worked out when it is wanted.
static void catch_up(lua_State *L, void *self) {
    backdrop_object *backdrop = self;
    int64_t frame = game_of(L)->stage->frame;
    backdrop->x += backdrop->velocity.x * (double)(frame - backdrop->since);
    backdrop->y += backdrop->velocity.y * (double)(frame - backdrop->since);
    backdrop->since = frame;
    backdrop->position = affine_apply(affine_of_box(1, 1, backdrop->x, backdrop->y), (hz_vec2){0});
}

static void store_position(lua_State *L, void *self, const field *changed) {
    (void)L;
    (void)changed;
    backdrop_object *backdrop = self;
    backdrop->x = backdrop->position.x;
    backdrop->y = backdrop->position.y;
}

static const field_link POSITION = {catch_up, store_position};
static const field_link VELOCITY = {catch_up, NULL};
CHOICE_TYPE(TILING, "none", "x", "y", "both");

#define AT(member) offsetof(backdrop_object, member)

static const field FIELDS[] = {
    SPRITE_FIELDS(backdrop_object),
    {"on_screen", LIVE, &BOOLEAN, AT(appearance.is_on_screen), NULL},
    {"position", LIVE, &VEC2, AT(position), &POSITION},
    {"velocity", LIVE, &VEC2, AT(velocity), &VELOCITY},
    {"parallax", LIVE, &NOT_NEGATIVE, AT(parallax), NULL},
    {"repeats", LIVE, &TILING, AT(repeats), NULL},
    {"exists", COMPUTED(push_exists)},
    {0},
};

static const luaL_Reg METHODS[] = {{"destroy", backdrop_destroy}, {0}};

const object_class BACKDROP_CLASS = {"Backdrop", sizeof(backdrop_object), FIELDS, METHODS};

void open_backdrop(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"backdrop", make_backdrop}, {0}};
    open_stage_class(L, &BACKDROP_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
