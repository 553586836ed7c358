#include "model/kind.h"

#include "bind/bindings.h"
#include "bind/swarm.h"
#include "bind/world.h"
#include "model/attachment.h"
#include "model/bullet_kind.h"
#include "model/census.h"
#include "model/parameters.h"
#include "model/placement.h"
#include "model/recipe.h"
#include "model/spawn.h"
#include "script/tables.h"

// The private table of all Kinds by their records' addresses.
static const char KINDS = 0;

void push_all_kinds(lua_State *L) {
    push_private_table(L, &KINDS);
}

void push_kind(lua_State *L, const kind_object *kind) {
    push_private_table(L, &KINDS);
    lua_rawgetp(L, -1, kind);
    lua_remove(L, -2);
}

static void refuse_field(lua_State *L, int table, const char *name, const char *reason) {
    if (lua_getfield(L, table, name) != LUA_TNIL) {
        fail_with(L, "%s %s", name, reason);
    }
    lua_pop(L, 1);
}

// `fields` has all but the Kind's own.
static void declare_objects(lua_State *L, int index, int fields) {
    kind_object *kind = lua_touserdata(L, index);
    refuse_field(L, fields, "parent", "is one object; give it to spawn, or use parts");
    refuse_field(L, fields, "border", "is one object; give it to spawn");
    push_new_recipe(L, kind->dimensions);
    int recipe_at = lua_gettop(L);
    read_recipe(L, recipe_at, push_share(L, fields, &RECIPE_CLASS));
    lua_settop(L, recipe_at);
    keep(L, index, KEPT_RECIPE);

    body_object *model = push_new_body(L);
    int model_at = lua_gettop(L);
    model->life.kind = kind;
    model->def.type = kind->type == KIND_ACTOR ? HZ_KINEMATIC : (hz_body_type)kind->type;
    if (kind->type == KIND_ACTOR) {
        model->traits.groups.passes_through = HZ_ALL_GROUPS;
        model->life.edge = EDGE_VANISH;
    }
    read_fields(L, fields, &BODY_CLASS, model, model_at);
    check_can_follow(L, model);
    lua_settop(L, model_at);
    keep(L, index, KEPT_BODY_MODEL);
    lua_pushvalue(L, fields);
    keep(L, index, "#fields"); // which the model borrows from
}

static bool declares_bullets(lua_State *L) {
    lua_getfield(L, 1, "type");
    lua_pushliteral(L, "bullet");
    bool is_so = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return is_so;
}

static void refuse_fields_of_objects(lua_State *L) {
    static const char *const NAMES[] = {"dimensions", "parts",      "health",   "script",
                                        "path",       "run",        "on_spawn", "on_frame",
                                        "on_death",   "on_destroy", NULL};
    for (const char *const *name = NAMES; *name; name++) {
        refuse_field(L, 1, *name, "is not for bullets; leave out the type, to make an actor");
    }
}

static int make_kind(lua_State *L) {
    static const object_class *const OF_OBJECTS[] = {&KIND_CLASS, &RECIPE_CLASS, &BODY_CLASS, NULL};
    static const object_class *const OF_BULLETS[] = {&KIND_CLASS, &SWARM_CLASS, &BULLET_CLASS,
                                                     NULL};
    lua_settop(L, 1);
    if (!lua_istable(L, 1)) {
        fail_type(L, 1, "the argument", "a table of fields");
    }
    flatten(L, 1);
    bool is_bullet = declares_bullets(L);
    if (is_bullet) {
        refuse_fields_of_objects(L);
    }
    kind_object *kind = push_object(L, &KIND_CLASS, &(kind_object){KIND_ACTOR, .dimensions = 2}, 0);
    int fields = push_copy(L, 1);
    read_fields(L, push_share(L, fields, &KIND_CLASS), &KIND_CLASS, kind, 2);
    refuse_unknown(L, 1, is_bullet ? OF_BULLETS : OF_OBJECTS, 0);
    declare_parameters(L, 2, is_bullet ? &SWARM_CLASS : &BODY_CLASS);
    if (is_bullet) {
        declare_bullets(L, 2, fields);
    } else {
        declare_objects(L, 2, fields);
    }
    push_private_table(L, &KINDS);
    lua_pushvalue(L, 2);
    lua_rawsetp(L, -2, kind);
    lua_settop(L, 2);
    return 1;
}

static void take_dimensions(lua_State *L, int index, const char *name, void *value) {
    int dimensions = read_integer(L, index, name, 2, 6);
    if (dimensions == 4 || dimensions == 5) {
        fail_with(L, "%s must be 2, 3 or 6, not %d", name, dimensions);
    }
    *(int *)value = dimensions;
}

static void take_parts(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    push_parts(L, index, name);
    lua_replace(L, index);
}

static void push_count(lua_State *L, const void *self) {
    const kind_object *kind = self;
    lua_pushinteger(L,
                    kind->type == KIND_BULLET ? count_bullets_of(L, 1) : census_of(L, kind)->count);
}

static void push_first(lua_State *L, const void *self) {
    push_enrolled(L, &BODY_CLASS, first_of_kind(L, self).id);
}

static void push_swarm(lua_State *L, const void *self) {
    if (((const kind_object *)self)->type == KIND_BULLET) {
        push_swarm_of_kind(L, 1);
    } else {
        lua_pushnil(L);
    }
}

static int kind_objects(lua_State *L) {
    const kind_object *kind = read_self(L, &KIND_CLASS);
    if (kind->type == KIND_BULLET) {
        push_swarm_of_kind(L, 1);
        lua_replace(L, 1);
        return swarm_bullets(L);
    }
    push_chain(L, census_of(L, kind)->objects, OF_A_KIND);
    return 1;
}

CHOICE_TYPE(KIND_TYPE, "dynamic", "kinematic", "static", "actor", "bullet");
const value_type KIND_TYPE_VALUE = {sizeof(int), read_KIND_TYPE, push_KIND_TYPE};
static const value_type DIMENSIONS = {sizeof(int), take_dimensions, give_integer};
static const value_type PARTS = {0, take_parts, NULL};

static const field FIELDS[] = {
    {"type", FIXED, &KIND_TYPE, offsetof(kind_object, type), NULL},
    {"dimensions", FIXED, &DIMENSIONS, offsetof(kind_object, dimensions), NULL},
    {"limit", FIXED, &NATURAL, offsetof(kind_object, limit), NULL},
    {"parameters", GIVEN, &ANY_VALUE, 0, NULL},
    {"parts", GIVEN, &PARTS, 0, NULL},
    {"on_spawn", GIVEN, &FUNCTION, 0, NULL},
    {"count", COMPUTED(push_count)},
    {"first", COMPUTED(push_first)},
    {"swarm", COMPUTED(push_swarm)},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"spawn", kind_spawn},
    {"objects", kind_objects},
    {"ring", swarm_ring},
    {"fan", swarm_fan},
    {"line", swarm_line},
    {"spray", swarm_spray},
    {0},
};

const object_class KIND_CLASS = {"Kind", sizeof(kind_object), FIELDS, METHODS};

void open_kind(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"kind", make_kind}, {0}};
    open_class(L, &KIND_CLASS);
    open_class(L, &RECIPE_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
