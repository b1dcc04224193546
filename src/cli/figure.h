/* The picture that a command line asks for. */
#pragma once

#include "cli/commands.h"
#include "cli/input.h"

/* The options as typed; NULL where not given. */
typedef struct {
    char *view, *loop, *chart;
    char **only;
    gboolean transparent, handout;
} OxFigureOptions;

void ox_figure_options_clear(OxFigureOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxFigureOptions, ox_figure_options_clear)

/* Prints a usage error unless the options go together, and with a file of this name. */
gboolean ox_figure_options_check(const OxFigureOptions *options, const char *path);

/* Lays out what has no position, writes the picture, and prints whatever goes wrong. */
OxExit ox_figure_export(const OxFigureOptions *options, const OxInput *input, const char *path);
