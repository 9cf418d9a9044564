// The files of assets/, which the build puts inside the program.
#ifndef APP_SETUP_BUILTIN_H
#define APP_SETUP_BUILTIN_H

#include "surefoot/files.h"

// The folder in which builtin_files finds them, as in BUILTIN_FOLDER "hero.json".
#define BUILTIN_FOLDER "<built-in>/"

typedef struct BuiltinFile {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} BuiltinFile;

// Ends with a NULL name.
extern const BuiltinFile BUILTIN_FILES[];

bool builtin_holds(const char *path);

// What to read `path` with, and the files that it names: the built-in folder or the disk.
SureFiles builtin_files(const char *path);

#endif
