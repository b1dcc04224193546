#include "formats/modelica/outline.h"

#include "formats/modelica/tree.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

#define MOST_WILDCARDS 100
#define MOST_CLASSES 20000
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    OxMoParser parser;
    OxMoOutline *outline;
    guint n_wildcards, n_entries;
} Scanner;

typedef enum {
    SECTION_ELEMENTS,
    SECTION_EQUATIONS,
    SECTION_INITIAL,
    SECTION_ALGORITHM,
} Section;

static const char *const class_words[] = {
    "model",   "package",  "class",        "block",      "record", "connector", "type", "function",
    "partial", "operator", "encapsulated", "expandable", "pure",   "impure",    NULL};

static const char *intern(Scanner *scanner, const char *text)
{
    return text ? g_string_chunk_insert_const(scanner->outline->strings, text) : NULL;
}

static void free_class(gpointer data)
{
    OxMoClass *class = data;
    g_hash_table_unref(class->aliases);
    g_ptr_array_unref(class->wildcards);
    g_array_unref(class->declarations);
    g_array_unref(class->clauses);
    g_free(class);
}

static OxMoClass *add_class(Scanner *scanner, const OxMoClass *outer)
{
    OxMoClass *class = g_new(OxMoClass, 1);
    *class = (OxMoClass){.line = scanner->parser.token.line,
                         .outer = outer,
                         .aliases = g_hash_table_new(g_str_hash, g_str_equal),
                         .wildcards = g_ptr_array_new(),
                         .declarations = g_array_new(FALSE, FALSE, sizeof(OxMoDeclaration)),
                         .clauses = g_array_new(FALSE, FALSE, sizeof(OxMoClause))};
    g_ptr_array_add(scanner->outline->classes, class);
    if (scanner->outline->classes->len > MOST_CLASSES)
        ox_mo_fail(&scanner->parser, _("The file has more classes than the limit of %d."),
                   MOST_CLASSES);
    return class;
}

static void count_entry(Scanner *scanner)
{
    if (++scanner->n_entries > OX_MAX_VALUES)
        ox_mo_fail(&scanner->parser,
                   _("The file has more declarations and equations than the limit of %d."),
                   OX_MAX_VALUES);
}

static void add_clause(Scanner *scanner, OxMoClass *class, OxMoClauseKind kind)
{
    OxMoClause clause = {kind, scanner->parser.token};
    g_array_append_val(class->clauses, clause);
    count_entry(scanner);
}

static void skip_clause(Scanner *scanner, OxMoClass *class, OxMoClauseKind kind)
{
    add_clause(scanner, class, kind);
    ox_mo_skip_to(&scanner->parser, ";");
}

static void add_alias(Scanner *scanner, OxMoClass *class, const char *name, const char *meaning)
{
    g_hash_table_insert(class->aliases, (gpointer)intern(scanner, name),
                        (gpointer)intern(scanner, meaning));
    count_entry(scanner);
}

static void scan_import_list(Scanner *scanner, OxMoClass *class, const char *package)
{
    OxMoParser *parser = &scanner->parser;
    ox_mo_expect(parser, "{");
    do {
        const char *member = ox_mo_parse_identifier(parser);
        g_autofree char *meaning = g_strconcat(".", package, ".", member, NULL);
        add_alias(scanner, class, member, meaning);
    } while (ox_mo_take(parser, ","));
    ox_mo_expect(parser, "}");
}

/* What is imported is looked up from the top, which a leading point says. */
static void scan_import(Scanner *scanner, OxMoClass *class)
{
    OxMoParser *parser = &scanner->parser;
    const char *name = ox_mo_parse_name(parser), *point = strrchr(name, '.');
    if (!ox_mo_take(parser, ".")) {
        const char *target = ox_mo_take(parser, "=") ? ox_mo_parse_name(parser) : name;
        g_autofree char *meaning = g_strconcat(*target == '.' ? "" : ".", target, NULL);
        add_alias(scanner, class, point ? point + 1 : name, meaning);
    } else if (!ox_mo_take(parser, "*")) {
        scan_import_list(scanner, class, name);
    } else if (g_str_has_prefix(name, "Modelica")) {
        g_ptr_array_add(class->wildcards, (gpointer)intern(scanner, name));
        scanner->n_wildcards++;
    }
    if (scanner->n_wildcards > MOST_WILDCARDS)
        ox_mo_fail(parser, _("More packages are imported whole than the limit of %d."),
                   MOST_WILDCARDS);
    ox_mo_parse_description(parser);
    ox_mo_parse_annotation(parser);
}

static gboolean skip_subscripts(OxMoParser *parser)
{
    if (!ox_mo_take(parser, "["))
        return FALSE;
    ox_mo_skip_to(parser, "]");
    ox_mo_expect(parser, "]");
    return TRUE;
}

static void scan_declarations(Scanner *scanner, OxMoClass *class, gboolean is_final)
{
    OxMoParser *parser = &scanner->parser;
    gboolean is_fixed = FALSE, is_tunable = !is_final && ox_mo_at(parser, "parameter");
    for (; ox_mo_token_is_among(&parser->token,
                                WORDS("parameter", "constant", "discrete", "input", "output"));
         ox_mo_token_advance(&parser->token))
        is_fixed |= ox_mo_at(parser, "parameter") || ox_mo_at(parser, "constant");
    const char *type = intern(scanner, ox_mo_parse_name(parser));
    gboolean is_array = skip_subscripts(parser);
    do {
        OxMoDeclaration declaration = {
            .type = type, .start = parser->token, .is_fixed = is_fixed, .is_tunable = is_tunable};
        declaration.name =
            g_string_chunk_insert(scanner->outline->strings, ox_mo_parse_identifier(parser));
        declaration.is_array = skip_subscripts(parser) || is_array;
        g_array_append_val(class->declarations, declaration);
        count_entry(scanner);
        ox_mo_skip_to(parser, ",;");
    } while (ox_mo_take(parser, ","));
}

static void scan_body(Scanner *scanner, OxMoClass *class);

/* After "Name =". A type's modifiers, such as its unit, change no result; a model's would. */
static void scan_short_class(Scanner *scanner, OxMoClass *outer, const char *name, gboolean is_type)
{
    const char *meaning = ox_mo_parse_name(&scanner->parser);
    if (!ox_mo_at(&scanner->parser, "[") && (is_type || !ox_mo_at(&scanner->parser, "(")))
        add_alias(scanner, outer, name, meaning);
    ox_mo_skip_to(&scanner->parser, ";");
}

static void scan_class(Scanner *scanner, OxMoClass *outer)
{
    OxMoParser *parser = &scanner->parser;
    gboolean is_model = FALSE, is_partial = FALSE, is_type = FALSE;
    for (; ox_mo_token_is_among(&parser->token, class_words); ox_mo_token_advance(&parser->token)) {
        is_model |= ox_mo_token_is_among(&parser->token, WORDS("model", "class", "block"));
        is_partial |= ox_mo_at(parser, "partial");
        is_type |= ox_mo_at(parser, "type");
    }
    const char *name = intern(scanner, ox_mo_parse_identifier(parser));
    add_alias(scanner, outer, name, "");
    if (ox_mo_take(parser, "=")) {
        scan_short_class(scanner, outer, name, is_type);
        return;
    }
    OxMoClass *class = add_class(scanner, outer);
    class->name = name;
    class->is_model = is_model && !is_partial;
    class->description = intern(scanner, ox_mo_parse_description(parser));
    ox_mo_descend(parser);
    scan_body(scanner, class);
    parser->depth--;
    ox_mo_expect(parser, "end");
    ox_mo_expect(parser, name);
}

static void scan_element(Scanner *scanner, OxMoClass *class)
{
    OxMoParser *parser = &scanner->parser;
    gboolean is_final = ox_mo_take(parser, "final");
    while (ox_mo_token_is_among(&parser->token, WORDS("replaceable", "inner")))
        ox_mo_token_advance(&parser->token);
    if (ox_mo_token_is_among(&parser->token,
                             WORDS("redeclare", "outer", "flow", "stream", "external")))
        skip_clause(scanner, class, OX_MO_FOREIGN_CLAUSE);
    else if (ox_mo_take(parser, "extends"))
        skip_clause(scanner, class, OX_MO_EXTENDS);
    else if (ox_mo_take(parser, "import"))
        scan_import(scanner, class);
    else if (ox_mo_token_is_among(&parser->token, class_words))
        scan_class(scanner, class);
    else
        scan_declarations(scanner, class, is_final);
}

static void scan_annotation(Scanner *scanner, OxMoClass *class)
{
    OxMoParser *parser = &scanner->parser;
    add_clause(scanner, class, OX_MO_ANNOTATION);
    ox_mo_expect(parser, "annotation");
    ox_mo_expect(parser, "(");
    do {
        class->has_experiment |= ox_mo_at(parser, "experiment");
        ox_mo_skip_to(parser, ",)");
    } while (ox_mo_take(parser, ","));
    ox_mo_expect(parser, ")");
}

static gboolean opens_block(const OxMoToken *token)
{
    return ox_mo_token_is_among(token, WORDS("if", "for", "when", "while"));
}

static gboolean at_end_of_class(const OxMoParser *parser)
{
    OxMoToken next = parser->token;
    if (!ox_mo_at(parser, "end"))
        return ox_mo_at_end(parser);
    ox_mo_token_advance(&next);
    return !opens_block(&next);
}

static gboolean take_heading(Scanner *scanner, OxMoClass *class, Section *section)
{
    OxMoParser *parser = &scanner->parser;
    gboolean is_initial = ox_mo_take(parser, "initial");
    if (ox_mo_at(parser, "algorithm")) {
        add_clause(scanner, class, OX_MO_FOREIGN_CLAUSE);
        *section = SECTION_ALGORITHM;
    } else if (ox_mo_at(parser, "equation")) {
        *section = is_initial ? SECTION_INITIAL : SECTION_EQUATIONS;
    } else if (is_initial) {
        ox_mo_expect(parser, "equation");
    } else if (ox_mo_at(parser, "public") || ox_mo_at(parser, "protected")) {
        *section = SECTION_ELEMENTS;
    } else {
        return FALSE;
    }
    ox_mo_token_advance(&parser->token);
    return TRUE;
}

/* A block such as "when" is refused, so what it holds is passed over up to an "end". */
static void scan_equation(Scanner *scanner, OxMoClass *class, Section section, gboolean *in_block)
{
    const OxMoToken *token = &scanner->parser.token;
    OxMoClauseKind kind = section == SECTION_INITIAL ? OX_MO_INITIAL_EQUATION : OX_MO_EQUATION;
    if (ox_mo_token_is(token, "end")) {
        *in_block = FALSE;
    } else if (section != SECTION_ALGORITHM && !*in_block) {
        *in_block = opens_block(token);
        add_clause(scanner, class, *in_block ? OX_MO_FOREIGN_CLAUSE : kind);
    }
    ox_mo_skip_to(&scanner->parser, ";");
}

static void scan_body(Scanner *scanner, OxMoClass *class)
{
    OxMoParser *parser = &scanner->parser;
    Section section = SECTION_ELEMENTS;
    gboolean in_block = FALSE;
    while (!at_end_of_class(parser)) {
        g_ptr_array_set_size(parser->kept, 0);
        if (take_heading(scanner, class, &section))
            continue;
        if (ox_mo_at(parser, "annotation"))
            scan_annotation(scanner, class);
        else if (section == SECTION_ELEMENTS)
            scan_element(scanner, class);
        else
            scan_equation(scanner, class, section, &in_block);
        ox_mo_expect(parser, ";");
    }
}

static void scan_file(Scanner *scanner)
{
    OxMoParser *parser = &scanner->parser;
    OxMoClass *file = add_class(scanner, NULL);
    if (ox_mo_take(parser, "within")) {
        if (!ox_mo_at(parser, ";"))
            scanner->outline->within = intern(scanner, ox_mo_parse_name(parser));
        ox_mo_expect(parser, ";");
    }
    while (!ox_mo_at_end(parser)) {
        ox_mo_take(parser, "final");
        if (!ox_mo_token_is_among(&parser->token, class_words))
            ox_mo_fail_expecting(parser, _("“model” or “package”"));
        scan_class(scanner, file);
        ox_mo_expect(parser, ";");
    }
}

OxMoOutline *ox_mo_outline_new(const char *text, GPtrArray *problems)
{
    g_autoptr(OxMoOutline) outline = g_new(OxMoOutline, 1);
    *outline =
        (OxMoOutline){"", g_ptr_array_new_with_free_func(free_class), g_string_chunk_new(4096)};
    Scanner scanner = {ox_mo_parser_at(ox_mo_token_first(text), problems), outline};
    scan_file(&scanner);
    ox_mo_parser_clear(&scanner.parser);
    return scanner.parser.failed ? NULL : g_steal_pointer(&outline);
}

void ox_mo_outline_free(OxMoOutline *outline)
{
    g_ptr_array_unref(outline->classes);
    g_string_chunk_free(outline->strings);
    g_free(outline);
}
