/* The controls that float over a network: its palette of parts, and the operating point's toggle.
 */
#pragma once

#include "app/canvas/canvas.h"
#include "model/network/components.h"

/* How much of the canvas's left the card of tools and parts covers. */
#define OX_CIRCUIT_PALETTE_WIDTH 136

/* The common parts, and a button for the catalogue of all, which it adds to the overlay. */
GtkWidget *ox_palette_new(OxCanvas *canvas, GtkOverlay *overlay);
GtkWidget *ox_operating_point_toggle_new(OxDocument *document);

/* catalogue.c. It shows while the button is down. */
GtkWidget *ox_catalogue_new(OxCanvas *canvas, GtkToggleButton *opener);

/* part-button.c. A click takes the part in hand, and a drag carries it onto the canvas. One that
 * lies in a catalogue has a caption, and is given that to fade out of the way of a drag. */
GtkWidget *ox_part_button_new(OxCanvas *canvas, const OxComponent *component, GtkWidget *catalogue);
