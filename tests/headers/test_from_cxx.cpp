// A C++ program can include the headers, and links to the library.
#include <hazumi/hazumi.h>

#include <cmath>
#include <cstdio>

int main() {
    hz_world_def settings = {};
    settings.gravity = {0, -10};
    hz_world *world = hz_world_create(&settings);

    hz_body_def def = {};
    def.shape = hz_circle(0.5f);
    hz_body ball = hz_body_create(world, &def);
    for (int frame = 0; frame < 60; frame++) {
        hz_world_step(world);
    }
    float speed = hz_vec2_length(hz_body_velocity(world, ball));
    hz_world_destroy(world);

    std::printf("After a second the ball falls at %g m/s.\n", speed);
    return std::fabs(speed - 10) < 1e-3f ? 0 : 1;
}
