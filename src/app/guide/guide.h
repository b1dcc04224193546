#pragma once

#include "app/window.h"

void ox_window_start_guide(OxWindow *window);
