/* Advice for a screen reader's user. GTK 4.8 has no announcements, so it goes with what has the
 * focus: the canvas, or what is selected on it. The texts are plain, and are copied. */
#pragma once

#include "app/canvas/canvas.h"

/* Opens the canvas's own description until it is replaced; NULL for none. New advice is also said
 * once with the selection, as soon as that has the focus. */
void ox_canvas_advise(OxCanvas *self, const char *advice);

/* That second half alone. */
void ox_canvas_say_with_selection(OxCanvas *self, const char *news);
