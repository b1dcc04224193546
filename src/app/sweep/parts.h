/* The parts of the Many Runs page. Each is floating, follows the runs by itself, and keeps them
 * alive. */
#pragma once

#include "app/sweep/many-runs.h"

#include <gtk/gtk.h>

/* How many runs, or for which slider; their progress; and what went wrong. */
GtkWidget *ox_status_card_new(OxManyRuns *runs);

/* A row for each number that may vary. */
GtkWidget *ox_doubt_list_new(OxManyRuns *runs);

/* The list's row for the doubt at a place, which it shows again when it is told to. */
GtkWidget *ox_doubt_row_new(OxManyRuns *runs, guint place);
void ox_doubt_row_show(GtkWidget *part);

/* From now on it edits nothing, so that half-typed text cannot land on another number. */
void ox_doubt_row_retire(GtkWidget *part);

/* What matters most. */
GtkWidget *ox_ranking_card_new(OxManyRuns *runs);

/* A vertical box with a zeroed state of this size, whose first member is set to the runs. */
GtkWidget *ox_sweep_part_new(OxManyRuns *runs, gsize state_size);
gpointer ox_sweep_part_state(GtkWidget *part);

/* Calls `show` now, and whenever the runs emit this signal. */
void ox_sweep_part_follow(GtkWidget *part, const char *signal, void (*show)(GtkWidget *part));

/* A compact choice among translated titles, of which the last is NULL. */
GtkWidget *ox_sweep_menu_new(const char *name, const char *const *titles);

/* Lets its button cut a title short, for titles that are the user's own. */
void ox_sweep_menu_allow_long_titles(GtkWidget *menu);
