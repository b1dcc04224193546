#include "cli/commands.h"

OxExit ox_command_sweep(const OxCommand *command, char **argv)
{
    return OX_EXIT_USAGE;
}
