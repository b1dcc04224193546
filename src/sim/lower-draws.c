/* The nodes of random draws, and of the chance flows that share one. */
#include "model/rules-chance.h"
#include "sim/compiler.h"
#include "sim/variates.h"

#define OP(name, a, b) ox_compiler_add_op(compiler, OX_FN_##name, a, b, 0)
#define NUMBER(number) ox_compiler_add_number(compiler, number)

/* A level that rounding has left a hair short of a whole number still counts as that many. */
#define WHOLE_ALLOWANCE 1e-9

/* A stream goes by the element's name, which, unlike its id, owes nothing to the order of elements.
 * A formula's draws are told apart by their order in it. */
OxSlot ox_compiler_add_draw_key(OxCompiler *compiler)
{
    const OxElement *element = compiler->element;
    double name =
        ox_key_mix(ox_key_of_text(element->key), compiler->places[element->item.id].n_draws++);

    return ox_compiler_add_op(compiler, OX_OP_KEY, OX_SLOT_ROW_KEY, NUMBER(name), 0);
}

void ox_compiler_note_draw(OxCompiler *compiler, OxFunctionId function, OxSlot a, OxSlot b)
{
    const OxElement *element = compiler->element;
    OxDraw draw = {element->item.id, function, {a, b}, .is_optional = element->formula != NULL};

    g_array_append_val(compiler->program->draws, draw);
}

OxSlot ox_compiler_add_chance(OxCompiler *compiler, OxSlot hazard)
{
    OxChance chance = {compiler->element->item.id, hazard,
                       ox_compiler_add(compiler, OX_NODE_GIVEN, 0)};

    g_array_append_val(compiler->program->chances, chance);
    return chance.count;
}

static OxSlot add_individuals(OxCompiler *compiler, OxId stock)
{
    OxSlot level = OP(ADD, compiler->places[stock].value, NUMBER(WHOLE_ALLOWANCE));
    return OP(MAX, OP(INT, level, 0), OX_SLOT_ZERO);
}

/* A multinomial draw as a row of binomials: each flow draws from those whom the flows before it
 * have left, with its probability given that they were left. */
static void share_draw(OxCompiler *compiler, const OxChance *chances, guint n_chances, OxId stock)
{
    g_autofree OxSlot *from_here = g_new0(OxSlot, n_chances + 1);
    for (guint i = n_chances; i-- > 0;)
        from_here[i] = OP(ADD, chances[i].hazard, from_here[i + 1]);

    OxSlot exponent = OP(NEGATE, OP(MULTIPLY, from_here[0], OX_SLOT_DT), 0);
    OxSlot stays = OP(EXP, exponent, 0);
    OxSlot leaves = OP(NEGATE, ox_compiler_add_op(compiler, OX_OP_EXPM1, exponent, 0, 0), 0);
    OxSlot per_hazard = OP(SAFEDIV, leaves, from_here[0]);
    OxSlot left = add_individuals(compiler, stock);
    if (ox_compiler_holds(compiler, stock, chances->owner))
        left = ox_compiler_add(compiler, OX_NODE_FROZEN, left);
    for (guint i = 0; i < n_chances; i++) {
        compiler->element = ox_model_element(compiler->model, chances[i].owner);
        OxSlot open = OP(ADD, OP(MULTIPLY, per_hazard, from_here[i]), stays);
        OxSlot p = OP(SAFEDIV, OP(MULTIPLY, per_hazard, chances[i].hazard), open);
        OxSlot count = ox_compiler_add_call(compiler, OX_FN_BINOMIAL, (const OxSlot[]){left, p}, 2);
        *ox_compiler_node(compiler, chances[i].count) =
            (OxNode){OX_NODE_COMPUTED, OX_OP_COPY, {count}, chances[i].owner};
        left = OP(SUBTRACT, left, count);
    }
}

static OxId source_of(const OxCompiler *compiler, const OxChance *chance)
{
    return ox_model_element(compiler->model, chance->owner)->from;
}

/* Flows whose link from their source is held draw from other individuals than the rest. */
static guint pool_of(const OxCompiler *compiler, const OxChance *chance)
{
    OxId stock = source_of(compiler, chance);
    return 2 * compiler->places[stock].level + ox_compiler_holds(compiler, stock, chance->owner);
}

static int compare_pools(gconstpointer first, gconstpointer second, gpointer compiler)
{
    guint a = pool_of(compiler, first), b = pool_of(compiler, second);
    return (a > b) - (a < b);
}

static void list_counted_levels(const OxCompiler *compiler)
{
    GArray *levels = compiler->program->counted_levels;

    OX_FOR_EACH(OxElement, flow, compiler->elements) {
        if (flow->kind != OX_FLOW || !(flow->per_step || ox_rule_kind_is_chance(flow->rule.kind)))
            continue;
        const OxId ends[] = {flow->from, flow->to};
        for (guint i = 0; i < G_N_ELEMENTS(ends); i++)
            if (ends[i])
                g_array_append_val(levels, compiler->places[ends[i]].level);
    }
}

void ox_compiler_define_chances(OxCompiler *compiler)
{
    GArray *chances = compiler->program->chances;

    g_array_sort_with_data(chances, compare_pools, compiler);
    for (guint first = 0, end = 0; first < chances->len; first = end) {
        const OxChance *chance = &g_array_index(chances, OxChance, first);
        OxId stock = source_of(compiler, chance);
        while (end < chances->len && compare_pools(chance, chance + (end - first), compiler) == 0)
            end++;
        compiler->element = ox_model_element(compiler->model, chance->owner);
        share_draw(compiler, chance, end - first, stock);
    }
    list_counted_levels(compiler);
}
