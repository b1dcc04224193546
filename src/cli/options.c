#include "cli/options.h"

#include "expr/number.h"
#include "model/cells.h"
#include "model/expansion.h"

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

GStrv ox_options_parse(const OxCommand *command, const GOptionEntry *options, char **argv)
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

const OxElement *ox_option_element(const char *option, const OxModel *model, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    const OxElement *element = ox_model_find(model, valid);
    if (!element)
        ox_usage_error(_("%s: There is no element named “%s”."), option, valid);
    return element;
}

/* A name may itself end in square brackets, so the shortest subscripts are tried first. */
const OxElement *ox_option_find(const OxModel *model, const char *text, char **pattern)
{
    const OxElement *element = ox_model_find(model, text);
    g_autofree char *name = g_strchomp(g_strdup(text));
    gsize end = strlen(name);
    *pattern = NULL;
    if (element || ox_model_settings(model)->network || !g_str_has_suffix(name, "]"))
        return element;
    for (gsize open = end; open-- > 0;) {
        if (name[open] != '[')
            continue;
        name[open] = '\0';
        element = ox_model_find(model, name);
        if (element) {
            *pattern = g_strndup(text + open + 1, end - open - 2);
            break;
        }
    }
    return element;
}

/* A column's own heading always names its cell, even if a member holds a comma. */
static void pick_by_heading(const OxModel *model, const OxElement *array, const char *pattern,
                            GArray *picked)
{
    const OxShape *shape = ox_expansion_shape(ox_model_expand(model), array->item.id);
    g_autofree char *wanted = g_strconcat("[", pattern, "]", NULL);
    for (guint cell = 0; cell < shape->n_cells && picked->len == 0; cell++) {
        g_autofree char *heading = ox_shape_name_cell(shape, "", cell);
        if (g_str_equal(heading, wanted))
            g_array_append_val(picked, cell);
    }
}

const OxElement *ox_option_cells(const char *option, const OxModel *model, const char *text,
                                 GArray **picked)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *pattern = NULL;
    const OxElement *element = ox_option_find(model, valid, &pattern);
    *picked = NULL;
    if (!pattern)
        return ox_option_element(option, model, valid);

    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    g_autoptr(GArray) found = cells ? ox_cells_pick(cells, pattern) : NULL;
    if (found && found->len == 0)
        pick_by_heading(model, element, pattern, found);
    if (!found || found->len == 0) {
        ox_usage_error(_("%s: “%s” has no cell [%s]."), option, element->name, pattern);
        return NULL;
    }
    *picked = g_steal_pointer(&found);
    return element;
}
