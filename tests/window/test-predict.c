/* A curve is hidden, sketched, revealed, saved and opened again. Level is 80 e^(−t/10). */
#include "app/predict/sketch-pad.h"
#include "app/window.h"
#include "draw/layout/place.h"
#include "draw/predictions/runs.h"
#include "formats/formats.h"
#include "model/charts.h"
#include "model/edit.h"
#include "model/predictions/predictions.h"
#include "model/predictions/sketch.h"
#include "support/netlist.h"
#include "window/gestures.h"

#include <glib/gstdio.h>

static GtkWidget *card(void)
{
    return driver_find(NULL, "sketch card");
}

static GtkWidget *pad(void)
{
    return driver_find_type(card(), OX_TYPE_SKETCH_PAD);
}

static const OxPrediction *prediction(void)
{
    const GPtrArray *all = ox_model_items(driver_model(), OX_ITEM_PREDICTION);
    g_assert_cmpuint(all->len, ==, 1);
    return all->pdata[0];
}

static OxPoint at(OxPoint point)
{
    OxPlot plot = ox_sketch_pad_get_plot(OX_SKETCH_PAD(pad()));
    return ox_plot_point(&plot, point.x, point.y);
}

static void draw(const OxPoint *points, guint count)
{
    driver_move(pad(), at(points[0]));
    driver_press(1);
    for (guint i = 1; i < count; i++)
        driver_move(pad(), at(points[i]));
    driver_release(1);
}

/* To within a few pixels. */
static void assert_sketched(double time, double value)
{
    OxPoint drawn = at((OxPoint){time, ox_sketch_value(prediction()->sketch, time)});
    g_assert_cmpfloat_with_epsilon(drawn.y, at((OxPoint){time, value}).y, 3);
}

static void assert_verdict(const char *words)
{
    const char *text = gtk_label_get_text(GTK_LABEL(driver_find(card(), "verdict")));
    if (!strstr(text, words))
        g_error("“%s” is not in “%s”", words, text);
}

static OxModel *new_tub(void)
{
    OxModel *model = build_tub(0, 0.1);
    ox_model_add_slider(model, build_id(model, "drain"), "factor");
    ox_layout_place_missing(model);
    return model;
}

static char *dup_look_with(double factor)
{
    ox_session_set_number(shown_session(), shown_element("drain")->item.id, "factor", factor);
    gesture_await_run();
    g_autofree char *canvas = driver_pixels(GTK_WIDGET(shown_canvas()));
    g_autofree char *sidebar = driver_pixels(shown_sidebar());
    g_autofree char *chart = driver_pixels(pad());
    return g_strjoin(" ", canvas, sidebar, chart, NULL);
}

static void assert_no_trace(void)
{
    gesture_select("Level");
    driver_find(shown_sidebar(), "Stock · hidden for a prediction");
    g_autofree char *slow = dup_look_with(0.02);
    g_autofree char *fast = dup_look_with(0.19);
    g_assert_cmpstr(slow, ==, fast);
    ox_session_revert_all(shown_session());
    gesture_await_run();
}

static void save_and_open_again(void)
{
    g_autofree char *folder = g_dir_make_tmp("oxbow-predict-XXXXXX", NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "tub.oxbow", NULL);
    g_assert_true(ox_document_save(driver_document(), file, NULL));
    driver_close();
    driver_open(NULL);
    ox_window_open(OX_WINDOW(driver_window()), file);
    DRIVER_WAIT(driver_document());
    gesture_await_run();
    g_file_delete(file, NULL, NULL);
    g_rmdir(folder);
}

static void test_sketch_and_reveal(void)
{
    driver_open(new_tub());
    gesture_await_run();
    GtkWidget *chart = shown_card(0);
    driver_click(driver_find(chart, "Chart Menu"));
    driver_click(driver_find(chart, "Hide and Predict “Level”"));
    driver_find(card(), "What will “Level” do?");
    g_assert_false(gtk_widget_get_visible(chart));
    assert_no_trace();
    driver_screenshot("predict-empty");

    draw((OxPoint[]){{4, 72}, {12, 56}, {24, 32}}, 3);
    draw((OxPoint[]){{24, 32}, {40, 0}}, 2);
    assert_sketched(0, 80);
    assert_sketched(20, 40);
    draw((OxPoint[]){{25, 100}, {15, 100}}, 2);
    assert_sketched(20, 100);
    assert_sketched(30, 20);
    driver_key("ctrl+z");
    assert_sketched(20, 40);

    driver_move(pad(), at((OxPoint){10, 120}));
    driver_press(1);
    driver_move(pad(), at((OxPoint){30, 120}));
    driver_key("Escape");
    driver_release(1);
    assert_sketched(20, 40);

    driver_click(driver_find(card(), "Reveal"));
    assert_verdict("Your sketch is too high from ");
    assert_verdict("The greatest gap is at 1");
    g_assert_true(gtk_widget_get_visible(chart));

    save_and_open_again();
    assert_sketched(20, 40);
    assert_verdict("Your sketch is too high from ");
    driver_screenshot("predict-revealed");
    driver_click(driver_find(card(), "Try Again"));
    g_assert_true(!prediction()->revealed && !prediction()->sketch);
}

static void test_teacher_and_keys(void)
{
    driver_open(new_tub());
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    gesture_await_run();
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.lesson", "s", "predict");
    GtkWidget *page = driver_find(shown_sidebar(), "predictions");
    gesture_press(page, "Hide a Curve");
    driver_click(driver_find(driver_find_type(page, GTK_TYPE_POPOVER), "Level"));
    gesture_type_into(page, "question", "How fast does it empty?");
    gesture_fill(page, "axis top", "100");
    driver_find(card(), "How fast does it empty?");
    gesture_fill(page, "axis bottom", "200");
    driver_find(page, "The top of the axis must be above its bottom.");
    driver_screenshot("predict-page");
    g_assert_true(isnan(prediction()->low) && prediction()->high == 100);

    OxModel *model = driver_model();
    ox_model_begin(model, "Lock");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, locked, TRUE);
    ox_model_commit(model);
    g_assert_false(gtk_widget_is_sensitive(driver_find(page, "axis top")));
    gtk_widget_grab_focus(pad());
    driver_key("Right Page_Down Right Page_Down Down Right Left Left Up");
    g_assert_cmpfloat(ox_sketch_value(prediction()->sketch, 2), ==, 72);
    g_assert_cmpfloat(ox_sketch_value(prediction()->sketch, 4), ==, 58);
    g_assert_cmpfloat(ox_sketch_end(prediction()->sketch), ==, 6);
    driver_screenshot("predict-keys");
    driver_key("Delete");
    g_assert_null(prediction()->sketch);
    driver_key("ctrl+z");
    g_assert_cmpfloat(ox_sketch_end(prediction()->sketch), ==, 6);
    driver_key("ctrl+z");
    g_assert_null(prediction()->sketch);
    driver_click(driver_find(card(), "Reveal"));
    assert_verdict("Nothing was sketched.");
}

static char *dup_stage_with(double factor)
{
    ox_session_set_number(shown_session(), shown_element("drain")->item.id, "factor", factor);
    gesture_await_run();
    return driver_pixels(driver_find(NULL, "stage"));
}

static void test_while_presenting(void)
{
    OxModel *model = new_tub();
    ox_model_add_prediction(model, (OxSeries){build_id(model, "Level")});
    driver_open(model);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    driver_key("F5");
    driver_find(NULL, "stage");
    draw((OxPoint[]){{4, 72}, {40, 0}}, 2);
    g_autofree char *slow = dup_stage_with(0.05);
    g_autofree char *fast = dup_stage_with(0.19);
    driver_screenshot("predict-presenting");
    g_assert_cmpstr(slow, ==, fast);
    driver_click(driver_find(card(), "Reveal"));
    assert_verdict("Your sketch is too high from ");
}

static void test_network(void)
{
    OxModel *model = netlist_new("voltage_source V1 a 0 V=10; resistor R1 a b R=1000; "
                                 "capacitor C1 b 0 C=1e-6 v_start=0; ground G 0");
    build_time(model, 0.01, 1e-5, OX_METHOD_RADAU);
    ox_layout_place_missing(model);
    ox_model_add_prediction(model, (OxSeries){netlist_id(model, "C1")});
    driver_open(model);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    gesture_await_run();
    gesture_select("C1");
    driver_screenshot("predict-network-hidden");
    draw((OxPoint[]){{0.001, 2}, {0.004, 14}, {0.007, 10}, {0.01, 10}}, 4);
    driver_click(driver_find(card(), "Reveal"));
    assert_verdict("The run has no peak at 4\u00a0ms.");
    driver_screenshot("predict-network");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

/* "Level" comes before "eve", and has those letters too. */
static void test_whole_name_and_room(void)
{
    OxModel *model = new_tub();
    g_assert_true(ox_model_rename(model, build_id(model, "drain"), "eve", NULL));
    for (guint i = 0; i < 5; i++)
        ox_model_add_chart(model, OX_CHART_TIME);
    driver_open(model);
    gesture_await_run();
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.lesson", "s", "predict");
    gesture_press(shown_sidebar(), "Hide a Curve");
    driver_find(shown_sidebar(), "pick Level");
    driver_type("Eve");
    DRIVER_WAIT(!driver_peek(shown_sidebar(), "pick tap"));
    driver_key("Return");
    GtkWidget *viewport = gtk_widget_get_ancestor(card(), GTK_TYPE_VIEWPORT);
    OxSeries hidden;
    g_assert_true(ox_prediction_series(driver_model(), prediction(), &hidden));
    g_assert_cmpuint(hidden.element, ==, shown_element("eve")->item.id);
    DRIVER_WAIT(gtk_widget_get_width(card()) > 0);
    g_assert_cmpint(gtk_widget_get_width(card()), <=, gtk_widget_get_width(viewport));
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/predict/sketch-and-reveal", test_sketch_and_reveal);
    driver_add("/predict/teacher-and-keys", test_teacher_and_keys);
    driver_add("/predict/while-presenting", test_while_presenting);
    driver_add("/predict/whole-name-and-room", test_whole_name_and_room);
    driver_add("/predict/network", test_network);
    return g_test_run();
}
