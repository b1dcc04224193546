/* What mirrors in a language that is read from right to left, and what does not. */
#pragma once

#include <gtk/gtk.h>

/* Mirrors all widgets if the user's language is read from right to left. GTK 4.8 does so only for a
 * program that is translated into that language. */
void ox_widgets_follow_language_direction(void);

/* For time, diagrams, numbers and formulas. It holds for the children that the widget has now,
 * but for popovers, since GTK does not pass a direction down. Gives the widget back. */
GtkWidget *ox_widget_keep_left_to_right(GtkWidget *widget);

/* GTK lays a paragraph out in the direction of its first letter, which jumbles a sentence that
 * opens with a quoted Hebrew name, and turns "cause → effect" round. Gives a copy with the unseen
 * marks that prevent that, or NULL if the text needs none. */
char *ox_text_dup_with_direction(const char *text);
