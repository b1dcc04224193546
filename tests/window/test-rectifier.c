/* A rectifier from an empty canvas, by pointer and keys, and its ripple under a slider. */
#include "model/network/names.h"
#include "window/gestures-circuit.h"

#define AT(x, y) ((OxPoint){(x), (y)})
#define FREQUENCY 50.0
#define LOAD 2000.0

static void draw_rectifier(void)
{
    driver_open(NULL);
    gesture_press(NULL, "New Network");
    gesture_place_part("Voltage source, sine", "r", AT(240, 220));
    gesture_place_part("Diode", NULL, AT(380, 120));
    gesture_place_part("Capacitor", "r", AT(520, 220));
    gesture_place_part("Resistor", "r", AT(700, 220));
    gesture_fill(shown_sidebar(), "number R", "2k");
    gesture_draw_wire("V1.p", "D1.p");
    gesture_draw_wire("D1.n", "C1.p");
    gesture_draw_wire("C1.p", "R1.p");
    gesture_draw_wire("R1.n", "C1.n");
    gesture_draw_wire("C1.n", "V1.n");
    g_assert_nonnull(ox_problems_first_error(ox_document_get_problems(driver_document())));
    driver_screenshot("rectifier-no-ground");
    gesture_place_part("Ground", NULL, AT(240, 360));
    gesture_draw_wire("ground1", "V1.n");
    gesture_await_run();
    g_assert_null(ox_problems_first_error(ox_document_get_problems(driver_document())));
}

/* Over the last period, as a share of the peak. */
static double ripple(void)
{
    const OxResults *run = ox_session_get_results(shown_session());
    guint variable = 0;
    OxId capacitor = ox_network_find_variable(driver_model(), "C1.v", &variable)->item.id;
    double low = 0, high = 0;
    ox_results_range(run, ox_results_column_of(run, capacitor) + variable,
                     ox_results_row_at(run, ox_results_stop(run) - 1 / FREQUENCY),
                     ox_results_n_rows(run), &low, &high);
    return 1 - low / high;
}

/* The capacitor drains through the load for most of a period, and never for all of it. */
static void assert_ripple_suits_the_capacitor(void)
{
    double capacitance = ox_session_get_number(shown_session(), shown_element("C1")->item.id, "C");
    double most = -expm1(-1 / (FREQUENCY * LOAD * capacitance));
    g_assert_cmpfloat(ripple(), <, most);
    g_assert_cmpfloat(ripple(), >, 0.8 * most);
}

static void test_ripple_shrinks(void)
{
    draw_rectifier();
    assert_ripple_suits_the_capacitor();
    double before = ripple();
    gesture_click(shown_element("C1")->at);
    gesture_press(shown_sidebar(), "slider for C");
    gesture_await_run();
    driver_screenshot("rectifier-drawn");
    g_autofree char *chart_before = driver_pixels(GTK_WIDGET(shown_chart(0)));

    GtkWidget *scale = driver_find(shown_results(), "slider C1");
    driver_drag(scale, gesture_along(scale, 0.5), gesture_along(scale, 0.9));
    gesture_await_run();
    assert_ripple_suits_the_capacitor();
    g_assert_cmpfloat(ripple(), <, before / 4);
    g_autofree char *chart_after = driver_pixels(GTK_WIDGET(shown_chart(0)));
    g_assert_cmpstr(chart_after, !=, chart_before);
    driver_screenshot("rectifier-smooth");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/rectifier/ripple-shrinks", test_ripple_shrinks);
    return g_test_run();
}
