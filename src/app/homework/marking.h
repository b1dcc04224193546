#pragma once

#include "app/window.h"

void ox_window_mark_folder(OxWindow *window);
