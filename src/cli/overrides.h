/* The options that change a model for one run. They own their strings. */
#pragma once

#include "model/model.h"

#include <glib/gi18n.h>

typedef struct {
    char *scenario;
    GStrv assignments;
    char *method, *dt, *stop, *seed;
} OxOverrides;

/* Rows for a command's table of GOptionEntry, which fill in the OxOverrides `o`. */
/* clang-format off */
#define OX_OVERRIDE_OPTIONS(o)                                                                     \
    {"scenario", 0, 0, G_OPTION_ARG_FILENAME, &(o).scenario,                                       \
     N_("Start from the values of this saved scenario"), N_("NAME")},                              \
    {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(o).assignments,                                   \
     N_("Change a constant, an initial level, or a rule’s number such as NAME.factor"),            \
     N_("NAME=VALUE")},                                                                            \
    {"method", 0, 0, G_OPTION_ARG_FILENAME, &(o).method, N_("Integrate by this method"),           \
     "euler|rk2|rk4"},                                                                             \
    {"dt", 0, 0, G_OPTION_ARG_FILENAME, &(o).dt, N_("Use this time step"), "X"},                   \
    {"stop", 0, 0, G_OPTION_ARG_FILENAME, &(o).stop, N_("Stop at this time"), "X"},                \
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &(o).seed, N_("Seed the random draws"), "N"}
/* clang-format on */

/* Reads NAME, NAME.key or NAME[cells]. The key and the cells (guint) are the caller's, and NULL if
 * the text has none. The element is NULL after printing a usage error. */
const OxElement *ox_cli_find_number(const char *option, const OxModel *model, const char *text,
                                    char **key, GArray **picked);

/* Edits the model: the scenario first, then the rest on top. FALSE after printing a usage error. */
gboolean ox_cli_overrides_apply(const OxOverrides *overrides, OxModel *model);
void ox_cli_overrides_clear(OxOverrides *overrides);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxOverrides, ox_cli_overrides_clear)
