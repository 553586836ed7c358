#include "base/float_mode.h"
#include "base/vec2.h"

#include <hazumi/shape.h>

hz_shape hz_point(hz_vec2 position) {
    return (hz_shape){.type = HZ_SHAPE_POINT, .pose.position = position};
}

hz_shape hz_circle(float radius) {
    return (hz_shape){.type = HZ_SHAPE_CIRCLE, .radius = radius};
}

hz_shape hz_segment(hz_vec2 a, hz_vec2 b) {
    return (hz_shape){.type = HZ_SHAPE_SEGMENT, .a = a, .b = b};
}

hz_shape hz_capsule(hz_vec2 a, hz_vec2 b, float radius) {
    return (hz_shape){.type = HZ_SHAPE_CAPSULE, .radius = radius, .a = a, .b = b};
}

hz_shape hz_box(float width, float height) {
    hz_vec2 half = {width / 2, height / 2};
    return hz_box_from_rect((hz_rect){hz_negate(half), half});
}

hz_shape hz_box_from_rect(hz_rect rect) {
    return (hz_shape){.type = HZ_SHAPE_BOX, .a = rect.min, .b = rect.max};
}

hz_shape hz_ngon(int sides, float radius_x, float radius_y) {
    return (hz_shape){.type = HZ_SHAPE_NGON, .a = {radius_x, radius_y}, .count = sides};
}

hz_shape hz_polygon(const hz_vec2 *points, int count) {
    return (hz_shape){.type = HZ_SHAPE_POLYGON, .count = count, .points = points};
}

hz_shape hz_chain(const hz_vec2 *points, int count) {
    return (hz_shape){.type = HZ_SHAPE_CHAIN, .count = count, .points = points};
}

hz_shape hz_loop(const hz_vec2 *points, int count) {
    return (hz_shape){.type = HZ_SHAPE_LOOP, .count = count, .points = points};
}

hz_shape hz_tiles(const uint8_t *tiles, int columns, int rows, hz_vec2 size) {
    return (hz_shape){
        .type = HZ_SHAPE_TILES, .a = size, .columns = columns, .rows = rows, .tiles = tiles};
}

hz_shape hz_rounded(hz_shape shape, float radius) {
    hz_float_mode mode = hz_float_mode_enter();
    volatile float total =
        radius < 0 ? radius : shape.radius + radius; // a bad one is to be reported
    hz_float_mode_leave(mode);
    shape.radius = total;
    return shape;
}

hz_shape hz_shape_at(hz_shape shape, hz_vec2 position, float angle) {
    hz_pose pose = {position, angle};
    if (!hz_is_zero(shape.pose.position) || shape.pose.angle != 0) {
        hz_float_mode mode = hz_float_mode_enter();
        volatile float total_angle = angle + shape.pose.angle;
        pose = (hz_pose){hz_pose_to_world(pose, shape.pose.position), total_angle};
        hz_float_mode_leave(mode);
    }
    shape.pose = pose;
    return shape;
}

hz_shape hz_hollow(hz_shape shape) {
    shape.hollow = true;
    return shape;
}
