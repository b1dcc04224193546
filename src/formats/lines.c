#include "formats/lines.h"

OxLines *ox_lines_new(void)
{
    return g_hash_table_new(NULL, NULL);
}

void ox_lines_set(OxLines *lines, OxId id, guint line)
{
    if (lines)
        g_hash_table_insert(lines, GUINT_TO_POINTER(id), GUINT_TO_POINTER(line));
}

static guint line_of(OxLines *lines, OxId id)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(lines, GUINT_TO_POINTER(id)));
}

guint ox_lines_locate(OxLines *lines, const OxProblem *problem)
{
    if (problem->line)
        return problem->line;
    guint line = line_of(lines, problem->link);
    return line ? line : line_of(lines, problem->element);
}

gboolean ox_problems_add_at(GPtrArray *problems, OxSeverity severity, guint line,
                            const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *raw = g_strdup_vprintf(format, args);
    va_end(args);

    g_autofree char *message = g_utf8_make_valid(raw, -1);
    ox_problems_add(problems, severity, 0, "%s", message)->line = line;
    return FALSE;
}
