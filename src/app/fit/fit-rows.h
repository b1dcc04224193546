/* The words and figures of the Fit page. The caller frees all texts. */
#pragma once

#include "app/fit/fitter.h"

/* An observation or a slider in a list. */
typedef struct {
    char *figure; /* beside its title */
    char *detail; /* under it, or NULL */
    gboolean is_doubtful;
} OxFitRow;

char *ox_fit_row_dup_title(const OxModel *model, const OxItem *item);
OxFitRow ox_fit_row_describe(OxFitter *fitter, const OxItem *item);

/* An error of a whole fit: "12.3%", or a dash if there is none. */
char *ox_fit_dup_percent(double error);

/* How a fit ended. `n_others` moved sliders were saved along with the fitted ones. */
char *ox_fit_dup_news(const OxFit *fit, guint n_others);
