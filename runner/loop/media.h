// Where the frames of a run go, besides the window: its sound to the device or a WAV file, and its
// pictures to a GIF. Each call says on standard error why it failed.
#ifndef RUNNER_LOOP_MEDIA_H
#define RUNNER_LOOP_MEDIA_H

#include "gif/gif.h"
#include "loop/session.h"
#include "sound/speaker.h"
#include "sound/wav.h"

// It starts zeroed, and opens with its first frame: a game that cannot start overwrites no file.
typedef struct media_outputs {
    bool is_open;
    speaker *sound; // NULL where nobody would hear it
    wav_writer wav;
    gif_writer *gif;
    canvas picture;
    int64_t frames, expected_frames; // taken so far; in all, or 0 if that is not known
} media_outputs;

// A frame that does not come through here is silent. The game may be another than the last time.
bool media_take_frame(media_outputs *media, session *run);

// For while the game stands still. The next frame brings the music back.
void media_hush(media_outputs *media);

// Returns whether the run `has_played` and its files are whole.
bool media_close(media_outputs *media, session *run, bool has_played);

#endif
