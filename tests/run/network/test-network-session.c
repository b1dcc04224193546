/* A network in a session: sliders, playback, scenarios, failures and the operating point. */
#include "model/edit.h"
#include "run/inside.h"
#include "run/network/steady.h"
#include "run/watch.h"
#include "support/netlist.h"

#define DIVIDER                                                                                    \
    "voltage_source V a 0 V=12; resistor A a b R=1000; resistor B b 0 R=k; parameter k "           \
    "value=1000; capacitor C b 0 C=2e-4 v_start=0; ground G 0"
#define CLOSE 1e-4

typedef struct {
    OxModel *model;
    OxSession *session;
    OxWatch *watch;
    OxSteady *steady;
} Fixture;

static void settle(const Fixture *f)
{
    while (ox_session_needs_ticks(f->session)) {
        g_usleep(200);
        ox_session_tick(f->session, g_get_monotonic_time());
    }
    while (ox_steady_is_busy(f->steady))
        g_main_context_iteration(NULL, TRUE);
}

static void set_up(Fixture *f, gconstpointer netlist)
{
    f->model = netlist_new(netlist);
    f->session = ox_session_new(f->model);
    f->watch = ox_watch_new(f->session);
    f->steady = ox_steady_new(f->session, f->model);
    ox_session_update(f->session, OX_CHANGE_ALL, TRUE);
    settle(f);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    g_object_unref(f->steady);
    g_object_unref(f->watch);
    g_object_unref(f->session);
    ox_model_free(f->model);
}

static double voltage(const Fixture *f, const OxResults *results, double time)
{
    return ox_results_value(results, ox_results_row_at(results, time),
                            ox_results_column_of(results, netlist_id(f->model, "C")));
}

static void slide(const Fixture *f, const char *part, const char *key, double value)
{
    ox_session_set_number(f->session, netlist_id(f->model, part), key, value);
    settle(f);
}

static void test_slider_reaches_expressions(Fixture *f, gconstpointer data)
{
    slide(f, "k", "value", 3000);
    g_assert_cmpfloat_with_epsilon(voltage(f, ox_session_get_results(f->session), 0.3),
                                   9 * (1 - exp(-2)), CLOSE);
    g_assert_cmpfloat_with_epsilon(voltage(f, ox_session_get_baseline(f->session), 0.3),
                                   6 * (1 - exp(-3)), CLOSE);
    g_assert_false(ox_watch_is_checking(f->watch));
    g_assert_true(ox_watch_get_trust(f->watch)->is_plain);
}

static void test_change_in_playback(Fixture *f, gconstpointer data)
{
    ox_session_step(f->session);
    ox_session_set_cursor(f->session, 0.5);
    slide(f, "V", "V", 0);
    const OxResults *results = ox_session_get_results(f->session);
    double reached = 6 * (1 - exp(-5));
    g_assert_cmpfloat_with_epsilon(voltage(f, results, 0.5), reached, CLOSE);
    g_assert_cmpfloat_with_epsilon(voltage(f, results, 0.6), reached / G_E, CLOSE);
    g_assert_cmpuint(ox_results_n_rows(results), ==, 501);
    g_assert_cmpuint(ox_session_get_holds(f->session)->len, ==, 0);
}

static void test_scenario_overrides_an_expression(Fixture *f, gconstpointer data)
{
    OxScenario *scenario = ox_item_new(OX_ITEM_SCENARIO);
    scenario->name = g_strdup("Light load");
    scenario->baseline = TRUE;
    OxScenarioValue *value = ox_item_new(OX_ITEM_SCENARIO_VALUE);
    value->scenario = ox_model_put(f->model, scenario);
    value->element = netlist_id(f->model, "B");
    value->number = g_strdup("R");
    value->value = 3000;
    ox_model_put(f->model, value);
    ox_session_update(f->session, OX_CHANGE_PANELS, TRUE);
    settle(f);
    g_assert_cmpfloat_with_epsilon(voltage(f, ox_session_get_baseline(f->session), 0.3),
                                   9 * (1 - exp(-2)), CLOSE);
}

static void test_operating_point(Fixture *f, gconstpointer data)
{
    g_assert_null(ox_steady_get_results(f->steady));
    ox_steady_set_shown(f->steady, TRUE);
    settle(f);
    g_assert_cmpuint(ox_results_n_rows(ox_steady_get_results(f->steady)), ==, 1);
    g_assert_cmpfloat_with_epsilon(voltage(f, ox_steady_get_results(f->steady), 0), 6, 1e-6);
    slide(f, "A", "R", 3000);
    g_assert_cmpfloat_with_epsilon(voltage(f, ox_steady_get_results(f->steady), 0), 3, 1e-6);

    slide(f, "A", "R", -1000);
    g_assert_null(ox_steady_get_results(f->steady));
    g_assert_nonnull(ox_steady_get_failure(f->steady));
    slide(f, "A", "R", 1000);
    g_assert_null(ox_steady_get_failure(f->steady));

    ox_session_update(f->session, OX_CHANGE_ALL, TRUE);
    g_assert_null(ox_steady_get_results(f->steady));
    settle(f);
    g_assert_nonnull(ox_steady_get_results(f->steady));
    ox_steady_set_shown(f->steady, FALSE);
    g_assert_null(ox_steady_get_results(f->steady));
}

static void test_rows_before_a_failure_stay(Fixture *f, gconstpointer data)
{
    const OxResults *results = ox_session_get_results(f->session);
    const OxProblem *failure = ox_session_get_failure(f->session);
    g_assert_cmpfloat_with_epsilon(failure->time, 0.5, 0.01);
    g_assert_nonnull(ox_model_element(f->model, failure->element));
    g_assert_cmpfloat_with_epsilon(ox_results_time(results, ox_results_n_rows(results) - 1), 0.5,
                                   0.01);
    g_assert_cmpint(ox_watch_get_trust(f->watch)->severity, ==, OX_SEVERITY_ERROR);
}

#define ADD(path, netlist, test)                                                                   \
    g_test_add("/network-session/" path, Fixture, netlist, set_up, test, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD("slider-reaches-expressions", DIVIDER, test_slider_reaches_expressions);
    ADD("change-in-playback", DIVIDER, test_change_in_playback);
    ADD("scenario-overrides-an-expression", DIVIDER, test_scenario_overrides_an_expression);
    ADD("operating-point", DIVIDER, test_operating_point);
    ADD("rows-before-a-failure-stay",
        "voltage_source V a 0; resistor R a 0 law=v*sqrt(0.5-time); ground G 0",
        test_rows_before_a_failure_stay);
    return g_test_run();
}
