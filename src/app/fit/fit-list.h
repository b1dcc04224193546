/* A card of the Fit page that lists the observations or the sliders, each with a check box and its
 * figures. A long list has a field to search it. */
#pragma once

#include "app/fit/fitter.h"

#include <gtk/gtk.h>

/* It references the fitter, and follows it. */
GtkWidget *ox_fit_list_new(OxFitter *fitter, OxItemType type);
