#include "play.h"

#include "disk/disk.h"
#include "loop/summary.h"
#include "loop/windowed.h"
#include "scene.h"
#include "screenshot.h"

#include <inttypes.h>
#include <stdio.h>

static bool play_headless(show *out) {
    session *run = &out->run;
    const run_options *options = run->options;
    bool has_an_end = options->frames >= 0 || options->replay || options->input;
    bool ok = session_begin(run);
    for (int count = 0; ok && !session_is_over(run); count += !has_an_end) {
        if (count == HEADLESS_FRAME_LIMIT) {
            (void)fprintf(stderr,
                          "hazumi: stopped after %d frames; --frames N sets another limit\n",
                          HEADLESS_FRAME_LIMIT);
            break;
        }
        ok = show_frame(out);
        if (ok && options->screenshot && scene_lingers(&run->game)) {
            ok = show_paint(out, 1); // for the afterimages of the last picture
        }
    }
    return ok;
}

// A name with the right ending was surely meant, whatever the file holds.
static bool may_write(const char *path, const char *ending, const char *signature) {
    if (path && !ends_with(path, ending) && holds_something_else(path, signature)) {
        (void)fprintf(stderr, "%s: it is no %s file, so it is not replaced; give another name\n",
                      path, ending);
        return false;
    }
    return true;
}

bool play(const run_options *options) {
    if (!may_write(options->screenshot, ".png", "\x89PNG") ||
        !may_write(options->gif, ".gif", "GIF8") || !may_write(options->wav, ".wav", "RIFF")) {
        return false;
    }
    show out = {.run.options = options};
    bool ok = options->headless ? play_headless(&out) : play_in_window(&out);
    bool is_concluded = session_conclude(&out.run, ok);
    ok = media_close(&out.media, &out.run, ok);
    if (ok && options->screenshot) {
        ok = show_paint(&out, 1) && save_screenshot(&out.picture, options->screenshot);
    }
    ok = ok && (!options->state || print_summary(&out.run.game));
    uint64_t hash = ok && options->hash ? hz_world_hash(out.run.game.world) : 0;
    canvas_destroy(&out.picture);
    session_close(&out.run);
    if (ok && options->hash) {
        printf("hash=%016" PRIx64 "\n", hash);
    }
    return ok && is_concluded;
}
