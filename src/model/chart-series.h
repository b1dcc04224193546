/* A chart's list of series, each an element or some cells of an array, and what it comes to. */
#pragma once

#include "model/model.h"

/* So many cells of one series are drawn as lines; a table or a readout takes far more. */
#define OX_MOST_CELL_LINES 16U
#define OX_MOST_CELL_COLUMNS 5000U
guint ox_chart_most_cells(OxChartKind kind);

/* The pattern (see cells.h) of each series; it is empty for a whole element. The caller frees the
 * list. */
GStrv ox_chart_dup_patterns(const OxChart *chart);

/* `pattern` may be NULL. */
void ox_chart_append(OxChart *draft, OxId element, const char *pattern);
void ox_chart_forget(OxChart *draft, OxId element);

/* Appends "name", "name[a, b]" or "R1.v". FALSE if there is no such element. */
gboolean ox_chart_append_named(OxChart *draft, const OxModel *model, const char *name);

/* Gives a series its new pattern, for the caller to free: empty for all, or NULL to drop it. */
typedef char *(*OxPatternFunc)(OxId element, const char *pattern, gpointer data);

/* Edits every series of cells in every chart, and the cell of every observation, which is left
 * without an element if it is dropped. */
void ox_model_edit_patterns(OxModel *model, OxPatternFunc edit, gpointer data);

/* One line or column. An element that is no array is its own cell 0. */
typedef struct {
    OxId element;
    guint cell;
} OxSeries;

/* The one curve of a run that an element and a pattern name; FALSE if there is none. Without a
 * pattern, an array stands for its first cell only if `or_first`. */
gboolean ox_series_pick(const OxModel *model, OxId id, const char *pattern, gboolean or_first,
                        OxSeries *series);

void ox_chart_append_series(OxChart *draft, const OxModel *model, OxSeries series);

/* The OxSeries that a chart draws, with defaults filled in, for the caller to free. `n_left_out`,
 * if given, counts the cells beyond the limits. */
GArray *ox_chart_series(const OxModel *model, const OxChart *chart, guint *n_left_out);

/* The place of a series in such an array, or -1. */
int ox_series_find(const GArray *list, OxSeries wanted);

/* Lent until the next edit: the unit of a part's variable, or those of an element; or NULL. */
const char *ox_series_units(const OxModel *model, OxSeries series);
