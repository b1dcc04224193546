/* Asks where a handout of the window's document goes, and writes it there in the background. */
#pragma once

#include "app/window.h"

void ox_window_make_handout(OxWindow *window);
