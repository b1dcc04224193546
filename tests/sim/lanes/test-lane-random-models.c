/* Seeded models that mix every feature, with every number perturbed in every lane. */
#include "model/forms.h"
#include "sim/lanes/compare.h"

#define N_MODELS 160
#define N_STOCKS 5
#define N_ELEMENTS 16

/* $x and $y stand for earlier elements. */
static const char *const terms[] = {
    "$x - $y",
    "2 + SIN($x + TIME)",
    "MIN($x, 3) * MAX($y, -1) / 4",
    "IF $x > $y THEN 4 ELSE -1",
    "SAFEDIV($x, INT($y), 2)",
    "LOOKUP(curve, $x)",
    "LOOKUP_FORWARD(curve, $x)",
    "SMTH3($x, 1.5)",
    "DELAY1($x, 2)",
    "DELAY($x, 0.7)",
    "DELAY_MATERIAL($x, 1 + SIN($y + 3 * TIME), 0, $y)",
    "PREVIOUS($x, 1)",
    "NORMAL($x, 1)",
    "RANDOM_NORMAL(0, 4, SIN($x), 2, 0)",
    "STEP(3, 2) + PULSE(1, 1, 2)",
    "SQRT($x + 6)",
};

static char *name_of(int index)
{
    return g_strdup_printf("e%d", index);
}

static gboolean one_in(GRand *rand, int n)
{
    return g_rand_int_range(rand, 0, n) == 0;
}

static void add_holder(OxModel *model, const char *name, gboolean has_machines, GRand *rand)
{
    if (has_machines && one_in(rand, 4)) {
        build_conveyor(model, name, g_rand_double_range(rand, 0.2, 2));
    } else if (has_machines && one_in(rand, 4)) {
        build_oven(model, name, 3, g_rand_double_range(rand, 0.2, 2));
    } else {
        build_stock(model, name, g_rand_double_range(rand, 1, 6));
        SET(model, name, min, one_in(rand, 3) ? (double)NAN : 0.3);
        SET(model, name, max, one_in(rand, 3) ? 9 : (double)NAN);
        SET(model, name, shortage, one_in(rand, 2) ? OX_SHORTAGE_SHARE : OX_SHORTAGE_PRIORITY);
    }
}

static void add_rule(OxModel *model, const char *name, int index, GRand *rand)
{
    g_autoptr(GString) text = g_string_new(terms[g_rand_int_range(rand, 0, G_N_ELEMENTS(terms))]);
    g_autofree char *x = name_of(g_rand_int_range(rand, 0, index));
    g_autofree char *y = name_of(g_rand_int_range(rand, 0, index));
    int from = g_rand_int_range(rand, 0, N_STOCKS);
    g_autofree char *source = name_of(from);
    g_autofree char *target = name_of((from + g_rand_int_range(rand, 1, N_STOCKS)) % N_STOCKS);
    gboolean has_source = !one_in(rand, 4), has_target = !one_in(rand, 4);

    g_string_replace(text, "$x", x, 0);
    g_string_replace(text, "$y", y, 0);
    if (one_in(rand, 3))
        build_formula(model, name, text->str);
    else
        formula_flow(model, name, has_source ? source : NULL, has_target ? target : NULL,
                     text->str);
}

static OxModel *build_random(GRand *rand)
{
    static const OxPoint points[] = {{0, 1}, {1, 3}, {2.5, -1}, {3, 0}, {7, 2}};
    OxModel *model = ox_model_new();
    gboolean has_machines = one_in(rand, 3);

    build_time(model, 5, 0.3, (OxMethod)g_rand_int_range(rand, 0, 3));
    build_converter(model, "curve", NULL, 0);
    build_table(model, "curve", points, G_N_ELEMENTS(points));
    for (int i = 0; i < N_ELEMENTS; i++) {
        g_autofree char *name = name_of(i);
        if (i < N_STOCKS)
            add_holder(model, name, has_machines, rand);
        else
            add_rule(model, name, i, rand);
    }
    if (one_in(rand, 4)) {
        OxId is_done = build_formula(model, "is_done", "ABS(e0 - INIT(e0)) > 2");
        OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, stop_when, is_done);
    }
    return model;
}

static void test_random_models(void)
{
    Tally all = {0};

    for (guint seed = 0; seed < N_MODELS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(OxModel) model = build_random(rand);
        g_auto(Batch) batch = batch_of(model, 1 + seed % OX_MAX_LANES);
        for (guint lane = 0; lane < batch.n_lanes; lane++)
            for (guint i = 0; i < batch.inputs[lane]->n_parameters; i++)
                batch.inputs[lane]->parameters[i] *= g_rand_double_range(rand, 0.7, 1.3);

        g_test_message("seed %u", seed);
        Tally tally = compare(&batch);
        all.rows += tally.rows;
        all.bundled_rows += tally.bundled_rows;
        all.cut_rows += tally.cut_rows;
        all.failures += tally.failures;
        all.uneven_rows += tally.uneven_rows;
    }
    g_assert_cmpuint(all.bundled_rows, >, all.rows * 9 / 10);
    g_assert_cmpuint(all.cut_rows, >, all.rows / 10);
    g_assert_cmpuint(all.failures, >, 10);
    g_assert_cmpuint(all.uneven_rows, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lane-random-models/same-as-alone", test_random_models);
    return g_test_run();
}
