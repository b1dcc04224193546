/* The command Mark a Folder: it asks for the folder, or says that checks come first. */
#pragma once

#include "app/window.h"

void ox_window_mark_folder(OxWindow *window);
