/* How scenarios and their comparison are put into words. The caller frees what is returned, all of
 * which is plain text. */
#pragma once

#include "run/scenarios/comparison.h"

/* Of OxAssignment: "contact rate = 2 · cooling, factor = 0.2", and how many more if there are many.
 */
char *ox_words_for_changes(const OxModel *model, const GArray *changes);

/* Says which values of a scenario have no effect; NULL if all have one. */
char *ox_words_for_idle_values(const OxModel *model, OxId scenario);

char *ox_words_for_row(const OxModel *model, const OxComparedRow *row);

/* Lent by the model; or NULL. */
const char *ox_units_of_row(const OxModel *model, const OxComparedRow *row);

/* The `unit` for the words below: a network's values are written with it. Else NULL. */
const char *ox_unit_in_values(const OxModel *model, const OxComparedRow *row);

/* "Final values", "Values at time 12". */
char *ox_words_for_measure(const OxComparison *comparison);

/* A case's value in a row, or what stands in for it. */
char *ox_words_for_value(const OxComparison *comparison, const OxComparedRow *row, guint place,
                         const char *unit);

/* Against the baseline: "+12.3 (+8.8%)", or briefly "+8.8%"; "no change"; or, if there is nothing
 * to compare, an empty text. */
char *ox_words_for_change(const OxComparison *comparison, const OxComparedRow *row, guint place,
                          const char *unit, gboolean briefly);
