/* The quick ways to run a tape, against the plain ones. */
#include "sim/regroup.h"

#define N_GIVEN 20
#define N_SLOTS 400
#define MOST_POINTS 9

static void assert_same(double a, double b)
{
    g_assert_true(isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b));
}

/* Few values, so that an x often falls on a point, and two points on one x. */
static double draw_coordinate(GRand *rand)
{
    static const double oddities[] = {(double)NAN, HUGE_VAL, -HUGE_VAL, -0.0};
    guint odd = g_rand_int_range(rand, 0, 80);

    return odd < G_N_ELEMENTS(oddities) ? oddities[odd] : g_rand_int_range(rand, -12, 13) / 4.0;
}

static void test_pieces(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint n_remembered = 0;

    for (guint table = 0; table < 2000; table++) {
        gsize n_points = g_rand_int_range(rand, 1, MOST_POINTS + 1);
        double points[2 * MOST_POINTS + 2] = {0}, *last = points + 2 * n_points - 1;
        for (gsize i = 0; i < 2 * n_points; i++)
            points[i] = draw_coordinate(rand);
        /* Every other table is in order. */
        for (gsize i = 0; table % 2 && i < n_points; i++)
            points[2 * i] = i == 0 ? -2 : points[2 * i - 2] + g_rand_int_range(rand, 0, 3) / 2.0;

        OxPiece piece = {0};
        for (guint i = 0; i < 40; i++) {
            double x = draw_coordinate(rand);
            n_remembered += x >= piece.x0 && x < piece.x1;
            assert_same(ox_piece_read(&piece, x, points, last),
                        ox_table_interpolate(x, points, last));
        }
    }
    g_assert_cmpuint(n_remembered, >, 10000);
}

/* Some of its operations read the result before theirs. Gives what each slot is to hold. */
static OxTape new_random_tape(GRand *rand, guint division_odds, double *wanted)
{
    OxTape tape = ox_tape_new();

    for (OxSlot slot = 1; slot < N_GIVEN; slot++)
        wanted[slot] = g_rand_double_range(rand, 1, 2);
    for (OxSlot slot = N_GIVEN; slot < N_SLOTS; slot++) {
        OxSlot a = g_rand_int_range(rand, 1, (int)slot);
        OxSlot b =
            g_rand_int_range(rand, 0, 8) ? (OxSlot)g_rand_int_range(rand, 1, N_GIVEN) : slot - 1;
        gboolean divides = g_rand_int_range(rand, 0, (int)division_odds + 1) > 0;
        ox_tape_append(&tape, divides ? OX_FN_DIVIDE : OX_FN_ADD, (OxOp){slot, a, b});
        wanted[slot] = divides ? wanted[a] / wanted[b] : wanted[a] + wanted[b];
    }
    return tape;
}

static void assert_computes(const OxTape *tape, const double *wanted)
{
    double values[N_SLOTS] = {0};

    memcpy(values, wanted, N_GIVEN * sizeof *values);
    ox_tape_run(tape, values);
    for (OxSlot slot = 0; slot < N_SLOTS; slot++)
        assert_same(values[slot], wanted[slot]);
}

/* With long odds, divisions come in groups that are done in pairs. */
static void test_regrouping(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint odds = 1; odds < 100; odds++) {
        double wanted[N_SLOTS] = {0};
        OxTape tape = new_random_tape(rand, odds, wanted);
        OxTape regrouped = ox_tape_regroup(&tape, N_SLOTS);
        assert_computes(&tape, wanted);
        assert_computes(&regrouped, wanted);
        if (odds < 5)
            g_assert_cmpuint(regrouped.groups->len, <, tape.groups->len / 4);
        ox_tape_clear(&regrouped);
        ox_tape_clear(&tape);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tape/pieces", test_pieces);
    g_test_add_func("/tape/regrouping", test_regrouping);
    return g_test_run();
}
