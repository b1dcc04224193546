/* The lesson's tab About: the model's explanation and its questions, edited where they are read. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_about_page_new(OxDocument *document);
