// Outlines. The pieces of one that is accepted must make it up, and it must work on a body.
#ifndef HZ_TESTS_FUZZ_OUTLINE_H
#define HZ_TESTS_FUZZ_OUTLINE_H

#include "fuzzing.h"

#include "geometry/outline.h"

enum { MOST_POINTS = 256 };

// The first byte says how the rest give points: as floats; or as a byte for each coordinate, which
// makes points fall in line, or for each angle and radius, which makes outlines that do not cross.
// The next two scale and shift the latter kinds, to where floats run short.
static int read_points(const uint8_t *bytes, size_t size, hz_vec2 points[MOST_POINTS]) {
    if (size < 3) {
        return 0;
    }
    int form = bytes[0] % 3, width = form == 0 ? 8 : 2, count = 0;
    float scale = ldexpf(1.1f, (bytes[1] + 40) % 64 - 44), angle = 0;
    float shift = bytes[2] % 32 ? ldexpf(scale, bytes[2] % 32) : 0;
    for (size_t at = 3; at + width <= size && count < MOST_POINTS; at += width) {
        hz_vec2 point = {bytes[at], bytes[at + 1]};
        if (form == 2) {
            angle += point.x / 256;
            point = hz_vec2_rotate((hz_vec2){point.y, 0}, angle);
        }
        point = (hz_vec2){point.x * scale + shift, point.y * scale};
        memcpy(&points[count++], form == 0 ? (const void *)(bytes + at) : &point, sizeof point);
    }
    return count;
}

static double area_within(const hz_vec2 *points, int count) {
    double twice = 0, x = points[0].x, y = points[0].y;
    for (int i = 2; i < count; i++) {
        twice +=
            (points[i - 1].x - x) * (points[i].y - y) - (points[i - 1].y - y) * (points[i].x - x);
    }
    return twice / 2;
}

// The area that a few roundings of each point could add or take.
static double doubtful_area(const hz_vec2 *points, int count) {
    double farthest = 0, perimeter = 0;
    for (int i = 0; i < count; i++) {
        hz_vec2 a = points[i], b = points[(i + 1) % count];
        farthest = fmax(farthest, hypotf(a.x, a.y));
        perimeter += hypot((double)b.x - a.x, (double)b.y - a.y);
    }
    return farthest * perimeter * 0x1p-18;
}

static void require_pieces_make_up(const hz_vec2 *points, int count, const hz_pieces *pieces) {
    double area = 0;
    for (int i = 0, first = 0; i < pieces->ends.count; first = pieces->ends.items[i++]) {
        const hz_vec2 *corners = pieces->points.items + first;
        int sides = pieces->ends.items[i] - first;
        REQUIRE(sides <= HZ_MAX_PIECE_CORNERS && hz_outline_is_convex(corners, sides));
        REQUIRE(area_within(corners, sides) > 0);
        area += area_within(corners, sides);
    }
    REQUIRE(pieces->ends.count >= 1 && pieces->ends.count <= count - 2);
    REQUIRE(fabs(area - fabs(area_within(points, count))) <= doubtful_area(points, count));
}

// A ball is dropped on one of its points.
static void use_on_a_body(hz_shape shape, hz_body_type type, account *books) {
    hz_world *world = hz_world_create(&(hz_world_def){.allocator = allocator_of(books)});
    uint64_t empty = hz_world_hash(world);
    hz_body body = hz_body_create(world, &(hz_body_def){.type = type, .shape = shape});
    if (body.id) {
        hz_vec2 point = shape.points[0];
        hz_body_create(world, &(hz_body_def){.shape = hz_circle(1), .position = point});
        hz_world_step(world);
        hz_world_ray_cast(world, point, hz_vec2_sub(shape.points[1], point), NULL, NULL);
        hz_world_draw(world, NULL);
        hz_pose pose = hz_body_pose(world, body);
        REQUIRE(isfinite(pose.position.x + pose.position.y + pose.angle));
        hz_snapshot saved = {0};
        REQUIRE(hz_world_save(world, &saved) == HZ_OK);
        REQUIRE(hz_world_restore(world, saved.bytes, saved.size, NULL) == HZ_OK);
        hz_snapshot_release(&saved);
    } else {
        require_reason(hz_world_error(world));
        REQUIRE(hz_world_hash(world) == empty);
    }
    hz_world_destroy(world);
}

static bool fuzz_outline(const uint8_t *bytes, size_t size) {
    hz_vec2 points[MOST_POINTS];
    int count = read_points(bytes, size, points);
    account books = {0};
    hz_allocator allocator = allocator_of(&books);
    hz_pieces pieces = {0};
    hz_error error = {0};
    bool is_accepted = hz_outline_split(points, count, &allocator, &pieces, &error);
    if (is_accepted) {
        require_pieces_make_up(points, count, &pieces);
    } else {
        REQUIRE(error.status == HZ_BAD_ARGUMENT || error.status == HZ_OVER_LIMIT);
        REQUIRE(error.message[0] && !pieces.points.items && !pieces.ends.items);
    }
    hz_pieces_release(&pieces, &allocator);
    int use = count >= 2 ? bytes[0] / 3 : 0; // most are spared the time that a world takes
    if (use >= 1 && use <= 5) {
        hz_shape polygon = hz_polygon(points, count);
        const hz_shape shapes[] = {polygon, hz_rounded(polygon, 0.25f), hz_hollow(polygon),
                                   hz_chain(points, count), hz_loop(points, count)};
        use_on_a_body(shapes[use - 1], use <= 2 ? HZ_DYNAMIC : HZ_STATIC, &books);
    }
    REQUIRE(books.held == 0);
    return is_accepted;
}

#endif
