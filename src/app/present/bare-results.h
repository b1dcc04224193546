/* The results pane as a class sees it: play, charts and sliders, without the controls that would
 * change the document. A prediction can still be sketched. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_bare_results_new(OxDocument *document);
