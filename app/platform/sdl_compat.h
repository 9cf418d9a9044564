// Includes SDL3; or else SDL2, dressed as the part of SDL3 that the program and the example use.
#ifndef APP_PLATFORM_SDL_COMPAT_H
#define APP_PLATFORM_SDL_COMPAT_H

#ifndef SUREFOOT_SDL2
#include <SDL3/SDL.h>

// The fields of an event that moved between the versions.
#define SDL_EVENT_SCANCODE(event) ((event).key.scancode)
#define SDL_EVENT_KEYCODE(event) ((event).key.key)
#define SDL_EVENT_MODIFIERS(event) ((event).key.mod)
#define SDL_EVENT_DROPPED(event) ((event).drop.data)
#define SDL_EVENT_IS_FOCUS_LOST(event) ((event).type == SDL_EVENT_WINDOW_FOCUS_LOST)
#define SDL_EVENT_RELEASE(event) ((void)(event))

#define sdl_scancode_of(keycode) SDL_GetScancodeFromKey((SDL_Keycode)(keycode), NULL)

// 0 when it is not known.
static inline double sdl_refresh_rate(SDL_Window *window)
{
    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window));
    return mode ? mode->refresh_rate : 0;
}

#else
#include <SDL.h>
#include <stdbool.h>

#define SDL_EVENT_SCANCODE(event) ((event).key.keysym.scancode)
#define SDL_EVENT_KEYCODE(event) ((event).key.keysym.sym)
#define SDL_EVENT_MODIFIERS(event) ((event).key.keysym.mod)
#define SDL_EVENT_DROPPED(event) ((event).drop.file)
#define SDL_EVENT_IS_FOCUS_LOST(e)                                                                 \
    ((e).type == SDL_WINDOWEVENT && (e).window.event == SDL_WINDOWEVENT_FOCUS_LOST)
#define SDL_EVENT_RELEASE(event) SDL_free((event).type == SDL_DROPFILE ? (event).drop.file : NULL)

static inline double sdl_refresh_rate(SDL_Window *window)
{
    SDL_DisplayMode mode;
    if (SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode)) {
        return 0;
    }
    return mode.refresh_rate;
}

#define sdl_scancode_of SDL_GetScancodeFromKey

// SDL3 names a gamepad's buttons by their place. SDL2 must be asked to, or it goes by the labels of
// a Switch pad, whose A is on the east.
static inline bool sdl_init(Uint32 flags)
{
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_Init(flags) == 0;
}

#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_KEY_UP SDL_KEYUP
#define SDL_EVENT_MOUSE_MOTION SDL_MOUSEMOTION
#define SDL_EVENT_MOUSE_BUTTON_DOWN SDL_MOUSEBUTTONDOWN
#define SDL_EVENT_MOUSE_BUTTON_UP SDL_MOUSEBUTTONUP
#define SDL_EVENT_MOUSE_WHEEL SDL_MOUSEWHEEL
#define SDL_EVENT_DROP_FILE SDL_DROPFILE
#define SDL_EVENT_GAMEPAD_ADDED SDL_CONTROLLERDEVICEADDED
#define SDL_EVENT_GAMEPAD_REMOVED SDL_CONTROLLERDEVICEREMOVED
#define SDL_EVENT_GAMEPAD_BUTTON_DOWN SDL_CONTROLLERBUTTONDOWN
#define SDL_EVENT_GAMEPAD_BUTTON_UP SDL_CONTROLLERBUTTONUP
#define SDL_EVENT_GAMEPAD_AXIS_MOTION SDL_CONTROLLERAXISMOTION
#define SDL_KMOD_SHIFT KMOD_SHIFT
#define SDL_KMOD_CTRL KMOD_CTRL
#define SDL_KMOD_GUI KMOD_GUI
#define gdevice cdevice
#define gbutton cbutton
#define gaxis caxis

#define SDL_INIT_GAMEPAD SDL_INIT_GAMECONTROLLER
#define SDL_Gamepad SDL_GameController
#define SDL_OpenGamepad SDL_GameControllerOpen
#define SDL_CloseGamepad SDL_GameControllerClose
#define SDL_GetGamepadID(pad) SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))
#define SDL_GetGamepadFromID SDL_GameControllerFromInstanceID

#define SDL_HINT_VIDEO_DRIVER "SDL_VIDEODRIVER"
#define SDL_HINT_AUDIO_DRIVER "SDL_AUDIODRIVER"
#define SDL_WINDOW_HIGH_PIXEL_DENSITY SDL_WINDOW_ALLOW_HIGHDPI
#define SDL_SCALEMODE_NEAREST SDL_ScaleModeNearest
#define SDL_Init sdl_init
#define SDL_InitSubSystem(flags) (SDL_InitSubSystem(flags) == 0)
#define SDL_GetPrimaryDisplay() 0
#define SDL_GetDisplayUsableBounds(display, area) (SDL_GetDisplayUsableBounds(display, area) == 0)
#define SDL_CreateWindow(title, width, height, flags)                                              \
    SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags)
#define SDL_SetWindowFullscreen(window, on)                                                        \
    SDL_SetWindowFullscreen(window, (on) ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0)
#define SDL_CreateRenderer(window, name) SDL_CreateRenderer(window, -1, 0)
#define SDL_StopTextInput(window) SDL_StopTextInput()
#define SDL_SetRenderVSync SDL_RenderSetVSync
#define SDL_SetRenderScale SDL_RenderSetScale
#define SDL_GetRenderOutputSize SDL_GetRendererOutputSize
#define SDL_RenderTexture SDL_RenderCopyF
#define SDL_RenderFillRect SDL_RenderFillRectF

#define SDL_AUDIO_S16 AUDIO_S16SYS
#define SDL_IOFromConstMem(bytes, size) SDL_RWFromConstMem(bytes, (int)(size))
#define SDL_LoadWAV_IO(io, close, spec, bytes, size) (SDL_LoadWAV_RW(io, close, spec, bytes, size))

static inline bool SDL_ConvertAudioSamples(const SDL_AudioSpec *from, const Uint8 *bytes, int size,
                                           const SDL_AudioSpec *to, Uint8 **out, int *out_size)
{
    SDL_AudioStream *stream = SDL_NewAudioStream(from->format, from->channels, from->freq,
                                                 to->format, to->channels, to->freq);
    bool ok = stream && !SDL_AudioStreamPut(stream, bytes, size) && !SDL_AudioStreamFlush(stream);
    *out_size = ok ? SDL_AudioStreamAvailable(stream) : 0;
    *out = ok ? SDL_malloc((size_t)*out_size + 1) : NULL;
    *out_size = *out ? SDL_AudioStreamGet(stream, *out, *out_size) : 0;
    SDL_FreeAudioStream(stream);
    return *out != NULL;
}

#endif

// An output of 16-bit stereo, which calls `fill` on a thread of its own.
typedef struct SdlOutput {
    void (*fill)(void *context, Uint8 *bytes, int size);
    void *context;
    SDL_AudioStream *stream;
    SDL_AudioDeviceID device;
} SdlOutput;

#ifndef SUREFOOT_SDL2
static inline void SDLCALL sdl_output_feed(void *self, SDL_AudioStream *stream, int size, int total)
{
    const SdlOutput *output = self;
    Sint16 samples[512];
    for (total = size; total > 0; total -= (int)sizeof samples) {
        output->fill(output->context, (Uint8 *)samples, sizeof samples);
        SDL_PutAudioStreamData(stream, samples, sizeof samples);
    }
}

static inline bool sdl_output_open(SdlOutput *output, int rate)
{
    SDL_AudioSpec spec = {.format = SDL_AUDIO_S16, .channels = 2, .freq = rate};
    output->stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec,
                                               sdl_output_feed, output);
    return output->stream && SDL_ResumeAudioStreamDevice(output->stream);
}

#define sdl_output_close(output) SDL_DestroyAudioStream((output)->stream)

#else
static inline bool sdl_output_open(SdlOutput *output, int rate)
{
    SDL_AudioSpec spec = {.format = SDL_AUDIO_S16, .channels = 2, .freq = rate, .samples = 512};
    spec.callback = output->fill;
    spec.userdata = output->context;
    output->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    SDL_PauseAudioDevice(output->device, 0);
    return output->device != 0;
}

#define sdl_output_close(output) SDL_CloseAudioDevice((output)->device)
#define SDL_Mutex SDL_mutex
#define SDL_GetNumLogicalCPUCores SDL_GetCPUCount
#define SDL_LockSpinlock SDL_AtomicLock
#define SDL_UnlockSpinlock SDL_AtomicUnlock

#endif
#endif
