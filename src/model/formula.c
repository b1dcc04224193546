#include "model/formula.h"

#include "expr/function.h"
#include "model/lookups.h"
#include "model/macro-facts.h"
#include "model/macro-slope.h"
#include "model/rules.h"
#include "model/tables.h"

#include <float.h>
#include <stdlib.h>

/* Signing one link walks the whole formula, so a very wide one would take quadratic time. */
#define MOST_NAMES_TO_SIGN 500

const char *ox_element_formula_text(const OxElement *element)
{
    if (element->kind == OX_STOCK)
        return element->initial_formula;
    return element->rule.kind && element->rule.kind->is_formula ? element->rule.text : NULL;
}

static void add_mention(const OxExpr *leaf, OxRead when, gpointer mentions)
{
    OxMention mention = {leaf->key, when};
    if (leaf->kind == OX_EXPR_NAME)
        g_array_append_val((GArray *)mentions, mention);
}

static int compare_mentions(gconstpointer a, gconstpointer b)
{
    return strcmp(((const OxMention *)a)->key, ((const OxMention *)b)->key);
}

GArray *ox_mentions_new(const OxModel *model, const OxExpr *formula)
{
    GArray *mentions = g_array_new(FALSE, FALSE, sizeof(OxMention));
    ox_macro_foreach_read(model, formula, add_mention, mentions);
    g_array_sort(mentions, compare_mentions);
    guint kept = 0;
    for (guint i = 0; i < mentions->len; i++) {
        OxMention mention = g_array_index(mentions, OxMention, i);
        if (kept && compare_mentions(&g_array_index(mentions, OxMention, kept - 1), &mention) == 0)
            g_array_index(mentions, OxMention, kept - 1).when |= mention.when;
        else
            g_array_index(mentions, OxMention, kept++) = mention;
    }
    return g_array_set_size(mentions, kept);
}

gboolean ox_mentions_agree(const OxElement *a, const OxElement *b)
{
    if (!a->mentions || !b->mentions)
        return TRUE;
    if (a->mentions->len != b->mentions->len)
        return FALSE;
    for (guint i = 0; i < a->mentions->len; i++) {
        const OxMention *first = &g_array_index(a->mentions, OxMention, i);
        const OxMention *second = &g_array_index(b->mentions, OxMention, i);
        if (first->when != second->when || compare_mentions(first, second) != 0)
            return FALSE;
    }
    return TRUE;
}

OxRead ox_element_mentions(const OxElement *element, const char *key)
{
    const GArray *mentions = element->mentions;
    if (!mentions || mentions->len == 0)
        return 0;
    const OxMention *found = bsearch(&(OxMention){key}, mentions->data, mentions->len,
                                     sizeof(OxMention), compare_mentions);
    return found ? found->when : 0;
}

gboolean ox_element_samples(const OxElement *element)
{
    return element->formula && element->formula->function == ox_function_get(OX_FN_SAMPLE_IF_TRUE);
}

gboolean ox_link_is_named(const OxModel *model, const OxLink *link)
{
    const OxElement *target = ox_model_element(model, link->to);
    OxRead when = ox_element_mentions(target, ox_model_element(model, link->from)->key);
    return target->kind != OX_STOCK && when & (OX_READ_NOW | OX_READ_LATER);
}

static gboolean curve_of(const OxExpr *table, OxCurve *curve, gconstpointer model)
{
    g_autoptr(GArray) points = ox_lookup_dup_points(model, table);
    const OxElement *holder = ox_lookup_holder(model, table);
    if (!points)
        return FALSE;

    *curve = (OxCurve){{HUGE_VAL, -HUGE_VAL}, ox_points_direction(points)};
    for (guint i = 0; i < points->len; i++) {
        double y = g_array_index(points, OxPoint, i).y;
        curve->range = (OxRange){fmin(curve->range.low, y), fmax(curve->range.high, y)};
    }
    if (holder && holder->rule.between == OX_BETWEEN_EXTRAPOLATE)
        curve->range = (OxRange){-HUGE_VAL, HUGE_VAL};
    return TRUE;
}

static gboolean can_be_signed(const OxModel *model, const OxLink *link)
{
    return ox_link_is_named(model, link) &&
           ox_model_element(model, link->to)->mentions->len <= MOST_NAMES_TO_SIGN;
}

static OxSlopeQuery query_of(const OxModel *model, const OxLink *link, OxRangeFunc range_of,
                             gpointer data)
{
    return (OxSlopeQuery){ox_model_element(model, link->from)->key, range_of, data, curve_of,
                          model};
}

/* The formula may be read through a table. */
static OxSign sign_of_slope(const OxModel *model, const OxElement *target, int slope)
{
    const GArray *points = ox_element_points(model, target);
    if (points)
        slope *= ox_points_direction(points);
    if (slope == 0)
        return OX_SIGN_UNKNOWN;
    return slope > 0 ? OX_SIGN_PLUS : OX_SIGN_MINUS;
}

/* A constant is taken to keep its sign, as a slider seldom crosses zero. */
static OxRange declared_range(const OxExpr *name, gpointer model)
{
    OxRange range = {-HUGE_VAL, HUGE_VAL};
    const OxElement *element = ox_model_find_key(model, name->key);
    if (!element)
        return range;
    double value = ox_element_get_number(element, "value");
    if (value >= 0)
        range.low = DBL_MIN;
    else if (value < 0)
        range.high = -DBL_MIN;
    else if (element->kind == OX_STOCK && !isnan(element->min))
        range.low = element->min;
    else if (element->kind == OX_FLOW && element->one_way)
        range.low = 0;
    return range;
}

OxSign ox_link_formula_sign(const OxModel *model, const OxLink *link)
{
    if (!can_be_signed(model, link))
        return OX_SIGN_UNKNOWN;
    const OxElement *target = ox_model_element(model, link->to);
    const OxSlopeQuery query = query_of(model, link, declared_range, (gpointer)model);
    return sign_of_slope(model, target,
                         target->makes_calls
                             ? ox_macro_slope(model, target->formula, &query)
                             : ox_slope_sign(ox_slope_judge(target->formula, &query, NULL, NULL)));
}

typedef struct {
    const OxMoments *all;
    guint index;
} Moment;

static OxRange range_at(const OxExpr *name, gpointer data)
{
    const Moment *moment = data;
    OxRange ranges[OX_MOST_MOMENTS];
    moment->all->ranges_of(name, ranges, moment->all->data);
    return ranges[moment->index];
}

OxSign ox_link_sign_at(const OxModel *model, const OxLink *link, const OxMoments *moments)
{
    if (!can_be_signed(model, link))
        return OX_SIGN_UNKNOWN;
    const OxElement *target = ox_model_element(model, link->to);
    Moment moment = {moments};
    const OxSlopeQuery query = query_of(model, link, range_at, &moment);
    OxSlopeFact facts[OX_MOST_MOMENTS];
    if (!target->makes_calls)
        ox_slope_judge_moments(target->formula, &query, moments, facts);

    gboolean rises = FALSE, falls = FALSE;
    for (; moment.index < moments->count; moment.index++) {
        int slope = target->makes_calls ? ox_macro_slope(model, target->formula, &query)
                                        : ox_slope_sign(facts[moment.index]);
        rises |= slope > 0;
        falls |= slope < 0;
    }
    return sign_of_slope(model, target, rises - falls);
}
