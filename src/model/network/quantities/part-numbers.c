#include "model/network/quantities/part-numbers.h"

#include "expr/number.h"
#include "model/network/numbers.h"
#include "model/rules-numbers.h"

#include <glib/gi18n.h>

const char *ox_part_number_unit(const OxElement *element, const char *key)
{
    if (!ox_part_component(element))
        return NULL;
    const OxRuleNumber *number = ox_element_rule_number(element, key);
    const char *unit = number && number->unit ? number->unit : element->units;
    return unit ? unit : "";
}

char *ox_part_dup_number_title(const OxElement *part, const char *key)
{
    const OxRuleNumber *number = ox_element_rule_number(part, key);
    OxRole role = ox_part_component(part)->role;
    if (!number || role == OX_ROLE_PARAMETER || role == OX_ROLE_OUTPUT)
        return g_strdup(part->name);
    /* A step's height is better known as its voltage, and "mass mass" says too much. */
    const OxComponent *component = ox_part_component(part);
    if (number == component->rule.numbers && component->wave != OX_WAVE_SINE &&
        component->wave != OX_WAVE_INPUT)
        number = ox_component_find(component->rule.key, NULL)->rule.numbers;
    if (g_str_equal(part->name, _(number->title)))
        return g_strdup(part->name);
    /* Translators: a part and one of its numbers, as in "C1 capacitance". */
    return g_strdup_printf(C_("part number", "%s %s"), part->name, _(number->title));
}

const char *ox_element_show_number(char buffer[OX_QUANTITY_SIZE], const OxElement *element,
                                   const char *key, double value, int digits)
{
    const char *unit = ox_part_number_unit(element, key);
    return unit ? ox_quantity_show(buffer, value, unit, digits)
                : ox_number_show(buffer, value, digits);
}

char *ox_part_dup_number_text(const OxElement *part, const char *key)
{
    char buffer[OX_QUANTITY_SIZE];
    double value = ox_element_get_number(part, key);
    return isnan(value) ? ox_part_dup_expression(part, key)
                        : g_strdup(ox_element_show_number(buffer, part, key, value, 0));
}

/* The unit of any component's number that the text is written in, or NULL. Those that a mere prefix
 * could stand for never get here, as the text is then a plain number. */
static const char *find_unit(const char *text)
{
    double value;
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxRuleKind *kind = &ox_component_at(i)->rule;
        for (guint n = 0; n < ox_rule_kind_n_numbers(kind); n++)
            if (ox_quantity_read_typed(text, kind->numbers[n].unit, &value, NULL))
                return kind->numbers[n].unit;
    }
    return NULL;
}

static gboolean set_quantity(OxElement *draft, const char *key, const char *text, GError **error)
{
    double value;
    if (ox_part_component(draft)->role == OX_ROLE_PARAMETER && !draft->units &&
        !ox_quantity_read_typed(text, NULL, &value, NULL))
        ox_text_set(&draft->units, find_unit(text));
    return ox_quantity_read_typed(text, ox_part_number_unit(draft, key), &value, error) &&
           ox_element_set_number(draft, key, value);
}

static gboolean set_text(OxElement *draft, const char *key, const char *text, GError **error)
{
    const OxRuleNumber *number = ox_element_rule_number(draft, key);
    if (!*text && number && (number->optional || !isnan(number->fallback)))
        return ox_element_set_number(draft, key, number->fallback);
    if (number && (!*text || ox_text_is_quantity(text)))
        return set_quantity(draft, key, text, error);
    g_autoptr(OxExpr) parsed = *text ? ox_expr_parse(text, NULL, error) : NULL;
    if (*text && !parsed)
        return FALSE;
    ox_part_set_expression(draft, key, *text ? text : NULL);
    return TRUE;
}

gboolean ox_part_set_typed(OxModel *model, OxId part, const char *key, const char *text,
                           GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    OxElement *draft = ox_item_copy(ox_model_element(model, part));
    if (!set_text(draft, key, trimmed, error)) {
        ox_item_unref(draft);
        return FALSE;
    }
    ox_model_put(model, draft);
    return TRUE;
}
