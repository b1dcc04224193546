/* The first stage: each element's tree becomes nodes of the graph. */
#include "expr/nodes.h"
#include "model/forms.h"
#include "model/rules-chance.h"
#include "model/tables.h"
#include "sim/compiler.h"

#include <glib/gi18n.h>

/* No expression's value is here, so it stands for a failure. */
#define NO_SLOT OX_NO_SLOT

OxSlot ox_compiler_add_parameter(OxCompiler *compiler, const char *key)
{
    OxSlot unused = compiler->nodes->len;
    OxSlot slot =
        ox_program_claim_parameter(compiler->program, ox_compiler_origin(compiler), key, unused);
    if (slot == unused)
        ox_compiler_add(compiler, OX_NODE_GIVEN, 0);
    return ox_compiler_add_cell_number(compiler, key, slot);
}

static OxSlot refuse_unfinished(OxCompiler *compiler)
{
    ox_problems_add(compiler->problems, OX_SEVERITY_ERROR, compiler->element->item.id,
                    _("“%s” is not finished, so the model cannot run."), compiler->element->name);
    return NO_SLOT;
}

static OxSlot lower_name(OxCompiler *compiler, const OxExpr *name)
{
    const OxElement *source = ox_model_find_key(compiler->model, name->key);

    if (source)
        return ox_compiler_add_read(compiler, source->item.id);
    if (ox_expr_is_builtin_name(name->key))
        return ox_compiler_add_call(compiler, ox_function_id(ox_function_find(name->key, 0)), NULL,
                                    0);
    ox_problems_add(compiler->problems, OX_SEVERITY_ERROR, compiler->element->item.id,
                    _("The formula of “%s” uses “%s”, but no element has that name."),
                    compiler->element->name, name->name);
    return NO_SLOT;
}

static OxSlot lower_table(OxCompiler *compiler, OxSlot x)
{
    return ox_element_points(compiler->model, compiler->element)
               ? ox_compiler_add_own_table(compiler, x)
               : refuse_unfinished(compiler);
}

static OxSlot lower_call(OxCompiler *compiler, const OxExpr *call, const OxSlot *args)
{
    if (ox_function_reads_table(call->function))
        return ox_compiler_add_lookup(compiler, call, args);
    return ox_compiler_add_call(compiler, ox_function_id(call->function), args, call->n_args);
}

OxSlot ox_compiler_lower_node(OxCompiler *compiler, const OxExpr *node, const OxSlot *args)
{
    switch (node->kind) {
    case OX_EXPR_NUMBER:
        return ox_compiler_add_number(compiler, node->number);
    case OX_EXPR_NAME:
        return lower_name(compiler, node);
    case OX_EXPR_ELEMENT:
        return ox_compiler_add_read(compiler, node->element);
    case OX_EXPR_PARAMETER:
        return ox_compiler_add_parameter(compiler, node->name);
    case OX_EXPR_TABLE:
        return lower_table(compiler, args[0]);
    case OX_EXPR_CALL:
        return lower_call(compiler, node, args);
    case OX_EXPR_NAMED_CALL:
        if (ox_expr_kernel(node))
            return ox_compiler_add_kernel(compiler, ox_expr_kernel(node), args, node->n_args);
        return ox_compiler_add_macro_call(compiler, node, args);
    default:
        return refuse_unfinished(compiler);
    }
}

static OxSlot lower_tree(OxCompiler *compiler, const OxExpr *tree)
{
    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, tree);
    g_autofree OxSlot *stack = g_new0(OxSlot, nodes.len);
    guint top = 0;

    OX_FOR_EACH(OxExpr, node, &nodes) {
        top -= node->n_args;
        stack[top] = ox_compiler_lower_node(compiler, node, stack + top);
        if (stack[top++] == NO_SLOT)
            return NO_SLOT;
    }
    return stack[0];
}

static void define(OxCompiler *compiler, OxSlot slot, OxNodeKind kind, OxSlot operand)
{
    *ox_compiler_node(compiler, slot) =
        (OxNode){kind, OX_OP_COPY, {operand}, compiler->element->item.id};
}

/* The element's last operation writes straight to `slot`, which saves a copy in every step. A read
 * of a flow is listed by its slot, so it stays where it is. */
static void define_computed(OxCompiler *compiler, OxSlot slot, OxSlot value)
{
    const OxNode *last = ox_compiler_node(compiler, value);

    if (value + 1 < compiler->nodes->len || last->owner != compiler->element->item.id ||
        last->kind != OX_NODE_COMPUTED || last->opcode == OX_OP_OVERRIDE) {
        define(compiler, slot, OX_NODE_COMPUTED, value);
        return;
    }
    *ox_compiler_node(compiler, slot) = *last;
    g_array_set_size(compiler->nodes, value);
}

static void define_state(OxCompiler *compiler, const OxPlace *place, OxSlot initial)
{
    OxSlot number = ox_compiler_add_parameter(compiler, "initial");

    if (initial != number)
        initial = ox_compiler_add_op(compiler, OX_OP_OVERRIDE, initial, number, 0);
    define(compiler, place->value, OX_NODE_STATE, initial);
}

/* A store is a pipeline of one step, fed by its rule or else by itself. */
static void define_store(OxCompiler *compiler, const OxPlace *place, OxSlot next)
{
    const OxElement *store = compiler->element;
    OxPipeline pipeline = {store->item.id, next, OX_SLOT_ZERO, place->value};

    g_array_append_val(compiler->program->pipelines, pipeline);
    define_state(compiler, place,
                 store->initial_from ? ox_compiler_add_read(compiler, store->initial_from)
                                     : ox_compiler_add_parameter(compiler, "initial"));
}

static void define_stock(OxCompiler *compiler, OxPlace *place, OxSlot initial)
{
    define_state(compiler, place, initial);
    if (ox_element_is_machine(compiler->element)) {
        ox_compiler_define_machine(compiler);
        return;
    }
    if (!isnan(compiler->element->min))
        place->min = ox_compiler_add_parameter(compiler, "min");
    if (!isnan(compiler->element->max))
        place->max = ox_compiler_add_parameter(compiler, "max");
}

static gboolean gives_amount(const OxModel *model, const OxElement *flow)
{
    return (flow->per_step || ox_rule_kind_is_chance(flow->rule.kind)) &&
           !ox_flow_is_imposed(model, flow);
}

static void define_flow(OxCompiler *compiler, const OxPlace *place, OxSlot request)
{
    if (ox_flow_is_leak(compiler->model, compiler->element))
        request = ox_compiler_add_leak(compiler, request);
    else if (gives_amount(compiler->model, compiler->element))
        request = ox_compiler_add_op(compiler, OX_FN_DIVIDE, request, OX_SLOT_DT, 0);
    if (compiler->element->one_way)
        request = ox_compiler_add_op(compiler, OX_FN_MAX, request, OX_SLOT_ZERO, 0);
    define_computed(compiler, place->request ? place->request : place->value, request);
    if (place->request)
        define(compiler, place->value, OX_NODE_CAPPED, place->request);
}

static OxSlot lower_chance(OxCompiler *compiler, const OxElement *flow)
{
    g_autoptr(OxExpr) hazard = ox_chance_lower_hazard(compiler->model, flow);
    return hazard ? ox_compiler_add_chance(compiler, lower_tree(compiler, hazard))
                  : refuse_unfinished(compiler);
}

static OxSlot lower_value(OxCompiler *compiler, const OxElement *element)
{
    if (ox_flow_is_imposed(compiler->model, element))
        return ox_compiler_machine(compiler, element->from)->output;
    if (ox_rule_kind_is_chance(element->rule.kind))
        return lower_chance(compiler, element);
    if (element->form == OX_FORM_STORE && !element->rule.kind)
        return compiler->places[element->item.id].value;
    /* A formula that is read through no table needs no tree but its own. */
    gboolean is_plain = element->formula && !element->rule.points && !element->rule.table;
    g_autoptr(OxExpr) built = is_plain ? NULL : ox_element_lower(compiler->model, element);
    const OxExpr *tree = is_plain ? element->formula : built;
    if (tree && tree->kind == OX_EXPR_NUMBER && element->kind != OX_STOCK)
        return ox_compiler_add_cell_number(compiler, "value", lower_tree(compiler, tree));
    return tree ? lower_tree(compiler, tree) : refuse_unfinished(compiler);
}

gboolean ox_compiler_lower_elements(OxCompiler *compiler)
{
    OX_FOR_EACH(OxElement, element, compiler->elements) {
        OxPlace *place = &compiler->places[element->item.id];

        compiler->element = element;
        OxSlot value = lower_value(compiler, element);
        if (value == NO_SLOT)
            return FALSE;
        if (element->kind == OX_STOCK)
            define_stock(compiler, place, value);
        else if (element->kind == OX_FLOW)
            define_flow(compiler, place, value);
        else if (element->form == OX_FORM_STORE)
            define_store(compiler, place, value);
        else
            define_computed(compiler, place->value, value);
    }
    return TRUE;
}
