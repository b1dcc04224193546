#include "run/clock.h"

#include "model/readiness.h"
#include "run/starts.h"
#include "sim/program.h"

void ox_model_settle_times(OxModel *model)
{
    const OxSettings *settings = ox_model_settings(model);
    if (!settings->start_from && !settings->stop_from && !settings->dt_from)
        return;
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    g_autoptr(OxProgram) program =
        ox_problems_first_error(problems) ? NULL : ox_program_compile(model, problems);
    if (!program)
        return;

    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(program, model);
    OxSettings *draft = ox_item_copy(settings);
    draft->start = inputs->start;
    draft->stop = inputs->stop;
    draft->dt = inputs->dt;
    ox_model_put(model, draft);
}

void ox_model_settle_clock(OxModel *model)
{
    ox_network_settle_starts(model);
    ox_model_settle_times(model);
}
