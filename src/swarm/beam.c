#include "swarm/beam.h"

#include "base/check.h"

#include <hazumi/collider.h>

#include <stdio.h>
#include <string.h>

static bool check_points(const hz_laser_def *def, hz_error *error) {
    if (!hz_check_count(error, "point_count", def->point_count, 2, HZ_MAX_LASER_POINTS) ||
        !hz_check_pointer(error, "points", def->points)) {
        return false;
    }
    for (int i = 0; def->points && i < def->point_count; i++) {
        if (!hz_check_vec2(NULL, "", def->points[i])) {
            char name[32];
            (void)snprintf(name, sizeof name, "points[%d]", i);
            return hz_check_vec2(error, name, def->points[i]);
        }
    }
    return true;
}

static bool check_line(const hz_laser_def *def, hz_error *error) {
    bool has_points = def->points || def->point_count != 0;
    if (!hz_check_positive(error, "width", def->width) ||
        !hz_check_not_negative(error, "length", def->length) ||
        !hz_check_count(error, "trail", def->trail, 0, HZ_MAX_LASER_POINTS - 1) ||
        (has_points && !check_points(def, error))) {
        return false;
    }
    int forms = (def->length > 0) + has_points + (def->trail > 0);
    if (forms != 1) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "the laser has %s of length, points and trail; give one",
                       forms == 0 ? "none" : "more than one");
    }
    return def->trail == 0 || def->stopped_by == 0 ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "stopped_by cannot cut a trail short; let a bullet that vanishes carry it");
}

static bool check_def(const hz_laser_def *def, hz_error *error) {
    return check_line(def, error) && hz_check_vec2(error, "position", def->position) &&
           hz_check_number(error, "angle", def->angle) &&
           hz_check_number(error, "speed", def->speed) &&
           hz_check_number(error, "angular_velocity", def->angular_velocity) &&
           hz_check_int(error, "delay", def->delay, 0, INT32_MAX) &&
           hz_check_int(error, "lifetime", def->lifetime, HZ_LASER_OVER, INT32_MAX) &&
           hz_check_not_negative(error, "graze_distance", def->graze_distance);
}

bool hz_beam_configure(hz_beam *beam, const hz_allocator *allocator, const hz_laser_def *def,
                       hz_error *error) {
    if (!check_def(def, error)) {
        return false;
    }
    // If the points are the beam's own, there is room for them already.
    int room = hz_max_int(hz_max_int(def->point_count, def->trail + 1), 2);
    if (!HZ_RESERVE(allocator, beam->points, room)) {
        return hz_fail_memory(error);
    }
    if (def->trail > 0) {
        beam->points.count = beam->def.trail > 0 ? hz_min_int(beam->points.count, room) : 0;
    } else {
        const hz_vec2 ends[2] = {{0, 0}, {def->length, 0}};
        memmove(beam->points.items, def->points ? def->points : ends, (size_t)room * sizeof *ends);
        beam->points.count = room;
    }
    beam->def = *def;
    beam->def.points = NULL;
    beam->def.member_of = def->member_of ? def->member_of : HZ_DEFAULT_GROUP;
    return true;
}

static hz_pose pose_on(const hz_beam *beam, hz_pose carrier) {
    return (hz_pose){hz_to_world(hz_transform_of(carrier), beam->def.position),
                     carrier.angle + beam->def.angle};
}

static float whole_length(const hz_beam *beam) {
    return (float)(beam->points.count - 1);
}

void hz_beam_stay(hz_beam *beam) {
    beam->before = beam->pose;
    if (beam->def.trail > 0) {
        beam->points.count = hz_max_int(beam->points.count, 1);
        beam->points.items[0] = beam->pose.position;
    }
    beam->was_lit = beam->lit = whole_length(beam);
}

void hz_beam_place(hz_beam *beam, hz_pose carrier) {
    beam->pose = pose_on(beam, carrier);
    hz_beam_stay(beam);
}

void hz_beam_move(hz_beam *beam, hz_pose carrier_before, hz_pose carrier, float time) {
    hz_laser_def *def = &beam->def;
    beam->before = pose_on(beam, carrier_before);
    hz_vec2 position = hz_advance(def->position, hz_vec2_from_angle(def->angle), def->speed * time);
    def->position = hz_bounded_vec2(position);
    def->angle = hz_bounded(def->angle + def->angular_velocity * time);
    beam->pose = pose_on(beam, carrier);
    if (def->trail > 0) {
        int kept = hz_min_int(beam->points.count, def->trail);
        memmove(beam->points.items + 1, beam->points.items, (size_t)kept * sizeof(hz_vec2));
        beam->points.items[0] = beam->pose.position;
        beam->points.count = kept + 1;
    }
    beam->was_lit = def->trail > 0 ? whole_length(beam) : beam->lit;
    beam->lit = whole_length(beam);
}

void hz_beam_age(hz_beam *beam) {
    hz_laser_def *def = &beam->def;
    if (def->delay > 0) {
        def->delay--;
    } else if (def->lifetime > 0) {
        def->lifetime = def->lifetime > 1 ? def->lifetime - 1 : HZ_LASER_OVER;
    }
}

hz_vec2 hz_beam_point(const hz_beam *beam, float lit, int index) {
    if ((float)index <= lit) {
        return beam->points.items[index];
    }
    hz_vec2 last = beam->points.items[index - 1];
    float share = lit - (float)(index - 1);
    return share > 0 ? hz_advance(last, hz_vec2_sub(beam->points.items[index], last), share) : last;
}

hz_transform hz_beam_frame(const hz_beam *beam, float fraction) {
    if (beam->def.trail > 0) {
        return HZ_IDENTITY;
    }
    hz_pose pose = beam->pose;
    hz_vec2 shift = hz_vec2_sub(pose.position, beam->before.position);
    return hz_transform_of(
        (hz_pose){hz_advance(pose.position, shift, fraction - 1),
                  pose.angle + (pose.angle - beam->before.angle) * (fraction - 1)});
}

void hz_beam_make_piece(const hz_beam *beam, hz_transform frame, float lit, int index,
                        hz_beam_piece *piece) {
    hz_vec2 start = hz_beam_point(beam, lit, index), end = hz_beam_point(beam, lit, index + 1);
    bool is_dot = hz_are_equal(start, end);
    hz_vec2 normal = is_dot ? (hz_vec2){0, 0} : hz_vec2_normalize(hz_perp(hz_vec2_sub(start, end)));
    piece->corners[0] = piece->corners[2] = (hz_corner){start, normal};
    piece->corners[1] = (hz_corner){end, hz_negate(normal)};
    piece->target = (hz_target){
        .hull = {piece->corners, is_dot ? 1 : 2, beam->def.width / 2, false},
        .transform = frame,
        .part = index,
    };
    if (beam->def.trail == 0) {
        piece->target.shift = hz_vec2_sub(beam->pose.position, beam->before.position);
        piece->target.turn = beam->pose.angle - beam->before.angle;
    }
}

hz_closeness hz_beam_closeness(const hz_beam *beam, hz_collider collider) {
    const hz_acquaintance *met = beam->met.items;
    int low = 0;
    for (int high = beam->met.count; low < high;) {
        int middle = low + (high - low) / 2;
        if ((uint32_t)met[middle].collider.id < (uint32_t)collider.id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool is_met = low < beam->met.count && met[low].collider.id == collider.id;
    return is_met ? met[low].closeness : HZ_CLEAR;
}

void hz_beam_hash(const hz_beam *beam, hz_hasher *hasher) {
    const hz_laser_def *def = &beam->def;
    const float numbers[] = {def->width, def->length, def->position.x,       def->position.y,
                             def->angle, def->speed,  def->angular_velocity, def->graze_distance,
                             beam->lit};
    const int32_t counts[] = {def->trail,     def->delay,         def->lifetime,
                              def->user_data, beam->points.count, beam->met.count};
    const uint64_t ids[] = {def->body.id,   def->bullet.swarm.id, def->bullet.id,
                            def->targets,   def->stopped_by,      def->graze_targets,
                            def->member_of, def->clash_targets};
    hz_hash_words(hasher, numbers, sizeof numbers);
    hz_hash_words(hasher, counts, sizeof counts);
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++) {
        hz_hash_bits(hasher, ids[i]);
    }
    hz_hash_words(hasher, &beam->pose, sizeof beam->pose);
    hz_hash_words(hasher, beam->points.items, (size_t)beam->points.count * sizeof(hz_vec2));
    for (int i = 0; i < beam->met.count; i++) {
        hz_hash_bits(hasher, beam->met.items[i].collider.id);
        hz_hash_int(hasher, beam->met.items[i].closeness);
    }
}

void hz_beam_release(hz_beam *beam, const hz_allocator *allocator) {
    hz_release(allocator, beam->points.items);
    hz_release(allocator, beam->met.items);
}
