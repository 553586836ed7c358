// Lists what a pass has to draw.
#include "bind/backdrop.h"
#include "bind/body.h"
#include "bind/joint.h"
#include "bind/laser.h"
#include "bind/swarm.h"
#include "scene/pass.h"

#include <math.h>
#include <stdlib.h>

typedef struct survey {
    pass *scene;
    bool has_shapes;           // some body of the pass may have a figure
    bool has_displaced_shapes; // that may be seen though its body is out of sight
    bool has_plain_bullets;    // or lasers
} survey;

static void add_sight(pass *scene, sight item) {
    if (scene->sight_count == scene->sight_capacity) {
        int capacity = 2 * scene->sight_capacity + 256;
        sight *grown = realloc(scene->sights, (size_t)capacity * sizeof *grown);
        if (!grown) {
            scene->is_short_of_memory = true;
            return;
        }
        scene->sights = grown;
        scene->sight_capacity = capacity;
    }
    scene->sights[scene->sight_count++] = item;
}

static sight sight_of(sight_kind kind, const void *object, const appearance *looks) {
    return (sight){looks->layer, kind, looks->z, .birth = looks->birth, .object = object};
}

static bool is_shown(const pass *scene, const appearance *looks) {
    return looks->is_visible && looks->alpha > 0 && looks->is_on_screen == scene->is_on_screen;
}

static void visit_backdrop(void *record, void *context) {
    const backdrop_object *backdrop = record;
    pass *scene = ((survey *)context)->scene;
    if (!backdrop->destroyed && is_shown(scene, &backdrop->appearance)) {
        add_sight(scene, sight_of(BACKDROP_SIGHT, backdrop, &backdrop->appearance));
    }
}

// A sprite or a text is drawn wherever its body's shapes are, and if it has none.
static void visit_body(void *record, void *context) {
    const body_object *body = record;
    const appearance *looks = &body->appearance;
    survey *found = context;
    if (body->destroyed || !is_shown(found->scene, looks)) {
        return;
    }
    found->has_shapes = true;
    bool hides_shapes = looks->text || (looks->sprite.art && looks->sprite.art->fit < FIT_FILL);
    found->has_displaced_shapes |= !hides_shapes && is_displaced(looks);
    if (hides_shapes) {
        add_sight(found->scene, sight_of(BODY_SIGHT, body, looks));
    }
}

// The draw list serves only for bullets that are drawn just as they hit.
static bool is_plain(const swarm_object *swarm) {
    return !swarm->appearance.sprite.art && !is_displaced(&swarm->appearance);
}

static void visit_swarm(void *record, void *context) {
    const swarm_object *swarm = record;
    survey *found = context;
    pass *scene = found->scene;
    if (!is_shown(scene, &swarm->appearance) ||
        !hz_swarm_exists(scene->game->world, swarm->handle)) {
        return;
    }
    if (is_plain(swarm)) {
        found->has_plain_bullets = true;
    } else {
        add_sight(scene, sight_of(SWARM_SIGHT, swarm, &swarm->appearance));
    }
}

// Its object is NULL if the figure is not to be drawn.
static sight sight_of_figure(const pass *scene, const hz_figure *figure) {
    lua_State *L = scene->game->lua;
    const sight none = {0};
    if (figure->swarm.id) {
        const swarm_object *swarm = find_object(L, &SWARM_CLASS, figure->swarm.id);
        return swarm && is_shown(scene, &swarm->appearance) && is_plain(swarm)
                   ? sight_of(SWARM_SIGHT, swarm, &swarm->appearance)
                   : none;
    }
    if (figure->laser.id) {
        const laser_object *laser = find_object(L, &LASER_CLASS, figure->laser.id);
        return laser && is_shown(scene, &laser->appearance)
                   ? sight_of(LASER_SIGHT, laser, &laser->appearance)
                   : none;
    }
    if (figure->joint.id) {
        return (sight){.kind = JOINT_SIGHT,
                       .object = find_object(L, &JOINT_CLASS, figure->joint.id)};
    }
    const body_object *body = find_object(L, &BODY_CLASS, figure->body.id);
    return body && !body->destroyed && is_shown(scene, &body->appearance)
               ? sight_of(BODY_SIGHT, body, &body->appearance)
               : none;
}

static void add_figures(pass *scene) {
    const hz_figure *figures = scene->figures.items;
    for (int first = 0, end = 0; first < scene->figures.count; first = end) {
        end = first + 1;
        while (figures[first].body.id && end < scene->figures.count &&
               figures[end].body.id == figures[first].body.id) {
            end++;
        }
        sight item = sight_of_figure(scene, &figures[first]);
        item.first_figure = first;
        item.figure_count = end - first;
        if (item.object) {
            add_sight(scene, item);
        }
    }
}

void gather_sights(pass *scene) {
    const game_state *game = scene->game;
    survey found = {.scene = scene};
    visit_enrolled(game->lua, &BACKDROP_CLASS, visit_backdrop, &found);
    visit_enrolled(game->lua, &BODY_CLASS, visit_body, &found);
    if (!scene->is_on_screen) {
        visit_enrolled(game->lua, &SWARM_CLASS, visit_swarm, &found);
        found.has_plain_bullets |= hz_world_counts_of(game->world).lasers > 0;
    }
    if (found.has_shapes || !scene->is_on_screen) {
        float margin = 2 + game->widest_glow * scene->view.zoom.x;
        if (found.has_displaced_shapes) {
            margin += (float)(scene->picture.width + scene->picture.height) / 2;
        }
        scene->figures =
            draw_figures(scene, fminf(margin, HZ_MAX_MAGNITUDE / 2), found.has_plain_bullets);
        add_figures(scene);
    }
    sort_sights(scene->sights, scene->sight_count);
}
