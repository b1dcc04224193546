/* The Scenarios page of the sidebar. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_scenario_page_new(OxDocument *document);
