#include "app/gallery/gallery.h"

#include "app/examples.h"
#include "app/gallery/browser.h"
#include "app/naming.h"
#include "app/panels/parts.h"
#include "app/panels/sidebar.h"
#include "app/start-page.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 920
#define DIALOG_HEIGHT 640

void ox_window_open_example(OxWindow *window, const char *name)
{
    OxModel *model = ox_example_load(name);
    if (!model)
        return;
    g_autoptr(OxDocument) document = ox_document_new(model, NULL, NULL);
    ox_sidebar_turn(ox_window_show_document(window, document)->sidebar, "lesson", "about");
}

static void on_chosen(GtkWindow *dialog, const char *name)
{
    OxWindow *window = OX_WINDOW(gtk_window_get_transient_for(dialog));
    gtk_window_destroy(dialog);
    ox_window_open_example(window, name);
}

static void show_dialog(OxWindow *window)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    ox_box_add(content, adw_header_bar_new());
    GtkWidget *browser = ox_box_add(content, ox_browser_new());
    GtkWindow *dialog =
        g_object_new(ADW_TYPE_WINDOW, "title", _("Examples"), "transient-for", window, "modal",
                     TRUE, "destroy-with-parent", TRUE, "default-width", DIALOG_WIDTH,
                     "default-height", DIALOG_HEIGHT, "content", content, NULL);
    g_signal_connect_swapped(browser, "chosen", G_CALLBACK(on_chosen), dialog);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape|<Control>w"),
                         gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(dialog), keys);
    ox_naming_watch(dialog);
    gtk_widget_grab_focus(browser);
    gtk_window_present(dialog);
}

void ox_window_show_gallery(OxWindow *window)
{
    if (window->document)
        show_dialog(window);
    else
        ox_start_page_focus_examples(OX_START_PAGE(adw_toast_overlay_get_child(window->toasts)));
}
