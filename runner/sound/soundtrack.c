#include "sound/soundtrack.h"

#include <math.h>
#include <string.h>

void soundtrack_begin_frame(soundtrack *track, int64_t frame) {
    if (frame > 1) {
        track->frame++;
        track->cue_count = 0;
    }
}

// A hundred bullets that hit in one frame make one bang, not one that is a hundred times as loud.
static bool merge(soundtrack *track, cue next) {
    for (int i = track->cue_count - 1; i >= 0; i--) {
        cue *other = &track->cues[i];
        if (id_of(other->source) != id_of(next.source)) {
            continue;
        }
        if (other->stops != next.stops) {
            return false;
        }
        if (other->how.pitch == next.how.pitch &&
            memcmp(&other->single, &next.single, sizeof(midi_note)) == 0) {
            other->how.volume = fmaxf(other->how.volume, next.how.volume);
            other->how.pan = (other->how.pan + next.how.pan) / 2;
            return true;
        }
    }
    return false;
}

void soundtrack_add(soundtrack *track, cue next) {
    if (!merge(track, next) && track->cue_count < MAX_CUES) {
        track->cues[track->cue_count++] = next;
    }
}

int soundtrack_find_loop(const soundtrack *track, const sound_data *source) {
    for (int i = 0; i < MAX_LOOPS; i++) {
        if (id_of(track->loops[i].source) == id_of(source)) {
            return i;
        }
    }
    return -1;
}

static bool is_playing(const soundtrack *track) {
    const cue *piece = &track->music.piece;
    int64_t time = (track->frame - track->music.start) * SAMPLES_PER_FRAME;
    return piece->source && (piece->how.loop || time < piece->source->length);
}

void soundtrack_set_music(soundtrack *track, cue piece, int fade) {
    music_cue *music = &track->music;
    bool goes_on = id_of(music->piece.source) == id_of(piece.source) && is_playing(track) &&
                   music->piece.how.loop == piece.how.loop;
    bool is_fading = track->frame < music->start && fade > 0;
    if (!goes_on && !is_fading) {
        music->fade = is_playing(track) && track->frame > music->start ? fade : 0;
        music->start = track->frame + music->fade;
        music->last_volume = music->piece.how.volume;
    }
    music->piece = piece;
}
