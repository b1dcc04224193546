/* Modelica's expressions as formulas. */
#include "formats/modelica/reader.h"

#include "expr/number.h"
#include "model/network/numbers.h"

#include <glib/gi18n.h>

typedef struct {
    OxMoReader *reader;
    OxMoContext context;
    GString *out;

    gboolean failed;
} Writer;

#define REFUSE(writer, node, ...)                                                                  \
    ((writer)->failed = !ox_mo_refuse((writer)->reader, (node)->line, __VA_ARGS__))

static void write_node(Writer *writer, const OxMoNode *node, OxMoLevel least);

static void write_number(GString *out, double value)
{
    char buffer[OX_NUMBER_SIZE];
    g_string_append_printf(out, value < 0 ? "(%s)" : "%s", ox_number_write(buffer, value));
}

static void write_constant(Writer *writer, double value)
{
    if (value == G_PI && !g_hash_table_contains(writer->reader->by_name, "pi"))
        g_string_append(writer->out, "pi");
    else
        write_number(writer->out, value);
}

static void write_symbol(Writer *writer, const OxMoSymbol *symbol, const char *member)
{
    static const char *const keywords[] = {"if", "then", "else", "and", "or", "not", "mod", NULL};
    g_autofree char *lower = g_ascii_strdown(symbol->draft->name, -1);
    const char *quote = g_strv_contains(keywords, lower) ? "\"" : "";
    g_string_append_printf(writer->out, "%s%s%s%s%s", quote, symbol->draft->name, member ? "." : "",
                           member ? member : "", quote);
}

static void write_varying(Writer *writer, const OxMoNode *node, const OxMoSymbol *symbol,
                          const char *variable)
{
    g_autofree char *start = writer->context == OX_MO_AT_START && variable
                                 ? ox_mo_dup_start(symbol->draft, variable)
                                 : NULL;
    if (start)
        g_string_append(writer->out, start);
    else if (writer->context == OX_MO_AT_START)
        REFUSE(writer, node,
               _("A parameter is to be found from “%s”, which has no fixed start value."),
               node->text);
    else if (writer->context == OX_MO_FIXED)
        REFUSE(writer, node, _("“%s” changes in time, so a parameter cannot depend on it."),
               node->text);
    else if (symbol)
        write_symbol(writer, symbol, variable);
    else
        g_string_append(writer->out, "time");
}

gboolean ox_mo_is_parameter(const OxMoSymbol *part, const char *member)
{
    return ox_modelica_class_parameter(part->class, member) != NULL;
}

static void write_member(Writer *writer, const OxMoNode *node, const OxMoSymbol *part,
                         const char *member)
{
    const OxComponent *component = ox_part_component(part->draft);
    const OxModelicaParameter *parameter = ox_modelica_class_parameter(part->class, member);
    if (!parameter && ox_component_find_variable(component, member) >= 0) {
        write_varying(writer, node, part, member);
    } else if (!parameter || parameter->use != OX_MODELICA_NUMBER ||
               ox_rule_kind_find_number(&component->rule, parameter->key) < 0) {
        REFUSE(writer, node, _("“%s” is no number or variable that Oxbow keeps."), node->text);
    } else if (parameter->shift != 0) {
        g_string_append_c(writer->out, '(');
        write_symbol(writer, part, parameter->key);
        write_number(g_string_append(writer->out, " - "), parameter->shift);
        g_string_append_c(writer->out, ')');
    } else {
        write_symbol(writer, part, parameter->key);
    }
}

static void write_name(Writer *writer, const OxMoNode *node)
{
    const char *member;
    const OxMoSymbol *symbol = ox_mo_find_symbol(writer->reader, node->text, &member);
    const OxMoConstant *constant =
        symbol ? NULL : ox_mo_resolve(writer->reader, node->text, ox_mo_find_constant);
    if (constant)
        write_constant(writer, constant->value);
    else if (!symbol && g_str_equal(node->text, "time"))
        write_varying(writer, node, NULL, NULL);
    else if (!symbol)
        REFUSE(writer, node, _("“%s” is not declared."), node->text);
    else if (symbol->kind == OX_MO_REFUSED)
        writer->failed = TRUE;
    else if (symbol->kind == OX_MO_PART && member)
        write_member(writer, node, symbol, member);
    else if (symbol->kind == OX_MO_PARAMETER && !member)
        write_symbol(writer, symbol, NULL);
    else if (symbol->kind == OX_MO_VARIABLE && !member)
        write_varying(writer, node, symbol, NULL);
    else
        REFUSE(writer, node, _("“%s” is not a number."), node->text);
}

static void write_rate(Writer *writer, const OxMoNode *call)
{
    const OxMoNode *of = call->first;
    const char *member = NULL;
    const OxMoSymbol *part = of && !of->next && of->kind == OX_MO_NAME
                                 ? ox_mo_find_symbol(writer->reader, of->text, &member)
                                 : NULL;
    const char *rate = part && part->kind == OX_MO_PART && member
                           ? ox_mo_rate_of(ox_part_component(part->draft), member)
                           : NULL;
    if (rate)
        write_varying(writer, of, part, rate);
    else
        REFUSE(
            writer, call,
            _("Oxbow reads “der” only of a part’s position, velocity or temperature, or alone in "
              "an initial equation."));
}

static void write_argument(Writer *writer, const OxMoNode *call, const char *formula,
                           const char *at)
{
    gboolean stands_alone = at > formula && (at[-1] == '(' || (at[-1] == ' ' && at[-2] == ',')) &&
                            (at[2] == ')' || at[2] == ',');
    write_node(writer, at[1] == '1' ? call->first : call->first->next,
               stands_alone ? OX_MO_LEVEL_IF : OX_MO_LEVEL_PRIMARY);
}

static void write_call(Writer *writer, const OxMoNode *call, const OxMoFunction *function)
{
    if (g_str_equal(call->text, "der")) {
        write_rate(writer, call);
    } else if (!function) {
        REFUSE(writer, call, _("Oxbow does not have the function “%s”."), call->text);
    } else if (ox_mo_n_children(call) != function->n_arguments) {
        REFUSE(writer, call,
               ngettext("“%s” takes %u value.", "“%s” takes %u values.", function->n_arguments),
               call->text, function->n_arguments);
    } else {
        for (const char *at = function->formula; *at; at += *at == '$' ? 2 : 1) {
            if (*at != '$')
                g_string_append_c(writer->out, *at);
            else if (at[1] == 'p')
                write_constant(writer, G_PI);
            else
                write_argument(writer, call, function->formula, at);
        }
    }
}

static void write_if(Writer *writer, const OxMoNode *node)
{
    const OxMoNode *child = node->first;
    for (; child->next; child = child->next->next) {
        g_string_append(writer->out, "IF ");
        write_node(writer, child, OX_MO_LEVEL_OR);
        g_string_append(writer->out, " THEN ");
        write_node(writer, child->next, OX_MO_LEVEL_OR);
        g_string_append(writer->out, " ELSE ");
    }
    write_node(writer, child, OX_MO_LEVEL_IF);
}

static OxMoLevel level_of(const OxMoNode *node)
{
    if (node->kind == OX_MO_CHAIN)
        return node->first->next->before->level;
    if (node->kind == OX_MO_MINUS || node->kind == OX_MO_NOT)
        return OX_MO_LEVEL_PREFIX;
    return node->kind == OX_MO_IF ? OX_MO_LEVEL_IF : OX_MO_LEVEL_PRIMARY;
}

static void write_bare(Writer *writer, const OxMoNode *node, const OxMoFunction *function)
{
    switch (node->kind) {
    case OX_MO_NUMBER:
        write_number(writer->out, node->number);
        break;
    case OX_MO_NAME:
        write_name(writer, node);
        break;
    case OX_MO_CALL:
        write_call(writer, node, function);
        break;
    case OX_MO_CHAIN:
        OX_MO_FOR_EACH(child, node) {
            g_string_append(writer->out, child->before ? child->before->spelling : "");
            write_node(writer, child, level_of(node) + 1);
        }
        break;
    case OX_MO_MINUS:
    case OX_MO_NOT:
        g_string_append(writer->out, node->kind == OX_MO_MINUS ? "-" : "NOT ");
        write_node(writer, node->first, OX_MO_LEVEL_POWER);
        break;
    case OX_MO_IF:
        write_if(writer, node);
        break;
    case OX_MO_STRING:
        REFUSE(writer, node, _("A number is needed here, and not a text."));
        break;
    case OX_MO_MODIFIER:
        writer->failed = !ox_mo_refuse_foreign(writer->reader, node->line, _("named arguments"));
        break;
    case OX_MO_LIST:
    case OX_MO_FOREIGN:
        writer->failed = !ox_mo_refuse_foreign(writer->reader, node->line, _("arrays"));
        break;
    }
}

static void write_node(Writer *writer, const OxMoNode *node, OxMoLevel least)
{
    if (writer->out->len > writer->reader->room) {
        if (!writer->failed)
            REFUSE(writer, node,
                   _("This expression grows too long when its functions are written out."));
        return;
    }
    const OxMoFunction *function =
        node->kind == OX_MO_CALL ? ox_mo_resolve(writer->reader, node->text, ox_mo_find_function)
                                 : NULL;
    gboolean brackets = (function ? function->level : level_of(node)) < least;
    g_string_append(writer->out, brackets ? "(" : "");
    write_bare(writer, node, function);
    g_string_append(writer->out, brackets ? ")" : "");
}

static char *translate(OxMoReader *reader, const OxMoNode *node, OxMoContext context, double shift)
{
    g_autoptr(GString) out = g_string_new(NULL);
    Writer writer = {reader, context, out};
    write_node(&writer, node, shift != 0 ? OX_MO_LEVEL_SUM : OX_MO_LEVEL_IF);
    if (shift != 0)
        write_number(g_string_append(out, " + "), shift);
    reader->room -= MIN(out->len, reader->room);
    if (writer.failed)
        return NULL;
    /* A formula may be nested more deeply than what it was made from. */
    g_autoptr(GError) error = NULL;
    OxExpr *parsed = node->first ? ox_expr_parse(out->str, NULL, &error) : NULL;
    g_clear_pointer(&parsed, ox_expr_free);
    if (error)
        ox_mo_refuse(reader, node->line, "%s", error->message);
    return error ? NULL : g_strdup(out->str);
}

char *ox_mo_translate(OxMoReader *reader, const OxMoNode *node, OxMoContext context)
{
    return translate(reader, node, context, 0);
}

void ox_mo_set_number(OxMoReader *reader, OxElement *draft, const char *key, const OxMoNode *node,
                      OxMoContext context, double shift)
{
    double literal = ox_mo_literal(node);
    draft->rule.numbers[ox_rule_kind_find_number(draft->rule.kind, key)] = literal + shift;
    g_autofree char *text = isnan(literal) ? translate(reader, node, context, shift) : NULL;
    if (text)
        ox_part_set_expression(draft, key, text);
}
