/* Phase plots as they are drawn: their axes, their arrows, their overlays and their words. */
#include "draw/chart/plane/portrait.h"
#include "draw/picture.h"
#include "model/charts.h"
#include "results/writer.h"
#include "run/plane/planes.h"
#include "run/run.h"
#include "support/pictures.h"

#include <glib/gstdio.h>
#include <pango/pangocairo.h>

#define WIDTH 380
#define HEIGHT 260

static OxChartStyle style;

static OxChartScene *scene_of(const OxModel *model, gboolean field, gboolean log_scale)
{
    OxChart chart = {.kind = OX_CHART_PHASE, .field = field, .log_scale = log_scale};
    OxChartScene *scene = ox_chart_scene_new(model, &chart);
    OxRun *run = ox_run_new(plan_of(model), NULL);
    ox_run_compute(run);
    ox_chart_scene_set_runs(scene, ox_run_results(run), NULL);
    ox_run_unref(run);
    ox_chart_scene_fit(scene);
    return scene;
}

static OxPlane *give_plane(OxChartScene *scene, const OxModel *model)
{
    OxPlaneRequest request = {0};
    g_assert_true(ox_portrait_frame(scene, request.axes, &request.time));
    OxPlane *plane = plane_for(model, request);
    scene->plane = plane;
    return plane;
}

static OxPlot plot_of(const OxChartScene *scene, double width, double height)
{
    OxPlot plot;
    g_assert_true(ox_chart_plot(scene, style, width, height, &plot));
    return plot;
}

static OxModel *build_orbits(void)
{
    return build_system("X * (0.9 - 0.7 * Y)", "Y * (0.4 * X - 0.5)");
}

/* An arrow points to where the levels are drawn a moment later. */
static void test_arrows_follow_the_page(void)
{
    g_autoptr(OxModel) model = build_orbits();
    for (guint view = 0; view < 4; view++) {
        g_autoptr(OxChartScene) scene = scene_of(model, TRUE, view % 2 == 1);
        if (view >= 2) {
            scene->zoom_x = (OxExtent){0.01, 40};
            scene->zoom_y = (OxExtent){1.2, 1.4};
        }
        g_autoptr(OxPlane) plane = give_plane(scene, model);
        OxPlot plot = plot_of(scene, WIDTH, HEIGHT);
        for (const OxPlaneCell *cell = plane->cells; cell < plane->cells + plane->n * plane->n;
             cell++) {
            double x = cell->middle.of[0], y = cell->middle.of[1];
            OxPoint from = ox_plot_point(&plot, x, y);
            OxPoint to = ox_plot_point(&plot, x + 1e-6 * x * (0.9 - 0.7 * y),
                                       y + 1e-6 * y * (0.4 * x - 0.5));
            double miss = ox_portrait_heading(&plot, cell) - atan2(to.y - from.y, to.x - from.x);
            g_assert_cmpfloat_with_epsilon(remainder(miss, 2 * G_PI), 0, 1e-4);
        }
    }
}

/* The run stays between 1 and 2, where a plain phase plot leaves the origin out. */
static void test_axes(void)
{
    g_autoptr(OxModel) model = build_orbits();
    g_autoptr(OxChartScene) plain = scene_of(model, FALSE, FALSE);
    g_assert_cmpfloat(plot_of(plain, WIDTH, HEIGHT).x.low, >, 0);
    g_assert_false(ox_portrait_is_wanted(plain));

    g_autoptr(OxChartScene) scene = scene_of(model, TRUE, FALSE);
    g_autoptr(OxPlane) plane = give_plane(scene, model);
    assert_equilibrium(plane, 0, 0, OX_SADDLE, FALSE);
    for (guint size = 20; size < 3000; size *= 3) {
        OxPlot plot = plot_of(scene, size, size);
        g_assert_cmpfloat(plot.x.high, ==, plane->axes[0].high);
        g_assert_cmpfloat(plot.y.high, ==, plane->axes[1].high);
    }
}

static void assert_words(const OxChartScene *scene, const char *present, const char *absent)
{
    g_autofree char *folder = g_dir_make_tmp("oxbow-plane-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "plane.pdf", NULL);
    g_autoptr(OxFigure) figure = ox_figure_new_chart(scene, 0, 0, NULL);
    g_autoptr(GBytes) pdf = ox_picture_render(figure, path, NULL);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(pdf, NULL),
                                      (gssize)g_bytes_get_size(pdf), NULL));
    assert_pdf_words(path, present, absent);
    g_remove(path);
    g_rmdir(folder);
}

static void test_exported_words(void)
{
    g_autoptr(OxModel) model = build_system("RANDOM(1, 3) - X + STEP(1, 5)", "X - Y");
    g_autoptr(OxChartScene) scene = scene_of(model, TRUE, FALSE);
    g_autoptr(OxPlane) plane = give_plane(scene, model);
    assert_equilibrium(plane, 3, 3, OX_STABLE, FALSE);
    assert_words(scene,
                 "X steady|Y steady|stable|Time held at the cursor (time 20)|Random draws at their "
                 "means",
                 "saddle|unstable|Others|Click|out of range");

    g_autoptr(OxModel) rooted = build_system("1 - SQRT(X)", "X - Y");
    g_autoptr(OxChartScene) half = scene_of(rooted, TRUE, FALSE);
    half->zoom_x = half->zoom_y = (OxExtent){-2, 2};
    g_autoptr(OxPlane) half_plane = give_plane(half, rooted);
    assert_equilibrium(half_plane, 1, 1, OX_STABLE, FALSE);
    assert_words(half, "stable|out of range", "held|Random");
}

/* Rows of X and Y, or of X alone. */
static OxResults *rows_of(const OxModel *model, const double (*rows)[2], guint n_rows,
                          guint n_columns)
{
    g_autoptr(OxColumns) columns = ox_columns_new();
    for (guint i = 0; i < n_columns; i++)
        ox_columns_add(columns, i == 0 ? "X" : "Y", build_id(model, i == 0 ? "X" : "Y"));
    OxResults *results = ox_results_new(columns, 0, n_rows, 1);
    for (guint row = 0; row < n_rows; row++)
        ox_results_append(results, row, rows[row]);
    return results;
}

static gboolean has_ink_near(const OxChartScene *scene, double x, double y)
{
    OxPlot plot = plot_of(scene, WIDTH, HEIGHT);
    OxPoint at = ox_plot_point(&plot, x, y);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 8, 8);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, 4 - at.x, 4 - at.y);
    ox_chart_paint(cr, scene, style, WIDTH, HEIGHT);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    guint ink = 0;
    for (int i = 0; i < 8 * cairo_image_surface_get_stride(surface); i++)
        ink += cairo_image_surface_get_data(surface)[i];
    cairo_surface_destroy(surface);
    return ink > 0;
}

static void test_overlays(void)
{
    static const double line[][2] = {{3, 3}, {9, 3}}, fan[][2] = {{3, 5}, {9, 5}},
                        measured[][2] = {{3, 7}, {6, NAN}, {9, 7}};
    g_autoptr(OxModel) model = build_system("0", "0");
    g_autoptr(OxChartScene) scene = scene_of(model, FALSE, FALSE);
    scene->zoom_x = scene->zoom_y = (OxExtent){0, 10};
    g_assert_false(has_ink_near(scene, 6, 3) || has_ink_near(scene, 6, 5));

    g_autoptr(OxResults) cut = rows_of(model, line, 2, 2), one = rows_of(model, fan, 2, 2),
                         counts = rows_of(model, measured, 3, 2), half = rows_of(model, fan, 2, 1);
    g_autoptr(GArray) overlays = ox_overlays_new();
    ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_LINE, (char[]){"Drought <&>"}, cut});
    ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_FAN, NULL, one});
    ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_POINTS, (char[]){"Census"}, counts});
    ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_POINTS, (char[]){"Pelts"}, half});
    ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_BAND, (char[]){"Spread"}, cut, one});
    ox_chart_scene_set_overlays(scene, overlays);
    g_assert_true(has_ink_near(scene, 6, 3) && has_ink_near(scene, 6, 5));
    g_assert_true(has_ink_near(scene, 3, 7) && has_ink_near(scene, 9, 7));
    g_assert_false(has_ink_near(scene, 6, 7));
    assert_words(scene, "Drought <&>|Census", "Pelts|Spread|steady");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    PangoContext *pango = pango_font_map_create_context(pango_cairo_font_map_get_default());
    style = (OxChartStyle){ox_theme_get(FALSE, FALSE), pango};
    g_test_add_func("/phase-pictures/arrows-follow-the-page", test_arrows_follow_the_page);
    g_test_add_func("/phase-pictures/axes", test_axes);
    g_test_add_func("/phase-pictures/exported-words", test_exported_words);
    g_test_add_func("/phase-pictures/overlays", test_overlays);
    int status = g_test_run();
    g_object_unref(pango);
    return status;
}
