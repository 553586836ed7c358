#include "scene.h"

#include "bind/backdrop.h"
#include "bind/joint.h"
#include "bind/laser.h"
#include "bind/trail.h"
#include "guard/watch.h"
#include "paint/figure.h"
#include "paint/pellets.h"
#include "scene/pass.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// A backdrop has its share of the view's offset and of its zoom.
static void paint_backdrop(pass *scene, const backdrop_object *backdrop) {
    const appearance *looks = &backdrop->appearance;
    brush with;
    if (!find_brush(scene, looks, 0, &with)) {
        return;
    }
    double share = backdrop->parallax, zoom = fmax(1 + (scene->view.zoom.x - 1) * share, 0);
    double frames = (double)(scene->game->stage->frame - backdrop->since - 1) + scene->fraction;
    affine view =
        affine_of_box(zoom, zoom, scene->view.offset.x * share, scene->view.offset.y * share);
    with.place = affine_chain(view, affine_of_box(looks->scale.x, looks->scale.y,
                                                  backdrop->x + backdrop->velocity.x * frames,
                                                  backdrop->y + backdrop->velocity.y * frames));
    with.repeats_x = backdrop->repeats == TILES_X || backdrop->repeats == TILES_BOTH;
    with.repeats_y = backdrop->repeats == TILES_Y || backdrop->repeats == TILES_BOTH;
    paint_sprite(&scene->picture, &with);
}

// A warning is a hairline.
static void paint_laser(pass *scene, const laser_object *laser, hz_figure figure) {
    look style = tinted_look(laser->style, &laser->appearance, 1);
    style.glow *= scene->view.zoom.x;
    if (figure.warning) {
        figure.radius = 0;
        style = (look){.fill = style.fill.alpha ? style.fill : style.outline};
    }
    paint_figure(&scene->picture, &figure, &style);
}

static void paint_joint(pass *scene, const joint_object *joint, const hz_figure *figure) {
    if (joint->style.fill.alpha) {
        paint_figure(&scene->picture, figure, &joint->style);
    }
}

static void paint_sights(pass *scene, int first, int end) {
    for (int count = 1; first < end; first += count) {
        const sight *item = &scene->sights[first];
        for (count = 1; item->kind == BODY_SIGHT && first + count < end &&
                        item[count].object == item->object;) {
            count++;
        }
        switch (item->kind) {
        case BACKDROP_SIGHT:
            paint_backdrop(scene, item->object);
            break;
        case BODY_SIGHT:
            paint_body(scene, item, count);
            break;
        case JOINT_SIGHT:
            paint_joint(scene, item->object, &scene->figures.items[item->first_figure]);
            break;
        case LASER_SIGHT:
            paint_laser(scene, item->object, scene->figures.items[item->first_figure]);
            break;
        case SWARM_SIGHT:
            paint_swarm(scene, item);
            break;
        }
    }
}

// The last picture lingers over the backdrops that lie behind everything, and under all the rest.
static bool paint_pass(pass scene, afterimage *memory) {
    gather_sights(&scene);
    int behind = 0;
    while (behind < scene.sight_count && scene.sights[behind].kind == BACKDROP_SIGHT) {
        behind++;
    }
    paint_sights(&scene, 0, behind);
    if (memory) {
        afterimage_recall(memory, &scene.picture, scene.game->stage->frame);
    }
    paint_sights(&scene, behind, scene.sight_count);
    if (memory) {
        afterimage_keep(memory, &scene.picture);
    }
    free(scene.sights);
    return !scene.is_short_of_memory;
}

static pass world_pass(const canvas *picture, game_state *game, float fraction) {
    const stage_state *stage = game->stage;
    return (pass){game, canvas_part(picture, game->playfield),
                  camera_view(camera_between(stage->previous_view, stage->view, fraction)),
                  .fraction = fraction};
}

static pass screen_pass(const canvas *picture, game_state *game, float fraction) {
    return (pass){game, *picture, {{1, 1}, {0, 0}}, fraction, .is_on_screen = true};
}

static bool paint_stage(canvas *picture, game_state *game, float fraction) {
    const stage_state *stage = game->stage;
    pass world = world_pass(picture, game, fraction);
    if (stage->below) {
        canvas_veil(picture, stage->background);
    } else {
        if (world.picture.width < picture->width || world.picture.height < picture->height) {
            canvas_clear(picture, (color){0});
        }
        canvas_clear(&world.picture, stage->background);
    }
    return paint_pass(world, find_afterimage(game->lua)) &&
           paint_pass(screen_pass(picture, game, fraction), NULL);
}

bool paint_scene(canvas *picture, game_state *game, float fraction) {
    stage_state *in_play = game->stage;
    bool ok = true;
    begin_watch(&game->limits, "painting the picture");
    for (stage_state *stage = game->stages.open; ok && stage <= in_play; stage++) {
        select_stage(game, stage);
        ok = paint_stage(picture, game, stage == in_play ? fraction : 1);
    }
    end_watch();
    select_stage(game, in_play);
    if (!ok) {
        (void)fprintf(stderr, "%s: not enough memory for the picture\n", game->source.name);
    }
    return ok && game_check_library(game);
}

static void outline_figures(pass scene) {
    static const look BODIES = {.fill = {64, 255, 96, 48}, .outline = {64, 255, 96, 255}};
    static const look BULLETS = {.fill = {255, 48, 96, 128}, .outline = {255, 48, 96, 255}};
    hz_figures figures = draw_figures(&scene, 2, !scene.is_on_screen);
    for (const hz_figure *figure = figures.items; figures.count-- > 0; figure++) {
        const body_object *body = find_object(scene.game->lua, &BODY_CLASS, figure->body.id);
        if (scene.is_on_screen != (body && body->appearance.is_on_screen) || figure->warning) {
            continue;
        }
        const look *style = figure->swarm.id || figure->laser.id ? &BULLETS : &BODIES;
        if (!figure->swarm.id || !paint_pellets(&scene.picture, figure, style)) {
            paint_figure(&scene.picture, figure, style);
        }
    }
}

bool paint_hit_shapes(canvas *picture, game_state *game, float fraction) {
    outline_figures(world_pass(picture, game, fraction));
    outline_figures(screen_pass(picture, game, fraction));
    return game_check_library(game);
}

bool scene_lingers(const game_state *game) {
    return find_afterimage(game->lua) != NULL;
}
