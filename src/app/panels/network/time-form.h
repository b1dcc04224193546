/* The time settings of a network: a button that names the span, with a form in its popover. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_time_form_button_new(OxDocument *document);
