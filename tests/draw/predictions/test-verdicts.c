/* Sketches are drawn, and compared with curves whose crossings and peaks are known. */
#include "draw/predictions/runs.h"
#include "draw/predictions/sketch-scene.h"
#include "draw/predictions/verdict.h"
#include "formats/formats.h"
#include "model/predictions/predictions.h"
#include "model/predictions/sketch.h"
#include "model/tables.h"
#include "results/writer.h"
#include "support/netlist.h"

static OxResults *sample(double (*curve)(double), double stop, guint n_steps)
{
    g_autoptr(OxColumns) columns = ox_columns_new();
    ox_columns_add(columns, "curve", 1);
    OxResults *run = ox_results_new(columns, 0, stop, 1);
    for (guint i = 0; i <= n_steps; i++)
        ox_results_append(run, stop * i / n_steps, (double[]){curve(stop * i / n_steps)});
    return run;
}

#define SKETCH(...)                                                                                \
    g_array_append_vals(ox_points_new(), (OxPoint[]){__VA_ARGS__},                                 \
                        G_N_ELEMENTS(((OxPoint[]){__VA_ARGS__})))

static void assert_span(OxExtent span, double low, double high, double error)
{
    g_assert_cmpfloat_with_epsilon(span.low, low, error);
    g_assert_cmpfloat_with_epsilon(span.high, high, error);
}

static double square(double time)
{
    return time * time;
}

/* The chord is above the parabola by t − t², which passes 0.09 at 0.1 and 0.9. */
static void test_chord(void)
{
    g_autoptr(GArray) chord = SKETCH({0, 0}, {1, 1});
    for (guint n_steps = 1000; n_steps <= 100000; n_steps *= 100) {
        g_autoptr(OxResults) run = sample(square, 1, n_steps);
        OxVerdict verdict = ox_sketch_judge(chord, run, 0, FALSE, 0.09);
        assert_span(verdict.compared, 0, 1, 1e-12);
        assert_span(verdict.too_high, 0.1, 0.9, 1e-6);
        g_assert_true(isnan(verdict.too_low.low));
        g_assert_cmpfloat_with_epsilon(verdict.gap_time, 0.5, 1e-4);
        g_assert_cmpfloat_with_epsilon(verdict.gap_sketched - verdict.gap_actual, 0.25, 1e-8);
        g_assert_true(isnan(verdict.actual_peak) && isnan(verdict.sketched_peak));
    }
}

static void test_sine(void)
{
    g_autoptr(OxResults) run = sample(sin, 2 * G_PI, 4000);
    g_autoptr(GArray) flat = SKETCH({0, 0}, {7, 0});
    OxVerdict verdict = ox_sketch_judge(flat, run, 0, FALSE, 0.25);
    assert_span(verdict.too_low, asin(0.25), G_PI - asin(0.25), 1e-6);
    assert_span(verdict.too_high, G_PI + asin(0.25), 2 * G_PI - asin(0.25), 1e-6);
    g_assert_cmpfloat_with_epsilon(verdict.actual_peak, G_PI / 2, 1e-9);

    g_autoptr(OxResults) waves = sample(sin, 6 * G_PI, 600);
    g_autoptr(GArray) longer = SKETCH({0, 0}, {20, 0});
    g_assert_cmpuint(ox_sketch_judge(longer, waves, 0, FALSE, 0.25).n_spans, ==, 6);

    /* A tremor of the hand is no peak. */
    g_autoptr(GArray) shaky = SKETCH({0, 0}, {1, 0.7}, {1.1, 0.6}, {3, 1}, {4, 0});
    verdict = ox_sketch_judge(shaky, run, 0, FALSE, 0.25);
    g_assert_cmpfloat(verdict.sketched_peak, ==, 3);
    assert_span(verdict.compared, 0, 4, 1e-12);
}

static double identity(double time)
{
    return time;
}

static void test_coarse_rows(void)
{
    g_autoptr(OxResults) run = sample(identity, 2, 2);
    g_autoptr(GArray) spike = SKETCH({0, 0}, {0.25, 0.25}, {0.5, 2.5}, {0.75, 0.75}, {2, 2});
    OxVerdict verdict = ox_sketch_judge(spike, run, 0, FALSE, 1);
    assert_span(verdict.too_high, 0.375, 0.625, 1e-12);

    g_autoptr(GArray) line = SKETCH({0, 0}, {1, 1});
    g_assert_true(isnan(ox_sketch_judge(line, run, 0, FALSE, 0.1).too_high.low));
    assert_span(ox_sketch_judge(line, run, 0, TRUE, 0.1).too_high, 0.1, 1, 1e-12);

    g_autoptr(GArray) elsewhere = SKETCH({5, 0}, {6, 1});
    g_assert_true(isnan(ox_sketch_judge(elsewhere, run, 0, FALSE, 0.1).compared.low));
}

static void test_strokes_replace(void)
{
    GRand *random = g_rand_new_with_seed(8);
    g_autoptr(GArray) sketch = SKETCH({0, 0}, {40, 0});
    for (guint i = 0; i < 500; i++) {
        OxPoint from = {g_rand_int_range(random, 0, 41), g_rand_double(random)};
        OxPoint to = {g_rand_int_range(random, 0, 41), g_rand_double(random)};
        g_autoptr(GArray) before = g_array_copy(sketch);
        ox_sketch_draw(&sketch, from, to);
        for (guint k = 1; k < sketch->len; k++)
            g_assert_cmpfloat(g_array_index(sketch, OxPoint, k - 1).x, <,
                              g_array_index(sketch, OxPoint, k).x);
        g_assert_cmpfloat_with_epsilon(ox_sketch_value(sketch, (from.x + to.x) / 2),
                                       from.x == to.x ? to.y : (from.y + to.y) / 2, 1e-12);
        for (guint k = 0; k < before->len; k++) {
            OxPoint old = g_array_index(before, OxPoint, k);
            if (old.x < fmin(from.x, to.x) || old.x > fmax(from.x, to.x))
                g_assert_cmpfloat_with_epsilon(ox_sketch_value(sketch, old.x), old.y, 1e-12);
        }
    }
    g_rand_free(random);
}

static void test_disorder_is_refused(void)
{
    static const char text[] =
        "{\"format\": \"oxbow\", \"version\": 1, \"elements\": [{\"kind\": \"stock\", \"name\": "
        "\"A\"}],"
        "\"predictions\": [{\"element\": \"A\", \"sketch\": [[5, 1], [1, 2]]}]}";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(ox_format_native()->read(bytes, problems));
    g_assert_nonnull(strstr(ox_problems_first_error(problems)->message, "rising time"));
}

static void test_generous_range(void)
{
    for (int step = -900; step < 900; step++) {
        double top = pow(1.03, step);
        OxExtent range = ox_generous_range((OxExtent){0, top}, 0);
        g_assert_cmpfloat(range.low, ==, 0);
        g_assert_cmpfloat(top / range.high, >, 0.38);
        g_assert_cmpfloat(top / range.high, <, 0.77);
    }
    assert_span(ox_generous_range((OxExtent){-3, 60}, 0), -100, 100, 1e-12);
    assert_span(ox_generous_range((OxExtent){300, 320}, 300), 270, 330, 1e-12);
    assert_span(ox_generous_range((OxExtent){280, 300}, 300), 270, 330, 1e-12);
    assert_span(ox_generous_range((OxExtent){5, 5}, 5), 0, 10, 1e-12);
    assert_span(ox_generous_range(OX_NO_EXTENT, NAN), 0, 1, 1e-12);
}

/* Takes over the sketch, whose axis is from 0 to `high`. */
static void assert_says(OxModel *model, const char *name, double high, GArray *sketch,
                        const char *expected)
{
    OxId id = ox_model_add_prediction(model, (OxSeries){build_id(model, name)});
    OxPrediction *draft = ox_item_copy(ox_model_prediction(model, id));
    draft->sketch = sketch;
    draft->high = high;
    draft->revealed = TRUE;
    ox_model_put(model, draft);
    g_autoptr(OxResults) run = run_whole(model);
    g_autoptr(OxChartScene) scene = ox_sketch_scene_new(model, ox_model_prediction(model, id));
    ox_chart_scene_set_runs(scene, run, NULL);
    g_autofree char *text = ox_sketch_scene_dup_verdict(scene);
    g_assert_cmpstr(text, ==, expected);
}

/* Level is 80 e^(−t/10). The chord is 5 above it at 0.9 and 36.5, and furthest at 10 ln 4,
 * which is nearest the row at 13.75. */
static void test_words(void)
{
    g_autoptr(OxModel) model = build_tub(0, 0.1);
    assert_says(model, "Level", 100, SKETCH({0, 80}, {40, 0}),
                "Your sketch is too high from 1 to 36 days. The greatest gap is at 14 days: you "
                "drew 53, and the run gives 20.");
    assert_says(model, "Level", 100, SKETCH({0, 80}, {5, 48}, {10, 29}, {20, 11}),
                "Well predicted: your sketch stays close to the run. They can be compared only up "
                "to 20 days.");
    assert_says(model, "Level", 100, NULL, "Nothing was sketched.");
}

/* The tent 30 − 3 |t − 10|, held at 0, is drawn ten days late. */
static void test_words_on_peaks(void)
{
    g_autoptr(OxModel) model = build_tub(0, 0.1);
    build_converter(model, "tent", NULL, 0);
    build_table(model, "tent", (OxPoint[]){{0, 0}, {10, 30}, {20, 0}, {40, 0}}, 4);
    assert_says(model, "tent", 60, SKETCH({0, 0}, {10, 0}, {20, 30}, {30, 0}, {40, 0}),
                "Your sketch is too low from 1 to 15 days, and too high from 16 to 29 days. The "
                "peak came earlier: at 10 days, not 20 days. The greatest gap is at 10 days: you "
                "drew 0, and the run gives 30.");
}

/* C1.v is 10 (1 − e^(−t / 1 ms)), which is 0.5 V short of 10 at 3 ms. */
static void test_words_on_networks(void)
{
    g_autoptr(OxModel) model = netlist_new("voltage_source V1 a 0 V=10; resistor R1 a b R=1000; "
                                           "capacitor C1 b 0 C=1e-6 v_start=0; ground G 0");
    build_time(model, 0.01, 1e-5, OX_METHOD_RADAU);
    assert_says(model, "C1", 10, SKETCH({0, 10}, {0.01, 10}),
                "Your sketch is too high from 0\u00a0s to 3\u00a0ms. The greatest gap is at "
                "0\u00a0s: you drew "
                "10\u00a0V, and the run gives 0\u00a0V.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdicts/chord", test_chord);
    g_test_add_func("/verdicts/sine", test_sine);
    g_test_add_func("/verdicts/coarse-rows", test_coarse_rows);
    g_test_add_func("/verdicts/strokes-replace", test_strokes_replace);
    g_test_add_func("/verdicts/disorder-is-refused", test_disorder_is_refused);
    g_test_add_func("/verdicts/generous-range", test_generous_range);
    g_test_add_func("/verdicts/words", test_words);
    g_test_add_func("/verdicts/words-on-peaks", test_words_on_peaks);
    g_test_add_func("/verdicts/words-on-networks", test_words_on_networks);
    return g_test_run();
}
