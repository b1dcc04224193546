/* The window in which a folder is marked with the checks that a document has at that moment. */
#pragma once

#include "app/window.h"

void ox_marks_window_open(OxWindow *parent, GFile *folder);
