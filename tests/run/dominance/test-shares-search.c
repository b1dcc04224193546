/* Seeded linear models against a scoring of every loop, which shares no code with the program's.
 * Stock i has one flow, the sum of gain[j][i] × stock j. A loop's score is then the product of its
 * gains and of |Δstock / Δflow| for its stocks. */
#include "run/dominance/scored.h"

#define MOST_STOCKS 16
#define N_STEPS 12

typedef struct {
    guint n_stocks;
    double gain[MOST_STOCKS][MOST_STOCKS];
    double reach[N_STEPS][MOST_STOCKS];
} Linear;

typedef struct {
    guint n_loops;
    double total, greatest;
} Census;

static char *draw_model(Linear *linear, GRand *dice, double density)
{
    GString *elements = g_string_new(NULL);

    for (guint i = 0; i < linear->n_stocks; i++) {
        g_autoptr(GString) sum = g_string_new("1");
        for (guint j = 0; j < linear->n_stocks; j++) {
            int size = g_rand_int_range(dice, 1, 1000) * (g_rand_boolean(dice) ? 1 : -1);
            if (g_rand_double(dice) > density && (j + 1) % linear->n_stocks != i)
                continue;
            linear->gain[j][i] = size / 1000.0;
            g_string_append_printf(sum, " + (%d) / 1000 * S%u", size, j);
        }
        g_string_append_printf(elements,
                               ELEMENT("stock", "S%u", "'initial': %d") INFLOW("f%u", "S%u", "%s"),
                               i, g_rand_int_range(dice, -99, 99), i, i, sum->str);
    }
    return g_string_free(elements, FALSE);
}

static Scored score_linear(Linear *linear, guint seed, double density)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autofree char *elements = draw_model(linear, dice, density);
    Scored scored = score("'time': {'stop': 3, 'dt': 0.25},", elements);

    for (guint i = 0; i < linear->n_stocks; i++) {
        g_autofree char *stock = g_strdup_printf("S%u", i), *flow = g_strdup_printf("f%u", i);
        g_autoptr(GArray) levels = values_of(scored.model, stock);
        g_autoptr(GArray) rates = values_of(scored.model, flow);
        for (gsize row = 0; row < N_STEPS; row++)
            linear->reach[row][i] = fabs(rise(levels, row) / rise(rates, row));
    }
    return scored;
}

/* A path from `first`, through later stocks only. */
typedef struct {
    guint first, last, passed;
    double product;
} Path;

static Census take_census(const Linear *linear, gsize row)
{
    g_autoptr(GArray) paths = g_array_new(FALSE, FALSE, sizeof(Path));
    Census census = {0};

    for (guint i = 0; i < linear->n_stocks; i++)
        g_array_append_vals(paths, &(Path){i, i, 0, 1}, 1);
    while (paths->len > 0) {
        Path path = g_array_index(paths, Path, paths->len - 1);
        g_array_set_size(paths, paths->len - 1);
        for (guint next = path.first; next < linear->n_stocks; next++) {
            double size =
                path.product * fabs(linear->gain[path.last][next]) * linear->reach[row][next];
            if (size == 0 || (path.passed & 1U << next))
                continue;
            if (next == path.first)
                census =
                    (Census){census.n_loops + 1, census.total + size, fmax(census.greatest, size)};
            else
                g_array_append_vals(paths,
                                    &(Path){path.first, next, path.passed | 1U << next, size}, 1);
        }
    }
    return census;
}

static guint stock_at(const Scored *scored, const OxLoop *loop, guint step)
{
    const char *name =
        ox_model_element(scored->model, loop->steps[step % loop->length].element)->name;
    return (guint)g_ascii_strtoull(name + 1, NULL, 10);
}

static double true_score(const Linear *linear, const Scored *scored, const OxLoop *loop, gsize row)
{
    double product = 1;

    for (guint step = 0; step < loop->length; step += 2) {
        guint from = stock_at(scored, loop, step), to = stock_at(scored, loop, step + 2);
        product *= linear->gain[from][to] * linear->reach[row][to];
    }
    return product;
}

/* Checks each share against the true scores of the listed loops, and gives their census. */
static Census check_row(const Linear *linear, const Scored *scored, gsize row)
{
    const GPtrArray *loops = scored->dominance->loops->loops;
    Census listed = {loops->len};
    double sum = 0;

    OX_FOR_EACH(OxLoop, loop, loops) {
        double size = fabs(true_score(linear, scored, loop, row));
        listed.total += size;
        listed.greatest = fmax(listed.greatest, size);
    }
    for (guint i = 0; i < loops->len; i++) {
        double got = ox_results_value(scored->dominance->shares, row, i);
        assert_near(got, true_score(linear, scored, loops->pdata[i], row) / listed.total);
        sum += fabs(got);
    }
    assert_near(sum, 1);
    return listed;
}

static void assert_distinct(const Scored *scored)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < scored->dominance->loops->loops->len; i++) {
        g_assert_true(g_hash_table_add(seen, name_loop(scored, i)));
        g_assert_true(
            g_hash_table_add(seen, g_strdup(ox_results_column_name(scored->dominance->shares, i))));
    }
}

/* Six stocks that all read each other have 415 loops, which is more than are known. */
static void test_listed_whole(void)
{
    for (guint seed = 0; seed < 6; seed++) {
        Linear linear = {6};
        g_auto(Scored) scored = score_linear(&linear, seed, seed == 0 ? 1 : 0.6);

        g_assert_true(scored.dominance->loops->complete);
        assert_distinct(&scored);
        for (gsize row = 0; row < N_STEPS; row++)
            g_assert_cmpuint(check_row(&linear, &scored, row).n_loops, ==,
                             take_census(&linear, row).n_loops);
    }
}

static void test_searched(void)
{
    guint n_rows = 0, n_leaders = 0, n_loops = 0;
    double held = 0;

    for (guint seed = 0; seed < 6; seed++) {
        Linear linear = {seed % 2 ? 8 : 14};
        g_auto(Scored) scored = score_linear(&linear, seed, seed % 2 ? 0.9 : 0.28);

        g_assert_false(scored.dominance->loops->complete);
        g_assert_cmpuint(scored.dominance->loops->loops->len, <=, 1000);
        assert_distinct(&scored);
        for (gsize row = 0; row < N_STEPS; row++, n_rows++) {
            Census listed = check_row(&linear, &scored, row), all = take_census(&linear, row);
            n_leaders += listed.greatest > all.greatest * (1 - 1e-9);
            held += listed.total / all.total;
            n_loops = MAX(n_loops, all.n_loops);
        }
    }
    g_test_message("Up to %u loops. The leader is listed in %u of %u steps, and %.3f of the score.",
                   n_loops, n_leaders, n_rows, held / n_rows);
    g_assert_cmpuint(n_leaders, ==, n_rows);
    g_assert_cmpfloat(held / n_rows, >, 0.7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/search/listed-whole", test_listed_whole);
    g_test_add_func("/search/searched", test_searched);
    return g_test_run();
}
