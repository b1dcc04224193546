#include "app/panels/sidebar.h"

#include "app/panels/faces.h"
#include "app/panels/inspector.h"
#include "app/panels/loop-page.h"
#include "app/panels/parts.h"
#include "app/panels/problem-card.h"
#include "app/panels/trace-page.h"

#include <glib/gi18n.h>

#define OX_TYPE_SIDEBAR (ox_sidebar_get_type())
G_DECLARE_FINAL_TYPE(OxSidebar, ox_sidebar, OX, SIDEBAR, GtkBox)

struct _OxSidebar {
    GtkBox parent;
    GtkStack *pages;
    GtkStack *faces;
    GtkWidget *tabs;
};

G_DEFINE_FINAL_TYPE(OxSidebar, ox_sidebar, GTK_TYPE_BOX)

/* "Loops 5", "Loops 200+", or with none just "Loops". */
static void set_title(OxSidebar *self, const char *name, const char *title, guint count,
                      gboolean more)
{
    GtkStackPage *page =
        gtk_stack_get_page(self->pages, gtk_stack_get_child_by_name(self->pages, name));
    g_autofree char *counted =
        count ? g_strdup_printf("%s %u%s", title, count, more ? "+" : "") : g_strdup(title);
    if (g_strcmp0(gtk_stack_page_get_title(page), counted) != 0)
        gtk_stack_page_set_title(page, counted);
    ox_tabs_fit(self->tabs);
}

static void count_loops(OxSidebar *self, guint change, OxDocument *document)
{
    const OxLoopList *list = ox_document_get_loops(document);
    set_title(self, "loops", _("Loops"), list->loops->len, !list->complete);
}

static void count_problems(OxSidebar *self, OxDocument *document)
{
    set_title(self, "problems", _("Problems"), ox_document_get_problems(document)->len, FALSE);
}

static void on_inspect(OxSidebar *self)
{
    ox_sidebar_show(GTK_WIDGET(self), "inspector");
    ox_inspector_focus_number(OX_INSPECTOR(gtk_stack_get_visible_child(self->pages)));
}

static void ox_sidebar_class_init(OxSidebarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, OX_PANELS_UI "sidebar.ui");
    gtk_widget_class_bind_template_child(widget, OxSidebar, faces);
    gtk_widget_class_bind_template_child(widget, OxSidebar, pages);
    gtk_widget_class_bind_template_child(widget, OxSidebar, tabs);
}

static void ox_sidebar_init(OxSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void add_loop_pages(OxSidebar *self, OxDocument *document)
{
    gtk_stack_add_titled(self->pages, ox_loop_page_new(document), "loops", _("Loops"));
    gtk_stack_add_titled(self->pages, ox_trace_page_new(document), "trace", _("Trace"));
    count_loops(self, OX_CHANGE_ALL, document);
    g_signal_connect_object(document, "changed", G_CALLBACK(count_loops), self, G_CONNECT_SWAPPED);
}

GtkWidget *ox_sidebar_new(OxDocument *document)
{
    OxSidebar *self = g_object_new(OX_TYPE_SIDEBAR, NULL);
    gtk_stack_add_titled(self->pages, ox_inspector_new(document), "inspector", _("Inspector"));
    if (!ox_model_settings(ox_document_get_model(document))->network)
        add_loop_pages(self, document);
    gtk_stack_add_titled(self->pages, ox_problem_cards_new(document), "problems", _("Problems"));
    gtk_stack_add_named(self->faces, ox_explore_face_new(document), "explore");
    gtk_stack_add_named(self->faces, ox_lesson_face_new(document), "lesson");
    count_problems(self, document);
    g_signal_connect_object(document, "problems-changed", G_CALLBACK(count_problems), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "inspect", G_CALLBACK(on_inspect), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

void ox_sidebar_show(GtkWidget *sidebar, const char *page)
{
    gtk_stack_set_visible_child_name(OX_SIDEBAR(sidebar)->faces, "model");
    gtk_stack_set_visible_child_name(OX_SIDEBAR(sidebar)->pages, page);
}

void ox_sidebar_turn(GtkWidget *sidebar, const char *face, const char *tab)
{
    GtkStack *faces = OX_SIDEBAR(sidebar)->faces;
    gtk_stack_set_visible_child_name(faces, face);
    ox_face_show(gtk_stack_get_visible_child(faces), tab);
}

static void yield(GtkWidget *page, OxDocument *document)
{
    if (gtk_widget_get_mapped(page) && ox_document_get_selection(document)->len > 0)
        ox_sidebar_show(gtk_widget_get_ancestor(page, OX_TYPE_SIDEBAR), "inspector");
}

void ox_sidebar_yield_to_inspector(GtkWidget *page, OxDocument *document)
{
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(yield), page,
                            G_CONNECT_SWAPPED);
}

static void stop_yielding(GtkWidget *page, OxDocument *document)
{
    g_signal_handlers_disconnect_by_func(document, yield, page);
}

/* They yield only this once: whoever comes back to the checks wants to watch them while working. */
static void show_checks(GtkWidget *sidebar, OxDocument *document)
{
    ox_sidebar_turn(sidebar, "lesson", "checks");
    GtkWidget *page = ox_face_get_shown(gtk_stack_get_visible_child(OX_SIDEBAR(sidebar)->faces));
    ox_sidebar_yield_to_inspector(page, document);
    g_signal_connect_object(page, "unmap", G_CALLBACK(stop_yielding), document, 0);
}

void ox_sidebar_open_lesson(GtkWidget *sidebar, OxDocument *document)
{
    const OxModel *model = ox_document_get_model(document);
    if (ox_model_items(model, OX_ITEM_CHECK)->len > 0)
        show_checks(sidebar, document);
    else if (ox_model_settings(model)->explanation)
        ox_sidebar_turn(sidebar, "lesson", "about");
}

static gboolean face_to_flag(GBinding *binding, const GValue *face, GValue *flag, gpointer own)
{
    g_value_set_boolean(flag, g_strcmp0(g_value_get_string(face), own) == 0);
    return TRUE;
}

static gboolean flag_to_face(GBinding *binding, const GValue *flag, GValue *face, gpointer own)
{
    g_value_set_string(face, g_value_get_boolean(flag) ? own : "model");
    return TRUE;
}

void ox_sidebar_bind_face(GtkWidget *sidebar, const char *face, GtkToggleButton *toggle)
{
    g_object_bind_property_full(OX_SIDEBAR(sidebar)->faces, "visible-child-name", toggle, "active",
                                G_BINDING_BIDIRECTIONAL, face_to_flag, flag_to_face, g_strdup(face),
                                g_free);
}

void ox_sidebar_start_naming_loops(GtkWidget *sidebar)
{
    ox_loop_page_start_naming(gtk_stack_get_child_by_name(OX_SIDEBAR(sidebar)->pages, "loops"));
}

void ox_sidebar_start_tracing(GtkWidget *sidebar)
{
    ox_trace_page_start(gtk_stack_get_child_by_name(OX_SIDEBAR(sidebar)->pages, "trace"));
}

void ox_sidebar_set_page(GtkWidget *sidebar, const char *name, const char *title, GtkWidget *page)
{
    GtkStack *pages = OX_SIDEBAR(sidebar)->pages;
    GtkWidget *old = gtk_stack_get_child_by_name(pages, name);
    if (old)
        gtk_stack_remove(pages, old);
    gtk_stack_add_titled(pages, page, name, title);
    ox_tabs_fit(OX_SIDEBAR(sidebar)->tabs);
}

void ox_sidebar_start_fixing(GtkWidget *sidebar)
{
    ox_problem_cards_start_fixing(
        gtk_stack_get_child_by_name(OX_SIDEBAR(sidebar)->pages, "problems"));
}
