/* Cards in as many equal columns as fit. The columns depend on the width alone, so those of several
 * shelves line up, and the arrow keys lead from one shelf to the next. It owns its children, which
 * are added with gtk_widget_set_parent(). */
#pragma once

#include <gtk/gtk.h>

GtkWidget *ox_shelf_new(void);
