/* What the parts of the table editor share. The editor owns them all. */
#pragma once

#include "app/tables/editor.h"
#include "draw/chart/points-chart.h"
#include "model/points-edit.h"
#include "model/table-edit.h"

#include <glib/gi18n.h>

#define OX_GRID_MOST_ROWS 50

typedef struct {
    gboolean active;
    gboolean moves_x, moves_y; /* the pointer has left the start in that direction */
    OxPlot plot;               /* the axes at the start, by which the pointer is read throughout */
    OxPoint from;              /* the point's values then */
} OxPointDrag;

typedef struct {
    GtkWidget *box, *x, *y;
    guint number; /* of the point that it is named for */
} OxGridRow;

typedef struct {
    GtkWidget *rows_box, *x_heading, *y_heading, *pager, *page_label;
    OxGridRow rows[OX_GRID_MOST_ROWS];
    guint n_rows, page_size;
    guint first;             /* the point in the top row */
    guint moved, moved_from; /* a point that typing sorted elsewhere, and the row that it left */
    guint idle;
    char *pasted; /* into a cell, and waiting to be read as a whole table */
} OxPointGrid;

struct _OxTableEditor {
    GtkBox parent;
    OxSubject subject;
    guint chosen;
    int hovered;
    OxRange used;  /* the inputs that the run read; NAN if unknown */
    double cursor; /* the one at the cursor */

    GtkWidget *curve;
    OxPointDrag drag;
    guint held_key; /* its repeats join one undo step, while the model stays at `held_revision` */
    guint64 held_revision;

    OxPointGrid grid;
    GtkWidget *reading, *beyond, *beyond_words, *notice;
    GtkWidget *name, *users, *unshare, *others;
};

/* editor.c. The points are NULL once the element or its table has gone. */
const GArray *ox_table_editor_points(const OxTableEditor *self);
GArray *ox_table_editor_dup_points(const OxTableEditor *self);
OxBetween ox_table_editor_between(const OxTableEditor *self);
void ox_table_editor_choose(OxTableEditor *self, guint index);

/* Stores points as one undo step, whose label is translated, and chooses one of them. */
void ox_table_editor_store(OxTableEditor *self, const char *step, const GArray *points,
                           guint chosen);

/* Says how an edit went, until the next one. */
void ox_table_editor_notify(OxTableEditor *self, const char *text, gboolean is_refusal);

/* commands.c */
void ox_table_editor_install_commands(GtkWidgetClass *class);
void ox_table_editor_paste_text(OxTableEditor *self, const char *text);

/* curve.c and curve-keys.c */
GtkWidget *ox_table_curve_new(OxTableEditor *self);
void ox_table_curve_refresh(OxTableEditor *self);
void ox_table_curve_cancel_drag(OxTableEditor *self);
void ox_table_curve_add_keys(OxTableEditor *self);

/* grid.c */
GtkWidget *ox_table_grid_new(OxTableEditor *self, guint page_size);
void ox_table_grid_refresh(OxTableEditor *self);
void ox_table_grid_reveal(OxTableEditor *self); /* scrolls to the chosen point's row */

/* reading.c: what the run read. The caller frees the input's name. */
void ox_table_reading_build(OxTableEditor *self, GtkWidget *box);
void ox_table_reading_refresh(OxTableEditor *self);
char *ox_table_editor_dup_input_name(const OxTableEditor *self);

/* sharing.c */
void ox_table_sharing_build(OxTableEditor *self, GtkWidget *box);
void ox_table_sharing_refresh(OxTableEditor *self);

/* "a, b and 3 more": those who read a table, but for one; NULL if nobody. The caller frees it. */
char *ox_table_dup_users(const OxModel *model, OxId table, OxId except);
