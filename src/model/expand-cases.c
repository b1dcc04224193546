/* Which case of a formula each cell has. Where cases overlap, the later one holds. */
#include "model/expander.h"

#include <glib/gi18n.h>

/* The cells that `[a, Dim]` stands for. */
typedef struct {
    OxBound first[OX_MAX_AXES];
    guint n_cells;
} Block;

static gboolean read_label(OxExpander *expander, const OxExpr *label, OxBound *bound)
{
    const OxAxes *axes = expander->expansion->axes;
    const OxAxis *declared = bound->declared;
    int position = ox_axis_position(declared, label->key);
    const OxAxis *range = position < 0 ? ox_axes_find(axes, label->key) : NULL;
    guint64 number;

    if (position < 0 && !range &&
        g_ascii_string_to_unsigned(label->key, 10, 1, declared->n_members, &number, NULL))
        position = (int)number - 1;
    if (range ? range->fault || !ox_axes_includes(axes, declared, range) : position < 0) {
        ox_expander_fail(expander, _("A case names “%s”, which is no member or part of “%s”."),
                         label->name, declared->name);
        return FALSE;
    }
    bound->range = range;
    bound->position = MAX(position, 0);
    return TRUE;
}

static gboolean read_block(OxExpander *expander, const OxExpr *cells, Block *block)
{
    const OxShape *shape = expander->shape;
    *block = (Block){.n_cells = 1};
    if (cells->n_args != shape->n_axes) {
        ox_expander_fail(expander,
                         ngettext("It has %u dimension, but a case names %u.",
                                  "It has %u dimensions, but a case names %u.", shape->n_axes),
                         shape->n_axes, cells->n_args);
        return FALSE;
    }
    for (guint i = 0; i < shape->n_axes; i++) {
        block->first[i].declared = shape->axes[i];
        if (!read_label(expander, cells->args[i], &block->first[i]))
            return FALSE;
        block->n_cells *= block->first[i].range ? block->first[i].range->n_members : 1;
    }
    return ox_expander_spend(expander, block->n_cells);
}

static void enter_block(OxExpander *expander, const Block *block, guint index)
{
    guint positions[OX_MAX_AXES] = {0};
    for (guint i = expander->shape->n_axes; i-- > 0;) {
        OxBound bound = block->first[i];
        if (bound.range) {
            const char *member = bound.range->keys[index % bound.range->n_members];
            bound.position = ox_axis_position(bound.declared, member);
            index /= bound.range->n_members;
        }
        expander->bounds[i] = bound;
        positions[i] = bound.position;
    }
    expander->cell = ox_shape_cell(expander->shape, positions);
}

static void mark_exceptions(OxExpander *expander, const OxExpr *one_case,
                            const OxExpr **excepted_by)
{
    Block block;
    for (guint i = 1; i + 1 < one_case->n_args && read_block(expander, one_case->args[i], &block);
         i++) {
        for (guint index = 0; index < block.n_cells; index++) {
            enter_block(expander, &block, index);
            excepted_by[expander->cell] = one_case;
        }
    }
}

/* A LIST may have a value for every cell of its case, or only for those that are not excepted. */
static guint count_ordinals(OxExpander *expander, const OxExpr *one_case, const Block *block,
                            const OxExpr *const *excepted_by)
{
    if (one_case->n_args == 2 || one_case->args[one_case->n_args - 1]->n_args == block->n_cells)
        return block->n_cells;
    guint count = 0;
    for (guint index = 0; index < block->n_cells; index++) {
        enter_block(expander, block, index);
        count += excepted_by[expander->cell] != one_case;
    }
    return count;
}

static void expand_case(OxExpander *expander, const OxExpr *one_case, const OxExpr **excepted_by,
                        GPtrArray *formulas)
{
    Block block;
    if (!read_block(expander, one_case->args[0], &block))
        return;
    mark_exceptions(expander, one_case, excepted_by);
    expander->n_ordinals = count_ordinals(expander, one_case, &block, excepted_by);
    for (guint index = 0, n_kept = 0; index < block.n_cells && !expander->fault; index++) {
        enter_block(expander, &block, index);
        if (excepted_by[expander->cell] == one_case || formulas->pdata[expander->cell]) {
            n_kept += excepted_by[expander->cell] != one_case;
            continue;
        }
        expander->ordinal = expander->n_ordinals == block.n_cells ? index : n_kept++;
        formulas->pdata[expander->cell] =
            ox_expander_formula(expander, one_case->args[one_case->n_args - 1]);
    }
}

/* Whether it takes as many terms in every cell. A list does not, and a subscript that is worked out
 * may pick more from an array for some cells than for others. */
static gboolean is_even(const OxExpr *formula)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(formula);
    OX_FOR_EACH(OxExpr, node, nodes) {
        if (node->kind == OX_EXPR_NAMED_CALL && g_str_equal(node->key, "list"))
            return FALSE;
        for (guint i = 0; node->kind == OX_EXPR_NAME && i < node->n_args; i++)
            if (node->args[i]->kind != OX_EXPR_NAME && node->args[i]->n_args > 0)
                return FALSE;
    }
    return TRUE;
}

/* The first cell tells whether the rest will fit, long before they have filled the memory. */
static void expand_for_all(OxExpander *expander, const OxExpr *formula, GPtrArray *formulas)
{
    guint64 before = expander->n_nodes - expander->n_shared_nodes;
    for (guint cell = 0; cell < formulas->len && !expander->fault; cell++) {
        ox_expander_enter(expander, cell);
        formulas->pdata[cell] = ox_expander_formula(expander, formula);
        if (cell == 0 && formulas->len > 1 && is_even(formula)) {
            guint64 each = expander->n_nodes - expander->n_shared_nodes - before;
            ox_expander_foresee(expander, (double)each * (formulas->len - 1));
        }
    }
}

GPtrArray *ox_expander_cases(OxExpander *expander, const OxExpr *formula)
{
    guint n_cells = expander->shape->n_cells;
    GPtrArray *formulas = g_ptr_array_new_full(n_cells, (GDestroyNotify)ox_expr_free);
    g_ptr_array_set_size(formulas, (int)n_cells);
    if (formula->kind != OX_EXPR_CASES) {
        expand_for_all(expander, formula, formulas);
        return formulas;
    }
    g_autofree const OxExpr **excepted_by = g_new0(const OxExpr *, n_cells);
    for (guint i = formula->n_args; i-- > 0 && !expander->fault;)
        expand_case(expander, formula->args[i], excepted_by, formulas);
    return formulas;
}
