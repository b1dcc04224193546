/* The Fit page: fitting by hand and by the button, and all that may happen meanwhile. */
#include "draw/layout/place.h"
#include "model/cell-formulas.h"
#include "run/fit/fitting.h"
#include "window/gestures.h"

static GtkWidget *page(void)
{
    return driver_find(shown_sidebar(), "fit page");
}

static void open_page(OxModel *model)
{
    ox_layout_place_missing(model);
    driver_open(model);
    gesture_await_run();
    driver_click(driver_find(GTK_WIDGET(driver_window()), "explore_button"));
    driver_click(driver_find(shown_sidebar(), "Fit"));
    page();
}

static const char *text_of(const char *name)
{
    return gtk_label_get_text(GTK_LABEL(driver_find(page(), name)));
}

static void await_status(const char *pattern)
{
    DRIVER_WAIT(g_pattern_match_simple(pattern, text_of("fit status")));
}

static gboolean shows(GtkWidget *widget, const char *pattern)
{
    gboolean found = GTK_IS_LABEL(widget) &&
                     g_pattern_match_simple(pattern, gtk_label_get_text(GTK_LABEL(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        found |= gtk_widget_get_visible(child) && shows(child, pattern);
    return found;
}

static double shown_error(void)
{
    DRIVER_WAIT(g_str_has_suffix(text_of("fit error"), "%"));
    return g_ascii_strtod(text_of("fit error"), NULL);
}

static double saved(const char *name, const char *key)
{
    return ox_element_get_number(shown_element(name), key);
}

static void drag_slider(const char *name, double from, double to)
{
    GtkWidget *scale = driver_find(shown_results(), name);
    driver_drag(scale, gesture_along(scale, from), gesture_along(scale, to));
}

/* The data come from a rate of 0.3 and a start at 100. */
static OxModel *build_unfitted(void)
{
    OxModel *model = build_decay();
    OxElement *tank = ox_item_copy(ox_model_find(model, "Tank"));
    ox_text_set(&tank->units, "litres");
    ox_model_put(model, tank);
    observe(model, "Tank", 4, 2, 1);
    unsettle(model, "rate", "value", 0.5, 0, 1);
    unsettle(model, "Tank", "initial", 75, 0, 150);
    return model;
}

static void test_by_hand_and_then_by_the_button(void)
{
    open_page(build_unfitted());
    double at_first = shown_error();
    driver_screenshot("fit-before");
    drag_slider("slider rate", 0.5, 0.3);
    DRIVER_WAIT(shown_error() < 0.8 * at_first);
    g_assert_null(ox_model_undo_label(driver_model()));

    gesture_press(page(), "start fit");
    await_status("The error fell from *% to *%. The values are now the model’s own*");
    g_assert_cmpfloat(shown_error(), <, 10);
    double rate = saved("rate", "value");
    g_assert_cmpfloat_with_epsilon(rate, 0.3, 0.02);
    g_assert_cmpfloat_with_epsilon(saved("Tank", "initial"), 100, 5);
    g_assert_false(ox_session_has_overrides(shown_session()));
    GtkWidget *scale = driver_find(shown_results(), "slider rate");
    g_assert_cmpfloat(gtk_range_get_value(GTK_RANGE(scale)), ==, rate);
    g_assert_true(shows(driver_find(page(), "fit rate"), "0.* ± 0.00*"));
    g_assert_true(shows(driver_find(page(), "fit Tank"), "RMSE * litres, 21 points\nBefore: *"));
    gesture_await_run();
    driver_screenshot("fit-after");

    driver_key("ctrl+z");
    g_assert_cmpfloat(saved("rate", "value"), ==, 0.5);
    g_assert_cmpfloat(saved("Tank", "initial"), ==, 75);
    g_assert_null(ox_model_undo_label(driver_model()));
    g_assert_false(ox_session_has_overrides(shown_session()));
    DRIVER_WAIT(shown_error() == at_first);
    g_assert_false(shows(page(), "*±*"));

    driver_key("ctrl+shift+z");
    g_assert_cmpfloat(saved("rate", "value"), ==, rate);
    guint64 revision = ox_model_revision(driver_model());
    gesture_press(page(), "start fit");
    await_status("No better values were found*");
    g_assert_cmpuint(ox_model_revision(driver_model()), ==, revision);
}

static void test_an_unticked_slider_stays_where_it_was_dragged(void)
{
    open_page(build_unfitted());
    gesture_press(driver_find(page(), "fit Tank, at the start"), "Tank, at the start");
    drag_slider("slider Tank", 0.5, 0.7);
    double level =
        ox_session_get_number(shown_session(), shown_element("Tank")->item.id, "initial");
    g_assert_cmpfloat(level, >, 90);
    gesture_press(page(), "start fit");
    await_status("*and that of 1 other slider*");
    g_assert_cmpfloat(saved("Tank", "initial"), ==, level);
    driver_key("ctrl+z");
    g_assert_cmpfloat(saved("Tank", "initial"), ==, 75);
    g_assert_cmpfloat(saved("rate", "value"), ==, 0.5);
}

/* Saving a cell's number changes the model's structure, and the findings must outlast that. */
static void test_a_cell(void)
{
    OxModel *model = build_decay();
    build_dimension(model, "Site", "north south");
    build_array(model, "Tank", "Site");
    build_array(model, "leak", "Site");
    OxId rate = build_array(model, "rate", "Site");
    ox_model_set_cell(model, rate, 1, "0.7", NULL);
    observe(model, "Tank[south]", 4, 1, 1);
    unsettle(model, "rate", "value[south]", 0.1, 0, 2);
    open_page(model);
    gesture_press(page(), "start fit");
    await_status("The error fell*");
    g_assert_true(shows(driver_find(page(), "fit rate[south]"), "* ± *"));
    g_assert_cmpfloat_with_epsilon(ox_model_get_number(model, rate, "value[south]"), 0.7, 0.03);
    g_assert_cmpfloat(ox_model_get_number(model, rate, "value[north]"), ==, 0.3);
    driver_key("ctrl+z");
    g_assert_cmpfloat(ox_model_get_number(model, rate, "value[south]"), ==, 0.1);
    g_assert_null(ox_model_undo_label(model));
}

static void test_by_keyboard_and_in_playback(void)
{
    open_page(build_unfitted());
    gesture_press(shown_results(), "Step");
    gesture_press(shown_results(), "Step");
    drag_slider("slider rate", 0.5, 0.8);
    g_assert_cmpuint(ox_session_get_marks(shown_session())->len, ==, 1);
    driver_click(driver_find(shown_sidebar(), "Fit"));
    gtk_widget_child_focus(page(), GTK_DIR_TAB_FORWARD);
    driver_key("Return");
    await_status("The error fell*");
    g_assert_false(ox_session_in_playback(shown_session()));
    g_assert_cmpfloat_with_epsilon(saved("rate", "value"), 0.3, 0.02);
    driver_key("Tab space");
    await_status("Tick the data to match.");
    g_assert_false(gtk_widget_get_sensitive(driver_find(page(), "start fit")));
}

/* Its fit takes far longer than anything that a test does meanwhile. */
static OxModel *build_slow(void)
{
    OxModel *model = build_unfitted();
    build_time(model, 10, 5e-5, OX_METHOD_RK4);
    return model;
}

static void begin_slow_fit(void)
{
    gesture_press(page(), "start fit");
    driver_find(page(), "Stop");
    GtkWidget *bar = driver_find_type(page(), GTK_TYPE_PROGRESS_BAR);
    DRIVER_WAIT(gtk_progress_bar_get_fraction(GTK_PROGRESS_BAR(bar)) > 0);
}

static void test_what_stops_a_fit(void)
{
    open_page(build_slow());
    begin_slow_fit();
    driver_screenshot("fit-working");
    gesture_press(page(), "Stop");
    await_status("The fit was stopped, and has changed nothing.");

    begin_slow_fit();
    drag_slider("slider rate", 0.5, 0.8);
    driver_find(NULL, "The fit was stopped, as what it was fitting has changed");
    g_assert_null(driver_peek(page(), "Stop"));

    begin_slow_fit();
    ox_model_begin(driver_model(), "Move");
    OX_MODEL_SET(driver_model(), OxElement, shown_element("rate")->item.id, at, ((OxPoint){9, 9}));
    ox_model_commit(driver_model());
    ox_session_step(shown_session());
    g_assert_nonnull(driver_peek(page(), "Stop"));
    ox_model_begin(driver_model(), "Delete");
    ox_model_remove(driver_model(), shown_element("Tank")->item.id);
    ox_model_commit(driver_model());
    driver_find(page(), "Go to Data");
    driver_key("ctrl+z");
    g_assert_cmpfloat(saved("rate", "value"), ==, 0.5);

    begin_slow_fit();
    gpointer document = driver_document();
    g_object_add_weak_pointer(document, &document);
    driver_close();
    DRIVER_WAIT(!document);
}

static void test_empty_states(void)
{
    open_page(build_decay());
    driver_screenshot("fit-no-data");
    GtkWidget *fit_page = page();
    gesture_press(fit_page, "Go to Data");
    DRIVER_WAIT(!gtk_widget_get_mapped(fit_page));

    ox_model_begin(driver_model(), "Add Data");
    observe(driver_model(), "Tank", 4, 2, 1);
    ox_model_commit(driver_model());
    driver_click(driver_find(shown_sidebar(), "Fit"));
    g_assert_cmpfloat(shown_error(), <, 10);
    g_assert_true(shows(page(), "The model has no sliders yet*"));
    g_assert_false(gtk_widget_get_sensitive(driver_find(page(), "start fit")));
    driver_screenshot("fit-no-sliders");
    gesture_press(shown_results(), "Make Sliders");
    driver_find(page(), "fit rate");
    g_assert_true(gtk_widget_get_sensitive(driver_find(page(), "start fit")));
}

static void test_warnings_in_a_small_dark_window(void)
{
    static const OxPoint late[] = {{5, 7}, {11, 1}, {12, 0.8}};
    OxModel *model = build_unfitted();
    add_data(model, "leak", late, G_N_ELEMENTS(late));
    add_constant(model, "<b>a_name_that_is_far_too_long_for_one_line_of_the_page</b> & more", 1);
    unsettle(model, "<b>a_name_that_is_far_too_long_for_one_line_of_the_page</b> & more", "value",
             1, 0, 2);
    unsettle(model, "Tank", "initial", 75, 0, 90);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    open_page(model);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    driver_settle();
    int width = gtk_widget_get_width(shown_sidebar());
    gesture_press(page(), "start fit");
    await_status("The error fell*See * warnings below.");
    GtkWidget *remarks = driver_find(page(), "fit remarks");
    g_assert_true(shows(remarks, "“Tank, at the start” ended at the top of its range*"));
    g_assert_true(shows(remarks, "“<b>a_name*</b> & more” has no effect*"));
    g_assert_true(shows(remarks, "2 points lie outside the run*"));
    gesture_await_run();
    driver_screenshot("fit-small");
    driver_key("Tab Tab Tab Tab Tab Tab Tab");
    g_assert_true(gtk_widget_is_ancestor(gtk_window_get_focus(driver_window()), remarks));
    driver_screenshot("fit-small-warnings");
    g_assert_cmpint(gtk_widget_get_width(shown_sidebar()), ==, width);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

static void test_many_sliders(void)
{
    OxModel *model = build_decay();
    observe(model, "Tank", 4, 2, 1);
    for (guint i = 0; i < 20; i++) {
        g_autofree char *name = g_strdup_printf("other %u", i);
        add_constant(model, name, 1);
        unsettle(model, name, "value", 1, 0, 2);
    }
    unsettle(model, "rate", "value", 0.5, 0, 1);
    open_page(model);
    await_status("A fit needs at least one ticked slider.");
    g_assert_true(shows(page(), "9 more; search*"));
    gesture_type_into(page(), "find sliders", "rat");
    gesture_press(driver_find(page(), "fit rate"), "rate");
    driver_screenshot("fit-search");
    gesture_press(page(), "start fit");
    await_status("The error fell*");
    g_assert_cmpfloat_with_epsilon(saved("rate", "value"), 0.3, 0.02);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/fit/by-hand-and-then-by-the-button", test_by_hand_and_then_by_the_button);
    driver_add("/fit/an-unticked-slider-stays-where-it-was-dragged",
               test_an_unticked_slider_stays_where_it_was_dragged);
    driver_add("/fit/a-cell", test_a_cell);
    driver_add("/fit/by-keyboard-and-in-playback", test_by_keyboard_and_in_playback);
    driver_add("/fit/what-stops-a-fit", test_what_stops_a_fit);
    driver_add("/fit/empty-states", test_empty_states);
    driver_add("/fit/warnings-in-a-small-dark-window", test_warnings_in_a_small_dark_window);
    driver_add("/fit/many-sliders", test_many_sliders);
    return g_test_run();
}
