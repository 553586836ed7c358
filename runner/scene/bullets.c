// Paints a swarm. Plain bullets come from the draw list; the rest, from the swarm's own columns.
#include "bind/swarm.h"
#include "paint/figure.h"
#include "paint/pellets.h"
#include "paint/span.h"
#include "paint/stamps.h"
#include "scene/pass.h"

// A stamp is painted twice, so it pays only where more bullets than this share each.
enum { BULLETS_WORTH_A_STAMP = 3 };

// What each bullet looks like, about its own centre and in pixels of the canvas.
typedef struct bullet_look {
    brush with; // its cells are NULL for a shape
    hz_figure figure;
    hz_vec2 corners[4];
    look style;
    affine place; // of the figure
    bool turns;
} bullet_look;

static void paint_one(canvas *picture, const bullet_look *bullet, hz_vec2 center, hz_vec2 axis) {
    const affine pose = {axis.x, -axis.y, center.x, axis.y, axis.x, center.y};
    if (bullet->with.cells) {
        brush with = bullet->with;
        with.place = affine_chain(pose, with.place);
        paint_sprite(picture, &with);
    } else {
        paint_moved_figure(picture, &bullet->figure, affine_chain(pose, bullet->place),
                           &bullet->style);
    }
}

// What it adds is what it leaves on black. What it keeps is how much more it leaves on white.
static void shade_bullet(const void *subject, canvas *add, canvas *keep, hz_vec2 center,
                         hz_vec2 axis) {
    const bullet_look *bullet = subject;
    canvas_clear(add, (color){0});
    canvas_clear(keep, NO_TINT);
    paint_one(add, bullet, center, axis);
    if (bullet->style.is_additive) {
        return;
    }
    paint_one(keep, bullet, center, axis);
    const uint8_t *on_black = (const uint8_t *)add->pixels;
    uint8_t *on_white = (uint8_t *)keep->pixels;
    for (int i = 0, end = add->width * add->height * (int)sizeof(pixel); i < end; i++) {
        on_white[i] = (uint8_t)(on_white[i] > on_black[i] ? on_white[i] - on_black[i] : 0);
    }
}

// A box's skin is drawn with square corners. Returns the shape's bounds.
static hz_rect take_shape(bullet_look *bullet, const hz_shape *shape) {
    affine pose = affine_of_pose(shape->pose);
    if (shape->type != HZ_SHAPE_BOX) {
        bullet->corners[0] = shape->pose.position;
        bullet->figure =
            (hz_figure){HZ_FIGURE_CIRCLES, bullet->corners, 1, .radius = shape->radius};
        return bounds_with(NO_BOUNDS, bullet->corners[0], shape->radius);
    }
    hz_vec2 skin = {shape->radius, shape->radius};
    hz_vec2 min = hz_vec2_sub(shape->a, skin), max = hz_vec2_add(shape->b, skin);
    const hz_vec2 corners[] = {min, {max.x, min.y}, max, {min.x, max.y}};
    hz_rect bounds = NO_BOUNDS;
    for (int i = 0; i < 4; i++) {
        bullet->corners[i] = affine_apply(pose, corners[i]);
        bounds = bounds_with(bounds, bullet->corners[i], 0);
    }
    bullet->figure = (hz_figure){HZ_FIGURE_POLYGONS, bullet->corners, 4, .sides = 4};
    return bounds;
}

static float farthest_corner(hz_rect area) {
    return hz_vec2_length(
        (hz_vec2){fmaxf(-area.min.x, area.max.x), fmaxf(-area.min.y, area.max.y)});
}

// Returns how far it reaches from its centre, or 0 if it shows nothing.
static float take_look(bullet_look *bullet, const pass *scene, const swarm_object *swarm, int age) {
    const appearance *looks = &swarm->appearance;
    hz_swarm_def def = hz_swarm_settings(scene->game->world, swarm->handle);
    float zoom = scene->view.zoom.x;
    *bullet = (bullet_look){
        .style = tinted_look(swarm->style, looks, trail_strength(looks, age)),
        .place = affine_chain(affine_of_box(zoom, zoom, 0, 0), placement_of(looks)),
        .turns = def.faces_velocity,
    };
    bullet->style.glow *= zoom;
    hz_rect bounds = take_shape(bullet, &def.shape);
    if (!looks->sprite.art) {
        return affine_scale(bullet->place) > 0
                   ? farthest_corner(affine_bounds(bullet->place, bounds)) +
                         look_reach(&bullet->style) + 1
                   : 0;
    }
    if (!find_brush(scene, looks, age, &bullet->with)) {
        return 0;
    }
    if (looks->sprite.art->fit != FIT_NONE) {
        fit_brush(&bullet->with, bounds);
    }
    bullet->with.place = affine_chain(bullet->place, bullet->with.place);
    return farthest_corner(brush_bounds(&bullet->with)) + 1;
}

// Where bullets were `time` ago, had they flown straight. Returns how many it found.
static int find_bullets(const pass *scene, const hz_columns *bullets, int first, float time,
                        hz_vec2 *centers, hz_vec2 *velocities) {
    int found = 0,
        end = bullets->count - first < STAMPS_AT_ONCE ? bullets->count : first + STAMPS_AT_ONCE;
    hz_view view = scene->view;
    for (int i = first; i < end; i++) {
        hz_vec2 velocity = {bullets->velocity_x[i], bullets->velocity_y[i]};
        centers[found] =
            (hz_vec2){(bullets->x[i] - velocity.x * time) * view.zoom.x + view.offset.x,
                      (bullets->y[i] - velocity.y * time) * view.zoom.y + view.offset.y};
        velocities[found] = velocity;
        found += !bullets->removed || !bullets->removed[i];
    }
    return found;
}

static bool choose_stamps(stamp_set *set, const bullet_look *bullet, float reach, int count) {
    set->shade = shade_bullet;
    set->subject = bullet;
    set->directions = bullet->turns ? ALL_DIRECTIONS : 1;
    set->offsets = bullet->turns || bullet->with.is_crisp ? 2 : MAX_OFFSETS;
    return count > BULLETS_WORTH_A_STAMP * set->directions * set->offsets * set->offsets &&
           lay_out_stamps(set, reach);
}

static void paint_from_columns(pass *scene, const swarm_object *swarm, int age) {
    hz_world *world = scene->game->world;
    hz_columns bullets = hz_swarm_columns(world, swarm->handle);
    bullet_look bullet;
    float reach = take_look(&bullet, scene, swarm, age);
    if (reach == 0 || bullets.count == 0) {
        return;
    }
    stamp_set set;
    bool has_stamps = choose_stamps(&set, &bullet, reach, bullets.count);
    float time = ((float)age + 1 - scene->fraction) * hz_world_frame_time(world);
    for (int first = 0; first < bullets.count; first += STAMPS_AT_ONCE) {
        hz_vec2 centers[STAMPS_AT_ONCE], velocities[STAMPS_AT_ONCE];
        int count = find_bullets(scene, &bullets, first, time, centers, velocities);
        if (has_stamps) {
            press_stamps(&scene->picture, &set, centers, velocities, count);
            continue;
        }
        for (int i = 0; i < count; i++) {
            bool has_heading = bullet.turns && (velocities[i].x != 0 || velocities[i].y != 0);
            paint_one(&scene->picture, &bullet, centers[i],
                      has_heading ? hz_vec2_normalize(velocities[i]) : (hz_vec2){1, 0});
        }
    }
}

void paint_swarm(pass *scene, const sight *item) {
    const swarm_object *swarm = item->object;
    const appearance *looks = &swarm->appearance;
    if (item->figure_count == 0) {
        for (int age = oldest_trail_age(looks); age >= 0; age -= looks->trail_step) {
            paint_from_columns(scene, swarm, age);
        }
        return;
    }
    const hz_figure *figure = &scene->figures.items[item->first_figure];
    look style = tinted_look(swarm->style, looks, 1);
    style.glow *= scene->view.zoom.x;
    if (!paint_pellets(&scene->picture, figure, &style)) {
        paint_figure(&scene->picture, figure, &style);
    }
}
