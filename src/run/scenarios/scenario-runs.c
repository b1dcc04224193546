#include "run/scenarios/scenario-runs.h"

#include "results/writer.h"
#include "run/errand.h"
#include "run/scenarios/scenario-run.h"

/* For so long an outdated run stands in for its successor, so that charts do not flicker. */
#define PATIENCE (150 * G_TIME_SPAN_MILLISECOND)

/* It begins with its run, and is cleared as that is. */
typedef struct {
    OxScenarioRun run; /* without a plan while it is not wanted */
    gboolean is_due;   /* the results are not those of the plan */
    gboolean is_shown;
    guint pattern;
} Entry;

typedef struct {
    GArray *runs; /* OxScenarioRun */
    OxModel *model;
    atomic_uint n_done;
    guint n_taken;
    gint64 begun;
} Work;

struct OxScenarioRuns {
    const OxModel *model;
    OxSession *session;
    void (*changed)(gpointer data);
    gpointer data;
    GArray *entries; /* Entry, by rising scenario */
    OxErrand *errand;
};

static Entry *entry_at(const OxScenarioRuns *runs, guint index)
{
    return &g_array_index(runs->entries, Entry, index);
}

static Entry *find_entry(const OxScenarioRuns *runs, OxId scenario)
{
    for (guint i = 0; i < runs->entries->len; i++)
        if (entry_at(runs, i)->run.scenario == scenario)
            return entry_at(runs, i);
    return NULL;
}

static gpointer begin(gpointer owner)
{
    const OxScenarioRuns *runs = owner;
    Work *work = g_new0(Work, 1);
    work->runs = g_array_new(FALSE, FALSE, sizeof(OxScenarioRun));
    work->model = ox_model_copy(runs->model);
    work->begun = g_get_monotonic_time();
    g_array_set_clear_func(work->runs, ox_scenario_run_clear);
    /* Those that are on the charts come first. */
    for (int shown = TRUE; shown >= FALSE; shown--) {
        for (guint i = 0; i < runs->entries->len; i++) {
            const Entry *entry = entry_at(runs, i);
            if (!entry->is_due || entry->is_shown != shown)
                continue;
            OxScenarioRun run = {entry->run.scenario, ox_plan_copy(entry->run.plan),
                                 entry->run.stride};
            g_array_append_val(work->runs, run);
        }
    }
    return work;
}

static void compute(gpointer data, const atomic_bool *cancelled)
{
    Work *work = data;
    for (guint i = 0; i < work->runs->len; i++) {
        ox_scenario_run_compute(&g_array_index(work->runs, OxScenarioRun, i), work->model,
                                cancelled);
        if (*cancelled)
            return;
        work->n_done++;
    }
}

static gboolean drop_outdated(const OxScenarioRuns *runs)
{
    gboolean dropped = FALSE;
    for (guint i = 0; i < runs->entries->len; i++) {
        Entry *entry = entry_at(runs, i);
        if (entry->is_due && (entry->run.results || entry->run.failure)) {
            ox_scenario_run_forget(&entry->run);
            dropped = TRUE;
        }
    }
    return dropped;
}

/* Work is cancelled whenever an entry that it is for changes, so its runs are still wanted. */
static void take_runs(gpointer owner, gpointer data)
{
    const OxScenarioRuns *runs = owner;
    Work *work = data;
    guint n_done = work->n_done;
    gboolean changed = work->n_taken < n_done;
    for (; work->n_taken < n_done; work->n_taken++) {
        OxScenarioRun *run = &g_array_index(work->runs, OxScenarioRun, work->n_taken);
        Entry *entry = find_entry(runs, run->scenario);
        ox_scenario_run_forget(&entry->run);
        entry->run.results = g_steal_pointer(&run->results);
        entry->run.failure = g_steal_pointer(&run->failure);
        entry->is_due = FALSE;
    }
    if (g_get_monotonic_time() - work->begun > PATIENCE)
        changed |= drop_outdated(runs);
    if (changed)
        runs->changed(runs->data);
}

static void free_work(gpointer work)
{
    g_array_unref(((Work *)work)->runs);
    ox_model_free(((Work *)work)->model);
    g_free(work);
}

/* Shares halve, so that one more scenario seldom has the others computed again. */
static guint64 stride_for(const OxPlan *plan, guint n_wanted)
{
    const OxRunInputs *inputs = plan->inputs;
    double steps = fmin(fmax(round((inputs->stop - inputs->start) / inputs->dt), 0), 1e15);
    guint64 share = OX_SCENARIO_RUNS_MAX_BYTES >> (n_wanted > 1 ? g_bit_storage(n_wanted - 1) : 0);
    guint n_columns = ox_columns_count(ox_program_columns(plan->program));
    return MAX(ox_results_stride_for(n_columns, (guint64)steps, share),
               ox_plan_stride(plan, inputs->dt));
}

/* Takes over the plan, which may be NULL. TRUE if there is other work to do than before. */
static gboolean replan(Entry *entry, OxPlan *plan, guint n_wanted)
{
    OxScenarioRun *run = &entry->run;
    gboolean was_due = entry->is_due;
    if (!plan) {
        ox_scenario_run_clear(run);
        entry->is_due = FALSE;
        return was_due;
    }
    guint64 stride = stride_for(plan, n_wanted);
    if (run->plan && run->stride == stride && ox_plan_shared_until(run->plan, plan) == HUGE_VAL) {
        ox_plan_free(plan);
        return FALSE;
    }
    g_clear_pointer(&run->plan, ox_plan_free);
    run->plan = plan;
    run->stride = stride;
    entry->is_due = TRUE;
    return TRUE;
}

static gboolean is_pattern_taken(const OxScenarioRuns *runs, guint pattern)
{
    for (guint i = 0; i < runs->entries->len; i++)
        if (entry_at(runs, i)->is_shown && entry_at(runs, i)->pattern == pattern)
            return TRUE;
    return pattern == 0;
}

/* One that is shown again has its old dash back, if that is free. */
static void follow_shown(const OxScenarioRuns *runs, Entry *entry, gboolean shown)
{
    if (shown && !entry->is_shown && is_pattern_taken(runs, entry->pattern))
        for (entry->pattern = 1; is_pattern_taken(runs, entry->pattern);)
            entry->pattern++;
    entry->is_shown = shown;
}

/* Leaves an entry for the saved values and one for each scenario. TRUE if work was dropped. */
static gboolean follow_scenarios(OxScenarioRuns *runs)
{
    gboolean dropped = FALSE;
    for (guint i = runs->entries->len; i-- > 1;) {
        if (!ox_model_scenario(runs->model, entry_at(runs, i)->run.scenario)) {
            dropped |= entry_at(runs, i)->is_due;
            g_array_remove_index(runs->entries, i);
        }
    }
    guint place = 1;
    OX_FOR_EACH(OxScenario, scenario, ox_model_items(runs->model, OX_ITEM_SCENARIO)) {
        if (!find_entry(runs, scenario->item.id))
            g_array_insert_vals(runs->entries, place, &(Entry){.run = {scenario->item.id}}, 1);
        follow_shown(runs, entry_at(runs, place++), scenario->shown);
    }
    return dropped;
}

void ox_scenario_runs_update(OxScenarioRuns *runs, gboolean wants_all)
{
    gboolean has_other_work = follow_scenarios(runs), has_work = FALSE;
    guint n_wanted = 0;
    for (guint i = 0; i < runs->entries->len; i++)
        n_wanted += wants_all || entry_at(runs, i)->is_shown;
    for (guint i = 0; i < runs->entries->len; i++) {
        Entry *entry = entry_at(runs, i);
        OxPlan *plan = wants_all || entry->is_shown
                           ? ox_session_dup_scenario_plan(runs->session, entry->run.scenario)
                           : NULL;
        has_other_work |= replan(entry, plan, n_wanted);
        has_work |= entry->is_due;
    }
    if (has_other_work && has_work)
        ox_errand_request(runs->errand, 0);
    else if (has_other_work)
        ox_errand_cancel(runs->errand);
}

gboolean ox_scenario_runs_are_busy(const OxScenarioRuns *runs)
{
    return ox_errand_is_busy(runs->errand);
}

OxResults *ox_scenario_runs_results(const OxScenarioRuns *runs, OxId scenario)
{
    const Entry *entry = find_entry(runs, scenario);
    OxResults *results = entry ? entry->run.results : NULL;
    return results && ox_results_n_rows(results) > 0 ? results : NULL;
}

const char *ox_scenario_runs_failure(const OxScenarioRuns *runs, OxId scenario)
{
    const Entry *entry = find_entry(runs, scenario);
    return entry ? entry->run.failure : NULL;
}

guint ox_scenario_runs_pattern(const OxScenarioRuns *runs, OxId scenario)
{
    const Entry *entry = find_entry(runs, scenario);
    return entry ? entry->pattern : 0;
}

GArray *ox_scenario_runs_dup_overlays(const OxScenarioRuns *runs)
{
    GArray *overlays = ox_overlays_new();
    OX_FOR_EACH(OxScenario, scenario, ox_model_items(runs->model, OX_ITEM_SCENARIO)) {
        OxId id = scenario->item.id;
        OxOverlay line = {OX_OVERLAY_LINE, scenario->name, ox_scenario_runs_results(runs, id),
                          .pattern = ox_scenario_runs_pattern(runs, id),
                          .may_run_away = ox_scenario_runs_failure(runs, id) != NULL};
        if (scenario->shown && line.run)
            ox_overlays_add(overlays, line);
    }
    return overlays;
}

OxScenarioRuns *ox_scenario_runs_new(const OxModel *model, OxSession *session,
                                     void (*changed)(gpointer data), gpointer data)
{
    static const OxErrandKind kind = {begin, compute, take_runs, take_runs, free_work};
    OxScenarioRuns *runs = g_new(OxScenarioRuns, 1);
    *runs =
        (OxScenarioRuns){model, session, changed, data, g_array_new(FALSE, TRUE, sizeof(Entry))};
    g_array_set_clear_func(runs->entries, ox_scenario_run_clear);
    g_array_set_size(runs->entries, 1);
    runs->errand = ox_errand_new(&kind, model, runs);
    return runs;
}

void ox_scenario_runs_free(OxScenarioRuns *runs)
{
    ox_errand_free(runs->errand);
    g_array_unref(runs->entries);
    g_free(runs);
}
