/* The columns that the names of --var stand for. The list of names may be NULL. */
#pragma once

#include "model/model.h"
#include "results/columns.h"

/* FALSE after printing a usage error. */
gboolean ox_option_check_vars(const OxModel *model, char **names);

/* Appends the columns (guint) of names that passed the check. */
void ox_option_choose_vars(const OxModel *model, const OxColumns *columns, char **names,
                           GArray *chosen);

/* A new array of those columns, or without names of all that are worth printing. */
GArray *ox_option_dup_columns(const OxModel *model, const OxColumns *columns, char **names);
