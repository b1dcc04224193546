/* The strip over the charts that says which links are cut, for as long as any is. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_cut_bar_new(OxDocument *document);
