// hz_world_draw: putting a world's colliders and swarms on its draw list.
#include "world/world.h"

// A resting part's box settles that without a look at its hull or its body.
static bool is_out_of_sight(const hz_pen *pen, const hz_part_table *parts, int part) {
    return parts->infos[part].tree == HZ_RESTING_TREE &&
           parts->infos[part].kind != HZ_PART_HOLLOW &&
           !hz_rects_meet(pen->visible, parts->bounds[part]);
}

static bool draw_part(const hz_pen *pen, const hz_physics *physics, int part) {
    const hz_body_table *bodies = &physics->bodies;
    const hz_part *item = &physics->parts.items[part];
    hz_pose pose = hz_body_pose_at(bodies, item->body, pen->fraction);
    bool is_mid_turn = pen->fraction < 1 && bodies->moves[item->body].angular != 0;
    hz_transform transform = {pose.position, is_mid_turn ? hz_vec2_from_angle(pose.angle)
                                                         : bodies->transforms[item->body].rotation};
    hz_hull hull = hz_part_hull(&physics->parts, part);
    return hz_draw_hull(pen, &hull, transform, pose.angle, hz_body_handle(bodies, item->body),
                        hz_collider_handle(&physics->colliders, item->collider));
}

static bool draw_bodies(const hz_pen *pen, const hz_physics *physics) {
    const hz_part_table *parts = &physics->parts;
    for (int part = 0; part < parts->slots.table.count; part++) {
        if (hz_slot_in_use(&parts->slots, part) && parts->infos[part].patch == 0 &&
            !is_out_of_sight(pen, parts, part) && !draw_part(pen, physics, part)) {
            return false;
        }
    }
    return true;
}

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
    return ((def->skip_bodies || draw_bodies(&pen, &world->physics)) &&
            (def->skip_bullets || draw_swarms(&pen, &world->swarms))) ||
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
