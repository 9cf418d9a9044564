// Sounds in memory, and the mixing of those that play at once.
#ifndef APP_AUDIO_MIXER_H
#define APP_AUDIO_MIXER_H

#include "surefoot/base.h"

enum {
    MIXER_RATE = 44100,
    MIXER_VOICES = 16
};

typedef struct Sound {
    int16_t *samples; // interleaved; free them with free
    size_t frames;
    int channels, rate;
} Sound;

typedef struct Voice {
    const Sound *sound; // NULL when the voice is free
    double position;    // in the sound's frames
} Voice;

// A zeroed mixer is silent.
typedef struct Mixer {
    Voice voices[MIXER_VOICES];
} Mixer;

// Starts a sound over those that are playing. With every voice busy, it replaces the oldest.
void mixer_play(Mixer *mixer, const Sound *sound);

// Writes the next `frames` pairs of left and right samples at MIXER_RATE.
void mixer_render(Mixer *mixer, int16_t *out, size_t frames);

#endif
