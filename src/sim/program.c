#include "model/rules.h"
#include "model/tables.h"
#include "network/network.h"
#include "sim/program-private.h"

#include <string.h>

OxProgram *ox_program_new(void)
{
    OxProgram *program = g_new0(OxProgram, 1);

    ox_shares_init(&program->shares);
    program->columns = ox_columns_new();
    program->numbers = ox_array_new(sizeof(double));
    program->parameters = ox_array_new(sizeof(OxParameter));
    program->parameter_slots = ox_array_new(sizeof(OxSlot));
    program->first_parameters = g_hash_table_new(NULL, NULL);
    program->start.flow_reads = ox_array_new(sizeof(OxFlowRead));
    program->step.flow_reads = ox_array_new(sizeof(OxFlowRead));
    program->levels = ox_array_new(sizeof(OxSlot));
    program->pipes = ox_array_new(sizeof(OxPipe));
    program->gates = ox_array_new(sizeof(OxGate));
    program->ends = ox_array_new(sizeof(OxEnd));
    program->machines = ox_array_new(sizeof(OxMachine));
    program->chains = ox_array_new(sizeof(OxChain));
    program->pipelines = ox_array_new(sizeof(OxPipeline));
    program->memories = ox_array_new(sizeof(OxMemory));
    program->draws = ox_array_new(sizeof(OxDraw));
    program->chances = ox_array_new(sizeof(OxChance));
    program->counted_levels = ox_array_new(sizeof(guint));
    return program;
}

OxProgram *ox_program_ref(OxProgram *program)
{
    ox_shares_add(&program->shares);
    return program;
}

static void clear_phase(OxPhase *phase)
{
    ox_tape_clear(&phase->tape);
    g_array_unref(phase->flow_reads);
    g_free(phase->depths);
}

void ox_program_unref(OxProgram *program)
{
    if (!ox_shares_drop(&program->shares))
        return;

    GArray *arrays[] = {program->numbers, program->parameters, program->parameter_slots,
                        program->levels,  program->pipes,      program->gates,
                        program->ends,    program->chains,     program->pipelines};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_array_unref(program->machines);
    g_array_unref(program->memories);
    g_array_unref(program->draws);
    g_array_unref(program->chances);
    g_array_unref(program->counted_levels);
    ox_columns_unref(program->columns);
    g_clear_pointer(&program->network, ox_network_unref);
    g_free(program->has_gaps);
    g_free(program->owners);
    g_free(program->owner_columns);
    g_hash_table_unref(program->first_parameters);
    clear_phase(&program->start);
    ox_tape_clear(&program->constants);
    clear_phase(&program->step);
    ox_tape_clear(&program->quick_step);
    g_free(program);
}

OxColumns *ox_program_columns(const OxProgram *program)
{
    return program->columns;
}

gboolean ox_program_is_network(const OxProgram *program)
{
    return program->network != NULL;
}

gboolean ox_program_has_gaps(const OxProgram *program)
{
    for (guint i = 0; program->has_gaps && i < ox_columns_count(program->columns); i++)
        if (program->has_gaps[i])
            return TRUE;
    return FALSE;
}

guint ox_program_n_parameters(const OxProgram *program)
{
    return program->parameters->len;
}

const OxParameter *ox_program_parameter(const OxProgram *program, guint index)
{
    return &g_array_index(program->parameters, OxParameter, index);
}

static int find_cell_parameter(const OxProgram *program, OxId element, const char *key)
{
    const char *subscripts = strchr(key, '[');
    g_autofree char *number = g_strndup(key, subscripts - key);
    int first = ox_columns_find(program->columns, element);

    for (guint i = 0; i < program->parameters->len; i++) {
        const OxParameter *parameter = ox_program_parameter(program, i);
        if (parameter->element == element && parameter->cell &&
            g_str_equal(parameter->key, number) &&
            g_str_has_suffix(ox_columns_name(program->columns, first + parameter->cell - 1),
                             subscripts))
            return (int)i;
    }
    return -1;
}

int ox_program_find_parameter(const OxProgram *program, OxId element, const char *key)
{
    if (key && strchr(key, '['))
        return find_cell_parameter(program, element, key);
    guint first =
        GPOINTER_TO_UINT(g_hash_table_lookup(program->first_parameters, GUINT_TO_POINTER(element)));
    if (first == 0)
        return -1;

    for (guint i = first - 1; i < program->parameters->len; i++) {
        const OxParameter *parameter = ox_program_parameter(program, i);
        if (parameter->element != element || parameter->cell)
            break;
        if (key && g_strcmp0(parameter->key, key) == 0)
            return (int)i;
    }
    return -1;
}

void ox_program_add_parameter(OxProgram *program, OxParameter parameter, OxSlot slot)
{
    gpointer element = GUINT_TO_POINTER(parameter.element);
    g_array_append_val(program->parameters, parameter);
    g_array_append_val(program->parameter_slots, slot);
    if (parameter.key && !g_hash_table_contains(program->first_parameters, element))
        g_hash_table_insert(program->first_parameters, element,
                            GUINT_TO_POINTER(program->parameters->len));
}

OxSlot ox_program_claim_parameter(OxProgram *program, OxId element, const char *key, OxSlot unused)
{
    int index = ox_program_find_parameter(program, element, key);
    if (index >= 0)
        return g_array_index(program->parameter_slots, OxSlot, index);
    ox_program_add_parameter(program, (OxParameter){element, g_intern_string(key)}, unused);
    return unused;
}

/* Most parameters are the coordinates of tables, each of which is looked up once. */
static void read_parameters(const OxProgram *program, const OxModel *model, double *values)
{
    const GArray *points = NULL;
    OxId points_of = 0;

    OX_EACH(const OxParameter, parameter, program->parameters) {
        OxId id = parameter->element;
        if (parameter->cell) {
            *values++ = NAN;
        } else if (parameter->key) {
            *values++ = ox_element_get_number(ox_model_element(model, id), parameter->key);
        } else {
            if (!points || points_of != id)
                points = ox_element_points(model, ox_model_element(model, id));
            points_of = id;
            OxPoint point = g_array_index(points, OxPoint, parameter->coordinate / 2);
            *values++ = parameter->coordinate % 2 ? point.y : point.x;
        }
    }
}

OxRunInputs *ox_run_inputs_new(const OxProgram *program, const OxModel *model)
{
    const OxSettings *settings = ox_model_settings(model);
    OxRunInputs *inputs = g_new(OxRunInputs, 1);

    *inputs = (OxRunInputs){
        .start = settings->start,
        .stop = settings->stop,
        .dt = settings->dt,
        .method = settings->method,
        .seed = settings->seed,
        .save_every = settings->save_every,
        .dt_share = 1,
        .n_parameters = program->parameters->len,
        .parameters = g_new(double, program->parameters->len),
        .fixed_step = settings->fixed_step,
        .cold_start = settings->cold_start,
        .step = settings->step,
        .rtol = settings->rtol,
        .atol = settings->atol,
    };
    read_parameters(program, model, inputs->parameters);
    ox_run_inputs_settle(inputs, program);
    return inputs;
}

void ox_program_load_inputs(const OxProgram *program, const OxRunInputs *inputs, double *values)
{
    values[OX_SLOT_START] = inputs->start;
    values[OX_SLOT_STOP] = inputs->stop;
    values[OX_SLOT_DT] = inputs->dt;
    values[OX_SLOT_SAVE_EVERY] = inputs->save_every;
    for (guint i = 0; !program->network && i < inputs->n_parameters; i++)
        values[g_array_index(program->parameter_slots, OxSlot, i)] = inputs->parameters[i];
}

OxRunInputs *ox_run_inputs_copy(const OxRunInputs *inputs)
{
    OxRunInputs *copy = g_memdup2(inputs, sizeof *inputs);

    copy->parameters = g_memdup2(inputs->parameters, inputs->n_parameters * sizeof(double));
    return copy;
}

void ox_run_inputs_free(OxRunInputs *inputs)
{
    if (inputs)
        g_free(inputs->parameters);
    g_free(inputs);
}
