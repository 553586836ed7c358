// SDL_mixer: the sound device, the decoders, and the streaming of long music. A process has one.
// Where a call fails, SDL_GetError says why.
#ifndef RUNNER_SOUND_DEVICE_H
#define RUNNER_SOUND_DEVICE_H

#include "sound/sampler.h"

// Called on the device's thread, with the streamed music in `bytes`.
typedef void device_callback(void *context, uint8_t *bytes, int size);

// With no callback it only decodes, and needs no device.
bool device_open(device_callback *callback, void *context);
void device_close(void);

// Decodes a file, unless it has before. Gives an empty clip where it fails.
clip device_decode(const sound_data *file);

// The clips take half a gigabyte or more, and should be freed before another is decoded.
bool device_is_full(void);
void device_free_clips(void);

// Copies an Ogg file, and decodes it as it plays.
bool device_start_stream(const sound_data *file, bool loop, int32_t position);
void device_stop_stream(void);

#endif
