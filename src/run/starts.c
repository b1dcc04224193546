#include "run/starts.h"

#include "expr/number.h"
#include "model/network/numbers.h"
#include "model/readiness.h"
#include "sim/sim.h"

/* A variable that holds state, or that another tool may choose as one. */
static gboolean may_be_state(const OxComponent *component, const char *variable)
{
    g_autofree char *key = g_strconcat(variable, "_start", NULL);
    gboolean damps = component->role == OX_ROLE_DAMPER || component->role == OX_ROLE_SPRING_DAMPER;
    return ox_rule_kind_find_number(&component->rule, key) >= 0 || g_str_equal(variable, "im1") ||
           (damps && g_str_has_suffix(variable, "_rel") && !g_str_equal(variable, "a_rel"));
}

static void add_guesses(OxModel *model, const OxElement *part, const double *values)
{
    const OxComponent *component = ox_part_component(part);
    OxElement *draft = ox_item_copy(part);
    for (guint i = 0; i < ox_component_n_variables(component); i++) {
        char number[OX_NUMBER_SIZE];
        const char *variable = ox_component_variable(component, i)->name;
        if (may_be_state(component, variable))
            ox_part_add_start(draft, OX_START_GUESSED, variable,
                              ox_number_write(number, values[i]));
    }
    ox_model_put(model, draft);
}

void ox_network_settle_starts(OxModel *model)
{
    if (!ox_model_settings(model)->network || ox_model_settings(model)->cold_start)
        return;
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    g_autoptr(OxProgram) program =
        ox_problems_first_error(problems) ? NULL : ox_program_compile(model, problems);
    g_autoptr(OxRunInputs) inputs = program ? ox_run_inputs_new(program, model) : NULL;
    g_autoptr(OxSim) sim = inputs ? ox_sim_new(program, inputs) : NULL;
    if (!sim || !ox_sim_next(sim))
        return;
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        int first = ox_columns_find(ox_program_columns(program), part->item.id);
        if (first >= 0)
            add_guesses(model, part, ox_sim_row(sim) + first);
    }
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, cold_start, TRUE);
}
