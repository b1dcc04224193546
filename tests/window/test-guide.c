/* The guide from the start page to its end, by pointer and keys alone; and the terms. */
#include "app/guide/guide.h"
#include "model/lessons/bathtub.h"
#include "support/build.h"
#include "window/gestures.h"

static GtkWidget *card(void)
{
    return driver_find(GTK_WIDGET(driver_window()), "guide");
}

static const char *advice(void)
{
    return gtk_label_get_text(GTK_LABEL(driver_find(card(), "guide advice")));
}

static void await_advice(const char *words, OxTerm term)
{
    DRIVER_WAIT(strstr(advice(), words));
    g_assert_nonnull(driver_peek(card(), ox_term_meaning(term)));
}

static GtkWidget *marked(GtkWidget *within, const char *control)
{
    DRIVER_WAIT(gtk_widget_has_css_class(driver_find(within, control), "guide-mark"));
    return driver_find(within, control);
}

static OxPoint beside(const char *name, double x, double y)
{
    return ox_point_add(shown_element(name)->at, (OxPoint){x, y});
}

static void start_guide(int width, int height)
{
    driver_open(NULL);
    gtk_window_set_default_size(driver_window(), width, height);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= width);
    driver_settle();
    gesture_press(NULL, "start_guide");
    await_advice("Stock tool", OX_TERM_STOCK);
    driver_settle();
}

static void draw_tub(void)
{
    driver_screenshot("guide-stock");
    g_assert_nonnull(strstr(gtk_widget_get_tooltip_text(driver_find(NULL, "tool-stock")),
                            ox_term_meaning(OX_TERM_STOCK)));
    driver_click(marked(NULL, "tool-stock"));
    gesture_click((OxPoint){390, 160});
    g_assert_nonnull(driver_peek(card(), "Step 1 of 9"));
    gesture_enter("Water");
    await_advice("from empty canvas into “Water”", OX_TERM_FLOW);
    g_assert_false(gtk_widget_has_css_class(driver_find(NULL, "tool-stock"), "guide-mark"));
    marked(NULL, "tool-flow");
    driver_screenshot("guide-tap");

    gesture_draw_flow("tap", beside("Water", 0, 0), beside("Water", -240, 0));
    await_advice("“tap” runs out of “Water”", OX_TERM_FLOW);
    driver_screenshot("guide-backwards");
    driver_key("ctrl+z");
    await_advice("Give the flow a name", OX_TERM_FLOW);
    gesture_draw_flow("tap", beside("Water", -240, 0), beside("Water", 0, 0));
    await_advice("out to empty canvas", OX_TERM_FLOW);
    gesture_draw_flow("drain", beside("Water", 0, 0), beside("Water", 240, 0));
}

static void close_loop(void)
{
    await_advice("to the valve of “drain”", OX_TERM_POLARITY);
    driver_screenshot("guide-link");
    gesture_draw_link("Water", "tap");
    await_advice("a reinforcing loop", OX_TERM_REINFORCING);
    driver_screenshot("guide-reinforcing");
    driver_key("Delete");
    driver_click(marked(NULL, "tool-link"));
    gesture_drag(beside("Water", 0, 0), beside("drain", 0, 0));
    await_advice("the loop B1", OX_TERM_BALANCING);
    driver_screenshot("guide-badge");
    gesture_double_click(ox_box_centre(ox_scene_badge_box(shown_scene(), "B1")));
    gesture_enter("Draining");
}

static void add_setting(void)
{
    await_advice("Variable tool", OX_TERM_CONVERTER);
    driver_screenshot("guide-setting");
    driver_click(marked(NULL, "tool-variable"));
    gesture_click(beside("tap", -60, -75));
    gesture_enter("tap setting");
    await_advice("from “tap setting” to the valve of “tap”", OX_TERM_CONVERTER);
    gesture_draw_link("tap setting", "tap");
    await_advice("type 20", OX_TERM_CONVERTER);
    gesture_select("tap setting");
    marked(shown_sidebar(), "number value");
    gesture_fill(shown_sidebar(), "number value", "20");
}

/* The drain takes a tenth, so the level settles at ten times the tap. */
static void assert_level_settles(void)
{
    gesture_await_run();
    const OxResults *results = ox_session_get_results(shown_session());
    double tap =
        ox_session_get_number(shown_session(), shown_element("tap setting")->item.id, "value");
    double level = ox_results_value(results, ox_results_n_rows(results) - 1,
                                    ox_results_column_of(results, shown_element("Water")->item.id));
    g_assert_cmpfloat_with_epsilon(level, 10 * tap, 0.05);
}

static void try_it_out(void)
{
    await_advice("tick Chart", OX_TERM_BALANCING);
    assert_level_settles();
    gesture_select("drain");
    driver_click(marked(shown_sidebar(), "charted"));
    await_advice("Slider in the inspector", OX_TERM_CONVERTER);
    gesture_select("tap setting");
    marked(shown_sidebar(), "slider for value");
    driver_screenshot("guide-slider");
    gesture_press(shown_sidebar(), "slider for value");
    GtkWidget *scale = marked(shown_results(), "scale");
    driver_settle();
    driver_screenshot("guide-scale");
    driver_drag(scale, gesture_along(scale, 0.4), gesture_along(scale, 0.7));
    await_advice("Play button", OX_TERM_DT);
    assert_level_settles();
    driver_screenshot("guide-play");
    driver_click(marked(shown_results(), "play"));
}

static void test_to_the_end(void)
{
    start_guide(1024, 700);
    int height = gtk_widget_get_height(card());
    draw_tub();
    close_loop();
    add_setting();
    try_it_out();
    await_advice("You built", OX_TERM_REINFORCING);
    g_assert_cmpint(gtk_widget_get_height(card()), ==, height);
    driver_screenshot("guide-done");
    OxWindow *window = OX_WINDOW(driver_window());
    driver_click(driver_find(card(), "See the Examples"));
    g_assert_false(ox_window_is_guided(window));
    g_assert_null(driver_peek(GTK_WIDGET(window), "guide spot"));
    GtkWindow *gallery = GTK_WINDOW(driver_find_type(NULL, ADW_TYPE_WINDOW));
    g_assert_cmpstr(gtk_window_get_title(gallery), ==, "Examples");
}

static void type_line(const char *line)
{
    driver_key("ctrl+l");
    gesture_enter(line);
    driver_key("Escape");
}

static void type_number(const char *number)
{
    driver_key("alt+Return");
    gesture_enter(number);
}

/* As the manual and the spoken advice have it. */
static void test_typed(void)
{
    start_guide(1024, 700);
    driver_key("a");
    gesture_enter("Water");
    driver_key("shift+s");
    type_number("100");
    type_line("Water <- tap +");
    driver_key("shift+f");
    type_line("Water <- drain -");
    driver_key("shift+f");
    type_line("Water -> drain +");
    await_advice("the loop B1", OX_TERM_BALANCING);
    driver_key("ctrl+2");
    gesture_enter("Draining");
    driver_key("Escape");
    type_line("tap <- tap setting +");
    await_advice("type 20", OX_TERM_CONVERTER);
    type_number("20");
    await_advice("tick Chart", OX_TERM_BALANCING);
    assert_level_settles();
}

static void test_skipping(void)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    start_guide(1400, 900);
    gesture_draw_stock("Tea", (OxPoint){500, 200});
    GtkWidget *tool = marked(NULL, "tool-flow");
    driver_screenshot("guide-dark");
    driver_key("alt+g");
    DRIVER_WAIT(!driver_peek(NULL, "guide"));
    driver_settle();
    g_assert_false(gtk_widget_has_css_class(tool, "guide-mark"));
    g_assert_true(canvas_has_focus());
    gesture_draw_flow("sipping", beside("Tea", 0, 0), beside("Tea", 240, 0));

    /* Begun again, it leaves that work alone. */
    OxWindow *first = OX_WINDOW(driver_window());
    gtk_widget_activate_action(GTK_WIDGET(first), "win.guide", NULL);
    g_assert_true(gtk_widget_get_root(driver_find(NULL, "Step 1 of 9")) != GTK_ROOT(first));
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

static void read_term_by_keys(OxTerm term)
{
    driver_settle();
    GtkWidget *button = driver_find(shown_sidebar(), ox_term_meaning(term));
    gtk_widget_grab_focus(button);
    driver_key("space");
    GtkWidget *popover = driver_find_type(button, GTK_TYPE_POPOVER);
    g_assert_nonnull(driver_find(popover, ox_term_meaning(term)));
    driver_screenshot("guide-term");
    driver_key("Escape");
    DRIVER_WAIT(!gtk_widget_get_mapped(popover));
}

static void test_terms(void)
{
    driver_open(build_predator_and_prey());
    gesture_await_run();
    ox_document_select(driver_document(), shown_element("Prey")->item.id);
    read_term_by_keys(OX_TERM_STOCK);
    ox_document_select(driver_document(), shown_element("births")->item.id);
    read_term_by_keys(OX_TERM_FLOW);
    ox_document_select(driver_document(), shown_element("birth rate")->item.id);
    read_term_by_keys(OX_TERM_CONVERTER);
    ox_document_select(driver_document(), shown_link("Prey", "births")->item.id);
    read_term_by_keys(OX_TERM_POLARITY);
    gesture_press(shown_results(), "Time Settings");
    g_assert_nonnull(driver_find(shown_results(), ox_term_meaning(OX_TERM_DT)));
    driver_screenshot("guide-dt");
    driver_key("Escape");
    gesture_press(shown_sidebar(), "Loops 5");
    read_term_by_keys(OX_TERM_REINFORCING);
    read_term_by_keys(OX_TERM_BALANCING);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/guide/to-the-end", test_to_the_end);
    driver_add("/guide/typed", test_typed);
    driver_add("/guide/skipping", test_skipping);
    driver_add("/guide/terms", test_terms);
    return g_test_run();
}
