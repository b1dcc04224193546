/* Turns a window into a presentation of its document, and back. What the window showed is only
 * hidden meanwhile, so it comes back as it was. */
#pragma once

#include "app/window.h"

/* From the first step, or from the one at `place`. */
void ox_window_present_story(OxWindow *window);
void ox_window_present_step(OxWindow *window, guint place);
