/* The canvas of a locked model is only for looking: it has no tools, handles, typing or commands
 * that edit, but still selects, pans, zooms and traces. */
#pragma once

#include "app/canvas/tool.h"

gboolean ox_canvas_is_read_only(OxCanvas *self);

/* For the canvas's own files. */

/* Whether it is read-only. If so, the user is told why. */
gboolean ox_canvas_refuse_edit(OxCanvas *self);
gboolean ox_command_only_looks(const char *name);
const OxDragKind *ox_canvas_choose_looking_drag(OxCanvas *self);
