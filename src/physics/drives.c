#include "physics/drives.h"

#include "physics/physics.h"

static void aim(hz_physics *physics, int body) {
    const hz_body_table *bodies = &physics->bodies;
    hz_destination drive = bodies->infos[body].drive;
    hz_place place = bodies->places[body];
    hz_vec2 center = hz_to_world(hz_transform_of(drive.pose), bodies->extents[body].local_center);
    float turn = drive.pose.angle - hz_body_pose_at(bodies, body, 1).angle;
    float rate = 1 / ((float)drive.frames * physics->settings.frame_time);
    hz_body_change_velocity(physics, body, hz_vec2_scale(hz_vec2_sub(center, place.center), rate),
                            turn * rate);
}

void hz_start_drive(hz_physics *physics, int body, hz_destination drive) {
    physics->bodies.infos[body].drive = drive;
    hz_set_bit(physics->bodies.driven, body, true);
    aim(physics, body);
}

void hz_end_drive(hz_body_table *bodies, int body) {
    if (hz_bit(bodies->driven, body)) {
        bodies->infos[body].drive = (hz_destination){0};
        hz_set_bit(bodies->driven, body, false);
    }
}

void hz_run_drives(hz_physics *physics) {
    hz_body_table *bodies = &physics->bodies;
    HZ_EACH_BIT(bodies, driven, body) {
        hz_destination *drive = &bodies->infos[body].drive;
        if (drive->frames == 0) {
            hz_body_change_velocity(physics, body, (hz_vec2){0, 0}, 0);
            hz_end_drive(bodies, body);
        } else if (!hz_bit(bodies->disabled, body)) {
            aim(physics, body);
            drive->frames--;
        }
    }
}
