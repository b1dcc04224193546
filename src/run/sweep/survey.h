/* A sweep made for the charts: bands or a fan as overlays, and a ranking, which fill in as the runs
 * end. One thread computes it while another takes what was found so far. */
#pragma once

#include "model/chart-series.h"
#include "results/overlay.h"
#include "run/sweep/batch.h"

/* It owns its members. */
typedef struct {
    OxEndings endings;
    GArray *overlays;
    gboolean is_whole;                  /* all runs are in */
    OxRanking *rankings[OX_N_OUTCOMES]; /* of the ranked series; NULL if there is no ranking */
} OxFindings;

void ox_findings_free(OxFindings *findings);

/* The OxSeries of all the model's time charts, each once, for the caller to free. */
GArray *ox_survey_list_series(const OxModel *model);

typedef struct OxSurvey OxSurvey;

/* Takes over a sweep that has no columns or times yet. The ranked series need not be among the
 * others; its element may be 0. */
OxSurvey *ox_survey_new(OxSweep *sweep, const GArray *series, OxSeries ranked);
void ox_survey_free(OxSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxSurvey, ox_survey_free)

void ox_survey_compute(OxSurvey *survey, const atomic_bool *cancelled);

/* From any thread: the share that is done; and the newest findings, for the caller to free, or NULL
 * if they were taken. Quick work has only its last. */
double ox_survey_progress(const OxSurvey *survey);
OxFindings *ox_survey_take_findings(OxSurvey *survey);
