#include "world/query_scope.h"

#include "base/check.h"

bool hz_scope_open(hz_scope *scope, const hz_physics *physics, const hz_filter *filter,
                   const char *types_name, hz_error *error) {
    *scope = (hz_scope){.physics = physics, .ignored_body = HZ_NONE, .trees = HZ_ALL_TREES};
    if (!filter) {
        return true;
    }
    scope->filter = *filter;
    scope->ignored_body = hz_slots_find(&physics->bodies.slots, filter->ignore.id);
    if (filter->types == HZ_STATIC_BODIES) {
        scope->trees = 1u << HZ_RESTING_TREE;
    }
    return filter->types <= (HZ_DYNAMIC_BODIES | HZ_KINEMATIC_BODIES | HZ_STATIC_BODIES) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "%s is %u; combine HZ_DYNAMIC_BODIES, HZ_KINEMATIC_BODIES and HZ_STATIC_BODIES",
                   types_name, filter->types);
}

// The hulls stay in the shape's own frame, so a distant pose does not round their corners.
bool hz_feelers_open(hz_feelers *feelers, const hz_physics *physics, const hz_shape *shape,
                     hz_error *error) {
    if (shape->hollow) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "shape is hollow; a query takes a solid one");
    }
    if (!hz_check_vec2(error, "shape.pose.position", shape->pose.position) ||
        !hz_check_number(error, "shape.pose.angle", shape->pose.angle)) {
        return false;
    }
    hz_shape at_origin = *shape;
    at_origin.pose = (hz_pose){{0, 0}, 0};
    feelers->place = hz_dtransform_of(shape->pose);
    return hz_cut_shape(&feelers->cut, &at_origin, "shape", physics->allocator, error);
}

bool hz_next_feeler(hz_feelers *feelers, const hz_physics *physics, hz_feeler *feeler) {
    if (!hz_next_hull(&feelers->cut)) {
        return false;
    }
    *feeler = hz_feeler_of(physics, feelers->cut.hull, feelers->place);
    return true;
}

void hz_feelers_close(hz_feelers *feelers, const hz_physics *physics) {
    hz_cut_release(&feelers->cut, physics->allocator);
}

bool hz_sort_answers(hz_query_scratch *scratch, const hz_allocator *allocator) {
    int count = scratch->order.count;
    if (!HZ_RESERVE(allocator, scratch->order, 2 * (int64_t)count)) {
        return false;
    }
    if (count > 1) {
        hz_sort_keyed(scratch->order.items, scratch->order.items + count, count);
    }
    return true;
}

bool hz_keep_firsts(hz_query_scratch *scratch, const hz_physics *physics, hz_owner_kind per) {
    const hz_finding *met = scratch->findings.items;
    scratch->order.count = 0;
    for (int i = 0; i < scratch->findings.count; i++) {
        int owner = per == HZ_PER_BODY ? physics->parts.items[met[i].part].body : met[i].collider;
        if (!HZ_PUSH(physics->allocator, scratch->order, (hz_keyed){(uint32_t)owner, i})) {
            return false;
        }
    }
    if (!hz_sort_answers(scratch, physics->allocator)) {
        return false;
    }
    hz_keyed *order = scratch->order.items;
    int kept = 0;
    for (int i = 0; i < scratch->order.count; i++) {
        if (kept == 0 || order[i].key != order[kept - 1].key) {
            order[kept++] = order[i];
        } else if (hz_comes_before(&met[order[i].value], &met[order[kept - 1].value])) {
            order[kept - 1] = order[i];
        }
    }
    scratch->order.count = kept;
    return true;
}

void hz_query_scratch_release(hz_query_scratch *scratch, const hz_allocator *allocator) {
    hz_release(allocator, scratch->order.items);
    hz_release(allocator, scratch->findings.items);
}

hz_separation hz_part_separation(const hz_physics *physics, int part, hz_dvec2 point) {
    hz_feeler dot = {.hull = hz_circle_hull(0), .place = {point, {1, 0}}};
    return hz_feeler_separation(physics, &dot, part);
}
