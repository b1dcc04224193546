/* The model's declarations. All are named before any is read, as they come in any order. */
#include "formats/modelica/reader.h"

#include "model/network/names.h"
#include "model/network/wiring.h"

#include <glib/gi18n.h>

/* What a type's name was found to be. */
typedef struct {
    const OxModelicaClass *class;
    const OxComponent *component;
    const OxMoType *type;
} Meaning;

static void declare(OxMoReader *reader, const OxMoClass *scope)
{
    for (guint i = 0; i < scope->declarations->len; i++) {
        const OxMoDeclaration *declaration =
            &g_array_index(scope->declarations, OxMoDeclaration, i);
        gboolean is_taken = g_hash_table_contains(reader->by_name, declaration->name);
        if (scope == reader->class && is_taken)
            ox_mo_refuse(reader, declaration->start.line, _("“%s” is declared twice."),
                         declaration->name);
        if (is_taken ||
            (scope != reader->class && (!declaration->is_fixed || declaration->is_array)))
            continue;
        OxMoSymbol symbol = {declaration, OX_MO_REFUSED, .value = NAN};
        g_array_append_val(reader->symbols, symbol);
        g_hash_table_insert(reader->by_name, (gpointer)declaration->name,
                            &g_array_index(reader->symbols, OxMoSymbol, reader->symbols->len - 1));
    }
}

/* The constants of the packages round the model count as its own. */
static void declare_all(OxMoReader *reader)
{
    guint count = 0;
    for (const OxMoClass *scope = reader->class; scope; scope = scope->outer)
        count += scope->declarations->len;
    reader->symbols = g_array_sized_new(FALSE, FALSE, sizeof(OxMoSymbol), count);
    for (const OxMoClass *scope = reader->class; scope; scope = scope->outer)
        declare(reader, scope);
}

static gconstpointer find_class(const char *name)
{
    return ox_modelica_class_find(name);
}

static const Meaning *meaning_of(const OxMoReader *reader, GHashTable *meanings, const char *type)
{
    Meaning *meaning = g_hash_table_lookup(meanings, type);
    if (meaning)
        return meaning;
    meaning = g_new(Meaning, 1);
    meaning->class = ox_mo_resolve(reader, type, find_class);
    meaning->component = meaning->class ? ox_modelica_class_component(meaning->class) : NULL;
    meaning->type = ox_mo_resolve(reader, type, ox_mo_find_type);
    g_hash_table_insert(meanings, (gpointer)type, meaning);
    return meaning;
}

static void make_draft(OxMoReader *reader, OxMoSymbol *symbol, OxMoSymbolKind kind,
                       const OxComponent *component)
{
    const char *name = symbol->declaration->name;
    gboolean is_plain = ox_part_check_name(name, NULL);
    symbol->kind = kind;
    symbol->draft = ox_part_new(component);
    symbol->draft->name = is_plain ? g_strdup(name) : ox_mo_make_name(reader, name);
    if (!is_plain)
        ox_mo_warn(reader, symbol->declaration->start.line, _("%s is named “%s” here."), name,
                   symbol->draft->name);
}

static void classify(OxMoReader *reader, OxMoSymbol *symbol, const Meaning *meaning)
{
    const OxMoDeclaration *declaration = symbol->declaration;
    guint line = declaration->start.line;
    if (!meaning->type && (!meaning->class || declaration->is_fixed)) {
        ox_mo_refuse(reader, line, _("Oxbow does not have the class “%s”, of “%s”."),
                     declaration->type, declaration->name);
    } else if (declaration->is_array) {
        ox_mo_refuse(reader, line,
                     _("“%s” is an array, and Oxbow does not read Modelica’s arrays."),
                     declaration->name);
    } else if (meaning->class && !declaration->is_fixed) {
        symbol->class = meaning->class;
        make_draft(reader, symbol, OX_MO_PART, meaning->component);
    } else if (meaning->type->is_numeric) {
        make_draft(reader, symbol, declaration->is_fixed ? OX_MO_PARAMETER : OX_MO_VARIABLE,
                   ox_component_find(declaration->is_fixed ? "parameter" : "output", NULL));
        ox_text_set(&symbol->draft->units, meaning->type->unit);
    } else {
        symbol->kind = OX_MO_UNUSABLE;
    }
}

static void read_value(OxMoReader *reader, OxMoSymbol *symbol, const OxMoNode *declared)
{
    const OxMoNode *start = ox_mo_child_value(declared, "start");
    const OxMoNode *fixed = ox_mo_child_value(declared, "fixed");
    const OxMoNode *unit = ox_mo_child_value(declared, "unit");
    if (unit && unit->kind == OX_MO_STRING)
        ox_text_set(&symbol->draft->units, unit->text);
    if (declared->value && symbol->kind == OX_MO_PARAMETER) {
        ox_mo_set_number(reader, symbol->draft, "value", declared->value, OX_MO_FIXED, 0);
    } else if (declared->value) {
        ox_mo_define(reader, symbol, declared->value);
    } else if (symbol->kind == OX_MO_VARIABLE || (fixed && ox_mo_evaluate(reader, fixed) == 0)) {
        symbol->lacks_value = TRUE;
    } else if (start) {
        ox_mo_warn(reader, declared->line, _("“%s” has no value, so its start value is used."),
                   declared->text);
        ox_mo_set_number(reader, symbol->draft, "value", start, OX_MO_FIXED, 0);
    } else {
        ox_mo_refuse(reader, declared->line, _("The parameter “%s” has no value."), declared->text);
    }
    if (symbol->kind == OX_MO_VARIABLE && fixed && ox_mo_evaluate(reader, fixed) == 1)
        ox_mo_refuse(reader, declared->line,
                     _("“%s” cannot be fixed at the start; only the variables of parts can."),
                     declared->text);
}

static void read_symbol(OxMoReader *reader, OxMoSymbol *symbol)
{
    g_auto(OxMoParser) parser = ox_mo_parser_at(symbol->declaration->start, reader->problems);
    const OxMoNode *declared = ox_mo_parse_modifier(&parser);
    const OxMoNode *condition = ox_mo_take(&parser, "if") ? ox_mo_parse_expression(&parser) : NULL;
    const char *description = ox_mo_parse_description(&parser);
    const OxMoNode *annotation = ox_mo_parse_annotation(&parser);
    if (!ox_mo_at(&parser, ",") && !ox_mo_at(&parser, "constrainedby"))
        ox_mo_expect(&parser, ";");
    if (parser.failed || (condition && ox_mo_evaluate(reader, condition) == 0)) {
        symbol->kind = parser.failed ? OX_MO_REFUSED : OX_MO_ABSENT;
        g_clear_pointer(&symbol->draft, ox_item_unref);
    }
    if (!symbol->draft)
        return;
    ox_text_set(&symbol->draft->comment, description);
    ox_mo_read_placement(symbol, annotation);
    if (symbol->kind == OX_MO_PART)
        ox_mo_read_part(reader, symbol, declared);
    else
        read_value(reader, symbol, declared);
}

void ox_mo_read_declarations(OxMoReader *reader)
{
    /* Equal names of types are one string. */
    g_autoptr(GHashTable) meanings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    declare_all(reader);
    for (guint i = 0; i < reader->symbols->len && !ox_mo_has_given_up(reader); i++) {
        OxMoSymbol *symbol = &g_array_index(reader->symbols, OxMoSymbol, i);
        classify(reader, symbol, meaning_of(reader, meanings, symbol->declaration->type));
    }
    for (guint i = 0; i < reader->symbols->len && !ox_mo_has_given_up(reader); i++)
        if (g_array_index(reader->symbols, OxMoSymbol, i).kind != OX_MO_REFUSED)
            read_symbol(reader, &g_array_index(reader->symbols, OxMoSymbol, i));
}
