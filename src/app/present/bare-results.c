#include "app/present/bare-results.h"

#include "app/charts/results-pane.h"
#include "app/charts/slider-list.h"
#include "app/panels/number-entry.h"
#include "app/panels/parts.h"

#include <glib/gi18n.h>

/* The pane is laid out for a small screen, on which the usual widths would make it scroll. */
#define SLIDERS_WIDTH 250
#define LEAST_COLUMN_WIDTH 30
/* Holds a sketch and the chart that it is to be worked out from, at the cost of smaller type. */
#define SKETCHING_WIDTH 950

static gboolean has_id(GtkWidget *widget, gconstpointer id)
{
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0;
}

static void keep_hidden(GtkWidget *widget)
{
    gtk_widget_hide(widget);
    g_signal_connect(widget, "notify::visible", G_CALLBACK(gtk_widget_hide), NULL);
}

/* Every menu but that of the speeds has something that edits. The sidebar is not there to show
 * problems in. */
static gboolean is_for_authors(GtkWidget *widget)
{
    if (!GTK_IS_BUTTON(widget))
        return GTK_IS_MENU_BUTTON(widget) && !has_id(widget, "speed");
    const char *action = gtk_actionable_get_action_name(GTK_ACTIONABLE(widget));
    return (action && g_str_has_prefix(action, "win.")) || has_id(widget, "keep") ||
           has_id(widget, "keep_as_scenario") ||
           g_strcmp0(gtk_button_get_label(GTK_BUTTON(widget)), _("Another Draw")) == 0;
}

static void ignore_right_clicks(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_CLICK(controller) &&
            gtk_gesture_single_get_button(GTK_GESTURE_SINGLE(controller)) == GDK_BUTTON_SECONDARY)
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

static void strip(GtkWidget *widget)
{
    if (is_for_authors(widget)) {
        keep_hidden(widget);
    } else if (OX_IS_NUMBER_ENTRY(widget)) {
        /* A typed value can widen its slider's range, and typing would take the clicker's keys. */
        g_object_set(widget, "editable", FALSE, "can-target", FALSE, "can-focus", FALSE, NULL);
    } else {
        ignore_right_clicks(widget);
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
             child = gtk_widget_get_next_sibling(child))
            strip(child);
    }
}

static void on_rows_changed(GListModel *rows, guint first, guint n_removed, guint n_added)
{
    for (guint i = first; i < first + n_added; i++) {
        g_autoptr(GtkWidget) row = g_list_model_get_item(rows, i);
        strip(row);
    }
}

static gboolean is_slider_list(GtkWidget *widget, gconstpointer data)
{
    return OX_IS_SLIDER_LIST(widget);
}

/* A long list makes more rows as it is scrolled. */
static void fit_sliders(GtkWidget *list, const OxModel *model)
{
    GListModel *rows = gtk_widget_observe_children(ox_widget_search(list, has_id, "rows"));
    g_signal_connect(rows, "items-changed", G_CALLBACK(on_rows_changed), NULL);
    g_object_set_data_full(G_OBJECT(list), "ox-rows", rows, g_object_unref);
    gtk_widget_set_size_request(list, SLIDERS_WIDTH, -1);
    if (ox_model_items(model, OX_ITEM_SLIDER)->len == 0)
        keep_hidden(list);
}

static void narrow_card(GtkWidget *card)
{
    int span;
    gtk_grid_query_child(GTK_GRID(gtk_widget_get_parent(card)), card, NULL, NULL, &span, NULL);
    gtk_widget_set_size_request(card, span * LEAST_COLUMN_WIDTH, -1);
}

/* The pane sets the widths again when a prediction is revealed. */
static void fit_charts(GtkWidget *grid)
{
    for (GtkWidget *card = gtk_widget_get_first_child(grid); card;
         card = gtk_widget_get_next_sibling(card))
        narrow_card(card);
}

GtkWidget *ox_bare_results_new(OxDocument *document)
{
    GtkWidget *pane = ox_results_pane_new(document);
    GtkWidget *charts = ox_widget_search(pane, has_id, "charts");
    strip(pane);
    fit_charts(charts);
    g_signal_connect_object(document, "changed", G_CALLBACK(fit_charts), charts, G_CONNECT_SWAPPED);
    fit_sliders(ox_widget_search(pane, is_slider_list, NULL), ox_document_get_model(document));
    if (ox_model_items(ox_document_get_model(document), OX_ITEM_PREDICTION)->len > 0)
        gtk_widget_set_size_request(pane, SKETCHING_WIDTH, -1);
    return pane;
}
