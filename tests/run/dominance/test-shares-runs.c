/* Runs that change, stop, fail, are long, or are not wanted after all. */
#include "run/dominance/scored.h"

#define HERD                                                                                       \
    STOCK("S", 1)                                                                                  \
    ELEMENT("converter", "b", "'rule': {'kind': 'constant', 'value': 0.3}")                        \
    INFLOW("in", "S", "b * S") OUTFLOW("out", "S", "S / 10")

static void test_changes_in_mid_run(void)
{
    OxModel *model = model_of("'time': {'stop': 10, 'dt': 1},", HERD);
    g_autoptr(OxPlan) plan = plan_of(model);
    int rate = ox_program_find_parameter(plan->program, build_id(model, "b"), "value");
    ox_plan_add_change(plan, (OxPlannedChange){4, rate, 0.05});
    ox_plan_add_change(plan, (OxPlannedChange){8, OX_PLAN_DT, 0.5});
    g_auto(Scored) herd = score_plan(model, plan);

    g_assert_cmpuint(herd.n_rows, ==, 12);
    g_assert_cmpfloat(ox_results_time(herd.dominance->shares, 11), ==, 9.5);
    for (gsize row = 0; row < herd.n_rows; row++)
        assert_ratio(&herd, row, "S in", row < 4 ? 0.3 : 0.05, "S out", -0.1);
    assert_near(standing(&herd, "S in").weight, 0.4 * 0.75 + 0.6 / 3);
}

static void test_stopping_early(void)
{
    g_auto(Scored) herd = score("'time': {'stop': 100, 'dt': 1, 'stop_when': 'over'},",
                                HERD VARIABLE("over", "TIME >= 7"));

    g_assert_cmpuint(herd.n_rows, ==, 7);
    g_assert_cmpfloat(ox_results_stop(herd.dominance->shares), ==, 100);
}

static void test_failing(void)
{
    g_autoptr(OxModel) later = model_of("", HERD VARIABLE("pole", "1 / (2 - TIME)"));
    g_autoptr(OxPlan) plan = plan_of(later);
    g_autoptr(OxScoring) partly = scoring_of(later, plan, FALSE);
    g_assert_null(ox_scoring_refusal(partly));
    g_assert_cmpfloat(ox_scoring_failure(partly)->time, ==, 2);
    g_assert_cmpuint(ox_results_n_rows(ox_scoring_result(partly)->shares), ==, 7);

    g_autoptr(OxModel) at_once = model_of("", HERD VARIABLE("pole", "1 / TIME"));
    g_autoptr(OxPlan) doomed = plan_of(at_once);
    g_autoptr(OxScoring) refused = scoring_of(at_once, doomed, FALSE);
    g_assert_null(ox_scoring_result(refused));
    g_assert_nonnull(strstr(ox_scoring_refusal(refused), "fails at its start"));
}

static void test_cancelling(void)
{
    g_autoptr(OxModel) model =
        model_of("'time': {'stop': 1e8, 'dt': 1},", STOCK("S", 1) OUTFLOW("out", "S", "S / 1e9"));
    g_autoptr(OxPlan) plan = plan_of(model);
    g_autoptr(OxScoring) scoring = scoring_of(model, plan, TRUE);

    g_assert_null(ox_scoring_result(scoring));
    g_assert_null(ox_scoring_refusal(scoring));
    g_assert_cmpfloat(ox_scoring_progress(scoring), <, 0.01);
}

static void test_nothing_to_score(void)
{
    g_auto(Scored) open = score("", STOCK("S", 1) INFLOW("in", "S", "TIME"));
    g_assert_cmpuint(open.dominance->n_parts, ==, 0);
    g_assert_cmpuint(ox_results_n_columns(open.dominance->shares), ==, 0);

    g_auto(Scored) brief =
        score_plan(model_of("'time': {'stop_when': 'over'},", HERD VARIABLE("over", "1")), NULL);
    g_assert_cmpuint(brief.n_rows, ==, 0);
    g_assert_cmpfloat(standing(&brief, "S in").weight, ==, 0);
}

/* A row that is kept is still of one step, and a store's link of the step before that. */
static void test_a_long_run_is_thinned(void)
{
    g_auto(Scored) chaos =
        score("'time': {'stop': 2000001, 'dt': 1, 'stop_when': 'over'},",
              ELEMENT("store", "x", "'initial': 0.1, " FORMULA("3.9 * x - crowd"))
                  VARIABLE("crowd", "3.9 * x * x") VARIABLE("over", "TIME >= 300"));
    g_autoptr(GArray) x = values_of(chaos.model, "x");

    g_assert_cmpuint(ox_results_stride(chaos.dominance->shares), ==, 3);
    g_assert_cmpuint(chaos.n_rows, ==, 100);
    for (gsize row = 1; row < chaos.n_rows; row++) {
        gsize step = 3 * row;
        double measure = fabs(rise(x, step - 1));
        g_assert_cmpfloat(ox_results_time(chaos.dominance->shares, row), ==, step);
        assert_ratio(&chaos, row, "x", measure, "crowd x",
                     -measure * (at(x, step - 1) + at(x, step)));
    }
}

static void test_labels(void)
{
    OxModel *model = model_of("", HERD INFLOW("more", "S", "S / 7") OUTFLOW("less", "S", "S / 9"));
    g_autoptr(OxPlan) plan = plan_of(model);
    g_autoptr(OxLoopList) known = ox_loops_find(model, 1, build_id(model, "out"));
    known->complete = FALSE;
    g_strlcpy(((OxLoop *)known->loops->pdata[0])->label, "B7", 3);
    g_autoptr(OxScoring) scoring = ox_scoring_new(model, plan, known);
    ox_model_free(model);
    atomic_bool cancelled = FALSE;
    ox_scoring_compute(scoring, &cancelled);

    const OxDominance *dominance = ox_scoring_result(scoring);
    const char *const labels[] = {"B7", "R1", "B8", "R2"};
    g_assert_true(dominance->loops->complete);
    g_assert_cmpuint(ox_results_n_columns(dominance->shares), ==, G_N_ELEMENTS(labels));
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++) {
        g_assert_cmpstr(ox_results_column_name(dominance->shares, i), ==, labels[i]);
        g_assert_nonnull(ox_loop_list_find(dominance->loops, labels[i]));
    }
    assert_near(ox_results_value(dominance->shares, 0, 0), -0.1 / (0.4 + 1.0 / 7 + 1.0 / 9));
}

/* Each of 3,000 ranks depends on all 3,000 cells. */
static void test_formulas_too_large(void)
{
    g_autoptr(GString) keys = g_string_new("'dimensions': [{'name': 'D', 'members': 'd0");
    for (guint i = 1; i < 3000; i++)
        g_string_append_printf(keys, "\\nd%u", i);
    g_autoptr(OxModel) model =
        model_of(g_string_append(keys, "'}], 'time': {'stop': 1, 'dt': 1},")->str,
                 ELEMENT("stock", "S", "'dimensions': 'D', 'initial': 1")
                     ELEMENT("flow", "out",
                             "'dimensions': 'D', 'from': 'S', " FORMULA("VECTOR_RANK(S[D], 1)")));
    g_autoptr(OxPlan) plan = plan_of(model);
    g_autoptr(OxScoring) scoring = scoring_of(model, plan, FALSE);

    g_assert_null(ox_scoring_result(scoring));
    g_assert_nonnull(strstr(ox_scoring_refusal(scoring), "too large"));
}

/* Six stocks that all read each other have 415 loops, and there are 121 such groups. */
static void test_too_many_loops(void)
{
    g_autoptr(GString) elements = g_string_new(NULL);
    for (guint i = 0; i < 6 * 121; i++) {
        guint k = i - i % 6;
        g_string_append_printf(
            elements, STOCK("S%u", 0) INFLOW("f%u", "S%u", "S%u + S%u + S%u + S%u + S%u + S%u"), i,
            i, i, k, k + 1, k + 2, k + 3, k + 4, k + 5);
    }
    g_autoptr(OxModel) model = model_of("", elements->str);
    g_autoptr(OxPlan) plan = plan_of(model);
    g_autoptr(OxScoring) scoring = scoring_of(model, plan, FALSE);

    g_assert_null(ox_scoring_result(scoring));
    g_assert_nonnull(strstr(ox_scoring_refusal(scoring), "50,000 loops"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/runs/changes-in-mid-run", test_changes_in_mid_run);
    g_test_add_func("/runs/stopping-early", test_stopping_early);
    g_test_add_func("/runs/failing", test_failing);
    g_test_add_func("/runs/cancelling", test_cancelling);
    g_test_add_func("/runs/nothing-to-score", test_nothing_to_score);
    g_test_add_func("/runs/a-long-run-is-thinned", test_a_long_run_is_thinned);
    g_test_add_func("/runs/labels", test_labels);
    g_test_add_func("/runs/formulas-too-large", test_formulas_too_large);
    g_test_add_func("/runs/too-many-loops", test_too_many_loops);
    return g_test_run();
}
