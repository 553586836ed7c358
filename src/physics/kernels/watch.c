// After each substep, notes what the logged contacts did in it.
#include "physics/kernels/constraints.h"

#include <string.h>

HZ_INLINE motions difference(motions a, motions b) {
    return (motions){sub2(a.linear, b.linear), sub(a.angular, b.angular)};
}

static void watch_block(const hz_body_table *bodies, const hz_contact_block *contacts,
                        const hz_constraint_block *block, hz_watch_block *watch, bool is_first) {
    vec2s normal = normal_of(block);
    couple move = gather_couple(bodies->moves, block);
    couple unhindered = gather_couple(bodies->free_velocities, block);
    couple gain = gather_couple(bodies->gains, block);
    couple before = {difference(unhindered.a, gain.a), difference(unhindered.b, gain.b)};
    floats sliding =
        sub(along_row(before, perp(normal), &block->sliding), load(contacts->surface_speed));
    transforms b = transforms_of(gather(bodies->transforms, 1, block->offset_b));
    if (is_first) {
        memset(watch, 0, sizeof *watch);
    }
    for (int i = 0; i < 2; i++) {
        const hz_row *row = &block->points[i];
        floats start = load(block->separations[i]), impulse = load(row->impulse);
        floats separation = add(start, along_row(move, normal, row));
        floats total = load(watch->points[i].impulse);
        floats deepest = is_first ? start : load(watch->points[i].deepest);
        mask had_touched = is_first ? mask_of(0) : less(zeros(), total);
        store(watch->points[i].impulse, add(total, impulse));
        store(watch->points[i].deepest, minimum(deepest, separation));
        store(watch->points[i].approach, pick(had_touched, load(watch->points[i].approach),
                                              sub(zeros(), along_row(before, normal, row))));
        store(watch->points[i].sliding, pick(had_touched, load(watch->points[i].sliding), sliding));

        // The point of b, moved on with it and brought down onto a's surface.
        vec2s point = to_world(b, load2(contacts->points[i][0], contacts->points[i][1]));
        floats height = add(add(start, linear_part(move, normal)), load(contacts->radius));
        point = advance(add2(point, move.b.linear), normal, negate(height));
        float(*position)[HZ_LANES] = watch->points[i].position;
        mask has_left = but_not(had_touched, less(zeros(), impulse));
        store2(position[0], position[1], pick2(has_left, load2(position[0], position[1]), point));
    }
    store(watch->friction_impulse,
          add(load(watch->friction_impulse), load(block->sliding.impulse)));
}

void HZ_KERNEL(hz_watch_contacts)(void *context, hz_share share) {
    const hz_color_pass *pass = context;
    for (int i = share.first; i < share.end; i++) {
        if (pass->constraints[i].logged) {
            watch_block(pass->bodies, &pass->contacts[i], &pass->constraints[i], &pass->watches[i],
                        pass->round->is_first);
        }
    }
}
