/* Edits of how a model computes: rules, formulas, numbers and sliders. */
#include "model/edit.h"

#include "expr/number.h"
#include "model/cell-formulas.h"
#include "model/cell-numbers.h"
#include "model/forms.h"
#include "model/model-private.h"
#include "model/network/quantities/part-sliders.h"
#include "model/rules-numbers.h"
#include "model/scope.h"
#include "model/table-edit.h"

/* A share of a stock in each unit of time that gives a curve to look at, not an explosion. */
#define FIRST_RATE 0.1

static gboolean has_converter(const GPtrArray *inputs)
{
    OX_FOR_EACH(OxElement, input, inputs) {
        if (input->kind != OX_STOCK)
            return TRUE;
    }
    return FALSE;
}

/* A flow's factor is its rate, unless one of the inputs that it multiplies can play that part. */
static void suggest_factor(OxModel *model, OxId id)
{
    const OxElement *element = ox_model_element(model, id);
    g_auto(OxInputs) inputs = ox_element_inputs(model, element);
    gboolean is_rate =
        element->kind == OX_FLOW && (inputs.minus->len > 0 || !has_converter(inputs.plus));
    OxElement *draft = ox_item_copy(element);
    ox_element_set_number(draft, "factor", is_rate ? FIRST_RATE : 1);
    ox_model_put(model, draft);
}

static void fit(OxModel *model, OxId id)
{
    OxElement *draft = ox_item_copy(ox_model_element(model, id));
    g_autoptr(GPtrArray) links = ox_model_links_into(model, id);
    gboolean keeps_value = draft->form == OX_FORM_STORE && links->len == 0;
    ox_rule_change_kind(&draft->rule, keeps_value ? NULL : ox_rule_kind_fitting(model, id));
    draft->rule.automatic = TRUE;
    ox_model_put(model, draft);
    suggest_factor(model, id);
}

void ox_model_refit(OxModel *model, OxId element)
{
    const OxElement *target = ox_model_element(model, element);
    if (target && target->rule.automatic)
        fit(model, element);
}

typedef struct {
    const OxModel *model;
    const OxElement *element;
} Speller;

static char *spell_leaf(const OxExpr *leaf, gpointer data)
{
    const Speller *speller = data;
    if (leaf->kind == OX_EXPR_ELEMENT)
        return ox_scope_spell(speller->model, speller->element->module,
                              ox_model_element(speller->model, leaf->element));
    char buffer[OX_NUMBER_SIZE];
    double number = ox_element_get_number(speller->element, leaf->name);
    return g_strdup(ox_number_write(buffer, isnan(number) ? 0 : number));
}

static char *write_out(const OxModel *model, const OxElement *element)
{
    g_autoptr(OxExpr) value = ox_element_lower(model, element);
    /* A table stays beside the formula, which gives the place at which it is read. */
    const OxExpr *shown = value && value->kind == OX_EXPR_TABLE ? value->args[0] : value;
    return shown ? ox_expr_print(shown, spell_leaf, &(Speller){model, element}) : NULL;
}

void ox_model_set_rule(OxModel *model, OxId element, const OxRuleKind *kind)
{
    const OxElement *old = ox_model_element(model, element);
    gboolean had_factor = !isnan(ox_element_get_number(old, "factor"));
    OxElement *draft = ox_item_copy(old);
    ox_rule_change_kind(&draft->rule, kind);
    ox_rule_fit_times(model, draft, old);
    if (kind && kind->is_formula && old->rule.kind != kind)
        draft->rule.text = write_out(model, old);
    draft->rule.automatic = FALSE;
    ox_model_put(model, draft);
    if (ox_rule_kind_is_table(kind) || ox_rule_kind_is_lookup(kind))
        ox_model_start_table(model, element);
    if (!had_factor)
        suggest_factor(model, element);
}

/* The links of an edited formula are signed afresh, and those that it no longer names go. A formula
 * that does not parse is still being written, so it keeps them. */
static void release_links(OxModel *model, const OxElement *old)
{
    if (old->kind == OX_STOCK || !ox_model_element(model, old->item.id)->formula)
        return;
    g_autoptr(GPtrArray) links = ox_model_links_into(model, old->item.id);
    OX_FOR_EACH(OxLink, link, links) {
        if (ox_link_is_named(model, link))
            OX_MODEL_SET(model, OxLink, link->item.id, sign, OX_SIGN_UNKNOWN);
        else if (ox_element_mentions(old, ox_model_element(model, link->from)->key))
            ox_model_remove(model, link->item.id);
    }
}

void ox_model_set_formula(OxModel *model, OxId element, const char *text)
{
    const OxElement *old = ox_item_ref(ox_model_element(model, element));
    OxElement *draft = ox_item_copy(old);
    if (draft->kind == OX_STOCK) {
        ox_text_set(&draft->initial_formula, text);
        draft->initial_from = 0;
        draft->initial = draft->initial_formula ? (double)NAN : draft->initial;
    } else {
        ox_rule_change_kind(&draft->rule, ox_rule_kind_find("formula"));
        ox_text_set(&draft->rule.text, text);
    }
    ox_model_put(model, draft);
    if (ox_model_element(model, element) != old)
        release_links(model, old);
    ox_item_unref(old);
}

/* A stock has one kind of start at a time, as in the file. Going back to a number takes the
 * source's, where it has one. */
void ox_model_set_initial_from(OxModel *model, OxId stock, OxId source)
{
    OxElement *draft = ox_item_copy(ox_model_element(model, stock));
    const OxElement *old_source = ox_model_element(model, draft->initial_from);
    double inherited = old_source ? ox_element_get_number(old_source, "value") : (double)NAN;
    ox_text_set(&draft->initial_formula, NULL);
    draft->initial_from = source;
    if (source)
        draft->initial = NAN;
    else if (isnan(draft->initial))
        draft->initial = isnan(inherited) ? 0 : inherited;
    ox_model_put(model, draft);
}

static void set_cell_number(OxModel *model, OxId element, const char *key, double value)
{
    const OxElement *array = ox_model_element(model, element);
    g_autoptr(OxCells) cells = ox_cells_new(model, array);
    char text[OX_NUMBER_SIZE];
    if (!isnan(ox_model_get_number(model, element, key)))
        ox_model_set_cell(model, element, ox_cells_of_key(cells, array, key),
                          ox_number_write(text, value), NULL);
}

void ox_model_set_number(OxModel *model, OxId element, const char *key, double value)
{
    if (ox_number_key_is_of_cell(key)) {
        set_cell_number(model, element, key, value);
        return;
    }
    OxElement *draft = ox_item_copy(ox_model_element(model, element));
    ox_element_set_number(draft, key, value);
    /* Where a store starts is no part of its rule. */
    draft->rule.automatic &= draft->form == OX_FORM_STORE && g_strcmp0(key, "initial") == 0;
    ox_model_put(model, draft);
}

/* The first of 1, 2, 3, 5, 10, 20… that is at least twice the value. */
static double roomy_limit(double value)
{
    if (value == 0 || isnan(value))
        return 1;
    double wanted = 2 * fabs(value);
    int exponent = (int)floor(log10(fabs(value)));
    static const int leads[] = {2, 3, 5, 10, 20};
    for (guint i = 0; i < G_N_ELEMENTS(leads); i++) {
        g_autofree char *digits = g_strdup_printf("%de%d", leads[i], exponent);
        double limit = g_ascii_strtod(digits, NULL);
        if (limit >= wanted && isfinite(limit))
            return limit;
    }
    return fabs(value);
}

OxId ox_model_add_slider(OxModel *model, OxId element, const char *key)
{
    const OxSlider *old = ox_model_find_slider(model, element, key);
    if (old)
        return old->item.id;
    double value = ox_model_get_number(model, element, key);
    OxSlider *draft = ox_item_new(OX_ITEM_SLIDER);
    draft->element = element;
    draft->number = g_strdup(key);
    draft->low = value < 0 ? -roomy_limit(value) : 0;
    draft->high = value < 0 ? 0 : roomy_limit(value);
    if (ox_model_settings(model)->network)
        ox_part_fit_slider(model, draft);
    else
        ox_slider_fit_range(model, draft);
    return ox_model_put(model, draft);
}

gboolean ox_model_wants_to_run(const OxModel *model)
{
    if (ox_model_settings(model)->sketch)
        return FALSE;
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (ox_element_has_initial(element) || element->rule.kind)
            return TRUE;
    }
    return FALSE;
}

void ox_model_start_simulating(OxModel *model)
{
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, FALSE);
    const GPtrArray *elements = ox_model_items(model, OX_ITEM_ELEMENT);
    for (guint i = 0; i < elements->len; i++) {
        const OxElement *element = elements->pdata[i];
        if (element->kind != OX_STOCK && !element->rule.kind)
            fit(model, element->item.id);
    }
}

static void settle_formula(OxModel *model, const OxElement *element)
{
    for (guint i = 0; i < element->mentions->len; i++) {
        const OxMention *mention = &g_array_index(element->mentions, OxMention, i);
        const OxElement *source = ox_model_find_key(model, mention->key);
        if (!source || mention->when == OX_READ_AT_START)
            continue;
        if (!ox_model_find_link(model, source->item.id, element->item.id))
            ox_model_add_link(model, source->item.id, element->item.id, OX_SIGN_UNKNOWN, NULL);
        const OxLink *link = ox_model_find_link(model, source->item.id, element->item.id);
        OxSign sign = ox_link_formula_sign(model, link);
        if (sign != OX_SIGN_UNKNOWN && sign != link->sign)
            OX_MODEL_SET(model, OxLink, link->item.id, sign, sign);
    }
}

void ox_model_settle(OxModel *model)
{
    ox_model_rescope(model);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (element->mentions && element->kind != OX_STOCK)
            settle_formula(model, element);
    }
    const GPtrArray *sliders = ox_model_items(model, OX_ITEM_SLIDER);
    for (guint i = sliders->len; i-- > 0;) {
        const OxSlider *slider = sliders->pdata[i];
        if (isnan(ox_model_get_number(model, slider->element, slider->number)))
            ox_model_remove(model, slider->item.id);
    }
}
