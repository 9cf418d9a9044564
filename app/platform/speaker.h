// The audio output, and the decoding of sound files.
#ifndef APP_PLATFORM_SPEAKER_H
#define APP_PLATFORM_SPEAKER_H

#include "audio/mixer.h"

typedef struct Speaker Speaker;

// Returns NULL when there is no audio device. The functions below take that as silence.
Speaker *speaker_open(void);
void speaker_close(Speaker *speaker);

// The sound must last until speaker_hush or speaker_close.
void speaker_play(Speaker *speaker, const Sound *sound);
void speaker_hush(Speaker *speaker);

// Reads an Ogg Vorbis or WAV file, whatever its name.
bool sound_load(Sound *sound, const char *path, SureError *error);

#endif
