#include "sound/instruments.h"

const char *const INSTRUMENT_NAMES[INSTRUMENT_COUNT] = {
    // Pianos
    "piano", "bright_piano", "electric_grand", "honky_tonk", "electric_piano", "electric_piano_2",
    "harpsichord", "clavinet",
    // Bells
    "celesta", "glockenspiel", "music_box", "vibraphone", "marimba", "xylophone", "tubular_bells",
    "dulcimer",
    // Organs
    "organ", "percussive_organ", "rock_organ", "church_organ", "reed_organ", "accordion",
    "harmonica", "bandoneon",
    // Guitars
    "nylon_guitar", "steel_guitar", "jazz_guitar", "clean_guitar", "muted_guitar",
    "overdriven_guitar", "distortion_guitar", "guitar_harmonics",
    // Basses
    "acoustic_bass", "finger_bass", "pick_bass", "fretless_bass", "slap_bass", "slap_bass_2",
    "synth_bass", "synth_bass_2",
    // Strings
    "violin", "viola", "cello", "contrabass", "tremolo_strings", "pizzicato", "harp", "timpani",
    // Ensembles
    "strings", "slow_strings", "synth_strings", "synth_strings_2", "choir", "voice_oohs",
    "synth_voice", "orchestra_hit",
    // Brass
    "trumpet", "trombone", "tuba", "muted_trumpet", "french_horn", "brass", "synth_brass",
    "synth_brass_2",
    // Reeds
    "soprano_sax", "alto_sax", "tenor_sax", "baritone_sax", "oboe", "english_horn", "bassoon",
    "clarinet",
    // Pipes
    "piccolo", "flute", "recorder", "pan_flute", "bottle", "shakuhachi", "whistle", "ocarina",
    // Leads
    "square", "sawtooth", "calliope", "chiff", "charang", "voice_lead", "fifths", "bass_lead",
    // Pads
    "new_age_pad", "warm_pad", "polysynth", "choir_pad", "bowed_pad", "metallic_pad", "halo_pad",
    "sweep_pad",
    // Textures
    "rain", "soundtrack", "crystal", "atmosphere", "brightness", "goblins", "echoes", "sci_fi",
    // Folk
    "sitar", "banjo", "shamisen", "koto", "kalimba", "bagpipe", "fiddle", "shanai",
    // Percussion
    "tinkle_bell", "agogo", "steel_drums", "woodblock", "taiko", "melodic_tom", "synth_drum",
    "reverse_cymbal",
    // Noises
    "fret_noise", "breath", "seashore", "bird", "telephone", "helicopter", "applause", "gunshot",
    // The kit
    "drums"};
