/* The gallery's networks do what their texts say, by closed forms. */
#include "examples/trying.h"

/* Lent until the next. */
static const OxResults *run_example(const char *name, const char *moves)
{
    show_run(open_moved(name, moves));
    return ox_run_results(on_show.run);
}

static guint column_of(const OxResults *run, const char *name)
{
    for (guint i = 0; i < ox_results_n_columns(run); i++) {
        if (g_str_equal(ox_results_column_name(run, i), name))
            return i;
    }
    g_error("There is no column “%s”", name);
}

static double value_at(const OxResults *run, const char *name, double time)
{
    return ox_results_value(run, ox_results_row_at(run, time), column_of(run, name));
}

/* The least as x and the greatest as y. */
static OxPoint range_from(const OxResults *run, const char *name, double time)
{
    OxPoint range;
    g_assert_true(ox_results_range(run, column_of(run, name), ox_results_row_at(run, time),
                                   ox_results_n_rows(run), &range.x, &range.y));
    return range;
}

static void test_rectifier(void)
{
    const OxResults *run = run_example("rectifier", "");
    OxPoint supply = range_from(run, "supply.v", 0), smoothed = range_from(run, "C1.v", 0.04);
    ASSERT_ABOUT(supply.x, -12, 1e-4);
    ASSERT_ABOUT(supply.y, 12, 1e-4);
    ASSERT_ABOUT(smoothed.y, 11.5, 0.5);
    ASSERT_ABOUT(smoothed.y - smoothed.x, 3.5, 0.05);
    ASSERT_ABOUT(value_at(run, "D1.i", 0.075), 0, 1e-9);
    ASSERT_ABOUT(value_at(run, "C1.v", 0.08) / value_at(run, "C1.v", 0.07), exp(-0.01 / 0.047),
                 1e-4);
}

static void test_cooling_body(void)
{
    const double sigma = 5.670374419e-8, room = 293.15;
    const OxResults *run = run_example("cooling-body", "");
    ASSERT_ABOUT(value_at(run, "casting.T", 0), 900, 1e-9);
    for (int time = 0; time <= 1000; time += 10) {
        double hot = value_at(run, "casting.T", time);
        double radiated = value_at(run, "radiation.Q_flow", time);
        double convected = value_at(run, "convection.Q_flow", time);
        ASSERT_ABOUT(convected, 5 * (hot - room), 0.01);
        ASSERT_ABOUT(radiated, 0.2 * sigma * (pow(hot, 4) - pow(room, 4)), 0.1);
        g_assert_cmpfloat(hot, >, room);
        if (fabs(hot - 630) > 5)
            g_assert_cmpint(radiated > convected, ==, hot > 630);
    }
    g_assert_cmpfloat(value_at(run, "casting.T", 1000), <, 400);
}

static void test_two_tanks(void)
{
    const double feed = 0.002, head = 1e9 * feed * feed / (1000 * 9.80665);
    const OxResults *run = run_example("two-tanks", "");
    ASSERT_ABOUT(head, 0.41, 0.005);
    ASSERT_ABOUT(value_at(run, "lower.level", 600), head, 0.002);
    ASSERT_ABOUT(value_at(run, "upper.level", 600), 2 * head, 0.002);
    ASSERT_ABOUT(value_at(run, "valve.q", 600), feed, 1e-5);
    ASSERT_ABOUT(value_at(run, "outlet.q", 600), feed, 1e-5);
    g_assert_cmpfloat(range_from(run, "lower.level", 0).y, >, 1.2 * head);
}

static void test_mass_on_spring(void)
{
    const double rest = 0.1, decay = 1, swing = sqrt(100 - decay * decay);
    const OxResults *run = run_example("mass-on-spring", "");
    ASSERT_ABOUT(2 * G_PI / swing, 0.63, 0.005);
    ASSERT_ABOUT(value_at(run, "mass.s", 0.45), 0, 1e-12);
    for (int i = 1; i <= 90; i++) {
        double t = i * 0.05;
        double left = exp(-decay * t) * (cos(swing * t) + decay / swing * sin(swing * t));
        ASSERT_ABOUT(value_at(run, "mass.s", 0.5 + t), rest * (1 - left), 1e-5);
    }
}

/* L·J·w'' + (R·J + L·d)·w' + (R·d + k²)·w = k·V has two real roots. */
static void test_motor(void)
{
    const double a = 0.01 * 0.002, b = 0.002 + 0.01 * 0.002, c = 0.002 + 0.1 * 0.1;
    const double root = sqrt(b * b - 4 * a * c), slow = (root - b) / (2 * a),
                 quick = (-root - b) / (2 * a);
    const OxResults *run = run_example("motor", "");
    for (int i = 1; i <= 95; i++) {
        double t = i * 0.01;
        double left = (quick * exp(slow * t) - slow * exp(quick * t)) / (quick - slow);
        ASSERT_ABOUT(value_at(run, "flywheel.w", 0.05 + t), 100 * (1 - left), 0.01);
    }
    ASSERT_ABOUT(range_from(run, "motor.i", 0).y, 10.75, 0.25);
    ASSERT_ABOUT(value_at(run, "motor.i", 1), 2, 0.05);
}

/* What the questions ask for is within the sliders' reach, and comes out as the laws say. */
static void test_questions(void)
{
    const OxResults *run = run_example("rectifier", "C1.C=0.0002");
    OxPoint smoothed = range_from(run, "C1.v", 0.04);
    ASSERT_ABOUT(smoothed.y - smoothed.x, 2, 0.2);
    run = run_example("cooling-body", "convection.G=20");
    g_assert_cmpfloat(value_at(run, "radiation.Q_flow", 0), <,
                      value_at(run, "convection.Q_flow", 0));
    run = run_example("two-tanks", "feed.q=0.004");
    ASSERT_ABOUT(value_at(run, "lower.level", 600), 4 * 0.408, 0.1);
    run = run_example("mass-on-spring", "damper.d=20");
    ASSERT_ABOUT(range_from(run, "mass.s", 0).y, 0.1, 1e-6);
    run = run_example("mass-on-spring", "damper.d=15");
    g_assert_cmpfloat(range_from(run, "mass.s", 0).y, >, 0.102);
    run = run_example("motor", "load.d=0.01");
    ASSERT_ABOUT(value_at(run, "motor.i", 1), 6, 0.01);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/networks/rectifier", test_rectifier);
    g_test_add_func("/networks/cooling-body", test_cooling_body);
    g_test_add_func("/networks/two-tanks", test_two_tanks);
    g_test_add_func("/networks/mass-on-spring", test_mass_on_spring);
    g_test_add_func("/networks/motor", test_motor);
    g_test_add_func("/networks/questions", test_questions);
    return g_test_run();
}
