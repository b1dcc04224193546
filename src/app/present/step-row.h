/* A step in the list of a story: a toggle button with its number, caption and what it reveals. */
#pragma once

#include "model/model.h"

#include <gtk/gtk.h>

GtkWidget *ox_step_row_new(void);
void ox_step_row_show(GtkWidget *row, const OxModel *model, guint place);
