/* What the form's two files share: check-fields.c has its widgets, and check-form.c the rest. */
#pragma once

#include "app/homework/check-desk.h"
#include "app/homework/check-form.h"
#include "app/homework/name-rows.h"
#include "app/panels/number-entry.h"

struct _OxCheckForm {
    GtkBox parent;
    OxDocument *document;
    OxCheckDesk *desk;
    OxCheck *check; /* what the fields say; replaced, and never changed, once the desk has it */
    gboolean value_follows_run;
    gboolean saves_when_judged;

    /* Rows of chips, in the order of the enums. */
    GtkWidget *kinds, *relations, *shapes, *polarities;
    OxNameRows *names, *settings;
    OxNumberEntry *time, *value, *tolerance;
    GtkWidget *add_name, *use_run, *title, *hint, *preview, *save;
};

/* check-fields.c. Building fills the fields from the form's check. */
void ox_check_form_build(OxCheckForm *self);
void ox_check_form_show_fields(OxCheckForm *self);

/* A new draft of what the fields say, with nothing that its kind has no use for. */
OxCheck *ox_check_form_read(OxCheckForm *self);

/* check-form.c: what the fields call. */
void ox_check_form_edited(OxCheckForm *self);
void ox_check_form_value_typed(OxCheckForm *self);
gboolean ox_check_form_store_tolerance(const char *text, gpointer form, GError **error);
void ox_check_form_use_run(OxCheckForm *self);
void ox_check_form_save(OxCheckForm *self);
void ox_check_form_cancel(OxCheckForm *self);
