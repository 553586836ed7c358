#include "scene/pass.h"

#include <math.h>

static const float TRAIL_STRENGTH = 0.5f; // at the thing itself, from where it falls evenly

hz_figures draw_figures(const pass *scene, float margin, bool with_bullets) {
    hz_vec2 size = {(float)scene->picture.width, (float)scene->picture.height};
    hz_draw_def def = {
        .screen = {{-margin, -margin}, {size.x + margin, size.y + margin}},
        .fraction = fmaxf(scene->fraction, HZ_ZERO),
        .skip_bullets = !with_bullets,
        .joints = !scene->is_on_screen,
    };
    hz_world_set_view(scene->game->world, scene->view);
    return hz_world_draw(scene->game->world, &def);
}

affine placement_of(const appearance *looks) {
    double x = looks->stretch.x, y = looks->stretch.y;
    return affine_of_box(x * looks->scale.x, y * looks->scale.y, x * looks->offset.x,
                         y * looks->offset.y);
}

bool is_displaced(const appearance *looks) {
    affine place = placement_of(looks);
    return looks->trail > 0 || place.xx != 1 || place.yy != 1 || place.x0 != 0 || place.y0 != 0;
}

color tint_of(const appearance *looks, float strength) {
    color tint = looks->tint;
    tint.alpha = (uint8_t)(tint.alpha * looks->alpha * strength + 0.5f);
    return tint;
}

look tinted_look(look plain, const appearance *looks, float strength) {
    color tint = tint_of(looks, strength);
    plain.fill = tint_color(plain.fill, tint);
    plain.outline = tint_color(plain.outline, tint);
    plain.is_additive = looks->is_additive;
    return plain;
}

float trail_strength(const appearance *looks, int age) {
    float span = (float)looks->trail + (float)looks->trail_step;
    return age == 0 ? 1 : TRAIL_STRENGTH * (1 - (float)age / span);
}

int oldest_trail_age(const appearance *looks) {
    return looks->trail - looks->trail % looks->trail_step;
}

bool find_brush(const pass *scene, const appearance *looks, int age, brush *found) {
    const sprite *art = looks->sprite.art;
    int64_t played = scene->game->stage->frame - looks->sprite.since - age;
    int cell = art ? sprite_cell_at(art, played > 0 ? played : 0) : -1;
    if (cell < 0) {
        return false;
    }
    *found = (brush){
        .cells = art->cells,
        .cell = cell,
        .place = affine_chain(affine_of_pose((hz_pose){.angle = -art->angle}),
                              affine_of_box(1, 1, -art->pivot.x, -art->pivot.y)),
        .tint = tint_of(looks, trail_strength(looks, age)),
        .is_additive = looks->is_additive,
        .is_crisp = art->is_crisp,
    };
    return true;
}
