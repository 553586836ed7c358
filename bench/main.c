// hazumi-bench: the same scenes on Hazumi and on its peers. See docs/benchmark.md.
#include "options.h"
#include "report.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, MAX_TRIALS = 8 };

// Runs a scene on the chosen engines that can, and returns how many those are. They take turns,
// so that a machine whose speed drifts treats all alike.
static int run_scene(const bench_scene *scene, const options *chosen,
                     bench_trial trials[MAX_TRIALS]) {
    int count = 0;
    for (const bench_engine *const *engine = engines; *engine && count < MAX_TRIALS; engine++) {
        bool wanted = !chosen->engine || strcmp(chosen->engine, (*engine)->name) == 0;
        if (wanted && engine_has(*engine, features_for(scene, chosen))) {
            trials[count++] =
                (bench_trial){.scene = scene, .engine = *engine, .threads = chosen->threads};
        }
    }
    for (int run = 0; run < chosen->runs; run++) {
        for (int i = 0; i < count; i++) {
            trial_run(&trials[i]);
        }
    }
    return count;
}

int main(int argc, char **argv) {
    options chosen;
    if (!parse_options(argc, argv, &chosen)) {
        print_usage(stderr);
        return EXIT_USAGE;
    }

    bench_trial trials[MAX_TRIALS];
    if (chosen.help) {
        print_usage(stdout);
    } else if (chosen.scene) {
        run_scene(chosen.scene, &chosen, trials);
        print_line(stdout, &trials[0]);
    } else if (chosen.study) {
        chosen.study->print_line(stdout, find_engine(chosen.engine, chosen.study->needs),
                                 chosen.runs);
    } else {
        print_table_head(stdout, chosen.threads);
        for (const bench_scene *const *scene = scenes; *scene; scene++) {
            print_table_rows(stdout, trials, run_scene(*scene, &chosen, trials));
        }
        if (chosen.threads == 1) {
            fputc('\n', stdout);
            print_studies(stdout, chosen.engine, chosen.runs);
        }
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        give_up("cannot write the results");
    }
    return EXIT_SUCCESS;
}
