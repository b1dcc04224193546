#include "app/canvas/circuit/palette.h"

#include "app/canvas/circuit/circuit.h"
#include "run/network/steady.h"

#include <glib/gi18n.h>

#define COLUMNS 3

GtkWidget *ox_palette_new(OxCanvas *canvas, GtkOverlay *overlay)
{
    static const struct {
        const char *key, *shape;
    } common[] = {{"resistor"},
                  {"capacitor"},
                  {"inductor"},
                  {"voltage_source", "constant"},
                  {"voltage_source", "sine"},
                  {"voltage_source", "step"},
                  {"current_source"},
                  {"diode"},
                  {"ground"}};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "name", "palette", "row-spacing", 2,
                                 "column-spacing", 2, "column-homogeneous", TRUE, NULL);
    GtkWidget *all =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("All Parts"), "has-frame", FALSE,
                     "tooltip-text", _("Parts of all domains (or press A and type)"), NULL);

    gtk_grid_attach(grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, -1, COLUMNS, 1);
    for (int i = 0; i < (int)G_N_ELEMENTS(common); i++)
        gtk_grid_attach(
            grid,
            ox_part_button_new(canvas, ox_component_find(common[i].key, common[i].shape), NULL),
            i % COLUMNS, i / COLUMNS, 1, 1);
    gtk_grid_attach(grid, all, 0, G_N_ELEMENTS(common) / COLUMNS, COLUMNS, 1);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "circuit-palette");
    gtk_overlay_add_overlay(overlay, ox_catalogue_new(canvas, GTK_TOGGLE_BUTTON(all)));
    return GTK_WIDGET(grid);
}

static void on_toggled(OxSteady *steady, GtkToggleButton *toggle)
{
    if (gtk_toggle_button_get_active(toggle) != ox_steady_is_shown(steady))
        ox_steady_set_shown(steady, gtk_toggle_button_get_active(toggle));
}

static void follow_steady(GtkToggleButton *toggle, OxSteady *steady)
{
    gtk_toggle_button_set_active(toggle, ox_steady_is_shown(steady));
}

GtkWidget *ox_operating_point_toggle_new(OxDocument *document)
{
    OxSteady *steady = ox_document_get_steady(document);
    GtkWidget *toggle = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "label", _("Operating Point"), "has-frame", FALSE, "focus-on-click",
        FALSE, "tooltip-text", _("Show the values at which the network is at rest (O)"), NULL);

    g_signal_connect_object(toggle, "toggled", G_CALLBACK(on_toggled), steady, G_CONNECT_SWAPPED);
    g_signal_connect_object(steady, "changed", G_CALLBACK(follow_steady), toggle,
                            G_CONNECT_SWAPPED);
    return toggle;
}
