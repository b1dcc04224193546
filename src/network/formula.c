/* A stack machine over dual numbers. */
#include "network/formula.h"

#include "expr/operations.h"

#include <glib/gi18n.h>

#define MAX_OPERANDS 3

/* A call if it has operands; else a leaf, or failing that a constant. */
typedef struct {
    guint n_operands;
    OxFunctionId function;
    OxLeaf leaf;
    double constant;
} Operation;

struct OxFormula {
    GArray *operations;
    GArray *reads[OX_LEAF_TIME + 1];
    guint depth, greatest_depth;
};

#define A (operands[0].value)
#define B (operands[1].value)
#define C (operands[2].value)
#define VALUE_CASE(id, result)                                                                     \
    case id:                                                                                       \
        return (result);
#define LISTED(id, result) [id] = TRUE,

static const gboolean is_computed[OX_N_FUNCTIONS] = {OX_ARITHMETIC_FUNCTIONS(LISTED)
                                                         OX_ELEMENTARY_FUNCTIONS(LISTED)};

static double value_of(OxFunctionId function, const OxDual *operands)
{
    switch (function) {
        OX_ARITHMETIC_FUNCTIONS(VALUE_CASE)
        OX_ELEMENTARY_FUNCTIONS(VALUE_CASE)
    default:
        g_assert_not_reached();
    }
}

static double slope_of_unary(OxFunctionId function, double x, double value)
{
    switch (function) {
    case OX_FN_NEGATE:
        return -1;
    case OX_FN_ABS:
        return x < 0 ? -1 : 1;
    case OX_FN_SQRT:
        return 0.5 / value;
    case OX_FN_ARCCOS:
        return -1 / sqrt(1 - x * x);
    case OX_FN_ARCSIN:
        return 1 / sqrt(1 - x * x);
    case OX_FN_ARCTAN:
        return 1 / (1 + x * x);
    case OX_FN_COS:
        return -sin(x);
    case OX_FN_COSH:
        return sinh(x);
    case OX_FN_EXP:
        return value;
    case OX_FN_LN:
        return 1 / x;
    case OX_FN_LOG10:
        return 1 / (x * G_LN10);
    case OX_FN_SIN:
        return cos(x);
    case OX_FN_SINH:
        return cosh(x);
    case OX_FN_TAN:
        return 1 + value * value;
    case OX_FN_TANH:
        return 1 / (cosh(x) * cosh(x));
    default:
        return 0;
    }
}

/* What does not move adds nothing, even where the function has no finite slope. */
static double chained(double factor, OxDual operand)
{
    return operand.slope == 0 ? 0 : factor * operand.slope;
}

static double slope_of(OxFunctionId function, const OxDual *operands, double value)
{
    OxDual a = operands[0], b = operands[1], c = operands[2];
    switch (function) {
    case OX_FN_ADD:
        return a.slope + b.slope;
    case OX_FN_SUBTRACT:
        return a.slope - b.slope;
    case OX_FN_MULTIPLY:
        return chained(B, a) + chained(A, b);
    case OX_FN_DIVIDE:
    case OX_FN_SAFEDIV:
        return B == 0 ? c.slope : (a.slope - chained(value, b)) / B;
    case OX_FN_MOD:
    case OX_FN_REM:
        return a.slope - chained((A - value) / B, b);
    case OX_FN_POWER:
        return chained(B * pow(A, B - 1), a) + chained(value * log(A), b);
    case OX_FN_IF:
        return A != 0 ? b.slope : c.slope;
    case OX_FN_MAX:
    case OX_FN_MIN:
        return value == A ? a.slope : b.slope;
    default:
        return chained(slope_of_unary(function, A, value), a);
    }
}

static double read_leaf(const Operation *operation, const OxFormulaInputs *inputs)
{
    switch (operation->leaf.kind) {
    case OX_LEAF_NUMBER:
        return inputs->numbers[operation->leaf.index];
    case OX_LEAF_COLUMN:
        return inputs->row[operation->leaf.index];
    case OX_LEAF_ACROSS:
        return inputs->across;
    case OX_LEAF_TIME:
        return inputs->time;
    default:
        return operation->constant;
    }
}

OxDual ox_formula_evaluate(const OxFormula *formula, const OxFormulaInputs *inputs)
{
    OxDual *stack = g_newa0(OxDual, formula->greatest_depth);
    guint top = 0;
    for (guint i = 0; i < formula->operations->len; i++) {
        const Operation *operation = &g_array_index(formula->operations, Operation, i);
        OxLeaf leaf = operation->leaf;
        if (operation->n_operands == 0) {
            gboolean moves =
                leaf.kind && leaf.kind == inputs->by.kind && leaf.index == inputs->by.index;
            stack[top++] = (OxDual){read_leaf(operation, inputs), moves};
            continue;
        }
        OxDual operands[MAX_OPERANDS] = {0};
        top -= operation->n_operands;
        memcpy(operands, stack + top, operation->n_operands * sizeof *stack);
        double value = value_of(operation->function, operands);
        stack[top++] = (OxDual){value, slope_of(operation->function, operands, value)};
    }
    return stack[0];
}

static void emit(OxFormula *formula, Operation operation)
{
    g_array_append_val(formula->operations, operation);
    formula->depth = formula->depth + 1 - operation.n_operands;
    formula->greatest_depth = MAX(formula->greatest_depth, formula->depth);
    if (operation.leaf.kind)
        g_array_append_val(formula->reads[operation.leaf.kind], operation.leaf.index);
}

static gboolean emit_name(OxFormula *formula, const char *name, OxLeaf leaf, GError **error)
{
    if (leaf.kind)
        emit(formula, (Operation){.leaf = leaf});
    else if (g_str_equal(name, "time"))
        emit(formula, (Operation){.leaf = {OX_LEAF_TIME}});
    else if (g_str_equal(name, "pi"))
        emit(formula, (Operation){.constant = G_PI});
    else {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("Nothing here is called “%s”."), name);
        return FALSE;
    }
    return TRUE;
}

static gboolean emit_call(OxFormula *formula, const OxExpr *node, GError **error)
{
    gboolean is_call = node->kind == OX_EXPR_CALL;
    OxFunctionId id = is_call ? ox_function_id(node->function) : OX_FN_NAN;
    if (id == OX_FN_PI) {
        emit(formula, (Operation){.constant = G_PI});
    } else if (id == OX_FN_MAX || id == OX_FN_MIN) {
        for (guint i = 1; i < node->n_args; i++)
            emit(formula, (Operation){2, id});
    } else if (is_computed[id]) {
        emit(formula, (Operation){node->n_args, id});
    } else {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    _("A network has only arithmetic, conditions and the elementary functions, "
                      "and not “%s”."),
                    is_call                            ? node->function->name
                    : node->kind == OX_EXPR_NAMED_CALL ? node->name
                                                       : "[ ]");
        return FALSE;
    }
    return TRUE;
}

static int compare_indices(gconstpointer a, gconstpointer b)
{
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

static void keep_each_once(GArray *indices)
{
    g_array_sort(indices, compare_indices);
    guint *index = (gpointer)indices->data, count = 0;
    for (guint i = 0; i < indices->len; i++)
        if (count == 0 || index[i] != index[count - 1])
            index[count++] = index[i];
    g_array_set_size(indices, count);
}

OxFormula *ox_formula_new(const char *text, OxNameFunc look_up, gconstpointer scope, GError **error)
{
    g_autoptr(OxExpr) expr = ox_expr_parse(text, NULL, error);
    if (!expr)
        return NULL;
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(expr);
    g_autoptr(OxFormula) formula = g_new0(OxFormula, 1);
    formula->operations = g_array_sized_new(FALSE, FALSE, sizeof(Operation), nodes->len);
    for (guint kind = OX_LEAF_NUMBER; kind <= OX_LEAF_TIME; kind++)
        formula->reads[kind] = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < nodes->len; i++) {
        const OxExpr *node = nodes->pdata[i];
        if (node->kind == OX_EXPR_NUMBER)
            emit(formula, (Operation){.constant = node->number});
        else if (node->kind == OX_EXPR_NAME && node->n_args == 0
                     ? !emit_name(formula, node->name, look_up(node->name, scope), error)
                     : !emit_call(formula, node, error))
            return NULL;
    }
    /* The stack is the thread's own. */
    if (formula->greatest_depth > 20 * OX_EXPR_MAX_DEPTH) {
        g_set_error(error, OX_ERROR, OX_ERROR_LIMIT, _("A function is given more than %d values."),
                    20 * OX_EXPR_MAX_DEPTH);
        return NULL;
    }
    for (guint kind = OX_LEAF_NUMBER; kind <= OX_LEAF_TIME; kind++)
        keep_each_once(formula->reads[kind]);
    return g_steal_pointer(&formula);
}

void ox_formula_free(OxFormula *formula)
{
    if (!formula)
        return;
    g_array_unref(formula->operations);
    for (guint kind = OX_LEAF_NUMBER; kind <= OX_LEAF_TIME; kind++)
        g_array_unref(formula->reads[kind]);
    g_free(formula);
}

const GArray *ox_formula_reads(const OxFormula *formula, OxLeafKind kind)
{
    return formula->reads[kind];
}
