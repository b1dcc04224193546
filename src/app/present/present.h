#pragma once

#include "app/window.h"

void ox_window_present_story(OxWindow *window);
