/* The Fit page of the sidebar. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_fit_page_new(OxDocument *document);
