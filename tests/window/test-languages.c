/* The main views fit a window of 1024 × 700 in the language that the argument names, or from
 * right to left if it is "rtl". */
#include "app/examples.h"
#include "app/panels/sidebar.h"
#include "app/window.h"
#include "draw/layout/place.h"
#include "expr/language.h"
#include "support/build.h"
#include "window/gestures.h"

#include <glib/gi18n.h>

#define WIDTH 1024
#define HEIGHT 700
#define SIDEBAR_WIDTH (WIDTH * 3 / 10)

static const char *language;

static int least(GtkWidget *widget, GtkOrientation orientation, int other_size)
{
    int size = 0;
    gtk_widget_measure(widget, orientation, other_size, &size, NULL, NULL, NULL);
    return size;
}

static void check_size(const char *view, GtkWidget *widget, int width)
{
    int needs_width = least(widget, GTK_ORIENTATION_HORIZONTAL, -1);
    int needs_height = least(widget, GTK_ORIENTATION_VERTICAL, MAX(width, needs_width));
    if (needs_width > width || needs_height > HEIGHT) {
        g_test_message("%s: %s needs %d × %d", view, gtk_widget_get_name(widget), needs_width,
                       needs_height);
        g_test_fail();
    }
}

/* A wrapping label breaks a word that is too long for it, sooner than ask for more room. */
static void check_label(const char *view, GtkLabel *label)
{
    PangoLayout *layout = gtk_label_get_layout(label);
    const char *text = pango_layout_get_text(layout);
    if (pango_layout_is_ellipsized(layout))
        g_test_message("%s: “%s” is shortened", view, text);
    int height;
    pango_layout_get_pixel_size(layout, NULL, &height);
    if (height > gtk_widget_get_height(GTK_WIDGET(label)) + 1) {
        g_test_message("%s: the last line of “%s” is cut off", view, text);
        g_test_fail();
    }
    for (int i = 1; i < pango_layout_get_line_count(layout); i++) {
        const char *start = text + pango_layout_get_line_readonly(layout, i)->start_index;
        if (g_unichar_isalpha(g_utf8_get_char(start)) &&
            g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(start)))) {
            g_test_message("%s: a word of “%s” is broken", view, text);
            g_test_fail();
        }
    }
}

static void check_popover_holds_content(const char *view, GtkPopover *popover)
{
    GtkWidget *content = gtk_popover_get_child(popover);
    int width = gtk_widget_get_width(gtk_widget_get_parent(content));
    if (least(content, GTK_ORIENTATION_VERTICAL, width) >
        gtk_widget_get_height(gtk_widget_get_parent(content))) {
        g_test_message("%s: a popover cuts off its content", view);
        g_test_fail();
    }
}

static void check_tree(const char *view, GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (GTK_IS_NATIVE(widget))
        check_size(view, widget, WIDTH);
    if (g_str_equal(gtk_widget_get_name(widget), "sidebar"))
        check_size(view, widget, SIDEBAR_WIDTH);
    if (GTK_IS_POPOVER(widget))
        check_popover_holds_content(view, GTK_POPOVER(widget));
    if (GTK_IS_LABEL(widget))
        check_label(view, GTK_LABEL(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        check_tree(view, child);
}

static void check_view(const char *view)
{
    driver_settle();
    g_autofree char *shot = g_strconcat(language, "-", view, NULL);
    driver_screenshot(shot);
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *each = windows; each; each = each->next)
        check_tree(view, each->data);
}

static void open_small(OxModel *model)
{
    OxWindow *window = ox_window_new(GTK_APPLICATION(g_application_get_default()));
    gtk_window_set_default_size(GTK_WINDOW(window), WIDTH, HEIGHT);
    if (model) {
        g_autoptr(OxDocument) document = ox_document_new(model, NULL, NULL);
        ox_window_show_document(window, document);
    }
    gtk_window_present(GTK_WINDOW(window));
    driver_focus(GTK_WIDGET(window));
}

static void open_running(const char *example)
{
    open_small(ox_example_load(example));
    gesture_await_run();
}

static void activate(const char *action, const char *tab)
{
    g_assert_true(
        gtk_widget_activate_action(GTK_WIDGET(driver_window()), action, tab ? "s" : NULL, tab));
}

static void check_inspector(const char *view, const char *element)
{
    ox_document_select(driver_document(), shown_element(element)->item.id);
    check_view(view);
}

static void check_popover(const char *view, GtkWidget *within, const char *name)
{
    GtkWidget *button = gtk_widget_get_ancestor(driver_find(within, name), GTK_TYPE_MENU_BUTTON);
    gtk_menu_button_popup(GTK_MENU_BUTTON(button));
    check_view(view);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(button));
}

static void check_dialog(const char *view, const char *action)
{
    GtkWindow *window = driver_window();
    activate(action, NULL);
    check_view(view);
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *each = windows; each; each = each->next)
        if (each->data != window)
            gtk_window_destroy(each->data);
}

static void test_start(void)
{
    g_assert_true(g_str_equal(language, "rtl") || !g_str_equal(_("Flow"), "Flow"));
    open_small(NULL);
    check_view("start");
}

static void test_model(void)
{
    static const char *const tabs[][2] = {
        {"win.explore", "scenarios"}, {"win.explore", "sweep"}, {"win.explore", "data"},
        {"win.explore", "fit"},       {"win.lesson", "about"},  {"win.lesson", "story"},
        {"win.lesson", "predict"},    {"win.lesson", "checks"},
    };
    open_running("hares-and-lynx");
    ox_sidebar_show(shown_sidebar(), "inspector");
    check_view("model");
    check_inspector("stock", "Hares");
    check_inspector("flow", "hare births");
    check_popover("rules", shown_sidebar(), "more rules");
    activate("win.show-trace", NULL);
    check_view("trace");
    ox_sidebar_show(shown_sidebar(), "loops");
    check_view("loops");
    check_popover("run-settings", shown_results(), _("Time Settings"));
    check_popover("menu", NULL, "menu_button");
    for (guint i = 0; i < G_N_ELEMENTS(tabs); i++) {
        activate(tabs[i][0], tabs[i][1]);
        check_view(tabs[i][1]);
    }
    activate("win.explore", "sweep");
    gesture_press(shown_sidebar(), _("Bands"));
    DRIVER_WAIT(driver_peek(shown_sidebar(), _("What matters most")));
    check_view("bands");
    check_dialog("export", "win.export");
    check_dialog("shortcuts", "win.show-help-overlay");
}

static OxModel *build_unfinished(void)
{
    OxModel *model = ox_model_new();
    build_conveyor(model, "مخزون المياه", 2.5);
    build_flow(model, "זרימה (פנימה)", NULL, "مخزون المياه", "overflow", 0.25);
    build_converter(model, "קצב", "constant", -1.5);
    build_formula(model, "total", "-2 * (קצב + 1)");
    build_link(model, "קצב", "זרימה (פנימה)", OX_SIGN_PLUS);
    ox_layout_place_missing(model);
    return model;
}

static int place_of(GtkLabel *label, const char *word)
{
    PangoRectangle place;
    const char *text = gtk_label_get_text(label);
    pango_layout_index_to_pos(gtk_label_get_layout(label), (int)(strstr(text, word) - text),
                              &place);
    return place.x;
}

static void test_unfinished(void)
{
    open_small(build_unfinished());
    check_inspector("conveyor", "مخزون المياه");
    check_inspector("rule", "זרימה (פנימה)");
    check_inspector("formula", "total");
    g_assert_cmpint(gtk_widget_get_direction(driver_find(shown_sidebar(), "formula")), ==,
                    GTK_TEXT_DIR_LTR);
    ox_document_select(driver_document(), shown_link("קצב", "זרימה (פנימה)")->item.id);
    check_view("link");
    GtkLabel *ends = GTK_LABEL(driver_find(shown_sidebar(), "link ends"));
    g_assert_cmpint(place_of(ends, "קצב"), <, place_of(ends, "זרימה"));
    activate("win.show-problems", NULL);
    check_view("problems");
}

static void test_table(void)
{
    open_running("fishery");
    ox_sidebar_show(shown_sidebar(), "inspector");
    check_inspector("table", "room to grow");
}

static void test_network(void)
{
    open_running("rectifier");
    ox_sidebar_show(shown_sidebar(), "inspector");
    check_inspector("network", "C1");
    check_popover("network-settings", shown_results(), _("Time Settings"));
}

static void test_classroom(void)
{
    open_running("closing-the-tap");
    activate("win.lesson", "predict");
    check_view("prediction");
    activate("win.lesson", "story");
    gesture_press(shown_sidebar(), _("Make a Story for Me"));
    check_view("story-steps");
    activate("win.lesson", "checks");
    gesture_press(shown_sidebar(), _("Add Check"));
    check_view("check-form");
    check_dialog("manual", "win.manual");
    driver_close();

    open_small(NULL);
    activate("win.guide", NULL);
    check_view("guide");
}

static double left_of(GtkWidget *widget)
{
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(driver_window()), &bounds));
    return (double)bounds.origin.x;
}

static void test_direction(void)
{
    open_running("leaky-bucket");
    g_assert_cmpfloat(left_of(shown_sidebar()), <, left_of(GTK_WIDGET(shown_canvas())));
    g_assert_cmpint(gtk_widget_get_direction(GTK_WIDGET(shown_chart(0))), ==, GTK_TEXT_DIR_LTR);

    GtkWidget *scrubber = driver_find(shown_results(), "scrubber");
    GtkAdjustment *time = gtk_range_get_adjustment(GTK_RANGE(scrubber));
    driver_click_at(scrubber, gesture_along(scrubber, 0.2));
    DRIVER_WAIT(gtk_adjustment_get_value(time) < gtk_adjustment_get_upper(time) / 2);
}

int main(int argc, char **argv)
{
    language = argv[argc - 1];
    gboolean mirrored = g_str_equal(language, "rtl");
    /* Any locale but C lets LANGUAGE choose the words, and all three languages have a comma. */
    if (!mirrored)
        g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
    g_setenv("LANGUAGE", mirrored ? "he" : language, TRUE);
    ox_language_init();
    driver_init(&argc, &argv);
    if (mirrored)
        driver_add("/languages/direction", test_direction);
    driver_add("/languages/start", test_start);
    driver_add("/languages/model", test_model);
    driver_add("/languages/unfinished", test_unfinished);
    driver_add("/languages/table", test_table);
    driver_add("/languages/network", test_network);
    driver_add("/languages/classroom", test_classroom);
    return g_test_run();
}
