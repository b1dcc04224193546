/* The form for one step of a story. Each change is one undo step.
 *
 * Signal:
 *   "moved" (guint place)  the step is now at this place */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

#define OX_TYPE_STEP_FORM (ox_step_form_get_type())
G_DECLARE_FINAL_TYPE(OxStepForm, ox_step_form, OX, STEP_FORM, GtkBox)

GtkWidget *ox_step_form_new(OxDocument *document);

/* Call it again after every edit and change of selection. There must be such a step. */
void ox_step_form_show(OxStepForm *self, guint place);
void ox_step_form_start_caption(OxStepForm *self);
