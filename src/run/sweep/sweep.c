#include "run/sweep/sweep.h"

#include "expr/error.h"
#include "model/cell-numbers.h"
#include "model/network/diagnosis/diagnosis.h"
#include "model/network/quantities/part-numbers.h"
#include "model/readiness-machines.h"
#include "model/rules-numbers.h"
#include "model/scenarios/scenarios.h"
#include "run/sweep/hypercube.h"
#include "sim/network.h"
#include "sim/variates.h"

#include <glib/gi18n.h>

/* The very ends of a range are never drawn, so a time may vary from 0. */
#define NEAR_END 1e-9

/* As a share of a step, for the rounding in a time. */
#define STEP_ALLOWANCE 1e-6

static void clear_varied(gpointer data)
{
    OxVaried *varied = data;
    g_free(varied->name);
    g_free(varied->unit);
    g_array_unref(varied->parameters);
}

OxSweep *ox_sweep_new(OxPlan *plan, guint n_runs)
{
    OxSweep *sweep = g_new(OxSweep, 1);
    *sweep = (OxSweep){plan, n_runs, .varied = g_array_new(FALSE, FALSE, sizeof(OxVaried)),
                       .columns = g_array_new(FALSE, FALSE, sizeof(guint)),
                       .times = g_array_new(FALSE, FALSE, sizeof(double))};
    g_array_set_clear_func(sweep->varied, clear_varied);
    return sweep;
}

void ox_sweep_free(OxSweep *sweep)
{
    ox_plan_free(sweep->plan);
    g_array_unref(sweep->varied);
    g_array_unref(sweep->columns);
    g_array_unref(sweep->times);
    g_free(sweep);
}

const char *ox_uncertainty_key(const OxModel *model, const OxUncertainty *uncertainty)
{
    const OxElement *element = ox_model_element(model, uncertainty->element);
    if (uncertainty->number)
        return uncertainty->number;
    const char *key = element->kind == OX_STOCK ? "initial" : ox_element_main_number(element);
    return key ? key : "value";
}

static gboolean add_parameter(GArray *parameters, int index)
{
    if (index >= 0)
        g_array_append_val(parameters, index);
    return index >= 0;
}

/* An array that is a list of numbers has none but those of its cells. A formula that compiles to a
 * number is not varied, as no single run could be given the same value. */
static gboolean find_parameters(const OxProgram *program, const OxModel *model,
                                const OxElement *element, const char *key, const GArray *picked,
                                GArray *parameters)
{
    OxId id = element->item.id;
    if (!picked && !ox_model_can_assign(model, id, key))
        return FALSE;
    if (!picked && add_parameter(parameters, ox_program_find_parameter(program, id, key)))
        return TRUE;
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    if (!cells || !g_str_equal(key, element->kind == OX_STOCK ? "initial" : "value"))
        return FALSE;
    g_autofree double *numbers = ox_cells_dup_numbers(cells, element);
    for (guint i = 0; i < (picked ? picked->len : ox_cells_count(cells)); i++) {
        guint cell = picked ? g_array_index(picked, guint, i) : i;
        g_autofree char *cell_key = ox_cells_number_key(cells, element, cell);
        if ((isnan(numbers[cell]) && element->kind != OX_STOCK) ||
            !add_parameter(parameters, ox_program_find_parameter(program, id, cell_key)))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_varied(const OxSweep *sweep, const GArray *parameters)
{
    g_autofree gboolean *taken = g_new0(gboolean, sweep->plan->inputs->n_parameters);
    for (guint i = 0; i < sweep->varied->len; i++) {
        const GArray *others = ox_sweep_varied(sweep, i)->parameters;
        for (guint k = 0; k < others->len; k++)
            taken[g_array_index(others, guint, k)] = TRUE;
    }
    for (guint i = 0; i < parameters->len; i++)
        if (taken[g_array_index(parameters, guint, i)])
            return TRUE;
    return FALSE;
}

/* A run takes any number that it is given, so what readiness would refuse is refused here. */
static gboolean check_value(const OxModel *model, const OxElement *element, const char *key,
                            double value, GError **error)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxElement *draft = ox_item_copy(element);
    if (ox_element_set_number(draft, key, value)) {
        if (ox_model_settings(model)->network)
            ox_check_part_numbers(draft, problems);
        else if (draft->rule.kind)
            ox_check_rule_numbers(model, draft, problems);
        else if (draft->form == OX_FORM_CONVEYOR || draft->form == OX_FORM_OVEN)
            ox_check_machine(model, draft, problems);
    }
    ox_item_unref(draft);

    const OxProblem *problem = ox_problems_first_error(problems);
    char shown[OX_QUANTITY_SIZE];
    if (problem)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("It could be %s, so narrow its range. %s"),
                    ox_element_show_number(shown, element, key, value, 4), problem->message);
    return !problem;
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, message);
    return FALSE;
}

gboolean ox_sweep_vary(OxSweep *sweep, const OxModel *model, const OxUncertainty *uncertainty,
                       const GArray *cells, const char *name, GError **error)
{
    const OxElement *element = ox_model_element(model, uncertainty->element);
    const char *key = ox_uncertainty_key(model, uncertainty);
    const OxRuleNumber *number = ox_element_rule_number(element, key);
    OxDistribution spread = {uncertainty->distribution, uncertainty->low, uncertainty->high,
                             uncertainty->centre,       uncertainty->sd,  number && number->whole};
    g_autoptr(GArray) parameters = g_array_new(FALSE, FALSE, sizeof(guint));
    if (!find_parameters(sweep->plan->program, model, element, key, cells, parameters))
        return refuse(error, _("The element has no such number, or the run does not use it."));
    if (is_varied(sweep, parameters))
        return refuse(error, _("It is varied twice."));
    if (!ox_distribution_check(&spread, error) ||
        !check_value(model, element, key, ox_distribution_value(&spread, NEAR_END), error) ||
        !check_value(model, element, key, ox_distribution_value(&spread, 1 - NEAR_END), error))
        return FALSE;

    /* By name, so that neither the order of the numbers nor a further one changes its values. */
    const OxParameter *first =
        ox_program_parameter(sweep->plan->program, g_array_index(parameters, guint, 0));
    double name_key = ox_key_mix(ox_key_of_text(element->key), ox_key_of_text(first->key));
    OxVaried varied = {g_strdup(name), g_strdup(ox_part_number_unit(element, key)), spread,
                       ox_key_mix(sweep->plan->inputs->seed, ox_key_mix(name_key, first->cell)),
                       g_steal_pointer(&parameters)};
    g_array_append_val(sweep->varied, varied);
    return TRUE;
}

double ox_sweep_place(const OxSweep *sweep, guint run, guint varied)
{
    if (sweep->is_fan)
        return (run - 1.0) / MAX(sweep->n_runs - 1, 1);
    return ox_hypercube_place(ox_sweep_varied(sweep, varied)->key, run - 1, sweep->n_runs);
}

OxRunInputs *ox_sweep_dup_inputs(const OxSweep *sweep, guint run, const double *values)
{
    OxRunInputs *inputs = ox_run_inputs_copy(sweep->plan->inputs);
    if (!sweep->is_fan)
        inputs->run = run;
    for (guint i = 0; i < sweep->varied->len; i++) {
        const GArray *parameters = ox_sweep_varied(sweep, i)->parameters;
        for (guint k = 0; k < parameters->len; k++)
            inputs->parameters[g_array_index(parameters, guint, k)] = values[i];
    }
    ox_run_inputs_settle(inputs, sweep->plan->program);
    return inputs;
}

/* A varied number may decide when a run stops. */
static double find_latest_stop(const OxSweep *sweep)
{
    g_autofree double *values = g_new(double, sweep->varied->len);
    double stop = sweep->plan->inputs->stop;
    for (guint end = 0; end <= 1; end++) {
        for (guint i = 0; i < sweep->varied->len; i++)
            values[i] = ox_sweep_value(sweep, i, end);
        g_autoptr(OxRunInputs) inputs = ox_sweep_dup_inputs(sweep, 1, values);
        stop = fmax(stop, inputs->stop);
    }
    return stop;
}

guint64 ox_sweep_keep_times(OxSweep *sweep, double interval, guint most)
{
    const OxRunInputs *inputs = sweep->plan->inputs;
    gboolean is_network = ox_program_is_network(sweep->plan->program);
    double last = is_network ? ox_network_count_rows(inputs->start, inputs->stop, inputs->dt)
                             : round((find_latest_stop(sweep) - inputs->start) / inputs->dt);
    double apart = fmin(fmax(1, interval / inputs->dt), fmax(last, 1));
    double thinning = fmax(1, ceil(last / apart / (MAX(most, 2) - 1)));
    double step = -1;
    g_array_set_size(sweep->times, 0);
    for (guint i = 0; step < last; i++) {
        step = fmin(last, ceil(i * thinning * apart - 0.5 + STEP_ALLOWANCE));
        double time = inputs->start + step * inputs->dt;
        if (is_network)
            time = step == last ? inputs->stop
                                : ox_network_row_time(inputs->start, inputs->dt, (guint64)step);
        g_array_append_val(sweep->times, time);
    }
    return (guint64)thinning;
}
