/* Vensim has no flows, only the rate in a stock's INTEG. The variables that a rate adds and
 * subtracts become the stock's flows where they can, and one new flow takes whatever is left. */
#include "formats/vensim/pipes.h"
#include "formats/vensim/translate.h"
#include "model/edit.h"

#include <glib/gi18n.h>

typedef struct {
    const OxMdlToken *start, *end;
    gboolean negative;
    const OxMdlVariable *variable; /* if the term is one variable, in the equation's own cells */
} Term;

typedef struct {
    OxMdlReader *reader;
    GHashTable *pipes;
} Plumber;

static gboolean is_sign(const OxMdlToken *token)
{
    return ox_mdl_token_is(token, "+") || ox_mdl_token_is(token, "-");
}

static const OxMdlToken *step_over(const OxMdlToken *at)
{
    return ox_mdl_token_is(at, "(") || ox_mdl_token_is(at, "[") ? ox_mdl_skip_group(at) : at + 1;
}

static gboolean is_arithmetic(const OxMdlToken *at, const OxMdlToken *end)
{
    for (; at < end; at = step_over(at))
        if (at->kind == OX_MDL_SYMBOL && !strchr("+-*/^([", *at->text))
            return FALSE;
    return TRUE;
}

static const OxMdlToken *end_of_product(const OxMdlToken *at, const OxMdlToken *end)
{
    for (gboolean after_value = FALSE; at < end && !(after_value && is_sign(at));
         at = step_over(at))
        after_value = at->kind != OX_MDL_SYMBOL || strchr("([", *at->text);
    return at;
}

/* The rate has been translated, which bounds the depth. */
static void split_sum(const OxMdlToken *at, const OxMdlToken *end, gboolean negative, GArray *terms)
{
    if (!is_arithmetic(at, end)) {
        g_array_append_vals(terms, &(Term){at, end, negative, NULL}, 1);
        return;
    }
    while (at < end) {
        Term term = {.negative = negative};
        for (; is_sign(at); at++)
            term.negative ^= *at->text == '-';
        term.start = at;
        term.end = at = end_of_product(at, end);
        if (ox_mdl_token_is(term.start, "(") && step_over(term.start) == term.end)
            split_sum(term.start + 1, term.end - 1, term.negative, terms);
        else
            g_array_append_val(terms, term);
    }
}

static gboolean is_in_own_cells(const Term *term, const OxMdlEquation *equation)
{
    const OxMdlToken *at = term->start + 1;
    if (ox_mdl_accept_subscripts(&at) != equation->n_subscripts || at != term->end)
        return FALSE;
    for (gsize i = 0; i < equation->n_subscripts; i++)
        if (strcmp(term->start[2 + 2 * i].key, equation->subscripts[2 * i].key) != 0)
            return FALSE;
    return TRUE;
}

static GArray *terms_of(const OxMdlReader *reader, const OxMdlEquation *equation)
{
    GArray *terms = g_array_new(FALSE, FALSE, sizeof(Term));
    const OxMdlToken *rate = ox_mdl_equation_call(equation, "integ"), *end = rate;
    while (end && !ox_mdl_token_is(end, ","))
        end = step_over(end);
    split_sum(rate, end, FALSE, terms);
    for (guint i = 0; i < terms->len; i++) {
        Term *term = &g_array_index(terms, Term, i);
        if (term->start->key && is_in_own_cells(term, equation))
            term->variable = ox_mdl_scope_find(&reader->scope, term->start->key);
    }
    return terms;
}

static gboolean has_same_cells(const OxMdlVariable *a, const OxMdlVariable *b)
{
    if (a->dimensions->len != b->dimensions->len)
        return FALSE;
    for (guint i = 0; i < a->dimensions->len; i++)
        if (a->dimensions->pdata[i] != b->dimensions->pdata[i] || !a->whole || !b->whole)
            return FALSE;
    return TRUE;
}

static gboolean is_piped(const GArray *pipes, const OxMdlVariable *stock)
{
    for (guint i = 0; pipes && i < pipes->len; i++)
        if (g_array_index(pipes, OxMdlPipe, i).stock == stock)
            return TRUE;
    return FALSE;
}

static gboolean has_free_end(const OxElement *flow, OxId stock, gboolean outward)
{
    return flow->kind != OX_STOCK && !(outward ? flow->from : flow->to) &&
           (outward ? flow->to : flow->from) != stock;
}

/* A valve that the author piped elsewhere stays as it was drawn. */
static gboolean can_be_flow(const Plumber *plumber, const OxMdlVariable *stock, const Term *term)
{
    const OxMdlVariable *flow = term->variable;
    if (!flow || ox_mdl_is_control(flow->name->key) || !has_same_cells(stock, flow))
        return FALSE;
    const GArray *pipes = g_hash_table_lookup(plumber->pipes, flow);
    return (!pipes || is_piped(pipes, stock)) &&
           has_free_end(ox_model_element(plumber->reader->model, flow->id), stock->id,
                        term->negative);
}

static void attach(OxModel *model, OxId flow, OxId stock, gboolean outward)
{
    OxElement *draft = ox_item_copy(ox_model_element(model, flow));
    draft->kind = OX_FLOW;
    *(outward ? &draft->from : &draft->to) = stock;
    ox_model_put(model, draft);
}

/* How each variable stands in the rates of a stock's equations. */
typedef struct {
    guint n_equations; /* from the first on, that have it once and with one sign */
    gboolean negative;
    gboolean spoiled;
} Standing;

static void count_terms(const GArray *terms, guint equation, GHashTable *standings)
{
    for (guint i = 0; i < terms->len; i++) {
        const Term *term = &g_array_index(terms, Term, i);
        Standing *standing = g_hash_table_lookup(standings, term->variable);
        if (!standing) {
            standing = g_new(Standing, 1);
            *standing = (Standing){0, term->negative, FALSE};
            g_hash_table_insert(standings, (gpointer)term->variable, standing);
        }
        standing->spoiled |=
            standing->n_equations++ != equation || standing->negative != term->negative;
    }
}

/* Wires all the terms if it can, and otherwise only those that the author drew as pipes. Adds the
 * variables to `flows`. */
static void wire_terms(const Plumber *plumber, const OxMdlVariable *stock, const GPtrArray *rates,
                       GHashTable *flows)
{
    g_autoptr(GHashTable) standings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < rates->len; i++)
        count_terms(rates->pdata[i], i, standings);

    g_autoptr(GPtrArray) able = g_ptr_array_new();
    const GArray *terms = rates->pdata[0];
    for (guint i = 0; i < terms->len; i++) {
        Term *term = &g_array_index(terms, Term, i);
        const Standing *standing = g_hash_table_lookup(standings, term->variable);
        if (!standing->spoiled && standing->n_equations == rates->len &&
            can_be_flow(plumber, stock, term))
            g_ptr_array_add(able, term);
    }
    OX_FOR_EACH(Term, term, able) {
        if (able->len == g_hash_table_size(standings) ||
            g_hash_table_contains(plumber->pipes, term->variable)) {
            attach(plumber->reader->model, term->variable->id, stock->id, term->negative);
            g_hash_table_add(flows, (gpointer)term->variable);
        }
    }
}

/* The sum of the terms that are no flows, for the caller; NULL if there are none. */
static char *translate_rest(OxMdlReader *reader, const GArray *terms, GHashTable *flows)
{
    GString *sum = g_string_new(NULL);
    for (guint i = 0; i < terms->len; i++) {
        const Term *term = &g_array_index(terms, Term, i);
        if (g_hash_table_contains(flows, term->variable))
            continue;
        OxMdlCursor cursor = {.reader = reader, .at = term->start};
        OxMdlPhrase phrase = ox_mdl_translate_above(
            &cursor, is_arithmetic(term->start, term->end) ? OX_BINDS_SUM : OX_BINDS_IF);
        if (sum->len)
            g_string_append(sum, term->negative ? " - " : " + ");
        else if (term->negative)
            g_string_append_c(sum, '-');
        ox_mdl_append_phrase(sum, phrase,
                             terms->len > 1 || term->negative ? OX_BINDS_PRODUCT : OX_BINDS_IF);
    }
    return g_string_free(sum, sum->len == 0);
}

static void add_net_flow(OxMdlReader *reader, const OxMdlVariable *stock, const char *formula,
                         gboolean alone)
{
    g_autofree char *name =
        g_strdup_printf(alone ? "%s net flow" : "%s other flow", stock->name->text);
    OxElement *draft = ox_item_new(OX_ITEM_ELEMENT);
    draft->kind = OX_FLOW;
    draft->name = ox_model_unused_name(reader->model, name);
    draft->to = stock->id;
    draft->dimensions = g_strdup(ox_model_element(reader->model, stock->id)->dimensions);
    ox_mdl_set_formula(draft, formula);
    guint line = ox_mdl_equation_at(stock, 0)->entry->line;
    OxProblem *note = ox_problems_add(reader->problems, OX_SEVERITY_NOTE, 0,
                                      _("The flow “%s” is added, for what INTEG adds to “%s”."),
                                      draft->name, stock->name->text);
    note->line = line;
    note->element = ox_model_put(reader->model, draft);
    ox_lines_set(reader->lines, note->element, line);
}

static void wire_stock(const Plumber *plumber, const OxMdlVariable *stock)
{
    g_autoptr(GPtrArray) rates = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < stock->equations->len; i++)
        g_ptr_array_add(rates, terms_of(plumber->reader, ox_mdl_equation_at(stock, i)));
    g_autoptr(GHashTable) flows = g_hash_table_new(NULL, NULL);
    wire_terms(plumber, stock, rates, flows);

    g_autoptr(GString) cases = g_string_new(NULL);
    gboolean needed = FALSE;
    for (guint i = 0; i < rates->len; i++) {
        g_autofree char *rest = translate_rest(plumber->reader, rates->pdata[i], flows);
        needed |= rest && strcmp(rest, "0") != 0;
        ox_mdl_append_case(plumber->reader, stock, ox_mdl_equation_at(stock, i), rest ? rest : "0",
                           cases);
    }
    if (needed)
        add_net_flow(plumber->reader, stock, cases->str, g_hash_table_size(flows) == 0);
}

/* Where a stock has no INTEG yet, the drawing is all there is to go by. */
static void wire_as_drawn(const Plumber *plumber, const OxMdlVariable *flow)
{
    OxModel *model = plumber->reader->model;
    const GArray *pipes = g_hash_table_lookup(plumber->pipes, flow);
    for (guint i = 0; pipes && i < pipes->len; i++) {
        const OxMdlPipe *pipe = &g_array_index(pipes, OxMdlPipe, i);
        const OxElement *stock = ox_model_element(model, pipe->stock->id);
        if (!pipe->stock->unfinished || pipe->stock == flow || stock->kind == OX_FLOW ||
            !has_free_end(ox_model_element(model, flow->id), pipe->stock->id, !pipe->inward))
            continue;
        OX_MODEL_SET(model, OxElement, pipe->stock->id, kind, OX_STOCK);
        attach(model, flow->id, pipe->stock->id, !pipe->inward);
    }
}

void ox_mdl_wire_stocks(OxMdlReader *reader)
{
    g_autoptr(GHashTable) pipes = ox_mdl_find_pipes(reader);
    Plumber plumber = {reader, pipes};
    OX_FOR_EACH(OxMdlVariable, variable, reader->scope.variables)
        if (!variable->unfinished &&
            ox_model_element(reader->model, variable->id)->kind == OX_STOCK)
            wire_stock(&plumber, variable);
    OX_FOR_EACH(OxMdlVariable, variable, reader->scope.variables)
        wire_as_drawn(&plumber, variable);
}
