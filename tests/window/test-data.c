/* Bringing in a table of observations, and what can be done with its series. */
#include "app/panels/parts.h"
#include "draw/layout/place.h"
#include "model/charted.h"
#include "model/edit.h"
#include "model/observations/observations.h"
#include "model/tables.h"
#include "support/build.h"
#include "window/gestures.h"

/* Day first, which nothing in it shows. */
#define FIELD_NOTES                                                                                \
    "Pond survey <b>2024</b>\r\n\r\nDatum;big_tank (litres);Rain;Outflow;Weather\r\n"              \
    "01/03/2024;98,5;2;9,6;dry\r\n03/03/2024;83,1;0;8,4;dry\r\n05/03/2024;n/a;7,5;6,5;wet\r\n"     \
    "08/03/2024;51,2;4;5,1;wet\r\n10/03/2024;38,9;1;4,2;dry\r\n12/03/2024;34;0;3,1;dry\r\n"        \
    "Total;305,7;14,5;36,9;\r\n"

static GtkWidget *open_page(void)
{
    OxModel *model = ox_model_new();
    build_stock(model, "Big Tank", 100);
    build_flow(model, "drain", "Big Tank", NULL, "proportional", 0.1);
    build_link(model, "Big Tank", "drain", OX_SIGN_PLUS);
    build_dimension(model, "Region", "north south");
    build_converter(model, "People", "constant", 40);
    build_array(model, "People", "Region");
    build_time(model, 20, 0.25, OX_METHOD_EULER);
    ox_model_set_text(model, OX_SETTINGS_ID, "time.unit", "day");
    ox_layout_place_missing(model);
    driver_open(model);
    gtk_widget_activate_action(GTK_WIDGET(driver_window()), "win.explore", "s", "data");
    gesture_await_run();
    return driver_find(NULL, "data page");
}

static char *write_file(const char *name, const char *text)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static GtkWidget *await_preview(void)
{
    GtkWidget *dialog = driver_find(NULL, "data preview");
    DRIVER_WAIT(driver_peek(dialog, "sample") || driver_peek(dialog, "alarm"));
    driver_focus(dialog);
    return dialog;
}

static GtkWidget *paste(GtkWidget *page, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), text);
    gesture_press(page, "Paste");
    return await_preview();
}

static void await_gone(const char *name)
{
    DRIVER_WAIT(!driver_peek(NULL, name));
    driver_focus(GTK_WIDGET(driver_window()));
}

static void add(GtkWidget *dialog)
{
    DRIVER_WAIT(gtk_widget_get_sensitive(driver_find(dialog, "add series")));
    gesture_press(dialog, "add series");
    await_gone("data preview");
}

static gboolean label_matches(GtkWidget *widget, gconstpointer glob)
{
    return GTK_IS_LABEL(widget) && gtk_widget_get_mapped(widget) &&
           g_pattern_match_simple(glob, gtk_label_get_text(GTK_LABEL(widget)));
}

static void await_words(GtkWidget *within, const char *glob)
{
    DRIVER_WAIT(ox_widget_search(within, label_matches, glob));
}

static void choose(GtkWidget *dialog, const char *list, const char *entry)
{
    gesture_press(dialog, list);
    driver_click(driver_find(driver_find_type(driver_find(dialog, list), GTK_TYPE_POPOVER), entry));
}

static void pick(GtkWidget *within, const char *button, const char *name)
{
    g_autofree char *entry = g_strconcat("pick ", name, NULL);
    gesture_press(within, button);
    driver_click(driver_find(NULL, entry));
    DRIVER_WAIT(!driver_peek(NULL, entry));
}

static guint count_series(void)
{
    return ox_model_items(driver_model(), OX_ITEM_OBSERVATION)->len;
}

static const OxObservation *series_at(guint place)
{
    g_assert_cmpuint(place, <, count_series());
    return ox_model_items(driver_model(), OX_ITEM_OBSERVATION)->pdata[place];
}

static void assert_point(guint series, guint place, double time, double value)
{
    OxPoint point = g_array_index(series_at(series)->points, OxPoint, place);
    g_assert_cmpfloat(point.x, ==, time);
    g_assert_cmpfloat(point.y, ==, value);
}

static guint count_overlays(void)
{
    return ox_document_get_overlays(driver_document())->len;
}

static const char *first_label(void)
{
    return g_array_index(ox_document_get_overlays(driver_document()), OxOverlay, 0).label;
}

static char *chart_pixels(void)
{
    gesture_await_run();
    return driver_pixels(GTK_WIDGET(shown_chart(0)));
}

static void test_open_a_file(void)
{
    GtkWidget *page = open_page();
    driver_screenshot("data-empty");
    g_autofree char *path = write_file("pond.csv", FIELD_NOTES);
    gesture_press(page, "Open Table…");
    driver_choose_file(path);
    GtkWidget *dialog = await_preview();
    await_words(dialog, "Line 4: “01/03/2024” could be 2024-03-01 or 2024-01-03*");
    g_assert_false(gtk_widget_get_sensitive(driver_find(dialog, "add series")));
    driver_settle();
    driver_screenshot("data-question");

    choose(dialog, "time style", "Dates, day first");
    await_words(dialog, "Line 1: “Pond survey <b>2024</b>” is left out*");
    await_words(driver_find(dialog, "column big_tank (litres)"), "Big Tank");
    gesture_fill(dialog, "origin", "2024-02-28");
    await_words(dialog, "*with 2024-02-28 as time 0.");
    pick(driver_find(dialog, "column Outflow"), "What It Measures", "drain");
    driver_screenshot("data-preview");
    add(dialog);

    g_assert_cmpuint(count_series(), ==, 3);
    g_assert_cmpstr(series_at(0)->source, ==, "pond.csv; 2024-02-28 = 0");
    g_assert_cmpuint(series_at(0)->points->len, ==, 5);
    assert_point(0, 2, 9, 51.2);
    g_assert_cmpuint(series_at(2)->element, ==, shown_element("drain")->item.id);
    g_assert_true(ox_model_is_charted(driver_model(), series_at(2)->element));
    g_assert_cmpuint(count_overlays(), ==, 2);
    await_words(driver_find(page, "series Rain"), "No chart shows it*");
    gesture_await_run();
    driver_screenshot("data-page");

    driver_key("ctrl+z");
    g_assert_cmpuint(count_series() + count_overlays(), ==, 0);
    g_assert_null(ox_model_undo_label(driver_model()));
    await_words(page, "Hold the model up*");
}

static void test_hide_tie_and_remove(void)
{
    GtkWidget *page = open_page();
    g_autofree char *bare = chart_pixels();
    GtkWidget *dialog = paste(page, "day\tBig Tank\tNoise\n2\t80\t1\n9\t45\t2\n");
    gesture_press(driver_find(dialog, "column Noise"), "taken");
    add(dialog);
    g_assert_cmpuint(count_series(), ==, 1);
    g_autofree char *marked = chart_pixels();
    g_assert_cmpstr(marked, !=, bare);

    GtkWidget *card = driver_find(page, "series Big Tank");
    gesture_press(card, "shown");
    g_autofree char *hidden = chart_pixels();
    g_assert_cmpstr(hidden, ==, bare);
    driver_key("space");
    g_assert_cmpuint(count_overlays(), ==, 1);

    g_assert_cmpstr(first_label(), ==, "data: Big Tank");

    pick(card, "What It Measures", "drain");
    g_assert_cmpstr(first_label(), ==, "Big Tank");
    g_assert_cmpuint(series_at(0)->element, ==, shown_element("drain")->item.id);
    ox_model_begin(driver_model(), "Take Off the Chart");
    ox_model_set_charted(driver_model(), series_at(0)->element, FALSE);
    ox_model_commit(driver_model());
    gesture_press(card, "Chart It");
    g_assert_true(ox_model_is_charted(driver_model(), series_at(0)->element));

    gesture_press(card, "Remove This Series");
    g_assert_cmpuint(count_series() + count_overlays(), ==, 0);
    driver_key("ctrl+z");
    driver_find(page, "series Big Tank");
}

static void test_cell_of_an_array(void)
{
    GtkWidget *page = open_page();
    add(paste(page, "time,People[South]\n5,30\n15,35\n"));
    g_assert_cmpstr(series_at(0)->cell, ==, "south");
    g_autofree char *marked = chart_pixels();
    gesture_press(page, "shown");
    g_autofree char *hidden = chart_pixels();
    g_assert_cmpstr(marked, !=, hidden);
}

static double last_level(void)
{
    gesture_await_run();
    const OxResults *run = ox_session_get_results(shown_session());
    return ox_results_value(run, ox_results_n_rows(run) - 1,
                            ox_results_column_of(run, shown_element("Big Tank")->item.id));
}

static GtkWidget *ask_to_drive(GtkWidget *page)
{
    gesture_press(page, "Drive…");
    GtkWidget *dialog = driver_find_type(NULL, ADW_TYPE_MESSAGE_DIALOG);
    driver_focus(dialog);
    return dialog;
}

static void test_drive(void)
{
    GtkWidget *page = open_page();
    add(paste(page, "time,Pump (l/day)\n0,4\n20,0\n"));
    GtkWidget *dialog = ask_to_drive(page);
    pick(dialog, "What It Drives", "drain");
    await_words(dialog, "*The link into it from “Big Tank” is removed*");
    driver_screenshot("data-drive");
    driver_answer("Drive");
    await_gone("effects");
    g_assert_null(shown_link("Big Tank", "drain"));
    /* Euler's sum over the ramp: its area of 40, and half a step of its first value. */
    g_assert_cmpfloat_with_epsilon(last_level(), 100 - 40.5, 1e-9);
    await_words(page, "Drives drain");

    driver_key("ctrl+z");
    g_assert_nonnull(shown_link("Big Tank", "drain"));
    g_assert_cmpfloat_with_epsilon(last_level(), 100 * pow(0.975, 80), 1e-9);

    ask_to_drive(page);
    driver_answer("Drive");
    await_gone("effects");
    g_assert_true(ox_point_is_set(shown_element("Pump")->at));
    g_assert_true(ox_points_equal(shown_element("Pump")->rule.points, series_at(0)->points));
}

static void test_questions(void)
{
    GtkWidget *page = open_page();
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    GtkWidget *dialog =
        paste(page, "time;Big Tank;share\n50;1.250;5%\n60;broken;7%\n70;2.500;9%\n");
    await_words(dialog, "Line 2: “1.250” could be 1.25 or 1250*");
    choose(dialog, "decimal mark", "Comma: 1.234,5");
    await_words(dialog, "Line 3: “broken” in “Big Tank” is not a number.");
    driver_key("space");
    await_words(dialog, "All its times miss the run*");
    gesture_press(dialog, "Read 5% as 0.05");
    await_words(dialog, "0.07");
    driver_settle();
    driver_screenshot("data-dark");
    add(dialog);
    assert_point(0, 1, 70, 2500);
    assert_point(1, 0, 50, 0.05);
    await_words(page, "All its times miss the run*");
    driver_screenshot("data-page-dark");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

static void test_many_columns(void)
{
    GtkWidget *page = open_page();
    g_autoptr(GString) text = g_string_new("Country,0,10,20\nBig Tank,90,40,15\n");
    for (guint i = 0; i < 60; i++)
        g_string_append_printf(text, "A country with a very long name & the number %u,1,2,3\n", i);
    GtkWidget *dialog = paste(page, text->str);
    choose(dialog, "layout", "Across a row");
    await_words(dialog, "Add 61 Series");
    driver_settle();
    driver_screenshot("data-many");
    gesture_press(dialog, "Leave Out Those Without an Element");
    await_words(dialog, "Add 1 Series");
    add(dialog);
    assert_point(0, 2, 20, 15);

    driver_key("ctrl+z");
    int width = gtk_widget_get_width(page);
    gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
    driver_key("ctrl+v");
    choose(dialog = await_preview(), "layout", "Across a row");
    add(dialog);
    driver_screenshot("data-page-many");
    g_assert_cmpint(gtk_widget_get_width(page), ==, width);
    gesture_press(page, "Show More");
    await_words(page, "*the number 59");
}

static void drop(GtkWidget *page, const char *path)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(page);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_take_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST),
                       gdk_file_list_new_from_array(&file, 1));
    gboolean taken = FALSE;
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller))
            g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
    }
    g_assert_true(taken);
}

static void test_drop_and_refuse(void)
{
    GtkWidget *page = open_page();
    g_autofree char *workbook = write_file("pond.xlsx", "PK\x03\x04 and so on");
    drop(page, workbook);
    await_words(await_preview(), "This is a workbook*“CSV UTF-8”*");
    driver_settle();
    driver_screenshot("data-refusal");
    driver_key("Escape");
    await_gone("data preview");
    g_assert_null(ox_model_undo_label(driver_model()));

    g_autoptr(GString) text = g_string_new("time,Big Tank\n");
    for (guint i = 0; i < 50000; i++)
        g_string_append_printf(text, "%u.%04u,%u\n", i / 2500, i % 2500 * 4, i % 97);
    g_autofree char *large = write_file("logger.csv", text->str);
    drop(page, large);
    await_preview();
    driver_key("Return");
    await_gone("data preview");
    g_assert_cmpuint(series_at(0)->points->len, ==, 50000);

    /* The window may close while a table is being read. */
    drop(page, large);
    driver_find(NULL, "data preview");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/data/open-a-file", test_open_a_file);
    driver_add("/data/hide-tie-and-remove", test_hide_tie_and_remove);
    driver_add("/data/drive", test_drive);
    driver_add("/data/questions", test_questions);
    driver_add("/data/many-columns", test_many_columns);
    driver_add("/data/drop-and-refuse", test_drop_and_refuse);
    driver_add("/data/cell-of-an-array", test_cell_of_an_array);
    return g_test_run();
}
