/* Phase planes of two stocks alone, against what is known of them in closed form. */
#include "run/plane/planes.h"

/* The length of one stock's nullclines, every point of which must be a zero of `rate`. */
static double measure_nullclines(const OxPlane *plane, guint axis, double (*rate)(double, double))
{
    double length = 0;
    for (guint i = 0; i < plane->nullclines[axis]->len; i++) {
        const GArray *line = plane->nullclines[axis]->pdata[i];
        for (guint k = 0; k < line->len; k++) {
            const double *at = point_of(line, k), *before = point_of(line, k > 0 ? k - 1 : 0);
            g_assert_cmpfloat_with_epsilon(rate(at[0], at[1]), 0, 1e-7);
            length += hypot(at[0] - before[0], at[1] - before[1]);
        }
    }
    return length;
}

static double prey_rate(double x, double y)
{
    return x * (0.9 - 0.7 * y);
}

static double predator_rate(double x, double y)
{
    return y * (0.4 * x - 0.5);
}

static OxModel *build_lotka_volterra(void)
{
    return build_system("X * (0.9 - 0.7 * Y)", "Y * (0.4 * X - 0.5)");
}

static void test_lotka_volterra(void)
{
    /* The axes lie along the border, and then off the even grid. */
    static const double lows[] = {0, -0.77};
    g_autoptr(OxModel) model = build_lotka_volterra();
    for (guint i = 0; i < G_N_ELEMENTS(lows); i++) {
        g_autoptr(OxPlane) plane = plane_over(model, lows[i], 4);
        g_assert_cmpuint(plane->equilibria->len, ==, 2);
        assert_equilibrium(plane, 0, 0, OX_SADDLE, FALSE);
        assert_equilibrium(plane, 1.25, 9.0 / 7, OX_NEUTRAL, TRUE);
        double both_lines = 2 * (4 - lows[i]);
        g_assert_cmpfloat_with_epsilon(measure_nullclines(plane, 0, prey_rate), both_lines, 1e-3);
        g_assert_cmpfloat_with_epsilon(measure_nullclines(plane, 1, predator_rate), both_lines,
                                       1e-3);
        for (const OxPlaneCell *cell = plane->cells; cell < plane->cells + plane->n * plane->n;
             cell++)
            g_assert_cmpfloat_with_epsilon(
                cell->rates.of[0], prey_rate(cell->middle.of[0], cell->middle.of[1]), 1e-12);
        g_assert_false(plane->held.others || plane->held.matters || plane->is_partial);
    }
}

static void test_log_axes_and_deep_zoom(void)
{
    g_autoptr(OxModel) model = build_lotka_volterra();
    OxPlaneRequest request = request_over(model, 1e-6, 1e3);
    request.axes[0].log = request.axes[1].log = TRUE;
    g_autoptr(OxPlane) wide = plane_for(model, request);
    g_assert_cmpuint(wide->equilibria->len, ==, 1);
    assert_equilibrium(wide, 1.25, 9.0 / 7, OX_NEUTRAL, TRUE);
    g_assert_cmpfloat_with_epsilon(wide->edges[0][wide->n / 3], 1e-3, 1e-12);

    request = request_over(model, 1.2499999, 1.2500002);
    request.axes[1].low = 1.285714;
    request.axes[1].high = 1.285715;
    g_autoptr(OxPlane) close = plane_for(model, request);
    g_assert_cmpuint(close->equilibria->len, ==, 1);
    assert_equilibrium(close, 1.25, 9.0 / 7, OX_NEUTRAL, TRUE);
}

static void test_lone_equilibria(void)
{
    static const struct {
        const char *dx, *dy;
        double x, y;
        OxStability stability;
        gboolean turns;
    } cases[] = {
        {"Y", "-X - 0.3 * Y", 0, 0, OX_STABLE, TRUE},        /* a damped oscillator */
        {"Y", "-X - 3 * Y", 0, 0, OX_STABLE, FALSE},         /* overdamped */
        {"Y", "-X - 2 * Y", 0, 0, OX_STABLE, FALSE},         /* critically */
        {"Y", "(1 - X^2) * Y - X", 0, 0, OX_UNSTABLE, TRUE}, /* Van der Pol */
        {"Y", "5 * (1 - X^2) * Y - X", 0, 0, OX_UNSTABLE, FALSE},
        {"1000 * (Y - X)", "0.001 * (1.1 - X)", 1.1, 1.1, OX_STABLE, FALSE}, /* stiff */
        {"-(X^3)", "-Y", 0, 0, OX_NEUTRAL, FALSE},
        {"X^2", "0.33 - Y", 0, 0.33, OX_NEUTRAL, FALSE},
        {"1 - SQRT(X)", "LN(X) - Y", 1, 0, OX_STABLE, FALSE}, /* half has no rates */
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s, %s", cases[i].dx, cases[i].dy);
        g_autoptr(OxModel) model = build_system(cases[i].dx, cases[i].dy);
        g_autoptr(OxPlane) plane = plane_over(model, -2.9, 3.3);
        g_assert_cmpuint(plane->equilibria->len, ==, 1);
        assert_equilibrium(plane, cases[i].x, cases[i].y, cases[i].stability, cases[i].turns);
    }
}

static void test_competing_species(void)
{
    g_autoptr(OxModel) model = build_system("X * (3 - X - 2 * Y)", "Y * (2 - X - Y)");
    ox_model_set_number(model, build_id(model, "X"), "min", 0);
    ox_model_set_number(model, build_id(model, "Y"), "min", 0);
    g_autoptr(OxPlane) plane = plane_over(model, -0.5, 3.6);
    g_assert_cmpuint(plane->equilibria->len, ==, 4);
    assert_equilibrium(plane, 0, 0, OX_UNSTABLE, FALSE);
    assert_equilibrium(plane, 3, 0, OX_STABLE, FALSE);
    assert_equilibrium(plane, 0, 2, OX_STABLE, FALSE);
    assert_equilibrium(plane, 1, 1, OX_SADDLE, FALSE);
    g_assert_true(isnan(plane->cells[0].rates.of[0]));
}

static void test_linear_systems(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    static const char *const names[] = {"a", "b", "c", "d", "p", "q"};
    g_autoptr(OxModel) model = build_pair();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        build_converter(model, names[i], "constant", 0);
    build_formula(model, "dx", "a * (X - p) + b * (Y - q)");
    build_formula(model, "dy", "c * (X - p) + d * (Y - q)");
    for (guint trial = 0; trial < 100; trial++) {
        double n[G_N_ELEMENTS(names)], scale = pow(10, g_rand_int_range(random, -6, 7));
        for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
            n[i] = g_rand_double_range(random, -2, 2) * (i < 4 ? scale : 1);
            ox_model_set_number(model, build_id(model, names[i]), "value", n[i]);
        }
        double trace = n[0] + n[3], determinant = n[0] * n[3] - n[1] * n[2];
        g_autoptr(OxPlane) plane = plane_over(model, -2.5, 3);
        g_assert_cmpuint(plane->equilibria->len, ==, 1);
        assert_equilibrium(plane, n[4], n[5],
                           determinant < 0 ? OX_SADDLE
                           : trace < 0     ? OX_STABLE
                                           : OX_UNSTABLE,
                           trace * trace < 4 * determinant);
    }
}

static double hyperbola(double x, double y)
{
    return y * (x - 1.03) - 1;
}

static void test_poles_and_jumps(void)
{
    g_autoptr(OxModel) model =
        build_system("1 / (X - 1.03) - Y", "IF X + Y > 2.01 THEN -1 - X / 9 ELSE 1 + X / 9");
    g_autoptr(OxPlane) plane = plane_over(model, -3, 3);
    g_assert_cmpuint(plane->nullclines[0]->len, ==, 2);
    /* The arcs of 1 / u from u = 1/3 to 1.97, and to 4.03. */
    g_assert_cmpfloat_with_epsilon(measure_nullclines(plane, 0, hyperbola), 8.574, 0.005);
    g_assert_cmpuint(plane->nullclines[1]->len, ==, 0);
    g_assert_cmpuint(plane->equilibria->len, ==, 0);
}

static void assert_line(const OxPlane *plane, guint index, OxStability stability, double low,
                        double high)
{
    const OxEquilibrium *line = &g_array_index(plane->equilibria, OxEquilibrium, index);
    double ends[] = {point_of(line->points, 0)[0],
                     point_of(line->points, line->points->len - 1)[0]};
    double cell = plane->edges[0][1] - plane->edges[0][0];
    g_assert_cmpint(line->stability, ==, stability);
    g_assert_cmpfloat_with_epsilon(fmin(ends[0], ends[1]), low, cell);
    g_assert_cmpfloat_with_epsilon(fmax(ends[0], ends[1]), high, cell);
}

static void test_lines_of_equilibria(void)
{
    /* An epidemic can start only above the threshold of 0.33 / 0.8. */
    g_autoptr(OxModel) sir = build_system("-0.8 * X * Y", "0.8 * X * Y - 0.33 * Y");
    g_autoptr(OxPlane) epidemic = plane_over(sir, 0, 1);
    g_assert_cmpuint(epidemic->equilibria->len, ==, 2);
    assert_line(epidemic, 0, OX_STABLE, 0, 0.4125);
    assert_line(epidemic, 1, OX_UNSTABLE, 0.4125, 1);

    /* Two tanks level out wherever they start: once through the grid's corners, and once not. */
    static const char *const flows[][2] = {{"Y - X", "X - Y"}, {"Y - 0.7 * X", "0.7 * X - Y"}};
    for (guint i = 0; i < G_N_ELEMENTS(flows); i++) {
        g_autoptr(OxModel) tanks = build_system(flows[i][0], flows[i][1]);
        g_autoptr(OxPlane) plane = plane_over(tanks, 0, 10);
        g_assert_cmpuint(plane->equilibria->len, ==, 1);
        assert_line(plane, 0, OX_STABLE, 0, 10);
    }
}

static void test_flat_regions(void)
{
    g_autoptr(OxModel) model = build_system("-MAX(0, X - 1.01)", "-MAX(0, Y - 1.01)");
    g_autoptr(OxPlane) plane = plane_over(model, 0, 2);
    for (const OxPlaneCell *cell = plane->cells; cell < plane->cells + plane->n * plane->n; cell++)
        for (guint axis = 0; axis < 2; axis++)
            g_assert_cmpint(cell->is_flat[axis], ==, cell->middle.of[axis] < 1);
    g_assert_cmpuint(plane->equilibria->len, ==, 0);
}

static void test_bounds_make_equilibria(void)
{
    g_autoptr(OxModel) model = build_system("-0.1", "0.1");
    ox_model_set_number(model, build_id(model, "X"), "min", 0.37);
    ox_model_set_number(model, build_id(model, "Y"), "max", 7.77);
    g_autoptr(OxPlane) plane = plane_over(model, 0, 10);
    g_assert_cmpuint(plane->equilibria->len, ==, 1);
    assert_equilibrium(plane, 0.37, 7.77, OX_STABLE, FALSE);
    g_assert_cmpuint(plane->nullclines[0]->len, ==, 1);
    g_assert_cmpuint(plane->nullclines[1]->len, ==, 1);
}

static void test_too_many_equilibria(void)
{
    g_autoptr(OxModel) model = build_system("SIN(X)", "SIN(Y)");
    g_autoptr(OxPlane) few = plane_over(model, -1, 10);
    g_assert_cmpuint(few->equilibria->len, ==, 16);
    g_assert_false(few->is_partial);
    g_autoptr(OxPlane) many = plane_over(model, -1, 40);
    g_assert_true(many->is_partial);
}

/* Every point of the path is a row of the run, in order, and the last is the last. */
static void assert_path_is_run(OxModel *model, double x, double y)
{
    OxPlaneRequest request = request_over(model, 0, 6);
    request.starts[request.n_starts++] = (OxPair){{x, y}};
    g_autoptr(OxPlane) plane = plane_for(model, request);
    const GArray *path = plane->paths->pdata[0];
    g_assert_cmpuint(path->len, >, 20);

    g_autoptr(OxModel) moved = ox_model_copy(model);
    ox_model_set_number(moved, build_id(model, "X"), "initial", x);
    ox_model_set_number(moved, build_id(model, "Y"), "initial", y);
    g_autoptr(OxPlan) plan = plan_of(moved);
    g_autoptr(OxSim) sim = ox_sim_new(plan->program, plan->inputs);
    guint n_met = 0;
    while (ox_sim_next(sim))
        if (n_met < path->len && ox_sim_row(sim)[0] == point_of(path, n_met)[0] &&
            ox_sim_row(sim)[1] == point_of(path, n_met)[1])
            n_met++;
    g_assert_cmpuint(n_met, ==, path->len);
    g_assert_cmpfloat(ox_sim_row(sim)[0], ==, point_of(path, path->len - 1)[0]);
}

static void test_path_is_a_run(void)
{
    static const OxMethod methods[] = {OX_METHOD_EULER, OX_METHOD_RK2, OX_METHOD_RK4};
    g_autoptr(OxModel) model = build_lotka_volterra();
    ox_model_set_number(model, build_id(model, "Y"), "min", 0.6);
    for (guint i = 0; i < G_N_ELEMENTS(methods); i++) {
        build_time(model, 20, 0.0625, methods[i]);
        assert_path_is_run(model, 3.5, 0.9);
    }
}

static void test_paths_end(void)
{
    g_autoptr(OxModel) blast = build_system("X^2", "0");
    OxPlaneRequest request = request_over(blast, 0, 4);
    request.starts[request.n_starts++] = (OxPair){{2, 2}};
    g_autoptr(OxPlane) plane = plane_for(blast, request);
    const GArray *path = plane->paths->pdata[0];
    g_assert_true(isfinite(point_of(path, path->len - 1)[0]));
    g_assert_cmpfloat(point_of(path, path->len - 1)[0], >, 1e6);
    g_assert_false(plane->cuts_paths);

    g_autoptr(OxModel) endless = build_lotka_volterra();
    build_time(endless, 1e6, 0.0625, OX_METHOD_RK4);
    g_autoptr(OxPlane) cut = plane_for(endless, request);
    g_assert_true(cut->cuts_paths);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/portraits/lotka-volterra", test_lotka_volterra);
    g_test_add_func("/portraits/log-axes-and-deep-zoom", test_log_axes_and_deep_zoom);
    g_test_add_func("/portraits/lone-equilibria", test_lone_equilibria);
    g_test_add_func("/portraits/competing-species", test_competing_species);
    g_test_add_func("/portraits/linear-systems", test_linear_systems);
    g_test_add_func("/portraits/poles-and-jumps", test_poles_and_jumps);
    g_test_add_func("/portraits/lines-of-equilibria", test_lines_of_equilibria);
    g_test_add_func("/portraits/flat-regions", test_flat_regions);
    g_test_add_func("/portraits/bounds-make-equilibria", test_bounds_make_equilibria);
    g_test_add_func("/portraits/too-many-equilibria", test_too_many_equilibria);
    g_test_add_func("/portraits/path-is-a-run", test_path_is_a_run);
    g_test_add_func("/portraits/paths-end", test_paths_end);
    return g_test_run();
}
