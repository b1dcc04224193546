/* Who leads when, and how that is told and drawn, from shares that are given. */
#include "draw/chart/chart.h"
#include "draw/story.h"
#include "model/edit.h"
#include "results/writer.h"
#include "support/build.h"

#include <pango/pangocairo.h>

#define N_LOOPS 5

typedef struct {
    OxModel *model;
    OxLoopCatalogue *catalogue;
    OxDominance *dominance;
} Fixture;

static void set_up(Fixture *f, gconstpointer data)
{
    f->model = build_predator_and_prey();
    ox_model_set_text(f->model, OX_SETTINGS_ID, "time.unit", "Weeks");
    f->catalogue = ox_loop_catalogue_new(f->model);
    ox_loop_catalogue_update(f->catalogue, OX_CHANGE_ALL);
    f->dominance = g_new(OxDominance, 1);
    *f->dominance =
        (OxDominance){.loops = ox_loop_list_copy(ox_loop_catalogue_listed(f->catalogue)),
                      .standings = g_new0(OxLoopStanding, N_LOOPS),
                      .n_parts = 1};
    ox_shares_init(&f->dominance->references);
    g_autoptr(OxColumns) columns = ox_columns_new();
    OX_FOR_EACH(OxLoop, loop, f->dominance->loops->loops)
        ox_columns_add(columns, loop->label, 0);
    f->dominance->shares = ox_results_new(columns, 0, 100, 1);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    ox_dominance_unref(f->dominance);
    ox_loop_catalogue_free(f->catalogue);
    ox_model_free(f->model);
}

/* Of R1 and B1; the others have none. */
static void add_shares(Fixture *f, double time, double first, double second)
{
    ox_results_append(f->dominance->shares, time, (double[N_LOOPS]){first, second});
}

static OxStory *new_story(Fixture *f)
{
    g_autoptr(OxLeaders) leaders = ox_leaders_new(f->dominance);
    return ox_story_new(leaders, 0, f->catalogue, f->model);
}

static void assert_sentence(const OxStory *story, double time, const char *wanted)
{
    g_autofree char *sentence = ox_story_dup_sentence(story, time);
    g_assert_cmpstr(sentence, ==, wanted);
}

static void test_sentences(Fixture *f, gconstpointer data)
{
    add_shares(f, 0, 0.9, -0.1);
    add_shares(f, 10.25, 0.4, -0.6);
    add_shares(f, 30.125, 0.5, -0.5 - 1e-15);
    add_shares(f, 30.25, 0.7, -0.3);
    add_shares(f, 80, 0, 0);
    OxLoopNote *note = ox_loop_draft_note(f->dominance->loops->loops->pdata[1], f->model);
    ox_text_set(&note->name, "<b>100%s</b>");
    ox_model_put(f->model, note);
    g_autoptr(OxStory) story = new_story(f);
    assert_sentence(story, 1, "Until week 10, R1 leads");
    assert_sentence(story, 11, "From week 10 to 30, B1 <b>100%s</b> leads");
    assert_sentence(story, 30.125, "From week 30.1 to 30.3, R1 and B1 <b>100%s</b> lead equally");
    assert_sentence(story, INFINITY,
                    "From week 80, no loop is driving: all shares are 0, as at equilibrium");
    g_autofree char *headline = ox_story_dup_headline(story, INFINITY);
    g_assert_cmpstr(headline, ==, "From week 80, no loop is driving");
    g_assert_null(ox_story_dup_caveats(story));
    g_assert_cmpuint(story->leaders->ranking[0], ==, 0);
    g_assert_cmpuint(story->leaders->ranking[1], ==, 1);
}

static void test_nothing_to_tell(Fixture *f, gconstpointer data)
{
    g_autoptr(OxStory) story = new_story(f);
    g_assert_false(ox_story_is_told(story));
    g_assert_nonnull(story->excuse);
}

static void test_leader_has_the_greatest_share(Fixture *f, gconstpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (guint row = 0; row < 500; row++) {
        double shares[N_LOOPS];
        for (guint i = 0; i < N_LOOPS; i++)
            shares[i] = g_rand_double_range(random, -0.2, 0.2);
        ox_results_append(f->dominance->shares, row / 5.0, shares);
    }
    g_autoptr(OxStory) story = new_story(f);
    for (gsize row = 0; row < 500; row++) {
        double greatest =
            fabs(ox_results_value(story->shares, row, ox_story_leader(story, 0, row)));
        for (guint i = 0; i < N_LOOPS; i++)
            g_assert_cmpfloat(fabs(ox_results_value(story->shares, row, i)), <=, greatest);
    }
}

static gboolean is_warm(cairo_surface_t *surface, OxPoint at)
{
    guint32 pixel;
    memcpy(&pixel,
           cairo_image_surface_get_data(surface) +
               (gsize)at.y * cairo_image_surface_get_stride(surface) + (gsize)at.x * 4,
           4);
    return (pixel >> 16 & 0xff) > (pixel & 0xff);
}

static void test_bands_are_as_tall_as_shares(Fixture *f, gconstpointer data)
{
    for (guint time = 0; time <= 100; time++)
        add_shares(f, time, 0.3, -0.7);
    g_autoptr(OxStory) story = new_story(f);
    g_autoptr(OxChartScene) scene =
        ox_chart_scene_new(f->model, &(OxChart){.kind = OX_CHART_DOMINANCE});
    ox_chart_scene_set_runs(scene, f->dominance->shares, NULL);
    ox_chart_scene_set_story(scene, story);
    PangoContext *pango = pango_font_map_create_context(pango_cairo_font_map_get_default());
    OxChartStyle style = {ox_theme_get(FALSE, FALSE), pango};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 400);
    cairo_t *cr = cairo_create(surface);
    ox_chart_paint(cr, scene, style, 600, 400);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    OxPlot plot;
    g_assert_true(ox_chart_plot(scene, style, 600, 400, &plot));
    g_assert_true(is_warm(surface, ox_plot_point(&plot, 10, 28)));
    g_assert_false(is_warm(surface, ox_plot_point(&plot, 10, 32)));
    cairo_surface_destroy(surface);
    g_object_unref(pango);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/story/sentences", Fixture, NULL, set_up, test_sentences, tear_down);
    g_test_add("/story/nothing-to-tell", Fixture, NULL, set_up, test_nothing_to_tell, tear_down);
    g_test_add("/story/leader-has-the-greatest-share", Fixture, NULL, set_up,
               test_leader_has_the_greatest_share, tear_down);
    g_test_add("/story/bands-are-as-tall-as-shares", Fixture, NULL, set_up,
               test_bands_are_as_tall_as_shares, tear_down);
    return g_test_run();
}
