// Paints a body: its shapes, its sprite and its text, after their afterimages.
#include "art/text.h"
#include "bind/trail.h"
#include "paint/figure.h"
#include "paint/span.h"
#include "scene/pass.h"

// One picture of a body: itself, or an afterimage.
typedef struct likeness {
    const body_object *body;
    const sight *sights;
    int sight_count;
    int age;       // frames
    affine place;  // from its look to the canvas
    affine move;   // from its figures to where they are drawn
    bool is_moved; // otherwise `move` changes nothing
} likeness;

// Of all its colliders, in its own frame. With none, its min is above its max.
static hz_rect shape_bounds(hz_world *world, hz_body body) {
    hz_rect bounds = NO_BOUNDS;
    hz_collider collider;
    for (int i = 0; (collider = hz_body_collider(world, body, i)).id; i++) {
        hz_shape shape = hz_collider_shape(world, collider);
        hz_vec2 corners[HZ_MAX_VERTICES];
        int count = shape.points ? shape.count
                                 : hz_collider_vertices(world, collider, HZ_LOCAL_SPACE, corners,
                                                        HZ_MAX_VERTICES);
        affine pose = affine_of_pose(shape.pose);
        for (int k = 0; k < count && (shape.points || k < HZ_MAX_VERTICES); k++) {
            hz_vec2 corner = shape.points ? affine_apply(pose, shape.points[k]) : corners[k];
            bounds = bounds_with(bounds, corner, shape.radius);
        }
    }
    return bounds;
}

static void paint_art(pass *scene, const likeness *copy) {
    const appearance *looks = &copy->body->appearance;
    brush with;
    if (!looks->sprite.art || !find_brush(scene, looks, copy->age, &with)) {
        return;
    }
    sprite_fit fit = looks->sprite.art->fit;
    if (fit == FIT_STRETCH || fit == FIT_FILL) {
        fit_brush(&with, shape_bounds(scene->game->world, copy->body->handle));
    }
    with.place = affine_chain(copy->place, with.place);
    if (fit == FIT_NONE || fit == FIT_STRETCH) {
        paint_sprite(&scene->picture, &with);
        return;
    }
    with.repeats_x = with.repeats_y = fit == FIT_TILE;
    for (const sight *part = copy->sights; part < copy->sights + copy->sight_count; part++) {
        paint_texture(&scene->picture, scene->figures.items + part->first_figure,
                      part->figure_count, copy->move, &with);
    }
}

// A sprite takes the place of the fill.
static void paint_shape(pass *scene, const likeness *copy, const hz_figure *figure) {
    const appearance *looks = &copy->body->appearance;
    const collider_object *collider =
        find_object(scene->game->lua, &COLLIDER_CLASS, figure->collider.id);
    if (!collider) {
        return;
    }
    look style = tinted_look(collider->traits.style, looks, trail_strength(looks, copy->age));
    style.fill.alpha = looks->sprite.art ? 0 : style.fill.alpha;
    if (!style.fill.alpha && !style.outline.alpha) {
        return;
    }
    if (copy->is_moved) {
        paint_moved_figure(&scene->picture, figure, copy->move, &style);
    } else {
        paint_figure(&scene->picture, figure, &style);
    }
}

static void paint_words(pass *scene, const likeness *copy) {
    const appearance *looks = &copy->body->appearance;
    const look *style = &copy->body->traits.style;
    int column = looks->align % 3, row = looks->align / 3;
    const caption words = {looks->text,      looks->typeface,
                           looks->text_size, {(float)column / 2, (float)row / 2},
                           style->fill,      style->outline};
    paint_placed_caption(&scene->picture, &words, copy->place,
                         tint_of(looks, trail_strength(looks, copy->age)), looks->is_additive);
}

static void paint_likeness(pass *scene, const likeness *copy) {
    paint_art(scene, copy);
    if (copy->body->appearance.text) {
        paint_words(scene, copy);
        return;
    }
    for (const sight *part = copy->sights; part < copy->sights + copy->sight_count; part++) {
        for (int i = 0; i < part->figure_count; i++) {
            paint_shape(scene, copy, &scene->figures.items[part->first_figure + i]);
        }
    }
}

static bool is_same_pose(hz_pose a, hz_pose b) {
    return a.position.x == b.position.x && a.position.y == b.position.y && a.angle == b.angle;
}

void paint_body(pass *scene, const sight *sights, int count) {
    const body_object *body = sights->object;
    const appearance *looks = &body->appearance;
    likeness copy = {body, sights, count, .is_moved = is_displaced(looks)};
    if (!copy.is_moved && !looks->sprite.art && !looks->text) {
        paint_likeness(scene, &copy);
        return;
    }
    hz_pose now = hz_body_pose_between(scene->game->world, body->handle, scene->fraction);
    affine view = affine_of_view(scene->view);
    affine from_figures = affine_inverse(affine_chain(view, affine_of_pose(now)));
    for (copy.age = oldest_trail_age(looks); copy.age >= 0; copy.age -= looks->trail_step) {
        hz_pose pose = now;
        if (copy.age > 0 &&
            (!find_past_pose(scene->game->lua, body->handle, copy.age, scene->fraction, &pose) ||
             is_same_pose(pose, now))) {
            continue;
        }
        copy.place = affine_chain(affine_chain(view, affine_of_pose(pose)), placement_of(looks));
        copy.move = affine_chain(copy.place, from_figures);
        if (affine_scale(copy.place) > 0) {
            paint_likeness(scene, &copy);
        }
    }
}
