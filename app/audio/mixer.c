#include "audio/mixer.h"

#include <math.h>

static double voice_age(const Voice *voice)
{
    return voice->sound ? voice->position / voice->sound->rate : INFINITY;
}

void mixer_play(Mixer *mixer, const Sound *sound)
{
    Voice *oldest = mixer->voices;
    for (Voice *voice = oldest; voice < mixer->voices + MIXER_VOICES; voice++) {
        oldest = voice_age(voice) > voice_age(oldest) ? voice : oldest;
    }
    if (sound->frames > 0) {
        *oldest = (Voice){sound, 0};
    }
}

// Adds one frame of a voice to `sums`, interpolated to the mixer's rate.
static void add_voice(Voice *voice, double sums[2])
{
    const Sound *sound = voice->sound;
    size_t frame = (size_t)voice->position;
    const int16_t *now = sound->samples + frame * (size_t)sound->channels;
    const int16_t *next = frame + 1 < sound->frames ? now + sound->channels : now;
    for (int side = 0; side < 2; side++) {
        int channel = side % sound->channels;
        sums[side] +=
            now[channel] + (next[channel] - now[channel]) * (voice->position - (double)frame);
    }
    voice->position += (double)sound->rate / MIXER_RATE;
    if (voice->position >= (double)sound->frames) {
        voice->sound = NULL;
    }
}

void mixer_render(Mixer *mixer, int16_t *out, size_t frames)
{
    for (size_t frame = 0; frame < frames; frame++) {
        double sums[2] = {0};
        for (int i = 0; i < MIXER_VOICES; i++) {
            if (mixer->voices[i].sound) {
                add_voice(&mixer->voices[i], sums);
            }
        }
        for (int side = 0; side < 2; side++) {
            *out++ = (int16_t)fmin(fmax(sums[side], INT16_MIN), INT16_MAX);
        }
    }
}
