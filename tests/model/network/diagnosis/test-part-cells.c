/* Parts' variables as cells: in charts, data and scenarios. And what refuses a network. */
#include "draw/chart/scene.h"
#include "formats/formats.h"
#include "model/cells.h"
#include "model/charted.h"
#include "model/charts.h"
#include "model/observations/headings.h"
#include "model/scenarios/number-names.h"
#include "model/union.h"
#include "support/netlist.h"

#define RLC                                                                                        \
    "voltage_source:sine V a 0; resistor R a b; inductor L b c; capacitor C c 0; ground G 0; "     \
    "parameter k; junction J a"

/* The titles and units of the series, with a bar between charts. */
static void assert_charts(const OxModel *model, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    OX_FOR_EACH(OxChart, chart, charts) {
        g_autoptr(OxChartScene) scene = ox_chart_scene_new(model, chart);
        g_assert_cmpint(scene->kind, ==, OX_CHART_TIME);
        g_string_append(text, text->len ? "| " : "");
        for (guint i = 0; i < scene->series->len; i++) {
            const OxChartSeries *series = ox_chart_scene_series(scene, i);
            g_string_append_printf(text, "%s (%s) ", series->name, series->units);
            g_assert_cmpuint(series->index, ==, i);
        }
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void test_cells(void)
{
    g_autoptr(OxModel) model = netlist_new(RLC "; output y");
    g_autoptr(OxCells) cells = ox_cells_new(model, ox_model_find(model, "C"));
    g_autoptr(GArray) all = ox_cells_pick(cells, "*");
    g_assert_cmpuint(all->len, ==, 6);
    g_assert_cmpint(ox_cells_find(cells, NULL), ==, 0);
    g_assert_cmpint(ox_cells_find(cells, "n.i"), ==, 5);
    g_assert_cmpint(ox_cells_find(cells, "V"), ==, -1);
    g_assert_null(ox_cells_new(model, ox_model_find(model, "y")));
    g_assert_true(ox_element_has_columns(ox_model_find(model, "y")));
    g_assert_false(ox_element_has_columns(ox_model_find(model, "k")));
    g_assert_false(ox_element_has_columns(ox_model_find(model, "J")));
}

static void test_default_charts(void)
{
    static const char *const rows[][2] = {
        {RLC, "L.i (A) | C.v (V) V.v (V)"},
        {"voltage_source V a 0; resistor A a b; resistor B b 0; ground G 0", "A.v (V) B.v (V)"},
        {"heat_capacity H; tank T; mass M; inertia J",
         "H.T (K) | T.level (m) M.s (m) | J.w (rad/s)"},
        {"current_source:pulse I", "I.i (A)"},
        {"voltage_source V", "V.v (V)"},
        {"parameter k; junction J", ""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(OxModel) model = netlist_new(rows[i][0]);
        assert_charts(model, rows[i][1]);
    }
}

static void test_charting_goes_by_unit(void)
{
    g_autoptr(OxModel) model = netlist_new(RLC);
    OxId resistor = netlist_id(model, "R");
    ox_model_set_charted(model, resistor, TRUE);
    ox_model_set_charted(model, netlist_id(model, "k"), TRUE);
    ox_model_set_cell_charted(model, (OxSeries){resistor, 1}, TRUE);
    ox_model_set_cell_charted(model, (OxSeries){resistor, 2}, TRUE);
    const char *all = "L.i (A) R.i (A) | C.v (V) V.v (V) R.v (V) | R.LossPower (W)";
    assert_charts(model, all);

    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) saved = ox_format_native()->write(model, problems);
    g_autoptr(OxModel) again = ox_format_native()->read(saved, problems);
    g_assert_cmpuint(problems->len, ==, 0);
    assert_charts(again, all);

    ox_model_set_charted(model, resistor, FALSE);
    assert_charts(model, "L.i (A) | C.v (V) V.v (V)");
}

static void test_names_are_exact(void)
{
    g_autoptr(OxModel) model = netlist_new(RLC);
    OxSeries series = ox_model_match_heading(model, "R.i (A)", NULL);
    g_assert_cmpuint(series.element, ==, netlist_id(model, "R"));
    g_assert_cmpuint(series.cell, ==, 1);
    g_assert_cmpuint(ox_model_match_heading(model, "C", NULL).element, ==, netlist_id(model, "C"));
    g_assert_cmpuint(ox_model_match_heading(model, "R.I", NULL).element, ==, 0);
    g_assert_cmpuint(ox_model_match_heading(model, "k", NULL).element, ==, 0);

    g_autofree char *name = ox_number_name(model, netlist_id(model, "V"), "startTime");
    g_assert_cmpstr(name, ==, "V.startTime");
    OxId part;
    g_assert_null(ox_number_name_read(model, "R.r", &part, NULL));
}

static void test_refusals(void)
{
    g_autoptr(OxModel) model = netlist_new(RLC);
    g_autoptr(OxModel) stocks = ox_model_new();
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(ox_format_for_path("a.xmile")->write(model, problems));
    g_assert_null(ox_format_for_path("a.csv")->write(model, problems));
    g_assert_false(ox_models_can_unite(stocks, model, problems));
    g_assert_false(ox_models_can_unite(model, stocks, problems));
    g_assert_true(ox_models_can_unite(stocks, stocks, problems));
    g_assert_cmpuint(problems->len, ==, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/part-cells/cells", test_cells);
    g_test_add_func("/part-cells/default-charts", test_default_charts);
    g_test_add_func("/part-cells/charting-goes-by-unit", test_charting_goes_by_unit);
    g_test_add_func("/part-cells/names-are-exact", test_names_are_exact);
    g_test_add_func("/part-cells/refusals", test_refusals);
    return g_test_run();
}
