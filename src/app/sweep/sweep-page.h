/* The Many Runs page of the sidebar. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_sweep_page_new(OxDocument *document);
