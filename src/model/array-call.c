/* Calls of array functions. What does not differ from cell to cell is built once and shared, so
 * that `x / SUM(x[*])` grows with the number of cells and not with its square. */
#include "model/array-call.h"

#include "expr/array-function.h"
#include "model/expander.h"
#include "model/forms.h"

#include <glib/gi18n.h>

static const OxArrayBuilder *const lists[] = {ox_array_reductions, ox_array_vectors,
                                              ox_array_markets};

struct OxArrayCall {
    OxExpander *expander;
    const OxExpr *node;
    guint first_axis; /* of those that the results run along */
};

/* What one call in a formula has given so far. */
typedef struct {
    guint consulted;
    GHashTable *results; /* by the cell, with the positions that make no difference at 0 */
} Memo;

void ox_memo_free(gpointer data)
{
    Memo *memo = data;
    g_hash_table_unref(memo->results);
    g_free(memo);
}

GPtrArray *ox_array_values_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ox_expr_free);
}

OxExpr *ox_array_fold(const char *function, GPtrArray *values)
{
    const OxFunction *joiner = ox_function_find(function, 2);
    OxExpr *result = values->pdata[0];
    for (guint i = 1; i < values->len; i++)
        result = ox_expr_new_callv(joiner, (OxExpr *[]){result, values->pdata[i]}, 2);
    g_ptr_array_set_free_func(values, NULL);
    g_ptr_array_unref(values);
    return result;
}

guint ox_array_n_arguments(const OxArrayCall *call)
{
    return call->node->n_args;
}

OxExpr *ox_array_value(OxArrayCall *call, guint arg)
{
    return ox_expander_formula(call->expander, call->node->args[arg]);
}

OxExpr *ox_array_share(OxArrayCall *call, OxExpr *value)
{
    return ox_expander_share(call->expander, value);
}

OxExpr *ox_array_read(OxArrayCall *call, const OxArrayPlace *place, guint cell)
{
    return ox_expander_read(call->expander, place->array, cell);
}

gboolean ox_array_spend(OxArrayCall *call, double n_nodes)
{
    return ox_expander_spend(call->expander, n_nodes);
}

void ox_array_fail(OxArrayCall *call, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *sentence = g_strdup_vprintf(format, args);
    va_end(args);
    ox_expander_fail(call->expander, "%s", sentence);
}

static gboolean advance(OxSweep *sweep)
{
    for (guint i = sweep->n_runners; i-- > 0;) {
        if (++sweep->runners[i].position < sweep->runners[i].length)
            return TRUE;
        sweep->runners[i].position = 0;
    }
    return FALSE;
}

static double count_turns(const OxSweep *sweep)
{
    double n_turns = 1;
    for (guint i = 0; i < sweep->n_runners; i++)
        n_turns *= sweep->runners[i].length;
    return n_turns;
}

/* A turn that is known not to count is left out. */
static void take_turn(OxArrayCall *call, guint first, guint n_args, GPtrArray *values,
                      GPtrArray *conditions)
{
    for (guint i = first; i < first + n_args; i++)
        g_ptr_array_add(values, ox_array_value(call, i));
    g_autoptr(OxExpr) counts = g_steal_pointer(&call->expander->sweep->counts);
    gboolean is_known = !counts || counts->kind == OX_EXPR_NUMBER;
    if (counts && is_known && counts->number == 0)
        g_ptr_array_remove_range(values, values->len - n_args, n_args);
    else if (conditions)
        g_ptr_array_add(conditions,
                        is_known ? NULL : ox_array_share(call, g_steal_pointer(&counts)));
    else if (!is_known)
        ox_array_fail(call, _("In %s, the ends of a:b must be known before the run."),
                      call->node->name);
}

static GPtrArray *gather(OxArrayCall *call, guint first, guint n_args, GPtrArray *conditions,
                         GArray *lengths)
{
    OxExpander *expander = call->expander;
    GPtrArray *values = ox_array_values_new();
    OxSweep sweep = {.takes_whole =
                         call->node->n_args == 1 ||
                         ox_array_function_find(call->node->key)->most != OX_ANY_ARGUMENTS};
    expander->sweep = &sweep;
    take_turn(call, first, n_args, values, conditions);
    ox_expander_spend(expander, count_turns(&sweep));
    while (!expander->fault && advance(&sweep))
        take_turn(call, first, n_args, values, conditions);
    expander->sweep = NULL;
    for (guint i = 0; lengths && i < sweep.n_runners; i++)
        g_array_append_val(lengths, sweep.runners[i].length);
    return values;
}

GPtrArray *ox_array_gather(OxArrayCall *call, guint first, guint n_args)
{
    GPtrArray *values = gather(call, first, n_args, NULL, NULL);
    if (values->len == 0)
        ox_array_fail(call, _("In %s, the range a:b is empty."), call->node->name);
    while (values->len < n_args)
        g_ptr_array_add(values, ox_expr_new_number(0));
    return values;
}

GPtrArray *ox_array_gather_some(OxArrayCall *call, guint arg, GPtrArray *conditions)
{
    return gather(call, arg, 1, conditions, NULL);
}

GPtrArray *ox_array_gather_grid(OxArrayCall *call, guint arg, GArray *lengths)
{
    return gather(call, arg, 1, NULL, lengths);
}

static guint length_along(const OxBound *bound)
{
    return (bound->range ? bound->range : bound->declared)->n_members;
}

guint ox_array_n_results(const OxArrayCall *call)
{
    guint count = 1;
    for (guint i = call->first_axis; i < call->expander->shape->n_axes; i++)
        count *= length_along(&call->expander->bounds[i]);
    return count;
}

guint ox_array_row_length(const OxArrayCall *call)
{
    return length_along(&call->expander->bounds[call->expander->shape->n_axes - 1]);
}

static guint present_result(const OxArrayCall *call)
{
    guint result = 0;
    for (guint i = call->first_axis; i < call->expander->shape->n_axes; i++) {
        const OxBound *bound = &call->expander->bounds[i];
        result = result * length_along(bound) +
                 (bound->range ? (guint)ox_axis_position(bound->range,
                                                         bound->declared->keys[bound->position])
                               : bound->position);
    }
    return result;
}

static void move_to_result(const OxArrayCall *call, guint result)
{
    for (guint i = call->expander->shape->n_axes; i-- > call->first_axis;) {
        OxBound *bound = &call->expander->bounds[i];
        guint place = result % length_along(bound);
        bound->position = bound->range
                              ? (guint)ox_axis_position(bound->declared, bound->range->keys[place])
                              : place;
        result /= length_along(bound);
    }
}

GPtrArray *ox_array_along(OxArrayCall *call, guint arg)
{
    GPtrArray *values = ox_array_values_new();
    guint present = present_result(call);
    for (guint i = 0; i < ox_array_n_results(call); i++) {
        move_to_result(call, i);
        g_ptr_array_add(values, ox_array_value(call, arg));
    }
    move_to_result(call, present);
    return values;
}

gboolean ox_array_locate(OxArrayCall *call, guint arg, guint result, OxArrayPlace *place)
{
    OxExpander *expander = call->expander;
    const OxExpr *name = call->node->args[arg];
    guint present = present_result(call);

    *place = (OxArrayPlace){ox_expander_named(expander, name)};
    move_to_result(call, result);
    gboolean found = place->array && ox_expander_locate(expander, name, place->array, &place->cell);
    move_to_result(call, present);
    if (found)
        place->shape = ox_expansion_shape(expander->expansion, place->array->item.id);
    else
        ox_expander_fail(expander, _("Value %u of %s must name a cell of an array."), arg + 1,
                         call->node->name);
    return found;
}

static const OxArrayBuilder *find_builder(const char *key)
{
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const OxArrayBuilder *builder = lists[i]; builder->name; builder++)
            if (g_str_equal(builder->name, key))
                return builder;
    return NULL;
}

static gpointer memo_key(const OxArrayCall *call, guint consulted)
{
    guint positions[OX_MAX_AXES] = {0};
    for (guint i = 0; i < call->first_axis; i++)
        positions[i] = consulted & 1U << i ? call->expander->bounds[i].position : 0;
    return GUINT_TO_POINTER(ox_shape_cell(call->expander->shape, positions));
}

/* A call is a world of its own: what surrounds it in the formula does not reach in. */
static GPtrArray *build(OxArrayCall *call, const OxArrayBuilder *builder, guint *consulted)
{
    OxExpander *expander = call->expander;
    GPtrArray *results = ox_array_values_new();
    OxSweep *sweep = g_steal_pointer(&expander->sweep);
    const OxAxis *indexed = g_steal_pointer(&expander->indexed);
    guint outer = expander->consulted;

    expander->consulted = 0;
    builder->build(call, results);
    *consulted = expander->consulted;
    expander->consulted = outer;
    expander->sweep = sweep;
    expander->indexed = indexed;
    return results;
}

/* Whether another cell of the case, or another turn of an outer function, will ask for the same. */
static gboolean will_recur(const OxArrayCall *call, guint consulted)
{
    const OxExpander *expander = call->expander;
    for (guint i = 0; i < call->first_axis; i++)
        if (!(consulted & 1U << i) && expander->bounds[i].range)
            return TRUE;
    return expander->sweep || call->first_axis < expander->shape->n_axes;
}

static void remember(OxArrayCall *call, guint consulted, GPtrArray *results)
{
    OxExpander *expander = call->expander;
    Memo *memo = g_hash_table_lookup(expander->memos, call->node);
    if (!memo) {
        memo = g_new0(Memo, 1);
        memo->results = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
        g_hash_table_insert(expander->memos, (gpointer)call->node, memo);
    }
    memo->consulted = consulted;
    for (guint i = 0; i < results->len; i++)
        results->pdata[i] = ox_expander_share(expander, results->pdata[i]);
    g_hash_table_insert(memo->results, memo_key(call, consulted), g_ptr_array_ref(results));
}

static OxExpr *call_builder(OxExpander *expander, const OxExpr *node, const OxArrayBuilder *builder)
{
    OxArrayCall call = {expander, node, expander->shape->n_axes - builder->n_axes};
    const Memo *memo = g_hash_table_lookup(expander->memos, node);
    guint consulted = memo ? memo->consulted : 0;
    GPtrArray *known = memo ? g_hash_table_lookup(memo->results, memo_key(&call, consulted)) : NULL;
    guint64 n_own_nodes = expander->n_nodes - expander->n_shared_nodes;
    g_autoptr(GPtrArray) results =
        known ? g_ptr_array_ref(known) : build(&call, builder, &consulted);

    expander->consulted |= consulted | ((1U << builder->n_axes) - 1) << call.first_axis;
    if (expander->fault)
        return ox_expr_new_number(0);
    if (!known && !will_recur(&call, consulted))
        return g_ptr_array_steal_index(results, 0);
    if (!known)
        remember(&call, consulted, results);
    expander->n_shared_nodes = expander->n_nodes - n_own_nodes;
    return ox_expr_copy(results->pdata[present_result(&call)]);
}

static OxExpr *pick_from_list(OxExpander *expander, const OxExpr *list)
{
    expander->consulted = OX_ALL_BOUNDS;
    if (list->n_args == expander->n_ordinals)
        return ox_expander_formula(expander, list->args[expander->ordinal]);
    ox_expander_fail(expander, _("A LIST needs a value for each cell: it has %u for %u."),
                     list->n_args, expander->n_ordinals);
    return ox_expr_new_number(0);
}

static OxExpr *transpose(OxExpander *expander, const OxExpr *call)
{
    expander->transposed = !expander->transposed;
    OxExpr *value = ox_expander_formula(expander, call->args[0]);
    expander->transposed = !expander->transposed;
    return value;
}

/* The dimension that SIZE is asked about, if it is no array. */
static const OxAxis *measured_axis(const OxExpander *expander, const OxExpr *call)
{
    const OxExpr *arg = call->args[0];
    if (!g_str_equal(call->key, "size") || arg->kind != OX_EXPR_NAME || arg->n_args > 0)
        return NULL;
    return ox_axes_find(expander->expansion->axes, ox_label_key(arg));
}

OxExpr *ox_expander_call(OxExpander *expander, const OxExpr *call)
{
    if (g_str_equal(call->key, "list"))
        return pick_from_list(expander, call);
    if (g_str_equal(call->key, "transpose"))
        return transpose(expander, call);
    if (measured_axis(expander, call))
        return ox_expr_new_number(measured_axis(expander, call)->n_members);

    /* Stella would look at the slats. */
    const OxElement *first = call->n_args == 1 ? ox_expander_named(expander, call->args[0]) : NULL;
    if (ox_element_is_machine(first) && !first->dimensions && !g_str_equal(call->key, "sum"))
        ox_expander_fail(expander, _("%s cannot look inside “%s”."), call->name, first->name);

    const OxArrayBuilder *builder = find_builder(call->key);
    if (builder && builder->n_axes <= expander->shape->n_axes)
        return call_builder(expander, call, builder);
    if (builder)
        ox_expander_fail(expander, _("%s gives an array, so it needs more dimensions."),
                         call->name);
    else
        ox_expander_fail(expander, _("Oxbow has no function called “%s”."), call->name);
    return ox_expr_new_number(0);
}
