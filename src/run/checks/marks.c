#include "run/checks/marks.h"

#include "run/checks/words.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean is_same_file(const char *path, const char *other)
{
    GStatBuf a, b;
    return other && g_stat(path, &a) == 0 && g_stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static char *to_one_line(char *text)
{
    for (char *at = text; *at; at++)
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    return text;
}

static char *describe_fault(const OxProblem *problem)
{
    if (!problem->line)
        return g_strdup(problem->message);
    return g_strdup_printf(_("Line %u: %s"), problem->line, problem->message);
}

/* Reading a pipe or a device might never end. */
static OxModel *open_model(const OxMarker *marker, const char *path, GPtrArray *problems)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return marker->open(path, problems);
    ox_problems_add(problems, OX_SEVERITY_ERROR, 0, _("This is not an ordinary file."));
    return NULL;
}

OxFileMark *ox_mark_file(const OxMarker *marker, const char *path, const char *name)
{
    OxFileMark *mark = g_new0(OxFileMark, 1);
    mark->path = g_strdup(path);
    mark->name = to_one_line(g_utf8_make_valid(name, -1));
    mark->problems = ox_problems_new();
    g_autoptr(OxModel) model = open_model(marker, path, mark->problems);
    mark->fault =
        model ? NULL : to_one_line(describe_fault(ox_problems_first_error(mark->problems)));
    mark->verdicts =
        model ? ox_checks_judge(marker->checks, model, &marker->patience) : g_ptr_array_new();
    mark->n_passed = ox_verdicts_count_passed(mark->verdicts);
    if (!model)
        mark->status = OX_MARK_UNREADABLE;
    else if (is_same_file(path, marker->own_path))
        mark->status = OX_MARK_TEACHER;
    else
        mark->status = mark->n_passed == marker->checks->len ? OX_MARK_PASSED : OX_MARK_FAILED;
    return mark;
}

void ox_file_mark_free(OxFileMark *mark)
{
    if (!mark)
        return;
    g_free(mark->path);
    g_free(mark->name);
    g_ptr_array_unref(mark->problems);
    g_free(mark->fault);
    g_ptr_array_unref(mark->verdicts);
    g_free(mark);
}

static GStrv header_new(const GPtrArray *checks)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    g_strv_builder_add_many(cells, "file", "status", "passed", "checks", NULL);
    for (guint i = 0; i < checks->len; i++) {
        g_autofree char *heading = ox_check_heading(checks->pdata[i]);
        g_autofree char *numbered = g_strdup_printf("%u: %s", i + 1, heading);
        g_strv_builder_add(cells, to_one_line(numbered));
    }
    g_strv_builder_add(cells, "reasons");
    return g_strv_builder_end(cells);
}

static const char *reason_at(const GPtrArray *verdicts, guint place)
{
    const OxVerdict *verdict = place < verdicts->len ? verdicts->pdata[place] : NULL;
    return verdict && !verdict->passed ? verdict->reason : NULL;
}

/* Neighbours that fail for one reason, such as a missing name, give it once: "1, 2: …". */
static void append_reasons(GString *text, const GPtrArray *verdicts)
{
    for (guint i = 0; i < verdicts->len; i++) {
        const char *reason = reason_at(verdicts, i);
        if (!reason)
            continue;
        g_string_append_printf(text, "%s%u", text->len ? " " : "", i + 1);
        if (g_strcmp0(reason, reason_at(verdicts, i + 1)) == 0)
            g_string_append_c(text, ',');
        else
            g_string_append_printf(text, ": %s", reason);
    }
}

static GStrv row_new(const OxFileMark *mark, guint n_checks)
{
    static const char *const statuses[] = {[OX_MARK_PASSED] = "pass",
                                           [OX_MARK_FAILED] = "fail",
                                           [OX_MARK_UNREADABLE] = "error",
                                           [OX_MARK_TEACHER] = "teacher"};
    g_autofree char *passed = g_strdup_printf("%u", mark->n_passed);
    g_autofree char *all = g_strdup_printf("%u", n_checks);
    g_autoptr(GString) reasons = g_string_new(mark->fault);
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    g_strv_builder_add_many(cells, mark->name, statuses[mark->status], passed, all, NULL);
    for (guint i = 0; i < n_checks; i++) {
        const OxVerdict *verdict = mark->fault ? NULL : mark->verdicts->pdata[i];
        g_strv_builder_add(cells, !verdict ? "" : verdict->passed ? "pass" : "fail");
    }
    append_reasons(reasons, mark->verdicts);
    g_strv_builder_add(cells, to_one_line(reasons->str));
    return g_strv_builder_end(cells);
}

GPtrArray *ox_marks_rows_new(const GPtrArray *checks, const GPtrArray *marks)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(rows, header_new(checks));
    OX_FOR_EACH(OxFileMark, mark, marks)
        g_ptr_array_add(rows, row_new(mark, checks->len));
    return rows;
}
