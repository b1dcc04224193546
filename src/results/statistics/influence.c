#include "results/statistics/influence.h"

#include <gsl/gsl_linalg.h>
#include <math.h>
#include <stdlib.h>

#define MOST_DEGREE 16U
#define MOST_TERMS (2 * OX_MOST_RANKED_INPUTS)
#define SAMPLES_PER_TERM 6U

/* Keeps the equations solvable when failed runs leave a part of an input's range empty. */
#define RIDGE 1e-10

/* A trend is read from so many points of a curve, and must cover this much of its ups and downs. */
#define N_CURVE_POINTS 9
#define PLAIN_TREND 0.7
#define LEAST_SHARE 0.005

typedef struct {
    double origin; /* its first value, taken from all, so that a small spread keeps its digits */
    double squares;
} Outcome;

typedef struct {
    double low, high;
} Range;

/* Term 0 is the constant, and then come all inputs' terms of degree 1, of degree 2, and so on. So
 * the sums for a lower degree are the first of those for a higher. */
struct OxInfluence {
    guint n_inputs, n_outcomes, degree, n_terms;
    guint n_samples;
    Outcome *outcomes;
    Range ranges[OX_MOST_RANKED_INPUTS]; /* of the places so far, which failed runs may narrow */
    double *products;                    /* of each term with each that is not after it */
    double *moments;                     /* of each outcome with each term */
    double *terms;                       /* of the sample in hand */
};

OxInfluence *ox_influence_new(guint n_inputs, guint n_outcomes)
{
    g_assert(n_inputs > 0 && n_inputs <= OX_MOST_RANKED_INPUTS);
    guint degree = MIN(MOST_DEGREE, MOST_TERMS / n_inputs), n_terms = 1 + degree * n_inputs;
    OxInfluence *self = g_new(OxInfluence, 1);
    *self = (OxInfluence){n_inputs,
                          n_outcomes,
                          degree,
                          n_terms,
                          .outcomes = g_new0(Outcome, n_outcomes),
                          .products = g_new0(double, n_terms *n_terms),
                          .moments = g_new0(double, (gsize)n_outcomes *n_terms),
                          .terms = g_new(double, n_terms)};
    return self;
}

void ox_influence_free(OxInfluence *self)
{
    g_free(self->outcomes);
    g_free(self->products);
    g_free(self->moments);
    g_free(self->terms);
    g_free(self);
}

/* Legendre's polynomials from degree 1 on, `stride` apart. */
static void fill_terms(double *terms, guint stride, guint degree, double place)
{
    double x = 2 * place - 1, before = 1, now = x;
    for (guint n = 1; n <= degree; n++) {
        terms[(n - 1) * stride] = now;
        double next = ((2 * n + 1) * x * now - n * before) / (n + 1);
        before = now;
        now = next;
    }
}

static void add_scaled(double *sums, const double *terms, guint n_terms, double factor)
{
    for (guint i = 0; i < n_terms; i++)
        sums[i] += factor * terms[i];
}

void ox_influence_add(OxInfluence *self, const double *places, const double *outcomes)
{
    self->terms[0] = 1;
    for (guint i = 0; i < self->n_inputs; i++) {
        Range range = self->n_samples ? self->ranges[i] : (Range){1, 0};
        self->ranges[i] = (Range){MIN(range.low, places[i]), MAX(range.high, places[i])};
        fill_terms(self->terms + 1 + i, self->n_inputs, self->degree, places[i]);
    }
    for (guint i = 0; i < self->n_terms; i++)
        add_scaled(self->products + i * self->n_terms, self->terms, i + 1, self->terms[i]);
    for (gsize i = 0; i < self->n_outcomes; i++) {
        Outcome *outcome = &self->outcomes[i];
        if (self->n_samples == 0)
            outcome->origin = outcomes[i];
        double value = outcomes[i] - outcome->origin;
        outcome->squares += value * value;
        add_scaled(self->moments + i * self->n_terms, self->terms, self->n_terms, value);
    }
    self->n_samples++;
}

guint ox_influence_samples_needed(guint n_inputs)
{
    return 2 * SAMPLES_PER_TERM * n_inputs;
}

typedef struct {
    const OxInfluence *influence;
    guint degree, n_terms;
    double weights[1 + MOST_TERMS];
    double noise; /* the variance that the curves leave */
} Fit;

static double product(const OxInfluence *self, guint a, guint b)
{
    return self->products[MAX(a, b) * self->n_terms + MIN(a, b)];
}

static void solve(Fit *fit, guint outcome)
{
    const OxInfluence *self = fit->influence;
    const double *moments = self->moments + (gsize)outcome * self->n_terms;
    gsl_matrix *matrix = gsl_matrix_alloc(fit->n_terms, fit->n_terms);
    for (guint a = 0; a < fit->n_terms; a++)
        for (guint b = 0; b < fit->n_terms; b++)
            gsl_matrix_set(matrix, a, b, product(self, a, b) + (a == b) * RIDGE * self->n_samples);
    gsl_vector_const_view known = gsl_vector_const_view_array(moments, fit->n_terms);
    gsl_vector_view weights = gsl_vector_view_array(fit->weights, fit->n_terms);
    gsl_linalg_cholesky_decomp1(matrix);
    gsl_linalg_cholesky_solve(matrix, &known.vector, &weights.vector);
    gsl_matrix_free(matrix);

    double left = self->outcomes[outcome].squares;
    for (guint i = 0; i < fit->n_terms; i++)
        left -= fit->weights[i] * moments[i];
    fit->noise = fmax(0, left) / (self->n_samples - fit->n_terms);
}

/* The variance that noise alone gives a curve, on average. */
static double variance_by_luck(const Fit *fit)
{
    return fit->noise * fit->degree / (fit->influence->n_samples - fit->n_terms + fit->degree);
}

static double curve_variance(const Fit *fit, guint input)
{
    const OxInfluence *self = fit->influence;
    double sum = 0, squares = 0;
    for (guint a = 1 + input; a < fit->n_terms; a += self->n_inputs) {
        sum += fit->weights[a] * product(self, a, 0);
        for (guint b = 1 + input; b < fit->n_terms; b += self->n_inputs)
            squares += fit->weights[a] * fit->weights[b] * product(self, a, b);
    }
    return (squares - sum * (sum / self->n_samples)) / (self->n_samples - 1);
}

/* A mean over a stretch of the range, in which the ripples of a polynomial cancel. */
static double curve_point(const Fit *fit, guint input, guint point)
{
    const guint n_probes = 8;
    Range range = fit->influence->ranges[input];
    double terms[MOST_DEGREE], sum = 0;
    for (guint probe = 0; probe < n_probes; probe++) {
        double along = (point + (probe + 0.5) / n_probes) / N_CURVE_POINTS;
        fill_terms(terms, 1, fit->degree, range.low + along * (range.high - range.low));
        for (guint n = 0; n < fit->degree; n++)
            sum += fit->weights[1 + n * fit->influence->n_inputs + input] * terms[n];
    }
    return sum / n_probes;
}

static OxTrend find_trend(const Fit *fit, guint input)
{
    double first = curve_point(fit, input, 0), last = first, low = first, high = first, way = 0;
    for (guint point = 1; point < N_CURVE_POINTS; point++) {
        double value = curve_point(fit, input, point);
        way += fabs(value - last);
        low = fmin(low, value);
        high = fmax(high, value);
        last = value;
    }
    /* Noise adds ups and downs of about this size, which are not held against a trend. */
    double ripples = N_CURVE_POINTS * sqrt(variance_by_luck(fit));
    double needed = PLAIN_TREND * fmax(high - low, way - ripples);
    if (fabs(last - first) >= needed)
        return last > first ? OX_TREND_RISING : OX_TREND_FALLING;
    double over = 2 * high - first - last, under = first + last - 2 * low;
    if (fmax(over, under) < needed)
        return OX_TREND_MIXED;
    return over > under ? OX_TREND_HUMP : OX_TREND_DIP;
}

static int compare_effects(const void *first, const void *second)
{
    const OxInputEffect *a = first, *b = second;
    if (a->share != b->share)
        return a->share > b->share ? -1 : 1;
    return (int)a->input - (int)b->input;
}

static void share_out(const Fit *fit, OxRanking *ranking)
{
    double total = fit->noise, luck = variance_by_luck(fit);
    /* Four standard deviations above what luck gives. */
    double telling = luck * 4 * sqrt(2.0 / fit->degree);
    ranking->n_effects = fit->influence->n_inputs;
    for (guint i = 0; i < ranking->n_effects; i++) {
        double variance = fmax(0, curve_variance(fit, i) - luck);
        ranking->effects[i] =
            (OxInputEffect){i, variance, variance > telling ? find_trend(fit, i) : OX_TREND_NONE};
        total += variance;
    }
    for (OxInputEffect *effect = ranking->effects; effect < ranking->effects + ranking->n_effects;
         effect++) {
        effect->share /= total;
        if (effect->share < LEAST_SHARE)
            effect->trend = OX_TREND_NONE;
    }
    ranking->rest = fit->noise / total;
    qsort(ranking->effects, ranking->n_effects, sizeof(OxInputEffect), compare_effects);
}

static OxRankingState state_of(const OxInfluence *self, guint outcome)
{
    double squares = self->outcomes[outcome].squares;
    if (self->n_samples < ox_influence_samples_needed(self->n_inputs))
        return OX_RANKING_TOO_FEW;
    if (!isfinite(squares))
        return OX_RANKING_NOT_FINITE;
    return isnormal(squares) ? OX_RANKING_FOUND : OX_RANKING_CONSTANT;
}

OxRanking *ox_influence_rank(const OxInfluence *self, guint outcome)
{
    OxRanking *ranking = g_malloc0(sizeof *ranking + self->n_inputs * sizeof(OxInputEffect));
    ranking->state = state_of(self, outcome);
    if (ranking->state != OX_RANKING_FOUND)
        return ranking;

    /* A polynomial swings between its points unless they are about its degree squared. */
    guint degree = MIN(self->n_samples / (SAMPLES_PER_TERM * self->n_inputs),
                       (guint)sqrt(self->n_samples / 3.0));
    Fit fit = {self, MIN(degree, self->degree)};
    fit.n_terms = 1 + fit.degree * self->n_inputs;
    solve(&fit, outcome);
    share_out(&fit, ranking);
    return ranking;
}
