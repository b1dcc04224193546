/* Each part of the simulator in lanes, with numbers that differ from lane to lane. */
#include "model/discrete.h"
#include "model/forms.h"
#include "model/machine-sources.h"
#include "sim/lanes/compare.h"

#define SETTING(model, member, value) OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, member, value)

/* Water drains from a tank in proportion, and "k" is a constant of 1 for lanes to spread. */
static OxModel *build_tank(void)
{
    OxModel *model = ox_model_new();

    build_time(model, 10, 0.25, OX_METHOD_EULER);
    build_converter(model, "k", "constant", 1);
    build_stock(model, "Tank", 10);
    formula_flow(model, "drain", "Tank", NULL, "Tank * k / 8");
    return model;
}

static Batch spread_k(const OxModel *model, guint n_lanes)
{
    Batch batch = batch_of(model, n_lanes);

    spread(&batch, build_id(model, "k"), "value", 0.2);
    return batch;
}

static Tally compare_spread(const OxModel *model)
{
    g_auto(Batch) batch = spread_k(model, OX_MAX_LANES);
    return compare_methods(&batch);
}

/* The one test whose answers do not come from a single run. */
static void test_decay_has_its_closed_form(void)
{
    g_autoptr(OxModel) model = build_tank();
    g_auto(Batch) batch = spread_k(model, OX_MAX_LANES);
    g_autoptr(OxLanes) lanes =
        ox_lanes_new(batch.program, (const OxRunInputs *const *)batch.inputs, OX_MAX_LANES);
    int tank = ox_columns_find(ox_program_columns(batch.program), build_id(model, "Tank"));
    guint row = 0;

    for (; ox_lanes_next(lanes); row++)
        for (guint lane = 0; lane < OX_MAX_LANES; lane++)
            ASSERT_NEAR(ox_lanes_column(lanes, tank)[lane],
                        10 * pow(1 - (1 + 0.2 * lane) / 32, row));
    g_assert_cmpuint(row, ==, 41);
}

static void test_any_number_of_lanes(void)
{
    g_autoptr(OxModel) model = build_tank();

    for (guint n_lanes = 1; n_lanes <= OX_MAX_LANES; n_lanes++) {
        g_auto(Batch) batch = spread_k(model, n_lanes);
        Tally tally = compare_methods(&batch);
        g_assert_cmpuint(tally.rows, ==, 41 * n_lanes);
        g_assert_cmpuint(tally.bundled_rows, ==, n_lanes < 3 ? 0 : tally.rows);
    }
}

static void test_model_without_stocks(void)
{
    g_autoptr(OxModel) model = ox_model_new();

    build_time(model, 2, 1, OX_METHOD_EULER);
    build_converter(model, "k", "constant", 1);
    assert_all_bundled(compare_spread(model));
}

/* The input lands on points, on a jump and beyond both ends. Later lanes have their points out of
 * order, or not finite. */
static void test_tables(void)
{
    static const OxPoint points[] = {{-2, -0.0}, {-1, 4}, {0, 1}, {0, 3}, {1.5, 3}, {2, -1}};
    static const double odd[] = {-5, 5, 0.25, HUGE_VAL, -HUGE_VAL, NAN};
    g_autoptr(OxModel) model = build_tank();

    build_formula(model, "x", "IF TIME < 6 THEN TIME - 3 ELSE 3 * SIN(k * TIME * 2)");
    build_converter(model, "curve", NULL, 0);
    build_table(model, "curve", points, G_N_ELEMENTS(points));
    build_link(model, "x", "curve", OX_SIGN_PLUS);
    build_formula(model, "twice", "LOOKUP(curve, LOOKUP(curve, x))");
    formula_flow(model, "fill", NULL, "Tank", "twice");
    assert_all_bundled(compare_spread(model));

    for (guint coordinate = 0; coordinate < 2 * G_N_ELEMENTS(points); coordinate++) {
        g_auto(Batch) batch = spread_k(model, OX_MAX_LANES);
        guint index = 0;
        while (ox_program_parameter(batch.program, index)->key)
            index++;
        for (guint lane = 0; lane < OX_MAX_LANES; lane++) {
            double *number = &batch.inputs[lane]->parameters[index + coordinate];
            *number = lane < 10 ? *number + 0.05 * lane : odd[lane - 10];
        }
        g_assert_cmpuint(compare_methods(&batch).bundled_rows, >=, 10 * 41);
    }
}

/* Lanes that have one short table in order may read it another way. */
static void test_tables_that_lanes_share(void)
{
    static const double odd[] = {2.5, -5, 50, HUGE_VAL, -HUGE_VAL, NAN};
    OxPoint points[18];

    for (guint n_points = 1; n_points <= G_N_ELEMENTS(points); n_points++) {
        g_autoptr(OxModel) model = build_tank();
        points[n_points - 1] = (OxPoint){n_points, n_points * n_points % 7};
        build_formula(model, "x", "IF TIME = 9 THEN NAN ELSE IF TIME = 8 THEN INF ELSE TIME * k");
        build_converter(model, "curve", NULL, 0);
        build_table(model, "curve", points, n_points);
        build_link(model, "x", "curve", OX_SIGN_PLUS);
        g_auto(Batch) batch = spread_k(model, OX_MAX_LANES);
        assert_all_bundled(compare(&batch));

        guint first_x = 0;
        while (ox_program_parameter(batch.program, first_x)->key)
            first_x++;
        for (guint i = 0; n_points > 2 && i < G_N_ELEMENTS(odd); i++) {
            for (guint lane = 0; lane < OX_MAX_LANES; lane++)
                batch.inputs[lane]->parameters[first_x + 2 + n_points % 2] = odd[i];
            compare(&batch);
        }
    }
}

static OxId add_lag(OxModel *model, const char *rule, double order)
{
    OxId lag = build_converter(model, rule, rule, 1.5);

    ox_model_set_number(model, lag, "order", order);
    build_link(model, "Tank", rule, OX_SIGN_PLUS);
    return lag;
}

static void test_smooths_pipelines_and_stores(void)
{
    g_autoptr(OxModel) model = build_tank();
    OxId smooth = add_lag(model, "smooth", 3), pipeline = add_lag(model, "delay", 0);

    ox_model_set_store(model, build_converter(model, "kept", NULL, 0), TRUE);
    build_formula(model, "kept", "kept / 2 + Tank");
    formula_flow(model, "fill", NULL, "Tank", "(smooth - delay + kept + DELAY(k, 1, 0)) / 20");

    g_auto(Batch) batch = spread_k(model, OX_MAX_LANES);
    spread(&batch, smooth, "time", 0.1);
    spread(&batch, pipeline, "time", 0.3);
    assert_all_bundled(compare_methods(&batch));
}

static void test_unlike_runs_go_alone(void)
{
    g_autoptr(OxModel) model = build_tank();
    OxId smooth = add_lag(model, "smooth", 2);
    g_auto(Batch) batch = spread_k(model, OX_MAX_LANES);

    *number_in(&batch, 0, smooth, "order") = 5;
    *number_in(&batch, 7, smooth, "order") = 0;
    batch.inputs[15]->method = OX_METHOD_RK4;
    Tally tally = compare(&batch);
    g_assert_cmpuint(tally.failures, ==, 1);
    g_assert_cmpuint(tally.bundled_rows, ==, 13 * 41);
}

static void test_floors_and_ceilings(void)
{
    for (guint i = 0; i < 4; i++) {
        g_autoptr(OxModel) model = build_tank();
        build_stock(model, "Bucket", 0);
        SET(model, "Tank", min, 0.1);
        SET(model, "Tank", shortage, i % 2 ? OX_SHORTAGE_SHARE : OX_SHORTAGE_PRIORITY);
        SET(model, "Bucket", max, 3);
        formula_flow(model, "pour", "Tank", "Bucket", "k / 3");
        formula_flow(model, "spill", "Tank", NULL, i / 2 ? "pour + k / 7" : "k / 7");

        g_auto(Batch) batch = spread_k(model, OX_MAX_LANES);
        spread(&batch, build_id(model, "Bucket"), "max", 0.1);
        Tally tally = compare_methods(&batch);
        assert_all_bundled(tally);
        g_assert_cmpuint(tally.cut_rows, >, 0);
        g_assert_cmpuint(tally.cut_rows, <, tally.rows);
    }
}

static void supply(OxModel *model, const char *machine, const char *key, const char *formula)
{
    g_autofree char *name = g_strconcat(machine, "_", key, NULL);
    OxId source = build_formula(model, name, formula);
    OxElement *draft = ox_item_copy(ox_model_find(model, machine));

    ox_machine_set_source(draft, key, source);
    ox_model_put(model, draft);
}

static void test_machines_with_changing_numbers(void)
{
    for (guint i = 0; i < 2; i++) {
        g_autoptr(OxModel) model = build_tank();
        build_conveyor(model, "Belt", 2);
        build_oven(model, "Kiln", 2, 1);
        formula_flow(model, "load", NULL, "Belt", "k * 2");
        build_flow(model, "pass", "Belt", "Kiln", NULL, 0);
        build_flow(model, "done", "Kiln", "Tank", NULL, 0);
        formula_flow(model, "loss", "Belt", NULL, "0.3 + SIN(k * TIME) / 5");
        SET(model, "loss", leak, TRUE);
        SET(model, "Belt", initial, 3);
        SET(model, "Belt", start_balanced, TRUE);
        SET(model, "Belt", exponential_leak, i);
        SET(model, "Belt", leak_start, 0.3);
        SET(model, "Belt", leak_end, 0.8);
        SET(model, "Kiln", fill, 0.75);
        supply(model, "Belt", "transit", "2 + SIN(k * TIME)");
        supply(model, "Belt", "capacity", "9 + 3 * COS(TIME)");
        supply(model, "Belt", "inflow_limit", "2 + TIME / k");
        supply(model, "Kiln", "capacity", "2 + SIN(TIME)");
        supply(model, "Kiln", "cook", "1 + COS(k * TIME) / 2");
        assert_all_bundled(compare_spread(model));
    }
}

/* With no gate short, a machine's sim hears of nothing but what the machine itself reads. */
static void test_machines_that_hold_nothing_back(void)
{
    g_autoptr(OxModel) model = build_tank();

    build_conveyor(model, "Belt", 2);
    formula_flow(model, "load", NULL, "Belt", "k * TIME");
    build_flow(model, "pass", "Belt", "Tank", NULL, 0);
    formula_flow(model, "loss", "Belt", NULL, "0.3");
    SET(model, "loss", leak, TRUE);
    assert_all_bundled(compare_spread(model));
}

static void test_whole_individuals(void)
{
    g_autoptr(OxModel) model = build_tank();

    build_time(model, 10, 0.3, OX_METHOD_EULER);
    build_stock(model, "Well", 997);
    build_stock(model, "Ill", 0);
    SET(model, "Well", min, 0);
    build_flow(model, "catching", "Well", "Ill", "chance", 0.1);
    build_link(model, "Well", "catching", OX_SIGN_PLUS);
    build_formula(model, "risk", "k * TIME * Tank / 10");
    build_link(model, "risk", "catching", OX_SIGN_PLUS);
    assert_all_bundled(compare_spread(model));

    build_formula(model, "risk", "k - TIME / 5");
    g_assert_cmpuint(compare_spread(model).failures, ==, 5);
}

static void test_stop_when(void)
{
    g_autoptr(OxModel) model = build_tank();
    OxId is_low = build_formula(model, "is_low", "Tank < 4");

    SETTING(model, stop_when, is_low);
    Tally tally = compare_spread(model);
    g_assert_cmpuint(tally.uneven_rows, >, 10);
    /* The last two runs go on alone. */
    g_assert_cmpuint(tally.bundled_rows, <, tally.rows);
    g_assert_cmpuint(tally.bundled_rows, >, tally.rows * 3 / 4);
}

static void test_some_lanes_fail(void)
{
    static const struct {
        const char *formula;
        guint failures;
    } cases[] = {
        {"SQRT(3 * k - TIME)", 12},
        {"1 / (k - 1)", 1},
        {"EXP(k * TIME * 25)", 6},
        {"POISSON(3 * k - TIME)", 12},
        {"1 + NORMAL(0, 3 * k - TIME)", 12},
        {"IF TIME > 3 * k THEN NAN ELSE 1", 0},
        /* A column that may have gaps does not give a bad draw away. */
        {"IF TIME < 0 THEN NAN ELSE POISSON(3 * k - TIME)", 12},
        {"IF TIME < 0 THEN NAN ELSE NORMAL(0, 3 * k - TIME)", 12},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OxModel) model = build_tank();
        build_formula(model, "frail", cases[i].formula);
        Tally tally = compare_spread(model);
        g_assert_cmpuint(tally.failures, ==, cases[i].failures);
        g_assert_cmpuint(tally.bundled_rows, ==, tally.rows);
    }
}

/* "k" is 1 in the first lane alone, so only the other divisions are needless. */
static void test_needless_operations(void)
{
    g_autoptr(OxModel) model = build_tank();

    build_converter(model, "unit", "constant", 1);
    build_formula(model, "a", "(Tank / unit + TIME * 1) * (Tank / k + TIME * 1)");
    build_formula(model, "b", "(Tank / unit + TIME) * (Tank / unit + TIME) - (a / 1 - 2) / 2");
    build_formula(model, "c",
                  "SMTH3(b / unit, (Tank + 2) * 1) + DELAY(a / unit, 1) + EXP(TIME / 1)");
    assert_all_bundled(compare_spread(model));
}

/* Only some columns are checked, and each of these hides its cause from the next. */
static void test_failure_that_spreads_nowhere(void)
{
    static const char *const hiders[] = {"1 / pole", "MIN(pole, 1) * 2", "pole > 0", "pole * 0"};

    for (guint i = 0; i < G_N_ELEMENTS(hiders); i++) {
        g_autoptr(OxModel) model = build_tank();
        build_formula(model, "pole", "1 / (TIME - k)");
        build_formula(model, "hidden", hiders[i]);
        /* The lanes in which k is 1, 2, 3 and 4. */
        g_assert_cmpuint(compare_spread(model).failures, ==, 4);
    }
}

static void test_huge_values_are_no_failure(void)
{
    g_autoptr(OxModel) model = build_tank();

    build_formula(model, "a", "1e308 + TIME");
    build_formula(model, "b", "1e308 - TIME");
    Tally tally = compare_spread(model);
    g_assert_cmpuint(tally.failures, ==, 0);
    g_assert_cmpuint(tally.rows, ==, 41UL * OX_MAX_LANES);
}

static void test_lanes_with_their_own_times(void)
{
    g_autoptr(OxModel) model = build_tank();

    formula_flow(model, "fill", NULL, "Tank", "PULSE(2, 3, 2) + SIN(TIME) + DELAY(Tank, 1) / 9");
    g_auto(Batch) batch = spread_k(model, OX_MAX_LANES);
    for (guint lane = 0; lane < OX_MAX_LANES; lane++) {
        batch.inputs[lane]->start = -0.3 * lane;
        batch.inputs[lane]->dt = 0.1 + 0.03 * lane;
        batch.inputs[lane]->save_every = lane % 3 ? 0.5 * lane : (double)NAN;
    }
    Tally tally = compare_methods(&batch);
    g_assert_cmpuint(tally.uneven_rows, >, 0);
    g_assert_cmpuint(tally.bundled_rows, >, tally.rows * 3 / 4);
}

/* A run leaves the bundle when its dt or its stop changes, with all that it remembers. */
static void test_times_that_elements_decide(void)
{
    g_autoptr(OxModel) model = build_tank();
    OxId stride = build_formula(model, "stride", "IF TIME < 3 * k THEN 0.25 ELSE 0.4");
    OxId last = build_formula(model, "last", "IF k > 3.5 AND TIME > 2 THEN 12 ELSE 10");
    OxId saving = build_formula(model, "saving", "IF TIME < k THEN 0.5 ELSE 1");

    formula_flow(model, "fill", NULL, "Tank", "(DELAY(Tank, 1) + SMTH3(Tank, 2)) / 9");
    SETTING(model, save_from, saving);
    assert_all_bundled(compare_spread(model));

    SETTING(model, dt_from, stride);
    SETTING(model, stop_from, last);
    Tally tally = compare_spread(model);
    g_assert_cmpuint(tally.bundled_rows, >, 0);
    g_assert_cmpuint(tally.bundled_rows, <, tally.rows);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lanes/decay-has-its-closed-form", test_decay_has_its_closed_form);
    g_test_add_func("/lanes/any-number-of-lanes", test_any_number_of_lanes);
    g_test_add_func("/lanes/model-without-stocks", test_model_without_stocks);
    g_test_add_func("/lanes/tables", test_tables);
    g_test_add_func("/lanes/smooths-pipelines-and-stores", test_smooths_pipelines_and_stores);
    g_test_add_func("/lanes/unlike-runs-go-alone", test_unlike_runs_go_alone);
    g_test_add_func("/lanes/floors-and-ceilings", test_floors_and_ceilings);
    g_test_add_func("/lanes/machines-with-changing-numbers", test_machines_with_changing_numbers);
    g_test_add_func("/lanes/machines-that-hold-nothing-back", test_machines_that_hold_nothing_back);
    g_test_add_func("/lanes/whole-individuals", test_whole_individuals);
    g_test_add_func("/lanes/stop-when", test_stop_when);
    g_test_add_func("/lanes/some-lanes-fail", test_some_lanes_fail);
    g_test_add_func("/lanes/their-own-times", test_lanes_with_their_own_times);
    g_test_add_func("/lanes/times-that-elements-decide", test_times_that_elements_decide);
    g_test_add_func("/lanes/tables-that-lanes-share", test_tables_that_lanes_share);
    g_test_add_func("/lanes/needless-operations", test_needless_operations);
    g_test_add_func("/lanes/failure-that-spreads-nowhere", test_failure_that_spreads_nowhere);
    g_test_add_func("/lanes/huge-values", test_huge_values_are_no_failure);
    return g_test_run();
}
