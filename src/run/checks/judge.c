#include "run/checks/judge.h"

#include "model/discrete.h"
#include "model/edit.h"
#include "model/near-names.h"
#include "model/readiness.h"
#include "model/scenarios/picking.h"
#include "run/checks/lines.h"
#include "sim/sim.h"

#include <glib/gi18n.h>

/* Beyond 128 MB of curves, further checks get a run of their own. */
#define MOST_KEPT_VALUES 16000000

/* The model under one set of changed settings. */
typedef struct {
    OxModel *model;
    char *refusal; /* of the settings */
    OxProgram *program;
    OxRunInputs *inputs;
    char *hindrance; /* why there is no run, once one was asked for */
    double n_steps;
} Case;

/* A check that waits for a run. */
typedef struct {
    guint place;
    GArray *columns; /* guint */
    GArray *values;  /* double: their sum in each row */
    double largest;
} Probe;

typedef struct {
    const GPtrArray *checks;
    GPtrArray *verdicts;
    const OxPatience *patience;
    gint64 deadline;
} Judge;

static gboolean gives_up(const Judge *judge)
{
    return (judge->patience->cancelled && *judge->patience->cancelled) ||
           g_get_monotonic_time() >= judge->deadline;
}

static OxVerdict *fail_for_time(void)
{
    return ox_verdict_fail(_("The model takes too long to check."));
}

static void clear_case(Case *self)
{
    ox_model_free(self->model);
    g_free(self->refusal);
    g_clear_pointer(&self->program, ox_program_unref);
    g_clear_pointer(&self->inputs, ox_run_inputs_free);
    g_free(self->hindrance);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, clear_case)

static void clear_probe(gpointer data)
{
    Probe *probe = data;
    g_array_unref(probe->columns);
    g_array_unref(probe->values);
}

static char *compile(Case *self)
{
    if (!ox_model_wants_to_run(self->model))
        return g_strdup(_("The model does not run yet."));
    g_autoptr(GPtrArray) problems = ox_model_check(self->model);
    if (!ox_problems_first_error(problems))
        self->program = ox_program_compile(self->model, problems);
    if (!self->program)
        /* Translators: %s is a whole sentence about what is missing. */
        return g_strdup_printf(_("The model does not run yet. %s"),
                               ox_problems_first_error(problems)->message);
    self->inputs = ox_run_inputs_new(self->program, self->model);
    self->n_steps = (self->inputs->stop - self->inputs->start) / self->inputs->dt;
    if (self->n_steps <= OX_MOST_CHECKED_STEPS)
        return NULL;
    return g_strdup_printf(_("The run is too long to check: the limit is %d steps."),
                           OX_MOST_CHECKED_STEPS);
}

static gboolean can_run(Case *self)
{
    if (!self->program && !self->hindrance)
        self->hindrance = compile(self);
    return !self->hindrance;
}

/* A slip of the keys is the commonest reason, and the hardest for a learner to see. */
static OxVerdict *fail_for_name(const OxModel *model, const char *name, const GError *error)
{
    g_autoptr(OxModel) wanted = ox_model_new();
    ox_model_add_element(wanted, OX_CONVERTER, name, 0, OX_NOWHERE);
    g_autoptr(GArray) pairs = ox_near_names(model, wanted);
    if (pairs->len == 0 || strchr(name, '[') || ox_model_settings(model)->network)
        return ox_verdict_fail("%s", error->message);
    return ox_verdict_fail(_("There is no element named “%s”, though there is “%s”."), name,
                           ox_model_element(model, g_array_index(pairs, OxNamePair, 0).ours)->name);
}

static OxVerdict *find_fault_in_names(const OxModel *model, char **names, OxCheckKind kind)
{
    if (!*names)
        return ox_verdict_fail(_("The check names no element."));
    if (kind == OX_CHECK_LOOP && names[1])
        return ox_verdict_fail(_("A check of a loop can name only one element."));
    for (; *names; names++) {
        g_autoptr(GArray) cells = NULL;
        g_autoptr(GError) error = NULL;
        if (!ox_pick_values(model, *names, &cells, &error))
            return fail_for_name(model, *names, error);
    }
    return NULL;
}

static Probe probe_new(const Case *self, guint place, char **names)
{
    const OxColumns *columns = ox_program_columns(self->program);
    Probe probe = {place, g_array_new(FALSE, FALSE, sizeof(guint)),
                   g_array_new(FALSE, FALSE, sizeof(double))};
    for (; *names; names++) {
        g_autoptr(GArray) cells = NULL;
        OxId id = ox_pick_values(self->model, *names, &cells, NULL)->item.id;
        guint count = ox_columns_n_cells(columns, id);
        for (guint i = 0; i < (cells ? cells->len : count); i++) {
            guint column =
                ox_columns_find(columns, id) + (cells ? g_array_index(cells, guint, i) : i);
            g_array_append_val(probe.columns, column);
        }
    }
    return probe;
}

static void read_row(Probe *probe, const OxSim *sim)
{
    double sum = 0;
    for (guint i = 0; i < probe->columns->len; i++) {
        double value = ox_sim_value(sim, g_array_index(probe->columns, guint, i));
        probe->largest = fmax(probe->largest, fabs(value));
        sum += value;
    }
    g_array_append_val(probe->values, sum);
}

static OxVerdict *judge_probe(const OxCheck *check, const Probe *probe, OxTrace trace)
{
    if (trace.count == 0)
        return ox_verdict_fail(_("The model does not run yet. %s"),
                               trace.failure ? trace.failure : "");
    if (probe->columns->len == 0)
        return ox_verdict_fail(_("It has no values in a run."));
    trace.values = &g_array_index(probe->values, double, 0);
    trace.largest = probe->largest;
    return ox_verdict_of_trace(check, &trace);
}

/* Gives the probes their verdicts, and drops them. */
static void run(const Judge *judge, const Case *self, GArray *probes)
{
    g_assert(self->inputs); /* only a case that can run gets probes */
    g_autoptr(OxSim) sim = ox_sim_new(self->program, self->inputs);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    gboolean whole = TRUE;
    while (whole && ox_sim_next(sim)) {
        g_array_append_vals(times, &(double){ox_sim_time(sim)}, 1);
        for (guint i = 0; i < probes->len; i++)
            read_row(&g_array_index(probes, Probe, i), sim);
        whole = !gives_up(judge);
    }
    const OxTrace trace = {.times = (const double *)(gpointer)times->data,
                           .count = times->len,
                           .dt = self->inputs->dt,
                           .noisy = ox_model_is_stochastic(self->model),
                           .failure = ox_sim_failure(sim) ? ox_sim_failure(sim)->message : NULL};
    for (guint i = 0; i < probes->len; i++) {
        const Probe *probe = &g_array_index(probes, Probe, i);
        judge->verdicts->pdata[probe->place] =
            whole ? judge_probe(judge->checks->pdata[probe->place], probe, trace) : fail_for_time();
    }
    g_array_set_size(probes, 0);
}

/* NULL if it takes a run to tell, and there can be one. */
static OxVerdict *judge_without_run(const OxCheck *check, char **names, Case *self)
{
    OxVerdict *fault = find_fault_in_names(self->model, names, check->kind);
    if (fault)
        return fault;
    if (self->refusal)
        return ox_verdict_fail("%s", self->refusal);
    g_autoptr(GArray) cells = NULL;
    if (check->kind == OX_CHECK_LOOP)
        return ox_verdict_of_loops(check, self->model,
                                   ox_pick_values(self->model, *names, &cells, NULL));
    return can_run(self) ? NULL : ox_verdict_fail("%s", self->hindrance);
}

/* Judges the check at `first` and all later ones with the same settings. */
static void judge_case(const Judge *judge, const OxModel *model, guint first)
{
    const char *settings = ((const OxCheck *)judge->checks->pdata[first])->settings;
    g_auto(Case) self = {ox_model_copy(model)};
    g_autoptr(GError) error = NULL;
    if (!ox_check_apply_settings(self.model, settings, &error))
        self.refusal = g_strdup(error->message);

    g_autoptr(GArray) probes = g_array_new(FALSE, FALSE, sizeof(Probe));
    g_array_set_clear_func(probes, clear_probe);
    for (guint i = first; i < judge->checks->len && !gives_up(judge); i++) {
        const OxCheck *check = judge->checks->pdata[i];
        if (g_strcmp0(check->settings, settings) != 0)
            continue;
        g_auto(GStrv) names = ox_check_lines(check->names);
        judge->verdicts->pdata[i] = judge_without_run(check, names, &self);
        if (judge->verdicts->pdata[i])
            continue;
        Probe probe = probe_new(&self, i, names);
        if (g_array_append_val(probes, probe)->len * self.n_steps >= MOST_KEPT_VALUES)
            run(judge, &self, probes);
    }
    if (probes->len > 0)
        run(judge, &self, probes);
}

GPtrArray *ox_checks_judge(const GPtrArray *checks, const OxModel *model,
                           const OxPatience *patience)
{
    static const OxPatience usual = {NULL, OX_CHECKING_SECONDS};
    Judge judge = {checks, g_ptr_array_new_with_free_func((GDestroyNotify)ox_verdict_free),
                   patience ? patience : &usual};
    judge.deadline = g_get_monotonic_time() + (gint64)(judge.patience->seconds * G_USEC_PER_SEC);
    g_ptr_array_set_size(judge.verdicts, (int)checks->len);
    for (guint i = 0; i < checks->len; i++) {
        if (!judge.verdicts->pdata[i] && !gives_up(&judge))
            judge_case(&judge, model, i);
        if (!judge.verdicts->pdata[i])
            judge.verdicts->pdata[i] = fail_for_time();
    }
    return judge.verdicts;
}
