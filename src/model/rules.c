#include "model/rules-rows.h"

extern const OxRuleKind ox_rules_basic[];
extern const OxRuleKind ox_rules_table[];
extern const OxRuleKind ox_rules_arithmetic[];
extern const OxRuleKind ox_rules_time[];
extern const OxRuleKind ox_rules_chance[];
extern const OxRuleKind ox_rules_formula[];

static const OxRuleKind *const lists[] = {
    ox_rules_basic, ox_rules_arithmetic, ox_rules_table,
    ox_rules_time,  ox_rules_chance,     ox_rules_formula,
};

OxExpr *ox_input_at(const GPtrArray *inputs, guint index)
{
    return ox_expr_new_element(((const OxItem *)inputs->pdata[index])->id);
}

OxExpr *ox_times_factor(OxExpr *value)
{
    return ox_expr_new_call("*", ox_expr_new_parameter("factor"), value, NULL);
}

/* Halving keeps the tree shallow however many inputs there are. */
static OxExpr *join_range(const char *function, const GPtrArray *inputs, guint first, guint end)
{
    if (end - first == 1)
        return ox_input_at(inputs, first);
    guint middle = first + (end - first + 1) / 2;
    return ox_expr_new_call(function, join_range(function, inputs, first, middle),
                            join_range(function, inputs, middle, end), NULL);
}

OxExpr *ox_inputs_join(const char *function, const GPtrArray *inputs)
{
    return join_range(function, inputs, 0, inputs->len);
}

static const GPtrArray *all_kinds(void)
{
    static GPtrArray *kinds;
    if (g_once_init_enter(&kinds)) {
        GPtrArray *rows = g_ptr_array_new();
        for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
            for (const OxRuleKind *kind = lists[i]; kind->key; kind++)
                g_ptr_array_add(rows, (gpointer)kind);
        }
        g_once_init_leave(&kinds, rows);
    }
    return kinds;
}

guint ox_rule_kind_count(void)
{
    return all_kinds()->len;
}

const OxRuleKind *ox_rule_kind_at(guint index)
{
    return all_kinds()->pdata[index];
}

const OxRuleKind *ox_rule_kind_find_variant(const char *key, const char *variant)
{
    const GPtrArray *kinds = all_kinds();
    char initial = g_ascii_tolower(*key);
    OX_FOR_EACH(OxRuleKind, kind, kinds) {
        if (*kind->key == initial && g_ascii_strcasecmp(kind->key, key) == 0 &&
            (!variant || g_strcmp0(kind->variant, variant) == 0))
            return kind;
    }
    return NULL;
}

const OxRuleKind *ox_rule_kind_find(const char *key)
{
    return ox_rule_kind_find_variant(key, NULL);
}

const char *ox_rule_kind_name(const OxRuleKind *kind)
{
    return kind->variant ? kind->variant : kind->key;
}

gboolean ox_rule_kind_reads(const OxRuleKind *kind, OxSign sign)
{
    if (sign == OX_SIGN_UNKNOWN)
        return FALSE;
    return (sign == OX_SIGN_PLUS || kind->either_sign ? kind->plus : kind->minus).most > 0;
}

guint ox_rule_kind_n_numbers(const OxRuleKind *kind)
{
    guint count = 0;
    while (count < OX_RULE_MAX_NUMBERS && kind->numbers[count].key)
        count++;
    return count;
}
