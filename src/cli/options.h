/* Reading a command's arguments. Whatever gives FALSE or NULL has printed a usage error.
 *
 * Declare text options as file names: GLib then hands over the bytes as typed, so that a name
 * outside ASCII also works in the C locale. */
#pragma once

#include "cli/commands.h"
#include "model/model.h"

gboolean ox_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Fills in the options, which may be NULL, and gives the operands for the caller to free. */
GStrv ox_options_parse(const OxCommand *command, const GOptionEntry *options, char **argv);

/* The same with the option `-o`, which fills in `path` and must name none of the operands. */
GStrv ox_options_parse_with_output(const OxCommand *command, const GOptionEntry *options,
                                   char **argv, char **path);

/* A NULL text leaves the value as it is. */
gboolean ox_option_number(const char *option, const char *text, double *value);
gboolean ox_option_whole_number(const char *option, const char *text, guint64 least, guint64 most,
                                guint64 *value);

const OxElement *ox_option_element(const char *option, const OxModel *model, const char *name);

/* Prints the error, if there is one, as that of an option. It always gives FALSE. */
gboolean ox_option_refuse(const char *option, const GError *error);
