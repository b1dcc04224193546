/* The sidebar's faces other than the model's, each a few tabs. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* With the tabs "scenarios", "sweep", "data" and "fit". */
GtkWidget *ox_explore_face_new(OxDocument *document);

/* With the tabs "about", "story", "predict" and "checks". */
GtkWidget *ox_lesson_face_new(OxDocument *document);

void ox_face_show(GtkWidget *face, const char *tab);
GtkWidget *ox_face_get_shown(GtkWidget *face);

/* Gives each tab of a stack switcher the width of its own title, and shortens titles sooner than
 * widen the sidebar. GTK makes a new label for a new title, so call it after each change. */
void ox_tabs_fit(GtkWidget *switcher);
