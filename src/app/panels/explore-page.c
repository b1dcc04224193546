#include "app/panels/explore-page.h"

#include "app/data/data-page.h"
#include "app/fit/fit-page.h"
#include "app/panels/parts.h"
#include "app/scenarios/scenario-page.h"
#include "app/sweep/sweep-page.h"

#include <glib/gi18n.h>

static const struct {
    const char *name, *title;
    GtkWidget *(*make)(OxDocument *document);
} tabs[] = {
    {"scenarios", N_("Scenarios"), ox_scenario_page_new},
    {"sweep", N_("Many Runs"), ox_sweep_page_new},
    {"data", N_("Data"), ox_data_page_new},
    {"fit", N_("Fit"), ox_fit_page_new},
};

static GtkWidget *scrolled(GtkWidget *content)
{
    gtk_widget_add_css_class(content, "inspector");
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                        viewport, NULL);
}

GtkWidget *ox_explore_page_new(OxDocument *document)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_name(page, "explore");
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                                   "vhomogeneous", FALSE, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tabs); i++)
        gtk_stack_add_titled(stack, scrolled(tabs[i].make(document)), tabs[i].name,
                             _(tabs[i].title));
    GtkWidget *switcher =
        ox_box_add(page, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL));
    gtk_box_layout_set_homogeneous(GTK_BOX_LAYOUT(gtk_widget_get_layout_manager(switcher)), FALSE);
    ox_box_add(page, GTK_WIDGET(stack));
    return page;
}

void ox_explore_page_show(GtkWidget *page, const char *tab)
{
    gtk_stack_set_visible_child_name(GTK_STACK(gtk_widget_get_last_child(page)), tab);
}
