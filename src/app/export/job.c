#include "app/export/job.h"

#include "app/charts/feed.h"
#include "app/charts/wording.h"
#include "app/export/output.h"
#include "draw/chart/plane/portrait.h"
#include "draw/picture.h"
#include "formats/formats.h"
#include "formats/modelica/write/write.h"
#include "formats/replacement.h"
#include "formats/rows.h"
#include "formats/xmile/write.h"
#include "loops/table.h"
#include "model/charts.h"
#include "model/views.h"
#include "run/clock.h"
#include "run/plane/plane.h"

#include <glib/gi18n.h>

struct OxExportJob {
    OxSubject subject;
    OxModel *model;
    OxLoopList *loops;
    GArray *selection;
    OxExcerpt excerpt;   /* points into the two above */
    OxChartScene *chart; /* whose plane, if it gets one, is the job's too */
    OxPlan *plan;        /* to work that out from; or NULL */
    char *family;
    gboolean transparent;
    char *path;
};

/* With the run on show, so that moved sliders count. */
static OxChartScene *take_chart(OxDocument *document, guint place)
{
    const OxModel *model = ox_document_get_model(document);
    OxSession *session = ox_document_get_session(document);
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    OxChartScene *scene = ox_chart_scene_new(model, charts->pdata[place]);
    ox_chart_scene_feed(scene, document);
    ox_chart_scene_fit(scene);
    ox_wording_mark_chart(scene, model, session);
    scene->cursor = ox_session_get_cursor(session);
    if (ox_session_in_playback(session))
        scene->until = scene->cursor;
    return scene;
}

OxExportJob *ox_export_job_new(OxDocument *document, OxCanvas *canvas, OxSubject subject,
                               guint place, gboolean transparent)
{
    OxExportJob *job = g_new(OxExportJob, 1);
    *job = (OxExportJob){
        .subject = subject,
        .model = ox_model_copy(ox_document_get_model(document)),
        .loops = ox_loop_list_copy(ox_document_get_loops(document)),
        .selection = g_array_copy((GArray *)ox_document_get_selection(document)),
        .excerpt.view = ox_canvas_get_view(canvas),
        .family = g_strdup(ox_export_font_family(GTK_WIDGET(canvas))),
        .transparent = transparent,
    };
    if (subject == OX_SUBJECT_DIAGRAM)
        job->excerpt.view = ox_model_view_at(job->model, place);
    else if (subject == OX_SUBJECT_SELECTION)
        job->excerpt.only = job->selection;
    else if (subject == OX_SUBJECT_LOOP)
        job->excerpt.loop = job->loops->loops->pdata[place];
    else if (subject == OX_SUBJECT_CHART)
        job->chart = take_chart(document, place);
    if (job->chart && ox_portrait_is_wanted(job->chart))
        job->plan = ox_session_dup_plan(ox_document_get_session(document));
    return job;
}

void ox_export_job_free(OxExportJob *job)
{
    ox_model_free(job->model);
    ox_loop_list_free(job->loops);
    g_array_unref(job->selection);
    if (job->chart && job->chart->plane)
        ox_plane_free((OxPlane *)job->chart->plane);
    g_clear_pointer(&job->plan, ox_plan_free);
    g_clear_pointer(&job->chart, ox_chart_scene_free);
    g_free(job->family);
    g_free(job->path);
    g_free(job);
}

OxFigure *ox_export_job_figure(const OxExportJob *job, GError **error)
{
    OxPlaneRequest request = {0};
    if (job->plan && !job->chart->plane &&
        ox_portrait_frame(job->chart, request.axes, &request.time))
        job->chart->plane = ox_plane_new(job->plan, &request, NULL);
    OxFigure *figure = job->chart ? ox_figure_new_chart(job->chart, 0, 0, job->family)
                                  : ox_figure_new_diagram(job->model, job->loops, job->excerpt,
                                                          job->family, error);
    if (figure)
        figure->transparent = job->transparent;
    return figure;
}

static GBytes *render_links(const OxExportJob *job, const char *file_name, GError **error)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    GBytes *bytes = ox_format_for_path(file_name)->write(job->model, problems);
    if (!bytes)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            ox_problems_first_error(problems)->message);
    return bytes;
}

static GBytes *render_table(const OxExportJob *job, const char *file_name, GError **error)
{
    char separator = ox_rows_separator_for(file_name);
    if (!separator) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("A table’s name must end in .csv or .tsv."));
        return NULL;
    }
    if (job->subject != OX_SUBJECT_LOOP_TABLE)
        return render_links(job, file_name, error);
    g_autoptr(GPtrArray) rows = ox_loop_table_new(job->loops, job->model);
    return ox_rows_to_file(ox_rows_print(rows, separator));
}

GPtrArray *ox_export_job_rows(const OxExportJob *job, GError **error)
{
    g_autoptr(GBytes) bytes = render_table(job, ".tsv", error);
    return bytes ? ox_rows_from_file(bytes, '\t') : NULL;
}

OxSubject ox_export_job_subject(const OxExportJob *job)
{
    return job->subject;
}

GPtrArray *ox_export_job_differences(const OxExportJob *job)
{
    GPtrArray *problems = ox_problems_new();
    ox_model_settle_clock(job->model);
    g_bytes_unref((ox_model_settings(job->model)->network ? ox_modelica_write
                                                          : ox_xmile_write)(job->model, problems));
    return problems;
}

gboolean ox_export_names_model(const char *file_name)
{
    const OxFormat *format = ox_format_for_path(file_name);
    return format && (format->write == ox_xmile_write || format->write == ox_modelica_write);
}

static GBytes *render(const OxExportJob *job, const char *file_name, GError **error)
{
    if (job->subject == OX_SUBJECT_MODEL) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            ox_model_settings(job->model)->network
                                ? _("A network’s name must end in .mo.")
                                : _("A model’s name must end in .xmile, .stmx or .itmx."));
        return NULL;
    }
    /* The table of a whole diagram is its list of links. */
    if (ox_subject_is_table(job->subject) ||
        (job->subject == OX_SUBJECT_DIAGRAM && ox_rows_separator_for(file_name)))
        return render_table(job, file_name, error);
    g_autoptr(OxFigure) figure = ox_export_job_figure(job, error);
    return figure ? ox_picture_render(figure, file_name, error) : NULL;
}

static gboolean write_file(const OxExportJob *job, GPtrArray *warnings, GError **error)
{
    if (!ox_export_names_model(job->path) ||
        (job->subject != OX_SUBJECT_MODEL && job->subject != OX_SUBJECT_DIAGRAM)) {
        g_autoptr(GBytes) bytes = render(job, job->path, error);
        return bytes && ox_replace_contents(job->path, bytes, error);
    }
    ox_model_settle_clock(job->model);
    if (ox_format_save(job->model, job->path, warnings))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                        ox_problems_first_error(warnings)->message);
    return FALSE;
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    OxExportJob *job = data;
    GError *error = NULL;
    g_autoptr(GPtrArray) warnings = ox_problems_new();
    gboolean written = write_file(job, warnings, &error);
    ox_export_job_free(job);
    if (written)
        g_task_return_pointer(task, g_steal_pointer(&warnings), (GDestroyNotify)g_ptr_array_unref);
    else
        g_task_return_error(task, error);
}

void ox_export_job_write(OxExportJob *job, const char *path, GAsyncReadyCallback done,
                         gpointer data)
{
    job->path = g_strdup(path);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, done, data);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, write_in_thread);
}
