/* Trees as XMILE's equations. Programs disagree on how tightly some operators bind, so there are
 * parentheses wherever they might. */
#include "expr/array-function.h"
#include "expr/kernel.h"
#include "expr/name.h"
#include "expr/number.h"
#include "formats/xmile/write-terms.h"
#include "model/macros.h"
#include "model/rules.h"
#include "model/tables.h"

OxXmileTerm ox_xmile_term_new(char *text)
{
    OxXmileTerm term = {g_string_new(text), OX_BINDS_CALL, NAN};
    g_free(text);
    return term;
}

OxXmileTerm ox_xmile_term_copy(const OxXmileTerm *term)
{
    OxXmileTerm copy = *term;
    copy.text = g_string_new(term->text->str);
    return copy;
}

void ox_xmile_term_clear(OxXmileTerm *term)
{
    if (term->text)
        g_string_free(g_steal_pointer(&term->text), TRUE);
}

OxXmileTerm ox_xmile_term_of_number(double number)
{
    char digits[OX_NUMBER_SIZE];
    const char *text = isinf(number) ? "INF" : ox_number_write(digits, fabs(number));
    OxXmileTerm term = ox_xmile_term_new(g_strconcat(number < 0 ? "-" : "", text, NULL));
    term.binding = number < 0 ? OX_BINDS_PREFIX : OX_BINDS_CALL;
    term.number = number;
    return term;
}

double ox_xmile_term_literal(const OxXmileTerm *term)
{
    double number;
    return !isnan(term->number) && ox_number_read(term->text->str, &number) ? number : (double)NAN;
}

static void append(OxXmileTerm *whole, const char *before, const OxXmileTerm *part,
                   gboolean enclosed)
{
    g_string_append_printf(whole->text, enclosed ? "%s(%s)" : "%s%s", before, part->text->str);
    whole->varies |= part->varies;
    whole->draws |= part->draws;
}

static OxXmileTerm join(const char *name, const char *brackets, const OxXmileTerm *args,
                        guint n_args)
{
    OxXmileTerm term = ox_xmile_term_new(g_strdup(name));
    for (guint i = 0; i < n_args; i++)
        append(&term, i ? ", " : (char[]){brackets[0], '\0'}, &args[i], FALSE);
    if (n_args)
        g_string_append_c(term.text, brackets[1]);
    return term;
}

OxXmileTerm ox_xmile_term_call(const char *name, const OxXmileTerm *args, guint n_args)
{
    return join(name, "()", args, n_args);
}

static gboolean needs_parentheses(OxBinding outer, OxBinding inner, gboolean is_first)
{
    if (inner == OX_BINDS_CALL)
        return FALSE;
    if (outer >= OX_BINDS_PREFIX || (inner == OX_BINDS_PREFIX && !is_first))
        return TRUE;
    if (inner == outer)
        return !is_first || outer == OX_BINDS_EQUALITY || outer == OX_BINDS_ORDER;
    return inner < outer || inner == OX_BINDS_AND ||
           (outer == OX_BINDS_EQUALITY && inner == OX_BINDS_ORDER);
}

/* Grows the first operand, so that a long sum is not copied for each of its terms. */
static OxXmileTerm term_of_infix(const OxFunction *function, OxXmileTerm *args)
{
    g_autofree char *upper = g_ascii_strup(function->name, -1);
    g_autofree char *symbol = g_strconcat(" ", upper, " ", NULL);
    OxXmileTerm term = {g_steal_pointer(&args[0].text), function->binding, NAN, args[0].varies,
                        args[0].draws};
    if (needs_parentheses(function->binding, args[0].binding, TRUE))
        g_string_append_c(g_string_prepend_c(term.text, '('), ')');
    append(&term, symbol, &args[1], needs_parentheses(function->binding, args[1].binding, FALSE));
    return term;
}

static OxXmileTerm term_of_operator(const OxFunction *function, OxXmileTerm *args)
{
    OxFunctionId id = ox_function_id(function);
    if (function->most == 2)
        return term_of_infix(function, args);
    OxXmileTerm term = ox_xmile_term_new(NULL);
    term.binding = id == OX_FN_NEGATE ? OX_BINDS_PREFIX : OX_BINDS_IF;
    if (id != OX_FN_IF) {
        append(&term, id == OX_FN_NOT ? "NOT " : "-", args, args->binding != OX_BINDS_CALL);
        return term;
    }
    append(&term, "IF ", &args[0], args[0].binding == OX_BINDS_IF);
    append(&term, " THEN ", &args[1], args[1].binding == OX_BINDS_IF);
    append(&term, " ELSE ", &args[2], FALSE);
    return term;
}

static OxXmileTerm term_of_element(const OxXmileContext *context, const OxElement *element,
                                   const OxXmileTerm *subscripts, guint n_subscripts)
{
    const OxWriterSite *site = context->site;
    if (context->held && element == site->element && n_subscripts == 0)
        return ox_xmile_term_copy(context->held);
    if (ox_rule_kind_is_lookup(element->rule.kind) || ox_xmile_holds_list(element))
        return ox_xmile_term_of_number(0);

    g_autofree char *name = ox_xmile_reads_early(site, element)
                                ? ox_xmile_refer_early(site, element)
                                : ox_xmile_refer(site, element);
    g_autofree char *labels = n_subscripts ? NULL : ox_xmile_spell_labels(element->dimensions);
    OxXmileTerm term = join(name, "[]", subscripts, n_subscripts);
    if (labels)
        g_string_append_printf(term.text, "[%s]", labels);
    if (ox_xmile_is_own_number(element, "value") && element->kind == OX_CONVERTER)
        term.number = ox_element_get_number(element, "value");
    term.varies = isnan(term.number);
    return term;
}

static OxXmileTerm term_of_name(const OxXmileContext *context, const OxExpr *name,
                                const OxXmileTerm *subscripts)
{
    const OxWriterSite *site = context->site;
    const OxXmileTerm *bound =
        context->terms ? g_hash_table_lookup(context->terms, name->key) : NULL;
    const char *local = site->locals ? g_hash_table_lookup(site->locals, name->key) : NULL;
    const OxElement *element = context->terms ? NULL : ox_xmile_source_of(site->model, name);
    if (bound)
        return ox_xmile_term_copy(bound);
    if (local && !context->terms)
        return (OxXmileTerm){g_string_new(local), OX_BINDS_CALL, NAN, .varies = TRUE};
    if (element)
        return term_of_element(context, element, subscripts, name->n_args);
    if (ox_expr_is_builtin_name(name->key))
        return ox_xmile_term_rewrite(context, ox_function_find(name->key, 0), NULL, 0);
    g_autofree char *identifier = ox_xmile_identifier(name->name);
    return join(identifier, "[]", subscripts, name->n_args);
}

static OxXmileTerm term_of_parameter(const OxWriterSite *site, const char *key)
{
    /* A slider on a flow that its equation cuts would override the cut. */
    gboolean is_cut = site->writer->flows[site->element->item.id].equation != NULL;
    if (!ox_model_find_slider(site->writer->model, site->owner, key) ||
        (ox_xmile_is_own_number(site->element, key) && !is_cut))
        return ox_xmile_term_of_number(ox_element_get_number(site->element, key));
    return ox_xmile_term_new(ox_xmile_spell_number(site, key));
}

static OxXmileTerm term_of_named_call(const OxXmileContext *context, const OxExpr *call,
                                      const OxXmileTerm *args)
{
    const OxWriterSite *site = context->site;
    const OxMacro *macro = ox_model_find_macro(site->writer->model, call->name);
    g_autofree char *name = macro ? ox_xmile_identifier(macro->name) : g_ascii_strup(call->key, -1);
    if (ox_expr_kernel(call))
        return ox_xmile_term_of_kernel(context, call, args);
    if (context->terms)
        return ox_xmile_term_of_steps(context, args);
    if (!macro && !ox_xmile_is_reduction(call))
        ox_xmile_warn_of_function(site, name);
    OxXmileTerm term = ox_xmile_term_call(name, args, call->n_args);
    if (call->n_args == 0)
        g_string_append(term.text, "()");
    term.varies = term.draws = TRUE;
    return term;
}

static OxXmileTerm read_table(const char *name, const OxXmileTerm *x, gboolean mirrored)
{
    OxXmileTerm term = ox_xmile_term_new(g_strdup(name));
    append(&term, mirrored ? "(-" : "(", x, mirrored && x->binding != OX_BINDS_CALL);
    g_string_append_c(term.text, ')');
    return term;
}

/* What a rewriting asks about arguments that are plain numbers; NAN if that is not known. */
static double decide(OxFunctionId id, const OxXmileTerm *args, guint n_args)
{
    double a = n_args == 2 ? ox_xmile_term_literal(&args[0]) : (double)NAN;
    double b = isnan(a) ? a : ox_xmile_term_literal(&args[1]);
    if (isnan(b) || (id != OX_FN_EQUAL && id != OX_FN_GREATER && id != OX_FN_AT_MOST))
        return NAN;
    return id == OX_FN_EQUAL ? a == b : (id == OX_FN_GREATER) == (a > b);
}

static OxXmileTerm term_of_call(const OxXmileContext *context, const OxExpr *call,
                                OxXmileTerm *args)
{
    OxFunctionId id = ox_function_id(call->function);
    if (id == OX_FN_MULTIPLY && call->args[0]->kind == OX_EXPR_PARAMETER && args[0].number == 1)
        return ox_xmile_term_copy(&args[1]);
    if (context->terms && !isnan(decide(id, args, call->n_args)))
        return ox_xmile_term_of_number(decide(id, args, call->n_args));
    if (context->terms && id == OX_FN_IF && !isnan(ox_xmile_term_literal(args)))
        return ox_xmile_term_copy(&args[args->number != 0 ? 1 : 2]);
    if (call->function->binding != OX_BINDS_CALL && id != OX_FN_DIVIDE_OR_ZERO)
        return term_of_operator(call->function, args);
    g_autofree char *table = ox_function_reads_table(call->function) && !context->terms
                                 ? ox_xmile_name_table(context->site, call->args[0], id)
                                 : NULL;
    if (table)
        g_string_assign(args[0].text, table);
    if (id == OX_FN_LOOKUP || id == OX_FN_LOOKUP_BACKWARD || id == OX_FN_LOOKUP_EXTRAPOLATE ||
        id == OX_FN_LOOKUP_FORWARD)
        return read_table(args[0].text->str, &args[1], id == OX_FN_LOOKUP_FORWARD);
    return ox_xmile_term_rewrite(context, call->function, args, call->n_args);
}

/* May take over the texts of the arguments. */
static OxXmileTerm term_of_node(const OxXmileContext *context, const OxExpr *node,
                                OxXmileTerm *args)
{
    const OxWriterSite *site = context->site;
    g_autofree char *table = NULL;
    switch (node->kind) {
    case OX_EXPR_NUMBER:
        return ox_xmile_term_of_number(node->number);
    case OX_EXPR_NAME:
        return term_of_name(context, node, args);
    case OX_EXPR_ELEMENT:
        return term_of_element(context, ox_model_element(site->model, node->element), NULL, 0);
    case OX_EXPR_PARAMETER:
        return term_of_parameter(site, node->name);
    case OX_EXPR_TABLE:
        table = ox_xmile_name_own_table(site);
        return read_table(table, args, FALSE);
    case OX_EXPR_CALL:
        return term_of_call(context, node, args);
    case OX_EXPR_NAMED_CALL:
        return term_of_named_call(context, node, args);
    case OX_EXPR_MARKED:
        return ox_xmile_term_new(g_strdup("*"));
    default:
        return ox_xmile_term_new(ox_expr_print(node, NULL, NULL));
    }
}

/* Inside brackets, a member or a dimension comes before an element of its name. */
static GHashTable *find_labels(const GPtrArray *nodes)
{
    GHashTable *labels = g_hash_table_new(NULL, NULL);
    OX_FOR_EACH(OxExpr, node, nodes)
        for (guint i = 0; node->kind == OX_EXPR_NAME && i < node->n_args; i++)
            if (node->args[i]->kind == OX_EXPR_NAME && node->args[i]->n_args == 0)
                g_hash_table_add(labels, node->args[i]);
    return labels;
}

static char *spell_label(const OxExpr *label)
{
    return ox_xmile_identifier(label->written_key ? label->written_key : label->name);
}

OxXmileTerm ox_xmile_term_of(const OxXmileContext *context, const OxExpr *tree)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(tree);
    g_autoptr(GHashTable) labels = find_labels(nodes);
    g_autoptr(GArray) room = g_array_new(FALSE, TRUE, sizeof(OxXmileTerm));
    OxXmileTerm *stack = &g_array_index(g_array_set_size(room, nodes->len), OxXmileTerm, 0);
    guint top = 0;
    OX_FOR_EACH(OxExpr, node, nodes) {
        top -= node->n_args;
        OxXmileTerm term = g_hash_table_contains(labels, node)
                               ? ox_xmile_term_new(spell_label(node))
                               : term_of_node(context, node, stack + top);
        for (guint i = 0; i < node->n_args; i++)
            ox_xmile_term_clear(&stack[top + i]);
        stack[top++] = term;
    }
    return stack[0];
}

static char *name_self(const OxXmileTerm *term, const char *self)
{
    g_auto(GStrv) parts = g_strsplit(term->text->str, OX_XMILE_SELF, -1);
    return g_strjoinv(self, parts);
}

char *ox_xmile_term_for_helper(const OxWriterSite *site, const OxXmileTerm *term)
{
    if (!site->element || !strstr(term->text->str, OX_XMILE_SELF))
        return name_self(term, "SELF");
    g_autofree char *self = ox_xmile_refer(site, site->element);
    return name_self(term, self);
}

static gboolean is_call_of(const OxExpr *node, OxFunctionId id)
{
    return node->kind == OX_EXPR_CALL && ox_function_id(node->function) == id;
}

/* In a sample that is all of a formula, the element's own name means the value that is held. */
static OxXmileTerm term_of_formula(const OxWriterSite *site, const OxExpr *tree)
{
    OxXmileContext context = {site};
    if (!site->element || !is_call_of(tree, OX_FN_SAMPLE_IF_TRUE))
        return ox_xmile_term_of(&context, tree);
    g_auto(OxXmileTerm) initial = ox_xmile_term_of(&context, tree->args[2]);
    g_auto(OxXmileTerm) held = ox_xmile_term_expand(&context, "PREVIOUS(SELF, a)", &initial, 1);
    context.held = &held;
    return ox_xmile_term_of(&context, tree);
}

char *ox_xmile_spell_tree(const OxWriterSite *site, const OxExpr *tree)
{
    g_auto(OxXmileTerm) term = term_of_formula(site, tree);
    return ox_xmile_term_for_helper(site, &term);
}

void ox_xmile_write_equation(const OxWriterSite *site, const OxExpr *tree, xmlNode *variable)
{
    gboolean is_graphical = tree->kind == OX_EXPR_TABLE;
    g_auto(OxXmileTerm) term = term_of_formula(site, is_graphical ? tree->args[0] : tree);
    g_autofree char *equation = name_self(&term, "SELF");
    ox_xml_add_text(variable, "eqn", equation);
    if (is_graphical)
        ox_xmile_write_own_points(site, ox_xml_add(variable, "gf"));
}

void ox_xmile_define(const OxXmileContext *context, const OxExpr *formula, xmlNode *variable)
{
    const OxWriterSite *site = context->site;
    gboolean is_stock = ox_xml_is(variable, "stock");
    g_auto(OxXmileTerm) value = ox_xmile_term_of(context, is_stock ? formula->args[1] : formula);
    g_autofree char *equation = ox_xmile_term_for_helper(site, &value);
    ox_xml_add_text(variable, "eqn", equation);
    if (!is_stock)
        return;
    g_auto(OxXmileTerm) rate = ox_xmile_term_of(context, formula->args[0]);
    g_autofree char *change = ox_xmile_term_for_helper(site, &rate), *flow = NULL;
    ox_xml_add_text(ox_xmile_declare_helper(site, "flow", "change", &flow), "eqn", change);
    ox_xml_add_text(variable, "inflow", flow);
}

char *ox_xmile_spell_number(const OxWriterSite *site, const char *key)
{
    OxXmileWriter *writer = site->writer;
    const OxSlider *slider = ox_model_find_slider(writer->model, site->owner, key);
    char digits[OX_NUMBER_SIZE];
    double number = ox_element_get_number(site->element, key);
    ox_number_write(digits, number);
    if (!slider)
        return g_strdup_printf(number < 0 ? "(%s)" : "%s", digits);
    if (!g_hash_table_contains(writer->slid, slider)) {
        OxWriterSite whole = ox_xmile_site_without_cells(site);
        g_hash_table_insert(writer->slid, (gpointer)slider,
                            ox_xmile_write_helper(&whole, key, digits));
    }
    return g_strdup(g_hash_table_lookup(writer->slid, slider));
}
