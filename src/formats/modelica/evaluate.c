/* The values that decide what a network is made of, which cannot wait for a run. */
#include "formats/modelica/reader.h"

#include <glib/gi18n.h>

double ox_mo_literal(const OxMoNode *node)
{
    if (node && node->kind == OX_MO_MINUS)
        return 0 - ox_mo_literal(node->first);
    return node && node->kind == OX_MO_NUMBER ? node->number : (double)NAN;
}

static double refuse(OxMoReader *reader, const OxMoNode *node)
{
    ox_mo_refuse(reader, node->line,
                 _("This value decides how the model is built, so it must be made of numbers, "
                   "parameters and operators alone."));
    return NAN;
}

static double value_of_name(OxMoReader *reader, const OxMoNode *node)
{
    const char *member;
    OxMoSymbol *symbol = ox_mo_find_symbol(reader, node->text, &member);
    const OxMoConstant *constant =
        symbol ? NULL : ox_mo_resolve(reader, node->text, ox_mo_find_constant);
    if (!symbol || member || symbol->kind != OX_MO_PARAMETER)
        return constant ? constant->value : refuse(reader, node);
    if (isnan(symbol->value)) {
        g_auto(OxMoParser) parser = ox_mo_parser_at(symbol->declaration->start, reader->problems);
        const OxMoNode *declared = ox_mo_parse_modifier(&parser);
        const OxMoNode *value =
            declared->value ? declared->value : ox_mo_child_value(declared, "start");
        if (!parser.failed)
            symbol->value = value ? ox_mo_evaluate(reader, value) : refuse(reader, node);
    }
    return symbol->value;
}

static double apply(const OxMoOperator *op, double a, double b)
{
    switch (op->level) {
    case OX_MO_LEVEL_OR:
        return a != 0 || b != 0;
    case OX_MO_LEVEL_AND:
        return a != 0 && b != 0;
    case OX_MO_LEVEL_RELATION:
        if (a == b)
            return strchr(op->sign, '=') != NULL;
        return strchr(op->sign, a < b ? '<' : '>') != NULL;
    case OX_MO_LEVEL_SUM:
        return *op->sign == '+' ? a + b : a - b;
    case OX_MO_LEVEL_PRODUCT:
        return *op->sign == '*' ? a * b : a / b;
    default:
        return pow(a, b);
    }
}

static double value_of_chain(OxMoReader *reader, const OxMoNode *chain)
{
    double value = 0;
    OX_MO_FOR_EACH(child, chain) {
        double operand = ox_mo_evaluate(reader, child);
        if (isnan(operand))
            return NAN;
        value = child->before ? apply(child->before, value, operand) : operand;
    }
    return isfinite(value) ? value : refuse(reader, chain);
}

static double value_of_if(OxMoReader *reader, const OxMoNode *node)
{
    const OxMoNode *child = node->first;
    for (; child->next; child = child->next->next) {
        double condition = ox_mo_evaluate(reader, child);
        if (condition != 0)
            return isnan(condition) ? condition : ox_mo_evaluate(reader, child->next);
    }
    return ox_mo_evaluate(reader, child);
}

static double value_of(OxMoReader *reader, const OxMoNode *node)
{
    switch (node->kind) {
    case OX_MO_NUMBER:
        return node->number;
    case OX_MO_NAME:
        return value_of_name(reader, node);
    case OX_MO_CHAIN:
        return value_of_chain(reader, node);
    case OX_MO_MINUS:
        return -ox_mo_evaluate(reader, node->first);
    case OX_MO_NOT:
        return 1 - ox_mo_evaluate(reader, node->first);
    case OX_MO_IF:
        return value_of_if(reader, node);
    default:
        return refuse(reader, node);
    }
}

double ox_mo_evaluate(OxMoReader *reader, const OxMoNode *node)
{
    if (reader->depth >= OX_EXPR_MAX_DEPTH) {
        ox_mo_refuse(reader, node->line,
                     _("This value depends on itself, or on others to more than %d levels."),
                     OX_EXPR_MAX_DEPTH);
        return NAN;
    }
    reader->depth++;
    double value = value_of(reader, node);
    reader->depth--;
    return value;
}
