/* What is hidden leaves no trace: pictures of two runs that differ only in it are the same. */
#include "draw/picture.h"
#include "draw/predictions/runs.h"
#include "draw/predictions/sketch-scene.h"
#include "model/dimension-edit.h"
#include "model/dimensions.h"
#include "model/predictions/predictions.h"
#include "model/predictions/veil.h"
#include "results/veiled.h"
#include "support/netlist.h"

static OxId hide(OxModel *model, const char *name, guint cell)
{
    return ox_model_add_prediction(model, (OxSeries){build_id(model, name), cell});
}

static gboolean hides(const OxModel *model, const char *name)
{
    return ox_model_hides(model, build_id(model, name));
}

static void test_what_is_hidden(void)
{
    g_autoptr(OxModel) model = build_tub(2, 0.1);
    build_stock(model, "Bucket", 0);
    build_flow(model, "bailing", "Level", "Bucket", "constant", 1);
    g_assert_null(ox_model_dup_hidden(model));
    OxId id = hide(model, "Level", 0);
    g_assert_true(hides(model, "Level") && hides(model, "drain"));
    g_assert_false(hides(model, "tap") || hides(model, "bailing") || hides(model, "Bucket"));

    /* With a floor, the bailing tells when the tub is empty. */
    OX_MODEL_SET(model, OxElement, build_id(model, "Level"), min, 0);
    g_assert_true(hides(model, "bailing") && hides(model, "Bucket"));
    g_assert_false(hides(model, "tap"));

    OX_MODEL_SET(model, OxPrediction, id, alone, TRUE);
    g_assert_true(hides(model, "Level"));
    g_assert_false(hides(model, "drain"));
    OX_MODEL_SET(model, OxPrediction, id, revealed, TRUE);
    g_assert_false(ox_model_has_hidden(model));
    g_assert_cmpuint(hide(model, "Level", 0), ==, id);
    g_assert_true(hides(model, "Level"));
}

static void test_network(void)
{
    g_autoptr(OxModel) model =
        netlist_new("voltage_source V1 a 0; resistor R1 a b; capacitor C1 b 0; ground G 0");
    OxId id = hide(model, "C1", 1);
    g_assert_cmpstr(ox_model_prediction(model, id)->cell, ==, "i");
    g_assert_true(hides(model, "R1") && hides(model, "V1"));
    g_autoptr(OxChartScene) scene = ox_sketch_scene_new(model, ox_model_prediction(model, id));
    g_assert_cmpstr(ox_chart_scene_series(scene, 0)->name, ==, "C1.i");
    OX_MODEL_SET(model, OxPrediction, id, alone, TRUE);
    g_assert_true(hides(model, "C1") && !hides(model, "R1"));
}

static void test_cells(void)
{
    g_autoptr(OxModel) model = build_tub(2, 0.1);
    OxId region = build_dimension(model, "Region", "north south");
    build_array(model, "Level", "Region");
    OxId id = hide(model, "Level", 1);
    g_assert_true(ox_model_rename_member(model, region, 1, "coast", NULL));
    g_assert_cmpstr(ox_model_prediction(model, id)->cell, ==, "coast");
    g_assert_true(hides(model, "Level"));

    /* Nothing stays hidden behind a curve that cannot be revealed. */
    g_assert_true(ox_model_remove_member(model, region, 1, NULL));
    g_assert_null(ox_sketch_scene_new(model, ox_model_prediction(model, id)));
    g_assert_false(ox_model_has_hidden(model));
}

static GBytes *picture_of(OxChartScene *scene, OxResults *run)
{
    g_autoptr(GArray) overlays = ox_overlays_new();
    ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_LINE, (char *)"other", run});
    ox_chart_scene_set_runs(scene, run, run);
    ox_chart_scene_set_overlays(scene, overlays);
    ox_chart_scene_fit(scene);
    g_autoptr(OxFigure) figure = ox_figure_new_chart(scene, 0, 0, NULL);
    return ox_picture_render(figure, ".png", NULL);
}

/* Takes over the scene. */
static gboolean tells_apart(OxChartScene *scene, OxResults *const runs[2])
{
    g_autoptr(GBytes) first = picture_of(scene, runs[0]);
    g_autoptr(GBytes) second = picture_of(scene, runs[1]);
    ox_chart_scene_free(scene);
    return !g_bytes_equal(first, second);
}

static void test_charts(void)
{
    g_autoptr(OxModel) model = build_tub(2, 0.1);
    g_autoptr(OxModel) other = build_tub(2, 0.05);
    OxResults *runs[] = {run_whole(model), run_whole(other)};
    OxId id = hide(model, "Level", 0);
    for (gboolean revealed = FALSE; revealed <= TRUE; revealed++) {
        OX_MODEL_SET(model, OxPrediction, id, revealed, revealed);
        for (OxChartKind kind = OX_CHART_TIME; kind <= OX_CHART_TABLE; kind++) {
            OxChart *chart = ox_item_new(OX_ITEM_CHART);
            chart->kind = kind;
            ox_chart_append_named(chart, model, "tap");
            ox_chart_append_named(chart, model, kind == OX_CHART_READOUT ? "drain" : "Level");
            g_assert_cmpint(tells_apart(ox_chart_scene_new(model, chart), runs), ==, revealed);
            ox_item_unref(chart);
        }
        OxChartScene *pad = ox_sketch_scene_new(model, ox_model_prediction(model, id));
        g_assert_cmpint(tells_apart(pad, runs), ==, revealed);
    }
    ox_results_unref(runs[0]);
    ox_results_unref(runs[1]);
}

static void test_axis_holds_still(void)
{
    g_autoptr(OxModel) model = build_tub(2, 0.1);
    g_autoptr(OxModel) flooded = build_tub(200, 0.1);
    g_autoptr(OxResults) saved = run_whole(model);
    g_autoptr(OxResults) moved = run_whole(flooded);
    OxId id = hide(model, "Level", 0);
    g_autoptr(OxChartScene) scene = ox_sketch_scene_new(model, ox_model_prediction(model, id));
    ox_chart_scene_set_runs(scene, moved, saved);
    g_assert_cmpfloat(ox_sketch_scene_extent(scene).high, ==, 150);
    OX_MODEL_SET(model, OxPrediction, id, revealed, TRUE);
    ox_sketch_scene_set_prediction(scene, ox_model_prediction(model, id));
    g_assert_cmpfloat_with_epsilon(ox_sketch_scene_extent(scene).high, 2000 - 1920 * exp(-4), 1e-3);
}

static void test_veiled_run(void)
{
    g_autoptr(OxModel) model = build_tub(2, 0.1);
    OxResults *run = run_whole(model);
    hide(model, "Level", 0);
    g_autoptr(GHashTable) hidden = ox_model_dup_hidden(model);
    g_autoptr(OxResults) veiled = ox_results_dup_veiled(run, hidden);
    ox_results_unref(run);
    g_assert_cmpint(ox_results_column_of(veiled, build_id(model, "Level")), ==, -1);
    g_assert_cmpuint(ox_results_n_cells(veiled, build_id(model, "drain")), ==, 0);
    g_assert_cmpuint(ox_results_n_rows(veiled), ==, 161);
    double low, high;
    g_assert_true(ox_results_range(veiled, ox_results_column_of(veiled, build_id(model, "tap")), 0,
                                   161, &low, &high));
    g_assert_true(low == 2 && high == 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/secrecy/what-is-hidden", test_what_is_hidden);
    g_test_add_func("/secrecy/network", test_network);
    g_test_add_func("/secrecy/cells", test_cells);
    g_test_add_func("/secrecy/charts", test_charts);
    g_test_add_func("/secrecy/axis-holds-still", test_axis_holds_still);
    g_test_add_func("/secrecy/veiled-run", test_veiled_run);
    return g_test_run();
}
