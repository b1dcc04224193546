#include "cli/mark.h"

#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "formats/formats.h"
#include "formats/rows.h"
#include "run/checks/marks.h"
#include "run/checks/words.h"
#include "run/signs.h"

#include <glib/gi18n.h>

void ox_cli_write_verdicts(FILE *stream, const char *name, const GPtrArray *checks,
                           const GPtrArray *verdicts)
{
    g_autofree char *tally = ox_checks_tally(ox_verdicts_count_passed(verdicts), checks->len);
    fprintf(stream, "%s: %s\n", name, tally);
    for (guint i = 0; i < checks->len; i++) {
        const OxVerdict *verdict = verdicts->pdata[i];
        g_autofree char *heading = ox_check_heading(checks->pdata[i]);
        gboolean is_closed = *heading && strchr(".?!:", heading[strlen(heading) - 1]);
        g_autofree char *text = g_strjoin(is_closed ? " " : ": ", heading, verdict->reason, NULL);
        g_autofree char *line = ox_input_one_line(text);
        fprintf(stream, "  %s %s\n", verdict->passed ? "✓" : "✗", line);
    }
}

static OxModel *open_file(const char *path, GPtrArray *problems)
{
    OxModel *model = ox_format_open(path, problems);
    if (model)
        ox_opening_finish(model, ox_format_for_path(path)->has_equations);
    return model;
}

static GPtrArray *mark_all(const OxMarker *marker, char **files)
{
    GPtrArray *marks = g_ptr_array_new_with_free_func((GDestroyNotify)ox_file_mark_free);
    OxProgress progress = ox_progress_start(0);
    for (guint i = 0, count = g_strv_length(files); i < count; i++) {
        ox_progress_show(&progress, (double)i / count);
        g_ptr_array_add(marks, ox_mark_file(marker, files[i], files[i]));
    }
    ox_progress_finish(&progress);
    return marks;
}

static void write_text(FILE *stream, const GPtrArray *checks, const GPtrArray *marks)
{
    OX_FOR_EACH(OxFileMark, mark, marks) {
        if (mark->fault)
            fprintf(stream, "%s: %s\n", mark->name, _("Could not be opened"));
        else
            ox_cli_write_verdicts(stream, mark->name, checks, mark->verdicts);
    }
}

/* Only a file gets the mark of its encoding, which would trouble a program down a pipe. */
static void write_csv(const OxOutput *output, const GPtrArray *checks, const GPtrArray *marks)
{
    g_autoptr(GPtrArray) rows = ox_marks_rows_new(checks, marks);
    GString *text = ox_rows_print(rows, ',');
    g_autoptr(GBytes) bytes = output->path ? ox_rows_to_file(text) : g_string_free_to_bytes(text);
    fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), output->stream);
}

/* Whether every learner's file passes. */
static gboolean report_faults(const GPtrArray *marks)
{
    gboolean all_pass = TRUE;
    OX_FOR_EACH(OxFileMark, mark, marks) {
        if (mark->fault)
            ox_input_report(&(OxInput){mark->name}, ox_problems_first_error(mark->problems));
        all_pass &= mark->status == OX_MARK_PASSED || mark->status == OX_MARK_TEACHER;
    }
    return all_pass;
}

OxExit ox_cli_mark(char **files, const char *teacher, const char *path, gboolean as_csv)
{
    g_auto(OxInput) input = {0};
    if (!ox_input_open(&input, teacher))
        return OX_EXIT_FAULT;
    const GPtrArray *checks = ox_model_items(input.model, OX_ITEM_CHECK);
    if (checks->len == 0) {
        ox_input_refuse(&input, _("This model has no checks to mark with."));
        return OX_EXIT_FAULT;
    }
    /* The long work comes before the output is opened, so that an interrupt leaves no draft. */
    const OxMarker marker = {checks, teacher, open_file, {NULL, OX_CHECKING_SECONDS}};
    g_autoptr(GPtrArray) marks = mark_all(&marker, files);
    gboolean all_pass = report_faults(marks);
    g_auto(OxOutput) output = {0};
    if (!ox_output_open(&output, path))
        return OX_EXIT_FAULT;
    if (as_csv)
        write_csv(&output, checks, marks);
    else
        write_text(output.stream, checks, marks);
    return ox_output_finish(&output) && all_pass ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
