/* The compiler's outline: places for the elements, then the stages. */
#include "sim/compiler.h"

#include "model/forms.h"
#include "model/rules.h"
#include "sim/network.h"

static gboolean caps_flows(const OxElement *stock)
{
    return stock && (ox_element_is_machine(stock) || !isnan(stock->min) || !isnan(stock->max));
}

static void place_columns(OxCompiler *compiler)
{
    OxProgram *program = compiler->program;

    for (OxSlot slot = 0; slot < OX_SLOT_COLUMNS; slot++)
        ox_compiler_add(compiler, slot < OX_SLOT_TIME ? OX_NODE_GIVEN : OX_NODE_SUPPLIED, 0);
    ox_compiler_place_cells(compiler);
    g_ptr_array_sort(compiler->elements, ox_element_compare_keys);
    program->stop_when =
        ox_columns_find(program->columns, ox_model_settings(compiler->model)->stop_when);
}

static void place_levels(OxCompiler *compiler)
{
    GArray *levels = compiler->program->levels;

    g_array_set_size(levels, OX_CLOUD + 1);
    OX_FOR_EACH(OxElement, element, compiler->elements) {
        if (element->kind != OX_STOCK)
            continue;
        compiler->places[element->item.id].level = levels->len;
        g_array_append_val(levels, compiler->places[element->item.id].value);
        if (ox_element_is_machine(element))
            ox_compiler_place_machine(compiler, element);
    }
}

static guint level_at_end(const OxCompiler *compiler, const OxElement *flow, OxId end)
{
    guint level = compiler->places[end].level;
    return ox_compiler_machine(compiler, end) ? level + 1 + ox_compiler_port(compiler, flow, end)
                                              : level;
}

static void place_flows(OxCompiler *compiler)
{
    OX_FOR_EACH(OxElement, flow, compiler->elements) {
        if (flow->kind != OX_FLOW || flow->from == flow->to)
            continue;

        OxPlace *place = &compiler->places[flow->item.id];
        OxPipe pipe = {place->value, level_at_end(compiler, flow, flow->from),
                       level_at_end(compiler, flow, flow->to)};
        g_array_append_val(compiler->program->pipes, pipe);
        compiler->element = flow;
        if (caps_flows(ox_model_element(compiler->model, flow->from)) ||
            caps_flows(ox_model_element(compiler->model, flow->to))) {
            place->request = ox_compiler_add(compiler, OX_NODE_GIVEN, 0);
            place->cause = ox_compiler_add(compiler, OX_NODE_SUPPLIED, 0);
            place->extra = ox_compiler_add(compiler, OX_NODE_SUPPLIED, 0);
        }
    }
}

static void place_controls(OxCompiler *compiler)
{
    const OxSettings *settings = ox_model_settings(compiler->model);
    const OxPlace *places = compiler->places;

    compiler->program->controls =
        (OxControls){places[settings->start_from].value, places[settings->stop_from].value,
                     places[settings->dt_from].value, places[settings->save_from].value};
}

static gboolean run_stages(OxCompiler *compiler)
{
    place_columns(compiler);
    place_levels(compiler);
    place_flows(compiler);
    place_controls(compiler);
    ox_compiler_place_tables(compiler);
    if (!ox_compiler_lower_elements(compiler))
        return FALSE;
    ox_compiler_define_outputs(compiler);
    ox_compiler_define_chances(compiler);
    ox_compiler_define_picks(compiler);
    ox_compiler_list_cell_numbers(compiler);
    g_array_set_size(compiler->program->numbers, compiler->nodes->len);
    ox_compiler_plan_gates(compiler);
    ox_compiler_plan_flow_reads(compiler);
    return ox_compiler_schedule(compiler);
}

static OxProgram *compile_flat(const OxExpansion *expansion, const GPtrArray *held,
                               GPtrArray *problems)
{
    const OxModel *model = ox_expansion_flat(expansion);
    g_autoptr(OxProgram) program = ox_program_new();
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_autofree OxPlace *places = g_new0(OxPlace, ox_model_id_limit(model));
    g_autoptr(GArray) nodes = ox_array_new(sizeof(OxNode));
    g_autoptr(GArray) flow_reads = ox_array_new(sizeof(OxFlowRead));
    OxCompiler compiler = {model, problems, program, elements, places, nodes, flow_reads};
    g_autoptr(GArray) cell_numbers = ox_array_new(sizeof(OxCellNumber));

    compiler.expansion = expansion;
    compiler.cell_numbers = cell_numbers;
    compiler.held = held;
    return run_stages(&compiler) ? g_steal_pointer(&program) : NULL;
}

OxProgram *ox_program_compile(const OxModel *model, GPtrArray *problems)
{
    return ox_program_compile_holding(model, NULL, problems);
}

OxProgram *ox_program_compile_holding(const OxModel *model, const GArray *held, GPtrArray *problems)
{
    if (ox_model_settings(model)->network)
        return ox_program_compile_network(model, problems);
    const OxExpansion *expansion = ox_model_expand(model);
    if (!ox_expansion_flat(expansion)) {
        ox_problems_share(problems, ox_problems_first_error(ox_expansion_problems(expansion)));
        return NULL;
    }
    g_autoptr(GPtrArray) found = ox_problems_new();
    g_autoptr(GPtrArray) links = g_ptr_array_new();
    for (guint i = 0; held && i < held->len; i++)
        g_ptr_array_add(links, (gpointer)ox_model_link(model, g_array_index(held, OxId, i)));
    OxProgram *program = compile_flat(expansion, links, found);
    ox_expansion_map_problems(expansion, found, problems);
    return program;
}
