// One pass over the stage in play: either what lies in its world, or what lies on the screen.
// Drawing only reads the Lua state. It runs none of the game's code, and makes no garbage.
#ifndef RUNNER_SCENE_PASS_H
#define RUNNER_SCENE_PASS_H

#include "bind/appearance.h"
#include "game.h"
#include "paint/sprite.h"
#include "scene/order.h"

typedef struct pass {
    game_state *game;
    canvas picture;
    hz_view view;
    float fraction;
    bool is_on_screen;

    hz_figures figures;
    sight *sights;
    int sight_count, sight_capacity;
    bool is_short_of_memory;
} pass;

// The draw list of the pass's world, with all that lies up to `margin` outside the picture.
hz_figures draw_figures(const pass *scene, float margin, bool with_bullets);

// Fills the figures and the sights, in order. Free the sights afterwards.
void gather_sights(pass *scene);

// The sights are all those of one body.
void paint_body(pass *scene, const sight *sights, int count);
void paint_swarm(pass *scene, const sight *item);

// What all painters share.

// From a thing's look to its own frame.
affine placement_of(const appearance *looks);

// Whether its shapes are drawn anywhere but where they are.
bool is_displaced(const appearance *looks);

// With its alpha, and `strength` times that.
color tint_of(const appearance *looks, float strength);
look tinted_look(look plain, const appearance *looks, float strength);

// The strength of the afterimage of so many frames ago; 1 for the thing itself.
float trail_strength(const appearance *looks, int age);
int oldest_trail_age(const appearance *looks);

// Its sprite as it was `age` frames ago, with its pivot at the origin. False if it shows none.
bool find_brush(const pass *scene, const appearance *looks, int age, brush *found);

#endif
