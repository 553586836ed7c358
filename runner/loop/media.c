#include "loop/media.h"

#include "gif/progress.h"
#include "scene.h"

enum { FRAMES_PER_PROGRESS = 10 };

// From the frame just played on.
static int64_t count_frames_to_come(const session *run) {
    const run_options *options = run->options;
    int64_t count = options->frames < 0 ? INT64_MAX : options->frames - run->game.frame + 1;
    if (options->replay) {
        int64_t recorded = 1 + playback_count_rest(&run->playback);
        return recorded < count ? recorded : count;
    }
    if (options->frames >= 0) {
        return count;
    }
    return options->headless && !options->input ? HEADLESS_FRAME_LIMIT : 0;
}

static bool open_outputs(media_outputs *media, const session *run) {
    const run_options *options = run->options;
    const game_state *game = &run->game;
    bool has_sound = options->wav || !options->headless;
    media->is_open = true;
    media->sound = has_sound ? speaker_open(!options->wav) : NULL;
    if ((has_sound && !media->sound) ||
        (options->gif && !canvas_create(&media->picture, game->width, game->height))) {
        (void)fprintf(stderr, "%s: not enough memory to play\n", game->source.name);
        return false;
    }
    if (options->wav && !wav_open(&media->wav, options->wav)) {
        return false;
    }
    if (options->gif) {
        media->expected_frames = count_frames_to_come(run);
        media->gif = gif_open(options->gif, game->width, game->height);
    }
    return media->gif || !options->gif;
}

static bool take_sound(media_outputs *media, game_state *game) {
    speaker_listen(media->sound, &game->sound);
    if (!media->wav.file) {
        return true;
    }
    int16_t samples[2 * SAMPLES_PER_FRAME];
    speaker_render(media->sound, samples);
    return wav_write(&media->wav, samples);
}

static bool take_picture(media_outputs *media, session *run) {
    if (media->frames % FRAMES_PER_PROGRESS == 0) {
        show_progress(run->options->gif, media->frames, media->expected_frames);
    }
    bool is_kept = media->frames % FRAMES_PER_GIF_PICTURE == 0;
    if ((is_kept || scene_lingers(&run->game)) && !paint_scene(&media->picture, &run->game, 1)) {
        return false;
    }
    return !is_kept || gif_write(media->gif, &media->picture);
}

bool media_take_frame(media_outputs *media, session *run) {
    bool ok = (media->is_open || open_outputs(media, run)) &&
              (!media->sound || take_sound(media, &run->game)) &&
              (!media->gif || take_picture(media, run));
    media->frames++;
    return ok;
}

void media_hush(media_outputs *media) {
    if (media->sound && !media->wav.file) {
        speaker_hush(media->sound);
    }
}

bool media_close(media_outputs *media, session *run, bool has_played) {
    bool ok = has_played;
    if (ok && !media->is_open) { // a run of no frames gives no samples, and one picture
        ok = open_outputs(media, run) && (!media->gif || take_picture(media, run));
    }
    if (media->wav.file) {
        ok = wav_close(&media->wav) && ok;
    }
    if (media->gif) {
        erase_progress();
        ok = gif_close(media->gif) && ok;
    }
    if (media->sound) {
        speaker_close(media->sound);
    }
    canvas_destroy(&media->picture);
    return ok;
}
