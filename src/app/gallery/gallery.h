#pragma once

#include "app/window.h"

void ox_window_show_gallery(OxWindow *window);
