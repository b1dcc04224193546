/* The OxCulprits of survey.h. */
#include "model/network/diagnosis/survey.h"

#include <glib/gi18n.h>

#define MOST_NAMED 4

OxCulprits ox_culprits_new(const OxModel *model)
{
    return (OxCulprits){model, g_array_new(FALSE, FALSE, sizeof(OxId)),
                        g_hash_table_new(NULL, NULL)};
}

void ox_culprits_add(OxCulprits *culprits, OxId part)
{
    if (g_hash_table_add(culprits->seen, GUINT_TO_POINTER(part)))
        g_array_append_val(culprits->ids, part);
}

void ox_culprits_clear(OxCulprits *culprits)
{
    g_array_unref(culprits->ids);
    g_hash_table_unref(culprits->seen);
}

static char *dup_quoted(const OxCulprits *culprits, guint index)
{
    OxId part = g_array_index(culprits->ids, OxId, index);
    return g_strdup_printf(_("“%s”"), ox_model_element(culprits->model, part)->name);
}

char *ox_culprits_dup_names(const OxCulprits *culprits)
{
    guint count = culprits->ids->len, n_first = MIN(count, MOST_NAMED) - 1;
    if (count == 1)
        return dup_quoted(culprits, 0);
    g_auto(GStrv) names = g_new0(char *, n_first + 1);
    for (guint i = 0; i < n_first; i++)
        names[i] = dup_quoted(culprits, i);
    g_autofree char *first = g_strjoinv(", ", names);
    guint rest = count - n_first;
    if (rest > 1)
        return g_strdup_printf(ngettext("%s and %u more", "%s and %u more", rest), first, rest);
    g_autofree char *last = dup_quoted(culprits, n_first);
    return g_strdup_printf(_("%s and %s"), first, last);
}

OxProblem *ox_culprits_blame(const OxCulprits *culprits, GPtrArray *problems, OxSeverity severity,
                             const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    OxProblem *problem =
        ox_problems_add(problems, severity, g_array_index(culprits->ids, OxId, 0), "%s", message);
    problem->members = g_array_copy(culprits->ids);
    return problem;
}

OxProblem *ox_culprits_blame_for(const OxCulprits *culprits, GPtrArray *problems,
                                 const char *sentence, const char *names)
{
    g_autoptr(GString) message = g_string_new(_(sentence));
    g_string_replace(message, "%s", names, 1);
    return ox_culprits_blame(culprits, problems, OX_SEVERITY_ERROR, "%s", message->str);
}
