/* The Story tab: the list of steps, and the form for the one that is chosen. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_story_page_new(OxDocument *document);
