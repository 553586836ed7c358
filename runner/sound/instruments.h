// The instruments of General MIDI.
#ifndef RUNNER_SOUND_INSTRUMENTS_H
#define RUNNER_SOUND_INSTRUMENTS_H

// Its 128 programs count from 0, and its drum kit comes after them.
enum { DRUMS = 128, INSTRUMENT_COUNT };

extern const char *const INSTRUMENT_NAMES[INSTRUMENT_COUNT];

#endif
