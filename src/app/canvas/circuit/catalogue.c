/* All kinds of part, by domain or by a search. It floats over the canvas and is no popover, so that
 * a part can be dragged out of it. */
#include "app/canvas/circuit/circuit.h"
#include "app/canvas/circuit/palette.h"
#include "model/network/editing/searching.h"

#include <glib/gi18n.h>

#define COLUMNS 4
#define MARGIN 12
#define TALLEST 420

#define OX_TYPE_CATALOGUE (ox_catalogue_get_type())
G_DECLARE_FINAL_TYPE(OxCatalogue, ox_catalogue, OX, CATALOGUE, GtkBox)

struct _OxCatalogue {
    GtkBox parent;
    OxCanvas *canvas;
    GtkEditable *search;
    GtkListBox *domains;
    GtkScrolledWindow *parts;
    OxDomain domain;
};

G_DEFINE_FINAL_TYPE(OxCatalogue, ox_catalogue, GTK_TYPE_BOX)

static gboolean is_searching(OxCatalogue *self)
{
    return *gtk_editable_get_text(self->search) != '\0';
}

static void show_parts(OxCatalogue *self)
{
    g_autoptr(GPtrArray) found = ox_component_search(gtk_editable_get_text(self->search));
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_START, "valign",
                                 GTK_ALIGN_START, "column-homogeneous", TRUE, NULL);
    int count = 0;

    OX_FOR_EACH(OxComponent, component, found) {
        if (!is_searching(self) && component->domain != self->domain)
            continue;
        gtk_grid_attach(grid, ox_part_button_new(self->canvas, component, GTK_WIDGET(self)),
                        count % COLUMNS, count / COLUMNS, 1, 1);
        count++;
    }
    if (count == 0)
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "label", _("No part has such a name."),
                                     "css-classes", (const char *[]){"dim-label", "none", NULL},
                                     NULL),
                        0, 0, 1, 1);
    gtk_scrolled_window_set_child(
        self->parts, g_object_new(GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->parts), 0);
}

static void on_domain_chosen(OxCatalogue *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    self->domain = gtk_list_box_row_get_index(row);
    if (is_searching(self))
        gtk_editable_set_text(self->search, "");
    else
        show_parts(self);
}

/* A search is through all domains. */
static void on_search_changed(OxCatalogue *self)
{
    gtk_list_box_select_row(self->domains,
                            is_searching(self)
                                ? NULL
                                : gtk_list_box_get_row_at_index(self->domains, (int)self->domain));
    show_parts(self);
}

static void take_best_match(OxCatalogue *self)
{
    g_autoptr(GPtrArray) found = ox_component_search(gtk_editable_get_text(self->search));

    if (is_searching(self) && found->len > 0)
        ox_canvas_take_part(self->canvas, found->pdata[0]);
}

static void on_map(OxCatalogue *self)
{
    gtk_editable_set_text(self->search, "");
    on_search_changed(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

/* While it is faded, a part is being dragged out of it. */
static void on_canvas_focused(GtkWidget *self)
{
    if (gtk_widget_get_opacity(self) > 0)
        gtk_widget_hide(self);
}

static gboolean on_key_pressed(OxCatalogue *self, guint key)
{
    return key == GDK_KEY_Escape && gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static GtkListBox *domains_new(void)
{
    GtkListBox *list = GTK_LIST_BOX(gtk_list_box_new());

    for (OxDomain domain = 0; domain < OX_N_DOMAINS; domain++)
        gtk_list_box_append(list,
                            g_object_new(GTK_TYPE_LABEL, "label", _(ox_domain_facts(domain)->title),
                                         "xalign", 0.0, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Domains"), -1);
    return list;
}

static void ox_catalogue_class_init(OxCatalogueClass *class)
{
}

static void ox_catalogue_init(OxCatalogue *self)
{
    GtkBox *body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkEventController *keys = gtk_event_controller_key_new();

    self->search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search all parts"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Search all parts"), -1);
    self->domains = domains_new();
    self->parts =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "max-content-height", TALLEST,
                     "vscrollbar-policy", GTK_POLICY_ALWAYS, "overlay-scrolling", FALSE, NULL);
    gtk_box_append(body, GTK_WIDGET(self->domains));
    gtk_box_append(body, GTK_WIDGET(self->parts));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->search));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(body));

    g_signal_connect_object(self->search, "changed", G_CALLBACK(on_search_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(take_best_match), self);
    g_signal_connect_object(self->domains, "row-selected", G_CALLBACK(on_domain_chosen), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *ox_catalogue_new(OxCanvas *canvas, GtkToggleButton *opener)
{
    OxCatalogue *self = g_object_new(
        OX_TYPE_CATALOGUE, "name", "catalogue", "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
        6, "visible", FALSE, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, "margin-start",
        OX_CIRCUIT_PALETTE_WIDTH + MARGIN / 2, "margin-top", MARGIN, "margin-bottom", MARGIN,
        "css-classes", (const char *[]){"canvas-card", "circuit-catalogue", NULL}, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->canvas = canvas;
    g_object_bind_property(opener, "active", self, "visible", G_BINDING_BIDIRECTIONAL);
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_canvas_focused), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(canvas), focus);
    return GTK_WIDGET(self);
}
