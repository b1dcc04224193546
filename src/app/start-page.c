#include "app/start-page.h"

#include "app/application.h"
#include "app/gallery/browser.h"
#include "app/recent.h"

#define MOST_RECENT_SHOWN 4

struct _OxStartPage {
    GtkBox parent;
    AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE(OxStartPage, ox_start_page, GTK_TYPE_BOX)

static void add_recent(OxStartPage *self, GFile *file)
{
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    g_autofree char *folder = ox_recent_describe_folder(file);
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *subtitle = g_markup_escape_text(folder, -1);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                  "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", uri);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-recent");
    adw_preferences_group_add(self->recent, row);
}

static void open_example(GtkWidget *page, const char *name)
{
    gtk_widget_activate_action(page, "win.open-example", "s", name);
}

static void ox_start_page_class_init(OxStartPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, OX_RESOURCES "/ui/start-page.ui");
    gtk_widget_class_bind_template_child(widget_class, OxStartPage, recent);
}

static void ox_start_page_init(OxStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GPtrArray) files = ox_recent_list();
    gtk_widget_set_visible(GTK_WIDGET(self->recent), files->len > 0);
    for (guint i = 0; i < MIN(files->len, MOST_RECENT_SHOWN); i++)
        add_recent(self, files->pdata[i]);
    GtkWidget *browser = ox_browser_new();
    g_signal_connect_swapped(browser, "chosen", G_CALLBACK(open_example), self);
    gtk_box_append(GTK_BOX(self), browser);
}

GtkWidget *ox_start_page_new(void)
{
    return g_object_new(OX_TYPE_START_PAGE, NULL);
}

void ox_start_page_focus_examples(OxStartPage *self)
{
    gtk_widget_grab_focus(gtk_widget_get_last_child(GTK_WIDGET(self)));
}
