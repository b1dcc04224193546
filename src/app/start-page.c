#include "app/start-page.h"

#include "app/application.h"
#include "app/examples.h"
#include "app/recent.h"

#include <glib/gi18n.h>

#define MOST_RECENT_SHOWN 4

struct _OxStartPage {
    AdwBin parent;
    AdwPreferencesGroup *recent, *examples, *networks;
};

G_DEFINE_FINAL_TYPE(OxStartPage, ox_start_page, ADW_TYPE_BIN)

static void add_row(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                    const char *action, const char *target)
{
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                     "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              gtk_image_new_from_icon_name("go-next-symbolic"));
    adw_preferences_group_add(group, row);
}

static void ox_start_page_class_init(OxStartPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, OX_RESOURCES "/ui/start-page.ui");
    gtk_widget_class_bind_template_child(widget_class, OxStartPage, recent);
    gtk_widget_class_bind_template_child(widget_class, OxStartPage, examples);
    gtk_widget_class_bind_template_child(widget_class, OxStartPage, networks);
}

static void ox_start_page_init(OxStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GPtrArray) files = ox_recent_list();
    gtk_widget_set_visible(GTK_WIDGET(self->recent), files->len > 0);
    for (guint i = 0; i < MIN(files->len, MOST_RECENT_SHOWN); i++) {
        g_autofree char *name = g_filename_display_basename(g_file_peek_path(files->pdata[i]));
        g_autofree char *folder = ox_recent_describe_folder(files->pdata[i]);
        g_autofree char *uri = g_file_get_uri(files->pdata[i]);
        add_row(self->recent, name, folder, "win.open-recent", uri);
    }
    for (const OxExample *example = ox_examples(); example->name; example++)
        add_row(example->is_network ? self->networks : self->examples, _(example->title),
                _(example->summary), "win.open-example", example->name);
}

GtkWidget *ox_start_page_new(void)
{
    return g_object_new(OX_TYPE_START_PAGE, NULL);
}
