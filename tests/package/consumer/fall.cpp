// fall.c in C++, by a program that hides whatever it declares.
#include <cstdio>

#pragma GCC visibility push(hidden)
#include <hazumi/hazumi.h>
#pragma GCC visibility pop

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
    std::printf("speed=%.2f hash=%llx\n", static_cast<double>(hz_body_velocity(world, ball).y),
                static_cast<unsigned long long>(hz_world_hash(world)));
    hz_world_destroy(world);
    return 0;
}
