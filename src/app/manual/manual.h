/* F1: the manual, at the page for what a window shows. All windows share one reader. */
#pragma once

#include "app/window.h"

void ox_window_show_manual(OxWindow *window);

/* The pages that F1 can open, one after another until NULL. */
const char *ox_manual_topic_page(guint place);
