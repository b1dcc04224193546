/* Keeps each cell's formula, slider and series when members come, go or change places. */
#include "expr/lexer.h"
#include "model/cell-numbers.h"
#include "model/chart-series.h"
#include "model/dimension-private.h"
#include "model/edit.h"
#include "model/formula.h"

typedef struct {
    const OxCells *old, *now;
    const char *text; /* the formula as it was */
    GString *result;  /* edited from its end backwards, so that spans stay true */
} Job;

void ox_model_put_formula_text(OxModel *model, OxId element, const char *text)
{
    const OxElement *old = ox_model_element(model, element);
    if (g_strcmp0(text, ox_element_formula_text(old)) == 0)
        return;
    OxElement *draft = ox_item_copy(old);
    ox_text_set(draft->kind == OX_STOCK ? &draft->initial_formula : &draft->rule.text, text);
    ox_model_put(model, draft);
}

void ox_splice(GString *formula, OxSpan span, const char *text)
{
    g_string_insert(g_string_erase(formula, span.start, span.end - span.start), span.start, text);
}

static gboolean is_new(const Job *job, guint cell)
{
    return ox_cells_nearest(job->now, job->old, ox_cells_nearest(job->old, job->now, cell)) != cell;
}

static void follow_list(const Job *job, const OxExpr *one_case, const OxExpr *list)
{
    g_autoptr(GArray) had = ox_cells_of_list(job->old, one_case, list);
    g_autoptr(GArray) wanted = ox_cells_of_node(job->now, one_case ? one_case->args[0] : NULL);
    if (!had)
        return;
    g_autoptr(GArray) spans = ox_expr_argument_spans(job->text, list);
    g_autofree const OxSpan **entries = g_new0(const OxSpan *, ox_cells_count(job->old));
    for (guint i = 0; i < had->len; i++)
        entries[g_array_index(had, guint, i)] = &g_array_index(spans, OxSpan, i);

    g_autoptr(GString) text = g_string_new(NULL);
    const OxSpan *last = &g_array_index(spans, OxSpan, spans->len - 1);
    for (guint i = 0; i < wanted->len; i++) {
        const OxSpan *entry =
            entries[ox_cells_nearest(job->old, job->now, g_array_index(wanted, guint, i))];
        entry = entry ? entry : last;
        g_string_append(text, i > 0 ? ", " : "");
        g_string_append_len(text, job->text + entry->start, entry->end - entry->start);
    }
    ox_splice(job->result, (OxSpan){g_array_index(spans, OxSpan, 0).start, last->end}, text->str);
}

static void follow_lists(const Job *job, const OxExpr *one_case, const OxExpr *value)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(value);
    guint edited_from = G_MAXUINT;
    for (guint i = nodes->len; i-- > 0;) {
        const OxExpr *node = nodes->pdata[i];
        if (ox_expr_is_list(node) && node->n_args > 0 && node->end <= edited_from) {
            follow_list(job, one_case, node);
            edited_from = node->start;
        }
    }
}

static gboolean is_gone(const Job *job, const OxExpr *cells)
{
    g_autoptr(GArray) had = ox_cells_of_node(job->old, cells);
    g_autoptr(GArray) has = ox_cells_of_node(job->now, cells);
    return had->len > 0 && has->len == 0;
}

static void follow_exceptions(const Job *job, const OxExpr *one_case)
{
    g_autoptr(GString) kept = g_string_new(NULL);
    gboolean changed = FALSE;
    for (guint i = 1; i + 1 < one_case->n_args; i++) {
        const OxExpr *cells = one_case->args[i];
        if (is_gone(job, cells))
            changed = TRUE;
        else
            g_string_append_printf(kept, "%s%.*s", kept->len ? ", " : " EXCEPT ",
                                   (int)(cells->end - cells->start), job->text + cells->start);
    }
    if (changed)
        ox_splice(job->result,
                  (OxSpan){one_case->args[0]->end, one_case->args[one_case->n_args - 2]->end},
                  kept->str);
}

static void follow_cases(const Job *job, const OxExpr *root)
{
    guint end = strlen(job->text);
    for (guint i = root->n_args; i-- > 0; end = root->args[i]->start) {
        const OxExpr *one_case = root->args[i];
        if (is_gone(job, one_case->args[0])) {
            ox_splice(job->result, (OxSpan){one_case->start, end}, "");
            continue;
        }
        follow_lists(job, one_case, one_case->args[one_case->n_args - 1]);
        follow_exceptions(job, one_case);
    }
    g_string_truncate(job->result, strlen(g_strchomp(job->result->str)));
}

/* A new cell that no case covers takes its neighbour's number. A formula would rarely suit it. */
static void cover_new_cells(const Job *job, const OxElement *old, const OxElement *now)
{
    g_autoptr(GArray) had = ox_cell_formulas(job->old, old);
    g_autoptr(GArray) has = ox_cell_formulas(job->now, now);
    for (guint cell = 0; has && cell < has->len; cell++) {
        const OxCellFormula *neighbour =
            &g_array_index(had, OxCellFormula, ox_cells_nearest(job->old, job->now, cell));
        if (g_array_index(has, OxCellFormula, cell).expr || !neighbour->expr || !is_new(job, cell))
            continue;
        g_autofree char *pattern = ox_cells_pattern(job->now, cell);
        g_autofree char *number = g_strndup(job->text + neighbour->span.start,
                                            neighbour->span.end - neighbour->span.start);
        g_string_append_printf(job->result, "%s\n[%s] = %s",
                               g_str_has_suffix(job->result->str, ";") ? "" : ";", pattern,
                               isnan(ox_cell_formula_number(neighbour)) ? "0" : number);
    }
}

static gboolean have_same_members(const OxCells *a, const OxCells *b)
{
    for (guint axis = 0; axis < ox_cells_n_axes(a); axis++)
        if (ox_cells_dimension(a, axis) != ox_cells_dimension(b, axis))
            return FALSE;
    return TRUE;
}

static void follow_formula(OxModel *model, const OxModel *before, const OxElement *element)
{
    OxId id = element->item.id;
    g_autoptr(OxCells) old = element->formula ? ox_cells_new(before, element) : NULL;
    g_autoptr(OxCells) now = old ? ox_cells_new(model, element) : NULL;
    gboolean has_cases = now && element->formula->kind == OX_EXPR_CASES;
    /* A case may name a subrange that has changed by itself. */
    if (!now || (!has_cases && have_same_members(old, now)))
        return;
    g_autoptr(GString) result = g_string_new(ox_element_formula_text(element));
    const Job job = {old, now, ox_element_formula_text(element), result};
    if (has_cases) {
        follow_cases(&job, element->formula);
        ox_model_put_formula_text(model, id, result->str);
        cover_new_cells(&job, element, ox_model_element(model, id));
    } else {
        follow_lists(&job, NULL, element->formula);
    }
    ox_model_put_formula_text(model, id, result->str);
}

static char *keep_if_there(OxId element, const char *pattern, gpointer model)
{
    g_autoptr(OxCells) cells =
        *pattern ? ox_cells_new(model, ox_model_element(model, element)) : NULL;
    g_autoptr(GArray) picked = cells ? ox_cells_pick(cells, pattern) : NULL;
    return picked && picked->len == 0 ? NULL : g_strdup(pattern);
}

/* The slider of a cell that is gone has no number any more, so settling drops it. */
void ox_model_follow_members(OxModel *model, const OxModel *before)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(before, OX_ITEM_ELEMENT))
        follow_formula(model, before, element);
    ox_model_edit_patterns(model, keep_if_there, model);
}

static void rekey(OxModel *model, const OxModel *before, OxId item, OxId id, const char *number)
{
    const OxElement *element = ox_model_element(before, id);
    g_autoptr(OxCells) old = ox_cells_new(before, element);
    g_autoptr(OxCells) now = ox_cells_new(model, ox_model_element(model, id));
    int cell = old && now && number ? ox_cells_of_key(old, element, number) : -1;
    g_autofree char *key = cell < 0 ? NULL : ox_cells_number_key(now, element, cell);
    if (key)
        ox_model_set_text(model, item, "number", key);
}

void ox_model_rekey_numbers(OxModel *model, const OxModel *before)
{
    OX_FOR_EACH(OxSlider, slider, ox_model_items(before, OX_ITEM_SLIDER))
        rekey(model, before, slider->item.id, slider->element, slider->number);
    OX_FOR_EACH(OxScenarioValue, value, ox_model_items(before, OX_ITEM_SCENARIO_VALUE))
        rekey(model, before, value->item.id, value->element, value->number);
    OX_FOR_EACH(OxUncertainty, spread, ox_model_items(before, OX_ITEM_UNCERTAINTY))
        rekey(model, before, spread->item.id, spread->element, spread->number);
}
