/* Phase planes of models that have more to them than two stocks. */
#include "run/plane/planes.h"
#include "sim/slopes/slopes.h"

static OxPlane *plane_at(const OxModel *model, double time)
{
    OxPlaneRequest request = request_over(model, 0, 12);
    request.time = time;
    request.starts[request.n_starts++] = (OxPair){{11, 11}};
    return plane_for(model, request);
}

/* X closes on what is held, and its path ends there too. */
static void assert_settles_at(const OxPlane *plane, double x)
{
    const GArray *path = plane->paths->pdata[0];
    assert_equilibrium(plane, x, 2, OX_STABLE, FALSE);
    g_assert_cmpfloat_with_epsilon(point_of(path, path->len - 1)[0], x, 1e-6);
}

static void test_third_stock(void)
{
    g_autoptr(OxModel) model = build_system("5 - X", "2 - Y");
    build_stock(model, "Z", 1);
    build_flow(model, "dz", NULL, "Z", "constant", 0.5);
    g_autoptr(OxPlane) apart = plane_at(model, 4);
    g_assert_true(apart->held.others);
    g_assert_false(apart->held.matters);

    build_formula(model, "dx", "Z - X");
    for (guint time = 0; time <= 20; time += 10) {
        g_autoptr(OxPlane) plane = plane_at(model, time + 0.01);
        g_assert_true(plane->held.others && plane->held.matters && !plane->held.time);
        g_assert_cmpfloat(plane->time, ==, time);
        assert_settles_at(plane, 1 + 0.5 * time);
    }
}

static void test_hidden_state_and_time(void)
{
    const struct {
        const char *dx;
        double at_4;
        gboolean others, time;
    } cases[] = {
        {"SMTH1(6, 2, 1) - X", 6 - 5 * exp(-2), TRUE, FALSE},
        {"DELAY(TIME, 1) - X", 3, TRUE, FALSE},
        {"TIME - X", 4, FALSE, TRUE},
        {"1 + STEP(6, 3) + STEP(2, 5) - X", 7, FALSE, TRUE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OxModel) model = build_system(cases[i].dx, "2 - Y");
        g_autoptr(OxPlane) plane = plane_at(model, 4);
        g_assert_true(plane->held.matters);
        g_assert_cmpint(plane->held.others, ==, cases[i].others);
        g_assert_cmpint(plane->held.time, ==, cases[i].time);
        assert_settles_at(plane, cases[i].at_4);
    }
}

static void test_change_in_playback(void)
{
    g_autoptr(OxModel) model = build_system("-X", "2 - Y");
    OxId goal = build_converter(model, "goal", "constant", 3);
    build_formula(model, "dx", "goal - X");
    g_autoptr(OxPlan) plan = plan_of(model);
    ox_plan_add_change(
        plan, (OxPlannedChange){5, ox_program_find_parameter(plan->program, goal, "value"), 8});
    OxPlaneRequest request = request_over(model, 0, 12);
    for (guint time = 4; time <= 6; time++) {
        request.time = time;
        g_autoptr(OxPlane) plane = ox_plane_new(plan, &request, NULL);
        assert_equilibrium(plane, time < 5 ? 3 : 8, 2, OX_STABLE, FALSE);
    }
}

/* At a run's own levels, the slopes are the run's, whatever limits its flows. */
static void test_slopes_are_the_runs(void)
{
    g_autoptr(OxModel) model = build_assembly_line(2);
    build_stock(model, "X", 3);
    ox_model_set_number(model, build_id(model, "X"), "min", 0);
    build_flow(model, "spares", "X", "Bin", "constant", 0.7);
    build_flow(model, "returns", "Shipped", "X", "constant", 0.4);
    ox_model_set_number(model, build_id(model, "Shipped"), "min", 0);
    g_autoptr(OxPlan) plan = plan_of(model);
    const OxColumns *all = ox_program_columns(plan->program);
    const guint columns[] = {ox_columns_find(all, build_id(model, "X")),
                             ox_columns_find(all, build_id(model, "Bin"))};
    g_autoptr(OxSim) sim = ox_sim_new(plan->program, plan->inputs);
    g_assert_true(ox_sim_next(sim));
    while (!ox_sim_is_last_row(sim)) {
        g_autoptr(OxSlopes) slopes = ox_slopes_new(sim, columns);
        OxPair levels = {{ox_sim_row(sim)[columns[0]], ox_sim_row(sim)[columns[1]]}};
        ox_slopes_at(slopes, (OxPair){{50, 0}});
        OxPair rates = ox_slopes_at(slopes, levels);
        g_assert_true(ox_slopes_held(slopes).matters);
        g_assert_true(ox_sim_next(sim));
        for (guint axis = 0; axis < 2; axis++)
            g_assert_cmpfloat_with_epsilon(levels.of[axis] + rates.of[axis] * ox_sim_dt(sim),
                                           ox_sim_row(sim)[columns[axis]], 1e-12);
    }
}

/* The field's rate is what a long run draws on average. */
static void test_draws_give_their_means(void)
{
    static const char *const draws[] = {
        "RANDOM(1, 4)",
        "NORMAL(3, 1)",
        "POISSON(2.5)",
        "BINOMIAL(9, 0.3)",
        "BETA(2, 5)",
        "EXPRND(2)",
        "GAMMA(3, 0.5)",
        "GEOMETRIC(0.4)",
        "LOGISTIC(3, 0.5)",
        "LOGNORMAL(2, 1)",
        "NEGBINOMIAL(3, 0.6)",
        "PARETO(5, 2)",
        "TRIANGULAR(1, 2, 6)",
        "WEIBULL(1.5, 2)",
        "NORMAL(3, 1, 7, 1, 5)",
        "IF BERNOULLI(0.2) THEN 6 ELSE 1",
    };
    for (guint i = 0; i < G_N_ELEMENTS(draws); i++) {
        g_test_message("%s", draws[i]);
        g_autoptr(OxModel) model = build_system(draws[i], "0");
        build_time(model, 20000, 1, OX_METHOD_EULER);
        g_autoptr(OxPlan) plan = plan_of(model);
        g_autoptr(OxSim) sim = ox_sim_new(plan->program, plan->inputs);
        while (ox_sim_next(sim))
            continue;
        double mean = (ox_sim_row(sim)[0] - 1) / 20000;
        g_autoptr(OxPlane) plane = plane_over(model, 0, 1);
        g_assert_true(plane->held.draws && !plane->held.matters);
        g_assert_cmpfloat_with_epsilon(plane->cells[77].rates.of[0], mean, 0.025 * mean);
    }
}

static void test_chance_flows_are_smooth(void)
{
    g_autoptr(OxModel) model = build_system("3", "2 - Y");
    build_time(model, 80, 0.25, OX_METHOD_EULER);
    build_flow(model, "leaving", "X", NULL, "chance", 0.5);
    build_link(model, "X", "leaving", OX_SIGN_PLUS);
    g_autoptr(OxPlane) plane = plane_at(model, 0);
    g_assert_true(plane->held.draws);
    g_assert_cmpuint(plane->equilibria->len, ==, 1);
    assert_settles_at(plane, 3 * 0.25 / -expm1(-0.5 * 0.25));
}

static void test_cells_of_an_array(void)
{
    g_autoptr(OxModel) model = build_pair();
    build_dimension(model, "Place", "north middle south");
    build_array(model, "X", "Place");
    build_array(model, "dx", "Place");
    build_formula(model, "dx", "6 - X[Place] - SUM(X[*]) / 2");
    OxPlaneRequest request = request_over(model, 0, 12);
    request.axes[1] = request.axes[0];
    request.axes[1].cell = 2;
    g_autoptr(OxPlane) plane = plane_for(model, request);
    g_assert_true(plane->held.matters);
    assert_equilibrium(plane, 2.75, 2.75, OX_STABLE, FALSE);
}

static void test_faults(void)
{
    static const struct {
        const char *name;
        guint cell;
        OxPlaneFault fault;
    } cases[] = {{"dy", 0, OX_PLANE_NOT_A_STOCK},
                 {"Y", 1, OX_PLANE_NOT_A_STOCK},
                 {"Belt", 0, OX_PLANE_MACHINE},
                 {"X", 0, OX_PLANE_ONE_STOCK},
                 {"Y", 0, OX_PLANE_NO_RUN}};
    g_autoptr(OxModel) model = build_system("1 / (TIME - 2)", "0");
    build_conveyor(model, "Belt", 2);
    build_flow(model, "arriving", "Belt", NULL, NULL, 0);
    OxPlaneRequest request = request_over(model, 0, 1);
    request.time = 5;
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        request.axes[1].element = build_id(model, cases[i].name);
        request.axes[1].cell = cases[i].cell;
        g_autoptr(OxPlane) plane = plane_for(model, request);
        g_assert_cmpint(plane->fault, ==, cases[i].fault);
        g_assert_cmpuint(plane->blamed, ==, 1);
        g_assert_cmpuint(plane->n, ==, 0);
    }
}

/* An array of 1,000 cells that sums to X, and takes so many additions for each. */
static void set_crowd(OxModel *model, guint n_terms)
{
    g_autoptr(GString) text = g_string_new("(X");
    for (guint i = 1; i < n_terms; i++)
        g_string_append(text, " + X");
    g_string_append_printf(text, ") / %u", 1000 * n_terms);
    build_formula(model, "crowd", text->str);
}

/* What the two stocks do not read costs nothing, and what they do makes the grid coarser. */
static void test_large_model(void)
{
    g_autoptr(OxModel) model = build_system("5 - X", "2 - Y");
    g_autoptr(GString) members = g_string_new("m");
    for (guint i = 1; i < 1000; i++)
        g_string_append_printf(members, " m%u", i);
    build_dimension(model, "Member", members->str);
    build_converter(model, "crowd", "constant", 0);
    build_array(model, "crowd", "Member");
    set_crowd(model, 150);
    g_autoptr(OxPlane) unread = plane_over(model, 0, 12);
    assert_equilibrium(unread, 5, 2, OX_STABLE, FALSE);

    build_formula(model, "dx", "5 - SUM(crowd[*])");
    g_autoptr(OxPlane) refused = plane_over(model, 0, 12);
    g_assert_cmpint(refused->fault, ==, OX_PLANE_TOO_LARGE);

    set_crowd(model, 10);
    g_autoptr(OxPlane) coarse = plane_over(model, 0, 12);
    g_assert_cmpuint(coarse->n, <, unread->n);
    assert_equilibrium(coarse, 5, 2, OX_STABLE, FALSE);
}

static void test_cancelled(void)
{
    g_autoptr(OxModel) model = build_system("TIME - X", "2 - Y");
    build_time(model, 9e7, 1, OX_METHOD_EULER);
    g_autoptr(OxPlan) plan = plan_of(model);
    OxPlaneRequest request = request_over(model, 0, 12);
    request.time = 9e7;
    const atomic_bool cancelled = TRUE;
    g_autoptr(OxPlane) plane = ox_plane_new(plan, &request, &cancelled);
    g_assert_cmpfloat(plane->time, ==, 0);
    g_assert_true(plane->is_partial);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/held-state/third-stock", test_third_stock);
    g_test_add_func("/held-state/hidden-state-and-time", test_hidden_state_and_time);
    g_test_add_func("/held-state/change-in-playback", test_change_in_playback);
    g_test_add_func("/held-state/slopes-are-the-runs", test_slopes_are_the_runs);
    g_test_add_func("/held-state/draws-give-their-means", test_draws_give_their_means);
    g_test_add_func("/held-state/chance-flows-are-smooth", test_chance_flows_are_smooth);
    g_test_add_func("/held-state/cells-of-an-array", test_cells_of_an_array);
    g_test_add_func("/held-state/faults", test_faults);
    g_test_add_func("/held-state/large-model", test_large_model);
    g_test_add_func("/held-state/cancelled", test_cancelled);
    return g_test_run();
}
