/* Networks as programs: their rows, copies, changes and failures, in lanes and in a fit. */
#include "model/edit.h"
#include "model/readiness.h"
#include "run/fit/fit.h"
#include "run/network/accuracy.h"
#include "sim/lanes/lanes.h"
#include "support/netlist.h"

/* Its time constant is 0.1 s. */
#define RC                                                                                         \
    "voltage_source V a 0 V=10; resistor R a b R=1000; capacitor C b 0 C=1e-4 v_start=0; "         \
    "ground G 0"
#define CLOSE 1e-4

typedef struct {
    OxModel *model;
    OxPlan *plan;
} Subject;

static Subject subject_new(const char *netlist, double stop, double dt)
{
    OxModel *model = netlist_new(netlist);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, stop, stop);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, dt, dt);
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    g_autoptr(OxProgram) program = ox_program_compile(model, problems);
    g_assert_null(ox_problems_first_error(problems));
    return (Subject){model, ox_plan_new(program, model)};
}

static void subject_clear(Subject *subject)
{
    ox_plan_free(subject->plan);
    ox_model_free(subject->model);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static guint column_of(const Subject *subject, const char *part)
{
    return ox_columns_find(ox_program_columns(subject->plan->program),
                           netlist_id(subject->model, part));
}

static guint number_of(const Subject *subject, const char *part, const char *key)
{
    return ox_program_find_parameter(subject->plan->program, netlist_id(subject->model, part), key);
}

static OxSim *new_sim(const Subject *subject)
{
    return ox_sim_new(subject->plan->program, subject->plan->inputs);
}

static double charged(double time, double time_constant)
{
    return 10 * (1 - exp(-time / time_constant));
}

static void test_rows_end_at_the_stop(void)
{
    static const double times[] = {0, 0.1, 0.2, 0.3, 0.4, 0.43};
    g_auto(Subject) subject = subject_new(RC, 0.43, 0.1);
    g_autoptr(OxSim) sim = new_sim(&subject);
    guint column = column_of(&subject, "C");
    for (guint i = 0; i < G_N_ELEMENTS(times); i++) {
        g_assert_true(ox_sim_next(sim));
        g_assert_cmpfloat(ox_sim_time(sim), ==, times[i]);
        g_assert_true(ox_sim_is_saved_row(sim));
        g_assert_cmpfloat_with_epsilon(ox_sim_value(sim, column), charged(times[i], 0.1), CLOSE);
        g_assert_cmpfloat(ox_sim_value(sim, column), ==, ox_sim_row(sim)[column]);
    }
    g_assert_false(ox_sim_next(sim));
    g_assert_null(ox_sim_failure(sim));
}

static void test_no_sliver_of_a_row(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_auto(Subject) subject = subject_new("signal S", 1, 1);
    for (int i = 0; i < 100; i++) {
        OxRunInputs *inputs = subject.plan->inputs;
        guint64 n_intervals = g_rand_int_range(random, 1, 60);
        inputs->start = g_rand_double_range(random, -1, 1);
        inputs->stop = inputs->start + g_rand_double_range(random, 0.001, 3);
        inputs->dt = (inputs->stop - inputs->start) / (double)n_intervals;
        g_autoptr(OxSim) sim = new_sim(&subject);
        while (ox_sim_next(sim))
            g_assert_cmpfloat(ox_sim_time(sim), <=, inputs->stop);
        g_assert_cmpuint(ox_sim_steps_done(sim), ==, n_intervals);
        g_assert_cmpfloat(ox_sim_time(sim), ==, inputs->stop);
    }
}

static void test_copies_and_changes(void)
{
    g_auto(Subject) subject = subject_new(RC, 0.3, 0.01);
    g_autoptr(OxSim) sim = new_sim(&subject);
    guint column = column_of(&subject, "C");
    for (int row = 0; row <= 10; row++)
        ox_sim_next(sim);
    g_autoptr(OxSim) same = ox_sim_copy(sim);
    g_autoptr(OxSim) changed = ox_sim_copy(sim);
    g_assert_true(ox_sim_set_parameter(changed, number_of(&subject, "V", "V"), 0));
    g_assert_true(ox_sim_set_dt(changed, 0.03));
    while (ox_sim_next(sim)) {
        g_assert_true(ox_sim_next(same));
        g_assert_cmpfloat(ox_sim_value(same, column), ==, ox_sim_value(sim, column));
    }
    while (ox_sim_next(changed))
        g_assert_cmpfloat_with_epsilon(ox_sim_value(changed, column),
                                       charged(0.1, 0.1) * exp(1 - ox_sim_time(changed) / 0.1),
                                       CLOSE);
    g_assert_cmpuint(ox_sim_steps_done(changed), ==, 17);
    g_assert_cmpfloat(ox_sim_time(changed), ==, 0.3);
}

static void test_lanes_are_separate_runs(void)
{
    g_auto(Subject) subject = subject_new(RC, 0.2, 0.05);
    OxRunInputs *inputs[OX_MAX_LANES];
    for (guint lane = 0; lane < OX_MAX_LANES; lane++) {
        inputs[lane] = ox_run_inputs_copy(subject.plan->inputs);
        inputs[lane]->parameters[number_of(&subject, "R", "R")] = 1000.0 * (lane + 1);
    }
    g_autoptr(OxLanes) lanes =
        ox_lanes_new(subject.plan->program, (const OxRunInputs *const *)inputs, OX_MAX_LANES);
    guint n_rows = 0;
    for (; ox_lanes_next(lanes); n_rows++)
        for (guint lane = 0; lane < OX_MAX_LANES; lane++)
            g_assert_cmpfloat_with_epsilon(ox_lanes_column(lanes, column_of(&subject, "C"))[lane],
                                           charged(ox_lanes_time(lanes, lane), 0.1 * (lane + 1)),
                                           CLOSE);
    g_assert_cmpuint(n_rows, ==, 5);
    for (guint lane = 0; lane < OX_MAX_LANES; lane++)
        ox_run_inputs_free(inputs[lane]);
}

static void test_plans_differ_by_the_solver(void)
{
    g_auto(Subject) subject = subject_new(RC, 1, 0.1);
    for (int setting = 0; setting < 6; setting++) {
        g_autoptr(OxPlan) other = ox_plan_copy(subject.plan);
        other->inputs->fixed_step = setting == 1;
        other->inputs->cold_start = setting == 2;
        other->inputs->step = setting == 3 ? 0.1 : other->inputs->step;
        other->inputs->rtol *= setting == 4 ? 2 : 1;
        other->inputs->atol *= setting == 5 ? 2 : 1;
        g_assert_cmpint(ox_plan_shared_until(subject.plan, other) == HUGE_VAL, ==, setting == 0);
    }
}

static void test_fit_finds_a_capacitance(void)
{
    g_auto(Subject) subject = subject_new(RC, 1, 0.01);
    OxObservation *measured = ox_item_new(OX_ITEM_OBSERVATION);
    measured->name = g_strdup("current");
    measured->element = netlist_id(subject.model, "R");
    measured->cell = g_strdup("i");
    measured->points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    for (int i = 1; i <= 8; i++)
        g_array_append_val(measured->points, ((OxPoint){0.1 * i, 0.01 * exp(-0.1 * i / 0.15)}));
    ox_model_put(subject.model, measured);
    ox_model_add_slider(subject.model, netlist_id(subject.model, "C"), "C");
    g_autoptr(OxFit) fit =
        ox_fit_new(subject.model, subject.plan, ox_model_items(subject.model, OX_ITEM_OBSERVATION),
                   ox_model_items(subject.model, OX_ITEM_SLIDER));
    g_assert_true(ox_fit_check(fit, NULL));
    atomic_bool cancelled = FALSE;
    ox_fit_compute(fit, &cancelled);
    g_assert_cmpint(fit->outcome, ==, OX_FIT_IMPROVED);
    g_assert_cmpfloat_with_epsilon(fit->sliders[0].value, 1.5e-4, 1e-7);
}

static char *dup_note(const Subject *subject)
{
    g_autoptr(OxSim) sim = new_sim(subject);
    while (ox_sim_next(sim))
        continue;
    g_autoptr(OxTrust) trust = ox_trust_new_for_network(subject->model, sim);
    GString *note = g_string_new(trust->summary);
    OX_FOR_EACH(OxFinding, finding, trust->findings)
        g_string_append_printf(note, "|%s", finding->problem->message);
    return g_string_free(note, FALSE);
}

static void assert_note(const Subject *subject, const char *glob)
{
    g_autofree char *note = dup_note(subject);
    if (!g_pattern_match_simple(glob, note))
        g_error("wanted “%s”, got “%s”", glob, note);
}

static void test_accuracy_note(void)
{
    g_auto(Subject) plain = subject_new(RC, 1, 0.1);
    assert_note(&plain, "* steps, * rejected|*Radau IIA*tolerance of 1e-*|Steps taken*|No smooth*");
    plain.plan->inputs->method = OX_METHOD_BACKWARD_EULER;
    plain.plan->inputs->fixed_step = TRUE;
    assert_note(&plain, "10?? steps, 0 rejected|*Backward Euler, with a fixed step of 1*ms.*");

    g_auto(Subject) drained =
        subject_new("tank T a level_start=0.01; orifice O a b; open_air A b", 20, 1);
    assert_note(&drained, "*with smoothing|*“O” came near zero*");
    g_auto(Subject) overdriven = subject_new("voltage_source V a 0; diode D a 0; ground G 0", 1, 1);
    assert_note(&overdriven, "*with smoothing|*“D” was driven*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/network-runs/rows-end-at-the-stop", test_rows_end_at_the_stop);
    g_test_add_func("/network-runs/no-sliver-of-a-row", test_no_sliver_of_a_row);
    g_test_add_func("/network-runs/copies-and-changes", test_copies_and_changes);
    g_test_add_func("/network-runs/lanes-are-separate-runs", test_lanes_are_separate_runs);
    g_test_add_func("/network-runs/plans-differ-by-the-solver", test_plans_differ_by_the_solver);
    g_test_add_func("/network-runs/fit-finds-a-capacitance", test_fit_finds_a_capacitance);
    g_test_add_func("/network-runs/accuracy-note", test_accuracy_note);
    return g_test_run();
}
