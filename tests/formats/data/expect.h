/* What a table of data is read as, in a form that a test can write down. */
#pragma once

#include "formats/data/data.h"

/* "a: 0=1 2=3; b: 0=5", to ten digits. The caller frees it. */
static inline char *dup_summary(const OxDataTable *table)
{
    GString *text = g_string_new(NULL);
    OX_FOR_EACH(OxDataSeries, series, table->series) {
        g_string_append_printf(text, "%s%s:", text->len ? "; " : "", series->name);
        for (guint i = 0; i < series->points->len; i++) {
            OxPoint point = g_array_index(series->points, OxPoint, i);
            g_string_append_printf(text, " %.10g=%.10g", point.x, point.y);
        }
    }
    return g_string_free(text, FALSE);
}

/* `remark` is a glob for one of the problems as "LINE: message"; NULL if there must be none. An
 * empty `summary` stands for an error. Gives the question that is asked. */
static inline OxDataQuestion expect_with(const char *text, OxDataChoices choices,
                                         const OxModel *model, const char *summary,
                                         const char *remark)
{
    g_autoptr(OxDataTable) table = ox_data_read(text, &choices, model, NULL);
    g_autoptr(GString) all = g_string_new(NULL);
    gboolean is_told = !remark && table->problems->len == 0;
    OX_FOR_EACH(OxProblem, problem, table->problems) {
        g_autofree char *line = g_strdup_printf("%u: %s", problem->line, problem->message);
        is_told |= remark && g_pattern_match_simple(remark, line);
        g_string_append_printf(all, "%s\n", line);
    }
    g_autofree char *got = dup_summary(table);
    if (!is_told || !g_str_equal(got, summary) ||
        !ox_problems_first_error(table->problems) != (*summary != '\0'))
        g_test_fail_printf("%s\nwas read as “%s”, not “%s”, and told\n%s", text, got, summary,
                           all->str);
    return table->question;
}

static inline OxDataQuestion expect(const char *text, const char *summary, const char *remark)
{
    return expect_with(text, (OxDataChoices){0}, NULL, summary, remark);
}
