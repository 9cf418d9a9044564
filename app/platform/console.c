#include "platform/console.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static UINT shell_code_page;

// The console outlives the program.
static void restore_code_page(void)
{
    fflush(stdout);
    SetConsoleOutputCP(shell_code_page);
}

static bool input_is_typed(void)
{
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode);
}

void console_prepare(void)
{
    // Typed input is left as text, so that Ctrl+Z ends it.
    if (!input_is_typed()) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    shell_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}

// An editor that runs the program also gives it a console of its own, but not the keyboard.
bool console_is_own(void)
{
    DWORD process;
    return GetConsoleProcessList(&process, 1) == 1 && input_is_typed();
}

#else

void console_prepare(void)
{
}

bool console_is_own(void)
{
    return false;
}

#endif
