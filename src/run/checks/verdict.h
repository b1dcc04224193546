/* What became of one check, and how that follows from a curve or from a model's loops. */
#pragma once

#include "model/model.h"

typedef struct {
    gboolean passed;
    char *reason;          /* why not, as a translated sentence */
    gboolean tells_of_run; /* the reason gives away values or a shape */
    double value;          /* that a check of a value found; else NAN */
} OxVerdict;

/* The sum of what a check names, in each row of a run. It borrows its arrays. */
typedef struct {
    const double *times, *values;
    gsize count;    /* at least one */
    double largest; /* of the terms, in size */
    double dt;
    gboolean noisy;      /* the model has random draws */
    const char *failure; /* why the run ended early, or NULL */
} OxTrace;

/* All give a new verdict. */
OxVerdict *ox_verdict_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
OxVerdict *ox_verdict_of_trace(const OxCheck *check, const OxTrace *trace);
OxVerdict *ox_verdict_of_loops(const OxCheck *check, const OxModel *model,
                               const OxElement *element);

void ox_verdict_free(OxVerdict *verdict);
guint ox_verdicts_count_passed(const GPtrArray *verdicts);
