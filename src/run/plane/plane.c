#include "run/plane/survey.h"

/* Operations, for the field and again for the paths: a few tenths of a second each. */
#define BUDGET 2e8
#define MOST_EVALUATIONS 3e5

/* The grid is as fine as leaves so many evaluations for each cell, its own two among them. */
#define EVALUATIONS_PER_CELL 10
#define FINEST_GRID 60
#define COARSEST_GRID 12
#define MOST_STAGES 4

static gboolean find_columns(OxPlane *plane, const OxProgram *program, guint columns[2])
{
    const OxColumns *all = ox_program_columns(program);
    for (guint i = 0; i < 2 && !plane->fault; i++) {
        const OxPlaneAxis *axis = &plane->axes[i];
        plane->blamed = i;
        columns[i] = ox_columns_find(all, axis->element) + axis->cell;
        plane->fault =
            axis->cell < ox_columns_n_cells(all, axis->element) && !ox_program_is_network(program)
                ? ox_slopes_check_column(program, columns[i])
                : OX_PLANE_NOT_A_STOCK;
    }
    if (!plane->fault && columns[0] == columns[1])
        plane->fault = OX_PLANE_ONE_STOCK;
    return !plane->fault;
}

/* From the first row to that nearest the time, with the plan's changes on the way. */
static gboolean run_until(OxSim *sim, const OxPlan *plan, double time, const atomic_bool *cancelled)
{
    const OxPlannedChange *change = plan->changes;
    for (guint n_left = plan->n_changes;;) {
        for (; n_left > 0 && change->time <= ox_sim_time(sim); n_left--, change++) {
            if (change->parameter != OX_PLAN_DT)
                ox_sim_set_parameter(sim, change->parameter, change->value);
            else if (!ox_sim_is_last_row(sim))
                ox_sim_set_dt(sim, change->value);
        }
        if (ox_sim_time(sim) + ox_sim_dt(sim) / 2 >= time || (cancelled && *cancelled) ||
            !ox_sim_next(sim))
            return !ox_sim_failure(sim);
    }
}

/* The first row serves for every other, unless something that the rates read differs later. */
static OxSlopes *take_slopes(OxPlane *plane, OxSim *sim, const OxPlan *plan, const guint columns[2],
                             const atomic_bool *cancelled)
{
    if (!ox_sim_next(sim))
        return NULL;
    g_autoptr(OxSlopes) first = ox_slopes_new(sim, columns);
    plane->held = ox_slopes_held(first);
    plane->held.matters |= plan->n_changes > 0;
    if (!plane->held.matters)
        return g_steal_pointer(&first);
    if (!run_until(sim, plan, plane->time, cancelled))
        return NULL;
    plane->time = ox_sim_time(sim);
    return ox_slopes_new(sim, columns);
}

static void fill(OxSurvey *survey, const OxPlaneRequest *request, OxMethod method, double n_steps)
{
    OxPlane *plane = survey->plane;
    double n_evaluations = BUDGET / ox_slopes_cost(survey->slopes);
    double n = fmin(FINEST_GRID, floor(sqrt(n_evaluations / EVALUATIONS_PER_CELL)));
    if (n < COARSEST_GRID) {
        plane->fault = OX_PLANE_TOO_LARGE;
        return;
    }
    survey->allowance = fmin(n_evaluations, MOST_EVALUATIONS);
    ox_survey_begin(survey, (guint)n);
    ox_survey_find_nullclines(survey);
    ox_survey_find_equilibria(survey);
    plane->is_partial |= !ox_survey_goes_on(survey);

    double per_step = method == OX_METHOD_EULER ? 1 : MOST_STAGES;
    for (guint i = 0; i < request->n_starts; i++)
        ox_survey_follow(survey, request->starts[i], method, n_steps,
                         n_evaluations / per_step / request->n_starts);
}

static void clear_equilibrium(gpointer equilibrium)
{
    g_array_unref(((OxEquilibrium *)equilibrium)->points);
}

static GPtrArray *new_lines(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

OxPlane *ox_plane_new(const OxPlan *plan, const OxPlaneRequest *request,
                      const atomic_bool *cancelled)
{
    OxPlane *plane = g_new(OxPlane, 1);
    *plane = (OxPlane){
        .axes = {request->axes[0], request->axes[1]},
        .time = request->time,
        .nullclines = {new_lines(), new_lines()},
        .equilibria = g_array_new(FALSE, FALSE, sizeof(OxEquilibrium)),
        .paths = new_lines(),
    };
    g_array_set_clear_func(plane->equilibria, clear_equilibrium);
    guint columns[2] = {0};
    if (!find_columns(plane, plan->program, columns))
        return plane;

    g_autoptr(OxSim) sim = ox_sim_new(plan->program, plan->inputs);
    g_autoptr(OxSlopes) slopes = take_slopes(plane, sim, plan, columns, cancelled);
    if (!slopes) {
        plane->fault = OX_PLANE_NO_RUN;
        return plane;
    }
    g_auto(OxSurvey) survey = {plane, slopes, cancelled};
    const OxRunInputs *inputs = plan->inputs;
    fill(&survey, request, inputs->method, round((inputs->stop - inputs->start) / ox_sim_dt(sim)));
    return plane;
}

void ox_plane_free(OxPlane *plane)
{
    for (guint axis = 0; axis < 2; axis++) {
        g_free(plane->edges[axis]);
        g_ptr_array_unref(plane->nullclines[axis]);
    }
    g_free(plane->cells);
    g_array_unref(plane->equilibria);
    g_ptr_array_unref(plane->paths);
    g_free(plane);
}
