#include "app/handout/printing.h"

#include "app/charts/feed.h"
#include "app/charts/wording.h"
#include "draw/chart/plane/portrait.h"
#include "draw/handout/handout.h"
#include "formats/replacement.h"
#include "run/plane/plane.h"

#include <glib/gi18n.h>

#define WAITING_MS 100

typedef struct {
    OxDocument *document;
    char *path, *family;
    OxHandout *handout;
    OxPlan *plan; /* to work out phase planes from; or NULL */
} Job;

static void print_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    g_autoptr(GPtrArray) planes = g_ptr_array_new_with_free_func((GDestroyNotify)ox_plane_free);
    for (guint i = 0; job->plan && i < job->handout->scenes->len; i++) {
        OxChartScene *scene = job->handout->scenes->pdata[i];
        OxPlaneRequest request = {0};
        if (ox_portrait_frame(scene, request.axes, &request.time))
            scene->plane = ox_plane_new(job->plan, &request, NULL);
        if (scene->plane)
            g_ptr_array_add(planes, (gpointer)scene->plane);
    }
    GError *error = NULL;
    g_autoptr(GBytes) bytes = ox_handout_print(job->handout, &error);
    if (bytes && ox_replace_contents(job->path, bytes, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void end_job(Job *job)
{
    g_clear_pointer(&job->handout, ox_handout_free);
    g_clear_pointer(&job->plan, ox_plan_free);
    g_object_unref(job->document);
    g_free(job->path);
    g_free(job->family);
    g_free(job);
    g_application_release(g_application_get_default());
}

static void on_printed(GObject *source, GAsyncResult *result, gpointer data)
{
    Job *job = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autofree char *text =
        g_task_propagate_boolean(G_TASK(result), &error)
            ? g_strdup_printf(_("Exported “%s”."), name)
            : g_strdup_printf(_("The handout could not be saved. %s"), error->message);
    ox_document_message(job->document, text);
    end_job(job);
}

static OxHandout *take_handout(OxDocument *document)
{
    const OxModel *model = ox_document_get_model(document);
    OxSession *session = ox_document_get_session(document);
    g_autofree char *name = ox_document_dup_name(document);
    OxHandout *handout = ox_handout_new(model, ox_document_get_loops(document), name);
    for (guint i = 0; i < handout->scenes->len; i++) {
        ox_chart_scene_feed(handout->scenes->pdata[i], document);
        ox_chart_scene_fit(handout->scenes->pdata[i]);
        ox_wording_mark_chart(handout->scenes->pdata[i], model, session);
    }
    const GPtrArray *sliders = ox_model_items(model, OX_ITEM_SLIDER);
    for (guint i = 0; i < sliders->len; i++) {
        const OxSlider *slider = sliders->pdata[i];
        handout->slider_values[i] = ox_session_get_number(session, slider->element, slider->number);
    }
    return handout;
}

static void start_printing(Job *job)
{
    job->handout = take_handout(job->document);
    job->handout->family = g_steal_pointer(&job->family);
    job->plan = ox_session_dup_plan(ox_document_get_session(job->document));
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_printed, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, print_in_thread);
}

static gboolean is_busy(OxDocument *document)
{
    return ox_session_is_busy(ox_document_get_session(document)) ||
           ox_document_is_scoring(document) ||
           ox_model_in_transaction(ox_document_get_model(document));
}

/* It ticks the session itself, as the window may have been closed meanwhile. */
static gboolean print_when_idle(gpointer data)
{
    Job *job = data;
    OxSession *session = ox_document_get_session(job->document);
    if (ox_session_is_busy(session) && !ox_session_is_playing(session))
        ox_session_tick(session, g_get_monotonic_time());
    if (is_busy(job->document))
        return G_SOURCE_CONTINUE;
    start_printing(job);
    return G_SOURCE_REMOVE;
}

void ox_handout_write(OxDocument *document, const char *path, const char *family)
{
    Job *job = g_new(Job, 1);
    *job = (Job){g_object_ref(document), g_strdup(path), g_strdup(family)};
    g_application_hold(g_application_get_default());
    if (!is_busy(document)) {
        start_printing(job);
        return;
    }
    ox_document_message(document, _("The handout will be saved when the run has ended."));
    g_timeout_add(WAITING_MS, print_when_idle, job);
}
