#include "cli/options.h"

#include "cli/output.h"
#include "expr/number.h"
#include "model/scenarios/picking.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean ox_usage_error(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    fprintf(stderr, "oxbow-cli: %s\n", message);
    return FALSE;
}

static GStrv parse(const OxCommand *command, const GOptionEntry *options,
                   const GOptionEntry *further, char **argv)
{
    g_autofree char *program = g_strconcat("oxbow-cli ", command->name, NULL);
    g_set_prgname(program);

    g_auto(GStrv) operands = NULL;
    const GOptionEntry rest[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, command->operands},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_add_main_entries(context, rest, GETTEXT_PACKAGE);
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    if (further)
        g_option_context_add_main_entries(context, further, GETTEXT_PACKAGE);

    g_auto(GStrv) arguments = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &arguments, &error)) {
        ox_usage_error("%s", error->message);
        return NULL;
    }
    guint count = operands ? g_strv_length(operands) : 0;
    if (count < command->least || count > command->most) {
        ox_usage_error(_("Usage: %s [OPTION…] %s"), program, _(command->operands));
        return NULL;
    }
    return g_steal_pointer(&operands);
}

GStrv ox_options_parse(const OxCommand *command, const GOptionEntry *options, char **argv)
{
    return parse(command, options, NULL, argv);
}

GStrv ox_options_parse_with_output(const OxCommand *command, const GOptionEntry *options,
                                   char **argv, char **path)
{
    const GOptionEntry output[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, path, N_("Write to this file"), N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = parse(command, options, output, argv);
    for (guint i = 0; files && files[i]; i++)
        if (!ox_output_check_path(*path, files[i]))
            return NULL;
    return g_steal_pointer(&files);
}

gboolean ox_option_number(const char *option, const char *text, double *value)
{
    if (!text || ox_number_read(text, value))
        return TRUE;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GError) error = NULL;
    return ox_number_read_typed(valid, value, &error) ||
           ox_usage_error("%s: %s", option, error->message);
}

gboolean ox_option_whole_number(const char *option, const char *text, guint64 least, guint64 most,
                                guint64 *value)
{
    g_autoptr(GError) error = NULL;
    return !text || g_ascii_string_to_unsigned(text, 10, least, most, value, &error) ||
           ox_usage_error("%s: %s", option, error->message);
}

gboolean ox_option_refuse(const char *option, const GError *error)
{
    return error && ox_usage_error("%s: %s", option, error->message);
}

const OxElement *ox_option_element(const char *option, const OxModel *model, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autoptr(GError) error = NULL;
    const OxElement *element = ox_pick_element(model, valid, &error);
    ox_option_refuse(option, error);
    return element;
}
