#include "sim/network.h"

#include "sim/program-private.h"

/* As a share of dt: a span that is longer than whole intervals by less gets no further row. */
#define LEAST_LAST_INTERVAL 1e-6

OxProgram *ox_program_compile_network(const OxModel *model, GPtrArray *problems)
{
    OxNetwork *network = ox_network_compile(model, problems);
    if (!network)
        return NULL;
    OxProgram *program = ox_program_new();
    program->network = network;
    ox_columns_unref(program->columns);
    program->columns = ox_columns_ref(ox_network_columns(network));
    program->stop_when = ox_columns_find(program->columns, ox_model_settings(model)->stop_when);
    g_array_set_size(program->numbers, OX_SLOT_COLUMNS);
    for (guint i = 0; i < ox_network_n_numbers(network); i++) {
        OxParameter parameter = {0};
        parameter.element = ox_network_number(network, i, &parameter.key);
        parameter.key = g_intern_string(parameter.key);
        ox_program_add_parameter(program, parameter, 0);
    }
    return program;
}

OxSolverSettings ox_run_inputs_solver_settings(const OxRunInputs *inputs)
{
    return (OxSolverSettings){
        .start = inputs->start,
        .stop = inputs->stop,
        .method = inputs->method,
        .fixed_step = inputs->fixed_step,
        .cold_start = inputs->cold_start,
        .step = inputs->step,
        .rtol = inputs->rtol,
        .atol = inputs->atol,
    };
}

double *ox_program_solve_steady(OxProgram *program, const OxRunInputs *inputs, gboolean with_starts,
                                GPtrArray *problems)
{
    OxSolverSettings settings = ox_run_inputs_solver_settings(inputs);
    g_autofree double *row = g_new0(double, ox_columns_count(program->columns) + 1);
    return ox_network_solve_steady(program->network, &settings, inputs->parameters, with_starts,
                                   row, problems)
               ? g_steal_pointer(&row)
               : NULL;
}

double ox_network_count_rows(double origin, double stop, double dt)
{
    return stop > origin ? fmax(1, ceil((stop - origin) / dt - LEAST_LAST_INTERVAL)) : 0;
}

/* With an interval such as 0.0003, a row's time is the number that its decimals would be read as,
 * and so falls on a source's edge where the user sees it fall. Multiplying would miss by a hair. */
double ox_network_row_time(double origin, double dt, guint64 row)
{
    double scale = pow(10, 6 - floor(log10(dt))), ticks = round(dt * scale);
    gboolean is_decimal = scale >= 1 && scale <= 1e22 && ticks / scale == dt;
    return origin + (is_decimal ? (double)row * ticks / scale : (double)row * dt);
}
