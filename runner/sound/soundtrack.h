// What a game asks to have played. It only ever writes here, and a speaker may read it after each
// frame; so sound cannot affect play, and a frame that no speaker hears is silent.
#ifndef RUNNER_SOUND_SOUNDTRACK_H
#define RUNNER_SOUND_SOUNDTRACK_H

#include "sound/sound.h"

enum { MAX_CUES = 64, MAX_LOOPS = 16 };

// How a sound is played.
typedef struct manner {
    float volume; // from 0 to 1
    float pan;    // from -1 to 1
    float pitch;  // in semitones
    bool loop;
} manner;

typedef struct cue {
    const sound_data *source; // NULL for a single note
    manner how;
    midi_note single;
    bool stops; // the source, instead of playing it
} cue;

typedef struct music_cue {
    cue piece;         // whose source is NULL for silence
    int64_t start;     // the frame at which it begins
    int fade;          // the frames before that, through which the last music fades out
    float last_volume; // of that music
} music_cue;

typedef struct volumes {
    float master, effects, music;
} volumes;

typedef struct soundtrack {
    int64_t frame; // from 0, which covers both the game's start and its first frame
    cue cues[MAX_CUES];
    int cue_count;

    // What lasts from frame to frame.
    cue loops[MAX_LOOPS]; // a free one has no source
    music_cue music;
    volumes volume;
    bool has_notes;

    // The speaker keeps these up.
    const sound_data *new_files; // declared since it last listened
    int64_t heard;               // the frame after the last that it heard
} soundtrack;

// `frame` is the game's, from 1.
void soundtrack_begin_frame(soundtrack *track, int64_t frame);

// It may merge with an earlier cue, and is dropped if the frame has its fill.
void soundtrack_add(soundtrack *track, cue next);

// The place among the loops of a sound, or with NULL a free place; or -1.
int soundtrack_find_loop(const soundtrack *track, const sound_data *source);

void soundtrack_set_music(soundtrack *track, cue piece, int fade);

#endif
