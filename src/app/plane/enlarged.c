#include "app/plane/enlarged.h"

#include "app/charts/wording.h"

#include <glib/gi18n.h>

/* Of the main window, whose results are to stay in sight. */
#define WIDTH_SHARE 0.62
#define HEIGHT_SHARE 0.68

/* The card owns it. */
typedef struct {
    AdwBin *card;
    OxChartView *view;
    GActionGroup *actions;
    GSimpleAction *action;
    GtkWindow *window; /* NULL while the chart is in its card */
    AdwBin *frame;
} Enlarger;

static void move_child(AdwBin *from, AdwBin *to)
{
    g_autoptr(GtkWidget) child = g_object_ref(adw_bin_get_child(from));
    adw_bin_set_child(from, NULL);
    adw_bin_set_child(to, child);
}

/* A window is unrealized as soon as it is destroyed, whoever still holds it. */
static void give_back(Enlarger *enlarger)
{
    GtkWindow *window = g_steal_pointer(&enlarger->window);
    g_signal_handlers_disconnect_by_data(window, enlarger);
    gtk_window_set_focus(window, NULL);
    move_child(enlarger->frame, enlarger->card);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "chart", NULL);
    g_simple_action_set_enabled(enlarger->action, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(enlarger->view));
}

/* A card loses its root when it is removed, and when its window goes. */
static void on_root_changed(Enlarger *enlarger)
{
    if (enlarger->window)
        gtk_window_destroy(enlarger->window);
}

static GtkWidget *new_stand_in(GtkWindow *window)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Bring Chart Back"), "halign",
                                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(gtk_window_close), window,
                            G_CONNECT_SWAPPED);
    return button;
}

static void add_shortcut(GtkEventController *shortcuts, const char *keys, const char *action)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action)));
}

static void enlarge(Enlarger *enlarger)
{
    AdwBin *card = enlarger->card;
    const OxChartScene *scene = ox_chart_view_get_scene(enlarger->view);
    const char *title = scene->title ? scene->title : ox_wording_chart_kind(scene->kind);
    GtkWidget *parent = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(card)));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *frame = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, "width-request", 280,
                                    "height-request", 200, NULL);
    gtk_widget_add_css_class(frame, "results");
    gtk_widget_add_css_class(frame, "view");
    gtk_box_append(GTK_BOX(box), adw_header_bar_new());
    gtk_box_append(GTK_BOX(box), frame);
    GtkWindow *window = g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", parent,
                                     "destroy-with-parent", TRUE, "content", box, NULL);
    gtk_window_set_default_size(window, (int)(WIDTH_SHARE * gtk_widget_get_width(parent)),
                                (int)(HEIGHT_SHARE * gtk_widget_get_height(parent)));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "chart", enlarger->actions);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    add_shortcut(shortcuts, "Escape|<Control>w", "window.close");
    add_shortcut(shortcuts, "<Control>c", "chart.copy");
    gtk_widget_add_controller(GTK_WIDGET(window), shortcuts);

    move_child(card, ADW_BIN(frame));
    adw_bin_set_child(card, new_stand_in(window));
    enlarger->window = window;
    enlarger->frame = ADW_BIN(frame);
    g_simple_action_set_enabled(enlarger->action, FALSE);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(give_back), enlarger);
    gtk_window_present(window);
    gtk_widget_grab_focus(GTK_WIDGET(enlarger->view));
}

void ox_enlarged_add_action(AdwBin *card, OxChartView *view, GSimpleActionGroup *actions)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new("enlarge", NULL);
    Enlarger *enlarger = g_new(Enlarger, 1);
    *enlarger = (Enlarger){card, view, G_ACTION_GROUP(actions), action};
    g_object_set_data_full(G_OBJECT(card), "ox-enlarger", enlarger, g_free);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(enlarge), enlarger);
    g_signal_connect_swapped(card, "notify::root", G_CALLBACK(on_root_changed), enlarger);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
}
