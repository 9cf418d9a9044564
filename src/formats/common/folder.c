#include "formats/common/folder.h"

#include "surefoot/files.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <windows.h>

void sure_folder_list(const char *folder, SureNameFn *take, void *context)
{
    char text[SURE_MAX_PATH];
    wchar_t pattern[SURE_MAX_PATH];
    if (snprintf(text, sizeof text, "%s/*", folder) >= SURE_MAX_PATH ||
        !MultiByteToWideChar(CP_UTF8, 0, text, -1, pattern, SURE_MAX_PATH)) {
        return;
    }
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(pattern, &entry);
    if (listing == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text, SURE_MAX_PATH, NULL, NULL)) {
            take(text, context);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
}

#else

#include <dirent.h>

void sure_folder_list(const char *folder, SureNameFn *take, void *context)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        take(entry->d_name, context);
    }
    closedir(listing);
}

#endif
