/* Says why a macro or a call of one cannot be run. */
#include "model/macro-facts.h"

#include "expr/array-function.h"
#include "model/expansion.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

char *ox_macro_call_fault(const OxMacro *macro, guint n_args)
{
    guint least = macro->parsed->n_required, most = macro->parsed->n_parameters;
    if (n_args >= least && n_args <= most)
        return NULL;
    if (least == most)
        return g_strdup_printf(ngettext("%s takes %u value.", "%s takes %u values.", most),
                               macro->name, most);
    return g_strdup_printf(_("%s takes from %u to %u values."), macro->name, least, most);
}

static const OxExpr *find_unknown(const OxModel *model, const OxMacroBody *body,
                                  const OxExpr *formula)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(formula);
    OX_FOR_EACH(OxExpr, node, nodes) {
        if (node->kind == OX_EXPR_NAME && ox_macro_body_find(body, node) < 0 &&
            !ox_model_find_key(model, node->key) && !ox_expr_is_builtin_name(node->key))
            return node;
    }
    return NULL;
}

static const OxExpr *find_array_use(const OxModel *model, const OxMacroBody *body,
                                    const OxExpr *formula)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(formula);
    OX_FOR_EACH(OxExpr, node, nodes) {
        gboolean is_outside = node->kind == OX_EXPR_NAME && ox_macro_body_find(body, node) < 0;
        const OxElement *element = is_outside ? ox_model_find_key(model, node->key) : NULL;
        if ((element && element->dimensions) || (node->kind == OX_EXPR_NAME && node->n_args > 0) ||
            (node->kind == OX_EXPR_NAMED_CALL && ox_array_function_find(node->key) &&
             !ox_expr_is_fold(node)))
            return node;
    }
    return NULL;
}

char *ox_macro_fault(const OxModel *model, const OxMacro *macro, OxSpan *where)
{
    const OxMacroFacts *facts = ox_macro_facts(model, macro);
    const OxMacroBody *body = macro->parsed;
    *where = facts->where;
    for (guint i = 0; !facts->fault && i < body->locals->len; i++) {
        const OxMacroLocal *local = ox_macro_body_local(body, i);
        const OxExpr *array = local->formula ? find_array_use(model, body, local->formula) : NULL;
        const OxExpr *name =
            local->formula && !array ? find_unknown(model, body, local->formula) : array;
        if (name && i >= body->n_parameters)
            *where = (OxSpan){local->offset + name->start, local->offset + name->end};
        if (array)
            return g_strdup_printf(
                _("A macro works on single values, so it cannot use “%s” in this way. "
                  "Give it a cell or a total as a parameter."),
                array->name);
        if (name)
            return g_strdup_printf(_("No parameter, line or element is called “%s”."), name->name);
    }
    return g_strdup(facts->fault);
}

/* For each macro met so far, its first fault or that of what it calls, as a whole message. */
typedef struct {
    const OxModel *model;
    GHashTable *known;
} Faults;

/* Recursion goes no deeper than macros may nest, as a fault of depth ends it. */
static const char *root_fault(const Faults *faults, const OxMacro *macro)
{
    gpointer known;
    if (g_hash_table_lookup_extended(faults->known, macro, NULL, &known))
        return known;
    g_hash_table_insert(faults->known, (gpointer)macro, NULL);
    g_autoptr(GPtrArray) callees = ox_macro_callees(faults->model, &macro->item);
    g_autofree char *own = ox_macro_fault(faults->model, macro, &(OxSpan){0});
    const char *inner = NULL;
    gboolean is_shallow = ox_macro_facts(faults->model, macro)->depth <= OX_EXPR_MAX_DEPTH;
    for (guint i = 0; !inner && i < callees->len; i++) {
        const OxMacro *callee = callees->pdata[i];
        if (is_shallow && ox_macro_facts(faults->model, callee)->depth <
                              ox_macro_facts(faults->model, macro)->depth)
            inner = root_fault(faults, callee);
    }
    char *fault = inner ? g_strdup(inner)
                  : own ? g_strdup_printf(_("The macro “%s” has a fault. %s"), macro->name, own)
                        : NULL;
    g_hash_table_insert(faults->known, (gpointer)macro, fault);
    return fault;
}

static char *call_fault(const Faults *faults, const OxExpr *call)
{
    const OxMacro *macro = ox_expr_macro(faults->model, call);
    if (ox_expr_is_integral(call))
        return g_strdup(_("INTEG is only for macros. Draw a stock and a flow instead."));
    if (!macro)
        return g_strdup_printf(_("Oxbow has no function called “%s”."), call->name);
    const char *fault = root_fault(faults, macro);
    return fault ? g_strdup(fault) : ox_macro_call_fault(macro, call->n_args);
}

/* Gives the number of values that its calls add. */
static double check_element(const Faults *faults, const OxElement *element, GPtrArray *problems)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(element->formula);
    double n_values = 0;
    OX_FOR_EACH(OxExpr, node, nodes) {
        if (node->kind != OX_EXPR_NAMED_CALL || ox_array_function_find(node->key))
            continue;
        g_autofree char *fault = call_fault(faults, node);
        if (fault) {
            ox_problems_add(problems, OX_SEVERITY_ERROR, element->item.id,
                            _("“%s” cannot be worked out. %s"), element->name, fault)
                ->stage = OX_STAGE_RULES;
            return 0;
        }
        n_values += ox_macro_facts(faults->model, ox_expr_macro(faults->model, node))->n_values;
    }
    return n_values;
}

/* How often each of its calls is made, at the least. */
static guint count_callers(const OxModel *model, const OxElement *element)
{
    if (!element->dimensions || element->formula->kind == OX_EXPR_CASES ||
        g_strcmp0(element->formula->key, "list") == 0)
        return 1;
    return ox_expansion_shape(ox_model_expand(model), element->item.id)->n_cells;
}

void ox_check_macro_calls(const OxModel *model, GPtrArray *problems)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    double n_values = 0;
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (element->makes_calls)
            n_values += check_element(&(Faults){model, known}, element, problems) *
                        count_callers(model, element);
    }
    if (n_values > OX_MAX_VALUES)
        ox_problems_add(
            problems, OX_SEVERITY_ERROR, 0,
            _("With its macros, the model has more than the limit of 2,000,000 values."));
}
