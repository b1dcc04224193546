/* The examples that oscillate or are chaotic do what their texts say. */
#include "examples/trying.h"

/* What Lotka and Volterra's equations conserve, so that their path is closed. */
static double orbit(double time)
{
    double hares = at("Hares", time), lynx = at("Lynx", time);
    return 0.01 * hares - 0.6 * log(hares) + 0.03 * lynx - 0.7 * log(lynx);
}

static double mean_of_a_cycle(const char *name)
{
    double first = crest_after(name, 0).x;
    return mean_between(name, first, crest_after(name, first).x);
}

static void test_hares_and_lynx(void)
{
    try_example("hares-and-lynx", "");
    for (int year = 1; year <= 40; year++)
        ASSERT_ABOUT(orbit(year), orbit(0), 1e-6);
    OxPoint hares = crest_after("Hares", 0), lynx = crest_after("Lynx", 0);
    ASSERT_ABOUT(crest_after("Hares", hares.x).x - hares.x, 10, 0.5);
    ASSERT_ABOUT(lynx.x - hares.x, 2, 0.5);
    ASSERT_ABOUT(at("Hares", lynx.x), 60, 1.5);
    ASSERT_ABOUT(at("Hares", lowest("Lynx", 5).x), 60, 1.5);

    try_example("hares-and-lynx", "hare fertility=0.24");
    ASSERT_NEAR(highest("Hares", 0).y, lowest("Hares", 0).y);
    try_example("hares-and-lynx", "hare fertility=1.2");
    ASSERT_ABOUT(mean_of_a_cycle("Hares"), 60, 1);
    ASSERT_ABOUT(mean_of_a_cycle("Lynx"), 1.2 / 0.03, 1);
    show_run(stopping_at(open_moved("hares-and-lynx", "hunting skill=0"), 2));
    ASSERT_ABOUT(last("Hares"), 60 * exp(1.4), 1e-3);
}

static double period_of_room(void)
{
    double crest = crest_after("Room", 3).x;
    return crest_after("Room", crest).x - crest;
}

static void test_thermostat(void)
{
    try_example("thermostat", "");
    double warm = time_of("Room", 20), period = period_of_room();
    g_assert_cmpfloat(at("heating", warm + 0.1), >, 10);
    ASSERT_NEAR(at("boiler", warm + 0.1), 0);
    ASSERT_ABOUT(highest("Room", 4).y, 20.8, 0.1);
    ASSERT_ABOUT(lowest("Room", 4).y, 19.2, 0.1);

    try_example("thermostat", "heating.time=0.2");
    g_assert_cmpfloat(highest("Room", 4).y, <, 20.4);
    g_assert_cmpfloat(period_of_room(), <, period / 2);
    try_example("thermostat", "setting=25");
    ASSERT_ABOUT(time_of("Room", 20), warm, 1e-3);
    try_example("thermostat", "outside=-15");
    ASSERT_NEAR(lowest("boiler", 0).y, 12);
    g_assert_cmpfloat(highest("Room", 0).y, <, -15 + 12 / 0.4);
}

/* How much of one wave of the inventory is left in the next. */
static double gain_of_waves(void)
{
    OxPoint first = crest_after("Inventory", 10);
    return (crest_after("Inventory", first.x).y - 400) / (first.y - 400);
}

static void test_inventory(void)
{
    try_example("inventory", "");
    ASSERT_NEAR(at("Inventory", 5), 400);
    ASSERT_NEAR(lowest("demand", 5).y, highest("demand", 5).y);
    ASSERT_ABOUT(highest("orders", 0).y, 142.5, 2.5);
    g_assert_cmpfloat(gain_of_waves(), <, 1);
    g_assert_cmpfloat(crest_after("Inventory", 5 + 52).y, >, 401);
    double dip = lowest("Inventory", 0).y;

    /* With a third-order delay, waves neither grow nor fade at 8 / 3 over the delay. */
    try_example("inventory", "correction.factor=0.66667");
    ASSERT_ABOUT(gain_of_waves(), 1, 0.01);
    try_example("inventory", "correction.factor=0.8");
    g_assert_cmpfloat(gain_of_waves(), >, 1.2);
    try_example("inventory", "correction.factor=0.1");
    g_assert_cmpfloat(highest("Inventory", 0).y, <, 401);
    g_assert_cmpfloat(lowest("Inventory", 0).y, <, dip);
    try_example("inventory", "deliveries.time=1");
    g_assert_cmpfloat(highest("Inventory", 0).y, <, 401);
}

/* After how many years the moths repeat, once they have had time to settle; or 0. */
static int cycle_of_moths(const char *moves)
{
    try_example("logistic-map", moves);
    for (int period = 1; period <= 10; period++) {
        double worst = 0;
        for (int year = 40; year <= 50; year++)
            worst = MAX(worst, fabs(at("Moths", year) - at("Moths", year - period)));
        if (worst < 0.005)
            return period;
    }
    return 0;
}

static void test_logistic_map(void)
{
    g_assert_cmpint(cycle_of_moths(""), ==, 0);
    for (int year = 0; year < 50; year++)
        ASSERT_NEAR(at("Moths", year + 1), 3.9 * at("Moths", year) * (1 - at("Moths", year)));
    g_assert_cmpint(cycle_of_moths("fertility=2.8"), ==, 1);
    ASSERT_ABOUT(last("Moths"), 1 - 1 / 2.8, 1e-4);
    g_assert_cmpint(cycle_of_moths("fertility=3.2"), ==, 2);
    g_assert_cmpint(cycle_of_moths("fertility=3.5"), ==, 4);
    g_assert_cmpint(cycle_of_moths("fertility=3.83"), ==, 3);
    try_example("logistic-map", "fertility=0.9");
    g_assert_cmpfloat(last("Moths"), <, 1e-3);
}

/* When a run with the sliders moved first differs from the saved one by more than `gap`. */
static double time_of_parting(const char *example, const char *moves, const char *name, double gap)
{
    show_run(open_example(example));
    gsize n_rows = count_rows();
    g_autofree double *saved = g_new0(double, n_rows);
    for (gsize row = 0; row < n_rows; row++)
        saved[row] = point_in(name, row).y;
    show_run(open_moved(example, moves));
    for (gsize row = 0; row < n_rows; row++)
        if (fabs(point_in(name, row).y - saved[row]) > gap)
            return point_in(name, row).x;
    return NAN;
}

static void test_small_causes_grow(void)
{
    ASSERT_ABOUT(time_of_parting("logistic-map", "Moths=0.2001", "Moths", 0.2), 20, 10);
    ASSERT_ABOUT(time_of_parting("lorenz", "Spin X=1.001", "Spin X", 5), 10, 5);
}

static guint count_reversals(void)
{
    guint count = 0;
    for (gsize row = 1; row < count_rows(); row++)
        count += (point_in("Spin X", row).y > 0) != (point_in("Spin X", row - 1).y > 0);
    return count;
}

static void test_lorenz(void)
{
    show_run(open_example("lorenz"));
    double x = at("Spin X", 3), y = at("Contrast Y", 3), z = at("Mixing Z", 3);
    ASSERT_NEAR(at("speeding up", 3), 10 * (y - x));
    ASSERT_NEAR(at("building", 3) - at("fading", 3), x * (28 - z) - y);
    ASSERT_NEAR(at("stirring", 3) - at("settling", 3), x * y - 8 * z / 3);
    g_assert_cmpuint(count_reversals(), >=, 10);

    try_example("lorenz", "heat=10");
    ASSERT_ABOUT(fabs(last("Spin X")), sqrt(8.0 / 3 * (10 - 1)), 1e-3);
    try_example("lorenz", "heat=0.5");
    ASSERT_ABOUT(last("Spin X"), 0, 1e-3);

    g_autoptr(OxModel) longer = stopping_at(open_example("lorenz"), 60);
    g_autoptr(OxTrust) trust = judge_trust(longer);
    g_assert_cmpint(trust->severity, ==, OX_SEVERITY_WARNING);
    g_assert_nonnull(strstr(trust->summary, "halving"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/swings/hares-and-lynx", test_hares_and_lynx);
    g_test_add_func("/swings/thermostat", test_thermostat);
    g_test_add_func("/swings/inventory", test_inventory);
    g_test_add_func("/swings/logistic-map", test_logistic_map);
    g_test_add_func("/swings/small-causes-grow", test_small_causes_grow);
    g_test_add_func("/swings/lorenz", test_lorenz);
    return g_test_run();
}
