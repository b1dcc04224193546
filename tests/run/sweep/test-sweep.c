/* Sweeps of whole models: against closed forms and single runs, on any number of threads. */
#include "model/rules.h"
#include "run/sweep/bands.h"
#include "run/sweep/crew.h"
#include "sim/sim.h"
#include "support/build.h"

/* Tank = 100 × (1 − rate × dt)^steps, unless it leaks by chance. */
static OxModel *build_tank(const char *rule)
{
    OxModel *model = ox_model_new();
    build_time(model, 5, 0.25, OX_METHOD_EULER);
    build_stock(model, "Tank", 100);
    build_converter(model, "rate", "constant", 0.3);
    build_flow(model, "drain", "Tank", NULL, rule, 1);
    build_link(model, "Tank", "drain", OX_SIGN_PLUS);
    build_link(model, "rate", "drain", OX_SIGN_PLUS);
    return model;
}

static double tank_level(double rate, guint steps)
{
    return 100 * pow(1 - rate * 0.25, steps);
}

/* Watches the first element at every step. */
static OxSweep *new_sweep(const OxModel *model, guint n_runs)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxProgram) program = ox_program_compile(model, problems);
    OxSweep *sweep = ox_sweep_new(ox_plan_new(program, model), n_runs);
    g_array_append_vals(sweep->columns, (guint[]){0}, 1);
    ox_sweep_keep_times(sweep, NAN, 1000);
    return sweep;
}

static void vary(OxSweep *sweep, const OxModel *model, const char *name, double low, double high)
{
    g_autoptr(GError) error = NULL;
    OxUncertainty uncertainty = {.element = build_id(model, name), .low = low, .high = high};
    ox_sweep_vary(sweep, model, &uncertainty, NULL, name, &error);
    g_assert_no_error(error);
}

/* A row for each run: its number, its first varied value, and its outcomes. */
typedef struct {
    double number, value, outcomes[OX_N_OUTCOMES];
} Row;

typedef struct {
    OxBands *bands;
    OxEndings endings;
    GArray *rows;
} Gathered;

static void clear_gathered(Gathered *gathered)
{
    ox_bands_free(gathered->bands);
    ox_endings_clear(&gathered->endings);
    g_array_unref(gathered->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gathered, clear_gathered)

static void take(const OxBatch *batch, gpointer data)
{
    Gathered *gathered = data;
    ox_bands_add(gathered->bands, batch);
    ox_endings_add(&gathered->endings, batch);
    for (const OxSweepRun *run = batch->runs; run < batch->runs + batch->n_runs; run++) {
        Row row = {run->number, run->values[0]};
        memcpy(row.outcomes, run->outcomes, sizeof row.outcomes);
        g_array_append_val(gathered->rows, row);
    }
}

static Gathered gather(const OxSweep *sweep, guint n_threads, guint n_lanes)
{
    Gathered gathered = {ox_bands_new(sweep, n_threads),
                         .rows = g_array_new(FALSE, FALSE, sizeof(Row))};
    OxCrewOrder order = {1, sweep->n_runs, n_threads, n_lanes, take, NULL, &gathered};
    g_assert_true(ox_crew_run(sweep, &order));
    return gathered;
}

static void test_bands_of_decay(void)
{
    g_autoptr(OxModel) model = build_tank("proportional");
    for (guint n_runs = 500; n_runs <= 5000; n_runs *= 10) {
        g_autoptr(OxSweep) sweep = new_sweep(model, n_runs);
        vary(sweep, model, "rate", 0, 1);
        g_auto(Gathered) gathered = gather(sweep, 0, 0);
        g_assert_cmpuint(ox_bands_n_times(gathered.bands), ==, 21);
        for (guint step = 0; step <= 20; step++) {
            for (guint edge = 0; edge < OX_N_BAND_EDGES; edge++) {
                double rate = 1 - ox_band_percents[edge] / 100.0, slack = 1.0 / n_runs;
                double got = ox_bands_get(gathered.bands, step, 0, edge);
                g_assert_cmpfloat(got, >=, tank_level(rate + slack, step));
                g_assert_cmpfloat(got, <=, tank_level(rate - slack, step));
            }
        }
    }
}

static void test_same_on_any_threads_and_lanes(void)
{
    g_autoptr(OxModel) model = build_tank("chance");
    build_time(model, 5, 1.0 / 128, OX_METHOD_EULER);
    g_autoptr(OxSweep) sweep = new_sweep(model, 1100);
    vary(sweep, model, "rate", 0.1, 0.5);
    vary(sweep, model, "Tank", 50, 150);
    g_auto(Gathered) alone = gather(sweep, 1, 1);
    const guint crews[][2] = {{1, 16}, {3, 5}, {64, 13}};
    for (guint i = 0; i < G_N_ELEMENTS(crews); i++) {
        g_auto(Gathered) other = gather(sweep, crews[i][0], crews[i][1]);
        g_assert_cmpmem(other.rows->data, other.rows->len * sizeof(Row), alone.rows->data,
                        sweep->n_runs * sizeof(Row));
        for (guint step = 0; step < sweep->times->len; step++)
            for (guint edge = 0; edge < OX_N_BAND_EDGES; edge++)
                g_assert_cmpfloat(ox_bands_get(other.bands, step, 0, edge), ==,
                                  ox_bands_get(alone.bands, step, 0, edge));
    }
}

static void assert_row_is_single_run(OxModel *model, const Row *row)
{
    OxElement *draft = ox_item_copy(ox_model_find(model, "rate"));
    ox_element_set_number(draft, "value", row->value);
    ox_model_put(model, draft);
    g_autoptr(OxSweep) single = new_sweep(model, 1);
    single->plan->inputs->run = (guint)row->number;
    g_autoptr(OxSim) sim = ox_sim_new(single->plan->program, single->plan->inputs);
    double wanted[OX_N_OUTCOMES] = {NAN, NAN, NAN};
    while (ox_sim_next(sim)) {
        if (!ox_sim_is_saved_row(sim))
            continue;
        wanted[OX_OUTCOME_FINAL] = ox_sim_row(sim)[0];
        wanted[OX_OUTCOME_MIN] = fmin(wanted[OX_OUTCOME_MIN], ox_sim_row(sim)[0]);
        wanted[OX_OUTCOME_MAX] = fmax(wanted[OX_OUTCOME_MAX], ox_sim_row(sim)[0]);
    }
    g_assert_cmpmem(row->outcomes, sizeof wanted, wanted, sizeof wanted);
}

/* Above a rate of 4 the level swings, so the rows that are not saved hold its extremes. */
static void test_rows_are_single_runs(void)
{
    const char *const rules[] = {"proportional", "chance"};
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(OxModel) model = build_tank(rules[i]);
        OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, save_every, 1.5);
        g_autoptr(OxSweep) sweep = new_sweep(model, 37);
        vary(sweep, model, "rate", 0, i == 0 ? 9 : 0.5);
        g_auto(Gathered) gathered = gather(sweep, 0, 0);
        for (guint run = 0; run < 37; run++)
            assert_row_is_single_run(model, &g_array_index(gathered.rows, Row, run));
    }
}

static void test_values_go_by_name(void)
{
    g_autoptr(OxModel) model = build_tank("proportional");
    g_autoptr(OxSweep) one = new_sweep(model, 50), two = new_sweep(model, 50);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, seed, 2);
    g_autoptr(OxSweep) reseeded = new_sweep(model, 50);
    vary(one, model, "rate", 0, 1);
    vary(two, model, "Tank", 0, 1);
    vary(two, model, "rate", 0, 1);
    vary(reseeded, model, "rate", 0, 1);
    g_assert_cmpfloat(ox_sweep_place(one, 7, 0), ==, ox_sweep_place(two, 7, 1));
    g_assert_cmpfloat(ox_sweep_place(one, 7, 0), !=, ox_sweep_place(two, 7, 0));
    g_assert_cmpfloat(ox_sweep_place(one, 7, 0), !=, ox_sweep_place(reseeded, 7, 0));
}

/* Rates above 0.75 fail half-way, and those below 0.25 stop there. */
static void test_failed_and_stopped(void)
{
    g_autoptr(OxModel) model = build_tank("proportional");
    build_formula(model, "trap", "IF TIME >= 2 THEN SQRT(0.75 - rate) ELSE 0");
    OxId done = build_formula(model, "done", "IF TIME >= 2 THEN 0.25 - rate ELSE 0");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, stop_when, done);
    g_autoptr(OxSweep) sweep = new_sweep(model, 400);
    vary(sweep, model, "rate", 0, 1);
    g_auto(Gathered) gathered = gather(sweep, 0, 0);
    g_assert_cmpuint(gathered.endings.n_failed, ==, 100);
    g_assert_cmpuint(gathered.endings.n_stopped_early, ==, 100);
    g_assert_nonnull(strstr(gathered.endings.first_failure, "“trap” is not a number at time 2."));
    g_assert_cmpuint(ox_bands_n_runs(gathered.bands, 8), ==, 300);
    g_assert_cmpuint(ox_bands_n_runs(gathered.bands, 9), ==, 200);
    g_assert_cmpfloat_with_epsilon(ox_bands_get(gathered.bands, 1, 0, 2), tank_level(0.375, 1),
                                   0.1);
    g_assert_cmpfloat_with_epsilon(ox_bands_get(gathered.bands, 9, 0, 2), tank_level(0.5, 9), 0.2);
}

static void assert_times(const OxSweep *sweep, const double *wanted, guint count)
{
    g_assert_cmpmem(sweep->times->data, sweep->times->len * sizeof(double), wanted,
                    count * sizeof(double));
}

static void test_times(void)
{
    g_autoptr(OxModel) model = build_tank("proportional");
    g_autoptr(OxSweep) sweep = new_sweep(model, 1);
    g_assert_cmpuint(ox_sweep_keep_times(sweep, 1.4, 100), ==, 1);
    assert_times(sweep, (double[]){0, 1.5, 2.75, 4.25, 5}, 5);
    g_assert_cmpuint(ox_sweep_keep_times(sweep, NAN, 4), ==, 7);
    assert_times(sweep, (double[]){0, 1.75, 3.5, 5}, 4);
    g_assert_cmpuint(ox_sweep_keep_times(sweep, 99, 4), ==, 1);
    assert_times(sweep, (double[]){0, 5}, 2);
}

static gboolean until_under_way(double progress, gpointer data)
{
    return progress == 0;
}

/* The whole would take hours, and not even one run may end: there is nothing to take it. */
static void test_cancel(void)
{
    g_autoptr(OxModel) model = build_tank("proportional");
    build_time(model, 1e8, 1, OX_METHOD_RK4);
    g_autoptr(OxSweep) sweep = new_sweep(model, 1000);
    g_assert_false(ox_crew_run(sweep, &(OxCrewOrder){1, 1000, .go_on = until_under_way}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sweep/bands-of-decay", test_bands_of_decay);
    g_test_add_func("/sweep/same-on-any-threads-and-lanes", test_same_on_any_threads_and_lanes);
    g_test_add_func("/sweep/rows-are-single-runs", test_rows_are_single_runs);
    g_test_add_func("/sweep/values-go-by-name", test_values_go_by_name);
    g_test_add_func("/sweep/failed-and-stopped", test_failed_and_stopped);
    g_test_add_func("/sweep/times", test_times);
    g_test_add_func("/sweep/cancel", test_cancel);
    return g_test_run();
}
