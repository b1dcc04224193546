#include "app/present/present.h"

#include "app/canvas/canvas-pane.h"
#include "app/present/presenter.h"
#include "app/window-private.h"

#define KEY "ox-presenting"

/* What has to be put back. The window owns it. */
typedef struct {
    OxWindow *window;
    GtkWidget *presenter;
    GtkEventController *keys;
    GPtrArray *hidden; /* widgets, lent */
    GtkWidget *focus;  /* held; or NULL */
    gboolean was_fullscreen;

    GArray *sliders; /* OxAssignment */
    double cursor, speed;
} Presenting;

static void presenting_free(gpointer data)
{
    Presenting *self = data;
    g_ptr_array_unref(self->hidden);
    g_clear_object(&self->focus);
    g_array_unref(self->sliders);
    g_free(self);
}

static void allow_drops(OxWindow *window, gboolean allowed)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller))
            gtk_drop_target_set_actions(GTK_DROP_TARGET(controller), allowed ? GDK_ACTION_COPY : 0);
    }
}

static void put_run_back(const Presenting *self)
{
    OxSession *session = ox_document_get_session(self->window->document);
    if (ox_session_in_playback(session))
        ox_session_reset(session);
    ox_session_replace_numbers(session, (gconstpointer)self->sliders->data, self->sliders->len);
    ox_session_set_cursor(session, self->cursor);
    ox_session_set_speed(session, self->speed);
    ox_document_light_loop(self->window->document, NULL);
}

static void stop_presenting(Presenting *self)
{
    OxWindow *window = self->window;
    gtk_window_set_focus(GTK_WINDOW(window), NULL);
    gtk_widget_remove_controller(GTK_WIDGET(window), self->keys);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(self->presenter)), self->presenter);
    put_run_back(self);
    for (guint i = 0; i < self->hidden->len; i++)
        gtk_widget_show(self->hidden->pdata[i]);
    allow_drops(window, TRUE);
    if (!self->was_fullscreen)
        gtk_window_unfullscreen(GTK_WINDOW(window));
    if (!self->focus || !gtk_widget_get_mapped(self->focus) || !gtk_widget_grab_focus(self->focus))
        gtk_widget_grab_focus(window->canvas_pane);
    g_object_set_data(G_OBJECT(window), KEY, NULL);
}

static Presenting *presenting_new(OxWindow *window)
{
    OxSession *session = ox_document_get_session(window->document);
    Presenting *self = g_new0(Presenting, 1);
    self->window = window;
    self->hidden = g_ptr_array_new();
    g_set_object(&self->focus, gtk_window_get_focus(GTK_WINDOW(window)));
    self->was_fullscreen = gtk_window_is_fullscreen(GTK_WINDOW(window));
    self->sliders = ox_session_dup_overrides(session);
    self->cursor = ox_session_get_cursor(session);
    self->speed = ox_session_get_speed(session);
    return self;
}

static void hide_children(Presenting *self, GtkWidget *box)
{
    for (GtkWidget *child = gtk_widget_get_first_child(box); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_visible(child))
            g_ptr_array_add(self->hidden, child);
        gtk_widget_hide(child);
    }
}

void ox_window_present_step(OxWindow *window, guint place)
{
    /* F5 may also be pressed in the middle of a drag. */
    if (!window->document || g_object_get_data(G_OBJECT(window), KEY) ||
        ox_model_in_transaction(ox_document_get_model(window->document)))
        return;
    ox_window_finish_typing(window);
    Presenting *self = presenting_new(window);
    g_object_set_data_full(G_OBJECT(window), KEY, self, presenting_free);
    GtkWidget *content = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
    OxId page = ox_canvas_get_view(ox_canvas_pane_get_canvas(OX_CANVAS_PANE(window->canvas_pane)));
    gtk_window_set_focus(GTK_WINDOW(window), NULL);
    hide_children(self, content);
    allow_drops(window, FALSE);

    self->presenter = ox_presenter_new(window->document, place, page);
    self->keys = ox_presenter_keys_new(OX_PRESENTER(self->presenter));
    g_signal_connect_swapped(self->presenter, "finished", G_CALLBACK(stop_presenting), self);
    gtk_box_append(GTK_BOX(content), self->presenter);
    gtk_widget_add_controller(GTK_WIDGET(window), self->keys);
    gtk_widget_grab_focus(ox_presenter_get_stage(OX_PRESENTER(self->presenter)));
    gtk_window_fullscreen(GTK_WINDOW(window));
}

void ox_window_present_story(OxWindow *window)
{
    ox_window_present_step(window, 0);
}
