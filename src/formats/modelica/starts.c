/* What a part's variables are at the start. */
#include "formats/modelica/reader.h"

#include "model/network/numbers.h"

#define BODY_START 293.15
#define TEMPERATURE_START 288.15

static gboolean is_fixed(const OxMoReader *reader, const OxMoNode *node)
{
    OX_MO_FOR_EACH(child, node)
        if (!is_fixed(reader, child))
            return FALSE;
    if (node->kind != OX_MO_NAME)
        return TRUE;
    const char *member;
    const OxMoSymbol *symbol = ox_mo_find_symbol(reader, node->text, &member);
    if (!symbol)
        return !g_str_equal(node->text, "time");
    return symbol->kind == OX_MO_PART ? member && ox_mo_is_parameter(symbol, member)
                                      : symbol->kind != OX_MO_VARIABLE;
}

/* A body's port is at the body's temperature, and only that has a number for its start. */
static const char *own_name(const OxElement *draft, const char *variable)
{
    gboolean is_body = ox_part_component(draft)->role == OX_ROLE_CAPACITANCE;
    return is_body && g_str_equal(variable, "port.T") ? "T" : variable;
}

static char *dup_start_key(const OxElement *draft, const char *variable)
{
    g_autofree char *key = g_strconcat(own_name(draft, variable), "_start", NULL);
    return ox_rule_kind_find_number(draft->rule.kind, key) >= 0 ? g_steal_pointer(&key) : NULL;
}

static gboolean has_number(const OxElement *draft, const char *key)
{
    g_autofree char *expression = ox_part_dup_expression(draft, key);
    return expression ||
           !isnan(draft->rule.numbers[ox_rule_kind_find_number(draft->rule.kind, key)]);
}

void ox_mo_impose(OxMoReader *reader, OxElement *draft, const char *variable, gboolean slope,
                  const OxMoNode *value)
{
    g_autofree char *key = slope ? NULL : dup_start_key(draft, variable);
    if (key && !has_number(draft, key) && is_fixed(reader, value)) {
        ox_mo_set_number(reader, draft, key, value, OX_MO_FIXED, 0);
        return;
    }
    g_autofree char *text = ox_mo_translate(reader, value, OX_MO_VARYING);
    if (text)
        ox_part_add_start(draft, slope ? OX_START_SLOPE : OX_START_IMPOSED,
                          own_name(draft, variable), text);
}

char *ox_mo_dup_start(const OxElement *draft, const char *variable)
{
    g_autofree char *key = dup_start_key(draft, variable);
    if (key && has_number(draft, key))
        return g_strconcat(draft->name, ".", key, NULL);
    g_autoptr(GArray) starts = draft->starts ? ox_part_dup_starts(draft, NULL) : NULL;
    for (guint i = 0; starts && i < starts->len; i++) {
        const OxStart *start = &g_array_index(starts, OxStart, i);
        if (start->kind == OX_START_IMPOSED &&
            g_str_equal(start->variable, own_name(draft, variable)))
            return g_strconcat("(", start->text, ")", NULL);
    }
    return NULL;
}

gboolean ox_mo_is_imposed(const OxElement *draft, const char *variable)
{
    g_autofree char *start = ox_mo_dup_start(draft, variable);
    return start != NULL;
}

double ox_mo_default_start(const OxComponent *component, const char *variable)
{
    if (component->role == OX_ROLE_CAPACITANCE && g_str_equal(variable, "T"))
        return BODY_START;
    return g_str_has_suffix(variable, ".T") || g_str_equal(variable, "T_heatPort")
               ? TEMPERATURE_START
               : 0;
}

const char *ox_mo_rate_of(const OxComponent *component, const char *variable)
{
    static const char *const rates[][2] = {
        {"s", "v"},         {"v", "a"},           {"phi", "w"},       {"w", "a"},
        {"s_rel", "v_rel"}, {"phi_rel", "w_rel"}, {"w_rel", "a_rel"}, {"T", "der_T"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rates); i++)
        if (g_str_equal(variable, rates[i][0]) &&
            ox_component_find_variable(component, variable) >= 0 &&
            ox_component_find_variable(component, rates[i][1]) >= 0)
            return rates[i][1];
    return NULL;
}
