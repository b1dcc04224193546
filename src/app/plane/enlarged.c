#include "app/plane/enlarged.h"

#include <glib/gi18n.h>

/* Of the main window, whose results are to stay in sight. */
#define WIDTH_SHARE 0.62
#define HEIGHT_SHARE 0.68

static void move_child(AdwBin *from, AdwBin *to)
{
    g_autoptr(GtkWidget) child = g_object_ref(adw_bin_get_child(from));
    adw_bin_set_child(from, NULL);
    adw_bin_set_child(to, child);
}

/* A window is unrealized as soon as it is destroyed, whoever still holds it. */
static void give_back(GtkWidget *window, AdwBin *card)
{
    gtk_window_set_focus(GTK_WINDOW(window), NULL);
    move_child(g_object_get_data(G_OBJECT(window), "ox-frame"), card);
    gtk_widget_insert_action_group(window, "chart", NULL);
    gtk_widget_child_focus(GTK_WIDGET(card), GTK_DIR_TAB_FORWARD);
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

GtkWindow *ox_enlarged_new(AdwBin *card, GActionGroup *actions, const char *title)
{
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
    gtk_widget_insert_action_group(GTK_WIDGET(window), "chart", actions);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    add_shortcut(shortcuts, "Escape|<Control>w", "window.close");
    add_shortcut(shortcuts, "<Control>c", "chart.copy");
    gtk_widget_add_controller(GTK_WIDGET(window), shortcuts);

    move_child(card, ADW_BIN(frame));
    adw_bin_set_child(card, new_stand_in(window));
    g_object_set_data(G_OBJECT(window), "ox-frame", frame);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(give_back), card, 0);
    gtk_window_present(window);
    return window;
}
