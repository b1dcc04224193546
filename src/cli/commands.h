/* The commands of oxbow-cli, a file each. A command gets its own name as argv[0]. */
#pragma once

#include <glib.h>

typedef enum {
    OX_EXIT_DONE,
    OX_EXIT_FAULT, /* of the file or the model */
    OX_EXIT_USAGE,
} OxExit;

typedef struct OxCommand OxCommand;
struct OxCommand {
    const char *name;
    const char *operands; /* untranslated, as is the summary */
    const char *summary;
    guint least, most; /* operands */
    OxExit (*run)(const OxCommand *command, char **argv);
};

OxExit ox_command_run(const OxCommand *command, char **argv);
OxExit ox_command_steady(const OxCommand *command, char **argv);
OxExit ox_command_loops(const OxCommand *command, char **argv);
OxExit ox_command_dominance(const OxCommand *command, char **argv);
OxExit ox_command_sweep(const OxCommand *command, char **argv);
OxExit ox_command_data(const OxCommand *command, char **argv);
OxExit ox_command_check(const OxCommand *command, char **argv);
OxExit ox_command_convert(const OxCommand *command, char **argv);
OxExit ox_command_bench(const OxCommand *command, char **argv);
