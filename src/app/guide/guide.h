/* The guide to a first model, which follows the learner on the real canvas. */
#pragma once

#include "app/window.h"

/* Starts it on a new model: here if this window has no document, and else in a new window. */
void ox_window_start_guide(OxWindow *window);
gboolean ox_window_is_guided(OxWindow *window);
