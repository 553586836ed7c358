// One library compiles a script that fires seven bullets, and the other runs and destroys it.
#include <hazumi/bulletml.h>
#include <hazumi/hazumi.h>

#include <stdio.h>

static const char SEVEN[] = "<bulletml><action label='top'><repeat><times>3+4</times>"
                            "<action><fire><bullet/></fire><wait>1</wait></action>"
                            "</repeat></action></bulletml>";

int main(void) {
    hz_script *script = hz_bulletml_compile(&(hz_bulletml_def){.text = SEVEN}, NULL);
    hz_world *world = hz_world_create(&(hz_world_def){.frame_time = 1});
    hz_swarm shots = hz_swarm_create(world, &(hz_swarm_def){.capacity = 100});
    hz_emitter_create(world, &(hz_emitter_def){.script = script, .swarm = shots});
    hz_script_destroy(script);
    for (int frame = 0; frame < 20; frame++) {
        hz_world_step(world);
    }
    printf("bullets=%d\n", hz_swarm_counts_of(world, shots).bullets);
    hz_world_destroy(world);
    return 0;
}
