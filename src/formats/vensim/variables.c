/* Variables become elements. One whose equation cannot be read is left without a rule, so that the
 * model opens, shows its loops, and refuses to run. */
#include "expr/number.h"
#include "formats/vensim/translate.h"
#include "model/dimensions.h"
#include "model/edit.h"
#include "model/rules.h"

#include <glib/gi18n.h>

static const OxMdlEntry *first_entry(const OxMdlVariable *variable)
{
    return variable->equations->len ? ox_mdl_equation_at(variable, 0)->entry : variable->last;
}

static gboolean is_constant(const OxMdlEquation *equation)
{
    double number;
    return ox_mdl_equation_number(equation, &number) || ox_mdl_equation_is_list(equation);
}

static gboolean is_level(const OxMdlEquation *equation)
{
    return g_strcmp0(equation->right->key, "integ") == 0;
}

/* A stock may have cells that stay as they are, but none that are worked out. */
static gboolean is_stock(const OxMdlVariable *variable)
{
    gboolean has_level = FALSE;
    for (guint i = 0; i < variable->equations->len; i++) {
        const OxMdlEquation *equation = ox_mdl_equation_at(variable, i);
        if (!is_level(equation) && !is_constant(equation))
            return FALSE;
        has_level |= is_level(equation);
    }
    return has_level;
}

/* Of several equations, any may carry the units and the comment. */
static void describe(const OxMdlVariable *variable, OxElement *draft)
{
    g_autoptr(GString) comment = g_string_new(NULL);
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; variable->last && i <= variable->equations->len; i++) {
        const OxMdlEntry *entry =
            i < variable->equations->len ? ox_mdl_equation_at(variable, i)->entry : variable->last;
        if (!draft->units)
            ox_text_set(&draft->units, entry->units);
        if (*entry->comment && g_hash_table_add(said, entry->comment))
            g_string_append_printf(comment, "%s%s", comment->len ? "\n" : "", entry->comment);
    }
    ox_text_set(&draft->comment, comment->str);
}

static void set_dimensions(const OxMdlVariable *variable, OxElement *draft)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(2, NULL, TRUE);
    OX_FOR_EACH(OxMdlRange, range, variable->dimensions)
        g_ptr_array_add(names, (gpointer)range->equation.name->text);
    draft->dimensions = ox_labels_join((const char *const *)names->pdata);
}

static void declare(OxMdlReader *reader, OxMdlVariable *variable)
{
    OxElement *draft = ox_item_new(OX_ITEM_ELEMENT);
    draft->kind = is_stock(variable) ? OX_STOCK : OX_CONVERTER;
    ox_text_set(&draft->name, variable->name->text);
    describe(variable, draft);
    set_dimensions(variable, draft);
    variable->id = ox_model_put(reader->model, draft);
    if (first_entry(variable))
        ox_lines_set(reader->lines, variable->id, first_entry(variable)->line);
}

void ox_mdl_declare_variables(OxMdlReader *reader)
{
    for (guint i = 0; i < reader->scope.variables->len; i++)
        declare(reader, reader->scope.variables->pdata[i]);
}

void ox_mdl_set_formula(OxElement *draft, const char *text)
{
    double number;
    gboolean plain = ox_number_read(text, &number);
    if (draft->kind == OX_STOCK && plain) {
        draft->initial = number;
    } else if (draft->kind == OX_STOCK) {
        ox_text_set(&draft->initial_formula, text);
    } else if (plain) {
        ox_rule_init(&draft->rule, ox_rule_kind_find("constant"));
        ox_element_set_number(draft, "value", number);
    } else {
        ox_rule_init(&draft->rule, ox_rule_kind_find("formula"));
        ox_text_set(&draft->rule.text, text);
    }
}

/* A stock takes only the initial level from `INTEG(rate, initial)`. */
static char *translate_level(OxMdlCursor *cursor, const OxMdlEquation *equation, gboolean in_stock)
{
    cursor->line = equation->entry->line;
    if (!(cursor->at = ox_mdl_equation_call(equation, "integ"))) {
        g_set_error_literal(cursor->error, OX_ERROR, OX_ERROR_INVALID,
                            _("Each equation of a stock must be one whole INTEG."));
        return NULL;
    }
    g_autofree char *rate = ox_mdl_translate(cursor, ",");
    g_autofree char *initial = rate ? ox_mdl_translate(cursor, ")") : NULL;
    if (in_stock || !initial)
        return g_steal_pointer(&initial);
    ox_problems_add_at(cursor->reader->problems, OX_SEVERITY_NOTE, cursor->line,
                       _("Only some cells of “%s” are levels, so it becomes a variable, and this "
                         "INTEG a macro."),
                       equation->name->text);
    return ox_mdl_call_level(cursor->reader, rate, initial);
}

static gboolean read_cases(OxMdlCursor *cursor, const OxMdlVariable *variable, OxElement *draft)
{
    g_autoptr(GString) cases = g_string_new(NULL);
    for (guint i = 0; i < variable->equations->len; i++) {
        const OxMdlEquation *equation = ox_mdl_equation_at(variable, i);
        g_autofree char *formula = is_level(equation)
                                       ? translate_level(cursor, equation, draft->kind == OX_STOCK)
                                       : ox_mdl_translate_right(cursor, equation);
        if (!formula)
            return FALSE;
        ox_mdl_append_case(cursor->reader, variable, equation, formula, cases);
    }
    ox_mdl_set_formula(draft, cases->str);
    return TRUE;
}

/* A lookup, or with `input` a WITH LOOKUP, whose points the user can then drag. */
static gboolean read_table(OxMdlCursor *cursor, const OxMdlToken *input, OxElement *draft)
{
    g_autofree char *text = NULL;
    if (input) {
        cursor->at = input;
        if (!(text = ox_mdl_translate(cursor, ",")))
            return FALSE;
    }
    g_autoptr(GArray) points = ox_mdl_read_points(cursor);
    if (!points || !ox_mdl_expect(cursor, input ? ")" : NULL))
        return FALSE;
    ox_rule_init(&draft->rule, ox_rule_kind_find(input ? "formula" : "lookup"));
    ox_text_set(&draft->rule.text, text);
    draft->rule.points = g_steal_pointer(&points);
    return TRUE;
}

static gboolean read_rule(OxMdlReader *reader, OxMdlVariable *variable, OxElement *draft,
                          GError **error)
{
    if (!ox_mdl_find_shape(reader, variable, error))
        return FALSE;
    set_dimensions(variable, draft);

    for (guint i = 0; i < variable->equations->len; i++)
        if (ox_mdl_equation_is_external(ox_mdl_equation_at(variable, i)))
            return OX_MDL_FAULT(error, _("It needs data from another file, which Oxbow does not "
                                         "read."));
    const OxMdlEquation *first = ox_mdl_equation_at(variable, 0);
    const OxMdlToken *input = ox_mdl_equation_call(first, "with_lookup");
    OxMdlCursor cursor = {
        reader, NULL, first->right, error, variable->name->key, first->entry->line, 0};
    if (first->n_subscripts == 0 && (input || first->form == OX_MDL_LOOKUP))
        return read_table(&cursor, input, draft);
    return read_cases(&cursor, variable, draft);
}

static void keep_source(const OxMdlVariable *variable, OxElement *draft)
{
    g_autoptr(GString) comment = g_string_new(draft->comment);
    for (guint i = 0; i < variable->equations->len; i++) {
        const OxMdlEquation *equation = ox_mdl_equation_at(variable, i);
        if (equation->form == OX_MDL_NO_EQUATION)
            continue;
        g_string_append(comment, comment->len ? "\n" : "");
        g_string_append_printf(comment, "Equation in the original file: %s",
                               equation->entry->source);
    }
    ox_text_set(&draft->comment, comment->str);
}

static void warn(OxMdlReader *reader, const OxMdlVariable *variable, guint line, const char *why)
{
    OxProblem *problem =
        ox_problems_add(reader->problems, OX_SEVERITY_WARNING, variable->id,
                        _("“%s” is left without a rule. %s"), variable->name->text, why);
    problem->line = line;
    problem->is_reason = TRUE;
}

static void read_variable(OxMdlReader *reader, OxMdlVariable *variable)
{
    variable->unfinished = variable->equations->len == 0;
    if (variable->unfinished)
        return;
    OxElement *draft = ox_item_copy(ox_model_element(reader->model, variable->id));
    g_autoptr(GError) error = NULL;
    if (!read_rule(reader, variable, draft, &error)) {
        variable->unfinished = TRUE;
        warn(reader, variable, first_entry(variable)->line, error->message);
        keep_source(variable, draft);
    }
    ox_model_put(reader->model, draft);
}

void ox_mdl_read_equations(OxMdlReader *reader)
{
    const GPtrArray *variables = reader->scope.variables;
    guint n_defined = variables->len, n_declared = n_defined;
    for (guint i = 0; i < n_defined; i++) {
        read_variable(reader, variables->pdata[i]);
        /* Those that it was the first to name. */
        for (; n_declared < variables->len; n_declared++) {
            OxMdlVariable *missing = variables->pdata[n_declared];
            guint line = first_entry(variables->pdata[i])->line;
            ox_mdl_guess_shape(reader, missing);
            declare(reader, missing);
            ox_lines_set(reader->lines, missing->id, line);
            warn(reader, missing, line,
                 _("It has no equation, so it needs data from another file, which Oxbow does not "
                   "read."));
        }
    }
}

static void link_names(OxMdlReader *reader, const OxMdlToken *at, OxId target)
{
    for (; at && at->kind != OX_MDL_END; at++) {
        const OxMdlVariable *cause = ox_mdl_scope_find(&reader->scope, at->key);
        const OxElement *source = cause ? ox_model_element(reader->model, cause->id) : NULL;
        if (source && cause->id != target && source->from != target && source->to != target)
            ox_model_add_link(reader->model, cause->id, target, OX_SIGN_UNKNOWN, NULL);
    }
}

void ox_mdl_link_causes(OxMdlReader *reader)
{
    OX_FOR_EACH(OxMdlVariable, variable, reader->scope.variables) {
        if (!variable->unfinished)
            continue;
        link_names(reader, variable->causes, variable->id);
        for (guint i = 0; i < variable->equations->len; i++)
            link_names(reader, ox_mdl_equation_at(variable, i)->right, variable->id);
    }
}
