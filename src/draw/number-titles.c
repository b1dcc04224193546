#include "draw/number-titles.h"

#include "model/network/quantities/part-numbers.h"

#include <glib/gi18n.h>

static const char *stock_number_title(const char *key)
{
    static const char *const titles[][2] = {{"min", N_("floor")},
                                            {"max", N_("ceiling")},
                                            {"transit", N_("transit time")},
                                            {"inflow_limit", N_("inflow limit")},
                                            {"cook", N_("cooking time")},
                                            {"fill", N_("filling time")},
                                            {"leak_start", N_("start of leaks")},
                                            {"leak_end", N_("end of leaks")},
                                            {"capacity", N_("capacity")}};
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++)
        if (g_str_equal(titles[i][0], key))
            return _(titles[i][1]);
    return _("at the start");
}

/* NULL for the value of an element that is nothing but that value. */
static const char *number_title(const OxElement *element, const char *key)
{
    if (element->kind == OX_STOCK)
        return stock_number_title(key);
    if (element->form == OX_FORM_STORE && g_str_equal(key, "initial"))
        return _("at the start");
    const OxRuleKind *kind = element->rule.kind;
    if (!kind || (ox_rule_kind_n_numbers(kind) == 1 && !kind->plus.most && !kind->minus.most))
        return NULL;
    for (guint i = 0; i < ox_rule_kind_n_numbers(kind); i++)
        if (g_str_equal(kind->numbers[i].key, key))
            return _(kind->numbers[i].title);
    return NULL;
}

char *ox_element_dup_number_title(const OxElement *element, const char *key)
{
    if (ox_part_component(element))
        return ox_part_dup_number_title(element, key);
    const char *cell = strchr(key, '[');
    const char *title = cell && element->kind != OX_STOCK ? NULL : number_title(element, key);
    g_autoptr(GString) name = g_string_new(cell);
    g_string_replace(name, ",", ", ", 0);
    g_string_prepend(name, element->name);
    /* Translators: an element and one of its numbers, as in "cooling, factor". */
    return title ? g_strdup_printf(_("%s, %s"), name->str, title) : g_strdup(name->str);
}
