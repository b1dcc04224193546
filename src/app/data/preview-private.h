/* What the parts of the preview of a table share. */
#pragma once

#include "app/document.h"
#include "app/panels/parts.h"
#include "formats/data/data.h"
#include "run/errand.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define OX_TYPE_PREVIEW_DIALOG (ox_preview_dialog_get_type())
G_DECLARE_FINAL_TYPE(OxPreviewDialog, ox_preview_dialog, OX, PREVIEW_DIALOG, AdwWindow)

/* What is to become of a series of the table. */
typedef struct {
    char *name;
    gboolean taken;
    OxSeries measured;
} OxFate;

typedef struct {
    GtkWidget *separator, *mark, *first_line, *layout, *time_column, *style, *unit, *origin;
    GtkWidget *fractions, *skip;
    gboolean filling; /* they are being set, and not by the user */
} OxChoiceControls;

struct _OxPreviewDialog {
    AdwWindow parent;
    OxDocument *document;
    OxModel *model;
    OxErrand *errand;
    char *path; /* NULL for pasted text */
    char *name;
    char *text; /* NULL until the file is loaded; it never changes afterwards */

    OxDataChoices choices;
    char *origin;       /* the one in the choices */
    OxDataTable *table; /* NULL until it is read */
    GArray *fates;      /* OxFate, for the last table that had series */
    guint most_columns;

    OxChoiceControls controls;
    GtkWidget *side, *add, *spinner;
    AdwBin *alarm, *sample, *columns, *remarks;
};

/* preview-dialog.c */
void ox_preview_read_again(OxPreviewDialog *self);
void ox_preview_count_taken(OxPreviewDialog *self);

/* choices.c: the controls for how the table is read. */
GtkWidget *ox_preview_choices_new(OxPreviewDialog *self);
void ox_preview_choices_refresh(OxPreviewDialog *self);

/* columns.c: what each series measures, and whether it is taken. */
void ox_preview_match_columns(OxPreviewDialog *self);
GtkWidget *ox_preview_columns_new(OxPreviewDialog *self);

/* sample.c: the first rows as they were understood; or the text round a line, which may be 0. */
GtkWidget *ox_preview_rows_new(const OxDataTable *table, const OxModel *model);
GtkWidget *ox_preview_lines_new(const char *text, guint line);

/* remarks.c. The first gives NULL if there is no error, and the second if there is nothing else. */
GtkWidget *ox_preview_alarm_new(const GPtrArray *problems, OxDataQuestion question);
GtkWidget *ox_preview_remarks_new(const GPtrArray *problems);

/* For a file that gave no text. */
GtkWidget *ox_preview_refusal_new(const OxProblem *error);

/* A box that starts with a heading. */
GtkWidget *ox_preview_section_new(const char *heading);
