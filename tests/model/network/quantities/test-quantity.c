#include "model/network/components.h"
#include "model/network/quantities/quantity.h"

#include <string.h>

typedef struct {
    const char *text, *unit;
    double value;
} Case;

static void test_shown(void)
{
    static const Case cases[] = {
        {"4.7 kΩ", "Ω", 4700},       {"10 µF", "F", 1e-5},
        {"1 kV", "V", 999.99},       {"0 A", "A", 0},
        {"-2.5 mA", "A", -0.0025},   {"1500 kg", "kg", 1500},
        {"250 g", "kg", 0.25},       {"2 L/s", "m³/s", 0.002},
        {"3 m³/s", "m³/s", 3},       {"50 µL/s", "m³/s", 5e-8},
        {"1273 K", "K", 1273.15},    {"0.5 %", "%", 0.5},
        {"0.001 rad", "rad", 0.001}, {"4700", NULL, 4700},
        {"3600 s", "s", 3600},       {"20 ms", "s", 0.02},
        {"100 cm²", "m²", 0.01},     {"0.004 K⁻¹", "1/K", 0.004},
        {"1e-30 A", "A", 1e-30},     {"10 MPa·s²/m⁶", "Pa·s²/m⁶", 1e7},
        {"inf V", "V", INFINITY},
    };
    char buffer[OX_QUANTITY_SIZE];
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(ox_quantity_show(buffer, cases[i].value, cases[i].unit, 4), ==,
                        cases[i].text);
    g_assert_cmpstr(ox_quantity_multiple(0.1, "s").symbol, ==, "ms");
}

static void test_typed(void)
{
    static const Case cases[] = {
        {"4.7k", "Ω", 4700},      {"4k7", "Ω", 4700},
        {"4K7", "Ω", 4700},       {"4k700", "Ω", 4700},
        {"4R7", "Ω", 4.7},        {"3V3", "V", 3.3},
        {"4u7 F", "F", 4.7e-6},   {"10 µF", "F", 1e-5},
        {"10uF", "F", 1e-5},      {"10uf", "F", 1e-5},
        {"4,7 kΩ", "Ω", 4700},    {"1 Mohm", "Ω", 1e6},
        {"1meg", "Ω", 1e6},       {"2.2e-6", "F", 2.2e-6},
        {"20 °C", "K", 293.15},   {"−40°F", "K", 233.15},
        {"3 bar", "Pa", 3e5},     {"2 L/s", "m³/s", 0.002},
        {"2m3", "m³", 2},         {"1500 rpm", "rad/s", 1500 * (G_PI / 30)},
        {"90°", "rad", G_PI / 2}, {"5 min", "s", 300},
        {"5 m", "m", 5},          {"5 m", "H", 0.005},
        {"5 mm", "m", 0.005},     {"5 cm^2", "m²", 5e-4},
        {"50 hz", "Hz", 50},      {"25%", "%", 25},
        {"25%", NULL, 0.25},      {"2k", NULL, 2000},
        {"4 kJ/°C", "J/K", 4000}, {"1 V·s/rad", "N·m/A", 1},
        {"3 N/mm", "N/m", 3000},  {"2 kwidgets", "widgets", 2000},
        {"300K", "K", 300},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        double value = NAN;
        g_assert_true(ox_text_is_quantity(cases[i].text));
        ox_quantity_read_typed(cases[i].text, cases[i].unit, &value, &error);
        g_assert_no_error(error);
        g_assert_cmpfloat(value, ==, cases[i].value);
    }
}

static void test_refused(void)
{
    static const char *const cases[][3] = {
        {"10 µF", "Ω", "something else"},
        {"10 mS", "s", "something else"},
        {"50 Hz", "rad/s", "something else"},
        {"300 K", "Ω", "something else"},
        {"20 C", "K", "something else"},
        {"5k", "kg", "two values"},
        {"300k", "K", "two values"},
        {"1f", "F", "two values"},
        {"4,700 Ω", "Ω", "two numbers"},
        {"4 700", "Ω", "separators"},
        {"3 V", NULL, "no unit"},
        {"3 apples", "V", "not a unit"},
        {"2k*R", "Ω", "expression"},
        {"1e308 k", "V", "too large"},
        {"", "V", "Type a number"},
        {"k", "V", "not a number"},
        {"4.7k7", "Ω", "not a unit"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        double value = 7;
        g_test_message("%s", cases[i][0]);
        g_assert_false(ox_quantity_read_typed(cases[i][0], cases[i][1], &value, &error));
        g_assert_nonnull(strstr(error->message, cases[i][2]));
        g_assert_cmpfloat(value, ==, 7);
    }
}

static void test_expressions_and_files(void)
{
    static const char *const expressions[] = {"k", "2*k", "2 / m", "-R1.R", "1e3 + 1", "(2)", ""};
    for (guint i = 0; i < G_N_ELEMENTS(expressions); i++)
        g_assert_false(ox_text_is_quantity(expressions[i]));

    double value = 0;
    g_assert_false(ox_quantity_read("4,7k", "Ω", &value, NULL));
    g_assert_true(ox_quantity_read("4.700k", "Ω", &value, NULL));
    g_assert_cmpfloat(value, ==, 4700);
}

static void assert_reads_back(const char *unit)
{
    for (int decade = -24; decade <= 24; decade++) {
        char buffer[OX_QUANTITY_SIZE];
        g_autoptr(GError) error = NULL;
        g_snprintf(buffer, sizeof buffer, "%de%d", g_test_rand_int_range(-99999, 99999), decade);
        double value = g_ascii_strtod(buffer, NULL), back = NAN;
        ox_quantity_read_typed(ox_quantity_show(buffer, value, unit, 0), unit, &back, &error);
        g_assert_no_error(error);
        g_assert_cmpfloat(back, ==, value);
    }
}

static void test_every_unit_reads_back(void)
{
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *component = ox_component_at(i);
        for (guint n = 0; n < OX_RULE_MAX_NUMBERS && component->rule.numbers[n].key; n++)
            assert_reads_back(component->rule.numbers[n].unit);
        for (guint v = 0; v < ox_component_n_variables(component); v++)
            assert_reads_back(ox_component_variable(component, v)->unit);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quantity/shown", test_shown);
    g_test_add_func("/quantity/typed", test_typed);
    g_test_add_func("/quantity/refused", test_refused);
    g_test_add_func("/quantity/expressions-and-files", test_expressions_and_files);
    g_test_add_func("/quantity/every-unit-reads-back", test_every_unit_reads_back);
    return g_test_run();
}
