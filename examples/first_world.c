// A ball above a floor, for one frame.
#include <hazumi/hazumi.h>

#include <stdio.h>

int main(void) {
    hz_world *world = hz_world_create(&(hz_world_def){.gravity = {0, -10}});
    hz_body_create(
        world, &(hz_body_def){.type = HZ_STATIC, .shape = hz_box(20, 1)}); /* full width, height */
    hz_body ball = hz_body_create(
        world, &(hz_body_def){.shape = hz_circle(0.5f),
                              .position = {0, 5},
                              .velocity = {1, 0},
                              .locks = HZ_LOCK_ROTATION,
                              .material = &(hz_material){
                                  .density = 1, .friction = 0.6f, .restitution = 0.8f}});
    hz_world_step(world); /* one frame */
    hz_vec2 at = hz_body_position(world, ball);
    hz_body_set_velocity(world, ball, hz_vec2_scale(hz_body_velocity(world, ball), 2));
    hz_world_destroy(world);

    printf("The ball is at (%.4f, %.4f).\n", (double)at.x, (double)at.y);
    return 0;
}
