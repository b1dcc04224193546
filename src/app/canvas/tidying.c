/* The Tidy command. A thread arranges a copy of the model, while a bar over the canvas shows how
 * far it is. If the model is edited meanwhile the work starts again, so that no edit is lost. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/command.h"
#include "app/style.h"
#include "draw/layout/tidy.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 40

/* Until `finished` is set, the thread owns all of it but the progress. */
typedef struct {
    GThread *thread;
    OxModel *model, *tidied;
    GArray *items;
    char *font_family;
    OxId view;
    OxTidyProgress progress;
    atomic_bool finished;
} Job;

struct OxTidying {
    GtkWidget *bar;
    GtkProgressBar *gauge;
    guint poll;
    gboolean wanted;
    OxId view;
    GArray *items; /* OxId; NULL for all */
    Job *job;
    guint64 revision; /* that the job has a copy of */
};

static gpointer run_job(gpointer data)
{
    Job *job = data;
    OxTidyRequest request = {job->view, job->items, job->font_family, &job->progress};

    job->tidied = ox_tidy(job->model, &request);
    atomic_store(&job->finished, TRUE);
    return NULL;
}

static void free_job(Job *job)
{
    atomic_store(&job->progress.cancelled, TRUE);
    g_thread_join(job->thread);
    ox_model_free(job->model);
    g_clear_pointer(&job->tidied, ox_model_free);
    g_clear_pointer(&job->items, g_array_unref);
    g_free(job->font_family);
    g_free(job);
}

static void start_job(OxCanvas *canvas)
{
    OxTidying *self = canvas->tidying;
    PangoContext *pango = gtk_widget_get_pango_context(GTK_WIDGET(canvas));
    Job *job = self->job = g_new0(Job, 1);

    self->revision = ox_model_revision(canvas->model);
    job->model = ox_model_copy(canvas->model);
    job->view = self->view;
    job->items = self->items ? g_array_copy(self->items) : NULL;
    job->font_family =
        g_strdup(pango_font_description_get_family(pango_context_get_font_description(pango)));
    job->thread = g_thread_new("tidy", run_job, job);
}

gboolean ox_canvas_cancel_tidy(OxCanvas *canvas)
{
    OxTidying *self = canvas->tidying;

    if (!self || !self->wanted)
        return FALSE;
    self->wanted = FALSE;
    if (self->job)
        atomic_store(&self->job->progress.cancelled, TRUE);
    if (gtk_widget_get_focus_child(self->bar))
        gtk_widget_grab_focus(GTK_WIDGET(canvas));
    gtk_widget_set_visible(self->bar, FALSE);
    return TRUE;
}

static void take_result(OxCanvas *canvas)
{
    OxTidying *self = canvas->tidying;

    ox_canvas_cancel_tidy(canvas);
    ox_model_begin(canvas->model, _("Tidy"));
    ox_tidy_apply(canvas->model, self->job->tidied);
    ox_model_commit(canvas->model);
    if (!self->items && canvas->view == self->view)
        ox_canvas_fit(canvas);
}

static void follow_job(OxCanvas *canvas)
{
    OxTidying *self = canvas->tidying;
    Job *job = self->job;

    if (ox_model_revision(canvas->model) != self->revision)
        atomic_store(&job->progress.cancelled, TRUE);
    gtk_progress_bar_set_fraction(self->gauge, atomic_load(&job->progress.thousandths) / 1000.0);
    if (!atomic_load(&job->finished))
        return;
    if (!atomic_load(&job->progress.cancelled))
        take_result(canvas);
    g_clear_pointer(&self->job, free_job);
}

static gboolean on_poll(gpointer data)
{
    OxCanvas *canvas = data;
    OxTidying *self = canvas->tidying;

    /* Nothing may move under the user's hand. */
    if (canvas->drag || canvas->editing || ox_model_in_transaction(canvas->model))
        return G_SOURCE_CONTINUE;
    if (self->job)
        follow_job(canvas);
    if (!self->job && self->wanted)
        start_job(canvas);
    if (self->job)
        return G_SOURCE_CONTINUE;
    self->poll = 0;
    return G_SOURCE_REMOVE;
}

static void add_bar(OxCanvas *canvas)
{
    OxTidying *self = canvas->tidying = g_new0(OxTidying, 1);
    GtkWidget *overlay = gtk_widget_get_ancestor(GTK_WIDGET(canvas), GTK_TYPE_OVERLAY);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _("Tidying…"), "margin-start", 12,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL);
    GtkWidget *cancel = g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);

    self->gauge = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
    ox_style_name_control(GTK_WIDGET(self->gauge), _("Progress of tidying"));
    self->bar = g_object_ref_sink(g_object_new(GTK_TYPE_BOX, "name", "tidy-bar", "spacing", 12,
                                               "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                                               "margin-bottom", 60, NULL));
    gtk_widget_add_css_class(self->bar, "canvas-card");
    gtk_box_append(GTK_BOX(self->bar), label);
    gtk_box_append(GTK_BOX(self->bar), GTK_WIDGET(self->gauge));
    gtk_box_append(GTK_BOX(self->bar), cancel);
    g_signal_connect_object(cancel, "clicked", G_CALLBACK(ox_canvas_cancel_tidy), canvas,
                            G_CONNECT_SWAPPED);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->bar);
}

/* The selected pictures and notes, if they are several or a frame; else NULL, for everything. */
static GArray *chosen_items(OxCanvas *canvas)
{
    const GArray *selection = ox_document_get_selection(canvas->document);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(OxId));
    gboolean any_frame = FALSE;

    for (guint i = 0; i < selection->len; i++) {
        OxId id = g_array_index(selection, OxId, i);
        const OxNote *note = ox_model_get(canvas->model, OX_ITEM_NOTE, id);
        any_frame |= note && note->frame;
        if (!ox_model_link(canvas->model, id) && !ox_model_get(canvas->model, OX_ITEM_WIRE, id))
            g_array_append_val(items, id);
    }
    return items->len >= 2 || any_frame ? g_steal_pointer(&items) : NULL;
}

static void tidy(OxCanvas *canvas, const OxCommand *command)
{
    ox_canvas_finish_typing(canvas);
    ox_canvas_cancel_tidy(canvas);
    if (!canvas->tidying)
        add_bar(canvas);
    OxTidying *self = canvas->tidying;

    self->wanted = TRUE;
    self->view = canvas->view;
    g_clear_pointer(&self->items, g_array_unref);
    self->items = chosen_items(canvas);
    gtk_progress_bar_set_fraction(self->gauge, 0);
    gtk_widget_set_visible(self->bar, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(canvas)); /* for Escape */
    if (!self->poll)
        self->poll = g_timeout_add(POLL_MILLISECONDS, on_poll, canvas);
}

static gboolean has_elements(OxCanvas *canvas, const OxCommand *command)
{
    return ox_model_items(canvas->model, OX_ITEM_ELEMENT)->len > 0;
}

void ox_tidying_free(OxTidying *self)
{
    g_clear_handle_id(&self->poll, g_source_remove);
    g_clear_pointer(&self->job, free_job);
    g_clear_pointer(&self->items, g_array_unref);
    g_object_unref(self->bar);
    g_free(self);
}

const OxCommand ox_tidy_commands[] = {
    {"tidy", "<Control>t", OX_REACH_ANYWHERE, tidy, .applies = has_elements},
    {NULL},
};
