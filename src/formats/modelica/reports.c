/* The reader's errors and warnings, of which it keeps a bounded number. */
#include "formats/modelica/reader.h"

#include <glib/gi18n.h>

G_GNUC_PRINTF(4, 0)
static void add(GPtrArray *problems, OxSeverity severity, guint line, const char *format,
                va_list arguments)
{
    if (problems->len >= OX_MO_MOST_PROBLEMS)
        return;
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    ox_problems_add_at(problems, severity, line, "%s", message);
}

gboolean ox_mo_refuse(OxMoReader *reader, guint line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(reader->problems, OX_SEVERITY_ERROR, line, format, arguments);
    va_end(arguments);
    return FALSE;
}

gboolean ox_mo_refuse_foreign(OxMoReader *reader, guint line, const char *what)
{
    /* Translators: %s is a plural, such as "arrays". */
    return ox_mo_refuse(reader, line, _("Oxbow does not read Modelica’s %s."), what);
}

void ox_mo_warn(OxMoReader *reader, guint line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(reader->warnings, OX_SEVERITY_WARNING, line, format, arguments);
    va_end(arguments);
    reader->n_warnings++;
}

gboolean ox_mo_has_given_up(const OxMoReader *reader)
{
    return reader->problems->len >= OX_MO_MOST_PROBLEMS;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return (int)(*(const OxProblem *const *)a)->line - (int)(*(const OxProblem *const *)b)->line;
}

void ox_mo_report(OxMoReader *reader, GPtrArray *problems)
{
    GPtrArray *found = reader->problems->len ? reader->problems : reader->warnings;
    g_ptr_array_sort(found, compare_lines);
    const OxProblem *last = NULL;
    OX_FOR_EACH(OxProblem, problem, found) {
        if (!last || last->line != problem->line || !g_str_equal(last->message, problem->message))
            ox_problems_share(problems, problem);
        last = problem;
    }
    if (ox_mo_has_given_up(reader))
        ox_problems_add_at(problems, OX_SEVERITY_NOTE, 0, _("Reading stopped after %d errors."),
                           OX_MO_MOST_PROBLEMS);
    else if (found == reader->warnings && reader->n_warnings > found->len)
        ox_problems_add_at(problems, OX_SEVERITY_NOTE, 0, _("Only %u of %u warnings are shown."),
                           found->len, reader->n_warnings);
}
