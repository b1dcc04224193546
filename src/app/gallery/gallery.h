/* The ways from a window to the examples. */
#pragma once

#include "app/window.h"

/* In a dialog, unless the window is on the start page, which has the gallery in it. */
void ox_window_show_gallery(OxWindow *window);

/* As a copy that has no file yet. An unknown name does nothing. */
void ox_window_open_example(OxWindow *window, const char *name);
