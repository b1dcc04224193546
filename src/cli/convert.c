/* oxbow-cli convert: from any format that Oxbow reads to any that it writes, or to a picture. */
#include "cli/figure.h"
#include "cli/options.h"
#include "draw/layout/place.h"
#include "draw/layout/tidy.h"
#include "draw/picture.h"
#include "expr/language.h"
#include "formats/formats.h"
#include "run/clock.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean is_same_file(const char *first, const char *second)
{
    GStatBuf a, b;
    return g_stat(first, &a) == 0 && g_stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

OxExit ox_command_convert(const OxCommand *command, char **argv)
{
    g_auto(OxFigureOptions) figure = {0};
    gboolean tidy = FALSE;
    const GOptionEntry options[] = {
        {"tidy", 0, 0, G_OPTION_ARG_NONE, &tidy, N_("Arrange the diagram afresh")},
        {"view", 0, 0, G_OPTION_ARG_FILENAME, &figure.view, N_("Draw this view, and not the first"),
         N_("NAME|N")},
        {"loop", 0, 0, G_OPTION_ARG_FILENAME, &figure.loop, N_("Draw only this loop"),
         N_("LABEL|NAME")},
        {"only", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &figure.only,
         N_("Draw only this element; may be repeated"), N_("NAME")},
        {"chart", 0, 0, G_OPTION_ARG_FILENAME, &figure.chart,
         N_("Run the model, and draw this chart, counting from 1"), "N"},
        {"transparent", 0, 0, G_OPTION_ARG_NONE, &figure.transparent,
         N_("Leave out the picture’s white background")},
        {"handout", 0, 0, G_OPTION_ARG_NONE, &figure.handout,
         N_("Write a PDF with the diagram, loops, rules, charts and questions")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = ox_options_parse(command, options, argv);
    if (!files || !ox_figure_options_check(&figure, files[1]))
        return OX_EXIT_USAGE;
    const OxFormat *format = ox_format_for_path(files[1]);
    gboolean picture = ox_picture_knows(files[1]);
    if (!picture && (!format || !format->write)) {
        ox_usage_error(_("Oxbow cannot write “%s”. Give it the extension .%s, .xmile, .mo, .csv or "
                         ".tsv, or for a picture .svg, .pdf or .png."),
                       files[1], ox_format_native()->extensions[0]);
        return OX_EXIT_USAGE;
    }

    if (!picture && format->has_equations && is_same_file(files[0], files[1])) {
        ox_usage_error(_("Oxbow never writes over another program’s model. Choose another name "
                         "than “%s”."),
                       files[1]);
        return OX_EXIT_USAGE;
    }

    g_auto(OxInput) input = {0};
    if (!ox_input_open(&input, files[0]))
        return OX_EXIT_FAULT;
    if (tidy)
        ox_tidy_all_views(input.model);
    if (picture && !figure.handout)
        ox_language_abandon();
    if (picture)
        return ox_figure_export(&figure, &input, files[1]);
    if (format->has_equations) {
        ox_layout_place_missing(input.model);
        ox_model_settle_clock(input.model);
    }
    g_autoptr(GPtrArray) problems = ox_problems_new();
    gboolean saved = ox_format_save(input.model, files[1], problems);
    ox_input_report_all(&(OxInput){.path = files[1]}, problems);
    return saved ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
