#pragma once

#include "app/window.h"

void ox_window_make_handout(OxWindow *window);
