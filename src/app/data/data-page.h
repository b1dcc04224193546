/* The Data page of the sidebar. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_data_page_new(OxDocument *document);
