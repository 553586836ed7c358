#include "replay/autoplay.h"

#include "bind/actions.h"
#include "model/plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WAIT = 36000 }; // frames of one `until`: ten minutes

bool autoplay_open(autoplay *player, const char *path) {
    *player = (autoplay){.path = path};
    const char *failure = disk_read(path, &player->file);
    if (failure) {
        (void)fprintf(stderr, "%s: cannot read the input: %s\n", path, failure);
        return false;
    }
    player->text = input_text_open(player->file.bytes, player->file.size);
    input_text trial = player->text;
    while (input_text_read(&trial, &player->line)) {
    }
    if (trial.fault) {
        (void)fprintf(stderr, "%s:%d: %s\n", path, trial.line_number, trial.fault);
        return false;
    }
    player->has_frame = input_text_read(&player->text, &player->line);
    return true;
}

void autoplay_close(autoplay *player) {
    free(player->file.bytes);
    *player = (autoplay){0};
}

// An action is held by its first key, as a player might hold it.
static int take_names(lua_State *L) {
    autoplay *player = lua_touserdata(L, 1);
    if (player->line.frames == 0) {
        lua_pushstring(L, player->line.stage);
        push_plan(L, -1); // which fails unless there is such a stage
    }
    for (int i = 0; i < player->line.held_count; i++) {
        lua_pushstring(L, player->line.held[i]);
        const button_set *action = read_action(L, lua_gettop(L), "the action");
        if (action->count == 0) {
            fail_with(L, "the action '%s' has no key", player->line.held[i]);
        }
        input_set_button(&player->input, action->buttons[0], true);
        lua_pop(L, 1);
    }
    return 0;
}

static bool begin_line(autoplay *player, lua_State *L) {
    const input_line *line = &player->line;
    hz_vec2 mouse = line->moves_mouse ? line->mouse : player->input.mouse;
    player->input = (input_state){.mouse = mouse};
    lua_pushcfunction(L, take_names);
    lua_pushlightuserdata(L, player);
    bool ok = lua_pcall(L, 1, 0, 0) == LUA_OK;
    if (!ok) {
        (void)fprintf(stderr, "%s:%d: %s\n", player->path, line->number, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    return ok;
}

const input_state *autoplay_next_input(autoplay *player, game_state *game) {
    const input_line *line = &player->line;
    if (line->frames == 0 && player->played == LONGEST_WAIT) {
        (void)fprintf(stderr,
                      "%s:%d: the stage '%s' has not come in %d frames; the game is in '%s'\n",
                      player->path, line->number, line->stage, LONGEST_WAIT, game->stage->name);
        return NULL;
    }
    if (player->played == 0 && !begin_line(player, game->lua)) {
        return NULL;
    }
    input_end_frame(&player->input); // presses follow from what the game had before
    player->input.wheel = player->played == 0 ? line->wheel : 0;
    player->is_playing = true;
    return &player->input;
}

static bool is_line_over(const autoplay *player, const char *stage) {
    const input_line *line = &player->line;
    return line->frames > 0 ? player->played >= line->frames
                            : stage && strcmp(stage, line->stage) == 0;
}

void autoplay_advance(autoplay *player, const game_state *game) {
    player->played += player->is_playing;
    player->is_playing = false;
    while (player->has_frame && is_line_over(player, game->stage->name)) {
        player->has_frame = input_text_read(&player->text, &player->line);
        player->played = 0;
    }
}
