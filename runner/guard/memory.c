#include "guard/memory.h"

#include "game.h"
#include "script/errors.h"

#include <stdio.h>
#include <stdlib.h>

// Each of Lua's blocks comes after its birth number. Lua needs no more alignment than that leaves.
typedef uint64_t header;

enum {
    OVERHEAD = 2 * sizeof(header), // of a block, with malloc's own
    LARGEST_STACK = 32 << 20,      // Lua's limit is a million values
};

const char *describe_lua_shortage(memory_use *memory) {
    (void)snprintf(memory->shortage, sizeof memory->shortage,
                   "out of memory: a game's Lua values may take %zu MiB; does a table or a string "
                   "grow without end?",
                   memory->max_lua >> 20);
    return memory->shortage;
}

void explain_shortage(const memory_use *memory, hz_error *failure) {
    if (failure->status == HZ_OUT_OF_MEMORY) {
        failure->line = 0;
        (void)snprintf(failure->message, sizeof failure->message,
                       "out of memory: a game's bodies, bullets, scripts, images and fonts may "
                       "take %zu MiB; are things made and never destroyed?",
                       memory->max_library >> 20);
    }
}

// The limit is broken unless Lua, having collected its garbage, gets the block after all. Its error
// will name no line, so the lines are noted now, unless this may be a stack in mid-move.
static void refuse(game_limits *limits, size_t size, bool is_new) {
    if (limits->is_broken || limits->thread_count == 0) {
        return;
    }
    describe_breach(limits, describe_lua_shortage(&limits->memory), is_new || size > LARGEST_STACK);
    limits->memory.refused = size;
    limits->is_broken = true;
    alert_running_thread(limits);
}

// Garbage must not count. So a quarter above the limit the next instruction collects it and judges,
// and only at twice the limit is a block refused.
static void *allocate_for_lua(void *context, void *block, size_t old_size, size_t size) {
    game_limits *limits = context;
    memory_use *memory = &limits->memory;
    header *start = block ? (header *)block - 1 : NULL;
    size_t others = memory->lua - (block ? old_size + OVERHEAD : 0), ceiling = 2 * memory->max_lua;
    if (size == 0) {
        free(start);
        memory->lua = others;
        return NULL;
    }
    bool fits = (block && size <= old_size) || (size < ceiling && others + size < ceiling);
    start = fits ? realloc(start, sizeof *start + size) : NULL;
    if (!start) {
        refuse(limits, size, !block);
        return NULL;
    }
    if (size == memory->refused) {
        memory->refused = 0;
        limits->is_broken = false;
    }
    memory->lua = others + size + OVERHEAD;
    if (memory->lua > memory->max_lua + memory->max_lua / 4 && !memory->needs_collection) {
        memory->needs_collection = true;
        alert_running_thread(limits);
    }
    if (!block) {
        *start = ++memory->births;
        memory->newest_userdata =
            old_size == LUA_TUSERDATA ? (char *)(start + 1) : memory->newest_userdata;
    }
    return start + 1;
}

bool collect_within_limit(lua_State *L) {
    memory_use *memory = &game_of(L)->limits.memory;
    lua_gc(L, LUA_GCCOLLECT);
    memory->needs_collection = false;
    return memory->lua <= memory->max_lua;
}

static int measure_userdata(lua_State *L) {
    memory_use *memory = &game_of(L)->limits.memory;
    for (int values = 0; values < 3; values++) {
        const char *userdata = lua_newuserdatauv(L, 0, values);
        memory->userdata_offsets[values] = (size_t)(userdata - memory->newest_userdata);
    }
    return 0;
}

lua_State *create_lua(game_state *game) {
    lua_State *L = lua_newstate(allocate_for_lua, &game->limits);
    if (!L) {
        return NULL;
    }
    *(game_state **)lua_getextraspace(L) = game;
    lua_pushcfunction(L, measure_userdata);
    if (lua_pcall(L, 0, 0, 0) != LUA_OK) {
        lua_close(L);
        return NULL;
    }
    return L;
}

static size_t userdata_offset(lua_State *L, int index) {
    const size_t *offsets = game_of(L)->limits.memory.userdata_offsets;
    index = lua_absindex(L, index);
    int values = 0;
    for (; lua_getiuservalue(L, index, values + 1) != LUA_TNONE; lua_pop(L, 1)) {
        values++;
    }
    lua_pop(L, 1);
    return values == 0 ? offsets[0] : offsets[1] + (size_t)(values - 1) * (offsets[2] - offsets[1]);
}

// A C function with no upvalue is a bare address.
static bool has_no_block(lua_State *L, int index) {
    if (!lua_iscfunction(L, index)) {
        return lua_islightuserdata(L, index);
    }
    bool has_upvalue = lua_getupvalue(L, index, 1) != NULL;
    lua_pop(L, has_upvalue);
    return !has_upvalue;
}

uint64_t birth_number(lua_State *L, int index) {
    const char *block = lua_topointer(L, index);
    int type = lua_type(L, index);
    if (type == LUA_TUSERDATA) {
        block -= userdata_offset(L, index);
    } else if (type == LUA_TTHREAD) {
        block = lua_getextraspace(lua_tothread(L, index));
    } else if (type != LUA_TTABLE && has_no_block(L, index)) {
        return UINT64_C(1) << 63 | (uintptr_t)block;
    }
    return ((const header *)(const void *)block)[-1];
}

static bool take_library_bytes(memory_use *memory, size_t size) {
    if (size > memory->max_library) {
        return false;
    }
    if (atomic_fetch_add(&memory->library, size) > memory->max_library - size) {
        memory->library -= size;
        return false;
    }
    return true;
}

static void *allocate_for_library(size_t size, void *context) {
    memory_use *memory = context;
    if (!take_library_bytes(memory, size)) {
        return NULL;
    }
    void *block = malloc(size);
    memory->library -= block ? 0 : size;
    return block;
}

static void release_for_library(void *block, size_t size, void *context) {
    ((memory_use *)context)->library -= size;
    free(block);
}

hz_allocator library_allocator(lua_State *L) {
    return (hz_allocator){allocate_for_library, release_for_library, &game_of(L)->limits.memory};
}

void charge_memory(lua_State *L, size_t size) {
    memory_use *memory = &game_of(L)->limits.memory;
    if (!take_library_bytes(memory, size)) {
        hz_error failure = {.status = HZ_OUT_OF_MEMORY};
        explain_shortage(memory, &failure);
        fail_with(L, "%s", failure.message);
    }
}
