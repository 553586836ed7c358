#include "engines/engine.h"

#include <string.h>

const bench_engine *const engines[] = {
    &hazumi_engine,        &hazumi_game_engine,
#ifdef BENCH_HAS_RUNNER
    &runner_engine,
#endif
#ifdef BENCH_HAS_BOX2D
    &box2d_engine,         &box2d_tree_engine,
    &box2d_queries_engine,
#endif
#ifdef BENCH_HAS_LIBBULLETML
    &libbulletml_engine,
#endif
    &loop_engine,          NULL,
};

const bench_engine *find_engine(const char *name, unsigned features) {
    for (const bench_engine *const *each = engines; *each; each++) {
        if (strcmp((*each)->name, name) == 0 && engine_has(*each, features)) {
            return *each;
        }
    }
    return NULL;
}
