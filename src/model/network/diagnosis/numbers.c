/* Numbers that are missing or impossible. A negative resistance or stiffness is neither. */
#include "model/network/diagnosis/diagnosis.h"

#include "model/fixes.h"
#include "model/network/numbers.h"
#include "model/network/quantities/quantity.h"

#include <glib/gi18n.h>

#define ANY_ROLE OX_N_ROLES

typedef enum {
    FREE,
    NOT_NEGATIVE,
    POSITIVE,
    NOT_ZERO,
    PERCENTAGE,
} Bound;

static const struct {
    const char *key;
    OxRole role;
    Bound bound;
} bounds[] = {
    {"C", OX_ROLE_CAPACITANCE, NOT_NEGATIVE},
    {"T_start", OX_ROLE_CAPACITANCE, NOT_NEGATIVE},
    {"m", OX_ROLE_MASS, NOT_NEGATIVE},
    {"J", OX_ROLE_MASS, NOT_NEGATIVE},
    {"Is", OX_ROLE_DIODE, POSITIVE},
    {"n", OX_ROLE_DIODE, POSITIVE},
    {"Vt", ANY_ROLE, POSITIVE},
    {"R", OX_ROLE_LIBRARY_DIODE, NOT_ZERO},
    {"A", ANY_ROLE, POSITIVE},
    {"rho", OX_ROLE_TANK, POSITIVE},
    {"g", OX_ROLE_TANK, POSITIVE},
    {"K", OX_ROLE_ORIFICE, POSITIVE},
    {"eps", OX_ROLE_ORIFICE, NOT_NEGATIVE},
    {"period", ANY_ROLE, POSITIVE},
    {"duration", ANY_ROLE, NOT_NEGATIVE},
    {"width", ANY_ROLE, PERCENTAGE},
};

static Bound bound_of(const OxComponent *component, const char *key)
{
    if (component->wave == OX_WAVE_CONSTANT && g_str_equal(key, "T"))
        return NOT_NEGATIVE;
    for (guint i = 0; i < G_N_ELEMENTS(bounds); i++)
        if ((bounds[i].role == component->role || bounds[i].role == ANY_ROLE) &&
            g_str_equal(bounds[i].key, key))
            return bounds[i].bound;
    return FREE;
}

/* NULL if all is well. */
static const char *complaint(Bound bound, double value)
{
    if (isinf(value))
        return _("It must be finite.");
    if (bound == NOT_NEGATIVE && value < 0)
        return _("It cannot be below 0.");
    if (bound == POSITIVE && value <= 0)
        return _("It must be above 0.");
    if (bound == NOT_ZERO && value == 0)
        return _("It cannot be 0.");
    if (bound == PERCENTAGE && (value < 0 || value > 100))
        return _("It must be from 0 to 100 percent.");
    return NULL;
}

/* A law takes the place of the first number. */
static gboolean may_be_absent(const OxElement *part, guint index)
{
    const OxRuleNumber *number = &part->rule.kind->numbers[index];
    if (number->optional)
        return TRUE;
    g_autofree char *expression = ox_part_dup_expression(part, number->key);
    g_autofree char *law = index == 0 ? ox_part_dup_expression(part, OX_LAW_KEY) : NULL;
    return expression || law;
}

static OxProblem *check_number(const OxElement *part, guint index, GPtrArray *problems)
{
    const OxRuleNumber *number = &part->rule.kind->numbers[index];
    double value = part->rule.numbers[index];
    if (isnan(value))
        return may_be_absent(part, index)
                   ? NULL
                   : ox_problems_add(problems, OX_SEVERITY_ERROR, part->item.id,
                                     _("The %s of “%s” is missing."), _(number->title), part->name);
    const char *reason = complaint(bound_of(ox_part_component(part), number->key), value);
    char shown[OX_QUANTITY_SIZE];
    return reason ? ox_problems_add(problems, OX_SEVERITY_ERROR, part->item.id,
                                    _("The %s of “%s” is %s. %s"), _(number->title), part->name,
                                    ox_quantity_show(shown, value, number->unit, 6), reason)
                  : NULL;
}

void ox_check_part_numbers(const OxElement *part, GPtrArray *problems)
{
    for (guint i = 0, count = ox_rule_kind_n_numbers(part->rule.kind); i < count; i++) {
        OxProblem *problem = check_number(part, i, problems);
        const OxRuleNumber *number = &part->rule.kind->numbers[i];
        if (!problem || isnan(number->first))
            continue;
        char shown[OX_QUANTITY_SIZE];
        g_autofree char *label =
            g_strdup_printf(_("Use %s"), ox_quantity_show(shown, number->first, number->unit, 6));
        ox_offer_number(problem, part->item.id, number->key, number->first, label);
    }
}
