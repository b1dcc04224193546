/* Drawing a network on the canvas, by pointer and by keyboard. */
#include "app/canvas/circuit/words.h"
#include "app/canvas/context-items.h"
#include "app/canvas/speech.h"
#include "app/examples.h"
#include "draw/circuit/circuit.h"
#include "model/charted.h"
#include "run/network/steady.h"
#include "window/gestures-circuit.h"

#define AT(x, y) ((OxPoint){(x), (y)})

static guint count(OxItemType type)
{
    return ox_model_items(driver_model(), type)->len;
}

static guint64 revision(void)
{
    return ox_model_revision(driver_model());
}

static void assert_at(OxPoint point, double x, double y)
{
    g_assert_cmpfloat(point.x, ==, x);
    g_assert_cmpfloat(point.y, ==, y);
}

static void assert_one_step_since(guint64 before)
{
    guint64 after = revision();

    g_assert_cmpuint(after, !=, before);
    driver_key("ctrl+z");
    g_assert_cmpuint(revision(), ==, before);
    driver_key("ctrl+shift+z");
    g_assert_cmpuint(revision(), ==, after);
}

static void assert_label_has(GtkWidget *label, const char *words)
{
    g_assert_nonnull(label);
    g_assert_nonnull(strstr(gtk_label_get_text(GTK_LABEL(label)), words));
}

static OxId put(OxModel *model, const char *kind, OxPoint at, int turns)
{
    OxId part = ox_network_add_part(model, ox_component_find(kind, NULL), at);

    OX_MODEL_SET(model, OxElement, part, turns, turns);
    return part;
}

/* 10 V across two equal resistors, whose midpoint is a wire from (440, 100) to (700, 160). */
static void open_divider(void)
{
    OxModel *model = ox_network_model_new();
    OxId source = put(model, "voltage_source", AT(240, 200), 1);
    OxId upper = put(model, "resistor", AT(400, 100), 0);
    OxId lower = put(model, "resistor", AT(700, 200), 1);
    OxId ground = put(model, "ground", AT(240, 340), 0);

    ox_network_add_wire(model, (OxPin){source, 0}, (OxPin){upper, 0});
    ox_network_add_wire(model, (OxPin){upper, 1}, (OxPin){lower, 0});
    ox_network_add_wire(model, (OxPin){lower, 1}, (OxPin){source, 1});
    ox_network_add_wire(model, (OxPin){source, 1}, (OxPin){ground, 0});
    driver_open(model);
}

static void test_placing(void)
{
    driver_open(ox_network_model_new());
    driver_find(NULL, "Pick a part and click to place it");
    driver_screenshot("circuit-empty");
    guint64 before = revision();
    gesture_place_part("Voltage source, sine", "r", AT(243, 198));
    g_assert_cmpint(ox_part_component(shown_element("V1"))->wave, ==, OX_WAVE_SINE);
    assert_at(shown_port("V1.p"), 240, 160);
    assert_one_step_since(before);

    gesture_place_part("Diode", "f", AT(400, 100));
    assert_at(shown_port("D1.p"), 440, 100);
    gesture_place_part("Ground", NULL, AT(240, 280));
    g_assert_true(ports_are_joined("ground1", "V1.n"));
    gesture_place_part("Tank", NULL, AT(600, 200));
    g_assert_nonnull(shown_element("tank1"));

    before = revision();
    gesture_take_part("Resistor");
    driver_key("Escape");
    gesture_click(AT(600, 400));
    g_assert_cmpuint(revision(), ==, before);
}

static void drag_onto_canvas(GtkWidget *button, OxPoint at)
{
    driver_move(button, AT(15, 15));
    driver_press(1);
    driver_move(button, AT(40, 30));
    gesture_move(at);
    driver_release(1);
}

static void test_dragging_from_palette(void)
{
    driver_open(ox_network_model_new());
    drag_onto_canvas(driver_find(driver_find(NULL, "palette"), "Capacitor"), AT(400, 200));
    assert_at(shown_element("C1")->at, 400, 200);

    driver_click(driver_find(NULL, "All Parts"));
    GtkWidget *catalogue = driver_find(NULL, "catalogue");
    driver_screenshot("circuit-catalogue");
    driver_click(driver_find(catalogue, "Translational"));
    drag_onto_canvas(driver_find(catalogue, "Spring"), AT(400, 100));
    assert_at(shown_element("spring1")->at, 400, 100);
    g_assert_null(driver_peek(NULL, "catalogue"));
}

static void test_series_and_moving(void)
{
    open_divider();
    gesture_take_part("Inductor");
    gesture_move(AT(560, 100));
    driver_screenshot("circuit-series");
    guint64 before = revision();
    gesture_click(AT(560, 100));
    g_assert_true(ports_are_joined("R1.n", "L1.p") && ports_are_joined("L1.n", "R2.p"));
    g_assert_false(ports_are_joined("L1.p", "L1.n"));
    assert_one_step_since(before);

    gesture_place_part("Capacitor", "r", AT(480, 180));
    before = revision();
    gesture_drag(AT(480, 180), AT(480, 140));
    g_assert_true(ports_are_joined("C1.p", "R1.n"));
    assert_one_step_since(before);
    driver_key("Delete");
    g_assert_null(ox_model_find(driver_model(), "node1"));
    g_assert_true(ports_are_joined("R1.n", "L1.p"));
}

static void test_wires(void)
{
    open_divider();
    gesture_place_part("Capacitor", NULL, AT(500, 180));
    guint64 before = revision();
    gesture_drag(shown_port("C1.n"), AT(600, 100));
    assert_at(shown_element("node1")->at, 600, 100);
    g_assert_true(ports_are_joined("C1.n", "R2.p"));
    assert_one_step_since(before);

    gesture_take_part("Diode");
    gesture_drag(shown_port("C1.p"), AT(340, 180));
    driver_key("Escape");
    g_assert_null(ox_model_find(driver_model(), "D1"));
    gesture_drag(shown_element("node2")->at, shown_port("ground1"));
    g_assert_true(ports_are_joined("C1.p", "V1.n"));
    g_assert_null(ox_model_find(driver_model(), "node2"));
    driver_screenshot("circuit-wires");
}

static void test_refusal_and_escape(void)
{
    open_divider();
    gesture_place_part("Heat capacity", NULL, AT(500, 170));
    guint64 before = revision();
    gesture_hold(shown_port("body1"), shown_port("R2.p"));
    assert_label_has(driver_find(NULL, "canvas-reason"), "Thermal and Electrical");
    driver_screenshot("circuit-refused");
    driver_release(1);
    gesture_hold(shown_port("R1.p"), AT(400, 200));
    driver_key("Escape");
    driver_release(1);
    g_assert_cmpuint(revision(), ==, before);
}

static void test_editing_a_wire(void)
{
    open_divider();
    guint64 before = revision();
    gesture_drag(AT(560, 100), AT(560, 130));
    OxId wire = g_array_index(ox_document_get_selection(driver_document()), OxId, 0);
    g_assert_cmpuint(ox_scene_hit(shown_scene(), AT(560, 130), NULL).item, ==, wire);
    assert_one_step_since(before);

    before = revision();
    gesture_hold(shown_port("R2.p"), shown_port("R2.n"));
    driver_screenshot("circuit-reattach");
    driver_release(1);
    g_assert_true(ports_are_joined("R1.n", "R2.n"));
    g_assert_false(ports_are_joined("R1.n", "R2.p"));
    assert_one_step_since(before);
    driver_key("ctrl+z");
    gesture_click(AT(560, 130));
    driver_key("Delete");
    g_assert_cmpuint(count(OX_ITEM_WIRE), ==, 3);
}

static void test_keyboard(void)
{
    driver_open(ox_network_model_new());
    driver_key("a");
    driver_type("sine");
    driver_screenshot("circuit-prompt");
    driver_key("Return r");
    g_assert_cmpfloat(shown_element("V1")->turns, ==, 1);
    driver_key("a");
    gesture_enter("r");
    OxPoint at = shown_element("R1")->at;
    driver_key("Right shift+Up");
    assert_at(shown_element("R1")->at, at.x + 10, at.y - 40);

    driver_key("c");
    gesture_enter("p V1.p");
    gesture_enter("r1.n v1.n");
    gesture_enter("R1.q V1.n");
    driver_find(NULL, "Choose a port: R1.p, R1.n, R1.heatPort.");
    driver_key("Escape");
    g_assert_true(ports_are_joined("R1.p", "V1.p") && ports_are_joined("R1.n", "V1.n"));
    g_autofree char *details = ox_speech_details(driver_document());
    g_assert_nonnull(strstr(details, "resistance: 1 kΩ. R1.p is connected to V1.p."));

    driver_key("Escape Tab Tab Tab");
    g_autofree char *name = ox_speech_name(driver_document());
    g_assert_true(g_str_has_prefix(name, "Wire from R1."));
    gesture_double_click(AT(700, 100));
    gesture_enter("ground");
    assert_at(shown_element("ground1")->at, 700, 100);
}

static void test_clipboard(void)
{
    open_divider();
    guint64 before = revision();
    driver_key("ctrl+a ctrl+c ctrl+v");
    g_assert_true(ports_are_joined("R3.n", "R4.p") && ports_are_joined("V2.n", "ground2"));
    g_assert_cmpfloat(fmod(shown_element("R3")->at.x, OX_NETWORK_GRID), ==, 0);
    assert_one_step_since(before);

    driver_close();
    driver_open(ox_example_load("overtime"));
    driver_key("ctrl+v");
    assert_label_has(driver_last_toast(), "only go into a network");
    driver_key("ctrl+a ctrl+c");
    driver_close();
    open_divider();
    driver_key("ctrl+v");
    assert_label_has(driver_last_toast(), "cannot go into a network");
    g_assert_cmpuint(count(OX_ITEM_ELEMENT), ==, 4);
}

static const char *probed_name(void)
{
    GtkWidget *view = driver_find_type(driver_find(NULL, "probe"), OX_TYPE_CHART_VIEW);

    return ox_chart_scene_series(ox_chart_view_get_scene(OX_CHART_VIEW(view)), 0)->name;
}

static void test_charting(void)
{
    open_divider();
    gesture_await_run();
    guint64 before = revision();
    gesture_click(AT(560, 100));
    g_assert_cmpstr(probed_name(), ==, "R2.p.v");
    gesture_select("R1");
    g_assert_cmpstr(probed_name(), ==, "R1.v");
    gesture_press(driver_find(NULL, "probe"), "current");
    g_assert_cmpstr(probed_name(), ==, "R1.i");
    driver_screenshot("circuit-probe");
    g_assert_cmpuint(revision(), ==, before);

    gesture_press(NULL, "probe-keep");
    g_autoptr(GArray) charted = ox_model_charted(driver_model());
    g_assert_cmpint(ox_series_find(charted, (OxSeries){shown_element("R1")->item.id, 1}), >=, 0);
    assert_one_step_since(before);
}

static void test_operating_point(void)
{
    open_divider();
    OxSteady *steady = ox_document_get_steady(driver_document());
    gesture_press(NULL, "Operating Point");
    DRIVER_WAIT(ox_steady_get_results(steady));
    g_assert_true(ox_circuit_shown_results(driver_document()) == ox_steady_get_results(steady));
    g_autofree char *values =
        ox_circuit_tell_values(driver_document(), shown_element("R2")->item.id);
    g_assert_cmpstr(values, ==, "voltage: 5 V\ncurrent: 5 mA");
    driver_key("o");
    g_assert_false(ox_steady_is_shown(steady));
}

static void assert_actions_exist(GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        g_autofree char *action = NULL;
        if (g_menu_model_get_item_attribute(menu, i, "action", "s", &action) &&
            g_str_has_prefix(action, "canvas."))
            g_assert_true(g_action_group_has_action(ox_canvas_get_actions(shown_canvas()),
                                                    strchr(action, '.') + 1));
        while (g_menu_link_iter_next(links)) {
            g_autoptr(GMenuModel) inner = g_menu_link_iter_get_value(links);
            assert_actions_exist(inner);
        }
    }
}

static void test_nothing_of_stocks(void)
{
    open_divider();
    guint64 before = revision();
    gesture_select("R1");
    driver_key("s l g m d t x plus shift+s ctrl+l Page_Up");
    gesture_click(AT(500, 200));
    g_assert_cmpuint(revision(), ==, before);
    g_assert_null(driver_peek(NULL, "Quick Entry"));
    g_assert_null(driver_peek(NULL, "Views"));
    for (guint context = OX_ON_NO_PART; context <= OX_ON_PARTS; context *= 2) {
        g_autoptr(GMenuModel) menu = ox_context_items_new(context);
        assert_actions_exist(menu);
    }
    assert_actions_exist(
        gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(driver_find(NULL, "Main Menu"))));
    gesture_move(shown_element("R1")->at);
    driver_press(3);
    driver_release(3);
    driver_find(NULL, "Turn or Flip");
    driver_screenshot("circuit-menu");
    driver_key("Escape");
    DRIVER_WAIT(!driver_peek(NULL, "context-menu"));
}

static void test_shortcuts_window(void)
{
    open_divider();
    driver_key("ctrl+question");
    GtkWidget *window = driver_find_type(NULL, GTK_TYPE_SHORTCUTS_WINDOW);
    driver_find(window, "Connect ports by name");
    driver_screenshot("circuit-shortcuts");
    g_assert_null(driver_peek(window, "Add a variable"));
    gtk_window_destroy(GTK_WINDOW(window));
}

static void test_small_window(void)
{
    open_divider();
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    driver_settle();
    gesture_select("R2");
    driver_screenshot("circuit-small");
    driver_click(driver_find(NULL, "All Parts"));
    graphene_rect_t bounds;
    GtkWidget *canvas = GTK_WIDGET(shown_canvas());
    g_assert_true(gtk_widget_compute_bounds(driver_find(NULL, "catalogue"), canvas, &bounds));
    driver_screenshot("circuit-small-catalogue");
    g_assert_cmpint((int)bounds.origin.x + (int)bounds.size.width, <=,
                    gtk_widget_get_width(canvas));
    g_assert_cmpint((int)bounds.origin.y + (int)bounds.size.height, <=,
                    gtk_widget_get_height(canvas));
    driver_key("Escape");
    g_assert_null(driver_peek(NULL, "catalogue"));
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/circuit/placing", test_placing);
    driver_add("/circuit/dragging-from-palette", test_dragging_from_palette);
    driver_add("/circuit/series-and-moving", test_series_and_moving);
    driver_add("/circuit/wires", test_wires);
    driver_add("/circuit/refusal-and-escape", test_refusal_and_escape);
    driver_add("/circuit/editing-a-wire", test_editing_a_wire);
    driver_add("/circuit/keyboard", test_keyboard);
    driver_add("/circuit/clipboard", test_clipboard);
    driver_add("/circuit/nothing-of-stocks", test_nothing_of_stocks);
    driver_add("/circuit/shortcuts-window", test_shortcuts_window);
    driver_add("/circuit/small-window", test_small_window);
    driver_add("/circuit/operating-point", test_operating_point);
    driver_add("/circuit/charting", test_charting);
    return g_test_run();
}
