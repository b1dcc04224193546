/* Every row of the table of rules, and of functions, tells its numbers their units. */
#include "expr/function-units.h"
#include "model/edit.h"
#include "model/rules.h"
#include "model/units.h"
#include "support/build.h"

#define RATE "people/year"

/* For a flow of people in a model of years, whose inputs are all in litres. A row with a rule comes
 * before the one without. NULL is a pure number. */
static const struct {
    const char *rule, *key, *units;
} expected[] = {
    {"ratio", "factor", RATE},
    {"power", "factor", "people/(litre²·year)"},
    {"chance", "factor", "litres/year"},
    {NULL, "factor", "people/(litre·year)"},
    {NULL, "value", RATE},
    {NULL, "above", RATE},
    {NULL, "below", RATE},
    {NULL, "before", RATE},
    {NULL, "after", RATE},
    {NULL, "offset", RATE},
    {NULL, "amplitude", RATE},
    {NULL, "high", RATE},
    {NULL, "low", RATE},
    {NULL, "initial", RATE},
    {NULL, "mean", RATE},
    {NULL, "sd", RATE},
    {NULL, "n", RATE},
    {NULL, "at", "years"},
    {NULL, "start", "years"},
    {NULL, "end", "years"},
    {NULL, "period", "years"},
    {NULL, "width", "years"},
    {NULL, "time", "years"},
    {NULL, "exponent"},
    {NULL, "phase"},
    {NULL, "order"},
    {NULL, "p"},
};

static const char *expected_units(const OxRuleKind *kind, const char *key)
{
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        if (g_str_equal(expected[i].key, key) &&
            (!expected[i].rule || g_str_equal(expected[i].rule, kind->key)))
            return expected[i].units;
    }
    g_error("Say here what units “%s” has in the rule “%s”", key, ox_rule_kind_name(kind));
}

static void add_input(OxModel *model, const char *name, OxSign sign, const char *units)
{
    ox_model_set_text(model, build_converter(model, name, "constant", 1), "units", units);
    build_link(model, name, "leaving", sign);
}

static OxModel *build_with(const OxRuleKind *kind, const char *plus, const char *minus)
{
    OxModel *model = ox_model_new();
    ox_model_set_text(model, OX_SETTINGS_ID, "time.unit", "year");
    ox_model_set_text(model, build_stock(model, "Town", 1), "units", "people");
    OxId flow = build_flow(model, "leaving", "Town", NULL, NULL, 0);
    if (g_str_equal(kind->key, "chance"))
        build_link(model, "Town", "leaving", OX_SIGN_PLUS);
    else if (kind->plus.most > 0 && kind->group != OX_GROUP_RANDOM)
        add_input(model, "plus", OX_SIGN_PLUS, plus);
    if (kind->minus.most > 0)
        add_input(model, "minus", OX_SIGN_MINUS, minus);
    ox_model_set_rule(model, flow, kind);
    for (guint i = 0; i < ox_rule_kind_n_numbers(kind); i++)
        ox_model_set_number(model, flow, kind->numbers[i].key, 2);
    return model;
}

static void test_numbers(void)
{
    for (guint row = 0; row < ox_rule_kind_count(); row++) {
        const OxRuleKind *kind = ox_rule_kind_at(row);
        g_test_message("%s", ox_rule_kind_name(kind));
        const char *input = kind->group == OX_GROUP_LAG ? RATE : "litres";
        g_autoptr(OxModel) model = build_with(kind, input, input);
        g_assert_cmpuint(ox_model_unit_problems(model)->len, ==, 0);
        for (guint i = 0; i < ox_rule_kind_n_numbers(kind); i++) {
            const char *key = kind->numbers[i].key;
            g_assert_cmpstr(ox_number_units(model, build_id(model, "leaving"), key), ==,
                            expected_units(kind, key));
        }
    }
}

static void test_unlike_inputs(void)
{
    static const char *const strict[] = {"gap",    "overflow", "sum", "switch",
                                         "smooth", "delay",    NULL};
    for (guint row = 0; row < ox_rule_kind_count(); row++) {
        const OxRuleKind *kind = ox_rule_kind_at(row);
        g_test_message("%s", ox_rule_kind_name(kind));
        g_autoptr(OxModel) model = build_with(kind, "litres", "kg");
        g_assert_cmpuint(ox_model_unit_problems(model)->len, ==,
                         g_strv_contains(strict, kind->key));
    }
}

static void test_functions(void)
{
    for (OxFunctionId id = 0; id < OX_N_FUNCTIONS; id++) {
        const OxFunction *function = ox_function_get(id);
        g_test_message("The row of “%s” in function-units.c", function->name);
        g_assert_nonnull(strchr("?sratf1b*/^vo", ox_function_result_role(function)));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/units/rules/numbers", test_numbers);
    g_test_add_func("/units/rules/unlike-inputs", test_unlike_inputs);
    g_test_add_func("/units/rules/functions", test_functions);
    return g_test_run();
}
