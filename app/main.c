#include "commands/commands.h"
#include "platform/sdl_compat.h"

// On Windows this replaces main() with one that gets its arguments as UTF-8.
#ifndef SUREFOOT_SDL2
#include <SDL3/SDL_main.h>
#endif

int main(int argc, char **argv)
{
    return commands_run(argc - 1, argv + 1);
}
