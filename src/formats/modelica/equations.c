/* Equations. Each gives a value to one thing that has none: to a variable of the model, or at the
 * start to a variable of a part or to a parameter that is not fixed. */
#include "formats/modelica/reader.h"

#include <glib/gi18n.h>

#define MOST_ALIAS_STEPS 16
#define MOST_ROUNDS 8
#define MOST_STARTS_BYTES 4096

typedef struct {
    OxMoParser parser;
    const OxMoNode *left, *right; /* a call has no right */
    const OxMoNode *annotation;
    gboolean is_initial;
} Equation;

/* A search for the names that lack a value. */
typedef struct {
    const OxMoReader *reader;
    OxMoSymbolKind kind;
    const OxMoNode *node;
    OxMoSymbol *symbol;
    guint count;
    gboolean meets_refused;
} Unknowns;

static void find_unknowns(Unknowns *found, const OxMoNode *node)
{
    const char *member;
    OxMoSymbol *symbol =
        node->kind == OX_MO_NAME ? ox_mo_find_symbol(found->reader, node->text, &member) : NULL;
    found->meets_refused |= symbol && symbol->kind == OX_MO_REFUSED;
    if (symbol && !member && symbol->kind == found->kind && symbol->lacks_value &&
        found->count++ == 0) {
        found->node = node;
        found->symbol = symbol;
    }
    OX_MO_FOR_EACH(child, node)
        find_unknowns(found, child);
}

void ox_mo_define(OxMoReader *reader, OxMoSymbol *symbol, const OxMoNode *value)
{
    gboolean is_variable = symbol->kind == OX_MO_VARIABLE;
    symbol->lacks_value = FALSE;
    ox_mo_set_number(reader, symbol->draft, "value", value,
                     is_variable ? OX_MO_VARYING : OX_MO_AT_START, 0);
    if (is_variable && value->kind == OX_MO_NAME)
        symbol->alias = g_string_chunk_insert(reader->strings, value->text);
}

/* A variable of a part, or its slope. */
typedef struct {
    const OxMoNode *node;
    OxElement *draft;
    const char *variable;
    int rank; /* the higher, the likelier it is what the equation is about */
} Target;

static void consider_target(const OxMoReader *reader, const OxMoNode *node, Target *best)
{
    gboolean is_slope = node->kind == OX_MO_CALL && g_str_equal(node->text, "der") && node->first;
    const OxMoNode *name = is_slope ? node->first : node;
    if (name->kind != OX_MO_NAME) {
        OX_MO_FOR_EACH(child, node)
            consider_target(reader, child, best);
        return;
    }
    const char *member;
    const OxMoSymbol *part = ox_mo_find_symbol(reader, name->text, &member);
    for (guint step = 0; part && part->alias && step < MOST_ALIAS_STEPS; step++)
        part = ox_mo_find_symbol(reader, part->alias, &member);
    if (!part || part->kind != OX_MO_PART || !member || ox_mo_is_parameter(part, member) ||
        ox_component_find_variable(ox_part_component(part->draft), member) < 0)
        return;
    int rank = is_slope ? 3 : 2 - ox_mo_is_imposed(part->draft, member);
    if (rank > best->rank)
        *best = (Target){node, part->draft, member, rank};
}

static gboolean read_start(OxMoReader *reader, Equation *equation)
{
    Target target = {0};
    consider_target(reader, equation->left, &target);
    consider_target(reader, equation->right, &target);
    const OxMoNode *value =
        target.node ? ox_mo_solve(&equation->parser, equation->left, equation->right, target.node)
                    : NULL;
    if (value && target.draft->starts && strlen(target.draft->starts) > MOST_STARTS_BYTES)
        ox_mo_refuse(reader, equation->left->line, _("“%s” has too many initial equations."),
                     target.draft->name);
    else if (value)
        ox_mo_impose(reader, target.draft, target.variable, target.node->kind == OX_MO_CALL, value);
    return value != NULL;
}

static void refuse_equation(OxMoReader *reader, const Equation *equation)
{
    ox_mo_refuse(
        reader, equation->left->line, "%s",
        equation->is_initial
            ? _("Oxbow reads only initial equations that give a variable of a part, or its "
                "“der”, such as “C1.v = 1”.")
            : _("Oxbow reads only equations that give a declared variable its value, such "
                "as “y = R1.v * R1.i”."));
}

/* FALSE if it has to wait for other equations, which in the last round it does not. */
static gboolean read_equality(OxMoReader *reader, Equation *equation, guint round)
{
    Unknowns found = {reader, equation->is_initial ? OX_MO_PARAMETER : OX_MO_VARIABLE};
    find_unknowns(&found, equation->left);
    find_unknowns(&found, equation->right);
    gboolean is_plain = found.node == equation->left && !equation->is_initial;
    if (found.count > 0 && !is_plain && round < (found.count == 1 ? 1 : MOST_ROUNDS - 1))
        return FALSE;

    const OxMoNode *value =
        is_plain || found.count == 1
            ? ox_mo_solve(&equation->parser, equation->left, equation->right, found.node)
            : NULL;
    if (value)
        ox_mo_define(reader, found.symbol, value);
    else if (!found.meets_refused &&
             !(equation->is_initial && found.count == 0 && read_start(reader, equation)))
        refuse_equation(reader, equation);
    if (!value && found.symbol)
        found.symbol->lacks_value = FALSE; /* one error is enough */
    return TRUE;
}

static void read_call(OxMoReader *reader, const Equation *equation)
{
    const OxMoNode *call = equation->left;
    if (call->kind != OX_MO_CALL)
        refuse_equation(reader, equation);
    else if (g_str_equal(call->text, "connect") && !equation->is_initial)
        ox_mo_read_connection(reader, call, equation->annotation);
    else if (g_str_equal(call->text, "assert"))
        ox_mo_warn(reader, call->line, _("This “assert” is not checked."));
    else
        ox_mo_refuse(reader, call->line, _("Oxbow does not read “%s”."), call->text);
}

static gboolean read_equation(OxMoReader *reader, const OxMoClause *clause, guint round)
{
    Equation equation = {ox_mo_parser_at(clause->start, reader->problems),
                         .is_initial = clause->kind == OX_MO_INITIAL_EQUATION};
    OxMoParser *parser = &equation.parser;
    equation.left = ox_mo_parse_expression(parser);
    equation.right = ox_mo_take(parser, "=") ? ox_mo_parse_expression(parser) : NULL;
    ox_mo_parse_description(parser);
    equation.annotation = ox_mo_parse_annotation(parser);
    ox_mo_expect(parser, ";");
    reader->passed_over_equations |= parser->failed;
    gboolean done = TRUE;
    if (!parser->failed && equation.right)
        done = read_equality(reader, &equation, round);
    else if (!parser->failed)
        read_call(reader, &equation);
    ox_mo_parser_clear(parser);
    return done;
}

static void read_all(OxMoReader *reader, OxMoClauseKind kind)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    const GArray *clauses = reader->class->clauses;
    for (guint i = 0; i < clauses->len; i++)
        if (g_array_index(clauses, OxMoClause, i).kind == kind)
            g_ptr_array_add(waiting, &g_array_index(clauses, OxMoClause, i));
    for (guint round = 0; round < MOST_ROUNDS; round++) {
        guint kept = 0;
        for (guint i = 0; i < waiting->len && !ox_mo_has_given_up(reader); i++)
            if (!read_equation(reader, waiting->pdata[i], round))
                waiting->pdata[kept++] = waiting->pdata[i];
        g_ptr_array_set_size(waiting, (int)kept);
    }
}

void ox_mo_read_equations(OxMoReader *reader)
{
    read_all(reader, OX_MO_EQUATION);
    read_all(reader, OX_MO_INITIAL_EQUATION);
}
