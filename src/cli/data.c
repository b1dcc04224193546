#include "cli/commands.h"

OxExit ox_command_data(const OxCommand *command, char **argv)
{
    return OX_EXIT_USAGE;
}
