/* The plan is run once to score its loops, and once before that if they must be searched for. */
#include "run/dominance/scoring.h"

#include "loops/dominance/hunt.h"
#include "loops/dominance/tally.h"

#include <glib/gi18n.h>

/* Bounds on the rows of shares, by their number, their memory and the operations that they take.
 * The last gives way to the least number of rows. */
#define MOST_ROWS 1e6
#define MOST_SHARES 8e6
#define MOST_WORK 1e9
#define LEAST_ROWS 100.0

/* The moments at which loops are searched for, and the operations for all of them. */
#define MOST_MOMENTS 400.0
#define LEAST_MOMENTS 20.0
#define HUNT_EFFORT 2e7
#define MOST_MOMENT_EFFORT 1e6

/* Moments are closer early on, at most this share of the steps so far apart, as a run may end long
 * before its stop time. */
#define EARLY_SPACING 0.125

struct OxScoring {
    OxPlan *plan;
    OxRoster *roster;
    _Atomic double progress;
    OxDominance *result;
    const char *refusal;
    OxSim *sim; /* of the latest pass */
};

/* One run of the plan. */
typedef struct {
    OxScoring *scoring;
    const atomic_bool *cancelled;
    guint next_change;
    double first_progress, last_progress;

    OxWeb *web;
    OxRoutes *routes;
    guint64 next_step; /* that is wanted */
    double time, dt;   /* of the one that was scored last */
} Pass;

OxScoring *ox_scoring_new(const OxModel *model, const OxPlan *plan, const OxLoopList *known)
{
    OxScoring *scoring = g_new0(OxScoring, 1);

    scoring->plan = ox_plan_copy(plan);
    scoring->roster = ox_roster_new(model, known);
    return scoring;
}

void ox_scoring_free(OxScoring *scoring)
{
    ox_plan_free(scoring->plan);
    ox_roster_free(scoring->roster);
    g_clear_pointer(&scoring->result, ox_dominance_unref);
    ox_sim_free(scoring->sim);
    g_free(scoring);
}

/* FALSE if there is not even a first row. */
static gboolean start_pass(Pass *pass, double last_progress)
{
    OxScoring *scoring = pass->scoring;

    ox_sim_free(scoring->sim);
    scoring->sim = ox_sim_new(scoring->plan->program, scoring->plan->inputs);
    pass->next_change = 0;
    pass->next_step = 0;
    pass->first_progress = pass->last_progress;
    pass->last_progress = last_progress;
    return ox_sim_next(scoring->sim);
}

static double count_steps(const OxSim *sim)
{
    return (double)(ox_sim_steps_done(sim) + ox_sim_steps_left(sim));
}

static void show_progress(const Pass *pass)
{
    const OxSim *sim = pass->scoring->sim;
    double share = (double)ox_sim_steps_done(sim) / fmax(1, count_steps(sim));

    atomic_store_explicit(&pass->scoring->progress,
                          pass->first_progress +
                              share * (pass->last_progress - pass->first_progress),
                          memory_order_relaxed);
}

/* FALSE if one makes the row fail. */
static gboolean apply_changes(Pass *pass)
{
    const OxPlan *plan = pass->scoring->plan;
    OxSim *sim = pass->scoring->sim;
    gboolean sound = TRUE;

    for (; sound && pass->next_change < plan->n_changes; pass->next_change++) {
        const OxPlannedChange *change = &plan->changes[pass->next_change];
        if (change->time > ox_sim_time(sim))
            break;
        sound = change->parameter == OX_PLAN_DT
                    ? ox_sim_set_dt(sim, change->value)
                    : ox_sim_set_parameter(sim, (guint)change->parameter, change->value);
        pass->next_step = MIN(pass->next_step, ox_sim_steps_done(sim) + 1);
    }
    return sound;
}

/* Runs through the next step that is wanted, and updates the routes for it; FALSE if there is none.
 * A change in the plan falls between two steps, so its jump is put down to no loop. */
static gboolean score_next(Pass *pass)
{
    OxSim *sim = pass->scoring->sim;

    while (!atomic_load_explicit(pass->cancelled, memory_order_relaxed) &&
           !ox_sim_is_last_row(sim) && apply_changes(pass)) {
        guint64 step = ox_sim_steps_done(sim);
        gboolean is_scored = step + (ox_web_looks_back(pass->web) ? 1 : 0) >= pass->next_step;
        pass->time = ox_sim_time(sim);
        pass->dt = ox_sim_dt(sim);
        if (is_scored)
            ox_web_begin_step(pass->web, sim);
        if (!ox_sim_next(sim))
            return FALSE;
        if (!is_scored)
            continue;
        const OxStrength *scores = ox_web_end_step(pass->web, sim);
        if (step >= pass->next_step) {
            ox_routes_update(pass->routes, scores);
            show_progress(pass);
            return TRUE;
        }
    }
    return FALSE;
}

/* It is asked afresh after each row, as dt and the stop time may change. */
static guint64 stride_for(const OxSim *sim, double n_rows)
{
    return (guint64)fmax(1, ceil(count_steps(sim) / n_rows));
}

/* Gives the time that the step just scored stands for. */
static double skip(Pass *pass, guint64 stride)
{
    pass->next_step = ox_sim_steps_done(pass->scoring->sim) - 1 + stride;
    return pass->dt * (double)MIN(stride, ox_sim_steps_left(pass->scoring->sim) + 1);
}

static guint count_loops(const OxRoster *roster)
{
    guint n_loops = 0;

    OX_FOR_EACH(OxRosterPart, part, roster->parts)
        n_loops += part->circuits->len;
    return n_loops;
}

static double cost_of_row(const Pass *pass)
{
    double cost = ox_web_cost(pass->web);

    OX_FOR_EACH(OxRosterPart, part, pass->scoring->roster->parts) {
        OX_FOR_EACH(OxCircuit, circuit, part->circuits)
            cost += ox_routes_cost(pass->routes, circuit);
    }
    return cost;
}

static void hunt_loops(Pass *pass)
{
    const OxSim *sim = pass->scoring->sim;
    double n_moments = CLAMP(MOST_WORK / 10 / cost_of_row(pass), LEAST_MOMENTS, MOST_MOMENTS);
    double effort = fmin(MOST_MOMENT_EFFORT, HUNT_EFFORT / fmin(n_moments, count_steps(sim) + 1));
    OxHunt *hunt = ox_hunt_new(pass->scoring->roster, pass->routes);

    while (score_next(pass)) {
        guint64 early = 1 + (guint64)(EARLY_SPACING * (double)ox_sim_steps_done(sim));
        ox_hunt_look(hunt, skip(pass, MIN(early, stride_for(sim, n_moments))), (gint64)effort);
    }
    ox_hunt_finish(hunt);
}

static OxDominance *score_loops(Pass *pass)
{
    const OxScoring *scoring = pass->scoring;
    const OxRunInputs *inputs = scoring->plan->inputs;
    double n_rows = fmin(fmin(MOST_ROWS, MOST_SHARES / (count_loops(scoring->roster) + 1)),
                         fmax(LEAST_ROWS, MOST_WORK / cost_of_row(pass)));
    OxTally *tally = ox_tally_new(scoring->roster, pass->routes, inputs->start, inputs->stop,
                                  stride_for(scoring->sim, n_rows));

    while (score_next(pass))
        ox_tally_add(tally, pass->time, skip(pass, stride_for(scoring->sim, n_rows)));
    return ox_tally_finish(tally);
}

static void survey_loops(const Pass *pass)
{
    OX_FOR_EACH(OxRosterPart, part, pass->scoring->roster->parts) {
        for (guint i = 0; i < part->circuits->len && !*pass->cancelled; i++)
            ox_routes_survey(pass->routes, part->circuits->pdata[i]);
    }
}

/* Gives the refusal, if there is one. */
static const char *compute(OxScoring *scoring, const atomic_bool *cancelled)
{
    Pass pass = {scoring, cancelled};
    if (!ox_roster_fill(scoring->roster, cancelled))
        return _("The separate parts of this model have more than the limit of 50,000 loops to "
                 "score.");

    gboolean must_hunt = !ox_roster_is_complete(scoring->roster);
    if (!start_pass(&pass, must_hunt ? 0.6 : 1))
        return _("The run fails at its start, so there is no step to score.");
    g_autoptr(OxWeb) web = ox_web_new(scoring->sim);
    if (!web)
        return _("The formulas of this model are too large for their links to be scored: a step "
                 "would take more than the limit of 8,000,000 operations.");

    g_autoptr(OxRoutes) routes = ox_routes_new(scoring->roster, web);
    pass.web = web;
    pass.routes = routes;
    survey_loops(&pass);
    if (must_hunt) {
        hunt_loops(&pass);
        start_pass(&pass, 1);
    }
    scoring->result = score_loops(&pass);
    return NULL;
}

void ox_scoring_compute(OxScoring *scoring, const atomic_bool *cancelled)
{
    const char *refusal = compute(scoring, cancelled);

    if (*cancelled) {
        g_clear_pointer(&scoring->result, ox_dominance_unref);
        return;
    }
    scoring->refusal = refusal;
    scoring->progress = 1;
}

double ox_scoring_progress(const OxScoring *scoring)
{
    return atomic_load_explicit(&scoring->progress, memory_order_relaxed);
}

OxDominance *ox_scoring_result(const OxScoring *scoring)
{
    return scoring->result;
}

const char *ox_scoring_refusal(const OxScoring *scoring)
{
    return scoring->refusal;
}

const OxProblem *ox_scoring_failure(const OxScoring *scoring)
{
    return scoring->sim ? ox_sim_failure(scoring->sim) : NULL;
}
