#include "base/path.h"
#include "commands/commands.h"
#include "platform/console.h"
#include "platform/folder.h"

#include <stdio.h>

// A double click gives no arguments, and a dropped file gives its whole path. Neither names a
// command.
static bool is_started_from_desktop(int argc, char **argv)
{
    return console_is_own() && (argc == 1 || file_name_of(argv[1]) != argv[1]);
}

// A new character file is saved in the current folder, which "Open with" leaves as the system's.
static void enter_folder_of(const char *file)
{
    char folder[SURE_MAX_PATH];
    if (sure_path_resolve(file, ".", folder, sizeof folder, NULL)) {
        folder_enter(folder);
    }
}

static int play_from_desktop(int argc, char **argv)
{
    static char level[SURE_MAX_PATH];
    if (argc == 2 && path_from_root(argv[1], level)) {
        enter_folder_of(level);
        argv[1] = level;
    }
    static char command[] = "play";
    argv[0] = command;
    int status = commands_run(argc, argv);
    if (status != STATUS_DONE) {
        report_note("press Enter to close this window");
        getchar();
    }
    return status;
}

int main(int argc, char **argv)
{
    console_prepare();
    if (is_started_from_desktop(argc, argv)) {
        return play_from_desktop(argc, argv);
    }
    return commands_run(argc - 1, argv + 1);
}
