#include "app/tables/side-window.h"

#include "app/panels/typing.h"

static gboolean pass_to_parent(GtkWidget *widget, GVariant *arguments, gpointer action)
{
    g_autoptr(GtkWidget) alive = g_object_ref(widget);
    ox_typing_flush(alive);
    return gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(alive))),
                                      action, NULL);
}

void ox_side_window_bind_keys(GtkWidgetClass *class)
{
    static const struct {
        const char *keys, *action;
    } passed[] = {{"<Control>z", "win.undo"},
                  {"<Control><Shift>z|<Control>y", "win.redo"},
                  {"<Control>s", "win.save"}};
    gtk_widget_class_add_binding_action(class, GDK_KEY_Escape, 0, "window.close", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(passed); i++) {
        g_autoptr(GtkShortcut) shortcut = gtk_shortcut_new(
            gtk_shortcut_trigger_parse_string(passed[i].keys),
            gtk_callback_action_new(pass_to_parent, (gpointer)passed[i].action, NULL));
        gtk_widget_class_add_shortcut(class, shortcut);
    }
}
