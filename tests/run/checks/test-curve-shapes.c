/* Shapes of closed forms, and that no scale, offset, step or noise changes them. */
#include "run/checks/shapes.h"

#include <math.h>

typedef struct {
    const char *name;
    double (*at)(double time); /* from 0 to 1 */
    const char *shapes;
} Form;

/* The step response of a mass on a spring, whose first peak is exp(−πζ/√(1−ζ²)) too high. */
static double response(double time, double damping)
{
    double pace = sqrt(1 - damping * damping);
    return 1 - exp(-damping * time) * (cos(pace * time) + damping / pace * sin(pace * time));
}

static double line(double t)
{
    return t;
}
static double boom(double t)
{
    return exp(5 * t);
}
static double decay(double t)
{
    return exp(-12 * t);
}
static double logistic(double t)
{
    return 1 / (1 + exp(-25 * (t - 0.35)));
}
static double wave(double t)
{
    return sin(9 * G_PI * t);
}
static double swelling(double t)
{
    return exp(2 * t) * sin(10 * G_PI * t);
}
static double ringing(double t)
{
    return response(70 * t, 0.1);
}
static double outbreak(double t)
{
    return 1 / pow(cosh(15 * (t - 0.3)), 2);
}
static double collapse(double t)
{
    return outbreak(t) - logistic(t) / 3;
}
static double recovery(double t)
{
    return logistic(t - 0.1) - outbreak(t + 0.1) / 2;
}
static double plunge(double t)
{
    return -logistic(t + 0.1) - outbreak(t);
}
static double level(double t)
{
    return 3;
}

static const Form forms[] = {
    {"line", line, "G"},          {"boom", boom, "G"},          {"decay", decay, "FS"},
    {"logistic", logistic, "GS"}, {"wave", wave, "W"},          {"swelling", swelling, "W"},
    {"ringing", ringing, "SWO"},  {"outbreak", outbreak, "SO"}, {"collapse", collapse, "SO"},
    {"recovery", recovery, "S"},  {"plunge", plunge, "SO"},     {"level", level, ""},
};

/* Letters for: grows, falls, settles, waves, overshoots. */
static char *spell(OxShapes shapes)
{
    return g_strconcat(shapes.grows ? "G" : "", shapes.falls ? "F" : "", shapes.settles ? "S" : "",
                       shapes.oscillates ? "W" : "", shapes.overshoots ? "O" : "", NULL);
}

static double *sample(double (*at)(double), gsize count)
{
    double *values = g_new(double, count);
    for (gsize i = 0; i < count; i++)
        values[i] = at((double)i / (double)(count - 1));
    return values;
}

static void assert_shapes(const char *name, const double *values, gsize count, gboolean noisy,
                          const char *wanted)
{
    g_autofree char *found = spell(ox_shapes_of(values, count, noisy));
    if (!g_str_equal(found, wanted))
        g_error("%s in %zu rows is “%s”, not “%s”", name, count, found, wanted);
}

static void test_any_scale_offset_and_step(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (guint round = 0; round < 50 * G_N_ELEMENTS(forms); round++) {
        const Form *form = &forms[round % G_N_ELEMENTS(forms)];
        gsize count = g_rand_int_range(random, 100, 3000);
        double scale = pow(10, g_rand_double_range(random, -30, 30));
        double offset =
            g_rand_double_range(random, -1, 1) * pow(10, g_rand_int_range(random, 0, 8));
        g_autofree double *values = sample(form->at, count);
        for (gsize i = 0; i < count; i++)
            values[i] = scale * (values[i] + offset);
        assert_shapes(form->name, values, count, FALSE, form->shapes);
    }
}

static double normal(GRand *random)
{
    return sqrt(-2 * log(1 - g_rand_double(random))) * cos(2 * G_PI * g_rand_double(random));
}

static void test_noise(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (guint round = 0; round < 30 * G_N_ELEMENTS(forms); round++) {
        const Form *form = &forms[round % G_N_ELEMENTS(forms)];
        gsize count = g_rand_int_range(random, 1000, 4000);
        g_autofree double *values = sample(form->at, count);
        for (gsize i = 0; i < count; i++)
            values[i] += 0.025 * normal(random);
        assert_shapes(form->name, values, count, TRUE, form->shapes);
    }
}

static void test_noise_alone_has_no_shape(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    double values[900];
    for (guint round = 0; round < 200; round++) {
        gsize count = g_rand_int_range(random, 100, G_N_ELEMENTS(values));
        for (gsize i = 0; i < count; i++)
            values[i] = round % 2 ? normal(random) : g_rand_double(random) < 0.3;
        assert_shapes("noise", values, count, TRUE, "");
    }
}

/* An outbreak among 300, drawn case by case, has one peak however ragged it is. */
static void test_outbreaks_by_chance(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    double values[600];
    guint n_right = 0;
    for (guint round = 0; round < 40; round++) {
        int well = 290, ill = 10;
        for (gsize row = 0; row < G_N_ELEMENTS(values); row++) {
            int cases = 0, cures = 0;
            for (int i = 0; i < well; i++)
                cases += g_rand_double(random) < 0.05 * ill / 300;
            for (int i = 0; i < ill; i++)
                cures += g_rand_double(random) < 0.02;
            values[row] = ill;
            well -= cases;
            ill += cases - cures;
        }
        g_autofree char *found = spell(ox_shapes_of(values, G_N_ELEMENTS(values), TRUE));
        n_right += g_str_equal(found, "SO");
    }
    g_assert_cmpuint(n_right, >=, 38);
}

/* An overshoot is 2% of the range at a damping of 0.778, and a decay rests from 4.76 time
 * constants. */
static void test_thresholds(void)
{
    double values[2001];
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i <= 2000; i++)
            values[i] = response(i / 50.0, 0.778 + 0.005 * side);
        assert_shapes("response", values, 2001, FALSE, side < 0 ? "SO" : "GS");
        for (int i = 0; i <= 2000; i++)
            values[i] = exp(-(4.76 + 0.05 * side) * i / 2000);
        assert_shapes("decay", values, 2001, FALSE, side < 0 ? "F" : "FS");
    }
}

static void test_few_rows(void)
{
    assert_shapes("one", (double[]){1}, 1, TRUE, "");
    assert_shapes("two", (double[]){1, 2}, 2, FALSE, "G");
    assert_shapes("flicker", (double[]){0, 1, 0, 1, 0, 1}, 6, FALSE, "W");
    assert_shapes("rounding", (double[]){0.3, 0.1 + 0.2, 0.3, 0.1 + 0.2, 0.3}, 5, FALSE, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shapes/any-scale-offset-and-step", test_any_scale_offset_and_step);
    g_test_add_func("/shapes/noise", test_noise);
    g_test_add_func("/shapes/noise-alone", test_noise_alone_has_no_shape);
    g_test_add_func("/shapes/outbreaks-by-chance", test_outbreaks_by_chance);
    g_test_add_func("/shapes/thresholds", test_thresholds);
    g_test_add_func("/shapes/few-rows", test_few_rows);
    return g_test_run();
}
