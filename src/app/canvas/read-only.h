/* A canvas that is only for looking: it has no tools, handles, typing or commands that edit, but
 * still selects, pans, zooms and traces. That of a locked model is always so. */
#pragma once

#include "app/canvas/tool.h"

void ox_canvas_set_read_only(OxCanvas *self, gboolean read_only);
gboolean ox_canvas_is_read_only(OxCanvas *self);

/* For the canvas's own files. */

/* Whether it is read-only. If that is for a lock, the user is told so. */
gboolean ox_canvas_refuse_edit(OxCanvas *self);
gboolean ox_command_only_looks(const char *name);
const OxDragKind *ox_canvas_choose_looking_drag(OxCanvas *self);
