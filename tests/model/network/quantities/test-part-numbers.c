/* Typing a part's numbers, their sliders, and the span that they call for. */
#include "model/edit.h"
#include "model/network/numbers.h"
#include "model/network/quantities/part-numbers.h"
#include "model/network/quantities/part-sliders.h"
#include "model/network/quantities/time-span.h"
#include "model/network/wiring.h"

static OxId add(OxModel *model, const char *key, const char *shape)
{
    return ox_network_add_part(model, ox_component_find(key, shape), OX_NOWHERE);
}

static void assert_typed(OxModel *model, OxId part, const char *key, const char *typed,
                         gboolean taken, const char *shown)
{
    g_assert_cmpint(ox_part_set_typed(model, part, key, typed, NULL), ==, taken);
    g_autofree char *text = ox_part_dup_number_text(ox_model_element(model, part), key);
    g_assert_cmpstr(text, ==, shown);
}

static void test_typing(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId tank = add(model, "tank", NULL), parameter = add(model, "parameter", NULL);
    assert_typed(model, tank, "A", "2 * k1", TRUE, "2 * k1");
    assert_typed(model, tank, "A", "2 * ", FALSE, "2 * k1");
    assert_typed(model, tank, "A", "50 cm2", TRUE, "50 cm²");
    assert_typed(model, tank, "A", "", FALSE, "50 cm²");
    assert_typed(model, tank, "level_start", "", TRUE, NULL);
    assert_typed(model, tank, "rho", "0.8 kg/L", TRUE, "800 kg/m³");
    assert_typed(model, tank, "rho", "", TRUE, "1000 kg/m³");
    assert_typed(model, tank, OX_LAW_KEY, "p^2", TRUE, "p^2");
    assert_typed(model, tank, OX_LAW_KEY, "", TRUE, NULL);
    assert_typed(model, parameter, "value", "2k", TRUE, "2000");
    assert_typed(model, parameter, "value", "3 bar", TRUE, "300 kPa");
    assert_typed(model, parameter, "value", "3 V", FALSE, "300 kPa");
}

static void test_every_slider_holds_its_value(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *component = ox_component_at(i);
        OxId part = ox_network_add_part(model, component, OX_NOWHERE);
        for (guint n = 0; n < ox_rule_kind_n_numbers(&component->rule); n++) {
            const OxRuleNumber *number = &component->rule.numbers[n];
            if (isnan(number->first))
                continue;
            const OxSlider *slider =
                ox_model_get(model, OX_ITEM_SLIDER, ox_model_add_slider(model, part, number->key));
            g_assert_true(slider->low <= number->first && number->first <= slider->high &&
                          slider->low < slider->high);
            if (component->role == OX_ROLE_CAPACITANCE)
                g_assert_cmpint(ox_slider_is_logarithmic(model, slider), ==, n == 0);
        }
    }
}

static void test_offered_sliders(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    OxId source = add(model, "voltage_source", "sine"), capacitor = add(model, "capacitor", NULL);
    OxId parameter = add(model, "parameter", NULL);
    ox_network_offer_sliders(model, 3);
    g_assert_nonnull(ox_model_find_slider(model, parameter, "value"));
    g_assert_nonnull(ox_model_find_slider(model, source, "f"));
    g_assert_null(ox_model_find_slider(model, capacitor, "C"));
}

static double plain_number(const OxElement *part, const char *key, gpointer data)
{
    return ox_element_get_number(part, key);
}

static void test_fitting_stop(void)
{
    g_autoptr(OxModel) model = ox_network_model_new();
    ox_model_set_number(model, add(model, "resistor", NULL), "R", 2000);
    g_assert_true(isnan(ox_network_fitting_stop(model, plain_number, NULL)));
    ox_model_set_number(model, add(model, "capacitor", NULL), "C", 3e-7);
    g_assert_cmpfloat(ox_network_fitting_stop(model, plain_number, NULL), ==, 0.003);
    ox_model_set_number(model, add(model, "voltage_source", "step"), "startTime", 0.002);
    g_assert_cmpfloat(ox_network_fitting_stop(model, plain_number, NULL), ==, 0.005);
    ox_model_set_number(model, add(model, "voltage_source", "sine"), "f", 50);
    g_assert_cmpfloat(ox_network_fitting_stop(model, plain_number, NULL), ==, 0.102);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/part-numbers/typing", test_typing);
    g_test_add_func("/part-numbers/every-slider-holds-its-value",
                    test_every_slider_holds_its_value);
    g_test_add_func("/part-numbers/offered-sliders", test_offered_sliders);
    g_test_add_func("/part-numbers/fitting-stop", test_fitting_stop);
    return g_test_run();
}
