#include "platform/speaker.h"

#include "cli/report.h"
#include "platform/sdl_compat.h"
#include "setup/builtin.h"

#include <stdlib.h>
#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include STB_VORBIS_FILE

struct Speaker {
    SdlOutput output;
    SDL_Mutex *lock; // guards the mixer
    Mixer mixer;
};

static void fill_output(void *context, Uint8 *bytes, int size)
{
    Speaker *speaker = context;
    SDL_LockMutex(speaker->lock);
    mixer_render(&speaker->mixer, (int16_t *)bytes, (size_t)size / (2 * sizeof(int16_t)));
    SDL_UnlockMutex(speaker->lock);
}

Speaker *speaker_open(void)
{
    Speaker *speaker = SDL_InitSubSystem(SDL_INIT_AUDIO) ? calloc(1, sizeof *speaker) : NULL;
    if (!speaker) {
        return NULL;
    }
    speaker->output = (SdlOutput){.fill = fill_output, .context = speaker};
    speaker->lock = SDL_CreateMutex();
    if (!speaker->lock || !sdl_output_open(&speaker->output, MIXER_RATE)) {
        speaker_close(speaker);
        return NULL;
    }
    return speaker;
}

void speaker_close(Speaker *speaker)
{
    if (speaker) {
        sdl_output_close(&speaker->output);
        SDL_DestroyMutex(speaker->lock);
        free(speaker);
    }
}

void speaker_play(Speaker *speaker, const Sound *sound)
{
    if (speaker) {
        SDL_LockMutex(speaker->lock);
        mixer_play(&speaker->mixer, sound);
        SDL_UnlockMutex(speaker->lock);
    }
}

void speaker_hush(Speaker *speaker)
{
    if (speaker) {
        SDL_LockMutex(speaker->lock);
        speaker->mixer = (Mixer){0};
        SDL_UnlockMutex(speaker->lock);
    }
}

static bool decode_ogg(Sound *sound, SureFileData data)
{
    int frames = stb_vorbis_decode_memory(data.bytes, (int)data.size, &sound->channels,
                                          &sound->rate, &sound->samples);
    sound->frames = frames > 0 ? (size_t)frames : 0;
    return frames > 0 && sound->rate > 0;
}

static bool decode_wav(Sound *sound, SureFileData data)
{
    SDL_AudioSpec spec;
    Uint8 *raw = NULL;
    Uint32 raw_size = 0;
    if (!SDL_LoadWAV_IO(SDL_IOFromConstMem(data.bytes, data.size), true, &spec, &raw, &raw_size)) {
        return false;
    }
    SDL_AudioSpec wanted = {.format = SDL_AUDIO_S16, .channels = 2, .freq = spec.freq};
    Uint8 *converted = NULL;
    int size = 0;
    if (SDL_ConvertAudioSamples(&spec, raw, (int)raw_size, &wanted, &converted, &size) &&
        size > 0) {
        *sound = (Sound){malloc((size_t)size), (size_t)size / (2 * sizeof(int16_t)), 2, spec.freq};
        if (sound->samples) {
            memcpy(sound->samples, converted, (size_t)size);
        }
    }
    SDL_free(converted);
    SDL_free(raw);
    return sound->samples != NULL;
}

bool sound_load(Sound *sound, const char *path, SureError *error)
{
    *sound = (Sound){0};
    SureFiles files = builtin_files(path);
    SureFileData data;
    if (!sure_files_read(&files, path, &data, error)) {
        return false;
    }
    bool ogg = data.size >= 4 && memcmp(data.bytes, "OggS", 4) == 0;
    bool ok = ogg ? decode_ogg(sound, data) : decode_wav(sound, data);
    sure_files_release(&files, &data);
    if (!ok) {
        free(sound->samples);
        *sound = (Sound){0};
    }
    return ok || app_fail(error, "%s: not a whole Ogg Vorbis or WAV file", path);
}
