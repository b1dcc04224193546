/* Series of data in a model: what they measure, and driving an element with them. */
#include "formats/data/data.h"
#include "formats/formats.h"
#include "model/charted.h"
#include "model/edit.h"
#include "model/observations/drive.h"
#include "model/observations/headings.h"
#include "model/observations/observations.h"
#include "model/readiness.h"
#include "model/tables.h"
#include "support/build.h"
#include "support/netlist.h"

static const OxPoint readings[] = {{0, 2}, {4, 1}, {4, 2}, {4, 6}, {200, 0.1}};

static OxModel *new_model(void)
{
    OxModel *model = ox_model_new();
    build_stock(model, "Big Tank", 10);
    build_flow(model, "drain", "Big Tank", NULL, "proportional", 0.1);
    build_link(model, "Big Tank", "drain", OX_SIGN_PLUS);
    build_formula(model, "Depth (m)", "Big_Tank / 2");
    build_dimension(model, "Region", "north far_south");
    build_converter(model, "People", "constant", 1);
    build_array(model, "People", "Region");
    ox_model_settle(model);
    return model;
}

static OxId add(OxModel *model, const char *name, OxSeries measured)
{
    g_autoptr(GArray) points = ox_points_new();
    g_array_append_vals(points, readings, G_N_ELEMENTS(readings));
    ox_model_begin(model, "Add");
    OxId id = ox_model_add_observation(model, name, "log.csv", points, measured);
    ox_model_commit(model);
    return id;
}

static void test_headings(void)
{
    static const struct {
        const char *heading, *element, *units;
        guint cell;
    } cases[] = {
        {"big_tank", "Big Tank"},
        {"BIG  TANK [litres]", "Big Tank", "litres"},
        {"drain (kg/(m s))", "drain", "kg/(m s)"},
        {"Depth (m)", "Depth (m)"},
        {"People[Far South]", "People", NULL, 1},
        {"people (far_south) (thousands)", "People", "thousands", 1},
        {"People", NULL},
        {"People[east]", NULL, "east"},
        {"Tank", NULL},
    };
    g_autoptr(OxModel) model = new_model();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *units = NULL;
        OxSeries series = ox_model_match_heading(model, cases[i].heading, &units);
        g_assert_cmpuint(series.element, ==,
                         cases[i].element ? build_id(model, cases[i].element) : 0);
        g_assert_cmpuint(series.cell, ==, cases[i].cell);
        g_assert_cmpstr(units, ==, cases[i].units);
    }
}

static void test_tying_charts_and_is_saved(void)
{
    g_autoptr(OxModel) model = new_model();
    OxSeries south = {build_id(model, "People"), 1}, found;
    g_assert_false(ox_model_draws_series(model, south));
    add(model, "census", south);
    g_assert_true(ox_model_draws_series(model, south));
    g_assert_true(ox_model_is_charted(model, build_id(model, "Big Tank")));
    const OxObservation *second = ox_model_observation(model, add(model, "census", (OxSeries){0}));
    g_assert_cmpstr(second->name, ==, "census 2");
    g_assert_false(ox_observation_series(model, second, &found));
    g_autofree char *doubt = ox_points_dup_span_doubt(model, second->points);
    g_assert_cmpstr(doubt, ==, "1 point lies outside the run, which goes from 0 to 100.");

    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) file = ox_format_native()->write(model, problems);
    g_autoptr(OxModel) again = ox_format_native()->read(file, problems);
    g_assert_cmpuint(problems->len, ==, 0);
    const OxObservation *first = ox_model_items(again, OX_ITEM_OBSERVATION)->pdata[0];
    g_assert_true(ox_points_equal(first->points, second->points));
    g_assert_true(ox_observation_series(again, first, &found));
    g_assert_cmpuint(found.element, ==, build_id(again, "People"));
    g_assert_cmpuint(found.cell, ==, 1);

    ox_model_undo(model);
    ox_model_undo(model);
    g_assert_cmpuint(ox_model_count_observed_points(model), ==, 0);
    g_assert_false(ox_model_draws_series(model, south));
}

static void check_driving(OxModel *model, OxId observation, OxId target)
{
    ox_model_begin(model, "Drive");
    OxId id = ox_model_drive(model, observation, target);
    ox_model_commit(model);
    const OxElement *element = ox_model_element(model, id);
    g_autoptr(GPtrArray) links = ox_model_links_into(model, id), problems = ox_model_check(model);
    g_assert_cmpuint(links->len, ==, 0);
    g_assert_null(ox_problems_first_error(problems));
    g_assert_true(ox_observation_drives(model, ox_model_observation(model, observation), element));
    /* Halfway from 2 to the mean of 1, 2 and 6. */
    g_assert_cmpfloat_with_epsilon(
        ox_points_read(ox_element_points(model, element), element->rule.between, 2), 2.5, 1e-12);
    g_assert_cmpuint(ox_model_observation(model, observation)->element, ==, id);
}

static void test_driving(void)
{
    g_autoptr(OxModel) model = new_model();
    OxId rain = add(model, "Rain (mm)", (OxSeries){0});
    g_assert_false(ox_element_can_be_driven(model, ox_model_find(model, "Big Tank")));
    g_assert_false(ox_element_can_be_driven(model, ox_model_find(model, "People")));
    g_autofree char *words =
        ox_drive_describe(model, ox_model_observation(model, rain), ox_model_find(model, "drain"));
    g_assert_true(g_pattern_match_simple("*3 points.*from “Big Tank” is removed*averaged.", words));

    const char *const targets[] = {"drain", "Depth (m)"};
    for (guint i = 0; i < G_N_ELEMENTS(targets); i++) {
        check_driving(model, rain, build_id(model, targets[i]));
        ox_model_undo(model);
        g_assert_nonnull(
            ox_model_find_link(model, build_id(model, "Big Tank"), build_id(model, targets[i])));
    }
    check_driving(model, rain, 0);
    g_assert_nonnull(ox_model_find(model, "Rain"));
}

static void test_units_of_a_network(void)
{
    static const struct {
        const char *heading;
        gboolean is_doubted;
    } columns[] = {{"R.i (mA)", TRUE}, {"R.v (A)", TRUE},           {"R.T_heatPort (°C)", TRUE},
                   {"R.i (A)", FALSE}, {"R.R_actual (ohm)", FALSE}, {"R.v", FALSE}};
    g_autoptr(OxModel) model = netlist_new("voltage_source V a 0; resistor R a 0; ground G 0");
    g_autoptr(GArray) points = ox_points_new();
    g_array_append_val(points, readings[0]);
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++) {
        g_autofree char *heading = g_strdup(columns[i].heading);
        OxSeries measured = ox_model_match_heading(model, heading, NULL);
        g_assert_cmpuint(measured.element, ==, netlist_id(model, "R"));
        g_autofree char *doubt =
            ox_data_series_dup_doubt(&(OxDataSeries){heading, NULL, points}, model, measured);
        g_assert_cmpint(doubt != NULL, ==, columns[i].is_doubted);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/observations/headings", test_headings);
    g_test_add_func("/observations/tying", test_tying_charts_and_is_saved);
    g_test_add_func("/observations/driving", test_driving);
    g_test_add_func("/observations/units-of-a-network", test_units_of_a_network);
    return g_test_run();
}
