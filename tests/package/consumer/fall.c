// Under a gravity of 10, a ball falls at 10 m/s after a second.
#include <hazumi/hazumi.h>

#include <stdio.h>

int main(void) {
    hz_world *world = hz_world_create(&(hz_world_def){.gravity = {0, -10}});
    hz_body ball = hz_body_create(world, &(hz_body_def){.shape = hz_circle(0.5f)});
    for (int frame = 0; frame < 60; frame++) {
        hz_world_step(world);
    }
    printf("speed=%.2f hash=%llx\n", (double)hz_body_velocity(world, ball).y,
           (unsigned long long)hz_world_hash(world));
    hz_world_destroy(world);
    return 0;
}
