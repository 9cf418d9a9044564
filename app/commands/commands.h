// The program's commands.
#ifndef APP_COMMANDS_COMMANDS_H
#define APP_COMMANDS_COMMANDS_H

#include "cli/command.h"

extern const Command PLAY_COMMAND;
extern const Command SIM_COMMAND;
extern const Command RENDER_COMMAND;
extern const Command REACH_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command INFO_COMMAND;
extern const Command EXPORT_COMMAND;
extern const Command PACK_COMMAND;
extern const Command INIT_COMMAND;

// Runs a command line, given without the program's name, and returns the exit status.
int commands_run(int count, char **words);

#endif
