#include "scene.h"

#include "bind/body.h"
#include "bind/joint.h"
#include "bind/laser.h"
#include "bind/swarm.h"
#include "paint/figure.h"
#include "paint/stamps.h"

#include <math.h>

static void paint_bullets(canvas *picture, const game_state *game, const hz_figure *figure,
                          float zoom) {
    const swarm_object *swarm = find_object(game->lua, &SWARM_CLASS, figure->swarm.id);
    if (!swarm) {
        return;
    }
    look style = swarm->style;
    style.glow *= zoom;
    if (!paint_stamps(picture, figure, &style)) {
        paint_figure(picture, figure, &style);
    }
}

// A warning is a hairline.
static void paint_laser(canvas *picture, const game_state *game, hz_figure figure, float zoom) {
    const laser_object *laser = find_object(game->lua, &LASER_CLASS, figure.laser.id);
    if (!laser) {
        return;
    }
    look style = laser->style;
    style.glow *= zoom;
    if (figure.is_warning) {
        figure.radius = 0;
        style = (look){.fill = style.fill.alpha ? style.fill : style.outline};
    }
    paint_figure(picture, &figure, &style);
}

static void paint_collider(canvas *picture, const game_state *game, const hz_figure *figure) {
    const collider_object *collider = find_object(game->lua, &COLLIDER_CLASS, figure->collider.id);
    if (collider) {
        paint_figure(picture, figure, &collider->traits.style);
    }
}

static void paint_joint(canvas *picture, const game_state *game, const hz_figure *figure) {
    const joint_object *joint = find_object(game->lua, &JOINT_CLASS, figure->joint.id);
    if (joint && joint->style.fill.alpha) {
        paint_figure(picture, figure, &joint->style);
    }
}

bool paint_scene(canvas *picture, game_state *game, float fraction) {
    hz_view view =
        camera_view(camera_between(game->stage->previous_view, game->stage->view, fraction));
    float margin = 2 + game->widest_glow * view.zoom.x;
    hz_draw_def def = {
        .screen = {{-margin, -margin},
                   {(float)picture->width + margin, (float)picture->height + margin}},
        .fraction = fmaxf(fraction, HZ_ZERO),
        .joints = true,
    };
    hz_world_set_view(game->world, view);
    hz_figures figures = hz_world_draw(game->world, &def);

    canvas_clear(picture, game->stage->background);
    for (int i = 0; i < figures.count; i++) {
        const hz_figure *figure = &figures.items[i];
        if (figure->swarm.id) {
            paint_bullets(picture, game, figure, view.zoom.x);
        } else if (figure->laser.id) {
            paint_laser(picture, game, *figure, view.zoom.x);
        } else if (figure->joint.id) {
            paint_joint(picture, game, figure);
        } else {
            paint_collider(picture, game, figure);
        }
    }
    return game_check_library(game);
}
