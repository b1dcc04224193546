/* The options that change a model for one run. They own their strings. */
#pragma once

#include "model/model.h"

#include <glib/gi18n.h>

typedef struct {
    char *scenario;
    GStrv assignments;
    char *method, *dt, *rtol, *stop, *seed;
} OxOverrides;

/* Rows for a command's table of GOptionEntry, which fill in the OxOverrides `o`. */
/* clang-format off */
#define OX_NUMBER_OPTIONS(o)                                                                       \
    {"scenario", 0, 0, G_OPTION_ARG_FILENAME, &(o).scenario,                                       \
     N_("Start from the values of this saved scenario"), N_("NAME")},                              \
    {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(o).assignments,                                   \
     N_("Change a constant, an initial level, or a rule’s number such as NAME.factor"),            \
     N_("NAME=VALUE")}
#define OX_OVERRIDE_OPTIONS(o)                                                                     \
    OX_NUMBER_OPTIONS(o),                                                                          \
    {"method", 0, 0, G_OPTION_ARG_FILENAME, &(o).method,                                           \
     N_("Integrate by euler, rk2 or rk4; a network by radau, trapezoidal or backward_euler"),      \
     N_("METHOD")},                                                                                \
    {"dt", 0, 0, G_OPTION_ARG_FILENAME, &(o).dt, N_("Use this time step"), "X"},                   \
    {"rtol", 0, 0, G_OPTION_ARG_FILENAME, &(o).rtol,                                               \
     N_("Control a network’s step to this relative tolerance"), "X"},                              \
    {"stop", 0, 0, G_OPTION_ARG_FILENAME, &(o).stop, N_("Stop at this time"), "X"},                \
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &(o).seed, N_("Seed the random draws"), "N"}
/* clang-format on */

/* Reads a value for a number of the element, which in a network may have a prefix and a unit. */
gboolean ox_cli_read_value(const char *option, const OxElement *element, const char *key,
                           const char *text, double *value);

/* Reads NAME, NAME.key or NAME[cells]. The key and the cells (guint) are the caller's, and NULL if
 * the text has none. The element is NULL after printing a usage error. */
const OxElement *ox_cli_find_number(const char *option, const OxModel *model, const char *text,
                                    char **key, GArray **picked);

/* Edits the model: the scenario first, then the rest on top. FALSE after printing a usage error. */
gboolean ox_cli_overrides_apply(const OxOverrides *overrides, OxModel *model);
void ox_cli_overrides_clear(OxOverrides *overrides);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxOverrides, ox_cli_overrides_clear)
