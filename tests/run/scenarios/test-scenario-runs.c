/* The runs of scenarios, the baseline, and their comparison. */
#include "model/edit.h"
#include "run/scenarios/comparison.h"
#include "run/scenarios/garden.h"
#include "run/scenarios/keeping.h"

static void set_value(const Garden *garden, OxId scenario, const char *name, const char *key,
                      double value)
{
    OxAssignment assignment = {build_id(garden->model, name), key, value};
    GARDEN_EDIT(garden, ox_scenario_set_value(garden->model, scenario, assignment));
}

static void show(const Garden *garden, OxId scenario, gboolean shown)
{
    ox_model_begin(garden->model, "Show");
    OX_MODEL_SET(garden->model, OxScenario, scenario, shown, shown);
    ox_model_commit(garden->model);
}

static void test_closed_forms(Garden *garden, gconstpointer data)
{
    g_assert_cmpfloat(final_of(garden_run(garden, 0), "Barrel"), ==, 1);
    const OxResults *dry = garden_run(garden, garden_scenario(garden, "Dry spell"));
    g_assert_cmpfloat(final_of(dry, "Barrel"), ==, 10.125);
    g_assert_cmpfloat(final_of(dry, "Pond"), ==, 4 + 24);
    const OxResults *replanted = garden_run(garden, garden_scenario(garden, "Replanted"));
    g_assert_cmpfloat(final_of(replanted, "Pond"), ==, 100 + 16);
    g_assert_cmpfloat(final_of(replanted, "Plants[north]"), ==, 1 + 4 * 2 * 4);
    g_assert_cmpfloat(final_of(replanted, "Plants[south, east]"), ==, 1 + 4 * 5 * 9);
    g_assert_cmpfloat(final_of(replanted, "Plants[west]"), ==, 7 + 4 * 5 * 4);
    g_assert_cmpuint(garden->n_news, >, 0);
}

static void test_only_what_is_needed(Garden *garden, gconstpointer data)
{
    OxId dry = garden_scenario(garden, "Dry spell"),
         replanted = garden_scenario(garden, "Replanted");
    g_autoptr(OxResults) before = ox_results_ref(garden_run(garden, dry));
    garden_slide(garden, "leak", "factor", 0.1);
    GARDEN_EDIT(garden, ox_scenario_rename(garden->model, dry, "Drought", NULL));
    g_assert_false(ox_scenario_runs_are_busy(garden->runs));

    GARDEN_EDIT(garden, ox_model_set_number(garden->model, build_id(garden->model, "Barrel"),
                                            "initial", 64));
    g_assert_cmpfloat(final_of(garden_run(garden, replanted), "Barrel"), ==, 4);
    g_assert_true(garden_run(garden, dry) == before);

    ox_scenario_runs_update(garden->runs, FALSE);
    g_assert_null(garden_run(garden, replanted));
    g_assert_true(garden_run(garden, dry) == before);
}

static void test_failure(Garden *garden, gconstpointer data)
{
    OxId dry = garden_scenario(garden, "Dry spell");
    set_value(garden, dry, "shed.tap", "value", 0);
    garden_settle(garden);
    g_assert_nonnull(strstr(ox_scenario_runs_failure(garden->runs, dry), "filling"));
    g_assert_null(ox_scenario_runs_failure(garden->runs, 0));
    g_autoptr(OxComparison) table = ox_comparison_new(garden->model, garden->session, garden->runs,
                                                      OX_MEASURE_FINAL, OX_OUTCOMES_CHARTED);
    g_assert_true(table->cases[1].has_failed);
    g_assert_true(isnan(ox_compared_row(table->outcomes, 0)->values[1]));

    ox_model_undo(garden->model);
    garden_settle(garden);
    g_assert_null(ox_scenario_runs_failure(garden->runs, dry));
    GARDEN_EDIT(garden,
                ox_model_set_formula(garden->model, build_id(garden->model, "leak"), "1 +"));
    g_assert_null(ox_scenario_runs_results(garden->runs, dry));
}

static void test_refused_value(Garden *garden, gconstpointer data)
{
    OxId dry = garden_scenario(garden, "Dry spell");
    ox_model_begin(garden->model, "Add");
    build_converter(garden->model, "late", "delay", 2);
    build_link(garden->model, "Barrel", "late", OX_SIGN_PLUS);
    ox_model_commit(garden->model);
    g_assert_nonnull(garden_run(garden, dry));
    set_value(garden, dry, "late", "time", -1);
    g_assert_null(garden_run(garden, dry));
    g_assert_nonnull(strstr(ox_scenario_runs_failure(garden->runs, dry), "must be above 0"));
}

static void test_patterns(Garden *garden, gconstpointer data)
{
    OxId dry = garden_scenario(garden, "Dry spell"),
         replanted = garden_scenario(garden, "Replanted");
    show(garden, replanted, TRUE);
    GARDEN_EDIT(garden, ox_model_remove(garden->model, dry));
    show(garden, replanted, FALSE);
    show(garden, replanted, TRUE);
    g_assert_cmpuint(ox_scenario_runs_pattern(garden->runs, replanted), ==, 2);
    for (int i = 0; i < 3; i++)
        ox_model_undo(garden->model);
    garden_settle(garden);
    g_autoptr(GArray) overlays = ox_scenario_runs_dup_overlays(garden->runs);
    g_assert_cmpuint(overlays->len, ==, 2);
    for (guint i = 0; i < 2; i++)
        g_assert_cmpuint(g_array_index(overlays, OxOverlay, i).pattern, ==, i + 1);
    g_assert_cmpstr(g_array_index(overlays, OxOverlay, 1).label, ==, "Replanted");
}

/* Whole, the rows of these runs would take 100 × 30,001 × 15 × 8 bytes, which is 360 MB. */
static void test_memory(Garden *garden, gconstpointer data)
{
    ox_model_begin(garden->model, "Fill");
    build_time(garden->model, 30000, 1, OX_METHOD_EULER);
    while (ox_model_check_room_for_scenario(garden->model, NULL))
        ox_model_add_scenario(garden->model, "More");
    ox_model_commit(garden->model);
    guint64 bytes = 0;
    OX_FOR_EACH(OxItem, scenario, ox_model_items(garden->model, OX_ITEM_SCENARIO)) {
        const OxResults *results = garden_run(garden, scenario->id);
        bytes += sizeof(double) * ox_results_n_rows(results) * (ox_results_n_columns(results) + 1);
        g_assert_cmpfloat(ox_results_time(results, ox_results_n_rows(results) - 1), ==, 30000);
    }
    g_assert_cmpuint(bytes, <=, OX_SCENARIO_RUNS_MAX_BYTES);
    g_assert_cmpfloat(final_of(garden_run(garden, 0), "Pond"), ==, 6 + 4 * 30000);
}

static void count(guint *counter)
{
    (*counter)++;
}

static void test_one_rerun(Garden *garden, gconstpointer data)
{
    guint n_plans = 0;
    g_signal_connect_swapped(garden->session, "plan-changed", G_CALLBACK(count), &n_plans);
    const OxAssignment numbers[] = {{build_id(garden->model, "Barrel"), "initial", 32},
                                    {build_id(garden->model, "leak"), "factor", 0.25}};
    ox_session_set_numbers(garden->session, numbers, 2);
    ox_session_set_numbers(garden->session, numbers, 2);
    g_assert_cmpfloat(final_of(garden_live(garden), "Barrel"), ==, 10.125);
    g_assert_cmpuint(n_plans, ==, 1);
}

static const OxResults *baseline_of(const Garden *garden)
{
    garden_settle(garden);
    return ox_session_get_baseline(garden->session);
}

static void test_baseline(Garden *garden, gconstpointer data)
{
    OxId dry = garden_scenario(garden, "Dry spell");
    g_assert_null(baseline_of(garden));
    ox_session_step(garden->session);
    GARDEN_EDIT(garden, ox_model_set_baseline(garden->model, dry));
    g_assert_cmpstr(ox_session_get_baseline_name(garden->session), ==, "Dry spell");
    assert_same_run(baseline_of(garden), garden_run(garden, dry));
    g_assert_true(ox_session_in_playback(garden->session));
    ox_session_reset(garden->session);

    set_value(garden, dry, "leak", "factor", 0.5);
    g_assert_cmpfloat(final_of(baseline_of(garden), "Barrel"), ==, 2);
    ox_scenario_load(garden->model, dry, garden->session);
    g_assert_null(baseline_of(garden));

    GARDEN_EDIT(garden, ox_model_remove(garden->model, dry));
    g_assert_null(ox_session_get_baseline_name(garden->session));
    g_assert_cmpfloat(final_of(baseline_of(garden), "Barrel"), ==, 1);
}

static OxComparison *compare(const Garden *garden, OxMeasure measure, OxOutcomes outcomes)
{
    garden_settle(garden);
    return ox_comparison_new(garden->model, garden->session, garden->runs, measure, outcomes);
}

static void assert_row(const GArray *rows, guint index, const double wanted[3])
{
    g_assert_cmpmem(ox_compared_row(rows, index)->values, 3 * sizeof(double), wanted,
                    3 * sizeof(double));
}

static void test_comparison(Garden *garden, gconstpointer data)
{
    static const double barrel[][3] = {[OX_MEASURE_FINAL] = {1, 10.125, 3},
                                       [OX_MEASURE_LOWEST] = {1, 10.125, 3},
                                       [OX_MEASURE_HIGHEST] = {16, 32, 48},
                                       [OX_MEASURE_AT_CURSOR] = {8, 24, 24}};
    GARDEN_EDIT(garden, ox_model_remove(garden->model, garden_scenario(garden, "Replanted")));
    garden_slide(garden, "Barrel", "initial", 48);
    garden_settle(garden);
    ox_session_set_cursor(garden->session, 1);
    for (OxMeasure measure = 0; measure < G_N_ELEMENTS(barrel); measure++) {
        g_autoptr(OxComparison) table = compare(garden, measure, OX_OUTCOMES_CHARTED);
        g_assert_cmpuint(table->n_cases, ==, 3);
        g_assert_cmpuint(table->inputs->len, ==, 3);
        assert_row(table->inputs, 0, (double[]){16, 32, 48});
        assert_row(table->inputs, 1, (double[]){0.5, 0.25, 0.5});
        assert_row(table->outcomes, 0, barrel[measure]);
        g_assert_false(table->cases[0].is_on_sliders || table->cases[1].is_on_sliders);
    }

    ox_scenario_load(garden->model, garden_scenario(garden, "Dry spell"), garden->session);
    g_autoptr(OxComparison) all = compare(garden, OX_MEASURE_FINAL, OX_OUTCOMES_ALL);
    g_assert_true(all->cases[1].is_on_sliders);
    static const char *const differing[] = {"Barrel", "leak", "Pond", "filling"};
    g_assert_cmpuint(all->outcomes->len, ==, G_N_ELEMENTS(differing));
    for (guint i = 0; i < G_N_ELEMENTS(differing); i++)
        g_assert_cmpstr(ox_compared_row(all->outcomes, i)->name, ==, differing[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    GARDEN_TEST("/scenario-runs/closed-forms", test_closed_forms);
    GARDEN_TEST("/scenario-runs/only-what-is-needed", test_only_what_is_needed);
    GARDEN_TEST("/scenario-runs/failure", test_failure);
    GARDEN_TEST("/scenario-runs/refused-value", test_refused_value);
    GARDEN_TEST("/scenario-runs/patterns", test_patterns);
    GARDEN_TEST("/scenario-runs/memory", test_memory);
    GARDEN_TEST("/scenario-runs/one-rerun", test_one_rerun);
    GARDEN_TEST("/scenario-runs/baseline", test_baseline);
    GARDEN_TEST("/scenario-runs/comparison", test_comparison);
    return g_test_run();
}
