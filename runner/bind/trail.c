#include "bind/trail.h"

#include "bind/world.h"
#include "game.h"

enum { KEPT_POSES = MAX_TRAIL + 2, THE_AFTERIMAGE = 1 };

typedef struct track_record {
    hz_body body;
    int64_t count; // of poses so far
    hz_pose poses[KEPT_POSES];
} track_record;

// Lua never sees their objects. They are enrolled so that they end with their stage.
static const object_class TRACK_RECORD_CLASS = {.size = sizeof(track_record)};
static const object_class AFTERIMAGE_CLASS = {.size = sizeof(afterimage)};

static void note_pose(hz_world *world, track_record *past) {
    past->poses[past->count++ % KEPT_POSES] = hz_body_pose_between(world, past->body, 1);
}

static void follow_if_trailing(lua_State *L, void *self, const field *changed) {
    (void)changed;
    const body_object *body = self;
    if (body->appearance.trail > 0 && !find_object(L, &TRACK_RECORD_CLASS, body->handle.id)) {
        push_object(L, &TRACK_RECORD_CLASS, &(track_record){.body = body->handle}, 0);
        enroll_object(L, -1, &TRACK_RECORD_CLASS, body->handle.id);
        lua_pop(L, 1);
    }
}

const field_link TRAIL = {NULL, follow_if_trailing};

void begin_body_appearance(lua_State *L, body_object *body) {
    begin_appearance(L, &body->appearance);
    follow_if_trailing(L, body, NULL);
}

void record_trails(lua_State *L) {
    hz_world *world = world_of(L);
    push_all_enrolled(L, &TRACK_RECORD_CLASS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        track_record *past = lua_touserdata(L, -1);
        const body_object *body = find_object(L, &BODY_CLASS, past->body.id);
        if (body && body->appearance.trail > 0 && hz_body_exists(world, past->body)) {
            note_pose(world, past);
        } else {
            lua_pushnil(L);
            lua_rawseti(L, -4, (lua_Integer)past->body.id);
        }
    }
    lua_pop(L, 1);
}

bool find_past_pose(lua_State *L, hz_body body, int age, float fraction, hz_pose *pose) {
    const track_record *past = find_object(L, &TRACK_RECORD_CLASS, body.id);
    if (!past || age >= past->count) {
        return false;
    }
    int64_t index = past->count - 1 - age;
    hz_pose now = past->poses[index % KEPT_POSES];
    hz_pose before = past->poses[(index > 0 ? index - 1 : 0) % KEPT_POSES];
    hz_vec2 way_back = hz_vec2_scale(hz_vec2_sub(before.position, now.position), 1 - fraction);
    *pose = (hz_pose){hz_vec2_add(now.position, way_back),
                      now.angle + (before.angle - now.angle) * (1 - fraction)};
    return true;
}

afterimage *find_afterimage(lua_State *L) {
    afterimage *memory = find_object(L, &AFTERIMAGE_CLASS, THE_AFTERIMAGE);
    return memory && memory->share > 0 ? memory : NULL;
}

static void take_afterimage(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    float share = read_number(L, index, name);
    if (share < 0 || share > 1) {
        fail_type(L, index, name, "from 0 to 1");
    }
    world_of(L); // the screen has no size before then
    afterimage *memory = find_object(L, &AFTERIMAGE_CLASS, THE_AFTERIMAGE);
    if (!memory && share > 0) {
        size_t room = (size_t)game_of(L)->width * (size_t)game_of(L)->height;
        memory = push_object(L, &AFTERIMAGE_CLASS, &(afterimage){.room = room},
                             2 * room * sizeof(pixel));
        enroll_object(L, -1, &AFTERIMAGE_CLASS, THE_AFTERIMAGE);
        lua_pop(L, 1);
    }
    if (memory) {
        memory->share = share;
        memory->remembered = share > 0 ? memory->remembered : 0;
    }
}

static void give_afterimage(lua_State *L, const void *value) {
    (void)value;
    const afterimage *memory = find_afterimage(L);
    lua_pushnumber(L, memory ? memory->share : 0);
}

const value_type AFTERIMAGE = {0, take_afterimage, give_afterimage};
