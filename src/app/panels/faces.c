#include "app/panels/faces.h"

#include "app/data/data-page.h"
#include "app/fit/fit-page.h"
#include "app/homework/check-page.h"
#include "app/panels/about-page.h"
#include "app/panels/parts.h"
#include "app/predict/predict-page.h"
#include "app/present/story-page.h"
#include "app/scenarios/scenario-page.h"
#include "app/sweep/sweep-page.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name, *title;
    GtkWidget *(*make)(OxDocument *document);
} Tab;

static const Tab explore_tabs[] = {
    {"scenarios", N_("Scenarios"), ox_scenario_page_new},
    {"sweep", N_("Many Runs"), ox_sweep_page_new},
    {"data", N_("Data"), ox_data_page_new},
    {"fit", N_("Fit"), ox_fit_page_new},
    {NULL},
};

static const Tab lesson_tabs[] = {
    {"about", N_("About"), ox_about_page_new},
    {"story", N_("Story"), ox_story_page_new},
    {"predict", N_("Predict"), ox_predict_page_new},
    {"checks", N_("Checks"), ox_check_page_new},
    {NULL},
};

static GtkWidget *scrolled(GtkWidget *content)
{
    gtk_widget_add_css_class(content, "inspector");
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                        viewport, NULL);
}

void ox_tabs_fit(GtkWidget *switcher)
{
    gtk_box_layout_set_homogeneous(GTK_BOX_LAYOUT(gtk_widget_get_layout_manager(switcher)), FALSE);
    for (GtkWidget *tab = gtk_widget_get_first_child(switcher); tab;
         tab = gtk_widget_get_next_sibling(tab))
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))),
                                PANGO_ELLIPSIZE_MIDDLE);
}

static GtkWidget *face_new(const char *name, const Tab *tabs, OxDocument *document)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_name(page, name);
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE,
                                   "vhomogeneous", FALSE, NULL);
    for (const Tab *tab = tabs; tab->name; tab++)
        gtk_stack_add_titled(stack, scrolled(tab->make(document)), tab->name, _(tab->title));
    GtkWidget *switcher =
        ox_box_add(page, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL));
    ox_tabs_fit(switcher);
    ox_box_add(page, GTK_WIDGET(stack));
    return page;
}

GtkWidget *ox_explore_face_new(OxDocument *document)
{
    return face_new("explore", explore_tabs, document);
}

GtkWidget *ox_lesson_face_new(OxDocument *document)
{
    return face_new("lesson", lesson_tabs, document);
}

void ox_face_show(GtkWidget *face, const char *tab)
{
    gtk_stack_set_visible_child_name(GTK_STACK(gtk_widget_get_last_child(face)), tab);
}

GtkWidget *ox_face_get_shown(GtkWidget *face)
{
    return gtk_stack_get_visible_child(GTK_STACK(gtk_widget_get_last_child(face)));
}
