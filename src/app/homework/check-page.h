#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_check_page_new(OxDocument *document);
