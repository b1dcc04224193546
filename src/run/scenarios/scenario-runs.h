/* The runs of a model's scenarios, computed in the background and only while they are wanted. A run
 * is computed again only when its program or its numbers change. Together they keep at most
 * OX_SCENARIO_RUNS_MAX_BYTES of rows, and thin them to fit. Scenario 0 is the saved values.
 *
 * They live on the main thread, whose main loop must turn. */
#pragma once

#include "results/overlay.h"
#include "run/session.h"

#define OX_SCENARIO_RUNS_MAX_BYTES G_GUINT64_CONSTANT(256000000)

typedef struct OxScenarioRuns OxScenarioRuns;

/* `changed` is called when runs have come or gone in the background. The model and the session
 * must last as long as the runs are used. */
OxScenarioRuns *ox_scenario_runs_new(const OxModel *model, OxSession *session,
                                     void (*changed)(gpointer data), gpointer data);
void ox_scenario_runs_free(OxScenarioRuns *runs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxScenarioRuns, ox_scenario_runs_free)

/* Call it after an edit, once the session knows of it. Those that are shown are always wanted. */
void ox_scenario_runs_update(OxScenarioRuns *runs, gboolean wants_all);
gboolean ox_scenario_runs_are_busy(const OxScenarioRuns *runs);

/* Both are lent until the next update or change, and NULL if there is none. A run that failed has
 * its rows so far. An outdated one stays only while its successor takes no more than a moment. */
OxResults *ox_scenario_runs_results(const OxScenarioRuns *runs, OxId scenario);
const char *ox_scenario_runs_failure(const OxScenarioRuns *runs, OxId scenario);

/* The dash of a scenario that is shown: from 1, unlike any other's, and kept while it is shown. */
guint ox_scenario_runs_pattern(const OxScenarioRuns *runs, OxId scenario);

/* A new array of OxOverlay: a line for each scenario that is shown and has rows. */
GArray *ox_scenario_runs_dup_overlays(const OxScenarioRuns *runs);
