#include "platform/places.h"

#include "platform/sdl_compat.h"

#include <stdio.h>
#include <stdlib.h>

static bool join(const char *folder, const char *rest, char path[SURE_MAX_PATH])
{
    return folder && *folder && snprintf(path, SURE_MAX_PATH, "%s%s", folder, rest) < SURE_MAX_PATH;
}

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define PROGRAM_NAME "surefoot.exe"

bool places_tiled_extensions(char path[SURE_MAX_PATH])
{
    const wchar_t *wide = _wgetenv(L"LOCALAPPDATA");
    char folder[SURE_MAX_PATH];
    return wide && WideCharToMultiByte(CP_UTF8, 0, wide, -1, folder, sizeof folder, NULL, NULL) &&
           join(folder, "/Tiled/extensions", path);
}

#else

#define PROGRAM_NAME "surefoot"

bool places_tiled_extensions(char path[SURE_MAX_PATH])
{
#ifdef __APPLE__
    return join(getenv("HOME"), "/Library/Preferences/Tiled/extensions", path);
#else
    return join(getenv("XDG_CONFIG_HOME"), "/tiled/extensions", path) ||
           join(getenv("HOME"), "/.config/tiled/extensions", path);
#endif
}

#endif

void places_program(char path[SURE_MAX_PATH])
{
    const char *folder = SDL_GetBasePath();
    if (!join(folder, PROGRAM_NAME, path) || !sure_files_exist(NULL, path)) {
        snprintf(path, SURE_MAX_PATH, PROGRAM_NAME);
    }
#ifdef SUREFOOT_SDL2
    SDL_free((void *)folder); // SDL3 keeps it
#endif
}
