#include "app/homework/marking-job.h"

#include "expr/language.h"
#include "expr/number.h"
#include "formats/formats.h"
#include "formats/rows.h"
#include "run/checks/folder.h"
#include "run/signs.h"

#include <glib/gi18n.h>

OxMarkingJob *ox_marking_job_new(const char *folder, const char *own_path, GPtrArray *checks)
{
    OxMarkingJob *job = g_new0(OxMarkingJob, 1);
    job->folder = g_strdup(folder);
    job->own_path = g_strdup(own_path);
    job->checks = g_ptr_array_ref(checks);
    job->others = g_ptr_array_new_with_free_func(g_free);
    job->marks = g_ptr_array_new_with_free_func((GDestroyNotify)ox_file_mark_free);
    job->plain = g_ptr_array_new_with_free_func((GDestroyNotify)ox_file_mark_free);
    return job;
}

void ox_marking_job_free(gpointer work)
{
    OxMarkingJob *job = work;
    g_free(job->folder);
    g_free(job->own_path);
    g_ptr_array_unref(job->checks);
    g_clear_error(&job->error);
    g_ptr_array_unref(job->others);
    g_ptr_array_unref(job->marks);
    g_ptr_array_unref(job->plain);
    g_free(job);
}

static OxModel *open_file(const char *path, GPtrArray *problems)
{
    OxModel *model = ox_format_open(path, problems);
    if (model)
        ox_opening_finish(model, ox_format_for_path(path)->has_equations);
    return model;
}

/* Oxbow can open a table as a list of links, but here it is far likelier to be the last marks. */
static gboolean gets_row(const char *name)
{
    return g_str_has_suffix(name, "/") ||
           (ox_format_for_path(name) && !ox_rows_separator_for(name));
}

static GPtrArray *list_models(OxMarkingJob *job)
{
    g_autoptr(GPtrArray) all = ox_folder_list(job->folder, &job->error);
    GPtrArray *models = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; all && i < all->len; i++) {
        if (gets_row(all->pdata[i]))
            g_ptr_array_add(models, g_strdup(all->pdata[i]));
        else
            g_ptr_array_add(job->others, g_filename_display_name(all->pdata[i]));
    }
    return models;
}

static gboolean has_language(void)
{
    char half[OX_NUMBER_SIZE];
    return !g_str_equal(_("Not passed"), "Not passed") ||
           !g_str_equal(ox_number_show(half, 0.5, 1), "0.5");
}

static OxFileMark *mark_in_no_language(const OxMarker *marker, const OxFileMark *mark)
{
    G_GNUC_UNUSED g_auto(OxNoLanguage) neutral = ox_language_suspend();
    return ox_mark_file(marker, mark->path, mark->name);
}

void ox_marking_job_compute(gpointer work, const atomic_bool *cancelled)
{
    OxMarkingJob *job = work;
    const OxMarker marker = {
        job->checks, job->own_path, open_file, {cancelled, OX_CHECKING_SECONDS}};
    g_autoptr(GPtrArray) names = list_models(job);
    g_ptr_array_set_size(job->marks, (int)names->len);
    g_ptr_array_set_size(job->plain, (int)names->len);
    job->listed = TRUE;
    for (guint i = 0; i < names->len && !*cancelled; i++) {
        g_autofree char *path = g_build_filename(job->folder, names->pdata[i], NULL);
        OxFileMark *mark = ox_mark_file(&marker, path, names->pdata[i]);
        job->marks->pdata[i] = mark;
        if (mark->status != OX_MARK_PASSED && has_language())
            job->plain->pdata[i] = mark_in_no_language(&marker, mark);
        job->n_done = i + 1;
    }
}
