/* A document's scenarios at work: it keeps their runs, puts those that are shown on the charts, and
 * carries out what the user asks of them, each as one undo step. The document owns it.
 *
 * Signals:
 *   "figures-changed"    while it is watched, a moment after a comparison would come out otherwise
 *   "kept" (guint OxId)  the user has made this scenario, and may want to name it */
#pragma once

#include "app/document.h"
#include "run/scenarios/comparison.h"

#include <gtk/gtk.h>

#define OX_TYPE_SCENARIO_DESK (ox_scenario_desk_get_type())
G_DECLARE_FINAL_TYPE(OxScenarioDesk, ox_scenario_desk, OX, SCENARIO_DESK, GObject)

/* Lent; it is made when first asked for. */
OxScenarioDesk *ox_scenario_desk_of(OxDocument *document);
const OxScenarioRuns *ox_scenario_desk_get_runs(OxScenarioDesk *self);

/* While the widget is mapped, every scenario is run, shown or not. It must hold the document. */
void ox_scenario_desk_watch(OxScenarioDesk *self, GtkWidget *widget);
OxComparison *ox_scenario_desk_compare(OxScenarioDesk *self, OxMeasure measure,
                                       OxOutcomes outcomes);

/* Makes a scenario of the present sliders, or says in a message why not. */
void ox_scenario_desk_keep(OxScenarioDesk *self);
void ox_scenario_desk_update(OxScenarioDesk *self, OxId scenario);
void ox_scenario_desk_show(OxScenarioDesk *self, OxId scenario, gboolean shown);
gboolean ox_scenario_desk_rename(OxScenarioDesk *self, OxId scenario, const char *name,
                                 GError **error);
void ox_scenario_desk_forget_idle_values(OxScenarioDesk *self, OxId scenario);
void ox_scenario_desk_delete(OxScenarioDesk *self, OxId scenario);

/* These also take 0, for the saved values. */
void ox_scenario_desk_load(OxScenarioDesk *self, OxId scenario);
void ox_scenario_desk_set_baseline(OxScenarioDesk *self, OxId scenario);
