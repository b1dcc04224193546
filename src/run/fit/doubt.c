/* How well the data pin each slider down, from the slopes at the best guess.
 *
 * With the slopes J = U S Vᵀ, a change in the residuals moves the answer by V S⁻¹ Uᵀ times it: the
 * "pull" of each point. Each series has a noise of its own, estimated from what is left over, and a
 * slider's variance is the sum of pull² × noise. For one series that is the textbook s² (JᵀJ)⁻¹. */
#include "run/fit/fit-private.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <gsl/gsl_math.h>

/* A combination of sliders whose effect is less than this, where each alone has 1, has none. */
#define NO_EFFECT 1e-4
/* A slider with more than this share in such combinations is tangled. */
#define TANGLED_SHARE 1e-3
/* So are two whose errors go together like this, and are this large a share of their values. */
#define TANGLED_CORRELATION 0.99
#define TANGLED_ERROR 0.5
/* Of the range. */
#define VAGUE_ERROR 0.25

#define MOST OX_FIT_MOST_SLIDERS

/* The sliders that are free to move, with their slopes scaled to a length of 1 and decomposed. */
typedef struct {
    guint n_free, rank;
    guint sliders[MOST];
    double lengths[MOST], s[MOST];
    double v[MOST][MOST];
    double *u; /* a row of n_free for each point */
} Basis;

static double dot(const double *a, const double *b, guint count)
{
    double sum = 0;
    for (guint i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Gives each slider the verdict that it earns alone, and returns the slopes to go by. */
static double *judge_each(OxFitRunner *runner, const OxFitGuess *best, const double *residuals)
{
    OxFit *fit = runner->fit;
    guint n = fit->n_points;
    double *slopes = ox_fit_slopes(runner, best, residuals, OX_REACH_HAIR, OX_REACH_HAIR);
    g_autofree double *near = ox_fit_slopes(runner, best, residuals, OX_REACH_NEAR, OX_REACH_ALL);
    g_autofree double *wide = ox_fit_slopes(runner, best, residuals, OX_REACH_WIDE, OX_REACH_ALL);
    for (guint i = 0; i < fit->n_sliders; i++) {
        OxFitSlider *slider = &fit->sliders[i];
        gsize own = (gsize)i * n;
        gboolean jumps = ox_fit_slopes_disagree(fit, i, best, slopes + own, near + own);
        if (jumps || dot(slopes + own, slopes + own, n) == 0)
            memcpy(slopes + own, wide + own, n * sizeof(double));
        if (dot(slopes + own, slopes + own, n) == 0)
            slider->verdict = OX_FIT_NO_EFFECT;
        else if (slider->value <= slider->low || slider->value >= slider->high)
            slider->verdict = OX_FIT_AT_END;
        else if (jumps)
            slider->verdict = OX_FIT_STEPPED;
    }
    return slopes;
}

static gboolean decompose(Basis *basis, const OxFit *fit, const double *slopes)
{
    guint n = fit->n_points;
    for (guint i = 0; i < fit->n_sliders; i++)
        if (fit->sliders[i].verdict == OX_FIT_FOUND || fit->sliders[i].verdict == OX_FIT_STEPPED)
            basis->sliders[basis->n_free++] = i;
    guint n_free = basis->n_free;
    if (n_free == 0 || n <= fit->n_sliders)
        return FALSE;
    basis->u = g_new(double, (gsize)n *n_free);
    for (guint k = 0; k < n_free; k++) {
        const double *own = slopes + (gsize)basis->sliders[k] * n;
        basis->lengths[k] = sqrt(dot(own, own, n));
        for (gsize i = 0; i < n; i++)
            basis->u[i * n_free + k] = own[i] / basis->lengths[k];
    }
    double room[MOST];
    gsl_matrix_view u = gsl_matrix_view_array(basis->u, n, n_free);
    gsl_matrix_view v = gsl_matrix_view_array_with_tda(&basis->v[0][0], n_free, n_free, MOST);
    gsl_vector_view s = gsl_vector_view_array(basis->s, n_free);
    gsl_vector_view work = gsl_vector_view_array(room, n_free);
    if (gsl_linalg_SV_decomp(&u.matrix, &v.matrix, &s.vector, &work.vector) != GSL_SUCCESS)
        return FALSE;
    while (basis->rank < n_free && basis->s[basis->rank] > NO_EFFECT)
        basis->rank++;
    return TRUE;
}

/* The variance of a series' residuals. The fit has used up some of its points, by their leverage;
 * if nearly all, it is taken to be as noisy for its spread as the data are on the whole. */
static double noise_of(const Basis *basis, const OxFit *fit, const OxFitSeries *series,
                       const double *residuals)
{
    double spare = series->n_points;
    for (gsize i = series->first; i < series->first + series->n_points; i++)
        spare -= dot(basis->u + i * basis->n_free, basis->u + i * basis->n_free, basis->rank);
    if (spare >= 0.5)
        return dot(residuals + series->first, residuals + series->first, series->n_points) / spare;
    double sum = 0;
    for (const OxFitSeries *other = fit->series; other < fit->series + fit->n_series; other++)
        sum += other->n_points *
               dot(residuals + other->first, residuals + other->first, other->n_points);
    return sum / (fit->n_points - basis->rank) / series->n_points;
}

static void add_point(const Basis *basis, gsize point, double noise, double covariance[][MOST])
{
    double scaled[MOST], pulls[MOST];
    for (guint k = 0; k < basis->rank; k++)
        scaled[k] = basis->u[point * basis->n_free + k] / basis->s[k];
    for (guint a = 0; a < basis->n_free; a++)
        pulls[a] = dot(basis->v[a], scaled, basis->rank) / basis->lengths[a];
    for (guint a = 0; a < basis->n_free; a++)
        for (guint b = 0; b < basis->n_free; b++)
            covariance[a][b] += noise * pulls[a] * pulls[b];
}

/* The other slider with the largest entry in a row of a symmetric matrix, relative to the diagonal
 * if `correlation` is wanted. */
static guint closest_to(guint a, guint count, double matrix[][MOST], double *correlation)
{
    guint closest = a;
    double largest = 0;
    for (guint b = 0; b < count; b++) {
        double size = fabs(matrix[a][b]) / (correlation ? sqrt(matrix[a][a] * matrix[b][b]) : 1);
        if (b != a && size > largest) {
            closest = b;
            largest = size;
        }
    }
    if (correlation)
        *correlation = largest;
    return closest;
}

static void judge_together(const Basis *basis, OxFit *fit, double covariance[][MOST])
{
    guint n_free = basis->n_free, rank = basis->rank;
    double idle[MOST][MOST]; /* the projection on the combinations that have no effect */
    for (guint a = 0; a < n_free; a++)
        for (guint b = 0; b < n_free; b++)
            idle[a][b] = dot(basis->v[a] + rank, basis->v[b] + rank, n_free - rank);
    for (guint a = 0; a < n_free; a++) {
        OxFitSlider *slider = &fit->sliders[basis->sliders[a]];
        if (slider->verdict != OX_FIT_FOUND)
            continue;
        double error = sqrt(covariance[a][a]), correlation;
        guint like = closest_to(a, n_free, covariance, &correlation);
        gboolean is_idle = idle[a][a] > TANGLED_SHARE;
        gboolean both_unsure = error > TANGLED_ERROR * fabs(slider->value) &&
                               sqrt(covariance[like][like]) >
                                   TANGLED_ERROR * fabs(fit->sliders[basis->sliders[like]].value);
        if (is_idle || (correlation > TANGLED_CORRELATION && both_unsure)) {
            slider->verdict = OX_FIT_TANGLED;
            slider->partner = basis->sliders[is_idle ? closest_to(a, n_free, idle, NULL) : like];
        } else {
            slider->error = error;
            if (error > VAGUE_ERROR * (slider->high - slider->low))
                slider->verdict = OX_FIT_VAGUE;
        }
    }
}

/* Whether each residual is like the one before, far more than noise would be. Misses too small to
 * see on a chart do not count. */
static gboolean has_pattern(const OxFitSeries *series, const double *residuals)
{
    guint n = series->n_points;
    if (n < 2 || !(series->after.rmse > 1e-3 * series->sd))
        return FALSE;
    const double *own = residuals + series->first;
    return dot(own, own + 1, n - 1) > fmax(0.5, 3 / sqrt(n)) * dot(own, own, n);
}

void ox_fit_judge(OxFitRunner *runner, const OxFitGuess *best, const double *residuals)
{
    OxFit *fit = runner->fit;
    g_autofree double *slopes = judge_each(runner, best, residuals);
    for (guint i = 0; i < fit->n_series; i++)
        fit->series[i].has_pattern = has_pattern(&fit->series[i], residuals);
    Basis basis = {0};
    if (!*runner->cancelled && decompose(&basis, fit, slopes)) {
        double covariance[MOST][MOST] = {0};
        for (const OxFitSeries *series = fit->series; series < fit->series + fit->n_series;
             series++) {
            double noise = series->n_points ? noise_of(&basis, fit, series, residuals) : 0;
            for (guint i = 0; i < series->n_points; i++)
                add_point(&basis, series->first + i, noise, covariance);
        }
        judge_together(&basis, fit, covariance);
    }
    g_free(basis.u);
}
