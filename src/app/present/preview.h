/* Shows the step that is being edited on the window's own canvas. `widget` is any in that window.
 */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* Dims what has not appeared by the step. With nothing selected it lights the step's loop instead.
 */
void ox_preview_light(OxDocument *document, guint place);

/* Turns to the step's page, and to the part of it that the author chose. Otherwise the canvas moves
 * only as far as it must to show the step, so that the next things can still be picked. */
void ox_preview_look(GtkWidget *widget, OxDocument *document, guint place);

/* Gives a draft the canvas's page, and with `exactly` the part of it that is in sight. */
void ox_preview_take_view(GtkWidget *widget, OxSlide *draft, gboolean exactly);
