#include "model/cell-formulas.h"

#include "expr/function.h"
#include "expr/lexer.h"
#include "expr/number.h"
#include "model/edit.h"
#include "model/formula.h"
#include "model/rules.h"

#include <glib/gi18n.h>

/* One cell that differs from more than this many is easier to see as a case. */
#define LONGEST_NEW_LIST 64

gboolean ox_expr_is_list(const OxExpr *expr)
{
    return expr->kind == OX_EXPR_NAMED_CALL && g_str_equal(expr->key, "list");
}

/* From the first token after `from` up to the comma, semicolon or bracket that ends the value. */
static OxSpan value_after(const char *text, guint from)
{
    OxToken token = ox_token_at(text, from);
    OxSpan span = {token.span.start, token.span.start};
    for (guint depth = 0; token.kind != OX_TOKEN_END; token = ox_token_at(text, span.end)) {
        gboolean closes = ox_token_is(token, ")") || ox_token_is(token, "]");
        if (depth == 0 && (closes || ox_token_is(token, ",") || ox_token_is(token, ";")))
            break;
        depth += ox_token_is(token, "(") || ox_token_is(token, "[");
        depth -= closes;
        span.end = token.span.end;
    }
    return span;
}

static guint past_token(const char *text, guint from)
{
    return ox_token_at(text, from).span.end;
}

GArray *ox_expr_argument_spans(const char *text, const OxExpr *call)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(OxSpan));
    OxToken name = ox_token_at(text, call->start);
    while (ox_token_is(name, "("))
        name = ox_token_at(text, name.span.end);
    for (guint at = name.span.end; spans->len < call->n_args;) {
        OxSpan span = value_after(text, past_token(text, at));
        g_array_append_val(spans, span);
        at = span.end;
    }
    return spans;
}

GArray *ox_cells_of_node(const OxCells *cells, const OxExpr *node)
{
    g_autofree const char **labels = node ? g_new0(const char *, node->n_args + 1) : NULL;
    for (guint i = 0; labels && i < node->n_args; i++)
        labels[i] = node->args[i]->name;
    return ox_cells_pick_labels(cells, labels);
}

static GHashTable *list_exceptions(const OxCells *cells, const OxExpr *one_case)
{
    GHashTable *excepted = g_hash_table_new(NULL, NULL);
    for (guint i = 1; one_case && i + 1 < one_case->n_args; i++) {
        g_autoptr(GArray) picked = ox_cells_of_node(cells, one_case->args[i]);
        for (guint j = 0; j < picked->len; j++)
            g_hash_table_add(excepted, GUINT_TO_POINTER(g_array_index(picked, guint, j)));
    }
    return excepted;
}

GArray *ox_cells_of_list(const OxCells *cells, const OxExpr *one_case, const OxExpr *list)
{
    g_autoptr(GArray) block = ox_cells_of_node(cells, one_case ? one_case->args[0] : NULL);
    if (block->len == list->n_args)
        return g_steal_pointer(&block);
    g_autoptr(GHashTable) excepted = list_exceptions(cells, one_case);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < block->len; i++)
        if (!g_hash_table_contains(excepted, GUINT_TO_POINTER(g_array_index(block, guint, i))))
            g_array_append_val(kept, g_array_index(block, guint, i));
    return kept->len == list->n_args ? g_steal_pointer(&kept) : NULL;
}

static void assign(GArray *formulas, const OxCells *cells, const OxElement *element,
                   const OxExpr *one_case)
{
    const char *text = ox_element_formula_text(element);
    const OxExpr *value = one_case ? one_case->args[one_case->n_args - 1] : element->formula;
    guint start = one_case ? past_token(text, one_case->args[one_case->n_args - 2]->end) : 0;
    OxCellFormula whole = {value, value_after(text, start)};
    g_autoptr(GArray) picked =
        ox_expr_is_list(value) ? ox_cells_of_list(cells, one_case, value) : NULL;
    g_autoptr(GArray) spans = picked ? ox_expr_argument_spans(text, value) : NULL;
    g_autoptr(GHashTable) excepted = list_exceptions(cells, one_case);
    if (!picked)
        picked = ox_cells_of_node(cells, one_case ? one_case->args[0] : NULL);
    for (guint i = 0; i < picked->len; i++) {
        guint cell = g_array_index(picked, guint, i);
        if (!g_hash_table_contains(excepted, GUINT_TO_POINTER(cell)))
            g_array_index(formulas, OxCellFormula, cell) =
                spans ? (OxCellFormula){value->args[i], g_array_index(spans, OxSpan, i)} : whole;
    }
}

GArray *ox_cell_formulas(const OxCells *cells, const OxElement *element)
{
    const OxExpr *root = element->formula;
    if (!root)
        return NULL;
    GArray *formulas = g_array_new(FALSE, TRUE, sizeof(OxCellFormula));
    g_array_set_size(formulas, ox_cells_count(cells));
    if (root->kind != OX_EXPR_CASES)
        assign(formulas, cells, element, NULL);
    for (guint i = 0; root->kind == OX_EXPR_CASES && i < root->n_args; i++)
        assign(formulas, cells, element, root->args[i]);
    return formulas;
}

double ox_cell_formula_number(const OxCellFormula *formula)
{
    const OxExpr *expr = formula->expr;
    gboolean negated = expr && expr->function == ox_function_get(OX_FN_NEGATE);
    expr = negated ? expr->args[0] : expr;
    if (!expr || expr->kind != OX_EXPR_NUMBER)
        return NAN;
    return negated ? -expr->number : expr->number;
}

static double shared_number(const OxElement *element)
{
    if (element->kind == OX_STOCK)
        return ox_element_get_number(element, "initial");
    return element->rule.kind == ox_rule_kind_find("constant")
               ? ox_element_get_number(element, "value")
               : (double)NAN;
}

gboolean ox_element_is_by_cell(const OxElement *element)
{
    const OxExpr *root = element->formula;
    if (!root)
        return !isnan(shared_number(element));
    return root->kind == OX_EXPR_CASES || root->kind == OX_EXPR_NUMBER || ox_expr_is_list(root);
}

GStrv ox_cells_dup_texts(const OxCells *cells, const OxElement *element, guint most)
{
    char number[OX_NUMBER_SIZE] = "";
    if (!isnan(shared_number(element)))
        ox_number_write(number, shared_number(element));
    g_autoptr(GArray) formulas = ox_cell_formulas(cells, element);
    guint count = MIN(ox_cells_count(cells), most);
    GStrv texts = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        OxSpan span = formulas ? g_array_index(formulas, OxCellFormula, i).span : (OxSpan){0};
        texts[i] = formulas ? g_strndup(ox_element_formula_text(element) + span.start,
                                        span.end - span.start)
                            : g_strdup(number);
    }
    return texts;
}

/* A formula with one more case, on a line of its own. */
static void append_to_cases(GString *text, const char *pattern, const char *formula)
{
    OxToken last = {OX_TOKEN_END};
    for (OxToken token = ox_token_at(text->str, 0); token.kind != OX_TOKEN_END;
         token = ox_token_at(text->str, token.span.end))
        last = token;
    if (last.kind != OX_TOKEN_END && !ox_token_is(last, ";"))
        g_string_append_c(text, ';');
    gboolean has_line = text->len == 0 || text->str[text->len - 1] == '\n';
    g_string_append_printf(text, "%s[%s] = %s", has_line ? "" : "\n", pattern, formula);
}

char *ox_cases_lay_out(const char *text)
{
    GString *lines = g_string_new(NULL);
    guint copied = 0;
    for (OxToken token = ox_token_at(text, 0), next; token.kind != OX_TOKEN_END; token = next) {
        next = ox_token_at(text, token.span.end);
        guint gap = strspn(text + token.span.end, " ");
        if (ox_token_is(token, ";") && text[token.span.end + gap] == '[') {
            g_string_append_len(lines, text + copied, token.span.end - copied);
            g_string_append_c(lines, '\n');
            copied = token.span.end + gap;
        }
    }
    return g_string_free(g_string_append(lines, text + copied), FALSE);
}

static gboolean is_alone(const GArray *formulas, guint cell)
{
    const OxExpr *own = g_array_index(formulas, OxCellFormula, cell).expr;
    for (guint i = 0; i < formulas->len; i++)
        if (i != cell && g_array_index(formulas, OxCellFormula, i).expr == own)
            return FALSE;
    return own != NULL;
}

static char *new_list(const OxCells *cells, const OxElement *element, guint cell, const char *text)
{
    g_auto(GStrv) texts = ox_cells_dup_texts(cells, element, G_MAXUINT);
    g_free(texts[cell]);
    texts[cell] = g_strdup(text);
    g_autofree char *entries = g_strjoinv(", ", texts);
    return g_strdup_printf("LIST(%s)", entries);
}

static char *with_cell(const OxCells *cells, const OxElement *element, guint cell, const char *text)
{
    g_autoptr(GArray) formulas = ox_cell_formulas(cells, element);
    if (!formulas && ox_cells_count(cells) <= LONGEST_NEW_LIST)
        return new_list(cells, element, cell, text);

    g_auto(GStrv) first = ox_cells_dup_texts(cells, element, 1);
    const char *old = formulas ? ox_element_formula_text(element) : first[0];
    GString *result = g_string_new(old);
    if (formulas && is_alone(formulas, cell)) {
        OxSpan span = g_array_index(formulas, OxCellFormula, cell).span;
        g_string_insert(g_string_erase(result, span.start, span.end - span.start), span.start,
                        text);
        return g_string_free(result, FALSE);
    }
    if (!formulas || element->formula->kind != OX_EXPR_CASES)
        append_to_cases(g_string_truncate(result, 0), element->dimensions, old);
    g_autofree char *pattern = ox_cells_pattern(cells, cell);
    append_to_cases(result, pattern, text);
    return g_string_free(result, FALSE);
}

gboolean ox_model_set_cell(OxModel *model, OxId element, guint cell, const char *text,
                           GError **error)
{
    const OxElement *old = ox_model_element(model, element);
    g_autoptr(OxCells) cells = ox_cells_new(model, old);
    g_return_val_if_fail(cells && cell < ox_cells_count(cells), FALSE);
    g_return_val_if_fail(old->formula || ox_element_is_by_cell(old), FALSE);

    g_autofree char *own = g_strstrip(g_strdup(text));
    g_autoptr(OxExpr) parsed = ox_expr_parse(own, NULL, error);
    if (!parsed)
        return FALSE;
    if (parsed->kind == OX_EXPR_CASES || ox_expr_is_list(parsed)) {
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                            _("A cell takes one number or one formula."));
        return FALSE;
    }
    g_autofree char *formula = with_cell(cells, old, cell, own);
    ox_model_set_formula(model, element, formula);
    return TRUE;
}
