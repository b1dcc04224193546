#include "app/style.h"

#include "app/tooltip.h"

const OxTheme *ox_style_theme(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    return ox_theme_get(adw_style_manager_get_dark(style),
                        adw_style_manager_get_high_contrast(style));
}

void ox_style_follow(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

void ox_style_name_control(GtkWidget *widget, const char *name)
{
    ox_widget_update_tooltip(widget, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
