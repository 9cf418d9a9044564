// A UTF-8 path as Windows wants it. Include this only there.
#ifndef APP_PLATFORM_WIDE_PATH_H
#define APP_PLATFORM_WIDE_PATH_H

#include "surefoot/files.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct WidePath {
    wchar_t text[SURE_MAX_PATH];
} WidePath;

// A path that is too long becomes empty, so that it names no other file.
static inline const wchar_t *widen(const char *path, WidePath *wide)
{
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, SURE_MAX_PATH)) {
        wide->text[0] = 0;
    }
    return wide->text;
}

#endif
