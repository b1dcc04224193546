/* Sets of a survey's vertices that grow by joining. A set knows how far its vertices are above one
 * another, and by which branches they were joined. It borrows the survey and the branches. */
#pragma once

#include "model/network/diagnosis/survey.h"

typedef struct OxForest OxForest;

OxForest *ox_forest_new(const OxWiringSurvey *survey);
void ox_forest_free(OxForest *forest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxForest, ox_forest_free)

/* The same for all vertices of one set. */
guint ox_forest_root(OxForest *forest, guint vertex);

/* A vertex's height above its root. */
double ox_forest_height(OxForest *forest, guint vertex);

/* Joins the ends, the first `across` above the second. FALSE if they were in one set already. */
gboolean ox_forest_join(OxForest *forest, const OxBranch *branch, double across);

/* The OxBranch of the loop that a branch would close, itself first; for the caller to free. */
GPtrArray *ox_forest_loop(const OxForest *forest, const OxBranch *closing);
