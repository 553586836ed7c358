#define _POSIX_C_SOURCE 200809L

#include "sound/device.h"

#include "sound/late_library.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// clang-format off
#define FUNCTIONS(EACH) \
    EACH(Mix_OpenAudioDevice) EACH(Mix_CloseAudio) EACH(Mix_Quit) EACH(Mix_SetPostMix) \
    EACH(Mix_LoadWAV_RW) EACH(Mix_FreeChunk) \
    EACH(Mix_LoadMUSType_RW) EACH(Mix_FadeInMusicPos) EACH(Mix_FreeMusic)
// clang-format on

static struct { FUNCTIONS(LATE_MEMBER) } sdl;

enum { BUFFER_SAMPLES = 512, CLIP_BUDGET = 512 << 20 };

typedef struct decoded_file {
    uint64_t id;
    Mix_Chunk *chunk;
    struct decoded_file *next;
} decoded_file;

static struct {
    decoded_file *clips;
    size_t clip_bytes;
    Mix_Music *stream;
    void *stream_bytes;
} device;

static bool start_audio(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    // With no changes allowed, SDL converts to whatever the hardware wants.
    if (sdl.Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

// Where there is no device, ALSA alone prints eight lines about it.
static bool start_audio_quietly(void) {
    int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    bool is_diverted = errors >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    bool ok = start_audio();
    if (is_diverted) {
        dup2(errors, STDERR_FILENO);
    }
    close(nowhere);
    close(errors);
    return ok;
}

bool device_open(device_callback *callback, void *context) {
    static const char *const NAMES[] = {FUNCTIONS(LATE_NAME) NULL};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (!callback) {
        SDL_SetHintWithPriority("SDL_AUDIODRIVER", "dummy", SDL_HINT_OVERRIDE);
    }
    if (!load_late_library(MIXER_LIBRARY, NAMES, &sdl) || !start_audio_quietly()) {
        return false;
    }
    sdl.Mix_SetPostMix(callback, context);
    return true;
}

void device_close(void) {
    sdl.Mix_SetPostMix(NULL, NULL);
    device_stop_stream();
    device_free_clips();
    sdl.Mix_CloseAudio();
    sdl.Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static decoded_file *decode(const sound_data *file) {
    decoded_file *added = malloc(sizeof *added);
    Mix_Chunk *chunk =
        added ? sdl.Mix_LoadWAV_RW(SDL_RWFromConstMem(file->data, (int)file->size), 1) : NULL;
    if (!chunk) {
        free(added);
        return NULL;
    }
    *added = (decoded_file){file->id, chunk, device.clips};
    device.clips = added;
    device.clip_bytes += chunk->alen;
    return added;
}

clip device_decode(const sound_data *file) {
    const decoded_file *found = device.clips;
    while (found && found->id != file->id) {
        found = found->next;
    }
    found = found ? found : decode(file);
    return found ? (clip){(const int16_t *)found->chunk->abuf,
                          (int32_t)(found->chunk->alen / (2 * sizeof(int16_t)))}
                 : (clip){0};
}

bool device_is_full(void) {
    return device.clip_bytes >= CLIP_BUDGET;
}

void device_free_clips(void) {
    while (device.clips) {
        decoded_file *first = device.clips;
        device.clips = first->next;
        sdl.Mix_FreeChunk(first->chunk);
        free(first);
    }
    device.clip_bytes = 0;
}

bool device_start_stream(const sound_data *file, bool loop, int32_t position) {
    device_stop_stream();
    device.stream_bytes = malloc(file->size);
    if (!device.stream_bytes) {
        return false;
    }
    memcpy(device.stream_bytes, file->data, file->size);
    SDL_RWops *source = SDL_RWFromConstMem(device.stream_bytes, (int)file->size);
    device.stream = sdl.Mix_LoadMUSType_RW(source, MUS_OGG, 1);
    double seconds = (double)position / SAMPLE_RATE;
    return device.stream && sdl.Mix_FadeInMusicPos(device.stream, loop ? -1 : 1, 0, seconds) == 0;
}

void device_stop_stream(void) {
    if (device.stream) {
        sdl.Mix_FreeMusic(device.stream);
    }
    free(device.stream_bytes);
    device.stream = NULL;
    device.stream_bytes = NULL;
}
