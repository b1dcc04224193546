/* Keeping, showing and comparing scenarios. In the garden, Final Barrel: initial × (1 − factor)⁴.
 */
#include "app/examples.h"
#include "model/edit.h"
#include "run/scenarios/garden.h"
#include "window/gestures.h"

static GtkWidget *page(void)
{
    return driver_find(shown_sidebar(), "scenarios");
}

static GtkWidget *card(const char *scenario)
{
    g_autofree char *name = g_strconcat("scenario ", scenario, NULL);
    return driver_find(page(), name);
}

static void explore(OxModel *model)
{
    driver_open(model);
    gesture_await_run();
    driver_click(driver_find(NULL, "explore_button"));
}

static void choose_from_menu(const char *scenario, const char *item)
{
    gesture_press(card(scenario), "Scenario Menu");
    driver_click(driver_find(card(scenario), item));
}

static const OxOverlay *overlay(const char *label)
{
    const GArray *overlays = ox_document_get_overlays(driver_document());
    for (guint i = 0; i < overlays->len; i++)
        if (g_strcmp0(g_array_index(overlays, OxOverlay, i).label, label) == 0)
            return &g_array_index(overlays, OxOverlay, i);
    return NULL;
}

static guint count_scenarios(void)
{
    return ox_model_items(driver_model(), OX_ITEM_SCENARIO)->len;
}

static void set_slider(const char *title, const char *value)
{
    g_autofree char *field = g_strconcat("Value of ", title, NULL);
    gesture_fill(shown_results(), field, value);
    gesture_await_run();
}

static void test_keep_and_name(void)
{
    explore(ox_example_load("hares-and-lynx"));
    g_assert_false(gtk_widget_is_sensitive(driver_find(page(), "Compare")));
    driver_screenshot("scenarios-empty");
    set_slider("hare fertility", "0.9");
    gesture_press(page(), "Keep as Scenario");
    DRIVER_WAIT(overlay("hare fertility = 0.9"));
    assert_same_run(overlay("hare fertility = 0.9")->run, ox_session_get_results(shown_session()));
    gesture_enter("Baby <boom> & co");
    g_assert_nonnull(driver_find(card("Baby <boom> & co"), "✓ On the sliders"));

    g_autoptr(OxResults) boom = ox_results_ref(overlay("Baby <boom> & co")->run);
    set_slider("lynx mortality", "0.8");
    DRIVER_WAIT(!driver_peek(page(), "✓ On the sliders"));
    g_assert_true(overlay("Baby <boom> & co")->run == boom);

    driver_click(driver_find(NULL, "explore_button"));
    driver_click(driver_find(shown_results(), "Keep as Scenario"));
    gesture_enter("baby <BOOM> & co");
    driver_find(NULL, "There is already a scenario named “Baby <boom> & co”.");
    driver_key("ctrl+a");
    gesture_enter("Hard winter");
    DRIVER_WAIT(overlay("Hard winter"));
    g_assert_cmpuint(overlay("Hard winter")->pattern, ==, 2);
    set_slider("hare fertility", "0.6");
    driver_screenshot("scenarios-page");

    gesture_press(card("Hard winter"), "Load");
    for (guint steps = 0; steps < 4; steps++) {
        g_assert_cmpuint(count_scenarios(), ==, 2 - steps / 2);
        driver_key("ctrl+z");
    }
    g_assert_cmpuint(count_scenarios(), ==, 0);
    g_assert_cmpuint(ox_document_get_overlays(driver_document())->len, ==, 0);
}

static void test_card(void)
{
    explore(garden_read());
    driver_find(card("Dry spell"), "Final Barrel: 10.12 (+912%)\nFinal Pond: 28 (+27.3%)");
    gesture_press(card("Dry spell"), "Show on the Charts");
    g_assert_null(overlay("Dry spell"));
    driver_key("space");
    DRIVER_WAIT(overlay("Dry spell"));

    gesture_press(card("Dry spell"), "Baseline");
    DRIVER_WAIT(ox_session_get_baseline(shown_session()));
    assert_same_run(ox_session_get_baseline(shown_session()), overlay("Dry spell")->run);
    driver_find(card("Saved values"), "Final Barrel: 1 (−90.1%)\nFinal Pond: 22 (−21.4%)");
    gesture_press(card("Saved values"), "Baseline");
    g_assert_null(ox_session_get_baseline_name(shown_session()));

    gesture_press(card("Dry spell"), "Load");
    driver_find(card("Dry spell"), "✓ On the sliders");
    set_slider("leak, factor", "0.5");
    choose_from_menu("Dry spell", "Update from Sliders");
    DRIVER_WAIT(overlay("Dry spell") && final_of(overlay("Dry spell")->run, "Barrel") == 2);
    choose_from_menu("Dry spell", "Rename");
    gesture_enter("Drought");
    g_assert_nonnull(overlay("Drought"));
    choose_from_menu("Drought", "Delete");
    g_assert_null(overlay("Drought"));
    driver_key("ctrl+z");
    DRIVER_WAIT(overlay("Drought"));
}

static gboolean has_label_from(GtkWidget *top, const char *start)
{
    for (GtkWidget *child = gtk_widget_get_first_child(top); child;
         child = gtk_widget_get_next_sibling(child))
        if (GTK_IS_LABEL(child) && gtk_widget_get_visible(child) &&
            g_str_has_prefix(gtk_label_get_text(GTK_LABEL(child)), start))
            return TRUE;
    return FALSE;
}

static void test_troubles(void)
{
    OxModel *model = garden_read();
    OxId dry = ox_model_find_scenario(model, "Dry spell")->item.id;
    ox_scenario_set_value(model, dry, (OxAssignment){build_id(model, "shed.tap"), "value", 0});
    ox_model_set_formula(model, build_id(model, "leak"), "Barrel / 2");
    ox_model_settle(model);
    g_autofree char *long_name = g_strnfill(200, 'W');
    ox_model_add_scenario(model, long_name);
    explore(model);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    DRIVER_WAIT(has_label_from(card("Dry spell"), "Its run fails."));
    g_assert_true(has_label_from(card("Dry spell"), "Its value of 0.25 for “leak” has no effect"));
    int least_width;
    gtk_widget_measure(page(), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    g_assert_cmpint(least_width, <=, 300);
    driver_screenshot("scenarios-troubles");
    gesture_press(card("Dry spell"), "Forget Unused Values");
    g_assert_false(has_label_from(card("Dry spell"), "Its value"));
}

static GtkWidget *open_comparison(void)
{
    driver_focus(page());
    gesture_press(page(), "Compare");
    GtkWidget *window = driver_find(NULL, "comparison window");
    driver_focus(window);
    DRIVER_WAIT(gtk_widget_is_sensitive(driver_find(window, "Copy")));
    return window;
}

static char *copy_table(GtkWidget *window)
{
    driver_click(driver_find(window, "Copy"));
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_init(&value, G_TYPE_STRING);
    GdkContentProvider *content = gdk_clipboard_get_content(gtk_widget_get_clipboard(window));
    g_assert_true(gdk_content_provider_get_value(content, &value, NULL));
    return g_value_dup_string(&value);
}

static void test_compare(void)
{
    OxModel *model = garden_read();
    ox_model_remove(model, ox_model_find_scenario(model, "Replanted")->item.id);
    ox_scenario_rename(model, ox_model_find_scenario(model, "Dry spell")->item.id, "=dry", NULL);
    explore(model);
    GtkWidget *window = open_comparison();
    driver_find(window, "+6 (+27.3%)");
    ox_session_set_number(shown_session(), build_id(model, "Barrel"), "initial", 48);
    driver_find(window, "+2 (+200%)");

    driver_click(driver_find(window, "At Cursor"));
    ox_session_set_cursor(shown_session(), 1);
    driver_find(window, "Values at time 1");
    driver_click(driver_find(window, "All Elements"));
    driver_find(window, "filling");
    g_autofree char *copied = copy_table(window);
    g_assert_nonnull(strstr(copied, "\nValues at time 1\tBarrel\t\t8\t24\t24\t16\t16\n"));

    driver_click(driver_find(window, "Highest"));
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "table.csv", NULL);
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    driver_click(driver_find(window, "Export CSV…"));
    driver_choose_file(path);
    g_autofree char *text = NULL;
    DRIVER_WAIT(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==,
                    "Part,Name,Units,Saved values,'=dry,Present sliders,'=dry minus Saved values,"
                    "Present sliders minus Saved values\n"
                    "Inputs,\"Barrel, at the start\",,16,32,48,16,32\n"
                    "Inputs,\"leak, factor\",,0.5,0.25,0.5,-0.25,0\n"
                    "Inputs,shed.tap,,3,2,3,-1,0\n"
                    "Highest values,Barrel,,16,32,48,16,32\n"
                    "Highest values,leak,,8,8,24,0,16\n"
                    "Highest values,Pond,,22,28,22,6,0\n"
                    "Highest values,filling,,4,6,4,2,0\n");
}

/* The table's elements and scenarios may go at any time. */
static void test_compare_follows_edits(void)
{
    explore(ox_example_load("hares-and-lynx"));
    set_slider("hare fertility", "0.9");
    gesture_press(page(), "Keep as Scenario");
    set_slider("lynx mortality", "0.8");
    gesture_press(page(), "Keep as Scenario");
    gesture_enter("Hard winter");
    gesture_press(card("Hard winter"), "Baseline");
    set_slider("hunting skill", "0.02");
    GtkWidget *window = open_comparison();
    driver_screenshot("scenarios-compare");
    AdwStyleManager *style = adw_style_manager_get_default();
    adw_style_manager_set_color_scheme(style, ADW_COLOR_SCHEME_FORCE_DARK);
    driver_click(driver_find(window, "All Elements"));
    driver_screenshot("scenarios-compare-dark");
    adw_style_manager_set_color_scheme(style, ADW_COLOR_SCHEME_DEFAULT);

    driver_key("Escape");
    DRIVER_WAIT(!driver_peek(NULL, "comparison window"));
    window = open_comparison();
    ox_model_begin(driver_model(), "Delete");
    ox_model_remove(driver_model(), build_id(driver_model(), "lynx mortality"));
    ox_model_commit(driver_model());
    g_assert_null(driver_peek(window, "lynx mortality"));
    driver_key("ctrl+z ctrl+z ctrl+z ctrl+z");
    g_assert_cmpuint(count_scenarios(), ==, 1);
    driver_key("ctrl+z");
    DRIVER_WAIT(!driver_peek(NULL, "comparison window"));
}

/* Scenario k starts at 16k + 1600, and its copies of Barrel end at k + 100. */
static void test_pages(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 4, 1, OX_METHOD_EULER);
    OxId barrel = build_stock(model, "Barrel", 1600);
    build_flow(model, "leak", "Barrel", NULL, "proportional", 0.5);
    build_link(model, "Barrel", "leak", OX_SIGN_PLUS);
    for (int i = 1; i <= 40; i++) {
        g_autofree char *name = g_strdup_printf("copy %d", i);
        build_formula(model, name, "Barrel");
    }
    ox_model_settle(model);
    for (int k = 1; k <= 8; k++)
        ox_scenario_set_value(model, ox_model_add_scenario(model, "Fuller"),
                              (OxAssignment){barrel, "initial", 16 * k + 1600});
    ox_model_set_baseline(model, ox_model_find_scenario(model, "Fuller (2)")->item.id);
    explore(model);
    GtkWidget *window = open_comparison();
    driver_find(window, "106");
    g_assert_null(driver_peek(window, "107"));
    driver_click(driver_find(window, "Next Scenarios"));
    driver_find(window, "+6 (+5.88%)");
    g_assert_null(driver_peek(window, "106"));

    driver_click(driver_find(window, "All Elements"));
    g_assert_null(driver_peek(window, "copy 26"));
    driver_click(driver_find(window, "Next Rows"));
    driver_find(window, "copy 26");
    driver_screenshot("scenarios-pages");
    driver_click(driver_find(window, "Charted"));
    driver_find(window, "Barrel");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/scenarios/keep-and-name", test_keep_and_name);
    driver_add("/scenarios/card", test_card);
    driver_add("/scenarios/troubles", test_troubles);
    driver_add("/scenarios/compare-follows-edits", test_compare_follows_edits);
    driver_add("/scenarios/pages", test_pages);
    driver_add("/scenarios/compare", test_compare);
    return g_test_run();
}
