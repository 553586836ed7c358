// hazumi-paint-bench GAME: how long a game's pictures take to paint, apart from playing it.
#include "scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { UNPAINTED_FRAMES = 60, PAINTED_FRAMES = 120 };

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool time_pictures(game_state *game, canvas *picture, double milliseconds[PAINTED_FRAMES]) {
    bool ok = true;
    for (int frame = -UNPAINTED_FRAMES; ok && frame < PAINTED_FRAMES; frame++) {
        ok = game_play_frame(game);
        if (ok && frame >= 0) {
            clock_t start = clock();
            ok = paint_scene(picture, game, 1);
            milliseconds[frame] = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        }
    }
    return ok;
}

int main(int count, char **arguments) {
    if (count != 2) {
        (void)fputs("usage: hazumi-paint-bench GAME\n", stderr);
        return 2;
    }
    game_state game;
    canvas picture = {0};
    double milliseconds[PAINTED_FRAMES];
    bool ok = game_open(&game, arguments[1]) && canvas_create(&picture, game.width, game.height) &&
              time_pictures(&game, &picture, milliseconds);
    if (ok) {
        qsort(milliseconds, PAINTED_FRAMES, sizeof *milliseconds, compare_times);
        printf("ms=%.2f worst_ms=%.2f\n", milliseconds[PAINTED_FRAMES / 2],
               milliseconds[PAINTED_FRAMES - 1]);
    }
    canvas_destroy(&picture);
    game_close(&game);
    return ok ? 0 : 1;
}
