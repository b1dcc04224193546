/* The sidebar's page on which curves are hidden for learners to predict. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_predict_page_new(OxDocument *document);
