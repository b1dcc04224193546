/* The explanations of terms, where they appear in the window. */
#pragma once

#include "loops/loops.h"
#include "model/lessons/terms.h"

#include <gtk/gtk.h>

/* A small "?" that explains its term when it is pointed at or pressed. With no term it is hidden.
 */
GtkWidget *ox_term_button_new(OxTerm term);
void ox_term_button_set(GtkWidget *button, OxTerm term);

/* Adds the meaning to the tooltip that a control has, and tells it to screen readers. */
void ox_term_explain(GtkWidget *control, OxTerm term);

/* A loop of unknown polarity is one with a link that has no sign. */
OxTerm ox_term_of_loop(const OxLoop *loop);
