#include "config.h"

#include "app/application.h"
#include "app/direction.h"
#include "app/window.h"

#include <glib/gi18n.h>

struct _OxApplication {
    AdwApplication parent;
    GSettings *settings;
};

G_DEFINE_FINAL_TYPE(OxApplication, ox_application, ADW_TYPE_APPLICATION)

GSettings *ox_application_settings(void)
{
    return OX_APPLICATION(g_application_get_default())->settings;
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    /* Translators: who made the translation; shown in the About window. */
    const char *translators = _("translator-credits");
    adw_show_about_window(gtk_application_get_active_window(self), "application-name", _("Oxbow"),
                          "translator-credits", translators, "application-icon", OX_APP_ID,
                          "version", OX_VERSION, "comments",
                          _("Draw a system, see its feedback loops, and watch it run"),
                          "license-type", GTK_LICENSE_GPL_3_0, NULL);
}

/* Each window asks about its own unsaved work, and the application ends with the last. */
static void close_windows(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));
    for (const GList *node = windows; node; node = node->next)
        gtk_window_close(node->data);
}

static void apply_style(GSettings *settings)
{
    g_autofree char *style = g_settings_get_string(settings, "style");
    AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;
    if (!g_str_equal(style, "system"))
        scheme =
            g_str_equal(style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

static void load_style_sheets(void)
{
    g_auto(GStrv) names = g_resources_enumerate_children(OX_RESOURCES "/ui", 0, NULL);
    for (char **name = names; *name; name++) {
        if (!g_str_has_suffix(*name, ".css"))
            continue;
        g_autofree char *path = g_strconcat(OX_RESOURCES "/ui/", *name, NULL);
        g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
        gtk_css_provider_load_from_resource(provider, path);
        gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                   GTK_STYLE_PROVIDER(provider),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void ox_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"about", show_about}, {"quit", close_windows}};
    OxApplication *self = OX_APPLICATION(application);
    G_APPLICATION_CLASS(ox_application_parent_class)->startup(application);
    g_set_application_name(_("Oxbow"));
    gtk_window_set_default_icon_name(OX_APP_ID);
    ox_widgets_follow_language_direction();
    load_style_sheets();

    self->settings = g_settings_new(OX_APP_ID);
    g_signal_connect(self->settings, "changed::style", G_CALLBACK(apply_style), NULL);
    apply_style(self->settings);
    g_autoptr(GAction) style = g_settings_create_action(self->settings, "style");
    g_action_map_add_action(G_ACTION_MAP(self), style);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    gtk_application_set_accels_for_action(GTK_APPLICATION(self), "app.quit",
                                          (const char *[]){"<Control>q", NULL});
}

static void ox_application_activate(GApplication *application)
{
    gboolean is_first = !gtk_application_get_windows(GTK_APPLICATION(application));
    OxWindow *window = ox_window_new(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(window));
    if (is_first)
        ox_window_offer_drafts(window);
}

static void ox_application_open(GApplication *application, GFile **files, int n_files,
                                const char *hint)
{
    if (!gtk_application_get_active_window(GTK_APPLICATION(application)))
        ox_application_activate(application);
    OxWindow *window = OX_WINDOW(gtk_application_get_active_window(GTK_APPLICATION(application)));
    for (int i = 0; i < n_files; i++)
        ox_window_open(window, files[i]);
}

static void ox_application_dispose(GObject *object)
{
    g_clear_object(&OX_APPLICATION(object)->settings);
    G_OBJECT_CLASS(ox_application_parent_class)->dispose(object);
}

static void ox_application_class_init(OxApplicationClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ox_application_dispose;
    G_APPLICATION_CLASS(class)->startup = ox_application_startup;
    G_APPLICATION_CLASS(class)->activate = ox_application_activate;
    G_APPLICATION_CLASS(class)->open = ox_application_open;
}

static void ox_application_init(OxApplication *self)
{
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
}

OxApplication *ox_application_new(GApplicationFlags flags)
{
    return g_object_new(OX_TYPE_APPLICATION, "application-id", OX_APP_ID, "flags",
                        flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
