#include "model/network/quantities/part-sliders.h"

#include "expr/number.h"
#include "model/edit.h"
#include "model/network/quantities/part-numbers.h"
#include "model/rules-numbers.h"

#define LEAST_LOGARITHMIC_RATIO 20
#define TEMPERATURE_REACH 50
#define LEAST_ROOM_TEMPERATURE 200

static double to_two_digits(double value)
{
    char text[OX_NUMBER_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.2g", value), NULL);
}

static gboolean is_source(const OxComponent *component)
{
    return component->wave != OX_WAVE_NONE;
}

/* What is above zero by nature, and is chosen by its order of magnitude. */
static gboolean is_size(const OxElement *part, const char *key)
{
    static const char *const keys[] = {"f", "period", "duration", "Is", "Ids", "eps", NULL};
    static const char *const units[] = {"Ω", "Ohm", "F", "H", "S", "Hz", NULL};
    const OxComponent *component = ox_part_component(part);
    if (g_strv_contains(keys, key) || g_strv_contains(units, ox_part_number_unit(part, key)))
        return TRUE;
    return isnan(ox_element_rule_number(part, key)->fallback) && !is_source(component) &&
           !g_str_has_suffix(key, "_start") && component->role != OX_ROLE_PARAMETER;
}

/* A value of 0 is no guide, but a source's height is one to its offset. */
static double reach_from_zero(const OxElement *part, const char *key)
{
    double height = fabs(part->rule.numbers[0]);
    if (g_str_equal(key, "offset") && height > 0)
        return height;
    if (g_str_equal(key, "alpha"))
        return 0.005;
    return g_str_equal(ox_part_number_unit(part, key), "V") ? 10 : 1;
}

void ox_part_fit_slider(const OxModel *model, OxSlider *draft)
{
    const OxElement *part = ox_model_element(model, draft->element);
    const OxSettings *run = ox_model_settings(model);
    const char *key = draft->number, *unit = ox_part_number_unit(part, key);
    double value = ox_element_get_number(part, key);
    if (isnan(value))
        return;
    OxRange range = {draft->low, draft->high};
    if (value > 0 && is_size(part, key))
        range = (OxRange){to_two_digits(value / 10), to_two_digits(value * 10)};
    else if (g_str_equal(unit, "K") && value > LEAST_ROOM_TEMPERATURE)
        range = (OxRange){round(value) - TEMPERATURE_REACH, round(value) + TEMPERATURE_REACH};
    else if (g_str_equal(unit, "rad"))
        range = (OxRange){-G_PI, G_PI};
    else if (g_str_equal(unit, "%"))
        range = (OxRange){0, 100};
    else if (g_str_equal(key, "startTime"))
        range = (OxRange){run->start, run->stop};
    else if (g_str_equal(key, "nperiod"))
        range = (OxRange){-1, 20};
    else if (value == 0)
        range = (OxRange){-reach_from_zero(part, key), reach_from_zero(part, key)};
    if (!(range.low < range.high) || !isfinite(range.high))
        return;
    draft->low = fmin(range.low, value);
    draft->high = fmax(range.high, value);
}

gboolean ox_slider_is_logarithmic(const OxModel *model, const OxSlider *slider)
{
    return ox_model_settings(model)->network && slider->low > 0 &&
           slider->high >= LEAST_LOGARITHMIC_RATIO * slider->low;
}

static void offer_part(OxModel *model, const OxElement *part, guint most)
{
    const OxRuleKind *kind = part->rule.kind;
    for (guint i = 0; i < ox_rule_kind_n_numbers(kind); i++) {
        gboolean must_be_given = isnan(kind->numbers[i].fallback) && !kind->numbers[i].optional;
        if (must_be_given && !isnan(part->rule.numbers[i]) &&
            ox_model_items(model, OX_ITEM_SLIDER)->len < most)
            ox_model_add_slider(model, part->item.id, kind->numbers[i].key);
    }
}

void ox_network_offer_sliders(OxModel *model, guint most)
{
    const GPtrArray *parts = ox_model_items(model, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, part, parts)
        if (ox_part_component(part)->role == OX_ROLE_PARAMETER)
            offer_part(model, part, most);
    OX_FOR_EACH(OxElement, part, parts)
        if (ox_part_component(part)->role != OX_ROLE_OUTPUT)
            offer_part(model, part, most);
}
