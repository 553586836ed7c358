// hz_world_draw: putting a world's colliders, lasers and swarms on its draw list.
#include "world/draw_colliders.h"
#include "world/draw_joints.h"
#include "world/draw_lasers.h"
#include "world/world.h"

static bool draw_swarms(const hz_pen *pen, const hz_swarm_table *swarms) {
    for (int slot = 0; slot < swarms->infos.count; slot++) {
        const hz_swarm_info *info = &swarms->infos.items[slot];
        if (!hz_draw_bullets(pen, &info->bullets, &info->rules, hz_swarm_handle(swarms, slot))) {
            return false;
        }
    }
    return true;
}

static bool check_screen(hz_error *error, hz_rect screen) {
    return hz_check_vec2(error, "screen.min", screen.min) &&
           hz_check_vec2(error, "screen.max", screen.max) &&
           ((screen.min.x <= screen.max.x && screen.min.y <= screen.max.y) ||
            hz_fail(error, HZ_BAD_ARGUMENT, "screen has its min above its max; swap them"));
}

static bool draw(hz_world *world, const hz_draw_def *def) {
    if (!check_screen(&world->error, def->screen) ||
        !hz_check_range(&world->error, "fraction", def->fraction, 0, 1)) {
        return false;
    }
    hz_pen pen = hz_draw_start(&world->draw_list, &world->allocator, world->view, def->screen,
                               hz_or_default(def->fraction, 1));
    return ((def->skip_bodies || hz_draw_colliders(&pen, &world->physics)) &&
            (!def->joints || hz_draw_joints(&pen, &world->physics)) &&
            (def->skip_bullets ||
             (hz_draw_lasers(&pen, &world->lasers) && draw_swarms(&pen, &world->swarms)))) ||
           hz_fail_memory(&world->error);
}

hz_figures hz_world_draw(hz_world *world, const hz_draw_def *def) {
    const hz_draw_def defaults = {0};
    bool is_done = false;
    if (world) {
        HZ_IN_STANDARD_MODE(is_done = draw(world, def ? def : &defaults));
    }
    if (!is_done) {
        HZ_REPORT(world);
        return (hz_figures){0};
    }
    return hz_draw_finish(&world->draw_list);
}
