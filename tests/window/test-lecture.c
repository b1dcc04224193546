/* A lecture on the Bass model, from the start page to an exported chart, by pointer and keys. */
#include "model/scenarios/scenarios.h"
#include "support/pictures.h"
#include "window/gestures.h"

#include <glib/gstdio.h>

#define MARKET 1e6
#define RATE (12 * 0.12)

static double customers_at(const OxResults *run, double time)
{
    return ox_results_value(run, ox_results_row_at(run, time),
                            ox_results_column_of(run, shown_element("Customers")->item.id));
}

static double logistic(double rate, double time)
{
    return MARKET / (1 + (MARKET - 1) * exp(-rate * time));
}

static const OxOverlay *find_overlay(const char *label)
{
    const GArray *overlays = ox_chart_view_get_scene(shown_chart(0))->overlays;
    for (guint i = 0; i < overlays->len; i++)
        if (g_strcmp0(g_array_index(overlays, OxOverlay, i).label, label) == 0)
            return &g_array_index(overlays, OxOverlay, i);
    return NULL;
}

static void open_bass(void)
{
    driver_open(NULL);
    gesture_press(NULL, "Bass diffusion");
    DRIVER_WAIT(driver_document());
    gesture_await_run();
    driver_screenshot("lecture-0-open");
    gesture_press(NULL, "lesson_button");
}

static void assert_sentence(const char *wanted)
{
    g_autofree char *said = ox_chart_scene_describe(ox_chart_view_get_scene(shown_chart(1)));
    g_assert_cmpstr(said, ==, wanted);
}

/* The loops change places where half the market is won, at ln(999,999) / RATE = 9.594. */
static void scrub_to_the_handover(void)
{
    gesture_press(shown_sidebar(), "Loops 2");
    gesture_press(shown_sidebar(), "Show Which Loop Leads");
    DRIVER_WAIT(!ox_document_is_scoring(driver_document()));
    gesture_click_time(1, 9.3);
    assert_sentence("Until day 9.6, R1 Word of mouth leads");
    while (customers_at(ox_session_get_results(shown_session()),
                        ox_session_get_cursor(shown_session())) < MARKET / 2)
        driver_key("Right");
    assert_sentence("From day 9.6, B1 Saturation leads");
    driver_screenshot("lecture-1-handover");
}

static void cut_the_balancing_loop(void)
{
    guint64 revision = ox_model_revision(driver_model());
    gesture_press(driver_find(shown_sidebar(), "loop B1"), "Cut");
    DRIVER_WAIT(find_overlay("without B1 Saturation"));
    double unchecked = customers_at(find_overlay("without B1 Saturation")->run, 9);
    g_assert_cmpfloat_with_epsilon(unchecked / exp(RATE * 9), 1, 1e-4);
    g_assert_cmpuint(ox_model_revision(driver_model()), ==, revision);
    g_assert_true(GTK_IS_BUTTON(gtk_window_get_focus(driver_window())));
    gesture_click((OxPoint){850, 110});
    driver_screenshot("lecture-2-cut");
}

static double keep_a_scenario(void)
{
    GtkWidget *scale = driver_find(shown_results(), "slider chats a day");
    driver_drag(scale, gesture_along(scale, 0.6), gesture_along(scale, 0.9));
    double chats =
        ox_session_get_number(shown_session(), shown_element("chats a day")->item.id, "value");
    g_assert_cmpfloat(chats, >, 16);
    gesture_press(shown_results(), "Keep as Scenario");
    gesture_enter("Talk of the town");
    g_assert_nonnull(ox_model_find_scenario(driver_model(), "Talk of the town"));
    gesture_press(shown_results(), "Revert All");
    DRIVER_WAIT(find_overlay("Talk of the town"));
    gesture_await_run();
    driver_screenshot("lecture-3-scenario");
    return 0.12 * chats;
}

static void turn_on_bands(void)
{
    gesture_press(shown_sidebar(), "Many Runs");
    gesture_press(shown_sidebar(), "Bands");
    driver_find(shown_sidebar(), "200 runs");
    const OxOverlay *band = find_overlay("5–95%");
    g_assert_cmpfloat(customers_at(band->run, 9), <, logistic(RATE, 9) / 2);
    g_assert_cmpfloat(customers_at(band->upper, 9), >, logistic(RATE, 9) * 2);
    driver_screenshot("lecture-4-bands");
}

static void export_the_chart(void)
{
    g_autofree char *folder = g_dir_make_tmp("oxbow-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "lecture.pdf", NULL);
    driver_click(driver_find(shown_card(0), "Chart Menu"));
    driver_click(driver_find(shown_results(), "Export Picture…"));
    driver_choose_file(path);
    DRIVER_WAIT(pdf_is_whole(path));
    assert_pdf_words(
        path, "Customers|R1 Word of mouth|without B1 Saturation|Talk of the town|5–95%", NULL);
    g_remove(path);
    g_rmdir(folder);
}

static void test_lecture(void)
{
    open_bass();
    scrub_to_the_handover();
    cut_the_balancing_loop();
    double rate = keep_a_scenario();
    g_assert_cmpfloat_with_epsilon(
        customers_at(find_overlay("Talk of the town")->run, 6) / logistic(rate, 6), 1, 1e-3);
    turn_on_bands();
    export_the_chart();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/lecture/bass", test_lecture);
    return g_test_run();
}
