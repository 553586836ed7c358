// A turret that turns to the mouse by the shorter way, and lights up when it has it in its sights.
#include "sketch.h"

#include <hazumi/hazumi.h>

static const hz_vec2 BASE = {WIDTH / 2.0f, HEIGHT / 2.0f};
static const double TURN_RATE = 0.04; // radians a frame
static const double SIGHTS = 0.02;    // radians to either side

int main(void) {
    double heading = 0;
    for (sketch page = sketch_open("Move the mouse"); sketch_next_frame(&page);) {
        heading = hz_turn_towards(BASE, heading, page.mouse, TURN_RATE, NULL);
        bool is_on_target = hz_turn_side(BASE, heading, page.mouse, SIGHTS, NULL) == 0;

        hz_vec2 muzzle = hz_pose_to_world((hz_pose){BASE, (float)heading}, (hz_vec2){110, 0});
        sketch_line(&page, BASE, muzzle, 16, is_on_target ? ORANGE : BLUE);
        sketch_disc(&page, BASE, 40, GREY);
        sketch_disc(&page, page.mouse, 6, GREY);
    }
    return 0;
}
