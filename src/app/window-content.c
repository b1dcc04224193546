/* The arrangement of a document's panes, and the frame clock that feeds them. */
#include "app/canvas/canvas-pane.h"
#include "app/charts/results-pane.h"
#include "app/panels/number-entry.h"
#include "app/panels/sidebar.h"
#include "app/window-private.h"
#include "model/edit.h"
#include "run/linger.h"

#define SIDEBAR_WIDTH 340
#define RESULTS_HEIGHT 330
#define RESULTS_SHARE 0.39
/* What a frame can spare for a run to end. */
#define LINGERING (4 * G_TIME_SPAN_MILLISECOND)

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    OxWindow *self = OX_WINDOW(widget);
    OxSession *session = ox_document_get_session(self->document);
    ox_session_linger(session, LINGERING);
    ox_session_tick(session, gdk_frame_clock_get_frame_time(clock));
    if (ox_session_needs_ticks(session))
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static void start_ticking(OxWindow *self)
{
    if (!self->tick && ox_session_needs_ticks(ox_document_get_session(self->document)))
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static int room_along(OxWindow *self, GtkOrientation orientation)
{
    int size = gtk_widget_get_size(GTK_WIDGET(self->toasts), orientation);
    if (size > 0)
        return size;
    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    return orientation == GTK_ORIENTATION_HORIZONTAL ? width : height - 47;
}

static void place_results(GtkPaned *paned, int room)
{
    gtk_paned_set_position(paned, room - MIN(RESULTS_HEIGHT, (int)(room * RESULTS_SHARE)));
}

static void update_results_pane(OxWindow *self)
{
    gboolean wanted = ox_model_wants_to_run(ox_document_get_model(self->document));
    if (wanted == gtk_widget_get_visible(self->results_pane))
        return;
    int room = room_along(self, GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_visible(self->results_pane, wanted);
    place_results(GTK_PANED(gtk_widget_get_parent(self->results_pane)), room);
}

/* The second pane keeps its size as the window's changes. */
static GtkWidget *split(GtkOrientation orientation, GtkWidget *first, GtkWidget *second)
{
    return g_object_new(GTK_TYPE_PANED, "orientation", orientation, "start-child", first,
                        "end-child", second, "resize-end-child", FALSE, "shrink-start-child", FALSE,
                        "shrink-end-child", FALSE, NULL);
}

void ox_window_show_sidebar_page(OxWindow *self, const char *page)
{
    g_object_set(self, "sidebar-shown", TRUE, NULL);
    ox_sidebar_show(self->sidebar, page);
}

static void show_sidebar(OxWindow *self)
{
    g_object_set(self, "sidebar-shown", TRUE, NULL);
}

static void on_face_toggled(OxWindow *self, GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        show_sidebar(self);
}

static void bind_face(OxWindow *self, const char *face, GtkWidget *button)
{
    ox_sidebar_bind_face(self->sidebar, face, GTK_TOGGLE_BUTTON(button));
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_face_toggled), self);
}

/* Enter leaves the focus in a number, for Tab to go on from, but the typing is over. */
static gboolean has_no_use_for_letters(GtkWidget *focus)
{
    GtkWidget *number = gtk_widget_get_ancestor(focus, OX_TYPE_NUMBER_ENTRY);
    if (number)
        return ox_number_entry_was_just_entered(OX_NUMBER_ENTRY(number));
    return GTK_IS_BUTTON(focus) || GTK_IS_CHECK_BUTTON(focus) || GTK_IS_SWITCH(focus);
}

/* Whoever changes a setting and then presses a tool's key has gone back to drawing. */
static gboolean on_sidebar_key(GtkEventController *keys, guint key, guint code,
                               GdkModifierType modifiers, OxWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    return focus && !gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) &&
           has_no_use_for_letters(focus) &&
           ox_canvas_take_tool_key(ox_canvas_pane_get_canvas(OX_CANVAS_PANE(self->canvas_pane)),
                                   gtk_event_controller_get_current_event(keys));
}

static void pass_on_tool_keys(OxWindow *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_sidebar_key), self);
    gtk_widget_add_controller(self->sidebar, keys);
}

static void place_sidebar(GtkPaned *paned, int room)
{
    gtk_paned_set_position(paned, room - MIN(SIDEBAR_WIDTH, room * 3 / 10));
}

/* A window manager that tiles or maximises gives another size than the one asked for. */
static void on_first_allocation(GtkPaned *paned)
{
    g_signal_handlers_disconnect_by_func(paned, on_first_allocation, NULL);
    if (gtk_orientable_get_orientation(GTK_ORIENTABLE(paned)) == GTK_ORIENTATION_HORIZONTAL)
        place_sidebar(paned, gtk_widget_get_width(GTK_WIDGET(paned)));
    else
        place_results(paned, gtk_widget_get_height(GTK_WIDGET(paned)));
}

void ox_window_build_content(OxWindow *self)
{
    self->canvas_pane = ox_canvas_pane_new(self->document);
    OxCanvas *canvas = ox_canvas_pane_get_canvas(OX_CANVAS_PANE(self->canvas_pane));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "canvas", ox_canvas_get_actions(canvas));
    self->sidebar = ox_sidebar_new(self->document);
    pass_on_tool_keys(self);
    bind_face(self, "explore", self->explore_button);
    bind_face(self, "lesson", self->lesson_button);
    self->results_pane = ox_results_pane_new(self->document);

    GtkWidget *upper = split(GTK_ORIENTATION_HORIZONTAL, self->canvas_pane, self->sidebar);
    place_sidebar(GTK_PANED(upper), room_along(self, GTK_ORIENTATION_HORIZONTAL));
    g_signal_connect(upper, "notify::max-position", G_CALLBACK(on_first_allocation), NULL);
    gtk_widget_hide(self->results_pane);
    GtkWidget *whole = split(GTK_ORIENTATION_VERTICAL, upper, self->results_pane);
    g_signal_connect(whole, "notify::max-position", G_CALLBACK(on_first_allocation), NULL);
    adw_toast_overlay_set_child(self->toasts, whole);

    g_object_bind_property(self, "sidebar-shown", self->sidebar, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect_swapped(self->document, "inspect", G_CALLBACK(show_sidebar), self);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(update_results_pane), self);
    g_signal_connect_swapped(ox_document_get_session(self->document), "state-changed",
                             G_CALLBACK(start_ticking), self);
    update_results_pane(self);
    start_ticking(self);
}
