#include "draw/chart/chart.h"
#include "draw/chart/memo.h"
#include "draw/picture.h"
#include "model/charted.h"
#include "model/charts.h"
#include "model/edit.h"
#include "model/modules.h"
#include "results/stretch.h"
#include "results/writer.h"
#include "support/build.h"
#include "support/pictures.h"

#include <glib/gstdio.h>
#include <pango/pangocairo.h>

#define MILLION 1000000

typedef OxPoint (*Signal)(double share);

static OxPoint circle(double share)
{
    return (OxPoint){cos(2 * G_PI * share), sin(2 * G_PI * share)};
}

static OxPoint many_laps(double share)
{
    return circle(25 * share);
}

static OxPoint spike(double share)
{
    return (OxPoint){share == 0.123456 ? 0.9 : 0, share};
}

static OxPoint noise(double share)
{
    return (OxPoint){sin(share * 7.3e8), sin(share * share * 9.1e8)};
}

static OxPoint constant(double share)
{
    return (OxPoint){20, 0};
}

static OxPoint extreme(double share)
{
    return (OxPoint){share > 0.9 ? (double)INFINITY : 1e300 * share, -1e-300 * share};
}

/* Two stocks, and a run of them from time 0 to 1. */
static OxModel *two_stocks(void)
{
    OxModel *model = ox_model_new();
    build_stock(model, "x <&>", 0);
    build_stock(model, "y", 0);
    return model;
}

static OxResults *run_of(const OxModel *model, Signal signal, guint n_rows)
{
    g_autoptr(OxColumns) columns = ox_columns_new();
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        ox_columns_add(columns, element->name, element->item.id);
    OxResults *results = ox_results_new(columns, 0, 1, 1);
    for (guint row = 0; row < n_rows; row++) {
        double time = (double)row / n_rows;
        ox_results_append(results, time, (double[]){signal(time).x, signal(time).y});
    }
    return results;
}

static OxPlot square_plot(OxExtent x)
{
    return (OxPlot){
        {0, 0, 400, 400}, ox_axis_over(x, FALSE, 4), ox_axis_over((OxExtent){-1, 1}, FALSE, 4)};
}

static OxExtent extent_with(const OxModel *model, OxOverlay overlay)
{
    g_autoptr(OxResults) run = run_of(model, circle, 100);
    g_autoptr(OxChartScene) scene = ox_chart_scene_new(model, &(OxChart){0});
    g_autoptr(GArray) overlays = ox_overlays_new();
    ox_overlays_add(overlays, overlay);
    ox_chart_scene_set_runs(scene, run, NULL);
    ox_chart_scene_set_overlays(scene, overlays);
    ox_chart_scene_fit(scene);
    return ox_chart_scene_series(scene, 0)->extent;
}

static void test_overlays_and_axes(void)
{
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) other = run_of(model, constant, 10);
    g_assert_cmpfloat(extent_with(model, (OxOverlay){OX_OVERLAY_LINE, .run = other}).high, ==, 20);
    OxOverlay cut = {OX_OVERLAY_LINE, .run = other, .may_run_away = TRUE};
    g_assert_cmpfloat(extent_with(model, cut).high, ==, 2);
    ox_results_append(other, 1.5, (double[]){500, 0});
    g_assert_cmpfloat(extent_with(model, (OxOverlay){OX_OVERLAY_POINTS, .run = other}).high, ==,
                      20);
}

static void test_reduction_keeps_peaks(void)
{
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, spike, MILLION);
    OxPlot plot = square_plot((OxExtent){0, 1});
    g_autoptr(GArray) points = ox_trace_time(&plot, run, 0, (OxRows){0, MILLION});
    g_assert_cmpuint(points->len, <=, 2 * 402);
    OxPoint peak = {0, INFINITY};
    for (guint i = 0; i < points->len; i++)
        if (g_array_index(points, OxPoint, i).y < peak.y)
            peak = g_array_index(points, OxPoint, i);
    g_assert_cmpfloat_with_epsilon(peak.y, 20, 1e-9);
    g_assert_cmpfloat_with_epsilon(peak.x, 0.123456 * 400, 1);
}

static void test_short_run_is_exact(void)
{
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, circle, 50);
    OxPlot plot = square_plot((OxExtent){0, 1});
    g_autoptr(GArray) points = ox_trace_time(&plot, run, 1, (OxRows){0, 50});
    g_assert_cmpuint(points->len, ==, 50);
    for (guint i = 0; i < 50; i++)
        g_assert_cmpfloat_with_epsilon(g_array_index(points, OxPoint, i).y,
                                       200 - 200 * circle(i / 50.0).y, 1e-9);

    g_autoptr(GArray) steps = g_array_copy(points);
    ox_trace_make_steps(steps);
    g_assert_cmpuint(steps->len, ==, 99);
    for (guint i = 0; i < steps->len; i++) {
        OxPoint corner = g_array_index(steps, OxPoint, i);
        g_assert_cmpfloat(corner.x, ==, g_array_index(points, OxPoint, (i + 1) / 2).x);
        g_assert_cmpfloat(corner.y, ==, g_array_index(points, OxPoint, i / 2).y);
    }
}

static void test_phase_reduction(void)
{
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, circle, MILLION);
    OxPlot plot = square_plot((OxExtent){-1, 1});
    g_autoptr(GArray) points = ox_trace_phase(&plot, run, (guint[]){0, 1}, MILLION);
    g_assert_cmpuint(points->len, <, 2000);
    double length = 0;
    for (guint i = 1; i < points->len; i++) {
        OxPoint a = g_array_index(points, OxPoint, i - 1), b = g_array_index(points, OxPoint, i);
        length += hypot(a.x - b.x, a.y - b.y);
    }
    g_assert_cmpfloat_with_epsilon(length, 400 * G_PI, 0.1);

    g_autoptr(OxResults) tangle = run_of(model, noise, 10000);
    g_assert_null(ox_trace_phase(&plot, tangle, (guint[]){0, 1}, 10000));

    /* Only what is in sight makes a tangle. */
    g_autoptr(OxResults) laps = run_of(model, many_laps, 100000);
    g_assert_null(ox_trace_phase(&plot, laps, (guint[]){0, 1}, 100000));
    OxPlot near = square_plot((OxExtent){0.68, 0.73});
    g_autoptr(GArray) few = ox_trace_phase(&near, laps, (guint[]){0, 1}, 100000);
    g_assert_nonnull(few);
}

static GBytes *picture_of(const OxModel *model, const OxChart *chart, OxResults *run,
                          const char *name, double size)
{
    g_autoptr(OxChartScene) scene = ox_chart_scene_new(model, chart);
    ox_chart_scene_set_runs(scene, run, NULL);
    ox_chart_scene_fit(scene);
    g_autoptr(GError) error = NULL;
    g_autoptr(OxFigure) figure = ox_figure_new_chart(scene, 0, 0, NULL);
    figure->width = size;
    figure->height = size * 0.6;
    GBytes *bytes = ox_picture_render(figure, name, &error);
    g_assert_no_error(error);
    return bytes;
}

/* Whatever the values, painting leaves cairo sound and shows something of them. */
static void test_awkward_values(void)
{
    static const Signal signals[] = {circle, noise, constant, extreme};
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) empty = run_of(model, circle, 0);
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_autoptr(OxResults) run = run_of(model, signals[i], 20000);
        for (guint variant = 0; variant < 8; variant++) {
            OxChart chart = {
                .kind = variant % 4, .log_scale = variant >= 4, .separate_scales = i % 2 == 1};
            g_autoptr(GBytes) full = picture_of(model, &chart, run, "a.png", 300);
            g_autoptr(GBytes) blank = picture_of(model, &chart, i ? empty : NULL, "a.png", 300);
            g_autoptr(GBytes) tiny = picture_of(model, &chart, run, "a.png", 5);
            g_assert_false(g_bytes_equal(full, tiny));
            g_assert_false(g_bytes_equal(full, blank));
        }
    }
}

static void test_picture_formats(void)
{
    static const char *const starts[][2] = {
        {"a.PNG", "\x89PNG"}, {"a.b.svg", "<?xml"}, {"a.pdf", "%PDF"}};
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, circle, 100);
    for (guint i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(GBytes) bytes = picture_of(model, &(OxChart){0}, run, starts[i][0], 300);
        g_assert_cmpmem(g_bytes_get_data(bytes, NULL), strlen(starts[i][1]), starts[i][1],
                        strlen(starts[i][1]));
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(ox_picture_render(&(OxFigure){0}, "a.jpg", &error));
    g_assert_nonnull(error);
}

static void assert_chart_words(const OxModel *model, const OxChart *chart, const char *present,
                               const char *absent)
{
    g_autoptr(OxResults) run = run_of(model, circle, 10);
    g_autoptr(GBytes) bytes = picture_of(model, chart, run, "a.pdf", 380);
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("chart-XXXXXX.pdf", &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
    assert_pdf_words(path, present, absent);
    g_unlink(path);
}

static void test_names_of_members(void)
{
    g_autoptr(OxModel) model = two_stocks();
    OxId module = ox_model_add_module(model, 0, "Corner shop", OX_NOWHERE, NULL);
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(OxId));
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        g_array_append_val(members, element->item.id);
    ox_model_rehome(model, members, module);
    assert_chart_words(model, &(OxChart){0}, "Corner shop|x <&>", "shop.|…");
    assert_chart_words(model, &(OxChart){.kind = OX_CHART_TABLE}, "Corner shop|x <&>", "shop.|…");
}

static void test_name_or_units(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    OxId stock = build_stock(model, "Ore left", 0);
    build_stock(model, "y", 0);
    ox_model_set_text(model, stock, "units", "equivalent_metric_kilograms_of_copper");
    assert_chart_words(model, &(OxChart){.kind = OX_CHART_TABLE}, "Ore left", "…");
    g_assert_true(ox_model_rename(model, stock, "Ore lying in old mines", NULL));
    assert_chart_words(model, &(OxChart){.kind = OX_CHART_TABLE}, "Ore|mines", "…");
    g_assert_true(ox_model_rename(model, stock, "Ore that is left in the ground", NULL));
    ox_model_set_text(model, stock, "units", "metric_kilograms");
    assert_chart_words(model, &(OxChart){.separate_scales = TRUE}, "metric_kilograms", "…");
    assert_chart_words(model, &(OxChart){0}, "Ore", "metric_kilograms");
}

static void test_dashes_only_for_a_repeated_colour(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    OxId stocks[3 * OX_N_SERIES_COLOURS];
    for (guint i = 0; i < G_N_ELEMENTS(stocks); i++) {
        g_autofree char *name = g_strdup_printf("s%u", i);
        stocks[i] = build_stock(model, name, 0);
    }
    static const guint picked[] = {OX_N_SERIES_COLOURS + 1, OX_N_SERIES_COLOURS + 2,
                                   2 * OX_N_SERIES_COLOURS + 1};
    static const guint pens[] = {1, 2, OX_N_SERIES_COLOURS + 1};
    g_autoptr(GArray) series = g_array_new(FALSE, FALSE, sizeof(OxId));
    for (guint i = 0; i < G_N_ELEMENTS(picked); i++)
        g_array_append_val(series, stocks[picked[i]]);
    g_autoptr(OxChartScene) scene = ox_chart_scene_new(model, &(OxChart){.series = series});
    for (guint i = 0; i < G_N_ELEMENTS(pens); i++)
        g_assert_cmpuint(ox_chart_scene_series(scene, i)->index, ==, pens[i]);
}

static void test_log_extent(void)
{
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, circle, 6);
    g_autoptr(OxChartScene) scene = ox_chart_scene_new(model, &(OxChart){.log_scale = TRUE});
    ox_chart_scene_set_runs(scene, run, NULL);
    ox_chart_scene_fit(scene);
    g_assert_true(scene->hides_values);
    g_assert_cmpfloat_with_epsilon(ox_chart_scene_series(scene, 0)->extent.low, 0.5, 1e-12);
}

static void test_default_charts(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    OxId prey = build_id(model, "Prey"), births = build_id(model, "births");
    g_assert_true(ox_model_is_charted(model, prey));
    g_assert_false(ox_model_is_charted(model, births));

    ox_model_begin(model, "Chart");
    ox_model_set_charted(model, births, TRUE);
    ox_model_set_charted(model, prey, FALSE);
    ox_model_commit(model);
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_CHART)->len, ==, 2);
    g_assert_true(ox_model_is_charted(model, births));
    g_assert_false(ox_model_is_charted(model, prey));
    ox_model_undo(model);
    g_assert_cmpuint(ox_model_items(model, OX_ITEM_CHART)->len, ==, 0);

    ox_model_remove_chart(model, 0);
    g_assert_false(ox_model_is_charted(model, prey));
    ox_model_set_charted(model, prey, TRUE);
    g_assert_true(ox_model_is_charted(model, prey));
}

static GBytes *paint_pixels(const OxChartScene *scene, OxChartStyle style, int width)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, 200);
    cairo_t *cr = cairo_create(surface);
    ox_chart_paint(cr, scene, style, width, 200);
    cairo_destroy(cr);
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                                 (gsize)200 * cairo_image_surface_get_stride(surface));
    cairo_surface_destroy(surface);
    return pixels;
}

static void test_foot_is_kept_clear(void)
{
    const int width = 260, foot = 110;
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, circle, 100);
    PangoContext *pango = pango_font_map_create_context(pango_cairo_font_map_get_default());
    const OxChartKind kinds[] = {OX_CHART_TIME, OX_CHART_PHASE};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        g_autoptr(OxChartScene) scene = ox_chart_scene_new(model, &(OxChart){.kind = kinds[i / 2]});
        ox_chart_scene_set_runs(scene, run, NULL);
        scene->foot = i % 2 ? foot : 0;
        g_autoptr(GBytes) bytes =
            paint_pixels(scene, (OxChartStyle){ox_theme_get(FALSE, FALSE), pango}, width);
        const guint32 *pixels = g_bytes_get_data(bytes, NULL);
        guint n_inked = 0;
        for (int y = 182; y < 200; y++)
            for (int x = width - foot; x < width; x++)
                n_inked += pixels[y * width + x] != pixels[200 * width - 1];
        g_assert_cmpint(n_inked == 0, ==, i % 2);
    }
    g_object_unref(pango);
}

/* One thing changes at a time, so that all else is found in the memo. */
static void test_memo_paints_as_fresh(void)
{
    g_autoptr(OxModel) model = two_stocks();
    PangoContext *pango = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(OxChartMemo) memo = ox_chart_memo_new();
    g_autoptr(OxChartScene) scene = ox_chart_scene_new(model, &(OxChart){.kind = OX_CHART_PHASE});
    OxChartStyle fresh = {ox_theme_get(FALSE, FALSE), pango}, kept = {fresh.theme, pango, memo};
    for (int step = 0, width = 300; step < 28; step++) {
        if (step % 7 < 2) {
            g_autoptr(OxResults) run = run_of(model, step % 2 ? circle : noise, 3000 + step);
            ox_chart_scene_set_runs(scene, run, NULL);
        } else if (step % 7 == 2) {
            scene->cursor = step / 28.0;
        } else if (step % 7 == 3) {
            scene->until = 0.6 + step / 100.0;
        } else if (step % 7 == 4) {
            scene->zoom_x = scene->zoom_y = (OxExtent){-1, 1 - step / 100.0};
        } else if (step % 7 == 5) {
            width -= 30;
        } else {
            g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
            pango_font_description_set_size(font, (8 + step / 7) * PANGO_SCALE);
            pango_context_set_font_description(pango, font);
        }
        ox_chart_scene_fit(scene);
        g_autoptr(GBytes) wanted = paint_pixels(scene, fresh, width);
        g_autoptr(GBytes) painted = paint_pixels(scene, kept, width);
        g_assert_true(g_bytes_equal(painted, wanted));
    }
    g_object_unref(pango);
}

/* A cloud has every row that is on the plot, where a line would have it. */
static void test_cloud_holds_its_rows(void)
{
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, circle, 1000);
    for (int log_scale = 0; log_scale < 2; log_scale++) {
        OxPlot plot = square_plot((OxExtent){-0.7, 1.1});
        plot.y = ox_axis_over((OxExtent){0.01, 1.3}, log_scale, 4);
        cairo_surface_t *cloud = ox_trace_cloud(&plot, run, (guint[]){0, 1}, 1000);
        const guchar *pixels = cairo_image_surface_get_data(cloud);
        int stride = cairo_image_surface_get_stride(cloud);
        for (gsize row = 5; row < 370; row++) {
            OxPoint at =
                ox_plot_point(&plot, ox_results_value(run, row, 0), ox_results_value(run, row, 1));
            g_assert_cmpuint(pixels[(int)at.y * stride + (int)at.x], ==, 0xff);
        }
        g_assert_cmpuint(pixels[300 * stride + 150], ==, 0);
        cairo_surface_destroy(cloud);
    }
}

/* It goes over the same ground again and again, and now and then a little beyond. */
static OxPoint scribble(double share)
{
    double reach = 0.05 + 0.1 * share + 0.5 * pow(sin(share * 300), 4000);
    return (OxPoint){reach * sin(share * 3.1e4), reach * sin(share * 1.7e4)};
}

static void test_thick_cloud_holds_its_rows(void)
{
    const guint n_rows = 200001;
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, scribble, n_rows);
    OxPlot plot = square_plot((OxExtent){-0.7, 0.7});
    cairo_surface_t *cloud = ox_trace_cloud(&plot, run, (guint[]){0, 1}, n_rows);
    const guchar *pixels = cairo_image_surface_get_data(cloud);
    int stride = cairo_image_surface_get_stride(cloud);
    guint n_missing = 0;
    for (gsize row = 1; row < n_rows; row++) {
        OxPoint at =
            ox_plot_point(&plot, ox_results_value(run, row, 0), ox_results_value(run, row, 1));
        n_missing += pixels[(int)at.y * stride + (int)at.x] == 0;
    }
    g_assert_cmpuint(n_missing, ==, 0);
    g_assert_cmpuint(pixels[5 * stride + 5], ==, 0);
    cairo_surface_destroy(cloud);
}

static cairo_t *start_mask(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 400, 400);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

/* With a gap, a lone point, and a spike that doubles back on itself. */
static void test_stroke_misses_no_point(void)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    OxPen pen = {.alpha = 1, .width = 2.2};
    cairo_t *stroked = start_mask(), *whole = start_mask();
    ox_pen_use(whole, pen);
    for (int x = 0; x < 400; x++) {
        OxPoint point = {x == 91 || x == 92 ? 90 : x, x == 91 ? 20 : 200 + 80 * sin(x / 40.0)};
        if (x >= 200 && x <= 210 && x != 205)
            point = OX_NOWHERE;
        g_array_append_val(points, point);
        if (!ox_point_is_set(point))
            cairo_stroke(whole);
        else if (!cairo_has_current_point(whole))
            cairo_move_to(whole, point.x, point.y);
        if (ox_point_is_set(point))
            cairo_line_to(whole, point.x, point.y);
    }
    cairo_stroke(whole);
    ox_trace_stroke(stroked, points, pen);
    const guchar *got = cairo_image_surface_get_data(cairo_get_target(stroked));
    const guchar *wanted = cairo_image_surface_get_data(cairo_get_target(whole));
    for (int i = 0; i < 400 * 400; i++)
        g_assert_cmpint(abs(got[i] - wanted[i]), <, 48);
    cairo_destroy(stroked);
    cairo_destroy(whole);
}

static void test_stretch_across_chunks(void)
{
    g_autoptr(OxModel) model = two_stocks();
    g_autoptr(OxResults) run = run_of(model, noise, 20000);
    g_autofree double *values = g_new(double, 19000);
    ox_results_read_stretch(run, 1, 777, 19000, values);
    for (gsize i = 0; i < 19000; i++)
        g_assert_cmpfloat(values[i], ==, ox_results_value(run, 777 + i, 1));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chart/reduction-keeps-peaks", test_reduction_keeps_peaks);
    g_test_add_func("/chart/short-run-is-exact", test_short_run_is_exact);
    g_test_add_func("/chart/phase-reduction", test_phase_reduction);
    g_test_add_func("/chart/cloud-holds-its-rows", test_cloud_holds_its_rows);
    g_test_add_func("/chart/foot-is-kept-clear", test_foot_is_kept_clear);
    g_test_add_func("/chart/thick-cloud-holds-its-rows", test_thick_cloud_holds_its_rows);
    g_test_add_func("/chart/memo-paints-as-fresh", test_memo_paints_as_fresh);
    g_test_add_func("/chart/stroke-misses-no-point", test_stroke_misses_no_point);
    g_test_add_func("/chart/stretch-across-chunks", test_stretch_across_chunks);
    g_test_add_func("/chart/awkward-values", test_awkward_values);
    g_test_add_func("/chart/picture-formats", test_picture_formats);
    g_test_add_func("/chart/names-of-members", test_names_of_members);
    g_test_add_func("/chart/name-or-units", test_name_or_units);
    g_test_add_func("/chart/dashes", test_dashes_only_for_a_repeated_colour);
    g_test_add_func("/chart/log-extent", test_log_extent);
    g_test_add_func("/chart/default-charts", test_default_charts);
    g_test_add_func("/chart/overlays-and-axes", test_overlays_and_axes);
    return g_test_run();
}
