/* The Many Runs page of the sidebar. It gives its window the action "sweep.fan", whose parameter
 * (u) is the id of the slider to fan out. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_sweep_page_new(OxDocument *document);
